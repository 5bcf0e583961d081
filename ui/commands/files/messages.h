#pragma once

#include "core/io/load.h"

#include <QMessageBox>

namespace numascape::ui {

struct Confirmation;

/// Opened without blocking, as plain text; the caller adds the buttons.
QMessageBox* openMessage(QWidget& parent, const QString& headline, const QString& body);
void addButton(QMessageBox& box, const QString& text, QMessageBox::ButtonRole role, std::function<void()> run);
/// Enter and Escape cancel it.
void openConfirmation(QWidget& parent, const Confirmation& confirmation);

/// File, line and cause of the first few, and how many more there are.
QString faultsInBrief(std::span<const InputError> faults);
/// What was read, then how much was skipped, inferred or noted.
QString summaryInBrief(const io::ImportSummary& summary);
void showSummary(QWidget& parent, const io::ImportSummary& summary);

} // namespace numascape::ui
