#include "ui/tools/report/slide.h"

#include "core/text/words.h"
#include "ui/tools/report/paged_table.h"

#include <QPainter>

namespace numascape::ui {
namespace {

class SlidePicture final : public Picture {
public:
    explicit SlidePicture(Report report) : report_(std::move(report)) {}

    QString title() const override { return text::say(report_.title); }

    QSizeF arrange(QSizeF room) override {
        constexpr std::size_t mostColumnsBesideChart = 5;
        const bool withChart =
            !report_.charts.empty() && report_.tables.front().header.size() <= mostColumnsBesideChart;
        top_ = findings_.arrange(room).height();
        const double tableWidth = withChart ? std::round(room.width() * 0.58) : room.width();
        chartLeft_ = withChart ? std::optional(tableWidth + 24) : std::nullopt;
        double height = tables_.arrange({tableWidth, room.height()}).height();
        if (chartLeft_)
            height = std::max(height, chart_.arrange({room.width() - *chartLeft_, room.height()}).height());
        return {room.width(), std::max(room.height(), top_ + height)};
    }

    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override {
        findings_.paint(painter, theme, visible);
        painter.save();
        painter.translate(0, top_);
        tables_.paint(painter, theme, visible);
        if (chartLeft_) {
            painter.translate(*chartLeft_, 0);
            chart_.paint(painter, theme, visible);
        }
        painter.restore();
    }

private:
    /// A second table is shown only if the first leaves rows for it.
    void writeTables(Sheet& sheet) const {
        constexpr std::size_t mostRows = 13;
        std::size_t rows = 0;
        for (const ReportTable& table : report_.tables) {
            const std::size_t shown = std::min({mostFirstRows, table.rows.size(), mostRows - rows});
            if (!table.forSpreadsheets && (shown == table.rows.size() || shown > 2)) {
                writeFirstRows(sheet, table, nullptr, shown);
                rows += shown;
            }
        }
    }

    Report report_;
    WrittenSheet findings_{[this](Sheet& sheet) { writeHeadline(sheet, report_); }};
    WrittenSheet tables_{[this](Sheet& sheet) { writeTables(sheet); }};
    WrittenSheet chart_{[this](Sheet& sheet) { writeChart(sheet, report_.charts.front()); }};
    double top_ = 0;
    std::optional<double> chartLeft_;
};

} // namespace

Figure slideOf(const Report& report, Theme::Style style) {
    return {std::make_unique<SlidePicture>(report), QSizeF(820, 380), {.style = style, .width = 1920, .height = 1080}};
}

} // namespace numascape::ui
