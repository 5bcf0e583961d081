#include "core/io/hardware/node_types.h"

#include "core/io/hardware/presets.h"

namespace numascape::io {

step::NodeType nodeTypeNamed(Symbol name) {
    const Preset* preset = findPreset(name.str());
    if (!preset)
        return {name};
    step::NodeType type{preset->instanceType.empty() ? name : Symbol(preset->instanceType), machineOf(*preset)};
    if (!preset->architecture.empty())
        for (const char* key : {"kubernetes.io/arch", "beta.kubernetes.io/arch"})
            type.labels[Symbol(key)] = Symbol(preset->architecture);
    return type;
}

} // namespace numascape::io
