#include "core/io/saving/history_writer.h"

#include "core/io/assembly/assembly.h"
#include "core/io/saving/saved_steps.h"

namespace numascape::io {
namespace {

/// The edits that turn `from` into `to`. Most moments change one pod, so the common start and end are skipped first.
std::vector<Splice> splicesBetween(std::span<const Pod> from, std::span<const Pod> to) {
    const std::size_t head = std::ranges::mismatch(from, to).in1 - from.begin();
    from = from.subspan(head);
    to = to.subspan(head);
    const std::size_t tail = std::mismatch(from.rbegin(), from.rend(), to.rbegin(), to.rend()).first - from.rbegin();
    from = from.first(from.size() - tail);
    to = to.first(to.size() - tail);

    std::unordered_map<Symbol, std::size_t> positions;
    for (std::size_t i = 0; i < from.size(); ++i)
        positions[from[i].key] = i;
    std::vector<Splice> splices;
    Splice open{.at = head};
    const auto closeBefore = [&](std::size_t kept) {
        open.dropped = kept - open.at;
        if (open.dropped > 0 || !open.added.empty())
            splices.push_back(open);
        open = {.at = kept + 1};
    };
    for (const Pod& pod : to) {
        const auto found = positions.find(pod.key);
        if (found != positions.end() && head + found->second >= open.at && from[found->second] == pod)
            closeBefore(head + found->second);
        else
            open.added.push_back(pod.key);
    }
    closeBefore(head + from.size());
    return splices;
}

/// Walks away from the cursor in one direction, and writes only what a reader will not know by then.
class DifferenceWriter {
public:
    DifferenceWriter(const Cluster& atCursor, MachineRegister& machines)
        : specs_(specsByKey(atCursor)), machines_(machines) {}

    std::string write(std::size_t number, const Moment& written, const Cluster& from, const Cluster& to) {
        number_ = number;
        changes_.clear();
        MomentObject moment{.event = written.event, .enabled = written.enabled, .applies = written.obstacle.empty()};
        writeNodes(from, to, moment);
        if (from.pending != to.pending)
            writePending(*from.pending, *to.pending, moment);
        if (from.catalog != to.catalog)
            writeCatalog(*from.catalog, *to.catalog, moment);
        if (from.reservations != to.reservations)
            change(reservationsValue(*to.reservations));
        std::string text;
        appendDocument(text, momentValue(moment, number));
        appendSteps(text += changes_, *written.steps, number, machines_);
        return text;
    }

private:
    void change(Value object) { appendDocument(changes_, std::move(object), number_); }

    void mention(const Pod& pod) {
        PodSpecPtr& known = specs_[pod.key];
        if (known != pod.spec && (!known || *known != *pod.spec))
            change(podValue(pod, {}));
        known = pod.spec;
    }

    void writeNodes(const Cluster& from, const Cluster& to, MomentObject& moment) {
        auto earlier = from.nodes.begin();
        for (const NodePtr& node : to.nodes) {
            while (earlier != from.nodes.end() && *earlier != node && (*earlier)->name() < node->name())
                moment.absentNodes.push_back((*earlier++)->name());
            const bool existed =
                earlier != from.nodes.end() && (*earlier == node || (*earlier)->name() == node->name());
            const Node* before = existed ? (earlier++)->get() : nullptr;
            if (before != node.get())
                writeNode(before, *node);
        }
        for (; earlier != from.nodes.end(); ++earlier)
            moment.absentNodes.push_back((*earlier)->name());
    }

    void writeNode(const Node* before, const Node& node) {
        const bool respecified = !before || before->spec != node.spec;
        if (respecified)
            change(nodeValue(*node.spec));
        for (const Resident& resident : node.residents)
            mention(resident.pod);
        change(nodeStateValue(node, respecified ? machines_.idOf(node.spec->machine) : ""));
    }

    void writePending(std::span<const Pod> from, std::span<const Pod> to, MomentObject& moment) {
        moment.pending = splicesBetween(from, to);
        std::ptrdiff_t shift = 0;
        for (const Splice& splice : moment.pending) {
            for (const Pod& pod : to.subspan(splice.at + shift, splice.added.size()))
                mention(pod);
            shift += std::ssize(splice.added) - static_cast<std::ptrdiff_t>(splice.dropped);
        }
    }

    void writeCatalog(const Catalog& from, const Catalog& to, MomentObject& moment) {
        if (Value schedulers = schedulersValue(to); schedulers != schedulersValue(from))
            change(std::move(schedulers));
        std::vector<Value> objects = catalogObjects(to);
        moment.replacesCatalog = objects != catalogObjects(from);
        if (moment.replacesCatalog)
            for (Value& object : objects)
                change(std::move(object));
    }

    SpecsByKey specs_; ///< Each pod as it was last seen on the way.
    MachineRegister& machines_;
    std::size_t number_ = 0;
    std::string changes_;
};

} // namespace

void appendHistory(std::string& out, const Scenario& scenario, MachineRegister& machines) {
    if (scenario.moments.empty())
        return;
    std::vector<std::string> past(scenario.cursor);
    DifferenceWriter back(*scenario.current(), machines);
    for (std::size_t number = scenario.cursor; number > 0; --number)
        past[number - 1] =
            back.write(number, scenario.moments[number - 1], *scenario.at(number), *scenario.at(number - 1));
    for (const std::string& text : past)
        out += text;

    DifferenceWriter forward(*scenario.current(), machines);
    for (std::size_t number = scenario.cursor + 1; number <= scenario.moments.size(); ++number)
        out += forward.write(number, scenario.moments[number - 1], *scenario.at(number - 1), *scenario.at(number));
}

void appendKnowledge(std::string& out, const Knowledge& knowledge, MachineRegister& machines) {
    for (const auto& [name, known] : knowledge) {
        PoolObject pool{known.title};
        for (const auto& [type, machine] : known.machines)
            pool.machines[Symbol(type)] = Symbol(machines.idOf(machine));
        appendDocument(out, poolValue(name, pool));
    }
}

} // namespace numascape::io
