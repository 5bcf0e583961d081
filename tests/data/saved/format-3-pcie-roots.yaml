---
apiVersion: numascape/v1
kind: Scenario
format: 3
cursor: 0
---
apiVersion: numascape/v1
kind: Machine
metadata: {name: m}
spec:
  nodes: [n1]
  topology:
    sockets: [0-1, 2-3]
    cores: ["0", "1", "2", "3"]
    numaNodes:
      - {id: 0, cpus: 0-1, memory: 8Gi, pcieRoots: ["pci0000:10"]}
      - {id: 1, cpus: 2-3, memory: 8Gi, pcieRoots: ["pci0000:90", "pci0000:a0"]}
    devices: [{resource: nvidia.com/gpu, id: gpu0, numaNode: 1, pcieRoot: "pci0000:90"}]
    nics: [{name: eth0, namespace: "", speed: 25000, numaNode: 0, pcieRoot: "pci0000:10"}]
---
apiVersion: v1
kind: Node
metadata: {name: n1}
