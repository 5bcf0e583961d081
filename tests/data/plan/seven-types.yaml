# Seven machine types, in two zones.
---
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {node.kubernetes.io/instance-type: c4, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 4, memory: 32Gi, pods: 110}}
---
apiVersion: v1
kind: Node
metadata: {name: n2, labels: {node.kubernetes.io/instance-type: c6, topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 6, memory: 32Gi, pods: 110}}
---
apiVersion: v1
kind: Node
metadata: {name: n3, labels: {node.kubernetes.io/instance-type: c8, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}}
---
apiVersion: v1
kind: Node
metadata: {name: n4, labels: {node.kubernetes.io/instance-type: c10, topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 10, memory: 32Gi, pods: 110}}
---
apiVersion: v1
kind: Node
metadata: {name: n5, labels: {node.kubernetes.io/instance-type: c12, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 12, memory: 32Gi, pods: 110}}
---
apiVersion: v1
kind: Node
metadata: {name: n6, labels: {node.kubernetes.io/instance-type: c14, topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 14, memory: 32Gi, pods: 110}}
---
apiVersion: v1
kind: Node
metadata: {name: n7, labels: {node.kubernetes.io/instance-type: c16, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 16, memory: 32Gi, pods: 110}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {nodeName: n1, containers: [{name: app, image: app, resources: {requests: {cpu: 1, memory: 1Gi}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: db}
spec: {nodeName: n2, containers: [{name: app, image: app, resources: {requests: {cpu: 3, memory: 1Gi}}}]}
