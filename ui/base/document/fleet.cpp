#include "ui/base/document/fleet.h"

#include "core/model/ranges.h"
#include "core/planning/node_edits.h"
#include "core/planning/pending_cause.h"
#include "ui/base/document/document.h"

#include <QThreadPool>

#include <algorithm>
#include <array>
#include <utility>

namespace numascape::ui {
namespace {

struct NodeLighter {
    const Census& census;

    std::vector<bool> dark() const { return std::vector<bool>(census.cluster()->nodes.size()); }

    std::vector<bool> operator()(std::monostate /*nothing*/) const { return {}; }
    std::vector<bool> operator()(const GroupId& group) const { return nodesOfGroup(census, group.by, group.name); }
    std::vector<bool> operator()(const WorkloadId& id) const {
        std::vector<bool> lit = dark();
        if (const Workload* workload = census.findWorkload(id))
            for (const Cluster::Located& at : workload->pods)
                if (at.node)
                    lit[*at.node] = true;
        return lit;
    }
    std::vector<bool> operator()(const PoolId& id) const {
        std::vector<bool> lit = dark();
        if (const Pool* pool = census.findPool(id.name))
            for (const NodeIndex node : pool->nodes)
                lit[node] = true;
        return lit;
    }
    std::vector<bool> operator()(const NodeNames& names) const {
        std::vector<bool> lit = dark();
        for (const Symbol name : names)
            if (const std::optional<NodeIndex> node = census.cluster()->indexOf(name))
                lit[*node] = true;
        return lit;
    }
};

} // namespace

Fleet::Fleet(Document& document) : QObject(&document), document_(document) {
    follow();
    connect(&document, &Document::scenarioChanged, this, &Fleet::changed);
    connect(&document, &Document::scenarioChanged, this, &Fleet::selectionChanged);
    connect(&document, &Document::opened, this, &Fleet::findingsChanged);
}

void Fleet::startAfresh() {
    selection_ = {};
    findings_ = nullptr;
    nodesWithFindings_.clear();
}

void Fleet::follow() {
    std::array outgoing{baseline_, now_};
    const auto censusOf = [&](const ClusterPtr& cluster) {
        for (const CensusPtr& known : {baseline_, now_})
            if (known && known->cluster() == cluster)
                return known;
        return std::make_shared<const Census>(cluster);
    };
    baseline_ = censusOf(document_.scenario().start);
    now_ = censusOf(document_.cluster());
    lit_.reset();
    // A census lists every pod, so another thread frees it.
    QThreadPool::globalInstance()->start([gone = std::move(outgoing)] {});
}

void Fleet::select(FleetSelection wanted) {
    if (const auto* names = std::get_if<NodeNames>(&wanted); names && names->empty())
        wanted = {};
    if (document_.pod())
        document_.clearPod();
    if (wanted == selection_)
        return;
    selection_ = std::move(wanted);
    lit_.reset();
    Q_EMIT selectionChanged();
}

const std::vector<bool>& Fleet::litNodes() const {
    if (!lit_)
        lit_ = std::visit(NodeLighter{*now_}, selection_);
    return *lit_;
}

void Fleet::setFindings(std::shared_ptr<const CheckAnswer> answer) {
    findings_ = std::move(answer);
    nodesWithFindings_.clear();
    for (const Finding& finding : findings_->findings)
        if (finding.severity != Finding::Severity::Note && !finding.node.empty())
            nodesWithFindings_.insert(finding.node);
    Q_EMIT findingsChanged();
}

void Fleet::setShown(bool wanted) {
    if (std::exchange(shown_, wanted) != wanted)
        Q_EMIT shownChanged();
}

void Fleet::openNode(Symbol name) {
    document_.selectNode(name);
    setShown(false);
}

void Fleet::openPod(const Pod& pod, Symbol nodeName) {
    document_.selectPod(pod, nodeName);
    // Where no node takes the pod, one that it may use has more to tell than one that it never asked for.
    if (nodeName.empty() && !document_.nodeOfPod() && !mostTellingNode(*document_.judgement())) {
        const auto isOpen = [&](const NodePtr& node) { return isOpenTo(*document_.pod()->spec, *node->spec); };
        if (const NodePtr* open = findIf(document_.cluster()->nodes, isOpen))
            document_.selectNode((*open)->name());
    }
    setShown(false);
}

bool isFleet(const Cluster& cluster) {
    constexpr std::size_t mostSeenOneByOne = 12;
    // Every kubelet gives its node this label, and hardly anyone writes it by hand.
    static const Symbol architecture{"kubernetes.io/arch"};
    const auto isReal = [](const NodePtr& node) {
        return node->spec->statedAllocatable && node->spec->labels.contains(architecture);
    };
    return cluster.nodes.size() > mostSeenOneByOne || std::ranges::count_if(cluster.nodes, isReal) > 1;
}

} // namespace numascape::ui
