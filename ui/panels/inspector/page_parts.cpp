#include "ui/panels/inspector/page_parts.h"

#include "core/planning/load.h"
#include "core/text/words.h"
#include "ui/base/document/document.h"
#include "ui/base/document/fleet.h"
#include "ui/base/paint/drawing.h"
#include "ui/base/paint/figures.h"
#include "ui/base/widgets/form_scroller.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/wrapping_row.h"
#include "ui/base/widgets/zoomed.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace numascape::ui {
namespace {

class BarButton final : public QAbstractButton {
public:
    BarButton() {
        setAttribute(Qt::WA_Hover);
        connect(this, &QAbstractButton::clicked, this, [this] {
            if (const std::function<void()> press = row_.press)
                press();
        });
        connect(&Appearance::instance(), &Appearance::zoomChanged, this, &QWidget::updateGeometry);
    }

    void setRow(BarList::Row row, double nameWidth, double figureWidth) {
        row_ = std::move(row);
        nameWidth_ = nameWidth;
        figureWidth_ = figureWidth;
        setAccessibleName(row_.name + ": " + row_.figure);
        setToolTip(row_.press ? plainTip({}, row_.name) : QString());
        setFocusPolicy(row_.press ? Qt::TabFocus : Qt::NoFocus);
        setCursor(row_.press ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
    QSize sizeHint() const override { return {0, Appearance::instance().scaled(21)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double gap = 8;
        constexpr double shortestBar = 36;
        const Theme& theme = currentTheme();
        ZoomedPainter painter(*this);
        const QRectF& box = painter.box;
        const double barEnd = box.width() - figureWidth_ - gap;
        const double barStart = std::min(nameWidth_ + gap, barEnd - shortestBar);
        if (row_.press && (underMouse() || hasFocus()))
            drawBox(painter, box, 4, theme.selection);
        drawName(painter, {0, 0, barStart - gap + 1, box.height()}, row_.name, TextRole::Small,
                 row_.press ? theme.accent : theme.text);
        drawBar(painter, {barStart, box.center().y() - 4.5, barEnd - barStart, 9},
                {{row_.press ? 0.0 : 1.0, theme.tint(theme.outline, 0.3)}, {row_.share, theme.heat(0.8)}});
        drawLabel(painter, box, row_.figure, TextRole::Small, theme.text, Qt::AlignRight);
    }

private:
    BarList::Row row_;
    double nameWidth_ = 0;
    double figureWidth_ = 0;
};

} // namespace

InspectorPage::InspectorPage(Document& document) : document_(document), column_(new QVBoxLayout) {
    setFocusPolicy(Qt::ClickFocus);
    QToolButton* close = pageLink("deselect", std::string("×"), [&document] { document.fleet().select({}); });
    close->setAccessibleName(text::say(phrase("window", "Close")));
    close->setToolTip(close->accessibleName());
    addControl(close);
    auto* page = new QWidget;
    page->setLayout(column_);
    column_->setContentsMargins({});
    column_->setSpacing(6);
    column_->addStretch();
    body().addWidget(new FormScroller(page), 1);
}

void InspectorPage::add(QWidget* part) {
    column_->insertWidget(column_->count() - 1, part);
}

void InspectorPage::addRow(std::initializer_list<QWidget*> parts) {
    auto* row = new WrappingRow(5);
    for (QWidget* part : parts)
        row->addWidget(part);
    column_->insertLayout(column_->count() - 1, row);
}

void InspectorPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        document_.fleet().select({});
    else
        Card::keyPressEvent(event);
}

QToolButton* pageLink(const char* name, const Phrase& label, std::function<void()> run) {
    QToolButton* link = linkButton(text::say(label));
    link->setObjectName(name);
    QObject::connect(link, &QToolButton::clicked, link, std::move(run));
    return link;
}

VerdictBox::VerdictBox()
    : headline_(paragraphLabel({}, "strong")), sentence_(paragraphLabel({}, "small")), links_(new WrappingRow(4)) {
    headline_->setObjectName("headline");
    sentence_->setObjectName("sentence");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 7, 4, 7);
    column->setSpacing(2);
    for (QLabel* label : {headline_, sentence_}) {
        label->setContentsMargins(7, 0, 7, 0);
        column->addWidget(label);
    }
    column->addLayout(links_);
}

void VerdictBox::say(const Line& headline, const Phrase& sentence) {
    QString words = text::say(headline.text);
    if (!words.isEmpty())
        words.front() = words.front().toUpper();
    headline_->setText(words);
    sentence_->setText(text::say(sentence));
    sentence_->setVisible(!sentence.empty());
    tone_ = headline.tone;
    update();
}

void VerdictBox::addLink(QToolButton* link) {
    links_->addWidget(link);
}

void VerdictBox::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBox(painter, rect(), 7, tone_ == Tone::Plain ? theme.inset : theme.tint(theme.colourOf(tone_), 0.11));
}

BarList::BarList() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
}

void BarList::setRows(std::vector<Row> rows) {
    double nameWidth = 0;
    double figureWidth = 0;
    for (const Row& row : rows) {
        nameWidth = std::max(nameWidth, widthOf(row.name, TextRole::Small));
        figureWidth = std::max(figureWidth, widthOf(row.figure, TextRole::Small));
    }
    while (layout()->count() < std::ssize(rows))
        layout()->addWidget(new BarButton);
    for (int at = 0; at < layout()->count(); ++at) {
        auto* button = static_cast<BarButton*>(layout()->itemAt(at)->widget());
        button->setVisible(at < std::ssize(rows));
        if (at < std::ssize(rows))
            button->setRow(std::move(rows[at]), nameWidth, figureWidth);
    }
}

std::vector<BarList::Row> loadRowsOf(std::span<const NodePtr> nodes) {
    Amounts requested;
    Amounts allocatable;
    for (const NodePtr& node : nodes) {
        requested += Amounts::of(node->requested);
        allocatable += Amounts::of(node->allocatable);
    }
    std::vector<BarList::Row> rows;
    for (const Measure measure : {Measure::Cpu, Measure::Memory, Measure::Gpus})
        if (const Load load{amountOf(requested, measure), amountOf(allocatable, measure)}; load.allocatable > 0)
            rows.push_back({text::say(titleOf(measure)), fractionOf(load.requested, load.allocatable),
                            text::say(phrase("node", "%1 of %2")
                                          .with(load.share(), amountText(load.allocatable, measure).toStdString()))});
    return rows;
}

} // namespace numascape::ui
