#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/name_search.h"
#include "ui/commands/forms/settings_form.h"
#include "ui/tools/plan/option_field.h"
#include "ui/tools/plan/pod_chooser.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QSpinBox>

#include <set>

namespace numascape::ui {
namespace {

class SwitchField final : public OptionField {
public:
    SwitchField(const Option& described, const Document& source)
        : OptionField(described, source), box_(new QCheckBox(text::say(described.label))) {
        box_->setChecked(described.slow && isSmall(*source.cluster()));
        setToolTip(plainTip({}, text::say(described.help)));
        addEditor(described.name, {}, box_);
        connect(box_, &QCheckBox::toggled, this, &OptionField::edited);
    }

private:
    void writeValue(Arguments& arguments) const override {
        if (box_->isChecked())
            arguments.texts(option().name).emplace_back();
    }

    QCheckBox* box_;
};

/// An Integer, a Percent or a Factor.
class NumberField final : public OptionField {
public:
    NumberField(const Option& described, const Document& source) : OptionField(described, source) {
        const auto shown = [this](double value) { return isFactor() ? value * 100 - 100 : value; };
        const auto [least, most, fallback] = described.number;
        box_ =
            addSpinBox(described.name, described.label, shown(std::min(least, fallback)), shown(most), shown(fallback));
        box_->setSpecialValueText(text::say(described.unsetLabel));
        setToolTip(plainTip({}, text::say(described.help)));
        if (described.field != Option::Field::Integer) {
            box_->setSuffix(QLocale().percent());
            box_->setSingleStep(!isFactor() && fallback == 0 ? 1 : 5);
        }
        if (isFactor()) {
            const auto showSign = [this](int change) { box_->setPrefix(QLatin1String(change < 0 ? "" : "+")); };
            connect(box_, &QSpinBox::valueChanged, this, showSign);
            showSign(box_->value());
        }
    }

private:
    bool isFactor() const { return option().field == Option::Field::Factor; }

    void writeValue(Arguments& arguments) const override {
        const double value = isFactor() ? (box_->value() + 100) / 100.0 : box_->value();
        if (value != option().number.fallback)
            arguments.texts(option().name).push_back(QString::number(value, 'f', isFactor() ? 2 : 0).toStdString());
    }

    QSpinBox* box_;
};

class ChoiceField : public OptionField {
public:
    ChoiceField(const Option& described, const Document& source) : OptionField(described, source), box_(new QComboBox) {
        addComboBox(described.name, described.label, box_);
        if (described.searchable)
            makeSearchable();
    }

    void followCluster() override {
        std::vector<Setting::Choice> choices = option().choices({document().cluster(), {}, document().scenario()});
        if (!found_.empty() && std::ranges::count(choices, found_, &Setting::Choice::value) == 0)
            choices.push_back({found_, found_});
        if (!option().unsetLabel.empty())
            choices.insert(choices.begin(), {"", option().unsetLabel});
        offerChoices(*box_, choices);
    }
    void startAt(const std::string& value, std::span<OptionField* const> others) override {
        box_->setCurrentIndex(std::max(0, box_->findData(QString::fromStdString(value))));
        const auto isSame = [this](const OptionField* other) {
            return static_cast<const ChoiceField*>(other)->box_->currentData() == box_->currentData();
        };
        while (box_->currentIndex() + 1 < box_->count() && std::ranges::any_of(others, isSame))
            box_->setCurrentIndex(box_->currentIndex() + 1);
    }

protected:
    QComboBox& box() const { return *box_; }

private:
    void makeSearchable() {
        box_->setEditable(true);
        box_->setInsertPolicy(QComboBox::NoInsert);
        box_->setCompleter(nullptr);
        QLineEdit* field = box_->lineEdit();
        field->setPlaceholderText(text::say(phrase("plan", "Type to search")));
        connect(&addNameSearch(*field, option().searchable), qOverload<const QString&>(&QCompleter::activated), this,
                [this](const QString& name) { takeTyped(name); });
        connect(field, &QLineEdit::editingFinished, this, [this, field] { takeTyped(field->text().trimmed()); });
        connect(box_, &QComboBox::currentIndexChanged, field, [field] { field->setCursorPosition(0); });
    }

    /// Text that names nothing gives way to the present choice, so that the field shows what the answer is about.
    void takeTyped(const QString& name) {
        const QVariant before = box_->currentData();
        if (name != box_->itemText(box_->currentIndex())) {
            if (box_->findData(name) < 0 && std::ranges::count(option().searchable(), name.toStdString()) > 0) {
                found_ = name.toStdString();
                box_->addItem(name, name);
            }
            if (const int index = box_->findData(name); index >= 0)
                box_->setCurrentIndex(index);
            box_->setEditText(box_->itemText(box_->currentIndex()));
            box_->lineEdit()->setCursorPosition(0);
        }
        if (box_->currentData() != before)
            Q_EMIT edited();
    }

    void writeValue(Arguments& arguments) const override {
        const std::string value = chosenValue(*box_);
        std::vector<std::string>& given = arguments.texts(option().name);
        if (std::ranges::any_of(given, [&](const std::string& other) { return splitSuffix(other).first == value; }))
            throw chosenTwice(value);
        if (!value.empty())
            given.push_back(value);
        else if (option().alternative)
            arguments.texts(option().alternative).emplace_back();
    }

    QComboBox* box_;
    std::string found_; ///< The latest choice that came from a search.
};

/// A label and one of its values. With no label chosen, it offers the nodes by name, for the option's alternative.
class SelectorField final : public ChoiceField {
public:
    SelectorField(const Option& described, const Document& source)
        : ChoiceField(described, source), value_(new QComboBox) {
        addComboBox("which", {}, value_);
        connect(&box(), &QComboBox::activated, this, [this] {
            offerValues();
            takeNode();
        });
    }

    void followCluster() override {
        ChoiceField::followCluster();
        offerValues();
    }
    bool takeNode() override {
        const int before = value_->currentIndex();
        if (const NodePtr node = document().node())
            value_->setCurrentText(text::say(key().empty() ? node->name() : node->spec->labels.get(key())));
        return value_->currentIndex() != before;
    }

private:
    Symbol key() const { return Symbol(chosenValue(box())); }

    void offerValues() {
        const Symbol chosen = key();
        std::set<Symbol> values;
        for (const NodePtr& node : document().cluster()->nodes)
            if (const Symbol* value = node->spec->labels.find(chosen))
                values.insert(*value);
        offerChoices(*value_, chosen.empty() ? nodeChoices({document().cluster()})
                                             : choicesOf(std::vector(values.begin(), values.end())));
        value_->setAccessibleName(box().currentText());
    }

    void writeValue(Arguments& arguments) const override {
        if (!key().empty())
            arguments.texts(option().name).push_back(key().str() + '=' + chosenValue(*value_));
        else if (value_->count() > 0)
            arguments.texts(option().alternative).push_back(chosenValue(*value_));
    }

    QComboBox* value_;
};

class PodField final : public OptionField {
public:
    PodField(const Option& described, const Document& source)
        : OptionField(described, source), box_(new PodChooser(source)) {
        addComboBox(described.name, described.label, box_);
    }

    void followCluster() override { box_->refill(); }
    bool takePod() override { return box_->takeSelection(); }
    void startAt(const std::string& /*value*/, std::span<OptionField* const> others) override {
        box_->setCurrentIndex(std::min(static_cast<int>(others.size()), box_->count() - 1));
    }

private:
    void writeValue(Arguments& arguments) const override {
        arguments.texts(option().name).push_back(box_->pod().key.str());
        arguments.supplyPod(box_->pod());
    }

    PodChooser* box_;
};

} // namespace

OptionField* makeField(const Option& option, const Document& document) {
    switch (option.field) {
    case Option::Field::Switch:
        return new SwitchField(option, document);
    case Option::Field::Integer:
    case Option::Field::Percent:
    case Option::Field::Factor:
        return new NumberField(option, document);
    case Option::Field::Choice:
        return new ChoiceField(option, document);
    case Option::Field::Pod:
        return new PodField(option, document);
    case Option::Field::Selector:
        return new SelectorField(option, document);
    case Option::Field::Variant:
        return makeVariantField(option, document);
    case Option::Field::None:
        break;
    }
    return nullptr;
}

} // namespace numascape::ui
