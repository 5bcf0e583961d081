#include "core/model/resource_claim.h"

namespace numascape {

Symbol DeviceRequest::nameOf(const DeviceOption& option) const {
    return option.name.empty() ? name : Symbol(name.str() + '/' + option.name.str());
}

} // namespace numascape
