#pragma once

#include "ui/panels/node/density.h"
#include "ui/panels/node/device_cards.h"

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

namespace numascape::ui::nodeview {

/// Where each part of a machine is drawn. It depends on the hardware and the room alone, so no pod can move it.
struct MachineLayout {
    enum class Layer { Outer, Numa, Inner };

    struct Frame {
        std::vector<Unit> units;
        CpuSet cpus;
        Layer layer = Layer::Outer;
        QRectF box;
        QRectF head;
        double bus = 0; ///< Of a NUMA node: the level, just under its cores, on which lines leave for devices.

        std::optional<int> numaId() const;
    };
    struct Cell {
        int cpu = 0;
        QRectF box;
    };
    struct MemoryRow {
        int numaId = 0;
        Symbol type;
        QRectF box;
    };
    struct Chip {
        std::size_t device = 0; ///< Its position in the node's list.
        std::size_t root = 0;   ///< In `roots`.
        QString label;          ///< Empty where devices are too many to name.
        QRectF box;
        QRectF track; ///< Inside the box, for the parts that pods hold. Null for a device that is only taken whole.
    };
    /// A PCIe root with its chips. Those whose root is unknown are in one without a name.
    struct Root {
        Symbol name;
        QString caption;
        bool framed = true;
        bool inferred = false; ///< Some device here has its NUMA node from this root alone.
        QRectF box;
        QPolygonF lead; ///< From the bus to the box; empty where there is no bus.
    };
    /// The relative distance between two neighbouring sockets, or the nanoseconds of a read if those were measured.
    struct Link {
        QLineF line;
        int nearest = 0;
        int farthest = 0;
        CpuSet from; ///< The CPUs at the start of the line.
        CpuSet to;
        bool measured = false;
    };

    const Density* density = &roomy;
    bool numbered = true; ///< Whether the cells have room for their CPU numbers.
    QSizeF size;
    std::vector<Frame> frames; ///< Each before those inside it.
    std::vector<QRectF> cores; ///< None where each has one thread.
    std::vector<Cell> cells;   ///< Core by core.
    std::vector<MemoryRow> memory;
    std::vector<Chip> chips;
    std::vector<Root> roots;
    std::vector<QLineF> buses;
    std::vector<Link> links;
};

/// The smallest scale at which CPU numbers are written.
inline constexpr double leastNumberScale = 0.8;

/// With the largest cells and the most detail that fit. If nothing fits, it is taller than the room.
MachineLayout layOutMachine(const Topology& topology, QSizeF room, std::span<const DeviceCard> cards = {});
/// For a node whose hardware is unknown: nothing but the devices, in a frame for each NUMA node that their drivers
/// name.
MachineLayout layOutDevices(std::span<const DeviceCard> cards, QSizeF room);

} // namespace numascape::ui::nodeview
