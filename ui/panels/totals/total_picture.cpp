#include "ui/panels/totals/total_picture.h"

#include "core/planning/changes/measured_use.h"
#include "core/planning/load.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/figures.h"

#include <algorithm>

namespace numascape::ui {
namespace {

Total totalOfMeasure(const Summary& before, const Summary& now, Measure measure) {
    const auto loadIn = [measure](const Summary& state) {
        return Load{amountOf(state.total.requested, measure), amountOf(state.allocatable, measure)};
    };
    const Load was = loadIn(before);
    const Load is = loadIn(now);
    const QString shares = changeText(text::say(was.share()), text::say(is.share()));
    const QString sizes = changeText(amountText(was.allocatable, measure), amountText(is.allocatable, measure));
    return {.title = text::say(titleOf(measure)),
            // Two amounts leave no room for a word.
            .size = was.allocatable == is.allocatable
                        ? text::say(phrase("totals", "%1 allocatable").with(sizes.toStdString()))
                        : sizes,
            .shareBefore = fractionOf(was.requested, was.allocatable),
            .share = fractionOf(is.requested, is.allocatable),
            .remark = text::say(phrase("totals", "%1 requested").with(shares.toStdString())) + " · " +
                      changeText(amountText(was.requested, measure), amountText(is.requested, measure))};
}

Total withMeasured(Total total, const Summary& now, Measure measure) {
    const std::optional<std::int64_t> used = amountOf(now.total.used, measure);
    if (!used)
        return total;
    const Load load{*used, amountOf(now.allocatable, measure)};
    const Phrase share =
        (now.total.used.unknown > 0 ? phrase("use", "≥ %1 used") : phrase("use", "%1 used")).with(load.share());
    if (isMostlyKnown(now.total.used))
        total.usedShare = fractionOf(load.requested, load.allocatable);
    total.used = text::say(total.usedShare ? share : phrase("use", "use partly known"));
    QStringList lines{total.remark, text::say(share) + " · " + amountText(*used, measure)};
    lines << text::sayEach(explainUse(*now.census->cluster()->catalog->use, now.total.used));
    total.tip = lines.join('\n');
    return total;
}

Total totalOfPods(const Summary& before, const Summary& now) {
    const auto change = [](std::int64_t was, std::int64_t is) {
        return changeText(countText(was), countText(is)).toStdString();
    };
    const std::int64_t added = now.total.pending - before.total.pending;
    const Cluster& cluster = *now.census->cluster();
    const std::int64_t refused = std::ssize(cluster.catalog->refusedPods);
    const Phrase remark =
        added > 0     ? phrase("totals", "%1 of them from your changes").with(added)
        : refused > 0 ? phrase("totals", "%1 refused by kubelets").with(refused)
                      : phrase("totals", "Nodes: %1")
                            .with(change(std::ssize(before.census->cluster()->nodes), std::ssize(cluster.nodes)));
    return {.title = text::say(phrase("column", "Pods")),
            .size = text::say(phrase("totals", "%1 running").with(change(before.total.running, now.total.running))),
            .headline =
                text::say(before.total.pending + now.total.pending == 0
                              ? phrase("totals", "None pending")
                              : phrase("totals", "%1 pending").with(change(before.total.pending, now.total.pending))),
            .tone = now.total.pending > 0 ? Tone::Bad : Tone::Good,
            .remark = text::say(remark)};
}

} // namespace

void Total::paint(QPainter& painter, const Theme& theme, double width) const {
    const QRectF line(13, 8, width - 26, 18);
    drawLabel(painter, line, title, TextRole::Title, theme.text);
    drawLabel(painter, line.adjusted(widthOf(title, TextRole::Title) + 8, 0, 0, 0), size, TextRole::Small, theme.muted,
              Qt::AlignRight);
    if (headline.isEmpty()) {
        const QRectF bar(line.left(), 31, line.width(), 11);
        drawBar(painter, bar, {{1, theme.tint(theme.outline, 0.3)}});
        drawChangedBar(painter, bar, shareBefore, share, theme);
        drawUsedLine(painter, bar, usedShare.value_or(0), share, theme);
    } else {
        drawLabel(painter, line.translated(0, 20), headline, TextRole::Title, theme.colourOf(tone));
    }
    QRectF last = line.translated(0, 39);
    if (!used.isEmpty()) {
        drawLabel(painter, last, used, TextRole::Small, theme.text, Qt::AlignRight);
        last.setRight(last.right() - widthOf(used, TextRole::Small) - 6);
    }
    // Where room is short, the shares stay and the amounts go.
    const bool fits = widthOf(remark, TextRole::Small) <= last.width();
    drawLabel(painter, last, fits ? remark : remark.section(" · ", 0, 0), TextRole::Small, theme.muted);
}

std::array<std::optional<Total>, 4> totalCardsOf(const Fleet& fleet) {
    const Summary before = totalsOf(fleet.baseline());
    const Summary now = totalsOf(fleet.now());
    const bool hasGpus = before.allocatable.gpus > 0 || now.allocatable.gpus > 0;
    return {withMeasured(totalOfMeasure(before, now, Measure::Cpu), now, Measure::Cpu),
            withMeasured(totalOfMeasure(before, now, Measure::Memory), now, Measure::Memory),
            hasGpus ? std::optional(totalOfMeasure(before, now, Measure::Gpus)) : std::nullopt,
            totalOfPods(before, now)};
}

} // namespace numascape::ui
