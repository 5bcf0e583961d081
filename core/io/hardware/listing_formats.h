#pragma once

#include "core/io/hardware/listing.h"
#include "core/model/value.h"

#include <QStringList>

/// The formats that `parseListing` leaves to a reader of their own. The readers throw InputError.
namespace numascape::io {

/// The outputs that come as lines. These have single spaces between their words.
Listing parseListingLines(const QStringList& lines);

/// The positions of the lines that look like none of those outputs. The text's lines end with line feeds.
std::vector<int> strayListingLines(const QString& text);

/// Adds a line of lscpu's summary, in any of its languages. Gives false if it contradicts an earlier line.
bool readLscpuField(const QString& label, const QString& value, int line, Listing& summary);
/// Whether only lscpu would print this line.
bool isTellingLscpuField(const QString& label, const QString& value);
/// Throws unless the summary is in a known language.
void checkLscpuSummary(const Listing& summary);

/// Where the JSON of `lscpu -J` or of cAdvisor starts; -1 if the text has neither.
qsizetype startOfListingJson(const QString& text);
Listing readListingJson(const Value& document);

/// The kubelet logs these words before its CPU topology, with a capital D since Kubernetes 1.21.
inline constexpr std::string_view topologyLogMark = "etected CPU topology";
Listing readTopologyLog(QString content, int line);

bool isGpuTableHeading(const QString& content);
/// `heading` is the position of the table's first line.
Listing readGpuTable(const QStringList& lines, qsizetype heading);

} // namespace numascape::io
