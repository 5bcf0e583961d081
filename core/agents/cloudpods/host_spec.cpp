#include "core/agents/cloudpods/host_spec.h"

#include "core/model/input_error.h"

namespace numascape::cloudpods {

namespace {

template <typename Number>
Number within(const Value& field, Number value, std::int64_t limit) {
    if (value >= 0 && value <= static_cast<Number>(limit))
        return value;
    throw InputError(phrase("selectors", "%1 must be from 0 to %2").with(field.key(), limit), field.line());
}

double readOvercommit(const Value& field, double usual) {
    const double ratio = within(field, field.decimal(), overcommitLimit);
    return ratio == 0 ? usual : ratio;
}

/// Upstream multiplies in single precision, so that 30 × 2.1 gives 62.
std::int64_t overcommitted(std::int64_t amount, double ratio) {
    return static_cast<std::int64_t>(static_cast<float>(amount) * static_cast<float>(ratio));
}

} // namespace

HostSpec::HostSpec(const Machine& machine)
    : cpus(machine.topology->cpus), memory(machine.topology->memory() / mebibyte) {
    const Value settings = hostSettingsIn(machine.settings);
    const Value& block = settings["cloudpods"];
    const auto amount = [&](const char* name) { return within(block[name], block[name].integer(), reserveLimit); };
    arch = block["arch"].text("x86_64");
    cpuOvercommit = readOvercommit(block["cpuOvercommit"], 8);
    memoryOvercommit = block["hugepages"].boolean() ? 1 : readOvercommit(block["memoryOvercommit"], 1);
    kvmMaxVcpus = amount("kvmMaxVcpus");
    reservedCpus = amount("reservedCpus");
    reservedMemory = amount("reservedMemoryMiB");
    gpuReservedCpus = amount("gpuReservedCpus");
    gpuReservedMemory = amount("gpuReservedMemoryMiB");
    totalCpu = overcommitted(cpus.size(), cpuOvercommit);
    totalMemory = overcommitted(memory - reservedMemory, memoryOvercommit);
}

Value hostSettingsIn(const Value& settings) {
    const Value& block = settings["cloudpods"];
    if (block.isNull())
        return Value::map();
    block.allowOnly({"arch", "cpuOvercommit", "memoryOvercommit", "hugepages", "kvmMaxVcpus", "reservedCpus",
                     "reservedMemoryMiB", "gpuReservedCpus", "gpuReservedMemoryMiB"});
    return Value::map({{"cloudpods", block}});
}

} // namespace numascape::cloudpods
