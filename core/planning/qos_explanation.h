#pragma once

#include "core/model/node.h"

namespace numascape {

/// The first thing that keeps a pod from being Guaranteed, naming the container; empty if nothing does.
Phrase qosSpoiler(const PodSpec& spec);

/// Opens a section on why the pod has its QoS class, and what of it counts on this node.
void explainQos(const PodSpec& spec, const Node& node, Trace& trace);

} // namespace numascape
