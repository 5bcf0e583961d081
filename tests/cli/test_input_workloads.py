"""Workloads make the pods that the input lacks, with what the API server would add."""

import unittest
from typing import Any

from input_case import Input, InputCase, Object, make, node, pod, template

WEB = {"app": "web"}


def replicated(kind: str, name: str, replicas: int, metadata: Object | None = None, **spec: Any) -> Object:
    spec = {"replicas": replicas, "selector": {"matchLabels": WEB}, "template": template(labels=WEB), **spec}
    return make("apps/v1", kind, name, metadata, spec=spec)


def owned_by(kind: str, name: str, labels: Object | None = None) -> Object:
    return {"labels": labels or WEB, "ownerReferences": [{"kind": kind, "name": name, "controller": True}]}


def job(name: str, metadata: Object | None = None, status: Object | None = None, **spec: Any) -> Object:
    return make("batch/v1", "Job", name, metadata, spec={"template": template(), **spec}, status=status or {})


class Workloads(InputCase):
    def pending(self, *objects: Object) -> int:
        return int(self.show([node("n1"), *objects])["pending"]["pods"])

    def test_a_deployment_counts_pods_through_its_replica_set_or_without_it(self) -> None:
        deployment = replicated("Deployment", "web", 3)
        running = pod("web-5d8-x", metadata=owned_by("ReplicaSet", "web-5d8"), nodeName="n1")
        replica_set = replicated("ReplicaSet", "web-5d8", 3, owned_by("Deployment", "web"))
        self.assertEqual(self.pending(deployment, running), 2)
        self.assertEqual(self.pending(replica_set, running), 2)
        self.assertEqual(self.pending(deployment, replica_set, running), 2)

    def test_failed_pods_and_strangers_do_not_count(self) -> None:
        failed = {**pod("web-5d8-x", metadata=owned_by("ReplicaSet", "web-5d8")), "status": {"phase": "Failed"}}
        elsewhere = pod("web-5d8-y", metadata={**owned_by("ReplicaSet", "web-5d8"), "namespace": "b"}, nodeName="n1")
        self.assertEqual(self.pending(replicated("Deployment", "web", 3), failed, elsewhere), 3)

    def test_pods_take_unused_names_and_queue_at_the_workload(self) -> None:
        steps = self.placed([pod("z"), replicated("Deployment", "web", 2), pod("web-1")])
        self.assertEqual(list(steps), ["z", "web-1-2", "web-2", "web-1"])

    def test_a_stateful_set_fills_its_missing_ordinals(self) -> None:
        running = pod("db-1", metadata=owned_by("StatefulSet", "db"), nodeName="n1")
        self.assertEqual(list(self.placed([node("n1"), replicated("StatefulSet", "db", 3), running])), ["db-0", "db-2"])

    def test_a_daemon_set_goes_to_each_eligible_node_that_lacks_it(self) -> None:
        cordon = {"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}
        steps = self.placed([
            node("served"), node("plain"), node("cordoned", unschedulable=True, taints=[cordon]),
            node("tainted", taints=[{"key": "gpu", "effect": "NoSchedule"}]),
            replicated("DaemonSet", "log", 1), pod("log-x", metadata=owned_by("DaemonSet", "log"), nodeName="served")])
        self.assertEqual({name: step["node"] for name, step in steps.items()},
                         {"log-cordoned": "cordoned", "log-plain": "plain"})

    def test_a_job_runs_what_is_left(self) -> None:
        self.assertEqual(self.pending(job("j", parallelism=4, completions=3)), 3)
        self.assertEqual(self.pending(job("j", status={"succeeded": 8}, parallelism=4, completions=10)), 2)
        self.assertEqual(self.pending(job("j", status={"conditions": [{"type": "Failed", "status": "True"}]})), 0)

    def test_a_cron_job_is_one_run_even_while_it_runs(self) -> None:
        cron = make("batch/v1", "CronJob", "c", spec={"jobTemplate": {"spec": job("", parallelism=2)["spec"]}})
        running = pod("c-289-x", metadata=owned_by("Job", "c-289"), nodeName="n1")
        self.assertEqual(self.pending(cron), 2)
        self.assertEqual(self.pending(cron, running), 1)
        self.assertEqual(self.pending(cron, job("c-289", owned_by("CronJob", "c"), parallelism=2), running), 1)

    def test_kinds_are_told_apart_by_group(self) -> None:
        tasks = [{"name": "ps", "replicas": 2, "template": template()}]
        volcano = make("batch.volcano.sh/v1alpha1", "Job", "j", spec={"tasks": tasks})
        foreign = {**replicated("StatefulSet", "db", 5), "apiVersion": "apps.kruise.io/v1beta1"}
        self.assertEqual(list(self.placed([volcano, job("j"), foreign])), ["j-ps-0", "j-ps-1", "j-1"])
        self.assert_noted(self.show([foreign]), "1 StatefulSet object skipped, and the pods that it would make: db")

    def test_a_leader_worker_set_makes_groups(self) -> None:
        templates = {"size": 3, "leaderTemplate": template(4), "workerTemplate": template(1)}
        groups = make("leaderworkerset.x-k8s.io/v1", "LeaderWorkerSet", "llm",
                      spec={"replicas": 2, "leaderWorkerTemplate": templates})
        self.assertEqual(list(self.placed([groups])), ["llm-0", "llm-1", "llm-0-1", "llm-0-2", "llm-1-1", "llm-1-2"])
        self.assertEqual(self.show([groups])["pending"]["cpuMilli"], 12000)

    def test_priority_classes_order_the_queue(self) -> None:
        classes = [make("scheduling.k8s.io/v1", "PriorityClass", "high", value=100),
                   make("scheduling.k8s.io/v1", "PriorityClass", "usual", value=10, globalDefault=True)]
        pods = [pod("lost", priorityClassName="absent"), pod("plain"), pod("high", priorityClassName="high"),
                pod("system", priorityClassName="system-node-critical")]
        self.assertEqual(list(self.placed(pods, classes)), ["system", "high", "plain", "lost"])
        self.assert_noted(self.show(pods, classes), "priority 0 is used: absent")

    def test_a_limit_range_fills_gaps_but_not_in_stored_pods(self) -> None:
        limits = make("v1", "LimitRange", "l", spec={"limits": [{"type": "Container", "default": {"cpu": "300m"}}]})
        bare = {"containers": [{"name": "app"}]}
        pods = [make("v1", "Pod", "new", spec=bare), pod("stated", 2),
                make("v1", "Pod", "stored", {"uid": "1"}, spec={**bare, "priority": 0}),
                make("v1", "Pod", "elsewhere", {"namespace": "b"}, spec=bare)]
        self.assertEqual(self.show([limits, *pods])["pending"]["cpuMilli"], 2300)

    def test_a_runtime_class_gives_overhead_unless_it_is_written(self) -> None:
        kata = make("node.k8s.io/v1", "RuntimeClass", "kata", overhead={"podFixed": {"cpu": "250m"}})
        pods = [pod("a", runtimeClassName="kata"), pod("b", runtimeClassName="kata", overhead={"cpu": "10m"})]
        self.assertEqual(self.show([kata, *pods])["pending"]["cpuMilli"], 2260)

    def test_a_bound_volume_ties_a_pod_to_its_nodes(self) -> None:
        term = {"matchExpressions": [{"key": "disk", "operator": "In", "values": ["b"]}]}
        volume = make("v1", "PersistentVolume", "pv",
                      spec={"nodeAffinity": {"required": {"nodeSelectorTerms": [term]}}})
        claim = make("v1", "PersistentVolumeClaim", "data-db-0", spec={"volumeName": "pv"})
        database = replicated("StatefulSet", "db", 1, volumeClaimTemplates=[{"metadata": {"name": "data"}}])
        nodes = [node("n1"), node("n2", labels={"disk": "b"})]
        self.assertEqual(self.placed([*nodes, database])["db-0"]["node"], "n1")
        self.assertEqual(self.placed([*nodes, database, volume, claim])["db-0"]["node"], "n2")


class Evidence(InputCase):
    """What runs is the witness, and a manifest beside it is a change."""

    def dump(self, kind: str = "ReplicaSet", owner: str = "web-5d8", **spec: Any) -> list[Object]:
        metadata = {**owned_by(kind, owner, {**WEB, "pod-template-hash": "5d8"}), "uid": "u"}
        return [node("n1"), *(pod(f"web-{i}", metadata=metadata, nodeName="n1", **spec) for i in range(3))]

    def counts(self, *inputs: Input) -> tuple[int, int, int]:
        """Running pods, pending pods and their CPUs."""
        state = self.show(*inputs)
        return len(state["running"]), state["pending"]["pods"], state["pending"]["cpuMilli"] // 1000

    def test_pods_spread_without_their_controller_as_with_it(self) -> None:
        for kind in ("ReplicaSet", "StatefulSet"):
            nodes = [node(name, labels={"kubernetes.io/hostname": name}) for name in ("n1", "n2")]
            pods = [*self.dump(kind)[1:], pod("new", metadata=owned_by(kind, "web-5d8"))]
            stated = replicated(kind, "web-5d8", 4, {"uid": "u"})
            scores = [{name: each["scores"]["PodTopologySpread"] for name, each in
                       self.answer(["explain", "--pod", "default/new"], nodes + pods + more)["nodes"].items()}
                      for more in ([], [stated])]
            self.assertEqual(scores[0], scores[1])
            self.assertLess(scores[0]["n1"], scores[0]["n2"])

    def test_daemon_pods_prove_their_set_and_where_it_runs(self) -> None:
        nodes = [node("g1", labels={"gpu": "yes"}), node("n1"), node("n2")]
        pods = [pod(f"{name}-{host}", metadata=owned_by("DaemonSet", name), nodeName=host)
                for name, hosts in (("driver", ["g1"]), ("log", ["g1", "n1", "n2"])) for host in hosts]
        saved = self.folder / "saved.yaml"
        self.answer(["place", "--save", str(saved)], nodes + pods)
        sets = [part for part in saved.read_text().split("---\n") if "\nkind: DaemonSet" in part]
        self.assertEqual([("driver" in each, "gpu" in each) for each in sets], [(True, True), (False, False)])

    def test_only_a_bound_pod_proves_a_scheduler(self) -> None:
        waiting = [node("n1"), pod("new", schedulerName="own")]
        self.assertIsNone(self.placed(waiting)["new"]["node"])
        self.assertEqual(self.placed([*waiting, pod("old", schedulerName="own", nodeName="n1")])["new"]["node"], "n1")

    def test_a_manifest_scales_and_rolls_out_with_or_without_its_twin(self) -> None:
        larger = template(2, WEB)
        unscaled = replicated("Deployment", "web", 0, template=larger)
        del unscaled["spec"]["replicas"]
        for twin in ([], [replicated("Deployment", "web", 3, {"uid": "u"})]):
            for manifest, expected in ((replicated("Deployment", "web", 3), (3, 0, 0)),
                                       (replicated("Deployment", "web", 5), (3, 2, 2)),
                                       (replicated("Deployment", "web", 1), (1, 0, 0)),
                                       (replicated("Deployment", "web", 4, template=larger), (0, 4, 8)),
                                       (unscaled, (0, 3, 6))):
                self.assertEqual(self.counts(self.dump() + twin, manifest), expected)
                self.assertEqual(self.counts(manifest, self.dump() + twin), expected)

    def test_a_manifest_changes_a_saved_scenario_too(self) -> None:
        saved = self.folder / "saved.yaml"
        self.answer(["place", "--save", str(saved)], self.dump("StatefulSet", "web"))
        self.assertEqual(list(self.show(saved, replicated("StatefulSet", "web", 2))["running"]),
                         ["default/web-0", "default/web-1"])
        changed = replicated("StatefulSet", "web", 3, template=template(2, WEB))
        self.assertEqual(list(self.placed(saved, changed)), ["web-0", "web-1", "web-2"])

    def test_a_stored_workload_changes_nothing(self) -> None:
        self.assertEqual(self.counts(self.dump(), replicated("Deployment", "web", 1, {"uid": "u"},
                                                             template=template(2, WEB))), (3, 0, 0))

    def test_an_injected_container_is_no_change_and_new_replicas_get_it(self) -> None:
        proxy = {"name": "proxy", "restartPolicy": "Always", "resources": {"requests": {"cpu": 1}}}
        self.assertEqual(self.counts(self.dump(initContainers=[proxy]), replicated("Deployment", "web", 4)), (3, 1, 2))

    def test_a_class_that_pods_and_template_share_is_no_change(self) -> None:
        high = make("scheduling.k8s.io/v1", "PriorityClass", "high", value=100)
        manifest = replicated("Deployment", "web", 3, template=template(1, WEB, priorityClassName="high"))
        self.assertEqual(self.counts(self.dump(priorityClassName="high"), high, manifest), (3, 0, 0))

    def test_only_a_stored_job_is_held_back_by_suspend(self) -> None:
        self.assertEqual(self.counts(job("j", suspend=True)), (0, 1, 1))
        self.assertEqual(self.counts(job("j", {"uid": "u"}, suspend=True)), (0, 0, 0))


if __name__ == "__main__":
    unittest.main()
