#include "ui/panels/totals/capacity_picture.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace numascape::ui {
namespace {

Phrase strandedByProportion(Measure measure) {
    if (measure == Measure::Gpus)
        return phrase("capacity", "Stranded by CPU, memory");
    return measure == Measure::Cpu ? phrase("capacity", "Stranded by memory") : phrase("capacity", "Stranded by CPU");
}

} // namespace

CapacityPicture::CapacityPicture(const CapacityUse& use, Measure measure)
    : measure_(measure), capacity_(amountOf(use.capacity, measure)) {
    const auto add = [&](const Amounts& amounts, Look look, const Phrase& name, const Phrase& meaning) {
        const std::int64_t amount = amountOf(amounts, measure);
        if (amount > 0 || look == Look::Requested || look == Look::Free)
            rows_.push_back({text::say(name), text::say(meaning), amount, look, amountText(amount, measure)});
    };
    add(use.requested, Look::Requested, phrase("capacity", "Workloads"),
        phrase("capacity", "What running pods ask for, apart from those of DaemonSets."));
    add(use.daemons, Look::Overhead, phrase("capacity", "DaemonSets"),
        phrase("capacity", "What the pods that come with each node ask for."));
    add(use.reserved, Look::Overhead, phrase("capacity", "Reserved"),
        phrase("capacity", "Not allocatable: kept for the system and the kubelet, or set aside as hugepages."));
    add(use.cordoned, Look::Overhead, phrase("capacity", "Cordoned"),
        phrase("capacity", "Free, on nodes that take no new pods."));
    add(use.departing, Look::Lost, phrase("capacity", "Down or leaving"),
        phrase("capacity", "Free, on nodes that are down, or that an autoscaler is removing."));
    add(use.stranded.byProportion, Look::Lost, strandedByProportion(measure),
        phrase("capacity", "Free, but another resource of the same node runs out first."));
    add(use.stranded.byNuma, Look::Lost, phrase("capacity", "Stranded by NUMA"),
        phrase("capacity", "Free, but another resource of the same NUMA node runs out first."));
    add(use.stranded.byWaitingPods, Look::Lost, phrase("capacity", "Stranded: too few together"),
        phrase("capacity", "Free, but no waiting pod fits beside the pods that are on the same node."));
    add(use.stranded.byPodLimit, Look::Lost, phrase("capacity", "Stranded by pod limit"),
        phrase("capacity", "Free, on nodes that have all the pods that they may."));
    add(use.free, Look::Free, phrase("capacity", "Free"),
        phrase("capacity", "What pods with the proportions of their node could still take."));
}

QString CapacityPicture::title() const {
    return text::say(phrase("capacity", "Where the capacity goes"));
}

QString CapacityPicture::subtitle() const {
    return text::say(phrase("capacity", "%1 in all").with(amountText(capacity_, measure_).toStdString()));
}

QSizeF CapacityPicture::arrange(QSizeF room) {
    const auto lines = static_cast<double>(rows_.size() + 1);
    rowSize_ = {room.width(), std::clamp(std::floor(room.height() / lines), 18.0, 28.0)};
    return {room.width(), lines * rowSize_.height()};
}

void CapacityPicture::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    constexpr double gap = 10;
    double nameWidth = 0;
    double figureWidth = 0;
    for (const Row& row : rows_) {
        nameWidth = std::max(nameWidth, widthOf(row.name, TextRole::Small));
        figureWidth = std::max(figureWidth, widthOf(row.figure, TextRole::Small));
    }
    nameWidth = std::ceil(std::min(nameWidth, rowSize_.width() * 0.55));
    const double barWidth = std::max(0.0, rowSize_.width() - nameWidth - figureWidth - 2 * gap);
    const std::int64_t largest = std::ranges::max_element(rows_, {}, &Row::amount)->amount;
    const std::array colours{theme.heat(0.8), theme.reserved, theme.bad, theme.tint(theme.outline, 0.7)};
    int index = 0;
    for (const Row& row : rows_) {
        const QRectF box = boxOf(index++);
        drawLabel(painter, {box.topLeft(), QSizeF(nameWidth, box.height())}, row.name, TextRole::Small, theme.text);
        drawBar(painter, {nameWidth + gap, std::round(box.center().y()) - 6, barWidth, 12},
                {{fractionOf(row.amount, largest), colours[static_cast<std::size_t>(row.look)]}});
        drawLabel(painter, box, row.figure, TextRole::Small, theme.text, Qt::AlignRight);
    }
    const QRectF foot = boxOf(index);
    drawBox(painter, {foot.topLeft(), QSizeF(foot.width(), 1)}, 0, theme.border);
    // Its own, since an export has another subtitle.
    drawLabel(painter, foot.translated(0, 1), CapacityPicture::subtitle(), TextRole::Small, theme.muted,
              Qt::AlignRight);
}

} // namespace numascape::ui
