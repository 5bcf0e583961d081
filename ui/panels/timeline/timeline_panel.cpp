#include "ui/panels/timeline/timeline_panel.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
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

/// Step back, play and step on, as commands.
std::array<QAction*, 3> addTransport(Workbench& workbench, QWidget& owner) {
    Document& document = workbench.document();
    auto* player = new QTimer(&owner);
    player->setInterval(700);
    const auto add = [&](const char* id, const QString& text, const QKeySequence& keys, std::function<void()> run) {
        return workbench.addCommand(Workbench::Menu::Cluster, id, text, keys, std::move(run));
    };
    workbench.menu(Workbench::Menu::Cluster).addSeparator();
    QAction* back = add("stepBack", text::say(phrase("timeline", "Step back")), Qt::ALT | Qt::Key_Left,
                        [&document] { stepCursor(document, -1); });
    QAction* play = add("play", text::say(phrase("timeline", "Play the timeline")), Qt::ALT | Qt::Key_Down, [] {});
    QAction* on = add("stepOn", text::say(phrase("timeline", "Step on")), Qt::ALT | Qt::Key_Right,
                      [&document] { stepCursor(document, 1); });
    back->setIcon(withGlyph({}, ":/style/step-back.svg"));
    on->setIcon(withGlyph({}, ":/style/step-on.svg"));
    play->setIcon(withGlyph(withGlyph({}, ":/style/play.svg"), ":/style/pause.svg", QIcon::On));
    play->setCheckable(true);

    const auto atEnd = [&document] { return document.scenario().cursor == document.scenario().moments.size(); };
    QObject::connect(play, &QAction::toggled, player, [&document, player, atEnd](bool playing) {
        if (playing && atEnd())
            document.setCursor(0);
        playing ? player->start() : player->stop();
    });
    QObject::connect(player, &QTimer::timeout, &owner, [&document] { stepCursor(document, 1); });
    const auto update = [=, &document] {
        back->setEnabled(document.scenario().cursor > 0);
        on->setEnabled(!atEnd());
        play->setEnabled(!document.scenario().moments.empty());
        if (atEnd())
            play->setChecked(false);
    };
    QObject::connect(&document, &Document::scenarioChanged, &owner, update);
    update();
    return {back, play, on};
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

void installTimeline(Workbench& workbench) {
    Document& document = workbench.document();
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* strip = new TimelineStrip(document);
    auto* caption = new ElidedLabel("muted");
    caption->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(12, 4, 12, 4);
    row->setSpacing(0);
    row->addWidget(plainLabel(strip->picture().title(), "title"));
    row->addSpacing(10);
    for (QAction* action : addTransport(workbench, *card)) {
        QToolButton* button = linkButton({});
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    row->addSpacing(6);
    row->addWidget(strip, 7);
    row->addSpacing(8);
    row->addWidget(caption, 3);

    const auto update = [strip, caption] { caption->setText(strip->picture().subtitle()); };
    QObject::connect(&document, &Document::scenarioChanged, card, update);
    update();
    workbench.setPanel(Workbench::Area::Bottom, card);
}

} // namespace numascape::ui
