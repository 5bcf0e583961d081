#pragma once

#include "core/model/topology.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/sheet/sheet.h"

#include <span>

/// What can be written on a Sheet. Everything wraps, so that nothing is cut off in a narrow column.
namespace numascape::ui {

/// A line in a warning or a bad tone gets a mark.
void writeLine(Sheet& sheet, const Line& line, TextRole role = TextRole::Small);
/// On a background tinted by its tone, with its first sentence in bold.
void writeBanner(Sheet& sheet, const Line& line, Mark mark);
void writeRule(Sheet& sheet);

struct Heading {
    QString title;
    QString remark; ///< Quiet, at the right.
    QString key;
    bool folded = false;
    std::function<void()> toggle; ///< Null if it does not fold.
};
void writeHeading(Sheet& sheet, const Heading& heading);

/// Something that one click does. Without `press` it is described, and has no button.
struct Offer {
    QString action;
    QString effect;
    QString button;
    std::function<void()> press;
};
void writeOffer(Sheet& sheet, const Offer& offer);

/// With `sums`, the table shows arithmetic: each row has a label, a formula and, in bold, its result.
void writeTable(Sheet& sheet, const Table& table, bool sums = false);
void writeGauge(Sheet& sheet, const Gauge& gauge);
void writeChoices(Sheet& sheet, std::span<const CpuChoice> choices, const Topology& topology);
/// Numbered. With a `stepGroup`, which must be unique on the sheet, they can be stepped through.
void writeSteps(Sheet& sheet, std::span<const Line> steps, const QString& stepGroup);

/// Writes all of a section but its title. `topology` may be null.
void writeContent(Sheet& sheet, const Section& section, const Topology* topology, const QString& stepGroup);
bool hasContent(const Section& section);

} // namespace numascape::ui
