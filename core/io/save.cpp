#include "core/io/save.h"

#include "core/io/objects/fields.h"
#include "core/io/objects/node_object.h"
#include "core/io/objects/pod_object.h"
#include "core/io/objects/scenario_objects.h"
#include "core/io/saving/history_writer.h"

#include <QSaveFile>

namespace numascape::io {
namespace {

void appendNodesAndPods(std::string& out, const Cluster& cluster) {
    for (const NodePtr& node : cluster.nodes) {
        appendDocument(out, nodeValue(*node->spec));
        if (node->spec->machine || !node->residents.empty())
            appendDocument(out, nodeStateValue(*node));
        for (const Resident& resident : node->residents)
            appendDocument(out, podValue(resident.pod, node->name()));
    }
    for (const Pod& pod : *cluster.pending)
        appendDocument(out, podValue(pod, {}));
}

} // namespace

QByteArray toYaml(const Scenario& scenario) {
    const Cluster& cluster = *scenario.current();
    MachineRegister machines;
    for (const NodePtr& node : cluster.nodes)
        machines.serve(*node->spec);
    // Written first, since it may bring machines that no node has at the cursor.
    std::string history;
    appendHistory(history, scenario, machines);

    std::string out;
    appendDocument(out,
                   objectValue(ownApiVersion, "Scenario").set("format", savedFormat).set("cursor", scenario.cursor));
    appendDocument(out, schedulersValue(*cluster.catalog));
    for (Value& object : catalogObjects(*cluster.catalog))
        appendDocument(out, std::move(object));
    machines.appendTo(out);
    appendNodesAndPods(out, cluster);
    appendDocument(out += history, objectValue(ownApiVersion, "EndOfScenario"));
    return QByteArray::fromStdString(out);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Unbuffered, so that a full disk shows in the write and never in a late flush.
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size() && file.commit())
        return;
    InputError error(phrase("io", "the file cannot be written: %1").with(file.errorString().toStdString()));
    error.file = path.toStdString();
    throw InputError(error);
}

} // namespace numascape::io
