#pragma once

namespace numascape::io {

/// While one lives and `lifted` is true, the limits on the entries, fields and values of one object do not hold on its
/// thread. A saved scenario is read so: defaults, edits and history can grow an object past what was read, and whatever
/// was saved must open again.
class LiftedObjectLimits {
public:
    explicit LiftedObjectLimits(bool lifted);
    ~LiftedObjectLimits();
    LiftedObjectLimits(const LiftedObjectLimits&) = delete;
    LiftedObjectLimits& operator=(const LiftedObjectLimits&) = delete;

private:
    bool before_;
};

bool objectLimitsHold();

} // namespace numascape::io
