#include "ui/commands/prices/price_model.h"

#include "core/io/prices/price_list.h"
#include "core/planning/money/price_edits.h"
#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/commands/prices/price_field.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <utility>

namespace numascape::ui {

PriceModel::PriceModel(Scenario scenario, QObject* parent) : QAbstractTableModel(parent), draft_(std::move(scenario)) {
    makeRows();
}

void PriceModel::makeRows() {
    rows_.clear();
    std::set<std::string> pools;
    std::set<std::string> types;
    const Cluster& cluster = *draft_.current();
    for (const Pool& pool : poolsOf(cluster)) {
        std::map<std::string, std::int64_t> counts;
        for (const NodeIndex node : pool.nodes)
            ++counts[typeOf(*cluster.nodes[node]->spec)];
        for (const auto& [type, count] : counts) {
            rows_.push_back({pool.name, type, count});
            types.insert(type);
        }
        pools.insert(pool.name);
    }
    for (const auto& [pool, price] : draft_.prices.pools)
        if (!pools.contains(pool))
            rows_.push_back({.pool = pool});
    for (const auto& [type, price] : draft_.prices.types)
        if (!types.contains(type))
            rows_.push_back({.type = type});
    rows_.emplace_back();
    lookup_ = NodePrices(draft_);
}

void PriceModel::setPrices(Prices wanted) {
    beginResetModel();
    draft_.prices = std::move(wanted);
    makeRows();
    endResetModel();
    Q_EMIT pricesChanged();
}

void PriceModel::setPeriod(io::Period wanted) {
    period_ = wanted;
    Q_EMIT headerDataChanged(Qt::Horizontal, PriceColumn, PriceColumn);
    showPrices();
}

void PriceModel::showPrices() {
    lookup_ = NodePrices(draft_);
    Q_EMIT dataChanged(index(0, PriceColumn), index(rowCount() - 1, SumColumn));
    Q_EMIT pricesChanged();
}

std::optional<double> PriceModel::priceOf(const Row& row) const {
    if (!row.type.empty())
        return lookup_.ofNode(row.pool, row.type);
    const auto own = draft_.prices.pools.find(row.pool);
    return own == draft_.prices.pools.end() ? std::nullopt : std::optional(own->second);
}

NodeCost PriceModel::total() const {
    NodeCost cost;
    for (const Row& row : rows_)
        cost.add(priceOf(row), row.nodes);
    return cost;
}

int PriceModel::rowCount(const QModelIndex& above) const {
    return above.isValid() ? 0 : static_cast<int>(rows_.size());
}

QString PriceModel::textOf(const Row& row, int column, bool editing) const {
    const std::optional<double> price = priceOf(row);
    const bool isLast = &row == &rows_.back();
    if (column == PoolColumn)
        return QString::fromStdString(row.pool);
    if (column == TypeColumn)
        return isLast && !editing ? text::say(phrase("prices", "+ Another type")) : QString::fromStdString(row.type);
    if (column == NodesColumn)
        return row.nodes > 0 ? text::say(row.nodes) : QString();
    if (column == SumColumn)
        return price && row.nodes > 0 ? text::say(prices().money(*price * static_cast<double>(row.nodes))) : QString();
    if (!price)
        return editing || isLast ? QString() : text::say(phrase("money", "unknown"));
    // Never three decimals, which could be read back as thousands.
    const double shown = *price / io::timesInMonth(period_);
    QLocale locale;
    if (editing)
        locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(shown, 'f', period_ == io::Period::Hour ? 4 : shown == std::round(shown) ? 0 : 2);
}

QVariant PriceModel::data(const QModelIndex& at, int role) const {
    const Row& row = rows_[at.row()];
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return textOf(row, at.column(), role == Qt::EditRole);
    if (role == Qt::TextAlignmentRole)
        return headerData(at.column(), Qt::Horizontal, role);
    if (role == Qt::ForegroundRole && flags(at).testFlag(Qt::ItemIsEditable))
        return at.column() == PriceColumn && !priceOf(row) ? currentTheme().warning : currentTheme().accent;
    return role == Qt::ForegroundRole ? currentTheme().text : QVariant();
}

QVariant PriceModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section < NodesColumn ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    const std::array titles{phrase("column", "Pool"), phrase("column", "Type"), phrase("tables", "Nodes"),
                            period_ == io::Period::Hour ? phrase("prices", "One node, an hour")
                                                        : phrase("prices", "One node, a month"),
                            phrase("prices", "All, a month")};
    return role == Qt::DisplayRole ? text::say(titles[section]) : QVariant();
}

Qt::ItemFlags PriceModel::flags(const QModelIndex& at) const {
    const bool editable = at.column() == (at.row() == rowCount() - 1 ? TypeColumn : PriceColumn);
    return editable ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool PriceModel::addType(const std::string& type) {
    const Prices spelled = io::pricesFor(*draft_.current(), {{.types = {{type, 0}}}});
    const std::string& name = spelled.types.begin()->first;
    if (type.empty() || std::ranges::count(rows_, name, &Row::type) > 0)
        return false;
    rows_.back().type = name;
    beginInsertRows({}, rowCount(), rowCount());
    rows_.emplace_back();
    endInsertRows();
    Q_EMIT dataChanged(index(rowCount() - 2, 0), index(rowCount() - 2, SumColumn));
    return true;
}

bool PriceModel::setData(const QModelIndex& at, const QVariant& value, int /*role*/) {
    const QString typed = value.toString().trimmed();
    if (at.column() == TypeColumn)
        return addType(typed.toStdString());
    const Row& row = rows_[at.row()];
    // What is shown is rounded, and must not replace the price.
    if (typed == textOf(row, PriceColumn, true))
        return true;
    try {
        const std::optional<double> price = typedPrice(typed, period_, draft_.prices);
        if (!row.type.empty())
            draft_.prices = withPrice(draft_, row.pool, row.type, price);
        else if (price)
            draft_.prices.pools[row.pool] = *price;
        else
            draft_.prices.pools.erase(row.pool);
    } catch (const InputError& error) {
        Q_EMIT refused(text::say(error));
        return false;
    }
    showPrices();
    return true;
}

} // namespace numascape::ui
