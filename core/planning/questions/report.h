#pragma once

#include "core/planning/step.h"

#include <algorithm>
#include <set>

namespace numascape {

struct ReportTable {
    struct Row {
        std::vector<Phrase> cells; ///< Numbers stay numbers, so that columns can be sorted and exported.
        Tone tone = Tone::Plain;
        Symbol node; ///< Where the row leads; either may be empty.
        Symbol pod;
    };

    std::string id; ///< As `--table` takes it.
    Phrase title;
    std::vector<Phrase> header;
    std::vector<Row> rows;        ///< All of them, the most telling first; there may be 150,000.
    bool forSpreadsheets = false; ///< It repeats the other tables in plain numbers. CSV prefers it; pages leave it out.
};

struct Chart {
    enum class Kind {
        Bars,        ///< Side by side, for each of `categories`.
        StackedBars, ///< Likewise, stacked.
        Lines,       ///< Over `xs`.
    };
    struct Series {
        Phrase name;
        Tone tone = Tone::Plain;
        std::vector<double> values;
    };
    /// A place on the x axis that is worth a line, such as the size of a NUMA node.
    struct Mark {
        double x = 0;
        Phrase label;
    };
    static constexpr std::size_t categoryLimit = 12;

    Kind kind = Kind::Bars;
    Phrase title;
    Phrase xTitle;
    Phrase yTitle;
    std::vector<Phrase> categories; ///< At most `categoryLimit`.
    std::vector<double> xs;
    std::vector<Series> series;
    std::vector<Mark> marks;
};

/// An answer as the cluster map shows it.
struct NodeHeat {
    struct Entry {
        Symbol node;
        double value = 0; ///< From 0 up; shade it against the largest.
        Phrase caption;   ///< A few words for the tile.
        Tone tone = Tone::Plain;
    };

    Phrase title; ///< What the values are, for the legend.
    bool moreIsBetter = true;
    std::vector<Entry> entries; ///< In order of name; a node that the answer says nothing about has none.
};

/// A what-if that the user may apply as one action.
struct Proposal {
    Phrase title;
    /// The steps, for the cluster that was asked about. They are made on demand, since there may be very many.
    std::function<std::vector<Step>()> steps;
    Phrase verb; ///< For its button, if that is not to say "Apply".
    /// The first steps become changes of their own, of so many steps each. Any others become one more.
    std::vector<std::size_t> changeSizes;
};

/// One of the few numbers that an answer leads with.
struct KeyFigure {
    Phrase title;
    Phrase value;
    Phrase remark;
    Tone tone = Tone::Plain;
};

/// Any planner's answer, in terms that the terminal, CSV, the window and PDF show without knowing the question.
struct Report {
    Phrase title;
    Line headline;
    std::vector<Line> remarks; ///< Further results, a sentence each.
    std::vector<Phrase> assumptions;
    std::vector<Phrase> unchecked;         ///< Whole lines: "unchecked: ...".
    std::set<Symbol> kindsThatMayBeAbsent; ///< Those lines would go if the user knew that the cluster has none.
    std::vector<ReportTable> tables;       ///< The main one first; there is always one.
    std::vector<Chart> charts;
    NodeHeat heat; ///< May have no entries.
    std::vector<Proposal> proposals;
    std::vector<KeyFigure> figures;
    std::vector<Line> risks;
    bool standsAlone = false; ///< It is a plan, which a PDF prints on one page.

    /// The table that stands for the whole answer in a CSV file.
    const ReportTable& spreadsheet() const {
        const auto found = std::ranges::find(tables, true, &ReportTable::forSpreadsheets);
        return found == tables.end() ? tables.front() : *found;
    }
};

} // namespace numascape
