#include "app/question.h"

#include "app/output.h"
#include "core/io/save.h"
#include "core/text/csv.h"
#include "core/text/report_text.h"
#include "core/text/words.h"
#include "ui/tools/report/plan_pdf.h"

#include <QFileInfo>

namespace numascape::app {

namespace {

QString subjectOf(const Invocation& invocation) {
    return invocation.has("context") ? QString::fromStdString(invocation.text("context"))
                                     : QFileInfo(invocation.files().value(0)).fileName();
}

void printReply(const Invocation& invocation, const Reply& reply) {
    const Report& report = reply.report;
    std::vector<std::string> ids;
    ids.reserve(report.tables.size());
    for (const ReportTable& table : report.tables)
        ids.push_back(table.id);
    const std::string id = invocation.choice("table", ids);

    if (invocation.format() == "json") {
        Value value = reply.json();
        value.add("headline", wordsValue(report.headline.text));
        value.add("assumptions", wordsValue(report.assumptions));
        value.add("unchecked", wordsValue(report.unchecked));
        printJson(value);
    } else if (invocation.format() == "csv") {
        for (const Phrase& line : report.unchecked)
            tell(text::say(line));
        print(text::toCsv(*std::ranges::find(report.tables, id, &ReportTable::id)));
    } else {
        print(text::terminalReport(report, invocation.has("table") ? id : ""));
    }
}

} // namespace

Command questionCommand(const char* name, Phrase summary, std::vector<Option> options,
                        std::function<Reply(const Invocation&, const Asked&)> answer) {
    options.push_back({"table", "ID", phrase("command", "Print this table alone, with all its rows.")});
    options.push_back(
        {"save", "FILE", phrase("command", "Write the scenario, with the first proposal applied, to this file.")});
    options.push_back({.name = "pdf",
                       .valueName = "FILE",
                       .help = phrase("command", "Also write the answer to this file, as a PDF report."),
                       .paints = true});
    const auto run = [answer = std::move(answer)](const Invocation& invocation) {
        const QString target = invocation.has("save") ? invocation.outputPath("save") : QString();
        const QString pdf = invocation.has("pdf") ? invocation.outputPath("pdf") : QString();
        const io::Loaded loaded = invocation.load();
        Scenario scenario = played(loaded);
        const Reply reply = answer(invocation, {scenario.current(), loaded.machines});
        if (!pdf.isEmpty())
            io::writeFile(pdf, ui::planAsPdf(subjectOf(invocation), scenario.current(),
                                             std::array{ui::Answer{scenario.current(), reply.report}}));
        if (!target.isEmpty()) {
            if (!reply.report.proposals.empty())
                scenario.record(perform(*scenario.current(), reply.report.proposals.front().steps()));
            io::writeFile(target, io::toYaml(scenario));
        }
        printReply(invocation, reply);
        return reply.status;
    };
    return {.name = name,
            .summary = std::move(summary),
            .options = std::move(options),
            .formats = {"table", "json", "csv"},
            .run = run};
}

void addOrderOptions(std::vector<Option>& options) {
    options.push_back({"orders", "N", phrase("command", "How many orders of arrival to try.")});
    options.push_back({"seed", "N", phrase("command", "The seed from which orders and ties are drawn.")});
}

Orders ordersFrom(const Invocation& invocation, Orders usual) {
    usual.count = static_cast<int>(invocation.integer("orders", usual.count, 1, Orders::limit));
    usual.seed = invocation.integer("seed", static_cast<std::int64_t>(usual.seed), 0, INT32_MAX);
    return usual;
}

std::pair<std::string, std::string> splitAtEquals(const std::string& given) {
    const std::size_t equals = given.rfind('=');
    if (equals == std::string::npos)
        return {given, {}};
    return {given.substr(0, equals), given.substr(equals + 1)};
}

Value amountsValue(const Amounts& amounts) {
    return Value::map({{"cpuMilli", amounts.cpuMilli}, {"memoryBytes", amounts.memory}, {"gpus", amounts.gpus}});
}

Value rangeValue(const Range& range) {
    return Value::map({{"low", range.low}, {"high", range.high}});
}

Value keysValue(std::span<const Pod> pods) {
    std::vector<Symbol> keys;
    for (const Pod& pod : pods)
        keys.push_back(pod.key);
    std::ranges::sort(keys);
    return Value::list({keys.begin(), keys.end()});
}

Value nameValue(Symbol name) {
    return name.empty() ? Value() : Value(name);
}

} // namespace numascape::app
