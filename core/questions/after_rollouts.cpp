#include "core/planning/questions/report_parts.h"
#include "core/planning/rollouts.h"
#include "core/questions/question.h"

namespace numascape {

Reply afterRollouts(const Subject& subject, const std::function<Reply(const Subject&)>& answer) {
    const FinishedRollouts finished = finishRollouts(subject.cluster);
    Reply reply = answer({finished.cluster, subject.machines, subject.scenario});
    if (!finished.leftPending.empty())
        warnInHeadline(
            reply.report,
            phrase("report",
                   "%n new pod(s) of the changed workloads {finds|find} no node even now, and {is|are} not counted.",
                   nullptr, std::ssize(finished.leftPending)));
    if (finished.steps.empty())
        return reply;
    reply.report.remarks.push_back({phrase("report", "%n new pod(s) of the changed workloads {was|were} placed first.",
                                           nullptr, std::ssize(finished.steps))});
    for (Proposal& proposal : reply.report.proposals) {
        proposal.steps = [first = finished.steps, own = std::move(proposal.steps)] {
            std::vector<Step> steps = first;
            std::ranges::move(own(), std::back_inserter(steps));
            return steps;
        };
    }
    return reply;
}

} // namespace numascape
