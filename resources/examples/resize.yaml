# Pods that are resized in place count for what they hold, not for what they ask. postgres was told to shrink to 8 CPUs,
# but still holds 48, so node-01 is full. search asks for 96, more than node-02 has, and so counts for the 16 that it holds.
# On node-03, pod-level resources count in place of the containers' sum.
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: two-sockets}
spec:
  nodes: [node-01, node-02, node-03]
  topology: {preset: lab-2s}
  kubelet: {reservedSystemCPUs: "0,32"}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01}
  - metadata: {name: node-02}
  - metadata: {name: node-03}
---
apiVersion: v1
kind: Pod
metadata: {name: postgres}
spec:
  nodeName: node-01
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: 8, memory: 64Gi}}
status:
  conditions: [{type: PodResizeInProgress, status: "True"}]
  containerStatuses:
    - name: app
      image: app
      allocatedResources: {cpu: 8, memory: 64Gi}
      resources: {requests: {cpu: 48, memory: 64Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: search}
spec:
  nodeName: node-02
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: 96, memory: 32Gi}}
status:
  conditions: [{type: PodResizePending, status: "True", reason: Infeasible}]
  containerStatuses:
    - name: app
      image: app
      allocatedResources: {cpu: 16, memory: 32Gi}
      resources: {requests: {cpu: 16, memory: 32Gi}}
---
apiVersion: v1
kind: Pod
metadata: {name: workers}
spec:
  nodeName: node-03
  resources: {requests: {cpu: 44, memory: 48Gi}}
  containers: [{name: first}, {name: second}]
---
apiVersion: v1
kind: Pod
metadata: {name: report}
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: 24, memory: 16Gi}}
---
apiVersion: numascape/v1
kind: Timeline
metadata: {name: so-far}
steps:
  - {place: default/report, node: node-01}
