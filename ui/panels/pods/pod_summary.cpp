#include "ui/panels/pods/pod_summary.h"

#include "core/text/words.h"

namespace numascape::ui {

QStringList requestItems(const PodSpec& spec) {
    QStringList items;
    const auto addCounted = [&](Symbol name, std::int64_t amount) {
        items << text::say(resource::amount(name, amount)) + ' ' + text::say(resource::title(name));
    };
    // A reclaimed pod asks under other names, which its level already tells.
    if (const std::int64_t cpu =
            std::max(spec.request.get(resource::cpu), spec.request.get(resource::reclaimedMillicpu)))
        addCounted(resource::cpu, cpu);
    if (const auto memory = std::max(spec.request.get(resource::memory), spec.request.get(resource::reclaimedMemory)))
        items << text::say(Bytes{memory});
    for (const auto& [name, amount] : spec.request)
        if (amount > 0 && name != resource::cpu && name != resource::memory && name != resource::reclaimedMillicpu &&
            name != resource::reclaimedMemory)
            addCounted(name, amount);
    if (items.isEmpty())
        items << text::say(phrase("pods", "no requests"));
    return items;
}

} // namespace numascape::ui
