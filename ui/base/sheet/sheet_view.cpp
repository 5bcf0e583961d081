#include "ui/base/sheet/sheet_view.h"

#include "ui/base/widgets/labels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace numascape::ui {

SheetView::SheetView(QWidget* parent)
    : PictureView(parent), sheet_(std::make_shared<WrittenSheet>([](Sheet& /*blank*/) {})) {
    setFocusPolicy(Qt::StrongFocus);
    expectLongText();
}

void SheetView::setSheet(std::shared_ptr<Sheet> next) {
    next->focus = sheet_->focus;
    sheet_ = std::move(next);
    setAccessibleName(sheet_->title());
    setPicture(sheet_);
}

void SheetView::rewind() {
    sheet_->focus = {};
    lit_ = {};
    verticalScrollBar()->setValue(0);
}

int SheetView::partCount() const {
    return static_cast<int>(sheet_->parts().size());
}

PictureView::Part SheetView::part(int index) const {
    const Sheet::Part& one = sheet_->parts()[index];
    return {one.name, one.box};
}

int SheetView::focusedPart() const {
    const Sheet::Part* current = sheet_->find(sheet_->focus.current);
    return current ? static_cast<int>(current - sheet_->parts().data()) : -1;
}

void SheetView::showFocus() {
    const Sheet::Part* hovered = sheet_->find(sheet_->focus.hovered);
    const Sheet::Part* shown = hovered && !hovered->spot.empty() ? hovered : sheet_->find(sheet_->focus.current);
    const Spot spot = shown ? shown->spot : Spot();
    // Also when it is the same, since another view may have lit something else meanwhile.
    if (!std::exchange(lit_, spot).empty() || !spot.empty())
        Q_EMIT spotChanged(spot);
    viewport()->update();
}

void SheetView::pointerMoved(std::optional<QPointF> point) {
    const Sheet::Part* under = point ? sheet_->partAt(*point) : nullptr;
    viewport()->setCursor(under && (under->press || !under->stepGroup.isEmpty()) ? Qt::PointingHandCursor
                                                                                 : Qt::ArrowCursor);
    const QString key = under ? under->key : QString();
    if (std::exchange(sheet_->focus.hovered, key) != key)
        showFocus();
}

void SheetView::clicked(QPointF point) {
    const Sheet::Part* under = sheet_->partAt(point);
    sheet_->focus.focused = false;
    if (under && under->stride != 0)
        return takeStep(under->stepGroup, under->stride);
    sheet_->focus.current = under && under->keyboard ? under->key : QString();
    showFocus();
    // A copy, since pressing may replace the sheet.
    if (const std::function<void()> press = under ? under->press : nullptr)
        press();
}

QString SheetView::tipAt(QPointF point) const {
    const Sheet::Part* under = sheet_->partAt(point);
    return under ? plainTip({}, under->tip) : QString();
}

void SheetView::makeCurrent(const Sheet::Part& target) {
    sheet_->focus.current = target.key;
    scrollTo(target.box);
    showFocus();
    announceFocusedPart();
}

bool SheetView::advance(int stride, const std::function<bool(const Sheet::Part&)>& fits) {
    const int from = focusedPart() >= 0 ? focusedPart() : stride > 0 ? -1 : partCount();
    for (int index = from + stride; index >= 0 && index < partCount(); index += stride)
        if (const Sheet::Part& candidate = sheet_->parts()[index]; candidate.keyboard && fits(candidate)) {
            makeCurrent(candidate);
            return true;
        }
    return false;
}

void SheetView::takeStep(const QString& stepGroup, int stride) {
    const auto isStep = [&](const Sheet::Part& candidate) { return candidate.stepGroup == stepGroup; };
    if (advance(stride, isStep))
        return;
    sheet_->focus.current.clear();
    advance(stride, isStep);
}

void SheetView::stepSideways(int stride) {
    const auto isStep = [](const Sheet::Part& candidate) { return !candidate.stepGroup.isEmpty(); };
    if (std::ranges::none_of(sheet_->parts(), isStep))
        Q_EMIT sideways(stride);
    else if (!advance(stride, isStep))
        advance(-stride, [&](const Sheet::Part& candidate) {
            return isStep(candidate) && sheet_->parts()[focusedPart()].stepGroup.isEmpty();
        });
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        QStringList lines;
        for (const Sheet::Part& one : sheet_->parts())
            if (one.keyboard && !one.aside)
                lines << one.name;
        return QGuiApplication::clipboard()->setText(lines.join(u'\n'));
    }
    const Sheet::Part* current = sheet_->find(sheet_->focus.current);
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        sheet_->focus = {.current = sheet_->focus.current, .focused = true};
        advance(event->key() == Qt::Key_Up ? -1 : 1, [](const Sheet::Part& /*any*/) { return true; });
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        sheet_->focus = {.current = sheet_->focus.current, .focused = true};
        stepSideways(event->key() == Qt::Key_Left ? -1 : 1);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (const std::function<void()> press = current ? current->press : nullptr)
            press();
        break;
    default:
        PictureView::keyPressEvent(event);
    }
}

void SheetView::focusOutEvent(QFocusEvent* event) {
    sheet_->focus.focused = false;
    viewport()->update();
    PictureView::focusOutEvent(event);
}

} // namespace numascape::ui
