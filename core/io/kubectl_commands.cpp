#include "core/io/kubectl_commands.h"

#include "core/io/objects/pod_object.h"
#include "core/io/values.h"
#include "core/model/input_error.h"
#include "core/planning/apply.h"
#include "core/planning/changes/replicas.h"
#include "core/planning/changes/workload_steps.h"

#include <QJsonDocument>

#include <array>

namespace numascape::io {
namespace {

std::string shellWord(const std::string& text) {
    if (text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./=,:") ==
        std::string::npos)
        return text;
    return '\'' + QByteArray::fromStdString(text).replace("'", R"('\'')").toStdString() + '\'';
}

std::string kubectlLine(const std::string& verb, const WorkloadId& workload, const std::vector<std::string>& options) {
    // A kind that starts with a dash would be taken for an option.
    const std::string kind = QByteArray::fromStdString(workload.kind.str()).toLower().replace("-", "").toStdString();
    std::string line = "kubectl " + verb + ' ' + shellWord(kind + '/' + workload.name.str()) + ' ' +
                       shellWord("--namespace=" + workload.namespaceName.str());
    for (const std::string& option : options)
        line += ' ' + shellWord(option);
    return line;
}

std::string patchLine(const WorkloadId& workload, const char* type, Value spec) {
    Value patch = Value::map({{"spec", std::move(spec)}});
    if (workload.kind == "CronJob")
        patch = Value::map({{"spec", Value::map({{"jobTemplate", patch}})}});
    const QByteArray oneLine =
        QJsonDocument::fromJson(QByteArray::fromStdString(toJson(patch))).toJson(QJsonDocument::Compact);
    return kubectlLine("patch", workload, {std::string("--type=") + type, "--patch=" + oneLine.toStdString()});
}

std::string templatePatchLine(const WorkloadId& workload, const char* type, const Value& podSpec) {
    return patchLine(workload, type, Value::map({{"template", Value::map({{"spec", podSpec}})}}));
}

/// A Job's template cannot be changed, and other kinds keep theirs in places of their own.
bool hasUsualTemplate(const WorkloadId& workload) {
    static constexpr std::array kinds{"Deployment", "StatefulSet",           "DaemonSet",
                                      "ReplicaSet", "ReplicationController", "CronJob"};
    return std::ranges::count(kinds, workload.kind.str()) > 0;
}

std::string scaleLine(const WorkloadId& workload, std::int64_t replicas) {
    if (workload.kind == "Job" || workload.kind == "CronJob")
        return patchLine(workload, "merge", Value::map({{"parallelism", replicas}}));
    return kubectlLine("scale", workload, {"--replicas=" + std::to_string(replicas)});
}

std::string resizeLine(const Replicas& replicas, const step::Resize& resize) {
    const PodSpec& spec = *replicas.model().spec;
    const std::string& name = resizedContainer(spec, resize).name;
    const bool isInit = std::ranges::count(spec.containers, name, &Container::name) == 0;
    bool deletes = false;
    Value resources = Value::map();
    std::vector<std::string> options{"--containers=" + name};
    for (const auto& [field, amounts] :
         {std::pair{"requests", &resize.requests}, std::pair{"limits", &resize.limits}}) {
        std::string list;
        for (const auto& [resourceName, amount] : *amounts) {
            deletes |= !amount;
            resources.at(field).add(resourceName.str(), amount ? Value(amount->str()) : Value());
            list += (list.empty() ? "" : ",") + resourceName.str() + '=' + amount.value_or(Quantity()).str();
        }
        if (!list.empty())
            options.push_back(std::string("--") + field + '=' + list);
    }
    if (!isInit && !deletes)
        return kubectlLine("set resources", replicas.id(), options);
    const Value container = Value::map({{"name", name}, {"resources", resources}});
    return templatePatchLine(replicas.id(), "strategic",
                             Value::map({{isInit ? "initContainers" : "containers", Value::list({container})}}));
}

std::string moveLine(const Cluster& before, const step::MoveWorkload& move) {
    const Replicas replicas(before, move.workload);
    const PodSpec& had = *replicas.model().spec;
    const Replicas moved(*applied(before, std::array<Step, 1>{move}), move.workload);
    const PodSpec& has = *moved.model().spec;
    const Value spec = podTemplateValue(has)["spec"];
    Value patch = Value::map();
    for (const auto& [key, value] : had.nodeSelector)
        if (!has.nodeSelector.contains(key))
            patch.at("nodeSelector").add(key.str(), {});
    for (const auto& [key, value] : has.nodeSelector)
        patch.at("nodeSelector").add(key.str(), value);
    if (had.nodeAffinity.required != has.nodeAffinity.required) {
        constexpr std::string_view field = "requiredDuringSchedulingIgnoredDuringExecution";
        patch.at("affinity").at("nodeAffinity").set(field, spec["affinity"]["nodeAffinity"][field]);
    }
    // The API server adds these two to each pod, with a time limit that the model does not keep.
    if (had.tolerations != has.tolerations)
        for (const Value& toleration : spec["tolerations"].items())
            if (const std::string& key = toleration["key"].text();
                key != "node.kubernetes.io/not-ready" && key != "node.kubernetes.io/unreachable")
                patch.at("tolerations").append(toleration);
    return templatePatchLine(replicas.id(), "merge", patch);
}

} // namespace

std::vector<std::string> kubectlCommandsFor(const Cluster& before, const Moment& change) {
    std::vector<std::string> lines;
    try {
        for (const Step& step : *change.steps) {
            if (const auto* scale = std::get_if<step::Scale>(&step)) {
                lines.push_back(scaleLine(Replicas(before, scale->workload).id(), scale->replicas));
            } else if (const auto* resize = std::get_if<step::Resize>(&step)) {
                if (const Replicas replicas(before, resize->workload); hasUsualTemplate(replicas.id()))
                    lines.push_back(resizeLine(replicas, *resize));
            } else if (const auto* move = std::get_if<step::MoveWorkload>(&step)) {
                if (hasUsualTemplate(Replicas(before, move->workload).id()))
                    lines.push_back(moveLine(before, *move));
            }
        }
    } catch (const InputError&) {
        lines.clear(); // The change does not apply.
    }
    return lines;
}

} // namespace numascape::io
