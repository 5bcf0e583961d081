#include "core/io/objects/workload.h"

#include "core/agents/volcano/plan.h"
#include "core/io/limits.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/storage_objects.h"
#include "core/model/number.h"
#include "core/model/selector_values.h"

namespace numascape::io {
namespace {

std::int64_t readReplicas(const Value& value, std::int64_t fallback = 1) {
    return integerIn(value, 0, limit::pods, fallback);
}

bool jobHasEnded(const Value& status) {
    return std::ranges::any_of(status["conditions"].items(), [](const Value& condition) {
        const std::string& type = condition["type"].text();
        return (type == "Complete" || type == "Failed" || type == "SuccessCriteriaMet" || type == "FailureTarget") &&
               condition["status"].text() != "False" && condition["status"].text() != "false";
    });
}

/// Another controller, such as that of MultiKueue, makes the pods of such a Job in another cluster.
bool runsElsewhere(const Value& spec) {
    return spec["managedBy"].text("kubernetes.io/job-controller") != "kubernetes.io/job-controller";
}

/// A percentage is rounded down.
std::int64_t mostReplicasThatSurge(const Value& strategy) {
    if (strategy["type"] == "Recreate")
        return 0;
    const std::string amount = strategy["rollingUpdate"]["maxUnavailable"].text("25%");
    const std::int64_t number = parseNumber<std::int64_t>(amount.substr(0, amount.find('%'))).value_or(1);
    if (number == 0)
        return INT64_MAX;
    return amount.ends_with('%') ? 99 / number : 0;
}

/// The DaemonSet controller lets its pods onto nodes that are in trouble or cordoned.
void addDaemonTolerations(PodSpec& spec, bool hostNetwork) {
    const auto tolerate = [&](const char* trouble, TaintEffect effect) {
        const Toleration toleration{Symbol(std::string("node.kubernetes.io/") + trouble), {}, true, effect};
        if (std::ranges::find(spec.tolerations, toleration) == spec.tolerations.end())
            spec.tolerations.push_back(toleration);
    };
    for (const char* trouble : {"not-ready", "unreachable"})
        tolerate(trouble, TaintEffect::NoExecute);
    for (const char* trouble : {"disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"})
        tolerate(trouble, TaintEffect::NoSchedule);
    if (hostNetwork)
        tolerate("network-unavailable", TaintEffect::NoSchedule);
}

class WorkloadReader {
public:
    WorkloadReader(WorkloadObject& workload, SpecPool& specs) : workload_(workload), specs_(specs) {}

    void readReplicated(const Value& object) {
        const Value& spec = required(object, "spec");
        const bool listed = object["metadata"]["annotations"][listedAnnotation].boolean();
        const std::int64_t replicas = listed ? 0 : readReplicas(spec["replicas"]);
        const Value& selector = spec["selector"];
        workload_.statesReplicas = !spec["replicas"].isNull();
        workload_.rollsOut = !listed && workload_.kind != WorkloadObject::Kind::ReplicaSet &&
                             workload_.kind != WorkloadObject::Kind::ReplicationController;
        if (workload_.kind == WorkloadObject::Kind::Deployment)
            workload_.mostReplicasThatSurge = mostReplicasThatSurge(spec["strategy"]);
        workload_.selector = workload_.kind == WorkloadObject::Kind::ReplicationController
                                 ? Selector::of(readLabels(bounded(selector)))
                                 : readSelector(selector).value_or(Selector());
        if (replicas == 0 && spec["template"].isNull())
            return;
        PodGroup& group = addGroup(required(spec, "template"), replicas);
        if (selector.isNull())
            workload_.selector = Selector::of(group.content.spec->labels);
        if (workload_.kind != WorkloadObject::Kind::StatefulSet)
            return;
        group.firstOrdinal = integerIn(spec["ordinals"]["start"], 0, INT32_MAX);
        for (const Value& claim : bounded(spec["volumeClaimTemplates"]).items())
            workload_.claimTemplates.push_back({.source = PodClaim::Source::Template,
                                                .stem = nameIn(claim),
                                                .request = readClaimRequest(claim["spec"])});
    }

    void readJob(const Value& job, bool suspended) {
        const Value& spec = required(job, "spec");
        if (!spec["completions"].isNull())
            workload_.completions = integerIn(spec["completions"], 0, INT32_MAX);
        workload_.succeeded = integerIn(job["status"]["succeeded"], 0, INT32_MAX);
        addGroup(required(spec, "template"),
                 suspended || jobHasEnded(job["status"]) ? 0 : readReplicas(spec["parallelism"]),
                 {{Symbol("job-name"), workload_.name}, {Symbol("batch.kubernetes.io/job-name"), workload_.name}});
    }

    void readVolcanoJob(const Value& job) {
        const Value& spec = required(job, "spec");
        const std::string& phase = job["status"]["state"]["phase"].text();
        const bool ended = phase == "Completed" || phase == "Failed" || phase == "Terminated" || phase == "Aborted";
        for (const Value& task : bounded(required(spec, "tasks")).items()) {
            // The job's scheduler and class stand for those that a task leaves out.
            Value pod = required(task, "template");
            if (pod["spec"]["schedulerName"].text().empty())
                pod.at("spec").set("schedulerName", spec["schedulerName"].text("volcano"));
            if (pod["spec"]["priorityClassName"].text().empty())
                pod.at("spec").set("priorityClassName", spec["priorityClassName"]);
            if (!task["topologyPolicy"].text().empty())
                pod.at("metadata").at("annotations").set(volcano::policyAnnotation.str(), task["topologyPolicy"]);
            const std::string taskName = task["name"].text("default" + std::to_string(workload_.groups.size()));
            PodGroup& group =
                addGroup(pod, ended ? 0 : readReplicas(task["replicas"]),
                         {{volcanoJobLabel, workload_.name}, {Symbol("volcano.sh/task-spec"), Symbol(taskName)}});
            group.prefix += '-' + taskName;
            group.firstOrdinal = 0;
        }
    }

    void readLeaderWorkerSet(const Value& object) {
        const Value& spec = required(object, "spec");
        const Value& templates = required(spec, "leaderWorkerTemplate");
        const Value& worker = required(templates, "workerTemplate");
        const Value& leader = templates["leaderTemplate"].isNull() ? worker : templates["leaderTemplate"];
        for (const Value* pod : {&leader, &worker})
            addGroup(*pod, readReplicas(spec["replicas"]), {{label::leaderWorkerSet, workload_.name}}).firstOrdinal = 0;
        workload_.groups.back().members =
            integerIn(templates["size"], 1, limit::pods / std::max<std::int64_t>(workload_.groups.back().count, 1), 1) -
            1;
    }

    void addOther(const TemplatedPods& pods, Symbol roleLabel) {
        Labels role;
        if (!roleLabel.empty() && !pods.role.empty())
            role[roleLabel] = Symbol(pods.role);
        Labels added = role;
        if (!workload_.nameLabel.empty())
            added[workload_.nameLabel] = workload_.name;
        PodGroup& group = addGroup(pods.podTemplate, pods.count, added);
        group.role = std::move(role);
        if (!pods.role.empty()) {
            group.prefix += '-' + pods.role;
            group.firstOrdinal = 0;
        }
    }

    /// Takes the template and the selector of a Deployment.
    void borrow(const WorkloadObject& deployment, std::int64_t count) {
        PodTemplate content = deployment.groups.front().content;
        PodSpec spec = *content.spec;
        spec.owner = workload_.podOwner();
        content.spec = specs_.make(std::move(spec));
        workload_.groups.push_back({std::move(content), workload_.name.str(), count});
        if (workload_.selector.empty())
            workload_.selector = deployment.selector;
    }

    PodGroup& addGroup(const Value& pod, std::int64_t count, const Labels& added = {}) {
        PodSpec spec = readPodSpec(pod);
        spec.namespaceName = workload_.namespaceName;
        spec.owner = workload_.podOwner();
        for (const auto& [key, value] : added)
            spec.labels[key] = value;
        // Only a saved DaemonSet does not roll out, and its template is already as its pods have it.
        if (workload_.kind == WorkloadObject::Kind::DaemonSet && workload_.rollsOut)
            addDaemonTolerations(spec, pod["spec"]["hostNetwork"].boolean());
        return workload_.groups.emplace_back(
            PodGroup{makePodTemplate(pod, std::move(spec), specs_), workload_.name.str(), count});
    }

private:
    WorkloadObject& workload_;
    SpecPool& specs_;
};

WorkloadObject namedWorkload(const Value& object, WorkloadObject::Kind kind) {
    const Value& metadata = required(object, "metadata");
    const std::string& prefix = metadata["generateName"].text();
    const Symbol stem(prefix.substr(0, prefix.find_last_not_of('-') + 1));
    return {.kind = kind,
            .namespaceName = namespaceIn(object),
            .name = metadata["name"].isNull() && !stem.empty() ? stem : nameIn(object),
            .owner = readOwner(metadata),
            .deleting = !metadata["deletionTimestamp"].isNull()};
}

bool hasUid(const Value& object) {
    return !object["metadata"]["uid"].isNull();
}

} // namespace

Symbol WorkloadObject::kindName() const {
    return kind == Kind::Other ? otherKind : Symbol(workloadKindNames.at(static_cast<std::size_t>(kind)));
}

Owner WorkloadObject::podOwner() const {
    // A Deployment acts through a ReplicaSet and a CronJob through a Job, here of the same name.
    if (kind == Kind::Deployment || kind == Kind::CronJob)
        return {Symbol(kind == Kind::Deployment ? "ReplicaSet" : "Job"), name};
    if (const Symbol replicaSet("ReplicaSet"); through.contains(replicaSet))
        return {replicaSet, name};
    return kind == Kind::Pod ? owner : Owner{kindName(), name};
}

const Shape& workloadShape() {
    static const Shape shape{
        "",
        {"apiVersion",
         "kind",
         {"metadata",
          {"name", "generateName", "namespace", "uid", "annotations", "ownerReferences", "deletionTimestamp"}},
         {"spec", {"replicas", "selector", "strategy", "ordinals", "volumeClaimTemplates", podShape("template")}}}};
    return shape;
}

WorkloadObject readWorkload(const Value& object, WorkloadObject::Kind kind, SpecPool& specs) {
    WorkloadObject workload = namedWorkload(object, kind);
    WorkloadReader reader(workload, specs);
    // A manifest is often suspended only so that a queue can start it, and its author asks about the pods.
    const bool suspended = hasUid(object) && (object["spec"]["suspend"].boolean() || runsElsewhere(object["spec"]));
    if (kind == WorkloadObject::Kind::Job)
        reader.readJob(object, suspended);
    else if (kind == WorkloadObject::Kind::CronJob)
        reader.readJob(required(required(object, "spec"), "jobTemplate"), suspended);
    else if (kind == WorkloadObject::Kind::VolcanoJob)
        reader.readVolcanoJob(object);
    else if (kind == WorkloadObject::Kind::LeaderWorkerSet)
        reader.readLeaderWorkerSet(object);
    else if (kind == WorkloadObject::Kind::Pod)
        reader.addGroup(object, 1);
    else
        reader.readReplicated(object);
    return workload;
}

Symbol keyOfUnnamed(const WorkloadObject& workload, const Value& object, Symbol file) {
    return keyOf(workload.namespaceName, workload.name.str() + '-' + generatedSuffixOf(object) + '@' + file.str() +
                                             ':' + std::to_string(object.line()));
}

std::optional<WorkloadObject> readOtherWorkload(const Value& object, const WorkloadKind& kind,
                                                const FindDeployment& findDeployment, SpecPool& specs) {
    WorkloadObject workload = namedWorkload(object, WorkloadObject::Kind::Other);
    workload.otherKind = object["kind"].symbol();
    workload.nameLabel = kind.spec["nameLabel"].symbol();
    workload.rollsOut = kind.spec["rollsOut"].boolean();
    workload.selector = readSelector(valueAt(object, kind.spec["selector"])).value_or(Selector());
    for (const Value& between : bounded(kind.spec["through"]).fields())
        workload.through[Symbol(between.key())] = between.integer();

    WorkloadReader reader(workload, specs);
    const bool idle = hasUid(object) && kind.isIdle(object);
    for (TemplatedPods& pods : kind.podsOf(object)) {
        workload.statesReplicas = pods.statesCount;
        if (idle)
            pods.count = 0;
        if (!pods.podTemplate["spec"].isNull()) {
            reader.addOther(pods, kind.roleLabelOf(object));
            continue;
        }
        const WorkloadObject* lender =
            findDeployment(keyOf(workload.namespaceName, valueAt(object, kind.spec["templateFrom"])["name"].text()));
        if (!lender || lender->groups.empty())
            return std::nullopt;
        reader.borrow(*lender, pods.count);
    }
    return workload.groups.empty() ? std::nullopt : std::optional(std::move(workload));
}

} // namespace numascape::io
