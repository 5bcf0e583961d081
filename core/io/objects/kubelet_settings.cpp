#include "core/io/objects/kubelet_settings.h"

#include "core/agents/kubelet/config.h"
#include "core/io/objects/fields.h"
#include "core/io/values.h"
#include "core/model/selector_values.h"
#include "core/model/topology.h"

#include <QRegularExpression>

#include <array>

namespace numascape::io {
namespace {

/// The kubelet takes only *.conf files as drop-ins, but OpenShift's main file is kubelet.conf. People who copy them
/// keep at least the leading number.
bool isDropInFile(Symbol file) {
    static const QRegularExpression form(R"((\.conf|(^|/)\d\d-[^/]*)$)");
    const QString path = '/' + QString::fromStdString(file.str());
    return path.contains(form) && !path.endsWith("/kubelet.conf");
}

/// A JSON merge patch (RFC 7386): maps are merged, a null removes a field, and anything else replaces it.
void mergePatch(Value& target, const Value& patch) {
    if (!target.isMap())
        target = Value::map();
    for (const Value& field : patch.fields()) {
        if (field.isNull())
            target.erase(field.key());
        else if (field.isMap())
            mergePatch(target.at(field.key()), field);
        else
            target.set(field.key(), field);
    }
}

void setIfUnset(Value& map, std::string_view name, Value value) {
    if (map[name].isNull())
        map.set(name, std::move(value));
}

/// What OpenShift's nodes have unless an object says otherwise.
KubeletSettings withOpenShiftDefaults(const Value& configuration) {
    constexpr int maxPods = 250;
    KubeletSettings settings{.fields = kubelet::relevantFields(configuration)};
    setIfUnset(settings.fields, "maxPods", maxPods);
    setIfUnset(settings.fields.at("systemReserved"), "cpu", "500m");
    setIfUnset(settings.fields.at("systemReserved"), "memory", "1Gi");
    return settings;
}

/// The fields that a profile's annotation adds to those that the operator sets.
Value snippetOf(const Value& profile) {
    const Value& annotation = profile["metadata"]["annotations"]["kubeletconfig.experimental"];
    const std::vector<Value> documents = parseValues(annotation.text(), annotation.line());
    return kubelet::relevantFields(documents.empty() ? Value() : documents.front());
}

void pinMemory(Value& fields) {
    fields.set("memoryManagerPolicy", "Static");
    if (!fields["reservedMemory"].isNull())
        return;
    const Quantity total = fields["kubeReserved"]["memory"].quantity() + fields["systemReserved"]["memory"].quantity() +
                           fields["evictionHard"]["memory.available"].quantity();
    fields.at("reservedMemory")
        .append(Value::map({{"numaNode", 0}, {"limits", Value::map({{"memory", total.str()}})}}));
}

} // namespace

std::vector<BootHugepages> bootHugepagesIn(const Value& fields) {
    static constexpr std::array sizeNames{"64k", "2M", "32M", "512M", "1G", "16G"};
    static constexpr std::array<std::int64_t, sizeNames.size()> sizes{mebibyte / 16,  2 * mebibyte, 32 * mebibyte,
                                                                      512 * mebibyte, gibibyte,     16 * gibibyte};
    std::vector<BootHugepages> all;
    for (const Value& pages : bounded(fields[kubelet::bootHugepagesField]).items()) {
        BootHugepages& read =
            all.emplace_back(BootHugepages{.pageBytes = sizes.at(choiceOf(required(pages, "size"), sizeNames)),
                                           .count = integerIn(pages["count"], 0, INT32_MAX)});
        if (!pages["node"].isNull())
            read.numaNode = static_cast<int>(integerIn(pages["node"], 0, Topology::numaIdLimit - 1));
    }
    return all;
}

bool isKubeletFragment(const Value& value) {
    return value.isMap() && std::ranges::any_of(value.fields(), [](const Value& field) {
               const std::string& name = field.key();
               return name.starts_with("cpuManager") || name.starts_with("topologyManager") ||
                      name == "memoryManagerPolicy" || name == "reservedMemory" || name == "reservedSystemCPUs" ||
                      name == "kubeReserved" || name == "systemReserved" || name == "evictionHard" || name == "maxPods";
           });
}

KubeletSettings readKubeletSettings(const Value& configuration, Symbol file) {
    KubeletSettings settings{.fields = kubelet::relevantFields(configuration),
                             .node = configuration["metadata"]["annotations"]["numascape/node"].symbol()};
    if (!file.empty() && (configuration["kind"].isNull() || isDropInFile(file)))
        settings.layer = KubeletSettings::Layer::DropIn;
    for (const Value& field : bounded(configuration).fields()) {
        if (field.isNull())
            settings.fields.set(field.key(), {});
        else if (field.isMap())
            for (const Value& inner : bounded(field).fields())
                if (inner.isNull())
                    settings.fields.at(field.key()).set(inner.key(), {});
    }
    return settings;
}

void applyLayer(Value& fields, const KubeletSettings& settings) {
    if (settings.layer < KubeletSettings::Layer::Flags) {
        // The main file has been given the default threshold by the time that a drop-in adds others.
        if (!fields.isNull() && fields["evictionHard"].isNull() && !settings.fields["evictionHard"].isNull())
            fields.at("evictionHard").set("memory.available", "100Mi");
        return mergePatch(fields, settings.fields);
    }
    // A flag replaces a whole map; only the feature gates add up.
    for (const Value& field : settings.fields.fields())
        if (field.key() != "featureGates" && !fields.isNull())
            fields.erase(field.key());
    mergePatch(fields, settings.fields);
}

KubeletSettings readKubeletConfig(const Value& object) {
    KubeletSettings settings = withOpenShiftDefaults(object["spec"]["kubeletConfig"]);
    settings.poolSelector = readSelector(object["spec"]["machineConfigPoolSelector"]).value_or(Selector());
    // The operator numbers the files that it renders for one pool, and each overwrites those before it.
    const Value& suffix = object["metadata"]["annotations"]["machineconfiguration.openshift.io/mc-name-suffix"];
    settings.precedence = QString::fromStdString(suffix.text()).toInt();
    return settings;
}

/// Follows the Node Tuning Operator, which makes a KubeletConfig from the profile.
KubeletSettings readPerformanceProfile(const Value& object) {
    const Value& spec = required(object, "spec");
    Value fields = snippetOf(object);
    setIfUnset(fields.at("kubeReserved"), "memory", "500Mi");
    setIfUnset(fields.at("systemReserved"), "memory", "500Mi");
    setIfUnset(fields.at("evictionHard"), "memory.available", "100Mi");
    const std::string policy = spec["numa"]["topologyPolicy"].text("best-effort");
    fields.set("cpuManagerPolicy", "static").set("topologyManagerPolicy", policy);

    CpuSet reserved = spec["cpu"]["reserved"].cpus() | spec["cpu"]["ovsDpdk"].cpus();
    if (spec["workloadHints"]["mixedCpus"].boolean())
        reserved |= spec["cpu"]["shared"].cpus();
    if (!reserved.empty())
        fields.set("reservedSystemCPUs", reserved.str());
    if (policy == "restricted" || policy == "single-numa-node")
        pinMemory(fields);
    if (policy == "single-numa-node")
        setIfUnset(fields.at("cpuManagerPolicyOptions"), "full-pcpus-only", "true");

    for (Value pages : bounded(spec["hugepages"]["pages"]).items()) {
        setIfUnset(pages, "size", spec["hugepages"]["defaultHugepagesSize"]);
        if (!pages["size"].isNull())
            fields.at(kubelet::bootHugepagesField).append(std::move(pages));
    }
    bootHugepagesIn(fields); // so that a mistake is reported with its file

    KubeletSettings settings = withOpenShiftDefaults(fields);
    settings.nodeSelector = Selector::of(readLabels(bounded(spec["nodeSelector"])));
    settings.precedence = INT32_MAX;
    return settings;
}

MachineConfigPool readMachineConfigPool(const Value& object) {
    return {readLabels(bounded(object["metadata"]["labels"])), readSelector(object["spec"]["nodeSelector"])};
}

} // namespace numascape::io
