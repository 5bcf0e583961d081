#include "app/invocation.h"

#include "app/output.h"
#include "core/io/live/live_cluster.h"
#include "core/io/live/prometheus.h"
#include "core/model/cluster_versions.h"
#include "core/model/ranges.h"
#include "core/model/spelling.h"
#include "core/planning/changes/upgrade_step.h"
#include "core/planning/unread_kinds.h"
#include "core/platform/console.h"
#include "core/scheduling/scheduler_kind.h"
#include "core/text/words.h"

#include <QFileInfo>

namespace numascape::app {

namespace {

std::vector<std::string> schedulerKindNames() {
    return mapped(schedulerKinds(), &SchedulerKind::name);
}

/// The command's own options, then those that every command takes.
std::vector<Option> allOptionsOf(const Command& command) {
    std::vector<Option> options = command.options;
    if (!command.formats.empty())
        options.push_back({"output", "FORMAT", phrase("command", "One of %1.").with(listOfNames(command.formats))});
    const Option help{"help", nullptr, phrase("command", "Show this help.")};
    if (command.operands) {
        options.push_back(help);
        return options;
    }
    options.push_back(
        {"scheduler", "KIND",
         phrase("command", "Give every pod to this kind of scheduler: %1.").with(listOfNames(schedulerKindNames()))});
    options.push_back({.name = "numa-weight",
                       .valueName = "N",
                       .help = phrase("command", "The weight of Volcano's numa-aware plugin."),
                       .number = {0, 1'000'000, 1}});
    options.push_back(
        {"kubernetes", "VERSION",
         phrase("command", "Take the control plane and every kubelet to be of this version, such as 1.31.")});
    options.push_back(
        {"nothing-left-out", nullptr,
         phrase(
             "command",
             "The cluster has no budgets, quotas, limit ranges, device taints, autoscalers or workloads beyond those in the input.")});
    options.push_back({"context", "NAME", phrase("command", "Also read the live cluster of this kubectl context.")});
    options.push_back(
        {"prometheus", "URL", phrase("command", "Also read what the pods have used from this Prometheus.")});
    options.push_back({.name = "prometheus-days",
                       .valueName = "N",
                       .help = phrase("command", "How far back to read; 7 days by default."),
                       .number = {1, io::PrometheusQuery::mostDays, static_cast<double>(io::PrometheusQuery().days)}});
    options.push_back(
        {"prometheus-match", "LABELS",
         phrase("command", "Only the series that match, such as %1.").with(std::string("cluster=\"prod\""))});
    options.push_back({"prometheus-token-file", "FILE",
                       phrase("command", "A bearer token; otherwise that in %1, if any.")
                           .with(std::string(io::prometheusTokenVariable))});
    options.push_back(help);
    return options;
}

io::Source fetchHistory(const Arguments& arguments, Progress& progress) {
    const auto textOf = [&](const char* name) { return QString::fromStdString(arguments.symbol(name).str()); };
    const auto tellEachTenth = [](std::size_t done, std::size_t total) {
        if (platform::errorsGoToTerminal() && done * 10 / total != (done - 1) * 10 / total)
            tell(text::say(
                phrase("command", "Prometheus: %1 of %2 {piece|pieces} read", nullptr, total).with(done, total)));
    };
    return io::readPrometheus({textOf("prometheus"), arguments.integer("prometheus-days"), textOf("prometheus-match"),
                               textOf("prometheus-token-file")},
                              progress, tellEachTenth);
}

QCommandLineOption parserOption(const Option& option) {
    const QString name = QLatin1String(option.name);
    const bool hasLetter = name == u"output" || name == u"help";
    return {hasLetter ? QStringList{name.first(1), name} : QStringList{name}, text::say(option.help),
            QLatin1String(option.valueName)};
}

} // namespace

Invocation::Invocation(const Command& command, const QStringList& arguments)
    : Arguments(allOptionsOf(command)),
      usage_(std::string(command.name) + ' ' + (command.operands ? command.operands : "FILE...")) {
    parser_.setApplicationDescription(text::say(command.summary));
    if (!command.operands)
        parser_.addPositionalArgument(
            QStringLiteral("FILE"),
            text::say(phrase("command", "Kubernetes objects, hardware or a saved scenario; - is standard input.")),
            QStringLiteral("FILE..."));
    for (const Option& each : options())
        parser_.addOption(parserOption(each));
    if (!parser_.parse(arguments))
        throw UsageError{parser_.errorText().toStdString()};
    for (const Option& each : options()) {
        const QLatin1String name(each.name);
        if (!each.valueName && parser_.isSet(name))
            texts(each.name).emplace_back();
        for (const QString& value : each.valueName ? parser_.values(name) : QStringList())
            texts(each.name).push_back(value.toStdString());
    }
    if (has("help"))
        return;
    if (!command.operands && files().isEmpty() && !has("context"))
        throw UsageError{phrase("command", "name at least one file, or - for standard input")};
    for (const Option& each : command.options)
        if (each.required && !has(each.name))
            throw missingOption(each.name);
    if (!command.formats.empty())
        format_ = choice("output", command.formats);
    if (command.operands)
        return;
    if (!has("prometheus") && (has("prometheus-days") || has("prometheus-match") || has("prometheus-token-file")))
        throw missingOption("prometheus");
    if (has("scheduler"))
        schedulerKind_ = choice("scheduler", schedulerKindNames());
    version_ = versionFrom(*this, "kubernetes");
}

QString Invocation::subject() const {
    return has("context") ? QString::fromStdString(text("context")) : QFileInfo(files().value(0)).fileName();
}

QString Invocation::help() const {
    const QString generated = parser_.helpText();
    return text::say(phrase("command", "Usage: numascape %1 [OPTION...]").with(usage_)) +
           generated.mid(generated.indexOf(u'\n'));
}

std::optional<Step> Invocation::schedulerStep(const Catalog& catalog) const {
    step::SetSchedulers wanted{catalog.schedulers, has("scheduler") ? schedulerKind_ : catalog.forcedSchedulerKind};
    if (has("numa-weight")) {
        if (wanted.schedulers.empty())
            wanted.schedulers = Catalog().schedulers;
        for (SchedulerProfile& profile : wanted.schedulers)
            profile.config.set("numaWeight", integer("numa-weight"));
    }
    if (wanted.schedulers == catalog.schedulers && wanted.forcedKind == catalog.forcedSchedulerKind)
        return std::nullopt;
    return wanted;
}

io::Loaded Invocation::load(const QStringList& paths, Live live) const {
    Progress progress;
    auto [sources, gaps] = has("context") && live == Live::Read
                               ? io::readLiveCluster(QString::fromStdString(text("context")), progress,
                                                     [](const QString& line) { tell("kubectl: " + line); })
                               : io::LiveCluster();
    for (const QString& file : paths)
        sources.push_back({.name = file});
    if (has("prometheus") && live == Live::Read)
        sources.push_back(fetchHistory(*this, progress));
    io::Loaded loaded = io::load(sources, progress, nullptr, {}, version_);
    loaded.summary.notes.insert(loaded.summary.notes.begin(), gaps.begin(), gaps.end());
    if (!loaded.faults.empty()) {
        for (const InputError& fault : std::span(loaded.faults).first(loaded.faults.size() - 1))
            tell(text::say(fault));
        throw InputError(loaded.faults.back());
    }

    Scenario& read = loaded.scenario;
    if (has("nothing-left-out"))
        read = withKindsAbsent(read, kindsThatMayBeAbsent(*read.current()));
    const auto impose = [&read](const Step& change) {
        Moment moment = perform(*read.current(), {&change, 1});
        if (read.moments.empty())
            read.start = moment.after;
        else
            read.record(std::move(moment));
    };
    if (const auto change = schedulerStep(*read.current()->catalog))
        impose(*change);
    // Only a saved scenario can still have another version.
    if (version_ && ClusterVersions::after(*read.current(), {*version_}) != ClusterVersions::of(*read.current())) {
        impose(step::Upgrade{.version = *version_, .placesPods = false});
        std::ranges::move(versionReservations(*read.current()), std::back_inserter(loaded.summary.notes));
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

std::vector<Phrase> notesOf(const io::ImportSummary& summary) {
    std::vector<Phrase> notes = summary.skipped;
    notes.insert(notes.end(), summary.inferred.begin(), summary.inferred.end());
    notes.insert(notes.end(), summary.notes.begin(), summary.notes.end());
    return notes;
}

void tellNotes(const io::ImportSummary& summary) {
    for (const Phrase& line : notesOf(summary))
        tell(text::say(phrase("command", "note: %1").with(line)));
}

} // namespace numascape::app
