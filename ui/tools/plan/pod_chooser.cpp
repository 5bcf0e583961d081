#include "ui/tools/plan/pod_chooser.h"

#include "core/model/input_error.h"
#include "ui/base/document/pod_templates.h"
#include "ui/panels/pods/pod_summary.h"

namespace numascape::ui {

PodChooser::PodChooser(const Document& document) : document_(document) {
    offerStartingWith(document.pod());
}

Pod PodChooser::pod() const {
    if (currentIndex() < 0)
        throw InputError(phrase("plan", "Select a pod to ask about."));
    return pods_[currentIndex()];
}

void PodChooser::refill() {
    if (currentIndex() < 0)
        return offerStartingWith(document_.pod());
    const auto found = document_.cluster()->findPod(pod().key);
    offerStartingWith(found ? found->pod : pod());
}

bool PodChooser::takeSelection() {
    const bool differs = document_.pod() && (currentIndex() < 0 || *document_.pod() != pod());
    if (differs)
        offerStartingWith(document_.pod());
    return differs;
}

void PodChooser::offerStartingWith(const std::optional<Pod>& first) {
    constexpr std::size_t mostPods = 60;
    const Cluster& cluster = *document_.cluster();
    pods_.clear();
    const auto offer = [this](const Pod& each) {
        if (pods_.size() < mostPods && std::ranges::count(pods_, each.spec, &Pod::spec) == 0)
            pods_.push_back(each);
    };
    if (first)
        offer(*first);
    std::ranges::for_each(*cluster.pending, offer);
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            offer(resident.pod);
    for (const Pod& pattern : templatesFor(cluster).fitting)
        if (const Pod draft = document_.draftOf(pattern); !first || first->key != draft.key)
            pods_.push_back(draft);

    clear();
    for (const Pod& each : pods_)
        addItem((QStringList(QString::fromStdString(each.shortName())) + requestItems(*each.spec))
                    .join(QStringLiteral(" · ")));
}

} // namespace numascape::ui
