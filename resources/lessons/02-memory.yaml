# A Numascape lesson: its steps, then the cluster that they play on. docs/lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Local and remote memory
steps:
  - say: >-
      Each socket has memory of its own; here, a socket and its memory form one NUMA node. A CPU can also use the other
      socket's memory, but only over the link between the sockets, which is slower.
    light: {numaNodes: "0"}
    facts: [{node: node-01, sockets: 2}]
  - say: >-
      The firmware rates every path with a relative distance: here 10 for local memory and 21 for remote. The pod
      “cache” has its CPUs and its memory on NUMA node 0, so its distance is 10. These are ratings, not measured times.
    do: [{place: cache}]
    pod: cache
    page: distance
    facts: [{pod: cache, numaNodes: 0, memoryNodes: 0, distance: 10}]
  - ask: >-
      NUMA node 0 has four free CPUs left, but only 6 GiB. The pod “search” asks for four CPUs and 16 GiB, and no
      topology policy is set. What does it get?
    options: [Both on NUMA node 1, "CPUs on 0, memory on 1", It is refused]
    answer: 2
    means: {pod: search, verdict: [admitted, split, refused]}
    then: [{place: search}]
    pod: search
    reveal: >-
      Without a topology policy, CPUs and memory are chosen separately. The CPU Manager fills NUMA node 0 first, and the
      Memory Manager finds room only on NUMA node 1.
    facts: [{pod: search, verdict: split, numaNodes: 0, memoryNodes: 1}]
  - say: >-
      Whenever “search” reads its memory, the data now crosses the link: its mean distance is 21 where 10 was possible.
      Kubernetes reports no error, and the pod simply runs slower.
    pod: search
    page: distance
    light: {panel: detail}
    facts: [{pod: search, runs: true, distance: 21}]
  - task: Change the node's settings so that each pod has its memory on the same NUMA node as its CPUs.
    hint: Press F4 and choose a topology policy other than “none”. The node then admits its pods again.
    pod: search
    may: [settings]
    goal:
      - {pod: search, pinned: 4, memoryNodes: [0, 1], distance: 10}
      - {pod: cache, pinned: 2, memoryNodes: [0, 1], distance: 10}
    solution: [{set: {topologyManagerPolicy: single-numa-node}}]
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
