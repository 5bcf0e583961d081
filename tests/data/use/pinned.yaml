# The container app of db has CPUs of its own. Its proxy runs in the shared pool, as web does.
apiVersion: v1
kind: Node
metadata: {name: n1}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: box}
spec:
  nodes: [n1]
  topology:
    sockets: ["0-7"]
    cores: ["0-1", "2-3", "4-5", "6-7"]
    numaNodes: [{id: 0, cpus: "0-7", memory: 16Gi}]
  kubelet: {cpuManagerPolicy: static, reservedSystemCPUs: "0"}
---
apiVersion: v1
kind: Pod
metadata: {name: db}
spec:
  nodeName: n1
  containers:
    - {name: app, resources: {limits: {cpu: 2, memory: 1Gi}}}
    - {name: proxy, resources: {limits: {cpu: 100m, memory: 64Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  nodeName: n1
  containers: [{name: app, resources: {requests: {cpu: 1, memory: 1Gi}}}]
