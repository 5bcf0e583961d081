#include "ui/base/widgets/file_dialogs.h"

#include "core/text/words.h"

#include <QRegularExpression>

namespace numascape::ui {
namespace {

QFileDialog* makeFileDialog(QWidget& parent, const Phrase& title, const QString& filter, QFileDialog::FileMode mode) {
    auto* dialog = new QFileDialog(&parent, text::say(title), {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    return dialog;
}

} // namespace

QFileDialog* chooseFilesToOpen(QWidget& parent, const Phrase& title, std::function<void(const QStringList&)> chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, {}, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, &parent, std::move(chosen));
    dialog->open();
    return dialog;
}

QFileDialog* chooseFileToOpen(QWidget& parent, const Phrase& title, const QString& filter,
                              std::function<void(const QString&)> chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, filter, QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(chosen));
    dialog->open();
    return dialog;
}

QFileDialog* chooseFolderToOpen(QWidget& parent, const Phrase& title, std::function<void(const QString&)> chosen) {
    QFileDialog* dialog = makeFileDialog(parent, title, {}, QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(chosen));
    dialog->open();
    return dialog;
}

QFileDialog* chooseFileToSave(QWidget& parent, const Phrase& title, const QString& filter, const QString& suggestedPath,
                              std::function<void(const QString&)> chosen) {
    static const QRegularExpression suffix(QStringLiteral(R"(\*\.(\w+))"));
    QFileDialog* dialog = makeFileDialog(parent, title, filter, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix.match(filter).captured(1));
    dialog->selectFile(suggestedPath);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(chosen));
    dialog->open();
    return dialog;
}

} // namespace numascape::ui
