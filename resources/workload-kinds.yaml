# Where the workloads of other controllers keep their pod templates and counts. docs/workloads.md describes the fields.
# Give objects like these as input to add a kind, or to replace one.
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: Rollout.argoproj.io}
spec:
  selector: spec.selector
  through: {ReplicaSet: 1}
  templateFrom: spec.workloadRef
  rollsOut: true
  pods:
    - {at: spec, count: [{field: replicas}]}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: JobSet.jobset.x-k8s.io}
spec:
  nameLabel: jobset.sigs.k8s.io/jobset-name
  roleLabel: jobset.sigs.k8s.io/replicatedjob-name
  idleIf: {spec.suspend: [true]}
  endedBy: [Completed, Failed]
  pods:
    - at: spec.replicatedJobs.*
      roleFrom: name
      template: template.spec.template
      count: [{field: replicas}, {field: template.spec.parallelism, atMost: template.spec.completions}]
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: PyTorchJob.kubeflow.org}
spec:
  nameLabel: training.kubeflow.org/job-name
  roleLabel: training.kubeflow.org/replica-type
  idleIf: {spec.runPolicy.suspend: [true]}
  endedBy: [Succeeded, Failed]
  pods:
    - {at: spec.pytorchReplicaSpecs.*, count: [{field: replicas}]}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: TFJob.kubeflow.org}
spec:
  nameLabel: training.kubeflow.org/job-name
  roleLabel: training.kubeflow.org/replica-type
  idleIf: {spec.runPolicy.suspend: [true]}
  endedBy: [Succeeded, Failed]
  pods:
    - {at: spec.tfReplicaSpecs.*, count: [{field: replicas}]}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: XGBoostJob.kubeflow.org}
spec:
  nameLabel: training.kubeflow.org/job-name
  roleLabel: training.kubeflow.org/replica-type
  idleIf: {spec.runPolicy.suspend: [true]}
  endedBy: [Succeeded, Failed]
  pods:
    - {at: spec.xgbReplicaSpecs.*, count: [{field: replicas}]}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: PaddleJob.kubeflow.org}
spec:
  nameLabel: training.kubeflow.org/job-name
  roleLabel: training.kubeflow.org/replica-type
  idleIf: {spec.runPolicy.suspend: [true]}
  endedBy: [Succeeded, Failed]
  pods:
    - {at: spec.paddleReplicaSpecs.*, count: [{field: replicas}]}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: JAXJob.kubeflow.org}
spec:
  nameLabel: training.kubeflow.org/job-name
  roleLabel: training.kubeflow.org/replica-type
  idleIf: {spec.runPolicy.suspend: [true]}
  endedBy: [Succeeded, Failed]
  pods:
    - {at: spec.jaxReplicaSpecs.*, count: [{field: replicas}]}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: MXJob.kubeflow.org}
spec:
  nameLabel: training.kubeflow.org/job-name
  roleLabel: training.kubeflow.org/replica-type
  idleIf: {spec.runPolicy.suspend: [true]}
  endedBy: [Succeeded, Failed]
  pods:
    - {at: spec.mxReplicaSpecs.*, count: [{field: replicas}]}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: MPIJob.kubeflow.org}
spec:
  nameLabel: training.kubeflow.org/job-name
  roleLabel: {v1: training.kubeflow.org/replica-type, v2beta1: training.kubeflow.org/job-role}
  idleIf: {spec.runPolicy.suspend: [true]}
  endedBy: [Succeeded, Failed]
  pods:
    - {at: spec.mpiReplicaSpecs.Launcher, role: launcher, count: [{field: replicas}]}
    - {at: spec.mpiReplicaSpecs.Worker, role: worker, count: [{field: replicas, default: 0}]}
---
# Its templates are in a runtime object, so it is named as left out.
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: TrainJob.trainer.kubeflow.org}
spec: {}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: RayCluster.ray.io}
spec:
  nameLabel: ray.io/cluster
  roleLabel: ray.io/group
  idleIf: {spec.suspend: [true]}
  pods:
    - {at: spec.headGroupSpec, role: headgroup}
    - at: spec.workerGroupSpecs.*
      roleFrom: groupName
      unless: {suspend: [true]}
      count: [{field: replicas, default: 0, atLeast: minReplicas, atMost: maxReplicas}, {field: numOfHosts}]
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: RayJob.ray.io}
spec:
  roleLabel: ray.io/group
  through: {RayCluster: 2, Job: 0}
  idleIf: {spec.suspend: [true], status.jobDeploymentStatus: [Complete, Failed, ValidationFailed]}
  pods:
    - {at: spec.rayClusterSpec.headGroupSpec, role: headgroup}
    - at: spec.rayClusterSpec.workerGroupSpecs.*
      roleFrom: groupName
      unless: {suspend: [true]}
      count: [{field: replicas, default: 0, atLeast: minReplicas, atMost: maxReplicas}, {field: numOfHosts}]
    - at: spec
      role: submitter
      unless: {submissionMode: [HTTPMode, InteractiveMode, SidecarMode]}
      template: submitterPodTemplate
      defaultTemplate:
        spec:
          containers:
            - name: ray-job-submitter
              image: rayproject/ray
              resources: {requests: {cpu: 500m, memory: 200Mi}, limits: {cpu: 1, memory: 1Gi}}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: RayService.ray.io}
spec:
  roleLabel: ray.io/group
  through: {RayCluster: 2}
  pods:
    - {at: spec.rayClusterConfig.headGroupSpec, role: headgroup}
    - at: spec.rayClusterConfig.workerGroupSpecs.*
      roleFrom: groupName
      unless: {suspend: [true]}
      count: [{field: replicas, default: 0, atLeast: minReplicas, atMost: maxReplicas}, {field: numOfHosts}]
---
# The last three hold no pod template, so their pods are computed.
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: SparkApplication.sparkoperator.k8s.io}
spec:
  computed: spark
  nameLabel: sparkoperator.k8s.io/app-name
  roleLabel: spark-role
  idleIf: {spec.suspend: [true], status.applicationState.state: [COMPLETED, FAILED]}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: VirtualMachine.kubevirt.io}
spec:
  computed: virtualMachine
  through: {VirtualMachineInstance: 0}
  idleIf: {spec.running: [false], spec.runStrategy: [Halted], status.printableStatus: [Stopped]}
---
apiVersion: numascape/v1
kind: WorkloadKind
metadata: {name: VirtualMachineInstance.kubevirt.io}
spec:
  computed: virtualMachine
  idleIf: {status.phase: [Succeeded, Failed]}
