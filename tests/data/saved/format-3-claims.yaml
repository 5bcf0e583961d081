---
apiVersion: numascape/v1
kind: Scenario
format: 3
cursor: 1
---
apiVersion: numascape/v1
kind: Schedulers
profiles: [{name: default-scheduler, kind: kube}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: old-1, namespace: default}
spec: {replicas: 0, selector: {}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {selectors: [{cel: {expression: "device.driver == 'gpu.example.com'"}}]}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: nic}
spec: {selectors: [{cel: {expression: "device.driver == 'net.example.com'"}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: link, namespace: default}
spec:
  spec: {devices: {requests: [{name: nic, exactly: {deviceClassName: nic}}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: one, namespace: default}
spec:
  spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: two, namespace: default}
spec:
  spec:
    devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu, count: 2}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: c, namespace: default}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: old-x, namespace: default}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: standing, namespace: default}
spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}
status:
  allocation:
    devices:
      results: [{request: gpu, driver: gpu.example.com, pool: n1, device: gpu-2}]
    nodeSelector:
      nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n1]}]}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: fabric-net}
spec:
  driver: net.example.com
  pool: {name: fabric, generation: 1, resourceSliceCount: 1}
  allNodes: true
  devices: [{name: link-0}]
---
apiVersion: numascape/v1
kind: Gaps
missing:
  - {kind: services}
  - kind: kinds
    names:
      - CSIDriver
      - CSINode
      - CSIStorageCapacity
      - DaemonSet
      - LimitRange
      - PodDisruptionBudget
      - ResourceQuota
      - VolumeAttachment
listed:
  - DeviceClass
  - PriorityClass
  - ResourceClaim
  - ResourceClaimTemplate
  - ResourceSlice
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels: {eks.amazonaws.com/nodegroup: main, kubernetes.io/hostname: n1}
status:
  capacity: {cpu: "64", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "64", memory: 16Gi, pods: "110"}
  numascape/resourceSlices:
    - apiVersion: resource.k8s.io/v1
      kind: ResourceSlice
      metadata: {name: n1-gpu}
      spec:
        driver: gpu.example.com
        pool: {name: n1, generation: 1, resourceSliceCount: 1}
        nodeName: n1
        devices:
          - name: gpu-0
            attributes: {index: {int: 0}, resource.kubernetes.io/pcieRoot: {string: pci0}}
          - name: gpu-1
            attributes: {index: {int: 1}, resource.kubernetes.io/pcieRoot: {string: pci1}}
          - name: gpu-2
            attributes: {index: {int: 2}, resource.kubernetes.io/pcieRoot: {string: pci2}}
          - name: gpu-3
            attributes: {index: {int: 3}, resource.kubernetes.io/pcieRoot: {string: pci3}}
    - apiVersion: resource.k8s.io/v1
      kind: ResourceSlice
      metadata: {name: n1-net}
      spec:
        driver: net.example.com
        pool: {name: n1, generation: 1, resourceSliceCount: 1}
        nodeName: n1
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n1}
pods:
  - pod: default/old
    origin: inferred
    claims:
      - name: main
        allocation:
          devices:
            results: [{request: gpu, driver: gpu.example.com, pool: n1, device: gpu-1}]
          nodeSelector:
            nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n1]}]}]
        claim: default/old-x
  - pod: default/s
    origin: placed
    claims:
      - name: main
        allocation:
          devices:
            results: [{request: gpu, driver: gpu.example.com, pool: n1, device: gpu-0}]
          nodeSelector:
            nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n1]}]}]
        claim: default/c
  - pod: default/t
    origin: placed
    claims:
      - name: main
        allocation:
          devices:
            results: [{request: gpu, driver: gpu.example.com, pool: n1, device: gpu-0}]
          nodeSelector:
            nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n1]}]}]
        claim: default/c
  - pod: default/l
    origin: placed
    claims:
      - name: main
        allocation:
          devices:
            results: [{request: nic, driver: net.example.com, pool: fabric, device: link-0}]
---
apiVersion: v1
kind: Pod
metadata:
  name: old
  namespace: default
  ownerReferences: [{kind: ReplicaSet, name: old-1, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  resourceClaims: [{name: main, resourceClaimTemplateName: one}]
  nodeName: n1
status: {resourceClaimStatuses: [{name: main, resourceClaimName: old-x}]}
---
apiVersion: v1
kind: Pod
metadata: {name: s, namespace: default}
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  resourceClaims: [{name: main, resourceClaimName: c}]
  nodeName: n1
---
apiVersion: v1
kind: Pod
metadata: {name: t, namespace: default}
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  resourceClaims: [{name: main, resourceClaimName: c}]
  nodeName: n1
---
apiVersion: v1
kind: Pod
metadata: {name: l, namespace: default}
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  resourceClaims: [{name: main, resourceClaimTemplateName: link}]
  nodeName: n1
---
apiVersion: v1
kind: Pod
metadata: {name: p, namespace: default}
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  resourceClaims: [{name: main, resourceClaimTemplateName: two}]
---
apiVersion: v1
kind: Pod
metadata: {name: m, namespace: default}
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  resourceClaims: [{name: main, resourceClaimTemplateName: link}]
---
apiVersion: numascape/v1
kind: Moment
moment: 1
event: placedMany
pod: default/s
node: n1
class: Guaranteed
count: 3
pending: [{at: 0, drop: 0, add: [default/s, default/t, default/l]}]
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: n1}
  pods:
    - pod: default/old
      origin: inferred
      claims:
        - name: main
          allocation:
            devices:
              results: [{request: gpu, driver: gpu.example.com, pool: n1, device: gpu-1}]
            nodeSelector:
              nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [n1]}]}]
          claim: default/old-x
---
apiVersion: numascape/v1
kind: Step
moment: 1
action: placeAll
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 25
