#include "tests/bench/measure.h"

#include "core/io/load.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace numascape::bench {
namespace {

double millisecondsOn(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

QJsonObject spreadOf(std::vector<Cost>& samples, double Cost::* clock) {
    std::ranges::sort(samples, {}, clock);
    return {{"median", samples[samples.size() / 2].*clock},
            {"p95", samples[samples.size() * 95 / 100].*clock},
            {"worst", samples.back().*clock}};
}

void printField(const QString& name, const QJsonValue& value) {
    std::puts(QJsonDocument(QJsonObject{{name, value}}).toJson(QJsonDocument::Compact).constData());
}

} // namespace

Cost costOf(const std::function<void()>& work, Cpu counted) {
    const auto clock = static_cast<clockid_t>(counted);
    const double cpu = millisecondsOn(clock);
    const double wall = millisecondsOn(CLOCK_MONOTONIC);
    work();
    const double elapsed = millisecondsOn(CLOCK_MONOTONIC) - wall;
    return {millisecondsOn(clock) - cpu, elapsed};
}

void print(const QString& name, std::vector<Cost> samples) {
    printField(name, QJsonObject{{"samples", static_cast<int>(samples.size())},
                                 {"cpu", spreadOf(samples, &Cost::cpu)},
                                 {"wall", spreadOf(samples, &Cost::wall)}});
}

void print(const QString& name, double number) {
    printField(name, number);
}

ClusterPtr clusterIn(const QString& path) {
    Progress progress;
    const io::Loaded loaded = io::load(std::array{io::Source{path}}, progress);
    if (!loaded.faults.empty())
        throw InputError(loaded.faults.front());
    return loaded.scenario.current();
}

void expect(bool done, const char* what) {
    if (!done)
        throw std::runtime_error(std::string("expected ") + what);
}

} // namespace numascape::bench
