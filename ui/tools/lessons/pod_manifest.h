#pragma once

#include "core/model/cluster.h"
#include "core/model/value.h"

#include <QString>

/// A pod as the manifest that a student reads and edits.
namespace numascape::ui {

/// With only what bears on where the pod runs, and without its status.
Value manifestOf(const Pod& pod);
/// A field a line, as kubectl prints it.
QString manifestText(const Pod& pod);
/// What `original` becomes. Throws InputError, also for another name or a `nodeName`.
Pod podFromManifest(const Value& manifest, const Pod& original, const Catalog& catalog);
/// The first field of `typed` that is missing from `understood`, such as a misspelt one; null if there is none.
const Value* firstIgnoredField(const Value& typed, const Value& understood);
/// A JSON merge patch: maps merge, a null deletes, and all else replaces.
Value patched(Value target, const Value& patch);

} // namespace numascape::ui
