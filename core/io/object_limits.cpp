#include "core/io/object_limits.h"

#include <utility>

namespace numascape::io {
namespace {

thread_local bool objectLimitsLifted = false;

} // namespace

LiftedObjectLimits::LiftedObjectLimits(bool lifted) : before_(std::exchange(objectLimitsLifted, lifted)) {}

LiftedObjectLimits::~LiftedObjectLimits() {
    objectLimitsLifted = before_;
}

bool objectLimitsHold() {
    return !objectLimitsLifted;
}

} // namespace numascape::io
