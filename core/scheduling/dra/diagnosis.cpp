#include "core/scheduling/dra/diagnosis.h"

#include "core/scheduling/dra/stock.h"

#include <algorithm>
#include <functional>

namespace numascape::scheduling::dra {
namespace {

using Hindrances = std::vector<std::vector<Hindrance>>;

Hindrance ownHindrance(const Wants& wants, const Problem& problem, const Use& use, Stock& stock, std::size_t option,
                       std::size_t device) {
    using enum Hindrance::Kind;
    using Selection = Problem::Fit::Selection;
    const Problem::Fit& fit = problem.fit(option, device);
    if (fit.selection != Selection::Selected)
        return {fit.selection == Selection::OtherClass ? OtherClass
                : fit.selection == Selection::Fault    ? Fault
                                                       : Selector};
    if (use.inUse[device] != 0 && !wants.options[option].asked->adminAccess)
        return {InUse};
    if (!stock.hasCapacity(option, device))
        return {Capacity};
    if (!stock.charge(device))
        return {Counters};
    stock.refund(device);
    if (!fit.tolerated)
        return {Taint};
    for (const std::size_t constraint : wants.options[option].constraints)
        if (problem.value(constraint, device) == 0)
            return {NoAttribute, constraint};
    return {};
}

Hindrances ownHindrances(const Wants& wants, const Problem& problem, const Use& use) {
    Stock stock(problem, use);
    Hindrances all(wants.options.size());
    for (std::size_t option = 0; option < all.size(); ++option)
        for (std::size_t device = 0; device < problem.devices.size(); ++device)
            all[option].push_back(ownHindrance(wants, problem, use, stock, option, device));
    return all;
}

/// Whether the devices that pass `counts` are as many as the option wants. One that is shared may serve it many times.
bool suffice(const Wants::Option& option, const Problem& problem, const auto& counts) {
    const std::int64_t wanted = option.asked->count.value_or(1);
    std::int64_t found = 0;
    for (std::size_t device = 0; device < problem.devices.size() && found < wanted; ++device)
        if (counts(device))
            found += problem.devices[device].multiple ? wanted : 1;
    return found >= wanted;
}

/// The first request that cannot be satisfied among the devices with this value, nor by an option that is not covered.
std::optional<std::size_t> requestLacking(std::uint32_t value, std::size_t constraint, const Wants& wants,
                                          const Problem& problem, const Hindrances& own) {
    for (std::size_t position = 0; position < wants.requests.size(); ++position) {
        bool satisfied = false;
        for (std::size_t option = wants.requests[position].firstOption; option < wants.requests[position].endOption;
             ++option)
            satisfied |= std::ranges::count(wants.options[option].constraints, constraint) == 0 ||
                         suffice(wants.options[option], problem, [&](std::size_t device) {
                             return own[option][device].kind == Hindrance::Kind::None &&
                                    problem.value(constraint, device) == value;
                         });
        if (!satisfied)
            return position;
    }
    return std::nullopt;
}

/// Nothing if the option has enough devices by itself.
std::optional<Shortfall::Kind> lackOf(const Wants::Option& option, const Problem& problem,
                                      const std::vector<Hindrance>& own) {
    using enum Hindrance::Kind;
    const auto none = [&](Hindrance::Kind beyond) {
        return std::ranges::all_of(own,
                                   [&](const Hindrance& each) { return each.kind != None && each.kind <= beyond; });
    };
    const auto isFree = [&](std::size_t device) { return own[device].kind == None || own[device].kind == NoAttribute; };
    const auto isHeld = [](const Hindrance& each) { return each.kind >= InUse && each.kind <= Taint; };
    if (none(OtherClass))
        return Shortfall::Kind::NoneOfClass;
    if (none(Fault))
        return Shortfall::Kind::NoneSelected;
    if (!suffice(option, problem, [&](std::size_t device) { return isFree(device) || isHeld(own[device]); }))
        return Shortfall::Kind::TooFew;
    if (!suffice(option, problem, isFree) || (!option.asked->count && std::ranges::any_of(own, isHeld)))
        return Shortfall::Kind::TooFewFree;
    return std::nullopt;
}

} // namespace

Hindrances hindrancesOf(const Wants& wants, const Problem& problem, const Use& use) {
    const Hindrances own = ownHindrances(wants, problem, use);
    Hindrances all = own;
    for (std::size_t option = 0; option < all.size(); ++option) {
        for (std::size_t device = 0; device < problem.devices.size(); ++device) {
            for (const std::size_t constraint : wants.options[option].constraints) {
                if (all[option][device].kind != Hindrance::Kind::None || wants.constraints[constraint].asked->distinct)
                    continue;
                if (const auto request =
                        requestLacking(problem.value(constraint, device), constraint, wants, problem, own))
                    all[option][device] = {Hindrance::Kind::NoPartner, constraint, *request};
            }
        }
    }
    return all;
}

Shortfall shortfallOf(const Wants& wants, const Problem& problem, const Use& use) {
    const Hindrances own = ownHindrances(wants, problem, use);
    for (std::size_t position = 0; position < wants.requests.size(); ++position) {
        // Of alternatives, the one that comes nearest counts.
        std::optional nearest = Shortfall::Kind::NoneOfClass;
        const Wants::Request& request = wants.requests[position];
        for (std::size_t option = request.firstOption; option < request.endOption && nearest; ++option) {
            const std::optional<Shortfall::Kind> lack = lackOf(wants.options[option], problem, own[option]);
            nearest = lack ? std::max(nearest, lack) : std::nullopt;
        }
        if (nearest)
            return {*nearest, position};
    }
    const auto succeeds = [&](SearchMode mode) {
        return search(wants, problem, use, mode).kind == SearchResult::Kind::Found;
    };
    const bool hasQuirks = !problem.counters.empty() || !problem.capacities.empty() ||
                           std::ranges::any_of(problem.fits, std::logical_not(), &Problem::Fit::largeEnough);
    if (hasQuirks && succeeds({.quirks = false}))
        return {Shortfall::Kind::Quirk};
    if (!wants.constraints.empty() && succeeds({.quirks = false, .constraints = false}))
        return {Shortfall::Kind::Constraint};
    return {};
}

} // namespace numascape::scheduling::dra
