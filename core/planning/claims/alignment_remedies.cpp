#include "core/agents/agent_kind.h"
#include "core/planning/claims/claim_edits.h"
#include "core/planning/claims/claim_remedies.h"
#include "core/planning/claims/cpu_driver.h"
#include "core/planning/claims/device_classes.h"
#include "core/planning/devices/claim_alignment.h"
#include "core/planning/devices/device_places.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>

namespace numascape {
namespace {

/// A node, and the catalog in which its classes are.
struct Site {
    const NodeSpec& node;
    const Catalog& catalog;

    std::vector<const SliceDevice*> devicesFor(const DeviceOption& option) const {
        return devicesSelected(option, node, catalog);
    }
};

bool statesAttribute(const std::vector<const SliceDevice*>& devices, Symbol name) {
    return std::ranges::any_of(devices, [&](const SliceDevice* device) { return device->attribute(name) != nullptr; });
}

/// A selector for the option's devices on one NUMA node: by that if they state it, and else by their PCIe roots.
/// Empty if they have neither.
Symbol selectorForNuma(int numaNode, const DeviceOption& option, const Site& site) {
    const std::vector<const SliceDevice*> devices = site.devicesFor(option);
    const auto read = [](Symbol attribute, const std::string& fallback) {
        const std::size_t slash = attribute.str().find('/');
        return "device.attributes[\"" + attribute.str().substr(0, slash) + "\"].?" + attribute.str().substr(slash + 1) +
               ".orValue(" + fallback + ")";
    };
    for (const Symbol attribute : cpu_driver::numaAttributes)
        if (statesAttribute(devices, attribute))
            return Symbol(read(attribute, "-1") + " == " + std::to_string(numaNode));
    if (!statesAttribute(devices, pcieRootAttribute))
        return {};
    const DevicePlaces places(site.node);
    std::set<Symbol> roots;
    for (const SliceDevice* device : devices)
        if (const DevicePlace place = places.of(*device);
            place.numaNode == numaNode && place.pcieRoot.str().size() <= 16 &&
            place.pcieRoot.str().find_first_not_of("pi0123456789abcdef:") == std::string::npos)
            roots.insert(place.pcieRoot);
    std::string listed;
    for (const Symbol root : roots)
        listed += (listed.empty() ? "\"" : ", \"") + root.str() + '"';
    return Symbol(read(pcieRootAttribute, "\"\"") + " in [" + listed + "]");
}

DeviceClaim keptToNuma(int numaNode, DeviceClaim claim, const Site& site) {
    for (DeviceRequest& request : claim.requests)
        for (DeviceOption& option : request.options)
            if (const Symbol selector = selectorForNuma(numaNode, option, site); !selector.empty())
                option.selectors.push_back(selector);
    return claim;
}

/// The claim under one more constraint, which keeps all its devices on one NUMA node, whichever that is. A device that
/// does not state its NUMA node may follow one on its PCIe root. Nothing if some request would be left free.
std::optional<DeviceClaim> matchedOn(Symbol attribute, DeviceClaim claim, const Site& site) {
    DeviceConstraint added{.attribute = attribute};
    for (const DeviceRequest& request : claim.requests)
        if (std::ranges::all_of(request.options, [&](const DeviceOption& option) {
                return statesAttribute(site.devicesFor(option), attribute);
            }))
            added.requests.push_back(request.name);
    const auto isMatched = [&](Symbol name) { return std::ranges::count(added.requests, name) > 0; };
    const auto follows = [&](Symbol name) {
        return std::ranges::any_of(claim.constraints, [&](const DeviceConstraint& each) {
            return each.attribute == pcieRootAttribute && !each.distinct &&
                   (each.requests.empty() ||
                    (std::ranges::count(each.requests, name) > 0 && std::ranges::any_of(each.requests, isMatched)));
        });
    };
    const auto isKept = [&](Symbol name) { return isMatched(name) || follows(name); };
    if (added.requests.size() < 2 || !std::ranges::all_of(claim.requests, isKept, &DeviceRequest::name))
        return std::nullopt;
    claim.constraints.push_back(std::move(added));
    return claim;
}

/// Tries to bring one container's CPUs and the devices of one claim together.
class ClaimAligner {
public:
    ClaimAligner(RemedyTrial& trial, const Split& split, const OwnClaim& own)
        : trial_(trial), split_(split), own_(own), site_{*trial.node().spec, *trial.cluster().catalog} {}

    Found selectNearDevices() {
        const int home = split_.home.first();
        return atPrice(
            attempt(phrase("remedies", "Select only devices on NUMA %1").with(home),
                    keptToNuma(home, own_.devices, site_)),
            phrase("remedies", "That holds only on hardware like this, and while its CPUs come from NUMA %1.")
                .with(home));
    }

    /// For a claim that has the CPUs already.
    Found matchNumaNodes() {
        for (const Symbol attribute : cpu_driver::numaAttributes)
            if (std::optional<DeviceClaim> matched = matchedOn(attribute, own_.devices, site_))
                if (Found found = attempt(phrase("remedies", "Ask for the same NUMA node for CPUs and devices"),
                                          *std::move(matched)))
                    return found;
        return std::nullopt;
    }

    Found claimCpusToo() {
        if (!canClaimCpus())
            return std::nullopt;
        NodeSpec node = trial_.nodeWith(withoutPinning());
        Catalog classes{.deviceClasses = site_.catalog.deviceClasses};
        std::vector<Step> changes;
        if (classes.deviceClasses.try_emplace(cpu_driver::name, cpu_driver::deviceClass()).second)
            changes.emplace_back(step::AddObjects{
                std::make_shared<Catalog>(Catalog{.deviceClasses = {{cpu_driver::name, cpu_driver::deviceClass()}}})});
        if (std::ranges::count(node.slices.all(), cpu_driver::name, &ResourceSlice::driver) == 0) {
            std::vector<ResourceSlice> slices(node.slices.all().begin(), node.slices.all().end());
            slices.push_back(cpu_driver::sliceFor(trial_.node()));
            node.slices = NodeSlices(std::move(slices));
        }
        changes.emplace_back(step::EditNodes{{node}});

        const Site site{node, classes};
        const DeviceClaim claim = withCpuRequest(site);
        for (const Symbol attribute : cpu_driver::numaAttributes)
            if (std::optional<DeviceClaim> matched = matchedOn(attribute, claim, site))
                if (Found found = attempt(phrase("remedies", "Claim the CPUs too, on the devices' NUMA node"),
                                          *std::move(matched), changes))
                    return atPrice(std::move(found), priceOfDriver());
        const int away = split_.away.first();
        return atPrice(atPrice(attempt(phrase("remedies", "Claim the CPUs too, and select NUMA %1 for all").with(away),
                                       keptToNuma(away, claim, site), changes),
                               priceOfDriver()),
                       phrase("remedies", "No constraint can match these devices with CPUs, so the selectors hold "
                                          "only on hardware like this."));
    }

private:
    Found attempt(Phrase action, DeviceClaim claim, std::vector<Step> changes = {}) {
        return attemptWithClaim(trial_, std::move(action), own_.entry, std::move(claim), std::move(changes));
    }

    /// The driver takes the place of the kubelet's CPU Manager, and gives a claim's CPUs to one container only.
    bool canClaimCpus() const {
        const PodSpec& spec = *trial_.pod().spec;
        const auto usesIt = [&](const Container& each) {
            return std::ranges::count(each.claims, spec.resourceClaims[own_.entry].name, &ContainerClaim::name) > 0;
        };
        return site_.node.machine->agent == "kubelet" && site_.catalog.schedulerVersion.minor >= 34 &&
               !site_.catalog.closedFeatureGates.contains(Symbol("DRAConsumableCapacity")) &&
               isUsedWhole(spec, own_.entry) &&
               std::ranges::count_if(spec.initContainers, usesIt) + std::ranges::count_if(spec.containers, usesIt) == 1;
    }

    Value withoutPinning() const {
        const Machine& machine = *site_.node.machine;
        Value settings = machine.settings;
        for (const Setting& setting : agentKind(machine.agent).settingsIn(site_.node.kubeletVersion, *machine.topology))
            if (setting.id == "cpuManagerPolicy")
                setting.write(settings, "none");
        return settings;
    }

    DeviceClaim withCpuRequest(const Site& site) const {
        DeviceOption cpus{.deviceClass = cpu_driver::name};
        // In its other mode the driver offers each CPU as a device.
        const std::vector<const SliceDevice*> offered = site.devicesFor(cpus);
        if (!offered.empty() && offered.front()->capacity.size() == 1)
            cpus.capacity[offered.front()->capacity.begin()->first] = Quantity::fromUnits(split_.cpus.size());
        else
            cpus.count = split_.cpus.size();
        DeviceClaim claim = own_.devices;
        // A constraint that names no request would cover the CPUs too.
        for (DeviceConstraint& constraint : claim.constraints)
            if (constraint.requests.empty())
                for (const DeviceRequest& request : claim.requests)
                    constraint.requests.push_back(request.name);
        std::string name = "cpus";
        while (std::ranges::count(claim.requests, Symbol(name), &DeviceRequest::name) > 0)
            name += "-own";
        claim.requests.push_back({Symbol(name), {std::move(cpus)}});
        return claim;
    }

    Phrase priceOfDriver() const {
        Phrase price = phrase("remedies", "The node needs dra-driver-cpu and cpuManagerPolicy: none, so only pods that "
                                          "claim CPUs are pinned there. The driver pins no memory.");
        if (site_.catalog.schedulerVersion.minor >= 36)
            return price;
        return phrase("remedies", "%1 Before Kubernetes 1.36, turn on the feature gate DRAConsumableCapacity.")
            .with(std::move(price));
    }

    RemedyTrial& trial_;
    const Split& split_;
    const OwnClaim& own_;
    Site site_;
};

} // namespace

void alignClaims(RemedyTrial& trial, std::vector<Found>& found) {
    const auto split = std::ranges::find(trial.splits(), Split::Kind::Claimed, &Split::kind);
    if (split == trial.splits().end())
        return;
    const PodSpec& spec = *trial.pod().spec;
    const std::vector<const Container*> containers = lastingContainersOf(spec);
    const Container& container = **std::ranges::find(containers, split->container, &Container::name);
    for (const OwnClaim& own : ownClaimsOf(trial)) {
        if (std::ranges::count(container.claims, spec.resourceClaims[own.entry].name, &ContainerClaim::name) == 0)
            continue;
        ClaimAligner aligner(trial, *split, own);
        found.push_back(split->cpus.empty() ? aligner.matchNumaNodes() : aligner.claimCpusToo());
        found.push_back(aligner.selectNearDevices());
    }
}

} // namespace numascape
