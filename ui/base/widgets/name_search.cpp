#include "ui/base/widgets/name_search.h"

#include <QAbstractItemView>
#include <QCollator>
#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>
#include <QStyledItemDelegate>

#include <algorithm>

namespace numascape::ui {

QCompleter& addNameSearch(QLineEdit& field, std::function<std::vector<std::string>()> names) {
    auto* model = new QStringListModel(&field);
    auto* completer = new QCompleter(model, &field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    completer->setMaxVisibleItems(12);
    field.setCompleter(completer);
    completer->popup()->setObjectName("matches");
    // The completer's own delegate ignores the style sheet.
    completer->popup()->setItemDelegate(new QStyledItemDelegate(completer));
    const auto fill = [model, list = std::move(names)] {
        QStringList all;
        for (const std::string& name : list())
            all << QString::fromStdString(name);
        // So that 2xlarge comes before 12xlarge.
        QCollator order{QLocale(QLocale::English)};
        order.setNumericMode(true);
        std::sort(all.begin(), all.end(), order);
        model->setStringList(all);
    };
    QObject::connect(&field, &QLineEdit::textEdited, model, fill, Qt::SingleShotConnection);
    // A list of just what was typed offers nothing, and would take the next click. Queued, since it opens after this.
    const auto closeIfComplete = [completer, &field] {
        if (completer->completionCount() == 1 && completer->currentCompletion() == field.text())
            completer->popup()->hide();
    };
    QObject::connect(&field, &QLineEdit::textEdited, completer, closeIfComplete, Qt::QueuedConnection);
    return *completer;
}

} // namespace numascape::ui
