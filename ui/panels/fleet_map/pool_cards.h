#pragma once

#include "ui/base/document/document.h"

#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace numascape::ui {

/// A pool, or the nodes with one value of a label. Its tiles are its nodes, and then those that were removed.
struct PoolCard {
    std::optional<std::string> pool; ///< Its name, if it is a pool.
    QString title;
    QStringList facts; ///< "150 × m6i.4xlarge", "1 NUMA node"; the most telling first.
    std::vector<NodeIndex> nodes;
    std::vector<Symbol> removed; ///< Since the baseline, less as many as were added.

    int tileCount() const { return static_cast<int>(nodes.size() + removed.size()); }
};

/// By `MapOptions::cardsBy`. Pools keep the baseline's order, so that no change shuffles them.
std::vector<PoolCard> poolCardsOf(const Document& document);

} // namespace numascape::ui
