#include "ui/tools/lessons/lesson_slides.h"

#include "core/model/ranges.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/commands/help/spoken.h"
#include "ui/panels/map/map_picture.h"
#include "ui/panels/node/node_picture.h"
#include "ui/panels/pods/pod_summary.h"
#include "ui/panels/why/why_picture.h"
#include "ui/tools/export/figure.h"
#include "ui/tools/export/titled.h"
#include "ui/tools/export/views.h"
#include "ui/tools/lessons/course.h"
#include "ui/tools/lessons/lesson_player.h"
#include "ui/tools/lessons/lesson_text.h"
#include "ui/tools/lessons/pod_manifest.h"
#include "ui/tools/stages/stage_picture.h"

#include <QAbstractTextDocumentLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QTextDocument>

#include <algorithm>

namespace numascape::ui {
namespace {

constexpr QSizeF slideSize(1280, 720);
constexpr double slideMargin = 36;

const Theme& slideTheme() {
    return Theme::of(Theme::Style::Light);
}

/// Text that is HTML of our own making.
class HtmlPicture final : public Picture {
public:
    HtmlPicture(const QString& html, QString heading = {}) : title_(std::move(heading)) {
        text_.setDefaultFont(fontOf(TextRole::Body));
        text_.setDocumentMargin(0);
        text_.setUseDesignMetrics(true);
        text_.setHtml(html);
    }

    QString title() const override { return title_; }
    QSizeF arrange(QSizeF room) override {
        text_.setTextWidth(room.width());
        return text_.size();
    }
    void paint(QPainter& painter, const Theme& theme, const QRectF& /*visible*/) const override {
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, theme.text);
        text_.documentLayout()->draw(&painter, context);
    }

private:
    QString title_;
    QTextDocument text_;
};

QString paragraphOf(QString html, int pixels, const QColor& ink, int weight = 400) {
    static const QRegularExpression link(QStringLiteral("</?a( [^>]*)?>")); // paper has no glossary
    if (html.isEmpty())
        return {};
    return QStringLiteral("<p style=\"margin:0 0 8px 0; font-size:%1px; font-weight:%2; color:%3\">%4</p>")
        .arg(QString::number(pixels), QString::number(weight), ink.name(), html.remove(link));
}

QString wordsOfSlide(const LessonStep& step, SlideAnswers answers) {
    const Theme& theme = slideTheme();
    const StepWords words(step);
    const bool shown = answers == SlideAnswers::Shown;
    QStringList options;
    for (int index = 0; index < std::ssize(step.options); ++index) {
        const QString option = QStringLiteral("<b>%1</b>&nbsp;&nbsp;%2")
                                   .arg(QChar(u'A' + index), spoken(step.options[index].text).toHtmlEscaped());
        options << (shown && step.answer == index
                        ? QStringLiteral("<u style=\"color:%1\">%2</u>").arg(theme.good.name(), option)
                        : option);
    }
    const std::string& outcome = step.kind == LessonStep::Kind::Ask ? step.followUp : step.done;
    return paragraphOf(lessonHtml(words.headline), 27, theme.text, 600) +
           paragraphOf(lessonHtml(words.more), 19, theme.muted) +
           paragraphOf(options.join(QStringLiteral("&nbsp;&nbsp;&nbsp;&nbsp;&nbsp;&nbsp; ")), 21, theme.text) +
           paragraphOf(shown ? lessonHtml(spoken(outcome)) : QString(), 19, theme.text);
}

std::unique_ptr<Picture> machineOfSlide(const Document& document, const LessonStep& step) {
    if (step.page == LessonStep::Page::Distance || step.page == LessonStep::Page::History)
        return exportView(step.page == LessonStep::Page::Distance ? "distance" : "history").make(document);
    auto machine = std::make_unique<NodePicture>(document);
    machine->setHighlight(document.highlight());
    return machine;
}

std::unique_ptr<Picture> pendingPodsOfSlide(const Cluster& cluster) {
    QString html;
    for (const Pod& pod : *cluster.pending)
        html += paragraphOf(QStringLiteral("<b>%1</b><br>%2")
                                .arg(QString::fromStdString(pod.shortName()).toHtmlEscaped(),
                                     requestItems(*pod.spec).join(QStringLiteral(" · ")).toHtmlEscaped()),
                            13, slideTheme().text);
    return std::make_unique<HtmlPicture>(html, text::say(phrase("pods", "Pending (%1)").with(cluster.pending->size())));
}

struct SlidePanel {
    std::unique_ptr<Picture> picture;
    double share = 1; ///< Of the width.
};

std::vector<SlidePanel> picturesOf(const Document& document, const LessonPlayer& player) {
    using enum LessonStep::Panel;
    const std::set<LessonStep::Panel> panels = player.panels();
    std::vector<SlidePanel> shown;
    if (panels.contains(Pods) && !document.cluster()->pending->empty())
        shown.push_back({pendingPodsOfSlide(*document.cluster()), 0.42});
    if (panels.contains(Map))
        shown.push_back({std::make_unique<MapPicture>(document), 0.75});
    if (panels.contains(Machine))
        shown.push_back({machineOfSlide(document, player.step()), 2.1});
    if (const auto found = document.cluster()->findPod(player.step().pod); found && panels.contains(Yaml))
        shown.push_back(
            {std::make_unique<HtmlPicture>("<pre>" + manifestText(found->pod).toHtmlEscaped() + "</pre>",
                                           text::say(phrase("lessons", "Pod %1").with(found->pod.shortName()))),
             0.85});
    if (panels.contains(Scores) && document.pod())
        shown.push_back({exportView("scores").make(document), 1.2});
    if (panels.contains(Why))
        shown.push_back({std::make_unique<WhyPicture>(document, WhyPicture::Controls{.offersRemedies = false}), 1.2});
    return shown;
}

/// As large as fits. Of an explanation that is too long even in small type, the end is cut off.
void paintPanel(QPainter& painter, SlidePanel panel, const QRectF& box) {
    constexpr double leastWidth = 300; // for each share
    Titled content(std::move(panel.picture), 12);
    double scale = 1;
    for (int tenths = std::clamp(static_cast<int>(10 * box.width() / (panel.share * leastWidth)), 9, 15); tenths >= 9;
         --tenths) {
        scale = tenths / 10.0;
        const QSizeF taken = content.arrange(box.size() / scale) * scale;
        if (taken.height() <= box.height() + 1 && taken.width() <= box.width() + 1)
            break;
    }
    drawBox(painter, box, 8, {}, slideTheme().border);
    painter.save();
    painter.setClipRect(box.adjusted(1, 1, -1, -6));
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    content.paint(painter, slideTheme(), {});
    painter.restore();
}

/// Gives their height. Words that need more than `box` has are shrunk.
double paintWords(QPainter& painter, const QString& html, const QRectF& box) {
    HtmlPicture words(html);
    double scale = 1;
    while (words.arrange(box.size() / scale).height() * scale > box.height() && scale > 0.3)
        scale *= 0.9;
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    words.paint(painter, slideTheme(), {});
    painter.restore();
    return words.arrange(box.size() / scale).height() * scale;
}

void paintStep(QPainter& painter, const Document& document, const LessonPlayer& player, SlideAnswers answers) {
    constexpr double gap = 12;
    QRectF room = QRectF({}, slideSize).adjusted(slideMargin, slideMargin - 8, -slideMargin, -slideMargin);
    room.adjust(
        0, paintWords(painter, wordsOfSlide(player.step(), answers), room.adjusted(0, 0, 0, -room.height() / 2)) + gap,
        0, 0);
    if (player.step().stage) {
        StagePicture stage(player.stageState());
        stage.arrange(room.size());
        painter.translate(room.topLeft());
        stage.paint(painter, slideTheme(), {});
        return painter.translate(-room.topLeft());
    }
    std::vector<SlidePanel> panels = picturesOf(document, player);
    const double shares = sumOf(panels, &SlidePanel::share);
    const double width = room.width() - gap * (static_cast<double>(panels.size()) - 1);
    for (SlidePanel& panel : panels) {
        room.setWidth(std::floor(width * panel.share / shares));
        paintPanel(painter, std::move(panel), room);
        room.translate(room.width() + gap, 0);
    }
}

void paintFoot(QPainter& painter, const QString& left, const QString& right) {
    const QRectF foot(slideMargin, slideSize.height() - slideMargin + 4, slideSize.width() - 2 * slideMargin, 20);
    drawLabel(painter, foot.adjusted(0, 0, -200, 0), left, TextRole::Body, slideTheme().muted);
    drawLabel(painter, foot, right, TextRole::Body, slideTheme().muted, Qt::AlignRight);
}

} // namespace

QByteArray slidesOf(Lesson lesson, SlideAnswers answers) {
    const QString title = captionOf(lesson);
    const bool withTakeaway = !lesson.takeaway.empty() && (!lesson.homework || answers == SlideAnswers::Shown);
    const QString takeaway = withTakeaway ? lessonHtml(spoken(lesson.takeaway)) : QString();
    const auto steps = static_cast<int>(lesson.steps.size());
    lesson.homework = false; // it is played here without a student
    Document document;
    LessonPlayer player(document);
    player.start(std::move(lesson));

    return pdfOf(title, pageSizeOf(slideSize), [&](QPdfWriter& writer) {
        QPainter painter(&writer);
        for (int index = 0; index < steps; ++index) {
            if (index > 0)
                writer.newPage();
            player.goTo(index);
            if (answers == SlideAnswers::Shown && player.step().kind == LessonStep::Kind::Task)
                player.showSolution();
            else if (answers == SlideAnswers::Shown)
                player.choose(std::nullopt);
            paintStep(painter, document, player, answers);
            paintFoot(painter, title, text::say(phrase("lessons", "Step %1 of %2").with(index + 1, steps)));
        }
        if (withTakeaway) {
            writer.newPage();
            const QString heading = text::say(phrase("lessons", "What to take away")).toHtmlEscaped();
            paintWords(painter,
                       paragraphOf(heading, 21, slideTheme().muted) + paragraphOf(takeaway, 36, slideTheme().text),
                       QRectF(160, 200, slideSize.width() - 320, 440));
            paintFoot(painter, title, {});
        }
    });
}

} // namespace numascape::ui
