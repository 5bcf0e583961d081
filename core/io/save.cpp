#include "core/io/save.h"

#include "core/io/assembly/tally.h"
#include "core/io/limits.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/node_object.h"
#include "core/io/objects/pod_object.h"
#include "core/io/objects/scenario_objects.h"
#include "core/io/objects/storage_objects.h"
#include "core/io/objects/use_object.h"
#include "core/io/prices/price_list.h"
#include "core/io/saving/history_writer.h"
#include "core/io/saving/saved_text.h"
#include "core/planning/parallel.h"

#include <utility>

namespace numascape::io {
namespace {

void appendNodesAndPods(std::string& out, const Cluster& cluster) {
    constexpr std::size_t fewNodes = 16;
    std::vector<std::string> texts(cluster.nodes.size());
    inParallel(texts.size(), fewNodes, [&](std::size_t index, std::size_t /*worker*/) {
        const Node& node = *cluster.nodes[index];
        appendDocument(texts[index], nodeValue(*node.spec));
        if (node.spec->machine || !node.residents.empty())
            appendDocument(texts[index], nodeStateValue(node));
        for (const Resident& resident : node.residents)
            appendDocument(texts[index], podValue(resident.pod, node.name()));
    });
    for (std::string& text : texts)
        out += std::exchange(text, {});
    for (const Pod& pod : *cluster.pending)
        appendDocument(out, podValue(pod, {}));
}

/// Edits can add up to more than an input may hold. To refuse is better than to replace a good file by such a one.
void checkClusterLimits(const Cluster& cluster) {
    AmountGuard offered;
    AmountGuard requested;
    auto pods = std::ssize(*cluster.pending);
    try {
        for (const NodePtr& node : cluster.nodes) {
            offered.add(node->spec->statedAllocatable.value_or(node->spec->capacity));
            requested.add(node->requested);
            pods += std::ssize(node->residents);
        }
        for (const Pod& pod : *cluster.pending)
            requested.add(pod.spec->request);
    } catch (const InputError&) {
        throw InputError(phrase("io", "the scenario would not open again, since the amounts of one resource add up to "
                                      "more than the limit; remove the largest pods or nodes"));
    }
    if (pods > limit::pods || cluster.nodes.size() > limit::nodes)
        throw InputError(
            phrase("io", "the scenario would not open again, since it has more than %1 pods or more than %2 nodes")
                .with(limit::pods, limit::nodes));
}

} // namespace

QByteArray toYaml(const Scenario& scenario) {
    const Cluster& cluster = *scenario.current();
    checkClusterLimits(cluster);
    MachineRegister machines;
    for (const NodePtr& node : cluster.nodes)
        machines.serve(*node->spec);
    // Written first, since it may bring machines that no node has at the cursor.
    std::string history;
    appendKnowledge(history, scenario.knowledge, machines);
    appendHistory(history, scenario, machines);

    std::string out;
    Value start = objectValue(ownApiVersion, "Scenario").set("format", savedFormat).set("cursor", scenario.cursor);
    setUnlessEmpty(start, "poolLabel", cluster.catalog->poolLabel);
    appendDocument(out, std::move(start));
    appendDocument(out, schedulersValue(*cluster.catalog));
    for (Value& object : catalogObjects(*cluster.catalog))
        appendDocument(out, std::move(object));
    if (scenario.prices != Prices())
        appendDocument(out, pricesValue(scenario.prices));
    machines.appendTo(out);
    appendNodesAndPods(out, cluster);
    if (!cluster.reservations->empty())
        appendDocument(out, reservationsValue(*cluster.reservations));
    if (cluster.catalog->use)
        appendDocument(out, measuredUseValue(*cluster.catalog->use));
    const std::size_t objects = countDocuments(out += history) + 1;
    appendDocument(out, objectValue(ownApiVersion, "EndOfScenario").set("objects", objects));
    if (objects > limit::objects || std::ssize(out) > limit::fileBytes)
        throw InputError(phrase("io", "the scenario would not open again, since with its history it passes the limit "
                                      "of %1 objects or %2")
                             .with(limit::objects, Bytes{limit::fileBytes}));
    return QByteArray::fromStdString(out);
}

} // namespace numascape::io
