---
apiVersion: numascape/v1
kind: Scenario
format: 3
cursor: 0
---
apiVersion: numascape/v1
kind: Schedulers
profiles: [{name: default-scheduler, kind: kube}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: box}
spec:
  nodes: [n1]
  topology:
    sockets: ["0-3", "4-7"]
    cores: ["0-1", "2-3", "4-5", "6-7"]
    numaNodes: [{id: 0, cpus: "0-3", memory: 8Gi}, {id: 1, cpus: "4-7", memory: 8Gi}]
    latencies:
      caches:
        source: "numascape measure"
        doubts: [virtualMachine]
        levels: [{level: 1, size: "49152", ns: 1.1}]
      memory: {source: mlc, from: "0-1", to: "0-1", ns: ["90.5 150", "152 91.5"]}
      coreToCore:
        source: core-to-core-latency
        cpus: "0-7"
        ns:
          - "8"
          - "40.5 40.5"
          - "40.5 40.5 8"
          - "120 120 120 120"
          - "120 120 120 120 8"
          - "120 120 120 120 40.5 40.5"
          - "120 120 120 120 40.5 40.5 8"
  agent: kubelet
---
apiVersion: v1
kind: Node
metadata: {name: n1}
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n1}
agent: {sharedCpus: "0-7"}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 6
