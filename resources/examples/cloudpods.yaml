# Cloudpods counts how many more VMs each host could take, by architecture, overcommit and reserves.
---
apiVersion: numascape/v1
kind: Schedulers
metadata: {name: schedulers}
all: cloudpods
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: x86}
spec:
  nodeSelector: {pool: x86}
  topology: {preset: lab-2s}
  agent: cloudpods
  cloudpods: {cpuOvercommit: 4, reservedCpus: 4, reservedMemoryMiB: 8192}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: old-kvm}
spec:
  nodeSelector: {pool: old-kvm}
  topology: {preset: classroom-2s}
  agent: cloudpods
  cloudpods: {cpuOvercommit: 2, kvmMaxVcpus: 32}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: gpu}
spec:
  nodeSelector: {pool: gpu}
  topology: {preset: lab-gpu}
  agent: cloudpods
  cloudpods: {cpuOvercommit: 2, gpuReservedCpus: 48, gpuReservedMemoryMiB: 65536}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: arm}
spec:
  nodeSelector: {pool: arm}
  topology: {preset: lab-4numa}
  agent: cloudpods
  cloudpods: {arch: aarch64, cpuOvercommit: 2}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: riscv}
spec:
  nodeSelector: {pool: riscv}
  topology: {preset: small-2s}
  agent: cloudpods
  cloudpods: {arch: riscv64}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: host-01, labels: {pool: x86, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: host-02, labels: {pool: x86, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: host-03, labels: {pool: x86, topology.kubernetes.io/zone: zone-c}}
  - metadata: {name: host-04, labels: {pool: old-kvm, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: host-05, labels: {pool: gpu, topology.kubernetes.io/zone: zone-b}}
  - metadata: {name: host-06, labels: {pool: arm, topology.kubernetes.io/zone: zone-c}}
  - metadata: {name: host-07, labels: {pool: arm, topology.kubernetes.io/zone: zone-a}}
  - metadata: {name: host-08, labels: {pool: riscv, topology.kubernetes.io/zone: zone-b}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: erp}
spec:
  replicas: 6
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 32, memory: 64Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: desktop}
spec:
  replicas: 5
  template:
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 8, memory: 16Gi}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: builder}
spec:
  replicas: 3
  template:
    metadata:
      annotations:
        numascape/arch: aarch64
    spec:
      containers:
        - name: app
          image: app
          resources: {limits: {cpu: 24, memory: 32Gi}}
---
apiVersion: numascape/v1
kind: Timeline
metadata: {name: so-far}
steps:
  - {place: default/erp-0, node: host-01}
  - {place: default/erp-1, node: host-02}
  - {place: default/desktop-0, node: host-03}
  - {place: default/desktop-1, node: host-04}
  - {place: default/erp-2, node: host-05}
  - {place: default/builder-0, node: host-06}
  - {place: default/builder-1, node: host-07}
  - {place: default/desktop-2, node: host-01}
  - {place: default/erp-3, node: host-02}
  - {place: default/desktop-3, node: host-04}
  - {place: default/erp-4, node: host-05}
  - {place: default/builder-2, node: host-06}
  - {place: default/erp-5, node: host-02}
  - {place: default/desktop-4, node: host-02}
