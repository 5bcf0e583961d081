#include "app/output.h"

#include "core/io/values.h"
#include "core/model/input_error.h"
#include "core/questions/json_values.h"
#include "core/text/terminal.h"

#include <cstdio>
#include <set>

namespace numascape::app {

namespace {

Value grantValue(const Grant& grant) {
    Value value = Value::map();
    value.add("cpus", grant.cpus.str());
    value.add("memoryNodes", grant.memoryNodes.str());
    value.add("devices", Value::list({grant.devices.begin(), grant.devices.end()}));
    merge(value, grant.details);
    return value;
}

} // namespace

void printBytes(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() || std::fflush(stdout) != 0)
        throw InputError(phrase("command", "the answer cannot be written: %1").with(qt_error_string().toStdString()));
}

void print(const QString& content) {
    printBytes(content.toStdString());
}

void printJson(const Value& value) {
    printBytes(io::toJson(value));
}

void tell(const QString& message) {
    std::fprintf(stderr, "numascape: %s\n", text::escapeControls(message).toUtf8().constData());
}

void merge(Value& target, const Value& more) {
    for (const Value& field : more.fields())
        target.set(field.key(), field);
}

Value containersValue(const Pod& pod, std::span<const Grant> grants) {
    Value value = Value::map();
    for (const std::vector<Container>* containers : {&pod.spec->initContainers, &pod.spec->containers}) {
        for (const Container& container : *containers) {
            const auto grant = std::ranges::find(grants, container.name, &Grant::container);
            value.set(container.name, grant == grants.end() ? grantValue({}) : grantValue(*grant));
        }
    }
    return value;
}

Value claimsValue(std::span<const ClaimHold> holds) {
    Value value = Value::map();
    for (const ClaimHold& hold : holds) {
        std::multiset<std::string> ids;
        for (const AllocatedDevice& device : hold.allocation->devices)
            ids.insert(device.id.str());
        value.set(hold.entry.str(), Value::list({ids.begin(), ids.end()}));
    }
    return value;
}

Value victimsValue(std::span<const Victim> victims) {
    return keysValue(mapped(victims, &Victim::pod));
}

} // namespace numascape::app
