# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Scores, then and now
takeaway: >-
  A score weighs **room** against **balance**. In 2016 both ran from 0 to 10. Today they run to 100, and imbalance costs
  half as much, so the same pod can go to another node.
steps:
  - say: With the pod `web`, node-01 would be 50% full in CPUs and 20% in memory.
    more: >-
      The scheduler of 2016 gives a node two [scores](Score), each from 0 to 10. *Least requested* is for the room that
      stays free: 5 for CPUs and 8 for memory, or 6 on average, rounded down.
    do: [{place: encoder, node: node-01}, {place: database, node: node-02}, {set: {scheduler: classic}}]
    pod: web
    node: node-01
    show: [machine]
    facts:
      - {node: node-01, freeCpu: 6, freeGiB: 36}
      - {pod: web, request.cpu: 1, request.memory: 4Gi}
      - {pod: web, node: node-01, score.LeastRequestedPriority: 6}
  - say: On node-02 it would be 60% of both, so that node gets only 4 for room.
    more: >-
      The second score is *Balance*. It starts at 10, and loses a point for every 10% between CPUs and memory: a
      lopsided node runs out of one, and wastes the other.
    pod: web
    node: node-02
    show: [machine]
    facts:
      - {node: node-02, freeCpu: 5, freeGiB: 20}
      - {pod: web, node: node-02, score.LeastRequestedPriority: 4}
  - ask: The two scores are added up. Which node wins?
    more: For room, node-01 leads by 6 to 4. It would be 50% and 20% full, and node-02 60% and 60%.
    options:
      - {option: node-01, why: "It has more room, but a gap of 30% costs it three points for balance."}
      - node-02
    answer: 2
    means: {pod: web, best: [node-01, node-02]}
    pod: web
    node: node-01
    show: [map, scores]
    reveal: The fuller node wins, by 4 + 10 to 6 + 7.
    facts:
      - {pod: web, node: node-01, score: 13, score.BalancedResourceAllocation: 7}
      - {pod: web, node: node-02, score: 14, score.BalancedResourceAllocation: 10}
  - ask: Which node does today's scheduler pick?
    more: Scores now run to 100. For room, node-01 leads by 65 to 40. Each 10% of its 30% gap costs 5 points.
    do: [{set: {scheduler: kube}}]
    options:
      - node-01
      - {option: node-02, why: "Its lead in balance is now 15 points, and it is 25 behind in room."}
    answer: 1
    means: {pod: web, best: [node-01, node-02]}
    pod: web
    node: node-01
    show: [map, scores]
    reveal: The emptier node wins, by 65 + 85 to 40 + 100. Today's other scores are the same for both.
    facts:
      - {pod: web, node: node-01, score: 450, score.NodeResourcesFit: 65, score.NodeResourcesBalancedAllocation: 85}
      - {pod: web, node: node-02, score: 440, score.NodeResourcesFit: 40, score.NodeResourcesBalancedAllocation: 100}
  - task: Back in 2016, change the requests of `web` so that node-01 wins on points.
    more: Both nodes must still have room for it.
    hint: On node-01, memory is what is left over. A pod that requests more of it evens that node out.
    do: [{set: {scheduler: classic}}]
    pod: web
    node: node-01
    show: [scores, yaml]
    may: [pod]
    goal:
      - {pod: web, feasible: 2, lacks: "It is too large for a node now, so the filters decide and not the scores."}
      - {pod: web, node: node-02, rank: 2, lacks: "So far node-02 scores at least as much as node-01."}
    solution: [{edit: web, requests: {memory: 16Gi}}]
    done: Balance draws a pod to the node that has most left of what the pod needs most.
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology: {synthetic: "package:1 numa:1(memory=42GiB) core:5 pu:2"}
  kubelet:
    evictionHard: {memory.available: 2Gi}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01}
  - metadata: {name: node-02}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: encoder}
    spec: {containers: [{name: app, resources: {requests: {cpu: 4, memory: 4Gi}}}]}
  - metadata: {name: database}
    spec: {containers: [{name: app, resources: {requests: {cpu: 5, memory: 20Gi}}}]}
  - metadata: {name: web}
    spec: {containers: [{name: app, resources: {requests: {cpu: 1, memory: 4Gi}}}]}
