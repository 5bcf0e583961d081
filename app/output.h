#pragma once

#include "core/model/agent.h"
#include "core/scheduling/preemption.h"

#include <QString>

namespace numascape::app {

/// To standard output. Both throw InputError if it cannot be written.
void print(const QString& content);
void printBytes(std::string_view bytes);
void printJson(const Value& value);
/// One line to standard error, after the program's name.
void tell(const QString& message);

/// Sets each field of `more` in `target`.
void merge(Value& target, const Value& more);
/// Every container of the pod, init containers first, with what it holds.
Value containersValue(const Pod& pod, std::span<const Grant> grants);

/// The ids of the devices, sorted, by the name of the pod's entry.
Value claimsValue(std::span<const ClaimHold> holds);
/// Their keys, sorted.
Value victimsValue(std::span<const Victim> victims);

} // namespace numascape::app
