#pragma once

#include "core/agents/node_changes.h"
#include "core/io/hardware/presets.h"
#include "core/io/values.h"
#include "core/text/words.h"

#include <QStringList>

/// Small nodes and pods, for trying an agent or a scheduler without a file.
namespace numascape::test {

/// `settings` is YAML.
inline NodePtr presetNode(const char* name, const char* preset, const char* agent, std::string_view settings) {
    auto machine = std::make_shared<Machine>(Machine{.name = name,
                                                     .topology = io::findPreset(preset)->hardware.topology,
                                                     .agent = agent,
                                                     .settings = io::parseValue(settings)});
    return std::make_shared<Node>(
        NodeStarter().start(std::make_shared<NodeSpec>(NodeSpec{.name = Symbol(name), .machine = std::move(machine)})));
}

/// A Guaranteed pod with a container for each amount of CPU: "c0", "c1" and so on.
inline Pod sizedPod(std::string_view name, const std::vector<std::string>& cpus, const char* memory = "1Gi",
                    SymbolMap<std::string> annotations = {}) {
    PodSpec spec{.annotations = std::move(annotations)};
    for (const std::string& cpu : cpus)
        spec.containers.push_back(
            {.name = "c" + std::to_string(spec.containers.size()),
             .limits = {{resource::cpu, *Quantity::parse(cpu)}, {resource::memory, *Quantity::parse(memory)}}});
    return makePod(name, makePodSpec(std::move(spec)));
}

/// A line for each table row, choice and sentence.
inline QStringList linesOf(std::span<const Section> sections) {
    QStringList lines;
    for (const Section& section : sections) {
        for (const Table::Row& row : section.table.rows)
            lines += text::say(listOf(row.cells));
        for (const CpuChoice& choice : section.choices)
            lines += text::say(listOf({choice.label, choice.cpus}));
        for (const Line& line : section.lines)
            lines += text::say(line.text);
    }
    return lines;
}

/// The same node, after its agent's state has been through a saved file.
inline Node reopened(const Node& node) {
    Node copy = node;
    std::unique_ptr<Agent> agent = NodeStarter().start(node.spec).agent->clone();
    agent->restore(io::parseValue(io::toYaml(node.agent->save())), copy);
    copy.agent = std::move(agent);
    return copy;
}

} // namespace numascape::test
