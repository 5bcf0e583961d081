#include "ui/panels/pods/pod_list_model.h"

#include "core/model/ranges.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/document/pod_templates.h"
#include "ui/base/widgets/labels.h"
#include "ui/panels/pods/pod_summary.h"

#include <span>

namespace numascape::ui {

PodListModel::PodListModel(const Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(document) {
    sections_[OtherTemplates].folded = true;
}

void PodListModel::refresh() {
    const auto share = [](std::vector<Pod> pods) { return std::make_shared<const std::vector<Pod>>(std::move(pods)); };
    const Symbol namespaceName = document_.mapOptions().namespaceName;
    const auto isListed = [&](const Pod& pod) {
        return namespaceName.empty() || pod.spec->namespaceName == namespaceName;
    };
    const ClusterPtr& cluster = document_.cluster();
    if (listedCluster_ != cluster) {
        PodTemplates templates = showsTemplates_ ? templatesFor(*cluster) : PodTemplates();
        setPods(Templates, phrase("pods", "Templates"), share(std::move(templates.fitting)));
        setPods(OtherTemplates, phrase("pods", "Templates for other agents"), share(std::move(templates.others)));
    }
    if (!listedCluster_ || listedCluster_->pending != cluster->pending || listedNamespace_ != namespaceName) {
        Pods pending = cluster->pending;
        if (!namespaceName.empty()) {
            std::vector<Pod> listed;
            std::ranges::copy_if(*pending, std::back_inserter(listed), isListed);
            pending = share(std::move(listed));
        }
        setPods(Pending, phrase("pods", "Pending (%1)").with(pending->size()), pending);
    }
    if (!listedCluster_ || listedCluster_->catalog != cluster->catalog || listedNamespace_ != namespaceName) {
        std::vector<Pod> refused;
        for (const RefusedPod& record : cluster->catalog->refusedPods)
            if (isListed(record.pod))
                refused.push_back(record.pod);
        const Phrase heading = phrase("pods", "Refused by a kubelet (%1)").with(refused.size());
        setPods(Refused, heading, share(std::move(refused)));
    }
    listedCluster_ = cluster;
    listedNamespace_ = namespaceName;

    std::vector<Pod> running;
    const NodePtr node = document_.node();
    if (node)
        for (const Resident& resident : node->residents)
            if (isListed(resident.pod))
                running.push_back(resident.pod);
    const Phrase heading =
        node ? phrase("pods", "On %1 (%2)").with(text::shortNodeName(*cluster, node->name()), running.size())
             : Phrase();
    setPods(Running, heading, share(std::move(running)));
}

void PodListModel::showTemplates(bool wanted) {
    if (std::exchange(showsTemplates_, wanted) != wanted)
        listedCluster_ = nullptr;
}

void PodListModel::toggleFolded(const QModelIndex& index) {
    const int id = sectionOf(index.row());
    Section& section = sections_[id];
    section.folded = !section.folded;
    setPods(id, section.heading, section.pods);
}

/// Rows come and go at the section's end and the others change in place, which spares comparing the two lists.
void PodListModel::setPods(int id, Phrase heading, Pods pods) {
    Section& section = sections_[id];
    const int first = firstRowOf(id);
    const int rows = pods->empty() ? 0 : 1 + (section.folded ? 0 : static_cast<int>(pods->size()));
    if (rows < section.rows) {
        beginRemoveRows({}, first + rows, first + section.rows - 1);
        section.rows = rows;
        endRemoveRows();
    }
    section.heading = std::move(heading);
    section.pods = std::move(pods);
    if (section.rows > 0)
        Q_EMIT dataChanged(index(first), index(first + section.rows - 1));
    if (rows > section.rows) {
        beginInsertRows({}, first + section.rows, first + rows - 1);
        section.rows = rows;
        endInsertRows();
    }
}

int PodListModel::firstRowOf(int id) const {
    return sumOf(std::span(sections_).first(id), &Section::rows);
}

int PodListModel::sectionOf(int row) const {
    int id = 0;
    while (id + 1 < SectionCount && row >= firstRowOf(id + 1))
        ++id;
    return id;
}

const Pod* PodListModel::podAt(int row) const {
    const int id = sectionOf(row);
    const int position = row - firstRowOf(id) - 1;
    return position < 0 ? nullptr : &(*sections_[id].pods)[position];
}

std::optional<Pod> PodListModel::podToSelect(const QModelIndex& index) const {
    const Pod* pod = podAt(index.row());
    if (!pod)
        return std::nullopt;
    return holdsTemplates(sectionOf(index.row())) ? document_.draftOf(*pod) : *pod;
}

Symbol PodListModel::refusingNode(const QModelIndex& index) const {
    const Pod* pod = podAt(index.row());
    if (!pod || sectionOf(index.row()) != Refused)
        return {};
    return std::ranges::find(listedCluster_->catalog->refusedPods, *pod, &RefusedPod::pod)->node;
}

QModelIndex PodListModel::selectedIndex() const {
    if (!document_.pod())
        return {};
    // A draft is named after its template, with a number added.
    const std::string_view name = document_.pod()->key.str();
    const Symbol templateKey = document_.podIsDraft() ? Symbol(name.substr(0, name.rfind('-'))) : Symbol();
    for (int id = 0; id < SectionCount; ++id) {
        if (sections_[id].folded)
            continue;
        const Symbol key = holdsTemplates(id) ? templateKey : document_.pod()->key;
        const std::vector<Pod>& pods = *sections_[id].pods;
        if (const auto found = std::ranges::find(pods, key, &Pod::key); found != pods.end())
            return index(firstRowOf(id) + 1 + static_cast<int>(found - pods.begin()));
    }
    return {};
}

std::vector<int> PodListModel::headingRows() const {
    std::vector<int> rows;
    for (int id = 0; id < SectionCount; ++id)
        if (sections_[id].rows > 0)
            rows.push_back(firstRowOf(id));
    return rows;
}

int PodListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : firstRowOf(SectionCount);
}

QVariant PodListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Section& section = sections_[sectionOf(index.row())];
    const Pod* pod = podAt(index.row());
    if (role == FoldedRole)
        return section.folded;
    if (!pod)
        return role == Qt::DisplayRole || role == Qt::AccessibleTextRole ? text::say(section.heading) : QVariant();

    const auto name = [pod] { return QString::fromStdString(pod->shortName()); };
    const auto details = [pod] {
        return QStringList(text::say(titleOf(pod->spec->podClass))) + requestItems(*pod->spec);
    };
    switch (role) {
    case Qt::DisplayRole:
        return QString::fromStdString(text::shortPodName(*pod));
    case Qt::AccessibleTextRole:
        return (QStringList(name()) + details()).join(", ");
    case Qt::ToolTipRole:
        return plainTip(name(), details().join(" · ") + '\n' +
                                    text::say(phrase("pods", "Drag it onto a node; double-click to edit it.")));
    case PodRole:
        return QVariant::fromValue(*pod);
    case HighlightedRole:
        return document_.highlight().pod == pod->key;
    default:
        return {};
    }
}

} // namespace numascape::ui
