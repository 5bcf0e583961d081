apiVersion: numascape/v1
kind: Lesson
title: Making room
steps:
  - task: Let the scheduler make room for urgent.
    pod: urgent
    may: [pod, evict]
    goal: [{pod: urgent, runs: true, runsOn: node-01, priority: ">0", request.cpu: 3}]
    solution: [{edit: urgent, patch: {spec: {priorityClassName: high}}}, {place: urgent, preempt: true}]
    facts: [{pod: batch, runs: false}, {scheduler: kube}]
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: high}
value: 100
---
apiVersion: v1
kind: Node
metadata: {name: node-01}
status: {allocatable: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: batch}
    spec: {nodeName: node-01, containers: [{name: app, resources: {requests: {cpu: 3}}}]}
  - metadata: {name: urgent}
    spec: {containers: [{name: app, resources: {requests: {cpu: 3}}}]}
