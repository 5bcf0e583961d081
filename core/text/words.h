#pragma once

#include "core/model/input_error.h"

#include <QString>

/// Everything here gives plain text: escape it before it goes where HTML is read.
namespace numascape::text {

QString say(const Phrase& words);
/// "file:line: object: cause", with the parts that are known.
QString say(const InputError& error);

/// The amount, if that is all that the phrase shows: for aligning and sorting.
std::optional<double> numberIn(const Phrase& words);

} // namespace numascape::text
