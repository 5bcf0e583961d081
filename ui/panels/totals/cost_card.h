#pragma once

class QAction;
class QWidget;

namespace numascape::ui {

class Document;

/// What the cost card's links lead to.
struct CostLinks {
    QAction& editPrices;
    QAction& showCost;
    QAction& findSavings;
};

/// The last card of the totals: what the nodes cost a month, and what the changes do to that.
QWidget* makeCostCard(const Document& document, const CostLinks& links);

} // namespace numascape::ui
