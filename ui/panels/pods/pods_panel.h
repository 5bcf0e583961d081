#pragma once

#include "ui/base/widgets/card.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/base/widgets/pod_drag.h"
#include "ui/commands/forms/form_actions.h"
#include "ui/panels/pods/pod_list_picture.h"

namespace numascape::ui {

/// Where a drag starts, and where a running pod is dropped to take it off its node.
class PodList : public PictureView {
    Q_OBJECT
public:
    PodList(Document& document, PodDrag& drag);

    int partCount() const override { return picture_->rowCount(); }
    Part part(int index) const override;
    int focusedPart() const override { return current_; }

Q_SIGNALS:
    void confirmed();
    void editRequested();
    void menuRequested(QPoint global);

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

    PodDrag& drag_;
    Document& document_;
    std::shared_ptr<PodListPicture> picture_;
    int current_ = -1;
    Symbol shownPod_;
};

/// The card around the list of pods. A running pod that is dropped on it is taken off its node.
class PodsPanel : public Card {
public:
    PodsPanel(Document& document, PodDrag& drag, const FormActions& forms);

    PodList* const list;
};

} // namespace numascape::ui
