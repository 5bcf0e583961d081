# A lesson with only the fields of release 0.1.0, which must play for good.
apiVersion: numascape/v1
kind: Lesson
title: A node with room refuses a pod
steps:
  - say: >-
      Two judges decide where a pod runs. The scheduler picks a node by its totals, and then the kubelet on that node
      looks for actual CPUs. Both nodes here have the policy single-numa-node.
    do:
      - {place: index, node: node-02}
      - {place: search, node: node-02}
      - {place: gateway, node: node-01}
      - {place: queue, node: node-01}
    light: {panel: map}
    facts: [{node: node-01, setting.topologyManagerPolicy: single-numa-node}]
  - ask: >-
      The pod “database” asks for six CPUs. There are six free on node-01 and four on node-02. Which node does the
      scheduler pick?
    options: [node-01, node-02, Neither]
    answer: 1
    means: {pod: database, best: [node-01, node-02, ""]}
    node: node-01
    reveal: >-
      Only node-01 has six CPUs that no pod requests, so it passes the filters. The default scheduler knows nothing
      about NUMA nodes.
    light: {panel: map}
    facts: [{pod: database, best: node-01}, {node: node-01, freeCpu: 6}, {node: node-02, freeCpu: 4}]
  - ask: Look at where the six free CPUs of node-01 lie. What happens when the pod arrives?
    options: [It runs on both NUMA nodes, It waits for CPUs, It fails]
    answer: 3
    means: {pod: database, node: node-01, verdict: [split, filtered, refused]}
    then: [{place: database}]
    pod: database
    node: node-01
    reveal: >-
      Two are on one NUMA node and four on the other, so the kubelet refuses with TopologyAffinityError. In a real
      cluster the pod has then failed for good, and its replacement may well be sent to the same node again.
    light: {cpus: "3,6-7,11,14-15"}
    facts: [{pod: database, node: node-01, runs: false, verdict: refused, reason: TopologyAffinityError}]
  - say: >-
      A NUMA-aware scheduler sees the free CPUs of each NUMA node, and filters node-01 out. The pod now waits instead of
      failing, but it still has nowhere to run.
    do: [{set: {scheduler: numa-aware}}]
    pod: database
    node: node-01
    light: {panel: why}
    facts: [{pod: database, node: node-01, verdict: filtered, feasible: 0}]
  - task: Get “database” admitted without adding a node or changing a policy. Every other pod must keep running.
    hint: Drag “gateway” or “queue” from node-01 onto node-02. That frees six CPUs on one NUMA node.
    pod: database
    node: node-01
    goal: [{pod: database, runs: true}]
    solution: [{remove: queue}, {place: queue, node: node-02}, {place: database}]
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
