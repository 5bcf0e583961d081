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
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: usual}
value: 10
globalDefault: true
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: kata}
overhead: {podFixed: {cpu: 250m}}
---
apiVersion: v1
kind: LimitRange
metadata: {name: l, namespace: default}
spec:
  limits:
    - type: Container
      default: {cpu: "1", memory: 1Gi}
      defaultRequest: {cpu: "1", memory: 1Gi}
---
apiVersion: numascape/v1
kind: StoredPods
pods: [default/waits]
---
apiVersion: numascape/v1
kind: Gaps
missing: [{kind: services}]
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  annotations: {numascape/kubelet: "cpuManagerPolicy: static\nreservedSystemCPUs: \"0\"\n"}
status: {capacity: {cpu: "8", memory: 32Gi, pods: "30"}}
---
apiVersion: v1
kind: Pod
metadata: {name: waits, namespace: default}
spec: {containers: [{name: a, image: a}]}
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 10
