#pragma once

#include "ui/tools/lessons/lesson.h"

namespace numascape::ui {

/// Takes a document through a lesson. The lesson ends when something else is opened.
class LessonPlayer : public QObject {
    Q_OBJECT
public:
    explicit LessonPlayer(Document& document);

    void start(Lesson next);
    /// Leaves the scenario as it is.
    void stop();
    /// Null while none is running; the rest may be called only while one is.
    const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
    int position() const { return position_; }
    const LessonStep& step() const { return lesson_->steps[position_]; }
    bool atEnd() const { return position_ + 1 == std::ssize(lesson_->steps); }
    /// A question that is still open; the window then shows no verdict.
    bool predicting() const { return step().kind == LessonStep::Kind::Ask && !visits_[position_].revealed; }
    std::optional<int> choice() const { return visits_[position_].choice; }
    const Standing& standing() const { return standing_; }
    /// Whether the user has answered, or changed the cluster.
    bool touched() const;

    /// An answer, and whatever the user changed, are kept for when the user comes back.
    void goTo(int index);
    /// After these three, Undo brings back what the user had changed.
    void reveal(std::optional<int> chosen);
    void showSolution();
    void restartStep();

Q_SIGNALS:
    /// Another step or lesson is shown, or none.
    void staged();
    /// The cluster has changed within a step.
    void progressed();

private:
    struct Visit {
        bool revealed = false;
        std::optional<int> choice;
        std::optional<Scenario> attempt;
        bool unsaved = false; ///< The attempt is the user's own work.
    };

    const Scenario& scripted() const { return visits_[position_].revealed ? step().after : step().before; }
    void replaceVisit(Visit next);
    void stage(const std::optional<Scenario>& setAside = {});
    void openVisit(const std::optional<Scenario>& setAside);
    void assess();
    void keepLit();

    Document& document_;
    std::optional<Lesson> lesson_;
    std::vector<Visit> visits_;
    int position_ = 0;
    Standing standing_;
    Symbol litNode_;
    bool staging_ = false;
};

} // namespace numascape::ui
