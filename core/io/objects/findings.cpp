#include "core/io/objects/findings.h"

#include "core/io/objects/fields.h"

#include <array>
#include <optional>

namespace numascape::io {
namespace {

// In the order of InputGap::Kind, and then those that only format 2 has. These spellings are file format.
constexpr std::array gapNames{"pods",           "nodes",           "workloads",     "services",    "limitRanges",
                              "kinds",          "rollouts",        "twins",         "templates",   "replacements",
                              "restarts",       "revisions",       "slices",        "unexplained", "disruptionBudgets",
                              "resourceQuotas", "priorityClasses", "runtimeClasses"};

/// Nothing for the classes that format 2 lists, since the pods that lack them say so themselves.
std::optional<InputGap> readGap(const Value& entry) {
    entry.allowOnly({"kind", "names"});
    const Value& kind = required(entry, "kind");
    if (const std::size_t position = choiceOf(kind, gapNames);
        position <= static_cast<std::size_t>(InputGap::Kind::Unexplained))
        return InputGap{static_cast<InputGap::Kind>(position), readSymbols(entry["names"])};
    if (kind.text().ends_with("Classes"))
        return std::nullopt;
    return InputGap{InputGap::Kind::Kinds,
                    {Symbol(kind == "resourceQuotas" ? "ResourceQuota" : "PodDisruptionBudget")}};
}

} // namespace

RefusedPodObject readRefusedPod(const Value& object, SpecPool& specs) {
    const Value& status = required(object, "status");
    PodObject pod = readPod(object, specs);
    pod.refusal = Refusal{required(status, "reason").text(), status["message"].text()};
    return {std::move(pod)};
}

GapsObject readGaps(const Value& object) {
    object.allowOnly({"apiVersion", "kind", "metadata", "missing", "allPodsListed", "listed", "contradictions",
                      "schedulerMessages"});
    const std::vector<Symbol> listed = readSymbols(object["listed"]);
    GapsObject read{.allPodsListed = object["allPodsListed"].boolean(), .listedKinds = {listed.begin(), listed.end()}};
    for (const Value& entry : object["missing"].items())
        if (std::optional<InputGap> gap = readGap(entry))
            read.gaps.push_back(std::move(*gap));
    for (const Value& pod : object["contradictions"].fields())
        read.contradictions[Symbol(pod.key())] = pod.symbol();
    for (const Value& message : object["schedulerMessages"].fields())
        read.schedulerMessages[Symbol(message.key())] = message.symbol();
    return read;
}

Value refusedPodValue(const RefusedPod& refused) {
    Value value = podValue(refused.pod, refused.node);
    value.set("apiVersion", ownApiVersion).set("kind", "RefusedPod");
    setUnlessEmpty(value.at("status").set("reason", refused.reason), "message", refused.message);
    return value;
}

Value gapsValue(const GapsObject& gaps) {
    Value value = objectValue(ownApiVersion, "Gaps");
    for (const InputGap& gap : gaps.gaps) {
        Value entry = Value::map({{"kind", gapNames[static_cast<std::size_t>(gap.kind)]}});
        setUnlessEmpty(entry, "names", symbolsValue(gap.names));
        value.at("missing").append(std::move(entry));
    }
    setUnlessUsual(value, "allPodsListed", gaps.allPodsListed);
    for (const Symbol kind : gaps.listedKinds)
        value.at("listed").append(kind);
    for (const auto& [node, pod] : gaps.contradictions)
        value.at("contradictions").add(node.str(), pod);
    for (const auto& [pod, message] : gaps.schedulerMessages)
        value.at("schedulerMessages").add(pod.str(), message);
    return value;
}

} // namespace numascape::io
