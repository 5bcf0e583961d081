# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Free, and yet of no use
takeaway: >-
  Totals mislead. Room is **fragmented** when it lies in pieces that are too small, and **stranded** when one resource
  has run out beside it. The scheduler never moves a running pod to mend either.
steps:
  - say: Half of this cluster's 48 CPUs are free, and more than half of its memory.
    more: Each tile shows how much of a node's CPUs is requested. By that measure, node-02 is the emptiest.
    do: [{place: encoder-1, node: node-01}, {place: cache, node: node-02}, {place: encoder-2, node: node-03}]
    node: node-02
    show: [map, machine]
    facts: [{freeCpu: 24, freeGiB: 124}, {node: node-02, freeCpu: 12}]
  - ask: The pod `database` asks for eight CPUs and 16 GiB. How many nodes can take it?
    more: Each node has 16 CPUs and 64 GiB for pods. Click a tile to look inside.
    options:
      - "0"
      - {option: "1", why: "node-02 has the CPUs, but look at its memory."}
      - {option: "3", why: "24 free CPUs would hold it three times, but they are not in pieces of eight."}
    answer: 1
    means: {pod: database, feasible: [0, 1, 3]}
    pod: database
    node: node-02
    show: [map, machine]
    reveal: >-
      Two nodes lack CPUs, and node-02 lacks memory. That is [fragmentation]: enough in total, but not in one place.
    facts: [{pod: database, feasible: 0}, {node: node-01, freeCpu: 6}, {node: node-03, freeCpu: 6}]
  - ask: How many of the 12 free CPUs on node-02 can pods still use?
    more: The tiles now show memory, of which node-02 has 8 GiB left. Say that pods need 4 GiB for each CPU.
    options:
      - About 2
      - {option: About 6, why: "Pods with six CPUs would need 24 GiB."}
      - {option: All 12, why: "No pod runs on CPUs alone, and twelve would need 48 GiB."}
    answer: 1
    means: {node: node-02, strandedCpu: [10, 6, 0]}
    node: node-02
    colour: memory
    show: [map, machine]
    reveal: The memory runs out after two CPUs. The other ten are [stranded], free and paid for but of no use.
    facts: [{node: node-02, freeCpu: 12, freeGiB: 8, strandedCpu: 10}]
  - task: Get `database` running by moving another pod.
    more: Click a node to list its pods, and drag one of them onto another node.
    hint: Put the pod that is hungry for memory, `cache`, beside one that is hungry for CPUs. Then place `database`.
    pod: database
    node: node-02
    show: [pods, map, machine]
    goal:
      - {pod: database, feasible: ">0", lacks: "No node has both eight CPUs and 16 GiB free yet."}
      - {pod: database, runs: true}
    solution: [{remove: cache}, {place: cache, node: node-01}, {place: database}]
    done: Pods of opposite shapes fill one node evenly, and that frees another.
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
