---
apiVersion: numascape/v1
kind: Scenario
format: 2
cursor: 1
---
apiVersion: numascape/v1
kind: Schedulers
profiles:
  - name: default-scheduler
    kind: kube
    config: {unmodelled: [Coscheduling, extenders]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: default}
spec:
  replicas: 0
  selector: {matchExpressions: [{key: app, operator: In, values: [db]}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db, namespace: default}
spec:
  selector: {matchExpressions: [{key: app, operator: In, values: [db]}]}
  minAvailable: 2
counted: {replicas: 2, pods: 2, healthy: 2}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: box}
spec:
  assumed: [settings]
  sources: {settings: someSettings}
  nodes: [n1]
  topology:
    sockets: ["0-3", "4-7"]
    cores: ["0-1", "2-3", "4-5", "6-7"]
    numaNodes: [{id: 0, cpus: "0-3", memory: 8Gi}, {id: 1, cpus: "4-7", memory: 8Gi}]
  agent: kubelet
  kubelet: {maxPods: 110}
---
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {eks.amazonaws.com/nodegroup: all}}
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n1}
pods:
  - {pod: default/db-0, origin: inferred}
  - {pod: default/db-1, origin: placed}
agent: {sharedCpus: "0-7"}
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
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  nodeName: n1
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
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  nodeName: n1
---
apiVersion: numascape/v1
kind: Moment
moment: 1
event: poolChanged
class: Burstable
subject: all
before: 2
blocked: 0
budget: default/db
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: n1}
  pods: [{pod: default/db-0, origin: inferred}]
  agent: {sharedCpus: "0-7"}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n2, labels: {eks.amazonaws.com/nodegroup: all}}
  status:
    capacity: {cpu: "8", memory: 16Gi, pods: "110"}
    allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: n2}
  machine: box
  pods: [{pod: default/db-1, origin: inferred}]
  agent: {sharedCpus: "0-7"}
---
apiVersion: numascape/v1
kind: Step
moment: 1
step: {pool: all, nodes: 1}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 15
