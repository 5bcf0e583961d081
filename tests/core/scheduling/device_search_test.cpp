#include "core/scheduling/dra/search.h"
#include "tests/support/suite.h"

#include <map>
#include <random>

using namespace numascape;
using namespace numascape::scheduling::dra;

namespace {

/// Small problems that have every feature, the faults and the quirks included.
class RandomDevices {
public:
    explicit RandomDevices(unsigned seed) : dice_(seed) {}

    std::vector<DeviceClaim> claims() {
        std::vector<DeviceClaim> made(1 + below(2));
        for (DeviceClaim& claim : made) {
            for (std::size_t count = 1 + below(2); claim.requests.size() < count;) {
                DeviceRequest& request = claim.requests.emplace_back();
                request.name = Symbol("r" + std::to_string(claim.requests.size()));
                request.options.resize(below(4) == 0 ? 2 : 1);
                for (DeviceOption& option : request.options) {
                    option.count = below(12) == 0 ? std::nullopt : std::optional<std::int64_t>(1 + below(2));
                    option.adminAccess = below(12) == 0;
                    if (below(8) == 0)
                        option.capacity[Symbol("size")] = Quantity::fromUnits(1);
                }
            }
            claim.constraints.resize(below(3));
            for (DeviceConstraint& constraint : claim.constraints) {
                constraint.distinct = below(4) == 0;
                if (below(2) == 0)
                    constraint.requests = {claim.requests.at(below(claim.requests.size())).name};
            }
        }
        return made;
    }

    std::pair<Problem, Use> problemFor(const Wants& wants) {
        const std::size_t count = 4 + below(5);
        const std::size_t half = count / 2;
        const bool partitions = below(3) == 0;
        const bool shares = below(4) == 0;
        Problem problem{.pools = {{half}, {count, below(20) == 0, below(20) == 0}},
                        .counters = {Quantity::fromUnits(3), Quantity::fromUnits(4)},
                        .retestsCapacity = below(2) == 0};
        Use use;
        for (std::size_t at = 0; at < count; ++at) {
            Problem::Device& device = problem.devices.emplace_back(
                Problem::Device{at < half ? 0 : half, at < half ? half : count, shares && below(2) == 0});
            if (partitions) {
                device.draws = {{below(2), amount(2)}};
                device.countersEnd = 2;
            }
            if (device.multiple) {
                device.firstCapacity = problem.capacities.size();
                device.capacityCount = 1;
                problem.capacities.push_back(Quantity::fromUnits(4));
                use.consumed.push_back(amount(3));
            }
            use.inUse.push_back(!device.multiple && below(8) == 0 ? 1 : 0);
        }
        for (const Wants::Option& option : wants.options)
            for (const Problem::Device& device : problem.devices)
                addFit(option, device, problem);
        for (std::size_t each = 0; each < wants.constraints.size() * count; ++each)
            problem.values.push_back(below(10) == 0 ? 0 : 1 + static_cast<std::uint32_t>(below(2)));
        return {problem, use};
    }

private:
    std::size_t below(std::size_t limit) { return dice_() % limit; }
    Quantity amount(std::size_t most) { return Quantity::fromUnits(1 + static_cast<std::int64_t>(below(most))); }

    void addFit(const Wants::Option& option, const Problem::Device& device, Problem& problem) {
        using enum Problem::Fit::Selection;
        const auto selection = below(100) == 0 ? Fault : below(5) == 0 ? NotSelected : Selected;
        problem.fits.push_back({selection, option.asked->capacity.empty() || below(4) > 0, below(15) > 0,
                                static_cast<std::uint32_t>(problem.amounts.size())});
        if (device.multiple)
            problem.amounts.push_back(amount(2));
    }

    std::mt19937 dice_;
};

} // namespace

class DeviceSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theShortcutsGiveTheAnswerOfEveryPermutation() {
        const Catalog catalog;
        std::map<SearchResult::Kind, int> seen;
        int turnedByQuirks = 0;
        for (unsigned seed = 0; seed < 6000; ++seed) {
            RandomDevices random(seed);
            const Wants wants(random.claims(), catalog);
            const auto [problem, use] = random.problemFor(wants);
            const SearchResult plain = search(wants, problem, use, {.shortcuts = false});
            QVERIFY2(search(wants, problem, use) == plain, qPrintable(QString::number(seed)));
            QVERIFY(search(wants, problem, use, {.constraints = false}) ==
                    search(wants, problem, use, {.shortcuts = false, .constraints = false}));
            QVERIFY(!plain.aborts() || mayAbort(wants, problem));
            ++seen[plain.kind];
            turnedByQuirks += search(wants, problem, use, {.quirks = false}) == plain ? 0 : 1;
        }
        using enum SearchResult::Kind;
        for (const auto kind : {Found, Nothing, SelectorFault, PoolUpdating, ConstraintOnAll, PoolInvalid})
            QVERIFY(seen[kind] >= 10);
        QVERIFY(turnedByQuirks >= 50);
    }

    void eightPairsAmongSevenAreRefusedWithinTheBound() {
        DeviceClaim claim;
        for (int pair = 0; pair < 8; ++pair) {
            const std::vector names{Symbol("gpu" + std::to_string(pair)), Symbol("nic" + std::to_string(pair))};
            for (const Symbol name : names)
                claim.requests.push_back({name, {DeviceOption()}});
            claim.constraints.push_back({names});
        }
        const Catalog catalog;
        const Wants wants({claim}, catalog);
        Problem problem{.devices = std::vector(16, Problem::Device{0, 16}), .pools = {{16}}};
        for (std::size_t option = 0; option < 16; ++option)
            for (std::size_t device = 0; device < 16; ++device)
                problem.fits.push_back({device % 2 == option % 2 ? Problem::Fit::Selection::Selected
                                                                 : Problem::Fit::Selection::OtherClass});
        for (std::uint32_t each = 0; each < 8 * 16; ++each)
            problem.values.push_back(each % 16 / 2 + 1);
        Use use{std::vector<std::uint8_t>(16)};
        QCOMPARE(search(wants, problem, use).picks.size(), 16U);
        use.inUse.back() = 1;
        QCOMPARE(search(wants, problem, use).kind, SearchResult::Kind::Nothing);
    }
};

NUMASCAPE_SUITE(DeviceSearchTest)
#include "device_search_test.moc"
