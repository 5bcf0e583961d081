#include "core/io/objects/spec_pool.h"

#include <ranges>

namespace numascape::io {
namespace {

/// Covers every field that can tell many pods apart, so that no input makes the pool's look-ups slow.
class SpecHasher {
public:
    std::size_t hash(const PodSpec& spec) {
        all(spec.namespaceName, spec.labels, spec.annotations, spec.owner.name, spec.initContainers, spec.containers,
            spec.podRequests, spec.podLimits, spec.droppedResources, spec.resized, spec.imageVolumes, spec.overhead,
            spec.schedulerName, spec.priority, spec.nodeSelector, spec.nodeAffinity.required,
            spec.nodeAffinity.preferred, spec.affinity, spec.antiAffinity, spec.spread, spec.tolerations,
            spec.nomination.pod, spec.volumeClaims, spec.inlineDisks, spec.priorityClass, spec.resourceClaims);
        return state_;
    }

private:
    template <typename... Parts>
    void all(const Parts&... parts) {
        (add(parts), ...);
    }

    void add(std::int64_t number) {
        state_ = (std::rotl(state_, 5) ^ static_cast<std::size_t>(number)) * 0x9e3779b97f4a7c15;
    }
    void add(Symbol symbol) { add(symbol.id()); }
    void add(Quantity amount) { add(amount.milli()); }
    void add(const PodClaim& claim) { add(claim.name); }
    void add(const PodResourceClaim& entry) { all(entry.name, entry.claim, entry.claimTemplate); }
    void add(const InlineDisk& disk) { add(disk.id); }
    void add(const HostPort& port) { all(port.port, port.address); }
    void add(const ResizeStatus& status) { all(status.running, status.allocated); }
    void add(const PodResources& resources) { all(resources.requests, resources.limits); }
    void add(const Container& c) { all(c.name, c.image, c.requests, c.limits, c.resized, c.hostPorts); }
    void add(const Requirement& requirement) { all(requirement.key, requirement.values); }
    void add(const Selector& selector) { add(selector.requirements); }
    void add(const NodeTerm& term) { all(term.labels, term.fields); }
    void add(const PodTerm& term) { all(term.selector, term.namespaces, term.namespaceSelector, term.topologyKey); }
    void add(const PodAffinity& affinity) { all(affinity.required, affinity.preferred); }
    void add(const SpreadConstraint& spread) { all(spread.selector, spread.topologyKey, spread.maxSkew); }
    void add(const Toleration& toleration) { all(toleration.key, toleration.value); }
    template <typename Term>
    void add(const Weighted<Term>& weighted) {
        all(weighted.weight, weighted.term);
    }
    template <typename Mapped>
    void add(const std::pair<Symbol, Mapped>& entry) {
        all(entry.first, entry.second);
    }
    template <typename Part>
    void add(const std::optional<Part>& part) {
        if (part)
            add(*part);
    }
    template <std::ranges::range Parts>
    void add(const Parts& parts) {
        for (const auto& part : parts)
            add(part);
    }

    std::size_t state_ = 0;
};

} // namespace

PodSpecPtr SpecPool::share(const PodSpecPtr& spec) {
    const Hashed entry{SpecHasher().hash(*spec), spec};
    const std::scoped_lock lock(mutex_);
    return specs_.insert(entry).first->spec;
}

} // namespace numascape::io
