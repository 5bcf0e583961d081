---
apiVersion: numascape/v1
kind: Scenario
format: 2
cursor: 27
---
apiVersion: numascape/v1
kind: Schedulers
profiles: [{name: default-scheduler, kind: kube}, {name: batch, kind: classic}]
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: default}
spec: {selector: {app: web}}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cache, namespace: default}
spec:
  replicas: 0
  selector:
    matchExpressions: [{key: pod-template-hash, operator: In, values: [cache]}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: idle, namespace: default}
spec:
  replicas: 0
  selector: {matchExpressions: [{key: app, operator: In, values: [idle]}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web-aa, namespace: default}
spec:
  replicas: 0
  selector:
    matchExpressions:
      - {key: app, operator: In, values: [web]}
      - {key: pod-template-hash, operator: In, values: [aa]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: default}
spec:
  replicas: 0
  selector: {matchExpressions: [{key: app, operator: In, values: [db]}]}
---
apiVersion: numascape/v1
kind: Controller
metadata: {name: ReplicaSet/cache, namespace: default}
owner: {kind: Deployment, name: cache}
---
apiVersion: numascape/v1
kind: Controller
metadata: {name: ReplicaSet/idle, namespace: default}
owner: {kind: Deployment, name: idle}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: default
  annotations: {numascape/pods-listed: "true"}
spec:
  template:
    metadata:
      labels: {app: agent}
      ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
    spec:
      containers:
        - name: app
          resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
      tolerations: [{key: "", operator: Exists}]
---
apiVersion: numascape/v1
kind: IdleWorkload
metadata:
  name: idle
  namespace: default
  labels: {app: idle}
  ownerReferences: [{kind: ReplicaSet, name: idle, controller: true}]
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: numascape/v1
kind: IdleWorkload
metadata:
  name: cache
  namespace: default
  labels: {app: db, pod-template-hash: cache}
  ownerReferences: [{kind: ReplicaSet, name: cache, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: fast}
  tolerations:
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
    - {key: fast, operator: Equal, effect: NoSchedule}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: two-socket}
spec:
  nodes: [f1, f2, fast-new-1]
  topology:
    sockets: ["0-7", "8-15"]
    cores: ["0-1", "2-3", "4-5", "6-7", "8-9", "10-11", "12-13", "14-15"]
    numaNodes: [{id: 0, cpus: "0-7", memory: 16Gi}, {id: 1, cpus: "8-15", memory: 16Gi}]
  agent: kubelet
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: best-effort
    reservedSystemCPUs: "0-1"
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: two-socket-2}
spec:
  name: two-socket
  nodes: []
  topology:
    sockets: ["0-7", "8-15"]
    cores: ["0-1", "2-3", "4-5", "6-7", "8-9", "10-11", "12-13", "14-15"]
    numaNodes: [{id: 0, cpus: "0-7", memory: 16Gi}, {id: 1, cpus: "8-15", memory: 16Gi}]
  agent: kubelet
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: single-numa-node
    reservedSystemCPUs: "0-1"
---
apiVersion: v1
kind: Node
metadata: {name: edge}
status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: edge}
pods: [{pod: default/proxy, origin: inferred}]
---
apiVersion: v1
kind: Pod
metadata: {name: proxy, namespace: default}
spec: {containers: [{name: app}], nodeName: edge}
---
apiVersion: v1
kind: Node
metadata:
  name: f1
  labels:
    disk.example/zone: a
    eks.amazonaws.com/nodegroup: fast
    kubernetes.io/hostname: f1
    node.kubernetes.io/instance-type: two-socket
    topology.kubernetes.io/zone: a
spec: {taints: [{key: fast, effect: NoSchedule}]}
status:
  capacity: {cpu: "16", memory: 32Gi, pods: "110"}
  allocatable: {cpu: 15800m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: f1}
pods:
  - {pod: default/agent-f1, origin: placed}
  - {pod: default/db-2, origin: placed}
agent: {sharedCpus: "0-1,6-15", pods: {default/db-2: {app: {cpus: "2-5"}}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-f1
  namespace: default
  labels: {app: agent}
  ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
  tolerations: [{key: "", operator: Exists}]
  nodeName: f1
---
apiVersion: v1
kind: Pod
metadata:
  name: db-2
  namespace: default
  labels: {app: db}
  ownerReferences: [{kind: StatefulSet, name: db, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: fast}
  tolerations:
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
    - {key: fast, operator: Equal, effect: NoSchedule}
  nodeName: f1
---
apiVersion: v1
kind: Node
metadata:
  name: f2
  labels:
    disk.example/zone: b
    eks.amazonaws.com/nodegroup: fast
    kubernetes.io/hostname: f2
    node.kubernetes.io/instance-type: two-socket
    topology.kubernetes.io/zone: b
spec: {taints: [{key: fast, effect: NoSchedule}]}
status:
  capacity: {cpu: "16", memory: 32Gi, pods: "110"}
  allocatable: {cpu: 15800m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: f2}
pods:
  - {pod: default/agent-f2, origin: placed}
  - {pod: default/db-1, origin: placed}
  - {pod: default/db-0, origin: placed}
agent:
  sharedCpus: "0-1,6-7,12-15"
  pods: {default/db-1: {app: {cpus: "2-5"}}, default/db-0: {app: {cpus: "8-11"}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-f2
  namespace: default
  labels: {app: agent}
  ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
  tolerations: [{key: "", operator: Exists}]
  nodeName: f2
---
apiVersion: v1
kind: Pod
metadata:
  name: db-1
  namespace: default
  labels: {app: db}
  ownerReferences: [{kind: StatefulSet, name: db, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: fast}
  tolerations:
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
    - {key: fast, operator: Equal, effect: NoSchedule}
  nodeName: f2
---
apiVersion: v1
kind: Pod
metadata:
  name: db-0
  namespace: default
  labels: {app: db}
  ownerReferences: [{kind: StatefulSet, name: db, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: fast}
  tolerations:
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
    - {key: fast, operator: Equal, effect: NoSchedule}
  nodeName: f2
---
apiVersion: v1
kind: Node
metadata:
  name: fast-new-1
  labels:
    disk.example/zone: a
    eks.amazonaws.com/nodegroup: fast
    kubernetes.io/hostname: fast-new-1
    node.kubernetes.io/instance-type: two-socket
    topology.kubernetes.io/zone: a
spec: {taints: [{key: fast, effect: NoSchedule}]}
status:
  capacity: {cpu: "16", memory: 32Gi, pods: "110"}
  allocatable: {cpu: 15800m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: fast-new-1}
pods: [{pod: default/agent-fast-new-1, origin: placed}]
agent: {sharedCpus: "0-15"}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-fast-new-1
  namespace: default
  labels: {app: agent}
  ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchFields: [{key: metadata.name, operator: In, values: [fast-new-1]}]
  tolerations: [{key: "", operator: Exists}]
  nodeName: fast-new-1
---
apiVersion: v1
kind: Node
metadata:
  name: g2
  labels:
    eks.amazonaws.com/nodegroup: general
    kubernetes.io/hostname: g2
    rack: "7"
    topology.kubernetes.io/zone: b
spec: {taints: [{key: old, effect: PreferNoSchedule}]}
status:
  capacity: {cpu: "8", memory: 32Gi, pods: "110"}
  allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: g2}
pods:
  - {pod: default/agent-g2, origin: inferred}
  - {pod: default/web-aa-1, origin: placed}
  - {pod: default/web-aa-xg4, origin: placed}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-g2
  namespace: default
  labels: {app: agent}
  ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
  tolerations: [{key: "", operator: Exists}]
  nodeName: g2
---
apiVersion: v1
kind: Pod
metadata:
  name: web-aa-1
  namespace: default
  labels: {app: web, pod-template-hash: aa}
  ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g2
---
apiVersion: v1
kind: Pod
metadata:
  name: web-aa-xg4
  namespace: default
  labels: {app: web, pod-template-hash: aa}
  ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g2
---
apiVersion: v1
kind: Node
metadata:
  name: g4
  labels:
    eks.amazonaws.com/nodegroup: general
    kubernetes.io/hostname: g4
    rack: "7"
    topology.kubernetes.io/zone: a
spec: {taints: [{key: old, effect: PreferNoSchedule}]}
status:
  capacity: {cpu: "8", memory: 32Gi, pods: "110"}
  allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: g4}
pods:
  - {pod: default/agent-g4, origin: inferred}
  - {pod: default/web-aa-xg1, origin: placed}
  - {pod: default/web-aa-2, origin: placed}
  - {pod: default/web-aa-xg5, origin: placed}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-g4
  namespace: default
  labels: {app: agent}
  ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
  tolerations: [{key: "", operator: Exists}]
  nodeName: g4
---
apiVersion: v1
kind: Pod
metadata:
  name: web-aa-xg1
  namespace: default
  labels: {app: web, pod-template-hash: aa}
  ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g4
---
apiVersion: v1
kind: Pod
metadata:
  name: web-aa-2
  namespace: default
  labels: {app: web, pod-template-hash: aa}
  ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g4
---
apiVersion: v1
kind: Pod
metadata:
  name: web-aa-xg5
  namespace: default
  labels: {app: web, pod-template-hash: aa}
  ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g4
---
apiVersion: v1
kind: Node
metadata:
  name: g5
  labels:
    eks.amazonaws.com/nodegroup: general
    kubernetes.io/hostname: g5
    rack: "7"
    topology.kubernetes.io/zone: b
spec: {taints: [{key: old, effect: PreferNoSchedule}]}
status:
  capacity: {cpu: "8", memory: 32Gi, pods: "110"}
  allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: g5}
pods:
  - {pod: default/agent-g5, origin: inferred}
  - {pod: default/web-aa-xg2, origin: placed}
  - {pod: default/web-aa-xg6, origin: placed}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-g5
  namespace: default
  labels: {app: agent}
  ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
  tolerations: [{key: "", operator: Exists}]
  nodeName: g5
---
apiVersion: v1
kind: Pod
metadata:
  name: web-aa-xg2
  namespace: default
  labels: {app: web, pod-template-hash: aa}
  ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g5
---
apiVersion: v1
kind: Pod
metadata:
  name: web-aa-xg6
  namespace: default
  labels: {app: web, pod-template-hash: aa}
  ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g5
---
apiVersion: v1
kind: Node
metadata:
  name: g6
  labels:
    eks.amazonaws.com/nodegroup: general
    kubernetes.io/hostname: g6
    rack: "7"
    topology.kubernetes.io/zone: c
spec: {taints: [{key: old, effect: PreferNoSchedule}]}
status:
  capacity: {cpu: "8", memory: 32Gi, pods: "110"}
  allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: g6}
pods:
  - {pod: default/agent-g6, origin: inferred}
  - {pod: default/web-aa-xg3, origin: placed}
  - {pod: default/web-aa-y, origin: placed}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-g6
  namespace: default
  labels: {app: agent}
  ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
  tolerations: [{key: "", operator: Exists}]
  nodeName: g6
---
apiVersion: v1
kind: Pod
metadata:
  name: web-aa-xg3
  namespace: default
  labels: {app: web, pod-template-hash: aa}
  ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g6
---
apiVersion: v1
kind: Pod
metadata:
  name: web-aa-y
  namespace: default
  labels: {app: web, pod-template-hash: aa}
  annotations: {katalyst.kubewharf.io/qos_level: shared_cores}
  ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g6
---
apiVersion: v1
kind: Pod
metadata:
  name: big-cc-x
  namespace: default
  labels: {app: big, pod-template-hash: cc}
  ownerReferences: [{kind: ReplicaSet, name: big-cc, controller: true}]
spec:
  containers:
    - name: app
      resources: {requests: {cpu: "7", memory: 1Gi}, limits: {cpu: "7", memory: 1Gi}}
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Pool
metadata: {name: fast}
title: "Low latency"
machines: {16cpu-32gi: two-socket-2}
---
apiVersion: numascape/v1
kind: Moment
moment: 1
event: scaled
class: Burstable
count: 9
subject: web
before: 7
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g4}
  pods:
    - {pod: default/agent-g4, origin: inferred}
    - {pod: default/web-aa-xg4, origin: inferred}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g5}
  pods:
    - {pod: default/agent-g5, origin: inferred}
    - {pod: default/web-aa-xg5, origin: inferred}
---
apiVersion: numascape/v1
kind: Step
moment: 1
step: {scale: default/web, replicas: 9}
---
apiVersion: numascape/v1
kind: Moment
moment: 2
event: resized
class: Burstable
count: 9
subject: web
before: 9
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-aa-xg1
    namespace: default
    labels: {app: web, pod-template-hash: aa}
    ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g1}
  pods:
    - {pod: default/agent-g1, origin: inferred}
    - {pod: default/web-aa-xg1, origin: inferred}
    - {pod: default/db-0, origin: inferred}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-aa-xg2
    namespace: default
    labels: {app: web, pod-template-hash: aa}
    ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g2}
  pods:
    - {pod: default/agent-g2, origin: inferred}
    - {pod: default/web-aa-xg2, origin: inferred}
    - {pod: default/db-1, origin: inferred}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-aa-xg3
    namespace: default
    labels: {app: web, pod-template-hash: aa}
    ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g3}
  pods:
    - {pod: default/agent-g3, origin: inferred}
    - {pod: default/web-aa-xg3, origin: inferred}
    - {pod: default/db-2, origin: inferred}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-aa-xg4
    namespace: default
    labels: {app: web, pod-template-hash: aa}
    ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-aa-1
    namespace: default
    labels: {app: web, pod-template-hash: aa}
    ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g4}
  pods:
    - {pod: default/agent-g4, origin: inferred}
    - {pod: default/web-aa-xg4, origin: inferred}
    - {pod: default/web-aa-1, origin: placed}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-aa-xg5
    namespace: default
    labels: {app: web, pod-template-hash: aa}
    ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-aa-2
    namespace: default
    labels: {app: web, pod-template-hash: aa}
    ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g5}
  pods:
    - {pod: default/agent-g5, origin: inferred}
    - {pod: default/web-aa-xg5, origin: inferred}
    - {pod: default/web-aa-2, origin: placed}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-aa-xg6
    namespace: default
    labels: {app: web, pod-template-hash: aa}
    ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-aa-y
    namespace: default
    labels: {app: web, pod-template-hash: aa}
    ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g6}
  pods:
    - {pod: default/agent-g6, origin: inferred}
    - {pod: default/web-aa-xg6, origin: inferred}
    - {pod: default/web-aa-y, origin: inferred}
---
apiVersion: numascape/v1
kind: Step
moment: 2
step: {resize: default/web, requests: {cpu: "1"}, limits: {cpu: null}}
---
apiVersion: numascape/v1
kind: Moment
moment: 3
event: workloadMoved
class: Burstable
count: 3
subject: db
target: fast
before: 3
---
apiVersion: numascape/v1
kind: Change
moment: 3
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: f1}
  pods: [{pod: default/agent-f1, origin: inferred}]
  agent: {sharedCpus: "0-15"}
---
apiVersion: numascape/v1
kind: Change
moment: 3
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: f2}
  pods: [{pod: default/agent-f2, origin: inferred}]
  agent: {sharedCpus: "0-15"}
---
apiVersion: numascape/v1
kind: Change
moment: 3
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: default
    labels: {app: db}
    ownerReferences: [{kind: StatefulSet, name: db, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 3
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g1}
  pods:
    - {pod: default/agent-g1, origin: inferred}
    - {pod: default/db-0, origin: inferred}
    - {pod: default/web-aa-xg4, origin: placed}
---
apiVersion: numascape/v1
kind: Change
moment: 3
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: db-1
    namespace: default
    labels: {app: db}
    ownerReferences: [{kind: StatefulSet, name: db, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 3
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g2}
  pods:
    - {pod: default/agent-g2, origin: inferred}
    - {pod: default/db-1, origin: inferred}
    - {pod: default/web-aa-1, origin: placed}
---
apiVersion: numascape/v1
kind: Change
moment: 3
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: db-2
    namespace: default
    labels: {app: db}
    ownerReferences: [{kind: StatefulSet, name: db, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 3
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g3}
  pods:
    - {pod: default/agent-g3, origin: inferred}
    - {pod: default/db-2, origin: inferred}
    - {pod: default/web-aa-xg5, origin: placed}
---
apiVersion: numascape/v1
kind: Step
moment: 3
step: {move: default/db, pool: fast}
---
apiVersion: numascape/v1
kind: Moment
moment: 4
event: poolChanged
class: Burstable
count: 5
subject: general
before: 6
---
apiVersion: numascape/v1
kind: Change
moment: 4
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: g1
    labels:
      disk.example/zone: a
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: g1
      topology.kubernetes.io/zone: a
  status:
    capacity: {cpu: "8", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 4
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: agent-g1
    namespace: default
    labels: {app: agent}
    ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
    tolerations: [{key: "", operator: Exists}]
---
apiVersion: numascape/v1
kind: Change
moment: 4
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g1}
  pods:
    - {pod: default/agent-g1, origin: inferred}
    - {pod: default/web-aa-xg4, origin: placed}
---
apiVersion: numascape/v1
kind: Change
moment: 4
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g2}
  pods:
    - {pod: default/agent-g2, origin: inferred}
    - {pod: default/web-aa-1, origin: placed}
---
apiVersion: numascape/v1
kind: Step
moment: 4
step: {pool: general, nodes: 5}
---
apiVersion: numascape/v1
kind: Moment
moment: 5
event: poolChanged
class: Burstable
count: 3
subject: fast
target: two-socket
before: 2
absentNodes: [fast-new-1]
---
apiVersion: numascape/v1
kind: Change
moment: 5
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: f1
    labels:
      disk.example/zone: a
      eks.amazonaws.com/nodegroup: fast
      kubernetes.io/hostname: f1
      topology.kubernetes.io/zone: a
  spec: {taints: [{key: fast, effect: NoSchedule}]}
  status:
    capacity: {cpu: "16", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 15900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 5
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: f1}
  machine: two-socket-2
  pods:
    - {pod: default/agent-f1, origin: inferred}
    - {pod: default/db-0, origin: placed}
    - {pod: default/db-2, origin: placed}
  agent:
    sharedCpus: "0-1,6-7,12-15"
    pods: {default/db-0: {app: {cpus: "2-5"}}, default/db-2: {app: {cpus: "8-11"}}}
---
apiVersion: numascape/v1
kind: Change
moment: 5
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: f2
    labels:
      disk.example/zone: b
      eks.amazonaws.com/nodegroup: fast
      kubernetes.io/hostname: f2
      topology.kubernetes.io/zone: b
  spec: {taints: [{key: fast, effect: NoSchedule}]}
  status:
    capacity: {cpu: "16", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 15900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 5
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: f2}
  machine: two-socket-2
  pods:
    - {pod: default/agent-f2, origin: inferred}
    - {pod: default/db-1, origin: placed}
  agent: {sharedCpus: "0-1,6-15", pods: {default/db-1: {app: {cpus: "2-5"}}}}
---
apiVersion: numascape/v1
kind: Step
moment: 5
step: {pool: fast, nodes: 3, type: two-socket}
machine: two-socket-2
---
apiVersion: numascape/v1
kind: Moment
moment: 6
event: cordoned
node: g2
class: Burstable
before: 1
---
apiVersion: numascape/v1
kind: Change
moment: 6
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: g2
    labels:
      disk.example/zone: b
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: g2
      topology.kubernetes.io/zone: b
  status:
    capacity: {cpu: "8", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 6
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g2}
  pods:
    - {pod: default/agent-g2, origin: inferred}
    - {pod: default/web-aa-1, origin: placed}
    - {pod: default/web-aa-xg4, origin: placed}
---
apiVersion: numascape/v1
kind: Step
moment: 6
step: {cordon: [g2]}
---
apiVersion: numascape/v1
kind: Moment
moment: 7
event: uncordoned
node: g2
class: Burstable
before: 1
---
apiVersion: numascape/v1
kind: Change
moment: 7
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: g2
    labels:
      disk.example/zone: b
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: g2
      topology.kubernetes.io/zone: b
  spec: {unschedulable: true}
  status:
    capacity: {cpu: "8", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 7
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g2}
  pods:
    - {pod: default/agent-g2, origin: inferred}
    - {pod: default/web-aa-1, origin: placed}
    - {pod: default/web-aa-xg4, origin: placed}
---
apiVersion: numascape/v1
kind: Step
moment: 7
step: {uncordon: [g2]}
---
apiVersion: numascape/v1
kind: Moment
moment: 8
event: drained
node: g3
class: Burstable
before: 1
---
apiVersion: numascape/v1
kind: Change
moment: 8
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: g3
    labels:
      disk.example/zone: c
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: g3
      topology.kubernetes.io/zone: c
  status:
    capacity: {cpu: "8", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 8
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g3}
  pods:
    - {pod: default/agent-g3, origin: inferred}
    - {pod: default/web-aa-xg5, origin: placed}
---
apiVersion: numascape/v1
kind: Change
moment: 8
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g4}
  pods:
    - {pod: default/agent-g4, origin: inferred}
    - {pod: default/web-aa-xg1, origin: placed}
    - {pod: default/web-aa-2, origin: placed}
---
apiVersion: numascape/v1
kind: Step
moment: 8
step: {drain: [g3]}
---
apiVersion: numascape/v1
kind: Moment
moment: 9
event: nodesRemoved
node: g3
class: Burstable
before: 1
---
apiVersion: numascape/v1
kind: Change
moment: 9
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: g3
    labels:
      disk.example/zone: c
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: g3
      topology.kubernetes.io/zone: c
  spec: {unschedulable: true}
  status:
    capacity: {cpu: "8", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 9
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: agent-g3
    namespace: default
    labels: {app: agent}
    ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
    tolerations: [{key: "", operator: Exists}]
---
apiVersion: numascape/v1
kind: Change
moment: 9
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g3}
  pods: [{pod: default/agent-g3, origin: inferred}]
---
apiVersion: numascape/v1
kind: Step
moment: 9
step: {removeNodes: [g3]}
---
apiVersion: numascape/v1
kind: Moment
moment: 10
event: removed
pod: default/db-0
node: f1
class: Guaranteed
pending: [{at: 1, drop: 1}]
---
apiVersion: numascape/v1
kind: Change
moment: 10
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: f1}
  pods:
    - {pod: default/agent-f1, origin: placed}
    - {pod: default/db-0, origin: placed}
    - {pod: default/db-2, origin: placed}
  agent:
    sharedCpus: "0-1,6-7,12-15"
    pods: {default/db-0: {app: {cpus: "2-5"}}, default/db-2: {app: {cpus: "8-11"}}}
---
apiVersion: numascape/v1
kind: Step
moment: 10
step: {remove: default/db-0}
---
apiVersion: numascape/v1
kind: Moment
moment: 11
event: placed
pod: default/db-0
node: f2
class: Guaranteed
pending: [{at: 1, drop: 0, add: [default/db-0]}]
---
apiVersion: numascape/v1
kind: Change
moment: 11
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: f2}
  pods:
    - {pod: default/agent-f2, origin: placed}
    - {pod: default/db-1, origin: placed}
  agent: {sharedCpus: "0-1,6-15", pods: {default/db-1: {app: {cpus: "2-5"}}}}
---
apiVersion: numascape/v1
kind: Step
moment: 11
step: {place: default/db-0, node: f2}
---
apiVersion: numascape/v1
kind: Moment
moment: 12
event: updated
pod: default/web-aa-y
node: g6
class: shared_cores
---
apiVersion: numascape/v1
kind: Change
moment: 12
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: web-aa-y
    namespace: default
    labels: {app: web, pod-template-hash: aa}
    ownerReferences: [{kind: ReplicaSet, name: web-aa, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "1", memory: 1Gi}, limits: {memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: general}
---
apiVersion: numascape/v1
kind: Change
moment: 12
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g6}
  pods:
    - {pod: default/agent-g6, origin: inferred}
    - {pod: default/web-aa-xg3, origin: placed}
    - {pod: default/web-aa-y, origin: placed}
---
apiVersion: numascape/v1
kind: Step
moment: 12
step:
  update: default/web-aa-y
  annotations: {katalyst.kubewharf.io/qos_level: shared_cores}
---
apiVersion: numascape/v1
kind: Moment
moment: 13
event: deployed
class: Burstable
count: 2
subject: cache
target: fast
replacesCatalog: true
---
apiVersion: numascape/v1
kind: Change
moment: 13
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: f1}
  pods:
    - {pod: default/agent-f1, origin: placed}
    - {pod: default/db-2, origin: placed}
  agent: {sharedCpus: "0-7,12-15", pods: {default/db-2: {app: {cpus: "8-11"}}}}
---
apiVersion: numascape/v1
kind: Change
moment: 13
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: fast-new-1}
  pods: [{pod: default/agent-fast-new-1, origin: placed}]
  agent: {sharedCpus: "0-15"}
---
apiVersion: numascape/v1
kind: Change
moment: 13
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: idle, namespace: default}
  spec:
    replicas: 0
    selector: {matchExpressions: [{key: app, operator: In, values: [idle]}]}
---
apiVersion: numascape/v1
kind: Change
moment: 13
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-aa, namespace: default}
  spec:
    replicas: 0
    selector:
      matchExpressions:
        - {key: app, operator: In, values: [web]}
        - {key: pod-template-hash, operator: In, values: [aa]}
---
apiVersion: numascape/v1
kind: Change
moment: 13
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: default}
  spec:
    replicas: 0
    selector: {matchExpressions: [{key: app, operator: In, values: [db]}]}
---
apiVersion: numascape/v1
kind: Change
moment: 13
object:
  apiVersion: numascape/v1
  kind: Controller
  metadata: {name: ReplicaSet/idle, namespace: default}
  owner: {kind: Deployment, name: idle}
---
apiVersion: numascape/v1
kind: Change
moment: 13
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: agent
    namespace: default
    annotations: {numascape/pods-listed: "true"}
  spec:
    template:
      metadata:
        labels: {app: agent}
        ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
      spec:
        containers:
          - name: app
            resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
        tolerations: [{key: "", operator: Exists}]
---
apiVersion: numascape/v1
kind: Change
moment: 13
object:
  apiVersion: numascape/v1
  kind: IdleWorkload
  metadata:
    name: idle
    namespace: default
    labels: {app: idle}
    ownerReferences: [{kind: ReplicaSet, name: idle, controller: true}]
  spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: numascape/v1
kind: Step
moment: 13
action: deploy
replicas: 2
pool: fast
---
apiVersion: numascape/v1
kind: StepPart
moment: 13
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: cache
    namespace: default
    labels: {app: db}
    ownerReferences: [{kind: StatefulSet, name: db, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: fast}
    tolerations:
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
      - {key: fast, operator: Equal, effect: NoSchedule}
---
apiVersion: numascape/v1
kind: Moment
moment: 14
event: scaled
class: Burstable
count: 0
subject: cache
before: 2
replacesCatalog: true
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: cache-2
    namespace: default
    labels: {app: db, pod-template-hash: cache}
    ownerReferences: [{kind: ReplicaSet, name: cache, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: fast}
    tolerations:
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
      - {key: fast, operator: Equal, effect: NoSchedule}
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: f1}
  pods:
    - {pod: default/agent-f1, origin: placed}
    - {pod: default/db-2, origin: placed}
    - {pod: default/cache-2, origin: placed}
  agent:
    sharedCpus: "0-1,6-7,12-15"
    pods:
      default/db-2: {app: {cpus: "8-11"}}
      default/cache-2: {app: {cpus: "2-5"}}
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: cache-1
    namespace: default
    labels: {app: db, pod-template-hash: cache}
    ownerReferences: [{kind: ReplicaSet, name: cache, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: fast}
    tolerations:
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
      - {key: fast, operator: Equal, effect: NoSchedule}
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: fast-new-1}
  pods:
    - {pod: default/agent-fast-new-1, origin: placed}
    - {pod: default/cache-1, origin: placed}
  agent: {sharedCpus: "0-1,6-15", pods: {default/cache-1: {app: {cpus: "2-5"}}}}
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: cache, namespace: default}
  spec:
    replicas: 0
    selector:
      matchExpressions: [{key: pod-template-hash, operator: In, values: [cache]}]
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: idle, namespace: default}
  spec:
    replicas: 0
    selector: {matchExpressions: [{key: app, operator: In, values: [idle]}]}
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-aa, namespace: default}
  spec:
    replicas: 0
    selector:
      matchExpressions:
        - {key: app, operator: In, values: [web]}
        - {key: pod-template-hash, operator: In, values: [aa]}
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: default}
  spec:
    replicas: 0
    selector: {matchExpressions: [{key: app, operator: In, values: [db]}]}
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: numascape/v1
  kind: Controller
  metadata: {name: ReplicaSet/cache, namespace: default}
  owner: {kind: Deployment, name: cache}
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: numascape/v1
  kind: Controller
  metadata: {name: ReplicaSet/idle, namespace: default}
  owner: {kind: Deployment, name: idle}
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: agent
    namespace: default
    annotations: {numascape/pods-listed: "true"}
  spec:
    template:
      metadata:
        labels: {app: agent}
        ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
      spec:
        containers:
          - name: app
            resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
        tolerations: [{key: "", operator: Exists}]
---
apiVersion: numascape/v1
kind: Change
moment: 14
object:
  apiVersion: numascape/v1
  kind: IdleWorkload
  metadata:
    name: idle
    namespace: default
    labels: {app: idle}
    ownerReferences: [{kind: ReplicaSet, name: idle, controller: true}]
  spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: numascape/v1
kind: Step
moment: 14
step: {scale: default/cache, replicas: 0}
---
apiVersion: numascape/v1
kind: Moment
moment: 15
event: podsAdded
pod: default/probe
class: Guaranteed
pending: [{at: 1, drop: 1}]
---
apiVersion: numascape/v1
kind: Step
moment: 15
action: addPods
---
apiVersion: numascape/v1
kind: StepPart
moment: 15
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: probe, namespace: default, labels: {app: db}}
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: fast}
    tolerations:
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
      - {key: fast, operator: Equal, effect: NoSchedule}
---
apiVersion: numascape/v1
kind: Moment
moment: 16
event: podEdited
pod: default/test
class: Guaranteed
pending: [{at: 1, drop: 1, add: [default/probe]}]
---
apiVersion: numascape/v1
kind: Change
moment: 16
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: probe, namespace: default, labels: {app: db}}
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: fast}
    tolerations:
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
      - {key: fast, operator: Equal, effect: NoSchedule}
---
apiVersion: numascape/v1
kind: Step
moment: 16
action: editPod
pod: default/probe
---
apiVersion: numascape/v1
kind: StepPart
moment: 16
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: test, namespace: default, labels: {app: db}}
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: fast}
    tolerations:
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
      - {key: fast, operator: Equal, effect: NoSchedule}
---
apiVersion: numascape/v1
kind: Moment
moment: 17
event: placedMany
pod: default/test
node: fast-new-1
class: Guaranteed
pending: [{at: 1, drop: 0, add: [default/test]}]
---
apiVersion: numascape/v1
kind: Change
moment: 17
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: fast-new-1}
  pods: [{pod: default/agent-fast-new-1, origin: placed}]
  agent: {sharedCpus: "0-15"}
---
apiVersion: numascape/v1
kind: Step
moment: 17
action: placeAll
---
apiVersion: numascape/v1
kind: Moment
moment: 18
event: podsDeleted
pod: default/test
class: Guaranteed
---
apiVersion: numascape/v1
kind: Change
moment: 18
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: test, namespace: default, labels: {app: db}}
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: fast}
    tolerations:
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
      - {key: fast, operator: Equal, effect: NoSchedule}
---
apiVersion: numascape/v1
kind: Change
moment: 18
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: fast-new-1}
  pods:
    - {pod: default/agent-fast-new-1, origin: placed}
    - {pod: default/test, origin: placed}
  agent: {sharedCpus: "0-1,6-15", pods: {default/test: {app: {cpus: "2-5"}}}}
---
apiVersion: numascape/v1
kind: Step
moment: 18
action: deletePod
pod: default/test
---
apiVersion: numascape/v1
kind: Moment
moment: 19
event: nodesAdded
node: spare
class: Burstable
absentNodes: [spare]
---
apiVersion: numascape/v1
kind: Step
moment: 19
action: addNodes
---
apiVersion: numascape/v1
kind: StepPart
moment: 19
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: spare
    labels:
      disk.example/zone: b
      eks.amazonaws.com/nodegroup: fast
      kubernetes.io/hostname: spare
      node.kubernetes.io/instance-type: two-socket
      topology.kubernetes.io/zone: b
  spec: {taints: [{key: fast, effect: NoSchedule}]}
  status:
    capacity: {cpu: "16", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 15900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: StepPart
moment: 19
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: spare}
  machine: two-socket-2
---
apiVersion: numascape/v1
kind: Moment
moment: 20
event: nodesEdited
node: spare
class: Burstable
---
apiVersion: numascape/v1
kind: Change
moment: 20
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: spare
    labels:
      disk.example/zone: b
      eks.amazonaws.com/nodegroup: fast
      kubernetes.io/hostname: spare
      node.kubernetes.io/instance-type: two-socket
      topology.kubernetes.io/zone: b
  spec: {taints: [{key: fast, effect: NoSchedule}]}
  status:
    capacity: {cpu: "16", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 15900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 20
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: spare}
  machine: two-socket-2
  pods: [{pod: default/agent-spare, origin: placed}]
  agent: {sharedCpus: "0-15"}
---
apiVersion: numascape/v1
kind: Step
moment: 20
action: editNodes
---
apiVersion: numascape/v1
kind: StepPart
moment: 20
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: spare
    labels:
      disk.example/zone: b
      eks.amazonaws.com/nodegroup: fast
      kubernetes.io/hostname: spare
      node.kubernetes.io/instance-type: two-socket
      topology.kubernetes.io/zone: b
  spec: {taints: [{key: fast, effect: NoSchedule}]}
  status:
    capacity: {cpu: "16", ephemeral-storage: 1Gi, memory: 32Gi, pods: "110"}
    allocatable: {cpu: 15900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: StepPart
moment: 20
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: spare}
  machine: two-socket-2
---
apiVersion: numascape/v1
kind: Moment
moment: 21
event: nodesRemoved
node: spare
class: Burstable
---
apiVersion: numascape/v1
kind: Change
moment: 21
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: spare
    labels:
      disk.example/zone: b
      eks.amazonaws.com/nodegroup: fast
      kubernetes.io/hostname: spare
      node.kubernetes.io/instance-type: two-socket
      topology.kubernetes.io/zone: b
  spec: {taints: [{key: fast, effect: NoSchedule}]}
  status:
    capacity: {cpu: "16", ephemeral-storage: 1Gi, memory: 32Gi, pods: "110"}
    allocatable: {cpu: 15900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 21
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: agent-spare
    namespace: default
    labels: {app: agent}
    ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [spare]}]}]
    tolerations: [{key: "", operator: Exists}]
---
apiVersion: numascape/v1
kind: Change
moment: 21
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: spare}
  machine: two-socket-2
  pods: [{pod: default/agent-spare, origin: placed}]
  agent: {sharedCpus: "0-15"}
---
apiVersion: numascape/v1
kind: Step
moment: 21
action: deleteNodes
nodes: [spare]
---
apiVersion: numascape/v1
kind: Moment
moment: 22
event: nodesEdited
class: Burstable
count: 4
subject: general
before: 4
---
apiVersion: numascape/v1
kind: Change
moment: 22
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: g2
    labels:
      disk.example/zone: b
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: g2
      topology.kubernetes.io/zone: b
  status:
    capacity: {cpu: "8", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 22
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g2}
  pods:
    - {pod: default/agent-g2, origin: inferred}
    - {pod: default/web-aa-1, origin: placed}
    - {pod: default/web-aa-xg4, origin: placed}
---
apiVersion: numascape/v1
kind: Change
moment: 22
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: g4
    labels:
      disk.example/zone: a
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: g4
      topology.kubernetes.io/zone: a
  status:
    capacity: {cpu: "8", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 22
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g4}
  pods:
    - {pod: default/agent-g4, origin: inferred}
    - {pod: default/web-aa-xg1, origin: placed}
    - {pod: default/web-aa-2, origin: placed}
    - {pod: default/web-aa-xg5, origin: placed}
---
apiVersion: numascape/v1
kind: Change
moment: 22
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: g5
    labels:
      disk.example/zone: b
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: g5
      topology.kubernetes.io/zone: b
  status:
    capacity: {cpu: "8", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 22
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g5}
  pods:
    - {pod: default/agent-g5, origin: inferred}
    - {pod: default/web-aa-xg2, origin: placed}
    - {pod: default/web-aa-xg6, origin: placed}
---
apiVersion: numascape/v1
kind: Change
moment: 22
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: g6
    labels:
      disk.example/zone: c
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: g6
      topology.kubernetes.io/zone: c
  status:
    capacity: {cpu: "8", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 7900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 22
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: g6}
  pods:
    - {pod: default/agent-g6, origin: inferred}
    - {pod: default/web-aa-xg3, origin: placed}
    - {pod: default/web-aa-y, origin: placed}
---
apiVersion: numascape/v1
kind: Step
moment: 22
action: amendNodes
placesPods: true
pool: general
labels: {disk.example/zone: null, rack: "7"}
addedTaints: [{key: old, effect: PreferNoSchedule}]
---
apiVersion: numascape/v1
kind: Moment
moment: 23
event: nodesEdited
class: Burstable
count: 3
subject: fast
before: 3
---
apiVersion: numascape/v1
kind: Change
moment: 23
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: f1
    labels:
      disk.example/zone: a
      eks.amazonaws.com/nodegroup: fast
      kubernetes.io/hostname: f1
      node.kubernetes.io/instance-type: two-socket
      topology.kubernetes.io/zone: a
  spec: {taints: [{key: fast, effect: NoSchedule}]}
  status:
    capacity: {cpu: "16", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 15900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 23
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: f1}
  machine: two-socket-2
  pods:
    - {pod: default/agent-f1, origin: placed}
    - {pod: default/db-2, origin: placed}
  agent: {sharedCpus: "0-7,12-15", pods: {default/db-2: {app: {cpus: "8-11"}}}}
---
apiVersion: numascape/v1
kind: Change
moment: 23
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: f2
    labels:
      disk.example/zone: b
      eks.amazonaws.com/nodegroup: fast
      kubernetes.io/hostname: f2
      node.kubernetes.io/instance-type: two-socket
      topology.kubernetes.io/zone: b
  spec: {taints: [{key: fast, effect: NoSchedule}]}
  status:
    capacity: {cpu: "16", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 15900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 23
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: f2}
  machine: two-socket-2
  pods:
    - {pod: default/agent-f2, origin: placed}
    - {pod: default/db-1, origin: placed}
    - {pod: default/db-0, origin: placed}
  agent:
    sharedCpus: "0-1,6-7,12-15"
    pods: {default/db-1: {app: {cpus: "2-5"}}, default/db-0: {app: {cpus: "8-11"}}}
---
apiVersion: numascape/v1
kind: Change
moment: 23
object:
  apiVersion: v1
  kind: Node
  metadata:
    name: fast-new-1
    labels:
      disk.example/zone: a
      eks.amazonaws.com/nodegroup: fast
      kubernetes.io/hostname: fast-new-1
      node.kubernetes.io/instance-type: two-socket
      topology.kubernetes.io/zone: a
  spec: {taints: [{key: fast, effect: NoSchedule}]}
  status:
    capacity: {cpu: "16", memory: 32Gi, pods: "110"}
    allocatable: {cpu: 15900m, memory: 31Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 23
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: fast-new-1}
  machine: two-socket-2
  pods: [{pod: default/agent-fast-new-1, origin: placed}]
  agent: {sharedCpus: "0-15"}
---
apiVersion: numascape/v1
kind: Step
moment: 23
action: amendNodes
placesPods: true
pool: fast
refit:
  settingsOnly: true
  dropsAmounts: false
  machine: two-socket
  gain: {cpu: -100}
---
apiVersion: numascape/v1
kind: Moment
moment: 24
event: schedulersChanged
class: Burstable
---
apiVersion: numascape/v1
kind: Change
moment: 24
object:
  apiVersion: numascape/v1
  kind: Schedulers
  profiles: [{name: default-scheduler, kind: kube}]
---
apiVersion: numascape/v1
kind: Step
moment: 24
action: setSchedulers
---
apiVersion: numascape/v1
kind: StepPart
moment: 24
object:
  apiVersion: numascape/v1
  kind: Schedulers
  profiles: [{name: default-scheduler, kind: kube}, {name: batch, kind: classic}]
---
apiVersion: numascape/v1
kind: Moment
moment: 25
event: imported
class: Burstable
absentNodes: [edge]
replacesCatalog: true
---
apiVersion: numascape/v1
kind: Change
moment: 25
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: cache, namespace: default}
  spec:
    replicas: 0
    selector:
      matchExpressions: [{key: pod-template-hash, operator: In, values: [cache]}]
---
apiVersion: numascape/v1
kind: Change
moment: 25
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: idle, namespace: default}
  spec:
    replicas: 0
    selector: {matchExpressions: [{key: app, operator: In, values: [idle]}]}
---
apiVersion: numascape/v1
kind: Change
moment: 25
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-aa, namespace: default}
  spec:
    replicas: 0
    selector:
      matchExpressions:
        - {key: app, operator: In, values: [web]}
        - {key: pod-template-hash, operator: In, values: [aa]}
---
apiVersion: numascape/v1
kind: Change
moment: 25
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: default}
  spec:
    replicas: 0
    selector: {matchExpressions: [{key: app, operator: In, values: [db]}]}
---
apiVersion: numascape/v1
kind: Change
moment: 25
object:
  apiVersion: numascape/v1
  kind: Controller
  metadata: {name: ReplicaSet/cache, namespace: default}
  owner: {kind: Deployment, name: cache}
---
apiVersion: numascape/v1
kind: Change
moment: 25
object:
  apiVersion: numascape/v1
  kind: Controller
  metadata: {name: ReplicaSet/idle, namespace: default}
  owner: {kind: Deployment, name: idle}
---
apiVersion: numascape/v1
kind: Change
moment: 25
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: agent
    namespace: default
    annotations: {numascape/pods-listed: "true"}
  spec:
    template:
      metadata:
        labels: {app: agent}
        ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
      spec:
        containers:
          - name: app
            resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
        tolerations: [{key: "", operator: Exists}]
---
apiVersion: numascape/v1
kind: Change
moment: 25
object:
  apiVersion: numascape/v1
  kind: IdleWorkload
  metadata:
    name: idle
    namespace: default
    labels: {app: idle}
    ownerReferences: [{kind: ReplicaSet, name: idle, controller: true}]
  spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: numascape/v1
kind: Change
moment: 25
object:
  apiVersion: numascape/v1
  kind: IdleWorkload
  metadata:
    name: cache
    namespace: default
    labels: {app: db, pod-template-hash: cache}
    ownerReferences: [{kind: ReplicaSet, name: cache, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: fast}
    tolerations:
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
      - {key: fast, operator: Equal, effect: NoSchedule}
---
apiVersion: numascape/v1
kind: Step
moment: 25
action: addObjects
replacesGaps: false
---
apiVersion: numascape/v1
kind: StepPart
moment: 25
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: default}
  spec: {selector: {app: web}}
---
apiVersion: numascape/v1
kind: Step
moment: 25
action: putNodes
---
apiVersion: numascape/v1
kind: StepPart
moment: 25
object:
  apiVersion: v1
  kind: Node
  metadata: {name: edge}
  status: {allocatable: {cpu: "2", memory: 4Gi, pods: "10"}}
---
apiVersion: numascape/v1
kind: StepPart
moment: 25
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: edge}
  pods: [{pod: default/proxy, origin: inferred}]
---
apiVersion: numascape/v1
kind: StepPart
moment: 25
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: proxy, namespace: default}
  spec: {containers: [{name: app}]}
---
apiVersion: numascape/v1
kind: Moment
moment: 26
event: poolChanged
class: Burstable
count: 9
subject: general
before: 4
enabled: false
---
apiVersion: numascape/v1
kind: Step
moment: 26
step: {pool: general, nodes: 9}
---
apiVersion: numascape/v1
kind: Moment
moment: 27
event: cordoned
node: general-new-1
class: Burstable
before: 1
applies: false
---
apiVersion: numascape/v1
kind: Step
moment: 27
step: {cordon: [general-new-1]}
---
apiVersion: numascape/v1
kind: Moment
moment: 28
event: scaled
class: Burstable
subject: idle
replacesCatalog: true
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: idle-1
    namespace: default
    labels: {app: idle}
    ownerReferences: [{kind: ReplicaSet, name: idle, controller: true}]
  spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: edge}
  pods:
    - {pod: default/proxy, origin: inferred}
    - {pod: default/idle-1, origin: placed}
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: v1
  kind: Service
  metadata: {name: web, namespace: default}
  spec: {selector: {app: web}}
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: cache, namespace: default}
  spec:
    replicas: 0
    selector:
      matchExpressions: [{key: pod-template-hash, operator: In, values: [cache]}]
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: idle, namespace: default}
  spec:
    replicas: 0
    selector: {matchExpressions: [{key: app, operator: In, values: [idle]}]}
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: apps/v1
  kind: ReplicaSet
  metadata: {name: web-aa, namespace: default}
  spec:
    replicas: 0
    selector:
      matchExpressions:
        - {key: app, operator: In, values: [web]}
        - {key: pod-template-hash, operator: In, values: [aa]}
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: db, namespace: default}
  spec:
    replicas: 0
    selector: {matchExpressions: [{key: app, operator: In, values: [db]}]}
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: numascape/v1
  kind: Controller
  metadata: {name: ReplicaSet/cache, namespace: default}
  owner: {kind: Deployment, name: cache}
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: numascape/v1
  kind: Controller
  metadata: {name: ReplicaSet/idle, namespace: default}
  owner: {kind: Deployment, name: idle}
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: agent
    namespace: default
    annotations: {numascape/pods-listed: "true"}
  spec:
    template:
      metadata:
        labels: {app: agent}
        ownerReferences: [{kind: DaemonSet, name: agent, controller: true}]
      spec:
        containers:
          - name: app
            resources: {requests: {cpu: 100m, memory: 1Gi}, limits: {cpu: 100m, memory: 1Gi}}
        tolerations: [{key: "", operator: Exists}]
---
apiVersion: numascape/v1
kind: Change
moment: 28
object:
  apiVersion: numascape/v1
  kind: IdleWorkload
  metadata:
    name: cache
    namespace: default
    labels: {app: db, pod-template-hash: cache}
    ownerReferences: [{kind: ReplicaSet, name: cache, controller: true}]
  spec:
    containers:
      - name: app
        resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
    nodeSelector: {eks.amazonaws.com/nodegroup: fast}
    tolerations:
      - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
      - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
      - {key: fast, operator: Equal, effect: NoSchedule}
---
apiVersion: numascape/v1
kind: Step
moment: 28
step: {scale: default/idle, replicas: 1}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 233
