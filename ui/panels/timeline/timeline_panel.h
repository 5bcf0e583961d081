#pragma once

#include "ui/base/widgets/actions.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/panels/timeline/timeline_picture.h"

namespace numascape::ui {

/// Scrubbed with the pointer or the arrow keys.
class TimelineStrip : public PictureView {
    Q_OBJECT
public:
    explicit TimelineStrip(Document& document);

    const TimelinePicture& picture() const { return *picture_; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    int partCount() const override { return static_cast<int>(document_.scenario().moments.size()) + 1; }
    Part part(int index) const override { return {picture_->describe(index), picture_->boxOf(index)}; }
    int focusedPart() const override { return static_cast<int>(document_.scenario().cursor); }

protected:
    QString tipAt(QPointF point) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Document& document_;
    std::shared_ptr<TimelinePicture> picture_;
};

/// The strip, with buttons to step along it and the words for the step at the cursor.
class TimelinePanel : public QFrame {
public:
    explicit TimelinePanel(Document& document);

    QAction* stepBack = nullptr;
    QAction* play = nullptr;
    QAction* stepOn = nullptr;

private:
    void makeActions(Document& document);
};

} // namespace numascape::ui
