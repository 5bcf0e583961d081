#include "ui/panels/distance/latency_picture.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/distance/heat_scale.h"

#include <QImage>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace numascape::ui {
namespace {

constexpr QPointF pairMapCorner(26, 36);
constexpr double pairScaleHeight = 24;
constexpr double doubtIndent = 16;

} // namespace

LatencyPicture::LatencyPicture(const Document& document)
    : LatencyPicture(document.node() && document.node()->topology() ? document.node()->spec->machine->topology
                                                                    : nullptr,
                     document.node() ? document.node()->name().str() : std::string()) {}

LatencyPicture::LatencyPicture(TopologyPtr topology, std::string name)
    : topology_(std::move(topology)), name_(std::move(name)) {
    if (!topology_ || topology_->latencies.empty()) {
        rows_.push_back(
            {Row::Kind::Remark,
             text::say(phrase("latency", "Nothing was measured on this node. Run \"numascape measure --save "
                                         "FILE\" there and add that file, or the output of mlc or of "
                                         "core-to-core-latency."))});
        return;
    }
    addRungs(phrase("latency", "A read from"), readRungs(*topology_));
    addRungs(phrase("latency", "From CPU to CPU"), handoverRungs(*topology_));
    for (const Phrase& doubt : doubtsAbout(*topology_))
        rows_.push_back({Row::Kind::Doubt, text::say(doubt)});

    const std::vector<int>& cpus = topology_->latencies.handovers.cpus;
    if (!cpus.empty() && std::ssize(cpus) < topology_->cpus.size())
        rows_.push_back({Row::Kind::Remark,
                         text::say(phrase("latency", "%n CPU(s) of %1 {was|were} compared.", nullptr, std::ssize(cpus))
                                       .with(topology_->cpus.size()))});
    order_.resize(cpus.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::sort(order_, {}, [&](std::size_t position) {
        const int cpu = cpus[position];
        const Topology::Place place = topology_->cpus.contains(cpu) ? topology_->places[cpu] : Topology::Place();
        return std::tuple(place.socket, place.numa, place.l3, place.core, cpu);
    });
}

void LatencyPicture::addRungs(const Phrase& heading, const std::vector<Rung>& rungs) {
    if (!rungs.empty())
        rows_.push_back({Row::Kind::Heading, text::say(heading)});
    for (const Rung& rung : rungs) {
        rows_.push_back({Row::Kind::Bar, text::say(rung.title), rung.nanoseconds});
        longest_ = std::max(longest_, rung.nanoseconds);
        titleWidth_ = std::max(titleWidth_, std::ceil(widthOf(rows_.back().text, TextRole::Small)) + 10);
    }
}

QString LatencyPicture::title() const {
    return text::say(name_.empty() ? phrase("latency", "Latencies") : phrase("latency", "Latencies of %1").with(name_));
}

QString LatencyPicture::subtitle() const {
    return topology_ ? text::say(creditOf(topology_->latencies)) : QString();
}

QSizeF LatencyPicture::arrange(QSizeF room) {
    constexpr double gap = 24;
    constexpr double leastMapColumn = 220;
    const double side = std::floor(std::clamp(
        std::min(room.height() - pairMapCorner.y() - pairScaleHeight, room.width() * 0.48 - pairMapCorner.x()), 96.0,
        std::max(96.0, 72.0 * static_cast<double>(order_.size()))));
    const double mapWidth = order_.empty() ? -gap : std::max(pairMapCorner.x() + side, leastMapColumn);
    const double width = std::clamp(room.width() - mapWidth - gap, 240.0, 720.0);
    mapColumn_ =
        order_.empty() ? QRectF() : QRectF(width + gap, 0, mapWidth, pairMapCorner.y() + side + pairScaleHeight);
    map_ = order_.empty() ? QRectF() : QRectF(mapColumn_.topLeft() + pairMapCorner, QSizeF(side, side));

    const auto heightOfWords = [&](const Row& row) {
        return row.kind < Row::Kind::Doubt ? 0 : heightOf(row.text, TextRole::Small, width - doubtIndent) + 6;
    };
    double words = 0;
    double lines = 0;
    for (const Row& row : rows_) {
        words += heightOfWords(row);
        lines += row.kind < Row::Kind::Doubt ? 1 : 0;
    }
    const double pitch = std::clamp(std::floor((room.height() - words) / std::max(lines, 1.0)), 17.0, 32.0);
    double top = 0;
    for (Row& row : rows_) {
        const bool opens = &row == &rows_.front() && row.kind == Row::Kind::Heading;
        row.box = QRectF(0, top, width,
                         opens                         ? std::min(pitch, 18.0)
                         : row.kind < Row::Kind::Doubt ? pitch
                                                       : heightOfWords(row));
        top = row.box.bottom();
    }
    return {std::max(room.width(), mapColumn_.right()), std::max(top, mapColumn_.bottom())};
}

void LatencyPicture::paintBar(QPainter& painter, const Theme& theme, const Row& row) const {
    constexpr double figureWidth = 56;
    drawLabel(painter, row.box, row.text, TextRole::Small, theme.text);
    const double margin = std::floor(row.box.height() * 0.22);
    QRectF bar = row.box.adjusted(titleWidth_, margin, -figureWidth, -margin);
    bar.setWidth(std::max(bar.width() * row.nanoseconds / longest_, 2.0));
    drawBox(painter, bar, std::min(3.0, bar.width() / 2), theme.accent);
    drawLabel(painter, QRectF(bar.right() + 6, row.box.top(), figureWidth, row.box.height()),
              text::say(nanosecondsText(row.nanoseconds)), TextRole::SmallStrong, theme.text);
}

void LatencyPicture::paintMapAxes(QPainter& painter, const Theme& theme) const {
    const double cell = map_.width() / static_cast<double>(order_.size());
    drawLabel(painter, QRectF(mapColumn_.topLeft(), QSizeF(mapColumn_.width(), 18)),
              text::say(phrase("latency", "Each CPU against each, core by core")), TextRole::SmallStrong, theme.text);
    std::size_t stride = 1;
    while (static_cast<double>(stride) * cell < 20)
        stride *= 2;
    for (std::size_t index = 0; index < order_.size(); index += stride) {
        const QString cpu = QString::number(topology_->latencies.handovers.cpus[order_[index]]);
        const double along = (static_cast<double>(index) + 0.5) * cell;
        drawLabel(painter, QRectF(map_.left() + along - 20, map_.top() - 15, 40, 14), cpu, TextRole::Tiny, theme.muted,
                  Qt::AlignHCenter);
        drawLabel(painter, QRectF(map_.left() - 44, map_.top() + along - 7, 40, 14), cpu, TextRole::Tiny, theme.muted,
                  Qt::AlignRight);
    }
}

void LatencyPicture::paintMap(QPainter& painter, const Theme& theme) const {
    constexpr int mostCellsAsShapes = 32;
    const Latencies::Handovers& handovers = topology_->latencies.handovers;
    const auto [least, most] = rangeOf(handovers);
    const int count = static_cast<int>(order_.size());
    const double cell = map_.width() / count;
    QImage pixels(count, count, QImage::Format_RGB32);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            const double figure = handoverBetween(handovers, order_[row], order_[column]);
            // From zero, so that figures which hardly differ look alike.
            const QColor fill = figure > 0 ? theme.heat(figure / most) : theme.card;
            pixels.setPixelColor(column, row, fill);
            if (count > mostCellsAsShapes || figure <= 0)
                continue;
            const QRectF box(map_.left() + column * cell, map_.top() + row * cell, cell, cell);
            drawBox(painter, box.adjusted(0.4, 0.4, -0.4, -0.4), cell > 20 ? 3 : 0, fill);
            if (cell >= 22)
                drawLabel(painter, box, QString::number(qRound(figure)), cell >= 40 ? TextRole::Strong : TextRole::Tiny,
                          inkOn(fill), Qt::AlignHCenter);
        }
    }
    if (count > mostCellsAsShapes)
        painter.drawImage(map_, pixels);
    if (most > least)
        drawHeatScale(painter, theme, QRectF(map_.left(), map_.bottom() + 6, mapColumn_.right() - map_.left(), 18),
                      text::say(nanosecondsText(least)), text::say(nanosecondsText(most)), least / most);
}

void LatencyPicture::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    for (const Row& row : rows_) {
        const bool doubts = row.kind == Row::Kind::Doubt;
        if (row.kind == Row::Kind::Heading)
            drawLabel(painter, row.box.adjusted(0, row.box.height() - 18, 0, 0), row.text, TextRole::SmallStrong,
                      theme.text);
        else if (row.kind == Row::Kind::Bar)
            paintBar(painter, theme, row);
        else
            drawParagraph(painter, row.box.adjusted(doubts ? doubtIndent : 0, 6, 0, 0), row.text, TextRole::Small,
                          doubts ? theme.warning : theme.muted);
        if (doubts)
            drawMark(painter, QRectF(row.box.left(), row.box.top() + 8, 11, 11), Mark::Alert, theme.warning);
    }
    if (order_.empty())
        return;
    paintMapAxes(painter, theme);
    paintMap(painter, theme);
}

QString LatencyPicture::describePairAt(QPointF point) const {
    if (!map_.contains(point))
        return {};
    const auto positionAt = [&](double along) {
        const auto index = static_cast<std::size_t>(along / map_.width() * static_cast<double>(order_.size()));
        return order_[std::min(index, order_.size() - 1)];
    };
    const std::size_t row = positionAt(point.y() - map_.top());
    const std::size_t column = positionAt(point.x() - map_.left());
    if (row == column)
        return {};
    const Latencies::Handovers& handovers = topology_->latencies.handovers;
    const double figure = handoverBetween(handovers, row, column);
    return text::say(phrase("latency", "CPU %1 and CPU %2: %3")
                         .with(handovers.cpus[row], handovers.cpus[column],
                               figure > 0 ? nanosecondsText(figure) : phrase("distance", "not measured"))) +
           u'\n' + text::say(titleOf(nearnessOf(*topology_, handovers.cpus[row], handovers.cpus[column])));
}

} // namespace numascape::ui
