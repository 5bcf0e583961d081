#pragma once

#include "ui/base/theme/appearance.h"

#include <QAbstractItemDelegate>
#include <QPainter>

/// For what paints itself in a picture's units, and grows in presentation mode.
namespace numascape::ui {

class ZoomedPainter final : public QPainter {
public:
    explicit ZoomedPainter(QWidget& widget) : QPainter(&widget), box({}, QSizeF(widget.size()) / zoom()) {
        setRenderHint(Antialiasing);
        scale(zoom(), zoom());
    }
    static double zoom() { return Appearance::instance().zoom(); }

    const QRectF box; ///< The whole widget.
};

class ZoomedDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const final {
        const double zoom = Appearance::instance().zoom();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(option.rect.topLeft());
        painter->scale(zoom, zoom);
        paintRow(*painter, QRectF({}, QSizeF(option.rect.size()) / zoom), option.state, index);
        painter->restore();
    }

private:
    virtual void paintRow(QPainter& painter, const QRectF& row, QStyle::State state,
                          const QModelIndex& index) const = 0;
};

/// Calls `fit` now, and whenever the zoom changes.
template <typename Fit>
void followZoom(QObject& owner, Fit fit) {
    QObject::connect(&Appearance::instance(), &Appearance::zoomChanged, &owner, fit);
    fit();
}

} // namespace numascape::ui
