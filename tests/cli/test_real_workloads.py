"""A real cluster's workloads: rollouts, restarts, autoscalers, volumes and claims."""

import unittest

import test_claims as claims
from input_case import Object, make, node, pod, template, timeline
from real_case import PRICES, RealCase, nodes, replica, stored, top, web
from test_evidence import GPU


class Rollouts(RealCase):
    DUMP = stored(*nodes(3), *(replica(number, 3, f"n{number % 3}") for number in range(6)))

    def test_larger_pods_free_no_room(self) -> None:
        self.assertRegex(self.both(["drain", "--all"], self.DUMP, web(4, 6))["headline"], "^No: 3 of 3")
        self.assertEqual(self.both(["fit", "--pod", "small"], self.DUMP, web(4, 6), pod("small"))["admitted"], 0)
        self.assertEqual(self.answer(["moves", "--pod", "small"], self.DUMP, web(4, 6), pod("small"))["node"], None)
        self.assertIn("3 pods that must start anew find no node",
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
            findings = self.answer(["check"], dump, resize)["findings"]
            self.assertEqual([each["kind"] for each in findings], ["rollout-hangs"] * hangs)
            for cure in {"pool": "own", "nodes": count + 1}, {"scale": "default/web", "replicas": 0}:
                steps = timeline(*resize["steps"], cure)
                self.assertNotIn("rollout has room", self.answer(["diff"], dump, steps)["headline"])

    def test_a_rollout_under_way_is_named(self) -> None:
        new = replica(9, 1, "n0")
        new["metadata"] |= {"labels": {"app": "web", "pod-template-hash": "def34"},
                            "ownerReferences": [{"kind": "ReplicaSet", "name": "web-def34", "controller": True}]}
        self.assertIn("rollouts under way", self.both(["drain", "--all"], self.DUMP + stored(new))["headline"])
        self.assertNotIn("under way", self.answer(["drain", "--all"], self.DUMP + stored(new), web(1, 6))["headline"])
        resize = timeline({"resize": "default/web", "requests": {"cpu": "1"}, "limits": {"cpu": "1"}})
        self.assertNotIn("under way", self.answer(["drain", "--all"], self.DUMP + stored(new), resize)["headline"])

    def test_an_ending_pod_of_a_stateful_set_comes_back(self) -> None:
        owner = {"ownerReferences": [{"kind": "StatefulSet", "name": "db", "controller": True}]}
        ending = {"deletionTimestamp": "2026-01-01T00:00:00Z"}
        pods = [pod(f"db-{n}", 6, owner | (ending if n == 2 else {}), nodeName=f"n{n}", priority=0) for n in range(3)]
        for replicas, needed in (3, 3), (2, 2), (None, 3):
            sets = [make("apps/v1", "StatefulSet", "db", spec={"replicas": replicas, "template": template(6)})]
            dump = stored(*nodes(3), *pods, *sets[:bool(replicas)])
            self.assertEqual(self.answer(["size"], dump)["pools"]["own"]["need"], needed)
            answer = self.both(["drain", "--node", "n2"], dump)
            self.assertEqual((len(answer["stranded"]), "come back" in answer["headline"]), (needed - 2, not replicas))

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
        fit = ["fit", "--pod", "new"]
        alpha = "scheduler.alpha.kubernetes.io/node-selector"
        for key, more, admitted in ("openshift.io/node-selector", old, 2), (alpha, [], 2), (alpha, old, 10):
            space = make("v1", "Namespace", "default", {"annotations": {key: "team = a"}})
            self.assertEqual(self.both(fit, [*cluster, *more, space])["admitted"], admitted)
            self.assertEqual(self.answer(["fit", "--pod", "late"], self.saved([*cluster, *more, space]),
                                         pod("late"))["admitted"], admitted)
            self.assertEqual(self.answer(fit, self.saved([*cluster, *more]), space)["admitted"], admitted)
        space = stored(make("v1", "Namespace", "default", {"annotations": {"openshift.io/node-selector": "team=a"}}))
        self.assertEqual(self.answer(fit, cluster, space, make("v1", "Namespace", "default"))["admitted"], 2)
        other = [node("c", 8, {"team": "c"}), pod("other", nodeSelector={"team": "c"})]
        self.assertEqual(self.answer(["fit", "--pod", "other"], cluster, space, other)["admitted"], 0)


class Savings(RealCase):
    DUMP = stored(*nodes(4), *(replica(number, 2, f"n{number}") for number in range(4)))

    def test_no_node_goes_that_the_measured_use_needs(self) -> None:
        command = ["savings", "--top", "0", "--spare", "0"]
        self.assertIn("remove 2 nodes", self.answer(command, self.DUMP, PRICES, top(4, "1", "1Gi"))["headline"])
        for use in top(4, "5", "1Gi"), top(4, "1", "9Gi"), top(4, "8100m", "1Gi"):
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
                               ([by("cpu", "AverageValue")], (True, True)),
                               ([by("cpu"), by("memory")], (False, False))):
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


if __name__ == "__main__":
    unittest.main()
