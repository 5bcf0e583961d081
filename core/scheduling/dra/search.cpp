#include "core/scheduling/dra/search.h"

#include "core/scheduling/dra/stock.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

namespace numascape::scheduling::dra {
namespace {

/// The shortcuts skip only what is known to fail. That is known only while nothing has *leaked*: kube-scheduler
/// forgets to undo some of what it did for a device that it then passes over, and that changes all that follows.
class Search {
public:
    Search(const Wants& wants, const Problem& problem, const Use& use, SearchMode mode)
        : wants_(wants), problem_(problem), use_(use), mode_(mode), stock_(problem, use),
          takers_(problem.devices.size()), held_(wants.constraints.size()), lists_(wants.options.size()),
          invalidPool_(std::ranges::find_if(problem.pools, &Problem::Pool::invalid) - problem.pools.begin()),
          reachable_(invalidPool_ == 0 ? 0 : problem.pools[invalidPool_ - 1].end) {}

    SearchResult run() {
        listAll();
        if (!stopped()) {
            sortIntoKinds();
            if (satisfy(0))
                result_ = {Kind::Found, std::move(picks_)};
        }
        return std::move(result_);
    }

private:
    using Kind = SearchResult::Kind;
    using Selection = Problem::Fit::Selection;
    /// Of devices looked at, which takes some milliseconds.
    static constexpr std::int64_t mostSteps = 2'000'000;

    bool stopped() const { return result_.kind != Kind::Nothing; }
    bool stop(Kind kind, std::size_t option, std::size_t at) {
        result_ = {.kind = kind, .option = option, .at = at};
        return false;
    }
    const DeviceOption& asked(std::size_t option) const { return *wants_.options[option].asked; }
    std::size_t claimOf(std::size_t option) const { return wants_.requests[wants_.options[option].request].claim; }
    std::int64_t wanted(std::size_t option) const { return asked(option).count.value_or(std::ssize(lists_[option])); }

    void listAll() {
        std::int64_t least = 0;
        for (std::size_t position = 0; position < wants_.requests.size() && !stopped(); ++position) {
            const Wants::Request& request = wants_.requests[position];
            std::int64_t smallest = INT64_MAX;
            for (std::size_t option = request.firstOption; option < request.endOption; ++option) {
                if (!asked(option).count && !list(option))
                    return;
                smallest = std::min(smallest, wanted(option));
            }
            least += smallest;
            if (position + 1 < wants_.requests.size() && wants_.requests[position + 1].claim == request.claim)
                continue;
            if (least > DeviceClaim::mostDevices)
                stop(Kind::TooManyDevices, request.firstOption, least);
            least = 0;
        }
    }

    bool list(std::size_t option) {
        std::size_t device = 0;
        for (std::size_t pool = 0; pool < problem_.pools.size(); ++pool) {
            if (problem_.pools[pool].incomplete || problem_.pools[pool].invalid)
                return stop(problem_.pools[pool].incomplete ? Kind::PoolUpdating : Kind::PoolInvalidToAll, option,
                            pool);
            for (; device < problem_.pools[pool].end; ++device) {
                const Selection selection = problem_.fit(option, device).selection;
                if (selection == Selection::Fault)
                    return stop(Kind::SelectorFault, option, device);
                if (selection == Selection::Selected && stock_.hasCapacity(option, device))
                    lists_[option].push_back(device);
            }
        }
        return true;
    }

    /// Devices of one kind can stand in for each other, so where one leads nowhere, all do.
    void sortIntoKinds() {
        // A request for all devices stops at the first that is taken, so there each one's position matters.
        const bool wantsAll = std::ranges::any_of(lists_, [](const auto& list) { return !list.empty(); });
        std::map<std::vector<std::size_t>, std::size_t> firsts;
        for (std::size_t device = 0; device < problem_.devices.size(); ++device) {
            const Problem::Device& offered = problem_.devices[device];
            std::vector<std::size_t> traits{offered.sliceBegin, use_.inUse[device]};
            for (std::size_t option = 0; option < wants_.options.size(); ++option) {
                const Problem::Fit& fit = problem_.fit(option, device);
                traits.push_back(static_cast<std::size_t>(fit.selection) * 4 + (fit.largeEnough ? 2 : 0) +
                                 (fit.tolerated ? 1 : 0));
            }
            for (std::size_t constraint = 0; mode_.constraints && constraint < held_.size(); ++constraint)
                traits.push_back(problem_.value(constraint, device));
            const bool unique = wantsAll || offered.multiple || !offered.draws.empty();
            kinds_.push_back(unique ? device : firsts.try_emplace(std::move(traits), device).first->second);
        }
    }

    /// All that the requests from this one on depend on.
    std::vector<std::size_t> stateAt(std::size_t request) const {
        std::vector<std::size_t> state;
        for (const auto& [option, device] : picks_) {
            const std::size_t share = problem_.devices[device].multiple ? option + 1 : 0;
            const bool ownClaim = claimOf(option) == wants_.requests[request].claim;
            state.push_back((share * problem_.devices.size() + device) * 2 + (ownClaim ? 1 : 0));
        }
        std::ranges::sort(state);
        state.insert(state.end(), {SIZE_MAX, request, leaks_});
        for (std::size_t constraint = 0; constraint < held_.size(); ++constraint) {
            if (wants_.constraints[constraint].lastRequest < request || held_[constraint].empty())
                continue;
            state.insert(state.end(), {SIZE_MAX, constraint});
            const auto first = state.insert(state.end(), held_[constraint].begin(), held_[constraint].end());
            std::sort(first, state.end());
        }
        return state;
    }

    bool satisfy(std::size_t position) {
        if (position == wants_.requests.size())
            return true;
        std::vector<std::size_t> state = stateAt(position);
        steps_ += std::ssize(state);
        if (deadEnds_.contains(state))
            return false;
        const Wants::Request& request = wants_.requests[position];
        const std::int64_t inClaim = std::ranges::count_if(
            picks_, [&](const SearchResult::Pick& pick) { return claimOf(pick.option) == request.claim; });
        const std::size_t leaksBefore = leaks_;
        for (std::size_t option = request.firstOption; option < request.endOption && !stopped(); ++option)
            if (wanted(option) > 0 && inClaim + wanted(option) <= DeviceClaim::mostDevices &&
                (asked(option).count ? takeSome(option, 0, leaks_) : takeAll(option, 0)))
                return true;
        if (mode_.shortcuts && leaks_ == leaksBefore)
            deadEnds_.insert(std::move(state));
        return false;
    }

    bool takeAll(std::size_t option, std::size_t had) {
        if (had == lists_[option].size())
            return satisfy(wants_.options[option].request + 1);
        const std::size_t device = lists_[option][had];
        if (isInUse(option, device) || !take(option, device, had))
            return false;
        if (takeAll(option, had + 1))
            return true;
        giveBack();
        return false;
    }

    bool takeSome(std::size_t option, std::size_t had, std::size_t leaksAtFirst) {
        if (std::cmp_equal(had, wanted(option)))
            return satisfy(wants_.options[option].request + 1);
        const bool inOrder = mode_.shortcuts && had > 0 && leaks_ == leaksAtFirst && !mayFailRetest(option);
        std::vector<std::size_t> failedKinds;
        for (std::size_t device = inOrder ? picks_.back().device : 0; device < reachable_; ++device) {
            if (++steps_ > mostSteps)
                return stop(Kind::TimedOut, option, device);
            const Selection selection = problem_.fit(option, device).selection;
            if (selection == Selection::OtherClass || selection == Selection::NotSelected || isInUse(option, device))
                continue;
            if (selection == Selection::Fault)
                return stop(Kind::SelectorFault, option, device);
            if (std::ranges::count(failedKinds, kinds_[device]) > 0 || !stock_.hasCapacity(option, device))
                continue;
            const std::size_t leaksBefore = leaks_;
            if (take(option, device, had)) {
                if (takeSome(option, had + 1, leaksAtFirst))
                    return true;
                if (stopped())
                    return false;
                giveBack();
            }
            if (leaks_ != leaksBefore)
                failedKinds.clear();
            else if (mode_.shortcuts && !asked(option).adminAccess)
                failedKinds.push_back(kinds_[device]);
        }
        return invalidPool_ < problem_.pools.size() && stop(Kind::PoolInvalid, option, invalidPool_);
    }

    bool isInUse(std::size_t option, std::size_t device) const {
        if (asked(option).adminAccess)
            return std::ranges::count(takers_[device], claimOf(option)) > 0;
        return use_.inUse[device] != 0 || !takers_[device].empty();
    }

    /// The test that 1.34 repeats depends on the order in which a request takes its devices.
    bool mayFailRetest(std::size_t option) const {
        return problem_.retestsCapacity && (!asked(option).capacity.empty() || !problem_.capacities.empty());
    }

    std::span<const std::size_t> constraintsOf(std::size_t option) const {
        return mode_.constraints ? wants_.options[option].constraints : std::span<const std::size_t>();
    }

    bool keeps(std::size_t constraint, std::size_t device) const {
        const std::uint32_t value = problem_.value(constraint, device);
        const std::vector<std::uint32_t>& held = held_[constraint];
        if (value == 0 || held.empty())
            return value != 0;
        return wants_.constraints[constraint].asked->distinct ? std::ranges::count(held, value) == 0
                                                              : held.front() == value;
    }

    /// `had` counts the devices that the request has already.
    bool take(std::size_t option, std::size_t device, std::size_t had) {
        const Problem::Device& offered = problem_.devices[device];
        if (!stock_.charge(device))
            return false;
        const bool tolerated = problem_.fit(option, device).tolerated;
        if (!tolerated || !std::ranges::all_of(constraintsOf(option), [&](auto each) { return keeps(each, device); })) {
            if (tolerated && !asked(option).count)
                return stop(Kind::ConstraintOnAll, option, device);
            if (!mode_.quirks)
                stock_.refund(device);
            else if (!offered.draws.empty())
                ++leaks_;
            return false;
        }
        // All has only listed the devices, which others may have taken from since.
        if ((!mode_.quirks || !problem_.retestsCapacity) && !stock_.hasCapacity(option, device)) {
            stock_.refund(device);
            return false;
        }
        for (const std::size_t constraint : constraintsOf(option))
            held_[constraint].push_back(problem_.value(constraint, device));
        if (!offered.multiple)
            takers_[device].push_back(claimOf(option));
        if (const std::size_t other = offered.sliceBegin + had; mode_.quirks && problem_.retestsCapacity &&
                                                                other < offered.sliceEnd &&
                                                                !stock_.hasCapacity(option, other)) {
            leaks_ += constraintsOf(option).empty() && offered.multiple && offered.draws.empty() ? 0 : 1;
            return false;
        }
        stock_.consume(option, device, 1);
        picks_.push_back({option, device});
        return true;
    }

    void giveBack() {
        const auto [option, device] = picks_.back();
        picks_.pop_back();
        stock_.consume(option, device, -1);
        stock_.refund(device);
        if (const auto taker = std::ranges::find(takers_[device], claimOf(option)); taker != takers_[device].end())
            takers_[device].erase(taker);
        for (const std::size_t constraint : constraintsOf(option))
            held_[constraint].erase(std::ranges::find(held_[constraint], problem_.value(constraint, device)));
    }

    const Wants& wants_;
    const Problem& problem_;
    const Use& use_;
    SearchMode mode_;
    Stock stock_;
    std::vector<std::vector<std::size_t>> takers_; ///< By device: the claims for which this search has taken it whole.
    std::vector<std::vector<std::uint32_t>> held_; ///< By constraint: the values of the devices that it covers.
    std::vector<std::vector<std::size_t>> lists_;  ///< By option that wants all devices: which those are.
    std::size_t invalidPool_;                      ///< The first; past the last pool if there is none.
    std::size_t reachable_;                        ///< The devices before that pool.
    std::vector<std::size_t> kinds_;               ///< By device.
    std::set<std::vector<std::size_t>> deadEnds_;
    std::vector<SearchResult::Pick> picks_;
    std::size_t leaks_ = 0;
    std::int64_t steps_ = 0;
    SearchResult result_;
};

} // namespace

SearchResult search(const Wants& wants, const Problem& problem, const Use& use, SearchMode mode) {
    return Search(wants, problem, use, mode).run();
}

bool mayAbort(const Wants& wants, const Problem& problem) {
    const auto isFault = [](const Problem::Fit& fit) { return fit.selection == Problem::Fit::Selection::Fault; };
    std::int64_t total = 0;
    for (const Wants::Option& option : wants.options)
        total += option.asked->count.value_or(DeviceClaim::mostDevices + 1);
    return total > DeviceClaim::mostDevices || std::ranges::any_of(problem.fits, isFault) ||
           std::ranges::any_of(problem.pools, &Problem::Pool::invalid);
}

} // namespace numascape::scheduling::dra
