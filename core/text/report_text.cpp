#include "core/text/report_text.h"

#include "core/model/spelling.h"
#include "core/text/terminal.h"

namespace numascape::text {

QString terminalReport(const Report& report, std::string_view wholeTable) {
    constexpr std::size_t rowsShown = 50;
    Page page;
    page.line(report.title).line(report.headline.text);
    for (const KeyFigure& figure : report.figures)
        page.line(phrase("report", "%1: %2 · %3").with(figure.title, figure.value, figure.remark));
    for (const Line& remark : report.remarks)
        page.line(remark.text);
    for (const Phrase& line : report.unchecked)
        page.line(line);
    if (const std::set<Symbol>& kinds = report.kindsThatMayBeAbsent; !kinds.empty())
        page.line(phrase("report", "If the cluster has no %1 at all, pass --nothing-left-out.")
                      .with(listOfAlternatives({kinds.begin(), kinds.end()})));
    for (const ReportTable& table : report.tables) {
        if (table.rows.empty() || (wholeTable.empty() ? table.forSpreadsheets : table.id != wholeTable))
            continue;
        const std::size_t shown = wholeTable.empty() ? std::min(rowsShown, table.rows.size()) : table.rows.size();
        Table plain{.header = table.header};
        for (const ReportTable::Row& row : std::span(table.rows).first(shown))
            plain.rows.push_back({row.cells});
        page.heading(table.title).table(plain);
        if (shown < table.rows.size())
            page.line(phrase("report", "%n more row(s); --table %1 shows all.", nullptr,
                             static_cast<std::int64_t>(table.rows.size() - shown))
                          .with(table.id));
    }
    if (!report.risks.empty())
        page.heading(phrase("report", "Risks"));
    for (const Line& risk : report.risks)
        page.bullet(risk.text);
    if (!report.assumptions.empty())
        page.heading(phrase("report", "Assumptions"));
    for (const Phrase& line : report.assumptions)
        page.bullet(line);
    return page.text();
}

} // namespace numascape::text
