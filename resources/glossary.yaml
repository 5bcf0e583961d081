# `forms` lists the spellings by which a term is spotted in the Why panel, in any case. A term that nearly every
# sentence holds has none, and a lesson links it by its name.
- term: Kubernetes
  definition: A system that runs programs on many servers. It decides which goes where, and starts it again if it ends.
- term: Cluster
  definition: The servers that one Kubernetes manages together.
- term: Node
  definition: One server of a cluster. It is not the same as a NUMA node, which is a part of one server.
- term: Pod
  definition: A program as Kubernetes runs it, on one node. It consists of one or more containers, and states the CPUs and memory that each needs.
- term: Container
  definition: A program packed with all the files that it needs, and run apart from others. Most pods have just one.
- term: YAML
  definition: The kind of text in which pods and other objects are written down. Each line is a name and a value, and indenting shows what belongs to what.
- term: Pending
  definition: The state of a pod that has no node yet. It waits, and the scheduler tries again when the cluster changes.
- term: Socket
  forms: socket, sockets
  definition: The place on the mainboard for one processor, and so the processor in it. Each has its own cores, caches and memory channels.
- term: Core
  forms: core, cores
  definition: One physical processing unit of a processor. With SMT it runs two or more hardware threads at once.
- term: Thread (CPU)
  forms: thread, threads
  definition: One stream of instructions that a core can run. Linux and Kubernetes count each hardware thread as one CPU.
- term: SMT
  forms: SMT, Hyper-Threading, sibling, siblings
  definition: Simultaneous multithreading, which Intel calls Hyper-Threading. The threads of one core, called siblings, share its arithmetic units and nearest caches, and so can slow each other down.
- term: NUMA node
  forms: NUMA node, NUMA nodes, NUMA
  definition: A group of CPUs with the memory and devices nearest to them; a socket holds one or several. NUMA stands for non-uniform memory access, since the memory of other NUMA nodes is slower to reach.
- term: L3 cache
  forms: L3 cache, L3 caches, L3, uncore cache
  definition: The largest cache of a processor, shared by a group of cores. Threads under one L3 cache exchange data faster than threads under two.
- term: Relative distance
  forms: distance, distances
  definition: The firmware's rating of the way from one NUMA node to another, where 10 means local. It is not a measured time.
- term: Latency
  forms: latency
  definition: How long one access takes, such as one read from memory. It is measured in nanoseconds (ns), billionths of a second.
- term: Split
  forms: split
  definition: Said of a pod that runs, but not in one piece. Its CPUs, memory or devices lie on different NUMA nodes, or it shares a core with another pod.
- term: Hugepages
  forms: hugepages, hugepage
  definition: Memory set aside in pages of 2 MiB or 1 GiB, which makes addresses quicker to look up. Pods request it apart from ordinary memory.
- term: GPU
  definition: A graphics processor, which is also used for machine learning. It is wired to one NUMA node, and is slower to reach from the others.
- term: NIC
  forms: NIC, NICs
  definition: A network card. Like a GPU, it is wired to one NUMA node, and is slower to reach from the others.
- term: Scheduler
  forms: scheduler, kube-scheduler
  definition: The part of a cluster that picks a node for each pod. It filters out the nodes that cannot hold the pod, scores the rest, and picks the highest total.
- term: Filter
  forms: filter, filters
  definition: A test that the scheduler puts to every node, such as whether enough memory is free. A node that fails one is not scored.
- term: Score
  definition: The points that the scheduler gives to a node that passes its filters. Several plugins each give some, and the highest total wins.
- term: Bin packing
  forms: bin packing
  definition: Scoring the fullest node highest, so that pods gather on few nodes and the others stay free.
- term: Taint
  forms: taint, taints, toleration, tolerations
  definition: A mark on a node that keeps pods away, unless they have a toleration that matches it.
- term: Kubelet
  forms: kubelet
  definition: The agent that runs pods on a node. It chooses their CPUs, memory and devices, and can refuse a pod that the scheduler has sent.
- term: Admission
  forms: admission, admit, admits, admitted
  definition: The node's own decision on a pod that has been sent to it. A pod that is refused here fails; it is not sent on to another node.
- term: Request
  forms: request, requests
  definition: The amount of a resource that is set aside for a container. The scheduler counts requests, not what pods really use.
- term: Limit
  forms: limit, limits
  definition: The most of a resource that a container may use. Where only a limit is given, the request is the same.
- term: Allocatable
  forms: allocatable
  definition: What a node offers to pods, which is its capacity less what is reserved for the system.
- term: Reserved CPUs
  forms: reserved CPU, reserved CPUs, reserved
  definition: CPUs kept for the operating system and the node's agents. No pod gets them for its own.
- term: QoS class
  forms: QoS class, QoS classes, QoS
  definition: QoS stands for quality of service. A pod is Guaranteed, Burstable or BestEffort, as follows from its requests and limits.
- term: Guaranteed
  forms: Guaranteed
  definition: The QoS class of a pod in which every container has CPU and memory limits equal to its requests. The kubelet pins only such pods.
- term: Burstable
  forms: Burstable
  definition: The QoS class of a pod that has some CPU or memory request or limit, but is not Guaranteed. It runs in the shared pool.
- term: BestEffort
  forms: BestEffort
  definition: The QoS class of a pod with no CPU or memory request or limit. It gets what the others leave, and is among the first to be evicted.
- term: Pinning
  forms: pinned, pinning, pins, exclusive
  definition: Tying a container to certain CPUs, which no other pod may then use, or to the memory of certain NUMA nodes.
- term: Shared pool
  forms: shared pool
  definition: The CPUs that no pod holds for its own. Every container that is not pinned runs on them.
- term: CPU Manager
  forms: CPU Manager, static policy
  definition: The part of the kubelet that pins CPUs. Under its static policy, each container of a Guaranteed pod that requests whole CPUs gets CPUs of its own.
- term: Memory Manager
  forms: Memory Manager
  definition: The part of the kubelet that pins the memory of Guaranteed pods to NUMA nodes, if its policy is Static.
- term: Topology Manager
  forms: Topology Manager, TopologyAffinityError
  definition: The part of the kubelet that tries to take a pod's CPUs, memory and devices from the same NUMA nodes. If its policy cannot be met, it refuses the pod with TopologyAffinityError.
- term: Topology policy
  forms: topology policy, topology policies
  definition: How hard a node's kubelet tries to keep a pod's CPUs, memory and devices on the same NUMA nodes. It is none, best-effort, restricted or single-numa-node.
- term: Hint
  forms: hint, hints, preferred
  definition: A set of NUMA nodes that could supply one resource of a container. It is preferred if no smaller set could do so even on an empty machine.
- term: best-effort
  forms: best-effort
  definition: The topology policy that aligns a container where it can, and admits it split where it cannot.
- term: restricted
  forms: restricted
  definition: The topology policy that admits a container only if all its resources prefer the same set of NUMA nodes. That set can hold several, if the request is too large for one.
- term: single-numa-node
  forms: single-numa-node
  definition: The topology policy that admits a container only if its pinned CPUs, pinned memory and devices all fit on one NUMA node.
- term: full-pcpus-only
  forms: full-pcpus-only, SMTAlignmentError
  definition: An option of the CPU Manager that refuses, with SMTAlignmentError, a pinned request that is not a whole number of cores or is more than the free cores hold.
- term: Init container
  forms: init container, init containers, sidecar, sidecars
  definition: A container that runs to its end before the pod's main containers start. A sidecar starts in the same way, but keeps running beside them.
- term: Claim
  forms: resource claim, resource claims, DRA
  definition: A pod's description of the devices that it needs, under Dynamic Resource Allocation (DRA). The scheduler picks them from the node's list, and the topology policy does not see them.
- term: Volcano
  forms: Volcano
  definition: A scheduler for batch jobs. It books CPUs in a ledger of its own to pick a node, but leaves the pinning to the kubelet.
- term: Cloudpods
  forms: Cloudpods
  definition: A system that places virtual machines on servers, which it calls hosts.
- term: Virtual machine
  forms: virtual machine, virtual machines, VM, VMs, vCPU, vCPUs
  definition: A whole computer made of software, or VM for short. Its CPUs, called vCPUs, take turns on the real CPUs of its host.
- term: Overcommit
  forms: overcommit, overcommitted
  definition: Promising more CPUs or memory than a host has, on the bet that not all of it is used at once.
- term: Katalyst
  forms: Katalyst
  definition: An addition to Kubernetes that hands out CPUs and memory by levels, so that work which can wait runs on what other pods leave idle.
- term: dedicated_cores
  forms: dedicated_cores, numa_binding
  definition: Katalyst's level for pods with CPUs of their own. Such a pod needs numa_binding, and closes its NUMA node to the pools.
- term: shared_cores
  forms: shared_cores
  definition: Katalyst's default level. Its pods share a pool of CPUs, which grows and shrinks with their requests.
- term: reclaimed_cores
  forms: reclaimed_cores, reclaim, reclaimed
  definition: Katalyst's level for work that can wait. Its pods run in the pool named reclaim, on the CPUs that the other levels leave.
- term: Fragmentation
  forms: fragmentation, fragmented
  definition: Free room that is enough for a pod in total, but lies in pieces of which each is too small.
- term: Stranded capacity
  forms: stranded
  definition: CPUs, memory or GPUs that are free but of little use, because something else that pods need has run out in the same place.
- term: Preemption
  forms: preemption, evict, evicts, evicting, victim, victims
  definition: When no node has room for a pod, the scheduler may delete pods of lower priority, its victims, from one node. It goes by the node's totals, so the kubelet can still refuse the pod.
- term: Priority
  forms: priority, priorities
  definition: A number that a pod takes from its PriorityClass. A pod of higher priority is scheduled first, and may evict pods of lower priority.
- term: Nominated node
  forms: nominated
  definition: The node on which a pending pod has evicted others. While they end, the room is kept for it against pods of the same or a lower priority.
- term: Workload
  definition: The pods that are made from one template, such as the copies of a web server. The copies are its replicas.
- term: Node pool
  definition: Nodes that are bought and set up together, usually of one type.
- term: Cordon
  forms: cordon, cordoned
  definition: To mark a node so that no new pod goes there. Those that run there stay.
- term: Drain
  forms: drain, drained
  definition: To cordon a node and end its pods, so that they are made again elsewhere. A pod that then finds no node is called stranded.
- term: Disruption budget
  forms: disruption budget, disruption budgets
  definition: A rule for how many of a workload's pods may be taken down at once. A drain waits for it; preemption heeds it only if it can.
