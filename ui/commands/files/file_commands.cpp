#include "ui/commands/files/file_commands.h"

#include "core/io/live/live_cluster.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/notice.h"
#include "ui/commands/files/examples.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/files/messages.h"
#include "ui/commands/files/recovery.h"
#include "ui/commands/files/saver.h"
#include "ui/window/commands.h"

#include <QApplication>
#include <QClipboard>
#include <QDateTime>
#include <QFileDialog>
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
    auto* picker = new QFileDialog(
        &window, text::say(phrase("files", "Scenarios, kubectl dumps, manifests, hardware or checkpoints")));
    picker->setAttribute(Qt::WA_DeleteOnClose);
    picker->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(picker, &QFileDialog::filesSelected, &importer,
                     [&importer, intent](const QStringList& paths) { importer.importFiles(paths, intent); });
    picker->open();
}

void pickContext(QWidget& window, Importer& importer, Task& listing) {
    listing.start([](Progress& progress) { return io::listKubeContexts(progress); },
                  [&](const io::KubeContexts& contexts) {
                      auto* picker = new QInputDialog(&window);
                      picker->setAttribute(Qt::WA_DeleteOnClose);
                      picker->setWindowTitle(text::say(phrase("files", "Read a live cluster")));
                      picker->setLabelText(text::say(
                          phrase("files", "Your own kubectl reads the cluster once, and changes nothing.\nContext:")));
                      picker->setComboBoxItems(contexts.names);
                      picker->setTextValue(contexts.current);
                      QObject::connect(picker, &QInputDialog::textValueSelected, &importer, &Importer::importContext);
                      picker->open();
                  });
    listing.blockWhileBusy(window, text::say(phrase("files", "Asking kubectl for its contexts…")));
}

void offerRecovery(Workbench& workbench, Importer& importer) {
    const QString path = Recovery::orphan();
    if (path.isEmpty())
        return;
    auto* notice = new Notice;
    workbench.setPanel(Workbench::Area::Notice, notice);
    const QString when = QLocale().toString(QFileInfo(path).lastModified(), QLocale::ShortFormat);
    notice->say(text::say(phrase("files", "Numascape did not close properly, and kept your unsaved work of %1.")
                              .with(when.toStdString())),
                {{text::say(phrase("files", "Recover it")),
                  [&importer, notice, path] {
                      notice->hide();
                      importer.recover(path);
                  }},
                 {text::say(phrase("files", "Discard it")), [notice, path] {
                      notice->hide();
                      QFile::remove(path);
                  }}});
}

} // namespace

void installFiles(Workbench& workbench) {
    QWidget& window = workbench.window();
    Document& document = workbench.document();
    auto* saver = new Saver(workbench);
    auto* importer = new Importer(workbench, *saver);
    auto* listing = new Task(&window);
    Recovery::of(document);
    QObject::connect(importer, &Importer::filesRead, remember);
    QObject::connect(saver, &Saver::saved, [](const QString& path) { remember({path}); });
    QObject::connect(listing, &Task::failed, &window, [&window](const QString& why) {
        openMessage(window, text::say(phrase("files", "Nothing was imported.")), why);
    });

    const auto file = Workbench::Menu::File;
    addCommand(workbench, {file, "open", phrase("files", "&Open…"), QKeySequence::Open},
               [=, &window] { pickFiles(window, *importer, Importer::Intent::Open); });
    QMenu* recent = workbench.menu(file).addMenu(text::say(phrase("files", "Open &recent")));
    QObject::connect(recent, &QMenu::aboutToShow, importer, [=] { fillRecent(*recent, *importer); });
    QMenu* builtIn = workbench.menu(file).addMenu(text::say(phrase("files", "Open an e&xample")));
    for (const Example& example : examples())
        builtIn
            ->addAction(text::say(example.title), importer,
                        [=, &document] {
                            saver->whenSafe([=, &document] {
                                openExample(document, example);
                                importer->markAsExample();
                            });
                        })
            ->setObjectName(QStringLiteral("example:") + example.id);
    addCommand(workbench, {file, "readLive", phrase("files", "Read a &live cluster…")},
               [=, &window] { pickContext(window, *importer, *listing); });
    workbench.menu(file).addSeparator();
    addCommand(workbench,
               {file, "addFiles", phrase("files", "A&dd files to this scenario…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O},
               [=, &window] { pickFiles(window, *importer, Importer::Intent::Add); });
    addCommand(workbench, {file, "paste", phrase("files", "&Paste manifests or hardware"), QKeySequence::Paste}, [=] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData())
            importer->importData(*data);
    });
    workbench.menu(file).addSeparator();
    addCommand(workbench, {file, "save", phrase("files", "&Save"), QKeySequence::Save}, [=] { saver->save(); });
    addCommand(workbench, {file, "saveAs", phrase("files", "Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S},
               [=] { saver->saveAs(); });
    workbench.menu(file).addSeparator();
}

void openAtStart(Workbench& workbench, const QStringList& paths, const QString& context) {
    auto& importer = *workbench.window().findChild<Importer*>();
    if (!context.isEmpty()) {
        importer.importContext(context);
    } else if (!paths.isEmpty()) {
        importer.importFiles(paths, Importer::Intent::Open);
    } else {
        openExample(workbench.document(), examples().front());
        importer.markAsExample();
    }
    offerRecovery(workbench, importer);
}

} // namespace numascape::ui
