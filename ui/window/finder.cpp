#include "ui/window/finder.h"

#include "core/text/words.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStyledItemDelegate>

namespace numascape::ui {

Finder::Finder(Document& document) : document_(document), completer_(new QCompleter(&matches_, this)) {
    setPlaceholderText(text::say(phrase("window", "Find a node or pod")));
    setAccessibleName(placeholderText());
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    policy.setHorizontalStretch(1); // it grows before the tool bar's gaps do
    setSizePolicy(policy);
    setMaximumWidth(220);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(14);
    completer_->setWidget(this);
    completer_->popup()->setObjectName("matches");
    // The completer's own delegate ignores the style sheet.
    completer_->popup()->setItemDelegate(new QStyledItemDelegate(this));
    connect(this, &QLineEdit::textEdited, this, &Finder::search);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &Finder::choose);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if (matches_.rowCount() == 0 && !text().isEmpty())
            document_.announce(
                text::say(phrase("window", "No node or pod has \"%1\" in its name.").with(text().toStdString())));
        else if (!text().isEmpty())
            choose(matches_.stringList()[std::max(0, completer_->popup()->currentIndex().row())]);
    });
}

void Finder::search(const QString& typed) {
    constexpr qsizetype most = 50;
    if (listed_.lock() != document_.cluster()) {
        listed_ = document_.cluster();
        names_ = NameList(*document_.cluster());
    }
    const QStringList names = names_.matching(typed.trimmed(), most);
    matches_.setStringList(names);
    if (names.isEmpty())
        completer_->popup()->hide();
    else
        completer_->complete(QRect(width() - 340, 0, 340, height()));
}

void Finder::choose(const QString& name) {
    const Symbol key(name.toStdString());
    if (document_.cluster()->indexOf(key))
        document_.selectNode(key);
    else if (const auto found = document_.cluster()->findPod(key))
        document_.selectPod(found->pod);
    completer_->popup()->hide();
    clear();
}

} // namespace numascape::ui
