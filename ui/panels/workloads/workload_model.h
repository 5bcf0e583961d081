#pragma once

#include "ui/panels/workloads/workload_rows.h"

#include <QAbstractItemModel>

namespace numascape::ui {

/// Two levels of WorkloadRows, which are replaced as a whole.
class WorkloadModel final : public QAbstractItemModel {
    Q_OBJECT
public:
    using QAbstractItemModel::QAbstractItemModel;

    void setRows(std::vector<WorkloadRow> fresh, const WorkloadOrder& sortedBy);
    const WorkloadRow& rowAt(const QModelIndex& at) const;
    /// The first row that selects this; invalid if there is none.
    QModelIndex indexOf(const FleetSelection& selection) const;
    Measure measure() const { return order_.measure; }
    bool showsCost() const { return order_.byCost; }
    double largestCost() const { return largestCost_; }
    /// The amount that fills a bar.
    std::int64_t largestAmount() const { return largest_; }

    QModelIndex index(int row, int column, const QModelIndex& above = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& above = {}) const override;
    int columnCount(const QModelIndex& /*above*/ = {}) const override { return WorkloadColumnCount; }
    QVariant data(const QModelIndex& at, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<WorkloadRow> rows_;
    WorkloadOrder order_;
    std::int64_t largest_ = 0;
    double largestCost_ = 0;
};

} // namespace numascape::ui
