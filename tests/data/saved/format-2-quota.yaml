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
apiVersion: v1
kind: LimitRange
metadata: {name: l, namespace: default}
spec:
  limits:
    - type: Container
      max: {cpu: "2"}
      default: {cpu: "2"}
      defaultRequest: {cpu: "2"}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: q, namespace: default}
spec: {hard: {requests.cpu: "8"}}
status: {used: {requests.cpu: "2"}, numascape/unseen: {requests.cpu: "2"}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, namespace: default}
spec:
  replicas: 0
  selector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status:
  capacity: {cpu: "64", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "64", memory: 16Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n1}
pods:
  - {pod: default/web-0, origin: placed}
  - {pod: default/web-2, origin: placed}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-0
  namespace: default
  labels: {app: web}
  ownerReferences: [{kind: StatefulSet, name: web, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
  nodeName: n1
---
apiVersion: v1
kind: Pod
metadata:
  name: web-2
  namespace: default
  labels: {app: web}
  ownerReferences: [{kind: StatefulSet, name: web, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
  nodeName: n1
---
apiVersion: v1
kind: Node
metadata: {name: n2}
status:
  capacity: {cpu: "64", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "64", memory: 16Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n2}
pods: [{pod: default/web-1, origin: placed}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-1
  namespace: default
  labels: {app: web}
  ownerReferences: [{kind: StatefulSet, name: web, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
  nodeName: n2
---
apiVersion: v1
kind: Pod
metadata:
  name: web-3
  namespace: default
  labels: {app: web}
  ownerReferences: [{kind: StatefulSet, name: web, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-4
  namespace: default
  labels: {app: web}
  ownerReferences: [{kind: StatefulSet, name: web, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
---
apiVersion: numascape/v1
kind: Moment
moment: 1
event: scaled
class: Burstable
count: 5
subject: web
pending: [{at: 0, drop: 2}]
replacesCatalog: true
---
apiVersion: numascape/v1
kind: Change
moment: 1
object: {apiVersion: numascape/v1, kind: NodeState, metadata: {name: n1}}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object: {apiVersion: numascape/v1, kind: NodeState, metadata: {name: n2}}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: v1
  kind: LimitRange
  metadata: {name: l, namespace: default}
  spec:
    limits:
      - type: Container
        max: {cpu: "2"}
        default: {cpu: "2"}
        defaultRequest: {cpu: "2"}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: q, namespace: default}
  spec: {hard: {requests.cpu: "8"}}
  status: {used: {requests.cpu: "2"}, numascape/unseen: {requests.cpu: "2"}}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: web, namespace: default}
  spec:
    replicas: 0
    selector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: numascape/v1
  kind: IdleWorkload
  metadata:
    name: web
    namespace: default
    labels: {app: web}
    ownerReferences: [{kind: StatefulSet, name: web, controller: true}]
  spec:
    containers:
      - name: app
        image: app
        resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
---
apiVersion: numascape/v1
kind: Step
moment: 1
step: {scale: default/web, replicas: 5}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 23
