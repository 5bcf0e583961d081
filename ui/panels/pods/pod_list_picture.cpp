#include "ui/panels/pods/pod_list_picture.h"

#include "core/text/words.h"
#include "ui/base/document/pod_templates.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/pods/pod_summary.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr double headingHeight = 26;
constexpr double podPitch = 46;
constexpr double podHeight = 42;

void paintHeading(QPainter& painter, const Theme& theme, const PodListPicture::Row& row) {
    const QPointF centre(row.box.right() - 8, row.box.center().y());
    const QList<QPointF> chevron =
        row.folded ? QList<QPointF>{{-2, -4}, {2, 0}, {-2, 4}} : QList<QPointF>{{-4, -2}, {0, 2}, {4, -2}};
    painter.setPen(QPen(theme.muted, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF(chevron).translated(centre));
    drawName(painter, row.box.adjusted(2, 0, -18, 0), row.heading, TextRole::SmallStrong, theme.muted);
}

} // namespace

void PodListPicture::refresh() {
    const Symbol namespaceName = document_.mapOptions().namespaceName;
    const auto isListed = [&](const Pod& pod) {
        return namespaceName.empty() || pod.spec->namespaceName == namespaceName;
    };
    const ClusterPtr& cluster = document_.cluster();
    if (listed_ != cluster) {
        PodTemplates templates = templatesFor(*cluster);
        shelves_[Templates].hold(std::move(templates.fitting));
        shelves_[OtherTemplates].hold(std::move(templates.others));
    }
    if (namespaceName.empty()) {
        shelves_[Pending].pods = *cluster->pending;
    } else if (!listed_ || listed_->pending != cluster->pending || listedNamespace_ != namespaceName) {
        std::vector<Pod> pending;
        std::ranges::copy_if(*cluster->pending, std::back_inserter(pending), isListed);
        shelves_[Pending].hold(std::move(pending));
    }
    listed_ = cluster;
    listedNamespace_ = namespaceName;

    std::vector<Pod> running;
    if (const NodePtr node = document_.node()) {
        for (const Resident& resident : node->residents)
            if (isListed(resident.pod))
                running.push_back(resident.pod);
        shelves_[Running].heading = text::say(phrase("pods", "On %1 (%2)").with(node->name(), running.size()));
    }
    shelves_[Running].hold(std::move(running));
    shelves_[Templates].heading = text::say(phrase("pods", "Templates"));
    shelves_[Pending].heading = text::say(phrase("pods", "Pending (%1)").with(shelves_[Pending].pods.size()));
    shelves_[OtherTemplates].heading = text::say(phrase("pods", "Templates for other agents"));
}

QSizeF PodListPicture::arrange(QSizeF room) {
    width_ = room.width();
    int rows = 0;
    double top = 0;
    for (Shelf& shelf : shelves_) {
        shelf.firstRow = rows;
        shelf.top = top;
        rows += shelf.rows();
        if (shelf.rows() > 0)
            top += headingHeight + (shelf.rows() - 1) * podPitch;
    }
    return {width_, top};
}

int PodListPicture::rowCount() const {
    return shelves_.back().firstRow + shelves_.back().rows();
}

std::size_t PodListPicture::shelfOf(int index) const {
    return std::ranges::find_if(shelves_, [&](const Shelf& shelf) { return index < shelf.firstRow + shelf.rows(); }) -
           shelves_.begin();
}

PodListPicture::Row PodListPicture::row(int index) const {
    const std::size_t id = shelfOf(index);
    const Shelf& shelf = shelves_[id];
    const int position = index - shelf.firstRow - 1;
    if (position < 0)
        return {.heading = shelf.heading, .folded = shelf.folded, .box = {0, shelf.top, width_, headingHeight - 2}};
    return {.pod = &shelf.pods[position],
            .isTemplate = id == Templates || id == OtherTemplates,
            .box = {0, shelf.top + headingHeight + position * podPitch, width_, podHeight}};
}

int PodListPicture::rowAt(QPointF point) const {
    for (const Shelf& shelf : shelves_) {
        const double depth = point.y() - shelf.top;
        const int offset = depth < headingHeight ? 0 : 1 + static_cast<int>((depth - headingHeight) / podPitch);
        if (depth >= 0 && offset < shelf.rows())
            return shelf.firstRow + offset;
    }
    return -1;
}

bool PodListPicture::isSelected(const Pod& pod, bool isTemplate) const {
    if (!document_.pod() || document_.podIsDraft() != isTemplate)
        return false;
    const std::string_view key = document_.pod()->key.str();
    return isTemplate ? key.substr(0, key.rfind('-')) == pod.key.str() : document_.pod()->key == pod.key;
}

int PodListPicture::selectedRow() const {
    for (std::size_t id = 0; id < shelves_.size(); ++id)
        for (int position = 0; position < shelves_[id].rows() - 1; ++position)
            if (isSelected(shelves_[id].pods[position], id == Templates || id == OtherTemplates))
                return shelves_[id].firstRow + 1 + position;
    return -1;
}

void PodListPicture::toggle(int index) {
    Shelf& shelf = shelves_[shelfOf(index)];
    shelf.folded = !shelf.folded;
}

void PodListPicture::paint(QPainter& painter, const Theme& theme, const QRectF& visible) const {
    for (int index = std::max(0, rowAt(visible.topLeft())); index < rowCount(); ++index) {
        const Row entry = row(index);
        if (entry.box.top() > visible.bottom())
            break;
        entry.pod ? paintPod(painter, theme, entry) : paintHeading(painter, theme, entry);
        if (index == focusedRow_ && !entry.pod)
            drawBox(painter, entry.box, 5, {}, theme.accent);
    }
}

void PodListPicture::paintPod(QPainter& painter, const Theme& theme, const Row& entry) const {
    const Pod& pod = *entry.pod;
    const bool selected = isSelected(pod, entry.isTemplate);
    const bool lit = document_.highlight().pod == pod.key;
    drawBox(painter, entry.box, 7, lit || (selected && focusedRow_ >= 0) ? theme.selection : theme.card,
            selected ? theme.accent : theme.border, selected ? 2 : 1);
    drawBadge(painter, QRectF(entry.box.left() + 7, entry.box.center().y() - 12, 24, 24), pod.spec->podClass, theme);

    // The name matters more than its namespace, and the amounts more than the class that the badge repeats.
    const QRectF line(entry.box.left() + 38, entry.box.top() + 4, entry.box.width() - 42, 18);
    QString name = QString::fromStdString(pod.shortName());
    if (widthOf(name, TextRole::Strong) > line.width())
        name = QString::fromStdString(std::string(pod.name()));
    drawName(painter, line, name, TextRole::Strong, theme.text);
    QString summary = requestItems(*pod.spec).join(" · ");
    if (const QString full = text::say(titleOf(pod.spec->podClass)) + " · " + summary;
        widthOf(full, TextRole::Small) <= line.width())
        summary = full;
    drawLabel(painter, line.translated(0, 16), summary, TextRole::Small, theme.muted);
}

} // namespace numascape::ui
