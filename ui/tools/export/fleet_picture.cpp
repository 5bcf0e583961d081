#include "ui/tools/export/fleet_picture.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/fleet_map/fleet_map_picture.h"
#include "ui/panels/totals/capacity_picture.h"
#include "ui/panels/workloads/workload_rows.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <span>

namespace numascape::ui {
namespace {

constexpr double fleetMargin = 13;
constexpr double fleetGap = 10;

/// The namespaces that ask for the most CPU, as many as fit.
class NamespacesPicture final : public Picture {
public:
    explicit NamespacesPicture(const Fleet& fleet) : rows_(groupRows(fleet.baseline(), fleet.now(), {}, {})) {}

    QString title() const override { return text::say(phrase("export", "Namespaces")); }
    QString subtitle() const override { return text::say(phrase("map", "CPU requested")); }
    QSizeF arrange(QSizeF room) override {
        width_ = room.width();
        const auto lines = static_cast<std::size_t>(std::max(2.0, room.height() / rowHeight));
        shown_ = rows_.size() <= lines ? rows_.size() : lines - 1;
        return {width_, rowHeight * static_cast<double>(std::min(lines, rows_.size()))};
    }
    void paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const override {
        constexpr double barWidth = 56;
        QRectF line(0, 0, width_, rowHeight);
        for (const WorkloadRow& row : std::span(rows_).first(shown_)) {
            const std::int64_t amount = amountOf(row.requested, Measure::Cpu);
            const std::int64_t before = amountOf(row.requestedBefore, Measure::Cpu);
            const QString figure = changeText(amountText(before, Measure::Cpu), amountText(amount, Measure::Cpu));
            const QRectF words = line.adjusted(0, 0, -barWidth - 8, 0);
            drawLabel(painter, words, figure, TextRole::Small, amount == before ? theme.muted : theme.warning,
                      Qt::AlignRight);
            drawName(painter, words.adjusted(0, 0, -widthOf(figure, TextRole::Small) - 8, 0), row.name, TextRole::Body,
                     theme.text);
            drawBar(painter, {width_ - barWidth, line.center().y() - 5, barWidth, 10},
                    {{fractionOf(amount, amountOf(rows_.front().requested, Measure::Cpu)), theme.heat(0.8)}});
            line.translate(0, rowHeight);
        }
        if (shown_ < rows_.size())
            drawLabel(painter, line, text::say(phrase("export", "and %1 more").with(rows_.size() - shown_)),
                      TextRole::Small, theme.muted);
    }

private:
    static constexpr double rowHeight = 26;

    std::vector<WorkloadRow> rows_;
    std::size_t shown_ = 0;
    double width_ = 0;
};

/// It stands beside others of its kind, so it is titled by its resource.
class MeasurePicture final : public CapacityPicture {
public:
    using CapacityPicture::CapacityPicture;
    QString subtitle() const override { return text::say(titleOf(measure())); }
};

} // namespace

FleetPicture::FleetPicture(const Document& document)
    : title_(document.title()), namespaces_{{std::make_unique<NamespacesPicture>(document.fleet()), fleetMargin}},
      map_{{std::make_unique<FleetMapPicture>(document), fleetMargin}} {
    for (const std::optional<Total>& total : totalCardsOf(document.fleet()))
        if (total)
            totals_.push_back(*total);
    const CapacityUse use = capacityUseOf(*document.cluster());
    for (const Measure measure : {Measure::Cpu, Measure::Memory, Measure::Gpus})
        if (measure != Measure::Gpus || use.capacity.gpus > 0)
            capacities_.push_back({{std::make_unique<MeasurePicture>(use, measure), fleetMargin}});
}

QSizeF FleetPicture::arrange(QSizeF room) {
    constexpr double leastWidth = 1000;
    const double width = std::floor(std::max(room.width(), leastWidth));
    const double top = Total::height + fleetGap;
    const double side = std::floor(width * 0.22);
    const auto place = [](TitledCard& panel, const QRectF& box) {
        panel.box = QRectF(box.topLeft(), panel.content.arrange(box.size()).expandedTo(box.size()));
        return panel.box.bottom();
    };
    totalWidth_ = (width + fleetGap) / static_cast<double>(totals_.size()) - fleetGap;

    double next = top;
    const double share =
        std::floor((room.height() + fleetGap - top) / static_cast<double>(capacities_.size())) - fleetGap;
    for (TitledCard& panel : capacities_)
        next = place(panel, {width - side, next, side, std::max(0.0, share)}) + fleetGap;
    const double bottom = place(map_, {side + fleetGap, top, width - 2 * (side + fleetGap), next - fleetGap - top});
    place(namespaces_, {0, top, side, bottom - top});
    capacities_.back().box.setBottom(bottom);
    return {width, bottom};
}

void FleetPicture::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    painter.save();
    for (const Total& total : totals_) {
        drawBox(painter, {0, 0, totalWidth_, Total::height}, 8, theme.card, theme.border);
        total.paint(painter, theme, totalWidth_);
        painter.translate(totalWidth_ + fleetGap, 0);
    }
    painter.restore();
    namespaces_.paint(painter, theme);
    map_.paint(painter, theme);
    for (const TitledCard& panel : capacities_)
        panel.paint(painter, theme);
}

} // namespace numascape::ui
