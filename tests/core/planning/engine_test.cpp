#include "core/planning/engine.h"
#include "core/scheduling/plugin.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/suite.h"

using namespace numascape;
using namespace numascape::planning_fixtures;

namespace {

/// Turns every node down while another pod holds the pod's first claim.
class SoleUseFilter final : public scheduling::Filter {
public:
    SoleUseFilter(const Pod& pod, const scheduling::Snapshot& snapshot)
        : taken_(std::ranges::count(snapshot.reservations(), pod.spec->volumeClaims.at(0).name, &Reservation::object) >
                 0) {}

    scheduling::FailureCode check(NodeIndex /*node*/, Section* /*notes*/) override { return taken_ ? 1 : 0; }
    Rejection rejection(scheduling::FailureCode /*failure*/, NodeIndex /*node*/) override { return {}; }

private:
    bool taken_;
};

scheduling::Profile soleUseProfile(const Value& /*config*/) {
    return {.filters = {{.plugin = "SoleUse", .make = scheduling::makeRule<SoleUseFilter>}},
            .postFilters = {[](const Pod&, scheduling::Snapshot& snapshot, Ranking& ranking) {
                ranking.message = "PostFilter of 1." + std::to_string(snapshot.version().minor);
            }},
            .reserves = {[](const Pod& pod, NodeIndex, const Cluster&) {
                return std::vector{
                    Reservation{pod.key, Symbol("PersistentVolumeClaim"), pod.spec->volumeClaims.at(0).name}};
            }}};
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT

    const std::vector<SchedulerKind> soleUse_{{.name = "kube", .configure = soleUseProfile}};
    const Pod first_ = podWith("first", "cpu: 1", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]");
    const Pod replica_ = makePod("replica", first_.spec);

    /// Of three nodes, the scheduler prefers n1, whose kubelet cannot align 10 CPUs. n2 and n3 do not try to.
    static ClusterPtr refusingFirstNode() {
        const ClusterPtr lenient = twoSocketNodes(3, "none");
        return after(lenient, {step::EditNodes{{*twoSocketNodes(1)->nodes[0]->spec}}});
    }

private Q_SLOTS:
    void thePolicyDecidesWhatFollowsARefusal() {
        const Pod wide = podOfCpus("wide", 10);
        Engine engine(*refusingFirstNode());
        const Engine::Checkpoint empty = engine.checkpoint();
        for (const auto& [policy, home] : {std::pair(OnRefusal::Stop, ""), std::pair(OnRefusal::TryNextNode, "n2"),
                                           std::pair(OnRefusal::CountAnyway, "n1")}) {
            const Placement placement = engine.schedule(wide, policy);
            QCOMPARE(placement.refusedBy, std::optional<NodeIndex>(0));
            QCOMPARE(placement.admission.admitted(), policy == OnRefusal::TryNextNode);
            QCOMPARE(homeOf(*engine.publish(), "wide"), home);
            engine.rollback(empty);
            QCOMPARE(engine.nodes(), empty.cluster->nodes);
        }
    }

    void aRollbackLiftsACordon() {
        Engine engine(*twoSocketNodes(2));
        const Engine::Checkpoint open = engine.checkpoint();
        engine.cordon(0);
        const Pod tolerant = podWith("tolerant", "cpu: 1", "tolerations: [{operator: Exists}]");
        QCOMPARE(engine.schedule(tolerant, OnRefusal::Stop).node, std::optional<NodeIndex>(1));
        engine.rollback(open);
        QCOMPARE(engine.schedule(tolerant, OnRefusal::Stop).node, std::optional<NodeIndex>(0));
    }

    void aReservationLastsUntilItsPodLeaves() {
        Engine engine(*twoSocketNodes(2), {.kinds = soleUse_});
        const Engine::Checkpoint empty = engine.checkpoint();
        const std::vector<std::function<void()>> waysToLeave{[&] { engine.evict(first_, 0); },
                                                             [&] { engine.rollback(empty); },
                                                             [&] { engine.setNodes({engine.nodes()[1]}); }};
        for (const auto& leave : waysToLeave) {
            QVERIFY(engine.schedule(first_, OnRefusal::Stop).node);
            QCOMPARE(engine.publish()->reservations->size(), 1U);
            // The replica would be served from the first pod's cache, if that outlived the reservations.
            QVERIFY(!engine.schedule(replica_, OnRefusal::Stop).node);
            leave();
            QVERIFY(engine.schedule(replica_, OnRefusal::Stop).node);
            engine.rollback(empty);
        }
    }

    void postFilterRunsOnlyWhereNoNodeIsFeasibleAndSeesTheVersion() {
        Engine engine(*twoSocketNodes(1), {.kinds = soleUse_});
        Catalog older = engine.catalog();
        older.schedulerVersion.minor = 31;
        engine.setCatalog(older);
        QCOMPARE(engine.rank(replica_).message, "");
        QVERIFY(engine.bind(first_, 0, OnRefusal::Stop).admitted());
        QCOMPARE(engine.rank(replica_).message, "PostFilter of 1.31");
    }
};

NUMASCAPE_SUITE(EngineTest)
#include "engine_test.moc"
