#include "core/io/inference/unseen_use.h"

#include "core/model/claims.h"
#include "core/model/quota.h"

#include <algorithm>
#include <set>
#include <utility>

namespace numascape::io {

void matchAttachments(const Cluster& cluster, Catalog& catalog) {
    if (catalog.volumeAttachments.empty())
        return;
    std::set<std::pair<Symbol, Symbol>> used;
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            for (const ClaimState& state : heldClaimsOf(*resident.pod.spec, catalog))
                used.emplace(node->name(), state.volumeName);
    for (auto& [name, attachment] : catalog.volumeAttachments)
        attachment.followsPod |= used.contains({attachment.node, attachment.volume});
}

void countQuotas(const Assembly& assembly, const Cluster& cluster, Catalog& catalog) {
    if (std::ranges::all_of(catalog.quotas, [](const auto& entry) { return entry.second.reported.empty(); }))
        return;
    // The status knows nothing of the pods that were placed here.
    std::vector<NodePtr> asRead;
    for (const NodePtr& node : cluster.nodes) {
        auto kept = std::make_shared<Node>(Node{.residents = node->residents});
        std::erase_if(kept->residents, [&](const Resident& resident) {
            return resident.provenance == Provenance::Placed && !catalog.storedPods.contains(resident.pod.key);
        });
        asRead.push_back(std::move(kept));
    }
    QuotaLedger ledger(catalog, *cluster.pending);
    for (auto& [key, quota] : catalog.quotas) {
        const Quantities used = ledger.used(quota, asRead);
        const bool isNew = !assembly.isSaved() && assembly.inventory.find<ResourceQuota>(key) != nullptr;
        Quantities unseen;
        for (const auto& [name, reported] : quota.reported) {
            // A later file can only explain more of it.
            const Quantity before = quota.unseen.get(name);
            const Quantity now = reported - (used.get(name) - before);
            if (const Quantity rest = isNew ? now : std::min(before, now); rest.isPositive())
                unseen[name] = rest;
        }
        quota.unseen = std::move(unseen);
    }
}

} // namespace numascape::io
