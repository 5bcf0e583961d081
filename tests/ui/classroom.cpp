#include "tests/ui/classroom.h"

#include "ui/commands/files/importer.h"

#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTextDocumentFragment>

namespace numascape::test {

Classroom::Classroom(const QString& lessonPath) {
    if (!lessonPath.isEmpty())
        player().start(ui::readLesson(lessonPath));
}

void Classroom::open(const QString& lessonPath) {
    find<ui::Importer>()->importFiles({lessonPath}, ui::Importer::Intent::Open);
    QTRY_VERIFY(player().lesson() && player().lesson()->path == lessonPath);
    QTRY_VERIFY(!find<ui::Importer>()->busy());
}

QString Classroom::text(const char* name) {
    const auto* label = window().findChild<QLabel*>(name);
    if (label->isHidden())
        return {};
    return label->textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(label->text()).toPlainText().trimmed()
                                               : label->text();
}

void Classroom::press(const char* name, int index) {
    QPushButton* button = window().findChildren<QPushButton*>(name).at(index);
    QVERIFY2(button->isVisible() && button->isEnabled(), name);
    button->click();
}

QPlainTextEdit& Classroom::yaml() {
    return *window().findChild<QPlainTextEdit*>("podYaml");
}

void Classroom::retype(const QString& from, const QString& to) {
    QString typed = yaml().toPlainText();
    QVERIFY2(typed.contains(from) && !yaml().isReadOnly(), qPrintable(from));
    yaml().selectAll();
    yaml().insertPlainText(typed.replace(from, to));
}

void Classroom::chooseFile(const QString& path) {
    auto* dialog = find<QFileDialog>();
    QVERIFY(dialog);
    Q_EMIT dialog->fileSelected(path);
    dialog->close();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Classroom::discard() {
    for (QAbstractButton* button : find<QMessageBox>()->buttons())
        if (button->text() == "Discard")
            button->click();
}

void Classroom::perform(const std::vector<Step>& steps) {
    QVERIFY(document().perform(steps));
}

} // namespace numascape::test
