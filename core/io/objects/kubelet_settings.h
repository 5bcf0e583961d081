#pragma once

#include "core/model/selectors.h"
#include "core/model/value.h"

#include <set>

namespace numascape::io {

/// Pages that a PerformanceProfile has a node allocate as it boots.
struct BootHugepages {
    std::int64_t pageBytes = 0;
    std::int64_t count = 0;
    std::optional<int> numaNode; ///< Absent: divided evenly.
    bool operator==(const BootHugepages&) const = default;
};

/// Kubelet settings from one document or one command line.
struct KubeletSettings {
    /// In the order in which the kubelet applies them. kubeadm's unit passes KUBELET_EXTRA_ARGS last.
    enum class Layer { MainFile, DropIn, Flags, ExtraFlags };

    Value fields; ///< Those of a KubeletConfiguration. In a drop-in, a null unsets one.
    Layer layer = Layer::MainFile;
    std::string configFile; ///< What the flag --config names.

    // Which nodes they are for. With none of these, they are for all.
    Symbol node;
    std::set<Symbol> chosenNodes;         ///< The pool that the user picked.
    std::optional<Selector> poolSelector; ///< On the labels of OpenShift's MachineConfigPools.
    std::optional<Selector> nodeSelector;
    int precedence = 0;  ///< Among OpenShift's objects for one pool, only the highest counts.
    bool isBase = false; ///< A cluster keeps it for all its nodes, and each may have patched it.

    bool isForOpenShiftPool() const { return poolSelector || nodeSelector; }
    bool operator==(const KubeletSettings&) const = default;
};

struct MachineConfigPool {
    Labels labels;
    std::optional<Selector> nodeSelector; ///< Absent or empty: no node.
    bool operator==(const MachineConfigPool&) const = default;
};

/// Whether a map without a `kind` has a field that only a KubeletConfiguration has.
bool isKubeletFragment(const Value& value);
/// A KubeletConfiguration or a fragment of one. The file's path says whether it is a drop-in.
KubeletSettings readKubeletSettings(const Value& configuration, Symbol file = {});
/// Changes `fields` as the kubelet does with a further layer. Null `fields` stand for a kubelet without a main file.
void applyLayer(Value& fields, const KubeletSettings& settings);
/// Those that a PerformanceProfile has left in these fields. Throws InputError.
std::vector<BootHugepages> bootHugepagesIn(const Value& fields);

// OpenShift's kinds.
KubeletSettings readKubeletConfig(const Value& object);
KubeletSettings readPerformanceProfile(const Value& object);
MachineConfigPool readMachineConfigPool(const Value& object);

} // namespace numascape::io
