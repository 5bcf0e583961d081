#pragma once

#include "ui/panels/node/machine_layout.h"
#include "ui/panels/node/scene.h"

class QPainter;

namespace numascape::ui::nodeview {

/// What the pointer is on, in this view or another.
struct Highlights {
    Symbol pod;
    Spot spot;
    std::optional<int> pointedNuma;
};

/// The frames, cores, threads, devices and links.
void paintMachine(QPainter& painter, const Theme& theme, const MachineLayout& layout, const Scene& scene,
                  const Highlights& highlights, const QRectF& visible);

} // namespace numascape::ui::nodeview
