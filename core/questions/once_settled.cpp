#include "core/model/spelling.h"
#include "core/planning/questions/report_parts.h"
#include "core/questions/question.h"

namespace numascape {
namespace {

Phrase namesOfFirst(std::span<const Pod> pods) {
    return listOfFirst(mapped<Phrase>(pods.first(std::min<std::size_t>(pods.size(), 2)), &Pod::shortName), pods.size());
}

} // namespace

Reply onceSettled(const Subject& subject, const Spared& spared, const std::function<Reply(const Subject&)>& answer) {
    const Settled settled = settleWhatIsUnderWay(subject.cluster, spared);
    Reply reply = answer({settled.cluster, subject.machines, subject.scenario});
    if (!settled.leftPending.empty())
        warnInHeadline(reply.report,
                       phrase("report",
                              "%n pod(s) that must start anew {finds|find} no node even now, and {is|are} not counted.",
                              nullptr, std::ssize(settled.leftPending)));
    if (!settled.placed.empty())
        reply.report.remarks.push_back(
            {phrase("report", "%n pod(s) must start anew in any case, and {was|were} given room first: %1.", nullptr,
                    std::ssize(settled.placed))
                 .with(namesOfFirst(settled.placed))});
    if (settled.steps.empty())
        return reply;
    for (Proposal& proposal : reply.report.proposals) {
        proposal.changeSizes.insert(proposal.changeSizes.begin(), settled.steps.size());
        proposal.steps = [first = settled.steps, own = std::move(proposal.steps)] {
            std::vector<Step> steps = first;
            std::ranges::move(own(), std::back_inserter(steps));
            return steps;
        };
    }
    return reply;
}

} // namespace numascape
