#include "ui/panels/why/why.h"

#include "core/text/words.h"
#include "ui/base/paint/sentences.h"
#include "ui/base/sheet/sheet_view.h"
#include "ui/base/widgets/card.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/task.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/why/fitting_lesson.h"
#include "ui/panels/why/node_sliders.h"
#include "ui/panels/why/why_picture.h"
#include "ui/window/workbench.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>
#include <QToolButton>

namespace numascape::ui {
namespace {

constexpr auto flippedSectionsKey = "why/flippedSections";

class WhyPanel final : public Card {
public:
    explicit WhyPanel(Workbench& workbench)
        : workbench_(workbench), document_(workbench.document()), view_(new SheetView),
          sliders_(new NodeSliders(document_)), lessonLink_(linkButton({})) {
        view_->setObjectName(QStringLiteral("why"));
        body().addWidget(view_, 1);
        body().addWidget(sliders_);
        body().addWidget(lessonLink_, 0, Qt::AlignLeft);
        lessonLink_->setObjectName(QStringLiteral("lessonLink"));
        lessonLink_->setMinimumWidth(1); // a long title must not widen the panel
        connect(lessonLink_, &QToolButton::clicked, this, [this] { lesson_->trigger(); });
        const QStringList flipped = QSettings().value(flippedSectionsKey).toStringList();
        controls_ = {.flipped = {flipped.begin(), flipped.end()},
                     .flip = [this](const QString& key) { flip(key); },
                     .perform = [this](const std::vector<Step>& steps) { apply(steps); },
                     .selectNode = [this](Symbol node) { document_.selectNode(node); },
                     .lookUp = [this](const QString& term) { lookUp(term); }};

        // A drag passes over many nodes; remedies are sought only where it rests.
        pause_.setSingleShot(true);
        pause_.setInterval(120);
        connect(&pause_, &QTimer::timeout, this, &WhyPanel::seekRemedies);
        connect(&search_, &Task::failed, this, [this] { showRemedies({}); });
        connect(&document_, &Document::selectionChanged, this, [this] {
            pause_.stop();
            search_.cancel();
        });
        connect(&document_, &Document::selectionChanged, new WhenShown(*this, [this] { follow(); }),
                &WhenShown::request);
        connect(workbench.command("closeLesson"), &QAction::enabledChanged, this, &WhyPanel::offerLesson);
        connect(view_, &SheetView::spotChanged, this,
                [this](const Spot& spot) { document_.setHighlight({.spot = spot}); });
    }

private:
    void follow() {
        const std::pair subject(document_.pod() ? document_.pod()->key : Symbol(),
                                document_.node() ? document_.node()->name() : Symbol());
        if (std::exchange(subject_, subject) != subject)
            view_->rewind();
        controls_.remedies.reset();
        if (WhyPicture::needsRemedies(document_))
            pause_.start();
        sliders_->refresh();
        offerLesson();
        redraw();
    }

    void offerLesson() {
        const char* id = document_.preview() ? fittingLesson(*document_.preview()) : nullptr;
        lesson_ = id ? workbench_.command(QLatin1String("lesson:") + QLatin1String(id)) : nullptr;
        // During a lesson, the link would only lead away from it.
        lessonLink_->setVisible(lesson_ && !workbench_.command("closeLesson")->isEnabled());
        if (lesson_)
            lessonLink_->setText(text::say(phrase("why", "Lesson: %1").with(lesson_->text().toStdString())));
    }

    void lookUp(const QString& term) {
        QAction* glossary = workbench_.command("glossary");
        glossary->setData(term);
        glossary->trigger();
    }

    void redraw() {
        const auto picture = std::make_shared<WhyPicture>(document_, controls_);
        setTitle(picture->title());
        setSubtitle(picture->subtitle());
        view_->setSheet(picture);
    }

    void seekRemedies() {
        search_.start([cluster = document_.cluster(), pod = *document_.pod(), node = document_.node()->name()](
                          Progress& progress) { return findRemedies(cluster, pod, node, progress); },
                      [this](std::vector<Remedy> found) { showRemedies(std::move(found)); });
    }

    void showRemedies(std::vector<Remedy> found) {
        controls_.remedies = std::move(found);
        redraw();
    }

    void flip(const QString& key) {
        if (!controls_.flipped.remove(key))
            controls_.flipped.insert(key);
        QSettings().setValue(flippedSectionsKey, QStringList(controls_.flipped.values()));
        redraw();
    }

    void apply(const std::vector<Step>& steps) {
        if (!document_.perform(steps))
            return;
        view_->rewind();
        if (const auto& preview = document_.preview())
            document_.announce(firstSentenceOf(text::say(preview->headline.text)), preview->headline.tone);
    }

    Workbench& workbench_;
    Document& document_;
    SheetView* view_;
    NodeSliders* sliders_;
    QToolButton* lessonLink_;
    QAction* lesson_ = nullptr;
    WhyPicture::Controls controls_;
    std::pair<Symbol, Symbol> subject_;
    QTimer pause_;
    Task search_;
};

} // namespace

void installWhy(Workbench& workbench) {
    workbench.setPanel(Workbench::Area::Why, new WhyPanel(workbench));
}

} // namespace numascape::ui
