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
    /// What a title calls the input.
    QString subject() const;
    const std::string& format() const { return format_; }

    /// Reads the files and applies the options for scheduler and version; no step is played. Throws InputError.
    io::Loaded load() const { return load(files(), Live::Read); }
    /// The same for some of the files, with or without what `--context` and `--prometheus` name.
    io::Loaded load(const QStringList& paths, Live live) const;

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
/// What an import skipped, inferred or found odd.
std::vector<Phrase> notesOf(const io::ImportSummary& summary);
/// Prints those to standard error.
void tellNotes(const io::ImportSummary& summary);

} // namespace numascape::app
