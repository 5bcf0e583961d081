#include "core/io/latency/measure.h"

#include "app/commands/commands.h"
#include "app/invocation.h"
#include "app/latency_output.h"
#include "app/output.h"
#include "app/output_file.h"
#include "core/io/objects/machine_object.h"
#include "core/io/values.h"
#include "core/platform/console.h"
#include "core/text/words.h"

namespace numascape::app {
namespace {

int measureHere(const Invocation& invocation) {
    if (!invocation.files().isEmpty())
        throw UsageError{phrase("latency", "measure reads no files; to write one, use --save")};
    const OutputFile saved(invocation, "save");
    saved.checkIsNoInput();
    const int seconds = invocation.integer("seconds");
    if (platform::errorsGoToTerminal())
        tell(text::say(phrase("latency", "measuring for about %n second(s); Ctrl+C cancels", nullptr, seconds)));
    Progress progress;
    const io::Hardware hardware = io::measureThisComputer(seconds, progress);
    const Topology& topology = *hardware.topology;

    const std::string name = io::thisComputersName();
    Value object = io::measurementValue(hardware, name);
    if (saved.wanted())
        saved.write(QByteArray::fromStdString(io::toYaml(object)));
    if (saved.isStandardOutput())
        return status::answered;
    if (invocation.format() == "json") {
        printJson(object.set("status", latencySummaryValue(topology)));
        return status::answered;
    }
    text::Page page;
    page.heading(hardware.model.empty() ? name : hardware.model);
    writeLatencies(page, topology);
    writeHeatMap(page, topology.latencies.handovers);
    print(page.text());
    return status::answered;
}

} // namespace

Command measureCommand() {
    return {.name = "measure",
            .summary = phrase("command", "Measure the latencies of this computer's caches, memory and cores."),
            .options = {{.name = "seconds",
                         .valueName = "N",
                         .help = phrase("command", "How long to measure; 10 seconds by default."),
                         .number = {1, 600, io::usualMeasuringSeconds}},
                        {"save", "FILE",
                         phrase("command", "Write the hardware and its latencies to a file that Numascape opens.")}},
            .run = measureHere,
            .operands = ""};
}

} // namespace numascape::app
