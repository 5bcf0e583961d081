#include "core/planning/changes/changes.h"
#include "core/planning/changes/node_steps.h"
#include "core/planning/changes/upgrade_step.h"
#include "core/planning/lookup.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/forms/form_actions.h"
#include "ui/commands/forms/names.h"
#include "ui/commands/forms/node_pools.h"
#include "ui/commands/forms/step_forms.h"
#include "ui/commands/forms/type_field.h"
#include "ui/commands/prices/price_field.h"
#include "ui/panels/inspector/count_slider.h"
#include "ui/panels/inspector/live_change.h"
#include "ui/panels/inspector/pages.h"
#include "ui/panels/node/descriptions.h"

#include <QFormLayout>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <utility>

namespace numascape::ui {
namespace {

OwnsStep changesPool(Symbol pool) {
    return [pool](const Step& each) {
        const auto* change = std::get_if<step::ChangePool>(&each);
        return change && change->pool == pool;
    };
}

class PoolPage final : public InspectorPage {
public:
    PoolPage(Document& open, const FormActions& forms)
        : InspectorPage(open), live_(new LiveChange(open, this)),
          slider_(new CountSlider("poolNodes", text::say(phrase("tables", "Nodes")), mostPoolNodes)),
          type_(new TypeField(open)), price_(new PriceField(open)), verdict_(new VerdictBox), loads_(new BarList),
          facts_(paragraphLabel({}, "muted")) {
        setObjectName("poolPage");
        setSubtitle(text::say(phrase("column", "Pool")));
        edit_ = pageLink("editPool", phrase("inspector", "Hardware and settings…"),
                         [action = forms.nodes.edit] { action->trigger(); });
        pin_ = pageLink("pinThisPool", phrase("inspector", "What if this pool pinned CPUs?"), [this, &forms] {
            document().selectNode(unpinned_);
            forms.pinPool->trigger();
        });
        type_->setAccessibleName(text::say(phrase("inspector", "Type")));
        type_->setToolTip(plainTip({}, type_->accessibleDescription()));
        auto* typeRow = new QWidget;
        auto* rows = new QFormLayout(typeRow);
        rows->setContentsMargins({});
        rows->setHorizontalSpacing(14);
        rows->addRow(plainLabel(type_->accessibleName()), type_);
        rows->addRow(plainLabel(price_->accessibleName()), price_);
        for (QWidget* part : std::initializer_list<QWidget*>{slider_, typeRow, verdict_, loads_, facts_})
            add(part);
        upgrade_ = pageLink("upgradePool", phrase("inspector", "Upgrade…"), [this] {
            openStepForm(document(), *window(), step::Upgrade{nextVersionOf(*document().cluster()), name_});
        });
        addRow({edit_, upgrade_});
        addRow({pin_});

        connect(slider_, &CountSlider::countChosen, this, [this](int count) { change({name_, count}); });
        connect(slider_, &CountSlider::sweepEnded, this, [this] {
            live_->endSweep();
            if (!live_->busy())
                refresh();
        });
        connect(type_, &TypeField::chosen, this, &PoolPage::retype);
        connect(live_, &LiveChange::settled, this, &PoolPage::refresh);
    }

    void refresh() override {
        const auto* selected = document().fleet().selected<PoolId>();
        if (!selected)
            return;
        const bool another = std::exchange(name_, Symbol(selected->name)) != selected->name;
        if (another)
            live_->endSweep();
        setTitle(text::say(name_));
        const Footing footing(document().scenario(), changesPool(name_));
        const Pool* pool = document().fleet().now()->findPool(selected->name);
        std::vector<NodePtr> nodes;
        for (const NodeIndex index : pool ? pool->nodes : std::vector<NodeIndex>())
            nodes.push_back(document().cluster()->nodes[index]);

        // A pool is gone once it has no nodes, or if it was named after its former type. Its change can still be
        // edited.
        const std::int64_t count = footing.own ? footing.own->event.count : std::ssize(nodes);
        const std::int64_t before = footing.own ? footing.own->event.before : count;
        slider_->setEnabled(pool || footing.own);
        type_->setEnabled(pool || footing.own);
        if (another || !live_->busy()) {
            slider_->setCount(static_cast<int>(count));
            slider_->setReach(static_cast<int>(before * 2));
            if (another || !type_->hasFocus())
                showType(pool ? pool->type : footing.own ? footing.own->event.target.str() : "");
        }
        verdict_->setVisible(footing.own || !pool);
        if (footing.own)
            verdict_->say(describeEffect(*footing.base, *footing.own), {});
        else if (!pool)
            verdict_->say({phrase("inspector", "It is not in the cluster now.")}, {});
        loads_->setRows(loadRowsOf(nodes));
        showFacts(pool, nodes);
        // Prices go by the pools that are inferred, whatever label the map is grouped by.
        price_->setEnabled(pool != nullptr);
        price_->showPriceOf(selected->name, pool ? pool->type : "");
    }

private:
    void showType(const std::string& name) {
        shownType_ = QString::fromStdString(name);
        type_->setText(shownType_);
    }

    void showFacts(const Pool* pool, const std::vector<NodePtr>& nodes) {
        const auto unpinned = std::ranges::find_if(nodes, [](const NodePtr& node) { return couldPin(*node->spec); });
        unpinned_ = unpinned == nodes.end() ? Symbol() : (*unpinned)->name();
        pin_->setVisible(!unpinned_.empty());
        edit_->setVisible(pool != nullptr);
        upgrade_->setVisible(pool != nullptr);
        QStringList lines;
        if (pool) {
            const auto typical =
                std::ranges::find(nodes, pool->type, [](const NodePtr& node) { return typeOf(*node->spec); });
            lines << nodeview::summaryOf(**typical, false);
            if (!pool->nodeTemplate.taints.empty())
                lines << text::say(
                    phrase("inspector", "Taints: %1").with(typedForm(pool->nodeTemplate.taints).toStdString()));
        }
        facts_->setText(lines.join(u'\n'));
    }

    void retype() {
        if (type_->text().trimmed() == shownType_)
            return;
        try {
            live_->endSweep();
            change({name_, std::nullopt, type_->type()});
            live_->endSweep();
            shownType_ = type_->text().trimmed();
            setFocus(); // in the field, Ctrl+Z would undo the typing and not the change
        } catch (const InputError& error) {
            document().announce(text::say(error), Tone::Warning);
        }
    }

    /// What `wanted` leaves open stays as the pool's last change has it.
    void change(const step::ChangePool& wanted) {
        live_->want(changesPool(name_), [wanted](const Footing& footing) -> std::optional<Moment> {
            step::ChangePool whole = wanted;
            if (const auto* earlier = footing.step<step::ChangePool>()) {
                whole.nodes = wanted.nodes ? wanted.nodes : earlier->nodes;
                whole.type = wanted.type ? wanted.type : earlier->type;
            }
            const Pool pool = requirePool(*footing.base, wanted.pool);
            if (whole.nodes == std::ssize(pool.nodes))
                whole.nodes.reset();
            if (whole.type && std::ranges::all_of(pool.nodes, [&](NodeIndex index) {
                    return whole.type->name == typeOf(*footing.base->nodes[index]->spec);
                }))
                whole.type.reset();
            if (!whole.nodes && !whole.type)
                return std::nullopt;
            return perform(*footing.base, std::array<Step, 1>{whole});
        });
    }

    LiveChange* live_;
    CountSlider* slider_;
    TypeField* type_;
    PriceField* price_;
    VerdictBox* verdict_;
    BarList* loads_;
    QLabel* facts_;
    QToolButton* edit_ = nullptr;
    QToolButton* upgrade_ = nullptr;
    QToolButton* pin_ = nullptr;
    Symbol name_;
    QString shownType_;
    Symbol unpinned_; ///< A node that could pin CPUs and does not.
};

} // namespace

InspectorPage* makePoolPage(Document& document, const FormActions& forms) {
    return new PoolPage(document, forms);
}

} // namespace numascape::ui
