"""Measured use from files: its readers, what is saved and refreshed, and rightsize."""

import json
import unittest
from typing import Any

from input_case import DATA, Input, InputCase, Object, machine, make, node, timeline

FLEET = DATA / "fleet" / "week-1.yaml"
USE = DATA / "use"
TOP = USE / "top.txt"
MI = 1 << 20
BASKET = "basket-7d9f8b6c5-x2k4b"


def owned(name: str, *containers: Object, namespace: str = "default", **spec: Any) -> Object:
    """A running pod of the StatefulSet that its name shows."""
    owner = {"kind": "StatefulSet", "name": name.rpartition("-")[0], "controller": True}
    metadata = {"namespace": namespace, "ownerReferences": [owner], "annotations": spec.pop("annotations", {})}
    return make("v1", "Pod", name, metadata, spec={"nodeName": "n", "containers": list(containers), **spec})


def container(name: str = "app", **resources: tuple[str, str]) -> Object:
    amounts = {field: {"cpu": cpu, "memory": memory} for field, (cpu, memory) in resources.items()}
    return {"name": name, "image": name, "resources": amounts}


def matrix(*series: tuple[Object, list[float]]) -> Object:
    result = [{"metric": labels, "values": [[1790000000 + 60 * at, str(value)] for at, value in enumerate(values)]}
              for labels, values in series]
    return {"status": "success", "data": {"resultType": "matrix", "result": result}}


class UseCase(InputCase):
    def summary(self, *inputs: Input) -> Any:
        return self.answer(["summary", "--by", "workload"], *inputs)

    def used(self, *inputs: Input) -> dict[str, tuple[int | None, int | None]]:
        groups = self.summary(*inputs)["groups"]
        return {key: (each["used"]["cpuMilli"], each["used"]["memoryBytes"])
                for key, each in groups.items() if each["used"]}

    def assert_fails(self, content: Input, expected: str) -> None:
        result = self.call(["summary"], FLEET, content)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(expected, result.stderr)


class TopTest(UseCase):
    def test_a_pod_without_figures_is_unknown(self) -> None:
        self.assertIsNone(self.summary(FLEET)["total"]["used"])
        total = self.summary(FLEET, TOP)["total"]
        self.assertEqual(total["used"], {"cpuMilli": 3050, "memoryBytes": 18608 * MI})
        self.assertEqual(total["use"], {"snapshot": True, "measuredPods": 5, "estimatedPods": 0, "unknownPods": 1})

    def test_every_form_gives_the_same(self) -> None:
        forms = [
            f"NAME   CPU(cores)   MEMORY(bytes)\n{BASKET}   40m   64Mi\n",
            f"NAMESPACE   NAME   CPU(cores)   MEMORY(bytes)\nshop   {BASKET}   40m   64Mi\n",
            f"POD   NAME   CPU(cores)   MEMORY(bytes)\n{BASKET}   POD   1m   1Mi\n{BASKET}   app   40m   64Mi\n",
            f"NAME   CPU(cores)   MEMORY(bytes)   SWAP(bytes)\n{BASKET}   40m   64Mi   <unknown>\n",
            f"NAME   CPU(cores)   MEMORY(bytes)\n{BASKET}   40m   64Mi\n    ________   ________\n    40m   64Mi\n",
            f"{BASKET}   40m   64Mi\n",
            f"shop   {BASKET}   40m   64Mi\n",
            f"{BASKET}   app   40m   64Mi\n",
            f"shop   {BASKET}   app   40m   64Mi",
            f"\ufeffNAME\tCPU(cores)\tMEMORY(bytes)\r\n{BASKET}\t40m\t64Mi\r\n",
            f"NAME\u00a0 CPU(cores)\u00a0 MEMORY(bytes)\n{BASKET}\u00a0\u00a040m \u00a064Mi\n",
            f'"NAME";"CPU(cores)";"MEMORY(bytes)"\n"{BASKET}";"40m";"64Mi"\n',
            f"Here:\n```\nops@box:~$ kubectl top pods -n shop\nNAME  CPU(cores)  MEMORY(bytes)\n{BASKET} 40m 64Mi\n```",
        ]
        for form in forms:
            with self.subTest(form):
                self.assertEqual(self.used(FLEET, form), {"shop/basket": (40, 64 * MI)})

    def test_a_name_in_two_namespaces_is_not_guessed(self) -> None:
        pods = [node("n"), *(owned(name, container(), namespace=space)
                             for space, name in (("a", "db-0"), ("helm", "db-0"), ("helm", "web-0")))]
        self.assertIn("kubectl top -A", self.call(["summary"], pods, "db-0 5m 8Mi\n").stderr)
        self.assertEqual(self.used(pods, "db-0 5m 8Mi\n"), {})
        self.assertEqual(list(self.used(pods, "db-0 5m 8Mi\nweb-0 5m 8Mi\n")), ["helm/db", "helm/web"])
        self.assertEqual(list(self.used(pods, "$ kubectl top pod -n a --no-headers\ndb-0 5m 8Mi\n")), ["a/db"])
        self.assertEqual(list(self.used(pods, "a db-0 5m 8Mi\nhelm db-0 5m 8Mi\n")), ["a/db", "helm/db"])

    def test_bad_rows_are_named(self) -> None:
        header = "NAME CPU(cores) MEMORY(bytes)\n"
        self.assert_fails(f"{header}{BASKET} 40m 64\n", '"64" is not an amount of memory')
        self.assert_fails(f"{header}{BASKET} -4m 64Mi\n", '"-4m" is not an amount of CPU')
        self.assert_fails(f"{header}{BASKET} 40m\n", "has 2 columns, but the first has 3")

    def test_nodes_and_strangers_are_named(self) -> None:
        nodes = "NAME CPU(cores) CPU% MEMORY(bytes) MEMORY%\ng1 100m 2% 900Mi 6%\n"
        self.assertIn("kubectl top pods -A --containers", self.call(["summary"], FLEET, nodes).stderr)
        self.assertIn("shop/gone-0", self.call(["summary"], FLEET, "shop gone-0 app 1m 1Mi\n").stderr)
        self.assert_refused(TOP, "together with a dump")

    def test_the_metrics_api(self) -> None:
        self.assertEqual(self.used(FLEET, USE / "metrics.json"), {"shop/basket": (124, 204801 * 1024)})


class HistoryTest(UseCase):
    def test_past_pods_count_for_their_workload(self) -> None:
        answer = self.answer(["rightsize"], FLEET, USE / "cpu.json", USE / "memory.json")
        self.assertFalse(answer["snapshot"])
        self.assertEqual(answer["proposals"][0]["containers"]["app"], {
            "cpuMilli": {"requested": 1000, "used": 400, "proposed": 400},
            "memoryBytes": {"requested": 1024 * MI, "used": 400 * MI, "proposed": 464 * MI}})
        peak = self.answer(["rightsize", "--cpu-at", "peak", "--cpu-margin", "50"], FLEET, USE / "cpu.json")
        self.assertEqual(peak["proposals"][0]["containers"]["app"], {
            "cpuMilli": {"requested": 1000, "used": 900, "proposed": 1350},
            "memoryBytes": {"requested": 1024 * MI, "used": None, "proposed": 1024 * MI}})

    def test_one_resource_leaves_the_other_unknown(self) -> None:
        self.assertEqual(self.used(FLEET, USE / "cpu.json"), {"shop/checkout-api": (215, None)})

    def test_a_counter_is_a_rate_and_a_pods_total_is_not_counted_twice(self) -> None:
        labels = {"__name__": "container_cpu_usage_seconds_total", "namespace": "shop", "pod": BASKET}
        answer = matrix((labels | {"container": "app"}, [600, 630, 3, 33]), (labels, [0, 60, 120, 180]),
                        (labels | {"container": "setup"}, [0, 600]))
        self.assertEqual(self.used(FLEET, answer), {"shop/basket": (500, None)})

    def test_a_container_that_the_pod_lacks_is_named(self) -> None:
        answer = matrix(({"namespace": "shop", "pod": BASKET, "container": "other"}, [0.2, 0.1]))
        self.assertIn(f"shop/{BASKET}", self.call(["summary"], FLEET, answer).stderr)

    def test_other_answers_are_refused(self) -> None:
        labels = {"namespace": "shop", "pod": BASKET}
        self.assert_fails(matrix((labels | {"__name__": "kube_pod_info"}, [1])), "no measure of use")
        self.assert_fails(matrix((labels, [900, 800])), "neither cores nor bytes")
        self.assert_fails(matrix((labels, [2e6 + 0.5 + at for at in range(12)])), "neither cores nor bytes")
        self.assert_fails(matrix(({"job": "kubelet"}, [1])), "name no pods")
        self.assert_fails(matrix(), "no samples")
        self.assert_fails({"status": "error", "errorType": "bad_data", "error": "parse error"}, "parse error")
        self.assert_fails(json.dumps(matrix((labels, [1])))[:-9], "not a whole answer")


class ScenarioTest(UseCase):
    scale = timeline({"scale": "shop/checkout-api", "replicas": 6})

    def save(self, *inputs: Input) -> Any:
        saved = self.folder / "saved.yaml"
        self.answer(["summary", "--save", str(saved)], *inputs)
        return saved

    def test_new_replicas_are_estimated(self) -> None:
        answer = self.summary(FLEET, TOP, self.scale)
        self.assertEqual(answer["groups"]["shop/checkout-api"]["used"]["cpuMilli"], 600 + 2 * 200)
        self.assertEqual(answer["total"]["use"]["estimatedPods"], 2)

    def test_no_verdict_changes(self) -> None:
        huge = TOP.read_text().replace("100m ", "900000m ")
        for command in (["place"], ["fit", "--pod", f"shop/{BASKET}"], ["drain", "--all"]):
            self.assertEqual(self.answer(command, FLEET, self.scale), self.answer(command, FLEET, huge, self.scale))

    def test_it_is_saved_and_is_no_change(self) -> None:
        inputs = (FLEET, USE / "cpu.json", USE / "memory.json", self.scale)
        self.assertEqual(self.summary(self.save(*inputs)), self.summary(*inputs))
        without = self.save(FLEET, self.scale).rename(self.folder / "without.yaml")
        self.assertEqual(self.save(without, TOP).read_text().count("kind: Moment"), 1)

    def test_format_2_opens(self) -> None:
        saved = DATA / "saved" / "format-2-use.yaml"
        self.assertEqual(self.used(saved), {"shop/checkout-api": (215, 256 * MI)})
        self.assertEqual(self.answer(["rightsize"], saved)["proposals"][0]["freed"]["cpuMilli"], 2400)

    def test_parts_add_up_across_saves(self) -> None:
        saved = self.save(FLEET, USE / "cpu.json")
        self.assertEqual(self.used(saved, USE / "memory.json"), {"shop/checkout-api": (215, 256 * MI)})

    def test_refresh_keeps_it_until_there_is_better(self) -> None:
        renamed = FLEET.read_text().replace("-x2k4", "-z9z9")
        top = TOP.read_text().replace("-x2k4", "-z9z9").replace("1500m", "700m")

        def refreshed(before: Input, *fresh: Input) -> Any:
            out = self.folder / "next.yaml"
            self.answer(["refresh", "--save", str(out)], self.save(FLEET, before), renamed, *fresh)
            return self.summary(out)

        self.assertEqual(refreshed(TOP)["total"]["use"]["estimatedPods"], 6)
        self.assertEqual(refreshed(TOP, top)["groups"]["shop/basket"]["used"]["cpuMilli"], 700)
        self.assertFalse(refreshed(USE / "cpu.json", top)["total"]["use"]["snapshot"])

    def test_katalyst_takes_measured_memory(self) -> None:
        level = {"katalyst.kubewharf.io/qos_level": "shared_cores"}
        app = container(requests=("2", "1Gi"))
        cluster = [node("n"), machine("box", nodes=["n"], agent="katalyst"),
                   owned("a-0", app, annotations=level), owned("b-0", app, annotations=level),
                   owned("c-0", app, annotations=level | {"numascape/rss": "1Mi"})]
        report = self.answer(["place"], cluster, "a-0 500m 2048Mi\nc-0 500m 2048Mi\n")["nodes"]["n"]
        self.assertEqual(report["evictions"]["rssOveruse"], ["default/a-0"])
        self.assertEqual(report["reclaimableByUse"], {"millicpu": 5000, "memory": 11 * 1024 * MI})


class RightsizeTest(UseCase):
    def proposed(self, pod: Object, row: str, *more: Object) -> tuple[int, int]:
        amounts = self.answer(["rightsize"], [node("n"), pod, *more], row)["proposals"][0]["containers"]["app"]
        return amounts["cpuMilli"]["proposed"], amounts["memoryBytes"]["proposed"] // MI

    def test_it_is_ranked_and_calls_a_snapshot_one(self) -> None:
        answer = self.answer(["rightsize"], FLEET, TOP)
        self.assertEqual([(each["workload"], each["freed"]["cpuMilli"]) for each in answer["proposals"]],
                         [("shop/checkout-api", 2800), ("shop/basket", -500)])
        self.assertEqual(answer["fitting"], 1)
        self.assertIn("one snapshot", answer["headline"])

    def test_trying_it_frees_what_it_said(self) -> None:
        saved = self.folder / "saved.yaml"
        self.answer(["rightsize", "--save", str(saved)], FLEET, TOP)
        self.assertEqual(self.summary(saved)["total"]["requested"]["cpuMilli"], 6000 - 2800)
        self.assertEqual([each["workload"] for each in self.answer(["rightsize"], saved)["proposals"]], ["shop/basket"])

    def test_a_pinned_pod_keeps_whole_cores(self) -> None:
        static = {"cpuManagerPolicy": "static", "reservedSystemCPUs": "0-1",
                  "cpuManagerPolicyOptions": {"full-pcpus-only": "true"}}
        cluster = [node("n"), machine("box", nodes=["n"], kubelet=static), owned("a-0", container(limits=("6", "4Gi")))]
        saved = self.folder / "saved.yaml"
        self.answer(["rightsize", "--save", str(saved)], cluster, "a-0 700m 1000Mi\n")
        self.assertEqual(self.show(saved)["running"]["default/a-0"]["containers"]["app"]["cpus"], "2-3")

    def test_the_class_stays(self) -> None:
        self.assertEqual(self.proposed(owned("a-0", container(limits=("2500m", "1Gi"))), "a-0 1000m 100Mi"),
                         (1010, 120))
        burstable = container(requests=("100m", "100Mi"), limits=("500m", "200Mi"))
        self.assertEqual(self.proposed(owned("a-0", burstable), "a-0 500m 200Mi"), (490, 232))

    def test_it_stays_within_a_limit_range(self) -> None:
        def bounded(**bounds: Object) -> Object:
            return make("v1", "LimitRange", "l", spec={"limits": [{"type": "Container", **bounds}]})

        app = owned("a-0", container(requests=("2", "2Gi"), limits=("4", "4Gi")))
        self.assertEqual(self.proposed(app, "a-0 90m 90Mi", bounded(min={"cpu": "500m", "memory": "512Mi"})),
                         (500, 512))
        self.assertEqual(self.proposed(app, "a-0 90m 90Mi", bounded(maxLimitRequestRatio={"cpu": 4})), (1000, 104))
        answer = self.answer(["rightsize"], [node("n"), app, bounded(max={"memory": "4Gi"})], "a-0 90m 4000Mi")
        self.assertIn("LimitRange", answer["skipped"]["default/a"])

    def test_what_cannot_be_told_is_left_alone(self) -> None:
        app = container(requests=("1", "1Gi"))
        cluster = [node("n"), owned("two-0", app, container("proxy")), owned("none-0", app), owned("mixed-0", app),
                   owned("mixed-1", container(requests=("2", "1Gi")))]
        answer = self.answer(["rightsize"], cluster, "two-0 5m 8Mi\nmixed-0 5m 8Mi\n")
        self.assertEqual(answer["proposals"], [])
        self.assertEqual(len(answer["skipped"]), 3)
        self.assertIn("--containers", answer["skipped"]["default/two"])
        self.assertIn("kubectl top", self.call(["rightsize"], cluster).stderr)


if __name__ == "__main__":
    unittest.main()
