# The two scores of 2016, each from 0 to 10. A container without requests counts as 100m and 200Mi.
---
apiVersion: numascape/v1
kind: Schedulers
metadata: {name: schedulers}
all: classic
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: plain}
spec:
  nodeSelector: {pool: plain}
  topology: {preset: classroom-2s}
  kubelet: {cpuManagerPolicy: static, topologyManagerPolicy: best-effort, reservedSystemCPUs: "0,16"}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01, labels: {pool: plain, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-02, labels: {pool: plain, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: node-03, labels: {pool: plain, topology.kubernetes.io/zone: zone-c}}
  - metadata: {name: node-04, labels: {pool: plain, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: node-05, labels: {pool: plain, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: node-06, labels: {pool: plain, topology.kubernetes.io/zone: zone-c}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: encoder}
spec:
  replicas: 5
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {requests: {cpu: 9, memory: 2Gi}}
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
          resources: {requests: {cpu: 1, memory: 20Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: shop}
spec:
  replicas: 5
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {requests: {cpu: 4, memory: 8Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cron}
spec:
  replicas: 3
  template:
    spec:
      containers:
        - name: app
          image: app
---
apiVersion: numascape/v1
kind: Timeline
metadata: {name: so-far}
steps:
  - {place: default/encoder-0, node: node-01}
  - {place: default/cache-0, node: node-02}
  - {place: default/shop-0, node: node-03}
  - {place: default/encoder-1, node: node-04}
  - {place: default/shop-1, node: node-05}
  - {place: default/encoder-2, node: node-06}
  - {place: default/encoder-3, node: node-01}
  - {place: default/cache-1, node: node-02}
  - {place: default/shop-2, node: node-03}
  - {place: default/cache-2, node: node-04}
  - {place: default/cron-0, node: node-05}
  - {place: default/encoder-4, node: node-06}
  - {place: default/cron-1, node: node-03}
  - {place: default/shop-3, node: node-04}
  - {place: default/cron-2, node: node-05}
  - {place: default/shop-4, node: node-06}
  - {place: default/cache-3, node: node-06}
