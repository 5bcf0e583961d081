#pragma once

#include "core/planning/questions/report.h"

#include <QByteArray>

class QWidget;

namespace numascape::ui {

class Document;

/// These ask for a file's name, write the answer there, and announce how that went.
void saveAsPicture(Document& document, QWidget& parent, const Report& report);
void saveAsCsv(Document& document, QWidget& parent, const Report& report);

/// Announces how it went, and gives false if it failed.
bool writeAnswerFile(Document& document, const QString& path, const QByteArray& bytes);

} // namespace numascape::ui
