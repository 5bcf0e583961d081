#pragma once

#include "ui/base/widgets/task.h"
#include "ui/tools/plan/question_form.h"
#include "ui/tools/report/report_look.h"

#include <QDialog>

#include <functional>
#include <optional>
#include <vector>

class QCheckBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace numascape::ui {

class SheetView;

/// A question whose answer may follow the report's first page.
struct ReportPart {
    QString id;
    Phrase title;
    std::function<Asking()> asking; ///< It may throw InputError.
};

/// Shows the first page of the report, lets the user choose what follows it, and saves the PDF. Every part is worked
/// out when it is wanted, for the scenario as it is.
class ReportComposer final : public QDialog {
    Q_OBJECT
public:
    /// It opens itself, and deletes itself when it closes.
    ReportComposer(Document& document, QWidget& window, std::vector<ReportPart> parts);

    /// While parts are being worked out, it stops only that.
    void reject() override;

private:
    QLayout* makeChoices();
    QLayout* makeFoot();
    void showPage();
    void showState(const Line& message = {});
    void save(const QString& path);
    void askNext();
    void stop(const Line& why);

    Document& document_;
    std::vector<ReportPart> parts_;
    std::optional<Answer> plan_;

    QWidget* choices_;
    QLineEdit* title_;
    QCheckBox* allChanges_;
    std::vector<QCheckBox*> boxes_; ///< One for each part.
    SheetView* page_;
    QLabel* state_;
    QProgressBar* progress_;
    QPushButton* saving_;
    QPushButton* otherForms_;
    QPushButton* closing_;

    QString path_; ///< Empty unless the report is being made.
    std::vector<const ReportPart*> wanted_;
    std::vector<Answer> answers_; ///< One for each of `wanted_` that is done.
    Task working_;
};

} // namespace numascape::ui
