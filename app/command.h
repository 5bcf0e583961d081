#pragma once

#include "core/model/phrase.h"

#include <functional>

namespace numascape::app {

class Invocation;

namespace status {
inline constexpr int answered = 0;
inline constexpr int badInput = 1;
inline constexpr int badUsage = 2;
inline constexpr int findings = 3; ///< Only where the user asked for it.
} // namespace status

/// A wrong command line.
struct UsageError {
    Phrase cause;
};

struct Option {
    const char* name;
    const char* valueName; ///< Null for a switch.
    Phrase help;
    bool paints = false; ///< With it, the command gets a QApplication on the offscreen platform.
    bool required = false;
};

/// One subcommand. Every one also takes files, `--context`, `--scheduler`, `--numa-weight` and `--help`.
struct Command {
    const char* name;
    Phrase summary;
    std::vector<Option> options;
    /// What `-o` takes, the default first; none for a command without `-o`.
    std::vector<std::string> formats{"table", "json"};
    bool paints = false; ///< It always gets a QApplication on the offscreen platform.
    /// Gives the exit status. Throws UsageError or InputError.
    std::function<int(const Invocation&)> run;
};

} // namespace numascape::app
