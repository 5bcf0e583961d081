#include "ui/tools/stages/stage_view.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/animation.h"
#include "ui/base/widgets/labels.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace numascape::ui {

StageView::StageView(QAction& pause, QAction& measure)
    : buttons_(new QWidget(this)), animation_(new Animation(*this, pause)) {
    setObjectName(QStringLiteral("stage"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (const Knob knob : {Knob::Waiting, Knob::Load}) {
        auto* slider = sliders_[knob] = new QSlider(Qt::Horizontal, this);
        setRole(*slider, "large");
        slider->setAccessibleName(text::say(StagePicture::titleOfSlider(knob)));
        slider->setRange(state_.rangeOf(knob).least, state_.rangeOf(knob).most);
        slider->setSingleStep(5);
        connect(slider, &QSlider::valueChanged, this, [this, knob](int value) {
            if (std::exchange(state_[knob], value) == value)
                return;
            rearrange();
            restartRace();
            if (!sliders_.at(knob)->isSliderDown())
                Q_EMIT changed();
        });
        // Only now, since the lesson's reply may take room from the stage and move the slider under the pointer.
        connect(slider, &QSlider::sliderReleased, this, [this] {
            restartRace();
            Q_EMIT changed();
        });
    }

    auto* row = new QHBoxLayout(buttons_);
    row->setContentsMargins({});
    row->addStretch();
    row->addWidget(pauseButton(pause));
    row->addWidget(actionLink(measure));
    buttons_->raise();

    connect(animation_, &Animation::advanced, this, &StageView::advance);
    connect(&Appearance::instance(), &Appearance::changed, this, &StageView::rearrange);
    rearrange();
}

void StageView::present(const StageState& state) {
    if (state == state_)
        return;
    grab_.reset();
    motion_.offsets.clear();
    motion_.lit.reset();
    // Where only pieces move, as in a solution, the learner sees them go.
    for (const StagePiece& piece : picture_->movablePieces())
        if (state.kind == state_.kind && state.controls == state_.controls && state.race == state_.race)
            send({piece.knob, state[piece.knob]});
    state_ = state;
    rearrange();
    restartRace();
}

void StageView::rearrange() {
    picture_ = std::make_unique<StagePicture>(state_);
    // With room to spare, since "Play" and "Pause" differ in width.
    const Appearance& look = Appearance::instance();
    picture_->leaveForButtons(std::max(look.scaled(260), buttons_->sizeHint().width() + look.scaled(30)));
    picture_->arrange(size());
    QRect corner = picture_->buttons().toRect();
    corner.setTop(std::min(corner.top(), corner.bottom() + 1 - buttons_->sizeHint().height()));
    buttons_->setGeometry(corner);
    const std::map<Knob, QRectF> grooves = picture_->sliders();
    for (const auto& [knob, slider] : sliders_) {
        slider->setValue(state_[knob]);
        slider->setVisible(grooves.contains(knob));
        if (grooves.contains(knob))
            slider->setGeometry(grooves.at(knob).toRect());
    }
    setAccessibleName(picture_->title());
    setAccessibleDescription(text::say(picture_->scene().description()));
    board_ = {};
    update();
}

/// While it is paused or a slider is held, the stage shows the moment when the race is won, which tells the most.
void StageView::restartRace() {
    const bool sliding = std::ranges::any_of(sliders_, [](const auto& entry) { return entry.second->isSliderDown(); });
    motion_.raceSeconds = animation_->running() && !sliding ? 0 : picture_->firstFinish();
}

void StageView::advance(double seconds) {
    constexpr double glideSeconds = 0.07;
    motion_.cycles += seconds / picture_->scene().secondsPerCycle();
    motion_.raceSeconds += seconds;
    for (auto& [knob, offset] : motion_.offsets)
        if (!grab_ || grab_->knob != knob)
            offset *= offset.manhattanLength() < 1 ? 0 : std::exp(-seconds / glideSeconds);
    update();
}

std::map<int, QRectF> StageView::placesOf(Knob knob) const {
    const std::vector<StagePiece> pieces = picture_->movablePieces();
    return std::ranges::find(pieces, knob, &StagePiece::knob)->places;
}

void StageView::send(Spot to) {
    const std::map<int, QRectF> places = placesOf(to.knob);
    QPointF& offset = motion_.offsets[to.knob];
    offset =
        animation_->running() ? offset + places.at(state_[to.knob]).center() - places.at(to.value).center() : QPointF();
    if (std::exchange(state_[to.knob], to.value) != to.value)
        rearrange();
    update();
}

void StageView::light(std::optional<Knob> knob) {
    if (std::exchange(motion_.lit, knob) != knob)
        update();
}

std::optional<StageView::Spot> StageView::spotAt(QPointF point) const {
    for (const StagePiece& piece : picture_->movablePieces())
        for (const auto& [value, box] : piece.places)
            if (box.contains(point))
                return Spot{piece.knob, value};
    return std::nullopt;
}

bool StageView::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        rearrange();
    if (event->type() == QEvent::FocusOut || (event->type() == QEvent::Leave && !grab_))
        light(std::nullopt);
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason)
        if (const std::vector<StagePiece> pieces = picture_->movablePieces(); !pieces.empty())
            light(pieces.front().knob);
    return QWidget::event(event);
}

void StageView::paintEvent(QPaintEvent* /*event*/) {
    if (board_.isNull() || board_.devicePixelRatio() != devicePixelRatioF()) {
        board_ = QPixmap(size() * devicePixelRatioF());
        board_.setDevicePixelRatio(devicePixelRatioF());
        board_.fill(currentTheme().window);
        QPainter once(&board_);
        once.setRenderHint(QPainter::Antialiasing);
        picture_->paintBoard(once, currentTheme());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, board_);
    painter.setRenderHint(QPainter::Antialiasing);
    picture_->paintMotion(painter, currentTheme(), motion_);
}

void StageView::mousePressEvent(QMouseEvent* event) {
    const std::optional<Spot> spot = spotAt(event->position());
    if (event->button() != Qt::LeftButton || !spot)
        return;
    light(spot->knob);
    if (spot->value == state_[spot->knob]) {
        grab_ = Grab{spot->knob, event->position() - placesOf(spot->knob).at(spot->value).center()};
        setCursor(Qt::ClosedHandCursor);
    } else {
        send(*spot);
        Q_EMIT changed();
    }
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    if (!grab_) {
        const std::optional<Spot> spot = spotAt(event->position());
        const bool onPiece = spot && spot->value == state_[spot->knob];
        light(onPiece ? std::optional(spot->knob) : std::nullopt);
        setCursor(onPiece ? Qt::OpenHandCursor : spot ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    // The reads follow at once, so that the learner sees what a drop would do.
    const QPointF centre = event->position() - grab_->fromCentre;
    const std::map<int, QRectF> places = placesOf(grab_->knob);
    const auto& [value, box] = *std::ranges::min_element(
        places, {}, [&](const auto& place) { return QLineF(place.second.center(), centre).length(); });
    send({grab_->knob, value});
    motion_.offsets[grab_->knob] = (centre - box.center()).toPoint();
}

void StageView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !grab_)
        return;
    const Knob knob = std::exchange(grab_, std::nullopt)->knob;
    send({knob, state_[knob]});
    setCursor(Qt::OpenHandCursor);
    Q_EMIT changed();
}

void StageView::keyPressEvent(QKeyEvent* event) {
    const std::vector<StagePiece> pieces = picture_->movablePieces();
    const int key = event->key();
    if (pieces.empty() || grab_ || key < Qt::Key_Left || key > Qt::Key_Down)
        return QWidget::keyPressEvent(event);
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return light(key == Qt::Key_Up ? pieces.front().knob : pieces.back().knob);
    const Knob knob = motion_.lit.value_or(pieces.front().knob);
    light(knob);
    if (const int value = state_[knob] + (key == Qt::Key_Left ? -1 : 1); placesOf(knob).contains(value)) {
        send({knob, value});
        Q_EMIT changed();
    }
}

} // namespace numascape::ui
