#include "ui/panels/node/node_picture.h"

#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/sentences.h"
#include "ui/base/paint/verdict_look.h"
#include "ui/panels/node/device_descriptions.h"
#include "ui/panels/node/device_painter.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr double statusIndent = 24;
constexpr double statusLine = 16;
constexpr double partGap = 4;
constexpr double requestsRow = 18;
constexpr double leastTotalRow = 24;
constexpr double tallRoom = 380;

/// Wide enough for the longest figures that a bar is likely to show, so that a ghost does not shorten the track.
double figuresWidth(TextRole role) {
    const nodeview::Bar sample{
        resource::memory, 1889 * gibibyte / 10, {{{}, 88 * gibibyte}, {resource::cpu, 88 * gibibyte}}};
    return std::ceil(widthOf(nodeview::figuresOf(sample, resource::cpu), role)) + 12;
}

double figuresAndShareWidth() {
    return figuresWidth(TextRole::Small) + std::ceil(widthOf(QStringLiteral(" · 88%"), TextRole::Small));
}

double labelWidthOf(const QString& label) {
    return std::ceil(widthOf(label, TextRole::Small)) + 10;
}

/// Returns only the cause of the verdict, for where the whole headline does not fit; the headline if there is no cause.
QString causeOr(const QString& headline, const Preview* preview) {
    if (!preview || !preview->victims.empty())
        return headline;
    if (preview->kind == Verdict::Kind::Split && !preview->splits.empty())
        return text::say(preview->splits.front().text);
    const Phrase& cause =
        preview->kind == Verdict::Kind::Infeasible ? preview->scheduler.cause : preview->admission.cause;
    return cause.empty() ? headline : text::say(cause);
}

Highlight highlightOf(const nodeview::Holder* holder) {
    if (!holder)
        return {};
    return holder->pod.empty() ? Highlight{.spot = {.cpus = holder->cpus}} : Highlight{.pod = holder->pod};
}

} // namespace

NodePicture::NodePicture(const Document& document, Use use) : use_(use) {
    read(document);
}

QSizeF NodePicture::bestRoom(const Document& document) {
    const Topology* topology = document.node() ? document.node()->topology() : nullptr;
    return topology && topology->cpus.size() > 96 ? QSizeF(1232, 642) : QSizeF(912, 462);
}

void NodePicture::read(const Document& document) {
    bars_.clear();
    legend_ = {};
    const NodePtr node = document.node();
    const nodeview::Looks looks = node ? nodeview::Looks(document.scenario(), node->name()) : nodeview::Looks();
    scene_ = node ? nodeview::Scene(node, document.preview(), looks, *document.cluster()) : nodeview::Scene();
    headline_ = scene_.preview ? text::withShortNames(scene_.preview->headline, *document.cluster()) : Line();
    withoutGhost_ = scene_.ghost.empty() ? scene_ : nodeview::Scene(node, nullptr, looks, *document.cluster());
    scene_.addUse(*document.cluster()->catalog);
    withoutGhost_.addUse(*document.cluster()->catalog);
    std::vector<nodeview::DeviceCard> cards = nodeview::cardsOf(scene_.devices);
    if (!node || !node->topology() || node->spec->machine->topology != laidOut_ || cards != cards_) {
        cards_ = std::move(cards);
        laidOut_.reset();
        machine_ = {};
    }
    setHighlight(use_ == Use::Screen ? document.highlight() : Highlight());
}

void NodePicture::setHighlight(const Highlight& highlight) {
    highlights_.pod = highlight.pod;
    highlights_.spot = highlight.spot;
    if (const nodeview::Holder* holder = scene_.holderOfPod(highlight.pod); holder && highlight.spot.empty())
        highlights_.spot.cpus = holder->cpus;
}

QString NodePicture::title() const {
    return text::say(scene_.node ? Phrase(scene_.node->name()) : phrase("node", "Node"));
}

QString NodePicture::subtitle() const {
    if (!scene_.node)
        return {};
    QStringList parts{nodeview::summaryOf(*scene_.node, use_ == Use::Export)};
    if (withoutGhost_.used.known())
        parts << text::say(nodeview::useInWords(withoutGhost_.used));
    return parts.join(" · ");
}

Line NodePicture::status() const {
    if (!scene_.node)
        return {phrase("node", "There are no nodes yet."), Tone::Muted};
    if (const Line* verdict = nodeview::verdictOn(highlights_.pointedNuma, scene_))
        return {phrase("node", "NUMA %1: %2").with(*highlights_.pointedNuma, verdict->text), verdict->tone};
    if (scene_.preview)
        return headline_;
    if (!scene_.node->topology() && !cards_.empty())
        return {
            phrase("node", "The input does not say what CPUs this node has, so only its devices and totals are known."),
            Tone::Muted};
    if (!scene_.node->topology())
        return {phrase("node", "The input does not say what hardware this node has, so only its totals are known."),
                Tone::Muted};
    if (use_ == Use::Export || onStage_)
        return {};
    return {phrase("node", "Drag a pod here, or select one, to see which CPUs it would get."), Tone::Muted};
}

double NodePicture::arrangeStatus(QSizeF room) {
    // On a stage there may be no Why panel to tell the rest.
    constexpr double wideRoom = 900;
    const bool twoLines = room.height() >= tallRoom || (onStage_ && room.width() < wideRoom);
    const double textHeight = use_ == Use::Export
                                  ? heightOf(text::say(status().text), TextRole::Small, room.width() - statusIndent - 6)
                                  : (twoLines ? 2 : 1) * statusLine;
    statusBox_ = textHeight > 0 ? QRectF(0, 0, room.width(), textHeight + (use_ == Use::Export ? 10 : 4)) : QRectF();
    return statusBox_.isNull() ? 0 : statusBox_.bottom() + (room.height() < tallRoom ? partGap : 2 * partGap);
}

double NodePicture::arrangeMachine(double top, QSizeF room) {
    const TopologyPtr& topology = scene_.node->spec->machine->topology;
    if (topology != laidOut_ || room != machineRoom_)
        machine_ = nodeview::layOutMachine(*topology, room, cards_);
    laidOut_ = topology;
    machineRoom_ = room;
    machineTop_ = top;

    const nodeview::Density& density = *machine_.density;
    const double figures = density.barFigures ? figuresWidth(density.caption) : 0;
    memoryFigures_ = density.barFigures;
    double label = 0;
    for (const nodeview::MachineLayout::MemoryRow& row : machine_.memory)
        label = std::max(label, std::ceil(widthOf(nodeview::nameOfResource(row.type), density.caption)) + 8);
    for (const nodeview::MachineLayout::MemoryRow& row : machine_.memory) {
        constexpr double leastTrack = 40;
        const QRectF box = placed(row.box).adjusted(1, 0, -1, 0);
        const bool labelled = density.barFigures && box.width() >= label + leastTrack + figures;
        memoryFigures_ &= box.width() >= leastTrack + figures;
        bars_.emplace_back(*scene_.numa.at(row.numaId).memory.find(row.type), nodeview::nameOfResource(row.type),
                           density.caption, box, labelled ? label : 0, std::min(figures, box.width() - leastTrack));
    }
    return top + machine_.size.height();
}

bool NodePicture::showsEverything() const {
    return showsMemoryFigures() && machine_.density->folding == nodeview::Folding::None;
}

double NodePicture::arrangeDevices(double top, QSizeF room) {
    machine_ = nodeview::layOutDevices(cards_, room);
    machineTop_ = top;
    return top + machine_.size.height();
}

double NodePicture::arrangeTotals(double top, QSizeF room) {
    const double rowHeight =
        std::clamp(std::floor(room.height() / static_cast<double>(scene_.totals.size())), leastTotalRow, 36.0);
    double label = 0;
    for (const nodeview::Bar& bar : scene_.totals)
        label = std::max(label, labelWidthOf(nodeview::nameOfResource(bar.resource)));
    for (const nodeview::Bar& bar : scene_.totals) {
        bars_
            .emplace_back(bar, nodeview::nameOfResource(bar.resource), TextRole::Small,
                          QRectF(3, top, room.width() - 6, rowHeight), std::min(label, room.width() / 3),
                          std::min(figuresAndShareWidth(), room.width() / 3))
            .withShare = true;
        top += rowHeight;
    }
    return top;
}

double NodePicture::arrangeRequests(double top, double width) {
    constexpr double gap = 20;
    constexpr double leastTrack = 40;
    const auto count = static_cast<double>(scene_.totals.size());
    QRectF box(3, top, (width - 6 - gap * (count - 1)) / count, requestsRow);
    for (const nodeview::Bar& bar : scene_.totals) {
        const QString label = nodeview::nameOfResource(bar.resource);
        const double room = box.width() - labelWidthOf(label) - leastTrack;
        const bool withShare = room >= figuresAndShareWidth();
        const double figures = withShare ? figuresAndShareWidth() : figuresWidth(TextRole::Small);
        bars_.emplace_back(bar, label, TextRole::Small, box, labelWidthOf(label), room >= figures ? figures : 0)
            .withShare = withShare;
        box.translate(box.width() + gap, 0);
    }
    return top + requestsRow;
}

double NodePicture::arrangeLegend(QSizeF room, double top) {
    const Topology* topology = scene_.node->topology();
    if (use_ == Use::Export) {
        constexpr int rowsInExport = 12;
        const bool linked =
            topology && topology->latencies.memory.nanoseconds.empty() &&
            std::ranges::any_of(nodeview::layOutMachine(*topology, room, cards_).links, nodeview::hasRoomForWord);
        legend_ = nodeview::NodeLegend(scene_, room.width(), rowsInExport, linked);
        return legend_.height();
    }
    const bool tall = room.height() >= tallRoom;
    const double besideTotals =
        room.height() - top - partGap - static_cast<double>(scene_.totals.size()) * leastTotalRow;
    const int mostRows =
        topology || !cards_.empty() ? (tall ? 3 : 2) : std::max(1, static_cast<int>(besideTotals / Legend::rowHeight));
    const int rows = std::min(mostRows, nodeview::NodeLegend::rowsFor(withoutGhost_, room.width(), tall));
    legend_ = nodeview::NodeLegend(scene_, room.width(), rows);
    return rows * Legend::rowHeight;
}

QSizeF NodePicture::arrange(QSizeF room) {
    bars_.clear();
    double top = arrangeStatus(room);
    if (!scene_.node)
        return {room.width(), top};

    const double legendHeight = arrangeLegend(room, top);
    const double gap = room.height() >= tallRoom ? 2 * partGap : partGap;
    const QSizeF rest(room.width(), room.height() - top - legendHeight - gap / 2);
    if (scene_.node->topology())
        top = arrangeRequests(arrangeMachine(top, rest - QSizeF(0, requestsRow + gap)) + gap, room.width());
    else if (cards_.empty())
        top = arrangeTotals(top, rest);
    else {
        const double totals = static_cast<double>(scene_.totals.size()) * leastTotalRow;
        top = arrangeTotals(arrangeDevices(top, rest - QSizeF(0, totals + gap)) + gap, {room.width(), totals});
    }
    top += gap / 2;
    legend_.moveTo(top);
    return {std::max(room.width(), machine_.size.width()), top + legendHeight};
}

void NodePicture::paintStatus(QPainter& painter, const Theme& theme) const {
    const Line line = status();
    QRectF box = statusBox_;
    if (scene_.preview) {
        const VerdictLook& look = lookOf(scene_.preview->kind);
        const QColor colour = theme.colourOf(look.tone == Tone::Plain ? Tone::Muted : look.tone);
        drawBox(painter, box, 5, theme.tint(colour, 0.11), theme.style == Theme::Style::Print ? colour : QColor());
        drawMark(painter, QRectF(7, box.center().y() - 5.5, 11, 11), look.mark, colour);
        box.adjust(statusIndent, 0, -6, 0);
    }
    const QString whole = text::say(line.text);
    const QString cause =
        nodeview::verdictOn(highlights_.pointedNuma, scene_) ? whole : causeOr(whole, scene_.preview.get());
    const QColor ink = scene_.preview ? theme.text : theme.muted;
    // The fullest wording that fits; the tooltip and the Why panel have all of it.
    for (const QString& words : {whole, cause, firstSentenceOf(cause), firstSentenceOf(whole)})
        if (const double needed = heightOf(words, TextRole::Small, box.width()); needed <= box.height())
            return drawParagraph(painter, box.adjusted(0, (box.height() - needed) / 2, 0, 0), words, TextRole::Small,
                                 ink);
    drawLabel(painter, box, cause, TextRole::Small, ink);
}

void NodePicture::paint(QPainter& painter, const Theme& theme, const QRectF& visible) const {
    if (!statusBox_.isNull())
        paintStatus(painter, theme);
    if (!machine_.frames.empty()) {
        painter.save();
        painter.translate(0, machineTop_);
        nodeview::paintMachine(painter, theme, machine_, scene_, highlights_, visible.translated(0, -machineTop_));
        painter.restore();
    }
    for (const nodeview::BarRow& row : bars_)
        row.paint(painter, theme, scene_, highlights_.pod);
    legend_.paint(painter, theme, highlights_.pod, highlights_.spot.cpus);
    if (!focusBox_.isNull())
        drawBox(painter, focusBox_.adjusted(-3, -3, 3, 3), 6, {}, theme.accent, 2.5);
}

void NodePicture::hitMachine(QPointF point, Hit& hit) const {
    for (const nodeview::MachineLayout::Frame& frame : machine_.frames) {
        if (!frame.box.contains(point) || frame.units.empty())
            continue;
        hit.description = nodeview::describeFrame(frame, scene_);
        if (frame.numaId())
            hit.numaId = frame.numaId();
    }
    // A gap counts as part of the thread beside it, so that the highlight does not flicker along a row.
    const double reach = machine_.density->corePadding + machine_.density->coreGap;
    const auto distanceTo = [&](const nodeview::MachineLayout::Cell& cell) {
        const QPointF offset = point - cell.box.center();
        return std::max(std::abs(offset.x()) - cell.box.width() / 2, std::abs(offset.y()) - cell.box.height() / 2);
    };
    if (const auto cell = std::ranges::min_element(machine_.cells, {}, distanceTo); distanceTo(*cell) <= reach) {
        hit.cpu = cell->cpu;
        hit.highlight = highlightOf(scene_.holderOfCpu(cell->cpu));
        hit.description = nodeview::describeCpu(cell->cpu, scene_);
    }
    for (const nodeview::MachineLayout::Link& link : machine_.links)
        if (QRectF(link.line.p1(), link.line.p2()).adjusted(-4, -16, 4, 8).contains(point) && !hit.numaId)
            hit.description = {
                nodeview::wordFor(link) + u' ' + nodeview::distanceOf(link),
                {text::say(link.measured ? phrase("node", "a read from the other socket's memory, as measured")
                                         : phrase("node", "relative distance (local is 10)"))}};
}

void NodePicture::hitDevices(QPointF point, Hit& hit) const {
    for (const nodeview::MachineLayout::Root& root : machine_.roots)
        if (!root.name.empty() && root.box.contains(point))
            hit = {
                .numaId = hit.numaId, .description = nodeview::describeRoot(root, machine_, scene_), .onDevices = true};
    const auto chip =
        std::ranges::find_if(machine_.chips, [point](const auto& one) { return one.box.contains(point); });
    if (chip == machine_.chips.end())
        return;
    const std::vector<Symbol> holders = scene_.holdersOfDevice(chip->device);
    hit = {.highlight = {.pod = holders.empty() ? Symbol() : holders.front()},
           .numaId = hit.numaId,
           .description = nodeview::describeDevice(chip->device, scene_),
           .onDevices = true};
    if (chip->track.isNull() || point.y() < chip->track.top() - 2)
        return;
    for (const nodeview::DevicePiece& piece : scene_.piecesOf(chip->device)) {
        if (nodeview::boxOfPiece(piece, chip->track).adjusted(0, -2, 1, 2).contains(point)) {
            hit.highlight.pod = piece.pod;
            hit.description = nodeview::describeDevice(piece.device, scene_);
        }
    }
}

NodePicture::Hit NodePicture::hitAt(QPointF point) const {
    Hit hit;
    if (laidOut_)
        hitMachine(point - QPointF(0, machineTop_), hit);
    hitDevices(point - QPointF(0, machineTop_), hit);
    for (const nodeview::BarRow& row : bars_) {
        if (!row.box.contains(point))
            continue;
        hit = {{.pod = row.podAt(point)}, {}, hit.numaId, false, nodeview::describeBar(*row.bar, scene_)};
    }
    for (std::size_t index = 0; const nodeview::NodeLegend::Entry& entry : legend_.entries()) {
        if (!legend_.boxOf(index++).contains(point))
            continue;
        hit = {.highlight = highlightOf(entry.holder),
               .overflow = entry.kind == nodeview::NodeLegend::Entry::Kind::More};
        if (entry.holder)
            hit.description = nodeview::describeHolder(*entry.holder, scene_);
        if (entry.kind == nodeview::NodeLegend::Entry::Kind::Moved)
            hit.highlight.spot.cpus = scene_.movedCpus;
    }
    if (statusBox_.contains(point) && scene_.preview)
        hit.description.lines << text::say(status().text);
    if (const Line* verdict = nodeview::verdictOn(hit.numaId, scene_); verdict && !hit.cpu && !hit.onDevices)
        hit.description.lines << text::say(verdict->text);
    return hit;
}

} // namespace numascape::ui
