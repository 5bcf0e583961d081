"""Leaving kinds out of a dump either changes no answer, or is named in its headline."""

import json
import random
import unittest

import test_claims as claims
from command_line import CommandLineCase, pod
from input_case import Object, make
from real_case import PRICES
from test_honest_answers import asking, sized_node

ZONE = "topology.kubernetes.io/zone"
LOW = {"priorityClassName": "low", "priority": 5}
SMALL = [{"name": "app", "image": "app", "resources": {"requests": {"cpu": "1"}}}]


def storage_objects(dice: random.Random, names: list[str]) -> list[Object]:
    """A driver with few slots, one of which no pod explains, and with room for new volumes in two zones."""
    group = "storage.k8s.io/v1"
    limit = {"drivers": [{"name": "disks", "allocatable": {"count": 2}}]}
    return [make(group, "StorageClass", "fast", provisioner="disks", volumeBindingMode="WaitForFirstConsumer"),
            make(group, "CSIDriver", "disks", spec={"storageCapacity": True}),
            *(make(group, "CSINode", name, spec=limit) for name in names),
            *(make(group, "CSIStorageCapacity", zone, storageClassName="fast", capacity="1Ti",
                   nodeTopology={"matchLabels": {ZONE: zone}}) for zone in "ab"),
            make("v1", "PersistentVolume", "stale", spec={"csi": {"driver": "disks", "volumeHandle": "stale"}}),
            make(group, "VolumeAttachment", "stale", spec={"attacher": "disks", "nodeName": dice.choice(names[:2]),
                                                           "source": {"persistentVolumeName": "stale"}})]


def admission_objects(dice: random.Random) -> list[Object]:
    """What the API server consults. The quota may be exceeded already, and the limit may be newer than the pods."""
    return [make("v1", "ResourceQuota", "pods", spec={"hard": {"pods": dice.choice([20, 80])}}),
            make("v1", "LimitRange", "cpu", {"namespace": "new"}, spec={"limits": [
                {"type": "Container", "default": {"cpu": "5"}}]}),
            make("policy/v1", "PodDisruptionBudget", "logs", spec={
                "selector": {"matchLabels": {"app": "batch"}}, "minAvailable": 6},
                status={"expectedPods": 6, "currentHealthy": 6, "desiredHealthy": 6, "disruptionsAllowed": 0}),
            make("scheduling.k8s.io/v1", "PriorityClass", "usual", value=10, globalDefault=True),
            make("scheduling.k8s.io/v1", "PriorityClass", "low", value=5),
            make("node.k8s.io/v1", "RuntimeClass", "kata", scheduling={"nodeSelector": {ZONE: "b"}})]


def device_objects(dice: random.Random, names: list[str]) -> list[Object]:
    """Two GPUs on each of three nodes. A pod has one, and a rule takes another node's out of use."""
    gpus = [{"name": f"gpu-{number}"} for number in range(2)]
    taint = {"deviceSelector": {"driver": "gpu.example.com", "pool": dice.choice(names[1:3])},
             "taint": {"key": "broken", "effect": "NoSchedule"}}
    return [claims.CLASSES[0] | {"metadata": {"name": "gpu"}}, claims.pattern("one", claims.request(count=2)),
            *(claims.devices_of(name, "gpu", gpus) for name in names[:3]),
            *claims.running("train", "n0/gpu-0", containers=SMALL, **LOW),
            make("resource.k8s.io/v1alpha3", "DeviceTaintRule", "broken", spec=taint)]


def workloads_that_lack_pods(dice: random.Random) -> list[Object]:
    """One of each kind, as when a webhook refuses their pods. A CronJob's run is not due, so it lacks none."""
    def spec(name: str, **fields: object) -> Object:
        model = asking(pod(name, 0), "requests", cpu=dice.choice([1, 20]), memory="1Gi")["spec"] | LOW
        return {"template": {"metadata": {"labels": {"app": name}}, "spec": model}, **fields}

    kinds = [("apps/v1", "Deployment"), ("apps/v1", "ReplicaSet"), ("apps/v1", "StatefulSet"), ("apps/v1", "DaemonSet"),
             ("v1", "ReplicationController"), ("batch/v1", "Job")]
    return [*(make(group, kind, f"idle-{kind.lower()}", spec=spec(f"idle-{kind.lower()}")) for group, kind in kinds),
            make("batch/v1", "CronJob", "yearly", spec={"jobTemplate": {"spec": spec("yearly")}})]


def new_pods() -> list[Object]:
    """Manifests, in a namespace where nothing runs yet."""
    claim = {"spec": {"storageClassName": "fast", "resources": {"requests": {"storage": "1Gi"}}}}
    specs = {"plain": {"containers": [{"name": "app", "image": "app"}]},
             "boxed": {"containers": SMALL, "runtimeClassName": "kata"},
             "disk": {"containers": SMALL, "volumes": [{"name": "v", "ephemeral": {"volumeClaimTemplate": claim}}]}}
    return [make("v1", "Pod", name, {"namespace": "new"}, spec=spec) for name, spec in specs.items()]


def random_dump(dice: random.Random) -> list[Object]:
    """A small cluster as its API server would list it, with each kind that scheduling reads."""
    names = [f"n{number}" for number in range(6)]
    common = {"node.openshift.io/os_id": "rhcos", "node.kubernetes.io/instance-type": "own"}
    items = [sized_node(name, **{ZONE: "abc"[number % 3]}, **common) for number, name in enumerate(names)]
    items += [make("v1", "Namespace", "default", {"labels": {"team": "a"}}),
              make("v1", "Namespace", "new",
                   {"annotations": {"openshift.io/node-selector": "kubernetes.io/hostname=n3"}}),
              make("v1", "Service", "kubernetes", spec={}), *storage_objects(dice, names), *admission_objects(dice),
              *device_objects(dice, names), *workloads_that_lack_pods(dice),
              make("autoscaling/v1", "HorizontalPodAutoscaler", "web",
                   spec={"scaleTargetRef": {"kind": "Deployment", "name": "web"}})]

    def add(kind: str, name: str, homes: list[str], labels: Object, **spec: object) -> Object:
        model = asking(pod(name, 0), "requests", cpu=f"{dice.randint(2, 9) * 100}m", memory="1Gi")["spec"] | spec
        model |= LOW
        for number, home in enumerate(homes):
            own: Object = {"nodeName": home}
            if kind == "StatefulSet":
                claim = f"data-{name}-{number}"
                own["volumes"] = [{"name": "data", "persistentVolumeClaim": {"claimName": claim}}]
                term = {"matchExpressions": [{"key": ZONE, "operator": "In", "values": ["abc"[int(home[1]) % 3]]}]}
                items.append(make("v1", "PersistentVolume", claim, spec={
                    "claimRef": {"namespace": "default", "name": claim},
                    "csi": {"driver": "disks", "volumeHandle": claim}, "accessModes": ["ReadWriteOncePod"],
                    "nodeAffinity": {"required": {"nodeSelectorTerms": [term]}}}))
                items.append(make("v1", "PersistentVolumeClaim", claim, status={"phase": "Bound"}, spec={
                    "volumeName": claim, "storageClassName": "fast", "accessModes": ["ReadWriteOncePod"]}))
            owner = {"apiVersion": "apps/v1", "kind": kind, "name": name, "controller": True}
            items.append(make("v1", "Pod", f"{name}-{number}", {"labels": labels, "ownerReferences": [owner]},
                              spec=model | own, status={"phase": "Running"}))
        return {"replicas": len(homes), "selector": {"matchLabels": labels},
                "template": {"metadata": {"labels": labels}, "spec": model}}

    for name in "web", "api":
        owner = {"apiVersion": "apps/v1", "kind": "Deployment", "name": name, "controller": True}
        shun = {"labelSelector": {"matchLabels": {"app": "web"}}, "topologyKey": "kubernetes.io/hostname",
                "namespaceSelector": {"matchLabels": {"team": "a"}}}
        rules = {"affinity": {"podAntiAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [
            {"weight": 100, "podAffinityTerm": shun}]}}} if name == "api" else {}
        spec = add("ReplicaSet", f"{name}-abc12", dice.choices(names, k=dice.randint(4, 9)),
                   {"app": name, "pod-template-hash": "abc12"}, **rules)
        items.append(make("apps/v1", "ReplicaSet", f"{name}-abc12", {"ownerReferences": [owner]}, spec=spec))
        items.append(make("apps/v1", "Deployment", name, spec=spec | {"selector": {"matchLabels": {"app": name}}}))
    spec = add("StatefulSet", "db", dice.sample(names, 3), {"app": "db"})
    items.append(make("apps/v1", "StatefulSet", "db", spec=spec))
    # Its pods do not show that it keeps to the nodes of today.
    here = {"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": names}]}
    rule = {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [here]}}}
    spec = add("DaemonSet", "logs", names, {"app": "logs"}, affinity=rule)
    items.append(make("apps/v1", "DaemonSet", "logs", spec=spec))
    spec = add("ReplicaSet", "canary-def34", names[3:4], {"app": "canary", "rollouts-pod-template-hash": "def34"})
    items.append(make("argoproj.io/v1alpha1", "Rollout", "canary", spec=spec | {"replicas": 3}))
    add("Job", "batch", dice.choices(names[:2], k=6), {"app": "batch"}, runtimeClassName="kata")
    items.append(make("v1", "Service", "batch", spec={"selector": {"app": "batch"}}))
    for number, item in enumerate(items):
        item["metadata"]["uid"] = f"uid-{number}"
    return items


class KindsLeftOut(CommandLineCase):
    QUESTIONS = (["drain", "--node", "n0"], ["drain", "--each", ZONE], ["size", "--orders", "1"],
                 ["size", "--orders", "1", "--spare", "5"],
                 ["compare", "--variant", "scheduler=bin-packing", "--orders", "1"],
                 ["fit", "--pod", "new/plain", "--preempt"], ["fit", "--pod", "new/boxed"],
                 ["fit", "--pod", "new/disk"], ["fit", "--pod", "db-0"], ["fit", "--pod", "train"],
                 ["moves", "--pod", "new/boxed"], ["check"], ["summary"], ["diff"], ["cost"], ["rightsize"],
                 ["savings"], ["report"])
    LACK = "workloads that lack pods"
    # Leaving out any other kind must change nothing.
    NAMED_AS = {"Pod": "pods that were not read", "Service": "share a Service", "Namespace": "namespace",
                "PodDisruptionBudget": "disruption budgets", "ResourceQuota": "quotas", "LimitRange": "limit ranges",
                "PriorityClass": "priorit", "RuntimeClass": "runtimes", "HorizontalPodAutoscaler": "autoscalers",
                "PersistentVolume": "reach the volumes", "PersistentVolumeClaim": "reach the volumes",
                "StorageClass": "reach the volumes", "CSINode": "can attach", "VolumeAttachment": "can attach",
                "CSIDriver": "new volumes fit", "CSIStorageCapacity": "new volumes fit",
                "DeviceClass": "resource claims", "ResourceSlice": "resource claims",
                "ResourceClaim": "resource claims", "ResourceClaimTemplate": "resource claims",
                "DeviceTaintRule": "taints on devices",
                "Deployment": LACK, "ReplicaSet": LACK, "StatefulSet": LACK, "DaemonSet": LACK, "Job": LACK,
                "ReplicationController": LACK, "Rollout": LACK}

    def ask(self, items: list[Object], question: list[str]) -> tuple[Object, str]:
        more = new_pods() if question[0] in ("fit", "moves") else []
        files = [self.write(*items, *more)]
        if question[0] in ("cost", "rightsize", "savings", "report"):
            files.append(self.folder / "use-and-prices")
            files[1].mkdir(exist_ok=True)
            rows = [f"default {item['metadata']['name']} app 50m 100Mi\n" for item in items if item["kind"] == "Pod"]
            (files[1] / "top.txt").write_text("NAMESPACE POD NAME CPU(cores) MEMORY(bytes)\n" + "".join(rows))
            (files[1] / "prices.yaml").write_text(PRICES)
        answer = self.answer(*question, *files)
        prose = ("headline", "assumptions", "unchecked")
        return {key: value for key, value in answer.items() if key not in prose}, answer["headline"]

    def test_the_answer_stays_or_its_headline_names_them(self) -> None:
        named = set()
        for seed in range(2):
            dice = random.Random(seed)
            items = random_dump(dice)
            kinds = sorted({item["kind"] for item in items} - {"Node", "Pod"})
            for question in self.QUESTIONS:
                whole, headline = self.ask(items, question)
                self.assertNotIn("not known", headline, question)
                alone = [{kind} for kind in kinds + ["Pod"] * (question[0] in ("drain", "check"))]
                for gone in [*alone, set(kinds), *(set(dice.sample(kinds, 5)) for _ in range(2))]:
                    part, headline = self.ask([item for item in items if item["kind"] not in gone], question)
                    if part != whole:
                        named |= gone if len(gone) == 1 else set()
                        with self.subTest(seed=seed, question=question, gone=gone):
                            words = [self.NAMED_AS[kind] for kind in gone if kind in self.NAMED_AS]
                            unknowns = headline.partition("not known:")[2]
                            self.assertTrue(any(each in unknowns for each in words), headline)
        self.assertEqual(named, set(self.NAMED_AS))

    def test_an_empty_list_or_the_user_shows_that_the_cluster_has_none_of_a_kind(self) -> None:
        whole = random_dump(random.Random(0))
        for kind, question in (("PodDisruptionBudget", self.QUESTIONS[0]), ("ResourceQuota", self.QUESTIONS[0]),
                               ("LimitRange", self.QUESTIONS[0]), ("DeviceTaintRule", self.QUESTIONS[0]),
                               ("ReplicationController", ["summary"]), ("HorizontalPodAutoscaler", ["rightsize"])):
            without = [item for item in whole if item["kind"] != kind]
            self.assertIn(f"not known: whether there are {self.NAMED_AS[kind]}.", self.ask(without, question)[1])
            none = self.folder / "none.json"
            none.write_text(json.dumps({"kind": kind + "List", "items": []}), encoding="utf-8")
            for word in str(none), "--nothing-left-out":
                self.assertNotIn("not known", self.ask(without, [*question, word])[1])

    def test_the_user_cannot_deny_a_kind_that_running_pods_show(self) -> None:
        gone = ("StatefulSet", "ReplicationController")
        file = self.write(*(item for item in random_dump(random.Random(0)) if item["kind"] not in gone))
        self.assertIn("no ReplicationController at all", self.numascape("summary", file).stdout)
        saved = self.folder / "saved.yaml"
        self.numascape("summary", file, "--nothing-left-out", "--save", saved)
        self.assertRegex(str(self.answer("summary", saved)["unchecked"]), "kubectl get StatefulSet -A")
        later = self.write(next(item for item in random_dump(random.Random(0)) if item["kind"] == "Pod"))
        self.assertIn("ReplicationController", str(self.answer("summary", saved, later)["unchecked"]))

    def test_a_manifest_without_its_stored_twin_is_named(self) -> None:
        items = random_dump(random.Random(0))
        twin = next(item for item in items if item["kind"] == "Deployment" and item["metadata"]["name"] == "web")
        items.append(twin | {"metadata": {"name": "web"}})
        self.assertNotIn("not known", self.ask(items, self.QUESTIONS[0])[1])
        without = [item for item in items if item["kind"] != "Deployment" or "uid" not in item["metadata"]]
        self.assertIn("what the manifests really change", self.ask(without, self.QUESTIONS[0])[1])


if __name__ == "__main__":
    unittest.main()
