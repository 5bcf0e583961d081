#pragma once

#include "core/io/load.h"
#include "core/io/objects/object.h"

namespace numascape::io {

/// All that an input says of use. It is matched to pods last, and is a fact about every state of the scenario.
class UseParts {
public:
    /// Gives false for any other object.
    bool take(const Object& object);
    void add(std::shared_ptr<const UseReadings> readings, const Origin& origin);

    /// What a saved scenario had; may be null.
    const std::shared_ptr<const MeasuredUse>& saved() const { return saved_; }
    /// Matches the readings to the cluster's pods, and says in `loaded` how that went. Null if none is found.
    std::shared_ptr<const MeasuredUse> measure(const Cluster& cluster, Loaded& loaded, const Progress& progress) const;

private:
    std::vector<std::shared_ptr<const UseReadings>> readings_;
    Origin first_;
    std::shared_ptr<const MeasuredUse> saved_;
};

} // namespace numascape::io
