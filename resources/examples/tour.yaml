# The cluster that the window starts with. For a pod of 10 whole CPUs it holds every verdict: node-03 has 14 CPUs
# free, but no 10 on one NUMA node; node-07 has the same free CPUs and splits the pod; node-05 is full.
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
apiVersion: numascape/v1
kind: Machine
metadata: {name: lenient}
spec:
  nodeSelector: {pool: lenient}
  topology: {preset: lab-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: best-effort
    reservedSystemCPUs: "0,32"
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: gpu}
spec:
  nodeSelector: {pool: gpu}
  topology: {preset: lab-gpu}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: restricted
    reservedSystemCPUs: "0,32"
    memoryManagerPolicy: Static
    evictionHard: {memory.available: 2Gi}
    reservedMemory: [{numaNode: 0, limits: {memory: 2Gi}}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: katalyst}
spec:
  nodeSelector: {pool: katalyst}
  topology: {preset: lab-2s}
  agent: katalyst
  kubelet: {topologyManagerPolicy: numeric}
  katalyst: {reservedCPUs: 4, reservedMemoryGiB: 4, enableReclaim: true, reclaimable: {millicpu: 24000, memory: 64Gi}}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01, labels: {pool: strict, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-02, labels: {pool: strict, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: node-03, labels: {pool: strict, topology.kubernetes.io/zone: zone-c}}
  - metadata: {name: node-04, labels: {pool: strict, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-05, labels: {pool: strict, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: node-06, labels: {pool: lenient, topology.kubernetes.io/zone: zone-c}}
  - metadata: {name: node-07, labels: {pool: lenient, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-08, labels: {pool: gpu, topology.kubernetes.io/zone: zone-b}}
    spec: {taints: [{key: gpu, effect: NoSchedule}]}
  - metadata: {name: node-09, labels: {pool: katalyst, topology.kubernetes.io/zone: zone-c}}
  - metadata: {name: node-10, labels: {pool: katalyst, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-11, labels: {pool: katalyst, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: node-12, labels: {pool: katalyst, topology.kubernetes.io/zone: zone-c}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: postgres}
spec:
  replicas: 5
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 12, memory: 48Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: kafka}
spec:
  replicas: 7
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 24, memory: 64Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: redis}
spec:
  replicas: 3
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 6, memory: 32Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: frontend}
spec:
  replicas: 6
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {requests: {cpu: 5, memory: 12Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: trainer}
spec:
  replicas: 3
  template:
    spec:
      tolerations: [{key: gpu, operator: Exists}]
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 12, memory: 64Gi, nvidia.com/gpu: 2}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: ledger}
spec:
  replicas: 3
  template:
    metadata:
      annotations:
        katalyst.kubewharf.io/qos_level: dedicated_cores
        katalyst.kubewharf.io/memory_enhancement: '{"numa_binding": "true"}'
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 12, memory: 48Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: shop}
spec:
  replicas: 5
  template:
    metadata:
      annotations:
        katalyst.kubewharf.io/qos_level: shared_cores
    spec:
      containers:
        - name: app
          image: app
          resources: {requests: {cpu: 10, memory: 16Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: search}
spec:
  replicas: 2
  template:
    metadata:
      annotations:
        katalyst.kubewharf.io/qos_level: shared_cores
        katalyst.kubewharf.io/cpu_enhancement: '{"cpuset_pool": "search"}'
    spec:
      containers:
        - name: app
          image: app
          resources: {requests: {cpu: 8, memory: 24Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: etl}
spec:
  replicas: 2
  template:
    metadata:
      annotations:
        katalyst.kubewharf.io/qos_level: reclaimed_cores
    spec:
      containers:
        - name: app
          image: app
          resources:
            limits:
              resource.katalyst.kubewharf.io/reclaimed_millicpu: 8000
              resource.katalyst.kubewharf.io/reclaimed_memory: 16Gi
---
apiVersion: numascape/v1
kind: Timeline
metadata: {name: so-far}
steps:
  - {place: default/postgres-0, node: node-01}
  - {place: default/kafka-0, node: node-02}
  - {place: default/kafka-1, node: node-03}
  - {place: default/postgres-1, node: node-04}
  - {place: default/kafka-2, node: node-05}
  - {place: default/redis-0, node: node-06}
  - {place: default/kafka-3, node: node-07}
  - {place: default/trainer-0, node: node-08}
  - {place: default/shop-0, node: node-09}
  - {place: default/ledger-0, node: node-10}
  - {place: default/shop-1, node: node-11}
  - {place: default/ledger-1, node: node-12}
  - {place: default/frontend-0, node: node-01}
  - {place: default/redis-1, node: node-02}
  - {place: default/kafka-4, node: node-03}
  - {place: default/postgres-2, node: node-04}
  - {place: default/kafka-5, node: node-05}
  - {place: default/postgres-3, node: node-06}
  - {place: default/kafka-6, node: node-07}
  - {place: default/trainer-1, node: node-08}
  - {place: default/search-0, node: node-09}
  - {place: default/shop-2, node: node-10}
  - {place: default/shop-3, node: node-11}
  - {place: default/ledger-2, node: node-12}
  - {place: default/frontend-1, node: node-02}
  - {place: default/postgres-4, node: node-04}
  - {place: default/redis-2, node: node-05}
  - {place: default/frontend-2, node: node-06}
  - {place: default/etl-0, node: node-09}
  - {place: default/etl-1, node: node-10}
  - {place: default/search-1, node: node-11}
  - {place: default/shop-4, node: node-12}
  - {place: default/frontend-3, node: node-05}
  - {place: default/frontend-4, node: node-06}
