#include "ui/panels/totals/cost_card.h"

#include "core/planning/money/change_cost.h"
#include "core/planning/money/costs.h"
#include "core/planning/money/plan.h"
#include "core/text/words.h"
#include "ui/base/document/document.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/task.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/base/widgets/zoomed.h"
#include "ui/panels/totals/total_picture.h"

#include <QAction>
#include <QBoxLayout>
#include <QFrame>
#include <QToolButton>

#include <optional>

namespace numascape::ui {
namespace {

struct CostFigures {
    Prices prices;
    std::optional<Bill> bill; ///< Nothing if no node has a price.
    std::optional<double> extra;
};

class CostCard final : public QFrame {
public:
    CostCard(const Document& document, const CostLinks& links)
        : document_(document), sum_(plainLabel({}, "title")), difference_(new ElidedLabel("good")),
          hint_(new ElidedLabel("muted")), prices_(linkTo("editPricesLink", links.editPrices)),
          idle_(linkTo("showCostLink", links.showCost)), savings_(linkTo("findSavingsLink", links.findSavings)) {
        setObjectName("card");
        sum_->setObjectName("monthlyCost");
        difference_->setObjectName("costDifference");
        auto* title = new ElidedLabel("title");
        title->setText(text::say(phrase("money", "Cost a month")));
        hint_->setText(text::say(phrase("money", "No price is built in.")));
        savings_->setText(text::say(phrase("money", "Find savings")));

        auto* column = new QVBoxLayout(this);
        column->setSpacing(0);
        const auto addLine = [column](std::initializer_list<QWidget*> left, QWidget* right, int spacing) {
            auto* line = new QHBoxLayout;
            line->setSpacing(spacing);
            for (QWidget* part : left)
                line->addWidget(part);
            line->addStretch();
            if (right)
                line->addWidget(right);
            column->addLayout(line, 1);
        };
        addLine({title}, prices_, 4);
        addLine({sum_, difference_}, nullptr, 10);
        addLine({hint_, idle_}, savings_, 0);
        // The cards share the width equally, whatever their text.
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        followZoom(*this, [this, column] {
            const Appearance& appearance = Appearance::instance();
            setFixedHeight(appearance.scaled(Total::height));
            column->setContentsMargins(appearance.scaled(12), appearance.scaled(6), appearance.scaled(12),
                                       appearance.scaled(4));
        });
        showFigures({});
        connect(&document, &Document::scenarioChanged, new WhenShown(*this, [this] { refresh(); }),
                &WhenShown::request);
    }

private:
    QToolButton* linkTo(const char* name, QAction& action) {
        QToolButton* link = linkButton({});
        link->setObjectName(name);
        link->setStyleSheet("padding: 0; border-width: 0");
        link->setToolTip(plainTip({}, action.iconText()));
        connect(link, &QToolButton::clicked, &action, &QAction::trigger);
        return link;
    }

    void refresh() {
        if (document_.scenario().prices.empty()) {
            adding_.cancel();
            return showFigures({});
        }
        adding_.start(
            [scenario = document_.scenario()](Progress& /*progress*/) {
                const NodePrices prices(scenario);
                const CostsPtr costs = costsOf(std::make_shared<const Census>(scenario.current()), prices);
                const ClusterPtr& today = scenario.at(todayIn(scenario));
                return CostFigures{scenario.prices, costs ? std::optional(costs->total()) : std::nullopt,
                                   today == scenario.current() ? 0.0
                                                               : costOfChange(today, scenario.current(), prices).bill};
            },
            [this](const CostFigures& figures) { showFigures(figures); });
    }

    void showFigures(const CostFigures& figures) {
        const std::optional<Bill>& bill = figures.bill;
        const double extra = bill ? figures.extra.value_or(0) : 0;
        sum_->setText(text::say(bill ? describeCost(bill->nodes, figures.prices) : phrase("money", "Unknown")));
        difference_->setText(extra == 0 ? QString() : text::say(figures.prices.difference(extra)));
        setRole(*difference_, extra < 0 ? "good" : "warning");
        prices_->setText(text::say(!bill ? phrase("money", "Add prices…")
                                   : bill->nodes.unpriced > 0
                                       ? phrase("money", "%1 unpriced…").with(bill->nodes.unpriced)
                                       : phrase("money", "Prices…")));
        if (bill)
            idle_->setText(text::say(phrase("money", "%1 idle").with(figures.prices.money(bill->idle))));
        hint_->setVisible(!bill);
        idle_->setVisible(bill.has_value());
        savings_->setVisible(bill.has_value());
        setAccessibleName(QStringList{text::say(phrase("money", "Cost a month")), sum_->text(), difference_->text()}
                              .join(u' ')
                              .trimmed());
    }

    const Document& document_;
    QLabel* sum_;
    QLabel* difference_;
    QLabel* hint_;
    QToolButton* prices_;
    QToolButton* idle_;
    QToolButton* savings_;
    Task adding_;
};

} // namespace

QWidget* makeCostCard(const Document& document, const CostLinks& links) {
    return new CostCard(document, links);
}

} // namespace numascape::ui
