#include "ui/tools/lessons/lesson_player.h"

namespace numascape::ui {

LessonPlayer::LessonPlayer(Document& document) : document_(document) {
    connect(&document, &Document::opened, this, [this] {
        if (lesson_ && !staging_)
            stop();
    });
    connect(&document, &Document::scenarioChanged, this, [this] {
        if (!lesson_ || staging_)
            return;
        assess();
        Q_EMIT progressed();
    });
    // Queued, so that every view sees the highlight cleared before the step's own is set again.
    for (const auto signal : {&Document::highlightChanged, &Document::selectionChanged})
        connect(&document, signal, this, &LessonPlayer::keepLit, Qt::QueuedConnection);
}

void LessonPlayer::start(Lesson next) {
    lesson_ = std::move(next);
    visits_.assign(lesson_->steps.size(), {});
    position_ = 0;
    stage();
}

void LessonPlayer::stop() {
    lesson_.reset();
    document_.setHighlight({});
    Q_EMIT staged();
}

bool LessonPlayer::touched() const {
    return visits_[position_].revealed || document_.cluster() != scripted().current();
}

void LessonPlayer::goTo(int index) {
    Visit& left = visits_[position_];
    const bool changed = document_.cluster() != scripted().current();
    left.attempt = changed ? std::optional(document_.scenario()) : std::nullopt;
    left.unsaved = changed && !document_.undoStack().isClean();
    position_ = std::clamp(index, 0, static_cast<int>(visits_.size()) - 1);
    stage();
}

void LessonPlayer::reveal(std::optional<int> chosen) {
    replaceVisit({.revealed = true, .choice = chosen});
}

void LessonPlayer::showSolution() {
    replaceVisit({.attempt = step().after});
}

void LessonPlayer::restartStep() {
    replaceVisit({});
}

void LessonPlayer::replaceVisit(Visit next) {
    const bool changed = document_.cluster() != scripted().current();
    visits_[position_] = std::move(next);
    stage(changed ? std::optional(document_.scenario()) : std::nullopt);
}

void LessonPlayer::openVisit(const std::optional<Scenario>& setAside) {
    const Visit& visit = visits_[position_];
    document_.open(setAside.value_or(scripted()), spoken(lesson_->title));
    if (setAside || visit.attempt)
        document_.replace(visit.attempt.value_or(scripted()), spoken(lesson_->title));
    // Unsaved work in any step marks the document as modified, so that leaving the lesson asks about it.
    if (std::ranges::any_of(visits_, &Visit::unsaved))
        document_.undoStack().resetClean();
    else
        document_.undoStack().setClean();
}

void LessonPlayer::stage(const std::optional<Scenario>& setAside) {
    staging_ = true;
    openVisit(setAside);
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
    standing_ = step().kind == LessonStep::Kind::Task
                    ? standingOf(step().goal, *step().before.current(), document_.cluster())
                    : Standing();
}

void LessonPlayer::keepLit() {
    if (lesson_ && !predicting() && document_.highlight() == Highlight() &&
        document_.cluster() == scripted().current() && document_.node()->name() == litNode_ &&
        (!document_.pod() || document_.pod()->key == step().pod))
        document_.setHighlight(step().highlight);
}

} // namespace numascape::ui
