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

/// Threads A and B pass one value to and fro, through the nearest part of the machine that they share.
class HandoverScene final : public StageScene {
public:
    using StageScene::StageScene;

    QString title() const override { return text::say(phrase("stage", "From core to core")); }

    Phrase description() const override {
        return phrase("stage", "%1: a handover between A and B takes %2.")
            .with(titleOf(nearness()), nanosecondsText(cost::handover(nearness())));
    }

    Phrase smallPrint() const override {
        return phrase("stage", "The times are medians that the core-to-core-latency project measured on two AMD EPYC "
                               "7R13, drawn here in part. A simple model: the threads do nothing but pass one value.");
    }

    Race race() const override {
        constexpr double secondsPerNanosecond = 0.1;
        Race race{phrase("stage", "100 million handovers, in real time")};
        for (const Nearness lane : {Nearness::SameCore, Nearness::SameL3, Nearness::SameSocket, Nearness::OtherSocket})
            race.lanes.push_back({lane == Nearness::SameSocket ? phrase("stage", "Another L3 cache") : titleOf(lane),
                                  cost::handover(lane) * secondsPerNanosecond, toneOf(lane), lane == nearness()});
        return race;
    }

    double secondsPerCycle() const override {
        constexpr double slowMotion = 0.022;
        return 2 * cost::handover(nearness()) * slowMotion;
    }

    void arrange(const QRectF& room) override {
        constexpr double tallest = 250;
        sockets_ = stage::socketsIn(stage::middleOf(room, tallest));
        const double spare = sockets_[0].height() - stage::headHeight - stage::padding;
        coresHeight_ = std::round(spare * 0.48);
        bandHeight_ = std::round(spare * 0.19);

        const int partner = state_[Knob::Partner];
        const QPointF start(cellOf(0).center().x(), cellOf(0).bottom());
        const QPointF end(cellOf(partner).center().x(), cellOf(partner).bottom());
        const double level = nearness() == Nearness::SameCore ? start.y() + 6
                             : nearness() == Nearness::SameL3 ? cacheOf(0).top() + 5
                                                              : fabricOf(0).top() + 5;
        route_ = routeThrough({start, {start.x(), level}, {end.x(), level}, end}, 9);
    }

    std::vector<StagePiece> pieces() const override {
        StagePiece partner{Knob::Partner};
        for (int cpu = 1; cpu < cpuCount; ++cpu)
            partner.places[cpu] = cellOf(cpu);
        return {partner};
    }

    void paintBoard(QPainter& painter, const Theme& theme) const override {
        const QColor colour = theme.colourOf(toneOf(nearness()));
        const QRectF link(QPointF(sockets_[0].right(), fabricOf(0).top()),
                          QPointF(sockets_[1].left(), fabricOf(0).bottom()));
        stage::drawLink(painter, theme, link, nearness() == Nearness::OtherSocket ? colour : QColor());
        for (int socket = 0; socket < 2; ++socket) {
            stage::drawFrame(painter, theme, sockets_[socket], phrase("stage", "Socket %1").with(socket));
            stage::drawBand(painter, theme, fabricOf(socket), {});
        }
        for (int cache = 0; cache < cpuCount / 4; ++cache)
            stage::drawBand(painter, theme, cacheOf(cache), {});
        for (int core = 0; core < cpuCount / 2; ++core)
            drawBox(painter, coreOf(core), 7, theme.card, theme.border);
        for (int cpu = 0; cpu < cpuCount; ++cpu)
            stage::drawIdleThread(painter, theme, cellOf(cpu));
        painter.strokePath(route_, QPen(theme.tint(colour, 0.55), 2));
        paintNames(painter, theme);

        const QRectF above(link.left(), sockets_[0].top() + stage::headHeight, link.width(), 22);
        drawLabel(painter, above, text::say(nanosecondsText(cost::handover(nearness()))), TextRole::Title, colour,
                  Qt::AlignHCenter);
        drawLabel(painter, above.translated(0, 18), text::say(phrase("stage", "for each handover")), TextRole::Small,
                  colour, Qt::AlignHCenter);
    }

    void paintMotion(QPainter& painter, const Theme& theme, double cycles) const override {
        Traveller value = onRoundTrip(cycles, route_.length());
        const int sender = std::exchange(value.laden, true) ? 1 : 0;
        drawTraveller(painter, route_, value, 4.5, stage::colourOfThread(theme, sender), theme);
        paintThread(painter, theme, 0, cellOf(0));
    }

    void paintPiece(QPainter& painter, const Theme& theme, StageState::Knob /*knob*/, const QRectF& box,
                    double /*cycles*/) const override {
        paintThread(painter, theme, 1, box);
    }

private:
    static constexpr int cpuCount = 16;
    static constexpr double coreFoot = 20;

    static Tone toneOf(Nearness lane) { return lane <= Nearness::SameL3 ? Tone::Good : Tone::Bad; }
    Nearness nearness() const { return state_.partnerNearness(); }

    QRectF insideOf(int socket) const { return stage::insideOf(sockets_[socket]); }
    /// The two cores that share an L3 cache.
    QRectF groupOf(int cache) const {
        const QRectF inside = insideOf(cache / 2);
        return stage::columnOf({inside.topLeft(), QSizeF(inside.width(), coresHeight_)}, cache % 2, 2, 16);
    }
    QRectF coreOf(int core) const { return stage::columnOf(groupOf(core / 2), core % 2, 2, 5); }
    QRectF cellOf(int cpu) const {
        return stage::columnOf(coreOf(cpu / 2).adjusted(4, 4, -4, -coreFoot), cpu % 2, 2, 3);
    }
    QRectF cacheOf(int cache) const {
        return {groupOf(cache).bottomLeft() + QPointF(0, 5), QSizeF(groupOf(cache).width(), bandHeight_)};
    }
    QRectF fabricOf(int socket) const {
        return insideOf(socket).adjusted(0, insideOf(socket).height() - bandHeight_, 0, 0);
    }

    /// The route runs along the top of a band, and behind a name where it comes down through one.
    void paintNames(QPainter& painter, const Theme& theme) const {
        const auto name = [&](const QRectF& band, const Phrase& words) {
            const QString shown = text::say(words);
            QRectF box(0, 0, std::min(widthOf(shown, TextRole::Small) + 6, band.width() - 10), 13);
            box.moveCenter(band.center() + QPointF(0, 3));
            drawBox(painter, box, 0, stage::colourOfBands(theme));
            drawLabel(painter, box, shown, TextRole::Small, theme.muted, Qt::AlignHCenter);
        };
        for (int core = 0; core < cpuCount / 2; ++core)
            drawLabel(painter, coreOf(core).adjusted(0, coresHeight_ - 14, 0, -1), text::say(phrase("stage", "core")),
                      TextRole::Tiny, theme.muted, Qt::AlignHCenter);
        for (int cache = 0; cache < cpuCount / 4; ++cache)
            name(cacheOf(cache), phrase("stage", "L3 cache"));
        for (int socket = 0; socket < 2; ++socket)
            name(fabricOf(socket), phrase("stage", "wiring within the socket"));
    }

    void paintThread(QPainter& painter, const Theme& theme, int thread, const QRectF& box) const {
        const QColor colour = stage::colourOfThread(theme, thread);
        drawBox(painter, box, 4, colour);
        stage::drawCaption(painter, box, thread == 0 ? QStringLiteral("A") : QStringLiteral("B"), TextRole::Title,
                           inkOn(colour), thread == 1 && state_.controls.contains(Knob::Partner));
    }

    std::array<QRectF, 2> sockets_;
    double coresHeight_ = 0;
    double bandHeight_ = 0;
    QPainterPath route_;
};

} // namespace

std::unique_ptr<StageScene> makeHandoverScene(const StageState& state) {
    return std::make_unique<HandoverScene>(state);
}

} // namespace numascape::ui
