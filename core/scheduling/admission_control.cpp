#include "core/scheduling/admission_control.h"

#include "core/scheduling/limit_ranges.h"

#include <algorithm>
#include <map>
#include <string>

namespace numascape::scheduling {
namespace {

Phrase amountInQuota(Symbol name, Quantity amount) {
    return name.str().ends_with("storage") ? Phrase(Bytes{amount.units()}) : amountOf(resourceOfQuota(name), amount);
}

/// A quota on CPU or memory takes only pods whose containers all state that amount.
std::optional<Forbidden> findUnstated(const PodSpec& spec, Symbol quotaName, const ResourceQuota& quota) {
    if (!spec.podRequests.empty() || !spec.podLimits.empty())
        return std::nullopt;
    for (const auto& [name, hard] : quota.hard) {
        const Symbol counted = resourceOfQuota(name);
        if (counted != resource::cpu && counted != resource::memory)
            continue;
        const bool isLimit = name.str().starts_with("limits.");
        for (const auto* containers : {&spec.initContainers, &spec.containers}) {
            const auto lacking = std::ranges::find_if(*containers, [&](const Container& container) {
                return !(isLimit ? container.limits : container.requests).contains(counted);
            });
            if (lacking != containers->end())
                return Forbidden{.message = "failed quota: " + quotaName.str() + ": must specify " + name.str() +
                                            " for: " + lacking->name,
                                 .brief = phrase("admission", "quota needs %1").with(name),
                                 .cause =
                                     phrase("admission",
                                            "The quota \"%1\" in the namespace %2 counts %3, so every container must "
                                            "state that, and %4 does not.")
                                         .with(quotaName, spec.namespaceName, name, lacking->name)};
        }
    }
    return std::nullopt;
}

Forbidden exceededQuota(Symbol quotaName, const ResourceQuota& quota, const Quantities& used, const Quantities& asked) {
    Forbidden refusal{.brief = phrase("admission", "quota reached"), .byQuota = true};
    refusal.figures.header = {phrase("admission", "Quota %1").with(quotaName), phrase("admission", "Allowed"),
                              phrase("admission", "Used"), phrase("admission", "This pod")};
    std::string requested;
    std::string inUse;
    std::string limited;
    for (const auto& [name, amount] : asked) {
        if (!amount.isPositive())
            continue;
        const Quantity hard = quota.hard.get(name);
        const bool exceeds = used.get(name) + amount > hard;
        const std::vector<Phrase> cells{name, amountInQuota(name, hard), amountInQuota(name, used.get(name)),
                                        amountInQuota(name, amount)};
        refusal.figures.rows.push_back({.cells = cells, .tone = exceeds ? Tone::Bad : Tone::Plain});
        if (!exceeds)
            continue;
        const std::string start = (requested.empty() ? "" : ",") + name.str() + '=';
        requested += start + amount.str();
        inUse += start + used.get(name).str();
        limited += start + hard.str();
        if (refusal.cause.empty())
            refusal.cause =
                phrase("admission", "The quota \"%1\" in the namespace %2 caps %3 at %4. With %5 used, there "
                                    "is no room for %6 more, whatever the nodes have free.")
                    .with(quotaName, quota.namespaceName, cells[0], cells[1], cells[2], cells[3]);
    }
    refusal.message = "exceeded quota: " + quotaName.str() + ", requested: " + requested + ", used: " + inUse +
                      ", limited: " + limited;
    return refusal;
}

} // namespace

AdmissionControl::AdmissionControl(const Cluster& cluster)
    : catalog_(cluster.catalog), ledger_(*catalog_, *cluster.pending) {}

void AdmissionControl::examine(const PodSpecPtr& spec) {
    examined_ = spec;
    charges_.clear();
    const std::vector<NamedRange> ranges = entriesIn(catalog_->limitRanges, spec->namespaceName);
    const PodSpecPtr whole = withDefaultsOf(ranges, spec);
    flaw_ = findRequestAboveLimit(*whole, ranges);
    if (!flaw_)
        flaw_ = findOutOfBounds(*whole, ranges);
    for (const auto& [name, quota] : entriesIn(catalog_->quotas, spec->namespaceName)) {
        if (flaw_ || !covers(*quota, *whole))
            continue;
        flaw_ = findUnstated(*whole, name, *quota);
        charges_.push_back({name, quota, chargeOf(*whole, *quota, *catalog_)});
    }
}

std::optional<Forbidden> AdmissionControl::refusalOf(const Pod& pod, std::span<const NodePtr> nodes) {
    if (pod.spec != examined_)
        examine(pod.spec);
    if ((!flaw_ && charges_.empty()) || catalog_->storedPods.contains(pod.key))
        return std::nullopt;
    if (flaw_)
        return flaw_;
    for (const Charge& charge : charges_) {
        const Quantities& used = ledger_.used(*charge.quota, nodes);
        if (std::ranges::any_of(charge.amounts, [&](const Quantities::Entry& asked) {
                return asked.second.isPositive() &&
                       used.get(asked.first) + asked.second > charge.quota->hard.get(asked.first);
            }))
            return exceededQuota(charge.name, *charge.quota, used, charge.amounts);
    }
    return std::nullopt;
}

Ranking rankingOf(Forbidden forbidden, NodeIndex nodes) {
    Ranking ranking{.nodes = std::vector<Ranking::Entry>(nodes, {.rejection = 0}),
                    .rejections = {{.reasons = {forbidden.message}, .brief = forbidden.brief}},
                    .message = forbidden.message,
                    .obstacle = phrase("admission", "The API server refuses the pod. %1").with(forbidden.cause)};
    ranking.forbidden = std::move(forbidden);
    return ranking;
}

} // namespace numascape::scheduling
