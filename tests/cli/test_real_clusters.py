"""What a dump of a real cluster holds beside nodes and pods, and what it must then be answered."""

import subprocess
import unittest
from pathlib import Path
from typing import Any

import test_claims as claims
from input_case import DATA, PROGRAM, Input, InputCase, Object, machine, make, node, pod, template, timeline
from test_evidence import GPU, STRICT, report, running, settings, sized

LSCPU = DATA / "hardware" / "lscpu.txt"
PRICES = "{apiVersion: numascape/v1, kind: Prices, perMonth: {types: {own: 100}}}"


def stored(*items: Object) -> list[Object]:
    return [item | {"metadata": item["metadata"] | {"uid": item["metadata"]["name"]}} for item in items]


def nodes(count: int, **labels: str) -> list[Object]:
    return [node(f"n{number}", 8, {"node.kubernetes.io/instance-type": "own", **labels}) for number in range(count)]


def replica(number: int, cpus: int, on: str, **spec: Any) -> Object:
    """Of the Deployment `web`."""
    owner = {"kind": "ReplicaSet", "name": "web-abc12", "controller": True}
    metadata = {"labels": {"app": "web", "pod-template-hash": "abc12"}, "ownerReferences": [owner]}
    return pod(f"web-abc12-{number}", cpus, metadata, nodeName=on, priority=0, **spec)


def web(cpus: int, replicas: int, **spec: Any) -> Object:
    return make("apps/v1", "Deployment", "web", spec={"replicas": replicas, "template": template(cpus, {"app": "web"}),
                                                      **spec})


def top(count: int, cpus: str, memory: str) -> str:
    rows = [f"default web-abc12-{number} app {cpus} {memory}\n" for number in range(count)]
    return "NAMESPACE POD NAME CPU(cores) MEMORY(bytes)\n" + "".join(rows)


class RealCase(InputCase):
    def saved(self, *inputs: Input) -> Path:
        path = self.folder / f"saved-{len(list(self.folder.iterdir()))}.yaml"
        self.answer(["summary", "--save", str(path)], *inputs)
        return path

    def both(self, command: list[str], *inputs: Input) -> Any:
        """The answer, which must be the same once the input has been saved."""
        answer = self.answer(command, *inputs)
        self.assertEqual(self.answer(command, self.saved(*inputs)), answer)
        return answer

    def printed(self, command: list[str], *inputs: Input) -> str:
        files = [self.write(f"input{number}", content) for number, content in enumerate(inputs)]
        return subprocess.run([PROGRAM, *command, *files], capture_output=True, encoding="utf-8", check=True,
                              env={"LC_ALL": "C.UTF-8"}).stdout


class Rollouts(RealCase):
    DUMP = stored(*nodes(3), *(replica(number, 3, f"n{number % 3}") for number in range(6)))

    def test_larger_pods_free_no_room(self) -> None:
        self.assertRegex(self.both(["drain", "--all"], self.DUMP, web(4, 6))["headline"], "^No: 3 of 3")
        self.assertEqual(self.both(["fit", "--pod", "small"], self.DUMP, web(4, 6), pod("small"))["admitted"], 0)
        self.assertEqual(self.answer(["moves", "--pod", "small"], self.DUMP, web(4, 6), pod("small"))["node"], None)
        self.assertIn("3 new pods of the changed workloads find no node",
                      self.answer(["drain", "--node", "n0"], self.DUMP, web(5, 6))["headline"])
        self.assertIn("3 pods of its workload find no node", str(self.both(["check"], self.DUMP, web(5, 6))))

    def test_a_proposal_places_the_new_pods_first(self) -> None:
        saved = self.folder / "drained.yaml"
        self.answer(["drain", "--node", "n0", "--save", str(saved)], self.DUMP, web(2, 6))
        homes = [each["node"] for each in self.show(saved)["running"].values()]
        self.assertEqual((len(homes), "n0" in homes), (6, False))

    def test_a_change_says_if_its_rollout_would_hang(self) -> None:
        resize = timeline({"resize": "default/web", "requests": {"cpu": "5"}, "limits": {"cpu": "5"}})
        for count, strategy, hangs in ((1, {}, True), (4, {}, False), (1, {"type": "Recreate"}, False),
                                       (4, {"rollingUpdate": {"maxUnavailable": 0}}, True),
                                       (4, {"rollingUpdate": {"maxUnavailable": "20%"}}, True)):
            dump = stored(*nodes(count), *(replica(number, 6, f"n{number}") for number in range(count)),
                          web(6, count, strategy=strategy))
            for cluster in dump, self.saved(dump):
                self.assertEqual("rollout has room" in self.both(["diff"], cluster, resize)["headline"], hangs)

    def test_an_export_that_was_edited_is_named(self) -> None:
        for cpus, named in (3, False), (4, True):
            answer = self.both(["drain", "--all"], self.DUMP, stored(web(cpus, 6)))
            self.assertEqual("remove its metadata.uid" in str(answer["unchecked"]), named)
        self.assertIn("remove its metadata.uid", self.call(["show"], stored(web(3, 6)), stored(web(4, 6))).stderr)


class Workloads(RealCase):
    def test_what_is_not_due_or_is_ending_makes_no_pods(self) -> None:
        job = {"template": template()}
        resting = [make("batch/v1", "CronJob", "a", spec={"jobTemplate": {"spec": job}}),
                   make("batch/v1", "Job", "a", spec=job | {"managedBy": "kueue.x-k8s.io/multikueue"}),
                   *(make("batch/v1", "Job", "a", spec=job, status={"conditions": [{"type": name, "status": "True"}]})
                     for name in ("FailureTarget", "SuccessCriteriaMet")),
                   *(make("apps/v1", kind, "a", {"deletionTimestamp": "2026-01-01T00:00:00Z"}, spec=job)
                     for kind in ("Deployment", "DaemonSet"))]
        dump = stored(*nodes(1), replica(0, 1, "n0"))
        for workload in resting:
            self.assertEqual(self.show(dump + stored(workload))["pending"]["pods"], 0, workload)
        for inputs in (dump, resting[0]), (stored(resting[0]),):
            self.assertEqual(self.show(*inputs)["pending"]["pods"], 1)

    def test_a_pod_whose_template_names_its_node_goes_nowhere_else(self) -> None:
        bound = web(1, 1)
        bound["spec"]["template"]["spec"]["nodeName"] = "n0"
        answer = self.both(["drain", "--node", "n0"], stored(*nodes(2), replica(0, 1, "n0"), bound))
        self.assertEqual(answer["stranded"], ["default/web-abc12-0"])

    def test_objects_with_only_a_generate_name_each_count(self) -> None:
        quotas = [{"kind": "ResourceQuota", "metadata": {"generateName": "q-"}, "spec": {"hard": {"pods": count}}}
                  for count in (5, 3)]
        self.assertEqual(self.both(["fit", "--pod", "a"], [*nodes(1), pod("a"), *quotas])["admitted"], 3)

    def test_a_new_pod_gets_the_node_selector_of_its_namespace(self) -> None:
        cluster = [node("a", 2, {"team": "a"}), node("b", 8), pod("new")]
        old = stored(pod("old", 0, nodeName="b", priority=0))
        alpha = "scheduler.alpha.kubernetes.io/node-selector"
        for key, more, admitted in ("openshift.io/node-selector", old, 2), (alpha, [], 2), (alpha, old, 10):
            space = make("v1", "Namespace", "default", {"annotations": {key: "team = a"}})
            self.assertEqual(self.both(["fit", "--pod", "new"], [*cluster, *more, space])["admitted"], admitted)
            self.assertEqual(self.answer(["fit", "--pod", "late"], self.saved([*cluster, *more, space]),
                                         pod("late"))["admitted"], admitted)


class Witnesses(RealCase):
    def test_the_real_schedulers_verdict_is_quoted_where_the_model_disagrees(self) -> None:
        status = {"conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable",
                                  "message": "0/1 nodes: 1 node(s) exceed max volume count."}]}
        dump = stored(*nodes(1), replica(0, 1, "n0"), pod("waits", 4, priority=0) | {"status": status})
        self.assertIn("exceed max volume count", str(self.both(["check"], dump)["findings"]))
        self.assertIn("why the real scheduler", self.answer(["moves", "--pod", "waits"], dump)["headline"])
        self.assertNotIn("real scheduler", str(self.answer(["check"], self.saved(dump), stored(replica(1, 6, "n0")))))

    def test_a_scheduler_that_only_stands_in_is_named(self) -> None:
        dump = stored(*nodes(2), replica(0, 1, "n0", schedulerName="packer"))
        self.assertIn("other schedulers", self.both(["drain", "--node", "n0"], dump)["headline"])
        profile = {"kind": "KubeSchedulerConfiguration", "profiles": [{"schedulerName": "packer"}]}
        self.assertNotIn("other schedulers", self.answer(["drain", "--node", "n0"], self.saved(dump), profile)["headline"])

    def test_no_question_sends_a_pod_back_to_a_node_that_refused_its_like(self) -> None:
        status = {"status": {"phase": "Failed", "reason": "TopologyAffinityError"}}
        dump = stored(*nodes(3), *(replica(number, 4, f"n{number}") | status for number in range(2)))
        asked = ["--pod", "web-abc12-0"]
        self.assertEqual(self.answer(["moves", *asked], dump)["node"], "n2")
        self.assertEqual(self.answer(["fit", *asked], dump)["admitted"], 2)
        self.assertFalse(self.answer(["explain", *asked], dump)["nodes"]["n1"]["admitted"])
        self.assertIn("already refused 2 pods", self.printed(["report"], dump))

    def test_settings_for_many_nodes_that_name_no_policy_prove_none(self) -> None:
        text = "apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nmaxPods: 50\n"
        kept = make("v1", "ConfigMap", "kubelet-config", data={"kubelet": text})
        cluster = [sized("n1", 8), pod("db", 2)]
        for configuration, named in (stored(kept), True), (text, False):
            answer = self.both(["fit", "--pod", "db"], cluster, LSCPU, configuration)
            self.assertEqual("how the kubelets are set up" in answer["headline"], named)


class Holdings(RealCase):
    """Each NUMA node has two CPUs free, where a replay would leave one of them three."""

    DUMP = stored(sized("n1", 8), running("a", "n1", 1), running("b", "n1", 2, 1)) + [pod("new", 3)]
    KUBELET = settings(cpuManagerPolicy="static", topologyManagerPolicy="single-numa-node", reservedSystemCPUs="0")
    BOX = machine("m", nodes=["n1"])
    CHECKPOINT = {"policyName": "static", "defaultCpuSet": "0,2-3,6-7", "checksum": 1,
                  "entries": {"a": {"app": "1"}, "b": {"app": "4-5"}}}

    def admits(self, *inputs: Input) -> Any:
        return self.answer(["explain", "--pod", "new"], *inputs)["nodes"]["n1"]["admitted"]

    def test_a_replay_is_named_where_it_decides(self) -> None:
        for cpus, named in (3, True), (1, False):
            answer = self.both(["moves", "--pod", "late"], self.DUMP, self.BOX, self.KUBELET, pod("late", cpus))
            self.assertEqual("running pods really hold" in answer["headline"], named)

    def test_later_settings_keep_what_a_checkpoint_showed(self) -> None:
        self.assertTrue(self.admits(self.DUMP, self.BOX, self.KUBELET))
        saved = self.saved(self.DUMP, self.BOX, self.CHECKPOINT)
        memory = {"memoryManagerPolicy": "Static", "reservedMemory": [{"numaNode": 0, "limits": {"memory": "100Mi"}}]}
        for later in self.KUBELET, self.KUBELET | memory:
            self.assertFalse(self.admits(saved, later))
            self.assertEqual(self.show(saved, later)["running"]["default/b"]["containers"]["app"]["cpus"], "4-5")

    def test_later_files_keep_what_an_exporter_reported(self) -> None:
        zones = report("n1", {"cpu": (4, 3, 2), GPU: (1, 1, 1)}, {"cpu": (4, 4, 2), GPU: (1, 1, 1)})
        dump = [sized("n1", 8, **{GPU: 2}), *self.DUMP[1:3], zones]
        both_gpus = pod("new")
        both_gpus["spec"]["containers"][0]["resources"]["limits"][GPU] = 2
        for later in settings(**STRICT), LSCPU:
            for new in pod("new", 3), both_gpus:
                self.assertFalse(self.admits(self.saved(dump), later, new))

    def test_a_setting_gets_no_credit_for_packing_the_node_anew(self) -> None:
        owned = [item | {"metadata": item["metadata"] | {"ownerReferences": [
            {"kind": "Job", "name": "j", "controller": True}]}} if item["kind"] == "Pod" else item for item in self.DUMP]
        answer = self.answer(["explain", "--pod", "new", "--node", "n1"], owned, self.BOX, self.KUBELET, self.CHECKPOINT)
        actions = [each["action"] for each in answer["detail"]["remedies"]]
        self.assertIn("Stop the pinned pods on n1, and start them there again", actions)
        self.assertEqual([each for each in actions if each.startswith(("Set", "Turn"))],
                         ["Set topologyManagerPolicy to best-effort on n1"])

    def test_a_saved_pod_cannot_hold_reserved_cpus(self) -> None:
        text = self.saved(self.DUMP, self.BOX, self.KUBELET).read_text(encoding="utf-8")
        self.assert_refused(text.replace('reservedSystemCPUs: "0"', 'reservedSystemCPUs: "0-1"'), "which are reserved")

    def test_pods_on_a_numa_node_that_lacks_their_memory_are_not_aligned(self) -> None:
        pods = [pod(name) for name in "ab"]
        for each in pods:
            each["spec"]["containers"][0]["resources"]["limits"]["memory"] = "6Gi"
        answer = self.answer(["compare", "--variant", "scheduler=bin-packing"], [node("n1"), self.BOX, *pods], self.KUBELET)
        self.assertEqual([answer["variants"][0][key]["high"] for key in ("aligned", "split")], [0, 2])

    def test_a_plan_tells_of_pods_that_a_failure_sends_to_a_refusing_node(self) -> None:
        narrow = machine("narrow", nodes=["n0"], kubelet=STRICT | {"reservedSystemCPUs": "0,4"})
        cluster = [*nodes(3), narrow, machine("m", nodes=["n1", "n2"], kubelet=STRICT), replica(0, 4, "n1"),
                   pod("other", 2, nodeName="n2")]
        self.assertIn("to a node that refuses it", self.answer(["diff"], cluster)["headline"])
        printed = self.printed(["report"], cluster)
        self.assertIn("to a node that refuses it", printed)
        self.assertNotIn("Any one node can fail", printed)


class Savings(RealCase):
    DUMP = stored(*nodes(4), *(replica(number, 2, f"n{number}") for number in range(4)))

    def test_no_node_goes_that_the_measured_use_needs(self) -> None:
        command = ["savings", "--top", "0", "--spare", "0"]
        self.assertIn("remove 2 nodes", self.answer(command, self.DUMP, PRICES, top(4, "1", "1Gi"))["headline"])
        for use in top(4, "5", "1Gi"), top(4, "1", "9Gi"):
            self.assertIn("No node can go", self.answer(command, self.DUMP, PRICES, use)["headline"])
            self.assertIn("1 node would have less CPU or memory than its pods were measured to use",
                          self.printed(["report"], self.DUMP, use, timeline({"drain": "n0"})))

    def test_the_request_that_an_autoscaler_goes_by_stays(self) -> None:
        def scaler(*metrics: Object) -> Object:
            target = {"kind": "Deployment", "name": "web"}
            return make("autoscaling/v2", "HorizontalPodAutoscaler", "web",
                        spec={"scaleTargetRef": target, "metrics": metrics})

        def by(name: str, kind: str = "Utilization") -> Object:
            return {"type": "Resource", "resource": {"name": name, "target": {"type": kind}}}

        dump, use = stored(*nodes(1), replica(0, 4, "n0")), top(1, "100m", "100Mi")
        for metrics, freed in (([], (False, True)), ([by("memory")], (True, False)),
                               ([by("cpu", "AverageValue")], (True, True)), ([by("cpu"), by("memory")], (False, False))):
            headline = self.both(["rightsize"], dump, scaler(*metrics), use)["headline"]
            self.assertEqual(("CPUs" in headline, "iB" in headline), freed, headline)
        self.assertIn("An autoscaler goes by the requests", self.printed(
            ["report"], dump, scaler(), timeline({"resize": "default/web", "requests": {"cpu": "1"}})))


class VolumesAndDevices(RealCase):
    def test_a_migrated_volume_takes_a_slot_of_its_driver(self) -> None:
        limit = {"drivers": [{"name": "ebs.csi.aws.com", "allocatable": {"count": 2}}]}
        wanted = {"spec": {"storageClassName": "gp2", "resources": {"requests": {"storage": "1Gi"}}}}
        cluster = [*nodes(1), make("storage.k8s.io/v1", "CSINode", "n0", spec=limit),
                   make("storage.k8s.io/v1", "StorageClass", "gp2", provisioner="kubernetes.io/aws-ebs",
                        volumeBindingMode="WaitForFirstConsumer"),
                   make("v1", "PersistentVolume", "v", spec={"awsElasticBlockStore": {"volumeID": "vol-1"}}),
                   make("v1", "PersistentVolumeClaim", "c", spec={"volumeName": "v"}),
                   pod("old", nodeName="n0", volumes=[{"name": "v", "persistentVolumeClaim": {"claimName": "c"}}]),
                   pod("new", volumes=[{"name": "v", "ephemeral": {"volumeClaimTemplate": wanted}}])]
        self.assertEqual(self.both(["fit", "--pod", "new"], cluster)["admitted"], 1)

    def test_a_quota_counts_claimed_devices(self) -> None:
        cluster = [*claims.BASE, *claims.host("n1", 8), *claims.running("old", "n1/gpu-0"), claims.user("new", "two")]
        for hard, admitted in (({"gpu.deviceclass.resource.k8s.io/devices": 6}, 2),
                               ({"count/resourceclaims.resource.k8s.io": 2}, 1)):
            quota = make("v1", "ResourceQuota", "q", spec={"hard": hard})
            self.assertEqual(self.both(["fit", "--pod", "new"], [*cluster, quota])["admitted"], admitted)

    def test_what_is_not_modelled_of_devices_is_named(self) -> None:
        backing = make(claims.API, "DeviceClass", "backing", spec={"extendedResourceName": GPU})
        skipped = claims.devices_of("n2", "gpu", [{"name": "gpu-0"}], perDeviceNodeSelection=True)
        plain = pod("plain")
        plain["spec"]["containers"][0]["resources"]["limits"][GPU] = 1
        cluster = [*claims.BASE, *claims.host("n1", 0), backing, skipped, plain, claims.user("claiming")]
        self.assertIn("for a plain request", self.both(["fit", "--pod", "plain"], cluster)["headline"])
        self.assertIn("devices that were skipped", self.both(["fit", "--pod", "claiming"], cluster)["headline"])


class Saving(RealCase):
    def test_additions_to_a_scenario_that_is_no_input_are_not_saved_over(self) -> None:
        saved = self.saved(nodes(1))
        text = saved.read_text(encoding="utf-8") + "# mine\n"
        saved.write_text(text, encoding="utf-8")
        for command in "place", "summary":
            self.assertEqual(self.call([command, "--save", str(saved)], nodes(2)).returncode, 2)
        self.assertEqual(saved.read_text(encoding="utf-8"), text)


if __name__ == "__main__":
    unittest.main()
