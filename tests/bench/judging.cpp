#include "core/agents/node_changes.h"
#include "core/planning/judge.h"
#include "core/planning/questions/drain.h"
#include "core/planning/questions/fit.h"
#include "tests/bench/benchmarks.h"
#include "tests/bench/measure.h"

namespace numascape::bench {

void placeAll(const QString& path) {
    const ClusterPtr cluster = clusterIn(path);
    const auto pods = static_cast<double>(cluster->pending->size());
    std::vector<Cost> samples;
    Moment moment;
    for (int round = 0; round < 3; ++round) {
        moment = {};
        const Cost cost = costOf([&] { moment = perform(*cluster, std::array<Step, 1>{step::PlaceAll{}}); });
        samples.push_back({cost.cpu / pods, cost.wall / pods});
    }
    print("pod", samples);
    print("placed", static_cast<double>(moment.event.count));
}

void judgePods(const QString& path) {
    const ClusterPtr cluster = clusterIn(path);
    const std::vector<Pod>& pods = *cluster->pending;
    Judge judge;
    print("first", {costOf([&] { judge.judge(cluster, pods.front()); })});
    // The pods take turns, so that no agent's answer is remembered from the last call.
    std::vector<Cost> samples;
    for (std::size_t turn = 1; turn <= 100; ++turn)
        samples.push_back(costOf([&] {
            const Judgement judgement = judge.judge(cluster, pods[turn % pods.size()]);
            expect(judgement.order.size() > cluster->nodes.size() / 2, "most agents to be asked");
        }));
    print("later", samples);
}

void claimDevices(const QString& path) {
    const ClusterPtr cluster = clusterIn(path);
    for (const Pod& pod : *cluster->pending) {
        const QString name = QString::fromUtf8(pod.name());
        std::vector<Cost> first;
        std::vector<Cost> later;
        std::size_t feasible = 0;
        for (int round = 0; round < 5; ++round) {
            Judge judge;
            first.push_back(costOf([&] { judge.judge(cluster, pod); }));
            later.push_back(costOf([&] { feasible = judge.judge(cluster, pod).order.size(); }));
        }
        print(name + " first", first);
        print(name + " later", later);
        print(name + " feasible", static_cast<double>(feasible));
    }
    Progress progress;
    FitAnswer answer;
    print("fit", {costOf([&] { answer = ask(cluster, FitQuery{.mix = {{cluster->pending->back()}}}, progress); })});
    print("fit copies", static_cast<double>(answer.admitted));
}

void admitPods(const QString& path) {
    const ClusterPtr cluster = clusterIn(path);
    std::vector<Cost> samples;
    int admitted = 0;
    for (NodePtr node : cluster->nodes) {
        for (const Pod& pod : *cluster->pending) {
            NodeChange change;
            samples.push_back(costOf([&] { change = admitPod(*node, pod); }, Cpu::Thread));
            expect(change.admission.outcome != Admission::Outcome::Undecided, "every admission to be decided");
            admitted += change.admission.admitted() ? 1 : 0;
            // Pods leave from the middle, so the node stays nearly full and its free CPUs scatter.
            if (change.admission.admitted())
                node = change.node;
            else if (!node->residents.empty())
                node = releasePod(*node, node->residents[node->residents.size() / 2].pod);
        }
    }
    print("admission", samples);
    print("admitted", admitted);
}

void askQuestions(const QString& path) {
    const ClusterPtr cluster = clusterIn(path);
    Progress progress;
    const auto fit = [&](const QString& name, const Pod& pod) {
        FitAnswer answer;
        print(name, {costOf([&] { answer = ask(cluster, FitQuery{.mix = {{pod}}}, progress); })});
        print(name + " copies", static_cast<double>(answer.admitted));
    };
    const Pod& constrained = cluster->pending->front();
    PodSpec plain = *constrained.spec;
    plain.labels = {};
    plain.spread = {};
    plain.antiAffinity = {};
    fit("fit", makePod("plain", makePodSpec(std::move(plain))));
    fit("fit constrained", constrained);

    LossAnswer losses;
    print("losses", {costOf([&] { losses = ask(cluster, LossQuery{}, progress); })});
    expect(losses.losses.size() == cluster->nodes.size(), "every node to be drained");
}

} // namespace numascape::bench
