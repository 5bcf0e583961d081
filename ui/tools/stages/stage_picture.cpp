#include "ui/tools/stages/stage_picture.h"

#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/figures.h"
#include "ui/tools/stages/stage_parts.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace numascape::ui {
namespace {

constexpr QSizeF smallestStage(980, 340);
constexpr double stageCardGap = 6;

std::unique_ptr<StageScene> sceneOf(const StageState& state) {
    if (state.kind == StageState::Kind::Memory)
        return makeMemoryScene(state);
    return state.kind == StageState::Kind::Core ? makeCoreScene(state) : makeHandoverScene(state);
}

} // namespace

StagePicture::StagePicture(const StageState& state) : state_(state), scene_(sceneOf(state)) {}

Phrase StagePicture::titleOfSlider(StageState::Knob knob) {
    return knob == StageState::Knob::Waiting ? phrase("stage", "Time spent waiting for memory")
                                             : phrase("stage", "Other programs using the link");
}

QSizeF StagePicture::arrange(QSizeF room) {
    constexpr double bandHeight = 100;
    constexpr double slidersWidth = 320;
    constexpr double tallestMachine = 340;
    scale_ = std::max(std::min(room.width() / smallestStage.width(), room.height() / smallestStage.height()), 0.1);
    const QRectF canvas(QPointF(), (room / scale_).expandedTo(smallestStage));

    const double printWidth = std::max(canvas.width() - buttonsWidth_ / scale_ - 16, 300.0);
    const double printHeight =
        std::max(heightOf(text::say(scene_->smallPrint()), TextRole::Tiny, printWidth), buttonsWidth_ > 0 ? 24.0 : 0.0);
    smallPrint_ = QRectF(4, canvas.bottom() - printHeight, printWidth, printHeight);
    QRectF machine = canvas.adjusted(0, 0, 0, -printHeight - 4);

    std::vector<StageState::Knob> sliding;
    std::ranges::copy_if(state_.controls, std::back_inserter(sliding),
                         [](StageState::Knob knob) { return knob >= StageState::Knob::Waiting; });
    cards_.clear();
    sliders_.clear();
    race_.reset();
    QRectF band(0, machine.bottom() - bandHeight, canvas.width(), bandHeight);
    if (state_.race || !sliding.empty())
        machine.setBottom(band.top() - stageCardGap);
    if (!sliding.empty()) {
        const QRectF card = cards_.emplace_back(band.adjusted(state_.race ? band.width() - slidersWidth : 0, 0, 0, 0));
        band.setRight(card.left() - stageCardGap);
        constexpr double pitch = 44;
        double top = card.center().y() - pitch * static_cast<double>(sliding.size()) / 2 + 22;
        for (const StageState::Knob knob : sliding) {
            sliders_[knob] = QRectF(card.center().x() - slidersWidth / 2 + 14, top, slidersWidth - 28, 20);
            top += pitch;
        }
    }
    if (state_.race)
        race_.emplace(scene_->race(), cards_.emplace_back(band));
    cards_.push_back(machine);
    const double margin = std::max(stage::padding, (machine.height() - tallestMachine) / 2);
    scene_->arrange(machine.adjusted(stage::padding, margin, -stage::padding, -margin));
    return room;
}

std::vector<StagePiece> StagePicture::movablePieces() const {
    std::vector<StagePiece> pieces = scene_->pieces();
    std::erase_if(pieces, [&](const StagePiece& piece) { return !state_.controls.contains(piece.knob); });
    for (StagePiece& piece : pieces)
        for (auto& [value, box] : piece.places)
            box = inRoom(box);
    return pieces;
}

std::map<StageState::Knob, QRectF> StagePicture::sliders() const {
    std::map<StageState::Knob, QRectF> boxes;
    for (const auto& [knob, box] : sliders_)
        boxes[knob] = inRoom(box);
    return boxes;
}

QRectF StagePicture::buttons() const {
    const QRectF print = inRoom(smallPrint_);
    return {cards_.back().right() * scale_ - buttonsWidth_, print.top(), buttonsWidth_, print.height()};
}

void StagePicture::paintPlaces(QPainter& painter, const Theme& theme) const {
    for (const StagePiece& piece : scene_->pieces()) {
        if (!state_.controls.contains(piece.knob))
            continue;
        for (const auto& [value, box] : piece.places) {
            const bool isOneOfMany = piece.places.size() > 3;
            drawBox(painter, box.adjusted(0.5, 0.5, -0.5, -0.5), isOneOfMany ? 4 : 6, {},
                    theme.tint(theme.accent, isOneOfMany ? 0.45 : 0.9), 1.1, Qt::DashLine);
            if (piece.knob == StageState::Knob::Memory && value != state_[piece.knob])
                drawLabel(painter, box, text::say(phrase("stage", "drop it here")), TextRole::Small, theme.accent,
                          Qt::AlignHCenter);
        }
    }
}

void StagePicture::paintBoard(QPainter& painter, const Theme& theme) const {
    painter.save();
    painter.scale(scale_, scale_);
    for (const QRectF& card : cards_)
        drawBox(painter, card, 8 / scale_, theme.card, theme.border, 1 / scale_);
    scene_->paintBoard(painter, theme);
    paintPlaces(painter, theme);
    if (race_)
        race_->paintBoard(painter, theme);
    for (const auto& [knob, groove] : sliders_) {
        const QRectF above = groove.translated(0, -19);
        drawLabel(painter, above.adjusted(0, 0, -40, 0), text::say(titleOfSlider(knob)), TextRole::Small, theme.text);
        drawLabel(painter, above, text::say(Percent{state_[knob] / 100.0}), TextRole::Strong, theme.text,
                  Qt::AlignRight);
    }
    const QString print = text::say(scene_->smallPrint());
    const double spare = smallPrint_.height() - heightOf(print, TextRole::Tiny, smallPrint_.width());
    drawParagraph(painter, smallPrint_.translated(0, spare / 2), print, TextRole::Tiny, theme.muted);
    painter.restore();
}

void StagePicture::paintMotion(QPainter& painter, const Theme& theme, const Motion& motion) const {
    painter.save();
    painter.scale(scale_, scale_);
    if (race_)
        race_->paintMotion(painter, theme, motion.raceSeconds);
    scene_->paintMotion(painter, theme, motion.cycles);
    std::vector<StagePiece> pieces = scene_->pieces();
    std::ranges::partition(pieces, [&](const StagePiece& piece) { return piece.knob != motion.lit; });
    for (const StagePiece& piece : pieces) {
        QRectF box = piece.places.at(state_[piece.knob]);
        if (motion.offsets.contains(piece.knob))
            box.translate(motion.offsets.at(piece.knob) / scale_);
        if (piece.knob == motion.lit)
            drawBox(painter, box.adjusted(-3, -3, 3, 3), 9, theme.tint(theme.accent, 0.35));
        scene_->paintPiece(painter, theme, piece.knob, box, motion.cycles);
    }
    painter.restore();
}

void StagePicture::paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const {
    paintBoard(painter, theme);
    paintMotion(painter, theme, {.raceSeconds = firstFinish()});
    for (const auto& [knob, box] : sliders()) {
        const auto [least, most] = state_.rangeOf(knob);
        const double share = fractionOf(state_[knob] - least, most - least);
        const double radius = 7 * scale_;
        const QRectF groove(box.left() + radius, box.center().y() - 2 * scale_, box.width() - 2 * radius, 4 * scale_);
        drawBar(painter, groove, {{1, theme.border}, {share, theme.accent}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.accent);
        painter.drawEllipse(QPointF(groove.left() + share * groove.width(), groove.center().y()), radius, radius);
    }
}

} // namespace numascape::ui
