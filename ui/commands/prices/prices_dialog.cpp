#include "ui/commands/prices/prices_dialog.h"

#include "core/io/file_text.h"
#include "core/io/limits.h"
#include "core/io/prices/price_table.h"
#include "core/planning/money/costs.h"
#include "core/planning/money/price_edits.h"
#include "core/text/words.h"
#include "ui/base/document/document.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/screen_room.h"
#include "ui/commands/files/messages.h"
#include "ui/commands/prices/price_field.h"
#include "ui/commands/prices/price_model.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

#include <functional>
#include <utility>

namespace numascape::ui {

PricesDialog::PricesDialog(Document& document, QWidget& window)
    : QDialog(&window), document_(document), model_(new PriceModel(document.scenario(), this)), table_(new QTableView),
      currency_(new QComboBox), total_(plainLabel({}, "strong")), message_(paragraphLabel({}, "muted")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(text::say(phrase("prices", "Prices")));
    total_->setObjectName("pricesTotal");
    message_->setObjectName("pricesMessage");
    setUpTable();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("acceptPrices");
    setRole(*buttons->button(QDialogButtonBox::Ok), "primary");
    auto* foot = new QHBoxLayout;
    const auto offer = [&](const char* name, const Phrase& label, const std::function<void()>& run) {
        auto* button = new QPushButton(text::say(label));
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        foot->addWidget(button);
    };
    offer("pastePrices", phrase("prices", "Paste a table"), [this] { paste(); });
    offer("readPrices", phrase("prices", "Read a file…"), [this] {
        chooseFileToOpen(*this, phrase("prices", "Prices"), {}, [this](const QString& path) { readFile(path); });
    });
    offer("clearPrices", phrase("prices", "Clear all"), [this] { model_->setPrices({}); });
    foot->addWidget(buttons, 1);

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeUnitRow());
    column->addWidget(table_, 1);
    column->addWidget(message_);
    column->addLayout(foot);
    connect(buttons, &QDialogButtonBox::accepted, this, &PricesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(model_, &PriceModel::pricesChanged, this, &PricesDialog::showTotal);
    connect(model_, &PriceModel::refused, this, [this](const QString& why) {
        refusedTyping_ = true;
        say(why, "bad");
    });
    showTotal();
    table_->setFocus();
    resizeOnScreen(*this, {720, 480});
    open();
}

void PricesDialog::setUpTable() {
    table_->setObjectName("priceTable");
    table_->setAccessibleName(windowTitle());
    table_->setModel(model_);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(Appearance::instance().scaled(28));
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(PriceModel::PoolColumn, QHeaderView::Stretch);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->setCurrentIndex(model_->index(0, PriceModel::PriceColumn));
    connect(table_, &QTableView::clicked, table_, [this](const QModelIndex& at) {
        if (at.flags().testFlag(Qt::ItemIsEditable))
            table_->edit(at);
    });
    // As in a spreadsheet, Enter goes on to the next price.
    connect(table_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](QWidget* /*editor*/, QAbstractItemDelegate::EndEditHint hint) {
                const QModelIndex at = table_->currentIndex();
                const QModelIndex next =
                    model_->index(at.row() + (at.column() == PriceModel::PriceColumn ? 1 : 0), PriceModel::PriceColumn);
                if (hint == QAbstractItemDelegate::SubmitModelCache && !std::exchange(refusedTyping_, false) &&
                    next.flags().testFlag(Qt::ItemIsEditable))
                    table_->setCurrentIndex(next);
            });
}

QLayout* PricesDialog::makeUnitRow() {
    currency_->setObjectName("currency");
    currency_->setAccessibleName(text::say(phrase("prices", "Currency")));
    currency_->setEditable(true);
    currency_->setInsertPolicy(QComboBox::NoInsert);
    currency_->addItems({"USD", "EUR", "GBP", "CHF", "CNY", "JPY", "INR"});
    currency_->lineEdit()->setMaxLength(io::limit::currencyLetters);
    currency_->setToolTip(plainTip({}, text::say(phrase("prices", "It names the prices, and does not convert them."))));
    const auto takeCurrency = [this] {
        Prices prices = model_->prices();
        if (const Symbol code = io::currencyCode(currency_->currentText());
            std::exchange(prices.currency, code) != code)
            model_->setPrices(std::move(prices));
    };
    connect(currency_, &QComboBox::activated, this, takeCurrency);
    connect(currency_->lineEdit(), &QLineEdit::editingFinished, this, takeCurrency);

    auto* period = new QComboBox;
    period->setObjectName("period");
    period->setAccessibleName(text::say(phrase("prices", "Period")));
    period->addItems({text::say(phrase("prices", "Per month")), text::say(phrase("prices", "Per hour"))});
    connect(period, &QComboBox::currentIndexChanged, this,
            [this](int chosen) { model_->setPeriod(chosen == 0 ? io::Period::Month : io::Period::Hour); });

    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(currency_->accessibleName(), "muted"));
    row->addWidget(currency_);
    row->addWidget(period);
    row->addStretch();
    row->addWidget(total_);
    return row;
}

void PricesDialog::showTotal() {
    const NodeCost cost = model_->total();
    currency_->setEditText(text::say(model_->prices().currency));
    total_->setText(
        cost.priced == 0
            ? QString()
            : text::say(phrase("prices", "All nodes: %1 a month").with(describeCost(cost, model_->prices()))));
    if (cost.priced > 0 && cost.unpriced > 0)
        say(text::say(phrase("risks", "%n node(s) {has|have} no price, and {is|are} in none of the sums.", nullptr,
                             cost.unpriced)),
            "warning");
    else
        say(text::say(phrase(
                "prices",
                "Click a price to type it. Or copy a column of types or pools and one of prices from a spreadsheet, and paste them here.")),
            "muted");
}

void PricesDialog::say(const QString& words, const char* role) {
    message_->setText(words);
    setRole(*message_, role);
}

void PricesDialog::takeText(const std::string& content, std::optional<io::Period> assumed) {
    try {
        const Prices added = io::pricesFor(*document_.cluster(), io::readPriceText(content, assumed));
        model_->setPrices(withPrices(model_->prices(), added));
        if (model_->total().unpriced == 0)
            say(text::say(phrase("prices", "%n price(s) read. Every node has one.", nullptr,
                                 std::ssize(added.types) + std::ssize(added.pools))),
                "good");
    } catch (const io::UnknownPeriod&) {
        askForPeriod(content);
    } catch (const InputError& error) {
        say(text::say(error.line > 0 ? phrase("prices", "Nothing was taken. Line %1: %2").with(error.line, error.cause)
                                     : phrase("prices", "Nothing was taken: %1").with(error.cause)),
            "bad");
    }
}

void PricesDialog::askForPeriod(const std::string& content) {
    QMessageBox* box = openMessage(*this, text::say(phrase("prices", "Are these prices per month or per hour?")),
                                   text::say(phrase("prices", "The table does not say.")));
    for (const auto& [label, period] : {std::pair(phrase("prices", "Per month"), io::Period::Month),
                                        std::pair(phrase("prices", "Per hour"), io::Period::Hour)})
        addButton(*box, text::say(label), QMessageBox::ActionRole,
                  [this, content, chosen = period] { takeText(content, chosen); });
    box->addButton(QMessageBox::Cancel);
}

void PricesDialog::paste() {
    const QString pasted = QGuiApplication::clipboard()->text();
    const QModelIndex at = table_->currentIndex();
    const bool isOneCell =
        !pasted.trimmed().contains(u'\n') && !pasted.contains(u'\t') && !io::looksLikePriceTable(pasted.toStdString());
    if (isOneCell && !pasted.trimmed().isEmpty() && table_->hasFocus() && at.isValid())
        model_->setData(at, pasted, Qt::EditRole);
    else
        takeText(pasted.toStdString());
}

void PricesDialog::readFile(const QString& path) {
    try {
        const io::FileText file(io::Source{path});
        // One byte more than the limit is enough to be refused.
        takeText(std::string(file.view().substr(0, io::limit::priceBytes + 1)));
    } catch (const InputError& error) {
        say(text::say(error), "bad");
    }
}

void PricesDialog::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste))
        paste();
    else if (event->matches(QKeySequence::Delete) && table_->hasFocus() && table_->currentIndex().isValid())
        model_->setData(table_->currentIndex(), QString(), Qt::EditRole);
    else
        QDialog::keyPressEvent(event);
}

void PricesDialog::accept() {
    // Leaving a cell takes what was typed there. If that fails, the message must be seen.
    refusedTyping_ = false;
    table_->setCurrentIndex({});
    if (std::exchange(refusedTyping_, false))
        return;
    setPrices(document_, model_->prices());
    QDialog::accept();
}

} // namespace numascape::ui
