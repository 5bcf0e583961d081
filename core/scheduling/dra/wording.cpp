#include "core/scheduling/dra/wording.h"

#include <algorithm>
#include <set>

namespace numascape::scheduling::dra {
namespace {

std::string keyOfClaim(const PodClaims& claims, std::size_t option) {
    return claims.pod().spec->namespaceName.str() + '/' + claims.entryOf(option).state.nameFor(claims.pod());
}

Obstacle holdOf(const DeviceClaimState& state, const Pod& pod, const Catalog& catalog) {
    const std::string name = state.nameFor(pod);
    if (state.standing == DeviceClaimState::Standing::NoClaim)
        return {.message = "could not find ResourceClaim \"" + state.key.str() + '"',
                .brief = phrase("claims", "claim missing"),
                .cause = phrase("claims", "It uses the resource claim %1, which does not exist in the namespace %2.")
                             .with(name, pod.spec->namespaceName)};
    if (state.standing == DeviceClaimState::Standing::NoTemplate)
        return {.message = "pod \"" + pod.key.str() + "\": ResourceClaim not created yet",
                .brief = phrase("claims", "template missing"),
                .cause = phrase("claims", "It uses the claim template %1, which does not exist in the namespace %2.")
                             .with(state.entry->claimTemplate, pod.spec->namespaceName),
                .unchecked = catalog.lacksKind("ResourceClaimTemplate")
                                 ? phrase("claims", "claim templates, of which none was read")
                                 : Phrase()};
    return {.message = "resourceclaim \"" + name + "\" is being deleted",
            .brief = phrase("claims", "claim being deleted"),
            .cause = phrase("claims", "Its resource claim %1 is being deleted.").with(name)};
}

Obstacle selectorObstacle(const PodClaims::Attempt& attempt, const PodClaims& claims, Symbol node) {
    const SearchResult& result = attempt.answer.result;
    const Wants::Option& option = claims.wants().options[result.option];
    const DeviceOffer::Entry& offered = attempt.offer.devices[result.at];
    const Objection objection = objectionTo(*offered.device, option).value();
    const std::string& text = objection.outcome.text;
    const std::string where = (objection.ofClass ? "class " + option.asked->deviceClass.str()
                                                 : "claim " + keyOfClaim(claims, result.option)) +
                              ": selector #" + std::to_string(objection.position) + ": ";
    Phrase whose = objection.ofClass ? phrase("claims", "A selector of the class %1").with(option.asked->deviceClass)
                                     : phrase("claims", "A selector of its request %1").with(option.name);
    if (objection.outcome.kind == cel::Outcome::Kind::BeyondSubset)
        return {.message = where + "Numascape does not evaluate " + text,
                .brief = phrase("claims", "selector not modelled"),
                .cause = phrase("claims", "%1 uses %2, which Numascape does not evaluate. So the pod is left pending, "
                                          "although a real scheduler may place it.")
                             .with(std::move(whose), text),
                .unchecked = phrase("claims", "a selector that uses %1").with(text)};
    constexpr std::string_view missingKey = "no such key: ";
    return {.message = where + "CEL runtime error: " + text,
            .brief = phrase("claims", "selector fails"),
            .cause = text.starts_with(missingKey)
                         ? phrase("claims",
                                  "%1 reads %2, which the device %3 of %4 does not have. That is an error, and "
                                  "stops the scheduler for every node. Take that test out, or put has() before it.")
                               .with(std::move(whose), text.substr(missingKey.size()), offered.id.device, node)
                         : phrase("claims", "%1 fails on the device %3 of %4 with “%2”. That stops the scheduler for "
                                            "every node, until the selector is corrected.")
                               .with(std::move(whose), text, offered.id.device, node)};
}

Obstacle poolObstacle(const PodClaims::Attempt& attempt, const PodClaims& claims, const std::string& request) {
    const SearchResult& result = attempt.answer.result;
    const DeviceOffer::Pool& pool = attempt.offer.pools[result.at];
    const std::string name = pool.driver.str() + '/' + pool.name.str();
    const std::string forAll = request + "asks for all devices, but resource pool " + name + " is currently ";
    if (result.kind == SearchResult::Kind::PoolUpdating)
        return {.message = forAll + "being updated",
                .brief = phrase("claims", "device list incomplete"),
                .cause =
                    phrase("claims", "Its request %1 asks for all devices of a node, but the driver has published only "
                                     "part of %2. That stops the scheduler for every node.")
                        .with(claims.wants().options[result.option].name, name)};
    return {.message = result.kind == SearchResult::Kind::PoolInvalidToAll
                           ? forAll + "invalid"
                           : "pool " + pool.name.str() + " is invalid: duplicate device name " + pool.repeated.str(),
            .brief = phrase("claims", "device list invalid"),
            .cause =
                phrase("claims", "The driver lists the device %1 twice in %2. That stops the scheduler for every node.")
                    .with(pool.repeated, name)};
}

Phrase lackCause(const PodClaims::Attempt& attempt, const PodClaims& claims) {
    const Wants& wants = claims.wants();
    const Shortfall& shortfall = attempt.answer.shortfall;
    const Wants::Request& request = wants.requests[shortfall.request];
    if (request.endOption - request.firstOption > 1) {
        std::vector<Phrase> alternatives;
        for (std::size_t option = request.firstOption; option < request.endOption; ++option)
            alternatives.push_back(amountAsked(*wants.options[option].asked));
        return phrase("claims", "None of the alternatives that it would take is free here: %1.")
            .with(listOf(std::move(alternatives)));
    }
    const DeviceOption& asked = *wants.options[request.firstOption].asked;
    const std::vector<Hindrance> own = hindrancesOf(wants, attempt.problem, attempt.use)[request.firstOption];
    const std::int64_t free = std::ranges::count_if(own, [](const Hindrance& each) {
        return each.kind == Hindrance::Kind::None || each.kind >= Hindrance::Kind::NoAttribute;
    });
    const std::int64_t selected = free + std::ranges::count_if(own, [](const Hindrance& each) {
                                      return each.kind >= Hindrance::Kind::InUse && each.kind <= Hindrance::Kind::Taint;
                                  });
    Phrase sentence =
        shortfall.kind == Shortfall::Kind::NoneOfClass ? phrase("claims", "It claims %1, and this node has none.")
        : shortfall.kind == Shortfall::Kind::NoneSelected
            ? phrase("claims", "It claims %1, and none of this node's passes its selectors.")
        : shortfall.kind == Shortfall::Kind::TooFew
            ? phrase("claims", "It claims %1, and this node has only %n that {suits|suit} it.", nullptr, selected)
        : free == 0
            ? phrase("claims", "It claims %1, and none that suits it is free here.")
            : phrase("claims", "It claims %1, and only %n that {suits it is|suit it are} free here.", nullptr, free);
    return std::move(sentence).with(amountAsked(asked));
}

/// Empty unless the devices that have partners are too few for the requests that ask like the first that lacks one.
Phrase partnerCause(const PodClaims::Attempt& attempt, const Wants& wants) {
    const std::vector<std::vector<Hindrance>> hindrances = hindrancesOf(wants, attempt.problem, attempt.use);
    for (std::size_t option = 0; option < hindrances.size(); ++option) {
        const std::vector<Hindrance>& own = hindrances[option];
        const DeviceOption& asked = *wants.options[option].asked;
        const auto alone = std::ranges::find(own, Hindrance::Kind::NoPartner, &Hindrance::kind);
        if (alone == own.end() || !asked.count || !asked.name.empty())
            continue;
        const Symbol partner = wants.options[wants.requests[alone->request].firstOption].asked->deviceClass;
        const std::int64_t wanted =
            *asked.count *
            std::ranges::count_if(wants.options, [&](const Wants::Option& other) { return *other.asked == asked; });
        const std::int64_t usable = std::ranges::count(own, Hindrance::Kind::None, &Hindrance::kind);
        if (usable < wanted && partner != asked.deviceClass)
            return phrase(
                       "claims",
                       "It claims %1, each with a device of %2 on the same %3, but of the %4 free here %n {has|have} one.",
                       nullptr, usable)
                .with(amountAsked({.deviceClass = asked.deviceClass, .count = wanted}), partner,
                      attributeTitle(wants.constraints[alone->constraint].asked->attribute),
                      usable + std::ranges::count(own, Hindrance::Kind::NoPartner, &Hindrance::kind));
    }
    return {};
}

Phrase constraintCause(const PodClaims::Attempt& attempt, const Wants& wants) {
    if (Phrase cause = partnerCause(attempt, wants); !cause.empty())
        return cause;
    std::set<Symbol> matched;
    std::vector<Phrase> same;
    for (const Wants::Constraint& constraint : wants.constraints)
        if (!constraint.asked->distinct && matched.insert(constraint.asked->attribute).second)
            same.push_back(attributeTitle(constraint.asked->attribute));
    if (same.empty())
        return phrase("claims", "Enough devices are free here, but not enough that differ in %1.")
            .with(attributeTitle(wants.constraints.front().asked->attribute));
    return phrase("claims", "Enough devices are free here, but its claim needs them on the same %1, and too few of "
                            "the free ones are.")
        .with(listOf(std::move(same)));
}

} // namespace

std::optional<Obstacle> obstacleBeforeSearch(const PodClaims& claims) {
    if (const PodClaims::Entry* entry = claims.holdingEntry())
        return holdOf(entry->state, claims.pod(), claims.catalog());
    const std::optional<std::size_t> position = claims.optionWithoutClass();
    if (!position)
        return std::nullopt;
    const Wants::Option& option = claims.wants().options[*position];
    return Obstacle{.stage = Obstacle::Stage::PreFilter,
                    .message = "request " + option.name.str() + ": device class " + option.asked->deviceClass.str() +
                               " does not exist",
                    .brief = phrase("claims", "device class missing"),
                    .cause = phrase("claims", "Its request %1 asks for the device class %2, which does not exist.")
                                 .with(option.name, option.asked->deviceClass)};
}

Obstacle obstacleIn(const PodClaims::Attempt& attempt, const PodClaims& claims, Symbol node) {
    using Kind = SearchResult::Kind;
    const SearchResult& result = attempt.answer.result;
    const Wants::Option& option = claims.wants().options[result.option];
    const std::string claim = "claim " + keyOfClaim(claims, result.option);
    const std::string request =
        claim + ", request " + (option.asked->name.empty() ? option.name : option.asked->name).str() + ": ";
    Obstacle obstacle;
    if (result.kind == Kind::SelectorFault)
        obstacle = selectorObstacle(attempt, claims, node);
    else if (result.kind == Kind::TooManyDevices)
        obstacle = {.message = claim + ": number of requested devices " + std::to_string(result.at) +
                               " exceeds the claim limit of " + std::to_string(DeviceClaim::mostDevices),
                    .brief = phrase("claims", "claim too large"),
                    .cause =
                        phrase("claims", "One claim asks for %n device(s), and Kubernetes allows %1. Divide it in two.",
                               nullptr, static_cast<std::int64_t>(result.at))
                            .with(DeviceClaim::mostDevices)};
    else if (result.kind == Kind::ConstraintOnAll)
        obstacle = {.message = request + "cannot add device " + attempt.offer.devices[result.at].id.str() +
                               " because a claim constraint would not be satisfied",
                    .brief = phrase("claims", "claim contradicts itself"),
                    .cause =
                        phrase("claims", "Its request %1 asks for all devices, but %2 of %3 breaks a constraint of the "
                                         "claim. That stops the scheduler for every node.")
                            .with(option.name, attempt.offer.devices[result.at].id.device, node)};
    else
        obstacle = poolObstacle(attempt, claims, request);
    obstacle.stage = Obstacle::Stage::Filter;
    obstacle.message.insert(0, "running \"DynamicResources\" filter plugin: ");
    return obstacle;
}

Phrase briefOf(Shortfall::Kind kind) {
    switch (kind) {
    case Shortfall::Kind::NoneOfClass:
        return phrase("claims", "no such devices");
    case Shortfall::Kind::NoneSelected:
        return phrase("claims", "no device suits");
    case Shortfall::Kind::TooFew:
        return phrase("claims", "too few devices");
    case Shortfall::Kind::Constraint:
        return phrase("claims", "devices not together");
    case Shortfall::Kind::Quirk:
        return phrase("claims", "devices overlooked");
    case Shortfall::Kind::TooFewFree:
    case Shortfall::Kind::Contested:
        break;
    }
    return phrase("claims", "too few free devices");
}

Phrase causeOf(const PodClaims::Attempt& attempt, const PodClaims& claims) {
    const Shortfall::Kind kind = attempt.answer.shortfall.kind;
    if (attempt.answer.result.kind == SearchResult::Kind::TimedOut)
        return phrase("claims", "Its claims allow so many combinations of these devices that the search was given up, "
                                "as the scheduler does after ten seconds.");
    if (kind == Shortfall::Kind::Constraint)
        return constraintCause(attempt, claims.wants());
    if (kind == Shortfall::Kind::Contested)
        return phrase("claims", "Too few devices that suit it are free here to serve all its requests at once.");
    if (kind != Shortfall::Kind::Quirk)
        return lackCause(attempt, claims);
    return attempt.problem.counters.empty()
               ? phrase("claims",
                        "The free devices would do, but Kubernetes 1.34 tests the capacity of the wrong device, "
                        "and so overlooks them. That is mended in 1.35.")
               : phrase("claims", "The free partitions would do, but the scheduler goes on counting those that it has "
                                  "tried and passed over, and so overlooks them.");
}

Phrase attributeTitle(Symbol attribute) {
    const std::string id = attribute.str().substr(attribute.str().find('/') + 1);
    if (id == "pcieRoot")
        return phrase("claims", "PCIe root");
    if (id == "numaNode" || id == "numaNodeID" || id == "numa")
        return phrase("claims", "NUMA node");
    return id == "parentUUID" ? phrase("claims", "GPU") : Phrase(id);
}

Phrase amountAsked(const DeviceOption& option) {
    return (option.count ? phrase("claims", "%n device(s) of the class %1", nullptr, *option.count)
                         : phrase("claims", "all devices of the class %1"))
        .with(option.deviceClass);
}

} // namespace numascape::scheduling::dra
