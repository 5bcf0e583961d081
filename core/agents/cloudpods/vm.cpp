#include "core/agents/cloudpods/vm.h"

#include "core/model/number.h"

namespace numascape::cloudpods {

namespace {

// Far above any host, and low enough for sums never to overflow.
constexpr std::int64_t amountLimit = std::int64_t{1} << 40;

bool driverSkipsFilters(const std::string& hypervisor, const std::string& provider) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 30> drivers{{
        {"aliyun", "Aliyun"},
        {"apsara", "Apsara"},
        {"aws", "Aws"},
        {"azure", "Azure"},
        {"baidu", "Baidu"},
        {"baremetal", "Cloudpods"},
        {"bingocloud", "BingoCloud"},
        {"cas", "CAS"},
        {"ctyun", "Ctyun"},
        {"cucloud", "ChinaUnion"},
        {"ecloud", "Ecloud"},
        {"google", "Google"},
        {"h3c", "H3C"},
        {"hcs", "HCS"},
        {"hcso", "HCSO"},
        {"hcsop", "HCSOP"},
        {"huawei", "Huawei"},
        {"incloudsphere", "InCloudSphere"},
        {"jdcloud", "JDcloud"},
        {"ksyun", "Ksyun"},
        {"oracle", "OracleCloud"},
        {"proxmox", "Proxmox"},
        {"qcloud", "Qcloud"},
        {"qingcloud", "QingCloud"},
        {"remotefile", "RemoteFile"},
        {"sangfor", "SangFor"},
        {"ucloud", "Ucloud"},
        {"uis", "UIS"},
        {"volcengine", "VolcEngine"},
        {"zettakit", "ZettaKit"},
    }};
    return std::ranges::any_of(
        drivers, [&](const auto& driver) { return driver.first == hypervisor && driver.second == provider; });
}

} // namespace

std::optional<VmState> parseVmState(std::string_view name) {
    const auto* found = std::ranges::find(vmStateNames, name);
    return found == vmStateNames.end() ? std::nullopt
                                       : std::optional(static_cast<VmState>(found - vmStateNames.begin()));
}

Vm::Vm(const PodSpec& pod) : project(pod.namespaceName) {
    const auto textOf = [&](Symbol name, const char* fallback) -> std::string {
        const std::string* text = pod.annotations.find(name);
        return text && !text->empty() ? *text : fallback;
    };
    const auto countOf = [&](Symbol name) -> std::int64_t {
        const auto count = parseNumber<std::uint32_t>(textOf(name, "0"));
        if (!count)
            malformed = name;
        return count.value_or(0);
    };
    Quantity cpu;
    Quantity bytes;
    for (const Container& container : pod.containers) {
        cpu += container.requests.get(resource::cpu);
        bytes += container.requests.get(resource::memory);
    }
    vcpus = std::min(cpu.units(), amountLimit);
    memory = (std::min(bytes.units(), amountLimit * mebibyte) + mebibyte - 1) / mebibyte;
    extraCpus = countOf(key::extraCpus);
    hasDevice = countOf(key::devices) > 0;
    arch = textOf(key::arch, "");
    hypervisor = textOf(key::hypervisor, "kvm");
    provider = textOf(key::provider, "OneCloud");
    skipsFilters = driverSkipsFilters(hypervisor, provider);
    if (const auto stated = parseVmState(textOf(key::state, "running")))
        state = *stated;
    else
        malformed = key::state;
}

} // namespace numascape::cloudpods
