#pragma once

#include "ui/base/paint/picture.h"

#include <memory>

namespace numascape::ui {

/// A picture under its title and subtitle, inside a margin.
class Titled {
public:
    Titled(std::unique_ptr<Picture> picture, double margin);

    /// A further line under the heading.
    void setNote(const QString& note) { note_ = note; }
    /// As in Picture, with the heading and the margin counted in.
    QSizeF arrange(QSizeF room);
    /// The size with margin and a one-line heading, around a picture of the size `inner`.
    QSizeF around(QSizeF inner) const;
    void paint(QPainter& painter, const Theme& theme, QPointF corner) const;
    QString title() const { return picture_->title(); }

private:
    std::unique_ptr<Picture> picture_;
    double margin_;
    QString note_;
    QRectF titleBox_;
    QRectF subtitleBox_;
    QRectF noteBox_;
    QRectF pictureBox_;
};

struct TitledCard {
    Titled content;
    QRectF box;

    void paint(QPainter& painter, const Theme& theme) const;
};

} // namespace numascape::ui
