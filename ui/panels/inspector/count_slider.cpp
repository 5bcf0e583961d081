#include "ui/panels/inspector/count_slider.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/zoomed.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QSlider>
#include <QSpinBox>

#include <algorithm>

namespace numascape::ui {
namespace {

constexpr int captionHeight = 13;

int roundNumberFrom(int least) {
    for (int unit = 1;; unit *= 10)
        for (const int factor : {10, 15, 20, 25, 30, 40, 50, 60, 80})
            if (unit * factor >= least)
                return unit * factor;
}

} // namespace

/// Jumps to the pointer, and is red beyond its limit.
class LimitSlider final : public QSlider {
public:
    LimitSlider() : QSlider(Qt::Horizontal) { setCursor(Qt::PointingHandCursor); }

    std::optional<int> limit;

    double xOf(int count) const { return radius() + (width() - 2 * radius()) * count / std::max(1, maximum()); }
    QSize sizeHint() const override { return QSize(60, 22) * Appearance::instance().zoom(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        const double middle = height() / 2.0;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto drawTrack = [&](double end, const QColor& colour) {
            painter.setPen(QPen(colour, radius() * 0.6, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(QPointF(xOf(0), middle), QPointF(end, middle));
        };
        drawTrack(xOf(maximum()), theme.border);
        drawTrack(xOf(value()), theme.bad);
        drawTrack(xOf(std::min(value(), limit.value_or(value()))), theme.accent);
        if (limit && *limit <= maximum())
            painter.fillRect(QRectF(xOf(*limit) - 0.75, middle - radius() * 0.7, 1.5, radius() * 1.9), theme.muted);
        const bool keyed = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
        painter.setPen(keyed ? QPen(theme.text, 1.5) : QPen(theme.card, 1));
        painter.setBrush(theme.accent);
        painter.drawEllipse(QPointF(xOf(value()), middle), radius() - 0.75, radius() - 0.75);
    }
    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton)
            return;
        const double offset = event->position().x() - xOf(value());
        grip_ = std::abs(offset) <= radius() ? offset : 0;
        setSliderDown(true);
        mouseMoveEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (isSliderDown())
            setValue(qRound((event->position().x() - grip_ - radius()) / (width() - 2 * radius()) * maximum()));
    }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }
    /// Scrolling the panel must not change the cluster.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    static double radius() { return 8.5 * Appearance::instance().zoom(); }

    double grip_ = 0; ///< From the handle's centre to where it was taken.
};

class CountField final : public QSpinBox {
public:
    using QSpinBox::lineEdit;

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
    /// Queued, since the click that brings the focus would otherwise undo the selection.
    void focusInEvent(QFocusEvent* event) override {
        QSpinBox::focusInEvent(event);
        if (event->reason() == Qt::MouseFocusReason)
            QMetaObject::invokeMethod(this, &QSpinBox::selectAll, Qt::QueuedConnection);
    }
};

CountSlider::CountSlider(const QString& name, const QString& label, int most)
    : slider_(new LimitSlider), field_(new CountField) {
    slider_->setObjectName(name + "Slider");
    slider_->setAccessibleName(label);
    field_->setObjectName(name);
    field_->setAccessibleName(label);
    field_->setRange(0, most);
    field_->setKeyboardTracking(false);
    field_->setFocusPolicy(Qt::StrongFocus);
    field_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    field_->setAlignment(Qt::AlignRight);
    setFocusProxy(slider_);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(6);
    row->addWidget(plainLabel(label));
    row->addWidget(slider_, 1);
    row->addWidget(field_);
    followZoom(*this, [row] { row->setContentsMargins(0, 0, 0, Appearance::instance().scaled(captionHeight - 3)); });

    connect(slider_, &QSlider::valueChanged, field_, &QSpinBox::setValue);
    connect(field_, &QSpinBox::valueChanged, this, [this](int value) {
        if (value > slider_->maximum())
            setReach(leastReach_);
        const QSignalBlocker quiet(slider_);
        slider_->setValue(value);
        Q_EMIT countChosen(value);
    });
    for (const auto signal : {&QSlider::sliderPressed, &QSlider::sliderReleased})
        connect(slider_, signal, this, &CountSlider::sweepEnded);
    connect(field_, &QSpinBox::editingFinished, this, [this] {
        typing_.stop();
        Q_EMIT sweepEnded();
        // In the field, Ctrl+Z would undo the typing and not the change.
        if (field_->hasFocus())
            slider_->setFocus();
    });
    typing_.setSingleShot(true);
    typing_.setInterval(600);
    connect(field_->lineEdit(), &QLineEdit::textEdited, &typing_, qOverload<>(&QTimer::start));
    connect(&typing_, &QTimer::timeout, this, [this] {
        if (field_->hasAcceptableInput())
            field_->interpretText();
    });
}

int CountSlider::count() const {
    return field_->value();
}

void CountSlider::setCount(int wanted) {
    if (slider_->isSliderDown() || typing_.isActive() || wanted == count())
        return;
    const QSignalBlocker quiet(field_);
    field_->setValue(wanted);
    setReach(leastReach_);
}

void CountSlider::setReach(int least) {
    leastReach_ = least;
    if (slider_->isSliderDown())
        return;
    const QSignalBlocker quiet(slider_);
    slider_->setMaximum(roundNumberFrom(std::max(least, count() + count() / 8 + 1)));
    slider_->setPageStep(slider_->maximum() / 10);
    slider_->setValue(count());
    update();
}

int CountSlider::reach() const {
    return slider_->maximum();
}

void CountSlider::setLimit(std::optional<int> fit, bool byQuota) {
    byQuota_ = byQuota;
    slider_->limit = fit;
    slider_->setAccessibleDescription(limitText());
    update();
}

QString CountSlider::limitText() const {
    if (slider_->limit && byQuota_)
        return text::say(phrase("inspector", "quota: %1").with(*slider_->limit));
    return slider_->limit ? text::say(phrase("inspector", "%n {fits|fit}", nullptr, *slider_->limit)) : QString();
}

void CountSlider::paintEvent(QPaintEvent* /*event*/) {
    if (!slider_->limit)
        return;
    const double zoom = Appearance::instance().zoom();
    QPainter painter(this);
    painter.scale(zoom, zoom);
    const QRectF box((slider_->x() + slider_->xOf(std::min(*slider_->limit, reach()))) / zoom - 50,
                     height() / zoom - captionHeight, 100, captionHeight);
    drawLabel(painter, box, *slider_->limit > reach() ? QString(limitText() + " →") : limitText(), TextRole::Small,
              currentTheme().muted, Qt::AlignHCenter);
}

} // namespace numascape::ui
