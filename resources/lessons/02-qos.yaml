# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Who gets CPUs of their own
takeaway: >-
  A pod is pinned only if it is **Guaranteed**, with every limit equal to its request, and asks for a **whole number**
  of CPUs. All other pods share what is left.
steps:
  - say: Most pods take turns on the same CPUs, the [shared pool].
    more: >-
      The pod `batch` may run on any lit CPU, and Linux moves it about. That suits most programs, but a busy neighbour
      can make them wait.
    do: [{place: batch}]
    light: {pod: batch}
    facts: [{pod: batch, runs: true, pinned: 0}]
  - say: A pod that must not wait can be [pinned] to CPUs of its own.
    more: >-
      The pod `database` has four. They have left the shared pool: no other pod may run on them, even while they are
      idle.
    do: [{place: database}]
    light: {pod: database}
    facts: [{pod: database, pinned: 4}]
  - say: Two numbers decide who is pinned, the [request] and the [limit].
    more: >-
      The request is what is set aside for a pod, and the limit is the most that it may use. In `database` they are
      equal, for CPUs and for memory.
    pod: database
    show: [machine, yaml]
    facts: [{pod: database, request.cpu: 4, limit.cpu: 4, request.memory: 4Gi, limit.memory: 4Gi}]
  - say: From them comes the pod's [QoS class], short for *quality of service*.
    more: >-
      [Guaranteed]: CPU and memory both have a limit equal to the request. [BestEffort]: no requests or limits at all.
      [Burstable]: anything between. Only Guaranteed pods, marked G, are pinned.
    show: [machine, pods]
    facts: [{pod: database, class: Guaranteed}, {pod: web, class: Burstable}, {pod: batch, class: BestEffort}]
  - ask: How many CPUs of its own does the pod `proxy` get?
    more: It is Guaranteed, with a request and a limit of 1.5 CPUs.
    options:
      - "0"
      - {option: "1", why: "It is not rounded down, and a pod is never half pinned and half shared."}
      - {option: "2", why: "It is not rounded up: that would hand out more than the pod asked for."}
    answer: 1
    means: {pod: proxy, pinned: [0, 1, 2]}
    then: [{place: proxy}]
    pod: proxy
    reveal: Only a whole number of CPUs is pinned, so it runs in the shared pool.
    light: {pod: proxy}
    facts: [{pod: proxy, class: Guaranteed, runs: true, pinned: 0}]
  - ask: The pod `web` asks for two whole CPUs. Is it pinned?
    more: Its CPU limit is two as well. It requests 2 GiB of memory, with a limit of 4 GiB.
    options:
      - {option: "Yes, to two CPUs", why: "Its CPU numbers are equal, but its memory counts too."}
      - No, it shares CPUs
    answer: 2
    means: {pod: web, pinned: [2, 0]}
    then: [{place: web}]
    pod: web
    reveal: Its memory limit differs from its request. That makes it Burstable, and it joins the shared pool.
    light: {pod: web}
    facts: [{pod: web, class: Burstable, runs: true, pinned: 0}]
  - task: Set the requests and limits of `web` so that it gets two CPUs of its own.
    hint: Edit the YAML, and give the memory request and the memory limit the same amount.
    pod: web
    show: [machine, yaml]
    may: [pod]
    goal:
      - {pod: web, class: Guaranteed, lacks: "It is still %1: each limit must equal its request."}
      - {pod: web, pinned: 2, lacks: "It is Guaranteed now. But it must ask for exactly two CPUs."}
      - {pod: web, runs: true}
    solution: [{edit: web, requests: {memory: 4Gi}}]
    done: >-
      A change to its *memory* got it CPUs of its own. Nothing in the YAML names the class; it follows from the numbers.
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
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
  - metadata: {name: proxy}
    spec: {containers: [{name: app, resources: {limits: {cpu: 1500m, memory: 1Gi}}}]}
  - metadata: {name: web}
    spec: {containers: [{name: app, resources: {requests: {cpu: 2, memory: 2Gi}, limits: {cpu: 2, memory: 4Gi}}}]}
  - metadata: {name: batch}
    spec: {containers: [{name: app}]}
