# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Sockets, cores and threads
takeaway: >-
  What Kubernetes calls a CPU is one **thread**, here half a core. Neighbouring CPU numbers need not be neighbours in
  the machine.
steps:
  - say: This is one server. Kubernetes calls it a [node].
    more: >-
      [Kubernetes] runs programs on many servers, and decides what goes where. This one has two [sockets], each holding
      a processor with its own memory.
    facts: [{node: node-01, sockets: 2}]
  - say: Each processor has four [cores], and each core runs two [threads].
    more: >-
      The lit pair is one core. Its two threads share the parts that do the arithmetic, so together they are far less
      than twice as fast as one.
    light: {cpus: "5,13"}
    facts: [{node: node-01, cores: 8, siblings.5: "5,13"}]
  - ask: How many CPUs does Kubernetes count on this node?
    options:
      - {option: "2", why: "That is the number of processors, which shops call CPUs. Kubernetes counts finer."}
      - {option: "8", why: "That is the number of cores, and each of them runs two threads."}
      - "16"
    answer: 3
    means: {node: node-01, threads: [2, 8, 16]}
    reveal: "Linux and Kubernetes call every thread a CPU: each numbered box is one."
    light: {cpus: 0-15}
    facts: [{node: node-01, threads: 16}]
  - say: A [pod] is a program as Kubernetes runs it. Here comes one, named `web`.
    more: >-
      A pod says how many CPUs and how much memory it needs. This one asked for two CPUs of its own, and got both
      threads of one core. The grey CPUs are [reserved] for the system.
    do: [{place: web}]
    light: {pod: web}
    facts: [{pod: web, cpus: "1,9"}, {node: node-01, siblings.1: "1,9", reserved: "0,8"}]
  - ask: The pod `database` also asks for two CPUs. The first is CPU 2. Which is the second?
    options:
      - {option: CPU 3, why: "It has the next number, but it belongs to another core."}
      - {option: CPU 6, why: "That is on the other socket, far from CPU 2."}
      - CPU 10
    answer: 3
    means: {pod: database, cpus: [2-3, "2,6", "2,10"]}
    then: [{place: database}]
    pod: database
    reveal: CPUs 2 and 10 are one core. This machine numbers the first thread of every core before any second thread.
    light: {pod: database}
    facts: [{pod: database, cpus: "2,10"}, {node: node-01, siblings.2: "2,10", siblings.3: "3,11"}]
  - task: The pod `encoder` needs three whole cores. Correct what it asks for, and place it.
    more: A pod is written in [YAML]. Change both of its `cpu` lines, and watch the hatched CPUs that it would get.
    hint: Three CPUs are only a core and a half. Ask for two CPUs for each core, then press *Place it*.
    pod: encoder
    show: [machine, yaml]
    may: [pod]
    goal:
      - {pod: encoder, class: Guaranteed, lacks: "Each number under `limits` must equal the one under `requests`."}
      - {pod: encoder, pinned: 6, lacks: "CPUs of its own: %1. That is not three cores of two threads."}
      - {pod: encoder, runs: true}
    solution: [{edit: encoder, requests: {cpu: 6}, limits: {cpu: 6}}, {place: encoder}]
    done: Three cores are six CPUs. They lie on socket 1, since socket 0 had only one core left.
    facts: [{pod: encoder, cpus: "4-6,12-14"}]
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
  - metadata: {name: web}
    spec: {containers: [{name: app, resources: {limits: {cpu: 2, memory: 4Gi}}}]}
  - metadata: {name: database}
    spec: {containers: [{name: app, resources: {limits: {cpu: 2, memory: 4Gi}}}]}
  - metadata: {name: encoder}
    spec: {containers: [{name: app, resources: {limits: {cpu: 3, memory: 4Gi}}}]}
