#include "core/scheduling/dra/explanation.h"

#include "core/model/spelling.h"
#include "core/scheduling/dra/wording.h"

#include <algorithm>
#include <map>

namespace numascape::scheduling::dra {
namespace {

Phrase someOf(std::vector<Phrase> names) {
    constexpr std::size_t most = 8;
    const std::size_t total = names.size();
    if (total > most)
        names.resize(most - 1);
    return listOfFirst(std::move(names), total);
}

/// What turned a device down. Devices with equal keys share a line.
struct Reason {
    std::string key;
    Phrase text;
    Tone tone = Tone::Plain;
};

class SearchExplainer {
public:
    SearchExplainer(const PodClaims& claims, const Node& node)
        : claims_(claims), wants_(claims.wants()), attempt_(claims.attemptOn(node)),
          hindrances_(hindrancesOf(wants_, attempt_.problem, attempt_.use)) {
        claims.forEachHolder(node, [&](std::size_t device, const PodClaims::Holder& holder) {
            if (!holder.device->adminAccess)
                holders_.try_emplace(device, holder);
        });
    }

    std::vector<Section> sections() const {
        std::vector<Section> all;
        std::vector<std::size_t> told;
        for (std::size_t option = 0; option < wants_.options.size(); ++option) {
            // A claim for pairs repeats its requests, and one account serves for all that ask alike.
            const auto isAlike = [&](std::size_t other) { return *asked(other) == *asked(option); };
            if (std::ranges::any_of(told, isAlike))
                continue;
            std::vector<std::size_t> alike;
            for (std::size_t other = option; other < wants_.options.size(); ++other)
                if (isAlike(other))
                    alike.push_back(other);
            told.push_back(option);
            all.push_back(sectionOf(alike));
        }
        return all;
    }

private:
    const DeviceOption* asked(std::size_t option) const { return wants_.options[option].asked; }

    Section sectionOf(const std::vector<std::size_t>& alike) const {
        const std::size_t option = alike.front();
        DeviceOption all = *asked(option);
        if (all.count)
            *all.count *= std::ssize(alike);
        Section section{
            .title = (all.name.empty() ? phrase("claims", "It claims %1") : phrase("claims", "Alternative %2: %1"))
                         .with(amountAsked(all), wants_.options[option].name)};
        std::vector<std::pair<Reason, std::vector<Phrase>>> groups;
        for (std::size_t device = 0; device < attempt_.offer.devices.size(); ++device) {
            std::optional<Reason> reason = reasonOf(alike, device);
            if (!reason)
                continue;
            auto group = std::ranges::find_if(groups, [&](const auto& each) { return each.first.key == reason->key; });
            if (group == groups.end())
                group =
                    groups.insert(reason->tone == Tone::Good ? groups.begin() : groups.end(), {*std::move(reason), {}});
            group->second.emplace_back(attempt_.offer.devices[device].id.device);
        }
        for (auto& [reason, names] : groups)
            section.lines.push_back(
                {phrase("claims", "%1: %2").with(someOf(std::move(names)), std::move(reason.text)), reason.tone});
        if (groups.empty())
            section.lines.push_back({phrase("claims", "This node has no device of that class."), Tone::Bad});
        return section;
    }

    std::optional<Reason> reasonOf(const std::vector<std::size_t>& alike, std::size_t device) const {
        using enum Hindrance::Kind;
        const SearchResult& result = attempt_.answer.result;
        if (std::ranges::any_of(result.picks, [&](const SearchResult::Pick& pick) {
                return pick.device == device && std::ranges::count(alike, pick.option) > 0;
            }))
            return Reason{"chosen", phrase("claims", "chosen, as the first in the driver's list that will do."),
                          Tone::Good};
        const std::size_t option = alike.front();
        const Hindrance& hindrance = hindrances_[option][device];
        const DeviceOffer::Entry& offered = attempt_.offer.devices[device];
        const Tone bad = result.kind == SearchResult::Kind::Found ? Tone::Muted : Tone::Bad;
        switch (hindrance.kind) {
        case None:
            return Reason{"free", phrase("claims", "free, and would do."), Tone::Plain};
        case OtherClass:
        case Selector:
        case Fault:
            return selectorReason(option, offered, bad);
        case InUse:
            return holderReason(holders_.at(device));
        case Capacity:
            return capacityReason(option, device, bad);
        case Counters:
            return Reason{"counters", phrase("claims", "would overlap with partitions that are in use."), Tone::Muted};
        case Taint:
            return taintReason(option, offered, bad);
        case NoAttribute:
        case NoPartner:
            break;
        }
        const Symbol attribute = wants_.constraints[hindrance.constraint].asked->attribute;
        if (hindrance.kind == NoAttribute)
            return Reason{"lacks " + attribute.str(),
                          phrase("claims", "no %1 is stated, which a constraint needs.").with(attribute), bad};
        const DeviceOption& partner = *asked(wants_.requests[hindrance.request].firstOption);
        return Reason{"alone " + attribute.str() + ' ' + partner.deviceClass.str(),
                      (partner.count == 1
                           ? phrase("claims", "free, but no free device of %1 is on the same %2.")
                           : phrase("claims", "free, but too few free devices of %1 are on the same %2."))
                          .with(partner.deviceClass, attributeTitle(attribute)),
                      bad};
    }

    /// Nothing for a device of another driver, which nobody would expect the class to select.
    std::optional<Reason> selectorReason(std::size_t option, const DeviceOffer::Entry& offered, Tone bad) const {
        const Objection objection = objectionTo(*offered.device, wants_.options[option]).value();
        const auto& [kind, text] = objection.outcome;
        if (kind == cel::Outcome::Kind::BeyondSubset)
            return Reason{text, phrase("claims", "undecided, since Numascape does not evaluate %1.").with(text),
                          Tone::Warning};
        if (kind == cel::Outcome::Kind::Error)
            return Reason{text, phrase("claims", "the selector %1 fails with “%2”.").with(objection.expression, text),
                          bad};
        if (objection.ofClass && text.find("device.driver") != std::string::npos)
            return std::nullopt;
        return Reason{text,
                      (objection.ofClass ? phrase("claims", "turned down by the class's selector %1")
                                         : phrase("claims", "turned down by the selector %1"))
                          .with(text),
                      objection.ofClass ? Tone::Muted : bad};
    }

    static Reason holderReason(const PodClaims::Holder& holder) {
        const std::string& key = (holder.pod.empty() ? holder.claim : holder.pod).str();
        return {
            "held " + key,
            (holder.pod.empty() ? phrase("claims", "allocated to the claim %1.") : phrase("claims", "in use by %1."))
                .with(key.substr(key.find('/') + 1)),
            Tone::Muted};
    }

    Reason capacityReason(std::size_t option, std::size_t position, Tone bad) const {
        const SliceDevice& device = *attempt_.offer.devices[position].device;
        for (const auto& [name, amount] : asked(option)->capacity)
            if (!device.capacity.contains(name))
                return {"no " + name.str(), phrase("claims", "no capacity %1 is stated.").with(name), bad};
        std::size_t at = attempt_.problem.devices[position].firstCapacity;
        for (const auto& [name, capacity] : device.capacity) {
            const Quantity left =
                capacity.value - (device.allowMultipleAllocations ? attempt_.use.consumed[at++] : Quantity());
            const std::optional<Quantity> share = shareOf(capacity, asked(option)->capacity.find(name));
            if (!share)
                return {"policy " + name.str(), phrase("claims", "no one claim may take that much of %1.").with(name),
                        bad};
            if (*share > left)
                return {
                    "left " + name.str() + left.str(),
                    phrase("claims", "only %1 of %2 is left, and it needs %3.").with(left.str(), name, share->str()),
                    bad};
        }
        return {"small", phrase("claims", "too small."), bad};
    }

    Reason taintReason(std::size_t option, const DeviceOffer::Entry& offered, Tone bad) const {
        const std::vector<numascape::Taint> taints = taintsOf(offered, claims_.catalog());
        const auto taint = std::ranges::find_if(taints, [&](const numascape::Taint& each) {
            return std::ranges::none_of(asked(option)->tolerations,
                                        [&](const Toleration& toleration) { return toleration.covers(each); });
        });
        return {"taint " + taint->key.str(),
                phrase("claims", "tainted with %1, which it does not tolerate.").with(taint->key), bad};
    }

    const PodClaims& claims_;
    const Wants& wants_;
    PodClaims::Attempt attempt_;
    std::vector<std::vector<Hindrance>> hindrances_;
    std::map<std::size_t, PodClaims::Holder> holders_; ///< By device: the first.
};

} // namespace

std::vector<Section> explainSearch(const Pod& pod, const Node& node, const Cluster& cluster) {
    if (pod.spec->resourceClaims.empty())
        return {};
    Allocator allocator(*cluster.catalog);
    const PodClaims claims(pod, allocator, cluster.nodes, *cluster.reservations);
    return obstacleBeforeSearch(claims) ? std::vector<Section>() : SearchExplainer(claims, node).sections();
}

Section explainHolds(std::span<const ClaimHold> holds) {
    Section section{.title = phrase("claims", "Claimed devices")};
    for (const ClaimHold& hold : holds) {
        std::map<Symbol, std::vector<Phrase>> byDriver;
        for (const AllocatedDevice& device : hold.allocation->devices)
            byDriver[device.id.driver].emplace_back(device.id.device);
        for (auto& [driver, names] : byDriver)
            section.lines.push_back(
                {phrase("claims", "Its claim %1 has %2 from %3.").with(hold.entry, someOf(std::move(names)), driver)});
    }
    return section;
}

} // namespace numascape::scheduling::dra
