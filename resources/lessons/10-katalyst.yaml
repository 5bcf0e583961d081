# A Numascape lesson: its steps, then the cluster that they play on. docs/lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Katalyst's levels and pools
steps:
  - say: >-
      Katalyst sorts pods into levels. A shared_cores pod, such as “shop”, runs in the pool “share”, which is as large
      as its pods' requests together: two CPUs so far.
    do: [{set: {scheduler: katalyst}}, {place: shop}]
    pod: shop
    light: {pod: shop}
    facts: [{node: node-01, pool.share: 2}]
  - say: >-
      Whatever the other levels leave becomes the pool “reclaim”, now 12 CPUs. It runs reclaimed_cores pods such as
      “batch”: work that can put up with being squeezed.
    do: [{place: batch}]
    pod: batch
    light: {pod: batch}
    facts: [{node: node-01, pool.reclaim: 12}, {pod: batch, runs: true}]
  - ask: A second shared_cores pod, “gateway”, requests two CPUs. What happens to the pool “reclaim”?
    options: [It keeps 12 CPUs, It shrinks to 10 CPUs]
    answer: 2
    means: {node: node-01, pool.reclaim: [12, 10]}
    then: [{place: gateway}]
    pod: gateway
    reveal: >-
      The pool “share” grows to four CPUs at the expense of “reclaim”. The pod “batch” keeps running, on fewer CPUs.
    light: {pod: gateway}
    facts: [{node: node-01, pool.share: 4, pool.reclaim: 10}]
  - ask: >-
      The dedicated_cores pod “ledger” asks for two CPUs of its own, bound to a NUMA node. How many CPUs do the pools
      lose?
    options: ["2", "4", "7"]
    answer: 3
    means: {node: node-01, pool.reclaim: [8, 6, 3]}
    then: [{place: ledger}]
    pod: ledger
    reveal: >-
      One dedicated pod closes its whole NUMA node to the pools, so they lose all seven of its unreserved CPUs. Five of
      these stay idle until more dedicated pods come.
    light: {numaNodes: "0"}
    facts: [{pod: ledger, pinned: 2, numaNodes: 0}, {node: node-01, pool.share: 4, pool.reclaim: 3, idle: 5}]
  - task: >-
      The dedicated_cores pod “cache” could use those idle CPUs, but the node will not take it. Mend the pod, keep its
      level, and place it.
    hint: Katalyst admits a dedicated_cores pod only with NUMA binding. Press F2 and switch it on.
    pod: cache
    may: [pod]
    goal: [{pod: cache, runs: true, class: dedicated_cores, numaNodes: 0}]
    solution:
      - {update: cache, annotations: {katalyst.kubewharf.io/memory_enhancement: '{"numa_binding": "true"}'}}
      - {place: cache}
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
    spec: {containers: [{name: app, resources: {limits: {cpu: 4, memory: 8Gi}}}]}
