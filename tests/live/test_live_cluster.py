"""--context against a real etcd and kube-apiserver, started here on 127.0.0.1 with a kubeconfig of their own.

NUMASCAPE_KUBE_BIN names a folder with etcd, kube-apiserver and kubectl. Without it the suite is skipped.
"""

import json
import os
import re
import secrets
import socket
import subprocess
import tempfile
import time
import unittest
from contextlib import ExitStack
from pathlib import Path
from typing import Any

Object = dict[str, Any]

PROGRAMS = Path(os.environ.get("NUMASCAPE_KUBE_BIN", "")).resolve()
USERS = {"admin": "system:masters", "viewer": "viewers", "stranger": "strangers"}
RBAC = "rbac.authorization.k8s.io"
TOPOLOGY = "topology.node.k8s.io"


def make(api: str, kind: str, name: str, **fields: Any) -> Object:
    return {"apiVersion": api, "kind": kind, "metadata": {"name": name}, **fields}


def node(name: str) -> Object:
    # It has no address, so the API server has nowhere to send a request for its kubelet.
    amounts = {"cpu": "8", "memory": "16Gi", "pods": "110"}
    return make("v1", "Node", name, status={"capacity": amounts, "allocatable": amounts})


def pod_spec(cpus: int) -> Object:
    container = {"name": "app", "image": "app", "env": [{"name": "PASSWORD", "value": "hunter2"}],
                 "resources": {"limits": {"cpu": str(cpus), "memory": "1Gi"}}}
    return {"containers": [container]}


def cluster_objects() -> list[Object]:
    web = {"app": "web"}
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return [
        node("n1"),
        node("n2"),
        make("v1", "Pod", "db", spec={**pod_spec(7), "nodeName": "n1"}),
        make("v1", "Pod", "cache", spec=pod_spec(2)),
        make("apps/v1", "Deployment", "web", spec={
            "replicas": 2, "selector": {"matchLabels": web},
            "template": {"metadata": {"labels": web}, "spec": pod_spec(1)}}),
        make(f"{RBAC}/v1", "ClusterRole", "viewer",
             rules=[{"apiGroups": [""], "resources": ["nodes", "pods"], "verbs": ["list"]}]),
        make(f"{RBAC}/v1", "ClusterRoleBinding", "viewer",
             roleRef={"apiGroup": RBAC, "kind": "ClusterRole", "name": "viewer"},
             subjects=[{"apiGroup": RBAC, "kind": "User", "name": "viewer"}]),
        {**make("apiextensions.k8s.io/v1", "CustomResourceDefinition", "", spec={
            "group": TOPOLOGY, "scope": "Cluster",
            "names": {"kind": "NodeResourceTopology", "plural": "noderesourcetopologies"},
            "versions": [{"name": "v1alpha2", "served": True, "storage": True, "schema": schema}]}),
         "metadata": {"name": f"noderesourcetopologies.{TOPOLOGY}",
                      "annotations": {"api-approved.kubernetes.io": "unapproved, for a test"}}},
    ]


def topology_of_n2() -> Object:
    amounts = [{"name": name, "capacity": amount, "allocatable": amount, "available": amount}
               for name, amount in (("cpu", "4"), ("memory", "8Gi"))]
    return make(f"{TOPOLOGY}/v1alpha2", "NodeResourceTopology", "n2",
                zones=[{"name": f"node-{numa}", "type": "Node", "resources": amounts} for numa in (0, 1)])


def login_plugin(version: str, script: str) -> Object:
    return {"exec": {"apiVersion": version, "interactiveMode": "Never", "command": "/bin/sh", "args": ["-c", script]}}


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


class ControlPlane:
    def __init__(self, stack: ExitStack) -> None:
        self.stack = stack
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.log = stack.enter_context((self.folder / "servers.log").open("w"))
        self.environment = {"PATH": str(PROGRAMS), "HOME": str(self.folder), "LC_ALL": "C.UTF-8",
                            "KUBECONFIG": str(self.folder / "kubeconfig")}
        store_port, peer_port, port = free_ports(3)
        store, peer = f"http://127.0.0.1:{store_port}", f"http://127.0.0.1:{peer_port}"
        self.write_credentials(port)
        self.start("etcd", f"--data-dir={self.folder / 'etcd'}", "--unsafe-no-fsync",
                   f"--listen-client-urls={store}", f"--advertise-client-urls={store}", f"--listen-peer-urls={peer}",
                   f"--initial-advertise-peer-urls={peer}", f"--initial-cluster=default={peer}")
        key = self.folder / "apiserver.key"  # the server writes it before it reads it
        self.server = self.start(
            "kube-apiserver", f"--etcd-servers={store}", f"--cert-dir={self.folder}", f"--secure-port={port}",
            "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none",
            f"--token-auth-file={self.folder / 'tokens'}", "--authorization-mode=RBAC",
            f"--service-account-key-file={key}", f"--service-account-signing-key-file={key}",
            "--service-account-issuer=local", "--service-cluster-ip-range=10.96.0.0/16",
            "--disable-admission-plugins=TaintNodesByCondition,ServiceAccount")

    def write_credentials(self, port: int) -> None:
        tokens = {user: secrets.token_hex(16) for user in [*USERS, "expired"]}
        (self.folder / "tokens").write_text("".join(f"{tokens[user]},{user},{user},{USERS[user]}\n" for user in USERS))
        server = {"server": f"https://127.0.0.1:{port}", "certificate-authority": str(self.folder / "apiserver.crt")}
        users: Object = {user: {"token": token} for user, token in tokens.items()}
        version = "client.authentication.k8s.io/v1"
        for user in ("admin", "viewer", "expired"):
            credential = json.dumps({"apiVersion": version, "kind": "ExecCredential", "status": users[user]})
            script = f"echo Enter the code 1234 >&2; echo >>{self.folder / 'logins'}; echo '{credential}'"
            users[f"{user}-plugin"] = login_plugin(version, script)
        users["broken-plugin"] = login_plugin(version, "echo The session has ended >&2; exit 1")
        (self.folder / "kubeconfig").write_text(json.dumps({
            "apiVersion": "v1", "kind": "Config", "current-context": "admin",
            "clusters": [{"name": "local", "cluster": server}],
            "users": [{"name": user, "user": login} for user, login in users.items()],
            "contexts": [{"name": user, "context": {"cluster": "local", "user": user}} for user in users]}))

    def start(self, program: str, *arguments: str) -> "subprocess.Popen[bytes]":
        process = self.stack.enter_context(
            subprocess.Popen([PROGRAMS / program, *arguments], env=self.environment, stdout=self.log, stderr=self.log))
        self.stack.callback(process.kill)
        return process

    def run(self, program: Path, *arguments: str, given: str = "") -> "subprocess.CompletedProcess[str]":
        return subprocess.run([program, *arguments], env=self.environment, input=given, capture_output=True, text=True,
                              timeout=120, check=False)

    def kubectl_until_it_works(self, *arguments: str, given: str = "") -> None:
        deadline = time.monotonic() + 180
        while (done := self.run(PROGRAMS / "kubectl", *arguments, given=given)).returncode != 0:
            if self.server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(done.stderr + (self.folder / "servers.log").read_text()[-2000:])
            time.sleep(0.5)

    def apply(self, items: list[Object]) -> None:
        self.kubectl_until_it_works("apply", "--validate=false", "--filename=-",
                                    given=json.dumps({"apiVersion": "v1", "kind": "List", "items": items}))


@unittest.skipUnless(os.environ.get("NUMASCAPE_KUBE_BIN"), "NUMASCAPE_KUBE_BIN is not set")
class LiveClusterTest(unittest.TestCase):
    plane: ControlPlane

    @classmethod
    def setUpClass(cls) -> None:
        stack = ExitStack()
        cls.addClassCleanup(stack.close)
        cls.plane = ControlPlane(stack)
        cls.plane.kubectl_until_it_works("get", "--raw=/readyz")
        cls.plane.apply(cluster_objects())
        cls.plane.apply([topology_of_n2()])

    def numascape(self, *arguments: str) -> "subprocess.CompletedProcess[str]":
        return self.plane.run(Path(os.environ["NUMASCAPE"]).resolve(), *arguments)

    def answer(self, *arguments: str) -> Any:
        done = self.numascape(*arguments, "-o", "json")
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def test_reads_nodes_pods_workloads_and_topology(self) -> None:
        state = self.answer("show", "--context", "admin")
        self.assertEqual((state["nodes"]["n1"]["cpuMilli"], state["nodes"]["n1"]["machine"]), (7000, None))
        self.assertEqual(state["machines"][state["nodes"]["n2"]["machine"]]["numaNodes"], 2)
        self.assertEqual((state["pending"]["pods"], state["pending"]["cpuMilli"]), (3, 4000))
        notes = " ".join(state["notes"])
        self.assertIn("kubelet configuration of 2 nodes is left out", notes)
        self.assertNotIn("may not", notes)

    def test_the_readme_fetches_the_same(self) -> None:
        line = re.search(r"^kubectl (get .* -o json)", (Path(__file__).parents[2] / "README.md").read_text(), re.M)
        assert line
        fetched = self.plane.run(PROGRAMS / "kubectl", *line[1].split())
        self.assertEqual((fetched.returncode, fetched.stderr), (0, ""))
        dump = self.plane.folder / "dump.json"
        dump.write_text(fetched.stdout)
        dumped, live = self.answer("show", str(dump)), self.answer("show", "--context", "admin")
        self.assertEqual((dumped["running"], dumped["pending"]), (live["running"], live["pending"]))

    def test_a_login_plugin_runs_once_and_is_heard(self) -> None:
        # More than one page.
        quotas = [make("v1", "ResourceQuota", f"q{number}") for number in range(501)]
        self.plane.kubectl_until_it_works("create", "--validate=false", "--filename=-",
                                          given=json.dumps({"apiVersion": "v1", "kind": "List", "items": quotas}))
        for user in ("admin", "viewer"):
            logins = self.plane.folder / "logins"
            logins.write_text("")
            done = self.numascape("show", "--context", f"{user}-plugin", "-o", "json")
            self.assertEqual((done.returncode, logins.read_text()), (0, "\n"), done.stderr)
            self.assertIn("Enter the code 1234", done.stderr)
            through_plugin, direct = json.loads(done.stdout), self.answer("show", "--context", user)
            for part in ("nodes", "running", "pending"):
                self.assertEqual(through_plugin[part], direct[part])
            saved = self.plane.folder / "quotas.yaml"
            self.answer("place", "--context", f"{user}-plugin", "--save", str(saved))
            self.assertEqual(saved.read_text().count("kind: ResourceQuota") >= 501, user == "admin")

    def test_placing_changes_nothing_there_and_saves_no_secret(self) -> None:
        saved = self.plane.folder / "saved.yaml"
        steps = self.answer("place", "--context", "admin", "--save", str(saved))["steps"]
        self.assertEqual({step["place"]: step["node"] for step in steps}["default/cache"], "n2")
        self.assertNotIn("hunter2", saved.read_text())
        pod = self.plane.run(PROGRAMS / "kubectl", "get", "pod", "cache", "--output=json")
        self.assertNotIn("nodeName", json.loads(pod.stdout)["spec"])

    def test_a_restricted_user_gets_the_rest(self) -> None:
        state = self.answer("show", "--context", "viewer")
        self.assertEqual((len(state["nodes"]), len(state["running"]), state["pending"]["pods"]), (2, 1, 1))
        notes = " ".join(state["notes"])
        for part in ("deployments", "services", "noderesourcetopologies", "nodes/proxy"):
            self.assertIn(part, notes)

    def test_totals_agree_with_kubectl_describe(self) -> None:
        def container(name: str, cpu: str, memory: str, **fields: Any) -> Object:
            return {"name": name, "image": name, "resources": {"requests": {"cpu": cpu, "memory": memory}}, **fields}

        self.addCleanup(self.plane.kubectl_until_it_works, "delete", "pod", "staged", "--force")
        self.plane.apply([make("v1", "Pod", "staged", spec={
            "nodeName": "n1", "containers": [container("app", "100m", "3Gi"), container("logs", "0.05", "1M")],
            "initContainers": [container("proxy", "30m", "64Mi", restartPolicy="Always"),
                               container("migrate", "700m", "1Gi")]})])
        described = self.plane.run(PROGRAMS / "kubectl", "describe", "node", "n1").stdout
        totals = dict(line.split()[:2] for line in described.partition("Allocated resources")[2].splitlines()
                      if line.startswith(("  cpu", "  memory")))
        ours = self.answer("show", "--context", "admin")["nodes"]["n1"]
        self.assertEqual(totals, {"cpu": f"{ours['cpuMilli']}m", "memory": str(ours["memoryBytes"])})

    def test_reads_resource_claims(self) -> None:
        api = "resource.k8s.io/v1"
        selectors = [{"cel": {"expression": "device.attributes['gpu.example.com'].index == 1"}}]
        devices = [{"name": f"gpu-{n}", "attributes": {"index": {"int": n}}} for n in range(2)]
        self.addCleanup(self.plane.kubectl_until_it_works, "delete", "pod/trainer", "resourceslice/gpus", "--force")
        self.plane.apply([
            make(api, "DeviceClass", "gpu", spec={"selectors": selectors}),
            make(api, "ResourceSlice", "gpus", spec={
                "driver": "gpu.example.com", "nodeName": "n1", "devices": devices,
                "pool": {"name": "n1", "generation": 1, "resourceSliceCount": 1}}),
            make(api, "ResourceClaim", "one",
                 spec={"devices": {"requests": [{"name": "gpu", "exactly": {"deviceClassName": "gpu"}}]}}),
            make("v1", "Pod", "trainer",
                 spec={**pod_spec(1), "resourceClaims": [{"name": "main", "resourceClaimName": "one"}]})])
        answer = self.answer("explain", "--pod", "trainer", "--context", "admin")
        self.assertEqual(answer["best"], ["n1"])
        self.assertEqual(answer["nodes"]["n1"]["claims"], {"main": ["gpu.example.com/n1/gpu-1"]})
        self.assertNotIn("claims", " ".join(answer["unchecked"]))

    def test_says_why_nothing_can_be_read(self) -> None:
        for context, cause in (("stranger", "may not list the pods"), ("expired", "logged in"),
                               ("expired-plugin", "Unauthorized"), ("broken-plugin", "1: The session has ended"),
                               ("elsewhere", 'no context "elsewhere"')):
            with self.subTest(context):
                done = self.numascape("show", "--context", context)
                self.assertEqual(done.returncode, 1)
                self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
