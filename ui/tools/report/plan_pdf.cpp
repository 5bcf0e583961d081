#include "ui/tools/report/plan_pdf.h"

#include "core/planning/questions/report_parts.h"
#include "core/text/words.h"
#include "ui/base/sheet/writing.h"
#include "ui/panels/map/map_picture.h"
#include "ui/tools/report/paged_table.h"

#include <QDate>
#include <QLocale>
#include <QPainter>

#include <list>

namespace numascape::ui {
namespace {

void writeTitle(Sheet& sheet, const QString& words, double scale) {
    const double height = heightOf(words, TextRole::Title, (sheet.width() - 2 * Sheet::margin) / scale);
    const QRectF box = sheet.take(height * scale + 8).adjusted(Sheet::margin, 0, -Sheet::margin, 0);
    sheet.draw(box, [=](QPainter& painter, const Theme& theme) {
        painter.save();
        painter.translate(box.topLeft());
        painter.scale(scale, scale);
        drawParagraph(painter, QRectF({}, box.size() / scale), words, TextRole::Title, theme.text);
        painter.restore();
    });
}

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
    explicit PlanWriter(ClusterPtr cluster) : cluster_(std::move(cluster)) {}

    void addFront(const QString& title, std::span<const Answer> answers) {
        pages_.add([&](Sheet& sheet) {
            writeTitle(sheet, title, 1.8);
            writeLine(sheet,
                      {QLocale().toString(QDate::currentDate(), QLocale::LongFormat).toStdString(), Tone::Muted});
        });
        addTable(pages_, clusterInBrief(*cluster_));
        pages_.add([](Sheet& sheet) {
            writeLine(sheet, {phrase("plan", "Stranded capacity is free, but its node or NUMA node has too little "
                                             "CPU or memory left to go with it."),
                              Tone::Muted});
        });
        if (answers.size() == 1)
            return;
        for (const Answer& answer : answers)
            pages_.add([&](Sheet& sheet) {
                sheet.take(12);
                writeLine(sheet, {answer.report.title}, TextRole::Strong);
                writeLine(sheet, answer.report.headline, TextRole::Body);
                for (const Phrase& unchecked : answer.report.unchecked)
                    writeLine(sheet, {unchecked, Tone::Muted});
                writeIfOutdated(sheet, answer);
            });
        addMap(cluster_, nullptr);
    }

    void addAnswer(const Answer& answer, bool onNewPage) {
        const Report& report = answer.report;
        if (onNewPage)
            pages_.turn();
        pages_.add([&](Sheet& sheet) {
            sheet.take(onNewPage ? 0 : 24);
            writeTitle(sheet, text::say(report.title), 1.35);
            writeFindings(sheet, report);
            writeIfOutdated(sheet, answer);
        });
        if (answer.cluster != cluster_)
            addTable(pages_, clusterInBrief(*answer.cluster));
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

    QByteArray pdf(const QString& title) const { return pages_.pdf(title); }

private:
    void writeIfOutdated(Sheet& sheet, const Answer& answer) const {
        if (answer.cluster != cluster_)
            writeLine(sheet, {phrase("plan", "The cluster has changed since this answer."), Tone::Warning});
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
            writeHeading(sheet, {.title = overlay ? text::say(overlay->title) : map->title()});
            sheet.take(4);
            sheet.embed(map, mapHeight);
        });
    }

    ClusterPtr cluster_;
    std::list<Document> documents_; ///< The maps read them until they are painted.
    Pages pages_;
};

} // namespace

QByteArray planAsPdf(const QString& subject, const ClusterPtr& cluster, std::span<const Answer> answers) {
    const QString title = text::say(phrase("plan", "Capacity plan for %1").with(subject.toStdString()));
    PlanWriter writer(cluster);
    writer.addFront(title, answers);
    for (const Answer& answer : answers)
        writer.addAnswer(answer, answers.size() > 1);
    return writer.pdf(title);
}

} // namespace numascape::ui
