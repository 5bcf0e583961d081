#include "core/io/objects/cluster_objects.h"

#include "core/io/objects/fields.h"
#include "core/model/selector_values.h"

namespace numascape::io {

NamespaceObject readNamespace(const Value& object) {
    return {readLabels(bounded(object["metadata"]["labels"]))};
}

ServiceObject readService(const Value& object) {
    return {namespaceIn(object), nameIn(object), readLabels(bounded(object["spec"]["selector"]))};
}

Volume readVolume(const Value& object) {
    Volume volume{.nodeAffinity = {.required = readNodeTerms(object["spec"]["nodeAffinity"]["required"])}};
    if (const Value& claim = object["spec"]["claimRef"];
        !claim.isNull() && object["status"]["phase"].text() != "Released")
        volume.claim = keyOf(Symbol(claim["namespace"].text("default")), claim["name"].text());
    return volume;
}

VolumeClaim readVolumeClaim(const Value& object) {
    return {object["spec"]["volumeName"].symbol()};
}

} // namespace numascape::io
