#include "ui/commands/help/glossary.h"

#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/screen_room.h"
#include "ui/commands/help/terms.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace numascape::ui {

class GlossaryDialog final : public QDialog {
public:
    explicit GlossaryDialog(QWidget& mainWindow)
        : QDialog(&mainWindow), terms_(glossaryTerms()), search_(new QLineEdit), list_(new QListWidget),
          name_(plainLabel({}, "title")), definition_(paragraphLabel({})) {
        setObjectName(QStringLiteral("glossaryDialog"));
        setWindowTitle(text::say(phrase("glossary", "Glossary")));
        std::ranges::sort(terms_, [](const Term& left, const Term& right) {
            return QString::localeAwareCompare(left.name.toLower(), right.name.toLower()) < 0;
        });
        for (const Term& term : terms_)
            list_->addItem(term.name);
        list_->setAccessibleName(windowTitle());
        list_->setSpacing(2);
        search_->setPlaceholderText(text::say(phrase("glossary", "Search the glossary")));
        search_->setAccessibleName(search_->placeholderText());
        search_->setClearButtonEnabled(true);
        definition_->setObjectName(QStringLiteral("definition"));
        definition_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

        auto* grid = new QGridLayout(this);
        grid->setHorizontalSpacing(18);
        grid->addWidget(search_, 0, 0);
        grid->addWidget(list_, 1, 0, 2, 1);
        grid->addWidget(name_, 0, 1);
        grid->addWidget(definition_, 1, 1);
        grid->addWidget(buttons, 2, 1);
        grid->setRowStretch(1, 1);
        grid->setColumnStretch(0, 2);
        grid->setColumnStretch(1, 3);
        resizeOnScreen(*this, {600, 380});

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(search_, &QLineEdit::textChanged, this, [this](const QString& sought) { narrow(sought.trimmed()); });
        connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
            name_->setText(row < 0 ? QString() : terms_[row].name);
            definition_->setText(row < 0 ? text::say(phrase("glossary", "No term matches.")) : terms_[row].definition);
        });
    }

    void turnTo(const QString& name) {
        search_->clear();
        const auto found = std::ranges::find(terms_, name, &Term::name);
        list_->setCurrentRow(found == terms_.end() ? 0 : static_cast<int>(found - terms_.begin()));
        show();
        list_->scrollToItem(list_->currentItem(), QAbstractItemView::PositionAtCenter);
        activateWindow();
        search_->setFocus();
    }

protected:
    /// Up and Down go through the terms without leaving the search field.
    void keyPressEvent(QKeyEvent* event) override {
        if (search_->hasFocus() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
            const int stride = event->key() == Qt::Key_Up ? -1 : 1;
            for (int row = list_->currentRow() + stride; row >= 0 && row < list_->count(); row += stride)
                if (!list_->isRowHidden(row))
                    return list_->setCurrentRow(row);
        } else {
            QDialog::keyPressEvent(event);
        }
    }

private:
    /// Shows the terms that mention the text, and selects the one whose name matches it best.
    void narrow(const QString& sought) {
        int best = -1;
        int bestFit = 0;
        for (int row = 0; row < list_->count(); ++row) {
            const Term& term = terms_[row];
            const int fit = term.name.startsWith(sought, Qt::CaseInsensitive)                            ? 3
                            : !term.forms.filter(sought, Qt::CaseInsensitive).isEmpty()                  ? 2
                            : (term.name + u' ' + term.definition).contains(sought, Qt::CaseInsensitive) ? 1
                                                                                                         : 0;
            list_->setRowHidden(row, fit == 0);
            if (fit > bestFit)
                std::tie(best, bestFit) = std::pair(row, fit);
        }
        list_->setCurrentRow(best);
    }

    std::vector<Term> terms_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* name_;
    QLabel* definition_;
};

void Glossary::open(const QString& term) {
    if (!dialog_)
        dialog_ = new GlossaryDialog(window_);
    dialog_->turnTo(term);
}

} // namespace numascape::ui
