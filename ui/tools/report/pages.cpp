#include "ui/tools/report/pages.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/tools/export/figure.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr double paperMargin = 56;

std::shared_ptr<Sheet> arrangedBlock(Pages::Writer write) {
    auto sheet = std::make_shared<WrittenSheet>(std::move(write));
    sheet->arrange({Pages::width, Pages::height});
    // It will be shrunk, and should then still fill the width.
    if (sheet->bottom() > Pages::height)
        sheet->arrange({Pages::width * sheet->bottom() / Pages::height, Pages::height});
    return sheet;
}

void paintFooter(QPainter& painter, const Theme& theme, const QString& title, const Phrase& number) {
    const QRectF row(Sheet::margin, Pages::height + 24, Pages::width - 2 * Sheet::margin, 22);
    painter.fillRect(QRectF(row.topLeft(), QSizeF(row.width(), 0.6)), theme.border);
    drawLabel(painter, row.adjusted(0, 0, -160, 0), title, TextRole::Tiny, theme.muted);
    drawLabel(painter, row, text::say(number), TextRole::Tiny, theme.muted, Qt::AlignRight);
}

} // namespace

void Pages::add(Writer write, double roomAfter) {
    const std::shared_ptr<Sheet> sheet = arrangedBlock(std::move(write));
    if (bottom_ + sheet->bottom() + roomAfter > height)
        turn();
    put(sheet);
}

void Pages::turn() {
    if (pages_.back().empty())
        return;
    pages_.emplace_back();
    bottom_ = 0;
    if (repeated_)
        put(arrangedBlock(repeated_));
}

void Pages::put(const std::shared_ptr<Sheet>& sheet) {
    if (sheet->bottom() > 0)
        pages_.back().push_back({sheet, std::exchange(bottom_, bottom_ + sheet->bottom())});
}

QByteArray Pages::pdf(const QString& title) const {
    return pdfOf(title, QPageSize(QPageSize::A4), [&](QPdfWriter& writer) {
        const Theme& theme = Theme::of(Theme::Style::Print);
        const double scale = writer.width() / (width + 2 * paperMargin);
        QPainter painter(&writer);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        painter.translate(paperMargin, paperMargin);
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            if (page > 0)
                writer.newPage();
            for (const auto& [sheet, top] : pages_[page]) {
                const double shrunk = std::min(width / sheet->width(), (height - top) / sheet->bottom());
                painter.save();
                painter.translate(0, top);
                painter.scale(shrunk, shrunk);
                sheet->paint(painter, theme, {0, 0, sheet->width(), sheet->bottom()});
                painter.restore();
            }
            paintFooter(painter, theme, title, phrase("plan", "Page %1 of %2").with(page + 1, pages_.size()));
        }
    });
}

} // namespace numascape::ui
