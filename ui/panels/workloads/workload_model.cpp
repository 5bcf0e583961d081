#include "ui/panels/workloads/workload_model.h"

#include "core/text/words.h"
#include "ui/base/widgets/labels.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace numascape::ui {
namespace {

/// An index's id is the row of its parent, counted from 1.
constexpr quintptr topLevel = 0;

bool hasAmounts(const WorkloadRow& row) {
    return row.kind == WorkloadRow::Kind::Group || row.kind == WorkloadRow::Kind::Workload;
}

QString podCountOf(const WorkloadRow& row) {
    return row.pods == 0 && !hasAmounts(row) ? QString() : changeText(countText(row.podsBefore), countText(row.pods));
}

QString costTextOf(const WorkloadRow& row) {
    if (!row.cost)
        return text::say(phrase("money", "unknown"));
    return (row.costsMore ? QStringLiteral("≥ ") : QString()) + text::say(Money{std::round(*row.cost), row.currency});
}

QStringList factsOf(const WorkloadRow& row) {
    QStringList facts;
    if (!row.detail.isEmpty())
        facts << row.detail;
    if (const QString count = podCountOf(row); !count.isEmpty())
        facts << text::say(phrase("workloads", "Pods: %1").with(count.toStdString()));
    if (row.cost)
        facts << text::say(phrase("money", "Cost a month: %1").with(costTextOf(row).toStdString()));
    if (row.unusedCost > 0)
        facts << text::say(phrase("money", "Requested and not used: %1").with(Money{row.unusedCost, row.currency}));
    for (const Measure measure : {Measure::Cpu, Measure::Memory, Measure::Gpus}) {
        const std::int64_t before = amountOf(row.requestedBefore, measure);
        const std::int64_t now = amountOf(row.requested, measure);
        if (before > 0 || now > 0)
            facts << text::say(
                phrase("workloads", "%1 requested: %2")
                    .with(titleOf(measure),
                          changeText(amountText(before, measure), amountText(now, measure)).toStdString()));
        if (const std::optional<std::int64_t> used = amountOf(row.used, measure))
            facts << text::say(
                phrase("use", "%1 used: %2").with(titleOf(measure), amountText(*used, measure).toStdString()));
    }
    if (row.used.estimated > 0)
        facts << text::say(phrase("use", "The use of %n new pod(s) is estimated", nullptr, row.used.estimated));
    if (row.used.unknown > 0)
        facts << text::say(phrase("use", "The use of %n pod(s) is unknown", nullptr, row.used.unknown));
    return facts;
}

} // namespace

void WorkloadModel::setRows(std::vector<WorkloadRow> fresh, const WorkloadOrder& sortedBy) {
    beginResetModel();
    rows_ = std::move(fresh);
    order_ = sortedBy;
    largest_ = 0;
    for (const WorkloadRow& row : rows_)
        largest_ = std::max({largest_, amountOf(row.requested, measure()), amountOf(row.requestedBefore, measure())});
    largestCost_ = 0;
    for (const WorkloadRow& row : rows_)
        largestCost_ = std::max(largestCost_, row.cost.value_or(0));
    endResetModel();
}

const WorkloadRow& WorkloadModel::rowAt(const QModelIndex& at) const {
    return (at.internalId() == topLevel ? rows_ : rows_[at.internalId() - 1].children)[at.row()];
}

QModelIndex WorkloadModel::indexOf(const FleetSelection& selection) const {
    for (int top = 0; top < rowCount(); ++top) {
        if (rows_[top].selection == selection)
            return index(top, 0);
        const std::vector<WorkloadRow>& below = rows_[top].children;
        if (const auto found = std::ranges::find(below, selection, &WorkloadRow::selection); found != below.end())
            return index(static_cast<int>(found - below.begin()), 0, index(top, 0));
    }
    return {};
}

QModelIndex WorkloadModel::index(int row, int column, const QModelIndex& above) const {
    if (!hasIndex(row, column, above))
        return {};
    return createIndex(row, column, above.isValid() ? static_cast<quintptr>(above.row()) + 1 : topLevel);
}

QModelIndex WorkloadModel::parent(const QModelIndex& child) const {
    if (!child.isValid() || child.internalId() == topLevel)
        return {};
    return createIndex(static_cast<int>(child.internalId() - 1), 0, topLevel);
}

int WorkloadModel::rowCount(const QModelIndex& above) const {
    if (!above.isValid())
        return static_cast<int>(rows_.size());
    return above.column() == 0 ? static_cast<int>(rowAt(above).children.size()) : 0;
}

QVariant WorkloadModel::data(const QModelIndex& at, int role) const {
    if (!at.isValid())
        return {};
    const WorkloadRow& row = rowAt(at);
    if (role == Qt::ToolTipRole)
        return plainTip(row.name, factsOf(row).join(u'\n'));
    if (role == Qt::AccessibleTextRole && at.column() == NameColumn)
        return (QStringList(row.name) + factsOf(row)).join(", ");
    if (role != Qt::DisplayRole)
        return {};
    if (at.column() == AmountColumn && showsCost())
        return costTextOf(row);
    if (at.column() == AmountColumn)
        return hasAmounts(row) ? amountText(amountOf(row.requested, measure()), measure()) : QString();
    return at.column() == NameColumn ? row.name : podCountOf(row);
}

QVariant WorkloadModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= WorkloadColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section == NameColumn ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    if (role != Qt::DisplayRole)
        return {};
    const std::array titles{phrase("workloads", "Name"), phrase("column", "Pods"),
                            showsCost() ? phrase("money", "A month") : phrase("capacity", "Requested")};
    const QString arrow = order_.direction == Qt::AscendingOrder ? QStringLiteral(" ↑") : QStringLiteral(" ↓");
    return QString(text::say(titles[section]) + (section == order_.column ? arrow : QString()));
}

} // namespace numascape::ui
