#include "core/io/objects/findings.h"

#include "core/io/objects/fields.h"

#include <array>

namespace numascape::io {
namespace {

// In the order of InputGap::Kind. These spellings are file format.
constexpr std::array gapNames{"pods",          "nodes",           "workloads",      "services",
                              "limitRanges",   "priorityClasses", "runtimeClasses", "disruptionBudgets",
                              "resourceQuotas"};
static_assert(gapNames.size() == static_cast<std::size_t>(InputGap::Kind::ResourceQuotas) + 1);

} // namespace

RefusedPodObject readRefusedPod(const Value& object, SpecPool& specs) {
    const Value& status = required(object, "status");
    PodObject pod = readPod(object, specs);
    pod.refusal = Refusal{required(status, "reason").text(), status["message"].text()};
    return {std::move(pod)};
}

GapsObject readGaps(const Value& object) {
    object.allowOnly({"apiVersion", "kind", "metadata", "missing", "allPodsListed"});
    GapsObject read{.allPodsListed = object["allPodsListed"].boolean()};
    for (const Value& entry : object["missing"].items()) {
        entry.allowOnly({"kind", "names"});
        read.gaps.push_back(
            {static_cast<InputGap::Kind>(choiceOf(required(entry, "kind"), gapNames)), readSymbols(entry["names"])});
    }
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
    if (gaps.allPodsListed)
        value.set("allPodsListed", true);
    return value;
}

} // namespace numascape::io
