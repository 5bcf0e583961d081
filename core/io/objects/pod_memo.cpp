#include "core/io/objects/pod_memo.h"

#include "core/io/objects/fields.h"

namespace numascape::io {

void PodMemo::remember(const Fingerprint& fingerprint, const Object& decoded) {
    // A dump lists replicas side by side, so a short memory is enough.
    constexpr std::size_t capacity = 4096;
    const auto* pod = std::get_if<PodObject>(&decoded.content);
    // These cannot be copied: a nomination and some claims name the pod, and a static pod's UID is an annotation.
    if (!pod || !fingerprint.own[NominatedNode].empty() || !pod->content.spec->volumeClaims.empty() ||
        pod->content.spec->mirror)
        return;
    if (pods_.size() == capacity)
        pods_.clear();
    pods_.try_emplace(fingerprint.common, decoded.origin, *pod);
}

std::optional<Object> PodMemo::recall(const Fingerprint& fingerprint, int line) const {
    const auto found = pods_.find(fingerprint.common);
    if (found == pods_.end() || !fingerprint.own[NominatedNode].empty())
        return std::nullopt;
    auto [origin, pod] = found->second;
    origin.line = line;
    origin.name = pod.key = keyOf(pod.content.spec->namespaceName, fingerprint.own[Name]);
    pod.uid = fingerprint.own[Uid];
    pod.startTime = timeOrder(fingerprint.own[StartTime]);
    pod.content.node = Symbol(fingerprint.own[NodeName]);
    return Object{origin, std::move(pod)};
}

} // namespace numascape::io
