#include "core/planning/questions/variant.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/forms/settings_form.h"
#include "ui/tools/plan/option_field.h"

#include <QBoxLayout>
#include <QComboBox>

namespace numascape::ui {
namespace {

/// One setting and its value. It starts a variant, or with "and also" adds to the variant in the row above.
class VariantField final : public OptionField {
public:
    VariantField(const Option& described, const Document& source)
        : OptionField(described, source), joint_(new QComboBox), setting_(new QComboBox), value_(new QComboBox) {
        joint_->addItems({text::say(described.label), text::say(phrase("plan", "and also"))});
        joint_->setAccessibleName(joint_->itemText(0));
        addEditor(described.name, {}, joint_);
        addComboBox("setting", {}, setting_);
        addComboBox("value", {}, value_);
        setting_->setAccessibleName(text::say(phrase("plan", "Setting")));
        value_->setInsertPolicy(QComboBox::NoInsert);
        connect(joint_, &QComboBox::activated, this, &OptionField::edited);
        connect(setting_, &QComboBox::currentIndexChanged, this, &VariantField::offerValues);
        for (QComboBox* box : {setting_, value_})
            connect(box, &QComboBox::currentTextChanged, this, &VariantField::shareWidth);
        connect(value_, &QComboBox::editTextChanged, this, &OptionField::edited);
    }

    void followCluster() override {
        // A setting that the cluster no longer has stays on offer, and the answer then says what is wrong with it.
        for (const Setting& setting : variantSettings(*document().cluster())) {
            if (std::ranges::count(settings_, setting.id, &Setting::id) > 0)
                continue;
            settings_.push_back(setting);
            setting_->addItem(text::say(setting.label), text::say(setting.id));
            setting_->setItemData(setting_->count() - 1, plainTip(text::say(setting.id), text::say(setting.help)),
                                  Qt::ToolTipRole);
        }
    }
    void startAt(const std::string& change, std::span<OptionField* const> /*others*/) override {
        const auto [id, value] = splitSuffix(change.empty() ? "scheduler=numa-aware" : change);
        setting_->setCurrentIndex(setting_->findData(text::say(id)));
        value_->setCurrentIndex(value_->findData(text::say(value)));
    }

private:
    void writeValue(Arguments& arguments) const override {
        const Setting& setting = settings_[setting_->currentIndex()];
        std::vector<std::string>& variants = arguments.texts(option().name);
        const std::string change =
            setting.id + '=' +
            (value_->isEditable() ? value_->currentText().trimmed().toStdString() : chosenValue(*value_));
        if (variants.empty() || joint_->currentIndex() == 0)
            return variants.push_back(change);
        for (const auto& [id, value] : Variant::parse(variants.back()).changes)
            if (id == setting.id)
                throw chosenTwice(setting.label);
        variants.back() += ',' + change;
    }

    void offerValues() {
        value_->clear();
        offerChoices(*value_, settings_[setting_->currentIndex()].choices);
        value_->setEditable(value_->count() == 0);
        value_->setAccessibleName(setting_->currentText());
    }

    /// The setting and its value get width in proportion to their texts, since either may be long.
    void shareWidth() {
        for (QComboBox* box : {setting_, value_}) {
            const QFontMetrics metrics = box->fontMetrics();
            const int frameAndArrow = 3 * metrics.height();
            line().setStretchFactor(box, metrics.horizontalAdvance(box->currentText()) + frameAndArrow);
        }
    }

    std::vector<Setting> settings_;
    QComboBox* joint_;
    QComboBox* setting_;
    QComboBox* value_;
};

} // namespace

OptionField* makeVariantField(const Option& option, const Document& document) {
    return new VariantField(option, document);
}

std::vector<std::string> suggestedVariants(const Document& document) {
    std::vector<std::string> changes{"scheduler=bin-packing"};
    const std::vector<Setting> settings = variantSettings(*document.cluster());
    const auto policy = std::ranges::find(settings, "topologyManagerPolicy", &Setting::id);
    if (const NodePtr node = document.node(); policy != settings.end() && node && node->spec->machine) {
        const bool strict = policy->read(node->spec->machine->settings) == "single-numa-node";
        changes.push_back(policy->id + (strict ? "=best-effort" : "=single-numa-node"));
    }
    return changes;
}

} // namespace numascape::ui
