"""The workloads of other controllers, as the built-in WorkloadKinds and the user's own describe them."""

import unittest
from typing import Any

from input_case import InputCase, Object, make, node, pod, template

MIB = 1 << 20
STORED = {"uid": "u"}
RAY = {"headGroupSpec": {"template": template(4)},
       "workerGroupSpecs": [{"groupName": "a", "replicas": 9, "maxReplicas": 1, "numOfHosts": 2,
                             "template": template()},
                            {"groupName": "b", "minReplicas": 1, "template": template()},
                            {"groupName": "c", "replicas": 5, "suspend": True, "template": template()}]}


def owned_by(kind: str, name: str, **labels: str) -> Object:
    return {"labels": labels, "ownerReferences": [{"kind": kind, "name": name, "controller": True}]}


def virtual_machine(domain: Object, metadata: Object | None = None, **spec: Any) -> Object:
    return make("kubevirt.io/v1", "VirtualMachine", "vm", metadata,
                spec={"template": {"spec": {"domain": domain}}, **spec})


class Controllers(InputCase):
    def asked(self, *objects: Object) -> tuple[int, int, int]:
        """Pending pods, their millicores and their MiB."""
        pending = self.show([node("n1"), *objects])["pending"]
        return pending["pods"], pending["cpuMilli"], pending["memoryBytes"] // MIB

    def test_a_rollout_counts_its_pods_once(self) -> None:
        spec = {"replicas": 3, "selector": {"matchLabels": {"app": "a"}}, "template": template(labels={"app": "a"})}
        rollout = make("argoproj.io/v1alpha1", "Rollout", "shop", spec=spec)
        replica_set = make("apps/v1", "ReplicaSet", "shop-7f", owned_by("Rollout", "shop"), spec=spec)
        running = pod("shop-7f-x", metadata=owned_by("ReplicaSet", "shop-7f", app="a"), nodeName="n1")
        self.assertEqual(self.asked(rollout, running)[0], 2)
        self.assertEqual(self.asked(rollout, replica_set, running)[0], 2)

    def test_a_rollout_borrows_the_template_of_a_deployment(self) -> None:
        rollout = make("argoproj.io/v1alpha1", "Rollout", "shop", spec={"replicas": 3, "workloadRef": {"name": "base"}})
        base = make("apps/v1", "Deployment", "base", spec={"replicas": 0, "template": template(2)})
        self.assertEqual(self.asked(rollout, base)[:2], (3, 6000))
        self.assert_noted(self.show([rollout]), "the pods that it would make: shop")

    def test_a_job_set_multiplies_jobs_by_their_pods(self) -> None:
        jobs = [{"name": "w", "replicas": 2,
                 "template": {"spec": {"parallelism": 4, "completions": 3, "template": template()}}},
                {"name": "d", "template": {"spec": {"template": template(2)}}}]
        spec = {"replicatedJobs": jobs, "suspend": True}
        self.assertEqual(self.asked(make("jobset.x-k8s.io/v1alpha2", "JobSet", "s", spec=spec))[:2], (7, 8000))
        self.assertEqual(self.asked(make("jobset.x-k8s.io/v1alpha2", "JobSet", "s", STORED, spec=spec))[0], 0)

    def test_a_training_job_makes_the_roles_that_it_lacks(self) -> None:
        spec = {"tfReplicaSpecs": {"PS": {"template": template(4)}, "Worker": {"replicas": 2, "template": template()}}}
        training = make("kubeflow.org/v1", "TFJob", "t", STORED, spec=spec)
        server = pod("x", 4, owned_by("TFJob", "t", **{"training.kubeflow.org/replica-type": "ps"}), nodeName="n1")
        self.assertEqual(list(self.placed([training, pod("z")])), ["t-ps-0", "t-worker-0", "t-worker-1", "z"])
        self.assertEqual(self.asked(training, server)[:2], (2, 2000))
        failed = {"conditions": [{"type": "Failed", "status": "True"}]}
        self.assertEqual(self.asked({**training, "status": failed})[0], 0)

    def test_ray_keeps_each_group_within_its_bounds(self) -> None:
        self.assertEqual(list(self.placed([make("ray.io/v1", "RayCluster", "r", spec=RAY)])),
                         ["r-headgroup-0", "r-a-0", "r-a-1", "r-b-0"])

    def test_a_ray_job_has_a_submitter_and_counts_its_cluster_once(self) -> None:
        ray_job = make("ray.io/v1", "RayJob", "j", spec={"rayClusterSpec": RAY})
        cluster = make("ray.io/v1", "RayCluster", "j-raycluster-x7", owned_by("RayJob", "j"), spec=RAY)
        head = pod("h", 4, owned_by("RayCluster", "j-raycluster-x7", **{"ray.io/group": "headgroup"}), nodeName="n1")
        self.assertEqual(self.asked(ray_job)[:2], (5, 7500))
        self.assertEqual(self.asked(ray_job, head)[:2], (4, 3500))
        self.assertEqual(self.asked(ray_job, cluster, head)[:2], (4, 3500))

    def test_spark_adds_its_memory_overhead(self) -> None:
        def application(language: str, **executor: Any) -> Object:
            spec = {"type": language, "driver": {"memory": "512m"},
                    "executor": {"instances": 2, "cores": 4, **executor}}
            return make("sparkoperator.k8s.io/v1beta2", "SparkApplication", "pi", spec=spec)

        self.assertEqual(self.asked(application("Scala", memory="8g")), (3, 9000, 896 + 2 * 9011))
        self.assertEqual(self.asked(application("Python", memory="8g", coreRequest="500m")), (3, 2000, 896 + 2 * 11468))
        self.assertEqual(self.asked(application("Scala", memory="8g", memoryOverhead="1g"))[2], 896 + 2 * 9216)
        self.assert_refused(application("Scala", memory="lots"), "512m or 4g")

    def test_a_virtual_machine_asks_for_its_launcher(self) -> None:
        memory = {"guest": "2Gi"}
        dedicated = {"cores": 2, "dedicatedCpuPlacement": True, "isolateEmulatorThread": True}
        self.assertEqual(self.asked(virtual_machine({"cpu": {"cores": 2}, "memory": memory})), (1, 200, 2048 + 280))
        self.assertEqual(self.asked(virtual_machine({"cpu": dedicated, "memory": memory})), (1, 3000, 2048 + 380))
        huge = {**memory, "hugepages": {"pageSize": "1Gi"}}
        self.assertEqual(self.asked(virtual_machine({"cpu": dedicated, "memory": huge})), (1, 3000, 380))

    def test_a_virtual_machine_that_runs_or_is_stopped_makes_no_pod(self) -> None:
        domain = {"memory": {"guest": "2Gi"}}
        launcher = pod("virt-launcher-vm-x", metadata=owned_by("VirtualMachineInstance", "vm"), nodeName="n1")
        self.assertEqual(self.asked(virtual_machine(domain, STORED), launcher)[0], 0)
        self.assertEqual(self.asked(virtual_machine(domain, STORED, runStrategy="Halted"))[0], 0)
        self.assert_noted(self.show([virtual_machine({})]), "the pods that it would make: vm")

    def test_a_user_describes_a_kind_in_any_file(self) -> None:
        rules = {"pods": [{"at": "spec", "count": [{"field": "copies"}]}]}
        kind = make("numascape/v1", "WorkloadKind", "Herd.example.org", spec=rules)
        herd = make("example.org/v1", "Herd", "h", spec={"copies": 3, "template": template()})
        self.assertEqual([self.show(*files)["pending"]["pods"] for files in ([herd], [herd, kind], [kind, herd])],
                         [0, 3, 3])
        self.assert_refused({**kind, "spec": {"pod": []}}, "pods")

    def test_an_mpi_job_follows_the_defaults_and_labels_of_its_version(self) -> None:
        for version, label in (("v1", "replica-type"), ("v2beta1", "job-role")):
            groups = {"Launcher": {"template": template(1)}, "Worker": {"template": template(2)}}
            job = make(f"kubeflow.org/{version}", "MPIJob", "j", spec={"mpiReplicaSpecs": groups})
            self.assertEqual(self.show(job)["pending"]["cpuMilli"], 1000)
            groups["Worker"]["replicas"] = 1
            labels = {"training.kubeflow.org/job-name": "j", f"training.kubeflow.org/{label}": "launcher"}
            launcher = pod("started", 1, {"labels": labels}, nodeName="n1")
            self.assertEqual(self.show([node("n1"), launcher, job])["pending"]["cpuMilli"], 2000)


if __name__ == "__main__":
    unittest.main()
