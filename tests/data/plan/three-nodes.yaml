# Each node has two NUMA nodes with 3 CPUs to pin. Five pods leave only one of them, on n3, empty.
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology:
    sockets: ["0-3", "4-7"]
    cores: ["0", "1", "2", "3", "4", "5", "6", "7"]
    numaNodes: [{id: 0, cpus: "0-3", memory: 8Gi}, {id: 1, cpus: "4-7", memory: 8Gi}]
  kubelet: {cpuManagerPolicy: static, topologyManagerPolicy: single-numa-node, reservedSystemCPUs: "0,4"}
---
{apiVersion: v1, kind: Node, metadata: {name: n1, labels: {pool: left}}}
---
{apiVersion: v1, kind: Node, metadata: {name: n2, labels: {pool: left}}}
---
{apiVersion: v1, kind: Node, metadata: {name: n3, labels: {pool: right}}}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {containers: [{name: app, image: app, resources: {limits: {cpu: 2, memory: 1Gi}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec: {containers: [{name: app, image: app, resources: {limits: {cpu: 2, memory: 1Gi}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c}
spec: {containers: [{name: app, image: app, resources: {limits: {cpu: 2, memory: 1Gi}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: d}
spec: {containers: [{name: app, image: app, resources: {limits: {cpu: 2, memory: 1Gi}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: e}
spec: {containers: [{name: app, image: app, resources: {limits: {cpu: 2, memory: 1Gi}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: wanted}
spec: {containers: [{name: app, image: app, resources: {limits: {cpu: 3, memory: 1Gi}}}]}
---
apiVersion: numascape/v1
kind: Timeline
steps:
  - {place: a, node: n1}
  - {place: b, node: n1}
  - {place: c, node: n2}
  - {place: d, node: n2}
  - {place: e, node: n3}
