#pragma once

#include "core/agents/cloudpods/fit.h"
#include "core/model/agent.h"

/// A Fit in words.
namespace numascape::cloudpods {

/// The refusal for a Fit that failed, in upstream's words and in ours.
Admission refusalOf(const Fit& fit, const Vm& vm, const HostSpec& host, Symbol hostName);

/// A section for each filter that ran, with its arithmetic.
void explainFit(const Fit& fit, const Vm& vm, const HostSpec& host, Trace& trace);

/// How full the host is for an ordinary VM, as gauges.
void describeLoad(const HostSpec& host, const Load& load, Trace& trace);

inline Bytes fromMebibytes(std::int64_t count) {
    constexpr std::int64_t most = INT64_MAX / mebibyte;
    return {std::clamp(count, -most, most) * mebibyte};
}

} // namespace numascape::cloudpods
