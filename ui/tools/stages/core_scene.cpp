#include "core/planning/latency/cost_model.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/legend.h"
#include "ui/tools/stages/stage_parts.h"
#include "ui/tools/stages/stage_scene.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace numascape::ui {
namespace {

/// Threads A and B on two cores, beside a tape of what each has been doing. Time is counted in rounds of one thread
/// that has a core to itself: it computes, and then it waits for memory.
class CoreScene final : public StageScene {
public:
    using StageScene::StageScene;

    QString title() const override { return text::say(phrase("stage", "Two threads on one core")); }

    Phrase description() const override {
        return sharesCore() ? phrase("stage", "A and B take turns on one core, and need %1 times as long.")
                                  .with(state_.slowdown())
                            : phrase("stage", "A and B have a core each.");
    }

    Phrase smallPrint() const override {
        return phrase("stage", "A simple model, not a measurement: a core computes for one thread at a time, and for "
                               "the other while the first waits. Real threads also share the core's caches.");
    }

    Race race() const override {
        return {
            phrase("stage", "The same work, twice"),
            {{phrase("stage", "A core each"), 1, Tone::Good, !sharesCore()},
             {phrase("stage", "One core for both"), cost::timeOnOneCore(state_.waiting()), Tone::Bad, sharesCore()}},
            3};
    }

    double secondsPerCycle() const override { return 2 * period(); }

    void arrange(const QRectF& room) override {
        constexpr double tallest = 240;
        const QRectF used = stage::middleOf(room, tallest);
        const QRectF left(used.topLeft(), QSizeF(std::round(used.width() * 0.47), used.height()));
        cores_ = {stage::columnOf(left, 0, 2, 12), stage::columnOf(left, 1, 2, 12)};
        tape_ = QRectF(QPointF(left.right() + 28, used.top()), used.bottomRight() - QPointF(6, 0));
        legend_ = {};
        for (const Doing doing : {Doing::Computing, Doing::Waiting, Doing::Queueing})
            legend_.add({text::say(wordsFor(doing)), [doing](QPainter& painter, const Theme& theme, const QRectF& box) {
                             paintDoing(painter, theme, box, doing, 0);
                         }});
        legendHeight_ = legend_.arrange(0, tape_.width());
    }

    std::vector<StagePiece> pieces() const override {
        return {{Knob::Partner, {{1, slotOf(1)}, {2, slotOf(2)}, {3, slotOf(3)}}}};
    }

    void paintBoard(QPainter& painter, const Theme& theme) const override {
        for (int core = 0; core < 2; ++core) {
            stage::drawFrame(painter, theme, cores_[core], phrase("stage", "Core %1").with(core),
                             phrase("stage", "two threads"));
            drawBox(painter, unitsOf(core), 7, theme.card, theme.border);
            drawLabel(painter, QRectF(unitsOf(core).bottomLeft() - QPointF(0, 20), QSizeF(unitsOf(core).width(), 18)),
                      text::say(phrase("stage", "one set of arithmetic units")), TextRole::Small, theme.muted,
                      Qt::AlignHCenter);
        }
        for (int cpu = 0; cpu < 4; ++cpu) {
            stage::drawIdleThread(painter, theme, slotOf(cpu));
            painter.setPen(QPen(theme.border, 2));
            painter.drawLine(feedOf(cpu));
        }
        const QRectF head(tape_.left(), tape_.top() + 1, tape_.width(), stage::headHeight - 1);
        drawLabel(painter, head, text::say(phrase("stage", "What each thread has been doing")), TextRole::Strong,
                  theme.text);
        drawLabel(painter, head, text::say(phrase("stage", "now")), TextRole::Small, theme.muted, Qt::AlignRight);
        for (int thread = 0; thread < 2; ++thread)
            drawLabel(painter, trackOf(thread).adjusted(-trackIndent, 0, 0, 0), nameOf(thread), TextRole::Title,
                      theme.text);
        painter.save();
        painter.translate(tape_.left(), tape_.bottom() - legendHeight_);
        legend_.paint(painter, theme);
        painter.restore();
    }

    void paintMotion(QPainter& painter, const Theme& theme, double cycles) const override {
        std::array<QColor, 2> users;
        for (int thread = 0; thread < 2; ++thread) {
            paintTrack(painter, theme, thread, cycles);
            if (doingOf(thread, cycles) != Doing::Computing)
                continue;
            const int cpu = thread == 0 ? 0 : state_[Knob::Partner];
            users[cpu / 2] = stage::colourOfThread(theme, thread);
            painter.setPen(QPen(users[cpu / 2], 4, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(feedOf(cpu));
        }
        constexpr int unitCount = 6;
        for (int core = 0; core < 2; ++core) {
            for (int unit = 0; unit < unitCount; ++unit) {
                const double pulse = 0.8 + 0.2 * std::sin(cycles * 30 - unit);
                painter.setPen(Qt::NoPen);
                painter.setBrush(users[core].isValid() ? theme.tint(users[core], pulse)
                                                       : theme.tint(theme.outline, 0.2));
                painter.drawRoundedRect(stage::columnOf(unitsOf(core).adjusted(8, 8, -8, -22), unit, unitCount, 4), 3,
                                        3);
            }
        }
        paintThread(painter, theme, 0, slotOf(0), cycles);
    }

    void paintPiece(QPainter& painter, const Theme& theme, StageState::Knob /*knob*/, const QRectF& box,
                    double cycles) const override {
        paintThread(painter, theme, 1, box, cycles);
    }

private:
    enum class Doing { Computing, Waiting, Queueing };

    static constexpr double trackIndent = 20;

    static Phrase wordsFor(Doing doing) {
        if (doing == Doing::Computing)
            return phrase("stage", "works");
        return doing == Doing::Waiting ? phrase("stage", "waits for memory") : phrase("stage", "waits its turn");
    }
    static QString nameOf(int thread) { return thread == 0 ? QStringLiteral("A") : QStringLiteral("B"); }

    static void paintDoing(QPainter& painter, const Theme& theme, const QRectF& box, Doing doing, int thread) {
        const QColor colour = stage::colourOfThread(theme, thread);
        painter.fillRect(
            box, doing == Doing::Computing ? colour : theme.tint(doing == Doing::Waiting ? colour : theme.bad, 0.16));
        if (doing == Doing::Queueing)
            drawHatch(painter, box, theme.tint(theme.bad, 0.7), 6, 1);
    }

    bool sharesCore() const { return state_.partnerNearness() == Nearness::SameCore; }
    double period() const { return sharesCore() ? cost::timeOnOneCore(state_.waiting()) : 1; }
    /// When each Doing of a round ends.
    std::array<double, 3> ends() const { return {1 - state_.waiting(), 1, period()}; }
    /// Half a period apart, two threads never compute at once on one core.
    double timeOf(int thread, double cycles) const { return stage::partOf(cycles + thread * 0.5) * period(); }
    Doing doingOf(int thread, double cycles) const {
        const double time = timeOf(thread, cycles);
        if (time < ends()[0])
            return Doing::Computing;
        return time < ends()[1] ? Doing::Waiting : Doing::Queueing;
    }

    QRectF insideOf(int core) const { return stage::insideOf(cores_[core]); }
    QRectF slotOf(int cpu) const {
        const QRectF inside = insideOf(cpu / 2);
        return stage::columnOf({inside.topLeft(), QSizeF(inside.width(), std::round(inside.height() * 0.42))}, cpu % 2,
                               2, 6);
    }
    QRectF unitsOf(int core) const {
        return insideOf(core).adjusted(0, std::round(insideOf(core).height() * 0.58), 0, 0);
    }
    QLineF feedOf(int cpu) const {
        return {slotOf(cpu).center().x(), slotOf(cpu).bottom(), slotOf(cpu).center().x(), unitsOf(cpu / 2).top()};
    }
    QRectF trackOf(int thread) const {
        const double pitch = (tape_.height() - stage::headHeight - legendHeight_) / 2;
        const double height = std::min(pitch - 10, 44.0);
        const double middle = tape_.top() + stage::headHeight + pitch;
        return {tape_.left() + trackIndent, thread == 0 ? middle - 4 - height : middle + 4, tape_.width() - trackIndent,
                height};
    }

    void paintTrack(QPainter& painter, const Theme& theme, int thread, double cycles) const {
        constexpr int roundsShown = 5;
        const QRectF track = trackOf(thread);
        const auto xAt = [&](double ago) {
            return std::clamp(track.right() - ago / roundsShown * track.width(), track.left(), track.right());
        };
        for (int round = 0; round <= roundsShown; ++round) {
            const double began = timeOf(thread, cycles) + round * period();
            double left = xAt(began);
            for (const Doing doing : {Doing::Computing, Doing::Waiting, Doing::Queueing}) {
                const double right = xAt(began - ends()[static_cast<std::size_t>(doing)]);
                if (right > left)
                    paintDoing(painter, theme, QRectF(left, track.top(), right - left, track.height()), doing, thread);
                left = right;
            }
        }
    }

    void paintThread(QPainter& painter, const Theme& theme, int thread, const QRectF& box, double cycles) const {
        const Doing doing = doingOf(thread, cycles);
        const QColor colour = stage::colourOfThread(theme, thread);
        const QColor ink = doing == Doing::Computing ? inkOn(colour) : theme.text;
        drawBox(painter, box, 6, doing == Doing::Computing ? colour : theme.tint(colour, 0.16), colour, 1.5);
        stage::drawCaption(painter, box.translated(0, -8), nameOf(thread), TextRole::Title, ink,
                           thread == 1 && state_.controls.contains(Knob::Partner));
        drawLabel(painter, box.translated(0, 11), text::say(wordsFor(doing)), TextRole::Tiny,
                  doing == Doing::Queueing ? theme.bad : ink, Qt::AlignHCenter);
    }

    std::array<QRectF, 2> cores_;
    QRectF tape_;
    Legend legend_;
    double legendHeight_ = 0;
};

} // namespace

std::unique_ptr<StageScene> makeCoreScene(const StageState& state) {
    return std::make_unique<CoreScene>(state);
}

} // namespace numascape::ui
