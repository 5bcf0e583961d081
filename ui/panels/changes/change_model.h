#pragma once

#include "core/planning/money/node_prices.h"
#include "ui/base/document/document.h"

#include <QAbstractListModel>

#include <optional>
#include <vector>

namespace numascape::ui {

/// A row for each moment of the scenario. An effect is worked out when its row is first shown.
class ChangeModel final : public QAbstractListModel {
    Q_OBJECT
public:
    enum Role { EffectRole = Qt::UserRole, ToneRole, InEffectRole };

    using QAbstractListModel::QAbstractListModel;

    void setScenario(const Scenario& scenario);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Line& effectOf(std::size_t index) const;

    Scenario scenario_;
    mutable std::optional<NodePrices> prices_;
    mutable std::vector<std::optional<Line>> effects_;
};

} // namespace numascape::ui
