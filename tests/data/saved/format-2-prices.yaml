---
apiVersion: numascape/v1
kind: Scenario
format: 2
cursor: 0
---
apiVersion: numascape/v1
kind: Schedulers
profiles: [{name: default-scheduler, kind: kube}]
---
apiVersion: numascape/v1
kind: Prices
currency: EUR
perMonth: {types: {m6i.xlarge: 140.16}, pools: {own: 1900}}
weights: {cpu: 7.5, memory: 1, gpu: 100}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: m6i.xlarge}
spec:
  model: "AWS m6i.xlarge, Intel Xeon Platinum 8375C"
  assumed: [hardware, settings]
  sources: {hardware: instanceType, settings: default}
  nodes: [n1]
  topology:
    sockets: ["0-3"]
    l3Caches: ["0-3"]
    l3Size: 54Mi
    cores: ["0,2", "1,3"]
    numaNodes: [{id: 0, cpus: "0-3", memory: 15Gi, distances: [10]}]
  agent: kubelet
  kubelet: {evictionHard: {memory.available: "0"}, maxPods: 58}
---
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {node.kubernetes.io/instance-type: m6i.xlarge}}
status: {capacity: {cpu: "4", memory: 15Gi, pods: "58"}}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n1}
agent: {sharedCpus: "0-3"}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 7
