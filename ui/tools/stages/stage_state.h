#pragma once

#include "core/planning/latency/latency_summary.h"

#include <array>
#include <set>

namespace numascape::ui {

/// All that decides what a stage shows. A stage is a toy machine that a lesson shows in place of the panels.
struct StageState {
    enum class Kind {
        Memory,   ///< A program's threads and its memory, on two sockets.
        Core,     ///< Two threads, on one core or on two.
        Handover, ///< Two threads that pass data to and fro.
    };
    enum class Knob {
        Threads, ///< The socket that runs the program.
        Memory,  ///< The socket that holds its memory.
        Partner, ///< The CPU of thread B, counted from the left. Thread A is on 0.
        Waiting, ///< The percentage of its time that the program waits for nearby memory.
        Load,    ///< How much of the link others use, in percent.
    };
    struct Range {
        int least = 0;
        int most = 0;
    };

    Kind kind = Kind::Memory;
    std::array<int, 5> values{0, 0, 2, 50, 0}; ///< By Knob.
    std::set<Knob> controls;                   ///< Those that the learner may change.
    bool race = false;

    int& operator[](Knob knob) { return values[static_cast<std::size_t>(knob)]; }
    int operator[](Knob knob) const { return values[static_cast<std::size_t>(knob)]; }
    bool operator==(const StageState&) const = default;

    Range rangeOf(Knob knob) const;
    double waiting() const { return (*this)[Knob::Waiting] / 100.0; }
    double load() const { return (*this)[Knob::Load] / 100.0; }
    bool readsAreFar() const { return (*this)[Knob::Threads] != (*this)[Knob::Memory]; }
    /// The nanoseconds of a read from the other socket, with the link as busy as it is.
    double farRead() const;
    Nearness partnerNearness() const;
    /// How many times as long as at best the work takes, to two decimals, as the race shows it.
    double slowdown() const;
};

/// The stages number their CPUs so that 2 share a core, 4 an L3 cache and 8 a socket.
Nearness nearnessOnStage(int cpu);

} // namespace numascape::ui
