# No node has room for the database, so the scheduler evicts. It picks node-01, whose victims matter least. But their
# CPUs are on two NUMA nodes, so the kubelet still refuses. Evicting on node-02 would work; node-03 runs nothing of
# lower priority, and on node-04 an eviction breaks a disruption budget.
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: strict}
spec:
  nodeSelector: {pool: strict}
  topology: {preset: lab-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: single-numa-node
    reservedSystemCPUs: "0,32"
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01, labels: {pool: strict}}
  - metadata: {name: node-02, labels: {pool: strict}}
  - metadata: {name: node-03, labels: {pool: strict}}
  - metadata: {name: node-04, labels: {pool: strict}}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClassList
items:
  - {metadata: {name: production}, value: 1000}
  - {metadata: {name: internal}, value: 100}
  - {metadata: {name: background}, value: 10}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: queue}
spec:
  maxUnavailable: 0
  selector: {matchLabels: {app: queue}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: api}
spec:
  replicas: 3
  template:
    spec:
      priorityClassName: production
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 18, memory: 32Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger}
spec:
  replicas: 2
  template:
    spec:
      priorityClassName: production
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 28, memory: 64Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: reports}
spec:
  replicas: 1
  template:
    spec:
      priorityClassName: internal
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 28, memory: 48Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: batch}
spec:
  replicas: 3
  template:
    spec:
      priorityClassName: background
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 12, memory: 24Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: queue}}
    spec:
      priorityClassName: background
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 26, memory: 48Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: database}
spec:
  replicas: 1
  template:
    spec:
      priorityClassName: production
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 20, memory: 64Gi}}
---
apiVersion: numascape/v1
kind: Timeline
metadata: {name: so-far}
steps:
  - {place: default/api-0, node: node-01}
  - {place: default/api-1, node: node-01}
  - {place: default/batch-0, node: node-01}
  - {place: default/batch-1, node: node-01}
  - {place: default/api-2, node: node-02}
  - {place: default/batch-2, node: node-02}
  - {place: default/reports-0, node: node-02}
  - {place: default/ledger-0, node: node-03}
  - {place: default/ledger-1, node: node-03}
  - {place: default/queue-0, node: node-04}
  - {place: default/queue-1, node: node-04}
  - {place: default/database-0}
