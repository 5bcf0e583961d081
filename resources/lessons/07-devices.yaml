# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Near and far devices
takeaway: >-
  A topology policy keeps CPUs and **devices** on one NUMA node where it can. It cannot change the wiring: where that is
  impossible, it only chooses between a split and a refusal.
steps:
  - say: Devices are wired to one NUMA node too, and are far from the other.
    more: >-
      This node has a [GPU], a graphics processor, on each side. Its only [NIC] for pods, a network card, is on NUMA
      node 1.
    light: {numaNodes: "1"}
    facts: [{node: node-01, devicesOn.0: gpu0, devicesOn.1: "gpu1,nic0"}]
  - ask: Will the CPUs of the pod `stream` lie beside the NIC?
    more: It asks for four CPUs, a GPU and the NIC. The [topology policy] is `none`.
    options:
      - {option: "Yes, on NUMA node 1", why: "Without a policy, the part that picks CPUs knows nothing of devices."}
      - No, on NUMA node 0
    answer: 2
    means: {pod: stream, numaNodes: [1, 0]}
    then: [{place: stream}]
    pod: stream
    reveal: Its CPUs come from the fuller socket, as always. Every network packet has to cross the link.
    light: {pod: stream}
    facts: [{pod: stream, verdict: split, numaNodes: 0}]
  - ask: We start again, with the policy `single-numa-node`. Which GPU will `stream` get?
    more: Now the CPUs, the GPU and the NIC must all come from one NUMA node.
    do: [{remove: stream}, {set: {topologyManagerPolicy: single-numa-node}}]
    options:
      - {option: The one on NUMA node 0, why: "There is no NIC on that side."}
      - The one on NUMA node 1
      - {option: Either of them, why: "Both are free, but only one is beside the NIC."}
    answer: 2
    means: {pod: stream, devices: ["gpu0,nic0", "gpu1,nic0", ""]}
    then: [{place: stream}]
    pod: stream
    reveal: Only NUMA node 1 can supply all three, so the NIC decides for the others.
    light: {pod: stream}
    facts: [{pod: stream, verdict: admitted, numaNodes: 1, devices: "gpu1,nic0"}]
  - ask: The pod `trainer` asks for four CPUs and both GPUs. Does it run?
    more: The node is empty again, and its policy is still `single-numa-node`.
    do: [{remove: stream}]
    options:
      - {option: "Yes, both GPUs are free", why: "They are, but the policy allows only one NUMA node."}
      - No, it is refused
    answer: 2
    means: {pod: trainer, verdict: [admitted, refused]}
    then: [{place: trainer}]
    pod: trainer
    reveal: No NUMA node has two GPUs, so this policy refuses the pod even on an empty machine.
    facts: [{pod: trainer, verdict: refused, reason: TopologyAffinityError}]
  - task: Find a policy that takes `trainer`, and still keeps other pods together.
    more: Try each, and read the node's answer. Then drag the pod onto the machine.
    hint: The policy `restricted` refuses too, because the CPUs would fit on one NUMA node while the GPUs need two.
    pod: trainer
    show: [pods, machine]
    controls: [topologyManagerPolicy]
    goal:
      - {pod: trainer, verdict: [admitted, split], lacks: "This policy refuses `trainer`."}
      - {node: node-01, setting.topologyManagerPolicy: best-effort, lacks: "That takes it, but keeps no pod together."}
      - {pod: trainer, runs: true}
    solution: [{set: {topologyManagerPolicy: best-effort}}, {place: trainer}]
    done: It runs, with one GPU near its CPUs and one far away.
    facts: [{pod: trainer, verdict: split, numaNodes: 0, devices: "gpu0,gpu1"}]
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
