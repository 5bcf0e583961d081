"""What the recorded cases leave open about volumes: partial input, pods placed in turn, changes, and saving."""

import unittest
from typing import Any

from input_case import DATA, ROOT, Input, InputCase, Object, make, node, pod, template, timeline

STORAGE = "storage.k8s.io/v1"
ZONE = "topology.kubernetes.io/zone"
REQUEST = {"storageClassName": "disks", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "5Gi"}}}


def host(name: str, zone: str = "a") -> Object:
    return node(name, labels={"kubernetes.io/hostname": name, ZONE: zone, "eks.amazonaws.com/nodegroup": "main"})


def disks(provisioner: str = "driver") -> Object:
    return make(STORAGE, "StorageClass", "disks", provisioner=provisioner, volumeBindingMode="WaitForFirstConsumer")


def attaches(name: str, count: int) -> Object:
    return make(STORAGE, "CSINode", name, spec={"drivers": [{"name": "driver", "allocatable": {"count": count}}]})


def local(name: str, on: str) -> Object:
    term = {"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": [on]}]}
    return make("v1", "PersistentVolume", name, spec={
        "storageClassName": "disks", "accessModes": ["ReadWriteOnce"], "capacity": {"storage": "5Gi"},
        "nodeAffinity": {"required": {"nodeSelectorTerms": [term]}}})


def claim(name: str, **spec: Any) -> Object:
    return make("v1", "PersistentVolumeClaim", name, spec={**REQUEST, **spec})


def user(name: str, claim_name: str, **spec: Any) -> Object:
    return pod(name, volumes=[{"name": "v", "persistentVolumeClaim": {"claimName": claim_name}}], **spec)


def database(replicas: int) -> Object:
    return make("apps/v1", "StatefulSet", "db", spec={
        "replicas": replicas, "template": template(labels={"app": "db"}),
        "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": REQUEST}]})


class Volumes(InputCase):
    def explained(self, name: str, *inputs: Input) -> Any:
        return self.answer(["explain", "--pod", name], *inputs)

    def test_a_pool_gives_up_the_nodes_with_local_volumes_last(self) -> None:
        busy = [pod(f"web-{name}", 4, nodeName=name) for name in ("n1", "n4")]
        # One volume's pod runs, and the other's is scaled down.
        held = [local("a", "n2"), claim("a", volumeName="a"), user("db", "a", nodeName="n2"),
                local("b", "n3"), claim("b", volumeName="b"), local("free", "n4")]
        hosts = [host(f"n{number}") for number in range(1, 5)]
        state = self.show(self.saved([*hosts, disks(), *busy, *held, timeline({"pool": "main", "nodes": 2})]))
        self.assertEqual(sorted(state["nodes"]), ["n2", "n3"])

    def test_a_new_volume_is_local_if_those_of_its_class_are(self) -> None:
        made = local("old", "n2") | {"status": {"phase": "Bound"}}
        steps = timeline({"place": "default/db-0", "node": "n1"}, {"drain": ["n1"]})
        for witnesses, stranded in ([], []), ([made], ["default/db-0"]):
            answer = self.answer(["place"], [host("n1"), host("n2"), disks(), database(1), *witnesses, steps])
            self.assertEqual(answer["steps"][-1]["pending"], stranded)

    def saved(self, *inputs: Input) -> Input:
        self.answer(["place", "--save", str(self.folder / "saved.yaml")], *inputs)
        return self.folder / "saved.yaml"

    def test_a_kind_that_was_left_out_is_unchecked_and_refuses_nothing(self) -> None:
        waiting = {**claim("c"), "status": {"phase": "Pending"}}
        for objects in ([], [claim("c", volumeName="v")], [waiting], [waiting, disks("kubernetes.io/no-provisioner")],
                        [claim("c", storageClassName="other"), disks(), local("v", "n2")]):
            answer = self.explained("p", [host("n1"), user("p", "c"), *objects])
            self.assertEqual(answer["best"], ["n1"], objects)
            self.assertIn("default/c", "".join(answer["unchecked"]))
        self.assertEqual(self.explained("p", [host("n1"), user("p", "c"), claim("other")])["best"], [])

    def test_each_local_volume_is_taken_once_and_stays_taken_when_saved(self) -> None:
        cluster = [host("n1"), host("n2"), disks("kubernetes.io/no-provisioner"), local("v1", "n2"), local("v2", "n2"),
                   database(3)]
        self.assertEqual([step["node"] for step in self.placed(cluster).values()], ["n2", "n2", None])
        for scenario in (self.saved(cluster), DATA / "saved" / "format-2-volumes.yaml"):
            self.assertIn("didn't find available persistent volumes", self.explained("db-2", scenario)["message"])
            self.assertEqual(self.explained("db-0", scenario)["best"], ["n2"])

    def test_a_new_volume_draws_its_other_users_and_then_stays_in_its_zone(self) -> None:
        cluster = [host("n1"), host("n2", "b"), host("n3"), disks(), claim("c"), user("p", "c"), user("q", "c")]
        self.assertEqual([step["node"] for step in self.placed(cluster).values()], ["n1", "n1"])
        nodes = self.explained("p", self.saved(cluster[:-1]))["nodes"]
        self.assertEqual([name for name in nodes if nodes[name]["feasible"]], ["n1", "n3"])

    def test_copies_bring_their_own_claims_up_to_the_attach_limit(self) -> None:
        scratch = pod("p", volumes=[{"name": "v", "ephemeral": {"volumeClaimTemplate": {"spec": REQUEST}}}])
        cluster = [host("n1"), attaches("n1", 3), disks(), database(1), scratch, claim("c"), user("sharer", "c")]
        for name, count in (("db-0", 3), ("p", 3), ("sharer", 8)):
            self.assertEqual(self.answer(["fit", "--pod", name], cluster)["admitted"], count, name)

    def test_new_nodes_of_a_pool_have_its_attach_limit(self) -> None:
        steps = timeline({"pool": "main", "nodes": 2}, {"scale": "default/db", "replicas": 6})
        state = self.show(self.saved([host("n1"), attaches("n1", 2), disks(), database(0), steps]))
        self.assertEqual((len(state["running"]), state["pending"]["pods"]), (4, 2))

    def test_an_attachment_leaves_with_its_pod(self) -> None:
        volume = make("v1", "PersistentVolume", "v", spec={"csi": {"driver": "driver", "volumeHandle": "h"}})
        attachment = make(STORAGE, "VolumeAttachment", "a",
                          spec={"attacher": "driver", "nodeName": "n1", "source": {"persistentVolumeName": "v"}})
        cluster = [host("n1"), attaches("n1", 1), volume, attachment, claim("c", volumeName="v")]
        self.assertEqual(self.explained("p", [*cluster, user("p", "c", nodeName="n1")])["best"], ["n1"])
        self.assertEqual(self.explained("p", [*cluster, user("p", "c")])["best"], [])

    def test_the_example_names_each_volume_and_rule(self) -> None:
        example = ROOT / "resources" / "examples" / "volumes.yaml"
        self.assertEqual(self.explained("database", example)["best"], ["node-04"])
        for name, on, words in (("database", "node-01", "database-data is bound to the volume disk-1"),
                                ("database", "node-03", "can attach 2 volumes"),
                                ("backup", "node-02", "ledger on node-01 uses it")):
            self.assertIn(words, self.call(["explain", "--pod", name, "--node", on], example).stdout)


if __name__ == "__main__":
    unittest.main()
