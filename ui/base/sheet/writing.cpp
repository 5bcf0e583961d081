#include "ui/base/sheet/writing.h"

#include "core/planning/caveats.h"
#include "core/text/words.h"
#include "ui/base/paint/sentences.h"

#include <QPainter>

#include <cmath>

namespace numascape::ui {
namespace {

/// Reserves the height that `words` need when wrapped between two insets, and returns their box.
QRectF takeWords(Sheet& sheet, const QString& words, TextRole role, double left, double right, double padding) {
    const double height = heightOf(words, role, sheet.width() - left - right);
    return sheet.take(height + 2 * padding).adjusted(left, padding, -right, -padding);
}

QRectF rowAround(const Sheet& sheet, const QRectF& words, double padding) {
    return {0, words.top() - padding, sheet.width(), words.height() + 2 * padding};
}

void writeStepButtons(Sheet& sheet, const QString& stepGroup) {
    const QRectF row = sheet.take(22);
    for (const int stride : {-1, 1}) {
        const QRectF box(Sheet::margin + (stride < 0 ? 0 : 27), row.top() + 1, 24, 19);
        sheet.draw(box, [=](QPainter& painter, const Theme& theme) {
            drawBox(painter, box, 4, theme.inset, theme.border);
            drawChevron(painter, box.center(), stride < 0 ? 180 : 0, theme.accent);
        });
        const QString name = text::say(stride < 0 ? phrase("why", "Previous step") : phrase("why", "Next step"));
        sheet.add({.box = box, .name = name, .tip = name, .stepGroup = stepGroup, .stride = stride, .keyboard = false});
    }
    sheet.draw(row, [row](QPainter& painter, const Theme& theme) {
        drawLabel(painter, row.adjusted(Sheet::margin + 58, 0, 0, -1),
                  text::say(phrase("why", "Step through, and watch the node")), TextRole::Small, theme.muted);
    });
}

} // namespace

void writeLine(Sheet& sheet, const Line& line, TextRole role) {
    const QString words = text::say(line.text);
    if (words.isEmpty())
        return;
    const Tone tone = line.tone;
    const bool marked = tone != Tone::Plain && tone != Tone::Muted;
    const QRectF box = takeWords(sheet, words, role, Sheet::margin + (marked ? 15 : 0), Sheet::margin, 2);
    const QRectF row = rowAround(sheet, box, 2);
    sheet.draw(row, [=](QPainter& painter, const Theme& theme) {
        if (marked)
            drawMark(painter, QRectF(Sheet::margin, box.top() + 3, 10, 10),
                     tone == Tone::Good ? Mark::Tick : Mark::Alert, theme.colourOf(tone));
        drawParagraph(painter, box, words, role, tone == Tone::Good ? theme.text : theme.colourOf(tone));
    });
    sheet.add({.box = row, .name = words, .spot = line.spot});
    sheet.annotate(box, words, role);
}

void writeBanner(Sheet& sheet, const Line& line, Mark mark) {
    const QString words = text::say(line.text);
    const QString known = Caveats::isQualified(line.text) ? text::say(line.text.operands.front()) : words;
    const QString answer = firstSentenceOf(known);
    const QString cause = known.mid(answer.size()).trimmed();
    const QString doubt = words.mid(known.size()).trimmed();
    sheet.take(7);
    const QRectF box = takeWords(sheet, answer, TextRole::SmallStrong, 31, 6, 0);
    const QRectF causeBox = takeWords(sheet, cause, TextRole::Small, 8, 6, cause.isEmpty() ? 0 : 2).translated(0, 2);
    const QRectF doubtBox = takeWords(sheet, doubt, TextRole::Small, 8, 6, doubt.isEmpty() ? 0 : 2).translated(0, 2);
    const QRectF row(QPointF(0, box.top() - 7), sheet.take(6).bottomRight());
    sheet.draw(row, [=, tone = line.tone](QPainter& painter, const Theme& theme) {
        const QColor colour = theme.colourOf(tone == Tone::Plain ? Tone::Muted : tone);
        const QRectF disc(7, box.top() - 1, 18, 18);
        drawBox(painter, row, 6, theme.tint(colour, 0.1), theme.tint(colour, 0.35));
        drawBox(painter, disc, 9, colour);
        drawMark(painter, disc.adjusted(4, 4, -4, -4), mark, inkOn(colour));
        drawParagraph(painter, box, answer, TextRole::SmallStrong, theme.text);
        drawParagraph(painter, causeBox, cause, TextRole::Small, theme.text);
        drawParagraph(painter, doubtBox, doubt, TextRole::Small, theme.muted);
    });
    sheet.add({.box = row, .name = words, .spot = line.spot});
    sheet.annotate(box, answer, TextRole::SmallStrong);
    sheet.annotate(causeBox, cause, TextRole::Small);
    sheet.annotate(doubtBox, doubt, TextRole::Small);
    sheet.take(3);
}

void writeRule(Sheet& sheet) {
    const QRectF row = sheet.take(6);
    sheet.draw(row, [row](QPainter& painter, const Theme& theme) {
        painter.fillRect(QRectF(Sheet::margin, row.top() + 3, row.width() - 2 * Sheet::margin, 1), theme.border);
    });
}

void writeHeading(Sheet& sheet, const Heading& heading) {
    // A long remark, such as a node's name, gives way before the title wraps.
    const double besideTitle = sheet.width() - widthOf(heading.title, TextRole::SmallStrong) - 2 * Sheet::margin - 16;
    const double remarkWidth = heading.remark.isEmpty() ? 0
                                                        : std::min(widthOf(heading.remark, TextRole::Small) + 8,
                                                                   std::max(besideTitle, sheet.width() / 3));
    const QRectF box = takeWords(sheet, heading.title, TextRole::SmallStrong, Sheet::margin + (heading.toggle ? 14 : 0),
                                 Sheet::margin + remarkWidth, 2);
    const QRectF row = rowAround(sheet, box, 2);
    sheet.draw(row, [=](QPainter& painter, const Theme& theme) {
        if (heading.toggle)
            drawChevron(painter, {Sheet::margin + 4, box.top() + 8}, heading.folded ? 0 : 90, theme.muted);
        drawParagraph(painter, box, heading.title, TextRole::SmallStrong, theme.text);
        drawLabel(painter, QRectF(box.right(), box.top(), remarkWidth, 16), heading.remark, TextRole::Small,
                  theme.muted, Qt::AlignRight);
    });
    const QString name = (heading.title + u' ' + heading.remark).trimmed();
    sheet.add({.box = row,
               .name = heading.folded ? text::say(phrase("why", "%1 (folded)").with(name.toStdString())) : name,
               .key = heading.key,
               .press = heading.toggle});
}

void writeOffer(Sheet& sheet, const Offer& offer) {
    const double buttonWidth = offer.press ? std::ceil(widthOf(offer.button, TextRole::SmallStrong)) + 14 : 0;
    const double actionWidth = sheet.width() - 16 - (offer.press ? buttonWidth + 4 : 0);
    const double actionHeight = heightOf(offer.action, TextRole::SmallStrong, actionWidth);
    const double effectHeight = heightOf(offer.effect, TextRole::Small, sheet.width() - 16);
    const QRectF row = sheet.take(actionHeight + effectHeight + (effectHeight > 0 ? 13 : 12));
    sheet.draw(row, [=](QPainter& painter, const Theme& theme) {
        drawBox(painter, row, 5, theme.inset, theme.border);
        drawParagraph(painter, QRectF(8, row.top() + 6, actionWidth, actionHeight), offer.action, TextRole::SmallStrong,
                      theme.text);
        drawParagraph(painter, QRectF(8, row.top() + 8 + actionHeight, row.width() - 16, effectHeight), offer.effect,
                      TextRole::Small, theme.muted);
        if (!offer.press)
            return;
        const QRectF button(row.right() - buttonWidth - 4, row.top() + 4, buttonWidth, 20);
        drawBox(painter, button, 4, theme.accent);
        drawLabel(painter, button, offer.button, TextRole::SmallStrong, inkOn(theme.accent), Qt::AlignHCenter);
    });
    sheet.add({.box = row, .name = (offer.action + u'\n' + offer.effect).trimmed(), .press = offer.press});
    sheet.take(3);
}

void writeGauge(Sheet& sheet, const Gauge& gauge) {
    const QString label = text::say(gauge.label);
    const QString caption = text::say(gauge.caption);
    const double inner = sheet.width() - 2 * Sheet::margin;
    const double captionWidth = std::ceil(widthOf(caption, TextRole::Small));
    const bool oneLine = widthOf(label, TextRole::Small) + captionWidth + 10 <= inner;
    const QRectF labelBox = takeWords(sheet, label, TextRole::Small, Sheet::margin, Sheet::margin, 1);
    const QRectF captionBox = oneLine ? labelBox.adjusted(inner - captionWidth, 0, 0, 0)
                                      : takeWords(sheet, caption, TextRole::Small, Sheet::margin, Sheet::margin, 0);
    const QRectF track = sheet.take(12).adjusted(Sheet::margin, 1, -Sheet::margin - 1, -4);
    const QRectF row(0, labelBox.top() - 1, sheet.width(), sheet.bottom() - labelBox.top() + 1);

    const double scale = track.width() / std::max({gauge.demand, gauge.supply, 1e-9});
    const double supply = std::max(gauge.supply, 0.0) * scale;
    const double demand = std::max(gauge.demand, 0.0) * scale;
    sheet.draw(row, [=](QPainter& painter, const Theme& theme) {
        drawParagraph(painter, labelBox, label, TextRole::Small, theme.text);
        drawParagraph(painter, captionBox, caption, TextRole::Small, demand > supply ? theme.bad : theme.muted);
        drawBox(painter, track, 2, theme.tint(theme.muted, 0.18));
        drawBox(painter, QRectF(track.topLeft(), QSizeF(std::min(demand, supply), track.height())), 2, theme.accent);
        if (demand > supply)
            drawHatch(painter, track.adjusted(supply, 0, 0, 0), theme.bad, 4);
        painter.fillRect(QRectF(track.left() + supply - 1, track.top() - 2, 2, track.height() + 4), theme.text);
    });
    sheet.add({.box = row, .name = label + QLatin1String(": ") + caption, .spot = gauge.spot});
}

void writeSteps(Sheet& sheet, std::span<const Line> steps, const QString& stepGroup) {
    if (!stepGroup.isEmpty() && steps.size() > 1)
        writeStepButtons(sheet, stepGroup);
    int number = 0;
    for (const Line& step : steps) {
        const QString words = text::say(step.text);
        const QString figure = QString::number(++number);
        const QString key = stepGroup.isEmpty() ? QString() : stepGroup + u'/' + figure;
        const QRectF box = takeWords(sheet, words, TextRole::Small, Sheet::margin + 22, Sheet::margin, 3);
        const QRectF row = rowAround(sheet, box, 3);
        sheet.draw(row, [=, &sheet, tone = step.tone](QPainter& painter, const Theme& theme) {
            const QRectF disc(Sheet::margin, box.top(), 16, 16);
            const bool current = !key.isEmpty() && sheet.focus.current == key;
            drawBox(painter, disc, 8, current ? theme.accent : theme.inset, current ? QColor() : theme.outline);
            drawLabel(painter, disc, figure, TextRole::Tiny, current ? inkOn(theme.accent) : theme.muted,
                      Qt::AlignHCenter);
            drawParagraph(painter, box, words, TextRole::Small, tone == Tone::Good ? theme.text : theme.colourOf(tone));
        });
        sheet.add({.box = row,
                   .name = figure + QLatin1String(". ") + words,
                   .key = key,
                   .spot = step.spot,
                   .stepGroup = stepGroup});
        sheet.annotate(box, words, TextRole::Small);
    }
}

void writeContent(Sheet& sheet, const Section& section, const Topology* topology, const QString& stepGroup) {
    writeTable(sheet, section.table);
    for (const Gauge& gauge : section.gauges)
        writeGauge(sheet, gauge);
    if (topology && !section.choices.empty())
        writeChoices(sheet, section.choices, *topology);
    if (section.stepwise)
        return writeSteps(sheet, section.lines, stepGroup);
    for (const Line& line : section.lines)
        writeLine(sheet, line);
}

bool hasContent(const Section& section) {
    return !(section.table.rows.empty() && section.gauges.empty() && section.choices.empty() && section.lines.empty());
}

} // namespace numascape::ui
