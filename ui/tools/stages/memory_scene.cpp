#include "core/planning/latency/cost_model.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/traffic.h"
#include "ui/tools/stages/stage_parts.h"
#include "ui/tools/stages/stage_scene.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace numascape::ui {
namespace {

/// A program of six threads, each with a lane of its own to the program's memory. A thread sends a read, waits until
/// it is back, computes, and sends the next, so the picture keeps the model's time exactly.
class MemoryScene final : public StageScene {
public:
    using StageScene::StageScene;

    QString title() const override { return text::say(phrase("stage", "Near and far memory")); }

    Phrase description() const override {
        return phrase("stage", "The threads run on socket %1 and their memory is on socket %2. A read takes %3.")
            .with(state_[Knob::Threads], state_[Knob::Memory], nanosecondsText(readTime()));
    }

    Phrase smallPrint() const override {
        Phrase credit = phrase("stage", "%1 and %2 were measured on a two-socket Xeon by FD.io CSIT.")
                            .with(nanosecondsText(cost::nearRead), nanosecondsText(cost::farRead));
        if (state_.controls.contains(Knob::Load) || state_.load() > 0)
            return phrase("stage", "%1 A simple model: only the waiting grows, and a busy link queues reads as that "
                                   "machine's memory did under load.")
                .with(std::move(credit));
        return phrase("stage", "%1 A simple model, in slow motion: only the waiting grows with distance.")
            .with(std::move(credit));
    }

    Race race() const override {
        const bool isFar = state_.readsAreFar();
        return {phrase("stage", "The same work, twice"),
                {{phrase("latency", "Memory nearby"), 1, Tone::Good, !isFar},
                 {phrase("stage", "Memory far away"), cost::timeWithReadsOf(state_.farRead(), state_.waiting()),
                  Tone::Bad, isFar}},
                3};
    }

    double secondsPerCycle() const override { return cycleTime() * secondsPerNanosecond; }

    void arrange(const QRectF& room) override {
        sockets_ = stage::socketsIn(room);
        const double spare = room.height() - stage::headHeight - stage::padding;
        coresHeight_ = std::round(spare * 0.34);
        cacheHeight_ = std::round(std::min(spare * 0.12, 26.0));
        memoryHeight_ = std::round(spare * 0.22);
        const double middle = (cacheOf(0).bottom() + bankOf(0).top()) / 2;
        const double width = std::min(bankOf(0).top() - cacheOf(0).bottom() - 10, 42.0);
        link_ =
            QRectF(QPointF(sockets_[0].right(), middle - width / 2), QPointF(sockets_[1].left(), middle + width / 2));
        for (int thread = 0; thread < threadCount; ++thread)
            lanes_[thread] = laneOf(thread);
    }

    std::vector<StagePiece> pieces() const override {
        return {{Knob::Threads, {{0, threadsPlace(0)}, {1, threadsPlace(1)}}},
                {Knob::Memory, {{0, memoryPlace(0)}, {1, memoryPlace(1)}}}};
    }

    void paintBoard(QPainter& painter, const Theme& theme) const override {
        stage::drawLink(painter, theme, link_, state_.readsAreFar() ? theme.bad : QColor());
        for (int socket = 0; socket < 2; ++socket)
            paintSocket(painter, theme, socket);
        for (const Lane& lane : lanes_)
            painter.strokePath(lane.route, QPen(theme.tint(colourOfReads(theme), 0.42), 1.3));
        paintReading(painter, theme);
    }

    void paintMotion(QPainter& painter, const Theme& theme, double cycles) const override {
        constexpr double tailTime = 3.5;
        paintOtherTraffic(painter, theme, cycles);
        for (int thread = 0; thread < threadCount; ++thread) {
            const Lane& lane = lanes_[thread];
            if (const double time = timeOf(thread, cycles); time < readTime())
                drawTraveller(painter, lane.route,
                              {lane.distanceAt(time), lane.distanceAt(time - tailTime), time > lane.turnsAt}, 4,
                              colourOfReads(theme), theme);
        }
    }

    void paintPiece(QPainter& painter, const Theme& theme, StageState::Knob knob, const QRectF& box,
                    double cycles) const override {
        const QColor colour = stage::colourOfThread(theme, 0);
        const bool movable = state_.controls.contains(knob);
        if (knob == Knob::Memory) {
            drawBox(painter, box, 6, colour);
            return stage::drawCaption(painter, box, text::say(phrase("stage", "the program's memory")),
                                      TextRole::Strong, inkOn(colour), movable);
        }
        drawBox(painter, box, 7, theme.card, colour, 1.5);
        stage::drawCaption(painter, QRectF(box.left(), box.top() + 1, box.width(), captionHeight - 1),
                           text::say(phrase("stage", "the program's threads")), TextRole::SmallStrong, theme.accent,
                           movable);
        for (int thread = 0; thread < threadCount; ++thread) {
            const QRectF cell = cellOf(stage::columnOf(box, thread / 2, threadCount / 2, coreGap), thread % 2);
            const bool waits = timeOf(thread, cycles) < readTime();
            drawBox(painter, cell, 4, waits ? theme.tint(colour, 0.16) : colour);
            drawLabel(painter, cell, text::say(waits ? phrase("stage", "waits") : phrase("stage", "works")),
                      TextRole::Tiny, waits ? theme.muted : inkOn(colour), Qt::AlignHCenter);
        }
    }

private:
    static constexpr int threadCount = 6;
    static constexpr int coresInSocket = 4;
    static constexpr double coreGap = 6;
    static constexpr double captionHeight = 19;
    static constexpr double secondsPerNanosecond = 0.03;

    struct Lane {
        QPainterPath route;
        /// Nanoseconds since the read left, and how far along the route it is then.
        std::vector<std::pair<double, double>> timetable;
        double turnsAt = 0;

        double distanceAt(double time) const {
            const auto next = std::ranges::upper_bound(timetable, time, {}, &std::pair<double, double>::first);
            if (next == timetable.begin() || next == timetable.end())
                return 0;
            const auto& [lastTime, lastDistance] = *std::prev(next);
            return std::lerp(lastDistance, next->second, (time - lastTime) / (next->first - lastTime));
        }
    };

    double readTime() const { return state_.readsAreFar() ? state_.farRead() : cost::nearRead; }
    double cycleTime() const { return readTime() + cost::nearRead * (1 / state_.waiting() - 1); }
    /// The threads are out of step, in an order that makes no wave.
    double timeOf(int thread, double cycles) const {
        static constexpr std::array<double, threadCount> delays{0, 0.52, 0.2, 0.83, 0.35, 0.68};
        return stage::partOf(cycles + delays[thread]) * cycleTime();
    }
    QColor colourOfReads(const Theme& theme) const { return state_.readsAreFar() ? theme.bad : theme.good; }

    QRectF rowOf(int socket, double top, double height) const {
        return {sockets_[socket].left() + stage::padding, top, sockets_[socket].width() - 2 * stage::padding, height};
    }
    QRectF coreOf(int socket, int core) const {
        return stage::columnOf(rowOf(socket, sockets_[socket].top() + stage::headHeight, coresHeight_), core,
                               coresInSocket, coreGap);
    }
    static QRectF cellOf(const QRectF& core, int thread) {
        return stage::columnOf(core.adjusted(4, captionHeight, -4, -5), thread, 2, 3);
    }
    QRectF cacheOf(int socket) const { return rowOf(socket, coreOf(socket, 0).bottom() + 6, cacheHeight_); }
    QRectF bankOf(int socket) const {
        return rowOf(socket, sockets_[socket].bottom() - stage::padding - memoryHeight_, memoryHeight_);
    }
    /// The three cores that are nearest to the link.
    QRectF threadsPlace(int socket) const { return coreOf(socket, 1 - socket) | coreOf(socket, 3 - socket); }
    QRectF memoryPlace(int socket) const {
        const QRectF above = threadsPlace(socket);
        return QRectF(above.left(), bankOf(socket).top(), above.width(), memoryHeight_).adjusted(4, 4, -4, -4);
    }
    double laneX(int socket, int thread) const {
        return cellOf(stage::columnOf(threadsPlace(socket), thread / 2, threadCount / 2, coreGap), thread % 2)
            .center()
            .x();
    }

    Lane laneOf(int thread) const {
        // How a near read's time is spread over its way is a matter of drawing; only the sum was measured.
        constexpr double toMiddle = 17;
        constexpr double toMemory = 14;
        constexpr double inMemory = cost::nearRead - 2 * (toMiddle + toMemory);
        const int from = state_[Knob::Threads];
        const int to = state_[Knob::Memory];
        // This order keeps the lanes from crossing.
        const double offset = (thread - (threadCount - 1) / 2.0) * (from == 0 ? -1 : 1);
        const double middle = link_.center().y() + (from == to ? 0 : offset * link_.height() / (threadCount + 1));
        const QPointF start(laneX(from, thread), threadsPlace(from).bottom());
        const QPointF end(laneX(to, thread), memoryPlace(to).top());

        Lane lane{from == to ? routeThrough({start, end}, 0)
                             : routeThrough({start, {start.x(), middle}, {end.x(), middle}, end}, 9)};
        const double length = lane.route.length();
        const double down = middle - start.y();
        const double across = std::max(length - (end.y() - middle), down);
        const double gate =
            std::min(down + std::abs((from == 0 ? link_.left() : link_.right()) - start.x()) - 8, across);
        const double crossing = from == to ? 0 : (cost::farRead - cost::nearRead) / 2;
        const double toGate = from == to ? 0 : crossing * (gate - down) / (across - down);
        const double queued = from == to ? 0 : cost::queueing(state_.load());
        const std::array<std::pair<double, double>, 9> legs{{{toMiddle, down},
                                                             {toGate, gate},
                                                             {queued, gate},
                                                             {crossing - toGate, across},
                                                             {toMemory, length},
                                                             {inMemory, length},
                                                             {toMemory, across},
                                                             {crossing, down},
                                                             {toMiddle, 0}}};
        lane.timetable = {{0, 0}};
        for (const auto& [duration, distance] : legs)
            lane.timetable.emplace_back(lane.timetable.back().first + duration, distance);
        lane.turnsAt = toMiddle + crossing + queued + toMemory + inMemory / 2;
        return lane;
    }

    void paintSocket(QPainter& painter, const Theme& theme, int socket) const {
        const Qt::Alignment outside = socket == 0 ? Qt::AlignLeft : Qt::AlignRight;
        stage::drawFrame(painter, theme, sockets_[socket], phrase("stage", "Socket %1").with(socket),
                         phrase("stage", "NUMA node %1").with(socket));
        for (int core = 0; core < coresInSocket; ++core) {
            const QRectF box = coreOf(socket, core);
            drawBox(painter, box, 7, theme.card, theme.border);
            drawLabel(painter, QRectF(box.left(), box.top() + 1, box.width(), captionHeight - 1),
                      text::say(phrase("stage", "core %1").with(socket * coresInSocket + core)), TextRole::Tiny,
                      theme.muted, Qt::AlignHCenter);
            stage::drawIdleThread(painter, theme, cellOf(box, 0));
            stage::drawIdleThread(painter, theme, cellOf(box, 1));
        }
        stage::drawBand(painter, theme, cacheOf(socket), phrase("stage", "L3 cache"), outside);
        drawBox(painter, bankOf(socket), 7, theme.card, theme.border);
        drawLabel(painter, bankOf(socket).adjusted(8, 0, -8, 0), text::say(phrase("latency", "Memory")),
                  TextRole::Small, theme.muted, outside);
    }

    /// The time of a read, beside the way that it takes.
    void paintReading(QPainter& painter, const Theme& theme) const {
        const bool queues = state_.readsAreFar() && state_.load() > 0;
        Phrase reading = queues ? phrase("stage", "about %1 a read") : phrase("stage", "%1 a read");
        const QString words = text::say(std::move(reading).with(nanosecondsText(readTime())));
        if (!state_.readsAreFar()) {
            const int socket = state_[Knob::Memory];
            const QRectF row = rowOf(socket, link_.top(), link_.height());
            return drawLabel(painter, row.adjusted(8, 0, -8, 0), words, TextRole::Title, theme.good,
                             socket == 0 ? Qt::AlignLeft : Qt::AlignRight);
        }
        const QRectF below(link_.left() + 2, link_.bottom() + 3, link_.width() - 4, 20);
        drawLabel(painter, below, words, TextRole::Title, theme.bad, Qt::AlignHCenter);
        if (queues)
            drawParagraph(painter, below.translated(0, 20),
                          text::say(phrase("stage", "%1 measured, plus %2 of modelled queueing")
                                        .with(nanosecondsText(cost::farRead),
                                              nanosecondsText(std::round(readTime()) - std::round(cost::farRead)))),
                          TextRole::Tiny, theme.muted, Qt::AlignHCenter);
    }

    void paintOtherTraffic(QPainter& painter, const Theme& theme, double cycles) const {
        constexpr int mostDots = 70;
        constexpr double goldenPart = 0.618034;
        const double crossings = 2 * cycles;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.tint(theme.muted, 0.8));
        for (int dot = 0; dot < std::ceil(state_.load() * mostDots); ++dot) {
            const int track = dot % (threadCount - 1);
            const double along = stage::partOf(dot * goldenPart + (track % 2 == 0 ? crossings : -crossings));
            painter.drawEllipse(QPointF(link_.left() + 2 + along * (link_.width() - 4),
                                        link_.top() + (track + 1.5) * link_.height() / (threadCount + 1)),
                                2, 2);
        }
    }

    std::array<QRectF, 2> sockets_;
    double coresHeight_ = 0;
    double cacheHeight_ = 0;
    double memoryHeight_ = 0;
    QRectF link_;
    std::array<Lane, threadCount> lanes_;
};

} // namespace

std::unique_ptr<StageScene> makeMemoryScene(const StageState& state) {
    return std::make_unique<MemoryScene>(state);
}

} // namespace numascape::ui
