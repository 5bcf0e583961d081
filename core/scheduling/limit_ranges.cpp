#include "core/scheduling/limit_ranges.h"

#include <algorithm>
#include <string>

namespace numascape::scheduling {
namespace {

/// A container, or the pod as a whole.
struct Bounded {
    std::string type; ///< As a LimitRange spells it.
    Phrase title;
    Quantities requests;
    Quantities limits;
};

/// Holds one container or pod against the bounds of one LimitRange.
class BoundsCheck {
public:
    BoundsCheck(Symbol rangeName, const Bounded& subject) : rangeName_(rangeName), subject_(subject) {}

    std::optional<Forbidden> against(const LimitRange::Bounds& bounds) const {
        for (const auto& [name, least] : bounds.min)
            if (auto refusal = belowMinimum(name, least))
                return refusal;
        for (const auto& [name, most] : bounds.max)
            if (auto refusal = aboveMaximum(name, most))
                return refusal;
        for (const auto& [name, ratio] : bounds.maxRatio)
            if (auto refusal = aboveRatio(name, ratio))
                return refusal;
        return std::nullopt;
    }

private:
    std::optional<Forbidden> belowMinimum(Symbol name, Quantity least) const {
        const Quantity* request = subject_.requests.find(name);
        if (request && *request >= least)
            return std::nullopt;
        return Forbidden{
            .message = usage("minimum", name, least) +
                       (request ? ", but request is " + request->str() : ".  No request is specified"),
            .brief = phrase("admission", "below LimitRange"),
            .cause = phrase("admission", "The LimitRange \"%1\" demands a %2 request of at least %3, and %4 has %5.")
                         .with(rangeName_, resource::title(name), amountOf(name, least), subject_.title,
                               statedOrNone(name, request))};
    }

    std::optional<Forbidden> aboveMaximum(Symbol name, Quantity most) const {
        const Quantity* limit = subject_.limits.find(name);
        if (limit && *limit <= most && subject_.requests.get(name) <= most)
            return std::nullopt;
        // Where some containers have no limit, a pod's requests can add up to more than its limits.
        const Quantity* culprit = limit && *limit <= most ? subject_.requests.find(name) : limit;
        return Forbidden{
            .message = usage("maximum", name, most) +
                       (!limit ? ".  No limit is specified"
                               : (culprit == limit ? ", but limit is " : ", but request is ") + culprit->str()),
            .brief = phrase("admission", "above LimitRange"),
            .cause = phrase("admission", "The LimitRange \"%1\" demands a %2 limit of at most %3, and %4 has %5.")
                         .with(rangeName_, resource::title(name), amountOf(name, most), subject_.title,
                               statedOrNone(name, culprit))};
    }

    std::optional<Forbidden> aboveRatio(Symbol name, Quantity ratio) const {
        const auto request = static_cast<double>(subject_.requests.get(name).milli());
        const auto limit = static_cast<double>(subject_.limits.get(name).milli());
        if (request > 0 && limit > 0 && limit / request * 1000 <= static_cast<double>(ratio.milli()))
            return std::nullopt;
        const std::string found = request == 0 ? "no request is specified or request is 0"
                                  : limit == 0 ? "no limit is specified or limit is 0"
                                               : "provided ratio is " + std::to_string(limit / request);
        return Forbidden{.message = name.str() + " max limit to request ratio per " + subject_.type + " is " +
                                    ratio.str() + ", but " + found,
                         .brief = phrase("admission", "above LimitRange"),
                         .cause =
                             phrase("admission", "The LimitRange \"%1\" demands a %2 limit of at most %3 times the "
                                                 "request, and %4 has a request of %5 and a limit of %6.")
                                 .with(rangeName_, resource::title(name), static_cast<double>(ratio.milli()) / 1000,
                                       subject_.title, statedOrNone(name, subject_.requests.find(name)),
                                       statedOrNone(name, subject_.limits.find(name)))};
    }

    std::string usage(const std::string& bound, Symbol name, Quantity amount) const {
        return bound + ' ' + name.str() + " usage per " + subject_.type + " is " + amount.str();
    }
    static Phrase statedOrNone(Symbol name, const Quantity* amount) {
        return amount ? amountOf(name, *amount) : phrase("admission", "none");
    }

    Symbol rangeName_;
    const Bounded& subject_;
};

Phrase containerTitle(const Container& container) {
    return phrase("admission", "the container %1").with(container.name);
}

Bounded podAsWhole(const PodSpec& spec) {
    Bounded whole{"Pod", phrase("admission", "the pod as a whole"),
                  spec.total([](const Container& container) { return container.requests; }),
                  spec.total([](const Container& container) { return container.limits; })};
    for (const auto& [name, amount] : spec.podRequests)
        whole.requests[name] = amount;
    for (const auto& [name, amount] : spec.podLimits)
        whole.limits[name] = amount;
    return whole;
}

/// The name of a resource of which more is requested than the limit allows; empty if there is none.
Symbol requestedAboveLimit(const Quantities& requests, const Quantities& limits) {
    for (const auto& [name, limit] : limits)
        if (requests.get(name) > limit)
            return name;
    return {};
}

Forbidden invalidRequest(Symbol name, Quantity request, Quantity limit, Phrase who) {
    return {.message = "Invalid value: \"" + request.str() + "\": must be less than or equal to " + name.str() +
                       " limit of " + limit.str(),
            .brief = phrase("admission", "request above limit"),
            .cause = phrase("admission", "The %1 request of %2 is above its limit: %3 against %4.")
                         .with(resource::title(name), std::move(who), amountOf(name, request), amountOf(name, limit))};
}

} // namespace

Phrase amountOf(Symbol resourceName, Quantity amount) {
    return resource::amount(resourceName, resourceName == resource::cpu ? amount.milli() : amount.units());
}

PodSpecPtr withDefaultsOf(std::span<const NamedRange> ranges, const PodSpecPtr& spec) {
    if (ranges.empty())
        return spec;
    PodSpec whole = *spec;
    for (const auto& [name, range] : ranges)
        range->giveDefaults(whole);
    return makePodSpec(std::move(whole));
}

std::optional<Forbidden> findRequestAboveLimit(const PodSpec& spec, std::span<const NamedRange> ranges) {
    for (const auto* containers : {&spec.initContainers, &spec.containers}) {
        for (const Container& container : *containers) {
            const Symbol name = requestedAboveLimit(container.requests, container.limits);
            if (name.empty())
                continue;
            const Quantity limit = container.limits.get(name);
            Forbidden refusal = invalidRequest(name, container.requests.get(name), limit, containerTitle(container));
            const auto giver = std::ranges::find_if(ranges, [&](const NamedRange& each) {
                return each.second->limits.contains(name) && each.second->limits.get(name) == limit;
            });
            if (giver != ranges.end())
                refusal.cause = phrase("admission", "%1 That limit is the default of the LimitRange \"%2\".")
                                    .with(std::move(refusal.cause), giver->first);
            return refusal;
        }
    }
    if (const Symbol name = requestedAboveLimit(spec.podRequests, spec.podLimits); !name.empty())
        return invalidRequest(name, spec.podRequests.get(name), spec.podLimits.get(name),
                              phrase("admission", "the pod as a whole"));
    return std::nullopt;
}

std::optional<Forbidden> findOutOfBounds(const PodSpec& spec, std::span<const NamedRange> ranges) {
    for (const auto& [name, range] : ranges) {
        for (const auto* containers : {&spec.containers, &spec.initContainers}) {
            for (const Container& container : *containers) {
                const Bounded subject{"Container", containerTitle(container), container.requests, container.limits};
                if (auto refusal = BoundsCheck(name, subject).against(range->container))
                    return refusal;
            }
        }
        const Bounded whole = podAsWhole(spec);
        if (auto refusal = BoundsCheck(name, whole).against(range->pod))
            return refusal;
    }
    return std::nullopt;
}

} // namespace numascape::scheduling
