#include "ui/panels/node/node_view.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/panels/node/device_descriptions.h"

#include <QKeyEvent>
#include <QMenu>

#include <cmath>

namespace numascape::ui {

NodeView::NodeView(Document& document, PodDrag& drag)
    : drag_(drag), document_(document), picture_(std::make_shared<NodePicture>(document_, NodePicture::Use::Screen)) {
    setObjectName(QStringLiteral("nodeView"));
    setAccessibleName(text::say(phrase("node", "Threads of the selected node")));
    setFocusPolicy(Qt::StrongFocus);
    setPicture(picture_);
    drag.addTarget(*viewport(), [this](QPoint point) { return dropAt(point); });
    connect(&document_, &Document::highlightChanged, this, [this] {
        picture_->setHighlight(document_.highlight());
        viewport()->update();
    });
    // This view gets no leave event when a drag moves on to the map, so it clears its NUMA mark here.
    connect(&document_, &Document::pointedNodeChanged, this, [this] {
        if (picture_->pointAtNuma(std::nullopt))
            viewport()->update();
    });
}

void NodeView::refresh() {
    const QString shownBefore = picture_->title();
    picture_->read(document_);
    picture_->pointAtNuma(std::nullopt);
    if (picture_->title() != shownBefore) {
        focused_ = -1;
        picture_->focusPart({});
    }
    rearrange();
    if (focusedPart() >= 0 && hasFocus())
        picture_->focusPart(boxOfPart(focused_));
}

void NodeView::setOnStage(bool wanted) {
    if (wanted == picture_->onStage())
        return;
    picture_->setOnStage(wanted);
    rearrange();
}

double NodeView::zoomFor(QSizeF whole) {
    const double usual = Appearance::instance().zoom();
    const NodePtr& node = picture_->scene().node;
    if (!node || !node->topology() || (usual == 1 && !picture_->onStage()))
        return usual;
    const std::tuple wanted(node->spec->machine->topology, picture_->scene().devices.size(), whole, usual,
                            picture_->onStage());
    if (std::exchange(zoomedFor_, wanted) != wanted)
        chosenZoom_ = largestZoom(whole);
    return chosenZoom_;
}

/// Larger type is not worth the loss of the memory figures nor, on a stage, that of the captions.
double NodeView::largestZoom(QSizeF whole) {
    constexpr double largestOnStage = 1.6;
    constexpr double stride = 0.05;
    const double usual = Appearance::instance().zoom();
    const auto largestThat = [&](bool (NodePicture::*shows)() const, double most) -> std::optional<double> {
        for (auto strides = std::lround((most - 1) / stride); strides >= 0; --strides) {
            const double zoom = 1 + static_cast<double>(strides) * stride;
            // The legend may yet grow by a row.
            picture_->arrange(whole / zoom - QSizeF(0, Legend::rowHeight));
            if ((*picture_.*shows)())
                return zoom;
        }
        return std::nullopt;
    };
    if (const auto zoom =
            picture_->onStage() ? largestThat(&NodePicture::showsEverything, largestOnStage) : std::nullopt)
        return *zoom;
    if (const auto zoom = largestThat(&NodePicture::showsMemoryFigures, usual))
        return *zoom;
    // Nor is it worth scrolling the devices and the legend out of sight.
    for (auto strides = std::lround((usual - 1) / stride); strides >= 0; --strides)
        if (const double zoom = 1 + static_cast<double>(strides) * stride;
            picture_->arrange(whole / zoom).height() <= whole.height() / zoom)
            return zoom;
    return usual;
}

Drop NodeView::dropAt(QPoint point) {
    const NodePtr node = document_.node();
    if (!node)
        return {};
    picture_->pointAtNuma(picture_->hitAt(toPicture(point)).numaId);
    viewport()->update();
    return {Drop::Kind::Node, node->name()};
}

std::optional<Pod> NodeView::podOf(Symbol key) const {
    const Resident* resident = key.empty() ? nullptr : picture_->scene().node->find(key);
    return resident ? std::optional(resident->pod) : std::nullopt;
}

void NodeView::select(Symbol key) {
    if (const std::optional<Pod> pod = podOf(key))
        document_.selectPod(*pod, document_.node()->name());
}

void NodeView::pointerMoved(std::optional<QPointF> point) {
    const NodePicture::Hit hit = point ? picture_->hitAt(*point) : NodePicture::Hit();
    viewport()->setCursor(hit.overflow                ? Qt::PointingHandCursor
                          : hit.highlight.pod.empty() ? Qt::ArrowCursor
                                                      : Qt::OpenHandCursor);
    if (picture_->pointAtNuma(hit.numaId))
        viewport()->update();
    document_.setHighlight(hit.highlight);
}

void NodeView::clicked(QPointF point) {
    const NodePicture::Hit hit = picture_->hitAt(point);
    if (hit.overflow)
        listAllPods(viewport()->mapToGlobal(toViewport(QRectF(point, point)).topLeft()));
    else
        select(hit.highlight.pod);
}

void NodeView::dragStarted(QPointF from) {
    if (const std::optional<Pod> pod = podOf(picture_->hitAt(from).highlight.pod)) {
        document_.setHighlight({});
        drag_.start(*pod);
    }
}

QString NodeView::tipAt(QPointF point) const {
    const nodeview::Description description = picture_->hitAt(point).description;
    return plainTip(description.heading, description.lines.join(u'\n'));
}

void NodeView::listAllPods(QPoint global) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Resident& resident : document_.node()->residents) {
        const Symbol key = resident.pod.key;
        QAction* action = menu->addAction(literalCaption(QString::fromStdString(resident.pod.shortName())));
        connect(action, &QAction::triggered, this, [this, key] { select(key); });
        connect(action, &QAction::hovered, this, [this, key] { document_.setHighlight({.pod = key}); });
    }
    connect(menu, &QMenu::aboutToHide, this, [this] { document_.setHighlight({}); });
    menu->popup(global);
}

void NodeView::contextMenuEvent(QContextMenuEvent* event) {
    if (!document_.node())
        return;
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard && focusedPart() >= 0;
    const QPoint at = byKey ? toViewport(boxOfPart(focused_)).center() : viewport()->mapFromGlobal(event->globalPos());
    select(picture_->hitAt(toPicture(at)).highlight.pod);

    Q_EMIT menuRequested(viewport()->mapToGlobal(at));
}

int NodeView::partCount() const {
    return static_cast<int>(picture_->cells().size() + picture_->machine().chips.size() +
                            picture_->legend().entries().size());
}

QRectF NodeView::boxOfPart(int index) const {
    const auto cellCount = static_cast<int>(picture_->cells().size());
    const auto chipCount = static_cast<int>(picture_->machine().chips.size());
    if (index < cellCount)
        return picture_->placed(picture_->cells()[index].box);
    return index < cellCount + chipCount ? picture_->placed(picture_->machine().chips[index - cellCount].box)
                                         : picture_->legend().boxOf(index - cellCount - chipCount);
}

PictureView::Part NodeView::part(int index) const {
    const QRectF box = boxOfPart(index);
    const auto cellCount = static_cast<int>(picture_->cells().size());
    const auto chipCount = static_cast<int>(picture_->machine().chips.size());
    if (index >= cellCount + chipCount)
        return {picture_->legend().entries()[index - cellCount - chipCount].text, box};
    if (index >= cellCount) {
        const nodeview::Description device =
            nodeview::describeDevice(picture_->machine().chips[index - cellCount].device, picture_->scene());
        return {device.heading + QStringLiteral(", ") + device.lines.join(u' '), box};
    }
    const nodeview::Description description = nodeview::describeCpu(picture_->cells()[index].cpu, picture_->scene());
    return {description.heading + QStringLiteral(", ") + description.lines.back(), box};
}

int NodeView::partBeside(int index, QPointF direction) const {
    const QRectF from = boxOfPart(index);
    int best = index;
    double leastCost = std::numeric_limits<double>::infinity();
    for (int other = 0; other < partCount(); ++other) {
        const QRectF box = boxOfPart(other);
        const QPointF offset = box.center() - from.center();
        const double ahead = QPointF::dotProduct(offset, direction);
        const double aside = std::abs(direction.x() == 0 ? offset.x() : offset.y());
        // Staying in the row or column counts for more than nearness.
        const double cost = ahead + aside * (direction.x() == 0 ? 4 : 40);
        if (ahead > 1 && cost < leastCost) {
            best = other;
            leastCost = cost;
        }
    }
    return best;
}

void NodeView::focusPart(int index) {
    focused_ = index;
    const QRectF box = boxOfPart(index);
    picture_->focusPart(box);
    pointerMoved(box.center());
    scrollTo(box.adjusted(-4, -4, 4, 4));
    viewport()->update();
    announceFocusedPart();
}

void NodeView::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    const int current = focusedPart();
    if (const auto arrow = arrows.find(key); arrow != arrows.end() && partCount() > 0)
        focusPart(current < 0 ? 0 : partBeside(current, arrow->second));
    else if ((key == Qt::Key_Home || key == Qt::Key_End) && partCount() > 0)
        focusPart(key == Qt::Key_Home ? 0 : partCount() - 1);
    else if ((key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) && current >= 0)
        clicked(boxOfPart(current).center());
    else
        PictureView::keyPressEvent(event);
}

void NodeView::focusInEvent(QFocusEvent* event) {
    const bool byKey = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (byKey && partCount() > 0)
        focusPart(std::max(focusedPart(), 0));
    else if (event->reason() == Qt::MouseFocusReason)
        focused_ = -1;
    PictureView::focusInEvent(event);
}

void NodeView::focusOutEvent(QFocusEvent* event) {
    picture_->focusPart({});
    if (focusedPart() >= 0)
        pointerMoved(std::nullopt);
    viewport()->update();
    PictureView::focusOutEvent(event);
}

} // namespace numascape::ui
