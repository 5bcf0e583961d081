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

} // namespace numascape::io
