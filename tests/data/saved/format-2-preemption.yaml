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
metadata: {name: elder-owner, namespace: default}
spec:
  replicas: 0
  selector: {matchExpressions: [{key: app, operator: In, values: [elder]}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: younger-owner, namespace: default}
spec:
  replicas: 0
  selector: {matchExpressions: [{key: app, operator: In, values: [younger]}]}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n1}
pods: [{pod: default/elder, origin: inferred, started: 1740787200}]
---
apiVersion: v1
kind: Pod
metadata:
  name: elder
  namespace: default
  labels: {app: elder}
  ownerReferences: [{kind: ReplicaSet, name: elder-owner, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "8", memory: 1Gi}, limits: {cpu: "8", memory: 1Gi}}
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
pods: [{pod: default/younger, origin: inferred, started: 1740873600}]
---
apiVersion: v1
kind: Pod
metadata:
  name: younger
  namespace: default
  labels: {app: younger}
  ownerReferences: [{kind: ReplicaSet, name: younger-owner, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "8", memory: 1Gi}, limits: {cpu: "8", memory: 1Gi}}
  nodeName: n2
---
apiVersion: v1
kind: Node
metadata: {name: n3}
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n3}
pods: [{pod: default/ending, origin: inferred, started: 1740787200}]
---
apiVersion: v1
kind: Pod
metadata:
  name: ending
  namespace: default
  labels: {app: ending}
  ownerReferences: [{kind: ReplicaSet, name: ending-owner, controller: true}]
  deletionTimestamp: "1970-01-01T00:00:00Z"
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "8", memory: 1Gi}, limits: {cpu: "8", memory: 1Gi}}
  nodeName: n3
status:
  conditions: [{type: DisruptionTarget, status: "True", reason: PreemptionByScheduler}]
---
apiVersion: v1
kind: Pod
metadata: {name: new, namespace: default}
spec:
  priority: 5
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: polite, namespace: default}
spec:
  priority: 9
  preemptionPolicy: Never
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "4", memory: 1Gi}, limits: {cpu: "4", memory: 1Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: waiting, namespace: default}
spec:
  priority: 7
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "8", memory: 1Gi}, limits: {cpu: "8", memory: 1Gi}}
status: {nominatedNodeName: n3}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 17
