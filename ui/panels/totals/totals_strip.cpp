#include "core/planning/load.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/figures.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/totals/totals_panels.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPainter>

#include <algorithm>
#include <array>

namespace numascape::ui {
namespace {

/// What one card says.
struct Total {
    QString title;
    QString size;     ///< At the top right.
    QString headline; ///< If there is one, it takes the bar's place.
    Tone tone = Tone::Plain;
    double shareBefore = 0;
    double share = 0;
    QString remark;
};

Total totalOfMeasure(const Summary& before, const Summary& now, Measure measure) {
    const auto loadIn = [measure](const Summary& state) {
        return Load{amountOf(state.total.requested, measure), amountOf(state.allocatable, measure)};
    };
    const Load was = loadIn(before);
    const Load is = loadIn(now);
    const QString shares = changeText(text::say(was.share()), text::say(is.share()));
    return {.title = text::say(titleOf(measure)),
            .size = text::say(
                phrase("totals", "%1 allocatable")
                    .with(changeText(amountText(was.allocatable, measure), amountText(is.allocatable, measure))
                              .toStdString())),
            .shareBefore = fractionOf(was.requested, was.allocatable),
            .share = fractionOf(is.requested, is.allocatable),
            .remark = text::say(phrase("totals", "%1 requested").with(shares.toStdString())) + " · " +
                      changeText(amountText(was.requested, measure), amountText(is.requested, measure))};
}

Total totalOfPods(const Summary& before, const Summary& now) {
    const auto change = [](std::int64_t was, std::int64_t is) {
        return changeText(countText(was), countText(is)).toStdString();
    };
    const std::int64_t added = now.total.pending - before.total.pending;
    const Cluster& cluster = *now.census->cluster();
    const std::int64_t refused = std::ssize(cluster.catalog->refusedPods);
    const Phrase remark =
        added > 0     ? phrase("totals", "%1 of them from your changes").with(added)
        : refused > 0 ? phrase("totals", "%1 refused by kubelets").with(refused)
                      : phrase("totals", "Nodes: %1")
                            .with(change(std::ssize(before.census->cluster()->nodes), std::ssize(cluster.nodes)));
    return {.title = text::say(phrase("column", "Pods")),
            .size = text::say(phrase("totals", "%1 running").with(change(before.total.running, now.total.running))),
            .headline =
                text::say(before.total.pending + now.total.pending == 0
                              ? phrase("totals", "None pending")
                              : phrase("totals", "%1 pending").with(change(before.total.pending, now.total.pending))),
            .tone = now.total.pending > 0 ? Tone::Bad : Tone::Good,
            .remark = text::say(remark)};
}

class TotalCard final : public QFrame {
public:
    TotalCard() {
        setObjectName("card");
        const auto fitHeight = [this] { setFixedHeight(Appearance::instance().scaled(72)); };
        connect(&Appearance::instance(), &Appearance::zoomChanged, this, fitHeight);
        fitHeight();
    }

    void setTotal(Total total) {
        total_ = std::move(total);
        QStringList words{total_.title, total_.size, total_.headline, total_.remark};
        words.removeAll(QString());
        setAccessibleName(words.join(". "));
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QFrame::paintEvent(event);
        const Theme& theme = currentTheme();
        const double zoom = Appearance::instance().zoom();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(zoom, zoom);
        const QRectF line(13, 8, width() / zoom - 26, 18);
        drawLabel(painter, line, total_.title, TextRole::Title, theme.text);
        drawLabel(painter, line.adjusted(widthOf(total_.title, TextRole::Title) + 8, 0, 0, 0), total_.size,
                  TextRole::Small, theme.muted, Qt::AlignRight);
        if (total_.headline.isEmpty()) {
            // What the changes add is amber, and what they free is pale.
            const QColor changed =
                total_.share > total_.shareBefore ? theme.tint(theme.series(2), 0.75) : theme.heat(0.25);
            drawBar(painter, QRectF(line.left(), 31, line.width(), 11),
                    {{1, theme.tint(theme.outline, 0.3)},
                     {total_.share == total_.shareBefore ? 0 : std::max(total_.share, total_.shareBefore), changed},
                     {std::min(total_.share, total_.shareBefore), theme.heat(0.8)}});
        } else {
            drawLabel(painter, line.translated(0, 20), total_.headline, TextRole::Title, theme.colourOf(total_.tone));
        }
        drawLabel(painter, line.translated(0, 39), total_.remark, TextRole::Small, theme.muted);
    }

private:
    Total total_;
};

} // namespace

QWidget* makeTotalsStrip(const Fleet& fleet) {
    auto* strip = new QWidget;
    strip->setObjectName("totals");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(8);
    const std::array cards{new TotalCard, new TotalCard, new TotalCard, new TotalCard};
    for (TotalCard* card : cards)
        row->addWidget(card, 1);
    auto* refresher = new WhenShown(*strip, [cards, &fleet] {
        const Summary before = totalsOf(fleet.baseline());
        const Summary now = totalsOf(fleet.now());
        const auto& [cpu, memory, gpus, pods] = cards;
        cpu->setTotal(totalOfMeasure(before, now, Measure::Cpu));
        memory->setTotal(totalOfMeasure(before, now, Measure::Memory));
        gpus->setTotal(totalOfMeasure(before, now, Measure::Gpus));
        gpus->setVisible(before.allocatable.gpus > 0 || now.allocatable.gpus > 0);
        pods->setTotal(totalOfPods(before, now));
    });
    QObject::connect(&fleet, &Fleet::changed, refresher, &WhenShown::request);
    return strip;
}

} // namespace numascape::ui
