#include "app/invocation.h"

#include "app/output.h"
#include "core/io/hardware/hardware.h"
#include "core/io/live/live_cluster.h"
#include "core/scheduling/scheduler_kind.h"
#include "core/text/words.h"

#include <QFile>
#include <QFileInfo>

#include <filesystem>

namespace numascape::app {

namespace {

std::vector<std::string> schedulerKindNames() {
    std::vector<std::string> names;
    for (const SchedulerKind& kind : schedulerKinds())
        names.push_back(kind.name);
    return names;
}

Phrase listOfNames(const std::vector<std::string>& names) {
    return listOf({names.begin(), names.end()});
}

bool holdsHardware(const QString& path) {
    constexpr qint64 start = 65'536;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    // A picture from an earlier run is XML too.
    const QByteArray head = file.read(start);
    return !head.contains("<svg") && io::looksLikeHardware(head.toStdString());
}

void addOption(QCommandLineParser& parser, const Option& option, const char* letter = nullptr) {
    QStringList names{QLatin1String(option.name)};
    if (letter)
        names.prepend(QLatin1String(letter));
    parser.addOption({names, text::say(option.help), QLatin1String(option.valueName)});
}

} // namespace

Invocation::Invocation(const Command& command, const QStringList& arguments) : name_(command.name) {
    parser_.setApplicationDescription(text::say(command.summary));
    parser_.addPositionalArgument(
        QStringLiteral("FILE"),
        text::say(phrase("command", "Kubernetes objects, hardware or a saved scenario; - is standard input.")),
        QStringLiteral("FILE..."));
    for (const Option& option : command.options)
        addOption(parser_, option);
    if (!command.formats.empty())
        addOption(parser_, {"output", "FORMAT", phrase("command", "One of %1.").with(listOfNames(command.formats))},
                  "o");
    addOption(
        parser_,
        {"scheduler", "KIND",
         phrase("command", "Give every pod to this kind of scheduler: %1.").with(listOfNames(schedulerKindNames()))});
    addOption(parser_, {"numa-weight", "N", phrase("command", "The weight of Volcano's numa-aware plugin.")});
    addOption(parser_, {"context", "NAME", phrase("command", "Also read the live cluster of this kubectl context.")});
    addOption(parser_, {"help", nullptr, phrase("command", "Show this help.")}, "h");

    if (!parser_.parse(arguments))
        throw UsageError{parser_.errorText().toStdString()};
    if (has("help"))
        return;
    if (files().isEmpty() && !has("context"))
        throw UsageError{phrase("command", "name at least one file, or - for standard input")};
    for (const Option& option : command.options)
        if (option.required && !has(option.name))
            throw UsageError{phrase("command", "--%1 is needed").with(std::string(option.name))};
    if (!command.formats.empty())
        format_ = choice("output", command.formats);
    if (has("scheduler"))
        schedulerKind_ = choice("scheduler", schedulerKindNames());
}

QString Invocation::help() const {
    const QString generated = parser_.helpText();
    return text::say(phrase("command", "Usage: numascape %1 FILE... [OPTION...]").with(std::string(name_))) +
           generated.mid(generated.indexOf(u'\n'));
}

std::string Invocation::text(const char* option) const {
    const std::vector<std::string> values = texts(option);
    if (values.empty() || values.front().empty())
        throw UsageError{phrase("command", "--%1 is needed").with(std::string(option))};
    if (std::ranges::count(values, values.front()) != std::ssize(values))
        throw UsageError{phrase("command", "--%1 can be given only once").with(std::string(option))};
    return values.front();
}

std::vector<std::string> Invocation::texts(const char* option) const {
    std::vector<std::string> values;
    for (const QString& value : parser_.values(QLatin1String(option)))
        values.push_back(value.toStdString());
    return values;
}

std::int64_t Invocation::integer(const char* option, std::int64_t fallback, std::int64_t least,
                                 std::int64_t most) const {
    return has(option) ? integerFrom(text(option), option, least, most) : fallback;
}

double Invocation::decimal(const char* option, double fallback, double least, double most) const {
    return has(option) ? decimalFrom(text(option), option, least, most) : fallback;
}

std::string Invocation::choice(const char* option, const std::vector<std::string>& known) const {
    std::string given = has(option) ? text(option) : known.front();
    if (std::ranges::find(known, given) == known.end())
        throw UsageError{
            phrase("command", "--%1 takes one of %2, not \"%3\"").with(std::string(option), listOfNames(known), given)};
    return given;
}

QString Invocation::outputPath(const char* option, bool mayReplaceInput) const {
    const std::string path = text(option);
    const auto isTarget = [&](const QString& file) {
        std::error_code missing;
        return std::filesystem::equivalent(file == u'-' ? "/dev/stdin" : file.toStdString(), path, missing);
    };
    // A Machine may name a hardware file, which is then an input too.
    if (!mayReplaceInput && (std::ranges::any_of(files(), isTarget) || holdsHardware(QString::fromStdString(path))))
        throw UsageError{phrase("command", "--%1 would overwrite the input %2; choose another file")
                             .with(std::string(option), path)};
    return QString::fromStdString(path);
}

std::optional<Step> Invocation::schedulerStep(const Catalog& catalog) const {
    step::SetSchedulers wanted{catalog.schedulers, has("scheduler") ? schedulerKind_ : catalog.forcedSchedulerKind};
    if (has("numa-weight")) {
        if (wanted.schedulers.empty())
            wanted.schedulers = Catalog().schedulers;
        for (SchedulerProfile& profile : wanted.schedulers)
            profile.config.set("numaWeight", integer("numa-weight", 1, 0, 1'000'000));
    }
    if (wanted.schedulers == catalog.schedulers && wanted.forcedKind == catalog.forcedSchedulerKind)
        return std::nullopt;
    return wanted;
}

io::Loaded Invocation::load() const {
    Progress progress;
    auto [sources, gaps] =
        has("context") ? io::readLiveCluster(QString::fromStdString(text("context")), progress) : io::LiveCluster();
    for (const QString& file : files())
        sources.push_back({.name = file});
    io::Loaded loaded = io::load(sources, progress);
    loaded.summary.notes.insert(loaded.summary.notes.begin(), gaps.begin(), gaps.end());
    if (!loaded.faults.empty()) {
        for (const InputError& fault : std::span(loaded.faults).first(loaded.faults.size() - 1))
            tell(text::say(fault));
        throw InputError(loaded.faults.back());
    }

    Scenario& read = loaded.scenario;
    if (const auto change = schedulerStep(*read.current()->catalog)) {
        Moment moment = perform(*read.current(), std::array{*change});
        if (read.moments.empty())
            read.start = moment.after;
        else
            read.record(std::move(moment));
    }
    return loaded;
}

Scenario played(const io::Loaded& loaded) {
    tellNotes(loaded.summary);
    Scenario scenario = loaded.scenario;
    if (loaded.timeline)
        play(scenario, *loaded.timeline);
    return scenario;
}

Scenario Invocation::scenario() const {
    return played(load());
}

Option podOption() {
    return {.name = "pod",
            .valueName = "NAMESPACE/NAME",
            .help = phrase("command", "The pod to ask about."),
            .required = true};
}

void tellNotes(const io::ImportSummary& summary) {
    for (const std::vector<Phrase>* lines : {&summary.inferred, &summary.notes})
        for (const Phrase& line : *lines)
            tell(text::say(phrase("command", "note: %1").with(line)));
}

Symbol podKey(const std::string& given) {
    return Symbol(given.find('/') == std::string::npos ? "default/" + given : given);
}

double decimalFrom(const std::string& given, const char* option, double least, double most) {
    bool read = false;
    const double value = QString::fromStdString(given).toDouble(&read);
    if (read && value >= least && value <= most)
        return value;
    throw UsageError{phrase("command", "--%1 takes a number from %2 to %3, not \"%4\"")
                         .with(std::string(option), least, most, given)};
}

std::int64_t integerFrom(const std::string& given, const char* option, std::int64_t least, std::int64_t most) {
    bool read = false;
    const std::int64_t value = QString::fromStdString(given).toLongLong(&read);
    if (read && value >= least && value <= most)
        return value;
    throw UsageError{phrase("command", "--%1 takes a whole number from %2 to %3, not \"%4\"")
                         .with(std::string(option), least, most, given)};
}

} // namespace numascape::app
