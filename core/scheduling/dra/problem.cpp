#include "core/scheduling/dra/problem.h"

#include "core/model/version_rules.h"
#include "core/scheduling/dra/selectors.h"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>

namespace numascape::scheduling::dra {
namespace {

using Selection = Problem::Fit::Selection;

class ProblemBuilder {
public:
    ProblemBuilder(const Wants& wants, const DeviceOffer& offer, const Catalog& catalog, SelectorMemo& memo)
        : wants_(wants), offer_(offer), catalog_(catalog), memo_(memo) {}

    Problem build() {
        problem_.retestsCapacity = !applies(VersionRule::DeviceCapacityTestedOnce, catalog_.schedulerVersion);
        problem_.devices.resize(offer_.devices.size());
        problem_.fits.resize(wants_.options.size() * offer_.devices.size());
        std::size_t begin = 0;
        for (const DeviceOffer::Pool& pool : offer_.pools) {
            problem_.pools.push_back({pool.end, pool.incomplete, !pool.repeated.empty()});
            for (std::size_t at = begin; at < pool.end; at += offer_.devices[at].slice->devices.size())
                addSlice(at, pool);
            begin = pool.end;
        }
        problem_.values.reserve(wants_.constraints.size() * offer_.devices.size());
        for (std::size_t constraint = 0; constraint < wants_.constraints.size(); ++constraint)
            addValues(constraint);
        return std::move(problem_);
    }

private:
    void addSlice(std::size_t begin, const DeviceOffer::Pool& pool) {
        const ResourceSlice& slice = *offer_.devices[begin].slice;
        for (std::size_t position = 0; position < slice.devices.size(); ++position) {
            const SliceDevice& stated = slice.devices[position];
            Problem::Device& device = problem_.devices[begin + position];
            device = {begin, begin + slice.devices.size(), stated.allowMultipleAllocations};
            if (device.multiple) {
                device.firstCapacity = problem_.capacities.size();
                device.capacityCount = stated.capacity.size();
                for (const auto& [name, capacity] : stated.capacity)
                    problem_.capacities.push_back(capacity.value);
            }
            for (const auto& [set, amounts] : stated.consumesCounters)
                if (const ResourceSlice* owner = ownerOf(set, slice, pool))
                    addDraws(*owner, set, amounts, device);
        }
        for (std::size_t option = 0; option < wants_.options.size(); ++option) {
            const Wants::Option& wanted = wants_.options[option];
            const std::span fits =
                std::span(problem_.fits).subspan(option * offer_.devices.size() + begin, slice.devices.size());
            select(wanted.deviceClass->selectors, slice, Selection::OtherClass, fits);
            select(wanted.asked->selectors, slice, Selection::NotSelected, fits);
            for (std::size_t position = 0; position < fits.size(); ++position)
                judge(*wanted.asked, offer_.devices[begin + position], fits[position]);
        }
    }

    /// Later releases keep the counter sets in a slice of their own.
    const ResourceSlice* ownerOf(Symbol set, const ResourceSlice& own, const DeviceOffer::Pool& pool) const {
        if (own.sharedCounters.contains(set))
            return &own;
        const auto found =
            std::ranges::find_if(pool.slices, [&](const auto* other) { return other->sharedCounters.contains(set); });
        return found == pool.slices.end() ? nullptr : *found;
    }

    void addDraws(const ResourceSlice& owner, Symbol set, const SymbolMap<Quantity>& amounts, Problem::Device& device) {
        auto [range, isNew] = counterRanges_.try_emplace(&owner, problem_.counters.size(), 0);
        if (isNew) {
            for (const auto& [name, counters] : owner.sharedCounters) {
                for (const auto& [counter, value] : counters) {
                    counterPositions_[{&owner, name.id(), counter.id()}] = problem_.counters.size();
                    problem_.counters.push_back(value);
                }
            }
            range->second.second = problem_.counters.size();
        }
        const auto [begin, end] = range->second;
        device.countersBegin = device.countersEnd == 0 ? begin : std::min(device.countersBegin, begin);
        device.countersEnd = std::max(device.countersEnd, end);
        for (const auto& [counter, amount] : amounts)
            if (const auto found = counterPositions_.find({&owner, set.id(), counter.id()});
                found != counterPositions_.end())
                device.draws.push_back({found->second, amount});
    }

    void select(std::span<const Symbol> selectors, const ResourceSlice& slice, Selection ifFalse,
                std::span<Problem::Fit> fits) {
        for (const Symbol expression : selectors) {
            SelectorMemo::Row& row = memo_.rowOf(expression, slice);
            const cel::Selector* selector = nullptr;
            for (std::size_t position = 0; position < fits.size(); ++position) {
                if (fits[position].selection != Selection::Selected)
                    continue;
                if (!row[position]) {
                    selector = selector ? selector : &compiled(expression);
                    row[position] = selector->evaluate(slice.devices[position]).kind;
                }
                if (row[position] != cel::Outcome::Kind::True)
                    fits[position].selection = row[position] == cel::Outcome::Kind::False ? ifFalse : Selection::Fault;
            }
        }
    }

    /// Also for a device that is not selected, since 1.34 may test the capacity of any.
    void judge(const DeviceOption& asked, const DeviceOffer::Entry& offered, Problem::Fit& fit) {
        const SliceDevice& device = *offered.device;
        fit.largeEnough = std::ranges::all_of(asked.capacity, [&](const auto& request) {
            const DeviceCapacity* capacity = device.capacity.find(request.first);
            return capacity && (device.allowMultipleAllocations || request.second <= capacity->value);
        });
        if (device.allowMultipleAllocations) {
            fit.firstAmount = static_cast<std::uint32_t>(problem_.amounts.size());
            for (const auto& [name, capacity] : device.capacity) {
                const std::optional<Quantity> share = shareOf(capacity, asked.capacity.find(name));
                fit.largeEnough &= share.has_value();
                problem_.amounts.push_back(share.value_or(Quantity()));
            }
        }
        if (fit.selection == Selection::Selected)
            fit.tolerated = std::ranges::all_of(taintsOf(offered, catalog_), [&](const Taint& taint) {
                return std::ranges::any_of(asked.tolerations,
                                           [&](const Toleration& each) { return each.covers(taint); });
            });
    }

    void addValues(std::size_t position) {
        const DeviceConstraint& constraint = *wants_.constraints[position].asked;
        const auto earlier = std::span(wants_.constraints).first(position);
        const auto alike = std::ranges::find_if(earlier, [&](const Wants::Constraint& other) {
            return other.asked->attribute == constraint.attribute && other.asked->distinct == constraint.distinct;
        });
        const bool byDevice =
            constraint.distinct && !applies(VersionRule::DistinctValuesCompared, catalog_.schedulerVersion);
        std::vector<const AttributeValue*> seen;
        for (std::size_t device = 0; device < offer_.devices.size(); ++device) {
            if (alike != earlier.end()) {
                problem_.values.push_back(problem_.value(alike - earlier.begin(), device));
                continue;
            }
            const DeviceAttribute* attribute = offer_.devices[device].device->attribute(constraint.attribute);
            if (!attribute) {
                problem_.values.push_back(0);
                continue;
            }
            const auto same = std::ranges::find_if(
                seen, [&](const AttributeValue* other) { return !byDevice && *other == attribute->value; });
            problem_.values.push_back(static_cast<std::uint32_t>(same - seen.begin()) + 1);
            if (same == seen.end())
                seen.push_back(&attribute->value);
        }
    }

    const Wants& wants_;
    const DeviceOffer& offer_;
    const Catalog& catalog_;
    SelectorMemo& memo_;
    Problem problem_;
    std::map<const ResourceSlice*, std::pair<std::size_t, std::size_t>> counterRanges_;
    std::map<std::tuple<const ResourceSlice*, std::uint32_t, std::uint32_t>, std::size_t> counterPositions_;
};

} // namespace

SelectorMemo::Row& SelectorMemo::rowOf(Symbol expression, const ResourceSlice& slice) {
    return rows_[expression].try_emplace(&slice, slice.devices.size()).first->second;
}

Problem problemOf(const Wants& wants, const DeviceOffer& offer, const Catalog& catalog, SelectorMemo& memo) {
    return ProblemBuilder(wants, offer, catalog, memo).build();
}

std::optional<Objection> objectionTo(const SliceDevice& device, const Wants::Option& option) {
    for (const bool ofClass : {true, false}) {
        const std::vector<Symbol>& selectors = ofClass ? option.deviceClass->selectors : option.asked->selectors;
        for (std::size_t position = 0; position < selectors.size(); ++position)
            if (cel::Outcome outcome = compiled(selectors[position]).evaluate(device);
                outcome.kind != cel::Outcome::Kind::True)
                return Objection{ofClass, position, selectors[position], std::move(outcome)};
    }
    return std::nullopt;
}

std::optional<Quantity> shareOf(const DeviceCapacity& capacity, const Quantity* requested) {
    if (!requested)
        return capacity.defaultRequest.value_or(capacity.value);
    if (const std::optional<DeviceCapacity::Range>& range = capacity.validRange) {
        Quantity share = std::max(*requested, range->min);
        if (const std::int64_t step = range->step.value_or(Quantity()).units(); step > 0 && share > range->min) {
            const std::int64_t above = (share - range->min).units();
            share = range->min + *range->step * (above / step + (above % step == 0 ? 0 : 1));
        }
        return range->max && share > *range->max ? std::nullopt : std::optional(share);
    }
    if (capacity.validValues.empty())
        return *requested;
    const auto found = std::ranges::find_if(capacity.validValues, [&](Quantity each) { return each >= *requested; });
    return found == capacity.validValues.end() ? std::nullopt : std::optional(*found);
}

} // namespace numascape::scheduling::dra
