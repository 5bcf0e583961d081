#include "core/io/limits.h"
#include "core/io/objects/fields.h"
#include "core/io/objects/workload_kind.h"

#include <QRegularExpression>

/// The figures are those of Spark's Kubernetes backend and of Kubeflow's Spark operator.
namespace numascape::io {
namespace {

/// Spark writes sizes as the JVM does: "512m" is 512 MiB, as is "512".
std::int64_t sparkMebibytes(const Value& size, std::int64_t fallback) {
    if (size.isNull())
        return fallback;
    static const QRegularExpression form(QStringLiteral("^(\\d{1,12})(?:([kmgt])i?b?)?$"));
    const QRegularExpressionMatch match = form.match(QString::fromStdString(size.text()).toLower());
    if (!match.hasMatch())
        throw InputError(
            phrase("io", "%1 must be a size such as 512m or 4g, but is \"%2\"").with(size.key(), size.text()),
            size.line());
    const std::int64_t number = match.captured(1).toLongLong();
    const QString unit = match.captured(2);
    return unit == u"k" ? number >> 10 : unit == u"g" ? number << 10 : unit == u"t" ? number << 20 : number;
}

/// The driver or the executors of one application.
class SparkRole {
public:
    SparkRole(const Value& spec, const std::string& name) : spec_(spec), own_(spec[name]), name_(name) {}

    Value podTemplate() const {
        Value pod = own_["template"];
        for (const char* field : {"labels", "annotations"})
            for (const Value& entry : bounded(own_[field]).fields())
                pod.at("metadata").at(field).set(entry.key(), entry);
        Value& podSpec = pod.at("spec");
        for (const Value* selector : {&spec_["nodeSelector"], &own_["nodeSelector"]})
            for (const Value& entry : bounded(*selector).fields())
                podSpec.at("nodeSelector").set(entry.key(), entry);
        setUnlessEmpty(podSpec, "schedulerName", spec_["batchScheduler"]);
        for (const char* field : {"affinity", "tolerations", "schedulerName", "priorityClassName", "initContainers"})
            setUnlessEmpty(podSpec, field, own_[field]);

        // Spark takes the template's container of its usual name, or else the first, for its own.
        const std::span<const Value> stated = own_["template"]["spec"]["containers"].items();
        const std::string usualName = "spark-kubernetes-" + name_;
        auto replaced =
            std::ranges::find_if(stated, [&](const Value& each) { return each["name"].text() == usualName; });
        replaced = replaced == stated.end() ? stated.begin() : replaced;
        Value containers = Value::list({Value::map({{"name", usualName},
                                                    {"image", own_["image"].text(spec_["image"].text("spark"))},
                                                    {"resources", resources()}})});
        for (auto other = stated.begin(); other != stated.end(); ++other)
            if (other != replaced)
                containers.append(*other);
        for (const Value& sidecar : own_["sidecars"].items())
            containers.append(sidecar);
        podSpec.set("containers", std::move(containers));
        return pod;
    }

    /// The role's own field, or else Spark's setting for the same thing, such as spark.executor.cores.
    const Value& setting(const char* field, const char* prefix = "spark.", const char* key = nullptr) const {
        return own_[field].isNull() ? spec_["sparkConf"][prefix + name_ + '.' + (key ? key : field)] : own_[field];
    }

private:
    std::int64_t memoryInMebibytes() const {
        constexpr std::int64_t leastOverhead = 384;
        const Value& conf = spec_["sparkConf"];
        const std::string& language = spec_["type"].text();
        double factor = language == "Python" || language == "R" ? 0.4 : 0.1;
        for (const Value* stated : {&conf["spark.kubernetes.memoryOverheadFactor"], &spec_["memoryOverheadFactor"],
                                    &conf["spark." + name_ + ".memoryOverheadFactor"]})
            factor = std::clamp(stated->decimal(factor), 0.0, 100.0);
        const std::int64_t heap = std::min(sparkMebibytes(setting("memory"), 1024), limit::amount / mebibyte);
        std::int64_t total =
            heap +
            sparkMebibytes(setting("memoryOverhead"),
                           std::max(static_cast<std::int64_t>(factor * static_cast<double>(heap)), leastOverhead));
        if (name_ == "executor" && language == "Python")
            total += sparkMebibytes(conf["spark.executor.pyspark.memory"], 0);
        if (name_ == "executor" && conf["spark.memory.offHeap.enabled"].text() == "true")
            total += sparkMebibytes(conf["spark.memory.offHeap.size"], 0);
        return total;
    }

    Value resources() const {
        const std::string memory = std::to_string(memoryInMebibytes()) + "Mi";
        const std::string cpu =
            setting("coreRequest", "spark.kubernetes.", "request.cores").text(setting("cores").text("1"));
        Value limits = Value::map({{"memory", memory}});
        setUnlessEmpty(limits, "cpu", setting("coreLimit", "spark.kubernetes.", "limit.cores"));
        if (const Value& gpu = own_["gpu"]; !gpu.isNull())
            limits.set(required(gpu, "name").text(), required(gpu, "quantity"));
        return Value::map({{"requests", Value::map({{"cpu", cpu}, {"memory", memory}})}, {"limits", limits}});
    }

    const Value& spec_;
    const Value& own_;
    std::string name_;
};

} // namespace

std::vector<TemplatedPods> sparkPods(const Value& application) {
    const Value& spec = required(application, "spec");
    const SparkRole executor(spec, "executor");
    const Value& dynamic = spec["dynamicAllocation"];
    const Value& conf = spec["sparkConf"];
    const bool scales = dynamic["enabled"].boolean() || conf["spark.dynamicAllocation.enabled"].text() == "true";
    std::int64_t executors = integerIn(executor.setting("instances"), 0, limit::pods, scales ? 0 : 1);
    if (scales)
        for (const char* field : {"initialExecutors", "minExecutors"})
            for (const Value* stated : {&dynamic[field], &conf[std::string("spark.dynamicAllocation.") + field]})
                executors = std::max(executors, integerIn(*stated, 0, limit::pods));
    return {{"driver", SparkRole(spec, "driver").podTemplate()}, {"executor", executor.podTemplate(), executors}};
}

} // namespace numascape::io
