#pragma once

#include "core/io/prices/price_words.h"
#include "core/planning/money/node_prices.h"

#include <QAbstractTableModel>

#include <optional>
#include <string>
#include <vector>

namespace numascape::ui {

/// A draft of a scenario's prices: a row for each type of each pool, one for each further price, and an empty one.
class PriceModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { PoolColumn, TypeColumn, NodesColumn, PriceColumn, SumColumn, ColumnCount };

    PriceModel(Scenario scenario, QObject* parent);

    const Prices& prices() const { return draft_.prices; }
    void setPrices(Prices wanted);
    /// In which prices are shown and typed.
    void setPeriod(io::Period wanted);
    NodeCost total() const;

    int rowCount(const QModelIndex& above = {}) const override;
    int columnCount(const QModelIndex& above = {}) const override { return above.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& at, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& at) const override;
    bool setData(const QModelIndex& at, const QVariant& value, int role) override;

Q_SIGNALS:
    void pricesChanged();
    void refused(const QString& why);

private:
    struct Row {
        std::string pool;
        std::string type;
        std::int64_t nodes = 0;
    };

    void makeRows();
    void showPrices();
    bool addType(const std::string& type);
    std::optional<double> priceOf(const Row& row) const;
    QString textOf(const Row& row, int column, bool editing) const;

    Scenario draft_;
    NodePrices lookup_;
    io::Period period_ = io::Period::Month;
    std::vector<Row> rows_;
};

} // namespace numascape::ui
