# A student's file in the first format of Answers, which must be marked for good.
---
apiVersion: numascape/v1
kind: Lesson
title: "Who is pinned"
homework: true
steps:
  - say: "This server has two [sockets], with four cores in each."
    more: "Each small square is one [CPU](thread), and two of them make a core."
    show: [machine]
    light: {cpus: "5,13"}
  - ask: "How many CPUs of its own does `proxy` get?"
    more: "Its request and its limit are both one and a half CPUs."
    show: [machine, yaml]
    pod: proxy
    options: ["0", "1", "2"]
    then: [{place: proxy}]
  - task: "Get `web` two CPUs of its own."
    pod: web
    may: [pod]
    hint: "Compare its memory request with its limit."
    goal:
      - pod: web
        class: Guaranteed
        lacks: "It is still %1: each limit must equal its request."
      - {pod: web, runs: true, pinned: 2}
  - task: "Get `large` running, without changing it."
    pod: large
    show: [pods, machine, why]
    controls: [topologyManagerPolicy]
    goal: [{pod: large, runs: true}]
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
---
apiVersion: v1
kind: Node
metadata: {name: node-01}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: proxy}
    spec:
      containers: [{name: app, resources: {limits: {cpu: 1500m, memory: 1Gi}}}]
  - metadata: {name: web}
    spec:
      containers:
        - name: app
          resources: {requests: {cpu: 2, memory: 2Gi}, limits: {cpu: 2, memory: 4Gi}}
  - metadata: {name: large}
    spec:
      containers: [{name: app, resources: {limits: {cpu: 10, memory: 4Gi}}}]
---
apiVersion: numascape/v1
kind: Answers
format: 1
student: "A. Student"
steps:
  - {step: 2, choice: 2, settled: true}
  - step: 3
    from: 1
    changes:
      - {apiVersion: numascape/v1, kind: Scenario, format: 2, cursor: 2}
      - apiVersion: numascape/v1
        kind: Schedulers
        profiles: [{name: default-scheduler, kind: kube}]
      - apiVersion: numascape/v1
        kind: Moment
        moment: 1
        event: podEdited
        pod: default/web
        class: Guaranteed
      - apiVersion: numascape/v1
        kind: Step
        moment: 1
        action: editPod
        pod: default/web
      - apiVersion: numascape/v1
        kind: StepPart
        moment: 1
        object:
          apiVersion: v1
          kind: Pod
          metadata: {name: web, namespace: default}
          spec:
            containers:
              - name: app
                resources: {requests: {cpu: "2", memory: 4Gi}, limits: {cpu: "2", memory: 4Gi}}
      - apiVersion: numascape/v1
        kind: Moment
        moment: 2
        event: placed
        pod: default/web
        node: node-01
        class: Guaranteed
      - apiVersion: numascape/v1
        kind: Step
        moment: 2
        step: {place: default/web, node: node-01}
      - {apiVersion: numascape/v1, kind: EndOfScenario, objects: 8}
  - step: 4
    from: 1
    changes:
      - {apiVersion: numascape/v1, kind: Scenario, format: 2, cursor: 2}
      - apiVersion: numascape/v1
        kind: Schedulers
        profiles: [{name: default-scheduler, kind: kube}]
      - apiVersion: numascape/v1
        kind: Machine
        metadata: {name: small}
        spec:
          model: Small
          sources: {settings: user}
          nodes: []
          topology:
            sockets: ["0-3,8-11", "4-7,12-15"]
            l3Caches: ["0-3,8-11", "4-7,12-15"]
            cores: ["0,8", "1,9", "2,10", "3,11", "4,12", "5,13", "6,14", "7,15"]
            numaNodes:
              - {id: 0, cpus: "0-3,8-11", memory: 32Gi, distances: [10, 21]}
              - {id: 1, cpus: "4-7,12-15", memory: 32Gi, distances: [21, 10]}
          agent: kubelet
          kubelet:
            cpuManagerPolicy: static
            topologyManagerPolicy: best-effort
            reservedSystemCPUs: "0,8"
      - apiVersion: numascape/v1
        kind: Moment
        moment: 1
        event: nodesEdited
        node: node-01
        class: Burstable
      - apiVersion: numascape/v1
        kind: Step
        moment: 1
        action: amendNodes
        placesPods: false
        nodes: [node-01]
        refit: {settingsOnly: true, dropsAmounts: false, machine: small}
      - apiVersion: numascape/v1
        kind: Moment
        moment: 2
        event: placed
        pod: default/large
        node: node-01
        class: Guaranteed
      - apiVersion: numascape/v1
        kind: Step
        moment: 2
        step: {place: default/large, node: node-01}
      - {apiVersion: numascape/v1, kind: EndOfScenario, objects: 8}
