# A dump that does not say whether the cluster has workloads.
kind: Node
metadata: {name: n1, uid: "1"}
status: {allocatable: {cpu: 4, memory: 8Gi, pods: 110}}
---
kind: Pod
metadata: {name: web, uid: "2"}
spec:
  nodeName: n1
  containers: [{name: web, image: web, resources: {requests: {cpu: 500m}}}]
status: {phase: Running}
