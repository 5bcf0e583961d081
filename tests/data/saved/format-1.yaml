---
apiVersion: numascape/v1
kind: Scenario
format: 1
cursor: 8
---
apiVersion: numascape/v1
kind: Schedulers
profiles:
  - name: default-scheduler
    kind: kube
    config:
      pluginConfig:
        - {name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}
  - {name: volcano, kind: volcano, config: {numaWeight: 2}}
  - {name: cloudpods, kind: cloudpods}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop, labels: {team: retail}}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec: {selector: {app: web}}
---
apiVersion: v1
kind: ReplicationController
metadata: {name: old, namespace: default}
spec: {replicas: 0, selector: {app: old}}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: web, namespace: shop}
spec:
  replicas: 0
  selector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: log
  namespace: default
  annotations: {numascape/pods-listed: "true"}
spec:
  template:
    metadata: {ownerReferences: [{kind: DaemonSet, name: log, controller: true}]}
    spec:
      containers:
        - name: log
          image: log
          ports: [{hostPort: 514, protocol: UDP, hostIP: "0.0.0.0"}]
      nodeSelector: {zone: a}
      tolerations:
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
        - key: node.kubernetes.io/disk-pressure
          operator: Exists
          effect: NoSchedule
        - key: node.kubernetes.io/memory-pressure
          operator: Exists
          effect: NoSchedule
        - key: node.kubernetes.io/pid-pressure
          operator: Exists
          effect: NoSchedule
        - key: node.kubernetes.io/unschedulable
          operator: Exists
          effect: NoSchedule
        - key: node.kubernetes.io/network-unavailable
          operator: Exists
          effect: NoSchedule
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: default/data}
spec:
  claimRef: {namespace: default, name: data}
  nodeAffinity:
    required:
      nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: booking}
spec:
  nodes: [volcano]
  topology:
    sockets: ["0-3,8-11", "4-7,12-15"]
    l3Caches: ["0-3,8-11", "4-7,12-15"]
    l3Size: 32Mi
    cores: ["0,8", "1,9", "2,10", "3,11", "4,12", "5,13", "6,14", "7,15"]
    numaNodes:
      - id: 0
        cpus: "0-3,8-11"
        memory: 32Gi
        distances: [10, 21]
        hugepages: {1Gi: 4}
      - {id: 1, cpus: "4-7,12-15", memory: 32Gi, distances: [21, 10]}
    devices:
      - {resource: nvidia.com/gpu, id: gpu0, numaNode: 1}
      - {resource: example.com/key, id: "0"}
    nics:
      - {name: eth0, namespace: "", speed: 25000, numaNode: 0}
      - {name: eth1, namespace: fast, speed: 100000, numaNode: 1}
  agent: volcano
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: best-effort
    kubeReserved: {cpu: "1"}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: hosting}
spec:
  nodes: [cloudpods]
  topology:
    sockets: ["0-3,8-11", "4-7,12-15"]
    l3Caches: ["0-3,8-11", "4-7,12-15"]
    l3Size: 32Mi
    cores: ["0,8", "1,9", "2,10", "3,11", "4,12", "5,13", "6,14", "7,15"]
    numaNodes:
      - id: 0
        cpus: "0-3,8-11"
        memory: 32Gi
        distances: [10, 21]
        hugepages: {1Gi: 4}
      - {id: 1, cpus: "4-7,12-15", memory: 32Gi, distances: [21, 10]}
    devices:
      - {resource: nvidia.com/gpu, id: gpu0, numaNode: 1}
      - {resource: example.com/key, id: "0"}
    nics:
      - {name: eth0, namespace: "", speed: 25000, numaNode: 0}
      - {name: eth1, namespace: fast, speed: 100000, numaNode: 1}
  agent: cloudpods
  cloudpods: {cpuOvercommit: 4}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: pinning}
spec:
  model: "Two sockets: 16 threads"
  assumed: [hardware]
  nodes: [kube]
  topology:
    sockets: ["0-3,8-11", "4-7,12-15"]
    l3Caches: ["0-3,8-11", "4-7,12-15"]
    l3Size: 32Mi
    cores: ["0,8", "1,9", "2,10", "3,11", "4,12", "5,13", "6,14", "7,15"]
    numaNodes:
      - id: 0
        cpus: "0-3,8-11"
        memory: 32Gi
        distances: [10, 21]
        hugepages: {1Gi: 4}
      - {id: 1, cpus: "4-7,12-15", memory: 32Gi, distances: [21, 10]}
    devices:
      - {resource: nvidia.com/gpu, id: gpu0, numaNode: 1}
      - {resource: example.com/key, id: "0"}
    nics:
      - {name: eth0, namespace: "", speed: 25000, numaNode: 0}
      - {name: eth1, namespace: fast, speed: 100000, numaNode: 1}
  agent: kubelet
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: single-numa-node
    topologyManagerScope: pod
    memoryManagerPolicy: Static
    reservedMemory: [{numaNode: 0, limits: {memory: 100Mi}}]
    reservedSystemCPUs: "0,8"
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: pooling}
spec:
  nodes: [katalyst]
  topology:
    sockets: ["0-3,8-11", "4-7,12-15"]
    l3Caches: ["0-3,8-11", "4-7,12-15"]
    l3Size: 32Mi
    cores: ["0,8", "1,9", "2,10", "3,11", "4,12", "5,13", "6,14", "7,15"]
    numaNodes:
      - id: 0
        cpus: "0-3,8-11"
        memory: 32Gi
        distances: [10, 21]
        hugepages: {1Gi: 4}
      - {id: 1, cpus: "4-7,12-15", memory: 32Gi, distances: [21, 10]}
    devices:
      - {resource: nvidia.com/gpu, id: gpu0, numaNode: 1}
      - {resource: example.com/key, id: "0"}
    nics:
      - {name: eth0, namespace: "", speed: 25000, numaNode: 0}
      - {name: eth1, namespace: fast, speed: 100000, numaNode: 1}
  agent: katalyst
  kubelet: {topologyManagerPolicy: numeric}
  katalyst:
    reservedCPUs: 2
    enableReclaim: true
    reclaimable: {millicpu: 8000, memory: 8Gi}
---
apiVersion: v1
kind: Node
metadata: {name: cloudpods}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: cloudpods}
pods: [{pod: default/guest, origin: placed}]
agent: {vms: {default/guest: running}}
---
apiVersion: v1
kind: Pod
metadata: {name: guest, namespace: default, annotations: {numascape/extra-cpus: "1"}}
spec:
  schedulerName: cloudpods
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "4", memory: 4Gi}, limits: {cpu: "4", memory: 4Gi}}
  nodeName: cloudpods
---
apiVersion: v1
kind: Node
metadata: {name: katalyst, labels: {zone: b}}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: katalyst}
pods:
  - {pod: default/dedicated, origin: placed}
  - {pod: default/pooled, origin: placed}
agent:
  pools: {reclaim: "7,12,15", share: "5-6,13-14"}
  demand: {share: 4}
  pods:
    - pod: default/dedicated
      containers:
        app:
          hints: {cpu: "0", memory: "0"}
          cpu: {level: dedicated_cores, pool: dedicated, cpus: "1-2,9-10"}
          memory: {level: dedicated_cores, numaNodes: "0", bytes: [4294967296]}
    - pod: default/pooled
      containers:
        app:
          cpu: {level: shared_cores, pool: share, cpus: "5-6,13-14"}
          memory: {level: shared_cores}
---
apiVersion: v1
kind: Pod
metadata:
  name: dedicated
  namespace: default
  annotations:
    katalyst.kubewharf.io/memory_enhancement: "{\n  \"numa_binding\": \"true\"\n}"
    katalyst.kubewharf.io/qos_level: dedicated_cores
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "4", memory: 4Gi}, limits: {cpu: "4", memory: 4Gi}}
  nodeName: katalyst
---
apiVersion: v1
kind: Pod
metadata: {name: pooled, namespace: default, annotations: {numascape/rss: 1Gi}}
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "4", memory: 4Gi}, limits: {cpu: "4", memory: 4Gi}}
  nodeName: katalyst
---
apiVersion: v1
kind: Node
metadata: {name: kube, labels: {rack: "1e3", "yes": "010", zone: a}}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: kube}
pods:
  - {pod: default/database, origin: placed}
  - {pod: shop/web-1, origin: placed}
agent:
  sharedCpus: "0-3,6-11,14-15"
  memory: [{numaNode: 1, group: "1", blocks: 2, taken: {memory: 8256Mi}}]
  pods:
    default/database:
      restore: {cpus: "4,12", memoryNodes: "1"}
      proxy: {memoryNodes: "1", memory: {memory: 64Mi}}
      db:
        cpus: "4-5,12-13"
        memoryNodes: "1"
        memory: {memory: 8Gi}
        devices: {nvidia.com/gpu: [gpu0]}
---
apiVersion: v1
kind: Pod
metadata: {name: database, namespace: default}
spec:
  priority: 1000
  initContainers:
    - name: restore
      image: db
      resources: {requests: {cpu: "2", memory: 1Gi}, limits: {cpu: "2", memory: 1Gi}}
    - name: proxy
      image: proxy
      restartPolicy: Always
      resources:
        requests: {cpu: 100m, memory: 64Mi}
        limits: {cpu: 100m, memory: 64Mi}
  containers:
    - name: db
      image: db
      resources:
        requests: {cpu: "4", memory: 8Gi, nvidia.com/gpu: "1"}
        limits: {cpu: "4", memory: 8Gi, nvidia.com/gpu: "1"}
  volumes: [{persistentVolumeClaim: {claimName: data}}]
  nodeName: kube
---
apiVersion: v1
kind: Pod
metadata:
  name: web-1
  namespace: shop
  labels: {app: web, version: "1.10"}
  ownerReferences: [{kind: ReplicaSet, name: web, controller: true}]
spec:
  containers:
    - name: app
      image: "app:1"
      resources: {requests: {cpu: 250m, memory: "1000000000"}}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 5
          preference: {matchExpressions: [{key: zone, operator: Exists}]}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 9
          podAffinityTerm:
            topologyKey: zone
            labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
            namespaceSelector: {}
  topologySpreadConstraints:
    - topologyKey: zone
      maxSkew: 2
      whenUnsatisfiable: DoNotSchedule
      labelSelector: {matchExpressions: [{key: version, operator: In, values: ["1.10"]}]}
      nodeTaintsPolicy: Honor
  tolerations:
    - {key: old, operator: Equal, value: "null"}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
  nodeName: kube
---
apiVersion: v1
kind: Node
metadata: {name: plain, labels: {zone: "true"}}
spec:
  unschedulable: true
  taints: [{key: old, value: "null", effect: PreferNoSchedule}]
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: 7910m, memory: 15000001Ki, pods: "110"}
  images: [{names: ["app:1", "app@sha256:00"], sizeBytes: 300000000}]
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: plain}
pods: [{pod: default/resizing, origin: inferred}]
---
apiVersion: v1
kind: Pod
metadata:
  name: resizing
  namespace: default
  annotations: {kubernetes.io/config.mirror: static}
  deletionTimestamp: "1970-01-01T00:00:00Z"
spec:
  containers:
    - {name: app, image: app, resources: {requests: {cpu: "1"}}}
    - {name: side, image: side}
  overhead: {cpu: 10m}
  nodeName: plain
status:
  containerStatuses: [{name: app, resources: {requests: {cpu: "2"}}}]
  conditions: [{type: PodResizePending, reason: Infeasible}]
---
apiVersion: v1
kind: Node
metadata: {name: volcano, labels: {zone: b}}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: volcano}
pods: [{pod: default/booked, origin: placed}]
agent:
  booked:
    default/booked:
      app:
        cpus: "1-2,9-10"
        hint: {numaNodes: "0", preferred: true}
        intendedCpus: "1-2,9-10"
  kubelet:
    sharedCpus: "0,3-8,11-15"
    pods: {default/booked: {app: {cpus: "1-2,9-10"}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: booked
  namespace: default
  annotations: {volcano.sh/numa-topology-policy: best-effort}
spec:
  schedulerName: volcano
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "4", memory: 4Gi}, limits: {cpu: "4", memory: 4Gi}}
  nodeName: volcano
---
apiVersion: v1
kind: Pod
metadata:
  name: log-kube
  namespace: default
  ownerReferences: [{kind: DaemonSet, name: log, controller: true}]
spec:
  containers:
    - name: log
      image: log
      ports: [{hostPort: 514, protocol: UDP, hostIP: "0.0.0.0"}]
  nodeSelector: {zone: a}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [kube]}]}]
  tolerations:
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
    - key: node.kubernetes.io/disk-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/memory-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/pid-pressure
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/unschedulable
      operator: Exists
      effect: NoSchedule
    - key: node.kubernetes.io/network-unavailable
      operator: Exists
      effect: NoSchedule
---
apiVersion: v1
kind: Pod
metadata:
  name: web-2
  namespace: shop
  labels: {app: web, version: "1.10"}
  ownerReferences: [{kind: ReplicaSet, name: web, controller: true}]
spec:
  containers:
    - name: app
      image: "app:1"
      resources: {requests: {cpu: 250m, memory: "1000000000"}}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 5
          preference: {matchExpressions: [{key: zone, operator: Exists}]}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 9
          podAffinityTerm:
            topologyKey: zone
            labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
            namespaceSelector: {}
  topologySpreadConstraints:
    - topologyKey: zone
      maxSkew: 2
      whenUnsatisfiable: DoNotSchedule
      labelSelector: {matchExpressions: [{key: version, operator: In, values: ["1.10"]}]}
      nodeTaintsPolicy: Honor
  tolerations:
    - {key: old, operator: Equal, value: "null"}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-3
  namespace: shop
  labels: {app: web, version: "1.10"}
  ownerReferences: [{kind: ReplicaSet, name: web, controller: true}]
spec:
  containers:
    - name: app
      image: "app:1"
      resources: {requests: {cpu: 250m, memory: "1000000000"}}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 5
          preference: {matchExpressions: [{key: zone, operator: Exists}]}
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 9
          podAffinityTerm:
            topologyKey: zone
            labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
            namespaceSelector: {}
  topologySpreadConstraints:
    - topologyKey: zone
      maxSkew: 2
      whenUnsatisfiable: DoNotSchedule
      labelSelector: {matchExpressions: [{key: version, operator: In, values: ["1.10"]}]}
      nodeTaintsPolicy: Honor
  tolerations:
    - {key: old, operator: Equal, value: "null"}
    - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
    - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
---
apiVersion: v1
kind: Pod
metadata: {name: gated, namespace: default}
spec:
  containers: [{name: app, image: app}]
  resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  resourceClaims: [{name: claim}]
  schedulingGates: [{name: gate}]
---
apiVersion: v1
kind: Pod
metadata: {name: replayed, namespace: default}
spec:
  containers:
    - name: app
      image: app
      resources:
        requests: {cpu: "2", hugepages-1Gi: 2Gi, memory: 1Gi}
        limits: {cpu: "2", hugepages-1Gi: 2Gi, memory: 1Gi}
---
apiVersion: numascape/v1
kind: Moment
moment: 1
event: placed
pod: default/database
node: kube
class: Guaranteed
pending: [{at: 4, drop: 0, add: [default/database]}]
---
apiVersion: numascape/v1
kind: Change
moment: 1
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: kube}
  pods: [{pod: default/replayed, origin: inferred}]
  agent:
    sharedCpus: "0,2-8,10-15"
    memory:
      - numaNode: 0
        group: "0"
        blocks: 2
        taken: {memory: 1Gi, hugepages-1Gi: 2Gi}
    pods:
      default/replayed:
        app: {cpus: "1,9", memoryNodes: "0", memory: {hugepages-1Gi: 2Gi, memory: 1Gi}}
---
apiVersion: numascape/v1
kind: Moment
moment: 2
event: placed
pod: default/dedicated
node: katalyst
class: dedicated_cores
pending: [{at: 5, drop: 0, add: [default/dedicated]}]
---
apiVersion: numascape/v1
kind: Change
moment: 2
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: katalyst}
  agent: {pools: {reclaim: "1,5,9,13"}}
---
apiVersion: numascape/v1
kind: Moment
moment: 3
event: placed
pod: default/pooled
node: katalyst
class: Guaranteed
pending: [{at: 5, drop: 0, add: [default/pooled]}]
---
apiVersion: numascape/v1
kind: Change
moment: 3
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: katalyst}
  pods: [{pod: default/dedicated, origin: placed}]
  agent:
    pools: {reclaim: "5-7,12-15"}
    demand: {}
    pods:
      - pod: default/dedicated
        containers:
          app:
            hints: {cpu: "0", memory: "0"}
            cpu: {level: dedicated_cores, pool: dedicated, cpus: "1-2,9-10"}
            memory: {level: dedicated_cores, numaNodes: "0", bytes: [4294967296]}
---
apiVersion: numascape/v1
kind: Moment
moment: 4
event: updated
pod: default/pooled
node: katalyst
class: Guaranteed
---
apiVersion: numascape/v1
kind: Change
moment: 4
object:
  apiVersion: v1
  kind: Pod
  metadata: {name: pooled, namespace: default}
  spec:
    containers:
      - name: app
        image: app
        resources: {requests: {cpu: "4", memory: 4Gi}, limits: {cpu: "4", memory: 4Gi}}
---
apiVersion: numascape/v1
kind: Change
moment: 4
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: katalyst}
  pods:
    - {pod: default/dedicated, origin: placed}
    - {pod: default/pooled, origin: placed}
  agent:
    pools: {reclaim: "7,12,15", share: "5-6,13-14"}
    demand: {share: 4}
    pods:
      - pod: default/dedicated
        containers:
          app:
            hints: {cpu: "0", memory: "0"}
            cpu: {level: dedicated_cores, pool: dedicated, cpus: "1-2,9-10"}
            memory: {level: dedicated_cores, numaNodes: "0", bytes: [4294967296]}
      - pod: default/pooled
        containers:
          app:
            cpu: {level: shared_cores, pool: share, cpus: "5-6,13-14"}
            memory: {level: shared_cores}
---
apiVersion: numascape/v1
kind: Moment
moment: 5
event: placed
pod: default/booked
node: volcano
class: Guaranteed
pending: [{at: 5, drop: 0, add: [default/booked]}]
---
apiVersion: numascape/v1
kind: Change
moment: 5
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: volcano}
  agent: {booked: {}, kubelet: {sharedCpus: "0-15"}}
---
apiVersion: numascape/v1
kind: Moment
moment: 6
event: placed
pod: default/guest
node: cloudpods
class: Guaranteed
pending: [{at: 5, drop: 0, add: [default/guest]}]
---
apiVersion: numascape/v1
kind: Change
moment: 6
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: cloudpods}
  agent: {vms: {}}
---
apiVersion: numascape/v1
kind: Moment
moment: 7
event: placed
pod: shop/web-1
node: kube
class: Burstable
pending: [{at: 1, drop: 0, add: [shop/web-1]}]
---
apiVersion: numascape/v1
kind: Change
moment: 7
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: kube}
  pods:
    - {pod: default/replayed, origin: inferred}
    - {pod: default/database, origin: placed}
  agent:
    sharedCpus: "0,2-3,6-8,10-11,14-15"
    memory:
      - numaNode: 0
        group: "0"
        blocks: 2
        taken: {memory: 1Gi, hugepages-1Gi: 2Gi}
      - {numaNode: 1, group: "1", blocks: 2, taken: {memory: 8256Mi}}
    pods:
      default/replayed:
        app: {cpus: "1,9", memoryNodes: "0", memory: {hugepages-1Gi: 2Gi, memory: 1Gi}}
      default/database:
        restore: {cpus: "4,12", memoryNodes: "1"}
        proxy: {memoryNodes: "1", memory: {memory: 64Mi}}
        db:
          cpus: "4-5,12-13"
          memoryNodes: "1"
          memory: {memory: 8Gi}
          devices: {nvidia.com/gpu: [gpu0]}
---
apiVersion: numascape/v1
kind: Moment
moment: 8
event: removed
pod: default/replayed
node: kube
class: Guaranteed
pending: [{at: 4, drop: 1}]
---
apiVersion: numascape/v1
kind: Change
moment: 8
object:
  apiVersion: numascape/v1
  kind: NodeState
  metadata: {name: kube}
  pods:
    - {pod: default/replayed, origin: inferred}
    - {pod: default/database, origin: placed}
    - {pod: shop/web-1, origin: placed}
  agent:
    sharedCpus: "0,2-3,6-8,10-11,14-15"
    memory:
      - numaNode: 0
        group: "0"
        blocks: 2
        taken: {memory: 1Gi, hugepages-1Gi: 2Gi}
      - {numaNode: 1, group: "1", blocks: 2, taken: {memory: 8256Mi}}
    pods:
      default/replayed:
        app: {cpus: "1,9", memoryNodes: "0", memory: {hugepages-1Gi: 2Gi, memory: 1Gi}}
      default/database:
        restore: {cpus: "4,12", memoryNodes: "1"}
        proxy: {memoryNodes: "1", memory: {memory: 64Mi}}
        db:
          cpus: "4-5,12-13"
          memoryNodes: "1"
          memory: {memory: 8Gi}
          devices: {nvidia.com/gpu: [gpu0]}
---
apiVersion: numascape/v1
kind: EndOfScenario
