#pragma once

#include "core/model/quantity.h"
#include "core/model/selectors.h"

#include <optional>
#include <vector>

/// The volumes of a pod that bear on where it may run.
namespace numascape {

inline const Symbol readWriteOncePod{"ReadWriteOncePod"};

/// What a PersistentVolumeClaim, or a template for one, asks for.
struct ClaimRequest {
    std::optional<Symbol> storageClass; ///< Absent: the default class. Empty: none.
    std::vector<Symbol> accessModes;
    bool block = false; ///< `volumeMode: Block`.
    std::optional<Selector> selector;
    Quantity size;
    bool operator==(const ClaimRequest&) const = default;
};

/// A pod's use of a claim in its namespace.
struct PodClaim {
    enum class Source {
        Named,     ///< Someone must have made it.
        Template,  ///< The pod's StatefulSet makes it if it is missing.
        Ephemeral, ///< It is made for the pod, and ends with it.
        Spent,     ///< Ephemeral, of a pod that has run. Wherever the pod is placed anew, it gets a fresh one.
    };

    Symbol name;
    Source source = Source::Named;
    Symbol stem;                         ///< Unless it is Named: the name of the template, or of the pod's volume.
    std::optional<ClaimRequest> request; ///< The template, if it is known.
    Symbol podUid;                       ///< Of a stored pod, which must own its ephemeral claim.

    bool isEphemeral() const { return source == Source::Ephemeral || source == Source::Spent; }
    bool operator==(const PodClaim&) const = default;
};

/// A disk that the pod's own spec describes.
struct InlineDisk {
    enum class Kind { AwsElasticBlockStore, GcePersistentDisk, Iscsi, Rbd };

    Kind kind = Kind::AwsElasticBlockStore;
    Symbol id; ///< Its `volumeID`, `pdName`, `iqn` or `image`.
    bool readOnly = false;
    Symbol pool; ///< Only for Rbd, like `monitors`.
    std::vector<Symbol> monitors;
    bool operator==(const InlineDisk&) const = default;
};

} // namespace numascape
