#include "ui/panels/history/history_page.h"

#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/base/widgets/task.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/history/history_picture.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace numascape::ui {
namespace {

/// Its parts are the positions on the timeline. A click, Left and Right move along them.
class HistoryPage final : public PictureView {
public:
    explicit HistoryPage(Document& document) : document_(document) {
        setObjectName(QStringLiteral("historyView"));
        setWindowTitle(text::say(phrase("history", "Requests over time")));
        setAccessibleName(windowTitle());
        connect(&document, &Document::scenarioChanged, new WhenShown(*this, [this] { refresh(); }),
                &WhenShown::request);
    }

    int partCount() const override { return picture_ ? static_cast<int>(picture_->positions()) : 0; }
    Part part(int index) const override { return {picture_->describe(index), picture_->columnOf(index)}; }
    int focusedPart() const override {
        return std::min(static_cast<int>(document_.scenario().cursor), partCount() - 1);
    }

protected:
    void clicked(QPointF point) override {
        if (picture_)
            document_.setCursor(picture_->positionAt(point));
    }

    QString tipAt(QPointF point) const override {
        return picture_ ? plainTip({}, picture_->describe(picture_->positionAt(point))) : QString();
    }

    void keyPressEvent(QKeyEvent* event) override {
        const std::size_t position = document_.scenario().cursor;
        if (event->key() == Qt::Key_Left)
            document_.setCursor(position > 0 ? position - 1 : 0);
        else if (event->key() == Qt::Key_Right)
            document_.setCursor(position + 1);
        else
            return PictureView::keyPressEvent(event);
        announceFocusedPart();
    }

private:
    void refresh() {
        const Scenario& scenario = document_.scenario();
        measuring_.cancel();
        if (usages_.contains(scenario.start) && std::ranges::all_of(scenario.moments, [this](const Moment& moment) {
                return usages_.contains(moment.after);
            }))
            return redraw();
        measuring_.start(
            [scenario, known = usages_](Progress& progress) { return measureStates(scenario, known, progress); },
            [this](UsageByState measured) {
                usages_ = std::move(measured);
                refresh();
            });
    }

    void redraw() {
        picture_ = std::make_shared<HistoryPicture>(document_.scenario(), usages_);
        setPicture(picture_);
        setStatusTip(picture_->subtitle());
        // Qt sends no event for a new statusTip, so this one tells the card around the page to read it again.
        QEvent retitled(QEvent::WindowTitleChange);
        QCoreApplication::sendEvent(this, &retitled);
    }

    Document& document_;
    UsageByState usages_;
    std::shared_ptr<HistoryPicture> picture_;
    Task measuring_;
};

} // namespace

QWidget* makeHistoryPage(Document& document) {
    return new HistoryPage(document);
}

} // namespace numascape::ui
