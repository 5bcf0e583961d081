#include "core/planning/questions/report_parts.h"
#include "core/questions/question.h"

namespace numascape {

Reply onceSettled(const Subject& subject, const Spared& spared, const std::function<Reply(const Subject&)>& answer) {
    const Settled settled = settleWhatIsUnderWay(subject.cluster, spared);
    Reply reply = answer({settled.cluster, subject.machines, subject.scenario});
    if (!settled.leftPending.empty())
        warnInHeadline(reply.report,
                       phrase("report",
                              "%n pod(s) that must start anew {finds|find} no node even now, and {is|are} not counted.",
                              nullptr, std::ssize(settled.leftPending)));
    if (settled.placed > 0)
        reply.report.remarks.push_back({phrase(
            "report",
            "%n pod(s) that must start anew {was|were} placed first: replacements, and pods on nodes that are down or being removed.",
            nullptr, settled.placed)});
    if (settled.steps.empty())
        return reply;
    for (Proposal& proposal : reply.report.proposals) {
        proposal.steps = [first = settled.steps, own = std::move(proposal.steps)] {
            std::vector<Step> steps = first;
            std::ranges::move(own(), std::back_inserter(steps));
            return steps;
        };
    }
    return reply;
}

} // namespace numascape
