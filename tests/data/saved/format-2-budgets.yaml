---
apiVersion: numascape/v1
kind: Scenario
format: 2
cursor: 1
---
apiVersion: numascape/v1
kind: Schedulers
profiles: [{name: default-scheduler, kind: kube}]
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
  maxUnavailable: 1
counted: {replicas: 2, pods: 2}
---
apiVersion: numascape/v1
kind: Readiness
pods: {default/db-1: unready}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
spec: {unschedulable: true}
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n1}
pods: [{pod: default/db-0, origin: inferred}]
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
kind: Node
metadata: {name: n2}
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n2}
pods: [{pod: default/db-1, origin: inferred}]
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
  nodeName: n2
---
apiVersion: numascape/v1
kind: Moment
moment: 1
event: drained
node: n1
class: Burstable
before: 1
blocked: 1
budget: default/db
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: v1
  kind: Node
  metadata: {name: n1}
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
  metadata: {name: n1}
  pods: [{pod: default/db-0, origin: inferred}]
---
apiVersion: numascape/v1
kind: Step
moment: 1
step: {drain: [n1]}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 16
