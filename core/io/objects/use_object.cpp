#include "core/io/objects/use_object.h"

#include "core/io/limits.h"
#include "core/io/objects/fields.h"
#include "core/model/number.h"
#include "core/model/ranges.h"

#include <QDateTime>

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>

namespace numascape::io {
namespace {

/// In a saved curve, a point at which nothing was measured.
constexpr std::string_view curveGap = "x";

/// Numbers with spaces between them, which take a fraction of the room of a YAML list.
std::vector<std::optional<std::int64_t>> readUseNumbers(const Value& value) {
    std::vector<std::optional<std::int64_t>> numbers;
    std::istringstream words(value.text());
    for (std::string word; words >> word;) {
        const auto number = parseNumber<std::int64_t>(word);
        if (word != curveGap && (!number || *number < 0 || *number > limit::totalAmount))
            throw InputError(phrase("use", "\"%1\" is not an amount of use").with(word), value.line());
        numbers.push_back(number);
    }
    return numbers;
}

UseFigures readUseFigures(const Value& value) {
    const auto numbers = readUseNumbers(value);
    UseFigures figures;
    if (numbers.empty())
        return figures;
    if (numbers.size() == 1 && numbers.front())
        return oneSample(*numbers.front());
    if (numbers.size() != figures.amounts.size() + 1 || std::ranges::count(numbers, std::optional<std::int64_t>()) > 0)
        throw InputError(phrase("use", "\"%1\" is not an amount of use").with(value.text()), value.line());
    figures.samples = numbers.front().value_or(0);
    for (std::size_t at = 0; at < figures.amounts.size(); ++at)
        figures.amounts[at] = numbers[at + 1].value_or(0);
    return figures;
}

Value useFiguresValue(const UseFigures& figures) {
    if (figures.samples <= 1)
        return figures.known() ? Value(figures[Statistic::Mean]) : Value();
    std::string text = std::to_string(figures.samples);
    for (const std::int64_t amount : figures.amounts)
        text += ' ' + std::to_string(amount);
    return text;
}

std::vector<ContainerUse> readContainerUses(const Value& list) {
    return mapped(list.items(), [](const Value& item) {
        return ContainerUse{item["name"].symbol(), readUseFigures(item["cpu"]), readUseFigures(item["memory"])};
    });
}

Value containerUsesValue(const std::vector<ContainerUse>& containers) {
    Value list = Value::list();
    for (const ContainerUse& container : containers) {
        Value item = Value::map();
        setUnlessEmpty(item, "name", container.name);
        setUnlessEmpty(item, "cpu", useFiguresValue(container.cpu));
        setUnlessEmpty(item, "memory", useFiguresValue(container.memory));
        list.append(std::move(item));
    }
    return list;
}

UseCurve readUseCurve(const Value& value) {
    const auto pointsOf = [](const Value& text) {
        return mapped(readUseNumbers(text), [](std::optional<std::int64_t> number) {
            return number ? static_cast<float>(*number) : std::numeric_limits<float>::quiet_NaN();
        });
    };
    UseCurve curve{pointsOf(value["mean"]), pointsOf(value["highest"])};
    if (curve.mean.size() != curve.highest.size())
        throw InputError(phrase("use", "the two lines of a curve differ in length"), value.line());
    return curve;
}

Value useCurveValue(const UseCurve& curve) {
    const auto textOf = [](const std::vector<float>& points) {
        std::string text;
        for (const float point : points)
            text.append(text.empty() ? "" : " ")
                .append(std::isnan(point) ? std::string(curveGap)
                                          : std::to_string(std::llround(std::min<double>(point, limit::totalAmount))));
        return text;
    };
    return curve.mean.empty() ? Value()
                              : Value::map({{"mean", textOf(curve.mean)}, {"highest", textOf(curve.highest)}});
}

} // namespace

UseFigures oneSample(std::int64_t amount) {
    UseFigures figures{.samples = 1};
    figures.amounts.fill(amount);
    return figures;
}

UseObject readPodMetrics(const Value& object) {
    auto readings = std::make_shared<UseReadings>();
    const QDateTime when = QDateTime::fromString(QString::fromStdString(object["timestamp"].text()), Qt::ISODate);
    if (when.isValid())
        readings->from = readings->to = std::clamp<std::int64_t>(when.toSecsSinceEpoch(), 0, latestUseTime);
    for (const Value& container : bounded(object["containers"]).items()) {
        for (const Symbol name : {resource::cpu, resource::memory}) {
            const Value& stated = container["usage"][name.str()];
            if (stated.isNull())
                continue;
            const Quantity amount = readAmount(stated, name);
            readings->all.push_back({namespaceIn(object), nameIn(object), container["name"].symbol(), name,
                                     oneSample(name == resource::cpu ? amount.milli() : amount.units())});
        }
    }
    return {.readings = std::move(readings)};
}

UseObject readMeasuredUse(const Value& object) {
    auto use = std::make_shared<MeasuredUse>(MeasuredUse{.from = integerIn(object["from"], 0, latestUseTime),
                                                         .to = integerIn(object["to"], 0, latestUseTime),
                                                         .curveStep = integerIn(object["step"], 0, latestUseTime),
                                                         .carriedOver = object["carriedOver"].boolean()});
    for (const Value& item : object["workloads"].items())
        use->workloads[{required(item, "namespace").symbol(), required(item, "name").symbol(),
                        required(item, "kind").symbol()}] = {readContainerUses(item["containers"]),
                                                             integerIn(item["pods"], 0, INT32_MAX),
                                                             readUseCurve(item["cpu"]), readUseCurve(item["memory"])};
    for (const Value& item : object["pods"].items())
        use->pods[required(item, "pod").symbol()] = readContainerUses(item["containers"]);
    return {.saved = std::move(use)};
}

Value measuredUseValue(const MeasuredUse& use) {
    Value value = objectValue(ownApiVersion, "MeasuredUse");
    value.set("from", use.from).set("to", use.to).set("step", use.curveStep);
    setUnlessUsual(value, "carriedOver", use.carriedOver);
    Value workloads = Value::list();
    for (const auto& [id, workload] : use.workloads) {
        Value item = Value::map(
            {{"namespace", id.namespaceName}, {"name", id.name}, {"kind", id.kind}, {"pods", workload.pods}});
        setUnlessEmpty(item, "containers", containerUsesValue(workload.containers));
        setUnlessEmpty(item, "cpu", useCurveValue(workload.cpu));
        setUnlessEmpty(item, "memory", useCurveValue(workload.memory));
        workloads.append(std::move(item));
    }
    std::vector<Symbol> keys = mapped(use.pods, [](const auto& pod) { return pod.first; });
    std::ranges::sort(keys);
    Value pods = Value::list();
    for (const Symbol key : keys) {
        Value item = Value::map({{"pod", key}});
        setUnlessEmpty(item, "containers", containerUsesValue(use.pods.at(key)));
        pods.append(std::move(item));
    }
    setUnlessEmpty(value, "workloads", std::move(workloads));
    setUnlessEmpty(value, "pods", std::move(pods));
    return value;
}

} // namespace numascape::io
