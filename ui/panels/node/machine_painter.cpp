#include "ui/panels/node/machine_painter.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/figures.h"
#include "ui/base/paint/verdict_look.h"
#include "ui/panels/node/descriptions.h"
#include "ui/panels/node/device_painter.h"
#include "ui/panels/node/swatch.h"

#include <QPainter>

namespace numascape::ui::nodeview {
namespace {

using Frame = MachineLayout::Frame;

/// Counts all digits as equally wide, so that captions which differ only in digits either all fit or all do not.
double evenWidthOf(QString words, TextRole role) {
    std::ranges::replace_if(words, [](QChar letter) { return letter.isDigit(); }, QChar(u'0'));
    return widthOf(words, role);
}

/// The first that fits; empty if none does.
QString firstFitting(const QStringList& choices, TextRole role, double width) {
    const auto found =
        std::ranges::find_if(choices, [&](const QString& words) { return evenWidthOf(words, role) <= width; });
    return found == choices.end() ? QString() : *found;
}

/// "18 → 8", or one figure where both read the same.
std::string changeOf(const Phrase& before, const Phrase& after) {
    return changeText(text::say(before), text::say(after)).toStdString();
}

/// Centred, and shrunk rather than elided.
void drawScaled(QPainter& painter, const QRectF& box, const QString& words, TextRole role, double scale,
                const QColor& ink) {
    if (scale >= 1) {
        drawLabel(painter, box, words, role, ink, Qt::AlignHCenter);
        return;
    }
    const QTransform before = painter.transform();
    painter.translate(box.center().x(), std::round(box.center().y()) - 0.2);
    painter.scale(scale, scale);
    drawLabel(painter, QRectF(-50, -10, 100, 20), words, role, ink, Qt::AlignHCenter);
    painter.setTransform(before);
}

struct MachinePainter {
    QPainter& painter;
    const Theme& theme;
    const MachineLayout& layout;
    const Scene& scene;
    const Highlights& highlights;
    const Topology& topology = *scene.node->topology();
    const Density& density = *layout.density;
    QString lastNumaName = nameOf({Unit::Level::Numa, topology.numaNodesOf(topology.cpus).last()}, topology);

    /// The verdict that a NUMA node carries in its outline, if any.
    std::optional<Verdict::Kind> verdictOf(const Frame& frame) const {
        if (!frame.numaId() || !scene.preview)
            return std::nullopt;
        const Verdict::Kind kind = scene.preview->kind;
        const bool carries =
            lookOf(kind).tone == Tone::Bad ? !frame.cpus.empty() : scene.numa.at(*frame.numaId()).chosen;
        return carries ? std::optional(kind) : std::nullopt;
    }

    /// From the longest form to the shortest.
    QStringList cpuCaptions(const Frame& frame) const {
        if (!frame.numaId())
            return {};
        if (frame.cpus.empty())
            return {
                text::say(phrase("node", "%1, no CPUs").with(Bytes{topology.findNumaNode(*frame.numaId())->memory})),
                text::say(phrase("node", "no CPUs"))};
        const NumaState& state = scene.numa.at(*frame.numaId());
        const std::string share = changeOf(state.cpuBefore.share(), state.cpuAfter.share());
        const Phrase requested = phrase("node", "%1 requested").with(share);
        if (!scene.pinsCpus)
            return {text::say(phrase("map", "%1 of CPU requested").with(share)), text::say(requested),
                    text::say(share)};
        QStringList forms{text::say(phrase("node", "%1 free").with(state.freeAfter))};
        if (state.freeAfter != state.freeBefore)
            forms = {text::say(phrase("node", "%1 free → %2").with(state.freeBefore, state.freeAfter)),
                     QStringLiteral("%1→%2").arg(state.freeBefore).arg(state.freeAfter)};
        if (state.closes)
            forms = {text::say(phrase("node", "would close to pools")) + QStringLiteral(" · ") + forms.front(),
                     text::say(phrase("node", "closes")) + QStringLiteral(" · ") + forms.front(),
                     state.freeAfter == 0 ? forms.back() : text::say(phrase("node", "closes"))};
        else
            forms.prepend(text::say(
                phrase("node", "%1 · %2 free to pin").with(requested, changeOf(state.freeBefore, state.freeAfter))));
        return forms;
    }

    /// The names after the first, and the size of an L3, from the longest form to the shortest.
    QStringList notes(const Frame& frame) const {
        QStringList parts;
        for (const Unit& unit : frame.units) {
            parts << nameOf(unit, topology);
            if (unit.level == Unit::Level::L3 && topology.l3Bytes > 0)
                parts << text::say(Bytes{topology.l3Bytes});
        }
        QStringList forms;
        for (parts.front().clear(); parts.size() > 1; parts.removeLast())
            forms << parts.join(QStringLiteral(" · "));
        return forms;
    }

    void drawHead(const Frame& frame, std::optional<Verdict::Kind> verdict) const {
        const bool isNuma = frame.numaId().has_value();
        const bool isInner = frame.layer == MachineLayout::Layer::Inner;
        const TextRole role = isNuma                                         ? density.heading
                              : isInner || density.heading == TextRole::Tiny ? TextRole::Tiny
                                                                             : TextRole::SmallStrong;
        const TextRole noteRole = isInner ? TextRole::Tiny : density.caption;
        const bool marked = verdict && verdict != Verdict::Kind::Admitted;
        const double markSide = fontOf(role).pixelSize() - 1;
        const double markWidth = marked ? markSide + 2 : 0;
        const NumaState* state = isNuma ? &scene.numa.at(*frame.numaId()) : nullptr;
        const bool changes = state && (state->closes || state->freeAfter != state->freeBefore ||
                                       (!scene.pinsCpus && state->cpuAfter != state->cpuBefore));
        const auto freeBeside = [&](const QString& words) {
            return firstFitting(cpuCaptions(frame), noteRole,
                                frame.head.width() - evenWidthOf(words, role) - markWidth - 2);
        };
        QString name = nameOf(frame.units.front(), topology);
        if (frame.units.front().level == Unit::Level::L3 && widthOf(name, role) > frame.head.width())
            name = QStringLiteral("L3");
        QString free = freeBeside(frame.cpus.empty() ? name : lastNumaName);
        if (changes && free.isEmpty()) {
            name = QStringLiteral("N%1").arg(*frame.numaId());
            free = freeBeside(name);
        }

        QRectF rest = frame.head;
        drawLabel(painter, rest, name, role, isNuma ? theme.text : theme.muted);
        rest.setLeft(rest.left() + widthOf(name, role));
        if (marked)
            drawMark(painter, QRectF(rest.left() + 2, rest.center().y() - markSide / 2, markSide, markSide),
                     lookOf(*verdict).mark, theme.colourOf(lookOf(*verdict).tone));
        rest.setLeft(rest.left() + markWidth);
        if (!free.isEmpty()) {
            const QColor changed = state->closes ? theme.warning : theme.accent;
            drawLabel(painter, rest, free, noteRole, changes ? changed : theme.muted, Qt::AlignRight);
            rest.setRight(rest.right() - widthOf(free, noteRole) - 8);
        }
        drawLabel(painter, rest, firstFitting(notes(frame), noteRole, rest.width()), noteRole, theme.muted);
    }

    void drawFrame(const Frame& frame) const {
        const bool isNuma = frame.layer == MachineLayout::Layer::Numa;
        const std::optional<int> id = frame.numaId();
        const std::optional<Verdict::Kind> verdict = verdictOf(frame);
        const double radius =
            (frame.layer == MachineLayout::Layer::Inner ? density.innerPadding : density.padding * 0.7) + 1;
        const bool lit = id && highlights.spot.numaNodes.contains(*id);
        const bool assumed = scene.node->spec->machine->hardwareAssumed() && frame.layer != MachineLayout::Layer::Inner;
        QColor fill = lit ? theme.selection : isNuma ? theme.card : theme.inset;
        if (id && scene.numa.at(*id).closes && !lit)
            fill = theme.tint(theme.warning, 0.09);
        const bool uncaptioned = frame.head.height() == 0;
        if (uncaptioned)
            fill = theme.tint(theme.outline, 0.36);
        const bool firm = assumed || (isNuma && density.innerHead == 0);
        drawBox(painter, frame.box, radius, fill, firm ? theme.outline : theme.border, 1,
                assumed ? Qt::DashLine : Qt::SolidLine);

        if (verdict)
            drawBox(painter, frame.box, radius, {},
                    verdict == Verdict::Kind::Admitted ? theme.accent : theme.colourOf(lookOf(*verdict).tone), 1.75);
        else if (lit || (id && id == highlights.pointedNuma))
            drawBox(painter, frame.box, radius, {}, lit ? theme.text : theme.muted, 1.25);
        if (!uncaptioned && !frame.units.empty())
            drawHead(frame, verdict);
    }

    void drawCore(const QRectF& box) const {
        const double radius = radiusOf(layout.cells.front().box) + density.corePadding;
        if (density.corePadding > 0)
            drawBox(painter, box, radius, theme.card, theme.outline);
        else
            drawBox(painter, box.adjusted(-0.5, -0.5, 0.5, 0.5), radius + 0.5, theme.card, theme.outline, 0.6);
    }

    /// Returns the colour for text on it.
    QColor drawHolder(const QRectF& box, const Holder* holder) const {
        return holder && scene.isVictim(holder->pod) ? drawVictim(painter, box, *holder, theme)
                                                     : drawSwatch(painter, box, holder, theme);
    }

    void drawCells(const QRectF& visible) const {
        const QSizeF size = layout.cells.front().box.size();
        const QString widest(QString::number(topology.cpus.last()).size(), u'0');
        const auto holds = [&](TextRole role, double height) {
            return size.height() >= height && widthOf(widest, role) + 6 <= size.width();
        };
        const TextRole role = holds(TextRole::Body, 34)    ? TextRole::Body
                              : holds(TextRole::Small, 22) ? TextRole::Small
                                                           : TextRole::Tiny;
        const double scale =
            std::max(leastNumberScale, std::min((size.width() - 3) / widthOf(widest, role), size.height() / 13));
        const Holder* chosen = scene.holderOfPod(scene.selected);
        const CpuSet chosenCpus = chosen ? chosen->cpus : CpuSet();
        const CpuSet& lit = highlights.spot.cpus;

        for (const auto& [cpu, box] : layout.cells) {
            if (!box.intersects(visible))
                continue;
            painter.setOpacity(lit.empty() || lit.contains(cpu) ? 1 : 0.5);
            const QColor ink = scene.ghostCpus.contains(cpu) ? drawGhost(painter, box, theme)
                                                             : drawHolder(box, scene.holderOfCpu(cpu));
            if (scene.claimedCpus.contains(cpu))
                drawClaim(painter, box, theme);
            for (const Holder* pool : scene.furtherPoolsOf(cpu))
                drawFurtherPool(painter, box, *pool, theme);
            if (!scene.ghost.empty() && scene.ghostCpus.empty() && chosenCpus.contains(cpu))
                drawGhostOutline(painter, box, theme);
            if (lit.empty() ? scene.ghost.empty() && chosenCpus.contains(cpu) : lit.contains(cpu))
                drawRing(painter, box, theme);
            if (layout.numbered)
                drawScaled(painter, box, QString::number(cpu), role, scale, ink);
        }
        painter.setOpacity(1);
        for (const auto& [cpu, box] : layout.cells)
            if (scene.movedCpus.contains(cpu))
                drawMovedBadge(painter, box, theme);
    }

    void drawLink(const MachineLayout::Link& link) const {
        painter.setPen(QPen(theme.muted, 2, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(link.line);
        const QString distance = distanceOf(link);
        const QPointF middle = link.line.center();
        const QString word = wordFor(link);
        // A relative distance means nothing without its word. The tooltip has both.
        if (!link.measured && !hasRoomForWord(link))
            return;
        if (link.line.dx() == 0)
            return drawLabel(painter, QRectF(middle.x() + 6, middle.y() - 7, 140, 14), word + u' ' + distance,
                             density.caption, theme.muted);
        drawScaled(painter, QRectF(link.line.x1(), middle.y() - 17, link.line.dx(), 14), distance, density.caption,
                   (link.line.dx() - 2) / widthOf(distance, density.caption), theme.muted);
        if (hasRoomForWord(link))
            drawLabel(painter, QRectF(link.line.x1(), middle.y() + 3, link.line.dx(), 14), word, TextRole::Tiny,
                      theme.muted, Qt::AlignHCenter);
    }
};

} // namespace

void paintMachine(QPainter& painter, const Theme& theme, const MachineLayout& layout, const Scene& scene,
                  const Highlights& highlights, const QRectF& visible) {
    if (!scene.node->topology()) {
        for (const Frame& frame : layout.frames) {
            drawBox(painter, frame.box, layout.density->padding * 0.7 + 1, theme.card, theme.border);
            drawLabel(painter, frame.head, nameOf(frame.units.front(), Topology()), layout.density->heading,
                      frame.numaId() ? theme.text : theme.muted);
        }
        paintDevices(painter, theme, layout, scene, highlights.pod, visible);
        return;
    }
    const MachinePainter machine{painter, theme, layout, scene, highlights};
    for (const Frame& frame : layout.frames)
        if (frame.box.intersects(visible))
            machine.drawFrame(frame);
    for (const QRectF& core : layout.cores)
        if (core.intersects(visible))
            machine.drawCore(core);
    machine.drawCells(visible);
    paintDevices(painter, theme, layout, scene, highlights.pod, visible);
    for (const MachineLayout::Link& link : layout.links)
        machine.drawLink(link);
    paintWays(painter, theme, layout, scene, highlights.pod);
}

} // namespace numascape::ui::nodeview
