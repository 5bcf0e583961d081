#include "ui/window/detail_card.h"

#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QEvent>
#include <QStackedWidget>
#include <QToolButton>

namespace numascape::ui {

DetailCard::DetailCard() : pages_(new QStackedWidget), tabs_(new QButtonGroup(this)) {
    body().setSpacing(3);
    body().addWidget(pages_, 1);
    connect(tabs_, &QButtonGroup::idClicked, pages_, &QStackedWidget::setCurrentIndex);
    connect(pages_, &QStackedWidget::currentChanged, this, &DetailCard::updateHeading);
}

int DetailCard::addPage(const QString& id, const QString& tabText, QWidget& page) {
    QToolButton* tab = linkButton(tabText);
    setRole(*tab, "tab");
    tab->setCheckable(true);
    tab->setChecked(ids_.isEmpty());
    tabs_->addButton(tab, static_cast<int>(ids_.size()));
    addControl(tab);
    ids_ << id;
    page.installEventFilter(this);
    return pages_->addWidget(&page) + 1;
}

void DetailCard::showPage(const QString& id) {
    if (ids_.contains(id))
        tabs_->button(static_cast<int>(ids_.indexOf(id)))->click();
}

bool DetailCard::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        setSubtitleBelow(width() < Appearance::instance().scaled(1120));
    return Card::event(event);
}

bool DetailCard::eventFilter(QObject* /*page*/, QEvent* event) {
    if (event->type() == QEvent::WindowTitleChange || event->type() == QEvent::Show)
        refreshHeading();
    return false;
}

void DetailCard::refreshHeading() {
    QMetaObject::invokeMethod(this, &DetailCard::updateHeading, Qt::QueuedConnection);
}

void DetailCard::updateHeading() {
    if (pages_->count() == 0)
        return;
    setTitle(pages_->currentWidget()->windowTitle());
    setSubtitle(pages_->currentWidget()->statusTip());
}

} // namespace numascape::ui
