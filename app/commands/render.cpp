#include "app/commands/commands.h"
#include "app/invocation.h"
#include "app/output.h"
#include "app/output_file.h"
#include "core/model/ranges.h"
#include "core/planning/lookup.h"
#include "ui/base/document/fleet.h"
#include "ui/panels/map/colouring.h"
#include "ui/tools/export/step_series.h"

namespace numascape::app {

namespace {

// These must stay in the order of Theme::Style.
const std::vector<std::string> styleNames{"light", "dark", "print"};

std::vector<std::string> viewNames() {
    return mapped(ui::exportViews(), &ui::ExportView::id);
}

ui::FigureOptions figureOptions(const Invocation& invocation) {
    ui::FigureOptions options{&ui::exportView(invocation.choice("view", viewNames())),
                              static_cast<ui::Theme::Style>(invocation.choiceIndex("style", styleNames))};
    if (!invocation.has("size"))
        return options;
    const auto side = [&](const std::string& given) { return integerFrom(given, invocation.option("size")); };
    const std::string size = invocation.text("size");
    const std::size_t by = size.find_first_of("xX");
    options.width = side(size.substr(0, by));
    if (by != std::string::npos)
        options.height = side(size.substr(by + 1));
    return options;
}

ui::Colouring chosenColouring(const Invocation& invocation, const Cluster& cluster) {
    const std::vector<ui::Colouring> offered = ui::colouringsFor(cluster);
    // The list has no entry for a kind of GPU that is the only one.
    if (const Symbol name = invocation.symbol("colour-by");
        resource::isGpu(name) &&
        std::ranges::any_of(cluster.nodes, [name](const NodePtr& node) { return node->allocatable.get(name) > 0; }))
        return {ui::ColourBy::Resource, name};
    return offered[invocation.choiceIndex("colour-by", mapped(offered, &ui::Colouring::name))];
}

Symbol chosenGrouping(const Invocation& invocation, const Cluster& cluster) {
    const Symbol label = invocation.symbol("group-by");
    if (!label.empty() && std::ranges::none_of(cluster.nodes, [label](const NodePtr& node) {
            return node->spec->labels.contains(label);
        }))
        throw UsageError{phrase("command", "no node has the label \"%1\"").with(label)};
    return label;
}

/// The pod that a view is about where none is named: that of the last step, else the first pending one.
Pod likeliestPod(const ui::Document& document) {
    if (document.pod())
        return *document.pod();
    if (document.cluster()->pending->empty())
        throw UsageError{phrase("command", "this picture is about a pod: name one with --pod")};
    return document.cluster()->pending->front();
}

int render(const Invocation& invocation) {
    const ui::FigureOptions options = figureOptions(invocation);
    const OutputFile out(invocation, "out");
    out.checkIsNoInput();
    const QString& path = out.path();
    const std::optional<ui::FileFormat> format = ui::formatOf(path);
    if (!format)
        throw UsageError{phrase("export", "The file's name must end in .png, .svg or .pdf.")};
    const Symbol pod = invocation.has("pod") ? podKey(invocation.text("pod")) : Symbol();
    const Symbol node = invocation.symbol("node");

    ui::Document document;
    document.open(played(invocation.load()), invocation.subject());
    const Cluster& cluster = *document.cluster();
    const ui::Colouring colouring = chosenColouring(invocation, cluster);
    document.setMapOptions(colouring.appliedTo({.cardsBy = chosenGrouping(invocation, cluster)}));
    const bool steps = invocation.has("steps");
    if (!pod.empty())
        document.selectPod(requirePod(cluster, pod).pod);
    else if (options.view->needsPod || colouring.by == ui::ColourBy::Score)
        document.selectPod(likeliestPod(document));
    else if (!steps)
        document.clearPod();
    if (!node.empty())
        document.selectNode(cluster.nodes[requireNode(cluster, node)]->name());
    else if (!cluster.nodes.empty() && !(options.view->followsPod && document.pod()))
        document.selectNode(cluster.nodes.front()->name());

    if (!steps) {
        if (Progress progress; options.view->showsFindings)
            document.fleet().setFindings(
                std::make_shared<CheckAnswer>(ask(document.cluster(), CheckQuery(), progress)));
        out.write(ui::Figure(document, options).bytes(*format));
        return status::answered;
    }
    ui::StepSeries series(document, options, path, pod, node);
    for (std::size_t position = 0; position < series.count(); ++position) {
        series.write(position);
        print(series.pathOf(position) + u'\n');
    }
    return status::answered;
}

} // namespace

Command renderCommand() {
    const auto oneOf = [](const std::vector<std::string>& names) {
        return phrase("command", "One of %1.").with(listOf({names.begin(), names.end()}));
    };
    return {
        .name = "render",
        .summary = phrase("command", "Draw a view as PNG, SVG or PDF."),
        .options =
            {{"view", "VIEW", oneOf(viewNames())},
             {"out", "FILE", phrase("export", "The file's name must end in .png, .svg or .pdf.")},
             {"node", "NAME", phrase("command", "The node to show.")},
             {"pod", "NAMESPACE/NAME", phrase("command", "The pod to ask about.")},
             {.name = "size",
              .valueName = "WIDTH[xHEIGHT]",
              .help = phrase("command", "In pixels, such as 1920x1080."),
              .number = {ui::FigureOptions::shortestSide, ui::FigureOptions::longestSide}},
             {"style", "STYLE", oneOf(styleNames)},
             {"colour-by", "MEASURE",
              phrase("command",
                     "cpu, memory, gpu, pods, any other resource, cpu-used, memory-used, exclusive, qos or score.")},
             {"group-by", "LABEL", phrase("command", "A node label whose values take the place of the pools.")},
             {"steps", nullptr, phrase("command", "Write a numbered file for each step of the timeline.")}},
        .formats = {},
        .paints = true,
        .run = render};
}

} // namespace numascape::app
