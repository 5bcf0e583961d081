#pragma once

#include "app/command.h"
#include "core/io/load.h"
#include "core/questions/arguments.h"

#include <QCommandLineParser>

namespace numascape::app {

/// A subcommand's command line, and the input that it names. A wrong option throws UsageError.
class Invocation : public Arguments {
public:
    enum class Live { Read, Skip };

    /// `arguments` starts with the program's name, and lacks the subcommand's.
    Invocation(const Command& command, const QStringList& arguments);

    QString help() const;
    QStringList files() const { return parser_.positionalArguments(); }
    const std::string& format() const { return format_; }

    /// Reads the files and applies the options for scheduler and version; no step is played. Throws InputError.
    io::Loaded load() const { return load(files(), Live::Read); }
    /// The same for some of the files, with or without what `--context` and `--prometheus` name.
    io::Loaded load(const QStringList& paths, Live live) const;
    /// Loads the input and plays its timeline. The import's notes go to standard error.
    Scenario scenario() const;

private:
    std::optional<Step> schedulerStep(const Catalog& catalog) const;

    std::string usage_;
    QCommandLineParser parser_;
    std::string format_;
    std::string schedulerKind_;
    std::optional<KubernetesVersion> version_;
};

/// Plays the input's timeline. The import's notes go to standard error.
Scenario played(const io::Loaded& loaded);
/// Prints to standard error what an import inferred or found odd.
void tellNotes(const io::ImportSummary& summary);

} // namespace numascape::app
