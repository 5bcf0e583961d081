# A Numascape lesson: its steps, then the cluster that they play on. docs/lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: The four topology policies
steps:
  - say: >-
      These four nodes differ only in their topology policy, and are named after it. Each has four free CPUs on NUMA
      node 0 and six on NUMA node 1; the others are reserved.
    node: no-policy
    light: {panel: map}
    facts: [{node: no-policy, reserved: "0-1,4,8-9,12", freeCpu: 10}]
  - ask: >-
      The pod “small” asks for six CPUs, which would fit on NUMA node 1. Under how many of the four policies does it end
      up there?
    options: ["1", "3", "4"]
    answer: 2
    pod: small
    node: no-policy
    reveal: >-
      Three policies look for the fewest NUMA nodes that can hold the pod. Under the policy “none”, the CPU Manager
      starts on the fuller socket and splits the pod.
    light: {panel: map}
    facts:
      - {pod: small, node: no-policy, verdict: split}
      - {pod: small, node: best-effort, verdict: admitted, numaNodes: 1}
      - {pod: small, node: restricted, verdict: admitted, numaNodes: 1}
      - {pod: small, node: single-numa-node, verdict: admitted, numaNodes: 1}
  - ask: >-
      The pod “medium” asks for eight CPUs. A NUMA node of this machine has eight, but neither has that many free. What
      does “restricted” do?
    options: [It splits the pod, It refuses the pod]
    answer: 2
    means: {pod: medium, node: restricted, verdict: [split, refused]}
    pod: medium
    node: restricted
    reveal: >-
      The policy “restricted” insists on the fewest NUMA nodes that could hold the pod on an empty machine, which here
      is one. The policy “best-effort” looks for the same, but settles for a split.
    light: {panel: why}
    facts:
      - {pod: medium, node: restricted, verdict: refused, reason: TopologyAffinityError}
      - {pod: medium, node: best-effort, verdict: split}
  - ask: The pod “large” asks for ten CPUs, more than any NUMA node has. What does “restricted” do now?
    options: [It splits the pod, It refuses the pod]
    answer: 1
    means: {pod: large, node: restricted, verdict: [split, refused]}
    pod: large
    node: restricted
    reveal: >-
      Ten CPUs can never fit on fewer than two NUMA nodes, so “restricted” accepts two, and admits a larger pod than the
      one it refused. Only single-numa-node never splits a container.
    light: {panel: map}
    facts:
      - {pod: large, node: restricted, verdict: split}
      - {pod: large, node: single-numa-node, verdict: refused}
  - task: Place all three pods, and leave the node no-policy empty.
    hint: >-
      Each node has room for one of them. Only “best-effort” takes “medium”, and single-numa-node takes only “small”.
    pod: small
    goal: [{pending: 0}, {node: no-policy, pods: 0}]
    solution:
      - {place: small, node: single-numa-node}
      - {place: medium, node: best-effort}
      - {place: large, node: restricted}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: no-policy}
spec:
  nodes: [no-policy]
  topology: {preset: small-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: none
    reservedSystemCPUs: "0-1,4,8-9,12"
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: best-effort}
spec:
  nodes: [best-effort]
  topology: {preset: small-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: best-effort
    reservedSystemCPUs: "0-1,4,8-9,12"
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: restricted}
spec:
  nodes: [restricted]
  topology: {preset: small-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: restricted
    reservedSystemCPUs: "0-1,4,8-9,12"
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: single-numa-node}
spec:
  nodes: [single-numa-node]
  topology: {preset: small-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: single-numa-node
    reservedSystemCPUs: "0-1,4,8-9,12"
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: no-policy}
  - metadata: {name: best-effort}
  - metadata: {name: restricted}
  - metadata: {name: single-numa-node}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: small}
    spec: {containers: [{name: app, resources: {limits: {cpu: 6, memory: 4Gi}}}]}
  - metadata: {name: medium}
    spec: {containers: [{name: app, resources: {limits: {cpu: 8, memory: 4Gi}}}]}
  - metadata: {name: large}
    spec: {containers: [{name: app, resources: {limits: {cpu: 10, memory: 4Gi}}}]}
