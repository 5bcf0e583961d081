#include "ui/commands/files/file_actions.h"

#include "core/io/live/live_cluster.h"
#include "core/text/words.h"
#include "ui/base/widgets/file_dialogs.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/notice.h"
#include "ui/commands/files/examples.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/files/messages.h"
#include "ui/commands/files/prometheus_dialog.h"
#include "ui/commands/files/recovery.h"
#include "ui/commands/files/refresher.h"
#include "ui/commands/files/saver.h"

#include <QApplication>
#include <QClipboard>
#include <QDateTime>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace numascape::ui {
namespace {

constexpr auto recentKey = "recentFiles";

/// Files that were opened together are one entry, a path a line.
void remember(const QStringList& paths) {
    constexpr qsizetype most = 10;
    if (paths.isEmpty())
        return;
    QSettings settings;
    QStringList recent = settings.value(recentKey).toStringList();
    recent.prepend(paths.join(u'\n'));
    recent.removeDuplicates();
    settings.setValue(recentKey, QStringList(recent.mid(0, most)));
}

void fillRecent(QMenu& menu, Importer& importer) {
    menu.clear();
    for (const QString& entry : QSettings().value(recentKey).toStringList()) {
        const QStringList paths = entry.split(u'\n');
        const QString more = paths.size() > 1 ? QStringLiteral(" +%1").arg(paths.size() - 1) : QString();
        menu.addAction(literalCaption(QDir::toNativeSeparators(paths.front())) + more, &importer,
                       [&importer, paths] { importer.importFiles(paths, Importer::Intent::Open); });
    }
    if (menu.isEmpty())
        menu.addAction(text::say(phrase("files", "No recent files")))->setEnabled(false);
}

void pickFiles(QWidget& window, Importer& importer, Importer::Intent intent) {
    chooseFilesToOpen(window, phrase("files", "Scenarios, kubectl dumps, manifests, hardware or checkpoints"),
                      [&importer, intent](const QStringList& paths) { importer.importFiles(paths, intent); });
}

void pickContext(QWidget& window, Importer& importer, Task& listing, Importer::Intent intent) {
    listing.start(
        [](Progress& progress) { return io::listKubeContexts(progress); },
        [&, intent](const io::KubeContexts& contexts) {
            auto* picker = new QInputDialog(&window);
            picker->setAttribute(Qt::WA_DeleteOnClose);
            picker->setWindowTitle(text::say(phrase("files", "Read a live cluster")));
            picker->setLabelText(
                text::say(phrase("files", "Your own kubectl reads the cluster once, and changes nothing.\nContext:")));
            picker->setComboBoxItems(contexts.names);
            picker->setTextValue(contexts.current);
            QObject::connect(picker, &QInputDialog::textValueSelected, &importer,
                             [&importer, intent](const QString& context) { importer.importContext(context, intent); });
            picker->open();
        });
    listing.blockWhileBusy(window, text::say(phrase("files", "Asking kubectl for its contexts…")));
}

void showExample(Importer& importer, const Example& example, const std::function<void(const Example&)>& ask) {
    importer.importExample(example);
    if (example.question)
        ask(example);
}

} // namespace

FileActions::FileActions(QWidget& window, Importer& importer, Saver& saver,
                         const std::function<void(const Example&)>& ask)
    : recentFiles(new QMenu(text::say(phrase("files", "Open &recent")), &window)),
      examples(new QMenu(text::say(phrase("files", "Open an e&xample")), &window)) {
    QObject::connect(&importer, &Importer::filesRead, remember);
    QObject::connect(&saver, &Saver::saved, [](const QString& path) { remember({path}); });
    QObject::connect(recentFiles, &QMenu::aboutToShow, &importer,
                     [&importer, menu = recentFiles] { fillRecent(*menu, importer); });
    for (const Example& example : ui::examples())
        examples->addAction(makeAction(window, QStringLiteral("example:") + example.id, example.title, {}, [&, ask] {
            saver.whenSafe([&, ask] { showExample(importer, example, ask); });
        }));

    auto* listing = new Task(&window);
    QObject::connect(listing, &Task::failed, &window, [&window](const QString& why) {
        openMessage(window, text::say(phrase("files", "Nothing was imported.")), why);
    });
    readLive = makeAction(window, "readLive", phrase("files", "Read a &live cluster…"), {},
                          [&, listing] { pickContext(window, importer, *listing, Importer::Intent::Open); });
    makeRefreshActions(window, importer, *listing);
    open = makeAction(window, "open", phrase("files", "&Open…"), QKeySequence::Open,
                      [&] { pickFiles(window, importer, Importer::Intent::Open); });
    openFolder = makeAction(window, "openFolder", phrase("files", "Open a &folder…"), {}, [&] {
        chooseFolderToOpen(window, phrase("files", "A folder of manifests, a cluster's dump or a support bundle"),
                           [&importer](const QString& path) { importer.importFiles({path}, Importer::Intent::Open); });
    });
    addFiles =
        makeAction(window, "addFiles", phrase("files", "A&dd files to this scenario…"),
                   Qt::CTRL | Qt::SHIFT | Qt::Key_O, [&] { pickFiles(window, importer, Importer::Intent::Add); });
    paste = makeAction(window, "paste", phrase("files", "&Paste manifests or hardware"), QKeySequence::Paste, [&] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData())
            importer.importData(*data);
    });
    readPrometheus = makeAction(window, "readPrometheus", phrase("use", "Read &use from Prometheus…"), {}, [&] {
        auto* dialog = new PrometheusDialog(window);
        QObject::connect(dialog, &QDialog::accepted, &importer,
                         [&importer, dialog] { importer.importHistory(dialog->query()); });
        dialog->open();
    });
    save = makeAction(window, "save", phrase("files", "&Save"), QKeySequence::Save, [&] { saver.save(); });
    saveAs = makeAction(window, "saveAs", phrase("files", "Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                        [&] { saver.saveAs(); });
}

void FileActions::makeRefreshActions(QWidget& window, Importer& importer, Task& listing) {
    const QString& context = importer.refresher().context();
    refreshFromFiles = makeAction(window, "refreshFromFiles", phrase("files", "Refres&h from files…"), {}, [&] {
        chooseFilesToOpen(
            window, phrase("files", "A newer dump of this cluster"),
            [&importer](const QStringList& paths) { importer.importFiles(paths, Importer::Intent::Refresh); });
    });
    refreshLive = makeAction(window, "refreshLive", {}, {}, [&] {
        if (context.isEmpty())
            pickContext(window, importer, listing, Importer::Intent::Refresh);
        else
            importer.importContext(context, Importer::Intent::Refresh);
    });
    refresh = makeAction(
        window, {}, phrase("refresh", "Refresh"), {},
        [&context, files = refreshFromFiles, live = refreshLive] { (context.isEmpty() ? files : live)->trigger(); });
    const auto follow = [&context, files = refreshFromFiles, live = refreshLive, usual = refresh] {
        const QKeySequence keys(Qt::CTRL | Qt::Key_R);
        live->setText(literalCaption(text::say(context.isEmpty()
                                                   ? phrase("files", "Refresh from a live cluster…")
                                                   : phrase("files", "Refresh from %1").with(context.toStdString()))));
        live->setShortcut(context.isEmpty() ? QKeySequence() : keys);
        files->setShortcut(context.isEmpty() ? keys : QKeySequence());
        usual->setToolTip(plainTip((context.isEmpty() ? files : live)->iconText(),
                                   text::say(phrase("files", "Reads the cluster anew, and keeps your changes."))));
    };
    QObject::connect(&importer.refresher(), &Refresher::contextChanged, refresh, follow);
    follow();
}

void offerRecovery(Notice& notice, Importer& importer) {
    const QString path = Recovery::orphan();
    if (path.isEmpty())
        return;
    const QString when = QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
    notice.say(text::say(phrase("files", "Numascape did not close properly, and kept your unsaved work of %1.")
                             .with(when.toStdString())),
               {{text::say(phrase("files", "Recover it")),
                 [&importer, &notice, path] {
                     notice.hide();
                     importer.recover(path);
                 }},
                {text::say(phrase("files", "Discard it")), [&notice, path] {
                     notice.hide();
                     QFile::remove(path);
                 }}});
}

} // namespace numascape::ui
