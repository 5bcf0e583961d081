#pragma once

#include "ui/base/widgets/picture_view.h"
#include "ui/base/widgets/pod_drag.h"
#include "ui/panels/map/map_picture.h"

namespace numascape::ui {

/// The cluster map under the pointer and the keyboard.
class MapView : public PictureView {
    Q_OBJECT
public:
    MapView(Document& document, const PodDrag& drag);

    const MapPicture& picture() const { return *picture_; }
    /// By so many levels, keeping the tile at `anchor` (in the viewport) or else the selected one in sight.
    void zoomBy(int steps, std::optional<QPointF> anchor = std::nullopt);
    /// On the stage of a lesson, a few tiles grow to fill one row.
    void setOnStage(bool wanted);
    void zoomToFit();
    Drop dropAt(QPoint inView);

    int partCount() const override { return static_cast<int>(picture_->layout().order().size()); }
    Part part(int index) const override;
    int focusedPart() const override;

Q_SIGNALS:
    /// The content or the level of detail has changed.
    void refreshed();
    /// Enter was pressed on the selected node.
    void confirmed();
    void editRequested();
    void menuRequested(QPoint global);

protected:
    double zoomFor(QSizeF whole) override;
    void pointerMoved(std::optional<QPointF> point) override;
    void clicked(QPointF point) override;
    QString tipAt(QPointF point) const override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    bool onStage_ = false;
    void refresh();
    void followSelection();
    /// Repaints only around the nodes that are, or were until now, selected or pointed at.
    void moveRings();
    void setZoom(std::optional<int> level);
    void revealSelection();
    Symbol nameAt(QPointF point) const;

    const PodDrag& drag_;
    Document& document_;
    std::shared_ptr<MapPicture> picture_;
    ClusterPtr shownCluster_;
    std::shared_ptr<const Judgement> shownJudgement_;
    std::array<Symbol, 2> ringed_;
    Symbol revealed_;
    int wheelRemainder_ = 0;
};

} // namespace numascape::ui
