# The templates of the Pods panel. Each one's namespace names the agent that it is made for.
---
apiVersion: v1
kind: Pod
metadata:
  name: packet-core
  namespace: kubelet
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 10, memory: 16Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: api
  namespace: kubelet
spec:
  containers:
    - name: app
      resources: {requests: {cpu: 2, memory: 4Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: cleanup
  namespace: kubelet
spec:
  containers:
    - name: app
---
apiVersion: v1
kind: Pod
metadata:
  name: database
  namespace: katalyst
  annotations:
    katalyst.kubewharf.io/qos_level: dedicated_cores
    katalyst.kubewharf.io/memory_enhancement: '{"numa_binding": "true"}'
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 8, memory: 64Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: web
  namespace: katalyst
  annotations:
    katalyst.kubewharf.io/qos_level: shared_cores
spec:
  containers:
    - name: app
      resources: {requests: {cpu: 6, memory: 4Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: spark
  namespace: katalyst
  annotations:
    katalyst.kubewharf.io/qos_level: reclaimed_cores
spec:
  containers:
    - name: app
      resources: {limits: {resource.katalyst.kubewharf.io/reclaimed_millicpu: 4000,
                           resource.katalyst.kubewharf.io/reclaimed_memory: 8Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: log-agent
  namespace: katalyst
  annotations:
    katalyst.kubewharf.io/qos_level: system_cores
spec:
  containers:
    - name: app
      resources: {requests: {cpu: 200m, memory: 256Mi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: solver
  namespace: volcano
  annotations:
    volcano.sh/numa-topology-policy: single-numa-node
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 6, memory: 8Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: simulation
  namespace: volcano
  annotations:
    volcano.sh/numa-topology-policy: best-effort
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 12, memory: 16Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: helper
  namespace: volcano
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 2, memory: 2Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: vm-small
  namespace: cloudpods
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 4, memory: 8Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: vm-large
  namespace: cloudpods
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 48, memory: 96Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: vm-arm
  namespace: cloudpods
  annotations:
    numascape/arch: aarch64
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 8, memory: 16Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: vm-riscv
  namespace: cloudpods
  annotations:
    numascape/arch: riscv64
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 4, memory: 4Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: vm-gpu
  namespace: cloudpods
  annotations:
    numascape/isolated-devices: "1"
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 16, memory: 32Gi}}
---
apiVersion: v1
kind: Pod
metadata:
  name: small-pinned
  namespace: kubelet
spec:
  containers:
    - name: app
      resources: {limits: {cpu: 2, memory: 2Gi}}
