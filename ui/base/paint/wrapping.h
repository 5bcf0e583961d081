#pragma once

#include "ui/base/theme/theme.h"

#include <QStringList>

namespace numascape::ui {

/// The lines that `drawParagraph` draws, without the spaces at their ends.
QStringList wrappedLines(const QString& text, TextRole role, double width);
double lineHeightOf(TextRole role);

} // namespace numascape::ui
