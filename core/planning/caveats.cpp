#include "core/planning/caveats.h"

namespace numascape {

namespace {

/// Topics are sentences filled with names.
bool isSameTopic(const Phrase& left, const Phrase& right) {
    const auto wording = [](const Phrase& words) -> std::string_view {
        if (const auto* sentence = std::get_if<Phrase::Template>(&words.content))
            return sentence->english;
        const auto* name = std::get_if<std::string>(&words.content);
        return name ? *name : std::string_view();
    };
    return wording(left) == wording(right) && std::ranges::equal(left.operands, right.operands, isSameTopic);
}

} // namespace

Caveats Caveats::about(std::span<const NodePtr> nodes) {
    return {.unknownNodes = std::ranges::count(nodes, nullptr, &Node::topology)};
}

Caveats& Caveats::operator+=(const Caveats& more) {
    note(more.topics);
    unknownNodes += more.unknownNodes;
    undecided += more.undecided;
    return *this;
}

void Caveats::note(std::span<const Phrase> more) {
    for (const Phrase& topic : more)
        if (topics.size() < topicLimit &&
            std::ranges::none_of(topics, [&](const Phrase& known) { return isSameTopic(known, topic); }))
            topics.push_back(topic);
}

std::vector<Phrase> Caveats::lines() const {
    std::vector<Phrase> all;
    if (unknownNodes > 0)
        all.push_back(phrase("caveats", "NUMA on %n node(s) of unknown hardware", nullptr, unknownNodes));
    if (undecided > 0)
        all.push_back(phrase("caveats", "%n undecided admission(s), counted as refused", nullptr, undecided));
    all.insert(all.end(), topics.begin(), topics.end());
    for (Phrase& line : all)
        line = phrase("verdict", "unchecked: %1").with(std::move(line));
    return all;
}

} // namespace numascape
