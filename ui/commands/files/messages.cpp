#include "ui/commands/files/messages.h"

#include "core/text/words.h"
#include "ui/base/document/document.h"
#include "ui/base/sheet/sheet_view.h"
#include "ui/base/sheet/writing.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/screen_room.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace numascape::ui {
namespace {

void writeSummary(Sheet& sheet, const io::ImportSummary& summary) {
    const std::pair<Phrase, const std::vector<Phrase>*> groups[]{{phrase("files", "Read"), &summary.read},
                                                                 {phrase("files", "Skipped"), &summary.skipped},
                                                                 {phrase("files", "Inferred"), &summary.inferred},
                                                                 {phrase("files", "Notes"), &summary.notes}};
    for (const auto& [heading, lines] : groups) {
        if (lines->empty())
            continue;
        writeHeading(sheet, {.title = text::say(heading)});
        for (const Phrase& line : *lines)
            writeLine(sheet, {line}, TextRole::Body);
        sheet.take(8);
    }
}

/// A message box does not scroll, so a long text would push its buttons off the screen.
QString beginningThatFits(const QString& body, const QWidget& parent) {
    constexpr int narrowestBox = 380;
    const int room = roomOnScreen(parent).height() - Appearance::instance().scaled(240);
    const auto fits = [&](const QString& words) {
        return parent.fontMetrics()
                   .boundingRect(0, 0, narrowestBox, 0, Qt::TextWordWrap | Qt::TextWrapAnywhere, words)
                   .height() <= room;
    };
    QString shown = body;
    while (shown.size() > 100 && !fits(shown))
        shown = shown.left(shown.size() * 9 / 10) + u'…';
    return shown;
}

} // namespace

QMessageBox* openMessage(QWidget& parent, const QString& headline, const QString& body) {
    // The body is not set as informativeText, since Qt reads that as HTML whatever the text format.
    auto* box = new QMessageBox(QMessageBox::NoIcon, QApplication::applicationDisplayName(), {}, {}, &parent);
    const QString shown = beginningThatFits(body, parent);
    if (shown != body)
        box->setDetailedText(body);
    box->setTextFormat(Qt::RichText);
    box->setText(QStringLiteral("<b>%1</b><p>%2</p>")
                     .arg(headline.toHtmlEscaped(), shown.toHtmlEscaped().replace(u'\n', "<br>")));
    box->setAttribute(Qt::WA_DeleteOnClose);
    QMetaObject::invokeMethod(box, qOverload<>(&QDialog::open), Qt::QueuedConnection);
    return box;
}

void addButton(QMessageBox& box, const QString& text, QMessageBox::ButtonRole role, std::function<void()> run) {
    QPushButton* button = box.addButton(text, role);
    if (role == QMessageBox::AcceptRole)
        box.setDefaultButton(button);
    QObject::connect(button, &QPushButton::clicked, box.parent(), std::move(run), Qt::QueuedConnection);
}

void openConfirmation(QWidget& parent, const Confirmation& confirmation) {
    QMessageBox* box = openMessage(parent, confirmation.headline, confirmation.body);
    for (const Confirmation::Choice& choice : confirmation.choices)
        addButton(*box, choice.label, QMessageBox::DestructiveRole, choice.run);
    box->setDefaultButton(box->addButton(text::say(phrase("files", "Cancel")), QMessageBox::RejectRole));
}

QString faultsInBrief(std::span<const InputError> faults) {
    constexpr std::size_t most = 8;
    QStringList lines;
    for (const InputError& fault : faults.first(std::min(faults.size(), most)))
        lines << text::say(fault);
    if (faults.size() > most)
        lines << text::say(phrase("files", "…and %1 more").with(faults.size() - most));
    return lines.join("\n\n");
}

QString summaryInBrief(const io::ImportSummary& summary) {
    QStringList parts;
    if (!summary.read.empty())
        parts << text::say(phrase("files", "Read: %1").with(listOf(summary.read)));
    if (!summary.skipped.empty())
        parts << text::say(listOf(summary.skipped));
    if (!summary.inferred.empty())
        parts << text::say(phrase("files", "%n thing(s) assumed or inferred", nullptr, std::ssize(summary.inferred)));
    if (!summary.notes.empty())
        parts << text::say(phrase("files", "%n note(s)", nullptr, std::ssize(summary.notes)));
    return parts.join(" · ");
}

void showSummary(QWidget& parent, const io::ImportSummary& summary) {
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* view = new SheetView;
    view->setSheet(std::make_shared<WrittenSheet>([summary](Sheet& sheet) { writeSummary(sheet, summary); }));
    dialog->setWindowTitle(text::say(phrase("files", "What was imported")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(view, 1);
    column->addWidget(buttons);
    resizeOnScreen(*dialog, {620, 420});
    dialog->open();
}

} // namespace numascape::ui
