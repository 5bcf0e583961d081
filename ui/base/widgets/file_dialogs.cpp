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

template <typename Signal, typename Chosen>
QFileDialog* openDialog(QFileDialog* dialog, Signal selected, Chosen chosen) {
    QObject::connect(dialog, selected, dialog->parent(), std::move(chosen));
    dialog->open();
    return dialog;
}

} // namespace

QFileDialog* chooseFilesToOpen(QWidget& parent, const Phrase& title, std::function<void(const QStringList&)> chosen) {
    return openDialog(makeFileDialog(parent, title, {}, QFileDialog::ExistingFiles), &QFileDialog::filesSelected,
                      std::move(chosen));
}

QFileDialog* chooseFileToOpen(QWidget& parent, const Phrase& title, const QString& filter,
                              std::function<void(const QString&)> chosen) {
    return openDialog(makeFileDialog(parent, title, filter, QFileDialog::ExistingFile), &QFileDialog::fileSelected,
                      std::move(chosen));
}

QFileDialog* chooseFolderToOpen(QWidget& parent, const Phrase& title, std::function<void(const QString&)> chosen) {
    return openDialog(makeFileDialog(parent, title, {}, QFileDialog::Directory), &QFileDialog::fileSelected,
                      std::move(chosen));
}

QFileDialog* chooseFileToSave(QWidget& parent, const Phrase& title, const QString& filter, const QString& suggestedPath,
                              std::function<void(const QString&)> chosen) {
    static const QRegularExpression suffix(QStringLiteral(R"(\*\.(\w+))"));
    QFileDialog* dialog = makeFileDialog(parent, title, filter, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix.match(filter).captured(1));
    dialog->selectFile(suggestedPath);
    return openDialog(dialog, &QFileDialog::fileSelected, std::move(chosen));
}

} // namespace numascape::ui
