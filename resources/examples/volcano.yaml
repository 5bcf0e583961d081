# Volcano books CPUs in a ledger of its own, which is often not what the kubelet goes on to pin.
---
apiVersion: numascape/v1
kind: Schedulers
metadata: {name: schedulers}
all: volcano
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: strict}
spec:
  nodeSelector: {pool: strict}
  topology: {preset: classroom-2s}
  agent: volcano
  kubelet: {cpuManagerPolicy: static, topologyManagerPolicy: single-numa-node, kubeReserved: {cpu: "1"}}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: lenient}
spec:
  nodeSelector: {pool: lenient}
  topology: {preset: classroom-2s}
  agent: volcano
  kubelet: {cpuManagerPolicy: static, topologyManagerPolicy: best-effort, kubeReserved: {cpu: "1"}}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01, labels: {pool: strict, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-02, labels: {pool: strict, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: node-03, labels: {pool: strict, topology.kubernetes.io/zone: zone-c}}
  - metadata: {name: node-04, labels: {pool: strict, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-05, labels: {pool: lenient, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: node-06, labels: {pool: lenient, topology.kubernetes.io/zone: zone-c}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: mesh}
spec:
  replicas: 4
  template:
    metadata:
      annotations:
        volcano.sh/numa-topology-policy: single-numa-node
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 5, memory: 4Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: render}
spec:
  replicas: 3
  template:
    metadata:
      annotations:
        volcano.sh/numa-topology-policy: single-numa-node
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 12, memory: 8Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: fold}
spec:
  replicas: 3
  template:
    metadata:
      annotations:
        volcano.sh/numa-topology-policy: best-effort
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 10, memory: 8Gi}}
---
apiVersion: numascape/v1
kind: Timeline
metadata: {name: so-far}
steps:
  - {place: default/render-0, node: node-01}
  - {place: default/render-1, node: node-02}
  - {place: default/mesh-0, node: node-03}
  - {place: default/mesh-1, node: node-04}
  - {place: default/fold-0, node: node-05}
  - {place: default/fold-1, node: node-06}
  - {place: default/mesh-2, node: node-01}
  - {place: default/render-2, node: node-02}
  - {place: default/mesh-3, node: node-03}
  - {place: default/fold-2, node: node-05}
