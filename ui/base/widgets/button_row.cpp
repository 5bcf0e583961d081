#include "ui/base/widgets/button_row.h"

#include "core/model/ranges.h"
#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/menu_link.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QToolButton>

#include <algorithm>
#include <iterator>
#include <utility>

namespace numascape::ui {
namespace {

constexpr int buttonGap = 2;

} // namespace

ButtonRow::ButtonRow(QWidget* lead) : lead_(lead), more_(menuLink([this](QMenu& menu) { fillMenu(menu); })) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    if (lead_)
        lead_->setParent(this);
    more_->setParent(this);
    more_->setObjectName("more");
    more_->setText(QStringLiteral("•••"));
    more_->setAccessibleName(text::say(phrase("window", "More")));
    more_->setToolTip(more_->accessibleName());
    more_->hide();
}

void ButtonRow::add(QAbstractButton* button) {
    auto* holder = new QWidget(this);
    auto* box = new QHBoxLayout(holder);
    box->setContentsMargins({});
    box->addWidget(button);
    entries_.push_back({button, holder});
    setTabOrder(button, more_);
    button->installEventFilter(this);
    holder->installEventFilter(this);
    connect(button, &QAbstractButton::toggled, this, &ButtonRow::arrange);
    refresh();
}

void ButtonRow::clear() {
    for (const Entry& entry : std::exchange(entries_, {})) {
        entry.holder->hide();
        entry.holder->deleteLater();
    }
    refresh();
}

std::vector<ButtonRow::Entry> ButtonRow::wanted() const {
    std::vector<Entry> shown = entries_;
    std::erase_if(shown, [](const Entry& entry) { return entry.button->isHidden(); });
    return shown;
}

QSize ButtonRow::sizeHint() const {
    QSize size = lead_ ? lead_->sizeHint() : QSize(0, 0);
    for (const Entry& entry : wanted()) {
        const QSize hint = entry.button->sizeHint();
        size = {size.width() + buttonGap + hint.width(), std::max(size.height(), hint.height())};
    }
    return size;
}

QSize ButtonRow::minimumSizeHint() const {
    return sizeHint().boundedTo({Appearance::instance().scaled(120), QWIDGETSIZE_MAX});
}

bool ButtonRow::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        refresh();
    else if (event->type() == QEvent::Resize)
        arrange();
    return QWidget::event(event);
}

bool ButtonRow::eventFilter(QObject* target, QEvent* event) {
    const bool toggled = event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent;
    if (target->parent() == this ? event->type() == QEvent::LayoutRequest : toggled)
        refresh();
    return false;
}

void ButtonRow::refresh() {
    updateGeometry();
    if (isVisible())
        arrange();
}

void ButtonRow::arrange() {
    const auto widthOfEntry = [](const Entry& entry) { return entry.button->sizeHint().width() + buttonGap; };
    std::vector<Entry> shown = wanted();
    int needed = sumOf(shown, widthOfEntry);
    // A long lead gives way first, but keeps enough to be understood.
    const int room = width() - (lead_ ? std::min(lead_->sizeHint().width(), width() * 2 / 5) : 0);
    const bool overflows = needed > room;
    if (overflows)
        needed += more_->sizeHint().width();
    while (needed > room && !shown.empty()) {
        const auto plain = std::ranges::find_if(shown.rbegin(), shown.rend(),
                                                [](const Entry& entry) { return !entry.button->isChecked(); });
        const auto leaving = std::prev(plain == shown.rend() ? shown.end() : plain.base());
        needed -= widthOfEntry(*leaving);
        shown.erase(leaving);
    }

    int left = lead_ ? width() - needed + buttonGap : 0;
    if (lead_)
        lead_->setGeometry(0, 0, left - buttonGap, height());
    for (const Entry& entry : shown) {
        entry.holder->setGeometry(left, 0, widthOfEntry(entry) - buttonGap, height());
        left += widthOfEntry(entry);
    }
    const QSize more = more_->sizeHint();
    more_->setGeometry({{std::min(left, width() - more.width()), (height() - more.height()) / 2}, more});
    more_->setVisible(overflows);
    for (const Entry& entry : entries_)
        entry.holder->setVisible(std::ranges::count(shown, entry.holder, &Entry::holder) > 0);
}

void ButtonRow::fillMenu(QMenu& menu) {
    for (const auto& [button, holder] : wanted()) {
        if (!holder->isHidden())
            continue;
        const auto* tool = qobject_cast<QToolButton*>(button);
        // A sign such as "+" has its meaning in the accessible name.
        QString label = button->accessibleName().isEmpty() ? button->text() : button->accessibleName();
        QAction* action = menu.addAction(label.remove(QStringLiteral(" ▾")));
        action->setEnabled(button->isEnabled());
        action->setCheckable(button->isCheckable());
        action->setChecked(button->isChecked());
        if (tool && tool->menu())
            action->setMenu(tool->menu());
        else
            connect(action, &QAction::triggered, button, &QAbstractButton::click);
    }
}

} // namespace numascape::ui
