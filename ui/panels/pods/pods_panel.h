#pragma once

#include "ui/base/widgets/picture_view.h"
#include "ui/panels/pods/pod_list_picture.h"
#include "ui/window/workbench.h"

namespace numascape::ui {

/// Where a drag starts, and where a running pod is dropped to take it off its node.
class PodList : public PictureView {
    Q_OBJECT
public:
    explicit PodList(Workbench& workbench);

    int partCount() const override { return picture_->rowCount(); }
    Part part(int index) const override;
    int focusedPart() const override { return current_; }

protected:
    void pointerMoved(std::optional<QPointF> point) override;
    void clicked(QPointF point) override;
    void dragStarted(QPointF from) override;
    QString tipAt(QPointF point) const override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void moveTo(int index);
    void activate(int index);

    Workbench& workbench_;
    Document& document_;
    std::shared_ptr<PodListPicture> picture_;
    int current_ = -1;
    Symbol shownPod_;
};

void installPods(Workbench& workbench);

} // namespace numascape::ui
