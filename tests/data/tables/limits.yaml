# The totals of node a, by the rules of `kubectl describe node`: CPU requests 2850m (71%) and limits 3350m; memory
# requests 1408Mi (17%) and limits 1Gi.
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: Node, metadata: {name: a, labels: {pool: one}}, status: {allocatable: {cpu: "4", memory: 8Gi, pods: "110"}}}
  - {apiVersion: v1, kind: Node, metadata: {name: b}, status: {allocatable: {cpu: "32", memory: 64Gi, pods: "110"}}}
  - apiVersion: v1
    kind: Pod
    metadata: {name: starter}
    spec:
      nodeName: a
      initContainers:
        - {name: proxy, restartPolicy: Always, resources: {requests: {cpu: 100m}, limits: {cpu: 100m}}}
        - {name: prepare, resources: {requests: {cpu: "2"}, limits: {cpu: "2"}}}
      containers: [{name: app, resources: {requests: {cpu: 500m}, limits: {cpu: "1", memory: 1Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: sandboxed, namespace: shop}
    spec:
      nodeName: a
      overhead: {cpu: 250m, memory: 128Mi}
      containers: [{name: app, resources: {requests: {cpu: 500m, memory: 256Mi}, limits: {cpu: "1"}}}]
  - {apiVersion: v1, kind: Pod, metadata: {name: large}, spec: {nodeName: b, containers: [{name: app, resources: {requests: {cpu: "10"}}}]}}
  - {apiVersion: v1, kind: Pod, metadata: {name: waiting}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
