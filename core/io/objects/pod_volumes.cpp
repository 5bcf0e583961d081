#include "core/io/objects/pod_volumes.h"

#include "core/io/objects/fields.h"
#include "core/io/objects/storage_objects.h"

#include <array>
#include <utility>

namespace numascape::io {
namespace {

/// In the order of PodClaim::Source.
constexpr std::array claimSources{"named", "template", "ephemeral", "spent"};
/// In the order of InlineDisk::Kind: each kind's field, and the one in it that names the disk.
constexpr std::array diskFields{std::pair{"awsElasticBlockStore", "volumeID"}, std::pair{"gcePersistentDisk", "pdName"},
                                std::pair{"iscsi", "iqn"}, std::pair{"rbd", "image"}};

std::optional<ClaimRequest> readRequestIfAny(const Value& spec) {
    return spec.isNull() ? std::nullopt : std::optional(readClaimRequest(spec));
}

PodClaim readNamedClaim(const Value& volume) {
    const Symbol name = required(volume["persistentVolumeClaim"], "claimName").symbol();
    const Value& saved = volume[claimSourceField];
    if (saved.isNull())
        return {.name = name};
    return {name, static_cast<PodClaim::Source>(choiceOf(saved["source"], claimSources)), saved["stem"].symbol(),
            readRequestIfAny(saved["spec"]), saved["podUid"].symbol()};
}

PodClaim readEphemeralClaim(const Value& volume, const Value& pod) {
    const std::string& podName = pod["metadata"]["name"].text();
    const bool hasRun = !pod["spec"]["nodeName"].text().empty();
    return {Symbol(podName + '-' + volume["name"].text()),
            hasRun ? PodClaim::Source::Spent : PodClaim::Source::Ephemeral, volume["name"].symbol(),
            readRequestIfAny(volume["ephemeral"]["volumeClaimTemplate"]["spec"]),
            hasRun ? Symbol() : pod["metadata"]["uid"].symbol()};
}

void readInlineDisk(const Value& volume, PodSpec& spec) {
    for (std::size_t kind = 0; kind < diskFields.size(); ++kind) {
        const Value& stated = volume[diskFields[kind].first];
        if (stated.isNull())
            continue;
        InlineDisk& disk = spec.inlineDisks.emplace_back(InlineDisk{.kind = static_cast<InlineDisk::Kind>(kind),
                                                                    .id = stated[diskFields[kind].second].symbol(),
                                                                    .readOnly = stated["readOnly"].boolean()});
        if (disk.kind == InlineDisk::Kind::Rbd) {
            disk.pool = Symbol(stated["pool"].text("rbd"));
            disk.monitors = readSymbols(bounded(stated["monitors"]));
        }
    }
}

} // namespace

void readPodVolumes(const Value& pod, PodSpec& spec) {
    for (const Value& volume : bounded(pod["spec"]["volumes"]).items()) {
        if (!volume["persistentVolumeClaim"].isNull())
            spec.volumeClaims.push_back(readNamedClaim(volume));
        else if (!volume["ephemeral"].isNull())
            spec.volumeClaims.push_back(readEphemeralClaim(volume, pod));
        else
            readInlineDisk(volume, spec);
    }
}

void writePodVolumes(const PodSpec& spec, Value& value) {
    for (const PodClaim& use : spec.volumeClaims) {
        Value volume = Value::map({{"persistentVolumeClaim", Value::map({{"claimName", use.name}})}});
        if (use.source != PodClaim::Source::Named) {
            Value& saved = volume.at(claimSourceField);
            saved.set("source", claimSources.at(static_cast<std::size_t>(use.source))).set("stem", use.stem);
            setUnlessEmpty(saved, "podUid", use.podUid);
            if (use.request)
                saved.set("spec", claimRequestValue(*use.request));
        }
        value.at("volumes").append(std::move(volume));
    }
    for (const InlineDisk& disk : spec.inlineDisks) {
        const auto [kind, idField] = diskFields.at(static_cast<std::size_t>(disk.kind));
        Value stated = Value::map({{idField, disk.id}, {"readOnly", disk.readOnly}});
        if (disk.kind == InlineDisk::Kind::Rbd)
            stated.set("pool", disk.pool).set("monitors", symbolsValue(disk.monitors));
        value.at("volumes").append(Value::map({{kind, std::move(stated)}}));
    }
}

} // namespace numascape::io
