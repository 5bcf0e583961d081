#include "ui/window/detail_card.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QEvent>
#include <QStackedWidget>
#include <QToolButton>

namespace numascape::ui {

DetailCard::DetailCard(const Document& document, const std::vector<Page>& pages)
    : pages_(new QStackedWidget), tabs_(new QButtonGroup(this)) {
    body().setSpacing(3);
    body().addWidget(pages_, 1);
    for (const Page& page : pages) {
        const int index = pages_->addWidget(page.widget);
        page.widget->installEventFilter(this);
        QToolButton* tab = tabButton(*tabs_, index, text::say(page.tab));
        tab->setChecked(index == 0);
        addControl(tab);
        pageActions << makeAction(*this, "page:" + page.name, page.tab, QStringLiteral("Ctrl+%1").arg(index + 1),
                                  [this, widget = page.widget] {
                                      showPage(widget);
                                      widget->setFocus();
                                  });
    }
    connect(tabs_, &QButtonGroup::idClicked, pages_, &QStackedWidget::setCurrentIndex);
    for (const auto signal : {&Document::selectionChanged, &Document::mapOptionsChanged})
        connect(&document, signal, this, &DetailCard::updateHeadingLater);
}

void DetailCard::showPage(QWidget* page) {
    tabs_->button(pages_->indexOf(page))->click();
}

void DetailCard::setBare(bool wanted) {
    bare_ = wanted;
    showControls(!wanted);
    placeSubtitle();
    updateHeadingLater();
}

void DetailCard::placeSubtitle() {
    setSubtitleBelow(!bare_ && width() < Appearance::instance().scaled(1120));
}

bool DetailCard::event(QEvent* event) {
    if (event->type() == QEvent::Resize)
        placeSubtitle();
    return Card::event(event);
}

bool DetailCard::eventFilter(QObject* /*page*/, QEvent* event) {
    if (event->type() == QEvent::WindowTitleChange || event->type() == QEvent::Show)
        updateHeadingLater();
    return false;
}

/// No event tells of a changed statusTip, so it is read once the pages have handled the change that may affect it.
void DetailCard::updateHeadingLater() {
    const auto update = [this] {
        setTitle(pages_->currentWidget()->windowTitle());
        setSubtitle(bare_ ? QString() : pages_->currentWidget()->statusTip());
    };
    QMetaObject::invokeMethod(this, update, Qt::QueuedConnection);
}

} // namespace numascape::ui
