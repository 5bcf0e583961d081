#include "ui/tools/plan/report_dialog.h"

#include "core/text/words.h"
#include "ui/base/widgets/screen_room.h"
#include "ui/tools/plan/answer_view.h"
#include "ui/tools/report/answer_files.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

#include <memory>
#include <utility>

namespace numascape::ui {

void openReport(Document& document, QWidget& window, Answer answer) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(text::say(answer.report.title));
    auto* view = new AnswerView;
    const auto shown = std::make_shared<const Answer>(std::move(answer));
    view->showAnswer(shown, false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    for (const auto& [label, save] : {std::pair(phrase("plan", "Save this answer as a 16:9 picture…"), &saveAsPicture),
                                      std::pair(phrase("plan", "Save this answer as CSV…"), &saveAsCsv)}) {
        QPushButton* button = buttons->addButton(text::say(label), QDialogButtonBox::ActionRole);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, dialog,
                         [&document, dialog, shown, run = save] { run(document, *dialog, shown->report); });
    }
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(view, 1);
    column->addWidget(buttons);
    resizeOnScreen(*dialog, {900, 500});
    dialog->open();
}

} // namespace numascape::ui
