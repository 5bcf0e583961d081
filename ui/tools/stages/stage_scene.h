#pragma once

#include "ui/base/theme/theme.h"
#include "ui/tools/stages/stage_state.h"

#include <QRectF>

#include <map>
#include <memory>
#include <utility>
#include <vector>

class QPainter;

namespace numascape::ui {

/// Something that stands in one of several places, and that the learner may be allowed to drag.
struct StagePiece {
    StageState::Knob knob = StageState::Knob::Memory;
    std::map<int, QRectF> places; ///< By the knob's value.
};

/// The same work in several arrangements, side by side.
struct Race {
    struct Lane {
        Phrase title;
        double seconds = 0;
        Tone tone = Tone::Good;
        bool isShown = false; ///< It is the arrangement on the stage.
    };
    Phrase title;
    std::vector<Lane> lanes; ///< The quickest first.
    double slowMotion = 1;
};

/// The machine of one kind of stage, in one state. What moves is a function of `cycles`, which counts how often the
/// motion has repeated, so that nothing jumps when a slider changes its pace.
class StageScene {
public:
    explicit StageScene(StageState state) : state_(std::move(state)) {}
    virtual ~StageScene() = default;

    virtual QString title() const = 0;
    /// What can be seen, for a screen reader.
    virtual Phrase description() const = 0;
    /// The model, and whose measurements it rests on.
    virtual Phrase smallPrint() const = 0;
    virtual Race race() const = 0;
    virtual double secondsPerCycle() const = 0;

    virtual void arrange(const QRectF& room) = 0;
    virtual std::vector<StagePiece> pieces() const = 0;
    /// All that stands still, without the pieces.
    virtual void paintBoard(QPainter& painter, const Theme& theme) const = 0;
    virtual void paintMotion(QPainter& painter, const Theme& theme, double cycles) const = 0;
    virtual void paintPiece(QPainter& painter, const Theme& theme, StageState::Knob knob, const QRectF& box,
                            double cycles) const = 0;

protected:
    using Knob = StageState::Knob;

    StageState state_;
};

std::unique_ptr<StageScene> makeMemoryScene(const StageState& state);
std::unique_ptr<StageScene> makeCoreScene(const StageState& state);
std::unique_ptr<StageScene> makeHandoverScene(const StageState& state);

} // namespace numascape::ui
