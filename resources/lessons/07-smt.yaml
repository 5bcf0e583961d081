# A Numascape lesson: its steps, then the cluster that they play on. docs/lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: SMT siblings and full cores
steps:
  - say: >-
      With simultaneous multithreading (SMT), a core runs two sibling threads that share its arithmetic units and its
      nearest caches. The pod “gateway” holds three CPUs, so it leaves CPU 10, the sibling of CPU 2, free.
    do: [{place: gateway}]
    pod: gateway
    light: {cpus: "2,10"}
    facts: [{pod: gateway, cpus: "1-2,9"}, {node: node-01, siblings.2: "2,10"}]
  - ask: >-
      The pod “cruncher” computes without pause on one CPU of its own. Can it slow “gateway” down, although both are
      pinned?
    options: ["Yes, they will share a core", "No, each has its own CPUs"]
    answer: 1
    means: {pod: cruncher, verdict: [split, admitted]}
    then: [{place: cruncher}]
    pod: cruncher
    reveal: >-
      It gets CPU 10, and competes with “gateway” for that core. Pinning gives a pod threads of its own, not cores of
      its own.
    light: {cpus: "2,10"}
    facts: [{pod: cruncher, cpus: 10, verdict: split}]
  - ask: >-
      The node is empty again, and the kubelet option full-pcpus-only is now on. What happens to “gateway” and its three
      CPUs?
    do: [{remove: cruncher}, {remove: gateway}, {set: {full-pcpus-only: true}}]
    options: [It gets four CPUs, A sibling stays idle, It is refused]
    answer: 3
    means: {pod: gateway, pinned: [4, 3, 0]}
    then: [{place: gateway}]
    pod: gateway
    reveal: >-
      The option never rounds. It refuses, with SMTAlignmentError, any pinned request that is not a whole number of
      cores, and the scheduler does not see this coming.
    light: {panel: why}
    facts: [{pod: gateway, node: node-01, verdict: refused, reason: SMTAlignmentError}]
  - task: Get “gateway” running on at least three CPUs of its own, and leave the option on.
    hint: Press F2 and round its CPUs up to a multiple of two. Then drag it onto the node, or press Ctrl+Enter.
    pod: gateway
    may: [pod]
    goal: [{pod: gateway, runs: true, pinned: [4, 6, 8]}]
    solution: [{edit: gateway, requests: {cpu: 4}, limits: {cpu: 4}}, {place: gateway}]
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
