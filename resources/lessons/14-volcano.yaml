# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Volcano keeps a ledger
takeaway: >-
  Volcano **books** CPUs in a ledger, so that it can pick a node with room on one NUMA node. It **pins** nothing: the
  kubelet still chooses the real CPUs, at times others.
steps:
  - say: "[Volcano] is another scheduler, made for batch jobs. It does look at NUMA nodes."
    more: >-
      It keeps a ledger of each node's CPUs, and *books* some for every pod that it sends there. Booked CPUs are drawn
      as outlines, like those of `render`.
    do: [{set: {scheduler: volcano}}, {place: render, node: node-01}]
    node: node-01
    show: [machine]
    light: {pod: render}
    facts: [{pod: render, pinned: 4, numaNodes: 0}]
  - ask: The pod `solver` needs five CPUs on one NUMA node. Where may it go?
    more: By their totals, both nodes have room. Click a tile to see that node's ledger.
    do: [{place: mesh, node: node-01}, {place: fold, node: node-02}]
    options:
      - {option: To either node, why: "That is how the default scheduler sees it, since it goes by totals."}
      - Only to node-02
    answer: 2
    means: {pod: solver, feasible: [2, 1]}
    pod: solver
    node: node-01
    show: [map, machine]
    reveal: The ledger shows that no NUMA node of node-01 has five, so the pod is never sent there to fail.
    facts: [{node: node-01, freeCpu: 6}, {pod: solver, best: node-02, numaNodes: 1}]
  - ask: Volcano has booked five CPUs for `solver`. Does it run on them?
    more: Volcano only picks the node. There the [kubelet] starts the pod, as it always does.
    do: [{place: solver}]
    options:
      - {option: "Yes, on exactly those", why: "The kubelet never sees the ledger, and chooses by its own rules."}
      - No, partly on others
    answer: 2
    means: {pod: solver, kubeletCpus: ["5-7,13-14", "4-6,12-13"]}
    pod: solver
    node: node-02
    show: [machine]
    reveal: The kubelet pins the five that are ringed. Volcano wrongly takes CPUs 4 and 12 for reserved.
    light: {cpus: "4-6,12-13"}
    facts: [{pod: solver, cpus: "5-7,13-14", kubeletCpus: "4-6,12-13"}, {node: node-02, reserved: "0,4,8,12"}]
  - task: No node takes the pod `train`, although node-01 has room. Mend it, and place it.
    more: >-
      A pod names the [topology policy] that it wants in an *annotation*, a note in its YAML. Volcano sends it only to
      nodes that have that very policy.
    hint: >-
      It asks for `restricted`, and both nodes have `single-numa-node`. Change the annotation, then press *Place it*.
    pod: train
    node: node-01
    show: [machine, yaml]
    may: [pod]
    goal:
      - {pod: train, class: Guaranteed, request.cpu: 2, lacks: "Leave its requests and limits as they were."}
      - {pod: train, feasible: ">0", lacks: "No node has the policy that it names."}
      - {pod: train, runs: true}
    solution:
      - {edit: train, patch: {metadata: {annotations: {volcano.sh/numa-topology-policy: single-numa-node}}}}
      - {place: train}
    done: The names have to match. A stricter policy on the node does not count.
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: reserves-1}
spec:
  nodes: [node-01]
  topology: {preset: small-2s}
  agent: volcano
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: single-numa-node
    kubeReserved: {cpu: "1"}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: reserves-2}
spec:
  nodes: [node-02]
  topology: {preset: small-2s}
  agent: volcano
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: single-numa-node
    kubeReserved: {cpu: "2"}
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
  - metadata: {name: render, annotations: {volcano.sh/numa-topology-policy: single-numa-node}}
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
  - metadata: {name: mesh, annotations: {volcano.sh/numa-topology-policy: single-numa-node}}
    spec: {containers: [{name: app, resources: {limits: {cpu: 5, memory: 4Gi}}}]}
  - metadata: {name: fold, annotations: {volcano.sh/numa-topology-policy: single-numa-node}}
    spec: {containers: [{name: app, resources: {limits: {cpu: 6, memory: 4Gi}}}]}
  - metadata: {name: solver, annotations: {volcano.sh/numa-topology-policy: single-numa-node}}
    spec: {containers: [{name: app, resources: {limits: {cpu: 5, memory: 4Gi}}}]}
  - metadata: {name: train, annotations: {volcano.sh/numa-topology-policy: restricted}}
    spec: {containers: [{name: app, resources: {limits: {cpu: 2, memory: 4Gi}}}]}
