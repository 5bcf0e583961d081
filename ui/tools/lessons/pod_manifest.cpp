#include "ui/tools/lessons/pod_manifest.h"

#include "core/io/objects/fields.h"
#include "core/io/objects/pod_object.h"
#include "core/io/syntax/writers.h"

#include <algorithm>

namespace numascape::ui {

Value manifestOf(const Pod& pod) {
    Value manifest = io::podValue(pod, {});
    manifest.erase("status");
    if (pod.spec->namespaceName == "default")
        manifest.at("metadata").erase("namespace");
    if (!pod.spec->priorityClass.empty())
        manifest.at("spec").erase("priority");
    return manifest;
}

QString manifestText(const Pod& pod) {
    std::string text;
    io::appendBlockYaml(text, manifestOf(pod));
    return QString::fromStdString(text).trimmed();
}

Pod podFromManifest(const Value& manifest, const Pod& original, const Catalog& catalog) {
    PodSpec spec = io::readPodSpec(manifest);
    const Value& metadata = io::required(manifest, "metadata");
    if (keyOf(io::namespaceIn(manifest), metadata["name"].text()) != original.key)
        throw InputError(phrase("guide", "the pod must keep its name, %1").with(original.shortName()), metadata.line());
    const Value& source = manifest["spec"];
    if (!source["nodeName"].isNull())
        throw InputError(phrase("guide", "leave nodeName out, and place the pod on its node instead"),
                         source["nodeName"].line());
    if (!spec.priorityClass.empty()) {
        const auto known = catalog.priorityClasses.find(spec.priorityClass);
        if (known == catalog.priorityClasses.end() && spec.priorityClass != original.spec->priorityClass)
            throw InputError(phrase("guide", "there is no PriorityClass named %1").with(spec.priorityClass),
                             source["priorityClassName"].line());
        spec.priority = known == catalog.priorityClasses.end() ? original.spec->priority : known->second.value;
        spec.neverPreempts |= known != catalog.priorityClasses.end() && known->second.neverPreempts;
    }
    return {original.key, makePodSpec(std::move(spec))};
}

const Value* firstIgnoredField(const Value& typed, const Value& understood) {
    if (typed.isList() && understood.isList())
        for (std::size_t index = 0; index < std::min(typed.items().size(), understood.items().size()); ++index)
            if (const Value* ignored = firstIgnoredField(typed.items()[index], understood.items()[index]))
                return ignored;
    if (!typed.isMap() || !understood.isMap())
        return nullptr;
    for (const Value& field : typed.fields()) {
        const Value& counterpart = understood[field.key()];
        if (const Value* ignored = counterpart.isNull() ? &field : firstIgnoredField(field, counterpart))
            return ignored;
    }
    return nullptr;
}

Value patched(Value target, const Value& patch) {
    if (!patch.isMap())
        return patch;
    if (!target.isMap())
        target = Value::map();
    for (const Value& field : patch.fields()) {
        if (field.isNull())
            target.erase(field.key());
        else
            target.set(field.key(), patched(target[field.key()], field));
    }
    return target;
}

} // namespace numascape::ui
