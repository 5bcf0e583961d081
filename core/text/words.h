#pragma once

#include "core/model/input_error.h"

#include <QString>

/// Everything here gives plain text: escape it before it goes where HTML is read.
namespace numascape::text {

QString say(const Phrase& words);
/// "file:line: object: cause", with the parts that are known.
QString say(const InputError& error);

} // namespace numascape::text
