# Every pod here has room on another node, and yet only node-04 can be drained. Kafka's budget allows no broker to be
# away, and the ledger's asks for two ready pods of the two that there are. Scale the ledger to 3, and its budget gives way.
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
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: kafka}
spec:
  replicas: 2
  selector: {matchLabels: {app: kafka}}
  template:
    metadata: {labels: {app: kafka}}
    spec:
      containers: [{name: kafka, image: kafka, resources: {requests: {cpu: 4, memory: 8Gi}}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: kafka}
spec:
  selector: {matchLabels: {app: kafka}}
  maxUnavailable: 0
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger}
spec:
  replicas: 2
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers: [{name: ledger, image: ledger, resources: {requests: {cpu: 2, memory: 4Gi}}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: ledger}
spec:
  selector: {matchLabels: {app: ledger}}
  minAvailable: 2
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: web, image: web, resources: {requests: {cpu: 1, memory: 1Gi}}}]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  maxUnavailable: 25%
---
apiVersion: numascape/v1
kind: Timeline
metadata: {name: start}
steps:
  - {place: kafka-0, node: node-01}
  - {place: kafka-1, node: node-02}
  - {place: ledger-0, node: node-02}
  - {place: ledger-1, node: node-03}
  - {place: web-1, node: node-01}
  - {place: web-2, node: node-03}
  - {place: web-3, node: node-04}
  - {place: web-4, node: node-04}
