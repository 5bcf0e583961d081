# A Numascape lesson: its steps, then the cluster that they play on. docs/lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Sockets, cores and threads
steps:
  - say: >-
      This server has two sockets, each holding one processor. The node view draws what is inside them, down to every
      hardware thread.
    light: {panel: detail}
    facts: [{node: node-01, sockets: 2}]
  - say: >-
      Each socket has four cores, and each core runs two hardware threads. The lit pair is one core: its threads share
      the same arithmetic units, so together they are far less than twice as fast as one.
    light: {cpus: "5,13"}
    facts: [{node: node-01, cores: 8, siblings.5: "5,13"}]
  - ask: Two sockets, four cores in each, two threads in each core. How many CPUs does Kubernetes count on this node?
    options: ["2", "8", "16"]
    answer: 3
    means: {node: node-01, threads: [2, 8, 16]}
    reveal: >-
      Linux and Kubernetes call every hardware thread a CPU, so there are 16. Here, a pod that asks for one CPU is
      asking for half a core.
    light: {cpus: 0-15}
    facts: [{node: node-01, threads: 16}]
  - ask: The pod “database” asks for two CPUs of its own, and the first will be CPU 1. Which will be the second?
    options: [CPU 2, CPU 5, CPU 9]
    answer: 3
    means: {pod: database, cpus: [1-2, "1,5", "1,9"]}
    then: [{place: database}]
    pod: database
    reveal: >-
      It gets CPUs 1 and 9, the two threads of one core. This machine numbers the first thread of every core before any
      second thread, so neighbouring numbers are different cores.
    light: {pod: database}
    facts: [{pod: database, cpus: "1,9"}, {node: node-01, siblings.1: "1,9"}]
  - task: >-
      The pod “encoder” needs three whole cores, but it asks for only three CPUs. Correct it, and place it on the node.
    hint: Press F2 to edit the pod, and ask for two CPUs for each core. Then drag it onto the node, or press Ctrl+Enter.
    pod: encoder
    may: [pod]
    goal: [{pod: encoder, runs: true, pinned: 6}]
    solution: [{edit: encoder, requests: {cpu: 6}, limits: {cpu: 6}}, {place: encoder}]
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
  - metadata: {name: database}
    spec: {containers: [{name: app, resources: {limits: {cpu: 2, memory: 4Gi}}}]}
  - metadata: {name: encoder}
    spec: {containers: [{name: app, resources: {limits: {cpu: 3, memory: 4Gi}}}]}
