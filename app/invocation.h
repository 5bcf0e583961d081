#pragma once

#include "app/command.h"
#include "core/io/load.h"

#include <QCommandLineParser>

namespace numascape::app {

/// A subcommand's command line, and the input that it names. A wrong option throws UsageError.
class Invocation {
public:
    /// `arguments` starts with the program's name, and lacks the subcommand's.
    Invocation(const Command& command, const QStringList& arguments);

    QString help() const;
    QStringList files() const { return parser_.positionalArguments(); }
    bool has(const char* option) const { return parser_.isSet(QLatin1String(option)); }
    /// The value of an option that must be given, and only once.
    std::string text(const char* option) const;
    /// Each value of an option that may be repeated.
    std::vector<std::string> texts(const char* option) const;
    std::int64_t integer(const char* option, std::int64_t fallback, std::int64_t least, std::int64_t most) const;
    double decimal(const char* option, double fallback, double least, double most) const;
    /// The value of an option that takes one of `known`; the first of them if it is not given.
    std::string choice(const char* option, const std::vector<std::string>& known) const;
    const std::string& format() const { return format_; }
    /// The file that an option names for writing. It must not be one of the inputs, unless `mayReplaceInput`.
    QString outputPath(const char* option, bool mayReplaceInput = false) const;

    /// Reads the files and applies the scheduler options; no step is played. Throws InputError.
    io::Loaded load() const;
    /// The same with the timeline played, and with what was assumed on the way told on standard error.
    Scenario scenario() const;

private:
    std::optional<Step> schedulerStep(const Catalog& catalog) const;

    const char* name_;
    QCommandLineParser parser_;
    std::string format_;
    std::string schedulerKind_;
};

/// The input with its timeline played; it also does `tellNotes`.
Scenario played(const io::Loaded& loaded);
/// A required `--pod`.
Option podOption();
/// Tells on standard error what an import inferred or found odd.
void tellNotes(const io::ImportSummary& summary);
/// The key for NAMESPACE/NAME, or for a bare NAME in the default namespace.
Symbol podKey(const std::string& given);
/// Reads a number as C writes it, whatever the language. Throws UsageError, naming `option`, outside the bounds.
double decimalFrom(const std::string& given, const char* option, double least, double most);
std::int64_t integerFrom(const std::string& given, const char* option, std::int64_t least, std::int64_t most);

} // namespace numascape::app
