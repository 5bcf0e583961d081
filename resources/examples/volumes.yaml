# Every node has CPU and memory to spare, and yet the database can run only on node-04. Its disk is in zone b, and
# node-03 has attached all the disks that it can. The backup runs nowhere while the ledger uses their claim.
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {pool: general}
  topology: {preset: small-2s}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01, labels: {pool: general, topology.kubernetes.io/zone: a}}
  - metadata: {name: node-02, labels: {pool: general, topology.kubernetes.io/zone: a}}
  - metadata: {name: node-03, labels: {pool: general, topology.kubernetes.io/zone: b}}
  - metadata: {name: node-04, labels: {pool: general, topology.kubernetes.io/zone: b}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: disks}
provisioner: disks.example.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: storage.k8s.io/v1
kind: CSINodeList
items:
  - {metadata: {name: node-01}, spec: {drivers: [{name: disks.example.com, allocatable: {count: 2}}]}}
  - {metadata: {name: node-02}, spec: {drivers: [{name: disks.example.com, allocatable: {count: 2}}]}}
  - {metadata: {name: node-03}, spec: {drivers: [{name: disks.example.com, allocatable: {count: 2}}]}}
  - {metadata: {name: node-04}, spec: {drivers: [{name: disks.example.com, allocatable: {count: 2}}]}}
---
apiVersion: v1
kind: PersistentVolumeList
items:
  - metadata: {name: disk-1}
    spec:
      csi: {driver: disks.example.com, volumeHandle: disk-1}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]
  - metadata: {name: disk-2}
    spec:
      csi: {driver: disks.example.com, volumeHandle: disk-2}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]
  - metadata: {name: disk-3}
    spec:
      csi: {driver: disks.example.com, volumeHandle: disk-3}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [b]}]}]
  - metadata: {name: disk-4}
    spec:
      csi: {driver: disks.example.com, volumeHandle: disk-4}
      nodeAffinity:
        required:
          nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}]
---
apiVersion: v1
kind: PersistentVolumeClaimList
items:
  - {metadata: {name: database-data}, spec: {volumeName: disk-1, accessModes: [ReadWriteOnce]}}
  - {metadata: {name: search-data}, spec: {volumeName: disk-2, accessModes: [ReadWriteOnce]}}
  - {metadata: {name: queue-data}, spec: {volumeName: disk-3, accessModes: [ReadWriteOnce]}}
  - {metadata: {name: ledger-data}, spec: {volumeName: disk-4, accessModes: [ReadWriteOncePod]}}
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: search}
    spec:
      nodeName: node-03
      containers: [{name: app, image: app, resources: {requests: {cpu: 2, memory: 4Gi}}}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: search-data}}]
  - metadata: {name: queue}
    spec:
      nodeName: node-03
      containers: [{name: app, image: app, resources: {requests: {cpu: 2, memory: 4Gi}}}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: queue-data}}]
  - metadata: {name: ledger}
    spec:
      nodeName: node-01
      containers: [{name: app, image: app, resources: {requests: {cpu: 2, memory: 4Gi}}}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: ledger-data}}]
  - metadata: {name: database}
    spec:
      containers: [{name: app, image: app, resources: {requests: {cpu: 2, memory: 4Gi}}}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: database-data}}]
  - metadata: {name: backup}
    spec:
      containers: [{name: app, image: app, resources: {requests: {cpu: 2, memory: 4Gi}}}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: ledger-data}}]
