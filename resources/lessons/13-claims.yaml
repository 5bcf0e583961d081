# A Numascape lesson: its steps, then their cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Claiming a device
takeaway: >-
  The scheduler picks a **claimed** device and the kubelet picks the CPUs, and neither knows of the other's choice. No
  topology policy brings them together; only what the claim says counts.
steps:
  - say: The newer way to get a device is to [claim] it.
    more: >-
      Each node publishes a list of its devices, and a claim describes what a pod needs. The *scheduler* then takes the
      first free device that suits. This node lists `gpu-0`, `gpu-1` and a NIC.
    facts: [{pod: trainer, devices: gpu-0, numaNodes: 0}]
  - ask: The pod `trainer` asks for four CPUs, and claims any GPU. Which does it get?
    more: The pod `database` has filled NUMA node 0. The node's policy is [single-numa-node].
    do: [{place: database}]
    options:
      - {option: "gpu-1, beside its CPUs", why: "The scheduler does not know which CPUs the kubelet will pick."}
      - gpu-0, far from its CPUs
      - {option: "None, it is refused", why: "The policy would refuse a split, but it never hears of claimed devices."}
    answer: 2
    means: {pod: trainer, verdict: [admitted, split, refused]}
    then: [{place: trainer}]
    pod: trainer
    reveal: The first GPU of the list is free, so the claim gets it. The pod runs split, in spite of the policy.
    light: {pod: trainer}
    facts: [{pod: trainer, runs: true, numaNodes: 1, devices: gpu-0}]
  - ask: Both GPUs are free again. Which one does the pod `stream` get?
    more: It claims a GPU and a NIC, and its claim demands that both be on the same NUMA node.
    do: [{remove: trainer}]
    options:
      - {option: "gpu-0, the first of the list", why: "The scheduler tries it first, and finds no NIC beside it."}
      - gpu-1, beside the NIC
    answer: 2
    means: {pod: stream, devices: ["eth0,gpu-0", "eth0,gpu-1"]}
    then: [{place: stream}]
    pod: stream
    reveal: The scheduler goes on until the whole claim is met. That the CPUs are on the same side is luck.
    light: {pod: stream}
    facts: [{pod: stream, verdict: admitted, numaNodes: 1}]
  - task: Change the claim of `trainer` to a GPU beside its CPUs, and place it.
    more: >-
      A pod names the template that its claim is made from. Besides `any-gpu` there are `gpu-on-numa-0` and
      `gpu-on-numa-1`, which select a GPU by where it is.
    hint: >-
      Its CPUs can only come from NUMA node 1. Change `resourceClaimTemplateName` in the YAML, then press *Place it*.
    do: [{remove: stream}]
    pod: trainer
    show: [machine, yaml]
    may: [pod]
    goal:
      - {pod: trainer, pinned: 4, deviceCount: 1, lacks: "It needs four CPUs of its own, and one GPU and nothing else."}
      - {pod: trainer, devices: gpu-1, lacks: "Its GPU is still on the other side from its CPUs."}
      - {pod: trainer, runs: true}
    solution:
      - {edit: trainer, patch: {spec: {resourceClaims: [{name: devices, resourceClaimTemplateName: gpu-on-numa-1}]}}}
      - {place: trainer}
    done: That works only because you could see which CPUs were free. On an empty node they would be on NUMA node 0.
    facts: [{pod: trainer, verdict: admitted}]
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: small}
spec:
  nodeSelector: {}
  topology: {preset: small-2s}
  kubelet:
    cpuManagerPolicy: static
    topologyManagerPolicy: single-numa-node
    reservedSystemCPUs: "0,8"
    memoryManagerPolicy: Static
    reservedMemory: [{numaNode: 0, limits: {memory: 100Mi}}]
---
apiVersion: v1
kind: NodeList
items:
  - metadata: {name: node-01}
---
apiVersion: resource.k8s.io/v1
kind: DeviceClassList
items:
  - metadata: {name: gpu}
    spec: {selectors: [{cel: {expression: 'device.driver == "gpu.nvidia.com"'}}]}
  - metadata: {name: nic}
    spec: {selectors: [{cel: {expression: 'device.driver == "dra.net"'}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: gpus}
spec:
  driver: gpu.nvidia.com
  nodeName: node-01
  pool: {name: node-01, generation: 1, resourceSliceCount: 1}
  devices:
    - {name: gpu-0, attributes: {resource.kubernetes.io/numaNode: {int: 0}}}
    - {name: gpu-1, attributes: {resource.kubernetes.io/numaNode: {int: 1}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceSlice
metadata: {name: nics}
spec:
  driver: dra.net
  nodeName: node-01
  pool: {name: node-01, generation: 1, resourceSliceCount: 1}
  devices:
    - {name: eth0, attributes: {resource.kubernetes.io/numaNode: {int: 1}}}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplateList
items:
  - metadata: {name: any-gpu}
    spec: {spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu}}]}}}
  - metadata: {name: gpu-beside-nic}
    spec:
      spec:
        devices:
          requests: [{name: gpu, exactly: {deviceClassName: gpu}}, {name: nic, exactly: {deviceClassName: nic}}]
          constraints: [{matchAttribute: resource.kubernetes.io/numaNode}]
  - metadata: {name: gpu-on-numa-0}
    spec:
      spec:
        devices:
          requests:
            - name: gpu
              exactly:
                deviceClassName: gpu
                selectors: [{cel: {expression: 'device.attributes["resource.kubernetes.io"].numaNode == 0'}}]
  - metadata: {name: gpu-on-numa-1}
    spec:
      spec:
        devices:
          requests:
            - name: gpu
              exactly:
                deviceClassName: gpu
                selectors: [{cel: {expression: 'device.attributes["resource.kubernetes.io"].numaNode == 1'}}]
---
apiVersion: v1
kind: PodList
items:
  - metadata: {name: database}
    spec: {containers: [{name: app, resources: {limits: {cpu: 6, memory: 4Gi}}}]}
  - metadata: {name: trainer}
    spec:
      resourceClaims: [{name: devices, resourceClaimTemplateName: any-gpu}]
      containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}, claims: [{name: devices}]}}]
  - metadata: {name: stream}
    spec:
      resourceClaims: [{name: devices, resourceClaimTemplateName: gpu-beside-nic}]
      containers: [{name: app, resources: {limits: {cpu: 4, memory: 4Gi}, claims: [{name: devices}]}}]
