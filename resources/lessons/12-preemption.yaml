# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Making room by evicting
takeaway: >-
  A pod that finds no room may **evict** pods of lower priority. The scheduler chooses them by totals and never asks the
  kubelet, so pods can be evicted for nothing.
steps:
  - say: This node is full, and its pods are not equally important.
    more: >-
      Each has a [priority]: `api` 1000, `reports` 100, `tests` 20 and `backup` 10. When a pod finds no room, the
      scheduler may [evict] pods of lower priority: it ends them. That is *preemption*.
    do: [{place: api}, {place: backup}, {place: reports}, {place: tests}]
    facts:
      - {node: node-01, freeCpu: 0}
      - {pod: api, priority: 1000, pinned: 4}
      - {pod: reports, priority: 100, pinned: 4}
      - {pod: tests, priority: 20, pinned: 4}
      - {pod: backup, priority: 10, pinned: 2}
  - ask: The pod `cache` has priority 500, and asks for two CPUs. Who is evicted?
    more: "The scheduler spares all that it can, the most important first: `api`, `reports`, `tests`, `backup`."
    options:
      - {option: api, why: "Its priority is higher than 500, so it is safe."}
      - backup
      - {option: All three below 500, why: "They could all be evicted, but two CPUs are enough."}
    answer: 2
    means: {pod: cache, victims: [api, backup, "backup,reports,tests"]}
    pod: cache
    reveal: The two CPUs of `backup` are enough, and it matters least. It is struck through.
    facts: [{pod: cache, verdict: evicts, victims: backup}]
  - ask: Suppose that `database` comes instead, with priority 500 and six CPUs. Does it run?
    more: >-
      The scheduler would evict `backup` and `tests`, which hold six CPUs together. The node's policy is
      [single-numa-node].
    options:
      - {option: "Yes, on their CPUs", why: "Two of those are on NUMA node 0, and four on NUMA node 1."}
      - No, although both are evicted
    answer: 2
    means: {pod: database, verdict: [evicts, evictsInVain]}
    pod: database
    reveal: The totals add up, so the scheduler evicts. Then the kubelet refuses, and two pods have ended for nothing.
    facts: [{pod: database, verdict: evictsInVain, victims: "backup,tests", reason: TopologyAffinityError}]
  - task: Give `checkout` a priority below 100 that gets it in, and place it.
    more: >-
      It asks for four CPUs. The priorities here are: `api` 1000, `reports` 100, `tests` 20 and `backup` 10. In a real
      cluster the number comes from a PriorityClass.
    hint: With 15 it may evict only `backup`, whose two CPUs are too few. It has to outrank a pod that holds four.
    pod: checkout
    show: [machine, yaml]
    may: [pod, evict]
    goal:
      - {pod: checkout, priority: "<100", lacks: "A priority of %1 is not below 100."}
      - {pod: checkout, pinned: 4, priority: ">20",
         lacks: "It needs four CPUs of its own, and must outrank a pod that holds four."}
      - {pod: checkout, runs: true}
      - {pod: reports, runs: true}
      - {pod: api, runs: true}
    solution: [{edit: checkout, patch: {spec: {priority: 50}}}, {place: checkout, preempt: true}]
    done: It evicts `tests`. The pod `backup` has the lowest priority and yet stays, since its CPUs are not needed.
    facts: [{pod: tests, runs: false}, {pod: backup, runs: true}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology: {preset: small-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: single-numa-node
    reservedSystemCPUs: "0,8"
    memoryManagerPolicy: Static
    reservedMemory: [{numaNode: 0, limits: {memory: 100Mi}}]
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: api}
    spec: {priority: 1000, containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
  - metadata: {name: backup}
    spec: {priority: 10, containers: [{name: app, resources: {limits: {cpu: 2, memory: 4Gi}}}]}
  - metadata: {name: reports}
    spec: {priority: 100, containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
  - metadata: {name: tests}
    spec: {priority: 20, containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
  - metadata: {name: cache}
    spec: {priority: 500, containers: [{name: app, resources: {limits: {cpu: 2, memory: 4Gi}}}]}
  - metadata: {name: database}
    spec: {priority: 500, containers: [{name: app, resources: {limits: {cpu: 6, memory: 4Gi}}}]}
  - metadata: {name: checkout}
    spec: {priority: 15, containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
