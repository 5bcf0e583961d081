#include "core/scheduling/topology_match/topology_match.h"

#include "core/agents/kubelet/kubelet_agent.h"
#include "core/scheduling/topology_match/zone_scores.h"

namespace numascape::scheduling::zones {
namespace {

constexpr const char* matchName = "NodeResourceTopologyMatch";
/// Our own argument. Upstream has no such leniency.
constexpr const char* skipUnpinnedField = "skipUnpinnedResources";

/// Null on a node that publishes no NodeResourceTopology.
const kubelet::Config* kubeletConfigOf(const Node& node) {
    const auto* agent = dynamic_cast<const kubelet::KubeletAgent*>(node.agent.get());
    return agent ? &agent->setup().config : nullptr;
}

bool wantsSingleNode(const kubelet::Config* config) {
    return config && config->topologyPolicy == kubelet::TopologyPolicy::SingleNumaNode;
}

/// What the CPU and Memory Managers pin, and only for Guaranteed pods.
bool isPinnable(Symbol name) {
    return name == resource::cpu || name == resource::memory || resource::isHugepages(name);
}

/// A pod as the plugin reads it, for either of the kubelet's scopes.
struct MatchedPod {
    MatchedPod(const Pod& pod, bool lenient)
        : spec(*pod.spec), skipsUnpinned(lenient), containers(containerClaims(spec)),
          whole{{std::string(pod.name()), effectiveRequest(spec)}} {}

    const PodSpec& spec;
    bool skipsUnpinned;
    std::vector<Claim> containers;
    std::vector<Claim> whole;

    const std::vector<Claim>& claimsUnder(const kubelet::Config& config) const {
        return config.podScope ? whole : containers;
    }
};

class MatchFilter final : public Filter {
public:
    MatchFilter(MatchedPod pod, const Snapshot& snapshot) : pod_(std::move(pod)), snapshot_(snapshot) {}

    FailureCode check(NodeIndex index, Section* notes) override {
        const Node& node = snapshot_.node(index);
        const kubelet::Config* config = kubeletConfigOf(node);
        if (!wantsSingleNode(config)) {
            if (notes)
                addNote(*notes, phrase("zones", "NUMA nodes are checked only where a kubelet runs single-numa-node."));
            return noFailure;
        }
        ZoneTable table(node);
        const std::vector<Claim>& claims = pod_.claimsUnder(*config);
        for (std::size_t i = 0; i < claims.size(); ++i) {
            const Subject subject = config->podScope ? Subject::Pod : subjectAt(i);
            const std::optional<Resources> needs = alignedNeeds(claims[i], node, table, notes);
            if (!needs)
                return static_cast<FailureCode>(subject) | unpublished;
            const Mask fitting = table.holding(claims[i].name, *needs, notes);
            if (fitting == 0)
                return static_cast<FailureCode>(subject);
            if (subject == Subject::Container)
                table.subtract(*needs, bitAt(std::countr_zero(fitting)));
        }
        return noFailure;
    }

    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        constexpr std::array names{"", "pod", "container", "init container", "sidecar container"};
        Rejection result = misalignment(names[failure & ~unpublished]);
        if ((failure & unpublished) != 0)
            result.brief = phrase("zones", "no NUMA figures");
        return result;
    }

private:
    enum class Subject { Pod = 1, Container, Init, Sidecar };
    static constexpr FailureCode unpublished = 8;

    Subject subjectAt(std::size_t position) const {
        if (position >= pod_.spec.initContainers.size())
            return Subject::Container;
        return pod_.spec.initContainers[position].restartsAlways ? Subject::Sidecar : Subject::Init;
    }

    /// What one NUMA node must hold. Nothing if the node publishes no figures for a resource that needs them.
    std::optional<Resources> alignedNeeds(const Claim& claim, const Node& node, const ZoneTable& table,
                                          Section* notes) const {
        Resources needs;
        for (const auto& [name, amount] : claim.requests) {
            if (amount <= 0)
                continue;
            const bool pinnable = isPinnable(name);
            if (table.find(name)) {
                if (!pinnable || pod_.spec.qos == QosClass::Guaranteed)
                    needs[name] = amount;
            } else if (pinnable) {
                if (notes)
                    noteUnpinned(name, *notes);
                if (!pod_.skipsUnpinned)
                    return std::nullopt;
            } else if (name != resource::ephemeralStorage && !node.allocatable.contains(name)) {
                needs[name] = amount;
            }
        }
        return needs;
    }

    void noteUnpinned(Symbol name, Section& notes) const {
        Phrase sentence =
            pod_.skipsUnpinned
                ? phrase("zones", "%1 is skipped, since the node does not pin it. The real plugin needs %2.")
                : phrase("zones", "The node does not pin %1, so it publishes no figures for it by NUMA node, and the "
                                  "plugin turns away every pod that asks for some. It needs %2.");
        addNote(notes,
                std::move(sentence).with(
                    resource::title(name),
                    std::string(name == resource::cpu ? "cpuManagerPolicy: static" : "memoryManagerPolicy: Static")),
                pod_.skipsUnpinned ? Tone::Warning : Tone::Bad);
    }

    MatchedPod pod_;
    const Snapshot& snapshot_;
};

class MatchScorer final : public Scorer {
public:
    MatchScorer(MatchedPod pod, const ZoneScoring& scoring, const Snapshot& snapshot)
        : pod_(std::move(pod)), scoring_(scoring), snapshot_(snapshot) {}

    std::int64_t score(NodeIndex index, Section* sums) override {
        const Node& node = snapshot_.node(index);
        const kubelet::Config* config = kubeletConfigOf(node);
        if (!config || (scoring_.strategy != ZoneScoring::Strategy::LeastNumaNodes && !wantsSingleNode(config)))
            return unjudgedNodeScore(unjudged_, sums);
        ZoneTable table(node);
        std::vector<Claim> claims = pod_.claimsUnder(*config);
        if (pod_.skipsUnpinned)
            for (Claim& claim : claims)
                for (const auto& [name, amount] : Resources(claim.requests))
                    if (isPinnable(name) && !table.find(name))
                        claim.requests.erase(name);
        return scoring_.score(std::move(table), claims, [](const Claim&) { return 1; }, config->numaNodeLimit, sums);
    }

private:
    MatchedPod pod_;
    const ZoneScoring& scoring_;
    const Snapshot& snapshot_;
    Phrase unjudged_ = phrase("zones", "Only a kubelet under single-numa-node is scored; with the strategy fewest NUMA "
                                       "nodes, any kubelet is.");
};

bool asksForExtended(const PodSpec& spec) {
    return std::ranges::any_of(spec.request, [](const auto& request) { return resource::isExtended(request.first); });
}

Plugin configureMatch(const Value& args) {
    const bool lenient = args[skipUnpinnedField].boolean();
    return {.filter = [lenient](const Pod& pod, Snapshot& snapshot) -> std::unique_ptr<Filter> {
                if (pod.spec->qos == QosClass::BestEffort && !asksForExtended(*pod.spec))
                    return nullptr;
                return std::make_unique<MatchFilter>(MatchedPod(pod, lenient), snapshot);
            },
            .scorer = [lenient, scoring = ZoneScoring(args)](const Pod& pod,
                                                             Snapshot& snapshot) -> std::unique_ptr<Scorer> {
                if (pod.spec->qos != QosClass::Guaranteed)
                    return makeUnjudgedScorer(phrase("zones", "Only Guaranteed pods are scored by NUMA node."));
                return std::make_unique<MatchScorer>(MatchedPod(pod, lenient), scoring, snapshot);
            }};
}

SchedulerPreset numaAwarePreset() {
    Value config = Value::map({{unlistedResourcesField, true}});
    config.at("plugins").at("multiPoint").at("enabled").append(Value::map({{"name", matchName}}));
    config.at("pluginConfig")
        .append(Value::map({{"name", matchName}, {"args", Value::map({{skipUnpinnedField, true}})}}));
    return {.id = "numa-aware", .title = phrase("zones", "NUMA-aware"), .kind = "kube", .config = std::move(config)};
}

} // namespace

PluginKind nodeResourceTopologyMatch() {
    return {
        .name = matchName,
        .title = phrase("zones", "NUMA match"),
        .help = phrase("zones", "Checks and scores a kubelet's NUMA nodes one by one, so that a pod is not sent "
                                "where single-numa-node would refuse it."),
        .configure = configureMatch,
        .settings = {strategySetting(matchName),
                     storedAt({skipUnpinnedField}, "false",
                              {.id = skipUnpinnedField,
                               .label = phrase("zones", "Skip what is not pinned"),
                               .help = phrase("zones", "The real plugin turns pods away from a node that does not "
                                                       "pin both CPUs and memory. With this on, it checks only what "
                                                       "the node pins."),
                               .type = Setting::Type::Switch})},
        .presets = {numaAwarePreset()}};
}

} // namespace numascape::scheduling::zones
