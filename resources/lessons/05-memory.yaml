# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Near and far memory
takeaway: >-
  Without a **topology policy**, the kubelet chooses CPUs and memory separately. A pod can end up far from its own
  memory, and nothing reports it.
steps:
  - say: A socket and its memory form a [NUMA node].
    more: >-
      NUMA stands for *non-uniform memory access*: a CPU can use all the memory, but reaches that of the other socket
      only over the link, which is slower. This node has two NUMA nodes.
    light: {numaNodes: "0"}
    facts: [{node: node-01, sockets: 2}]
  - say: The pod `cache` has its CPUs and its memory on NUMA node 0.
    more: >-
      This node pins memory as well as CPUs. The machine rates each way with a [distance]: 10 to near memory, and here
      21 across the link. These are ratings, not measured times.
    do: [{place: cache}]
    light: {pod: cache}
    facts: [{pod: cache, numaNodes: 0, memoryNodes: 0, distance: 10}]
  - ask: The pod `search` asks for four CPUs and 16 GiB. What does it get?
    more: NUMA node 0 has four CPUs left, but only 6 GiB. The kubelet picks CPUs and memory separately.
    options:
      - {option: Both on NUMA node 1, why: "That would be best, but the part that picks CPUs knows nothing of memory."}
      - CPUs on 0, memory on 1
      - {option: It is refused, why: "There are enough CPUs and enough memory, and nothing demands that they be close."}
    answer: 2
    means: {pod: search, verdict: [admitted, split, refused]}
    then: [{place: search}]
    pod: search
    reveal: Its [CPU Manager] fills NUMA node 0 first, and its [Memory Manager] finds room only on NUMA node 1.
    light: {pod: search}
    facts: [{pod: search, verdict: split, numaNodes: 0, memoryNodes: 1}]
  - say: Whenever `search` reads its memory, the data now crosses the link.
    more: >-
      That is the slow way of the first lesson, at distance 21 instead of 10. Kubernetes reports no error; the pod
      simply runs slower.
    pod: search
    page: distance
    facts: [{pod: search, runs: true, distance: 21}]
  - task: Choose a [topology policy] that brings each pod's memory next to its CPUs.
    more: >-
      A topology policy makes the two managers agree on a NUMA node before either picks. So far it was `none`. Watch
      what moves as the node starts its pods again.
    hint: Any policy other than `none` will do here. The next lesson shows how they differ.
    pod: search
    show: [machine]
    controls: [topologyManagerPolicy]
    goal:
      - {pod: search, distance: 10, lacks: "The memory of `search` is still on the far side."}
      - {pod: search, pinned: 4, memoryNodes: [0, 1]}
      - {pod: cache, pinned: 2, memoryNodes: [0, 1], distance: 10}
    solution: [{set: {topologyManagerPolicy: single-numa-node}}]
    done: The CPUs of `search` have moved to NUMA node 1, the only one with room for both its CPUs and its memory.
    facts: [{pod: search, numaNodes: 1, memoryNodes: 1}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology: {preset: small-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: none
    reservedSystemCPUs: "0,8"
    memoryManagerPolicy: Static
    evictionHard: {memory.available: 2Gi}
    reservedMemory: [{numaNode: 0, limits: {memory: 2Gi}}]
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: cache}
    spec: {containers: [{name: app, resources: {limits: {cpu: 2, memory: 24Gi}}}]}
  - metadata: {name: search}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 16Gi}}}]}
