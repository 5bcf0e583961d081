#include "ui/window/finder.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <algorithm>
#include <cctype>
#include <utility>

namespace numascape::ui {

Finder::Finder(Document& document) : document_(document), completer_(new QCompleter(&matches_, this)) {
    setPlaceholderText(text::say(phrase("window", "Find by name")));
    setAccessibleName(placeholderText());
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    policy.setHorizontalStretch(1); // it grows before the tool bar's gaps do
    setSizePolicy(policy);
    setMaximumWidth(240);
    completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer_->setMaxVisibleItems(14);
    completer_->setWidget(this);
    completer_->popup()->setObjectName("matches");
    completer_->popup()->setTextElideMode(Qt::ElideMiddle);
    // The completer's own delegate ignores the style sheet.
    completer_->popup()->setItemDelegate(new QStyledItemDelegate(this));
    connect(this, &QLineEdit::textEdited, this, &Finder::search);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &Finder::choose);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        if (matches_.rowCount() == 0 && !text().isEmpty())
            document_.announce(
                text::say(phrase("window", "Nothing has \"%1\" in its name.").with(text().toStdString())));
        else if (!text().isEmpty())
            choose(matches_.stringList()[std::max(0, completer_->popup()->currentIndex().row())]);
    });
}

QSize Finder::sizeHint() const {
    return {Appearance::instance().scaled(110), QLineEdit::sizeHint().height()};
}

/// The field gets the focus when a panel closes, and while it is empty, Undo is meant for the cluster.
bool Finder::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && text().isEmpty())
        if (const auto* key = static_cast<QKeyEvent*>(event);
            key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    return QLineEdit::event(event);
}

void Finder::search(const QString& typed) {
    constexpr qsizetype most = 50;
    if (listed_.lock() != document_.cluster()) {
        listed_ = document_.cluster();
        names_ = NameList(*document_.cluster());
    }
    QStringList names = names_.matching(typed.trimmed(), most);
    findGroups(typed.trimmed().toStdString());
    // An exact name stays first.
    qsizetype place = names.value(0) == typed.trimmed() && !names.isEmpty() ? 1 : 0;
    for (const auto& [label, selection] : groups_)
        names.insert(place++, label);
    matches_.setStringList(names);
    const int listWidth = Appearance::instance().scaled(440);
    if (names.isEmpty())
        completer_->popup()->hide();
    else
        completer_->complete(QRect(width() - listWidth, 0, listWidth, height()));
}

void Finder::findGroups(const std::string& part) {
    constexpr std::size_t most = 12;
    groups_.clear();
    if (part.empty())
        return;
    const auto sameLetter = [](unsigned char left, unsigned char right) {
        return std::tolower(left) == std::tolower(right);
    };
    const auto hasPart = [&](const std::string& name) { return !std::ranges::search(name, part, sameLetter).empty(); };
    // An exact name comes first, however many others were found.
    const auto add = [&](const std::string& name, bool exact, const Phrase& kind, FleetSelection selection) {
        if (exact || groups_.size() < most)
            groups_.emplace(exact ? groups_.begin() : groups_.end(),
                            QString::fromStdString(name) + "  ·  " + text::say(kind), std::move(selection));
    };
    const Census& census = *document_.fleet().now();
    for (const Pool& pool : census.pools())
        if (hasPart(pool.name))
            add(pool.name, pool.name == part, phrase("workloads", "pool"), PoolId{pool.name});
    Symbol lastNamespace;
    for (const Workload& workload : census.workloads()) {
        const std::string& space = workload.id.namespaceName.str();
        if (std::exchange(lastNamespace, workload.id.namespaceName) != workload.id.namespaceName && hasPart(space))
            add(space, space == part, phrase("workloads", "namespace"), GroupId{{}, space});
        if (workload.id.kind != "Pod" && hasPart(workload.key))
            add(workload.key, workload.key == part || (workload.id.name == part && space != part), workload.id.kind,
                workload.id);
    }
}

void Finder::choose(const QString& name) {
    Fleet& fleet = document_.fleet();
    const Symbol key(name.toStdString());
    const auto group = std::ranges::find(groups_, name, &std::pair<QString, FleetSelection>::first);
    if (group != groups_.end()) {
        fleet.setShown(true);
        fleet.select(group->second);
    } else if (document_.cluster()->indexOf(key)) {
        if (fleet.shown())
            fleet.select(NodeNames{key});
        document_.selectNode(key);
    } else if (const auto found = document_.cluster()->findPod(key)) {
        fleet.openPod(found->pod);
    }
    completer_->popup()->hide();
    clear();
}

} // namespace numascape::ui
