---
apiVersion: numascape/v1
kind: Scenario
format: 2
cursor: 0
poolLabel: rack
---
apiVersion: numascape/v1
kind: Schedulers
profiles: [{name: default-scheduler, kind: kube}]
---
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {rack: r1}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {rack: r1}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
---
apiVersion: v1
kind: Node
metadata: {name: n3, labels: {rack: r2}}
status: {allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 6
