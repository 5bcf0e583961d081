#include "core/io/objects/fields.h"
#include "core/io/objects/workload_kind.h"

/// The figures are those with which KubeVirt's virt-controller sizes the pod of a virtual machine on x86.
namespace numascape::io {
namespace {

class LauncherSizer {
public:
    explicit LauncherSizer(const Value& instance)
        : instance_(instance), domain_(instance["spec"]["domain"]),
          requests_(readQuantities(domain_["resources"]["requests"])),
          limits_(readQuantities(domain_["resources"]["limits"])),
          dedicated_(domain_["cpu"]["dedicatedCpuPlacement"].boolean()) {}

    /// Null if the machine's memory is not stated, as where an instance type gives it.
    Value resources() {
        const Quantity guest = readAmount(domain_["memory"]["guest"], resource::memory);
        if (!requests_.contains(resource::memory))
            requests_[resource::memory] = limits_.contains(resource::memory) ? limits_.get(resource::memory) : guest;
        if (!requests_.get(resource::memory).isPositive())
            return {};
        const std::int64_t virtualCpus = countVirtualCpus();
        const bool passesDevices = addDevices();
        sizeMemory(guest, overhead(virtualCpus, passesDevices));
        sizeCpus(virtualCpus);
        return Value::map({{"requests", quantitiesValue(requests_)}, {"limits", quantitiesValue(limits_)}});
    }

private:
    static constexpr std::int64_t mostOfEach = 1000;

    std::int64_t countVirtualCpus() const {
        std::int64_t count = 0;
        for (const char* level : {"sockets", "cores", "threads"})
            if (const std::int64_t number = integerIn(domain_["cpu"][level], 0, mostOfEach); number > 0)
                count = std::max<std::int64_t>(count, 1) * number;
        if (count == 0)
            count = (limits_.contains(resource::cpu) ? limits_ : requests_).get(resource::cpu).units();
        return std::max<std::int64_t>(count, 1);
    }

    /// Gives whether the guest gets any device of the host.
    bool addDevices() {
        const Value& devices = domain_["devices"];
        bool any = std::ranges::any_of(devices["interfaces"].items(),
                                       [](const Value& network) { return network["sriov"].isMap(); });
        for (const char* list : {"gpus", "hostDevices"}) {
            for (const Value& device : bounded(devices[list]).items()) {
                any = true;
                if (const Symbol name = device["deviceName"].symbol(); !name.empty())
                    requests_[name] = limits_[name] += Quantity::fromUnits(1);
            }
        }
        return any;
    }

    Quantity overhead(std::int64_t virtualCpus, bool passesDevices) const {
        constexpr std::int64_t processes = 220;
        constexpr std::int64_t eachThread = 8;
        constexpr std::int64_t videoMemory = 32;
        constexpr std::int64_t forGuarantee = 100;
        constexpr std::int64_t forPassedDevices = 1024;
        constexpr std::int64_t bytesPerPageTableByte = 512;
        const bool guaranteed = dedicated_ || (limits_.contains(resource::cpu) &&
                                               limits_.get(resource::cpu) == requests_.get(resource::cpu) &&
                                               limits_.get(resource::memory) == requests_.get(resource::memory));
        const std::int64_t mebibytes =
            processes + eachThread * (virtualCpus + 1) + (guaranteed ? forGuarantee : 0) +
            (domain_["devices"]["autoattachGraphicsDevice"].boolean(true) ? videoMemory : 0) +
            (passesDevices ? forPassedDevices : 0);
        return Quantity::fromUnits(mebibytes * mebibyte +
                                   requests_.get(resource::memory).units() / bytesPerPageTableByte);
    }

    void sizeMemory(Quantity guest, Quantity extra) {
        Quantity inHugePages;
        if (const Value& pageSize = domain_["memory"]["hugepages"]["pageSize"]; !pageSize.isNull()) {
            const Symbol pages("hugepages-" + pageSize.text());
            const Quantity asked = requests_.get(resource::memory);
            inHugePages = guest.isPositive() ? std::min(guest, asked) : asked;
            requests_[pages] = limits_[pages] = inHugePages;
        }
        const bool requestsExtra =
            inHugePages.isPositive() || !domain_["resources"]["overcommitGuestOverhead"].boolean();
        requests_[resource::memory] += (requestsExtra ? extra : Quantity()) - inHugePages;
        if (dedicated_)
            limits_[resource::memory] = requests_.get(resource::memory);
        else if (limits_.contains(resource::memory))
            limits_[resource::memory] += extra - inHugePages;
    }

    void sizeCpus(std::int64_t virtualCpus) {
        constexpr std::int64_t milliPerSharedCpu = 100;
        std::int64_t cpus = virtualCpus + integerIn(domain_["ioThreads"]["supplementalPoolThreadCount"], 0, mostOfEach);
        if (!dedicated_) {
            if (!requests_.contains(resource::cpu))
                requests_[resource::cpu] = Quantity::fromMilli(cpus * milliPerSharedCpu);
            return;
        }
        const bool wantsEven =
            !instance_["metadata"]["annotations"]["alpha.kubevirt.io/EmulatorThreadCompleteToEvenParity"].isNull();
        if (domain_["cpu"]["isolateEmulatorThread"].boolean())
            cpus += wantsEven && cpus % 2 == 0 ? 2 : 1;
        requests_[resource::cpu] = limits_[resource::cpu] = Quantity::fromUnits(cpus);
    }

    const Value& instance_;
    const Value& domain_;
    Quantities requests_;
    Quantities limits_;
    bool dedicated_;
};

} // namespace

std::vector<TemplatedPods> virtualMachinePods(const Value& machineOrInstance) {
    const Value& inner = machineOrInstance["spec"]["template"];
    const Value& instance = inner.isNull() ? machineOrInstance : inner;
    const Value resources = LauncherSizer(instance).resources();
    if (resources.isNull())
        return {};
    Value spec;
    spec.at("containers")
        .append(Value::map({{"name", "compute"}, {"image", "virt-launcher"}, {"resources", resources}}));
    for (const char* field :
         {"nodeSelector", "affinity", "tolerations", "topologySpreadConstraints", "schedulerName", "priorityClassName"})
        setUnlessEmpty(spec, field, instance["spec"][field]);
    for (const Value& volume : instance["spec"]["volumes"].items())
        if (const std::string claim =
                volume["persistentVolumeClaim"]["claimName"].text(volume["dataVolume"]["name"].text());
            !claim.empty())
            spec.at("volumes").append(Value::map({{"persistentVolumeClaim", Value::map({{"claimName", claim}})}}));
    Value metadata;
    for (const char* field : {"labels", "annotations"})
        setUnlessEmpty(metadata, field, instance["metadata"][field]);
    return {{.podTemplate = Value::map({{"metadata", metadata}, {"spec", spec}})}};
}

} // namespace numascape::io
