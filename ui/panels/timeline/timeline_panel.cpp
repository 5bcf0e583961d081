#include "ui/panels/timeline/timeline_panel.h"

#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>
#include <QToolButton>

namespace numascape::ui {
namespace {

/// The style would lighten a disabled glyph, which makes it the brightest one in the dark theme. This one fades.
QIcon withGlyph(QIcon icon, const QString& file, QIcon::State state = QIcon::Off) {
    const QPixmap glyph = QIcon(file).pixmap(QSize(96, 96), 1.0);
    QPixmap faded(glyph.size());
    faded.fill(Qt::transparent);
    QPainter painter(&faded);
    painter.setOpacity(0.35);
    painter.drawPixmap(0, 0, glyph);
    painter.end();
    icon.addPixmap(glyph, QIcon::Normal, state);
    icon.addPixmap(faded, QIcon::Disabled, state);
    return icon;
}

void stepCursor(Document& document, int by) {
    document.setCursor(static_cast<std::size_t>(std::max(0, static_cast<int>(document.scenario().cursor) + by)));
}

} // namespace

TimelineStrip::TimelineStrip(Document& document)
    : document_(document), picture_(std::make_shared<TimelinePicture>(document, TimelinePicture::Legend::None)) {
    setAccessibleName(picture_->title());
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setPicture(picture_);
    connect(&document, &Document::scenarioChanged, this, [this] {
        rearrange();
        announceFocusedPart();
    });
    connect(&Appearance::instance(), &Appearance::zoomChanged, this, &QWidget::updateGeometry);
}

QSize TimelineStrip::sizeHint() const {
    return {120, Appearance::instance().scaled(26)};
}

QString TimelineStrip::tipAt(QPointF point) const {
    return plainTip({}, picture_->describe(picture_->positionAt(point)));
}

void TimelineStrip::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimelineStrip::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton)
        document_.setCursor(picture_->positionAt(toPicture(event->position())));
}

void TimelineStrip::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Home, -partCount()}, {Qt::Key_End, partCount()}};
    if (steps.contains(event->key()))
        stepCursor(document_, steps.at(event->key()));
    else
        PictureView::keyPressEvent(event);
}

TimelinePanel::TimelinePanel(Document& document) {
    makeActions(document);
    setObjectName("card");
    auto* strip = new TimelineStrip(document);
    auto* caption = new ElidedLabel("muted");
    caption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 12, 4);
    row->setSpacing(0);
    row->addWidget(plainLabel(strip->picture().title(), "title"));
    row->addSpacing(10);
    for (QAction* action : {stepBack, play, stepOn}) {
        QToolButton* button = linkButton({});
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    row->addSpacing(6);
    row->addWidget(strip, 7);
    row->addSpacing(8);
    row->addWidget(caption, 3);

    const auto update = [strip, caption] { caption->setText(strip->picture().subtitle()); };
    connect(&document, &Document::scenarioChanged, this, update);
    update();
}

void TimelinePanel::makeActions(Document& document) {
    auto* player = new QTimer(this);
    player->setInterval(700);
    stepBack = makeAction(*this, "stepBack", phrase("timeline", "Step back"), Qt::ALT | Qt::Key_Left,
                          [&document] { stepCursor(document, -1); });
    play = makeAction(*this, "play", phrase("timeline", "Play the timeline"), Qt::ALT | Qt::Key_Down);
    stepOn = makeAction(*this, "stepOn", phrase("timeline", "Step forward"), Qt::ALT | Qt::Key_Right,
                        [&document] { stepCursor(document, 1); });
    stepBack->setIcon(withGlyph({}, ":/style/step-back.svg"));
    stepOn->setIcon(withGlyph({}, ":/style/step-on.svg"));
    play->setIcon(withGlyph(withGlyph({}, ":/style/play.svg"), ":/style/pause.svg", QIcon::On));
    play->setCheckable(true);

    const auto atEnd = [&document] { return document.scenario().cursor == document.scenario().moments.size(); };
    connect(play, &QAction::toggled, player, [&document, player, atEnd](bool playing) {
        if (playing && atEnd())
            document.setCursor(0);
        playing ? player->start() : player->stop();
    });
    connect(player, &QTimer::timeout, this, [&document] {
        // A step changes what is selected and what lies under the pointer, so it waits for a press or a drag to end.
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            stepCursor(document, 1);
    });
    connect(&document, &Document::scenarioChanged, this, [this, atEnd] {
        if (atEnd())
            play->setChecked(false);
    });
    enableWhile(document, {stepBack}, [&document] { return document.scenario().cursor > 0; });
    enableWhile(document, {play}, [&document] { return !document.scenario().moments.empty(); });
    enableWhile(document, {stepOn}, std::not_fn(atEnd));
}

} // namespace numascape::ui
