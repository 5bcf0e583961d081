# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Katalyst lends idle CPUs
takeaway: >-
  Katalyst sorts pods into **levels**. Shared pods get a pool, reclaimed pods borrow what is left, and one dedicated pod
  closes its whole NUMA node to both.
steps:
  - say: "[Katalyst] takes over the handing out of CPUs, to put idle ones to work."
    more: >-
      Each pod names a *level*. Ordinary pods such as `shop` are [shared_cores]. They run in the pool `share`, which is
      as large as their requests together: two CPUs so far.
    do: [{set: {scheduler: katalyst}}, {place: shop}]
    light: {pod: shop}
    facts: [{node: node-01, pool.share: 2}]
  - say: Whatever is left becomes the pool `reclaim`, now 12 CPUs.
    more: >-
      It is lent to [reclaimed_cores] pods such as `batch`: work that can wait, and puts up with being squeezed at any
      time.
    do: [{place: batch}]
    light: {pod: batch}
    facts: [{node: node-01, pool.reclaim: 12}, {pod: batch, runs: true}]
  - ask: What happens to the pool `reclaim` when `gateway` arrives?
    more: It is a second shared pod, and requests two CPUs.
    options:
      - {option: It keeps 12 CPUs, why: "They were only lent, and a shared pod comes first."}
      - It shrinks to 10 CPUs
    answer: 2
    means: {node: node-01, pool.reclaim: [12, 10]}
    then: [{place: gateway}]
    pod: gateway
    reveal: The pool `share` grows to four CPUs at its expense. The pod `batch` keeps running, on fewer CPUs.
    light: {pod: gateway}
    facts: [{node: node-01, pool.share: 4, pool.reclaim: 10}, {pod: batch, runs: true}]
  - ask: The pod `ledger` asks for two CPUs of its own. How many CPUs do the pools lose?
    more: >-
      Its level is [dedicated_cores]. Such a pod is bound to one NUMA node, where the pools may then not run. One CPU on
      each side is reserved.
    options:
      - {option: "2", why: "It holds two, but the pools may not stay beside it."}
      - {option: "4", why: "The pools give up more than its cores: they leave the NUMA node."}
      - "7"
    answer: 3
    means: {node: node-01, pool.reclaim: [8, 6, 3]}
    then: [{place: ledger}]
    pod: ledger
    reveal: All of NUMA node 0 closes to the pools. Five of its CPUs stay idle until more dedicated pods come.
    light: {numaNodes: "0"}
    facts: [{pod: ledger, pinned: 2, numaNodes: 0}, {node: node-01, pool.share: 4, pool.reclaim: 3, idle: 5}]
  - task: The dedicated pod `cache` is refused. Mend it, and place it.
    more: Katalyst reads a pod's wishes from its *annotations*, the notes at the top of its YAML. Keep its level.
    hint: >-
      A dedicated pod must be bound to a NUMA node. After `numa_binding`, change `false` to `true`. Then press *Place
      it*.
    pod: cache
    show: [machine, yaml]
    may: [pod]
    goal:
      - {pod: cache, class: dedicated_cores, lacks: "Its level has to stay `dedicated_cores`."}
      - {pod: cache, verdict: [admitted, split],
         lacks: "The node still refuses it. Its answer stands above the machine."}
      - {pod: cache, runs: true, numaNodes: 0}
    solution:
      - {update: cache, annotations: {katalyst.kubewharf.io/memory_enhancement: '{"numa_binding": "true"}'}}
      - {place: cache}
    done: It runs on CPUs that were idle, so the pools lose nothing more.
    facts: [{node: node-01, pool.share: 4, pool.reclaim: 3}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology: {preset: small-2s}
  agent: katalyst
  kubelet: {topologyManagerPolicy: numeric}
  katalyst: {reservedCPUs: 2, enableReclaim: true, reclaimable: {millicpu: 8000, memory: 16Gi}}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01}
---
apiVersion: v1
kind: PodList
items:
  - metadata:
      name: shop
      annotations:
        katalyst.kubewharf.io/qos_level: shared_cores
    spec: {containers: [{name: app, resources: {requests: {cpu: 2, memory: 4Gi}}}]}
  - metadata:
      name: gateway
      annotations:
        katalyst.kubewharf.io/qos_level: shared_cores
    spec: {containers: [{name: app, resources: {requests: {cpu: 2, memory: 4Gi}}}]}
  - metadata:
      name: batch
      annotations:
        katalyst.kubewharf.io/qos_level: reclaimed_cores
    spec:
      containers:
        - name: app
          resources:
            limits:
              resource.katalyst.kubewharf.io/reclaimed_millicpu: 4000
              resource.katalyst.kubewharf.io/reclaimed_memory: 8Gi
  - metadata:
      name: ledger
      annotations:
        katalyst.kubewharf.io/qos_level: dedicated_cores
        katalyst.kubewharf.io/memory_enhancement: '{"numa_binding": "true"}'
    spec: {containers: [{name: app, resources: {limits: {cpu: 2, memory: 8Gi}}}]}
  - metadata:
      name: cache
      annotations:
        katalyst.kubewharf.io/qos_level: dedicated_cores
        katalyst.kubewharf.io/memory_enhancement: '{"numa_binding": "false"}'
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 8Gi}}}]}
