---
apiVersion: numascape/v1
kind: Scenario
format: 2
cursor: 0
---
apiVersion: numascape/v1
kind: Schedulers
profiles: [{name: default-scheduler, kind: kube}]
---
apiVersion: numascape/v1
kind: Gaps
missing:
  - {kind: kinds, names: [ResourceQuota]}
  - {kind: rollouts, names: [default/web]}
listed: [LimitRange]
contradictions: {n2: default/db}
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  annotations:
    numascape/kubelet: |
      maxPods: 50
      numascape/hugepages: [{size: 1G, count: 4, node: 1}]
      numascape/partial: true
status: {capacity: {cpu: "8", memory: 32Gi, pods: "30", hugepages-1Gi: 4Gi}}
---
apiVersion: numascape/v1
kind: EndOfScenario
