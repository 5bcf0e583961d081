#include "ui/panels/distance/reads_overlay.h"

#include "core/text/words.h"
#include "ui/base/paint/traffic.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/actions.h"
#include "ui/base/widgets/animation.h"
#include "ui/panels/distance/distance_picture.h"
#include "ui/panels/node/node_view.h"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace numascape::ui {
namespace {

class ReadsOverlay final : public QWidget {
public:
    ReadsOverlay(const Document& document, NodeView& view, QAction& pause)
        : document_(document), view_(view), animation_(new Animation(*this, pause)) {
        setObjectName(QStringLiteral("readsOverlay"));
        setAttribute(Qt::WA_TransparentForMouseEvents);
        connect(animation_, &Animation::advanced, this, [this](double seconds) {
            seconds_ += seconds;
            update(view_.toViewport(reach_));
        });
        connect(&document, &Document::selectionChanged, this, [this] {
            stale_ = true;
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (std::exchange(stale_, false))
            choosePaths();
        const Theme& theme = currentTheme();
        QPainter painter(this);
        // A veil, so that the routes stand out from the CPU numbers.
        QColor veil = theme.card;
        veil.setAlphaF(paths_.empty() ? 0 : 0.4F);
        painter.fillRect(rect(), veil);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(Appearance::instance().zoom(), Appearance::instance().zoom());
        painter.translate(-view_.toPicture({}));

        reach_ = {};
        std::vector<QRectF> pills;
        for (const AccessPaths::Path& path : paths_) {
            const QPainterPath route = routeOf(path);
            if (route.isEmpty())
                continue;
            const PathCosts costs(*topology_);
            const QColor colour = path.from == path.to ? theme.good : theme.bad;
            reach_ |= route.boundingRect().adjusted(-8, -8, 8, 8);
            painter.strokePath(route, QPen(theme.card, 5, Qt::SolidLine, Qt::RoundCap));
            painter.strokePath(route, QPen(colour, 2, path.from == path.to ? Qt::SolidLine : Qt::DashLine));
            if (const std::optional<double> trip = costs.secondsOfTrip(path.from, path.to))
                drawTraveller(painter, route, onRoundTrip(seconds_ / *trip, route.length()), 4.5, colour, theme);
            const QString label = text::say(costs.label(path.from, path.to));
            QRectF pill = pillAround(route.currentPosition(), label);
            pill.moveLeft(route.currentPosition().x() + 7);
            if (std::ranges::none_of(pills, [&](const QRectF& other) { return other.intersects(pill); }))
                drawPill(painter, pills.emplace_back(pill), label, colour, theme);
        }
        animation_->setWanted(!reach_.isNull());
    }

private:
    void choosePaths() {
        constexpr std::size_t mostPaths = 8;
        paths_.clear();
        const NodePtr node = document_.node();
        topology_ = node && node->topology() ? node->spec->machine->topology : nullptr;
        if (!topology_)
            return;
        if (const std::optional<PodDistance> distance = distanceOfSelection(document_)) {
            cpus_ = distance->cpus;
            paths_ = distance->memory.paths;
            std::ranges::sort(paths_, std::greater(), &AccessPaths::Path::share);
            paths_.resize(std::min(paths_.size(), mostPaths));
            return;
        }
        const int reader = topology_->numaNodesOf(topology_->cpus).first();
        cpus_ = topology_->findNumaNode(reader)->cpus;
        for (const int target : PathCosts(*topology_).sampleTargets(reader))
            paths_.push_back({reader, target});
    }

    /// From the first of the reader's CPUs. Empty where the layout has left out an end.
    QPainterPath routeOf(const AccessPaths::Path& path) const {
        const NodePicture& picture = view_.picture();
        const CpuSet readers = cpus_ & topology_->findNumaNode(path.from)->cpus;
        const auto cell =
            std::ranges::find_if(picture.cells(), [&](const auto& each) { return readers.contains(each.cpu); });
        const auto& rows = picture.machine().memory;
        const auto row = std::ranges::find(rows, path.to, &nodeview::MachineLayout::MemoryRow::numaId);
        if (cell == picture.cells().end() || row == rows.end())
            return {};
        const QRectF bank = picture.placed(row->box);
        const QPointF start(picture.placed(cell->box).center().x(), picture.placed(cell->box).bottom());
        const QPointF end(bank.left() + bank.width() * (path.from == path.to ? 0.22 : 0.45), bank.center().y());
        const QPointF bend(0, std::max(std::abs(end.y() - start.y()) * 0.7, 24.0));
        QPainterPath route(start);
        route.cubicTo(start + bend, end - bend, end);
        return route;
    }

    const Document& document_;
    NodeView& view_;
    Animation* animation_;
    TopologyPtr topology_;
    CpuSet cpus_;
    std::vector<AccessPaths::Path> paths_;
    QRectF reach_; ///< All that moves lies within it.
    double seconds_ = 0.6;
    bool stale_ = true;
};

} // namespace

QAction* makeShowReadsAction(const Document& document, NodeView& view, QAction& pause) {
    auto* overlay = new ReadsOverlay(document, view, pause);
    auto* cover = new QVBoxLayout(view.viewport());
    cover->setContentsMargins({});
    cover->addWidget(overlay);
    overlay->hide();
    QAction* show = makeAction(view, QStringLiteral("showReads"), phrase("distance", "Show reads on the node"));
    show->setCheckable(true);
    QObject::connect(show, &QAction::toggled, overlay, &QWidget::setVisible);
    return show;
}

} // namespace numascape::ui
