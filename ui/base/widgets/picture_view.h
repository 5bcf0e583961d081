#pragma once

#include "ui/base/paint/picture.h"

#include <QAbstractScrollArea>

namespace numascape::ui {

/// Shows a Picture in the current theme and zoom, and scrolls where it does not fit. Subclasses get the pointer in the
/// picture's own coordinates, and describe their parts to screen readers.
class PictureView : public QAbstractScrollArea {
    Q_OBJECT
public:
    /// One thing in the picture that a screen reader can name.
    struct Part {
        QString name;
        QRectF box;
    };

    explicit PictureView(QWidget* parent = nullptr);

    /// Keeps the scroll position. The picture may be null.
    void setPicture(std::shared_ptr<Picture> picture);
    const Picture* shownPicture() const { return picture_.get(); }
    /// Lays the picture out again, after a change to it.
    void rearrange();
    void scrollTo(const QRectF& box);
    QPointF toPicture(QPointF inViewport) const;
    QRect toViewport(const QRectF& box) const;

    virtual int partCount() const { return 0; }
    virtual Part part(int /*index*/) const { return {}; }
    /// The part that has the keyboard; -1 for none.
    virtual int focusedPart() const { return -1; }

protected:
    /// How large to draw the picture in a viewport of this size. It may arrange the picture to find out.
    virtual double zoomFor(QSizeF /*whole*/);
    /// `point` is empty once the pointer has left the view.
    virtual void pointerMoved(std::optional<QPointF> /*point*/) {}
    virtual void clicked(QPointF /*point*/) {}
    /// The pointer has moved some way from `from` with the button down; no click follows.
    virtual void dragStarted(QPointF /*from*/) {}
    /// Made with `plainTip`; empty for none.
    virtual QString tipAt(QPointF /*point*/) const { return {}; }
    /// Saves layout passes for a picture of wrapped text, which is slow to lay out and mostly needs a scroll bar.
    void expectLongText() { longText_ = true; }
    /// Call it when `focusedPart` has changed.
    void announceFocusedPart();

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPointF scrollOffset() const;

    std::shared_ptr<Picture> picture_;
    std::optional<QPointF> pressedAt_;
    double zoom_;
    bool longText_ = false;
    bool layoutOwed_ = false;
};

} // namespace numascape::ui
