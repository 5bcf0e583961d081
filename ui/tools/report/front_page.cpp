#include "ui/tools/report/front_page.h"

#include "core/planning/money/plan.h"
#include "core/text/words.h"
#include "ui/base/sheet/writing.h"
#include "ui/tools/report/paged_table.h"

#include <QDate>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace numascape::ui {
namespace {

/// How much of its lists the page holds.
struct PageDetail {
    std::size_t rows = 0;
    bool nodeNames = false;
};

const ReportTable& tableOfPlan(const Report& plan, const char* id) {
    return *std::ranges::find(plan.tables, id, &ReportTable::id);
}

void writeSmallPrint(Sheet& sheet, const QString& words, bool muted) {
    const double height = heightOf(words, TextRole::Tiny, sheet.width() - 2 * Sheet::margin);
    const QRectF box = sheet.take(height + 3).adjusted(Sheet::margin, 2, -Sheet::margin, 0);
    sheet.draw(box, [=](QPainter& painter, const Theme& theme) {
        drawParagraph(painter, box, words, TextRole::Tiny, muted ? theme.muted : theme.text);
    });
    sheet.add({.box = box, .name = words});
}

/// "pool (ip-10-*.internal):  …-0-38,  …-1-7": what all the names start and end with is said once.
QString namesInBrief(const QString& pool, QStringList names) {
    QString start = names.first().left(names.first().section(u'.', 0, 0).lastIndexOf(u'-') + 1);
    QString end = names.first().mid(names.first().section(u'.', 0, 0).size());
    for (const QString& name : std::as_const(names)) {
        while (!name.startsWith(start))
            start.truncate(start.chopped(1).lastIndexOf(u'-') + 1);
        if (!name.endsWith(end))
            end.clear();
    }
    constexpr qsizetype fewestShortened = 3;
    if (names.size() < fewestShortened || (start + end).isEmpty())
        return pool + ":  " + names.join(",  ");
    for (QString& name : names)
        name = (start.isEmpty() ? "" : "…-") + name.sliced(start.size()).chopped(end.size());
    return pool + " (" + start + u'*' + end + "):  " + names.join(",  ");
}

void writeNodeNames(Sheet& sheet, const ReportTable& nodes, bool shown) {
    if (nodes.rows.empty())
        return;
    sheet.take(8);
    if (!shown)
        return writeLine(
            sheet,
            {phrase("brief", "The nodes to remove are too many to name here. The full list of changes names them."),
             Tone::Muted});
    writeHeading(sheet, {.title = text::say(nodes.title)});
    for (auto row = nodes.rows.begin(); row != nodes.rows.end();) {
        const QString pool = text::say(row->cells[1]);
        QStringList names;
        for (; row != nodes.rows.end() && text::say(row->cells[1]) == pool; ++row)
            names << text::say(row->node);
        writeSmallPrint(sheet, namesInBrief(pool, std::move(names)), false);
    }
}

void writeFrontPage(Sheet& sheet, const QString& title, const Report& plan, PageDetail detail) {
    writeMasthead(sheet, title);
    sheet.take(4);
    writeHeadline(sheet, plan);
    for (const char* id : {plan_table::totals, plan_table::workloads, plan_table::pools, plan_table::others})
        writeFirstRows(sheet, tableOfPlan(plan, id), nullptr, detail.rows);
    writeRisks(sheet, plan);
    writeNodeNames(sheet, tableOfPlan(plan, plan_table::nodes), detail.nodeNames);
    sheet.take(6);
    writeSmallPrint(sheet, text::sayEach(plan.assumptions).join(u' '), true);
}

} // namespace

void writeMasthead(Sheet& sheet, const QString& title) {
    writeLarge(sheet, title, 1.6);
    writeLine(sheet, {QLocale().toString(QDate::currentDate(), QLocale::LongFormat).toStdString(), Tone::Muted});
}

Pages::Writer frontPageOf(const QString& title, const Report& plan) {
    constexpr std::array<PageDetail, 7> details{
        {{24, true}, {10, true}, {24, false}, {15, false}, {10, false}, {6, false}, {3, false}}};
    constexpr double leastScale = 0.9; // a page that is a little too long is printed smaller
    const auto shared = std::make_shared<const Report>(plan);
    Pages::Writer writer;
    for (const PageDetail detail : details) {
        writer = [title, shared, detail](Sheet& sheet) { writeFrontPage(sheet, title, *shared, detail); };
        if (WrittenSheet(writer).arrange({Pages::width, Pages::height}).height() <= Pages::height / leastScale)
            break;
    }
    return writer;
}

} // namespace numascape::ui
