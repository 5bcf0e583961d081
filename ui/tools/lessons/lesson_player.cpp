#include "ui/tools/lessons/lesson_player.h"

#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/tools/lessons/course.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace numascape::ui {

LessonPlayer::LessonPlayer(Document& document) : document_(document) {
    connect(&document, &Document::opened, this, [this] {
        if (staging_)
            return;
        savePath_.clear();
        stop();
    });
    connect(&document, &Document::scenarioChanged, this, [this] {
        if (!lesson_ || staging_)
            return;
        unsaved_ |= step().kind == LessonStep::Kind::Task || Attempt(step().before, document_.scenario()).imports;
        assess();
        Q_EMIT progressed();
    });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] {
        // Opening another file clears the stack before it says so.
        if (lesson_ && !staging_ && document_.undoStack().count() > 0)
            tellWhetherSaved();
    });
    connect(&document.fleet(), &Fleet::shownChanged, this, [this] {
        if (document_.fleet().shown())
            setShown(false);
    });
    // Queued, so that every view sees the highlight cleared before the step's own is set again.
    for (const auto signal : {&Document::highlightChanged, &Document::selectionChanged})
        connect(&document, signal, this, &LessonPlayer::keepLit, Qt::QueuedConnection);
}

void LessonPlayer::start(Lesson next, std::optional<StudentAnswers> earlier, const QString& savePath) {
    lesson_ = std::move(next);
    savePath_ = savePath;
    unsaved_ = earlier && savePath.isEmpty();
    worthSaving_ = earlier || lesson_->homework;
    concluded_ = false;
    answers_ = std::move(earlier).value_or(StudentAnswers{.steps = std::vector<StepAnswer>(lesson_->steps.size())});
    position_ = 0;
    stage();
    setShown(true);
}

void LessonPlayer::stop() {
    if (lesson_) {
        const QString title = captionOf(*lesson_);
        lesson_.reset();
        // Save must not write a scenario over the answers.
        if (!std::exchange(savePath_, {}).isEmpty())
            document_.open(document_.scenario(), title);
        // Selecting again has the panels offer what they held back.
        if (const std::optional<Pod> pod = document_.pod(); pod && document_.node())
            document_.selectPod(*pod, document_.node()->name());
        document_.setHighlight({});
        Q_EMIT staged();
    }
    setShown(false);
}

void LessonPlayer::setShown(bool wanted) {
    if (std::exchange(shown_, wanted) == wanted)
        return;
    if (wanted)
        document_.fleet().setShown(false);
    else if (lesson_ && std::exchange(concluded_, false)) // only the Learn layout has a closing page
        Q_EMIT staged();
    Q_EMIT shownChanged();
}

const Scenario& LessonPlayer::scripted() const {
    return step().kind == LessonStep::Kind::Ask && !predicting() ? step().after : step().before;
}

bool LessonPlayer::predicting() const {
    return step().kind == LessonStep::Kind::Ask && (lesson_->homework || !answer().settled);
}

std::set<LessonStep::Panel> LessonPlayer::panels() const {
    using enum LessonStep::Panel;
    std::set<LessonStep::Panel> wanted = step().panels;
    if (predicting())
        std::erase_if(wanted, [](LessonStep::Panel panel) { return panel == Scores || panel == Why; });
    return wanted.empty() ? std::set{Machine} : wanted;
}

StageState LessonPlayer::stageState() const {
    const bool revealed = step().kind == LessonStep::Kind::Ask && !predicting();
    return answer().onStage.value_or(revealed ? step().stage->after : step().stage->before);
}

void LessonPlayer::tryOnStage(const StageState& attempt) {
    answers_.steps[position_].onStage = attempt;
    unsaved_ |= step().kind == LessonStep::Kind::Task;
    tellWhetherSaved();
    assess();
    Q_EMIT progressed();
}

StudentAnswers LessonPlayer::answers() const {
    StudentAnswers all = answers_;
    all.steps[position_].attempt = clusterChanged() ? std::optional(document_.scenario()) : std::nullopt;
    return all;
}

bool LessonPlayer::mayGoTo(int index) const {
    if (index < 0 || index > std::ssize(lesson_->steps))
        return false;
    for (int passed = 0; lesson_->homework && passed < index; ++passed)
        if (lesson_->steps[passed].kind == LessonStep::Kind::Ask && !answers_.steps[passed].choice)
            return false;
    return true;
}

void LessonPlayer::goTo(int index) {
    if (!mayGoTo(index))
        return;
    Q_EMIT leaving();
    answers_ = answers();
    for (int passed = 0; lesson_->homework && passed < index; ++passed)
        answers_.steps[passed].settled = answers_.steps[passed].choice.has_value();
    concluded_ = index == std::ssize(lesson_->steps);
    position_ = concluded_ ? index - 1 : index;
    stage();
    if (concluded_ || step().stage)
        setShown(true);
}

void LessonPlayer::choose(std::optional<int> option) {
    if (step().kind == LessonStep::Kind::Ask && !answer().settled)
        replaceAnswer({.choice = option, .settled = !lesson_->homework});
}

void LessonPlayer::showSolution() {
    if (!lesson_->homework)
        replaceAnswer({.sawSolution = true,
                       .attempt = step().after,
                       .onStage = step().stage ? std::optional(step().stage->after) : std::nullopt});
}

void LessonPlayer::restartStep() {
    const bool stands = lesson_->homework && answer().settled;
    replaceAnswer(
        {.choice = stands ? answer().choice : std::nullopt, .settled = stands, .sawSolution = answer().sawSolution});
}

void LessonPlayer::replaceAnswer(StepAnswer next) {
    const bool changed = clusterChanged();
    answers_.steps[position_] = std::move(next);
    unsaved_ = true;
    stage(changed ? std::optional(document_.scenario()) : std::nullopt);
}

void LessonPlayer::revise(const std::string& subject, const std::function<std::vector<Step>(const Cluster&)>& stepsOn) {
    Scenario next = document_.scenario();
    if (lastRevision_ == std::pair(subject, document_.cluster()))
        next.moments.resize(--next.cursor);
    const std::vector<Step> steps = stepsOn(*next.current());
    if (!steps.empty())
        next.record(perform(*next.current(), steps));
    if (next.current() == document_.cluster())
        return;
    lastRevision_ = {subject, steps.empty() ? nullptr : next.current()};
    const Scenario& named = steps.empty() ? document_.scenario() : next;
    const QString undoText = text::say(describe(named.moments[named.cursor - 1].event));
    document_.replace(std::move(next), undoText);
}

void LessonPlayer::setStudent(const std::string& name) {
    answers_.student = name;
    unsaved_ = true;
    tellWhetherSaved();
}

void LessonPlayer::markSaved(const QString& path) {
    savePath_ = path;
    worthSaving_ = true;
    unsaved_ = false;
    tellWhetherSaved();
}

void LessonPlayer::tellWhetherSaved() {
    const auto importsAnything = [this] {
        const StudentAnswers all = answers();
        for (std::size_t index = 0; index < all.steps.size(); ++index)
            if (all.steps[index].attempt && Attempt(lesson_->steps[index].before, *all.steps[index].attempt).imports)
                return true;
        return false;
    };
    if (unsaved_ && (worthSaving_ || importsAnything()))
        document_.undoStack().resetClean();
    else
        document_.undoStack().setClean();
}

void LessonPlayer::stage(const std::optional<Scenario>& setAside) {
    staging_ = true;
    lastRevision_ = {};
    const QString title = savePath_.isEmpty() ? captionOf(*lesson_) : QFileInfo(savePath_).fileName();
    document_.open(setAside.value_or(scripted()), title, savePath_);
    if (setAside || answer().attempt)
        document_.replace(answer().attempt.value_or(scripted()), captionOf(*lesson_));
    tellWhetherSaved();
    const auto located = step().pod.empty() || predicting() ? std::nullopt : document_.cluster()->findPod(step().pod);
    if (located) {
        document_.selectPod(located->pod, step().node);
    } else {
        document_.clearPod();
        document_.selectNode(step().node);
    }
    MapOptions options = document_.mapOptions();
    options.colourBy = step().colourBy;
    document_.setMapOptions(std::move(options));
    litNode_ = document_.node() ? document_.node()->name() : Symbol();
    staging_ = false;
    assess();
    keepLit();
    Q_EMIT staged();
}

void LessonPlayer::assess() {
    if (step().kind != LessonStep::Kind::Task)
        standing_ = {};
    else if (step().stage)
        standing_ = standingOf(step().stage->goal, stageState());
    else
        standing_ = standingOf(step().goal, step().before, document_.scenario());
}

void LessonPlayer::keepLit() {
    if (lesson_ && !predicting() && document_.highlight() == Highlight() && !clusterChanged() && document_.node() &&
        document_.node()->name() == litNode_ && (!document_.pod() || document_.pod()->key == step().pod))
        document_.setHighlight(step().highlight);
}

} // namespace numascape::ui
