#pragma once

#include "core/model/trace.h"

#include <QString>

namespace numascape::text {

/// The text with control characters, which could steer a terminal or break a line, shown as escapes.
QString escapeControls(const QString& plain);

/// Text for a terminal, built from the top down in blocks with a blank line between them.
class Page {
public:
    /// Starts a block with an underlined title.
    Page& heading(const Phrase& title);
    /// Starts a block.
    Page& paragraph(const Phrase& words);
    Page& line(const Phrase& words);
    Page& bullet(const Phrase& words);
    /// Columns are aligned, numbers to the right. Nothing for a table without rows.
    Page& table(const Table& content);
    /// Nothing for a section without content.
    Page& section(const Section& content);
    Page& gap();

    const QString& text() const { return text_; }

private:
    void write(const QString& safe);

    QString text_;
};

} // namespace numascape::text
