#include "core/io/objects/workload_kind.h"

#include "core/io/limits.h"
#include "core/io/objects/fields.h"
#include "core/io/values.h"
#include "core/model/ranges.h"

#include <QFile>

#include <array>
#include <map>

namespace numascape::io {
namespace {

constexpr std::array computationNames{"spark", "virtualMachine"};
constexpr std::array computations{sparkPods, virtualMachinePods};

/// Everything at a path of names with dots between them, where "*" stands for each item or field.
std::vector<const Value*> valuesAt(const Value& object, std::string_view path) {
    std::vector<const Value*> found{&object};
    while (!path.empty()) {
        const std::string_view name = path.substr(0, path.find('.'));
        path.remove_prefix(std::min(name.size() + 1, path.size()));
        for (const Value* parent : std::exchange(found, {})) {
            if (name == "*")
                for (const Value& child : bounded(*parent).isList() ? parent->items() : parent->fields())
                    found.push_back(&child);
            else if (const Value& child = (*parent)[name]; !child.isNull())
                found.push_back(&child);
        }
    }
    return found;
}

/// `tests` maps paths to lists of values; one match is enough.
bool matchesAny(const Value& object, const Value& tests) {
    for (const Value& test : tests.fields())
        for (const Value* value : valuesAt(object, test.key()))
            if (std::ranges::count(test.items(), value->text(), [](const Value& item) { return item.text(); }) > 0)
                return true;
    return false;
}

std::int64_t countOf(const Value& group, const Value& factors) {
    std::int64_t count = 1;
    for (const Value& factor : factors.items()) {
        const auto number = [&](const char* bound, std::int64_t fallback) {
            return integerIn(valueAt(group, factor[bound]), 0, INT32_MAX, fallback);
        };
        count *=
            std::min(std::max(number("field", integerIn(factor["default"], 0, INT32_MAX, 1)), number("atLeast", 0)),
                     number("atMost", INT32_MAX));
        if (count > limit::pods)
            throw InputError(phrase("io", "with it, the cluster passes the limit of %1 pods").with(limit::pods),
                             group.line());
    }
    return count;
}

TemplatedPods podsOfGroup(const Value& group, const Value& rule) {
    TemplatedPods pods{.role = valueAt(group, rule["roleFrom"]).text(rule["role"].text()),
                       .podTemplate = rule["template"].isNull() ? group["template"] : valueAt(group, rule["template"]),
                       .count = matchesAny(group, rule["unless"]) ? 0 : countOf(group, rule["count"])};
    if (pods.role.empty() && rule["at"].text().ends_with('*'))
        pods.role = QByteArray::fromStdString(group.key()).toLower().toStdString();
    if (pods.podTemplate.isNull())
        pods.podTemplate = rule["defaultTemplate"];
    for (const Value& factor : rule["count"].items())
        pods.statesCount &= !valueAt(group, factor["field"]).isNull();
    return pods;
}

const std::map<Symbol, WorkloadKind>& builtInKinds() {
    static const std::map<Symbol, WorkloadKind> kinds = [] {
        std::map<Symbol, WorkloadKind> all;
        QFile file(QStringLiteral(":/workload-kinds.yaml"));
        if (file.open(QIODevice::ReadOnly))
            for (const Value& object : parseValues(file.readAll().toStdString()))
                all.emplace(nameIn(object), readWorkloadKind(object));
        return all;
    }();
    return kinds;
}

} // namespace

const Value& valueAt(const Value& object, const Value& path) {
    static const Value absent;
    if (path.text().empty())
        return absent;
    const std::vector<const Value*> found = valuesAt(object, path.text());
    return found.empty() ? absent : *found.front();
}

bool WorkloadKind::isIdle(const Value& object) const {
    return matchesAny(object, spec["idleIf"]) ||
           std::ranges::any_of(object["status"]["conditions"].items(), [&](const Value& condition) {
               return conditionHolds(condition) && std::ranges::count(spec["endedBy"].items(), condition["type"]) > 0;
           });
}

Symbol WorkloadKind::roleLabelOf(const Value& object) const {
    const Value& label = spec["roleLabel"];
    const std::string& version = object["apiVersion"].text();
    return (label.isMap() ? label[version.substr(version.find('/') + 1)] : label).symbol();
}

std::vector<TemplatedPods> WorkloadKind::podsOf(const Value& object) const {
    if (!spec["computed"].isNull())
        return computations.at(choiceOf(spec["computed"], computationNames))(object);
    std::vector<TemplatedPods> pods;
    for (const Value& rule : spec["pods"].items())
        for (const Value* group : valuesAt(object, rule["at"].text()))
            pods.push_back(podsOfGroup(*group, rule));
    return pods;
}

WorkloadKind readWorkloadKind(const Value& object) {
    const Value& spec = required(object, "spec");
    spec.allowOnly({"pods", "computed", "nameLabel", "roleLabel", "selector", "through", "templateFrom", "rollsOut",
                    "idleIf", "endedBy"});
    for (const Value& rule : bounded(spec["pods"]).items()) {
        rule.allowOnly({"at", "role", "roleFrom", "template", "defaultTemplate", "count", "unless"});
        required(rule, "at");
        for (const Value& factor : bounded(rule["count"]).items())
            factor.allowOnly({"field", "default", "atLeast", "atMost"});
    }
    return {spec};
}

Symbol workloadKindNameOf(const Value& object) {
    const std::string& version = object["apiVersion"].text();
    return Symbol(object["kind"].text() + '.' + version.substr(0, version.find('/')));
}

const WorkloadKind* builtInWorkloadKind(Symbol name) {
    return findIn(builtInKinds(), name);
}

Symbol builtInWorkloadKindName(Symbol kind) {
    const auto* found =
        findIf(builtInKinds(), [&](const auto& entry) { return entry.first.str().starts_with(kind.str() + '.'); });
    return found ? found->first : Symbol();
}

} // namespace numascape::io
