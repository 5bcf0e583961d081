#include "ui/tools/report/answer_files.h"

#include "core/io/save.h"
#include "core/text/csv.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/document/document.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/tools/report/slide.h"

#include <QDir>

namespace numascape::ui {

void saveAsPicture(Document& document, QWidget& parent, const Report& report) {
    const auto write = [&document, report](const QString& path) {
        if (const std::optional<FileFormat> format = formatOf(path))
            writeAnswerFile(document, path, slideOf(text::withShortNames(report, *document.cluster())).bytes(*format));
        else
            document.announce(text::say(phrase("export", "The file's name must end in .png, .svg or .pdf.")),
                              Tone::Bad);
    };
    chooseFileToSave(parent, phrase("plan", "Save this answer as a 16:9 picture…"),
                     "PNG (*.png);;SVG (*.svg);;PDF (*.pdf)", "answer.png", write);
}

void saveAsCsv(Document& document, QWidget& parent, const Report& report) {
    chooseFileToSave(parent, phrase("plan", "Save this answer as CSV…"), "CSV (*.csv)", "answer.csv",
                     [&document, table = report.spreadsheet()](const QString& path) {
                         writeAnswerFile(document, path, text::toCsv(table).toUtf8());
                     });
}

bool writeAnswerFile(Document& document, const QString& path, const QByteArray& bytes) {
    try {
        io::writeFile(path, bytes);
    } catch (const InputError& error) {
        document.announce(text::say(error), Tone::Bad);
        return false;
    }
    document.announce(text::say(phrase("plan", "Saved as %1").with(QDir::toNativeSeparators(path).toStdString())),
                      Tone::Good);
    return true;
}

} // namespace numascape::ui
