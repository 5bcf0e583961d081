# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Two pods on one core
takeaway: >-
  Pinning gives a pod **threads** of its own, not cores. The option `full-pcpus-only` keeps cores whole, by refusing
  every pinned pod that asks for part of one.
steps:
  - say: The two threads of a core are called [siblings].
    more: >-
      Running both at once is [SMT], simultaneous multithreading. The pod `gateway` holds three CPUs, so it leaves CPU
      10, the sibling of its CPU 2, free.
    do: [{place: gateway}]
    light: {cpus: "2,10"}
    facts: [{pod: gateway, cpus: "1-2,9"}, {node: node-01, siblings.2: "2,10"}]
  - ask: Can the pod `cruncher` slow `gateway` down?
    more: It computes without pause on one CPU of its own. The kubelet fills half-used cores first.
    options:
      - Yes, they will share a core
      - {option: "No, each has its own CPUs", why: "They do, but two CPUs can be the same core."}
    answer: 1
    means: {pod: cruncher, verdict: [split, admitted]}
    then: [{place: cruncher}]
    pod: cruncher
    reveal: It gets CPU 10, and competes with `gateway` for that core, although both pods are pinned.
    light: {cpus: "2,10"}
    facts: [{pod: cruncher, cpus: 10, verdict: split}]
  - say: The kubelet has an option against this, [full-pcpus-only].
    more: >-
      The name means *whole physical CPUs only*: no core is ever divided between pods. The node is empty again, and the
      option is now on.
    do: [{remove: cruncher}, {remove: gateway}, {set: {full-pcpus-only: true}}]
    facts: [{node: node-01, pods: 0, setting.full-pcpus-only: true}]
  - ask: What happens now when `gateway` asks for its three CPUs?
    options:
      - {option: It gets four CPUs, why: "The kubelet never gives a pod more than it asked for."}
      - {option: "It gets three, and one stays idle",
         why: "No CPU is held back: the sibling would be free for another pod."}
      - It is refused
    answer: 3
    means: {pod: gateway, pinned: [4, 3, 0]}
    then: [{place: gateway}]
    pod: gateway
    reveal: Three CPUs are not a whole number of cores, so the kubelet does not [admit] the pod.
    facts: [{pod: gateway, node: node-01, verdict: refused, reason: SMTAlignmentError}]
  - task: Get `gateway` running on at least three CPUs of its own, with the option on.
    hint: Edit the YAML, and round its CPU request and limit up to whole cores. Then press *Place it*.
    pod: gateway
    show: [machine, yaml]
    may: [pod]
    goal:
      - {pod: gateway, class: Guaranteed,
         lacks: "It is %1 now, so it is not pinned. Each limit must equal its request."}
      - {pod: gateway, pinned: ">=3", lacks: "It needs three CPUs or more, in whole cores of two."}
      - {pod: gateway, runs: true}
    solution: [{edit: gateway, requests: {cpu: 4}, limits: {cpu: 4}}, {place: gateway}]
    done: It pays for more than it needs, and in return has no neighbour on its cores.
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
  - metadata: {name: gateway}
    spec: {containers: [{name: app, resources: {limits: {cpu: 3, memory: 4Gi}}}]}
  - metadata: {name: cruncher}
    spec: {containers: [{name: app, resources: {limits: {cpu: 1, memory: 1Gi}}}]}
