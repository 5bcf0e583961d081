#pragma once

#include "core/model/phrase.h"

#include <map>

/// What a computation says about itself, in terms that the window and the terminal show without knowing its author.
/// Code takes a `Trace*` that is null in whole-cluster passes, and builds no Phrase while it is null.
namespace numascape {

enum class Tone { Plain, Muted, Good, Warning, Bad };

/// The part of a machine that a line is about; the node view lights it.
struct Spot {
    CpuSet cpus;
    NumaSet numaNodes;
    bool empty() const { return cpus.empty() && numaNodes.empty(); }
    bool operator==(const Spot&) const = default;
};

struct Line {
    Phrase text;
    Tone tone = Tone::Plain;
    Spot spot;
};

struct Table {
    struct Row {
        std::vector<Phrase> cells;
        Tone tone = Tone::Plain; ///< Good marks the winner.
        Spot spot;
    };
    std::vector<Phrase> header; ///< May be empty.
    std::vector<Row> rows;
};

/// Demand against supply, drawn as a bar with a mark.
struct Gauge {
    Phrase label;
    double demand = 0;
    double supply = 0;
    Phrase caption;
    Spot spot;
};

/// One of several CPU sets that are drawn side by side on small maps of the machine.
struct CpuChoice {
    Phrase label;
    CpuSet cpus;
};

/// Shown in the order of its fields. The window's column is narrow: about five short cells a row.
struct Section {
    Phrase title;
    Table table;
    std::vector<Gauge> gauges;
    std::vector<CpuChoice> choices;
    std::vector<Line> lines;
    bool stepwise = false; ///< The lines are numbered steps that can be walked through.
};

struct Trace {
    std::vector<Section> sections;
    /// By NUMA id: why it was chosen or passed over, in a sentence.
    std::map<int, Line> numaVerdicts;

    /// The reference lasts until the next section is opened.
    Section& open(Phrase title) { return sections.emplace_back(Section{.title = std::move(title)}); }
    /// Adds a line to the section opened last.
    void say(Phrase text, Tone tone = Tone::Plain, Spot spot = {}) {
        sections.back().lines.push_back({std::move(text), tone, std::move(spot)});
    }
};

} // namespace numascape
