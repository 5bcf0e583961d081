# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: How the scheduler picks a node
takeaway: >-
  The scheduler **filters**, then **scores**. Spreading pods out limits the harm of a failure; packing them keeps whole
  nodes free for large pods.
steps:
  - say: A [cluster] has many nodes, and the [scheduler] picks one for each pod.
    more: >-
      Each tile is a node with 16 CPUs for pods, and shows how much of that is requested. Click one to look inside. The
      first runs a web pod of four CPUs.
    do: [{place: web-1}]
    node: node-01
    show: [map, machine]
    facts: [{node: node-01, pods: 1, freeCpu: 12}, {node: node-02, freeCpu: 16}]
  - ask: Where does the second web pod go?
    more: The scheduler [filters] out the nodes without room, and gives the emptiest of the rest the best [score].
    options:
      - {option: Beside the first, why: "That node has room, but less than the others, so it scores lower."}
      - On an empty node
    answer: 2
    means: {pod: web-2, best: [node-01, node-02]}
    pod: web-2
    node: node-01
    show: [map, scores]
    reveal: The three empty nodes tie for the best score. So pods spread out, and one failure hits few of them.
    facts: [{pod: web-2, best: node-02}, {pod: web-2, node: node-04, rank: 1}, {pod: web-2, node: node-01, rank: ">1"}]
  - ask: The pod `solver` asks for 14 CPUs. How many nodes can take it?
    more: Each node now runs one web pod, and 48 CPUs are free in all.
    do: [{place: web-2}, {place: web-3}, {place: web-4}]
    options:
      - "0"
      - {option: "3", why: "48 CPUs would hold it three times, but a pod cannot span nodes."}
      - {option: "4", why: "Each node has 16 CPUs, but four of them are taken."}
    answer: 1
    means: {pod: solver, feasible: [0, 3, 4]}
    pod: solver
    node: node-01
    show: [map, machine]
    reveal: Each node has only 12 CPUs free. Spreading leaves a little room everywhere, and much room nowhere.
    facts: [{nodesUsed: 4, freeCpu: 48}, {pod: solver, feasible: 0}]
  - ask: We start again. How many nodes will the four web pods use?
    more: This time the *fullest* node that has room scores best. That is called [bin packing].
    do: [{remove: web-1}, {remove: web-2}, {remove: web-3}, {remove: web-4}, {set: {scheduler: bin-packing}}]
    options:
      - "1"
      - {option: "2", why: "A second node is used only when the first has no room, and four pods just fit."}
      - {option: "4", why: "That was spreading. Now a node that runs a pod beats an empty one."}
    answer: 1
    means: {nodesUsed: [1, 2, 4]}
    then: [{place: web-1}, {place: web-2}, {place: web-3}, {place: web-4}]
    node: node-01
    show: [map, machine]
    reveal: Three nodes stay free for large pods. The price is that one failure now stops every web pod.
    facts: [{nodesUsed: 1}, {pod: solver, feasible: 3}]
  - task: "Find the middle way: get all five pods running, with no more than two on any node."
    more: Click a node to list its pods, and drag one of them onto another node.
    hint: Drag two of the web pods onto one empty node, and `solver` onto another.
    node: node-01
    show: [pods, map, machine]
    goal:
      - {mostPods: "<3", lacks: "One node still runs %1 pods."}
      - {pending: 0, lacks: "Pods still to place: %1."}
    solution:
      - {remove: web-3}
      - {place: web-3, node: node-02}
      - {remove: web-4}
      - {place: web-4, node: node-02}
      - {place: solver}
    done: A failure now stops at most half of the web pods, and `solver` still has room.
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
