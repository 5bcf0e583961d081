#pragma once

#include <QByteArray>

#include <string_view>

namespace numascape::io {

/// hwloc trusts its XML, and crashes on much that it did not write itself. This checks a file of format 1, 2 or 3 and
/// gives the parts that we read, as XML of format 1 or 2 that hwloc can safely load. Throws InputError.
QByteArray vettedHwlocXml(std::string_view text);

} // namespace numascape::io
