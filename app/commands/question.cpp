#include "app/commands/commands.h"
#include "app/invocation.h"
#include "app/output.h"
#include "app/output_file.h"
#include "app/picture_file.h"
#include "core/io/save.h"
#include "core/model/ranges.h"
#include "core/planning/changes/changes.h"
#include "core/questions/json_values.h"
#include "core/text/csv.h"
#include "core/text/report_text.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/tools/report/plan_pdf.h"

namespace numascape::app {

namespace {

std::vector<ui::Answer> answersOf(const Reply& reply, const Scenario& scenario) {
    std::vector<ui::Answer> answers{{scenario.current(), reply.report}};
    for (const Report& part : reply.parts)
        answers.push_back({scenario.current(), part});
    return answers;
}

} // namespace

void printReply(const Invocation& invocation, const Reply& reply) {
    const Report& report = reply.report;
    const std::string id = invocation.choice("table", mapped(report.tables, &ReportTable::id));

    if (invocation.format() == "json") {
        Value value = reply.json();
        value.add("headline", wordsValue(report.headline.text));
        value.add("assumptions", wordsValue(report.assumptions));
        value.add("unchecked", wordsValue(report.unchecked));
        printJson(value);
    } else if (invocation.format() == "csv") {
        for (const Phrase& line : report.unchecked)
            tell(text::say(line));
        print(text::toCsv(invocation.has("table") ? *std::ranges::find(report.tables, id, &ReportTable::id)
                                                  : report.spreadsheet()));
    } else {
        print(text::terminalReport(report, invocation.has("table") ? id : ""));
        for (const Report& part : reply.parts)
            if (!part.standsAlone)
                print(u'\n' + text::terminalReport(part, ""));
    }
}

Command questionCommand(const Question& question) {
    std::vector<Option> options = question.options;
    options.push_back({"table", "ID", phrase("command", "Print this table alone, with all its rows.")});
    options.push_back(
        {"save", "FILE", phrase("command", "Write the scenario, with the first proposal applied, to this file.")});
    options.push_back({"pdf", "FILE", phrase("command", "Also write the answer to this file, as a PDF report.")});
    options.push_back(PictureFile::option());
    const auto run = [answer = question.answer](const Invocation& invocation) {
        const OutputFile target(invocation, "save");
        const OutputFile pdf(invocation, "pdf");
        const PictureFile picture(invocation);
        for (const OutputFile* output : {&target, &pdf})
            output->checkIsNoInput();
        target.checkHoldsNoAdditions();
        target.checkDiffersFrom(pdf);
        target.checkDiffersFrom(picture);
        pdf.checkDiffersFrom(picture);
        const io::Loaded loaded = invocation.load();
        Scenario scenario = played(loaded);
        Progress progress;
        const Reply reply = answer(invocation, {scenario.current(), loaded.machines, scenario}, progress);
        picture.draw(text::withShortNames(reply.report, *scenario.current()));
        if (pdf.wanted())
            pdf.write(ui::planAsPdf(ui::planTitle(invocation.subject()), answersOf(reply, scenario)));
        if (target.wanted()) {
            if (!reply.report.proposals.empty())
                recordProposal(scenario, reply.report.proposals.front());
            target.write(io::toYaml(scenario));
        }
        if (!target.isStandardOutput() && !pdf.isStandardOutput() && !picture.isStandardOutput())
            printReply(invocation, reply);
        return reply.fails ? status::findings : status::answered;
    };
    return {.name = question.command,
            .summary = question.summary,
            .options = std::move(options),
            .formats = {"table", "json", "csv"},
            .paintsWith = {"--pdf", "--picture"},
            .run = run};
}

} // namespace numascape::app
