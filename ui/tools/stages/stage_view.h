#pragma once

#include "ui/tools/stages/stage_picture.h"

#include <QPixmap>
#include <QWidget>

class QSlider;

namespace numascape::ui {

class Animation;

/// A stage in motion. Its pieces are dragged, sent to a place by a click, or moved with the arrow keys.
class StageView final : public QWidget {
    Q_OBJECT
public:
    StageView(QAction& pause, QAction& measure);

    /// Does nothing if that is what it shows.
    void present(const StageState& state);
    const StageState& state() const { return state_; }
    const StagePicture& picture() const { return *picture_; }

Q_SIGNALS:
    /// The learner has set a slider, or put a piece down.
    void changed();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Knob = StageState::Knob;
    struct Spot {
        Knob knob;
        int value;
    };
    struct Grab {
        Knob knob;
        QPointF fromCentre;
    };

    void rearrange();
    void restartRace();
    void advance(double seconds);
    /// The piece glides there from where it is.
    void send(Spot to);
    void light(std::optional<Knob> knob);
    std::map<int, QRectF> placesOf(Knob knob) const;
    std::optional<Spot> spotAt(QPointF point) const;

    StageState state_;
    std::unique_ptr<StagePicture> picture_;
    StagePicture::Motion motion_;
    QPixmap board_; ///< Null until it is next painted.
    std::optional<Grab> grab_;
    std::map<Knob, QSlider*> sliders_;
    QWidget* buttons_;
    Animation* animation_;
};

} // namespace numascape::ui
