#include "core/scheduling/topology_match/topology_match.h"

#include "core/agents/kubelet/kubelet_agent.h"
#include "core/scheduling/topology_match/zone_scores.h"

namespace numascape::scheduling::zones {
namespace {

constexpr const char* matchName = "NodeResourceTopologyMatch";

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

/// What a node may offer without any NUMA node listing it.
bool isHostLevel(Symbol name) {
    return name == resource::ephemeralStorage || name == "storage" || resource::isExtended(name);
}

/// A pod as the plugin reads it, for either of the kubelet's scopes.
struct MatchedPod {
    explicit MatchedPod(const Pod& pod)
        : spec(*pod.spec), containers(containerClaims(spec)), whole{{std::string(pod.name()), effectiveRequest(spec)}} {
    }

    const PodSpec& spec;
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
            if (const Symbol name = unlistedRequest(claims[i], table); !name.empty()) {
                if (notes)
                    noteUnlisted(name, *notes);
                return static_cast<FailureCode>(subject) | (name == resource::cpu ? noCpusListed : noMemoryListed);
            }
            const Needs needs = needsOf(claims[i], node, table, notes);
            const Mask fitting =
                needs.among == 0 ? 0 : table.holding(claims[i].name, needs.amounts, notes, needs.among);
            if (fitting == 0)
                return static_cast<FailureCode>(subject);
            if (subject == Subject::Container)
                table.subtract(needs.amounts, bitAt(std::countr_zero(fitting)));
        }
        return noFailure;
    }

    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        constexpr std::array names{"", "pod", "container", "init container", "sidecar container"};
        Rejection result = misalignment(names[failure & ~(noCpusListed | noMemoryListed)]);
        if ((failure & noCpusListed) != 0)
            result.brief = phrase("zones", "CPUs not pinned");
        if ((failure & noMemoryListed) != 0)
            result.brief = phrase("zones", "memory not pinned");
        return result;
    }

private:
    enum class Subject { Pod = 1, Container, Init, Sidecar };
    static constexpr FailureCode noCpusListed = 8;
    static constexpr FailureCode noMemoryListed = 16;

    struct Needs {
        Resources amounts; ///< What one NUMA node must hold.
        Mask among = 0;    ///< The NUMA nodes that list all that is requested.
    };

    Subject subjectAt(std::size_t position) const {
        if (position >= pod_.spec.initContainers.size())
            return Subject::Container;
        return pod_.spec.initContainers[position].restartsAlways ? Subject::Sidecar : Subject::Init;
    }

    /// CPU or memory, if it is requested and no NUMA node lists it.
    static Symbol unlistedRequest(const Claim& claim, const ZoneTable& table) {
        for (const Symbol name : {resource::cpu, resource::memory})
            if (claim.requests.get(name) > 0 && !table.find(name))
                return name;
        return {};
    }

    static void noteUnlisted(Symbol name, Section& notes) {
        addNote(notes,
                name == resource::cpu
                    ? phrase("zones", "The node does not pin CPUs, so it lists none by NUMA node, and the plugin turns "
                                      "away every pod that requests CPU. The node needs cpuManagerPolicy: static.")
                    : phrase("zones",
                             "The node does not pin memory, so it lists none by NUMA node, and the plugin turns "
                             "away every pod that requests memory. The node needs memoryManagerPolicy: Static."),
                Tone::Bad);
    }

    Needs needsOf(const Claim& claim, const Node& node, const ZoneTable& table, Section* notes) const {
        Needs needs{.among = table.nodes};
        for (const auto& [name, amount] : claim.requests) {
            const ZoneColumn* column = table.find(name);
            const bool offered = node.allocatable.contains(name) || name == resource::cpu || name == resource::memory ||
                                 name == resource::ephemeralStorage;
            if (amount <= 0 || (offered && !column && isHostLevel(name)))
                continue;
            if (!offered || !column) {
                if (notes)
                    addNote(*notes,
                            (offered ? phrase("zones", "No NUMA node lists %1, so the plugin turns away every pod that "
                                                       "requests some.")
                                     : phrase("zones", "The node does not offer %1."))
                                .with(resource::title(name)),
                            Tone::Bad);
                return {};
            }
            // Even where the amount is not checked, a NUMA node must list the resource.
            needs.among &= column->listed;
            if (!isPinnable(name) || pod_.spec.qos == QosClass::Guaranteed)
                needs.amounts[name] = amount;
        }
        if (notes && needs.among == 0)
            addNote(*notes,
                    phrase("zones", "No single NUMA node lists every resource that %1 requests.").with(claim.name),
                    Tone::Bad);
        return needs;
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
        return scoring_.score(
            ZoneTable(node), pod_.claimsUnder(*config), [](const Claim&) { return 1; }, config->numaNodeLimit, sums);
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
    return {.filter = [](const Pod& pod, Snapshot& snapshot) -> std::unique_ptr<Filter> {
                if (pod.spec->qos == QosClass::BestEffort && !asksForExtended(*pod.spec))
                    return nullptr;
                return std::make_unique<MatchFilter>(MatchedPod(pod), snapshot);
            },
            .scorer = [scoring = ZoneScoring(args)](const Pod& pod, Snapshot& snapshot) -> std::unique_ptr<Scorer> {
                if (pod.spec->qos != QosClass::Guaranteed)
                    return makeUnjudgedScorer(phrase("zones", "Only Guaranteed pods are scored by NUMA node."));
                return std::make_unique<MatchScorer>(MatchedPod(pod), scoring, snapshot);
            }};
}

SchedulerPreset numaAwarePreset() {
    Value config = Value::map({{unlistedResourcesField, true}});
    config.at("plugins").at("multiPoint").at("enabled").append(Value::map({{"name", matchName}}));
    return {.id = "numa-aware", .title = phrase("zones", "NUMA-aware"), .kind = "kube", .config = std::move(config)};
}

} // namespace

PluginKind nodeResourceTopologyMatch() {
    return {.name = matchName,
            .title = phrase("zones", "NUMA match"),
            .help =
                phrase("zones", "Checks and scores a kubelet's NUMA nodes one by one, so that a pod is not sent "
                                "where single-numa-node would refuse it. Such a node must pin both CPUs and memory, "
                                "or the plugin turns every pod away from it."),
            .configure = configureMatch,
            .arguments = {"scoringStrategy.type", "scoringStrategy.resources.name", "scoringStrategy.resources.weight"},
            .settings = {strategySetting(matchName)},
            .presets = {numaAwarePreset()}};
}

} // namespace numascape::scheduling::zones
