# A Numascape lesson: its steps, then the cluster that they play on. docs/lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: GPU and NIC locality
steps:
  - say: >-
      A GPU or a network card (NIC) is wired to one socket, and is remote from the other. This node has a GPU on each
      NUMA node, and its only NIC for pods on NUMA node 1.
    light: {numaNodes: "1"}
    facts: [{node: node-01, devicesOn.0: gpu0, devicesOn.1: "gpu1,nic0"}]
  - ask: >-
      The pod “stream” asks for four CPUs, a GPU and the NIC. No topology policy is set. Will its CPUs be beside the
      NIC?
    options: ["Yes, on NUMA node 1", "No, on NUMA node 0"]
    answer: 2
    means: {pod: stream, numaNodes: [1, 0]}
    then: [{place: stream}]
    pod: stream
    reveal: >-
      The CPU Manager knows nothing of devices, and starts on the fuller socket. Every packet has to cross the link
      between the sockets.
    light: {pod: stream}
    facts: [{pod: stream, verdict: split, numaNodes: 0}]
  - ask: The pod is off the node again, and the policy is now single-numa-node. Which GPU will “stream” get?
    do: [{remove: stream}, {set: {topologyManagerPolicy: single-numa-node}}]
    options: [The one on NUMA node 0, The one on NUMA node 1, Either of them]
    answer: 2
    means: {pod: stream, devices: ["gpu0,nic0", "gpu1,nic0", ""]}
    then: [{place: stream}]
    pod: stream
    reveal: >-
      CPUs, GPU and NIC each give hints about where they could come from. Only NUMA node 1 suits all three, so the NIC
      decides for the others.
    light: {panel: why}
    facts: [{pod: stream, verdict: admitted, numaNodes: 1, devices: "gpu1,nic0"}]
  - ask: The node is empty once more. The pod “trainer” asks for four CPUs and both GPUs. Is it admitted?
    do: [{remove: stream}]
    options: ["Yes, both GPUs are free", "No, they are too far apart"]
    answer: 2
    means: {pod: trainer, verdict: [admitted, refused]}
    then: [{place: trainer}]
    pod: trainer
    reveal: >-
      No NUMA node has two GPUs, so single-numa-node refuses the pod even on an empty machine. The scheduler only counts
      two free GPUs, and sends it here all the same.
    light: {panel: why}
    facts: [{pod: trainer, best: node-01, verdict: refused, reason: TopologyAffinityError}]
  - task: >-
      Find a topology policy that admits “trainer” and still aligns other pods where it can. Set it, and place
      “trainer”.
    hint: Press F4. The policy “restricted” refuses too, because the CPUs prefer one NUMA node while the GPUs need two.
    pod: trainer
    may: [settings]
    goal: [{pod: trainer, runs: true, pinned: 4}, {node: node-01, setting.topologyManagerPolicy: best-effort}]
    solution: [{set: {topologyManagerPolicy: best-effort}}, {place: trainer}]
  - say: >-
      The pod “trainer” runs, with one GPU near its CPUs and one far away, as the Distance page shows. A policy cannot
      change the wiring; it only chooses between a split and a refusal.
    pod: trainer
    page: distance
    facts: [{pod: trainer, runs: true, verdict: split, numaNodes: 0, devices: "gpu0,gpu1"}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology:
    preset: small-2s
    devices:
      - {resource: nvidia.com/gpu, id: gpu0, numaNode: 0}
      - {resource: nvidia.com/gpu, id: gpu1, numaNode: 1}
      - {resource: example.com/nic, id: nic0, numaNode: 1}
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
  - metadata: {name: stream}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi, nvidia.com/gpu: 1, example.com/nic: 1}}}]}
  - metadata: {name: trainer}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 16Gi, nvidia.com/gpu: 2}}}]}
