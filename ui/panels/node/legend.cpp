#include "ui/panels/node/legend.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/node/swatch.h"
#include "ui/panels/node/wording.h"

#include <QPainter>

namespace numascape::ui::nodeview {
namespace {

using Entry = Legend::Entry;

constexpr double swatchSide = 14;
constexpr double widestEntry = 290;
constexpr double widestBriefEntry = 160;
constexpr double roomForGhost = 210;

double textIndentOf(const Entry& entry) {
    const bool hasSwatch =
        entry.kind != Entry::Kind::Inferred && entry.kind != Entry::Kind::Unknown && entry.kind != Entry::Kind::More;
    return hasSwatch ? swatchSide + 8 : 3;
}

Entry entryOf(Entry::Kind kind, const QString& words, const Holder* holder = nullptr) {
    Entry entry{kind, holder, words};
    const double width = std::ceil(textIndentOf(entry) + widthOf(words, TextRole::Small)) + 4;
    entry.box.setSize({std::min(width, widestEntry), Legend::rowHeight});
    return entry;
}

/// A `brief` entry leaves out a pod's namespace, and the middle of a long name.
Entry holderEntry(const Holder& holder, const Scene& scene, bool brief) {
    QString words = nameOf(holder, scene);
    const bool shortened = brief && !holder.pod.empty() && holder.kind == CpuGroup::Kind::Exclusive;
    if (shortened)
        words = words.section(u'/', -1);
    if (holder.kind == CpuGroup::Kind::Pool && holder.demandMilli > 0)
        words = text::say(phrase("node", "%1, %2 requested").with(words.toStdString(), Percent{holder.load()}));
    if (holder.provenance == Provenance::Inferred && holder.pinned)
        words += QStringLiteral(" ≈");
    if (holder.provenance == Provenance::Unknown)
        words += QStringLiteral(" ?");
    Entry entry = entryOf(Entry::Kind::Holder, words, &holder);
    if (shortened)
        entry.box.setWidth(std::min(entry.box.width(), widestBriefEntry));
    return entry;
}

/// Entries by how much they matter.
struct Sorted {
    std::vector<Entry> holders;
    std::vector<Entry> sharers;
    std::vector<Entry> keys;
    std::vector<Entry> ofGhost;
};

Sorted sortedEntries(const Scene& scene, bool brief = false) {
    Sorted sorted;
    bool anyInferred = false;
    bool anyUnknown = false;
    for (const Holder& holder : scene.holders) {
        if (!holder.pod.empty() && holder.pod == scene.ghost)
            continue;
        const bool unknown = holder.provenance == Provenance::Unknown;
        (holder.sharer && !unknown ? sorted.sharers : sorted.holders).push_back(holderEntry(holder, scene, brief));
        anyInferred |= holder.provenance == Provenance::Inferred && holder.pinned;
        anyUnknown |= unknown;
    }
    // The last entries give way first, and a pod can be found by pointing more easily than a pool can be guessed.
    std::ranges::sort(sorted.holders, {}, [](const Entry& entry) {
        return std::tuple(!entry.holder->pod.empty(), entry.holder->ordinal, entry.holder);
    });

    if (anyInferred)
        sorted.keys.push_back(entryOf(Entry::Kind::Inferred, text::say(phrase("node", "≈ CPUs inferred"))));
    if (anyUnknown)
        sorted.keys.push_back(entryOf(Entry::Kind::Unknown, text::say(phrase("node", "? CPUs unknown"))));
    if (scene.node->topology() && scene.node->spec->machine->hardwareAssumed())
        sorted.keys.push_back(entryOf(Entry::Kind::Assumed, text::say(phrase("node", "hardware assumed"))));
    if (!scene.ghost.empty())
        sorted.ofGhost.push_back(entryOf(
            Entry::Kind::Ghost, text::say(phrase("node", "%1, if placed here").with(scene.preview->pod.shortName())),
            scene.holderOfPod(scene.ghost)));
    if (!scene.movedCpus.empty())
        sorted.ofGhost.push_back(entryOf(Entry::Kind::Moved, text::say(phrase("node", "would change pool"))));
    return sorted;
}

std::vector<Entry> joined(std::vector<Entry> first, const std::vector<Entry>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// Places the entries like words in a paragraph, and gives the number of rows.
int flow(std::vector<Entry>& entries, double width) {
    constexpr double entryGap = 9;
    int row = 0;
    double left = 0;
    for (Entry& entry : entries) {
        entry.box.setWidth(std::min(entry.box.width(), width));
        if (left + entry.box.width() > width) {
            ++row;
            left = 0;
        }
        entry.box.moveTo(left, row * Legend::rowHeight);
        left = entry.box.right() + entryGap;
    }
    return row + 1;
}

void drawKey(QPainter& painter, const QRectF& box, const Entry& entry, const Scene& scene, const Theme& theme) {
    if (entry.kind == Entry::Kind::Holder && entry.holder->sharer)
        drawMark(painter, box.adjusted(1, 1, -1, -1), Mark::Dot, colourOf(*entry.holder, theme));
    else if (entry.kind == Entry::Kind::Holder)
        drawSwatch(painter, box, entry.holder, theme);
    else if (entry.kind == Entry::Kind::Ghost && scene.ghostCpus.empty() && !entry.holder->cpus.empty())
        drawGhostOutline(painter, box, theme);
    else if (entry.kind == Entry::Kind::Ghost)
        drawGhost(painter, box, theme);
    else if (entry.kind == Entry::Kind::Moved)
        drawMovedBadge(painter, QRectF(box.center() - QPointF(3.3, 3.3), QSizeF(28, 28)), theme);
    else if (entry.kind == Entry::Kind::Link)
        painter.fillRect(QRectF(box.left(), box.center().y() - 1, box.width(), 2), theme.muted);
    else if (entry.kind == Entry::Kind::Assumed)
        drawBox(painter, box, 3, {}, theme.muted, 1, Qt::DashLine);
}

} // namespace

int Legend::rowsFor(const Scene& scene, double width, bool withSharers) {
    const Sorted sorted = sortedEntries(scene);
    std::vector<Entry> standing =
        joined(withSharers ? joined(sorted.holders, sorted.sharers) : sorted.holders, sorted.keys);
    standing.push_back({.box = QRectF(0, 0, roomForGhost, Legend::rowHeight)});
    return flow(standing, width);
}

Legend::Legend(const Scene& scene, double width, int rows, bool explainsLinks) : rows_(rows) {
    Sorted sorted = sortedEntries(scene);
    std::vector<Entry> inFull = joined(joined(sorted.holders, sorted.sharers), joined(sorted.keys, sorted.ofGhost));
    if (flow(inFull, width) > rows)
        sorted = sortedEntries(scene, true);
    std::vector<Entry> listed = joined(sorted.holders, sorted.sharers);
    std::vector<Entry> closing = joined(sorted.keys, sorted.ofGhost);
    if (explainsLinks)
        closing.push_back(entryOf(Entry::Kind::Link, text::say(phrase("node", "relative distance (local is 10)"))));

    const std::size_t all = listed.size();
    const auto isSelected = [&](const Entry& entry) {
        return !scene.selected.empty() && entry.holder->pod == scene.selected;
    };
    const auto mostThatFit = static_cast<std::size_t>(rows * std::max(width, 0.0) / swatchSide);
    if (all > mostThatFit)
        listed.erase(std::remove_if(listed.begin() + static_cast<std::ptrdiff_t>(mostThatFit), listed.end(),
                                    std::not_fn(isSelected)),
                     listed.end());
    for (;;) {
        entries_ = listed;
        if (listed.size() < all)
            entries_.push_back(entryOf(Entry::Kind::More, text::say(phrase("node", "%n more", nullptr,
                                                                           static_cast<int>(all - listed.size())))));
        entries_ = joined(std::move(entries_), closing);
        if (flow(entries_, width) <= rows_ || listed.empty())
            break;
        listed.erase(listed.end() - (listed.size() > 1 && isSelected(listed.back()) ? 2 : 1));
    }
    std::erase_if(entries_, [&](const Entry& entry) { return entry.box.top() >= height(); });
}

double Legend::height() const {
    return rows_ * Legend::rowHeight;
}

double Legend::filledHeight() const {
    return entries_.empty() ? 0 : entries_.back().box.bottom() - entries_.front().box.top();
}

void Legend::moveTo(double top) {
    for (Entry& entry : entries_)
        entry.box.translate(0, top);
}

void Legend::paint(QPainter& painter, const Theme& theme, const Scene& scene, Symbol litPod,
                   const CpuSet& litCpus) const {
    for (const Entry& entry : entries_) {
        const Symbol pod = entry.holder ? entry.holder->pod : Symbol();
        const bool selected = !pod.empty() && pod == scene.selected && pod != scene.ghost;
        const bool lit = entry.holder && (pod.empty() ? entry.holder->cpus == litCpus : pod == litPod);
        if (selected || lit)
            drawBox(painter, entry.box, 4, theme.selection, selected ? theme.accent : QColor());
        drawKey(painter, QRectF(entry.box.topLeft() + QPointF(3, 3), QSizeF(swatchSide, swatchSide)), entry, scene,
                theme);
        const QColor ink = entry.kind == Entry::Kind::More ? theme.accent : pod.empty() ? theme.muted : theme.text;
        drawName(painter, entry.box.adjusted(textIndentOf(entry), 0, -3, 0), entry.text, TextRole::Small, ink);
    }
}

} // namespace numascape::ui::nodeview
