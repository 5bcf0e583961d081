#pragma once

#include "ui/base/sheet/sheet.h"
#include "ui/base/widgets/picture_view.h"

#include <memory>
#include <optional>

namespace numascape::ui {

/// Shows a Sheet. Up and Down go through its parts, Enter or Space presses one, Left and Right take steps, and the
/// Copy key copies its words.
class SheetView : public PictureView {
    Q_OBJECT
public:
    explicit SheetView(QWidget* parent = nullptr);

    /// Keeps the scroll position and the current part.
    void setSheet(std::shared_ptr<Sheet> next);
    const Sheet& sheet() const { return *sheet_; }
    /// Goes to the top, with no part current: for a sheet on another subject.
    void rewind();

    int partCount() const override;
    Part part(int index) const override;
    int focusedPart() const override;

Q_SIGNALS:
    /// What to highlight in other views: the spot of the part under the pointer, or else of the current part.
    void spotChanged(const numascape::Spot& spot);
    /// Left (-1) or Right (1) was pressed on a sheet without steps.
    void sideways(int stride);

protected:
    void pointerMoved(std::optional<QPointF> point) override;
    void clicked(QPointF point) override;
    QString tipAt(QPointF point) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void makeCurrent(const Sheet::Part& target);
    /// To the next part that `fits`, in the direction of `stride`; false if there is none.
    bool advance(int stride, const std::function<bool(const Sheet::Part&)>& fits);
    void takeStep(const QString& stepGroup, int stride);
    void stepSideways(int stride);
    void showFocus();

    std::shared_ptr<Sheet> sheet_;
    Spot lit_;
};

} // namespace numascape::ui
