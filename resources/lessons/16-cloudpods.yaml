# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Cloudpods promises more than it has
takeaway: >-
  Cloudpods **overcommits** CPUs, and pins none. It counts how many copies of a VM a host could take, and whichever
  resource runs out first sets that number.
steps:
  - say: "[Cloudpods] places [virtual machines], or VMs, rather than pods."
    more: >-
      A VM is a whole computer made of software. Its CPUs, called vCPUs, take turns on the real CPUs of a *host*. The VM
      `office` has 16 vCPUs, and this host has 16 CPUs.
    do: [{set: {scheduler: cloudpods}}, {place: office}]
    light: {pod: office}
    facts: [{node: host-01, threads: 16}, {pod: office, runs: true, pinned: 0, request.cpu: 16}]
  - ask: The VM `builder` asks for 24 more vCPUs. Does it fit?
    more: Most VMs idle most of the time, so a host may [overcommit]. This one promises four vCPUs for each real CPU.
    options:
      - "Yes"
      - {option: "No, all 16 CPUs are taken", why: "No vCPU owns a CPU. Only 16 of 64 promises are made."}
      - {option: "No, it is larger than the host", why: "Unless the host sets a limit for one VM, only the sum counts."}
    answer: 1
    means: {pod: builder, verdict: [admitted, filtered, refused]}
    then: [{place: builder}]
    pod: builder
    reveal: Now 40 vCPUs take turns on 16 CPUs. If all of them get busy at once, each runs slower.
    facts: [{node: host-01, setting.cpuOvercommit: 4, freeCpu: 24}, {pod: builder, runs: true}]
  - ask: A `desktop` VM asks for two vCPUs and 8 GiB. How many of them fit?
    more: The host has 24 vCPUs and 32 GiB left. It does not overcommit its memory.
    options:
      - "4"
      - {option: "12", why: "The vCPUs would do for twelve, but the memory would not."}
      - {option: "16", why: "That would overcommit the memory four times too."}
    answer: 1
    means: {pod: desktop, node: host-01, score.host_capacity: [4, 12, 16]}
    pod: desktop
    show: [machine, scores]
    reveal: The smaller count holds. It is also part of the host's score, which draws VMs to hosts with much room.
    facts: [{node: host-01, freeCpu: 24, freeGiB: 32}, {pod: desktop, node: host-01, score.host_capacity: 4}]
  - task: A class needs eight desktops. Change the VM so that exactly eight fit.
    more: Numascape writes a VM as a pod. Its requests are its vCPUs and its memory.
    hint: Fewer vCPUs do not help, since memory runs out first. Divide the 32 GiB by eight.
    pod: desktop
    show: [yaml, scores]
    may: [pod]
    goal: [{pod: desktop, node: host-01, score.host_capacity: 8, lacks: "Desktops that fit now: %1."}]
    solution: [{edit: desktop, requests: {memory: 4Gi}}]
    done: With CPUs overcommitted, it is mostly memory that fills a host.
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology: {preset: small-2s}
  agent: cloudpods
  cloudpods: {cpuOvercommit: 4}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: host-01}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: office}
    spec: {containers: [{name: app, resources: {requests: {cpu: 16, memory: 16Gi}}}]}
  - metadata: {name: builder}
    spec: {containers: [{name: app, resources: {requests: {cpu: 24, memory: 16Gi}}}]}
  - metadata: {name: desktop}
    spec: {containers: [{name: app, resources: {requests: {cpu: 2, memory: 8Gi}}}]}
