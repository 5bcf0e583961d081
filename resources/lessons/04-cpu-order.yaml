# A Numascape lesson: its steps, then the cluster that they play on. docs/lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Socket, core, then thread
steps:
  - say: >-
      The CPU Manager hands out the largest pieces first: whole sockets, then whole cores, then single threads. Here
      CPUs 0 and 8 are reserved for the system, and no topology policy is set.
    light: {cpus: "0,8"}
    facts: [{node: node-01, reserved: "0,8", setting.topologyManagerPolicy: none}]
  - ask: The pod “solver” asks for eight CPUs, which is as many as one socket has. Which does it get?
    options: [The lowest free numbers, All of socket 1, Four on each socket]
    answer: 2
    means: {pod: solver, cpus: ["1-7,9", "4-7,12-15", "1-2,4-5,9-10,12-13"]}
    then: [{place: solver}]
    pod: solver
    reveal: >-
      Socket 1 is wholly free and fits the request, so it is taken in one piece. Socket 0 is not whole, because of its
      reserved core.
    light: {pod: solver}
    facts: [{pod: solver, cpus: "4-7,12-15"}]
  - ask: The pod “gateway” asks for three CPUs. How many cores will they lie on?
    options: ["1", "2", "3"]
    answer: 2
    means: {pod: gateway, cpus: ["1,9", "1-2,9", 1-3]}
    then: [{place: gateway}]
    pod: gateway
    reveal: >-
      It takes one whole core, CPUs 1 and 9, and then a single thread, CPU 2. The Why panel lets you step through these
      choices.
    light: {pod: gateway}
    facts: [{pod: gateway, cpus: "1-2,9"}]
  - ask: The pod “logger” asks for one CPU. Which does it get?
    options: ["CPU 3, on a free core", "CPU 10, beside “gateway”"]
    answer: 2
    means: {pod: logger, cpus: [3, 10]}
    then: [{place: logger}]
    pod: logger
    reveal: >-
      Single threads come from the fullest core first. That keeps whole cores free for later pods, but “logger” and
      “gateway” now share a core.
    light: {cpus: "2,10"}
    facts: [{pod: logger, cpus: 10, verdict: split}]
  - ask: >-
      The pod “solver” has left, so socket 1 is empty, and socket 0 has one free core. Where do the four CPUs of the pod
      “cache” come from?
    do: [{remove: solver}]
    options: [From socket 1 alone, From both sockets]
    answer: 2
    means: {pod: cache, numaNodes: [1, 0-1]}
    then: [{place: cache}]
    pod: cache
    reveal: >-
      Cores come from the fullest socket first, even if it has too few. Left to itself, the CPU Manager packs tightly
      and does not keep a pod together.
    light: {pod: cache}
    facts: [{pod: cache, cpus: "3-4,11-12", numaNodes: 0-1}]
  - task: Get all four CPUs of “cache” onto one socket, without changing any pod.
    hint: Press F4 and choose a topology policy other than “none”. The node then admits its pods again.
    pod: cache
    may: [settings]
    goal: [{pod: cache, pinned: 4, numaNodes: [0, 1]}]
    solution: [{set: {topologyManagerPolicy: best-effort}}]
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
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: solver}
    spec: {containers: [{name: app, resources: {limits: {cpu: 8, memory: 4Gi}}}]}
  - metadata: {name: gateway}
    spec: {containers: [{name: app, resources: {limits: {cpu: 3, memory: 4Gi}}}]}
  - metadata: {name: logger}
    spec: {containers: [{name: app, resources: {limits: {cpu: 1, memory: 1Gi}}}]}
  - metadata: {name: cache}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
