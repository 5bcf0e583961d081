#include "ui/panels/tables/cluster_tables.h"

#include "core/model/claimed_gpus.h"
#include "core/model/counted.h"
#include "core/model/ranges.h"
#include "core/planning/changes/measured_use.h"
#include "core/planning/load.h"
#include "core/planning/questions/usage.h"
#include "core/planning/splits.h"
#include "ui/base/paint/verdict_look.h"

#include <algorithm>
#include <unordered_map>

namespace numascape::ui {
namespace {

template <typename Row>
struct Field {
    Phrase title;
    std::function<Phrase(const Row&)> of;
};

template <typename Row, typename About>
TableSource sourceOver(std::vector<Row> all, std::vector<Field<Row>> fields, const About& about) {
    const auto rows = std::make_shared<const std::vector<Row>>(std::move(all));
    TableSource source{.header = mapped(fields, &Field<Row>::title), .rowCount = rows->size()};
    source.cell = [rows, columns = std::move(fields)](std::size_t row, std::size_t column) {
        return columns[column].of((*rows)[row]);
    };
    source.subject = [rows, about](std::size_t row) { return about((*rows)[row]); };
    return source;
}

/// Containers without a limit add nothing, and the overhead is added only where there is a limit.
Amounts limitsOf(const PodSpec& spec) {
    Quantities limits = spec.total([](const Container& container) { return container.limits; });
    for (const auto& [name, amount] : spec.podLimits)
        limits[name] = amount;
    for (const auto& [name, amount] : spec.overhead)
        if (limits.get(name).isPositive())
            limits[name] += amount;
    return Amounts::of(toResources(limits));
}

/// What some pods ask for.
struct Demand {
    std::int64_t pods = 0;
    Amounts requests;
    Amounts limits;

    Demand& operator+=(const Demand& more) {
        pods += more.pods;
        requests += more.requests;
        limits += more.limits;
        return *this;
    }
};

/// Replicas share their spec, and so its sums.
class DemandCounter {
public:
    /// `node` is null for a pending pod.
    Demand of(const Pod& pod, const NodePtr& node) {
        const auto [entry, fresh] = known_.try_emplace(pod.spec.get());
        if (fresh)
            entry->second = {1, Amounts::of(pod.spec->request), limitsOf(*pod.spec)};
        Demand demand = entry->second;
        if (node)
            demand.requests += {.gpus = claimedGpusOf(pod.key, *node)};
        return demand;
    }

private:
    std::unordered_map<const PodSpec*, Demand> known_;
};

bool inNamespace(const Pod& pod, const MapOptions& options) {
    return options.namespaceName.empty() || pod.spec->namespaceName == options.namespaceName;
}

Phrase shareOf(std::int64_t requested, std::int64_t allocatable) {
    return allocatable > 0 ? requestedShare(requested, allocatable) : Phrase();
}

struct NodeRow {
    NodePtr node;
    Amounts allocatable;
    Demand demand;
    UseTotal used;
};

struct PodRow {
    Pod pod;
    NodePtr node; ///< Null while it is pending.
    Demand demand;
    UseTotal used;
};

Phrase heldCpusOf(const PodRow& row) {
    if (!row.node)
        return {};
    if (row.node->find(row.pod.key)->provenance == Provenance::Unknown)
        return phrase("tables", "unknown");
    return heldCpus(row.node->agent->grantsOf(row.pod));
}

Phrase labelsCell(const Labels& labels) {
    std::vector<std::string> pairs;
    for (const auto& [key, value] : labels)
        pairs.push_back(key.str() + '=' + value.str());
    std::ranges::sort(pairs);
    return listOf({pairs.begin(), pairs.end()});
}

/// The pool, zone and type of a row's node, if it has one.
template <typename Row>
void addPlaceFields(std::vector<Field<Row>>& fields, const CensusPtr& census) {
    const auto labelled = [](Symbol key) {
        return [key](const Row& row) { return row.node ? Phrase(row.node->spec->labels.get(key)) : Phrase(); };
    };
    fields.push_back({phrase("column", "Pool"), [census](const Row& row) {
                          return row.node ? Phrase(census->poolOf(*census->cluster()->indexOf(row.node->name())).name)
                                          : Phrase();
                      }});
    fields.push_back({phrase("column", "Zone"), labelled(label::zone)});
    fields.push_back({phrase("column", "Type"), labelled(label::instanceType)});
}

/// Each stands behind the column of requests that it belongs to.
template <typename Row>
void addUseFields(std::vector<Field<Row>>& fields, const Catalog& catalog, std::size_t cpuAt, std::size_t memoryAt) {
    if (!catalog.use)
        return;
    fields.insert(fields.begin() + memoryAt, {phrase("use", "Memory used"),
                                              [](const Row& row) { return amountUsed(row.used, resource::memory); }});
    fields.insert(fields.begin() + cpuAt,
                  {phrase("use", "CPU used"), [](const Row& row) { return amountUsed(row.used, resource::cpu); }});
}

std::vector<Field<NodeRow>> nodeFields(const CensusPtr& census, bool withGpus) {
    using Row = const NodeRow&;
    std::vector<Field<NodeRow>> fields{
        {phrase("column", "Node"), [](Row row) { return row.node->name(); }},
        {phrase("column", "Pods"), [](Row row) { return row.demand.pods; }},
        {phrase("column", "CPU requests"), [](Row row) { return Millicores{row.demand.requests.cpuMilli}; }},
        {phrase("column", "CPU %"),
         [](Row row) { return shareOf(row.demand.requests.cpuMilli, row.allocatable.cpuMilli); }},
        {phrase("column", "CPU limits"), [](Row row) { return Millicores{row.demand.limits.cpuMilli}; }},
        {phrase("column", "Memory requests"), [](Row row) { return Bytes{row.demand.requests.memory}; }},
        {phrase("column", "Memory %"),
         [](Row row) { return shareOf(row.demand.requests.memory, row.allocatable.memory); }},
        {phrase("column", "Memory limits"), [](Row row) { return Bytes{row.demand.limits.memory}; }},
        {phrase("column", "Allocatable CPU"), [](Row row) { return Millicores{row.allocatable.cpuMilli}; }},
        {phrase("column", "Allocatable memory"), [](Row row) { return Bytes{row.allocatable.memory}; }}};
    addUseFields(fields, *census->cluster()->catalog, 4, 7);
    if (withGpus) {
        fields.push_back({phrase("column", "GPU requests"), [](Row row) { return row.demand.requests.gpus; }});
        fields.push_back({phrase("column", "Allocatable GPUs"), [](Row row) { return row.allocatable.gpus; }});
    }
    addPlaceFields(fields, census);
    fields.push_back({phrase("column", "Policies"), [](Row row) { return listOf(row.node->agent->policies()); }});
    fields.push_back({phrase("column", "Labels"), [](Row row) { return labelsCell(row.node->spec->labels); }});
    return fields;
}

std::vector<Field<PodRow>> podFields(const CensusPtr& census, bool withGpus) {
    using Row = const PodRow&;
    std::vector<Field<PodRow>> fields{
        {phrase("column", "Pod"), [](Row row) { return std::string(row.pod.name()); }},
        {phrase("column", "Namespace"), [](Row row) { return row.pod.spec->namespaceName; }},
        {phrase("column", "Node"),
         [](Row row) { return row.node ? Phrase(row.node->name()) : phrase("tables", "pending"); }},
        {phrase("column", "QoS"), [](Row row) { return titleOf(row.pod.spec->podClass); }},
        {phrase("column", "CPU requests"), [](Row row) { return Millicores{row.demand.requests.cpuMilli}; }},
        {phrase("column", "CPU limits"), [](Row row) { return Millicores{row.demand.limits.cpuMilli}; }},
        {phrase("column", "Memory requests"), [](Row row) { return Bytes{row.demand.requests.memory}; }},
        {phrase("column", "Memory limits"), [](Row row) { return Bytes{row.demand.limits.memory}; }}};
    addUseFields(fields, *census->cluster()->catalog, 5, 7);
    if (withGpus)
        fields.push_back({phrase("column", "GPU requests"), [](Row row) { return row.demand.requests.gpus; }});
    fields.push_back({phrase("column", "Exclusive CPUs"), heldCpusOf});
    fields.push_back({phrase("column", "Owner"), [census](Row row) {
                          const WorkloadId id = workloadOf(row.pod, *census->cluster()->catalog);
                          return id.kind == "Pod" ? Phrase() : Phrase(id.kind.str() + '/' + id.name.str());
                      }});
    addPlaceFields(fields, census);
    fields.push_back({phrase("column", "Labels"), [](Row row) { return labelsCell(row.pod.spec->labels); }});
    return fields;
}

std::vector<Field<NodeIndex>> verdictFields(const std::shared_ptr<const Judgement>& judgement) {
    const auto rejectionOn = [judgement](NodeIndex node) {
        const Ranking& ranking = judgement->ranking;
        return ranking.nodes[node].feasible() ? nullptr : &ranking.rejections[ranking.nodes[node].rejection];
    };
    const auto scored = [rejectionOn](NodeIndex node, std::int64_t points) {
        return rejectionOn(node) || points == Ranking::noScore ? Phrase() : Phrase(points);
    };
    std::vector<Field<NodeIndex>> fields{
        {phrase("column", "Rank"), [=](NodeIndex node) { return scored(node, judgement->verdicts[node].rank); }},
        {phrase("column", "Node"), [=](NodeIndex node) { return judgement->cluster->nodes[node]->name(); }},
        {phrase("column", "Verdict"), [=](NodeIndex node) { return lookOf(judgement->verdicts[node].kind).name; }},
        {phrase("column", "Cause"), [=](NodeIndex node) { return judgement->briefOn(node); }},
        {phrase("column", "Score"),
         [=](NodeIndex node) { return scored(node, judgement->ranking.nodes[node].total); }}};
    for (std::size_t column = 0; column < judgement->ranking.columns.size(); ++column)
        fields.push_back({judgement->ranking.columns[column].title, [=](NodeIndex node) {
                              return rejectionOn(node) ? Phrase()
                                                       : scored(node, judgement->ranking.score(node, column));
                          }});
    fields.push_back({phrase("column", "Failed filter"), [=](NodeIndex node) {
                          return rejectionOn(node) ? Phrase(rejectionOn(node)->plugin) : Phrase();
                      }});
    fields.push_back({phrase("column", "Reason"), [=](NodeIndex node) {
                          const Rejection* rejection = rejectionOn(node);
                          return rejection ? listOf({rejection->reasons.begin(), rejection->reasons.end()})
                                           : Phrase(judgement->verdicts[node].reason);
                      }});
    return fields;
}

} // namespace

TableSource verdictTable(const std::shared_ptr<const Judgement>& judgement, const MapOptions& options) {
    if (!judgement)
        return {.summary = phrase("tables", "Select a pod to see every node's verdict and scores here.")};
    std::vector<NodeIndex> nodes = judgement->order;
    for (NodeIndex node = 0; node < judgement->verdicts.size(); ++node)
        if (!judgement->ranking.nodes[node].feasible())
            nodes.push_back(node);
    std::erase_if(nodes, [&](NodeIndex node) {
        return !options.nodeFilter.matches(judgement->cluster->nodes[node]->spec->labels);
    });
    TableSource source = sourceOver(std::move(nodes), verdictFields(judgement), [judgement](NodeIndex node) {
        return TableSource::Subject{.node = judgement->cluster->nodes[node]->name(),
                                    .tone = lookOf(judgement->verdicts[node].kind).tone};
    });
    source.cluster = judgement->cluster;
    source.tonedColumn = 2;
    source.summary = phrase("tables", "Select two rows to see which plugins make the difference.");
    return source;
}

TableSource nodeTable(const CensusPtr& census, const MapOptions& options) {
    const ClusterPtr& cluster = census->cluster();
    DemandCounter counter;
    std::vector<NodeRow> rows;
    NodeRow total;
    for (const NodePtr& node : cluster->nodes) {
        if (!options.nodeFilter.matches(node->spec->labels))
            continue;
        NodeRow& row = rows.emplace_back(NodeRow{node, Amounts::of(node->allocatable)});
        for (const Resident& resident : node->residents)
            if (inNamespace(resident.pod, options))
                row.demand += counter.of(resident.pod, node);
        row.used = useOf(*node, *cluster->catalog, options.namespaceName);
        total.allocatable += row.allocatable;
        total.demand += row.demand;
    }
    TableSource source = sourceOver(std::move(rows), nodeFields(census, total.allocatable.gpus > 0),
                                    [](const NodeRow& row) { return TableSource::Subject{.node = row.node->name()}; });
    source.cluster = cluster;
    source.summary =
        phrase("tables", "%n node(s), with %1 of %2 and %3 of %4 requested.", nullptr,
               static_cast<std::int64_t>(source.rowCount))
            .with(Millicores{total.demand.requests.cpuMilli}, countedCpus(Millicores{total.allocatable.cpuMilli}),
                  Bytes{total.demand.requests.memory}, Bytes{total.allocatable.memory});
    return source;
}

TableSource podTable(const CensusPtr& census, const MapOptions& options) {
    const ClusterPtr& cluster = census->cluster();
    DemandCounter counter;
    std::vector<PodRow> rows;
    Demand total;
    const auto add = [&](const Pod& pod, const NodePtr& node) {
        if (!inNamespace(pod, options))
            return;
        total += rows.emplace_back(PodRow{pod, node, counter.of(pod, node)}).demand;
        if (node)
            rows.back().used += useOf(pod, *cluster->catalog);
    };
    if (options.nodeFilter.empty())
        for (const Pod& pod : *cluster->pending)
            add(pod, nullptr);
    const std::size_t pending = rows.size();
    for (const NodePtr& node : cluster->nodes)
        if (options.nodeFilter.matches(node->spec->labels))
            for (const Resident& resident : node->residents)
                add(resident.pod, node);
    TableSource source = sourceOver(std::move(rows), podFields(census, total.requests.gpus > 0), [](const PodRow& row) {
        return TableSource::Subject{row.node ? row.node->name() : Symbol(), row.pod.key,
                                    row.node ? Tone::Plain : Tone::Warning};
    });
    source.cluster = cluster;
    source.tonedColumn = 2;
    source.summary =
        phrase("tables", "%n pod(s), %1 of them pending, requesting %2 and %3 in all.", nullptr, total.pods)
            .with(pending, countedCpus({total.requests.cpuMilli}), Bytes{total.requests.memory});
    return source;
}

} // namespace numascape::ui
