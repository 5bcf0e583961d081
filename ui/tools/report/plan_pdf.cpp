#include "ui/tools/report/plan_pdf.h"

#include "core/planning/questions/report_parts.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/sheet/writing.h"
#include "ui/panels/map/map_picture.h"
#include "ui/tools/report/front_page.h"
#include "ui/tools/report/paged_table.h"

#include <QRegularExpression>

#include <list>

namespace numascape::ui {
namespace {

ReportTable clusterInBrief(const Cluster& cluster) {
    const Usage usage = UsageMeter().measure(cluster);
    const bool gpus = usage.allocatable.gpus > 0;
    ReportTable table{.title = phrase("plan", "Nodes: %1. Running pods: %2. Pending pods: %3.")
                                   .with(cluster.nodes.size(), usage.pods, cluster.pending->size()),
                      .header = {{}, phrase("column", "CPUs"), phrase("column", "Memory")}};
    if (gpus)
        table.header.push_back(phrase("column", "GPUs"));
    for (auto [name, amounts] : {std::pair(phrase("plan", "Allocatable"), usage.allocatable),
                                 std::pair(phrase("plan", "Requested"), usage.requested),
                                 std::pair(phrase("plan", "Stranded"), usage.stranded)}) {
        amounts.cpuMilli = (amounts.cpuMilli + 500) / 1000 * 1000;
        table.rows.push_back({{name}});
        append(table.rows.back().cells, cellsOf(amounts, gpus));
    }
    return table;
}

class PlanWriter {
public:
    void addFront(const QString& title, const Answer& answer) {
        if (answer.report.standsAlone)
            return pages_.add(frontPageOf(title, answer.report));
        pages_.add([&](Sheet& sheet) { writeMasthead(sheet, title); });
        addTable(pages_, clusterInBrief(*answer.cluster));
        pages_.add([](Sheet& sheet) {
            writeLine(sheet, {phrase("plan", "Stranded capacity is free, but its node or NUMA node has too little "
                                             "CPU or memory left to go with it."),
                              Tone::Muted});
            sheet.take(24);
        });
        addAnswer(answer);
    }

    void addPart(const Answer& answer) {
        constexpr std::size_t mostChanges = 5000;
        pages_.turn();
        if (!answer.report.standsAlone)
            return addAnswer(answer);
        pages_.add(
            [](Sheet& sheet) { writeLarge(sheet, text::say(phrase("brief", "The full list of changes")), 1.35); });
        for (const ReportTable& table : answer.report.tables)
            if (!table.forSpreadsheets)
                addTable(pages_, table, mostChanges);
    }

    QByteArray pdf(const QString& title) const { return pages_.pdf(title); }

private:
    void addAnswer(const Answer& answer) {
        const Report report = text::withShortNames(answer.report, *answer.cluster);
        pages_.add([&](Sheet& sheet) {
            writeLarge(sheet, text::say(report.title), 1.35);
            sheet.take(4);
            writeFindings(sheet, report);
        });
        pages_.add([&](Sheet& sheet) { writeRisks(sheet, report); });
        pages_.add([&](Sheet& sheet) { writeAssumptions(sheet, report); });
        if (const auto overlay = overlayOf(report.heat))
            addMap(answer.cluster, overlay);
        for (const Chart& chart : report.charts)
            pages_.add([&](Sheet& sheet) { writeChart(sheet, chart); });
        constexpr std::size_t rowsOfFurtherTables = 15;
        addTable(pages_, report.tables.front());
        for (const ReportTable& table : std::span(report.tables).subspan(1))
            if (!table.forSpreadsheets)
                addTable(pages_, table, rowsOfFurtherTables);
    }

    void addMap(const ClusterPtr& cluster, const std::shared_ptr<const MapOverlay>& overlay) {
        constexpr double mapHeight = 360;
        Document& document = documents_.emplace_back();
        document.open({.start = cluster}, {});
        document.setMapOptions({.overlay = overlay});
        const auto map = std::make_shared<MapPicture>(document);
        map->hideSelection();
        pages_.add([&](Sheet& sheet) {
            sheet.take(12);
            writeHeading(sheet, {.title = text::say(overlay->title)});
            sheet.take(4);
            sheet.embed(map, mapHeight);
        });
    }

    std::list<Document> documents_; ///< The maps read them until they are painted.
    Pages pages_;
};

} // namespace

QString planTitle(QString subject) {
    static const QRegularExpression endingAndMore(R"((?<=.)\.(?:json|ya?ml|txt|tar|tgz|zip|gz)\b.*)");
    return text::say(phrase("plan", "Capacity plan for %1").with(subject.remove(endingAndMore).toStdString()));
}

QByteArray planAsPdf(const QString& title, std::span<const Answer> answers) {
    PlanWriter writer;
    writer.addFront(title, answers.front());
    for (const Answer& answer : answers.subspan(1))
        writer.addPart(answer);
    return writer.pdf(title);
}

} // namespace numascape::ui
