#pragma once

#include "ui/tools/export/step_series.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace numascape::ui {

/// Chooses a view, a style, a size and a format, beside a preview of the result.
class ExportDialog final : public QDialog {
    Q_OBJECT
public:
    ExportDialog(Document& document, QWidget* parent);

    /// Opens it on a view, in the window's style.
    void openOn(const ExportView& view);
    /// Writes what is chosen, in the format of the path's ending, and closes when that is done.
    void saveAs(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeForm();
    FigureOptions options() const;
    void applySizeChoice();
    void updatePreview();
    void askForPath();
    void confirmSeries(const std::shared_ptr<StepSeries>& series);
    void writeSeries(const std::shared_ptr<StepSeries>& series);
    /// Gives whether it went well, and shows the reason if not.
    bool attempt(const std::function<void()>& write);

    Document& document_;
    QComboBox* view_;
    QComboBox* style_;
    QComboBox* format_;
    QComboBox* size_;
    QSpinBox* width_;
    QSpinBox* height_;
    QCheckBox* steps_;
    QLabel* preview_;
    QLabel* fault_;
    QTimer previewDue_;
    QString folder_;
};

/// Puts the figure on the clipboard, and says so.
void copyPicture(Document& document, const FigureOptions& options);

} // namespace numascape::ui
