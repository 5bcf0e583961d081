# Katalyst under its own scheduler plugins. A dedicated pod closes its NUMA node, and the pools shrink into the rest.
---
apiVersion: numascape/v1
kind: Schedulers
metadata: {name: schedulers}
profiles:
  - name: default-scheduler
    kind: kube
    config:
      countUnlistedResources: true
      plugins:
        filter: {enabled: [{name: QoSAwareNodeResourcesFit}, {name: NodeResourceTopology}]}
        score:
          disabled: [{name: NodeResourcesFit}, {name: NodeResourcesBalancedAllocation}]
          enabled:
            - {name: QoSAwareNodeResourcesFit, weight: 4}
            - {name: QoSAwareNodeResourcesBalancedAllocation, weight: 1}
            - {name: NodeResourceTopology, weight: 4}
      pluginConfig:
        - name: NodeResourcesFit
          args:
            ignoredResources:
              - resource.katalyst.kubewharf.io/reclaimed_millicpu
              - resource.katalyst.kubewharf.io/reclaimed_memory
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: lending}
spec:
  nodeSelector: {pool: lending}
  topology: {preset: lab-2s}
  agent: katalyst
  kubelet: {topologyManagerPolicy: numeric}
  katalyst: {reservedCPUs: 4, reservedMemoryGiB: 4, enableReclaim: true, reclaimable: {millicpu: 24000, memory: 64Gi}}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: keeping}
spec:
  nodeSelector: {pool: keeping}
  topology: {preset: lab-4numa}
  agent: katalyst
  kubelet: {topologyManagerPolicy: numeric}
  katalyst: {reservedCPUs: 4, reservedMemoryGiB: 4, enableReclaim: false, reclaimable: {millicpu: 24000, memory: 64Gi}}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01, labels: {pool: lending, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-02, labels: {pool: lending, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: node-03, labels: {pool: lending, topology.kubernetes.io/zone: zone-c}}
  - metadata: {name: node-04, labels: {pool: lending, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-05, labels: {pool: keeping, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: node-06, labels: {pool: keeping, topology.kubernetes.io/zone: zone-c}}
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
  replicas: 11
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
  replicas: 7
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
  replicas: 6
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
  - {place: default/shop-0, node: node-01}
  - {place: default/shop-1, node: node-02}
  - {place: default/ledger-0, node: node-03}
  - {place: default/shop-2, node: node-04}
  - {place: default/shop-3, node: node-05}
  - {place: default/search-0, node: node-06}
  - {place: default/search-1, node: node-01}
  - {place: default/search-2, node: node-02}
  - {place: default/shop-4, node: node-03}
  - {place: default/shop-5, node: node-04}
  - {place: default/search-3, node: node-05}
  - {place: default/shop-6, node: node-06}
  - {place: default/shop-7, node: node-01}
  - {place: default/etl-0, node: node-02}
  - {place: default/etl-1, node: node-03}
  - {place: default/search-4, node: node-04}
  - {place: default/ledger-1, node: node-05}
  - {place: default/shop-8, node: node-06}
  - {place: default/etl-2, node: node-01}
  - {place: default/shop-9, node: node-02}
  - {place: default/etl-3, node: node-03}
  - {place: default/search-5, node: node-04}
  - {place: default/etl-4, node: node-06}
  - {place: default/search-6, node: node-01}
  - {place: default/ledger-2, node: node-02}
  - {place: default/etl-5, node: node-03}
  - {place: default/shop-10, node: node-04}
