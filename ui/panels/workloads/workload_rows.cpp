#include "ui/panels/workloads/workload_rows.h"

#include "core/model/ranges.h"
#include "core/planning/pending_cause.h"
#include "core/planning/sorting.h"
#include "core/text/words.h"
#include "ui/base/document/pod_templates.h"
#include "ui/panels/pods/pod_summary.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace numascape::ui {
namespace {

using RowKind = WorkloadRow::Kind;

void countInto(WorkloadRow& row, const PodTotals& totals, bool inBaseline) {
    (inBaseline ? row.podsBefore : row.pods) = totals.running + totals.pending;
    (inBaseline ? row.requestedBefore : row.requested) = totals.requested;
    if (!inBaseline)
        row.used = totals.used;
}

void priceInto(WorkloadRow& row, const PodCost& cost) {
    row.cost = cost.known();
    row.costsMore = cost.unpriced > 0;
    row.unusedCost = cost.unused;
}

WorkloadRow rowOfIdle(const Bill& bill, const Costs& costs) {
    return {.kind = RowKind::Idle,
            .name = text::say(phrase("money", "(idle)")),
            .detail = text::say(phrase("money", "What no pod requests or uses")),
            .cost = bill.idle,
            .costsMore = bill.nodes.unpriced > 0,
            .currency = costs.prices().currency};
}

/// `row` is the group's, and has a child for each of its members.
void priceGroup(WorkloadRow& row, const Summary& summary, const Summary::Group& group, bool withIdle) {
    priceInto(row, group.pods.cost);
    row.currency = summary.costs->prices().currency;
    auto member = group.members.begin();
    for (WorkloadRow& child : row.children) {
        const bool stays = member != group.members.end() && child.selection == FleetSelection(member->workload->id);
        priceInto(child, stays ? (member++)->pods.cost : PodCost());
        child.currency = row.currency;
    }
    if (!group.pool)
        return;
    const Bill bill = summary.costs->of(*group.pool);
    row.cost = bill.nodes.ofPriced();
    row.costsMore = bill.nodes.unpriced > 0;
    if (withIdle && row.cost)
        row.children.push_back(rowOfIdle(bill, *summary.costs));
}

WorkloadRow rowOfWorkload(const Workload& workload) {
    return {.kind = RowKind::Workload,
            .name = QString::fromStdString(workload.id.name.str()),
            .detail = QString::fromStdString(workload.id.kind.str() + ' ' + workload.key),
            .selection = workload.id,
            .pod = workload.pods.front().pod};
}

WorkloadRow rowOfGroup(const Summary::Group& group, const Grouping& by) {
    WorkloadRow row{.name = group.name == unlabelled ? text::say(phrase("workloads", "without this label"))
                                                     : QString::fromStdString(group.name),
                    .selection = GroupId{by, group.name}};
    if (group.pool) {
        row.selection = PoolId{group.pool->name};
        row.detail = countText(std::ssize(group.pool->nodes)) + " × " + QString::fromStdString(group.pool->type);
    }
    return row;
}

/// Joins two lists of members, which are both in order of id.
std::vector<WorkloadRow> rowsOfMembers(std::span<const Summary::Member> before, std::span<const Summary::Member> now) {
    std::vector<WorkloadRow> rows;
    while (!before.empty() || !now.empty()) {
        const bool is = before.empty() || (!now.empty() && now.front().workload->id <= before.front().workload->id);
        const bool was = !is || (!before.empty() && now.front().workload->id == before.front().workload->id);
        WorkloadRow& row = rows.emplace_back(rowOfWorkload(*(is ? now : before).front().workload));
        if (is) {
            countInto(row, now.front().pods, false);
            now = now.subspan(1);
        }
        if (was) {
            countInto(row, before.front().pods, true);
            before = before.subspan(1);
        }
    }
    return rows;
}

void sortRows(std::vector<WorkloadRow>& rows, const WorkloadOrder& order) {
    const int sign = order.direction == Qt::AscendingOrder ? 1 : -1;
    if (order.column == NameColumn) {
        sortKeepingTies(rows, [](const WorkloadRow& row) { return row.name; });
        if (sign < 0)
            std::ranges::reverse(rows);
        return;
    }
    if (order.column == AmountColumn && order.byCost)
        return sortKeepingTies(rows, [sign](const WorkloadRow& row) { return sign * row.cost.value_or(-1); });
    sortKeepingTies(rows, [&](const WorkloadRow& row) {
        return sign * (order.column == PodsColumn ? row.pods : amountOf(row.requested, order.measure));
    });
}

WorkloadRow sectionOver(const Phrase& title, std::vector<WorkloadRow> rows) {
    WorkloadRow section{.kind = RowKind::Section, .name = text::say(title), .children = std::move(rows)};
    for (const WorkloadRow& row : section.children)
        section.podsBefore = section.pods += row.pods;
    return section;
}

std::vector<WorkloadRow> pendingRows(const Census& now, Progress& progress) {
    constexpr std::size_t mostJudged = 100;
    std::vector<WorkloadRow> rows;
    for (const Workload& workload : now.workloads())
        if (workload.pending() > 0) {
            WorkloadRow& row = rows.emplace_back(rowOfWorkload(workload));
            row.kind = RowKind::Pending;
            row.pod = workload.pods[workload.running].pod;
            row.podsBefore = row.pods = workload.pending();
        }
    sortRows(rows, {.column = PodsColumn});
    Judge judge;
    for (WorkloadRow& row : std::span(rows).first(std::min(rows.size(), mostJudged))) {
        progress.check();
        const Line cause = pendingCauseOf(judge.judge(now.cluster(), *row.pod));
        row.detail = text::say(cause.text);
        row.tone = cause.tone;
    }
    return rows;
}

std::vector<WorkloadRow> refusedRows(const Catalog& catalog) {
    std::map<std::pair<WorkloadId, std::string>, WorkloadRow> alike;
    for (const RefusedPod& record : catalog.refusedPods) {
        const WorkloadId id = workloadOf(record.pod, catalog);
        WorkloadRow& row = alike[{id, record.reason}];
        if (!row.pod)
            row = {.kind = RowKind::Refused,
                   .name = text::say(id.name),
                   .detail = QString::fromStdString(record.reason),
                   .tone = Tone::Bad,
                   .selection = NodeNames(),
                   .pod = record.pod,
                   .node = record.node};
        std::get<NodeNames>(row.selection).insert(record.node);
        row.podsBefore = ++row.pods;
    }
    std::vector<WorkloadRow> rows = mapped(alike, [](const auto& each) { return each.second; });
    sortRows(rows, {.column = PodsColumn});
    return rows;
}

} // namespace

std::vector<WorkloadRow> groupRows(const CensusPtr& baseline, const CensusPtr& now, const Grouping& by,
                                   const WorkloadOrder& order, const NodePrices& prices) {
    const Summary current = summaryOf(now, by, costsOf(now, prices));
    const Summary changedFrom = baseline == now ? Summary() : summaryOf(baseline, by);
    const Summary& before = baseline == now ? current : changedFrom;
    const Summary::Group absent;
    std::vector<WorkloadRow> rows;
    const auto add = [&](const Summary::Group& named, const Summary::Group& was, const Summary::Group& is) {
        WorkloadRow row = rowOfGroup(named, by);
        countInto(row, was.pods, true);
        countInto(row, is.pods, false);
        row.children = rowsOfMembers(was.members, is.members);
        if (current.costs)
            priceGroup(row, current, is, order.byCost);
        sortRows(row.children, order);
        rows.push_back(std::move(by.kind == Grouping::Kind::Workload ? row.children.front() : row));
    };
    for (const Summary::Group& group : current.groups) {
        const Summary::Group* was = before.find(group.name);
        add(group, was ? *was : absent, group);
    }
    for (const Summary::Group& group : before.groups)
        if (!current.find(group.name))
            add(group, group, absent);
    if (current.costs && order.byCost && by.kind != Grouping::Kind::Pool)
        rows.push_back(rowOfIdle(current.costs->total(), *current.costs));
    sortRows(rows, order);
    return rows;
}

std::vector<WorkloadRow> waitingRows(const Census& now, Progress& progress) {
    std::vector<WorkloadRow> templates;
    for (const Pod& pod : templatesFor(*now.cluster()).fitting)
        templates.push_back({.kind = RowKind::Template,
                             .name = QString::fromStdString(pod.shortName()),
                             .detail = requestItems(*pod.spec).join(" · "),
                             .pod = pod});
    std::vector<WorkloadRow> sections;
    sections.push_back(sectionOver(phrase("column", "Pending"), pendingRows(now, progress)));
    sections.push_back(sectionOver(phrase("workloads", "Refused by a kubelet"), refusedRows(*now.cluster()->catalog)));
    sections.push_back(sectionOver(phrase("pods", "Templates"), std::move(templates)));
    std::erase_if(sections, [](const WorkloadRow& section) { return section.children.empty(); });
    return sections;
}

} // namespace numascape::ui
