#pragma once

#include "core/io/syntax/pieces.h"
#include "core/model/value.h"

/// What the readers and the writers must agree on.
namespace numascape::io {

/// Whether the text is a number by JSON's grammar.
bool spellsNumber(std::string_view text);

/// Guards the limits on one object's size and depth.
class TreeGuard {
public:
    void count(int depth, int line);

private:
    std::size_t values_ = 0;
};

/// Of fields with one name it keeps the last value, as kubectl does. Gives a fault if there are too many fields or,
/// unless they were merged in, if the repeats show two objects without a line between them.
std::optional<InputError> settleFields(Value& map, bool hasMerged = false);

/// Gives a typed list's item the `apiVersion` and `kind` that it lacks.
void applyItemType(Value& item, const ItemType& type);

} // namespace numascape::io
