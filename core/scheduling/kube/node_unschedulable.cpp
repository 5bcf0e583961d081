#include "core/scheduling/kube/plugins.h"

namespace numascape::scheduling::kube {
namespace {

class CordonFilter final : public Filter {
public:
    explicit CordonFilter(const Column& cordoned) : cordoned_(cordoned) {}

    FailureCode check(NodeIndex node, Section* notes) override {
        if (cordoned_[node] == 0)
            return noFailure;
        if (notes)
            addNote(*notes,
                    phrase("scheduler", "The node is cordoned: it is marked as unschedulable, and takes no new pods."),
                    Tone::Bad);
        return 1;
    }
    bool appendInputs(std::vector<std::int64_t>& /*key*/) const override { return true; }
    bool strike(Stripe stripe) const override {
        nodeLoops().strikeFlagged(cordoned_.data() + stripe.first, stripe.totals);
        return true;
    }
    Rejection rejection(FailureCode /*failure*/, NodeIndex /*node*/) override {
        return {.reasons = {"node(s) were unschedulable"}, .brief = phrase("scheduler", "cordoned")};
    }

private:
    const Column& cordoned_;
};

std::unique_ptr<Filter> makeCordonFilter(const Pod& pod, Snapshot& snapshot) {
    static const Taint cordon{Symbol("node.kubernetes.io/unschedulable"), {}, TaintEffect::NoSchedule};
    const Column* cordoned = snapshot.cordons();
    return cordoned && !pod.spec->tolerates(cordon) ? std::make_unique<CordonFilter>(*cordoned) : nullptr;
}

} // namespace

PluginKind nodeUnschedulable() {
    return {.name = "NodeUnschedulable",
            .title = phrase("scheduler", "Cordon"),
            .help = phrase("scheduler", "Keeps pods off nodes that are marked as unschedulable."),
            .standard = true,
            .configure = [](const Value& /*args*/) { return Plugin{.filter = makeCordonFilter}; }};
}

} // namespace numascape::scheduling::kube
