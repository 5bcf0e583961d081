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
    /// Arranges the panel at the corner of `room`, and gives where the next one may start beneath it.
    static double place(TitledCard& panel, const QRectF& room);
    /// Puts Scores and Why at the right, and gives the width that they leave.
    double placeExplanations(QSizeF room);

    QString title_;
    TitledCard map_;
    TitledCard node_;
    std::optional<TitledCard> scores_;
    std::optional<TitledCard> why_;
    std::optional<TitledCard> timeline_;
};

} // namespace numascape::ui
