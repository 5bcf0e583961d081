# A Numascape lesson: its steps, then the cluster that they play on. docs/lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Fragmentation and stranded capacity
steps:
  - say: >-
      This cluster offers 48 CPUs to pods. Half of them are free, and so is more than half of its memory. Coloured by
      requested CPUs, node-02 looks nearly empty.
    do: [{place: encoder-1, node: node-01}, {place: cache, node: node-02}, {place: encoder-2, node: node-03}]
    node: node-02
    light: {panel: map}
    facts: [{freeCpu: 24, freeGiB: 124}, {node: node-02, freeCpu: 12}]
  - ask: The pod “database” asks for eight CPUs and 16 GiB, a third of the free CPUs. How many nodes can take it?
    options: ["0", "1", "3"]
    answer: 1
    means: {pod: database, feasible: [0, 1, 3]}
    pod: database
    node: node-02
    reveal: >-
      Two nodes have only six CPUs free, and node-02 is short of memory. This is fragmentation: enough in total, but in
      pieces that are too small.
    light: {panel: map}
    facts: [{pod: database, feasible: 0}, {node: node-01, freeCpu: 6}, {node: node-03, freeCpu: 6}]
  - ask: >-
      Coloured by memory, node-02 is the fullest, with 8 GiB left. If pods need 4 GiB for each CPU, how many of its 12
      free CPUs can they use?
    options: [About 2, About 6, All 12]
    answer: 1
    means: {node: node-02, strandedCpu: [10, 6, 0]}
    node: node-02
    colour: memory
    reveal: >-
      The memory runs out after about two CPUs. The other ten are stranded: free and paid for, but of no use to such
      pods.
    light: {panel: map}
    facts: [{node: node-02, freeCpu: 12, freeGiB: 8, strandedCpu: 10}]
  - task: Get “database” running by moving other pods. Do not add a node, and keep every pod as it is.
    hint: >-
      Put a pod that is hungry for memory beside one that is hungry for CPUs. Drag “cache” onto node-01, for example.
    pod: database
    node: node-02
    goal: [{pod: database, runs: true}]
    solution: [{remove: cache}, {place: cache, node: node-01}, {place: database}]
  - say: >-
      Pods of opposite shapes fill a node evenly, so less is stranded. The scheduler never moves a running pod, which is
      why a cluster fragments as pods come and go.
    node: node-01
    light: {panel: map}
    facts: [{pending: 0}, {node: node-01, strandedCpu: 2}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology: {synthetic: "package:1 numa:1(memory=66GiB) core:9 pu:2"}
  kubelet:
    cpuManagerPolicy: static
    reservedSystemCPUs: "0-1"
    memoryManagerPolicy: Static
    evictionHard: {memory.available: 2Gi}
    reservedMemory: [{numaNode: 0, limits: {memory: 2Gi}}]
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01}
  - metadata: {name: node-02}
  - metadata: {name: node-03}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: encoder-1}
    spec: {containers: [{name: app, resources: {limits: {cpu: 10, memory: 6Gi}}}]}
  - metadata: {name: cache}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 56Gi}}}]}
  - metadata: {name: encoder-2}
    spec: {containers: [{name: app, resources: {limits: {cpu: 10, memory: 6Gi}}}]}
  - metadata: {name: database}
    spec: {containers: [{name: app, resources: {limits: {cpu: 8, memory: 16Gi}}}]}
