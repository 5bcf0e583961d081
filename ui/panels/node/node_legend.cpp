#include "ui/panels/node/node_legend.h"

#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/node/bars.h"
#include "ui/panels/node/descriptions.h"
#include "ui/panels/node/device_painter.h"
#include "ui/panels/node/swatch.h"

#include <QPainter>

namespace numascape::ui::nodeview {
namespace {

using Entry = NodeLegend::Entry;

/// A `brief` entry leaves out a pod's namespace, and the middle of a long name.
Entry holderEntry(const Holder& holder, const Scene& scene, bool brief) {
    QString words = nameOf(holder, scene);
    const bool shortened = brief && !holder.pod.empty() && holder.kind == CpuGroup::Kind::Exclusive;
    if (shortened)
        words = words.section(u'/', -1);
    if (holder.kind == CpuGroup::Kind::Pool && holder.used.cpuMilli)
        words = text::say(
            phrase("use", "%1, %2 CPU requested, %3 used")
                .with(words.toStdString(), Millicores{holder.demandMilli}, Millicores{*holder.used.cpuMilli}));
    else if (!holder.pool.empty() && holder.demandMilli > 0)
        words =
            text::say(phrase("node", "%1, %2 CPU requested").with(words.toStdString(), Millicores{holder.demandMilli}));
    if (scene.isVictim(holder.pod) && !brief)
        words = text::say(phrase("node", "%1, evicted").with(words.toStdString()));
    else if (holder.provenance == Provenance::Inferred && holder.pinned)
        words += QStringLiteral(" ≈");
    if (holder.provenance == Provenance::Unknown)
        words += QStringLiteral(" ?");
    Entry entry{Entry::Kind::Holder, words, &holder};
    if (shortened)
        entry.maxWidth = 160;
    return entry;
}

/// Where rows are short, sharers are left out first, then holders; the keys and the ghost's entries stay.
struct EntryGroups {
    std::vector<Entry> holders;
    std::vector<Entry> sharers;
    std::vector<Entry> keys;
    std::vector<Entry> ofGhost;
};

void addDeviceKeys(const Scene& scene, EntryGroups& groups) {
    const auto any = [&scene](auto test) { return std::ranges::any_of(scene.devices, test); };
    if (any([](const NodeDevice& device) { return device.place == NodeDevice::Place::Inferred; }))
        groups.keys.push_back({Entry::Kind::Root, text::say(phrase("node", "PCIe root (≈ place inferred)"))});
    else if (any([](const NodeDevice& device) { return !device.pcieRoot.empty(); }))
        groups.keys.push_back({Entry::Kind::Root, text::say(phrase("node", "PCIe root"))});
    if (any([](const NodeDevice& device) {
            return std::ranges::count(device.users, Symbol(), &NodeDevice::User::pod) > 0;
        }))
        groups.keys.push_back({Entry::Kind::Standing, text::say(phrase("node", "claimed, no pod"))});
    if (any([](const NodeDevice& device) { return !device.taints.empty(); }))
        groups.keys.push_back({Entry::Kind::Taint, text::say(phrase("node", "tainted"))});

    const auto hasWay = [&scene](Symbol pod, bool far) {
        return std::ranges::any_of(scene.reachesOf(pod), [&](const DeviceReach& reach) {
            return std::ranges::any_of(reach.devices, [&](std::size_t device) {
                const std::optional<int> numaId = scene.devices[device].numaNode;
                return numaId && reach.home.contains(*numaId) != far;
            });
        });
    };
    const auto hasFarWay = [&](const Holder& holder) { return hasWay(holder.pod, true); };
    if (hasWay(scene.selected, false))
        groups.ofGhost.push_back({Entry::Kind::NearWay, text::say(phrase("node", "to a near device"))});
    if (scene.selected.empty() ? std::ranges::any_of(scene.holders, hasFarWay) : hasWay(scene.selected, true))
        groups.ofGhost.push_back({Entry::Kind::FarWay, text::say(phrase("node", "to a far device"))});
}

EntryGroups entryGroups(const Scene& scene, bool brief = false) {
    EntryGroups groups;
    bool anyInferred = false;
    bool anyUnknown = false;
    for (const Holder& holder : scene.holders) {
        if (!holder.pod.empty() && holder.pod == scene.ghost)
            continue;
        const bool unknown = holder.provenance == Provenance::Unknown;
        (holder.sharer && !unknown && !scene.isVictim(holder.pod) ? groups.sharers : groups.holders)
            .push_back(holderEntry(holder, scene, brief));
        anyInferred |= holder.provenance == Provenance::Inferred && holder.pinned;
        anyUnknown |= unknown;
    }
    // Victims lead. Pools come before pods because the last entries are left out first, and a pool's look is harder to
    // guess. Of the pods, the largest come first.
    const auto placeOf = [&scene](const Entry& entry) {
        const Holder& holder = *entry.holder;
        const std::int64_t size = scene.totals.front().amountOf(holder.pod);
        return std::tuple(!scene.isVictim(holder.pod), !holder.pod.empty(), holder.pod.empty() ? holder.ordinal : -size,
                          &holder);
    };
    std::ranges::sort(groups.holders, {}, placeOf);
    std::ranges::sort(groups.sharers, {}, placeOf);

    if (scene.pinsAnything && std::ranges::any_of(scene.totals, [](const Bar& bar) { return bar.unpinned() > 0; }))
        groups.keys.push_back({Entry::Kind::Unpinned, text::say(phrase("map", "not pinned"))});
    if (anyInferred)
        groups.keys.push_back({Entry::Kind::Note, text::say(phrase("node", "≈ CPUs inferred"))});
    if (anyUnknown)
        groups.keys.push_back({Entry::Kind::Note, text::say(phrase("node", "? CPUs unknown"))});
    if (scene.node->topology() && scene.node->spec->machine->hardwareAssumed())
        groups.keys.push_back({Entry::Kind::Assumed, text::say(phrase("node", "hardware assumed"))});
    if (!scene.ghost.empty())
        groups.ofGhost.push_back(
            {Entry::Kind::Ghost,
             text::say(phrase("node", "%1, if placed here").with(text::shortPodName(scene.preview->pod))),
             scene.holderOfPod(scene.ghost)});
    if (!scene.claimedCpus.empty() || !scene.devicesAfterEvicting.empty())
        groups.ofGhost.push_back(
            {Entry::Kind::Claimed,
             text::say(phrase("node", "would go to %1").with(text::shortPodName(scene.preview->pod)))});
    if (!scene.movedCpus.empty())
        groups.ofGhost.push_back({Entry::Kind::Moved, text::say(phrase("node", "would change pool"))});
    addDeviceKeys(scene, groups);
    return groups;
}

std::vector<Entry> joined(std::vector<Entry> first, const std::vector<Entry>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void drawKey(QPainter& painter, const QRectF& box, const Entry& entry, const Scene& scene, const Theme& theme) {
    if (entry.kind == Entry::Kind::Holder && scene.isVictim(entry.holder->pod))
        drawVictim(painter, box, *entry.holder, theme);
    else if (entry.kind == Entry::Kind::Claimed)
        drawClaim(painter, box, theme);
    else if (entry.kind == Entry::Kind::Holder && entry.holder->sharer)
        drawMark(painter, box.adjusted(1, 1, -1, -1), Mark::Dot, colourOf(*entry.holder, theme));
    else if (entry.kind == Entry::Kind::Holder)
        drawSwatch(painter, box, entry.holder, theme);
    else if (entry.kind == Entry::Kind::Ghost && scene.ghostCpus.empty() && !entry.holder->cpus.empty())
        drawGhostOutline(painter, box, theme);
    else if (entry.kind == Entry::Kind::Ghost)
        drawGhost(painter, box, theme);
    else if (entry.kind == Entry::Kind::Moved)
        drawMovedBadge(painter, QRectF(box.center() - QPointF(3.3, 3.3), QSizeF(28, 28)), theme);
    else if (entry.kind == Entry::Kind::Unpinned)
        drawBox(painter, unpinnedPartOf(box.adjusted(0, 1, 0, -1)), 1.5, theme.colourOf(PodClass::Burstable));
    else if (entry.kind == Entry::Kind::Link)
        painter.fillRect(QRectF(box.left(), box.center().y() - 1, box.width(), 2), theme.muted);
    else if (entry.kind == Entry::Kind::Root)
        drawRoot(painter, box, theme);
    else if (entry.kind == Entry::Kind::Standing)
        drawStandingClaim(painter, box, theme);
    else if (entry.kind == Entry::Kind::Taint)
        drawTaint(painter, QRectF(box.center() - QPointF(3.6, 3.6), QSizeF(18, 18)), theme);
    else if (entry.kind == Entry::Kind::NearWay || entry.kind == Entry::Kind::FarWay)
        drawWay(painter, QList<QPointF>{{box.left() + 2, box.center().y()}, {box.right() - 1, box.center().y()}},
                entry.kind == Entry::Kind::FarWay, theme);
    else if (entry.kind == Entry::Kind::Assumed)
        drawBox(painter, box, 3, {}, theme.muted, 1, Qt::DashLine);
}

Legend::Entry legendEntryOf(const Entry& entry, const Scene& scene) {
    const Symbol pod = entry.holder ? entry.holder->pod : Symbol();
    Legend::Entry shown{.text = entry.text,
                        .ink = pod.empty() ? &Theme::muted : &Theme::text,
                        .selected = !pod.empty() && pod == scene.selected && pod != scene.ghost,
                        .maxWidth = entry.maxWidth};
    if (entry.kind == Entry::Kind::More)
        shown.ink = &Theme::accent;
    else if (entry.kind != Entry::Kind::Note)
        shown.swatch = [entry, &scene](QPainter& painter, const Theme& theme, const QRectF& box) {
            drawKey(painter, box, entry, scene, theme);
        };
    return shown;
}

} // namespace

int NodeLegend::rowsFor(const Scene& scene, double width, bool withSharers) {
    const EntryGroups groups = entryGroups(scene);
    std::vector<Entry> entries =
        joined(withSharers ? joined(groups.holders, groups.sharers) : groups.holders, groups.keys);
    entries.push_back({.kind = Entry::Kind::Note, .text = QString(40, u'M'), .maxWidth = 210}); // stands in for a ghost
    if (!scene.devices.empty() && scene.pinsCpus)
        entries.push_back({Entry::Kind::FarWay, text::say(phrase("node", "to a near device"))});
    NodeLegend trial;
    trial.width_ = width;
    return trial.show(std::move(entries), scene);
}

NodeLegend::NodeLegend(const Scene& scene, double width, int rows, bool explainsLinks) : width_(width) {
    EntryGroups groups = entryGroups(scene);
    std::vector<Entry> closing = joined(groups.keys, groups.ofGhost);
    if (explainsLinks)
        closing.push_back({Entry::Kind::Link, text::say(phrase("node", "relative distance (local is 10)"))});
    if (show(joined(joined(groups.holders, groups.sharers), closing), scene) <= rows)
        return;

    groups = entryGroups(scene, true);
    if (const std::int64_t victims = scene.preview ? std::ssize(scene.preview->victims) : 0; victims > 0)
        closing.insert(
            closing.begin(),
            {Entry::Kind::Note, text::say(phrase("node", "struck through: %n pod(s) evicted", nullptr, victims))});
    const std::vector<Entry> all = joined(groups.holders, groups.sharers);
    show(all, scene);
    std::vector<Entry> listed = all;
    const auto isSelected = [&](const Entry& entry) {
        return !scene.selected.empty() && entry.holder->pod == scene.selected;
    };
    listed.erase(std::remove_if(listed.begin() + static_cast<std::ptrdiff_t>(countWithin(rows)), listed.end(),
                                std::not_fn(isSelected)),
                 listed.end());
    // Entries are dropped from the end, the selected pod's last of all, until the count and the keys fit too.
    for (;;) {
        std::vector<Entry> entries = listed;
        if (const std::int64_t more = std::ssize(all) - std::ssize(listed); more > 0)
            entries.push_back({Entry::Kind::More, text::say(phrase("node", "%n more", nullptr, more))});
        if (show(joined(std::move(entries), closing), scene) <= rows || listed.empty())
            break;
        listed.erase(listed.end() - (listed.size() > 1 && isSelected(listed.back()) ? 2 : 1));
    }
    entries_.resize(countWithin(rows));
    show(entries_, scene);
}

int NodeLegend::show(std::vector<Entry> entries, const Scene& scene) {
    entries_ = std::move(entries);
    legend_ = {};
    for (const Entry& entry : entries_)
        legend_.add(legendEntryOf(entry, scene));
    height_ = legend_.arrange(0, width_);
    return qRound(height_ / Legend::rowHeight);
}

std::size_t NodeLegend::countWithin(int rows) const {
    std::size_t count = 0;
    while (count < entries_.size() && boxOf(count).top() < rows * Legend::rowHeight)
        ++count;
    return count;
}

void NodeLegend::paint(QPainter& painter, const Theme& theme, Symbol litPod, const CpuSet& litCpus) const {
    for (std::size_t index = 0; index < entries_.size(); ++index)
        if (const Holder* holder = entries_[index].holder;
            holder && (holder->pod.empty() ? holder->cpus == litCpus : holder->pod == litPod))
            drawBox(painter, boxOf(index).adjusted(0, 1, 0, -1), 4, theme.selection);
    legend_.paint(painter, theme);
}

} // namespace numascape::ui::nodeview
