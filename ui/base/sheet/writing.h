#pragma once

#include "core/model/topology.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/sheet/sheet.h"

#include <span>

/// What can be written on a Sheet. Everything wraps, so that nothing is cut off in a narrow column.
namespace numascape::ui {

/// A line in a warning or a bad tone gets a mark.
void writeLine(Sheet& sheet, const Line& line, TextRole role = TextRole::Small);
/// On a ground tinted by its tone, with its first sentence in bold.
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

/// Something that one click does. Without `press` it is only told.
struct Offer {
    QString action;
    QString effect;
    QString button;
    std::function<void()> press;
};
void writeOffer(Sheet& sheet, const Offer& offer);

/// `sums`: each row is what, the sum written out, and its result.
void writeTable(Sheet& sheet, const Table& table, bool sums = false);
void writeGauge(Sheet& sheet, const Gauge& gauge);
void writeChoices(Sheet& sheet, std::span<const CpuChoice> choices, const Topology& topology);
/// Numbered. With a `walk`, which must be unique on the sheet, they can be stepped through.
void writeSteps(Sheet& sheet, std::span<const Line> steps, const QString& walk);

/// All but the title. `topology` may be null.
void writeContent(Sheet& sheet, const Section& section, const Topology* topology, const QString& walk);
bool hasContent(const Section& section);

} // namespace numascape::ui
