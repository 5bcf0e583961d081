#pragma once

#include "ui/base/paint/picture.h"
#include "ui/tools/stages/race_track.h"

#include <optional>

namespace numascape::ui {

/// A stage: its machine, below that the race and the sliders, and last the small print. It grows as a whole, type
/// included, to fill its room. As a Picture it is the still of the moment when the race is won.
class StagePicture final : public Picture {
public:
    /// What changes from frame to frame.
    struct Motion {
        double cycles = 0.3;
        double raceSeconds = 0;
        std::map<StageState::Knob, QPointF> offsets; ///< Of the pieces that are not in their places.
        std::optional<StageState::Knob> lit;         ///< The piece that the pointer or the keyboard is on.
    };

    explicit StagePicture(const StageState& state);

    QString title() const override { return scene_->title(); }
    QSizeF arrange(QSizeF room) override;
    void paint(QPainter& painter, const Theme& theme, const QRectF& visible) const override;

    /// Keeps the right end of the last line free for buttons. Call it before `arrange`.
    void leaveForButtons(double width) { buttonsWidth_ = width; }
    const StageScene& scene() const { return *scene_; }
    /// On the wall clock; 0 without a race.
    double firstFinish() const { return race_ ? race_->firstFinish() : 0; }
    /// These three give boxes in the room's coordinates.
    std::vector<StagePiece> movablePieces() const;
    std::map<StageState::Knob, QRectF> sliders() const;
    QRectF buttons() const;
    static Phrase titleOfSlider(StageState::Knob knob);

    /// All that stands still. A view keeps it, and puts its own sliders on it.
    void paintBoard(QPainter& painter, const Theme& theme) const;
    void paintMotion(QPainter& painter, const Theme& theme, const Motion& motion) const;

private:
    QRectF inRoom(const QRectF& box) const { return {box.topLeft() * scale_, box.size() * scale_}; }
    void paintPlaces(QPainter& painter, const Theme& theme) const;

    StageState state_;
    std::unique_ptr<StageScene> scene_;
    std::optional<RaceTrack> race_;
    double buttonsWidth_ = 0;
    double scale_ = 1;
    std::vector<QRectF> cards_;
    std::map<StageState::Knob, QRectF> sliders_; ///< Each one's groove; its title stands above it.
    QRectF smallPrint_;
};

} // namespace numascape::ui
