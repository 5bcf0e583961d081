#pragma once

#include "ui/panels/node/machine_layout.h"
#include "ui/panels/node/scene.h"

/// What the node view says about its parts, as plain text.
namespace numascape::ui::nodeview {

struct Description {
    QString heading;
    QStringList lines;
};

QString nameOf(const Unit& unit, const Topology& topology);
QString nameOf(const Holder& holder, const Scene& scene);
Phrase podNamed(Symbol key, const Scene& scene);
/// The first few, and a count of the rest.
std::vector<Phrase> firstFewOf(std::vector<Phrase> items);
QString nameOfResource(Symbol name);
/// "uses 3.2 CPU, 12 GiB"; some of it is known.
Phrase useInWords(const UseTotal& used);
/// "48 + 16 of 128 GiB", the 16 being the ghost's.
QString figuresOf(const Bar& bar, Symbol ghost);
/// "48 + 16 of 128 GiB · 50%"
QString figuresAndShareOf(const Bar& bar, Symbol ghost);
QString distanceOf(const MachineLayout::Link& link);
/// What that figure is.
QString wordFor(const MachineLayout::Link& link);
bool hasRoomForWord(const MachineLayout::Link& link);
/// The hardware and the policies, and which of them are assumed.
QString summaryOf(const Node& node, bool withModel);

Description describeHolder(const Holder& holder, const Scene& scene);
Description describeCpu(int cpu, const Scene& scene);
Description describeFrame(const MachineLayout::Frame& frame, const Scene& scene);
Description describeBar(const Bar& bar, const Scene& scene);
/// Why the agent would or would not choose the NUMA node; null if it says nothing, or is never asked.
const Line* verdictOn(std::optional<int> numaId, const Scene& scene);

} // namespace numascape::ui::nodeview
