#include "ui/base/widgets/door.h"

#include "ui/base/widgets/labels.h"

#include <QBoxLayout>

namespace numascape::ui {

Door::Door(const QString& title, Size size) : detail_(plainLabel({})) {
    setRole(*this, "door");
    setAccessibleName(title);
    setAutoDefault(true); // so that Enter presses it
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    const bool large = size == Size::Large;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(large ? QMargins(24, 24, 24, 24) : QMargins(14, 9, 14, 9));
    column->setSpacing(large ? 10 : 2);
    for (QLabel* label : {plainLabel(title, large ? "headline" : "title"), detail_}) {
        label->setWordWrap(true);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        column->addWidget(label);
    }
    column->addStretch();
}

void Door::setDetail(const QString& words, const char* role) {
    detail_->setText(words);
    setRole(*detail_, role);
    setAccessibleDescription(words);
}

QSize Door::sizeHint() const {
    return layout()->totalSizeHint();
}

QSize Door::minimumSizeHint() const {
    return layout()->totalMinimumSize();
}

} // namespace numascape::ui
