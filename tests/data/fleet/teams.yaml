# Two pools and three teams. The namespace "search" asks for the most CPU, but the team "retail" does.
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-0-1.ec2.internal
  labels: {kubernetes.io/arch: amd64, eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: medium,
           topology.kubernetes.io/zone: a}
status:
  capacity: {cpu: 9, memory: 34Gi, pods: 110}
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-0-2.ec2.internal
  labels: {kubernetes.io/arch: amd64, eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: medium,
           topology.kubernetes.io/zone: b}
status:
  capacity: {cpu: 9, memory: 34Gi, pods: 110}
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-0-3.ec2.internal
  labels: {kubernetes.io/arch: amd64, eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: medium,
           topology.kubernetes.io/zone: a}
status:
  capacity: {cpu: 9, memory: 34Gi, pods: 110}
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-0-4.ec2.internal
  labels: {kubernetes.io/arch: amd64, eks.amazonaws.com/nodegroup: gpu, node.kubernetes.io/instance-type: large,
           topology.kubernetes.io/zone: a}
status:
  capacity: {cpu: 17, memory: 66Gi, pods: 110, nvidia.com/gpu: 2}
  allocatable: {cpu: 16, memory: 64Gi, pods: 110, nvidia.com/gpu: 2}
---
apiVersion: v1
kind: Namespace
metadata: {name: search, labels: {team: discovery}}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-7d9f8b6c5-x2k4q
  namespace: shop
  labels: {team: retail, pod-template-hash: 7d9f8b6c5}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9f8b6c5, controller: true}]
spec:
  nodeName: ip-10-0-0-1.ec2.internal
  containers: [{name: app, resources: {requests: {cpu: 2, memory: 2Gi}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-7d9f8b6c5-b7m9z
  namespace: shop
  labels: {team: retail, pod-template-hash: 7d9f8b6c5}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-7d9f8b6c5, controller: true}]
spec:
  nodeName: ip-10-0-0-2.ec2.internal
  containers: [{name: app, resources: {requests: {cpu: 2, memory: 2Gi}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: cart-7d9f8b6c5-c4d5f
  namespace: basket
  labels: {team: retail, pod-template-hash: 7d9f8b6c5}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-7d9f8b6c5, controller: true}]
spec:
  nodeName: ip-10-0-0-1.ec2.internal
  containers: [{name: app, resources: {requests: {cpu: 3, memory: 2Gi}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: index-7d9f8b6c5-g6h7j
  namespace: search
  labels: {pod-template-hash: 7d9f8b6c5}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: index-7d9f8b6c5, controller: true}]
spec:
  nodeName: ip-10-0-0-4.ec2.internal
  containers: [{name: app, resources: {requests: {cpu: 5, memory: 4Gi}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: cache-7d9f8b6c5-k8l9m
  namespace: search
  labels: {pod-template-hash: 7d9f8b6c5}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cache-7d9f8b6c5, controller: true}]
spec:
  nodeName: ip-10-0-0-3.ec2.internal
  containers: [{name: app, resources: {requests: {cpu: 1, memory: 28Gi}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: proxy-n2p4q
  namespace: kube-system
  labels: {}
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: proxy, controller: true}]
spec:
  nodeName: ip-10-0-0-1.ec2.internal
  containers: [{name: app, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: train-7d9f8b6c5-r5s6t
  namespace: ml
  labels: {team: research, pod-template-hash: 7d9f8b6c5}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: train-7d9f8b6c5, controller: true}]
spec:
  nodeSelector: {eks.amazonaws.com/nodegroup: gpu}
  containers: [{name: app, resources: {requests: {cpu: 1, memory: 1Gi, nvidia.com/gpu: 4}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: train-7d9f8b6c5-v7w8x
  namespace: ml
  labels: {team: research, pod-template-hash: 7d9f8b6c5}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: train-7d9f8b6c5, controller: true}]
spec:
  nodeSelector: {eks.amazonaws.com/nodegroup: gpu}
  containers: [{name: app, resources: {requests: {cpu: 1, memory: 1Gi, nvidia.com/gpu: 4}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: pricing-7d9f8b6c5-z2b4c
  namespace: shop
  labels: {team: retail, pod-template-hash: 7d9f8b6c5}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: pricing-7d9f8b6c5, controller: true}]
spec:
  nodeName: ip-10-0-0-2.ec2.internal
  containers: [{name: app, resources: {requests: {cpu: 2, memory: 1Gi}}}]
status: {phase: Failed, reason: TopologyAffinityError}
