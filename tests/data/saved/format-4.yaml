---
apiVersion: numascape/v1
kind: Scenario
format: 4
cursor: 0
---
apiVersion: numascape/v1
kind: Schedulers
profiles:
  - {name: default-scheduler, kind: kube}
  - {name: packer, kind: kube, standsIn: true}
---
apiVersion: v1
kind: Namespace
metadata: {name: teams, annotations: {openshift.io/node-selector: "team=a"}}
---
apiVersion: numascape/v1
kind: StoredPods
pods: [default/waits]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web, namespace: default}
spec:
  replicas: 0
  selector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web-abc12, namespace: default}
spec:
  replicas: 0
  selector:
    matchExpressions:
      - {key: app, operator: In, values: [web]}
      - {key: pod-template-hash, operator: In, values: [abc12]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: default}
spec: {replicas: 0, strategy: {type: Recreate}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web, namespace: default}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  metrics: [{resource: {name: cpu, target: {type: Utilization}}}]
---
apiVersion: numascape/v1
kind: Controller
metadata: {name: ReplicaSet/web, namespace: default}
owner: {kind: Deployment, name: web}
---
apiVersion: numascape/v1
kind: Controller
metadata: {name: ReplicaSet/web-abc12, namespace: default}
owner: {kind: Deployment, name: web}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: backing}
spec: {extendedResourceName: nvidia.com/gpu}
---
apiVersion: numascape/v1
kind: Gaps
missing:
  - {kind: pods, names: [n1]}
  - {kind: services}
  - kind: kinds
    names:
      - CSIDriver
      - CSINode
      - CSIStorageCapacity
      - ReplicaSet
      - ResourceClaim
      - ResourceClaimTemplate
      - ResourceSlice
      - VolumeAttachment
  - {kind: slices, names: [n1-gpu]}
  - {kind: unexplained, names: [default/waits]}
listed:
  - Deployment
  - DeviceClass
  - HorizontalPodAutoscaler
  - Namespace
  - PriorityClass
schedulerMessages: {default/waits: "0/2 nodes are available: 2 node(s) exceed max volume count."}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: reported-8}
spec:
  assumed: [hardware, settings]
  sources: {hardware: nodeResourceTopology, settings: nodeResourceTopology}
  nodes: [n1]
  topology:
    sockets: ["0-3", "4-7"]
    cores: ["0", "1", "2", "3", "4", "5", "6", "7"]
    numaNodes: [{id: 0, cpus: "0-3", memory: 8Gi}, {id: 1, cpus: "4-7", memory: 8Gi}]
  agent: kubelet
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: single-numa-node
    topologyManagerScope: container
    reservedSystemCPUs: "0"
    maxPods: 110
    evictionHard: {memory.available: "0"}
---
apiVersion: v1
kind: Node
metadata: {name: n0, labels: {team: a}}
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n0}
pods: [{pod: default/web-abc12-0, origin: inferred}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-abc12-0
  namespace: default
  labels: {app: web, pod-template-hash: abc12}
  ownerReferences: [{kind: ReplicaSet, name: web-abc12, controller: true}]
spec:
  schedulerName: packer
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
  nodeName: n0
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
  numascape/zonesReported: true
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n1}
agent: {sharedCpus: "0,2-3,6-7"}
---
apiVersion: v1
kind: Pod
metadata: {name: waits, namespace: default}
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 20
