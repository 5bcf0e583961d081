#pragma once

#include "core/model/progress.h"
#include "core/planning/questions/report.h"
#include "core/planning/under_way.h"
#include "core/questions/arguments.h"

namespace numascape {

/// What a question found.
struct Reply {
    Report report;
    std::function<Value()> json; ///< The question's own fields, made on demand. The command adds the report's words.
    bool fails = false;          ///< The user asked for a failing exit status on such an answer.
    std::vector<Report> parts;   ///< Further answers, which follow it in the terminal and in a PDF.
};

/// A planner's question, described once. Its command and its form in the window are both built from this.
struct Question {
    const char* command = nullptr; ///< Null if the question is asked through another one's command.
    Phrase summary;
    std::vector<Option> options; ///< In the order of --help and of the form.
    bool slow = false;           ///< It places the whole workload many times over.
    /// Turns the arguments into a query, and asks it. It may run on any thread. Throws InputError or Cancelled.
    Reply (*answer)(const Arguments&, const Subject&, Progress&);
};

/// The reply to a query of core/planning/questions, whose answer `toJson` writes.
template <typename Query, typename Answer>
Reply replyTo(const Query& query, const Subject& subject, Progress& progress, Value (*toJson)(const Answer&)) {
    const auto answer = std::make_shared<const Answer>(ask(subject.cluster, query, progress));
    return {reportOf(*answer), [answer, toJson] { return toJson(*answer); }};
}

/// Asks once what is under way has settled. The proposals then begin with the steps that lead there.
Reply onceSettled(const Subject& subject, const Spared& spared, const std::function<Reply(const Subject&)>& answer);

Question fitQuestion();
Question drainQuestion();
Question lossQuestion();
/// The command `drain`, which asks one of those two.
Question drainOrLossQuestion();
Question sizeQuestion();
Question compareQuestion();
Question checkQuestion();
Question movesQuestion();
Question diffQuestion();
Question rightsizeQuestion();

} // namespace numascape
