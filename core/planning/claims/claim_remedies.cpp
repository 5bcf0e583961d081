#include "core/planning/claims/claim_remedies.h"

#include "core/model/device_claims.h"
#include "core/model/input_error.h"
#include "core/model/spelling.h"
#include "core/planning/claims/claim_edits.h"
#include "core/planning/claims/device_classes.h"
#include "core/scheduling/dra/selectors.h"
#include "core/scheduling/dra/wording.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace numascape {
namespace {

constexpr std::string_view missingKey = "no such key: ";

/// Tries changes to one claim.
class ClaimLoosener {
public:
    ClaimLoosener(RemedyTrial& trial, const OwnClaim& own, std::vector<Found>& found)
        : trial_(trial), own_(own), found_(found), offer_(deviceOfferOf(*trial.node().spec, catalog())) {}

    void run() {
        std::set<Symbol> classes;
        std::set<Symbol> selectors;
        for (const DeviceRequest& request : own_.devices.requests) {
            for (const DeviceOption& option : request.options) {
                if (classes.insert(option.deviceClass).second)
                    correctClass(option.deviceClass);
                for (const Symbol selector : option.selectors)
                    if (selectors.insert(selector).second)
                        changeSelector(selector, option.deviceClass);
            }
        }
        tolerateTaints();
        askForFewer();
        std::set<Symbol> attributes;
        for (const DeviceConstraint& constraint : own_.devices.constraints)
            if (attributes.insert(constraint.attribute).second)
                dropConstraints(constraint);
    }

private:
    const Catalog& catalog() const { return *trial_.cluster().catalog; }

    bool attempt(Phrase action, DeviceClaim claim, const Phrase& price = {}) {
        if (claim == own_.devices)
            return false;
        found_.push_back(atPrice(attemptWithClaim(trial_, std::move(action), own_.entry, std::move(claim)), price));
        return found_.back().has_value();
    }

    DeviceClaim withEachOption(const std::function<void(DeviceOption&)>& change) const {
        DeviceClaim claim = own_.devices;
        for (DeviceRequest& request : claim.requests)
            std::ranges::for_each(request.options, change);
        return claim;
    }

    void correctClass(Symbol name) {
        std::vector<std::string_view> known;
        for (const auto& [each, content] : catalog().deviceClasses)
            known.emplace_back(each.str());
        if (const std::optional<std::string_view> meant = likelyMeant(name.str(), known))
            attempt(phrase("remedies", "Write %1 instead of %2").with(std::string(*meant), name),
                    withEachOption([&](DeviceOption& option) {
                        option.deviceClass = option.deviceClass == name ? Symbol(*meant) : option.deviceClass;
                    }));
    }

    /// The selector reads `key`, which the device lacks.
    bool correctAttribute(Symbol selector, const std::string& key, const SliceDevice& device) {
        std::vector<std::string_view> known;
        for (const auto& [name, attribute] : device.attributes)
            known.push_back(std::string_view(name.str()).substr(name.str().find('/') + 1));
        for (const auto& [name, capacity] : device.capacity)
            known.push_back(std::string_view(name.str()).substr(name.str().find('/') + 1));
        const std::optional<std::string_view> meant = likelyMeant(key, known);
        const std::size_t at = selector.str().find('.' + key);
        const auto isLetter = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
        if (!meant || at == std::string::npos || !std::ranges::all_of(*meant, isLetter))
            return false;
        const Symbol corrected(std::string(selector.str()).replace(at + 1, key.size(), *meant));
        try {
            scheduling::dra::compiled(corrected);
        } catch (const InputError&) {
            return false; // The name was part of something else.
        }
        return attempt(
            phrase("remedies", "Write %1 instead of %2").with(std::string(*meant), key),
            withEachOption([&](DeviceOption& option) { std::ranges::replace(option.selectors, selector, corrected); }));
    }

    void changeSelector(Symbol selector, Symbol deviceClass) {
        const DeviceClaim without = withEachOption([&](DeviceOption& each) { std::erase(each.selectors, selector); });
        const Phrase price = phrase("remedies", "The devices then no longer have to pass that test.");
        std::string falsehood;
        for (const SliceDevice* device :
             devicesSelected({.deviceClass = deviceClass}, *trial_.node().spec, catalog())) {
            const auto [kind, text] = scheduling::dra::compiled(selector).evaluate(*device);
            if (kind == cel::Outcome::Kind::False && falsehood.empty())
                falsehood = text;
            if (kind != cel::Outcome::Kind::Error)
                continue;
            if (!text.starts_with(missingKey))
                attempt(phrase("remedies", "Drop the selector that fails"), without, price);
            else if (const std::string key = text.substr(missingKey.size()); !correctAttribute(selector, key, *device))
                attempt(phrase("remedies", "Drop the selector that reads %1").with(key), without, price);
            return;
        }
        // It may also fail on another node's devices.
        attempt(phrase("remedies", "Drop the selector with %1").with(falsehood.empty() ? selector.str() : falsehood),
                without, price);
    }

    void tolerateTaints() {
        std::set<Symbol> keys;
        const DeviceClaim tolerant = withEachOption([&](DeviceOption& option) {
            const std::vector selected = devicesSelected(option, *trial_.node().spec, catalog());
            for (const DeviceOffer::Entry& offered : offer_.devices) {
                for (const Taint& taint : taintsOf(offered, catalog())) {
                    const auto covers = [&](const Toleration& toleration) { return toleration.covers(taint); };
                    if (std::ranges::count(selected, offered.device) > 0 &&
                        std::ranges::none_of(option.tolerations, covers)) {
                        option.tolerations.push_back({.key = taint.key, .value = taint.value, .effect = taint.effect});
                        keys.insert(taint.key);
                    }
                }
            }
        });
        attempt(phrase("remedies", "Tolerate the device {taint|taints} %1", nullptr, std::ssize(keys))
                    .with(listOf({keys.begin(), keys.end()})),
                tolerant, phrase("remedies", "A taint often marks a device that is faulty or being serviced."));
    }

    void askForFewer() {
        const auto actionFor = [&](const DeviceOption& option, std::int64_t fewer, std::int64_t before) {
            return phrase("remedies", "Claim %1 instead of %2")
                .with(countedDevices(kindOfClass(option.deviceClass, trial_.cluster()), fewer), before);
        };
        if (std::optional<DeviceBundle> pairs = bundleIn(own_.devices);
            pairs && pairs->partner && isUsedWhole(*trial_.pod().spec, own_.entry)) {
            const std::int64_t before = pairs->count;
            while (--pairs->count > 0)
                if (attempt(actionFor(pairs->device, pairs->count, before), claimFor(*pairs)))
                    return;
        }
        for (std::size_t request = 0; request < own_.devices.requests.size(); ++request) {
            DeviceClaim claim = own_.devices;
            DeviceOption& last = claim.requests[request].options.back();
            const std::int64_t before = last.count.value_or(1);
            const auto isAlike = [&](const DeviceRequest& each) {
                return each.options.back().deviceClass == last.deviceClass;
            };
            for (last.count = std::min(before - 1, DeviceClaim::mostDevices); *last.count > 0; --*last.count) {
                Phrase action = actionFor(last, *last.count, before);
                if (std::ranges::count_if(claim.requests, isAlike) > 1)
                    action = phrase("remedies", "%1 for the request %2")
                                 .with(std::move(action), claim.requests[request].name);
                if (attempt(std::move(action), claim))
                    break;
            }
        }
    }

    void dropConstraints(const DeviceConstraint& like) {
        DeviceClaim claim = own_.devices;
        std::erase_if(claim.constraints,
                      [&](const DeviceConstraint& each) { return each.attribute == like.attribute; });
        Phrase action = like.distinct ? phrase("remedies", "Stop asking for a different %1")
                                      : phrase("remedies", "Stop asking for the same %1");
        attempt(std::move(action).with(scheduling::dra::attributeTitle(like.attribute)), std::move(claim),
                like.attribute == pcieRootAttribute && !like.distinct
                    ? phrase("remedies", "Traffic between its devices may then have to pass through a CPU.")
                    : Phrase());
    }

    RemedyTrial& trial_;
    const OwnClaim& own_;
    std::vector<Found>& found_;
    DeviceOffer offer_;
};

/// For an entry that names a claim or template that does not exist, but is close to one that does.
Found correctClaimName(RemedyTrial& trial, std::size_t entry, const DeviceClaimState& state) {
    const bool ofTemplate = state.standing == DeviceClaimState::Standing::NoTemplate;
    PodSpec spec = *trial.pod().spec;
    Symbol& name = ofTemplate ? spec.resourceClaims[entry].claimTemplate : spec.resourceClaims[entry].claim;
    const std::string prefix = spec.namespaceName.str() + '/';
    std::vector<std::string_view> known;
    const auto note = [&](const auto& object) {
        if (object.first.str().starts_with(prefix))
            known.push_back(std::string_view(object.first.str()).substr(prefix.size()));
    };
    if (ofTemplate)
        std::ranges::for_each(trial.cluster().catalog->claimTemplates, note);
    else if (state.standing == DeviceClaimState::Standing::NoClaim && state.entry->isShared())
        std::ranges::for_each(trial.cluster().catalog->resourceClaims, note);
    const std::optional<std::string_view> meant = likelyMeant(name.str(), known);
    if (!meant)
        return std::nullopt;
    Phrase action = phrase("remedies", "Write %1 instead of %2").with(std::string(*meant), name);
    name = Symbol(*meant);
    return trial.attempt(std::move(action), makePodSpec(std::move(spec)));
}

} // namespace

std::vector<OwnClaim> ownClaimsOf(const RemedyTrial& trial) {
    std::vector<OwnClaim> own;
    const std::vector<DeviceClaimState> states = deviceClaimsOf(*trial.pod().spec, *trial.cluster().catalog);
    for (std::size_t entry = 0; entry < states.size(); ++entry)
        if (isOwnClaim(trial.pod(), entry, trial.cluster()))
            own.push_back({entry, *states[entry].devices});
    return own;
}

Found attemptWithClaim(RemedyTrial& trial, Phrase action, std::size_t entry, DeviceClaim claim,
                       std::vector<Step> changes) {
    PodSpec spec = *trial.pod().spec;
    if (const PodResourceClaim& named = spec.resourceClaims[entry]; !named.claimTemplate.empty())
        action = phrase("remedies", "%1, in the template %2").with(std::move(action), named.claimTemplate);
    else if (!named.claim.empty())
        action = phrase("remedies", "%1, in the claim %2").with(std::move(action), named.claim);
    setClaim(spec, entry, std::move(claim));
    return trial.attempt(std::move(action), makePodSpec(std::move(spec)), std::move(changes));
}

void loosenClaims(RemedyTrial& trial, std::vector<Found>& found) {
    const std::vector<DeviceClaimState> states = deviceClaimsOf(*trial.pod().spec, *trial.cluster().catalog);
    for (std::size_t entry = 0; entry < states.size(); ++entry)
        found.push_back(correctClaimName(trial, entry, states[entry]));
    for (const OwnClaim& own : ownClaimsOf(trial))
        ClaimLoosener(trial, own, found).run();
}

} // namespace numascape
