#pragma once

#include "core/model/phrase.h"
#include "core/model/topology.h"

namespace numascape::io {

struct Hardware {
    TopologyPtr topology;
    std::string model;           ///< The processor or the product, where the source names it.
    std::vector<Phrase> assumed; ///< What the source does not say, and what stands in for it.
    bool memoryAssumed = false;  ///< The source gives no memory; 4Gi a CPU stands in.
};

/// Whether UTF-8 text is hwloc XML, or the output of lscpu, numactl, nvidia-smi, cAdvisor or the kubelet about its
/// CPUs.
bool looksLikeHardware(std::string_view text);

/// These three throw InputError.
Hardware readHardware(std::string_view text);
/// From hwloc's synthetic form, such as "package:2 numa:1 core:4 pu:2".
Hardware synthesizeHardware(const std::string& description);
Hardware probeThisMachine();

} // namespace numascape::io
