#pragma once

#include "ui/base/paint/picture.h"

#include <functional>
#include <memory>
#include <utility>

namespace numascape::ui {

/// A picture that is written from the top down, in one column. A subclass says what stands in it; see writing.h.
class Sheet : public Picture {
public:
    /// Something that can be pointed at, reached by keys and read aloud.
    struct Part {
        QRectF box;
        QString name;
        QString key; ///< Identifies the part when the sheet is rebuilt. If empty, the sheet gives it one.
        Spot spot;
        QString tip;
        std::function<void()> press;
        QString stepGroup;    ///< Parts with the same one are steps that Left and Right go through.
        int stride = 0;       ///< If not 0, the part is a button that moves by this many steps.
        bool keyboard = true; ///< False if the keyboard skips it, because another part does the same.
        bool aside = false;   ///< A note on some words of another part, which is not copied with the text.
    };
    /// The keys of the parts that have the pointer and the keyboard.
    struct Focus {
        QString hovered;
        QString current;
        bool focused = false;
    };
    using PaintFunction = std::function<void(QPainter&, const Theme&)>;

    /// Text keeps this far from both edges, so that a tinted background reaches beyond it.
    static constexpr double margin = 4;

    QSizeF arrange(QSizeF room) final;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const final;

    double width() const { return width_; }
    double bottom() const { return bottom_; }
    /// Reserves the next `height` of the column, and returns its box.
    QRectF take(double height);
    /// Adds something to paint, which must stay inside `box`.
    void draw(const QRectF& box, PaintFunction function);
    /// Arranges another picture in `height`, or what it needs, and gives its place.
    QRectF embed(const std::shared_ptr<Picture>& picture, double height);
    /// A later part lies over an earlier one.
    void add(Part part);
    /// Called for each paragraph after its part is added, so that a subclass can mark words in it.
    virtual void annotate(const QRectF& /*box*/, const QString& /*words*/, TextRole /*role*/) {}

    const std::vector<Part>& parts() const { return parts_; }
    /// Null if there is none.
    const Part* find(const QString& key) const;
    const Part* partAt(QPointF point) const;

    Focus focus;

protected:
    virtual void compose(double height) = 0;

private:
    double width_ = 0;
    double bottom_ = 0;
    std::vector<std::pair<QRectF, PaintFunction>> paintFunctions_;
    std::vector<Part> parts_;
};

/// A sheet whose content is a function.
class WrittenSheet final : public Sheet {
public:
    explicit WrittenSheet(std::function<void(Sheet&)> write) : write_(std::move(write)) {}
    QString title() const override { return {}; }

private:
    void compose(double /*height*/) override { write_(*this); }

    std::function<void(Sheet&)> write_;
};

} // namespace numascape::ui
