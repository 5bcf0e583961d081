#include "ui/base/widgets/card.h"

#include "ui/base/widgets/button_row.h"
#include "ui/base/widgets/labels.h"

#include <QAbstractButton>
#include <QBoxLayout>

namespace numascape::ui {

Card::Card(QWidget* parent)
    : QFrame(parent), title_(new ElidedLabel("title")), subtitle_(new ElidedLabel("muted")), heading_(new QHBoxLayout),
      body_(new QVBoxLayout(this)) {
    setProperty("role", "card"); // not the object name, which a subclass may change
    subtitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    subtitle_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    heading_->setSpacing(2);
    heading_->addStrut(24);
    heading_->addWidget(title_);
    heading_->addSpacing(10);
    heading_->addWidget(subtitle_, 1);
    heading_->addStretch();
    heading_->setContentsMargins({});
    auto* words = new QWidget;
    words->setLayout(heading_);
    controls_ = new ButtonRow(words);
    body_->setContentsMargins(12, 7, 12, 9);
    body_->setSpacing(5);
    body_->addWidget(controls_);
}

void Card::setTitle(const QString& text) {
    title_->setText(text);
    setAccessibleName(text);
}

void Card::setSubtitle(const QString& text) {
    subtitle_->setText(text);
}

void Card::setSubtitleBelow(bool below) {
    if (below == (body_->indexOf(subtitle_) >= 0))
        return;
    if (below)
        body_->insertWidget(1, subtitle_);
    else
        heading_->insertWidget(heading_->indexOf(title_) + 2, subtitle_, 1);
}

void Card::addControl(QAbstractButton* control) {
    controls_->add(control);
    buttons_ << control;
}

void Card::showControls(bool wanted) {
    for (QAbstractButton* button : std::as_const(buttons_))
        button->setVisible(wanted);
}

} // namespace numascape::ui
