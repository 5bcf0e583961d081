#pragma once

#include "ui/tools/lessons/lesson.h"
#include "ui/tools/lessons/step_answer.h"

#include <functional>

namespace numascape::ui {

/// Takes a document through a lesson. The lesson ends when something else is opened.
/// What is tried in a lesson is play, and leaving it asks nothing; only homework, answers that were saved before, and
/// objects from the user's own files count as unsaved work.
class LessonPlayer : public QObject {
    Q_OBJECT
public:
    explicit LessonPlayer(Document& document);

    /// `earlier` answers count as unsaved, unless `savePath` names the file that holds them.
    void start(Lesson next, std::optional<StudentAnswers> earlier = {}, const QString& savePath = {});
    /// Leaves the scenario as it is.
    void stop();
    /// Whether the window is in the Learn layout. Without a lesson, that lists the course.
    bool shown() const { return shown_; }
    void setShown(bool wanted);

    /// Null while none is running; the rest may be called only while one is.
    const Lesson* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
    int position() const { return position_; }
    const LessonStep& step() const { return lesson_->steps[position_]; }
    /// The closing page is shown, which follows the last step.
    bool concluded() const { return concluded_; }
    /// Of this step, but without what was done since it was staged.
    const StepAnswer& answer() const { return answers_.steps[position_]; }
    StudentAnswers answers() const;
    /// A question that is not revealed, as none is in homework. The window then shows no verdict.
    bool predicting() const;
    /// Those of the step, less the explanations that have nothing to say before the reveal.
    std::set<LessonStep::Panel> panels() const;
    const Standing& standing() const { return standing_; }
    bool clusterChanged() const { return document_.cluster() != scripted().current(); }
    bool touched() const { return clusterChanged() || answer().onStage; }
    /// These two need a step with a stage.
    StageState stageState() const;
    void tryOnStage(const StageState& attempt);

    /// In homework no question can be passed unanswered, since later steps may give it away.
    bool mayGoTo(int index) const;
    /// The index after the last step is the closing page. Answers and changes are kept for when the user comes back.
    void goTo(int index);
    /// After these three, Undo brings back what the user had changed. In homework, `choose` reveals nothing.
    void choose(std::optional<int> option);
    void showSolution();
    void restartStep();
    /// Changes the cluster. While `subject` repeats, as in typing, each change replaces the last, so that a pod which
    /// had to leave its node on the way is back. Throws InputError.
    void revise(const std::string& subject, const std::function<std::vector<Step>(const Cluster&)>& stepsOn);

    void setStudent(const std::string& name);
    void markSaved(const QString& path);

Q_SIGNALS:
    /// Another step is about to be shown, so whatever is still being typed must take effect now.
    void leaving();
    /// Another step or lesson is shown, or none.
    void staged();
    /// The cluster or the stage has changed within a step.
    void progressed();
    void shownChanged();

private:
    const Scenario& scripted() const;
    void replaceAnswer(StepAnswer next);
    void stage(const std::optional<Scenario>& setAside = {});
    void assess();
    void keepLit();
    void tellWhetherSaved();

    Document& document_;
    std::optional<Lesson> lesson_;
    StudentAnswers answers_;
    int position_ = 0;
    bool concluded_ = false;
    bool shown_ = false;
    Standing standing_;
    Symbol litNode_;
    bool staging_ = false;
    QString savePath_;
    bool unsaved_ = false;
    bool worthSaving_ = false;
    std::pair<std::string, ClusterPtr> lastRevision_; ///< Its subject, and its result.
};

} // namespace numascape::ui
