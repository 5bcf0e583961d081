# A Numascape lesson: its steps, then the cluster that they play on. docs/lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Spreading against packing
steps:
  - say: >-
      The scheduler first filters out the nodes that cannot hold a pod, then scores the rest and picks the highest
      total. These four nodes each offer 16 CPUs to pods, and one of them already runs a web pod of four CPUs.
    do: [{place: web-1}]
    light: {panel: map}
    facts: [{node: node-01, pods: 1, freeCpu: 12}]
  - ask: Where does the default scheduler put the second web pod?
    options: [Beside the first, On an empty node]
    answer: 2
    means: {pod: web-2, best: [node-01, node-02]}
    pod: web-2
    reveal: >-
      Its default strategy, LeastAllocated, gives the most points to the node with the most left free. So pods spread
      out, and one failure hits few of them.
    light: {panel: scores}
    facts: [{pod: web-2, best: node-02}]
  - ask: >-
      Each node now runs one web pod, and 48 CPUs are free in all. How many nodes can take the pod “solver”, which asks
      for 14?
    do: [{place: web-2}, {place: web-3}, {place: web-4}]
    options: ["0", "3", "4"]
    answer: 1
    means: {pod: solver, feasible: [0, 3, 4]}
    pod: solver
    reveal: >-
      A pod must fit on one node, and each has only 12 CPUs free. Spreading leaves a little room everywhere, and much
      room nowhere.
    light: {panel: map}
    facts: [{nodesUsed: 4, freeCpu: 48}, {pod: solver, feasible: 0}]
  - ask: >-
      We start again with the strategy MostAllocated, which favours the fullest node. How many nodes will the four web
      pods use?
    do: [{remove: web-1}, {remove: web-2}, {remove: web-3}, {remove: web-4}, {set: {scheduler: bin-packing}}]
    options: ["1", "2", "4"]
    answer: 1
    means: {nodesUsed: [1, 2, 4]}
    then: [{place: web-1}, {place: web-2}, {place: web-3}, {place: web-4}]
    node: node-01
    reveal: >-
      They fill one node, and leave three free for large pods or for switching off. The price is that one failure now
      stops every web pod.
    light: {panel: map}
    facts: [{nodesUsed: 1}, {pod: solver, feasible: 3}]
  - task: >-
      Find the middle way: get all five pods running, with no more than two on any node.
    hint: Drag two of the web pods from node-01 onto one empty node, and “solver” onto another.
    pod: solver
    node: node-01
    goal: [{pending: 0, mostPods: 2}]
    solution: [{remove: web-3}, {place: web-3, node: node-02}, {remove: web-4}, {place: web-4, node: node-02}, {place: solver}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology: {synthetic: "package:1 numa:1(memory=66GiB) core:9 pu:2"}
  kubelet:
    cpuManagerPolicy: static
    reservedSystemCPUs: "0-1"
    memoryManagerPolicy: Static
    evictionHard: {memory.available: 2Gi}
    reservedMemory: [{numaNode: 0, limits: {memory: 2Gi}}]
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01}
  - metadata: {name: node-02}
  - metadata: {name: node-03}
  - metadata: {name: node-04}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: web-1}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 15Gi}}}]}
  - metadata: {name: web-2}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 15Gi}}}]}
  - metadata: {name: web-3}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 15Gi}}}]}
  - metadata: {name: web-4}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 15Gi}}}]}
  - metadata: {name: solver}
    spec: {containers: [{name: app, resources: {limits: {cpu: 14, memory: 32Gi}}}]}
