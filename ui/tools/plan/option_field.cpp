#include "ui/tools/plan/option_field.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace numascape::ui {
namespace {

/// Rewrites a price from the user's locale to C's. Group separators are refused: "1,200" could mean two prices.
std::string priceArgument(const QString& typed, const Option::Number& bounds) {
    if (typed.isEmpty())
        return {};
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool read = false;
    const double price = locale.toDouble(typed, &read);
    if (read && price >= bounds.least && price <= bounds.most)
        return QString::number(price, 'g', QLocale::FloatingPointShortest).toStdString();
    throw InputError(phrase("plan", "\"%1\" is not a price. Write a plain number, such as %2.")
                         .with(typed.toStdString(), locale.toString(12.5).toStdString()));
}

} // namespace

OptionField::OptionField(const Option& described, const Document& source)
    : option_(described), document_(source), line_(new QHBoxLayout(this)) {
    line_->setContentsMargins(0, 0, 0, 0);
    line_->setSpacing(6);
}

void OptionField::write(Arguments& arguments) const {
    const std::size_t before = arguments.texts(option_.name).size();
    writeValue(arguments);
    const bool isSet = arguments.texts(option_.name).size() > before;
    if (price_)
        price_->setEnabled(isSet);
    if (!isSet)
        return;
    if (count_ && !count_->isHidden())
        arguments.texts(option_.name).back() += '=' + std::to_string(count_->value());
    if (price_)
        arguments.texts(option_.name).back() += '=' + priceArgument(price_->text().trimmed(), option_.number);
}

void OptionField::setOnlyRow(bool only) {
    if (count_)
        count_->setHidden(only);
    if (remove_)
        remove_->setHidden(only);
}

void OptionField::addRowEnd() {
    if (option_.suffix == Option::Suffix::Count) {
        count_ = addSpinBox("count", {}, option_.number.least, option_.number.most, option_.number.fallback);
        count_->setPrefix(QStringLiteral("× "));
        count_->setAccessibleName(text::say(phrase("column", "Pods")));
    } else if (option_.suffix == Option::Suffix::Price) {
        price_ = new QLineEdit;
        price_->setMaximumWidth(fontMetrics().averageCharWidth() * 12);
        addEditor("price", phrase("plan", "Price"), price_);
        connect(price_, &QLineEdit::textChanged, this, &OptionField::edited);
    }
    if (option_.addLabel.empty())
        return;
    remove_ = linkButton(QStringLiteral("×"));
    remove_->setAccessibleName(text::say(phrase("plan", "Remove")));
    remove_->setToolTip(remove_->accessibleName());
    addEditor("remove", {}, remove_);
    connect(remove_, &QToolButton::clicked, this, &OptionField::removeRequested);
}

void OptionField::addEditor(const char* id, const Phrase& caption, QWidget* editor, int stretch) {
    editor->setObjectName(QLatin1String(id));
    if (!caption.empty()) {
        QLabel* label = plainLabel(text::say(caption), "muted");
        label->setBuddy(editor);
        editor->setAccessibleName(label->text());
        line_->addWidget(label);
    }
    line_->addWidget(editor, stretch);
}

void OptionField::addComboBox(const char* id, const Phrase& caption, QComboBox* box) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(20);
    box->view()->setMinimumWidth(Appearance::instance().scaled(320));
    connect(box, &QComboBox::currentTextChanged, box,
            [box](const QString& shown) { box->setToolTip(plainTip({}, shown)); });
    addEditor(id, caption, box, 1);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    connect(box, &QComboBox::activated, this, &OptionField::edited);
}

QSpinBox* OptionField::addSpinBox(const char* id, const Phrase& caption, double least, double most, double initial) {
    auto* box = new QSpinBox;
    box->setRange(qRound(least), qRound(most));
    box->setValue(qRound(initial));
    addEditor(id, caption, box);
    connect(box, &QSpinBox::valueChanged, this, &OptionField::edited);
    return box;
}

InputError chosenTwice(const Phrase& what) {
    return InputError(phrase("plan", "%1 is chosen twice.").with(what));
}

bool isSmall(const Cluster& cluster) {
    return cluster.nodes.size() <= 100 && cluster.pending->size() <= 2000;
}

} // namespace numascape::ui
