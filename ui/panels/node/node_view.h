#pragma once

#include "ui/base/widgets/picture_view.h"
#include "ui/base/widgets/pod_drag.h"
#include "ui/panels/node/node_picture.h"

#include <tuple>

namespace numascape::ui {

/// The node picture under the pointer and the keyboard. Its parts are the threads, the devices, then the entries of
/// the legend.
class NodeView final : public PictureView {
    Q_OBJECT
public:
    NodeView(Document& document, PodDrag& drag);

    const NodePicture& picture() const { return *picture_; }
    /// Reads the document's selection again.
    void refresh();
    /// On the stage of a lesson the machine is drawn as large as the room allows.
    void setOnStage(bool wanted);

    int partCount() const override;
    Part part(int index) const override;
    int focusedPart() const override { return focused_ < partCount() ? focused_ : -1; }

Q_SIGNALS:
    void menuRequested(QPoint global);

protected:
    double zoomFor(QSizeF whole) override;
    void pointerMoved(std::optional<QPointF> point) override;
    void clicked(QPointF point) override;
    void dragStarted(QPointF from) override;
    QString tipAt(QPointF point) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    double largestZoom(QSizeF whole);
    Drop dropAt(QPoint point);
    std::optional<Pod> podOf(Symbol key) const;
    void select(Symbol key);
    QRectF boxOfPart(int index) const;
    int partBeside(int index, QPointF direction) const;
    void focusPart(int index);
    void listAllPods(QPoint global);

    PodDrag& drag_;
    Document& document_;
    std::shared_ptr<NodePicture> picture_;
    int focused_ = -1;
    /// The zoom is chosen again only when one of these changes, so that nothing grows or shrinks during a drag.
    std::tuple<TopologyPtr, std::size_t, QSizeF, double, bool> zoomedFor_;
    double chosenZoom_ = 1;
};

} // namespace numascape::ui
