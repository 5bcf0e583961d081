---
apiVersion: numascape/v1
kind: Scenario
format: 2
cursor: 1
---
apiVersion: numascape/v1
kind: Schedulers
kubernetesVersion: v1.35
profiles: [{name: default-scheduler, kind: kube}]
---
apiVersion: v1
kind: Node
metadata: {name: a, labels: {karpenter.sh/nodepool: old}}
status:
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
  nodeInfo: {kubeletVersion: v1.31}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: a}
pods: [{pod: default/whole, origin: inferred}]
---
apiVersion: v1
kind: Pod
metadata:
  name: whole
  namespace: default
  labels: {app: whole}
  annotations: {numascape/stored-by: v1.35}
spec:
  containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]
  resources: {requests: {cpu: "4"}}
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          labelSelector: {}
          matchLabelKeys: [app]
  volumes: [{image: {reference: "model:1"}}]
  nodeName: a
---
apiVersion: v1
kind: Node
metadata: {name: b, labels: {karpenter.sh/nodepool: new}}
status:
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
  nodeInfo: {kubeletVersion: v1.35}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: b}
pods: [{pod: default/shrinking, origin: inferred}]
---
apiVersion: v1
kind: Pod
metadata:
  name: shrinking
  namespace: default
  annotations: {numascape/stored-by: v1.35}
spec:
  containers: [{name: app, image: app, resources: {requests: {cpu: "2"}}}]
  nodeName: b
status:
  containerStatuses:
    - name: app
      resources: {requests: {cpu: "6"}}
      allocatedResources: {cpu: "2"}
---
apiVersion: numascape/v1
kind: Moment
moment: 1
event: upgraded
class: Burstable
subject: new
target: "1.35"
before: 1
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: whole
    namespace: default
    labels: {app: whole}
    annotations: {numascape/stored-by: v1.32}
  spec:
    containers: [{name: app, image: app, resources: {requests: {cpu: "1"}}}]
    resources: {requests: {cpu: "4"}}
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector: {}
            matchLabelKeys: [app]
    volumes: [{image: {reference: "model:1"}}]
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: a}
  pods: [{pod: default/whole, origin: inferred}]
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: v1
  kind: Node
  metadata: {name: b, labels: {karpenter.sh/nodepool: new}}
  status:
    allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
    nodeInfo: {kubeletVersion: v1.32}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: v1
  kind: Pod
  metadata:
    name: shrinking
    namespace: default
    annotations: {numascape/stored-by: v1.32}
  spec:
    containers: [{name: app, image: app, resources: {requests: {cpu: "2"}}}]
  status:
    containerStatuses:
      - name: app
        resources: {requests: {cpu: "6"}}
        allocatedResources: {cpu: "2"}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: b}
  pods: [{pod: default/shrinking, origin: inferred}]
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: numascape/v1
  kind: Schedulers
  kubernetesVersion: v1.32
  profiles: [{name: default-scheduler, kind: kube}]
---
apiVersion: numascape/v1
kind: Step
moment: 1
step: {upgrade: v1.35, pool: new}
placesPods: true
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 17
