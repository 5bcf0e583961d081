# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: A node with room refuses a pod
takeaway: >-
  The **scheduler** goes by a node's totals, and the **kubelet** by its NUMA nodes. Where they disagree, the pod is sent
  to a node that refuses it, and fails.
steps:
  - say: Two judges decide where a pod runs, one after the other.
    more: >-
      The [scheduler] picks a node by its totals. Then the [kubelet] on that node looks for actual CPUs. Here its policy
      is [single-numa-node], so a pod must fit on one NUMA node.
    do:
      - {place: index, node: node-02}
      - {place: search, node: node-02}
      - {place: gateway, node: node-01}
      - {place: queue, node: node-01}
    node: node-01
    show: [machine]
    facts: [{node: node-01, setting.topologyManagerPolicy: single-numa-node}]
  - ask: The pod `database` asks for six CPUs. Which node does the scheduler pick?
    more: There are six free on node-01, and four on node-02.
    options:
      - node-01
      - {option: node-02, why: "Four free CPUs are too few, so it is filtered out."}
      - {option: Neither, why: "The scheduler sees six free CPUs on node-01, and not where they lie."}
    answer: 1
    means: {pod: database, best: [node-01, node-02, ""]}
    node: node-01
    show: [map, machine]
    reveal: Only node-01 passes the filters. The default scheduler knows nothing about NUMA nodes.
    facts: [{pod: database, best: node-01}, {node: node-01, freeCpu: 6}, {node: node-02, freeCpu: 4}]
  - ask: What happens when the pod arrives on node-01?
    more: Look at where its six free CPUs lie.
    options:
      - {option: It runs on both NUMA nodes, why: "The policy `single-numa-node` forbids that."}
      - {option: It waits for CPUs, why: "Pods wait for the scheduler. The kubelet says yes or no at once."}
      - It fails
    answer: 3
    means: {pod: database, node: node-01, verdict: [split, filtered, refused]}
    then: [{place: database}]
    pod: database
    node: node-01
    show: [machine]
    reveal: Two lie on one side and four on the other, so it is refused. Its replacement may be sent here again.
    light: {cpus: "3,6-7,11,14-15"}
    facts: [{pod: database, node: node-01, runs: false, verdict: refused, reason: TopologyAffinityError}]
  - say: A NUMA-aware scheduler is told what is free on each NUMA node.
    more: >-
      This add-on filters node-01 out. The pod now stays [pending] instead of failing, but it still has nowhere to run.
    do: [{set: {scheduler: numa-aware}}]
    pod: database
    node: node-01
    show: [map, machine]
    facts: [{pod: database, node: node-01, verdict: filtered, feasible: 0}]
  - task: Make room for `database` on one NUMA node, and place it.
    more: Drag a running pod from the list onto another node.
    hint: Drag `gateway` or `queue` onto node-02. That frees six CPUs on one NUMA node. Then place `database`.
    pod: database
    node: node-01
    show: [pods, map, machine]
    goal:
      - {pod: database, feasible: ">0", lacks: "No NUMA node has six free CPUs yet."}
      - {pod: database, runs: true}
    solution: [{remove: queue}, {place: queue, node: node-02}, {place: database}]
    done: The cluster had ten free CPUs all along. They only had to be brought together.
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
  - metadata: {name: node-02}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: gateway}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
  - metadata: {name: queue}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
  - metadata: {name: index}
    spec: {containers: [{name: app, resources: {limits: {cpu: 6, memory: 4Gi}}}]}
  - metadata: {name: search}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
  - metadata: {name: database}
    spec: {containers: [{name: app, resources: {limits: {cpu: 6, memory: 4Gi}}}]}
