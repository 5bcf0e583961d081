#include "app/run.h"

#include "app/commands/commands.h"
#include "app/invocation.h"
#include "app/output.h"
#include "app/window.h"
#include "core/agents/agent_kind.h"
#include "core/platform/console.h"
#include "core/questions/money_questions.h"
#include "core/questions/summary_question.h"
#include "core/questions/upgrade_question.h"
#include "core/scheduling/scheduler_kind.h"
#include "core/text/language.h"
#include "core/text/terminal.h"
#include "core/text/words.h"

#include <QApplication>
#include <QFileInfo>

#include <set>

namespace numascape::app {

namespace {

std::vector<Command> commands() {
    std::vector<Command> all{
        showCommand(),
        questionCommand(summaryQuestion()),
        explainCommand(),
        placeCommand(),
        questionCommand(fitQuestion()),
        questionCommand(drainOrLossQuestion()),
        questionCommand(sizeQuestion()),
        questionCommand(rightsizeQuestion()),
        questionCommand(compareQuestion()),
        questionCommand(upgradeQuestion()),
        questionCommand(checkQuestion()),
        questionCommand(movesQuestion()),
        questionCommand(diffQuestion()),
        questionCommand(costQuestion()),
        questionCommand(savingsQuestion()),
        questionCommand(reportQuestion()),
        refreshCommand(),
        renderCommand(),
        measureCommand(),
    };
    std::ranges::move(lessonCommands(), std::back_inserter(all));
    return all;
}

Table tableOf(std::span<const Command> listed) {
    Table table;
    for (const Command& command : listed)
        table.rows.push_back({{std::string("  ") + command.name, command.summary}});
    return table;
}

int printOverview() {
    text::Page page;
    page.line(phrase("command", "Numascape shows which node, NUMA node, cores and threads a pod gets, and why."))
        .paragraph(phrase("command", "numascape [FILE...] opens the window."))
        .line(phrase("command", "numascape COMMAND FILE... [OPTION...] answers in the terminal:"))
        .gap()
        .table(tableOf(commands()))
        .paragraph(phrase("command", "numascape COMMAND --help lists a command's options, and numascape --version "
                                     "the versions that are modelled."));
    print(page.text());
    return status::answered;
}

int printLessonCommands(const std::string& asked) {
    if (asked != "--help" && asked != "-h")
        throw UsageError{phrase("command", "after \"lesson\" comes check, handout, mark or slides")};
    print(text::Page().table(tableOf(lessonCommands())).text());
    return status::answered;
}

int printVersions() {
    text::Page page;
    page.line(std::string("Numascape " NUMASCAPE_VERSION)).line(phrase("command", "Modelled:"));
    std::set<std::string> told;
    const auto add = [&](const auto& kinds) {
        for (const auto& kind : kinds)
            if (told.insert(kind.version).second)
                page.bullet(kind.version);
    };
    add(schedulerKinds());
    add(agentKinds());
    print(page.text());
    return status::answered;
}

bool paints(const Command& command, std::span<const std::string> arguments) {
    return command.paints || std::ranges::any_of(arguments, [&](std::string_view argument) {
               return std::ranges::count(command.paintsWith, argument.substr(0, argument.find('='))) > 0;
           });
}

/// A lower-case word that names no file is taken for a mistyped command, so no window opens for it.
bool isMistypedCommand(const std::string& first) {
    return !first.empty() && std::ranges::all_of(first, [](char letter) { return letter >= 'a' && letter <= 'z'; }) &&
           !QFileInfo::exists(QString::fromStdString(first));
}

int runCommand(const Command& command, std::span<const std::string> arguments) {
    const std::size_t nameWords = 1 + std::ranges::count(std::string_view(command.name), ' ');
    QStringList words{QStringLiteral("numascape")};
    for (const std::string& argument : arguments.subspan(1 + nameWords))
        words.append(QString::fromLocal8Bit(argument.c_str()));
    const Invocation invocation(command, words);
    if (!invocation.has("help"))
        return command.run(invocation);
    print(invocation.help());
    return status::answered;
}

int runInTerminal(char** argv, bool offscreen, const std::string& helpCommand, const std::function<int()>& work) {
    // The arguments are hidden from Qt, which would otherwise consume options such as --style.
    int count = 1;
    const platform::ByteStreams streams;
#ifndef Q_OS_WIN // There the offscreen platform finds no fonts, and a desktop is always at hand.
    if (offscreen)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const std::unique_ptr<QCoreApplication> application =
        offscreen ? std::make_unique<QApplication>(count, argv) : std::make_unique<QCoreApplication>(count, argv);
    text::useLanguage({});
    try {
        return work();
    } catch (const UsageError& error) {
        tell(text::say(error.cause));
        tell(text::say(phrase("command", "try \"%1 --help\"").with(helpCommand)));
        return status::badUsage;
    } catch (const InputError& error) {
        tell(text::say(error));
        return status::badInput;
    }
}

} // namespace

int run(int argc, char** argv) {
    const std::vector<std::string> arguments(argv, argv + argc);
    const std::string first = argc > 1 ? argv[1] : "";
    const std::string second = argc > 2 ? argv[2] : "";
    const std::string name = first == "lesson" ? first + ' ' + second : first;
    for (const Command& command : commands())
        if (name == command.name && first.find(' ') == std::string::npos)
            return runInTerminal(argv, paints(command, arguments), "numascape " + name,
                                 [&] { return runCommand(command, arguments); });
    if (first == "lesson" && (argc > 2 || !QFileInfo(QStringLiteral("lesson")).isFile()))
        return runInTerminal(argv, false, "numascape lesson", [&] { return printLessonCommands(second); });
    if (first == "--help" || first == "-h" || first == "help")
        return runInTerminal(argv, false, "numascape", printOverview);
    if (first == "--version" || first == "-v")
        return runInTerminal(argv, false, "numascape", printVersions);
    if (isMistypedCommand(first))
        return runInTerminal(argv, false, "numascape", [&]() -> int {
            throw UsageError{phrase("command", "there is no command or file \"%1\"").with(first)};
        });
    return runWindow(argc, argv);
}

} // namespace numascape::app
