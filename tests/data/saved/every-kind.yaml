# Every agent, and every field that a saved scenario must keep. format-1.yaml was saved from it.
apiVersion: v1
kind: List
items:
  - {apiVersion: v1, kind: Node, metadata: {name: kube, labels: {zone: a, "yes": "010", rack: "1e3"}}}
  - {apiVersion: v1, kind: Node, metadata: {name: katalyst, labels: {zone: b}}}
  - {apiVersion: v1, kind: Node, metadata: {name: volcano, labels: {zone: b}}}
  - {apiVersion: v1, kind: Node, metadata: {name: cloudpods}}
  - apiVersion: v1
    kind: Node
    metadata: {name: plain, labels: {zone: "true"}}
    spec: {unschedulable: true, taints: [{key: old, value: "null", effect: PreferNoSchedule}]}
    status:
      capacity: {cpu: 8, memory: 16Gi, pods: 110}
      allocatable: {cpu: 7910m, memory: 15000001Ki, pods: 110}
      images: [{names: ["app:1", "app@sha256:00"], sizeBytes: 300000000}]

  - apiVersion: numascape/v1
    kind: Machine
    metadata: {name: pinning}
    spec:
      nodes: [kube]
      model: "Two sockets: 16 threads"
      assumed: [hardware]
      topology: &topology
        sockets: ["0-3,8-11", "4-7,12-15"]
        l3Caches: ["0-3,8-11", "4-7,12-15"]
        l3Size: 32Mi
        cores: ["0,8", "1,9", "2,10", "3,11", "4,12", "5,13", "6,14", "7,15"]
        numaNodes:
          - {id: 0, cpus: "0-3,8-11", memory: 32Gi, distances: [10, 21], hugepages: {1Gi: 4}}
          - {id: 1, cpus: "4-7,12-15", memory: 32Gi, distances: [21, 10]}
        devices: [{resource: nvidia.com/gpu, id: gpu0, numaNode: 1}, {resource: example.com/key, id: "0"}]
        nics: [{name: eth0, numaNode: 0}, {name: eth1, numaNode: 1, namespace: fast, speed: 100000}]
      kubelet:
        cpuManagerPolicy: static
        reservedSystemCPUs: "0,8"
        topologyManagerPolicy: single-numa-node
        topologyManagerScope: pod
        memoryManagerPolicy: Static
        reservedMemory: [{numaNode: 0, limits: {memory: 100Mi}}]
  - apiVersion: numascape/v1
    kind: Machine
    metadata: {name: pooling}
    spec:
      nodes: [katalyst]
      topology: *topology
      agent: katalyst
      kubelet: {topologyManagerPolicy: numeric}
      katalyst: {reservedCPUs: 2, enableReclaim: true, reclaimable: {millicpu: 8000, memory: 8Gi}}
  - apiVersion: numascape/v1
    kind: Machine
    metadata: {name: booking}
    spec:
      nodes: [volcano]
      topology: *topology
      agent: volcano
      kubelet: {cpuManagerPolicy: static, topologyManagerPolicy: best-effort, kubeReserved: {cpu: "1"}}
  - apiVersion: numascape/v1
    kind: Machine
    metadata: {name: hosting}
    spec: {nodes: [cloudpods], topology: *topology, agent: cloudpods, cloudpods: {cpuOvercommit: 4}}

  - apiVersion: numascape/v1
    kind: Schedulers
    profiles:
      - name: default-scheduler
        config: {pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]}
      - {name: volcano, kind: volcano, config: {numaWeight: 2}}
      - {name: cloudpods, kind: cloudpods}
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {team: retail}}}
  - {apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {selector: {app: web}}}
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk}
    spec:
      claimRef: {namespace: default, name: data}
      nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}}
  - {apiVersion: v1, kind: ReplicationController, metadata: {name: old}, spec: {replicas: 0, selector: {app: old}}}
  - apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: log}
    spec:
      template:
        spec:
          hostNetwork: true
          nodeSelector: {zone: a}
          containers: [{name: log, image: log, ports: [{containerPort: 514, protocol: UDP}]}]
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      replicas: 3
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web, version: "1.10"}}
        spec:
          containers: [{name: app, image: "app:1", resources: {requests: {cpu: 250m, memory: 1G}}}]
          tolerations: [{key: old, value: "null"}]
          topologySpreadConstraints:
            - {topologyKey: zone, maxSkew: 2, labelSelector: {}, matchLabelKeys: [version], nodeTaintsPolicy: Honor}
          affinity:
            nodeAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - {weight: 5, preference: {matchExpressions: [{key: zone, operator: Exists}]}}
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 9
                  podAffinityTerm: {topologyKey: zone, labelSelector: {matchLabels: {app: web}}, namespaceSelector: {}}

  - apiVersion: v1
    kind: Pod
    metadata: {name: database}
    spec:
      priority: 1000
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
      initContainers:
        - {name: restore, image: db, resources: {limits: {cpu: 2, memory: 1Gi}}}
        - {name: proxy, image: proxy, restartPolicy: Always, resources: {limits: {cpu: 100m, memory: 64Mi}}}
      containers: [{name: db, image: db, resources: {limits: {cpu: 4, memory: 8Gi, nvidia.com/gpu: 1}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: replayed}
    spec:
      nodeName: kube
      containers: [{name: app, image: app, resources: {limits: {cpu: 2, memory: 1Gi, hugepages-1Gi: 2Gi}}}]
  - apiVersion: v1
    kind: Pod
    metadata: {name: resizing, deletionTimestamp: "2025-06-01T12:00:00Z", annotations: {kubernetes.io/config.mirror: a1}}
    spec:
      nodeName: plain
      overhead: {cpu: 10m}
      containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}, {name: side, image: side}]
    status: {containerStatuses: [{name: app, resources: {requests: {cpu: 2}}}]}
  - apiVersion: v1
    kind: Pod
    metadata: {name: gated}
    spec:
      schedulingGates: [{name: wait}]
      resourceClaims: [{name: gpu}]
      resources: {limits: {cpu: 1, memory: 1Gi}}
      containers: [{name: app, image: app}]
  - apiVersion: v1
    kind: Pod
    metadata:
      name: dedicated
      annotations:
        katalyst.kubewharf.io/qos_level: dedicated_cores
        katalyst.kubewharf.io/memory_enhancement: "{\n  \"numa_binding\": \"true\"\n}"
    spec: &four {containers: [{name: app, image: app, resources: {limits: {cpu: 4, memory: 4Gi}}}]}
  - {apiVersion: v1, kind: Pod, metadata: {name: pooled}, spec: *four}
  - apiVersion: v1
    kind: Pod
    metadata: {name: booked, annotations: {volcano.sh/numa-topology-policy: best-effort}}
    spec: {<<: *four, schedulerName: volcano}
  - apiVersion: v1
    kind: Pod
    metadata: {name: guest, annotations: {numascape/extra-cpus: "1"}}
    spec: {<<: *four, schedulerName: cloudpods}

  - apiVersion: numascape/v1
    kind: Timeline
    metadata: {name: tour}
    steps:
      - {place: default/database}
      - {place: default/dedicated, node: katalyst}
      - {place: default/pooled, node: katalyst}
      - {update: default/pooled, annotations: {numascape/rss: 1Gi}}
      - {place: default/booked}
      - {place: default/guest}
      - {place: shop/web-1}
      - {remove: default/replayed}
