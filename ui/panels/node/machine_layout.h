#pragma once

#include "ui/panels/node/density.h"

#include <QLineF>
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
        std::string id;
        Symbol resource; ///< Empty for a NIC.
        QString label;   ///< Empty where devices are too many to name.
        QRectF box;
    };
    /// The relative distance between two neighbouring sockets.
    struct Link {
        QLineF line;
        int nearest = 0;
        int farthest = 0;
    };

    const Density* density = &roomy;
    bool numbered = true; ///< Whether the cells have room for their CPU numbers.
    QSizeF size;
    std::vector<Frame> frames; ///< Each before those inside it.
    std::vector<QRectF> cores; ///< None where each has one thread.
    std::vector<Cell> cells;   ///< Core by core.
    std::vector<MemoryRow> memory;
    std::vector<Chip> chips;
    std::vector<Link> links;
};

/// The smallest scale at which CPU numbers are written.
inline constexpr double leastNumberScale = 0.8;

/// With the largest cells and the most detail that fit. If nothing fits, it is taller than the room.
MachineLayout layOutMachine(const Topology& topology, QSizeF room);

} // namespace numascape::ui::nodeview
