#include "ui/commands/files/saver.h"

#include "core/io/save.h"
#include "core/io/saving/saved_text.h"
#include "core/text/words.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/commands/files/messages.h"

#include <QCloseEvent>

#include <algorithm>

namespace numascape::ui {
namespace {

/// The canonical paths of all files imported since the program started, whichever window did so.
QSet<QString>& importedFiles() {
    static QSet<QString> paths;
    return paths;
}

bool wasImported(const QString& path) {
    const QString file = QFileInfo(path).canonicalFilePath();
    return std::ranges::any_of(importedFiles(),
                               [&](const QString& input) { return file == input || file.startsWith(input + u'/'); });
}

struct SaveOutcome {
    enum class Kind { Written, ChangedOnDisk, HoldsAdditions };

    Kind kind = Kind::Written;
    io::FileStamp stamp;
};

} // namespace

Saver::Saver(Document& document, QWidget& window) : QObject(&window), window_(window), document_(document) {
    window_.installEventFilter(this);
    connect(&writing_, &Task::failed, this, &Saver::tellFailure);
}

void Saver::tellFailure(const QString& why) {
    openMessage(
        window_,
        text::say(substitute_ ? phrase("files", "Nothing was saved.") : phrase("files", "The scenario was not saved.")),
        why + "\n\n" + text::say(phrase("files", "Your work is still open, and the file is as it was.")));
}

void Saver::protect(const QString& path) {
    if (const QFileInfo file(path); file.exists())
        importedFiles().insert(file.canonicalFilePath());
}

void Saver::save(const std::function<void()>& then) {
    document_.savePath().isEmpty() ? saveAs(then) : saveTo(document_.savePath(), then);
}

void Saver::saveAs(const std::function<void()>& then) {
    const QString suggested = substitute_ ? substitute_->suggestedName : QStringLiteral("scenario.yaml");
    chooseFileToSave(window_, substitute_ ? substitute_->title : phrase("files", "Save the scenario"),
                     substitute_ ? QStringLiteral("YAML (*.yaml)") : text::say(phrase("files", "Scenarios (*.yaml)")),
                     document_.savePath().isEmpty() ? suggested : document_.savePath(),
                     [this, then](const QString& path) { saveTo(path, then); });
}

void Saver::saveTo(const QString& path, const std::function<void()>& then) {
    if (path != document_.savePath() && wasImported(path)) {
        QMessageBox* box = openMessage(
            window_,
            text::say(
                phrase("files", "%1 is a file that you imported.").with(QFileInfo(path).fileName().toStdString())),
            text::say(phrase("files", "A scenario keeps only part of it, so it is never written over.")));
        addButton(*box, text::say(phrase("files", "Choose another name…")), QMessageBox::AcceptRole,
                  [this, then] { saveAs(then); });
        box->addButton(QMessageBox::Cancel);
        return;
    }
    write(path, Checks::All, then);
}

void Saver::askBeforeOverwriting(const QString& path, const Phrase& headline, const Phrase& loss,
                                 const std::function<void()>& then) {
    QMessageBox* box = openMessage(window_, text::say(Phrase(headline).with(QFileInfo(path).fileName().toStdString())),
                                   text::say(loss));
    addButton(*box, text::say(phrase("files", "Choose another name…")), QMessageBox::AcceptRole,
              [this, then] { saveAs(then); });
    addButton(*box, text::say(phrase("files", "Overwrite")), QMessageBox::DestructiveRole,
              [this, path, then] { write(path, Checks::None, then); });
    box->addButton(QMessageBox::Cancel);
}

void Saver::write(const QString& path, Checks checks, const std::function<void()>& then) {
    const bool ownFile = !document_.savePath().isEmpty() && QFileInfo(path) == QFileInfo(document_.savePath());
    std::optional<QByteArray> instead;
    try {
        instead = substitute_ ? std::optional(substitute_->bytes()) : std::nullopt;
    } catch (const InputError& error) {
        return tellFailure(text::say(error));
    }
    writing_.start(
        [scenario = document_.scenario(), instead, path, checks, ownFile, known = stamp_](Progress& progress) {
            const QByteArray bytes = instead ? *instead : io::toYaml(scenario);
            progress.check();
            if (const io::FileStamp found = io::stampOf(path); checks == Checks::All && !found.empty()) {
                if (ownFile && found != known)
                    return SaveOutcome{SaveOutcome::Kind::ChangedOnDisk};
                if ((!instead || !ownFile) && io::holdsAdditions(path))
                    return SaveOutcome{SaveOutcome::Kind::HoldsAdditions};
            }
            io::writeFile(path, bytes);
            return SaveOutcome{.stamp = io::stampOf(path)};
        },
        [this, path, then, edits = document_.undoStack().index()](const SaveOutcome& outcome) {
            if (outcome.kind == SaveOutcome::Kind::ChangedOnDisk)
                return askBeforeOverwriting(path, phrase("files", "%1 has changed on disk."),
                                            phrase("files", "Another window or program wrote to it after you last "
                                                            "opened or saved it. Overwriting it loses those changes."),
                                            then);
            if (outcome.kind == SaveOutcome::Kind::HoldsAdditions)
                return askBeforeOverwriting(path, phrase("files", "%1 holds more than a saved scenario."),
                                            phrase("files", "Overwriting it loses what was added by hand, such as a "
                                                            "lesson, manifests or comments."),
                                            then);
            stamp_ = outcome.stamp;
            const bool overtaken = document_.undoStack().index() != edits;
            document_.markSaved(path);
            if (overtaken)
                document_.undoStack().resetClean();
            document_.announce(text::say(phrase("files", "Saved as %1.").with(document_.title().toStdString())),
                               Tone::Good);
            Q_EMIT saved(path);
            if (then)
                whenSafe(then);
        });
    writing_.blockWhileBusy(window_, text::say(phrase("files", "Saving…")));
}

void Saver::whenSafe(const std::function<void()>& proceed) {
    if (document_.undoStack().isClean())
        return proceed();
    QMessageBox* box = openMessage(
        window_,
        text::say(substitute_ ? substitute_->question
                              : phrase("files", "Save the changes to %1?").with(document_.title().toStdString())),
        text::say(phrase("files", "They are lost if you do not.")));
    addButton(*box, text::say(phrase("files", "Save")), QMessageBox::AcceptRole, [this, proceed] { save(proceed); });
    addButton(*box, text::say(phrase("files", "Discard")), QMessageBox::DestructiveRole, proceed);
    box->addButton(QMessageBox::Cancel);
}

bool Saver::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() != QEvent::Close || mayClose_ || document_.undoStack().isClean())
        return false;
    event->ignore();
    whenSafe([this] {
        mayClose_ = true;
        window_.close();
    });
    return true;
}

} // namespace numascape::ui
