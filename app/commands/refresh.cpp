#include "core/planning/changes/refresh.h"

#include "app/commands/commands.h"
#include "app/invocation.h"
#include "app/output.h"
#include "app/output_file.h"
#include "app/picture_file.h"
#include "core/io/file_stamp.h"
#include "core/io/save.h"
#include "core/planning/changes/changes.h"
#include "core/planning/money/price_edits.h"
#include "core/questions/json_values.h"

namespace numascape::app {

namespace {

Value refreshValue(const RefreshAnswer& answer) {
    Value workloads = Value::map();
    for (const RefreshAnswer::WorkloadNews& news : answer.workloads)
        workloads.add(news.key, Value::map({{"podsBefore", news.podsBefore},
                                            {"pods", news.pods},
                                            {"requestedBefore", amountsValue(Amounts::of(news.requestedBefore))},
                                            {"requested", amountsValue(Amounts::of(news.requested))}}));
    Value changes = Value::list();
    for (std::size_t index = 0; index < answer.scenario.moments.size(); ++index) {
        const Moment& moment = answer.scenario.moments[index];
        changes.append(Value::map({{"title", wordsValue(describe(moment.event))},
                                   {"enabled", moment.enabled},
                                   {"applies", moment.inEffect()},
                                   {"effect", wordsValue(describeEffect(*answer.scenario.at(index), moment).text)}}));
    }
    return Value::map({{"nodes", Value::map({{"came", listValue(answer.came, &RefreshAnswer::NodeNews::name)},
                                             {"went", listValue(answer.went, &RefreshAnswer::NodeNews::name)}})},
                       {"workloads", workloads},
                       {"changes", changes}});
}

int refreshScenario(const Invocation& invocation) {
    const QStringList files = invocation.files();
    if (files.size() < (invocation.has("context") ? 1 : 2))
        throw UsageError{phrase("command", "name the scenario, and then the new files or a --context")};
    const OutputFile target(invocation, "save");
    const PictureFile picture(invocation);
    target.checkDiffersFrom(picture);
    const io::Loaded saved = invocation.load(files.first(1), Invocation::Live::Skip);
    target.checkHoldsNoAdditions();
    if (!saved.savedScenario || io::stampOf(files.front()) != io::stampOf(target.path()))
        target.checkIsNoInput();
    const io::Loaded fresh = invocation.load(files.sliced(1), Invocation::Live::Read);
    tellNotes(fresh.summary);

    Scenario scenario = saved.scenario;
    if (saved.timeline)
        play(scenario, *saved.timeline);
    Progress progress;
    const RefreshAnswer answer = refresh(scenario, *fresh.scenario.current(), progress);
    scenario = answer.scenario;
    scenario.prices = withPrices(scenario.prices, fresh.scenario.prices);
    if (fresh.timeline)
        play(scenario, *fresh.timeline);
    if (target.wanted())
        target.write(io::toYaml(scenario));
    const Report report = reportOf(answer);
    picture.draw(report);
    if (!target.isStandardOutput() && !picture.isStandardOutput())
        printReply(invocation, {.report = report, .json = [&] { return refreshValue(answer); }});
    return status::answered;
}

} // namespace

Command refreshCommand() {
    return {.name = "refresh",
            .summary = phrase(
                "command", "Give the scenario in the first file a new baseline from the others, and keep its changes."),
            .options = {{"save", "FILE", phrase("command", "Write the resulting scenario to this file.")},
                        {"table", "ID", phrase("command", "Print this table alone, with all its rows.")},
                        PictureFile::option()},
            .formats = {"table", "json", "csv"},
            .paintsWith = {"--picture"},
            .run = refreshScenario};
}

} // namespace numascape::app
