# rails:    GPUs that name only their PCIe root, beside NICs that name their NUMA node. Those on NUMA 0 are taken.
# unplaced: a GPU whose NUMA node nothing tells.
# listed:   the same, but its Machine says where the root is.
# parts:    a GPU that can be partitioned, and CPUs that can be claimed.
# bare:     no Machine.
apiVersion: numascape/v1
kind: Machine
metadata: {name: pinning}
spec:
  nodes: [rails, unplaced]
  topology: {preset: lab-2s}
  kubelet: {cpuManagerPolicy: static, topologyManagerPolicy: single-numa-node, reservedSystemCPUs: "0,32"}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: with-roots}
spec:
  nodes: [listed]
  topology:
    sockets: ["0-7", "8-15"]
    cores: ["0,1", "2,3", "4,5", "6,7", "8,9", "10,11", "12,13", "14,15"]
    numaNodes:
      - {id: 0, cpus: 0-7, memory: 32Gi, distances: [10, 21], pcieRoots: ["pci0000:10"]}
      - {id: 1, cpus: 8-15, memory: 32Gi, distances: [21, 10]}
  kubelet: {cpuManagerPolicy: static, topologyManagerPolicy: single-numa-node, reservedSystemCPUs: "0,1"}
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: not-pinning}
spec:
  nodes: [parts]
  topology: {preset: lab-2s}
  kubelet: {cpuManagerPolicy: none}
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: rails}
  - metadata: {name: unplaced}
  - metadata: {name: listed}
  - metadata: {name: parts}
  - {metadata: {name: bare}, status: {allocatable: {cpu: 16, memory: 64Gi, pods: 110}}}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: gpu}
spec: {selectors: [{cel: {expression: "device.driver == 'gpu.nvidia.com' && device.attributes['gpu.nvidia.com'].type == 'gpu'"}}]}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: mig}
spec: {selectors: [{cel: {expression: "device.driver == 'gpu.nvidia.com' && device.attributes['gpu.nvidia.com'].type == 'mig'"}}]}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: nic}
spec: {selectors: [{cel: {expression: "device.driver == 'dra.net'"}}]}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: cpu}
spec: {selectors: [{cel: {expression: "device.driver == 'dra.cpu'"}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: rails-gpu.nvidia.com}
spec:
  driver: gpu.nvidia.com
  nodeName: rails
  pool: {name: rails, generation: 1, resourceSliceCount: 1}
  devices:
    - name: gpu-0
      attributes: {type: {string: gpu}, uuid: {string: GPU-0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
    - name: gpu-1
      attributes: {type: {string: gpu}, uuid: {string: GPU-1}, resource.kubernetes.io/pcieRoot: {string: "pci0000:20"}}
    - name: gpu-2
      attributes: {type: {string: gpu}, uuid: {string: GPU-2}, resource.kubernetes.io/pcieRoot: {string: "pci0000:90"}}
    - name: gpu-3
      attributes: {type: {string: gpu}, uuid: {string: GPU-3}, resource.kubernetes.io/pcieRoot: {string: "pci0000:a0"}}
      taints: [{key: example.com/ecc-errors, effect: NoSchedule}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: rails-dra.net}
spec:
  driver: dra.net
  nodeName: rails
  pool: {name: rails, generation: 1, resourceSliceCount: 1}
  devices:
    - name: pci-0000-11-00-0
      attributes: {dra.net/numaNode: {int: 0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
    - name: pci-0000-21-00-0
      attributes: {dra.net/numaNode: {int: 0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:20"}}
    - name: pci-0000-91-00-0
      attributes: {dra.net/numaNode: {int: 1}, resource.kubernetes.io/pcieRoot: {string: "pci0000:90"}}
    - name: pci-0000-a1-00-0
      attributes: {dra.net/numaNode: {int: 1}, resource.kubernetes.io/pcieRoot: {string: "pci0000:a0"}}
    - name: docker0
      attributes: {dra.net/virtual: {bool: true}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: unplaced-gpu.nvidia.com}
spec:
  driver: gpu.nvidia.com
  nodeName: unplaced
  pool: {name: unplaced, generation: 1, resourceSliceCount: 1}
  devices:
    - name: gpu-0
      attributes: {type: {string: gpu}, uuid: {string: GPU-0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: listed-gpu.nvidia.com}
spec:
  driver: gpu.nvidia.com
  nodeName: listed
  pool: {name: listed, generation: 1, resourceSliceCount: 1}
  devices:
    - name: gpu-0
      attributes: {type: {string: gpu}, uuid: {string: GPU-0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: parts-gpu.nvidia.com}
spec:
  driver: gpu.nvidia.com
  nodeName: parts
  pool: {name: parts, generation: 1, resourceSliceCount: 1}
  sharedCounters:
    - name: gpu-0-counter-set
      counters: {memory-slice-0: {value: "1"}, memory-slice-1: {value: "1"}, memory-slice-2: {value: "1"}, memory-slice-3: {value: "1"}}
  devices:
    - name: gpu-0
      attributes: {type: {string: gpu}, uuid: {string: GPU-0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
      consumesCounters:
        - counterSet: gpu-0-counter-set
          counters: {memory-slice-0: {value: "1"}, memory-slice-1: {value: "1"}, memory-slice-2: {value: "1"}, memory-slice-3: {value: "1"}}
    - name: gpu-0-mig-1g-0
      attributes: {type: {string: mig}, profile: {string: 1g}, parentUUID: {string: GPU-0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
      consumesCounters:
        - counterSet: gpu-0-counter-set
          counters: {memory-slice-0: {value: "1"}}
    - name: gpu-0-mig-1g-1
      attributes: {type: {string: mig}, profile: {string: 1g}, parentUUID: {string: GPU-0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
      consumesCounters:
        - counterSet: gpu-0-counter-set
          counters: {memory-slice-1: {value: "1"}}
    - name: gpu-0-mig-2g-0
      attributes: {type: {string: mig}, profile: {string: 2g}, parentUUID: {string: GPU-0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
      consumesCounters:
        - counterSet: gpu-0-counter-set
          counters: {memory-slice-0: {value: "1"}, memory-slice-1: {value: "1"}}
    - name: gpu-0-mig-2g-2
      attributes: {type: {string: mig}, profile: {string: 2g}, parentUUID: {string: GPU-0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
      consumesCounters:
        - counterSet: gpu-0-counter-set
          counters: {memory-slice-2: {value: "1"}, memory-slice-3: {value: "1"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: parts-dra.net}
spec:
  driver: dra.net
  nodeName: parts
  pool: {name: parts, generation: 1, resourceSliceCount: 1}
  devices:
    - name: pci-0000-11-00-0
      attributes: {dra.net/numaNode: {int: 1}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: parts-dra.cpu}
spec:
  driver: dra.cpu
  nodeName: parts
  pool: {name: parts, generation: 1, resourceSliceCount: 1}
  devices:
    - name: cpudevnuma000
      attributes: {dra.net/numaNode: {int: 0}}
      allowMultipleAllocations: true
      capacity: {dra.cpu/cpu: {value: "32"}}
    - name: cpudevnuma001
      attributes: {dra.net/numaNode: {int: 1}}
      allowMultipleAllocations: true
      capacity: {dra.cpu/cpu: {value: "32"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: bare-gpu.nvidia.com}
spec:
  driver: gpu.nvidia.com
  nodeName: bare
  pool: {name: bare, generation: 1, resourceSliceCount: 1}
  devices:
    - name: gpu-0
      attributes: {type: {string: gpu}, uuid: {string: GPU-0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
    - name: gpu-1
      attributes: {type: {string: gpu}, uuid: {string: GPU-1}, resource.kubernetes.io/pcieRoot: {string: "pci0000:90"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: bare-dra.net}
spec:
  driver: dra.net
  nodeName: bare
  pool: {name: bare, generation: 1, resourceSliceCount: 1}
  devices:
    - name: pci-0000-11-00-0
      attributes: {dra.net/numaNode: {int: 0}, resource.kubernetes.io/pcieRoot: {string: "pci0000:10"}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: notebooks}
spec: {devices: {requests: [{name: one, exactly: {deviceClassName: gpu}}]}}
status:
  allocation:
    devices: {results: [{request: one, driver: gpu.nvidia.com, pool: rails, device: gpu-0}]}
    nodeSelector: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [rails]}]}]}
  reservedFor: [{resource: pods, name: notebook-0, uid: notebook-0}, {resource: pods, name: notebook-1, uid: notebook-1}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: kept}
spec: {devices: {requests: [{name: one, exactly: {deviceClassName: gpu}}]}}
status:
  allocation:
    devices: {results: [{request: one, driver: gpu.nvidia.com, pool: rails, device: gpu-1}]}
    nodeSelector: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [rails]}]}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata: {name: small}
spec: {devices: {requests: [{name: one, exactly: {deviceClassName: mig}}]}}
status:
  allocation:
    devices: {results: [{request: one, driver: gpu.nvidia.com, pool: parts, device: gpu-0-mig-1g-0}]}
    nodeSelector: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [parts]}]}]}
  reservedFor: [{resource: pods, name: small, uid: small}]
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: gpu}
spec:
  spec:
    devices:
      requests:
        - {name: gpu, exactly: {deviceClassName: gpu}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: gpu-and-nic}
spec:
  spec:
    devices:
      requests:
        - {name: gpu, exactly: {deviceClassName: gpu}}
        - {name: nic, exactly: {deviceClassName: nic}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: half}
spec:
  spec:
    devices:
      requests:
        - {name: gpu, exactly: {deviceClassName: mig, selectors: [{cel: {expression: "device.attributes['gpu.nvidia.com'].profile == '2g'"}}]}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: cpus-and-nic}
spec:
  spec:
    devices:
      requests:
        - {name: cpus, exactly: {deviceClassName: cpu, capacity: {requests: {dra.cpu/cpu: "8"}}}}
        - {name: nic, exactly: {deviceClassName: nic}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: cpus-beside-nic}
spec:
  spec:
    devices:
      requests:
        - {name: cpus, exactly: {deviceClassName: cpu, capacity: {requests: {dra.cpu/cpu: "8"}}}}
        - {name: nic, exactly: {deviceClassName: nic}}
      constraints: [{matchAttribute: dra.net/numaNode}]
---
apiVersion: v1
kind: Pod
metadata: {name: notebook-0}
spec:
  nodeName: rails
  resourceClaims: [{name: devices, resourceClaimName: notebooks}]
  containers: [{name: main, resources: {requests: {cpu: 1, memory: 1Gi}, claims: [{name: devices}]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: notebook-1}
spec:
  nodeName: rails
  resourceClaims: [{name: devices, resourceClaimName: notebooks}]
  containers: [{name: main, resources: {requests: {cpu: 1, memory: 1Gi}, claims: [{name: devices}]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: small}
spec:
  nodeName: parts
  resourceClaims: [{name: devices, resourceClaimName: small}]
  containers: [{name: main, resources: {requests: {cpu: 1, memory: 1Gi}, claims: [{name: devices}]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: train}
spec:
  resourceClaims: [{name: devices, resourceClaimTemplateName: gpu}]
  containers: [{name: main, resources: {limits: {cpu: 4, memory: 8Gi}, claims: [{name: devices}]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: batch}
spec:
  resourceClaims: [{name: devices, resourceClaimTemplateName: gpu}]
  containers: [{name: main, resources: {requests: {cpu: 1, memory: 1Gi}, claims: [{name: devices}]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: both}
spec:
  resourceClaims: [{name: devices, resourceClaimTemplateName: gpu-and-nic}]
  containers: [{name: main, resources: {limits: {cpu: 4, memory: 8Gi}, claims: [{name: devices}]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: names-the-gpu}
spec:
  resourceClaims: [{name: devices, resourceClaimTemplateName: gpu-and-nic}]
  containers: [{name: main, resources: {limits: {cpu: 4, memory: 8Gi}, claims: [{name: devices, request: gpu}]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: half}
spec:
  resourceClaims: [{name: devices, resourceClaimTemplateName: half}]
  containers: [{name: main, resources: {requests: {cpu: 1, memory: 1Gi}, claims: [{name: devices}]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: apart}
spec:
  resourceClaims: [{name: devices, resourceClaimTemplateName: cpus-and-nic}]
  containers: [{name: main, resources: {requests: {cpu: 1, memory: 1Gi}, claims: [{name: devices}]}}]
---
apiVersion: v1
kind: Pod
metadata: {name: together}
spec:
  resourceClaims: [{name: devices, resourceClaimTemplateName: cpus-beside-nic}]
  containers: [{name: main, resources: {requests: {cpu: 1, memory: 1Gi}, claims: [{name: devices}]}}]
