#include "core/io/hardware/node_types.h"

#include "core/io/hardware/instance_types.h"
#include "core/io/hardware/presets.h"

namespace numascape::io {

step::NodeType nodeTypeNamed(Symbol name) {
    const Preset* preset = findPreset(name.str());
    if (!preset)
        return {name};
    step::NodeType type{preset->instanceType.empty() ? name : Symbol(preset->instanceType), machineOf(*preset)};
    if (const InstanceType* known = findInstanceType(name.str()))
        for (const char* key : {"kubernetes.io/arch", "beta.kubernetes.io/arch"})
            type.labels[Symbol(key)] = Symbol(known->arm ? "arm64" : "amd64");
    return type;
}

} // namespace numascape::io
