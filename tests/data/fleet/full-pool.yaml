# The one node is full of batch pods, which the database outranks.
apiVersion: v1
kind: Node
metadata: {name: n1, labels: {eks.amazonaws.com/nodegroup: general}}
status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: batch}
spec:
  replicas: 2
  template: {spec: {nodeName: n1, containers: [{name: app, image: app, resources: {requests: {cpu: 4}}}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: database}
spec:
  replicas: 1
  template: {spec: {priority: 10, containers: [{name: app, image: app, resources: {requests: {cpu: 6}}}]}}
