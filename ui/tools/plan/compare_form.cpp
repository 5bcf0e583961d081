#include "core/planning/questions/compare.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/tools/plan/forms.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace numascape::ui {
namespace {

/// A line for each change. One that begins with "and" belongs to the variant above it.
class CompareForm final : public QuestionForm {
public:
    explicit CompareForm(const Document& source) : QuestionForm(source), settings_(variantSettings(cluster())) {
        QHBoxLayout& last = addLine();
        orders_ = addNumber(last, "orders", phrase("plan", "Orders of arrival"), 1, Orders::limit, Orders().count);
        last.addStretch();
        addLink(last, "addChange", phrase("plan", "Add a change"), [this] { addChange("scheduler", "numa-aware"); });
        addChange("scheduler", "bin-packing");
        addOtherTopologyPolicy();
    }

    Asking asking() const override;
    bool heavy() const override { return true; }

    void followCluster() override {
        // A setting that has gone stays on offer, and the answer then says what is wrong with it.
        for (Setting& setting : variantSettings(cluster()))
            if (std::ranges::count(settings_, setting.id, &Setting::id) == 0)
                settings_.push_back(std::move(setting));
        for (const Change& change : changes_)
            offerSettings(*change.setting);
    }

private:
    struct Change {
        QComboBox* joint;
        QComboBox* setting;
        QComboBox* value;
    };

    void addOtherTopologyPolicy() {
        const auto policy = std::ranges::find(settings_, "topologyManagerPolicy", &Setting::id);
        const NodePtr node = document().node();
        if (policy == settings_.end() || !node || !node->spec->machine)
            return;
        const bool strict = policy->read(node->spec->machine->settings) == "single-numa-node";
        addChange(text::say(policy->id), strict ? "best-effort" : "single-numa-node");
    }

    void offerSettings(QComboBox& box) const {
        for (const Setting& setting : std::span(settings_).subspan(box.count())) {
            box.addItem(text::say(setting.label), text::say(setting.id));
            box.setItemData(box.count() - 1, plainTip(text::say(setting.id), text::say(setting.help)), Qt::ToolTipRole);
        }
    }

    void offerValues(const Change& change) const {
        const Setting& setting = settings_[change.setting->currentIndex()];
        change.value->clear();
        for (const Setting::Choice& choice : setting.choices)
            change.value->addItem(text::say(choice.label), text::say(choice.value));
        change.value->setEditable(change.value->count() == 0);
        change.value->setAccessibleName(change.setting->currentText());
    }

    /// Either of the two may be the long one.
    static void shareRoom(QHBoxLayout& line, const Change& change) {
        for (QComboBox* box : {change.setting, change.value}) {
            const QFontMetrics metrics = box->fontMetrics();
            const int frameAndArrow = 3 * metrics.height();
            line.setStretchFactor(box, metrics.horizontalAdvance(box->currentText()) + frameAndArrow);
        }
    }

    void addChange(const QString& id, const QString& value) {
        QHBoxLayout& line = insertLine(static_cast<int>(changes_.size()));
        const Change change{addChoice(line, "joint", {}), addChoice(line, "setting", {}), addChoice(line, "value", {})};
        line.setStretch(0, 0);
        change.joint->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        change.joint->setMinimumContentsLength(0);
        change.joint->view()->setMinimumWidth(0);
        change.joint->addItems({text::say(phrase("plan", "Variant")), text::say(phrase("plan", "and also"))});
        change.joint->setAccessibleName(change.joint->itemText(0));
        change.setting->setAccessibleName(text::say(phrase("plan", "Setting")));
        offerSettings(*change.setting);
        change.setting->setCurrentIndex(change.setting->findData(id));
        offerValues(change);
        change.value->setCurrentIndex(change.value->findData(value));
        shareRoom(line, change);
        change.value->setInsertPolicy(QComboBox::NoInsert);
        connect(change.setting, &QComboBox::currentIndexChanged, this, [this, change] { offerValues(change); });
        for (QComboBox* box : {change.setting, change.value})
            connect(box, &QComboBox::currentTextChanged, &line, [&line, change] { shareRoom(line, change); });
        connect(change.value, &QComboBox::editTextChanged, this, &QuestionForm::edited);
        addRemover(line, [this, change] {
            std::erase_if(changes_, [&](const Change& other) { return other.joint == change.joint; });
        });
        changes_.push_back(change);
    }

    std::vector<Setting> settings_;
    std::vector<Change> changes_;
    QSpinBox* orders_;
};

Asking CompareForm::asking() const {
    CompareQuery query{.orders = {.count = orders_->value()}};
    for (const Change& change : changes_) {
        if (query.variants.empty() || change.joint->currentIndex() == 0)
            query.variants.emplace_back();
        auto& made = query.variants.back().changes;
        const Setting& setting = settings_[change.setting->currentIndex()];
        if (std::ranges::any_of(made, [&](const auto& other) { return other.first == setting.id; }))
            throw InputError(phrase("plan", "%1 is chosen twice.").with(setting.label));
        const QString value =
            change.value->isEditable() ? change.value->currentText().trimmed() : change.value->currentData().toString();
        made.emplace_back(setting.id, value.toStdString());
    }
    return askingOf(std::move(query));
}

} // namespace

QuestionForm* makeCompareForm(const Document& document) {
    return new CompareForm(document);
}

} // namespace numascape::ui
