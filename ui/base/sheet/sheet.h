#pragma once

#include "ui/base/paint/picture.h"

#include <functional>
#include <memory>

namespace numascape::ui {

/// A picture that is written from the top down, in one column. A subclass says what stands in it; see writing.h.
class Sheet : public Picture {
public:
    /// Something that can be pointed at, reached by keys and read aloud.
    struct Part {
        QRectF box;
        QString name;
        QString key; ///< Finds it again on the next sheet. If empty, the sheet gives it one.
        Spot spot;
        QString tip;
        std::function<void()> press;
        QString walk;         ///< Parts that share one are steps, to be taken in turn.
        int stride = 0;       ///< Not 0: it is no step, but a button that moves this far along `walk`.
        bool keyboard = true; ///< False where keys have another way to the same end.
        bool aside = false;   ///< A note on some words of another part, which is not copied with the text.
    };
    /// Which parts stand out, by key.
    struct Attention {
        QString hovered;
        QString current;
        bool focused = false;
    };
    using Stroke = std::function<void(QPainter&, const Theme&)>;

    /// Text keeps this far from both edges, so that a tint behind it has a rim.
    static constexpr double margin = 4;

    QSizeF arrange(QSizeF room) final;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const final;

    double width() const { return width_; }
    double bottom() const { return bottom_; }
    /// The next `height` of the column, at its full width.
    QRectF take(double height);
    /// `stroke` keeps inside `box`.
    void draw(const QRectF& box, Stroke stroke);
    /// Arranges another picture in `height`, or what it needs, and gives its place.
    QRectF embed(const std::shared_ptr<Picture>& picture, double height);
    /// A later part lies over an earlier one.
    void add(Part part);
    /// Told of running text once its part is added, so that a subclass can mark words in it.
    virtual void annotate(const QRectF& /*box*/, const QString& /*words*/, TextRole /*role*/) {}

    const std::vector<Part>& parts() const { return parts_; }
    /// Null if there is none.
    const Part* find(const QString& key) const;
    const Part* partAt(QPointF point) const;

    Attention attention;

protected:
    virtual void compose(double height) = 0;

private:
    double width_ = 0;
    double bottom_ = 0;
    std::vector<std::pair<QRectF, Stroke>> strokes_;
    std::vector<Part> parts_;
};

} // namespace numascape::ui
