#include "core/scheduling/resource_arguments.h"

#include "core/model/input_error.h"

#include <array>
#include <sstream>

namespace numascape::scheduling {
namespace {

// In the order of FitStrategy::Type.
constexpr std::array strategyNames{"LeastAllocated", "MostAllocated", "RequestedToCapacityRatio"};
constexpr std::int64_t highestResourceWeight = 100;
constexpr std::string_view risingShape = "0:0, 100:10";

const Value& valueAt(const Value& root, std::span<const std::string> path) {
    return path.empty() ? root : valueAt(root[path.front()], path.subspan(1));
}

Value& slotAt(Value& root, std::span<const std::string> path) {
    return path.empty() ? root : slotAt(root.at(path.front()), path.subspan(1));
}

std::vector<FitStrategy::Point> readShape(const Value& points, int line) {
    std::vector<FitStrategy::Point> shape;
    for (const Value& point : points.items()) {
        const FitStrategy::Point next{readInteger(point["utilization"], 0, 100), readInteger(point["score"], 0, 10)};
        if (!shape.empty() && next.utilisation <= shape.back().utilisation)
            throw InputError(phrase("scheduler", "the points of a shape must be in rising order of utilization"),
                             point.line());
        shape.push_back(next);
    }
    if (shape.empty())
        throw InputError(phrase("scheduler", "RequestedToCapacityRatio needs a shape with at least one point"), line);
    return shape;
}

/// From "0:0, 100:10".
Value shapeFromText(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream words(text);
    Value points = Value::list();
    while (!(words >> std::ws).eof()) {
        std::int64_t utilisation = 0;
        std::int64_t score = 0;
        char colon = 0;
        if (!(words >> utilisation >> colon >> score) || colon != ':')
            throw InputError(phrase("scheduler", "write a shape as utilisation:score pairs, such as %1")
                                 .with(std::string(risingShape)));
        points.append(Value::map({{"utilization", utilisation}, {"score", score}}));
    }
    readShape(points, 0);
    return points;
}

bool usesRatio(const Value& args) {
    return args["scoringStrategy"]["type"].text() == strategyNames.back();
}

} // namespace

std::int64_t integerFromText(const std::string& name, const std::string& text, std::int64_t highest) {
    return readInteger(Value::map({{name, text}})[name], 0, highest);
}

std::size_t readOneOf(const Value& value, std::span<const char* const> names) {
    return value.text().empty() ? 0 : choiceOf(value, names);
}

std::vector<ResourceWeight> readResourceWeights(const Value& list, const std::vector<Symbol>& defaults) {
    std::vector<ResourceWeight> weights;
    for (const Value& item : list.items())
        weights.push_back(
            {item["name"].symbol(), std::max<std::int64_t>(readInteger(item["weight"], 1, highestResourceWeight), 1)});
    if (weights.empty())
        for (const Symbol name : defaults)
            weights.push_back({name});
    return weights;
}

FitStrategy readFitStrategy(const Value& type, const Value& ratio) {
    FitStrategy strategy{.type = static_cast<FitStrategy::Type>(readOneOf(type, strategyNames))};
    if (strategy.type == FitStrategy::Type::RequestedToCapacityRatio)
        strategy.shape = readShape(ratio["shape"], type.line());
    return strategy;
}

Setting fitStrategySetting(std::string id, std::vector<std::string> ratioFields) {
    Setting setting = storedAt(
        {"scoringStrategy", "type"}, strategyNames.front(),
        {.id = std::move(id),
         .label = phrase("scheduler", "Strategy"),
         .help = phrase(
             "scheduler",
             "Least allocated spreads pods out, most allocated packs them together, and a curve gives each utilisation a score of your own."),
         .type = Setting::Type::Choice});
    for (std::size_t i = 0; i < strategyNames.size(); ++i)
        setting.choices.push_back({strategyNames[i], titleOf(static_cast<FitStrategy::Type>(i))});
    setting.write = [store = setting.write, fields = std::move(ratioFields)](Value& args, const std::string& text) {
        store(args, text);
        if (!usesRatio(args))
            return;
        for (const std::string& field : fields)
            if (Value& shape = args.at("scoringStrategy").at(field).at("shape"); shape.items().empty())
                shape = shapeFromText(std::string(risingShape));
    };
    return setting;
}

Setting shapeSetting(std::string id, const std::string& ratioField) {
    const std::vector<std::string> path{"scoringStrategy", ratioField, "shape"};
    return {.id = std::move(id),
            .label = phrase("scheduler", "Curve"),
            .help =
                phrase("scheduler",
                       "Pairs of a utilisation from 0 to 100 and its score from 0 to 10, joined by straight lines."),
            .read =
                [path](const Value& args) {
                    std::string text;
                    for (const Value& point : valueAt(args, path).items())
                        text += (text.empty() ? "" : ", ") + point["utilization"].text("0") + ':' +
                                point["score"].text("0");
                    return text.empty() ? std::string(risingShape) : text;
                },
            .write =
                [path](Value& args, const std::string& text) {
                    Value shape = shapeFromText(text.empty() ? std::string(risingShape) : text);
                    slotAt(args, path) = std::move(shape);
                },
            .applies = usesRatio};
}

Setting resourceWeightSetting(std::string id, std::vector<std::string> path, Symbol name,
                              std::vector<Symbol> defaults) {
    Setting setting{.id = std::move(id),
                    .label = phrase("scheduler", "Weight of %1").with(resource::title(name)),
                    .help = phrase("scheduler", "How much this resource counts in the score; 0 leaves it out."),
                    .type = Setting::Type::Integer,
                    .maximum = highestResourceWeight};
    setting.read = [path, name, defaults](const Value& args) {
        const std::vector<ResourceWeight> weights = readResourceWeights(valueAt(args, path), defaults);
        const auto found = std::ranges::find(weights, name, &ResourceWeight::name);
        return std::to_string(found == weights.end() ? 0 : found->weight);
    };
    setting.write = [field = setting.id, where = std::move(path), name,
                     usual = std::move(defaults)](Value& args, const std::string& text) {
        std::vector<ResourceWeight> weights = readResourceWeights(valueAt(args, where), usual);
        auto found = std::ranges::find(weights, name, &ResourceWeight::name);
        if (found == weights.end())
            found = weights.insert(found, {name});
        found->weight =
            text.empty() ? std::ranges::count(usual, name) : integerFromText(field, text, highestResourceWeight);
        Value list = Value::list();
        for (const ResourceWeight& each : weights)
            if (each.weight > 0)
                list.append(Value::map({{"name", each.name}, {"weight", each.weight}}));
        if (list.items().empty())
            throw InputError(phrase("scheduler", "at least one resource must count in the score"));
        slotAt(args, where) = std::move(list);
    };
    return setting;
}

} // namespace numascape::scheduling
