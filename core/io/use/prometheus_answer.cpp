#include "core/io/use/prometheus_answer.h"

#include "core/io/limits.h"
#include "core/io/use/samples.h"
#include "core/model/number.h"

#include <QRegularExpression>

#include <simdjson.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace numascape::io {
namespace {

namespace dom = simdjson::dom;

/// As Prometheus gives it: in cores, bytes or seconds.
struct AnswerSeries {
    std::string metric; ///< Empty once a function has been applied.
    Symbol namespaceName;
    Symbol pod;
    Symbol container;
    std::vector<UseSample> samples;
};

std::string_view textField(dom::element object, std::string_view name) {
    std::string_view text;
    return object[name].get(text) == simdjson::SUCCESS ? text : std::string_view();
}

/// Before Kubernetes 1.16, the labels were pod_name and container_name.
Symbol seriesLabel(dom::element labels, const std::string& name) {
    const std::string_view text = textField(labels, name);
    return Symbol(text.empty() ? textField(labels, name + "_name") : text);
}

void addAnswerSample(std::vector<UseSample>& samples, dom::array pair) {
    const double time = pair.at(0).get_double();
    const std::string_view text = pair.at(1).get_string();
    if (text == "NaN" || text.ends_with("Inf"))
        return;
    const std::optional<double> amount = parseNumber<double>(text);
    if (!amount || *amount < 0 || *amount > static_cast<double>(limit::amount))
        throw InputError(phrase("use", "\"%1\" is not an amount of use").with(std::string(text.substr(0, 40))));
    if (time < 0 || time > static_cast<double>(latestUseTime))
        throw InputError(phrase("use", "%1 is not a time in seconds since 1970").with(time));
    samples.push_back({std::llround(time), *amount});
}

AnswerSeries readAnswerSeries(dom::element source) {
    const dom::element labels = source["metric"];
    AnswerSeries series{std::string(textField(labels, "__name__")), seriesLabel(labels, "namespace"),
                        seriesLabel(labels, "pod"), seriesLabel(labels, "container")};
    if (dom::array values; source["values"].get(values) == simdjson::SUCCESS)
        for (const dom::element pair : values)
            addAnswerSample(series.samples, pair.get_array());
    else
        addAnswerSample(series.samples, source["value"].get_array());
    std::ranges::sort(series.samples, {}, &UseSample::time);
    return series;
}

std::vector<AnswerSeries> readAnswer(std::string_view json) {
    std::vector<AnswerSeries> all;
    try {
        dom::parser parser;
        const dom::element root = parser.parse(json.data(), json.size());
        if (textField(root, "status") == "error")
            throw InputError(phrase("use", "Prometheus answered with an error: %1")
                                 .with(std::string(textField(root, "error").substr(0, 300))));
        const dom::array result = root.is_array() ? root.get_array() : root["data"]["result"].get_array();
        for (const dom::element source : result)
            if (AnswerSeries series = readAnswerSeries(source); !series.samples.empty())
                all.push_back(std::move(series));
    } catch (const simdjson::simdjson_error&) {
        throw InputError(phrase("use", "this is not a whole answer of Prometheus' query API, with a list of series"));
    }
    return all;
}

/// A counter starts again from 0 when its container does.
std::vector<UseSample> ratesOf(const std::vector<UseSample>& counts) {
    std::vector<UseSample> rates;
    for (std::size_t at = 1; at < counts.size(); ++at)
        if (const UseSample& earlier = counts[at - 1];
            counts[at].time > earlier.time && counts[at].amount >= earlier.amount)
            rates.push_back({counts[at].time, (counts[at].amount - earlier.amount) /
                                                  static_cast<double>(counts[at].time - earlier.time)});
    return rates;
}

/// Cores and bytes are told apart by their size. Seconds of CPU time may be of any size, but never fall.
Symbol resourceOfUnnamed(const std::vector<AnswerSeries>& all) {
    constexpr double mostCores = 512;
    constexpr double leastBytes = 1e6;
    constexpr std::size_t tellingSamples = 10;
    double highest = 0;
    bool allRise = true;
    bool allWhole = true;
    std::size_t longest = 0;
    for (const AnswerSeries& series : all) {
        if (!series.metric.empty())
            continue;
        highest = std::max(highest, std::ranges::max(series.samples, {}, &UseSample::amount).amount);
        allRise &= std::ranges::is_sorted(series.samples, {}, &UseSample::amount) &&
                   (series.samples.size() == 1 || series.samples.front().amount < series.samples.back().amount);
        allWhole &= std::ranges::all_of(series.samples,
                                        [](const UseSample& each) { return each.amount == std::floor(each.amount); });
        longest = std::max(longest, series.samples.size());
    }
    if (longest == 0)
        return {};
    if ((allRise && !allWhole && longest >= tellingSamples) || (highest > mostCores && highest < leastBytes))
        throw InputError(phrase("use", "these figures are neither cores nor bytes; ask Prometheus for %1 or for %2")
                             .with(std::string("rate(container_cpu_usage_seconds_total[5m])"),
                                   std::string("container_memory_working_set_bytes")));
    return highest <= mostCores ? resource::cpu : resource::memory;
}

/// Turns a counter into its rate.
Symbol resourceOfNamed(AnswerSeries& series) {
    const auto names = [&](std::string_view part) { return series.metric.find(part) != std::string::npos; };
    if (names("container_memory_working_set_bytes") || names("container_memory_rss"))
        return resource::memory;
    if (series.metric == "container_cpu_usage_seconds_total")
        series.samples = ratesOf(series.samples);
    else if (!names("container_cpu_usage_seconds_total:") || !names("rate"))
        throw InputError(phrase("use", "%1 is no measure of use; ask Prometheus for %2 or for %3")
                             .with(series.metric.substr(0, 100),
                                   std::string("rate(container_cpu_usage_seconds_total[5m])"),
                                   std::string("container_memory_working_set_bytes")));
    return resource::cpu;
}

/// `unnamed` is the resource of the series that do not name their metric. With a `sampleStep`, even one sample is a
/// history.
UseReadings readingsOfSeries(std::vector<AnswerSeries> all, Symbol unnamed, std::int64_t sampleStep) {
    // A container that restarted, or is scraped twice, has several series.
    std::map<std::tuple<Symbol, Symbol, Symbol, Symbol>, std::vector<UseSample>> joined;
    for (AnswerSeries& series : all) {
        const Symbol name = series.metric.empty() ? unnamed : resourceOfNamed(series);
        if (series.pod.empty() || series.samples.empty())
            continue;
        std::vector<UseSample>& samples = joined[{series.namespaceName, series.pod, series.container, name}];
        for (const UseSample& sample : std::exchange(series.samples, {}))
            samples.push_back(
                {sample.time, name == resource::cpu ? std::min(sample.amount, 1e9) * 1000 : sample.amount});
    }
    UseReadings readings{.from = joined.empty() ? 0 : latestUseTime};
    for (auto& [key, samples] : joined) {
        std::ranges::sort(samples, {}, [](const UseSample& each) { return std::pair(each.time, -each.amount); });
        samples.erase(std::ranges::unique(samples, {}, &UseSample::time).begin(), samples.end());
        readings.from = std::min(readings.from, samples.front().time);
        readings.to = std::max(readings.to, samples.back().time);
        for (std::size_t at = 1; at < samples.size(); ++at)
            if (const std::int64_t apart = samples[at].time - samples[at - 1].time;
                sampleStep == 0 || apart < sampleStep)
                sampleStep = apart;
    }
    readings.step = sampleStep == 0 ? 0 : curveStepFor(readings.to - readings.from, sampleStep);
    for (const auto& [key, samples] : joined) {
        const auto& [namespaceName, pod, container, name] = key;
        sumUp(readings.all.emplace_back(UseReading{namespaceName, pod, container, name}), samples, readings.step);
    }
    return readings;
}

void readSavedAnswer(const Part& part, const FormatReading& in) {
    std::vector<AnswerSeries> all = readAnswer(part.text);
    if (all.empty())
        throw InputError(phrase("use", "this answer of Prometheus holds no samples"));
    if (std::ranges::all_of(all, [](const AnswerSeries& series) { return series.pod.empty(); }))
        throw InputError(phrase("use", "these series name no pods; end the query with %1")
                             .with(std::string("by (namespace, pod, container)")));
    const Symbol unnamed = resourceOfUnnamed(all);
    auto readings = std::make_shared<const UseReadings>(readingsOfSeries(std::move(all), unnamed, 0));
    if (readings->all.empty())
        throw InputError(phrase("use", "one sample of a counter says nothing of use; ask Prometheus for %1")
                             .with(std::string("rate(container_cpu_usage_seconds_total[5m])")));
    if (!unnamed.empty())
        in.objects.push_back(
            {{},
             (unnamed == resource::cpu ? phrase("use", "%1 names no metric; by their size, its figures are CPU cores.")
                                       : phrase("use", "%1 names no metric; by their size, its figures are bytes of "
                                                       "memory."))
                 .with(in.file)});
    in.objects.push_back({{.file = in.file, .line = part.line}, UseObject{.readings = std::move(readings)}});
}

} // namespace

bool isPrometheusAnswer(const Part& part) {
    static const QRegularExpression start(QStringLiteral(
        R"re(^\s*(?:\[\s*\{\s*"metric"|\{\s*(?:"status"\s*:\s*"(?:success|error)"|"errorType"|"error"\s*:[^{]*"errorType")re"
        R"re(|"data"\s*:\s*\{\s*"result(?:Type)?"\s*:\s*(?:\[|"matrix"|"vector"))))re"));
    const std::string_view first = part.text.substr(0, 1024);
    return QString::fromLatin1(first).contains(start);
}

void readPrometheusAnswers(const FormatReading& in) {
    for (const Part& part : in.parts) {
        try {
            // Several answers may follow each other, as from two runs of curl.
            if (part.json && part.json->pieces.size() > 1 && part.text[part.text.find_first_of("[{")] == '{')
                for (const Piece& piece : part.json->pieces)
                    readSavedAnswer({piece.text, piece.line}, in);
            else
                readSavedAnswer(part, in);
        } catch (InputError& error) {
            error.line = part.line;
            throw;
        }
    }
}

UseReadings readPrometheusHistory(std::string_view json, Symbol resourceName, std::int64_t sampleStep) {
    return readingsOfSeries(readAnswer(json), resourceName, sampleStep);
}

} // namespace numascape::io
