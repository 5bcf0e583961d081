#include "ui/window/toast.h"

#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"

#include <QAccessible>

namespace numascape::ui {

Toast::Toast(QWidget& window) : QLabel(&window) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::say(const QString& message, Tone tone) {
    static constexpr std::array roles{"", "", "good", "warning", "bad"};
    setRole(*this, roles[static_cast<std::size_t>(tone)]);
    setText(message);
    const int widest = std::min(Appearance::instance().scaled(820), parentWidget()->width() - 40);
    const int wanted = std::min(fontMetrics().horizontalAdvance(message) + 52, widest);
    resize(wanted, heightForWidth(wanted));
    move((parentWidget()->width() - width()) / 2, atTop_ ? 12 : parentWidget()->height() - height() - 12);
    show();
    raise();
    constexpr int readingMsPerLetter = 45;
    timer_.start(2500 + readingMsPerLetter * static_cast<int>(message.size()));
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

} // namespace numascape::ui
