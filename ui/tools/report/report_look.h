#pragma once

#include "core/planning/questions/report.h"
#include "ui/base/document/map_options.h"
#include "ui/base/sheet/sheet.h"

/// How a planner's answer looks, in the window and on paper alike.
namespace numascape::ui {

/// A report and the state of the cluster that it is about.
struct Answer {
    ClusterPtr cluster;
    Report report;
};

/// A paragraph in the type of a title, so many times larger.
void writeLarge(Sheet& sheet, const QString& words, double scale);
/// With the key figures and the remarks.
void writeHeadline(Sheet& sheet, const Report& report);
/// The same, and what is unchecked.
void writeFindings(Sheet& sheet, const Report& report);
/// Writes the chart under its title, or nothing if it has no values.
void writeChart(Sheet& sheet, const Chart& chart);
void writeRisks(Sheet& sheet, const Report& report);
void writeAssumptions(Sheet& sheet, const Report& report);

/// Null where the answer says nothing about any node.
std::shared_ptr<const MapOverlay> overlayOf(const NodeHeat& heat);

} // namespace numascape::ui
