# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Which CPUs a pod gets
takeaway: >-
  The kubelet takes **whole sockets, then whole cores, then single threads**, and starts where the machine is fullest.
  Left to itself it packs tightly, and does not keep a pod on one socket.
steps:
  - say: On every node, a program called the [kubelet] hands out the CPUs.
    more: >-
      It gives a pinned pod the largest pieces that fit: whole sockets, then whole cores, then single threads. The
      [reserved] CPUs, here 0 and 8, are never pinned.
    light: {cpus: "0,8"}
    facts: [{node: node-01, reserved: "0,8", setting.topologyManagerPolicy: none}]
  - ask: The pod `solver` asks for eight CPUs, as many as one socket has. Which does it get?
    options:
      - {option: The lowest free numbers, why: "The kubelet goes by the parts of the machine, not by numbers."}
      - All of socket 1
      - {option: Four on each socket, why: "It does not try to share the load between the sockets."}
    answer: 2
    means: {pod: solver, cpus: ["1-7,9", "4-7,12-15", "1-2,4-5,9-10,12-13"]}
    then: [{place: solver}]
    pod: solver
    reveal: Socket 1 is wholly free, so it is taken in one piece. Socket 0 is not, because of its reserved core.
    light: {pod: solver}
    facts: [{pod: solver, cpus: "4-7,12-15"}]
  - ask: The pod `gateway` asks for three CPUs. On how many cores will they lie?
    options:
      - {option: "1", why: "A core has only two threads."}
      - "2"
      - {option: "3", why: "That would break into three cores, and whole cores come first."}
    answer: 2
    means: {pod: gateway, cpus: ["1,9", "1-2,9", 1-3]}
    then: [{place: gateway}]
    pod: gateway
    reveal: It takes one whole core, CPUs 1 and 9, and then a single thread, CPU 2.
    light: {pod: gateway}
    facts: [{pod: gateway, cpus: "1-2,9"}]
  - ask: Socket 1 is empty again. Where do the four CPUs of the pod `cache` come from?
    more: The kubelet looks for whole cores on the fullest socket first.
    do: [{remove: solver}]
    options:
      - {option: From socket 1 alone,
         why: "That would be better for the pod, but socket 0 is fuller and has a free core."}
      - From both sockets
    answer: 2
    means: {pod: cache, numaNodes: [1, 0-1]}
    then: [{place: cache}]
    pod: cache
    reveal: >-
      It gets a core on each, and is [split]: wherever its memory lies, half of its CPUs are far from it.
    light: {pod: cache}
    facts: [{pod: cache, cpus: "3-4,11-12", verdict: split}]
  - task: Drag the three pods onto the machine, in an order that splits none of them.
    more: The node is empty, and `solver` now asks for six CPUs.
    hint: Socket 0 has six free CPUs, and is filled first. Which pod fills it exactly?
    do:
      - {edit: solver, requests: {cpu: 6}, limits: {cpu: 6}}
      - {place: solver}
      - {remove: cache}
      - {remove: gateway}
      - {remove: solver} # last, so that the list's order is not the answer
    show: [machine, pods]
    goal:
      - {pod: solver, numaNodes: [0, 1], lacks: "In this order `solver` ends up on both sockets. Start the step again."}
      - {pod: cache, numaNodes: [0, 1], lacks: "In this order `cache` ends up on both sockets. Start the step again."}
      - {pod: gateway, numaNodes: [0, 1],
         lacks: "In this order `gateway` ends up on both sockets. Start the step again."}
      - {pending: 0, lacks: "Pods still to place: %1."}
    solution: [{place: solver}, {place: cache}, {place: gateway}]
    done: >-
      With `solver` first, socket 0 is full and the others go to socket 1. In a real cluster nobody chooses the order.
    facts: [{pod: solver, numaNodes: 0}, {pod: cache, numaNodes: 1}, {pod: gateway, numaNodes: 1}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology: {preset: small-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: none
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
  - metadata: {name: cache}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
  - metadata: {name: gateway}
    spec: {containers: [{name: app, resources: {limits: {cpu: 3, memory: 4Gi}}}]}
  - metadata: {name: solver}
    spec: {containers: [{name: app, resources: {limits: {cpu: 8, memory: 4Gi}}}]}
