#include "core/text/terminal.h"

#include "core/text/words.h"

#include <QStringList>

namespace numascape::text {

namespace {

qsizetype columnsTakenBy(const QString& safe) {
    qsizetype width = 0;
    for (const QChar character : safe) {
        const char16_t code = character.unicode();
        const bool wide = (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60);
        width += wide ? 2 : character.isMark() ? 0 : 1;
    }
    return width;
}

QStringList cellTexts(const std::vector<Phrase>& cells) {
    QStringList texts;
    for (const Phrase& cell : cells)
        texts.append(escapeControls(say(cell)));
    return texts;
}

} // namespace

QString escapeControls(const QString& plain) {
    const auto steers = [](QChar character) {
        const QChar::Category category = character.category();
        return category == QChar::Other_Control || category == QChar::Other_Format ||
               category == QChar::Separator_Line || category == QChar::Separator_Paragraph;
    };
    if (std::ranges::none_of(plain, steers))
        return plain;
    QString safe;
    for (const QChar character : plain)
        safe += steers(character) ? QString::asprintf("\\u%04x", character.unicode()) : QString(character);
    return safe;
}

Page& Page::heading(const Phrase& title) {
    const QString safe = escapeControls(say(title));
    gap();
    write(safe);
    write(QString(columnsTakenBy(safe), u'-'));
    return *this;
}

Page& Page::paragraph(const Phrase& words) {
    return gap().line(words);
}

Page& Page::line(const Phrase& words) {
    write(escapeControls(say(words)));
    return *this;
}

Page& Page::bullet(const Phrase& words) {
    write(QStringLiteral("- ") + escapeControls(say(words)));
    return *this;
}

Page& Page::table(const Table& content) {
    if (content.rows.empty())
        return *this;
    std::vector<QStringList> rows;
    if (!content.header.empty())
        rows.push_back(cellTexts(content.header));
    std::size_t columnCount = content.header.size();
    for (const Table::Row& row : content.rows) {
        rows.push_back(cellTexts(row.cells));
        columnCount = std::max(columnCount, row.cells.size());
    }
    std::vector<bool> numeric(columnCount);
    for (std::size_t column = 0; column < columnCount; ++column)
        numeric[column] = isNumericColumn(content.rows, column);
    std::vector<qsizetype> widths(columnCount);
    for (const QStringList& row : rows)
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsTakenBy(row[column]));

    for (const QStringList& row : rows) {
        QString aligned;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - columnsTakenBy(row[column]), u' ');
            aligned += (numeric[column] ? padding + row[column] : row[column] + padding) + QStringLiteral("  ");
        }
        while (aligned.endsWith(u' '))
            aligned.chop(1);
        write(aligned);
    }
    return *this;
}

Page& Page::section(const Section& content) {
    Table marked = content.table;
    const auto wins = [](const Table::Row& row) { return row.tone == Tone::Good; };
    if (std::ranges::count_if(marked.rows, wins) == 1 && marked.rows.size() > 1)
        std::ranges::find_if(marked.rows, wins)->cells.emplace_back(std::string("<"));
    Table pairs;
    for (const Gauge& gauge : content.gauges)
        pairs.rows.push_back({{gauge.label, gauge.caption}});
    for (const CpuChoice& choice : content.choices)
        pairs.rows.push_back({{choice.label, choice.cpus}});
    if (marked.rows.empty() && pairs.rows.empty() && content.lines.empty())
        return *this;

    heading(content.title).table(marked).table(pairs);
    int number = 0;
    for (const Line& each : content.lines)
        write((content.stepwise ? QString::number(++number) + QStringLiteral(". ") : QString()) +
              escapeControls(say(each.text)));
    return *this;
}

Page& Page::gap() {
    if (!text_.isEmpty() && !text_.endsWith(QStringLiteral("\n\n")))
        text_ += u'\n';
    return *this;
}

void Page::write(const QString& safe) {
    text_ += safe;
    text_ += u'\n';
}

} // namespace numascape::text
