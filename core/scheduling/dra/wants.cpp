#include "core/scheduling/dra/wants.h"

#include <algorithm>
#include <utility>

namespace numascape::scheduling::dra {

Wants::Wants(std::vector<DeviceClaim> unallocated, const Catalog& catalog) : claims(std::move(unallocated)) {
    for (std::size_t claim = 0; claim < claims.size(); ++claim) {
        const std::size_t firstConstraint = constraints.size();
        for (const DeviceConstraint& constraint : claims[claim].constraints)
            constraints.push_back({&constraint});
        for (const DeviceRequest& request : claims[claim].requests) {
            const std::size_t position = requests.size();
            requests.push_back({claim, options.size(), options.size() + request.options.size()});
            for (const DeviceOption& asked : request.options) {
                const auto found = catalog.deviceClasses.find(asked.deviceClass);
                Option& option = options.emplace_back(
                    Option{position, &asked, found == catalog.deviceClasses.end() ? nullptr : &found->second,
                           request.nameOf(asked)});
                const auto isNamed = [&](Symbol name) { return name == request.name || name == option.name; };
                for (std::size_t each = firstConstraint; each < constraints.size(); ++each) {
                    if (const auto& names = constraints[each].asked->requests;
                        names.empty() || std::ranges::any_of(names, isNamed)) {
                        option.constraints.push_back(each);
                        constraints[each].lastRequest = position;
                    }
                }
            }
        }
    }
}

} // namespace numascape::scheduling::dra
