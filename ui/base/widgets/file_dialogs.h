#pragma once

#include "core/model/phrase.h"

#include <QFileDialog>

#include <functional>

namespace numascape::ui {

// Each opens a dialog without blocking, which deletes itself when it closes. `filter` is Qt's, such as
// "CSV files (*.csv)".

QFileDialog* chooseFilesToOpen(QWidget& parent, const Phrase& title, std::function<void(const QStringList&)> chosen);
QFileDialog* chooseFileToOpen(QWidget& parent, const Phrase& title, const QString& filter,
                              std::function<void(const QString&)> chosen);
QFileDialog* chooseFolderToOpen(QWidget& parent, const Phrase& title, std::function<void(const QString&)> chosen);
/// A name that is typed without a suffix gets the first one in the filter.
QFileDialog* chooseFileToSave(QWidget& parent, const Phrase& title, const QString& filter, const QString& suggestedPath,
                              std::function<void(const QString&)> chosen);

} // namespace numascape::ui
