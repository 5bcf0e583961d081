# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: The four topology policies
takeaway: >-
  Every policy but `none` looks for the fewest NUMA nodes. When that fails, `best-effort` **splits** the pod, and the
  two strict ones **refuse** it.
steps:
  - say: Under the policy `none`, nobody looks at NUMA nodes.
    more: >-
      This node has four free CPUs on NUMA node 0, and six on NUMA node 1. The pod `small` asks for six. It would fit on
      the right, yet it would get the hatched CPUs.
    pod: small
    node: node-1-none
    show: [machine]
    facts:
      - {node: node-1-none, reserved: "0-1,4,8-9,12", freeCpu: 10}
      - {pod: small, node: node-1-none, verdict: split}
  - say: The policy [best-effort] looks for the fewest NUMA nodes that hold the pod.
    more: >-
      On the same machine, `small` now stays in one piece. If no NUMA node had room, this policy would split the pod
      rather than refuse it.
    pod: small
    node: node-2-best-effort
    show: [machine]
    facts:
      - {pod: small, node: node-2-best-effort, verdict: admitted, numaNodes: 1}
      - {pod: medium, node: node-2-best-effort, verdict: split}
  - say: Two stricter policies refuse a pod rather than settle for less.
    more: >-
      [restricted] demands as few NUMA nodes as the pod would need on an *empty* machine. [single-numa-node] demands
      exactly one. Each tile is a node with one of the four policies.
    pod: small
    node: node-3-restricted
    show: [map, machine]
    facts:
      - {pod: small, node: node-3-restricted, verdict: admitted, numaNodes: 1}
      - {pod: small, node: node-4-single, verdict: admitted, numaNodes: 1}
  - ask: The pod `medium` asks for eight CPUs. What does `restricted` do?
    more: Each NUMA node has eight CPUs, but neither has that many free.
    options:
      - {option: It splits the pod, why: "That is what `best-effort` does."}
      - It refuses the pod
    answer: 2
    means: {pod: medium, node: node-3-restricted, verdict: [split, refused]}
    pod: medium
    node: node-3-restricted
    show: [map, machine]
    reveal: On an empty machine one NUMA node would do, so `restricted` accepts no more than one.
    facts:
      - {pod: medium, node: node-3-restricted, verdict: refused, reason: TopologyAffinityError}
      - {pod: medium, node: node-2-best-effort, verdict: split}
  - ask: The pod `large` asks for ten CPUs. What does `restricted` do?
    more: That is more than any NUMA node has.
    options:
      - It splits the pod
      - {option: It refuses the pod, why: "Only `single-numa-node` refuses every pod that needs two NUMA nodes."}
    answer: 1
    means: {pod: large, node: node-3-restricted, verdict: [split, refused]}
    pod: large
    node: node-3-restricted
    show: [map, machine]
    reveal: Ten CPUs always need two NUMA nodes here. So `restricted` takes a larger pod than it refused.
    facts:
      - {pod: large, node: node-3-restricted, verdict: split}
      - {pod: large, node: node-4-single, verdict: refused}
  - task: Drag each of the three pods onto a node that takes it.
    more: Leave `node-1-none` empty. While you drag, every node shows its answer.
    hint: Only `best-effort` takes `medium`, and `single-numa-node` takes only `small`.
    node: node-2-best-effort
    show: [pods, map, machine]
    goal:
      - {node: node-1-none, pods: 0, lacks: "The node without a policy has to stay empty."}
      - {pending: 0, lacks: "Pods still to place: %1."}
    solution:
      - {place: small, node: node-4-single}
      - {place: medium, node: node-2-best-effort}
      - {place: large, node: node-3-restricted}
    done: The stricter the policy, the fewer pods it takes.
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: no-policy}
spec:
  nodes: [node-1-none]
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
  nodes: [node-2-best-effort]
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
  nodes: [node-3-restricted]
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
  nodes: [node-4-single]
  topology: {preset: small-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: single-numa-node
    reservedSystemCPUs: "0-1,4,8-9,12"
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-1-none}
  - metadata: {name: node-2-best-effort}
  - metadata: {name: node-3-restricted}
  - metadata: {name: node-4-single}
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
