# A Numascape lesson: its steps, then the cluster that they play on. docs/lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: QoS classes and who gets pinned
steps:
  - say: >-
      Kubernetes gives every pod a QoS class. It is Guaranteed if each container has CPU and memory limits equal to its
      requests, BestEffort if no container has a request or a limit, and Burstable otherwise.
    light: {panel: pods}
    facts: [{pod: database, class: Guaranteed}, {pod: web, class: Burstable}, {pod: batch, class: BestEffort}]
  - say: >-
      The pod “database” is Guaranteed and asks for four whole CPUs, so the static CPU policy pins it: it gets four CPUs
      of its own. No other pod may run on them, even while they are idle.
    do: [{place: database}]
    pod: database
    light: {pod: database}
    facts: [{pod: database, pinned: 4}]
  - ask: >-
      The pod “proxy” is Guaranteed too, with a request and a limit of 1.5 CPUs. How many CPUs of its own does it get?
    options: ["0", "1", "2"]
    answer: 1
    means: {pod: proxy, pinned: [0, 1, 2]}
    then: [{place: proxy}]
    pod: proxy
    reveal: >-
      Only a whole number of CPUs is pinned, and nothing is rounded. The pod runs in the shared pool, which is every CPU
      that no pod holds.
    light: {cpus: "0,3-8,11-15"}
    facts: [{pod: proxy, class: Guaranteed, runs: true, pinned: 0}]
  - ask: >-
      The pod “web” has a request and a limit of two CPUs. It requests 2 GiB of memory, with a limit of 4 GiB. Is it
      pinned?
    options: ["Yes, to two CPUs", "No, it shares CPUs"]
    answer: 2
    means: {pod: web, pinned: [2, 0]}
    then: [{place: web}, {place: batch}]
    pod: web
    reveal: >-
      Its memory limit differs from its request, which makes it Burstable, and only Guaranteed pods are pinned. It joins
      the shared pool, as does the BestEffort pod “batch”.
    light: {panel: why}
    facts: [{pod: web, class: Burstable, runs: true, pinned: 0}, {pod: batch, runs: true, pinned: 0}]
  - task: Change the pod “web” so that it runs on two CPUs of its own.
    hint: Press F2 and choose the QoS class Guaranteed, which makes its limits equal to its requests.
    pod: web
    may: [pod]
    goal: [{pod: web, runs: true, pinned: 2}]
    solution: [{edit: web, requests: {memory: 4Gi}}]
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
