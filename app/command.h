#pragma once

#include "core/questions/option.h"

#include <functional>

namespace numascape::app {

class Invocation;

namespace status {
inline constexpr int answered = 0;
inline constexpr int badInput = 1;
inline constexpr int badUsage = 2;
inline constexpr int findings = 3; ///< `check --fail-on` found something.
} // namespace status

/// One subcommand. Every one also takes files, `--context`, `--scheduler`, `--numa-weight`, `--kubernetes`
/// and `--help`.
struct Command {
    const char* name; ///< One word, or two.
    Phrase summary;
    std::vector<Option> options;
    /// What `-o` takes, the default first; none for a command without `-o`.
    std::vector<std::string> formats{"table", "json"};
    bool paints = false;                 ///< It always gets a QApplication on the offscreen platform.
    std::vector<std::string> paintsWith; ///< It gets one when one of these is given, such as "--pdf".
    /// Gives the exit status. Throws UsageError or InputError.
    std::function<int(const Invocation&)> run;
    /// For a command that reads no cluster: what it takes instead, as its help spells it. It has none of the common
    /// options, and checks its files itself.
    const char* operands = nullptr;
};

} // namespace numascape::app
