---
apiVersion: numascape/v1
kind: Scenario
format: 2
cursor: 0
---
apiVersion: numascape/v1
kind: Schedulers
profiles: [{name: default-scheduler, kind: kube}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: cache-7d9f8b6c5, namespace: data}
spec:
  replicas: 0
  selector:
    matchExpressions: [{key: pod-template-hash, operator: In, values: ["7d9f8b6c5"]}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: basket-7d9f8b6c5, namespace: shop}
spec:
  replicas: 0
  selector:
    matchExpressions: [{key: pod-template-hash, operator: In, values: ["7d9f8b6c5"]}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: checkout-api-7d9f8b6c5, namespace: shop}
spec:
  replicas: 0
  selector:
    matchExpressions: [{key: pod-template-hash, operator: In, values: ["7d9f8b6c5"]}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: m6i.xlarge}
spec:
  model: "AWS m6i.xlarge, Intel Xeon Platinum 8375C"
  assumed: [hardware, settings]
  sources: {hardware: instanceType, settings: default}
  nodes: [g1, g2, g3, g4, g5, g6]
  topology:
    sockets: ["0-3"]
    l3Caches: ["0-3"]
    l3Size: 54Mi
    cores: ["0,2", "1,3"]
    numaNodes: [{id: 0, cpus: "0-3", memory: 15Gi, distances: [10]}]
  agent: kubelet
  kubelet:
    kubeReserved: {cpu: 100m, memory: 924Mi}
    evictionHard: {memory.available: 100Mi}
    maxPods: 58
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: r6i.xlarge}
spec:
  model: "AWS r6i.xlarge, Intel Xeon Platinum 8375C"
  assumed: [hardware, settings]
  sources: {hardware: instanceType, settings: default}
  nodes: [m1, m2]
  topology:
    sockets: ["0-3"]
    l3Caches: ["0-3"]
    l3Size: 54Mi
    cores: ["0,2", "1,3"]
    numaNodes: [{id: 0, cpus: "0-3", memory: 31Gi, distances: [10]}]
  agent: kubelet
  kubelet:
    kubeReserved: {cpu: 100m, memory: 924Mi}
    evictionHard: {memory.available: 100Mi}
    maxPods: 58
---
apiVersion: v1
kind: Node
metadata:
  name: g1
  labels:
    eks.amazonaws.com/nodegroup: general
    kubernetes.io/arch: amd64
    node.kubernetes.io/instance-type: m6i.xlarge
status:
  capacity: {cpu: "4", memory: 15Gi, pods: "58"}
  allocatable: {cpu: 3900m, memory: 14Gi, pods: "58"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: g1}
pods: [{pod: shop/checkout-api-7d9f8b6c5-x2k4b, origin: inferred}]
agent: {sharedCpus: "0-3"}
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout-api-7d9f8b6c5-x2k4b
  namespace: shop
  labels: {pod-template-hash: "7d9f8b6c5"}
  ownerReferences: [{kind: ReplicaSet, name: checkout-api-7d9f8b6c5, controller: true}]
spec:
  containers: [{name: app, resources: {requests: {cpu: "1", memory: 1Gi}}}]
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g1
---
apiVersion: v1
kind: Node
metadata:
  name: g2
  labels:
    eks.amazonaws.com/nodegroup: general
    kubernetes.io/arch: amd64
    node.kubernetes.io/instance-type: m6i.xlarge
status:
  capacity: {cpu: "4", memory: 15Gi, pods: "58"}
  allocatable: {cpu: 3900m, memory: 14Gi, pods: "58"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: g2}
pods: [{pod: shop/checkout-api-7d9f8b6c5-x2k4c, origin: inferred}]
agent: {sharedCpus: "0-3"}
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout-api-7d9f8b6c5-x2k4c
  namespace: shop
  labels: {pod-template-hash: "7d9f8b6c5"}
  ownerReferences: [{kind: ReplicaSet, name: checkout-api-7d9f8b6c5, controller: true}]
spec:
  containers: [{name: app, resources: {requests: {cpu: "1", memory: 1Gi}}}]
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g2
---
apiVersion: v1
kind: Node
metadata:
  name: g3
  labels:
    eks.amazonaws.com/nodegroup: general
    kubernetes.io/arch: amd64
    node.kubernetes.io/instance-type: m6i.xlarge
status:
  capacity: {cpu: "4", memory: 15Gi, pods: "58"}
  allocatable: {cpu: 3900m, memory: 14Gi, pods: "58"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: g3}
pods: [{pod: shop/checkout-api-7d9f8b6c5-x2k4d, origin: inferred}]
agent: {sharedCpus: "0-3"}
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout-api-7d9f8b6c5-x2k4d
  namespace: shop
  labels: {pod-template-hash: "7d9f8b6c5"}
  ownerReferences: [{kind: ReplicaSet, name: checkout-api-7d9f8b6c5, controller: true}]
spec:
  containers: [{name: app, resources: {requests: {cpu: "1", memory: 1Gi}}}]
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g3
---
apiVersion: v1
kind: Node
metadata:
  name: g4
  labels:
    eks.amazonaws.com/nodegroup: general
    kubernetes.io/arch: amd64
    node.kubernetes.io/instance-type: m6i.xlarge
status:
  capacity: {cpu: "4", memory: 15Gi, pods: "58"}
  allocatable: {cpu: 3900m, memory: 14Gi, pods: "58"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: g4}
pods: [{pod: shop/checkout-api-7d9f8b6c5-x2k4f, origin: inferred}]
agent: {sharedCpus: "0-3"}
---
apiVersion: v1
kind: Pod
metadata:
  name: checkout-api-7d9f8b6c5-x2k4f
  namespace: shop
  labels: {pod-template-hash: "7d9f8b6c5"}
  ownerReferences: [{kind: ReplicaSet, name: checkout-api-7d9f8b6c5, controller: true}]
spec:
  containers: [{name: app, resources: {requests: {cpu: "1", memory: 1Gi}}}]
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g4
---
apiVersion: v1
kind: Node
metadata:
  name: g5
  labels:
    eks.amazonaws.com/nodegroup: general
    kubernetes.io/arch: amd64
    node.kubernetes.io/instance-type: m6i.xlarge
status:
  capacity: {cpu: "4", memory: 15Gi, pods: "58"}
  allocatable: {cpu: 3900m, memory: 14Gi, pods: "58"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: g5}
pods: [{pod: shop/basket-7d9f8b6c5-x2k4b, origin: inferred}]
agent: {sharedCpus: "0-3"}
---
apiVersion: v1
kind: Pod
metadata:
  name: basket-7d9f8b6c5-x2k4b
  namespace: shop
  labels: {pod-template-hash: "7d9f8b6c5"}
  ownerReferences: [{kind: ReplicaSet, name: basket-7d9f8b6c5, controller: true}]
spec:
  containers: [{name: app, resources: {requests: {cpu: "1", memory: 1Gi}}}]
  nodeSelector: {eks.amazonaws.com/nodegroup: general}
  nodeName: g5
---
apiVersion: v1
kind: Node
metadata:
  name: g6
  labels:
    eks.amazonaws.com/nodegroup: general
    kubernetes.io/arch: amd64
    node.kubernetes.io/instance-type: m6i.xlarge
status:
  capacity: {cpu: "4", memory: 15Gi, pods: "58"}
  allocatable: {cpu: 3900m, memory: 14Gi, pods: "58"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: g6}
agent: {sharedCpus: "0-3"}
---
apiVersion: v1
kind: Node
metadata:
  name: m1
  labels:
    eks.amazonaws.com/nodegroup: memory
    kubernetes.io/arch: amd64
    node.kubernetes.io/instance-type: r6i.xlarge
spec: {taints: [{key: dedicated, value: memory, effect: NoSchedule}]}
status:
  capacity: {cpu: "4", memory: 31Gi, pods: "58"}
  allocatable: {cpu: 3900m, memory: 30Gi, pods: "58"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: m1}
pods: [{pod: data/cache-7d9f8b6c5-x2k4b, origin: inferred}]
agent: {sharedCpus: "0-3"}
---
apiVersion: v1
kind: Pod
metadata:
  name: cache-7d9f8b6c5-x2k4b
  namespace: data
  labels: {pod-template-hash: "7d9f8b6c5"}
  ownerReferences: [{kind: ReplicaSet, name: cache-7d9f8b6c5, controller: true}]
spec:
  containers: [{name: app, resources: {requests: {cpu: "1", memory: 20Gi}}}]
  nodeSelector: {eks.amazonaws.com/nodegroup: memory}
  tolerations:
    - {key: dedicated, operator: Exists}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
  nodeName: m1
---
apiVersion: v1
kind: Node
metadata:
  name: m2
  labels:
    eks.amazonaws.com/nodegroup: memory
    kubernetes.io/arch: amd64
    node.kubernetes.io/instance-type: r6i.xlarge
spec: {taints: [{key: dedicated, value: memory, effect: NoSchedule}]}
status:
  capacity: {cpu: "4", memory: 31Gi, pods: "58"}
  allocatable: {cpu: 3900m, memory: 30Gi, pods: "58"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: m2}
agent: {sharedCpus: "0-3"}
---
apiVersion: numascape/v1
kind: MeasuredUse
from: 1789992000
to: 1790164800
step: 3600
workloads:
  - namespace: shop
    name: checkout-api
    kind: Deployment
    pods: 2
    containers:
      - name: app
        cpu: "68 272 400 400 400 900 900"
        memory: "68 270655970 268435456 268435456 268435456 419430400 419430400"
    cpu:
      mean: "300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 300 200 200 200 200 200 200 200 200 200 x x 200 200 200 200 200 200 200 200 900 200 200 200 200 200 200 200 200"
      highest: "400 400 400 400 400 400 400 400 400 400 400 400 400 400 400 400 400 400 400 400 400 200 200 200 200 200 200 200 200 200 x x 200 200 200 200 200 200 200 200 900 200 200 200 200 200 200 200 200"
    memory:
      mean: "268435456 268435456 268435456 268435456 268435456 268435456 268435456 343932928 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 x x 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456"
      highest: "268435456 268435456 268435456 268435456 268435456 268435456 268435456 419430400 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 x x 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456 268435456"
pods:
  - pod: shop/checkout-api-7d9f8b6c5-x2k4b
    containers:
      - name: app
        cpu: "47 215 200 200 200 900 900"
        memory: "47 268435456 268435456 268435456 268435456 268435456 268435456"
  - {pod: shop/checkout-api-7d9f8b6c5-x2k4c}
  - {pod: shop/checkout-api-7d9f8b6c5-x2k4d}
  - {pod: shop/checkout-api-7d9f8b6c5-x2k4f}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 31
