# A cluster half way through an upgrade: the same machines and settings under kubelets 1.31 and 1.34. The old nodes
# admit an analytics pod beside a cache, and pin the gateway. The new ones refuse the first, and do not pin the second.
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: two-sockets}
spec:
  nodes: [old-1, old-2, new-1, new-2]
  topology: {preset: lab-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: best-effort
    reservedSystemCPUs: "0,32"
    memoryManagerPolicy: Static
    evictionHard: {memory.available: 2Gi}
    reservedMemory: [{numaNode: 0, limits: {memory: 2Gi}}]
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: old-1, labels: {karpenter.sh/nodepool: old, topology.kubernetes.io/zone: zone-a}}
    status: {nodeInfo: {kubeletVersion: v1.31.4}}
  - metadata: {name: old-2, labels: {karpenter.sh/nodepool: old, topology.kubernetes.io/zone: zone-b}}
    status: {nodeInfo: {kubeletVersion: v1.31.4}}
  - metadata: {name: new-1, labels: {karpenter.sh/nodepool: new, topology.kubernetes.io/zone: zone-a}}
    status: {nodeInfo: {kubeletVersion: v1.34.3}}
  - metadata: {name: new-2, labels: {karpenter.sh/nodepool: new, topology.kubernetes.io/zone: zone-b}}
    status: {nodeInfo: {kubeletVersion: v1.34.3}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cache}
spec:
  replicas: 4
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 8, memory: 32Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: analytics}
spec:
  replicas: 2
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 36, memory: 160Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: gateway}
spec:
  replicas: 2
  template:
    spec:
      resources: {limits: {cpu: 12, memory: 16Gi}}
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 12, memory: 16Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 2
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {requests: {cpu: 6, memory: 4Gi}}
---
apiVersion: numascape/v1
kind: Timeline
metadata: {name: so-far}
steps:
  - {place: default/cache-0, node: old-1}
  - {place: default/cache-1, node: new-1}
  - {place: default/cache-2, node: old-2}
  - {place: default/cache-3, node: new-2}
  - {place: default/gateway-0, node: old-2}
  - {place: default/gateway-1, node: new-2}
  - {place: default/web-0, node: old-2}
  - {place: default/web-1, node: new-2}
  - {place: default/analytics-0, node: old-1}
  - {place: default/analytics-1, node: new-1}
