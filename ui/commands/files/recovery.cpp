#include "ui/commands/files/recovery.h"

#include "core/io/save.h"
#include "core/text/words.h"
#include "ui/commands/files/user_files.h"

#include <QDir>
#include <QUuid>

namespace numascape::ui {
namespace {

QDir recoveryFolder() {
    return {userDataFolder() + "/recovery"};
}

} // namespace

Recovery::Recovery(Document& document)
    : document_(document), path_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".yaml")),
      lock_(path_ + ".lock") {
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    connect(&delay_, &QTimer::timeout, this, &Recovery::write);
    const auto changed = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&document, &Document::scenarioChanged, this, changed);
    connect(&document, &Document::titleChanged, this, changed);
    connect(&writing_, &Task::failed, this, &Recovery::tellFailure);
}

void Recovery::tellFailure(const QString& why) {
    document_.announce(text::say(phrase("files", "Your unsaved work has no recovery copy. %1").with(why.toStdString())),
                       Tone::Warning);
}

Recovery::~Recovery() {
    discard();
}

void Recovery::write() {
    if (document_.undoStack().isClean())
        return discard();
    // Starting afresh after every edit would never finish on a large cluster that is edited steadily.
    if (writing_.busy())
        return delay_.start();
    if (!lock_.isLocked()) {
        recoveryFolder().mkpath(".");
        QFile::setPermissions(recoveryFolder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock_.tryLock();
    }
    std::optional<QByteArray> instead;
    try {
        instead = substitute_ ? substitute_() : std::nullopt;
    } catch (const InputError& error) {
        return tellFailure(text::say(error));
    }
    writing_.start(
        [scenario = document_.scenario(), instead, target = path_, inUse = fileInUse_](Progress& progress) {
            const QByteArray bytes = instead ? *instead : io::toYaml(scenario);
            const std::scoped_lock guard(*inUse);
            progress.check();
            io::writeFile(target, bytes);
            return true;
        },
        [](bool /*written*/) {});
}

void Recovery::discard() {
    writing_.cancel();
    const std::scoped_lock guard(*fileInUse_);
    QFile::remove(path_);
}

QString Recovery::orphan() {
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.yaml"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (lock.tryLock())
            return copy.filePath();
    }
    return {};
}

void Recovery::adopt(const QString& orphanPath) {
    discard();
    lock_.tryLock();
    QFile::rename(orphanPath, path_);
    document_.undoStack().resetClean();
}

} // namespace numascape::ui
