#pragma once

#include "core/model/resource_slice.h"
#include "core/model/value.h"

/// The devices that drivers publish, and the rules that taint them. The readers throw InputError.
namespace numascape::io {

ResourceSlice readResourceSlice(const Value& object);
DeviceTaintRule readDeviceTaintRule(const Value& object);
/// A map of amounts, none of them negative.
SymbolMap<Quantity> readDeviceAmounts(const Value& map);

/// As the slice is on that node, which may be a new one that shares it with its model.
Value resourceSliceValue(const ResourceSlice& slice, Symbol node);
Value deviceTaintRuleValue(Symbol name, const DeviceTaintRule& rule);

} // namespace numascape::io
