#include "core/scheduling/resource_scores.h"

#include <array>
#include <cmath>
#include <numeric>

namespace numascape::scheduling {
namespace {

/// With the pod, and no more than there is.
std::int64_t useAfter(const ResourceOperand& operand, NodeIndex node) {
    const std::int64_t allocatable = (*operand.allocatable)[node];
    const std::int64_t used = std::max<std::int64_t>((*operand.used)[node], 0);
    return operand.request >= allocatable - used ? allocatable : used + operand.request;
}

std::int64_t shapeAt(std::span<const FitStrategy::Point> shape, std::int64_t utilisation) {
    constexpr std::int64_t scale = 10;
    const auto after = std::ranges::lower_bound(shape, utilisation, {}, &FitStrategy::Point::utilisation);
    if (after == shape.end())
        return shape.back().score * scale;
    if (after == shape.begin())
        return after->score * scale;
    const FitStrategy::Point& before = *(after - 1);
    return before.score * scale + (after->score - before.score) * scale * (utilisation - before.utilisation) /
                                      (after->utilisation - before.utilisation);
}

using StripePoints = std::array<std::int32_t, Stripe::longest>;

AmountRun runOf(const ResourceOperand& operand, Stripe stripe) {
    return {operand.allocatable->data() + stripe.first, operand.used->data() + stripe.first, operand.request};
}

void appendOperands(std::span<const ResourceOperand> operands, std::vector<std::int64_t>& key) {
    for (const ResourceOperand& operand : operands)
        key.insert(key.end(),
                   {reinterpret_cast<std::intptr_t>(operand.allocatable), reinterpret_cast<std::intptr_t>(operand.used),
                    operand.resource.weight, operand.request});
}

void noteNothingToScore(Section& sums) {
    addNote(sums, phrase("scheduler", "The node has none of the resources that are scored."));
}

class FitScorer final : public Scorer {
public:
    FitScorer(FitStrategy strategy, std::vector<ResourceOperand> operands)
        : strategy_(std::move(strategy)), operands_(std::move(operands)) {}

    std::int64_t score(NodeIndex node, Section* sums) override {
        return sums ? compute<true>(node, sums) : compute<false>(node, sums);
    }
    bool appendInputs(std::vector<std::int64_t>& key) const override {
        key.push_back(static_cast<std::int64_t>(strategy_.type));
        appendOperands(operands_, key);
        return strategy_.type != Type::RequestedToCapacityRatio;
    }
    bool addScores(Stripe stripe, std::uint32_t weight) override {
        const NodeLoops& loops = nodeLoops();
        StripePoints points{};
        StripePoints weights{};
        const std::span sums(points.data(), stripe.totals.size());
        std::int64_t allWeights = 0;
        for (const ResourceOperand& operand : operands_) {
            allWeights += operand.resource.weight;
            if (allWeights > NodeLoops::mostWeight ||
                !loops.addShares(runOf(operand, stripe), strategy_.type == Type::LeastAllocated,
                                 static_cast<std::int32_t>(operand.resource.weight), sums, weights.data()))
                return false;
        }
        loops.takeMeans(sums, weights.data());
        loops.addPoints(points.data(), weight, stripe.totals);
        return true;
    }

private:
    using Type = FitStrategy::Type;

    /// The flag lets the compiler drop the words from the whole-cluster pass.
    template <bool Explained>
    std::int64_t compute(NodeIndex node, Section* sums) const {
        const bool byRatio = strategy_.type == Type::RequestedToCapacityRatio;
        std::int64_t sum = 0;
        std::int64_t weights = 0;
        [[maybe_unused]] std::conditional_t<Explained, std::string, int> terms{};
        for (const ResourceOperand& operand : operands_) {
            const std::int64_t allocatable = (*operand.allocatable)[node];
            if (allocatable <= 0)
                continue;
            const std::int64_t used = useAfter(operand, node);
            const std::int64_t part = strategy_.type == Type::LeastAllocated ? allocatable - used : used;
            const std::int64_t share = scaledShare(part, allocatable);
            const std::int64_t points = byRatio ? shapeAt(strategy_.shape, share) : share;
            if constexpr (Explained)
                explain(operand, node, {part, share, points}, *sums);
            if (byRatio && points == 0)
                continue;
            const std::int64_t weight = operand.resource.weight;
            sum += points * weight;
            weights += weight;
            if constexpr (Explained)
                terms += (terms.empty() ? "" : " + ") + std::to_string(points) +
                         (weight == 1 ? "" : " × " + std::to_string(weight));
        }
        std::int64_t mean = 0;
        if (weights > 0)
            mean = byRatio ? std::llround(static_cast<double>(sum) / static_cast<double>(weights))
                           : scaledShare(sum, weights, 1);
        if constexpr (Explained)
            conclude(terms, weights, mean, *sums);
        return mean;
    }

    struct Figures {
        std::int64_t part;
        std::int64_t share;
        std::int64_t points;
    };

    void explain(const ResourceOperand& operand, NodeIndex node, Figures figures, Section& sums) const {
        const Symbol name = operand.resource.name;
        Phrase sum = strategy_.type == Type::LeastAllocated ? phrase("scheduler", "%1 free ÷ %2 × 100")
                                                            : phrase("scheduler", "%1 used ÷ %2 × 100");
        addSum(sums, resource::title(name),
               std::move(sum).with(resource::amount(name, figures.part),
                                   resource::amount(name, (*operand.allocatable)[node])),
               figures.share);
        if (strategy_.type == Type::RequestedToCapacityRatio)
            addSum(sums, {}, phrase("scheduler", "the curve at %1").with(figures.share), figures.points);
        noteStandIns(operand, node, sums);
    }

    void conclude(const std::string& terms, std::int64_t weights, std::int64_t mean, Section& sums) const {
        sums.title = phrase("scheduler", "%1 · %2").with(sums.title, titleOf(strategy_.type));
        if (sums.table.rows.empty()) {
            noteNothingToScore(sums);
            return;
        }
        if (weights > 0)
            addSum(sums, phrase("scheduler", "Mean"), '(' + terms + ") ÷ " + std::to_string(weights), mean);
        noteCountsThePod(sums);
        if (strategy_.type == Type::RequestedToCapacityRatio)
            addNote(sums, phrase("scheduler", "A resource that scores 0 is left out of the mean."));
    }

    FitStrategy strategy_;
    std::vector<ResourceOperand> operands_;
};

class BalanceScorer final : public Scorer {
public:
    explicit BalanceScorer(std::vector<ResourceOperand> operands)
        : operands_(std::move(operands)), fractions_(operands_.size()) {}

    std::int64_t score(NodeIndex node, Section* sums) override {
        std::size_t count = 0;
        for (const ResourceOperand& operand : operands_)
            if (const std::int64_t allocatable = (*operand.allocatable)[node]; allocatable > 0)
                fractions_[count++] = static_cast<double>(useAfter(operand, node)) / static_cast<double>(allocatable);
        const std::span fractions(fractions_.data(), count);
        const double spread = count == 2 ? std::abs((fractions[0] - fractions[1]) / 2) : deviationOf(fractions);
        const auto points = static_cast<std::int64_t>((1 - spread) * 100);
        if (sums)
            explain(node, fractions, spread, points, *sums);
        return points;
    }
    bool appendInputs(std::vector<std::int64_t>& key) const override {
        appendOperands(operands_, key);
        return operands_.size() == 2;
    }
    bool addScores(Stripe stripe, std::uint32_t weight) override {
        StripePoints points;
        if (!scoreAll(stripe, points))
            return false;
        nodeLoops().addPoints(points.data(), weight, stripe.totals);
        return true;
    }
    bool scoreAll(Stripe stripe, StripePoints& points) const {
        return nodeLoops().balance(runOf(operands_[0], stripe), runOf(operands_[1], stripe),
                                   std::span(points.data(), stripe.totals.size()));
    }

private:
    static double deviationOf(std::span<const double> fractions) {
        if (fractions.size() < 2)
            return 0;
        const auto count = static_cast<double>(fractions.size());
        const double mean = std::accumulate(fractions.begin(), fractions.end(), 0.0) / count;
        double squares = 0;
        for (const double fraction : fractions)
            squares += (fraction - mean) * (fraction - mean);
        return std::sqrt(squares / count);
    }

    void explain(NodeIndex node, std::span<const double> fractions, double spread, std::int64_t points,
                 Section& sums) const {
        auto fraction = fractions.begin();
        for (const ResourceOperand& operand : operands_)
            if (const std::int64_t allocatable = (*operand.allocatable)[node]; allocatable > 0)
                addFraction(sums, operand.resource.name, useAfter(operand, node), allocatable, *fraction++);
        Phrase how = phrase("scheduler", "standard deviation");
        if (fractions.size() == 2)
            how = phrase("scheduler", "|%1 − %2| ÷ 2").with(fractions[0], fractions[1]);
        else if (fractions.size() < 2)
            how = phrase("scheduler", "nothing to compare");
        addSum(sums, phrase("scheduler", "Imbalance"), std::move(how), spread);
        addScore(sums, phrase("scheduler", "(1 − %1) × 100").with(spread), points);
        noteCountsThePod(sums);
    }

    std::vector<ResourceOperand> operands_;
    std::vector<double> fractions_;
};

/// 75 where the pod leaves the balance as it was, and more the more it evens the node out.
class BalanceChangeScorer final : public Scorer {
public:
    explicit BalanceChangeScorer(const std::vector<ResourceOperand>& operands)
        : after_(operands), before_(withoutThePod(operands)) {}

    std::int64_t score(NodeIndex node, Section* sums) override {
        const std::int64_t after = after_.score(node, sums);
        const std::int64_t before = before_.score(node, nullptr);
        const std::int64_t points = 50 + (50 + after - before) / 2;
        if (sums) {
            sums->table.rows.back().cells.front() = phrase("scheduler", "With the pod");
            addSum(*sums, phrase("scheduler", "Without it"), phrase("scheduler", "the same formula"), before);
            addScore(*sums, phrase("scheduler", "50 + (50 + %1 − %2) ÷ 2").with(after, before), points);
        }
        return points;
    }
    bool appendInputs(std::vector<std::int64_t>& key) const override { return after_.appendInputs(key); }
    bool addScores(Stripe stripe, std::uint32_t weight) override {
        StripePoints points;
        StripePoints before;
        if (!after_.scoreAll(stripe, points) || !before_.scoreAll(stripe, before))
            return false;
        nodeLoops().balanceChange(before.data(), std::span(points.data(), stripe.totals.size()));
        nodeLoops().addPoints(points.data(), weight, stripe.totals);
        return true;
    }

private:
    static std::vector<ResourceOperand> withoutThePod(std::vector<ResourceOperand> operands) {
        for (ResourceOperand& operand : operands)
            operand.request = 0;
        return operands;
    }

    BalanceScorer after_;
    BalanceScorer before_;
};

} // namespace

Phrase titleOf(FitStrategy::Type type) {
    if (type == FitStrategy::Type::LeastAllocated)
        return phrase("scheduler", "least allocated");
    return type == FitStrategy::Type::MostAllocated ? phrase("scheduler", "most allocated")
                                                    : phrase("scheduler", "utilisation curve");
}

std::unique_ptr<Scorer> makeFitScorer(FitStrategy strategy, std::vector<ResourceOperand> operands) {
    return std::make_unique<FitScorer>(std::move(strategy), std::move(operands));
}

std::unique_ptr<Scorer> makeBalanceScorer(std::vector<ResourceOperand> operands) {
    return std::make_unique<BalanceScorer>(std::move(operands));
}

std::unique_ptr<Scorer> makeBalanceChangeScorer(const std::vector<ResourceOperand>& operands) {
    return std::make_unique<BalanceChangeScorer>(operands);
}

void addFraction(Section& sums, Symbol name, std::int64_t used, std::int64_t allocatable, double fraction) {
    addSum(sums, resource::title(name),
           phrase("scheduler", "%1 used ÷ %2").with(resource::amount(name, used), resource::amount(name, allocatable)),
           fraction);
}

void noteCountsThePod(Section& sums) {
    addNote(sums, phrase("scheduler", "The amounts are requests, with this pod on the node."));
}

void noteStandIns(const ResourceOperand& operand, NodeIndex node, Section& sums) {
    if (!operand.statedUse)
        return;
    const std::int64_t ofPod = operand.request - operand.statedRequest;
    const std::int64_t ofOthers = std::max<std::int64_t>(0, (*operand.used)[node] - (*operand.statedUse)[node]);
    if (ofPod <= 0 && ofOthers <= 0)
        return;
    const Symbol name = operand.resource.name;
    const bool isCpu = name == resource::cpu || name == resource::reclaimedMillicpu;
    addNote(
        sums,
        phrase("scheduler",
               "A container that requests no %1 counts as %2. That adds %3 for this pod and %4 for those on the node.")
            .with(resource::title(name), resource::amount(name, isCpu ? standInMillicores : standInBytes),
                  resource::amount(name, ofPod), resource::amount(name, ofOthers)),
        Tone::Plain);
}

} // namespace numascape::scheduling
