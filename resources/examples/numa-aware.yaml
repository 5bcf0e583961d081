# The default scheduler sees totals, so it sends the wide pod to the emptiest node, whose free CPUs are on
# two NUMA nodes. Choose the NUMA-aware scheduler in the tool bar, and it goes where it can run.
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
    memoryManagerPolicy: Static
    evictionHard: {memory.available: 2Gi}
    reservedMemory: [{numaNode: 0, limits: {memory: 2Gi}}]
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01, labels: {pool: strict, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-02, labels: {pool: strict, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: node-03, labels: {pool: strict, topology.kubernetes.io/zone: zone-c}}
  - metadata: {name: node-04, labels: {pool: strict, topology.kubernetes.io/zone: zone-a}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue}
spec:
  replicas: 5
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 18, memory: 16Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: postgres}
spec:
  replicas: 2
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 28, memory: 96Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: frontend}
spec:
  replicas: 2
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {requests: {cpu: 10, memory: 32Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: wide}
spec:
  replicas: 1
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 20, memory: 32Gi}}
---
apiVersion: numascape/v1
kind: Timeline
metadata: {name: so-far}
steps:
  - {place: default/queue-0, node: node-01}
  - {place: default/postgres-0, node: node-02}
  - {place: default/postgres-1, node: node-03}
  - {place: default/queue-1, node: node-04}
  - {place: default/queue-2, node: node-01}
  - {place: default/frontend-0, node: node-02}
  - {place: default/queue-3, node: node-03}
  - {place: default/queue-4, node: node-04}
  - {place: default/frontend-1, node: node-04}
  - {place: default/wide-0}
