#include "ui/tools/plan/report_dialog.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/tools/plan/answer_view.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>

#include <memory>
#include <utility>

namespace numascape::ui {

void openReport(QWidget& window, Answer answer) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(text::say(answer.report.title));
    auto* view = new AnswerView;
    view->showAnswer(std::make_shared<const Answer>(std::move(answer)), false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(view, 1);
    column->addWidget(buttons);
    dialog->resize((QSize(900, 500) * Appearance::instance().zoom()).boundedTo(window.size() * 0.9));
    dialog->open();
}

} // namespace numascape::ui
