---
apiVersion: numascape/v1
kind: Scenario
format: 2
cursor: 1
---
apiVersion: numascape/v1
kind: Schedulers
profiles: [{name: default-scheduler, kind: kube}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: default}
spec:
  replicas: 0
  selector: {matchExpressions: [{key: app, operator: In, values: [db]}]}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disks}
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: v1}
spec:
  storageClassName: disks
  accessModes: [ReadWriteOnce]
  capacity: {storage: 5Gi}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [n2]}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: v2}
spec:
  storageClassName: disks
  accessModes: [ReadWriteOnce]
  capacity: {storage: 5Gi}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [n2]}]
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels:
    eks.amazonaws.com/nodegroup: main
    kubernetes.io/hostname: n1
    topology.kubernetes.io/zone: a
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: n2
  labels:
    eks.amazonaws.com/nodegroup: main
    kubernetes.io/hostname: n2
    topology.kubernetes.io/zone: a
status:
  capacity: {cpu: "8", memory: 16Gi, pods: "110"}
  allocatable: {cpu: "8", memory: 16Gi, pods: "110"}
  numascape/volumeLimits: {driver: 9}
---
apiVersion: numascape/v1
kind: NodeState
metadata: {name: n2}
pods:
  - {pod: default/db-0, origin: placed}
  - {pod: default/db-1, origin: placed}
---
apiVersion: v1
kind: Pod
metadata:
  name: db-0
  namespace: default
  labels: {app: db}
  ownerReferences: [{kind: StatefulSet, name: db, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  volumes:
    - persistentVolumeClaim: {claimName: data-db-0}
      numascape/claim:
        source: template
        stem: data
        spec:
          storageClassName: disks
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 5Gi}}
  nodeName: n2
---
apiVersion: v1
kind: Pod
metadata:
  name: db-1
  namespace: default
  labels: {app: db}
  ownerReferences: [{kind: StatefulSet, name: db, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  volumes:
    - persistentVolumeClaim: {claimName: data-db-1}
      numascape/claim:
        source: template
        stem: data
        spec:
          storageClassName: disks
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 5Gi}}
  nodeName: n2
---
apiVersion: v1
kind: Pod
metadata:
  name: db-2
  namespace: default
  labels: {app: db}
  ownerReferences: [{kind: StatefulSet, name: db, controller: true}]
spec:
  containers:
    - name: app
      image: app
      resources: {requests: {cpu: "1", memory: 1Gi}, limits: {cpu: "1", memory: 1Gi}}
  volumes:
    - persistentVolumeClaim: {claimName: data-db-2}
      numascape/claim:
        source: template
        stem: data
        spec:
          storageClassName: disks
          accessModes: [ReadWriteOnce]
          resources: {requests: {storage: 5Gi}}
---
apiVersion: numascape/v1
kind: Reservations
held:
  - outlasts: true
    pod: default/db-0
    of: PersistentVolumeClaim
    object: default/data-db-0
    volume: v1
    node: n2
  - outlasts: true
    pod: default/db-1
    of: PersistentVolumeClaim
    object: default/data-db-1
    volume: v2
    node: n2
---
apiVersion: numascape/v1
kind: Moment
moment: 1
event: placedMany
pod: default/db-0
node: n2
class: Guaranteed
count: 2
pending: [{at: 0, drop: 0, add: [default/db-0, default/db-1]}]
---
apiVersion: numascape/v1
kind: Change
moment: 1
object: {apiVersion: numascape/v1, kind: NodeState, metadata: {name: n2}}
---
apiVersion: numascape/v1
kind: Change
moment: 1
object: {apiVersion: numascape/v1, kind: Reservations, held: []}
---
apiVersion: numascape/v1
kind: Step
moment: 1
action: placeAll
---
apiVersion: numascape/v1
kind: EndOfScenario
objects: 18
