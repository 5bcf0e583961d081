# A lesson that uses every field.
apiVersion: numascape/v1
kind: Lesson
title: Who is pinned
takeaway: Only a **Guaranteed** pod that asks for *whole* CPUs gets them to itself.
steps:
  - say: This server has two [sockets], with four cores in each.
    more: Each small square is one [CPU](thread), and two of them make a core.
    show: [machine]
    light: {cpus: "5,13"}
    facts: [{node: node-01, sockets: 2, threads: ">=16"}]
  - ask: How many CPUs of its own does `proxy` get?
    more: Its request and its limit are both one and a half CPUs.
    show: [machine, yaml]
    pod: proxy
    options:
      - "0"
      - {option: "1", why: Nothing is rounded down.}
      - {option: "2", why: Nothing is rounded up.}
    answer: 1
    means: {pod: proxy, pinned: [0, 1, 2]}
    then: [{place: proxy}]
    reveal: Only a whole number of CPUs is pinned, so it shares the CPUs that no pod holds.
  - task: Get `web` two CPUs of its own.
    pod: web
    may: [pod]
    hint: Compare its memory request with its limit.
    goal:
      - {pod: web, class: Guaranteed, lacks: "It is still %1: each limit must equal its request."}
      - {pod: web, runs: true, pinned: 2}
    solution: [{edit: web, requests: {memory: 4Gi}}, {place: web}]
    done: The memory decided who gets the CPUs.
  - task: Get `large` running, without changing it.
    pod: large
    show: [pods, machine, why]
    controls: [topologyManagerPolicy]
    goal: [{pod: large, runs: true}]
    solution: [{set: {topologyManagerPolicy: best-effort}}, {place: large}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology: {preset: small-2s}
  kubelet: {cpuManagerPolicy: static, topologyManagerPolicy: single-numa-node, reservedSystemCPUs: "0,8"}
---
apiVersion: v1
kind: Node
metadata: {name: node-01}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: proxy}
    spec: {containers: [{name: app, resources: {limits: {cpu: 1500m, memory: 1Gi}}}]}
  - metadata: {name: web}
    spec: {containers: [{name: app, resources: {requests: {cpu: 2, memory: 2Gi}, limits: {cpu: 2, memory: 4Gi}}}]}
  - metadata: {name: large}
    spec: {containers: [{name: app, resources: {limits: {cpu: 10, memory: 4Gi}}}]}
