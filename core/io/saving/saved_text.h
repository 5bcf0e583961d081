#pragma once

#include <QString>

#include <string_view>

/// What can be told of a saved scenario from its text, without parsing it.
namespace numascape::io {

bool startsAsSavedScenario(std::string_view text);

/// The number of YAML documents in a text that Numascape wrote.
std::size_t countDocuments(std::string_view text);

/// Whether the file holds a saved scenario and something more, such as a Lesson, manifests or comments, which saving
/// over it would destroy. False for any other file, and for one that cannot be read.
bool holdsAdditions(const QString& path);

} // namespace numascape::io
