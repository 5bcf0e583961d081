#pragma once

#include "core/model/quantity.h"
#include "core/model/selectors.h"

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

/// What drivers publish for dynamic resource allocation. Names of attributes and capacities are kept as written: one
/// without a "DOMAIN/" has its driver's.
namespace numascape {

struct VersionAttribute {
    Symbol text; ///< As in "9.0.0".
    bool operator==(const VersionAttribute&) const = default;
};

using AttributeValue = std::variant<std::int64_t, bool, Symbol, VersionAttribute>;

struct DeviceAttribute {
    AttributeValue value;
    /// The items after the first, if it is a list. Lists are newer than the rules that are modelled, so they only say
    /// where a device is.
    std::optional<std::vector<AttributeValue>> rest;
    bool operator==(const DeviceAttribute&) const = default;
};

struct DeviceCapacity {
    /// The `requestPolicy.validRange`.
    struct Range {
        Quantity min;
        std::optional<Quantity> max;
        std::optional<Quantity> step;
        bool operator==(const Range&) const = default;
    };

    Quantity value;
    std::optional<Quantity> defaultRequest;
    std::optional<Range> validRange;
    std::vector<Quantity> validValues;
    bool operator==(const DeviceCapacity&) const = default;
};

/// Amounts by the name of their counter set, and then by counter.
using CounterSets = std::map<Symbol, SymbolMap<Quantity>>;

/// One entry of a ResourceSlice's `devices`.
struct SliceDevice {
    Symbol driver; ///< Its slice's.
    Symbol name;
    SymbolMap<DeviceAttribute> attributes;
    SymbolMap<DeviceCapacity> capacity;
    bool allowMultipleAllocations = false;
    CounterSets consumesCounters;
    std::vector<Taint> taints;

    /// The attribute that "DOMAIN/ID" names, with or without the driver's own domain; null if there is none.
    const DeviceAttribute* attribute(Symbol qualifiedName) const;
    /// What tells the GPU that it is, or is a part of, from the others of its pool; empty for any other device.
    Symbol gpu() const;
    bool operator==(const SliceDevice&) const = default;
};

struct ResourceSlice {
    Symbol name;
    Symbol driver;
    Symbol pool;
    std::int64_t generation = 0;
    std::int64_t sliceCount = 1;
    Symbol nodeName;
    std::optional<NodeTerm> nodeSelector; ///< With neither this nor `nodeName`, it reaches all nodes.
    std::vector<SliceDevice> devices;
    CounterSets sharedCounters;

    /// A new node shares the slices of its model, but a pool that is named after its node goes by the new name.
    Symbol poolOn(Symbol node) const;
    bool operator==(const ResourceSlice&) const = default;
};

/// The slices that name one node, in order of name. Copies share them.
class NodeSlices {
public:
    NodeSlices() = default;
    explicit NodeSlices(std::vector<ResourceSlice> slices);

    std::span<const ResourceSlice> all() const {
        return content_ ? content_->slices : std::span<const ResourceSlice>();
    }
    bool empty() const { return !content_; }
    /// A GPU counts once, however it can be partitioned.
    std::int64_t gpus() const { return content_ ? content_->gpus : 0; }
    bool operator==(const NodeSlices& other) const;

private:
    struct Content {
        std::vector<ResourceSlice> slices;
        std::int64_t gpus = 0;
    };
    std::shared_ptr<const Content> content_;
};

/// An empty name of the selector matches every device.
struct DeviceTaintRule {
    bool hasSelector = false; ///< Without one it taints nothing.
    Symbol driver;
    Symbol pool;
    Symbol device;
    Taint taint;
    bool operator==(const DeviceTaintRule&) const = default;
};

} // namespace numascape
