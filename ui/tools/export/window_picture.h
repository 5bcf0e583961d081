#pragma once

#include "ui/base/document/document.h"
#include "ui/tools/export/titled.h"

namespace numascape::ui {

/// The window's pictures in their places, without its menus and controls. No panel scrolls: the whole grows instead.
class WindowPicture final : public Picture {
public:
    explicit WindowPicture(const Document& document);

    QString title() const override { return title_; }
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

private:
    struct Panel {
        Titled content;
        QRectF box;
    };
    /// Arranges the panel at the corner of `room`, and gives where the next one may start beneath it.
    static double place(Panel& panel, const QRectF& room);
    /// Puts Scores and Why at the right, and gives the width that they leave.
    double placeExplanations(QSizeF room);

    QString title_;
    Panel map_;
    Panel node_;
    std::optional<Panel> scores_;
    std::optional<Panel> why_;
    std::optional<Panel> timeline_;
};

} // namespace numascape::ui
