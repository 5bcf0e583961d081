# The nodes are nearly empty, and yet the fourth worker is never created: the namespace's quota allows 12 CPUs, and three
# workers use them. Remove one, and it fits. The trainer is larger than the LimitRange allows any container to be.
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {pool: general}
  topology: {preset: small-2s}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01, labels: {pool: general}}
  - metadata: {name: node-02, labels: {pool: general}}
  - metadata: {name: node-03, labels: {pool: general}}
  - metadata: {name: node-04, labels: {pool: general}}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {requests.cpu: 12, requests.memory: 64Gi, pods: 20}
---
apiVersion: v1
kind: LimitRange
metadata: {name: sizes}
spec:
  limits: [{type: Container, max: {cpu: 6}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: worker}
spec:
  replicas: 4
  selector: {matchLabels: {app: worker}}
  template:
    metadata: {labels: {app: worker}}
    spec:
      containers: [{name: app, image: app, resources: {limits: {cpu: 4, memory: 8Gi}}}]
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: worker-0, labels: {app: worker}, ownerReferences: [{kind: StatefulSet, name: worker, controller: true}]}
    spec:
      nodeName: node-01
      containers: [{name: app, image: app, resources: {limits: {cpu: 4, memory: 8Gi}}}]
  - metadata: {name: worker-1, labels: {app: worker}, ownerReferences: [{kind: StatefulSet, name: worker, controller: true}]}
    spec:
      nodeName: node-02
      containers: [{name: app, image: app, resources: {limits: {cpu: 4, memory: 8Gi}}}]
  - metadata: {name: worker-2, labels: {app: worker}, ownerReferences: [{kind: StatefulSet, name: worker, controller: true}]}
    spec:
      nodeName: node-03
      containers: [{name: app, image: app, resources: {limits: {cpu: 4, memory: 8Gi}}}]
  - metadata: {name: trainer}
    spec:
      containers: [{name: app, image: app, resources: {limits: {cpu: 8, memory: 16Gi}}}]
