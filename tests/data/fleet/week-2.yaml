# The cluster of week-1.yaml a week later: g6 went, g7 and g8 came, and basket is gone.
---
{apiVersion: v1, kind: Node, metadata: {name: g1, labels: {kubernetes.io/arch: amd64,
  eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: m6i.xlarge}},
 status: {capacity: {cpu: 4, memory: 15Gi, pods: 58}, allocatable: {cpu: 3900m, memory: 14Gi, pods: 58}}}
---
{apiVersion: v1, kind: Node, metadata: {name: g2, labels: {kubernetes.io/arch: amd64,
  eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: m6i.xlarge}},
 status: {capacity: {cpu: 4, memory: 15Gi, pods: 58}, allocatable: {cpu: 3900m, memory: 14Gi, pods: 58}}}
---
{apiVersion: v1, kind: Node, metadata: {name: g3, labels: {kubernetes.io/arch: amd64,
  eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: m6i.xlarge}},
 status: {capacity: {cpu: 4, memory: 15Gi, pods: 58}, allocatable: {cpu: 3900m, memory: 14Gi, pods: 58}}}
---
{apiVersion: v1, kind: Node, metadata: {name: g4, labels: {kubernetes.io/arch: amd64,
  eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: m6i.xlarge}},
 status: {capacity: {cpu: 4, memory: 15Gi, pods: 58}, allocatable: {cpu: 3900m, memory: 14Gi, pods: 58}}}
---
{apiVersion: v1, kind: Node, metadata: {name: g5, labels: {kubernetes.io/arch: amd64,
  eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: m6i.xlarge}},
 status: {capacity: {cpu: 4, memory: 15Gi, pods: 58}, allocatable: {cpu: 3900m, memory: 14Gi, pods: 58}}}
---
{apiVersion: v1, kind: Node, metadata: {name: g7, labels: {kubernetes.io/arch: amd64,
  eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: m6i.xlarge}},
 status: {capacity: {cpu: 4, memory: 15Gi, pods: 58}, allocatable: {cpu: 3900m, memory: 14Gi, pods: 58}}}
---
{apiVersion: v1, kind: Node, metadata: {name: g8, labels: {kubernetes.io/arch: amd64,
  eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: m6i.xlarge}},
 status: {capacity: {cpu: 4, memory: 15Gi, pods: 58}, allocatable: {cpu: 3900m, memory: 14Gi, pods: 58}}}
---
{apiVersion: v1, kind: Node, metadata: {name: m1, labels: {kubernetes.io/arch: amd64,
  eks.amazonaws.com/nodegroup: memory, node.kubernetes.io/instance-type: r6i.xlarge}},
 spec: {taints: [{key: dedicated, value: memory, effect: NoSchedule}]},
 status: {capacity: {cpu: 4, memory: 31Gi, pods: 58}, allocatable: {cpu: 3900m, memory: 30Gi, pods: 58}}}
---
{apiVersion: v1, kind: Node, metadata: {name: m2, labels: {kubernetes.io/arch: amd64,
  eks.amazonaws.com/nodegroup: memory, node.kubernetes.io/instance-type: r6i.xlarge}},
 spec: {taints: [{key: dedicated, value: memory, effect: NoSchedule}]},
 status: {capacity: {cpu: 4, memory: 31Gi, pods: 58}, allocatable: {cpu: 3900m, memory: 30Gi, pods: 58}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: checkout-api-7d9f8b6c5-x2k4b, namespace: shop,
  labels: {pod-template-hash: 7d9f8b6c5}, ownerReferences: [{kind: ReplicaSet, name: checkout-api-7d9f8b6c5, controller: true}]},
 spec: {nodeName: g1, nodeSelector: {eks.amazonaws.com/nodegroup: general},
  containers: [{name: app, resources: {requests: {cpu: 1, memory: 1Gi}}}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: checkout-api-7d9f8b6c5-x2k4c, namespace: shop,
  labels: {pod-template-hash: 7d9f8b6c5}, ownerReferences: [{kind: ReplicaSet, name: checkout-api-7d9f8b6c5, controller: true}]},
 spec: {nodeName: g2, nodeSelector: {eks.amazonaws.com/nodegroup: general},
  containers: [{name: app, resources: {requests: {cpu: 1, memory: 1Gi}}}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: checkout-api-7d9f8b6c5-x2k4d, namespace: shop,
  labels: {pod-template-hash: 7d9f8b6c5}, ownerReferences: [{kind: ReplicaSet, name: checkout-api-7d9f8b6c5, controller: true}]},
 spec: {nodeName: g3, nodeSelector: {eks.amazonaws.com/nodegroup: general},
  containers: [{name: app, resources: {requests: {cpu: 1, memory: 1Gi}}}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: checkout-api-7d9f8b6c5-x2k4f, namespace: shop,
  labels: {pod-template-hash: 7d9f8b6c5}, ownerReferences: [{kind: ReplicaSet, name: checkout-api-7d9f8b6c5, controller: true}]},
 spec: {nodeName: g4, nodeSelector: {eks.amazonaws.com/nodegroup: general},
  containers: [{name: app, resources: {requests: {cpu: 1, memory: 1Gi}}}]}}
---
{apiVersion: v1, kind: Pod, metadata: {name: cache-7d9f8b6c5-x2k4b, namespace: data,
  labels: {pod-template-hash: 7d9f8b6c5}, ownerReferences: [{kind: ReplicaSet, name: cache-7d9f8b6c5, controller: true}]},
 spec: {nodeName: m1, nodeSelector: {eks.amazonaws.com/nodegroup: memory}, tolerations: [{key: dedicated, operator: Exists}],
  containers: [{name: app, resources: {requests: {cpu: 1, memory: 20Gi}}}]}}
