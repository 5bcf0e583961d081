<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Katalyst levels</name>
    <message>
        <source>dedicated</source>
        <translation>dedicated</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>shared</translation>
    </message>
    <message>
        <source>reclaimed</source>
        <translation>reclaimed</translation>
    </message>
    <message>
        <source>system</source>
        <translation>system</translation>
    </message>
</context>
<context>
    <name>about</name>
    <message>
        <source>See which sockets, cores and threads a pod gets, and why. It models:</source>
        <translation>查看 Pod 会得到哪些插槽、核心和线程，以及原因。模拟的组件：</translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation>德文和中文文本由模型翻译。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3.</source>
        <translation>自由软件，采用 GNU 通用公共许可证第 3 版。</translation>
    </message>
    <message>
        <source>About Numascape</source>
        <translation>关于 Numascape</translation>
    </message>
    <message>
        <source>&amp;About and versions modelled</source>
        <translation>关于及模拟的版本(&amp;A)</translation>
    </message>
</context>
<context>
    <name>admission</name>
    <message>
        <source>The API server</source>
        <translation>API 服务器</translation>
    </message>
    <message>
        <source>The API server refuses %1, so it reaches no node. %2</source>
        <translation>API 服务器拒绝 %1，因此它到不了任何节点。%2</translation>
    </message>
    <message>
        <source>quota needs %1</source>
        <translation>配额要求 %1</translation>
    </message>
    <message>
        <source>The quota &quot;%1&quot; in the namespace %2 counts %3, so every container must state that, and %4 does not.</source>
        <translation>命名空间 %2 中的配额“%1”统计 %3，因此每个容器都必须声明该项，而 %4 没有。</translation>
    </message>
    <message>
        <source>quota reached</source>
        <translation>已达配额</translation>
    </message>
    <message>
        <source>Quota %1</source>
        <translation>配额 %1</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>This pod</source>
        <translation>此 Pod</translation>
    </message>
    <message>
        <source>The quota &quot;%1&quot; in the namespace %2 caps %3 at %4. With %5 used, there is no room for %6 more, whatever the nodes have free.</source>
        <translation>命名空间 %2 中的配额“%1”将 %3 限制为 %4。已用 %5，无论节点有多少空闲，都无法再容纳 %6。</translation>
    </message>
    <message>
        <source>The API server refuses the pod. %1</source>
        <translation>API 服务器拒绝该 Pod。%1</translation>
    </message>
    <message>
        <source>below LimitRange</source>
        <translation>低于 LimitRange</translation>
    </message>
    <message>
        <source>The LimitRange &quot;%1&quot; demands a %2 request of at least %3, and %4 has %5.</source>
        <translation>LimitRange“%1”要求 %2 请求至少为 %3，而 %4 为 %5。</translation>
    </message>
    <message>
        <source>above LimitRange</source>
        <translation>高于 LimitRange</translation>
    </message>
    <message>
        <source>The LimitRange &quot;%1&quot; demands a %2 limit of at most %3, and %4 has %5.</source>
        <translation>LimitRange“%1”要求 %2 限制至多为 %3，而 %4 为 %5。</translation>
    </message>
    <message>
        <source>The LimitRange &quot;%1&quot; demands a %2 limit of at most %3 times the request, and %4 has a request of %5 and a limit of %6.</source>
        <translation>LimitRange“%1”要求 %2 限制至多为请求的 %3 倍，而 %4 的请求为 %5，限制为 %6。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>the container %1</source>
        <translation>容器 %1</translation>
    </message>
    <message>
        <source>the pod as a whole</source>
        <translation>整个 Pod</translation>
    </message>
    <message>
        <source>request above limit</source>
        <translation>请求高于限制</translation>
    </message>
    <message>
        <source>The %1 request of %2 is above its limit: %3 against %4.</source>
        <translation>%2 的 %1 请求高于其限制：%3 对 %4。</translation>
    </message>
    <message>
        <source>%1 That limit is the default of the LimitRange &quot;%2&quot;.</source>
        <translation>%1该限制是 LimitRange“%2”的默认值。</translation>
    </message>
</context>
<context>
    <name>agents</name>
    <message>
        <source>there is no agent &quot;%1&quot;; use one of %2</source>
        <translation>没有代理“%1”；请使用以下之一：%2</translation>
    </message>
    <message>
        <source>NUMA unchecked</source>
        <translation>NUMA 未检查</translation>
    </message>
    <message>
        <source>out of %1</source>
        <translation>%1 不足</translation>
    </message>
    <message>
        <source>The node is out of %1: the pod needs %2, and %3 of %4 are taken.</source>
        <translation>节点的 %1 不足：Pod 需要 %2，而 %4 中已占用 %3。</translation>
    </message>
    <message>
        <source>The node&apos;s totals</source>
        <translation>节点总量</translation>
    </message>
    <message>
        <source>it has an agent&apos;s state, but no Machine serves the node</source>
        <translation>它带有代理的状态，但没有适用于该节点的 Machine</translation>
    </message>
</context>
<context>
    <name>animation</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>brief</name>
    <message numerus="yes">
        <source>right-size %n workload(s)</source>
        <translation>
            <numerusform>优化 %n 个工作负载的规格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>resize %n workload(s)</source>
        <translation>
            <numerusform>调整 %n 个工作负载的规格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>remove %n node(s)</source>
        <translation>
            <numerusform>移除 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>add %n node(s)</source>
        <translation>
            <numerusform>添加 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n node(s) another type</source>
        <translation>
            <numerusform>为 %n 个节点更换机型</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>make %n change(s)</source>
        <translation>
            <numerusform>进行 %n 项更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>make %n other change(s)</source>
        <translation>
            <numerusform>进行另外 %n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>No change is planned.</source>
        <translation>没有计划任何更改。</translation>
    </message>
    <message>
        <source>Save %1 a month: %2.</source>
        <translation>每月节省 %1：%2。</translation>
    </message>
    <message>
        <source>For %1 more a month: %2.</source>
        <translation>每月多花 %1：%2。</translation>
    </message>
    <message>
        <source>The plan: %1.</source>
        <translation>计划：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would then find no node.</source>
        <translation>
            <numerusform>届时 %n 个 Pod 将找不到节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every pod then has a node.</source>
        <translation>届时每个 Pod 都有节点。</translation>
    </message>
    <message>
        <source>a month, for %1</source>
        <translation>每月，共 %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>some nodes have no price</source>
        <translation>部分节点没有价格</translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation>额外成本</translation>
    </message>
    <message>
        <source>the nodes cost the same</source>
        <translation>节点成本不变</translation>
    </message>
    <message>
        <source>a month (%1), or %2 a year</source>
        <translation>每月（%1），即每年 %2</translation>
    </message>
    <message>
        <source>a month, or %1 a year</source>
        <translation>每月，即每年 %1</translation>
    </message>
    <message>
        <source>Today and after</source>
        <translation>现在与之后</translation>
    </message>
    <message>
        <source>CPU requested</source>
        <translation>已请求 CPU</translation>
    </message>
    <message>
        <source>CPU used</source>
        <translation>已用 CPU</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>GPUs requested</source>
        <translation>已请求 GPU</translation>
    </message>
    <message>
        <source>Idle, a month</source>
        <translation>每月闲置</translation>
    </message>
    <message>
        <source>New requests, for each pod</source>
        <translation>每个 Pod 的新请求</translation>
    </message>
    <message>
        <source>CPUs used</source>
        <translation>已用 CPU</translation>
    </message>
    <message>
        <source>Room freed</source>
        <translation>释放的空间</translation>
    </message>
    <message>
        <source>Pools that change</source>
        <translation>有变化的池</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>其他更改</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Nodes to remove</source>
        <translation>要移除的节点</translation>
    </message>
    <message>
        <source>CPUs of a pod</source>
        <translation>单个 Pod 的 CPU</translation>
    </message>
    <message>
        <source>Memory of a pod</source>
        <translation>单个 Pod 的内存</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Every change was played pod by pod on a model of the cluster. The real cluster was not touched.</source>
        <translation>每项更改都在集群模型上逐个 Pod 地推演过。真实集群未被改动。</translation>
    </message>
    <message>
        <source>Room freed is what the smaller requests are worth a month. It is saved only where nodes go.</source>
        <translation>释放的空间是请求减小后每月折合的金额。只有移除节点才能真正省下。</translation>
    </message>
    <message>
        <source>Idle is what no pod requests or uses. Costs are those of the nodes alone, at the prices given.</source>
        <translation>闲置是没有任何 Pod 请求或使用的部分。成本只含节点，按给定价格计算。</translation>
    </message>
    <message>
        <source>--part takes one of %1, not &quot;%2&quot;</source>
        <translation>--part 的值应为 %1 之一，而不是“%2”</translation>
    </message>
    <message>
        <source>The full list of changes</source>
        <translation>完整的更改列表</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>Picture or CSV</source>
        <translation>图片或 CSV</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Working out the first page…</source>
        <translation>正在生成首页…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>After the first page</source>
        <translation>首页之后</translation>
    </message>
    <message>
        <source>Each is worked out afresh, as its form in the planner asks it. Open a question there to have it listed here.</source>
        <translation>每一项都按规划器中的表单重新计算。在那里打开一个问题，它就会列在这里。</translation>
    </message>
    <message>
        <source>Nothing was saved. “%1”: %2</source>
        <translation>未保存任何内容。“%1”：%2</translation>
    </message>
    <message>
        <source>Part %1 of %2: %3</source>
        <translation>第 %1 部分，共 %2 部分：%3</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>已取消。未保存任何内容。</translation>
    </message>
    <message>
        <source>The nodes to remove are too many to name here. The full list of changes names them.</source>
        <translation>要移除的节点太多，无法在此列出。完整的更改列表中有它们的名称。</translation>
    </message>
    <message numerus="yes">
        <source>Weigh the %n marked risk(s) first.</source>
        <translation>
            <numerusform>请先权衡标出的 %n 项风险。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pod that moves finds a node; %n {pod stays|pods stay} pending, as today.</source>
        <translation>
            <numerusform>每个迁移的 Pod 都能找到节点；%n 个 Pod 仍待调度，与目前相同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pod that moves finds a node; %n {pod stays|pods stay} pending, against %1 today.</source>
        <translation>
            <numerusform>每个迁移的 Pod 都能找到节点；%n 个 Pod 仍待调度，目前为 %1 个。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>capacity</name>
    <message>
        <source>Stranded by CPU, memory</source>
        <translation>因 CPU、内存而搁浅</translation>
    </message>
    <message>
        <source>Stranded by memory</source>
        <translation>因内存而搁浅</translation>
    </message>
    <message>
        <source>Stranded by CPU</source>
        <translation>因 CPU 而搁浅</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>已请求</translation>
    </message>
    <message>
        <source>What running pods ask for, apart from those of DaemonSets.</source>
        <translation>运行中的 Pod 所请求的量，不含 DaemonSet 的 Pod。</translation>
    </message>
    <message>
        <source>DaemonSets</source>
        <translation>DaemonSet</translation>
    </message>
    <message>
        <source>What the pods that come with each node ask for.</source>
        <translation>随每个节点而来的 Pod 所请求的量。</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Not allocatable: kept for the system and the kubelet, or set aside as hugepages.</source>
        <translation>不可分配：留给系统和 kubelet，或划作大页。</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>已封锁</translation>
    </message>
    <message>
        <source>Free, on nodes that take no new pods.</source>
        <translation>空闲，但所在节点不接收新 Pod。</translation>
    </message>
    <message>
        <source>Free, but another resource of the same node runs out first.</source>
        <translation>空闲，但同一节点的另一种资源会先耗尽。</translation>
    </message>
    <message>
        <source>Stranded by NUMA</source>
        <translation>因 NUMA 而搁浅</translation>
    </message>
    <message>
        <source>Free, but another resource of the same NUMA node runs out first.</source>
        <translation>空闲，但同一 NUMA 节点的另一种资源会先耗尽。</translation>
    </message>
    <message>
        <source>Stranded by pod limit</source>
        <translation>因 Pod 上限而搁浅</translation>
    </message>
    <message>
        <source>Free, on nodes that have all the pods that they may.</source>
        <translation>空闲，但所在节点的 Pod 数已达上限。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>What pods with the proportions of their node could still take.</source>
        <translation>资源比例与节点相同的 Pod 还能使用的量。</translation>
    </message>
    <message>
        <source>Where the capacity goes</source>
        <translation>容量的去向</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Stranded: too few together</source>
        <translation>搁浅：过于分散</translation>
    </message>
    <message>
        <source>Free, but no waiting pod fits beside the pods that are on the same node.</source>
        <translation>空闲，但没有哪个等待中的 Pod 能与同一节点上的 Pod 共存。</translation>
    </message>
    <message>
        <source>Down or leaving</source>
        <translation>宕机或即将移除</translation>
    </message>
    <message>
        <source>Free, on nodes that are down, or that an autoscaler is removing.</source>
        <translation>空闲，但位于已宕机或正被自动扩缩器移除的节点上。</translation>
    </message>
</context>
<context>
    <name>caveats</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%n machine type(s)</source>
        <translation>
            <numerusform>%n 种机型</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>pods that were not read</source>
        <translation>未读取的 Pod</translation>
    </message>
    <message numerus="yes">
        <source>the pods of %n node(s), since none was read; add kubectl get pods -A -o json</source>
        <translation>
            <numerusform>%n 个节点的 Pod，因为一个也未读取；请添加 kubectl get pods -A -o json</numerusform>
        </translation>
    </message>
    <message>
        <source>nodes that were not read</source>
        <translation>未读取的节点</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) that pods run on; add kubectl get nodes -o json</source>
        <translation>
            <numerusform>有 Pod 在其上运行的 %n 个节点；请添加 kubectl get nodes -o json</numerusform>
        </translation>
    </message>
    <message>
        <source>workloads that were skipped</source>
        <translation>已跳过的工作负载</translation>
    </message>
    <message>
        <source>the pods that %1 would make</source>
        <translation>%1 将生成的 Pod</translation>
    </message>
    <message>
        <source>NUMA on %1 of unknown hardware</source>
        <translation>硬件未知的 %1 上的 NUMA</translation>
    </message>
    <message>
        <source>the guessed hardware of %1; add the output of lscpu</source>
        <translation>%1 的推测硬件；请添加 lscpu 的输出</translation>
    </message>
    <message>
        <source>the assumed kubelet settings of %1; add a KubeletConfiguration</source>
        <translation>%1 的假定 kubelet 设置；请添加 KubeletConfiguration</translation>
    </message>
    <message>
        <source>the NUMA nodes of the devices on %1; add the output of lstopo --of xml or of nvidia-smi topo -m</source>
        <translation>%1 上设备所在的 NUMA 节点；请添加 lstopo --of xml 或 nvidia-smi topo -m 的输出</translation>
    </message>
    <message>
        <source>undecided admissions on %1, counted as refused</source>
        <translation>%1 上未判定的准入，按拒绝计</translation>
    </message>
    <message>
        <source>affinity, which kubectl describe pod does not show; add kubectl get pod -o yaml</source>
        <translation>亲和性，kubectl describe pod 不显示它；请添加 kubectl get pod -o yaml</translation>
    </message>
    <message>
        <source>the pods of which kubectl describe node shows only totals; add kubectl get pods -A -o json</source>
        <translation>kubectl describe node 只显示其总量的 Pod；请添加 kubectl get pods -A -o json</translation>
    </message>
    <message>
        <source>Services, by which the scheduler spreads pods; add kubectl get services -A -o json</source>
        <translation>Service，调度器据此分散 Pod；请添加 kubectl get services -A -o json</translation>
    </message>
    <message>
        <source>the labels of Namespaces, which pod affinity reads; add kubectl get namespaces -o json</source>
        <translation>命名空间的标签，Pod 亲和性会读取它们；请添加 kubectl get namespaces -o json</translation>
    </message>
    <message>
        <source>which new machines would run %1; add kubectl get daemonsets -A -o json</source>
        <translation>哪些新机器会运行 %1；请添加 kubectl get daemonsets -A -o json</translation>
    </message>
    <message>
        <source>the priority of %1; add kubectl get priorityclasses -o json</source>
        <translation>%1 的优先级；请添加 kubectl get priorityclasses -o json</translation>
    </message>
    <message>
        <source>disruption budgets</source>
        <translation>干扰预算</translation>
    </message>
    <message>
        <source>quotas</source>
        <translation>配额</translation>
    </message>
    <message numerus="yes">
        <source>the {volume of the claim|volumes of the claims} %1; add kubectl get pv,pvc,sc -A -o json</source>
        <translation>
            <numerusform>申领 %1 的卷；请添加 kubectl get pv,pvc,sc -A -o json</numerusform>
        </translation>
    </message>
    <message>
        <source>the replica counts behind the disruption budgets %1; add kubectl get deploy,rs,sts -A -o json</source>
        <translation>干扰预算 %1 所依据的副本数；请添加 kubectl get deploy,rs,sts -A -o json</translation>
    </message>
    <message>
        <source>not counted: preemption, by which a pod such as %1 would evict pods of lower priority</source>
        <translation>未计入：抢占，%1 这样的 Pod 会借此驱逐优先级较低的 Pod</translation>
    </message>
    <message>
        <source>%1 That is without evicting pods of lower priority.</source>
        <translation>%1这是不驱逐低优先级 Pod 时的结果。</translation>
    </message>
    <message>
        <source>these parts of the scheduler, which are not modelled: %1</source>
        <translation>调度器中未模拟的部分：%1</translation>
    </message>
    <message>
        <source>whether a rollout has room to start</source>
        <translation>滚动更新是否有空间启动</translation>
    </message>
    <message>
        <source>the rollout of %1, which ends no old pod until a new one runs, and has no room for that; make room, or set maxUnavailable</source>
        <translation>%1 的滚动更新：新 Pod 运行前不会终止旧 Pod，但没有空间容纳新 Pod；请腾出空间，或设置 maxUnavailable</translation>
    </message>
    <message>
        <source>what hardware some nodes have</source>
        <translation>部分节点的硬件</translation>
    </message>
    <message>
        <source>whether the guessed hardware is right</source>
        <translation>推测的硬件是否正确</translation>
    </message>
    <message>
        <source>why a hardware file contradicts a running pod</source>
        <translation>硬件文件为何与运行中的 Pod 矛盾</translation>
    </message>
    <message>
        <source>the hardware of %1, where a pod runs that the hardware file would refuse; make sure that the file and the kubelet settings come from there</source>
        <translation>%1 的硬件：其上运行的某个 Pod 按硬件文件会被拒绝；请确认该文件和 kubelet 设置确实来自那里</translation>
    </message>
    <message>
        <source>how the kubelets are set up</source>
        <translation>kubelet 的配置</translation>
    </message>
    <message>
        <source>which CPUs the devices are near</source>
        <translation>设备靠近哪些 CPU</translation>
    </message>
    <message>
        <source>whether some nodes would admit a pod</source>
        <translation>部分节点是否会准入 Pod</translation>
    </message>
    <message>
        <source>some pods&apos; affinity rules</source>
        <translation>部分 Pod 的亲和性规则</translation>
    </message>
    <message>
        <source>the details of running pods</source>
        <translation>运行中 Pod 的详情</translation>
    </message>
    <message>
        <source>which nodes reach the volumes</source>
        <translation>哪些节点能访问卷</translation>
    </message>
    <message>
        <source>how many volumes a node can attach</source>
        <translation>一个节点能挂接多少个卷</translation>
    </message>
    <message>
        <source>how many volumes a node can attach; add kubectl get csinodes,volumeattachments -o json</source>
        <translation>节点可挂接多少个卷；请添加 kubectl get csinodes,volumeattachments -o json</translation>
    </message>
    <message>
        <source>where new volumes fit</source>
        <translation>新卷能放在哪里</translation>
    </message>
    <message>
        <source>where there is room for new volumes; add kubectl get csidrivers,csistoragecapacities -A -o json</source>
        <translation>哪里有空间容纳新卷；请添加 kubectl get csidrivers,csistoragecapacities -A -o json</translation>
    </message>
    <message>
        <source>the devices of resource claims; add kubectl get deviceclasses,resourceslices,resourceclaims,resourceclaimtemplates -A -o json</source>
        <translation>资源申领的设备；请添加 kubectl get deviceclasses,resourceslices,resourceclaims,resourceclaimtemplates -A -o json</translation>
    </message>
    <message>
        <source>resource claims, which are modelled for kube-scheduler alone</source>
        <translation>资源申领，仅针对 kube-scheduler 模拟</translation>
    </message>
    <message>
        <source>what some scheduler plugins would do</source>
        <translation>部分调度器插件的行为</translation>
    </message>
    <message>
        <source>which pods share a Service</source>
        <translation>哪些 Pod 属于同一个 Service</translation>
    </message>
    <message>
        <source>the labels of namespaces</source>
        <translation>命名空间的标签</translation>
    </message>
    <message>
        <source>which DaemonSets new nodes would run</source>
        <translation>新节点会运行哪些 DaemonSet</translation>
    </message>
    <message>
        <source>whether there are limit ranges</source>
        <translation>是否有 LimitRange</translation>
    </message>
    <message>
        <source>the LimitRanges in %1; add kubectl get --raw /api/v1/limitranges</source>
        <translation>%1 中的 LimitRange；请添加 kubectl get --raw /api/v1/limitranges</translation>
    </message>
    <message>
        <source>some pods&apos; priorities</source>
        <translation>部分 Pod 的优先级</translation>
    </message>
    <message>
        <source>the default priority</source>
        <translation>默认优先级</translation>
    </message>
    <message>
        <source>the priority of new pods without a class; add kubectl get priorityclasses -o json</source>
        <translation>未指定优先级类的新 Pod 的优先级；请添加 kubectl get priorityclasses -o json</translation>
    </message>
    <message>
        <source>what some pods&apos; runtimes need</source>
        <translation>部分 Pod 的运行时的需求</translation>
    </message>
    <message>
        <source>the overhead and the nodes of %1; add kubectl get runtimeclasses -o json</source>
        <translation>%1 的开销和可用节点；请添加 kubectl get runtimeclasses -o json</translation>
    </message>
    <message>
        <source>whether there are disruption budgets</source>
        <translation>是否有干扰预算</translation>
    </message>
    <message>
        <source>the disruption budgets in %1; add kubectl get --raw /apis/policy/v1/poddisruptionbudgets</source>
        <translation>%1 中的干扰预算；请添加 kubectl get --raw /apis/policy/v1/poddisruptionbudgets</translation>
    </message>
    <message>
        <source>how many replicas some budgets expect</source>
        <translation>部分预算预期的副本数</translation>
    </message>
    <message>
        <source>whether there are quotas</source>
        <translation>是否有配额</translation>
    </message>
    <message>
        <source>the ResourceQuotas in %1; add kubectl get --raw /api/v1/resourcequotas</source>
        <translation>%1 中的 ResourceQuota；请添加 kubectl get --raw /api/v1/resourcequotas</translation>
    </message>
    <message>
        <source>limit ranges</source>
        <translation>LimitRange</translation>
    </message>
    <message>
        <source>whether there are %1</source>
        <translation>是否有%1</translation>
    </message>
    <message>
        <source>%1 This could change with what is not known: %2.</source>
        <translation>%1以下情况未知，可能改变此结果：%2。</translation>
    </message>
    <message>
        <source>which devices the resource claims get</source>
        <translation>资源申领会得到哪些设备</translation>
    </message>
    <message>
        <source>what this scheduler makes of resource claims</source>
        <translation>此调度器如何处理资源申领</translation>
    </message>
    <message>
        <source>what the manifests really change</source>
        <translation>清单实际会改变什么</translation>
    </message>
    <message>
        <source>what applying %1 changes, since only its pods were read; add kubectl get deploy,sts,ds -A -o json</source>
        <translation>应用 %1 会改变什么，因为只读取了它的 Pod；请添加 kubectl get deploy,sts,ds -A -o json</translation>
    </message>
    <message>
        <source>whether some workloads are about to change</source>
        <translation>某些工作负载是否即将变化</translation>
    </message>
    <message>
        <source>%1, whose template asks for other things than its pods have; to apply it as a change, remove its metadata.uid</source>
        <translation>%1，其模板的要求与其 Pod 不同；要把它作为变更应用，请删除其 metadata.uid</translation>
    </message>
    <message>
        <source>why the real scheduler turned some pods down</source>
        <translation>真实的调度器为何拒绝了某些 Pod</translation>
    </message>
    <message>
        <source>why the real scheduler found no node for %1; check quotes what it said</source>
        <translation>真实的调度器为何没有为 %1 找到节点；check 会引用它的原话</translation>
    </message>
    <message>
        <source>which CPUs the running pods really hold</source>
        <translation>运行中的 Pod 实际占用哪些 CPU</translation>
    </message>
    <message>
        <source>what the pods on %1 hold, which was worked out by replay; add the kubelet&apos;s cpu_manager_state</source>
        <translation>%1 上的 Pod 占用了什么，这是通过重放推算的；请添加 kubelet 的 cpu_manager_state</translation>
    </message>
    <message>
        <source>which devices a class gives for a plain request</source>
        <translation>设备类会为普通请求分配哪些设备</translation>
    </message>
    <message>
        <source>requests for %1 that a DeviceClass fills, which is not modelled</source>
        <translation>由 DeviceClass 满足的 %1 请求，这一点未建模</translation>
    </message>
    <message>
        <source>devices that were skipped</source>
        <translation>已跳过的设备</translation>
    </message>
    <message>
        <source>the devices of the ResourceSlices %1, which were skipped</source>
        <translation>已跳过的 ResourceSlice %1 中的设备</translation>
    </message>
    <message>
        <source>what the cluster&apos;s other schedulers would do</source>
        <translation>集群的其他调度器会怎么做</translation>
    </message>
    <message>
        <source>the scheduler %1, for which kube-scheduler stands in; add its KubeSchedulerConfiguration</source>
        <translation>调度器 %1，目前由 kube-scheduler 代替；请添加它的 KubeSchedulerConfiguration</translation>
    </message>
    <message>
        <source>which nodes a namespace keeps to</source>
        <translation>命名空间被限定在哪些节点上</translation>
    </message>
    <message>
        <source>the node selectors of Namespaces; add kubectl get namespaces -o json</source>
        <translation>命名空间的节点选择器；请添加 kubectl get namespaces -o json</translation>
    </message>
    <message>
        <source>whether there are autoscalers</source>
        <translation>是否有自动扩缩器</translation>
    </message>
    <message>
        <source>autoscalers, which add replicas when requests shrink; add kubectl get hpa -A -o json</source>
        <translation>自动扩缩器，它们会在请求变小时增加副本；请添加 kubectl get hpa -A -o json</translation>
    </message>
    <message>
        <source>whether there are taints on devices</source>
        <translation>设备上是否有污点</translation>
    </message>
    <message>
        <source>rules that take devices out of use; add kubectl get devicetaintrules -o json</source>
        <translation>使设备停用的规则；请添加 kubectl get devicetaintrules -o json</translation>
    </message>
    <message>
        <source>whether there are workloads that lack pods</source>
        <translation>是否有缺少 Pod 的工作负载</translation>
    </message>
    <message>
        <source>pods that workloads have yet to make; add kubectl get %1 -A -o json</source>
        <translation>工作负载尚未创建的 Pod；请添加 kubectl get %1 -A -o json</translation>
    </message>
    <message>
        <source>taints on devices</source>
        <translation>设备污点</translation>
    </message>
    <message>
        <source>autoscalers</source>
        <translation>自动扩缩器</translation>
    </message>
    <message>
        <source>workloads that lack pods</source>
        <translation>缺少 Pod 的工作负载</translation>
    </message>
    <message>
        <source>whether ending pods come back</source>
        <translation>正在终止的 Pod 是否会回来</translation>
    </message>
    <message>
        <source>whether %1 will start again; add kubectl get sts -A -o json</source>
        <translation>%1 是否会再次启动；请添加 kubectl get sts -A -o json</translation>
    </message>
    <message>
        <source>how the rollouts under way will end</source>
        <translation>进行中的滚动更新结果如何</translation>
    </message>
    <message>
        <source>the end of the rollout of %1, whose old and new pods request different amounts; add its manifest, or read the cluster again afterwards</source>
        <translation>%1 的滚动更新结果，其新旧 Pod 请求的资源量不同；请添加它的清单，或在更新完成后重新读取集群</translation>
    </message>
    <message>
        <source>when the gated pods will be let in</source>
        <translation>被门控的 Pod 何时放行</translation>
    </message>
    <message>
        <source>the room that %1 will need once their scheduling gates are lifted</source>
        <translation>%1 在调度门控解除后所需的空间</translation>
    </message>
    <message>
        <source>whether the pods can run on Windows</source>
        <translation>Pod 能否在 Windows 上运行</translation>
    </message>
    <message>
        <source>whether pods that select no operating system can run on %1; taint the Windows nodes, or select kubernetes.io/os</source>
        <translation>未选择操作系统的 Pod 能否在 %1 上运行；请给 Windows 节点加污点，或选择 kubernetes.io/os</translation>
    </message>
    <message>
        <source>whether pods can run on %1, whose taints say that it is down or being removed</source>
        <translation>Pod 能否在 %1 上运行，其污点表明它已宕机或正被移除</translation>
    </message>
    <message>
        <source>whether pods can run on nodes that are down or leaving</source>
        <translation>Pod 能否在已宕机或即将移除的节点上运行</translation>
    </message>
</context>
<context>
    <name>change</name>
    <message>
        <source>switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>no longer applies: %1</source>
        <translation>不再适用：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {moves|move}</source>
        <translation>
            <numerusform>%n 个 Pod 迁移</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more {runs|run}</source>
        <translation>
            <numerusform>多运行 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fewer {runs|run}</source>
        <translation>
            <numerusform>少运行 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pending</source>
        <translation>%1 个待调度</translation>
    </message>
    <message>
        <source>%1 fewer pending</source>
        <translation>待调度减少 %1 个</translation>
    </message>
    <message>
        <source>%1 first sent to a node that refuses</source>
        <translation>%1 个先被送往会拒绝的节点</translation>
    </message>
    <message>
        <source>it stays pending</source>
        <translation>它仍待调度</translation>
    </message>
    <message>
        <source>every pod stays where it is</source>
        <translation>所有 Pod 都留在原处</translation>
    </message>
    <message>
        <source>Switch off “%1”</source>
        <translation>停用“%1”</translation>
    </message>
    <message>
        <source>Switch on “%1”</source>
        <translation>启用“%1”</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除“%1”</translation>
    </message>
    <message>
        <source>%1 pending: %2</source>
        <translation>%1 个待调度：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) blocked by the budget %1</source>
        <translation>
            <numerusform>%n 个 Pod 被预算 %1 阻止</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 evicted</source>
        <translation>%1 被驱逐</translation>
    </message>
    <message>
        <source>breaks the budget %1</source>
        <translation>违反预算 %1</translation>
    </message>
    <message>
        <source>its rollout would hang</source>
        <translation>其滚动更新会卡住</translation>
    </message>
</context>
<context>
    <name>changes</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Placing the pods…</source>
        <translation>正在放置 Pod…</translation>
    </message>
    <message>
        <source>Edit the change</source>
        <translation>编辑更改</translation>
    </message>
    <message>
        <source>Add a change</source>
        <translation>添加更改</translation>
    </message>
    <message>
        <source>Change a request or a limit.</source>
        <translation>请更改一项请求或限制。</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Tick at least one node.</source>
        <translation>请至少勾选一个节点。</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>查找节点</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>输入名称的一部分</translation>
    </message>
    <message>
        <source>Type a part of a workload&apos;s name, and choose it from the list.</source>
        <translation>输入工作负载名称的一部分，再从列表中选择。</translation>
    </message>
    <message>
        <source>later on the timeline</source>
        <translation>在时间线的后面</translation>
    </message>
    <message>
        <source>kept when the cluster is read again</source>
        <translation>重新读取集群时会保留</translation>
    </message>
    <message>
        <source>None yet. Select a workload, a pool or some nodes to try one. Your real cluster is never touched.</source>
        <translation>还没有。选择一个工作负载、一个池或几个节点来试试。你的真实集群绝不会被改动。</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Scale a workload…</source>
        <translation>扩缩工作负载…</translation>
    </message>
    <message>
        <source>Change a workload&apos;s requests and limits…</source>
        <translation>更改工作负载的请求和限制…</translation>
    </message>
    <message>
        <source>Move a workload to a pool…</source>
        <translation>将工作负载迁移到某个池…</translation>
    </message>
    <message>
        <source>Change a pool&apos;s size or type…</source>
        <translation>更改池的大小或机型…</translation>
    </message>
    <message>
        <source>Drain, cordon or remove nodes…</source>
        <translation>排空、封锁或移除节点…</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 项</translation>
    </message>
    <message>
        <source>This kind of change has no form. Remove it, and make it anew.</source>
        <translation>这类更改没有表单。请移除后重新操作。</translation>
    </message>
    <message>
        <source>Only a change to a real workload has a kubectl command.</source>
        <translation>只有对真实工作负载的更改才有 kubectl 命令。</translation>
    </message>
    <message numerus="yes">
        <source>%n kubectl command(s) copied. Numascape has not run {it|them}.</source>
        <translation>
            <numerusform>已复制 %n 条 kubectl 命令。Numascape 并未执行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Copy as a kubectl command</source>
        <translation>复制为 kubectl 命令</translation>
    </message>
    <message>
        <source>Copy the commands of all changes</source>
        <translation>复制所有更改的命令</translation>
    </message>
    <message>
        <source>Go to your changes</source>
        <translation>转到你的更改</translation>
    </message>
    <message>
        <source>Today, the changes, the saving and the risks on one page</source>
        <translation>现状、更改、节省和风险，汇于一页</translation>
    </message>
    <message>
        <source>Upgrade Kubernetes…</source>
        <translation>升级 Kubernetes…</translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
</context>
<context>
    <name>check</name>
    <message>
        <source>It asks for whole CPUs, but is not Guaranteed. %1</source>
        <translation>它请求整数个 CPU，但不是 Guaranteed。%1</translation>
    </message>
    <message>
        <source>%1 No single NUMA node is large enough.</source>
        <translation>%1没有任何单个 NUMA 节点足够大。</translation>
    </message>
    <message>
        <source>The shared pool</source>
        <translation>共享池</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>池 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n CPU(s), but its pods request %2.</source>
        <translation>
            <numerusform>%1 有 %n 个 CPU，但其中的 Pod 请求了 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only the system&apos;s reserved CPUs left for %n pod(s).</source>
        <translation>
            <numerusform>%1 只剩系统预留的 CPU 可供 %n 个 Pod 使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its pods request more %1 than it has: %2 of %3.</source>
        <translation>其 Pod 请求的 %1 超过了总量：请求 %2，共有 %3。</translation>
    </message>
    <message>
        <source>It runs here, but a replay of the node&apos;s pods refuses it.</source>
        <translation>它在此运行，但重放该节点的 Pod 时被拒绝。</translation>
    </message>
    <message numerus="yes">
        <source>%1 The same goes for %n more pod(s).</source>
        <translation>
            <numerusform>%1另有 %n 个 Pod 也是如此。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler sends the pod here, and the node refuses it with %1 (%2).</source>
        <translation>调度器会把 Pod 调度到这里，而节点以 %1 拒绝（%2）。</translation>
    </message>
    <message>
        <source>The scheduler may send the pod here, and the node refuses it with %1 (%2).</source>
        <translation>调度器可能把 Pod 调度到这里，而节点以 %1 拒绝（%2）。</translation>
    </message>
    <message>
        <source>overfull</source>
        <translation>超出容量</translation>
    </message>
    <message>
        <source>split across NUMA</source>
        <translation>跨 NUMA</translation>
    </message>
    <message>
        <source>CPUs unknown</source>
        <translation>CPU 未知</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>Found %1, %2 and %3.</source>
        <translation>发现 %1、%2和 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n 条备注</numerusform>
        </translation>
    </message>
    <message>
        <source>What is wrong today?</source>
        <translation>目前有什么问题？</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>详情</translation>
    </message>
    <message numerus="yes">
        <source>The findings on %n pod(s) rest on a replay; the real CPUs may differ.</source>
        <translation>
            <numerusform>有关 %n 个 Pod 的检查结果基于重放；实际的 CPU 可能不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pods with CPUs on NUMA %1 request more memory than it has, so part of it will be far.</source>
        <translation>CPU 位于 NUMA %1 的 Pod 请求的内存超过其容量，因此一部分会是远端内存。</translation>
    </message>
    <message>
        <source>As the node is now, it would admit such a pod.</source>
        <translation>按节点现在的状态，它会准入这样的 Pod。</translation>
    </message>
    <message>
        <source>The kubelet refused the pod with %1. %2</source>
        <translation>kubelet 以 %1 拒绝了该 Pod。%2</translation>
    </message>
    <message numerus="yes">
        <source>The kubelet refused %n pod(s) of %1 with %2. %3</source>
        <translation>
            <numerusform>kubelet 以 %2 拒绝了 %1 的 %n 个 Pod。%3</numerusform>
        </translation>
    </message>
    <message>
        <source>refused by the kubelet</source>
        <translation>被 kubelet 拒绝</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message numerus="yes">
        <source>Kubelets have refused %n pod(s). %1</source>
        <translation>
            <numerusform>kubelet 已拒绝 %n 个 Pod。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler evicts %1 for it, and the node still refuses it with %2 (%3).</source>
        <translation>调度器为它驱逐 %1，但节点仍以 %2 拒绝它（%3）。</translation>
    </message>
    <message>
        <source>%1 The scheduler would evict %2 from %3 for it.</source>
        <translation>%1调度器会为它从 %3 驱逐 %2。</translation>
    </message>
    <message>
        <source>Container %1 asks for %2, and only a whole number is pinned.</source>
        <translation>容器 %1 请求 %2，而只有整数才会绑核。</translation>
    </message>
    <message>
        <source>It runs here, but the node&apos;s hardware file and kubelet settings would refuse it, so the file was set aside. One of them is from another node, or newer than the pod.</source>
        <translation>它正在此运行，但按该节点的硬件文件和 kubelet 设置会被拒绝，因此未采用该文件。二者之一来自其他节点，或比该 Pod 更新。</translation>
    </message>
    <message>
        <source>picked, but refuses</source>
        <translation>被选中却拒绝</translation>
    </message>
    <message>
        <source>contradicts the hardware file</source>
        <translation>与硬件文件矛盾</translation>
    </message>
    <message>
        <source>too few shared CPUs</source>
        <translation>共享 CPU 不足</translation>
    </message>
    <message>
        <source>almost pinned</source>
        <translation>差一点可绑核</translation>
    </message>
    <message>
        <source>GPUs free but unusable</source>
        <translation>GPU 空闲但无法使用</translation>
    </message>
    <message>
        <source>The real scheduler found no node for it, and nothing that was read explains that. It said: %1</source>
        <translation>真实的调度器没有为它找到节点，而已读取的内容无法解释这一点。调度器的消息：%1</translation>
    </message>
    <message numerus="yes">
        <source>It is down or about to be removed, so %n pod(s) will need another node.</source>
        <translation>
            <numerusform>它已宕机或即将被移除，因此 %n 个 Pod 需要其他节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Once the others that must start anew have taken their room, %n pod(s) of its workload {finds|find} no node.</source>
        <translation>
            <numerusform>其他需要重新启动的 Pod 占位之后，其工作负载有 %n 个 Pod 找不到节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>node is down or leaving</source>
        <translation>节点宕机或即将移除</translation>
    </message>
    <message>
        <source>It is down or about to be removed.</source>
        <translation>它已宕机或即将被移除。</translation>
    </message>
    <message>
        <source>Its rollout would hang: no node takes a new pod while the old ones run. Make room, or set maxUnavailable.</source>
        <translation>其滚动更新会卡住：旧 Pod 运行期间，没有节点能接收新 Pod。请腾出空间，或设置 maxUnavailable。</translation>
    </message>
</context>
<context>
    <name>claims</name>
    <message>
        <source>resource claims: %1</source>
        <translation>资源申领：%1</translation>
    </message>
    <message>
        <source>selects by %1, which a device lacks</source>
        <translation>按 %1 选择，但有设备没有该项</translation>
    </message>
    <message>
        <source>There is room, but the scheduler may choose %1, where its CPUs would be far from its devices. %2</source>
        <translation>有空间，但调度器可能选择 %1，在那里它的 CPU 会远离它的设备。%2</translation>
    </message>
    <message>
        <source>There is room, but on %1 its CPUs would be far from its devices. %2</source>
        <translation>有空间，但在 %1 上它的 CPU 会远离它的设备。%2</translation>
    </message>
    <message>
        <source>may get CPUs far from its devices</source>
        <translation>CPU 可能远离其设备</translation>
    </message>
    <message>
        <source>would get CPUs far from its devices</source>
        <translation>CPU 会远离其设备</translation>
    </message>
    <message>
        <source>Its claim %1 already has devices, which none of the nodes that it may use can reach.</source>
        <translation>它的申领 %1 已有设备，而它可用的节点都访问不到这些设备。</translation>
    </message>
    <message>
        <source>No node can give it its devices. %1 comes nearest. %2</source>
        <translation>没有节点能提供它的设备。%1 最接近。%2</translation>
    </message>
    <message>
        <source>%1 where its devices are</source>
        <translation>在有其设备的节点上：%1</translation>
    </message>
    <message>
        <source>The nodes that could give it its devices turn it down for other reasons: %1.</source>
        <translation>能提供其设备的节点因其他原因拒绝它：%1。</translation>
    </message>
    <message numerus="yes">
        <source>It claims %1. Although %3 {GPU is|GPUs are} free, no one node can give it more than %2.</source>
        <translation>
            <numerusform>它申领 %1。虽然有 %3 个 GPU 空闲，但任何单个节点最多只能给它 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>It claims %1, and no one node can give it more than %2.</source>
        <translation>它申领 %1，而任何单个节点最多只能给它 %2 个。</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) with {a NIC|NICs}</source>
        <translation>
            <numerusform>%n 个带网卡的 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of devices</source>
        <translation>
            <numerusform>%n 对设备</numerusform>
        </translation>
    </message>
    <message>
        <source>claims %1; at most %2 would fit</source>
        <translation>申领 %1；最多能放下 %2 个</translation>
    </message>
    <message>
        <source>%1 or an alternative</source>
        <translation>%1 或备选项</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU partition(s)</source>
        <translation>
            <numerusform>%n 个 GPU 分区</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NIC(s)</source>
        <translation>
            <numerusform>%n 块网卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>%n 个 CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n 个设备</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {GPU|GPUs, each} with a NIC on its PCIe root</source>
        <translation>
            <numerusform>%n 个 GPU，各带一块位于同一 PCIe 根上的网卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of %1 and %2 on one PCIe root</source>
        <translation>
            <numerusform>%n 对位于同一 PCIe 根上的 %1 和 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>no devices</source>
        <translation>没有设备</translation>
    </message>
    <message>
        <source>%1 on NUMA %2</source>
        <translation>NUMA %2 上的 %1</translation>
    </message>
    <message>
        <source>The claims ask for devices of other classes.</source>
        <translation>这些申领要的是其他类的设备。</translation>
    </message>
    <message>
        <source>The claims&apos; selectors ask for something else.</source>
        <translation>这些申领的选择器另有要求。</translation>
    </message>
    <message>
        <source>The claims do not tolerate a taint of the device.</source>
        <translation>这些申领不容忍该设备的某个污点。</translation>
    </message>
    <message>
        <source>The driver states no %1, which the claims&apos; constraints need.</source>
        <translation>驱动没有给出 %1，而这些申领的约束需要它。</translation>
    </message>
    <message>
        <source>The claims need more free devices of the class %1 on the same %2.</source>
        <translation>这些申领需要同一 %2 上更多 %1 类的空闲设备。</translation>
    </message>
    <message>
        <source>No claim can get all that it needs on this node.</source>
        <translation>没有申领能在此节点上得到所需的全部设备。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {is|are} free, but no waiting pod&apos;s claim can use {it|them}. %2</source>
        <translation>
            <numerusform>%1 空闲，但等待中的 Pod 的申领都用不上。%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {is|are} free, but no pod&apos;s claim could use {it|them}. %2</source>
        <translation>
            <numerusform>%1 空闲，但任何 Pod 的申领都用不上。%2</numerusform>
        </translation>
    </message>
    <message>
        <source>no devices for its claims</source>
        <translation>没有设备可供其申领</translation>
    </message>
    <message>
        <source>claim elsewhere</source>
        <translation>申领在别处</translation>
    </message>
    <message>
        <source>search given up</source>
        <translation>已放弃搜索</translation>
    </message>
    <message>
        <source>Its claim %1 already has devices, which this node cannot reach.</source>
        <translation>它的申领 %1 已有设备，而此节点无法访问这些设备。</translation>
    </message>
    <message>
        <source>Resource claims</source>
        <translation>资源申领</translation>
    </message>
    <message>
        <source>Holds pods to the nodes that have free devices for their resource claims.</source>
        <translation>只让 Pod 去有空闲设备可满足其资源申领的节点。</translation>
    </message>
    <message>
        <source>It claims %1</source>
        <translation>它申领 %1</translation>
    </message>
    <message>
        <source>Alternative %2: %1</source>
        <translation>备选 %2：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This node has no device of that class.</source>
        <translation>此节点没有该类的设备。</translation>
    </message>
    <message>
        <source>chosen, as the first in the driver&apos;s list that will do.</source>
        <translation>被选中，因为在驱动的列表中最先合适。</translation>
    </message>
    <message>
        <source>free, and would do.</source>
        <translation>空闲，且合适。</translation>
    </message>
    <message>
        <source>would overlap with partitions that are in use.</source>
        <translation>会与使用中的分区重叠。</translation>
    </message>
    <message>
        <source>no %1 is stated, which a constraint needs.</source>
        <translation>未给出约束所需的 %1。</translation>
    </message>
    <message>
        <source>free, but no free device of %1 is on the same %2.</source>
        <translation>空闲，但 %1 没有空闲设备位于同一 %2。</translation>
    </message>
    <message>
        <source>free, but too few free devices of %1 are on the same %2.</source>
        <translation>空闲，但 %1 位于同一 %2 的空闲设备太少。</translation>
    </message>
    <message>
        <source>undecided, since Numascape does not evaluate %1.</source>
        <translation>无法判定，因为 Numascape 不对 %1 求值。</translation>
    </message>
    <message>
        <source>the selector %1 fails with “%2”.</source>
        <translation>选择器 %1 出错：“%2”。</translation>
    </message>
    <message>
        <source>turned down by the class&apos;s selector %1</source>
        <translation>被该类的选择器排除：%1</translation>
    </message>
    <message>
        <source>turned down by the selector %1</source>
        <translation>被选择器排除：%1</translation>
    </message>
    <message>
        <source>allocated to the claim %1.</source>
        <translation>已分配给申领 %1。</translation>
    </message>
    <message>
        <source>in use by %1.</source>
        <translation>正被 %1 使用。</translation>
    </message>
    <message>
        <source>no capacity %1 is stated.</source>
        <translation>未给出容量 %1。</translation>
    </message>
    <message>
        <source>no one claim may take that much of %1.</source>
        <translation>单个申领不得占用这么多 %1。</translation>
    </message>
    <message>
        <source>only %1 of %2 is left, and it needs %3.</source>
        <translation>%2 只剩 %1，而它需要 %3。</translation>
    </message>
    <message>
        <source>too small.</source>
        <translation>太小。</translation>
    </message>
    <message>
        <source>tainted with %1, which it does not tolerate.</source>
        <translation>带有它不容忍的污点 %1。</translation>
    </message>
    <message>
        <source>Claimed devices</source>
        <translation>申领的设备</translation>
    </message>
    <message>
        <source>Its claim %1 has %2 from %3.</source>
        <translation>它的申领 %1 拥有来自 %3 的 %2。</translation>
    </message>
    <message>
        <source>claim missing</source>
        <translation>缺少申领</translation>
    </message>
    <message>
        <source>It uses the resource claim %1, which does not exist in the namespace %2.</source>
        <translation>它使用资源申领 %1，但命名空间 %2 中没有该申领。</translation>
    </message>
    <message>
        <source>template missing</source>
        <translation>缺少模板</translation>
    </message>
    <message>
        <source>It uses the claim template %1, which does not exist in the namespace %2.</source>
        <translation>它使用申领模板 %1，但命名空间 %2 中没有该模板。</translation>
    </message>
    <message>
        <source>claim templates, of which none was read</source>
        <translation>申领模板（一个也未读取）</translation>
    </message>
    <message>
        <source>claim being deleted</source>
        <translation>申领正在删除</translation>
    </message>
    <message>
        <source>Its resource claim %1 is being deleted.</source>
        <translation>它的资源申领 %1 正在被删除。</translation>
    </message>
    <message>
        <source>A selector of the class %1</source>
        <translation>类 %1 的一个选择器</translation>
    </message>
    <message>
        <source>A selector of its request %1</source>
        <translation>其请求 %1 的一个选择器</translation>
    </message>
    <message>
        <source>selector not modelled</source>
        <translation>选择器未模拟</translation>
    </message>
    <message>
        <source>%1 uses %2, which Numascape does not evaluate. So the pod is left pending, although a real scheduler may place it.</source>
        <translation>%1使用了 %2，Numascape 无法对其求值。因此该 Pod 保持待调度，尽管真实的调度器可能放置它。</translation>
    </message>
    <message>
        <source>a selector that uses %1</source>
        <translation>使用了 %1 的选择器</translation>
    </message>
    <message>
        <source>selector fails</source>
        <translation>选择器出错</translation>
    </message>
    <message>
        <source>%1 reads %2, which the device %3 of %4 does not have. That is an error, and stops the scheduler for every node. Take that test out, or put has() before it.</source>
        <translation>%1读取 %2，但 %4 的设备 %3 没有它。这是一个错误，会让调度器中止在所有节点上的尝试。请删除该判断，或在它前面加上 has()。</translation>
    </message>
    <message>
        <source>%1 fails on the device %3 of %4 with “%2”. That stops the scheduler for every node, until the selector is corrected.</source>
        <translation>%1在 %4 的设备 %3 上出错：“%2”。在更正选择器之前，调度器会中止在所有节点上的尝试。</translation>
    </message>
    <message>
        <source>device list incomplete</source>
        <translation>设备列表不完整</translation>
    </message>
    <message>
        <source>Its request %1 asks for all devices of a node, but the driver has published only part of %2. That stops the scheduler for every node.</source>
        <translation>它的请求 %1 要求节点的全部设备，但驱动只发布了 %2 的一部分。这会让调度器中止在所有节点上的尝试。</translation>
    </message>
    <message>
        <source>device list invalid</source>
        <translation>设备列表无效</translation>
    </message>
    <message>
        <source>The driver lists the device %1 twice in %2. That stops the scheduler for every node.</source>
        <translation>驱动在 %2 中两次列出设备 %1。这会让调度器中止在所有节点上的尝试。</translation>
    </message>
    <message>
        <source>None of the alternatives that it would take is free here: %1.</source>
        <translation>它可接受的备选在这里都不空闲：%1。</translation>
    </message>
    <message>
        <source>It claims %1, and this node has none.</source>
        <translation>它申领 %1，而此节点一个也没有。</translation>
    </message>
    <message>
        <source>It claims %1, and none of this node&apos;s passes its selectors.</source>
        <translation>它申领 %1，而此节点的设备都不符合它的选择器。</translation>
    </message>
    <message numerus="yes">
        <source>It claims %1, and this node has only %n that {suits|suit} it.</source>
        <translation>
            <numerusform>它申领 %1，而此节点只有 %n 个合适。</numerusform>
        </translation>
    </message>
    <message>
        <source>It claims %1, and none that suits it is free here.</source>
        <translation>它申领 %1，而这里没有合适的空闲设备。</translation>
    </message>
    <message numerus="yes">
        <source>It claims %1, and only %n that {suits it is|suit it are} free here.</source>
        <translation>
            <numerusform>它申领 %1，而这里只有 %n 个合适的空闲设备。</numerusform>
        </translation>
    </message>
    <message>
        <source>Enough devices are free here, but not enough that differ in %1.</source>
        <translation>这里有足够的空闲设备，但其中 %1 互不相同的太少。</translation>
    </message>
    <message>
        <source>Enough devices are free here, but its claim needs them on the same %1, and too few of the free ones are.</source>
        <translation>这里有足够的空闲设备，但它的申领要求它们位于同一 %1，而满足的太少。</translation>
    </message>
    <message>
        <source>device class missing</source>
        <translation>缺少设备类</translation>
    </message>
    <message>
        <source>Its request %1 asks for the device class %2, which does not exist.</source>
        <translation>它的请求 %1 要求设备类 %2，但该类不存在。</translation>
    </message>
    <message>
        <source>claim too large</source>
        <translation>申领过大</translation>
    </message>
    <message numerus="yes">
        <source>One claim asks for %n device(s), and Kubernetes allows %1. Divide it in two.</source>
        <translation>
            <numerusform>一个申领要求 %n 个设备，而 Kubernetes 只允许 %1 个。请把它分成两个。</numerusform>
        </translation>
    </message>
    <message>
        <source>claim contradicts itself</source>
        <translation>申领自相矛盾</translation>
    </message>
    <message>
        <source>Its request %1 asks for all devices, but %2 of %3 breaks a constraint of the claim. That stops the scheduler for every node.</source>
        <translation>它的请求 %1 要求全部设备，但 %3 的 %2 违反了该申领的约束。这会让调度器中止在所有节点上的尝试。</translation>
    </message>
    <message>
        <source>no such devices</source>
        <translation>没有此类设备</translation>
    </message>
    <message>
        <source>no device suits</source>
        <translation>没有合适的设备</translation>
    </message>
    <message>
        <source>too few devices</source>
        <translation>设备太少</translation>
    </message>
    <message>
        <source>devices not together</source>
        <translation>设备不在一起</translation>
    </message>
    <message>
        <source>devices overlooked</source>
        <translation>设备被忽略</translation>
    </message>
    <message>
        <source>too few free devices</source>
        <translation>空闲设备太少</translation>
    </message>
    <message>
        <source>Its claims allow so many combinations of these devices that the search was given up, as the scheduler does after ten seconds.</source>
        <translation>它的申领允许的设备组合太多，因此放弃了搜索；调度器在十秒后也会如此。</translation>
    </message>
    <message>
        <source>Too few devices that suit it are free here to serve all its requests at once.</source>
        <translation>这里合适的空闲设备太少，无法同时满足它的所有请求。</translation>
    </message>
    <message>
        <source>The free devices would do, but Kubernetes 1.34 tests the capacity of the wrong device, and so overlooks them. That is mended in 1.35.</source>
        <translation>空闲设备本来够用，但 Kubernetes 1.34 检查了错误设备的容量，因而忽略了它们。1.35 已修复此问题。</translation>
    </message>
    <message>
        <source>The free partitions would do, but the scheduler goes on counting those that it has tried and passed over, and so overlooks them.</source>
        <translation>空闲分区本来够用，但调度器仍把试过又跳过的分区计算在内，因而忽略了它们。</translation>
    </message>
    <message>
        <source>PCIe root</source>
        <translation>PCIe 根</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA 节点</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) of the class %1</source>
        <translation>
            <numerusform>%n 个 %1 类设备</numerusform>
        </translation>
    </message>
    <message>
        <source>all devices of the class %1</source>
        <translation>%1 类的全部设备</translation>
    </message>
    <message numerus="yes">
        <source>It claims %1, each with a device of %2 on the same %3, but of the %4 free here %n {has|have} one.</source>
        <translation>
            <numerusform>它申领 %1，每个都要与 %2 的一个设备位于同一 %3，但这里空闲的 %4 个中只有 %n 个满足。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cloudpods</name>
    <message>
        <source>Architecture</source>
        <translation>架构</translation>
    </message>
    <message>
        <source>A VM runs only on a host of its own architecture.</source>
        <translation>虚拟机只能在架构相同的宿主机上运行。</translation>
    </message>
    <message>
        <source>CPU overcommit</source>
        <translation>CPU 超售比</translation>
    </message>
    <message>
        <source>How many vCPUs are promised for each real CPU.</source>
        <translation>每个物理 CPU 可分配多少个 vCPU。</translation>
    </message>
    <message>
        <source>Memory overcommit</source>
        <translation>内存超售比</translation>
    </message>
    <message>
        <source>How many times over the memory is promised.</source>
        <translation>内存可按实际容量的多少倍分配。</translation>
    </message>
    <message>
        <source>Memory in hugepages</source>
        <translation>内存使用大页</translation>
    </message>
    <message>
        <source>Hugepages cannot be overcommitted.</source>
        <translation>大页不能超售。</translation>
    </message>
    <message>
        <source>Most vCPUs in one VM</source>
        <translation>单台虚拟机 vCPU 上限</translation>
    </message>
    <message>
        <source>KVM&apos;s limit on this host; 0 for none.</source>
        <translation>此宿主机上 KVM 的上限；0 表示不限。</translation>
    </message>
    <message>
        <source>Kept for the host itself; no VM gets it.</source>
        <translation>留给宿主机自身，不分配给虚拟机。</translation>
    </message>
    <message>
        <source>Meant for VMs with a device, summed over the host&apos;s GPUs.</source>
        <translation>留给带设备的虚拟机，按宿主机的各 GPU 合计。</translation>
    </message>
    <message>
        <source>Host&apos;s CPU reserve</source>
        <translation>宿主机预留 CPU</translation>
    </message>
    <message>
        <source>Host&apos;s memory reserve (MiB)</source>
        <translation>宿主机预留内存（MiB）</translation>
    </message>
    <message>
        <source>CPU reserve for GPUs</source>
        <translation>GPU 预留 CPU</translation>
    </message>
    <message>
        <source>Memory reserve for GPUs (MiB)</source>
        <translation>GPU 预留内存（MiB）</translation>
    </message>
    <message>
        <source>Hypervisor</source>
        <translation>虚拟化类型</translation>
    </message>
    <message>
        <source>A container may run on a host of any architecture.</source>
        <translation>容器可在任何架构的宿主机上运行。</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Bare metal</source>
        <translation>裸金属</translation>
    </message>
    <message>
        <source>Extra CPUs</source>
        <translation>额外 CPU</translation>
    </message>
    <message>
        <source>They must be free beside the vCPUs when the VM is placed.</source>
        <translation>放置虚拟机时，除 vCPU 外还须有这些空闲 CPU。</translation>
    </message>
    <message>
        <source>Passthrough devices</source>
        <translation>透传设备</translation>
    </message>
    <message>
        <source>A VM with a device may use the host&apos;s reserve for GPUs.</source>
        <translation>带设备的虚拟机可以使用宿主机为 GPU 预留的资源。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Of a VM that is already on a host. A stopped one takes no room.</source>
        <translation>指已在宿主机上的虚拟机。已停止的不占资源。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Being created</source>
        <translation>创建中</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Overcommitted</source>
        <translation>超售后</translation>
    </message>
    <message>
        <source>Other VMs</source>
        <translation>其他虚拟机</translation>
    </message>
    <message>
        <source>Host&apos;s reserve</source>
        <translation>宿主机预留</translation>
    </message>
    <message>
        <source>GPU reserve</source>
        <translation>GPU 预留</translation>
    </message>
    <message>
        <source>VMs that fit</source>
        <translation>可容纳虚拟机</translation>
    </message>
    <message>
        <source>vCPUs</source>
        <translation>vCPU</translation>
    </message>
    <message>
        <source>The VM has a device, so it may use the CPUs that are kept for GPUs.</source>
        <translation>虚拟机带有设备，因此可以使用为 GPU 预留的 CPU。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Cloudpods adds the GPU reserve although it never set it aside, and so can promise more memory than the host has.</source>
        <translation>Cloudpods 从未扣除 GPU 预留，却又把它加上，因此分配的内存可能超过宿主机的实际容量。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>bad annotation</source>
        <translation>注解有误</translation>
    </message>
    <message>
        <source>The annotation %1 must be running, creating or stopped.</source>
        <translation>注解 %1 必须是 running、creating 或 stopped。</translation>
    </message>
    <message>
        <source>The annotation %1 must be a whole number from 0 up.</source>
        <translation>注解 %1 必须是不小于 0 的整数。</translation>
    </message>
    <message>
        <source>other architecture</source>
        <translation>架构不符</translation>
    </message>
    <message>
        <source>Cloudpods takes %1 for x86, and the host is %2. Write aarch64.</source>
        <translation>Cloudpods 把 %1 当作 x86，而宿主机是 %2。请写作 aarch64。</translation>
    </message>
    <message>
        <source>The VM is for %1, and the host is %2.</source>
        <translation>虚拟机的架构是 %1，而宿主机是 %2。</translation>
    </message>
    <message>
        <source>over vCPU limit</source>
        <translation>超出 vCPU 上限</translation>
    </message>
    <message>
        <source>The VM needs %1 of memory, but after overcommit and reserves %2 are free.</source>
        <translation>虚拟机需要 %1 内存，但计入超售和预留后只有 %2 空闲。</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>宿主机</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n such VM(s). No CPU is pinned: all VMs share them.</source>
        <translation>
            <numerusform>可容纳 %n 台这样的虚拟机。不绑核：所有虚拟机共享 CPU。</numerusform>
        </translation>
    </message>
    <message>
        <source>The VM asks for neither CPUs nor memory, so nothing is checked.</source>
        <translation>虚拟机未请求 CPU 和内存，因此不作检查。</translation>
    </message>
    <message>
        <source>Promised to VMs</source>
        <translation>已分配给虚拟机</translation>
    </message>
    <message numerus="yes">
        <source>%n more vCPU(s) {is|are} kept for VMs with a device.</source>
        <translation>
            <numerusform>另有 %n 个 vCPU 留给带设备的虚拟机。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stopped VM(s) {takes|take} no room.</source>
        <translation>
            <numerusform>%n 台已停止的虚拟机不占资源。</numerusform>
        </translation>
    </message>
    <message>
        <source>the saved state of the VM %1 does not fit this host</source>
        <translation>虚拟机 %1 保存的状态与此宿主机不符</translation>
    </message>
    <message>
        <source>other agent</source>
        <translation>其他代理</translation>
    </message>
    <message>
        <source>Cloudpods places VMs only on its own hosts, and this node has another agent.</source>
        <translation>Cloudpods 只把虚拟机放到自己的宿主机上，而此节点使用其他代理。</translation>
    </message>
    <message numerus="yes">
        <source>%n more {fits|fit}</source>
        <translation>
            <numerusform>还可放 %n 台</numerusform>
        </translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Cloudpods host</source>
        <translation>Cloudpods 宿主机</translation>
    </message>
    <message>
        <source>Cloudpods, for VMs</source>
        <translation>Cloudpods（虚拟机）</translation>
    </message>
    <message>
        <source>the least</source>
        <translation>取最小值</translation>
    </message>
    <message>
        <source>Only a host that is less than half full of both gets this score.</source>
        <translation>只有两项用量都不到一半的宿主机才有此得分。</translation>
    </message>
    <message>
        <source>The host has no such VM, so nothing is taken off.</source>
        <translation>宿主机上没有这样的虚拟机，因此不扣分。</translation>
    </message>
    <message>
        <source>VMs of %1</source>
        <translation>%1 的虚拟机</translation>
    </message>
    <message>
        <source>Low load</source>
        <translation>低负载</translation>
    </message>
    <message>
        <source>Same project</source>
        <translation>同一项目</translation>
    </message>
    <message>
        <source>the saved state lacks the VM %1, which was placed on this host</source>
        <translation>保存的状态缺少已放置在此宿主机上的虚拟机 %1</translation>
    </message>
    <message numerus="yes">
        <source>The VM needs %1 {vCPU|vCPUs}, and %2 to spare. Once it runs, only the vCPUs count.</source>
        <translation>
            <numerusform>虚拟机需要 %1 个 vCPU，另需 %2 空闲。运行后只计 vCPU。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The VM needs %1 {CPU|CPUs}, but KVM on this host allows one VM at most %2.</source>
        <translation>
            <numerusform>虚拟机需要 %1 个 CPU，但此宿主机上的 KVM 只允许每台虚拟机最多 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The VM needs %1 {CPU|CPUs}, but overcommit and reserves leave %2 free.</source>
        <translation>
            <numerusform>虚拟机需要 %1 个 CPU，但计入超售和预留后只有 %2 个空闲。</numerusform>
        </translation>
    </message>
    <message>
        <source>For a %1 VM of %2, Cloudpods checks neither CPUs nor memory.</source>
        <translation>对于 %2 的 %1 虚拟机，Cloudpods 不检查 CPU 和内存。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {vCPU runs|vCPUs run} on %2.</source>
        <translation>
            <numerusform>%1 个 vCPU 运行在 %2 上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n real CPU(s)</source>
        <translation>
            <numerusform>%n 个物理 CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>CPU overcommit %1×</source>
        <translation>CPU 超售 %1 倍</translation>
    </message>
    <message>
        <source>memory overcommit %1×</source>
        <translation>内存超售 %1 倍</translation>
    </message>
</context>
<context>
    <name>column</name>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Exclusive CPUs</source>
        <translation>独占 CPU</translation>
    </message>
    <message>
        <source>Memory on NUMA</source>
        <translation>内存所在 NUMA</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>CPU requested</source>
        <translation>已请求 CPU</translation>
    </message>
    <message>
        <source>Memory requested</source>
        <translation>已请求内存</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>NUMA nodes</source>
        <translation>NUMA 节点</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Sent to a refusing node</source>
        <translation>调度后被拒绝</translation>
    </message>
    <message>
        <source>Stranded CPUs</source>
        <translation>搁浅 CPU</translation>
    </message>
    <message>
        <source>Stranded memory</source>
        <translation>搁浅内存</translation>
    </message>
    <message>
        <source>Stranded GPUs</source>
        <translation>搁浅 GPU</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已迁移</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>无处安置</translation>
    </message>
    <message>
        <source>First stranded pod</source>
        <translation>首个无处安置的 Pod</translation>
    </message>
    <message>
        <source>Scheduler binds</source>
        <translation>调度器绑定数</translation>
    </message>
    <message>
        <source>Would run</source>
        <translation>可运行数</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限制因素</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>QoS</source>
        <translation>QoS</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>On the node</source>
        <translation>在节点上</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>CPU requests</source>
        <translation>CPU 请求</translation>
    </message>
    <message>
        <source>CPU %</source>
        <translation>CPU %</translation>
    </message>
    <message>
        <source>CPU limits</source>
        <translation>CPU 限制</translation>
    </message>
    <message>
        <source>Memory requests</source>
        <translation>内存请求</translation>
    </message>
    <message>
        <source>Memory %</source>
        <translation>内存 %</translation>
    </message>
    <message>
        <source>Memory limits</source>
        <translation>内存限制</translation>
    </message>
    <message>
        <source>Allocatable CPU</source>
        <translation>可分配 CPU</translation>
    </message>
    <message>
        <source>Allocatable memory</source>
        <translation>可分配内存</translation>
    </message>
    <message>
        <source>GPU requests</source>
        <translation>GPU 请求</translation>
    </message>
    <message>
        <source>Allocatable GPUs</source>
        <translation>可分配 GPU</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Failed filter</source>
        <translation>未通过的过滤器</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效果</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>池</translation>
    </message>
    <message>
        <source>Nodes before</source>
        <translation>之前节点数</translation>
    </message>
    <message>
        <source>Nodes now</source>
        <translation>现在节点数</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Pods before</source>
        <translation>之前 Pod 数</translation>
    </message>
    <message>
        <source>Pods now</source>
        <translation>现在 Pod 数</translation>
    </message>
    <message>
        <source>CPUs before</source>
        <translation>之前 CPU</translation>
    </message>
    <message>
        <source>CPUs now</source>
        <translation>现在 CPU</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>机型</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待调度</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>属主</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>被驱逐者</translation>
    </message>
    <message>
        <source>Top priority</source>
        <translation>最高优先级</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>随后</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>被驱逐者</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>If it stayed</source>
        <translation>若保留</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Disruption budget</source>
        <translation>干扰预算</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>For</source>
        <translation>为了</translation>
    </message>
</context>
<context>
    <name>command</name>
    <message>
        <source>What is wrong today? Lists split pods, squeezed pools and traps, worst first.</source>
        <translation>目前有什么问题？按严重程度列出分散的 Pod、受挤压的池和隐患。</translation>
    </message>
    <message>
        <source>Exit with status 3 on a finding this bad or worse: error, warning or note.</source>
        <translation>发现此级别或更严重的问题时以状态码 3 退出：error、warning 或 note。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Name a variant with --variant ID=VALUE,ID=VALUE.</source>
        <translation>请用 --variant ID=VALUE,ID=VALUE 指定方案。</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>需要 --%1</translation>
    </message>
    <message>
        <source>A set-up to try, such as topologyManagerPolicy=restricted,smt=off. It may be repeated.</source>
        <translation>要尝试的配置，例如 topologyManagerPolicy=restricted,smt=off。可重复指定。</translation>
    </message>
    <message>
        <source>List what a variant of this cluster can set.</source>
        <translation>列出此集群的方案可设置的项。</translation>
    </message>
    <message>
        <source>How do the same pods fare under other settings?</source>
        <translation>同样的 Pod 在其他设置下表现如何？</translation>
    </message>
    <message>
        <source>--selector takes KEY=VALUE,KEY=VALUE, not &quot;%1&quot;</source>
        <translation>--selector 的格式为 KEY=VALUE,KEY=VALUE，而不是“%1”</translation>
    </message>
    <message>
        <source>say what to lose: --node and --selector, or --all, or --each</source>
        <translation>请指定失去哪些节点：--node 和 --selector，或 --all，或 --each</translation>
    </message>
    <message>
        <source>Can a node, a pool or a zone be lost? Where do its pods go?</source>
        <translation>能否承受失去一个节点、节点池或可用区？其 Pod 会去哪里？</translation>
    </message>
    <message>
        <source>Lose this node. It may be repeated.</source>
        <translation>失去此节点。可重复指定。</translation>
    </message>
    <message>
        <source>Lose all nodes with these labels together.</source>
        <translation>同时失去带这些标签的所有节点。</translation>
    </message>
    <message>
        <source>N+1: lose each node in turn, and list the worst first.</source>
        <translation>N+1：依次失去每个节点，最严重的排在最前。</translation>
    </message>
    <message>
        <source>Lose each group of nodes in turn, by the value of this label.</source>
        <translation>按此标签的值分组，依次失去每组节点。</translation>
    </message>
    <message>
        <source>Judge one pod against every node, and say why.</source>
        <translation>判定一个 Pod 在每个节点上的结果，并说明原因。</translation>
    </message>
    <message>
        <source>Tell the story on this node, with what would help.</source>
        <translation>说明在此节点上的完整经过，以及解决办法。</translation>
    </message>
    <message>
        <source>--curve is for one pod, not a mix</source>
        <translation>--curve 只适用于单个 Pod，不适用于组合</translation>
    </message>
    <message>
        <source>How many more copies of a pod, or of a mix of pods, would run?</source>
        <translation>一个 Pod 或一组 Pod 还能再运行多少份？</translation>
    </message>
    <message>
        <source>The pod to copy. Repeat it for a mix, with each pod&apos;s count in one set.</source>
        <translation>要复制的 Pod。重复指定即为组合，并给出每个 Pod 在一组中的数量。</translation>
    </message>
    <message>
        <source>Also count the pod at other CPU sizes.</source>
        <translation>同时统计该 Pod 在其他 CPU 规格下的数量。</translation>
    </message>
    <message>
        <source>Which pods must move, and where, for one pod to run?</source>
        <translation>要让一个 Pod 运行，须把哪些 Pod 迁到哪里？</translation>
    </message>
    <message>
        <source>Make room on this node alone.</source>
        <translation>只在此节点上腾出空间。</translation>
    </message>
    <message>
        <source>The most pods to move.</source>
        <translation>最多迁移的 Pod 数。</translation>
    </message>
    <message>
        <source>The pod must also not be split across NUMA nodes.</source>
        <translation>还要求该 Pod 不跨 NUMA 节点。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} left pending.</source>
        <translation>
            <numerusform>仍有 %n 个 Pod 待调度。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the timeline, or place every pending pod, and show what each one gets.</source>
        <translation>播放时间线，或放置所有待调度的 Pod，并显示各自得到的资源。</translation>
    </message>
    <message>
        <source>Write the resulting scenario to this file.</source>
        <translation>将得到的场景写入此文件。</translation>
    </message>
    <message>
        <source>this picture is about a pod: name one with --pod</source>
        <translation>此图针对某个 Pod：请用 --pod 指定</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>以下之一：%1。</translation>
    </message>
    <message>
        <source>Draw a view as PNG, SVG or PDF.</source>
        <translation>将视图绘制为 PNG、SVG 或 PDF。</translation>
    </message>
    <message>
        <source>The node to show.</source>
        <translation>要显示的节点。</translation>
    </message>
    <message>
        <source>The pod to ask about.</source>
        <translation>要查询的 Pod。</translation>
    </message>
    <message>
        <source>In pixels, such as 1920x1080.</source>
        <translation>以像素为单位，例如 1920x1080。</translation>
    </message>
    <message>
        <source>Write a numbered file for each step of the timeline.</source>
        <translation>为时间线的每一步写一个带编号的文件。</translation>
    </message>
    <message>
        <source>Show the nodes, machines and pods that were read.</source>
        <translation>显示读取到的节点、机器和 Pod。</translation>
    </message>
    <message>
        <source>--%1 can be given only once</source>
        <translation>--%1 只能指定一次</translation>
    </message>
    <message>
        <source>Multiply the pods by this.</source>
        <translation>将 Pod 数量乘以此值。</translation>
    </message>
    <message>
        <source>The most of the CPUs, memory and GPUs that may be requested.</source>
        <translation>CPU、内存和 GPU 可被请求的最高比例。</translation>
    </message>
    <message>
        <source>A whole zone may be lost.</source>
        <translation>允许失去整个可用区。</translation>
    </message>
    <message>
        <source>Spread the machines over this many zones, not the cluster&apos;s own.</source>
        <translation>将机器分布到这么多个可用区，而不用集群现有的可用区。</translation>
    </message>
    <message>
        <source>Kubernetes objects, hardware or a saved scenario; - is standard input.</source>
        <translation>Kubernetes 对象、硬件或已保存的场景；- 表示标准输入。</translation>
    </message>
    <message>
        <source>Give every pod to this kind of scheduler: %1.</source>
        <translation>将所有 Pod 交给此类调度器：%1。</translation>
    </message>
    <message>
        <source>The weight of Volcano&apos;s numa-aware plugin.</source>
        <translation>Volcano 的 numa-aware 插件的权重。</translation>
    </message>
    <message>
        <source>Also read the live cluster of this kubectl context.</source>
        <translation>同时读取此 kubectl 上下文的在线集群。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>name at least one file, or - for standard input</source>
        <translation>请至少指定一个文件，或用 - 表示标准输入</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>--%1 的值应为 %2 之一，而不是“%3”</translation>
    </message>
    <message>
        <source>--%1 would overwrite the input %2; choose another file</source>
        <translation>--%1 会覆盖输入文件 %2；请另选文件</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 的值应为 %2 到 %3 之间的数，而不是“%4”</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 的值应为 %2 到 %3 之间的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>the answer cannot be written: %1</source>
        <translation>无法写入结果：%1</translation>
    </message>
    <message>
        <source>Print this table alone, with all its rows.</source>
        <translation>只输出此表格，包含所有行。</translation>
    </message>
    <message>
        <source>Write the scenario, with the first proposal applied, to this file.</source>
        <translation>应用第一个建议，并将场景写入此文件。</translation>
    </message>
    <message>
        <source>Also write the answer to this file, as a PDF report.</source>
        <translation>同时将结果以 PDF 报告写入此文件。</translation>
    </message>
    <message>
        <source>How many orders of arrival to try.</source>
        <translation>尝试多少种到达顺序。</translation>
    </message>
    <message>
        <source>The seed from which orders and ties are drawn.</source>
        <translation>随机决定顺序和并列取舍所用的种子。</translation>
    </message>
    <message>
        <source>Numascape shows which node, NUMA node, cores and threads a pod gets, and why.</source>
        <translation>Numascape 显示 Pod 会得到哪个节点、NUMA 节点、核心和线程，以及原因。</translation>
    </message>
    <message>
        <source>numascape [FILE...] opens the window.</source>
        <translation>numascape [FILE...] 打开窗口。</translation>
    </message>
    <message>
        <source>numascape COMMAND FILE... [OPTION...] answers in the terminal:</source>
        <translation>numascape COMMAND FILE... [OPTION...] 在终端中给出结果：</translation>
    </message>
    <message>
        <source>numascape COMMAND --help lists a command&apos;s options, and numascape --version the versions that are modelled.</source>
        <translation>numascape COMMAND --help 列出命令的选项，numascape --version 列出模拟的版本。</translation>
    </message>
    <message>
        <source>Modelled:</source>
        <translation>模拟的组件：</translation>
    </message>
    <message>
        <source>try &quot;%1 --help&quot;</source>
        <translation>请尝试“%1 --help”</translation>
    </message>
    <message>
        <source>there is no command or file &quot;%1&quot;</source>
        <translation>没有命令或文件“%1”</translation>
    </message>
    <message>
        <source>Also draw the answer as a 16:9 picture: PNG, SVG or PDF.</source>
        <translation>同时将结果绘制为 16:9 图片：PNG、SVG 或 PDF。</translation>
    </message>
    <message>
        <source>name the scenario, and then the new files or a --context</source>
        <translation>请先指定场景，再指定新文件或 --context</translation>
    </message>
    <message>
        <source>Give the scenario in the first file a new baseline from the others, and keep its changes.</source>
        <translation>用其余文件为第一个文件中的场景建立新基线，并保留其更改。</translation>
    </message>
    <message>
        <source>no node has the label &quot;%1&quot;</source>
        <translation>没有节点带标签“%1”</translation>
    </message>
    <message>
        <source>A node label whose values take the place of the pools.</source>
        <translation>一个节点标签，用它的值代替池。</translation>
    </message>
    <message>
        <source>--%1 needs the name of a file</source>
        <translation>--%1 需要文件名</translation>
    </message>
    <message>
        <source>--%1 - takes the place of the answer, so it cannot go with --output</source>
        <translation>--%1 - 会取代结果，因此不能与 --output 同用</translation>
    </message>
    <message>
        <source>--%1 and --%2 name the same file</source>
        <translation>--%1 和 --%2 指定了同一个文件</translation>
    </message>
    <message>
        <source>--%1 would destroy what was added to the saved scenario %2, such as a lesson, manifests or comments; choose another file</source>
        <translation>--%1 会毁掉添加到已保存场景 %2 中的内容，如课程、清单或注释；请另选文件</translation>
    </message>
    <message>
        <source>the file has changed since it was read, so it was not overwritten</source>
        <translation>文件在读取后已被更改，因此未覆盖</translation>
    </message>
    <message>
        <source>Before and after: what did the changes do to each pool and workload?</source>
        <translation>前后对比：这些更改对每个池和工作负载有何影响？</translation>
    </message>
    <message>
        <source>Start after this step; 0, the baseline, by default.</source>
        <translation>从此步骤之后开始；默认为 0，即基线。</translation>
    </message>
    <message>
        <source>End after this step; the last one by default.</source>
        <translation>在此步骤之后结束；默认为最后一步。</translation>
    </message>
    <message>
        <source>Do not work out which nodes cannot be lost (N+1).</source>
        <translation>不计算哪些节点不能失去（N+1）。</translation>
    </message>
    <message>
        <source>there is no machine type &quot;%1&quot;; use a Machine&apos;s name, a cloud&apos;s instance type or one of %2</source>
        <translation>没有机型“%1”；请使用某个 Machine 的名称、云实例类型或以下之一：%2</translation>
    </message>
    <message>
        <source>Who asks for what? Adds up the pods by pool, namespace, workload or label.</source>
        <translation>谁请求了什么？按池、命名空间、工作负载或标签汇总 Pod。</translation>
    </message>
    <message>
        <source>pool (the default), namespace, workload or label:KEY.</source>
        <translation>pool（默认）、namespace、workload 或 label:KEY。</translation>
    </message>
    <message>
        <source>Also read what the pods have used from this Prometheus.</source>
        <translation>同时从此 Prometheus 读取 Pod 的用量。</translation>
    </message>
    <message>
        <source>How far back to read; 7 days by default.</source>
        <translation>读取多长时间的历史数据；默认为 7 天。</translation>
    </message>
    <message>
        <source>Only the series that match, such as %1.</source>
        <translation>仅匹配的序列，如 %1。</translation>
    </message>
    <message>
        <source>A bearer token; otherwise that in %1, if any.</source>
        <translation>Bearer 令牌；否则使用 %1 中的令牌（如有）。</translation>
    </message>
    <message>
        <source>What does it cost? Divides the nodes&apos; prices among teams, and ranks the waste.</source>
        <translation>成本是多少？把节点价格分摊给各团队，并对浪费排序。</translation>
    </message>
    <message>
        <source>namespace (the default), pool, workload or label:KEY.</source>
        <translation>namespace（默认）、pool、workload 或 label:KEY。</translation>
    </message>
    <message>
        <source>The changes as a plan on one page: today, after, the saving and the risks.</source>
        <translation>把更改写成一页计划：现状、之后、节省和风险。</translation>
    </message>
    <message>
        <source>Add this after the first page; may be repeated. One of %1.</source>
        <translation>在首页之后添加此部分；可重复指定。取 %1 之一。</translation>
    </message>
    <message>
        <source>What should pods ask for? Proposes requests from measured use.</source>
        <translation>Pod 应该请求多少？根据实测用量建议请求值。</translation>
    </message>
    <message>
        <source>Size CPU by p95 (the default), p99, peak, p90, median or mean.</source>
        <translation>按 p95（默认）、p99、peak、p90、median 或 mean 确定 CPU。</translation>
    </message>
    <message>
        <source>Add so much to that figure.</source>
        <translation>在该数值上增加这么多。</translation>
    </message>
    <message>
        <source>Add so much to the peak of memory; 15 by default.</source>
        <translation>在内存峰值上增加这么多；默认为 15。</translation>
    </message>
    <message>
        <source>Only the workloads of this namespace.</source>
        <translation>仅此命名空间的工作负载。</translation>
    </message>
    <message>
        <source>Only this workload. It may be repeated.</source>
        <translation>仅此工作负载。可重复指定。</translation>
    </message>
    <message>
        <source>The first proposal, which --save applies, resizes so many; 10 by default.</source>
        <translation>第一条建议（--save 会应用它）调整这么多个；默认为 10。</translation>
    </message>
    <message>
        <source>Let a pod that no node takes evict pods of lower priority.</source>
        <translation>允许没有节点接纳的 Pod 驱逐优先级较低的 Pod。</translation>
    </message>
    <message>
        <source>Take the control plane and every kubelet to be of this version, such as 1.31.</source>
        <translation>将控制平面和所有 kubelet 视为此版本，例如 1.31。</translation>
    </message>
    <message>
        <source>--%1 takes a version such as 1.31, not &quot;%2&quot;</source>
        <translation>--%1 需要 1.31 这样的版本，而不是“%2”</translation>
    </message>
    <message>
        <source>Change and fill only this pool.</source>
        <translation>仅更改并填充此节点池。</translation>
    </message>
    <message>
        <source>Also count the copies that would run by evicting pods of lower priority.</source>
        <translation>同时统计通过驱逐低优先级 Pod 可运行的副本。</translation>
    </message>
    <message>
        <source>How can we pay less? Right-sizes workloads, then removes the nodes that can go.</source>
        <translation>如何少花钱？先优化工作负载规格，再移除多余的节点。</translation>
    </message>
    <message>
        <source>How many workloads to right-size, those that free most first.</source>
        <translation>要优化规格的工作负载数量，释放最多的优先。</translation>
    </message>
    <message>
        <source>How many nodes of any pool may be lost.</source>
        <translation>任一节点池可失去的节点数。</translation>
    </message>
    <message>
        <source>How many nodes does each pool need, and which can go?</source>
        <translation>每个节点池需要多少节点，哪些可以移除？</translation>
    </message>
    <message>
        <source>Size only this pool, on its own type or on this one. It may be repeated.</source>
        <translation>仅估算此节点池，使用其自身机型或此机型。可重复指定。</translation>
    </message>
    <message>
        <source>Search the types that have a price for each pool&apos;s cheapest.</source>
        <translation>在有价格的机型中为每个节点池寻找最便宜的。</translation>
    </message>
    <message>
        <source>A type to buy for every pool: one of the cluster&apos;s, a Machine, a preset or a cloud&apos;s instance type. It may be repeated. Without it: each pool&apos;s own, and each Machine that no node has.</source>
        <translation>为每个节点池购买的机型：集群中的机型、Machine、预设或云实例类型。可重复指定。默认为各节点池自身的机型，以及每个未被节点使用的 Machine。</translation>
    </message>
    <message>
        <source>Say when each pool runs out, if its pods grow by this much a month.</source>
        <translation>若 Pod 每月按此幅度增长，给出各节点池何时耗尽。</translation>
    </message>
    <message>
        <source>give either --pool or --control-plane</source>
        <translation>请指定 --pool 或 --control-plane 之一</translation>
    </message>
    <message>
        <source>Which pods would another version of Kubernetes treat otherwise, and why?</source>
        <translation>换一个 Kubernetes 版本，哪些 Pod 的结果会不同，为什么？</translation>
    </message>
    <message>
        <source>Only the kubelets of this pool, and the control plane if it is older.</source>
        <translation>仅此节点池的 kubelet；若控制平面较旧，也包括它。</translation>
    </message>
    <message>
        <source>Only the control plane.</source>
        <translation>仅控制平面。</translation>
    </message>
    <message>
        <source>The kubelet of %1 refused this pod with %2. That node is not in the input, so what follows leaves out its labels and its other pods; add kubectl describe node %1.</source>
        <translation>%1 的 kubelet 以 %2 拒绝了此 Pod。输入中没有该节点，因此以下内容不含其标签和其他 Pod；请添加 kubectl describe node %1。</translation>
    </message>
    <message>
        <source>name one lesson file</source>
        <translation>请指定一个课程文件</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n step(s), and no mistake was found.</source>
        <translation>
            <numerusform>“%1”有 %n 个步骤，未发现错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>this lesson is no homework yet; add &quot;homework: true&quot; under its title</source>
        <translation>此课程还不是作业；请在标题下添加“homework: true”</translation>
    </message>
    <message>
        <source>name your lesson file, and then the folder with the students&apos; files</source>
        <translation>请先指定你的课程文件，再指定存放学生文件的文件夹</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be marked; the last column says why</source>
        <translation>
            <numerusform>有 %n 个文件无法评分；原因见最后一列</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists already; to replace it, name it with --out</source>
        <translation>%1 已存在；如要替换，请用 --out 指定它</translation>
    </message>
    <message>
        <source>Find the mistakes in a lesson, or in a student&apos;s answers.</source>
        <translation>找出课程或学生答案中的错误。</translation>
    </message>
    <message>
        <source>Copy a homework for students, without answers and solutions.</source>
        <translation>复制一份发给学生的作业，不含答案和解法。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>Mark a folder of students&apos; files by your lesson, as CSV.</source>
        <translation>按你的课程为文件夹中的学生文件评分，输出 CSV。</translation>
    </message>
    <message>
        <source>Draw a lesson as a PDF, with a page for each step.</source>
        <translation>将课程绘制为 PDF，每个步骤一页。</translation>
    </message>
    <message>
        <source>The file to write; by default, it is named after the lesson&apos;s.</source>
        <translation>要写入的文件；默认按课程文件命名。</translation>
    </message>
    <message>
        <source>Show the questions answered and the tasks solved.</source>
        <translation>显示问题的答案和任务的解法。</translation>
    </message>
    <message>
        <source>Measure the latencies of this computer&apos;s caches, memory and cores.</source>
        <translation>测量本机缓存、内存和核心的延迟。</translation>
    </message>
    <message>
        <source>How long to measure; 10 seconds by default.</source>
        <translation>测量时长；默认 10 秒。</translation>
    </message>
    <message>
        <source>Write the hardware and its latencies to a file that Numascape opens.</source>
        <translation>将硬件及其延迟写入 Numascape 可打开的文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} pending, asking for %1 and %2 of memory.</source>
        <translation>
            <numerusform>%n 个 Pod 待调度，共请求 %1 和 %2 内存。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Prometheus: %1 of %2 {piece|pieces} read</source>
        <translation>
            <numerusform>Prometheus：已读取 %1 段，共 %2 段</numerusform>
        </translation>
    </message>
    <message>
        <source>Usage: numascape %1 [OPTION...]</source>
        <translation>用法：numascape %1 [OPTION...]</translation>
    </message>
    <message>
        <source>after &quot;lesson&quot; comes check, handout, mark or slides</source>
        <translation>“lesson”之后应为 check、handout、mark 或 slides</translation>
    </message>
    <message>
        <source>cpu, memory, gpu, pods, any other resource, cpu-used, memory-used, exclusive, qos or score.</source>
        <translation>cpu、memory、gpu、pods、任何其他资源、cpu-used、memory-used、exclusive、qos 或 score。</translation>
    </message>
    <message>
        <source>The version to go to, such as 1.35. By default, the control plane&apos;s while a kubelet lags behind, and else the next one.</source>
        <translation>目标版本，例如 1.35。若有 kubelet 落后，默认为控制平面的版本，否则为下一个版本。</translation>
    </message>
    <message>
        <source>The cluster has no budgets, quotas, limit ranges, device taints, autoscalers or workloads beyond those in the input.</source>
        <translation>除输入中已有的之外，集群没有其他预算、配额、LimitRange、设备污点、自动扩缩器或工作负载。</translation>
    </message>
</context>
<context>
    <name>compare</name>
    <message>
        <source>Which setting is better?</source>
        <translation>哪种设置更好？</translation>
    </message>
    <message>
        <source>choose at least one variant</source>
        <translation>请至少选择一个方案</translation>
    </message>
    <message>
        <source>Admitted</source>
        <translation>已准入</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>已对齐</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待调度</translation>
    </message>
    <message>
        <source>Nodes used</source>
        <translation>所用节点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; admits the most pods: %2 of %3.</source>
        <translation>“%1”准入的 Pod 最多：%3 个中的 %2 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; admits as many pods as any, and aligns the most: %2.</source>
        <translation>“%1”准入的 Pod 不少于其他方案，且对齐的最多：%2 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does as well as any, on the fewest nodes: %2.</source>
        <translation>“%1”不逊于其他方案，且所用节点最少：%2 个。</translation>
    </message>
    <message>
        <source>No variant is clearly better in pods admitted, pods aligned or nodes used.</source>
        <translation>在准入数、对齐数和所用节点数上，没有明显更好的方案。</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>These lead, with no clear difference between them: %1.</source>
        <translation>以下方案领先，彼此没有明显差别：%1。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>split on %1</source>
        <translation>在 %1 上分散</translation>
    </message>
    <message>
        <source>shared CPUs on %1</source>
        <translation>在 %1 上共享 CPU</translation>
    </message>
    <message>
        <source>aligned on %1</source>
        <translation>在 %1 上对齐</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待调度</translation>
    </message>
    <message>
        <source>Pods that change, in the input&apos;s order</source>
        <translation>有变化的 Pod（按输入顺序）</translation>
    </message>
    <message>
        <source>How the pods fare, in the input&apos;s order</source>
        <translation>各 Pod 的结果（按输入顺序）</translation>
    </message>
    <message>
        <source>On shared CPUs</source>
        <translation>使用共享 CPU</translation>
    </message>
    <message>
        <source>Pods with &quot;%1&quot;</source>
        <translation>“%1”下的 Pod</translation>
    </message>
    <message numerus="yes">
        <source>%1 → %n pod(s)</source>
        <translation>
            <numerusform>%1 → %n 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>Every running and pending pod is placed afresh. One that a node refuses goes on to the next-best node.</source>
        <translation>所有运行中和待调度的 Pod 都重新放置。被节点拒绝的 Pod 转到次优节点。</translation>
    </message>
    <message>
        <source>With &quot;%1&quot;, the CPUs are booked, but not pinned.</source>
        <translation>在“%1”下，CPU 只是记账，并未绑核。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is how the cluster is set up already.</source>
        <translation>“%1”就是集群当前的配置。</translation>
    </message>
    <message>
        <source>Switch to %1, and place every pod afresh</source>
        <translation>切换到 %1，并重新放置所有 Pod</translation>
    </message>
    <message>
        <source>pending: %1</source>
        <translation>待调度：%1</translation>
    </message>
    <message numerus="yes">
        <source>With &quot;%1&quot;, the real scheduler would send %2 {pod|pods} to a node that refuses {it|them}.</source>
        <translation>
            <numerusform>使用“%1”时，真实的调度器会把 %2 个 Pod 送往会拒绝它们的节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Which setting is better for %1?</source>
        <translation>哪种设置更适合 %1？</translation>
    </message>
    <message>
        <source>The pods of %1, and the pending ones that it is open to, are placed afresh on its nodes alone. One that a node refuses goes on to the next-best node. A scheduler&apos;s setting holds for all pools.</source>
        <translation>%1 的 Pod 及其可接纳的待调度 Pod 仅在其节点上重新放置。被节点拒绝的 Pod 会转到次优节点。调度器的设置对所有节点池生效。</translation>
    </message>
</context>
<context>
    <name>diff</name>
    <message>
        <source>Free CPUs</source>
        <translation>空闲 CPU</translation>
    </message>
    <message>
        <source>Free memory</source>
        <translation>空闲内存</translation>
    </message>
    <message>
        <source>Free GPUs</source>
        <translation>空闲 GPU</translation>
    </message>
    <message>
        <source>Split pods</source>
        <translation>分散的 Pod</translation>
    </message>
    <message>
        <source>Nodes we cannot lose</source>
        <translation>不能失去的节点</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>CPUs requested</source>
        <translation>已请求 CPU</translation>
    </message>
    <message>
        <source>Memory requested</source>
        <translation>已请求内存</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>全部数据</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>池</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Nothing differs between %1 and %2.</source>
        <translation>%1与%2之间没有差别。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {node|nodes}</source>
        <translation>
            <numerusform>%1 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {pod|pods} running</source>
        <translation>
            <numerusform>%1 个 Pod 运行中</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pending</source>
        <translation>%1 个待调度</translation>
    </message>
    <message>
        <source>%1 split</source>
        <translation>%1 个分散</translation>
    </message>
    <message numerus="yes">
        <source>%1 {node|nodes} that we cannot lose</source>
        <translation>
            <numerusform>%1 个不能失去的节点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>池</translation>
    </message>
    <message>
        <source>All pools</source>
        <translation>所有池</translation>
    </message>
    <message>
        <source>Before and after: from %1 to %2</source>
        <translation>前后对比：从%1到%2</translation>
    </message>
    <message>
        <source>Free capacity is what no pod requests, on nodes that are not cordoned.</source>
        <translation>空闲容量是未封锁的节点上没有被任何 Pod 请求的部分。</translation>
    </message>
    <message>
        <source>Workloads that changed</source>
        <translation>有变化的工作负载</translation>
    </message>
    <message>
        <source>We cannot lose a node if one of its pods would find no other node (N+1).</source>
        <translation>如果节点上有 Pod 找不到其他节点，就不能失去该节点（N+1）。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>there is no step %1; the scenario has %2</source>
        <translation>没有第 %1 步；场景共有 %2 步</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Without N+1</source>
        <translation>不含 N+1</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n workload(s) would not run at all, {namely|such as} %2.</source>
        <translation>
            <numerusform>%1有 %n 个工作负载将完全无法运行，例如 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
</context>
<context>
    <name>distance</name>
    <message>
        <source>From NUMA %1 to NUMA %2: relative distance %3</source>
        <translation>从 NUMA %1 到 NUMA %2：相对距离 %3</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>近 %1</translation>
    </message>
    <message>
        <source>%1 far</source>
        <translation>%1 远</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Distances on %1</source>
        <translation>%1 上的距离</translation>
    </message>
    <message>
        <source>relative distances of assumed hardware, not measured latency</source>
        <translation>假定硬件的相对距离，并非实测延迟</translation>
    </message>
    <message>
        <source>relative distances as the firmware states them, not measured latency</source>
        <translation>固件给出的相对距离，并非实测延迟</translation>
    </message>
    <message>
        <source>Mean distance to its memory: %1. Best possible: %2.</source>
        <translation>到其内存的平均距离：%1。最佳可达：%2。</translation>
    </message>
    <message>
        <source>Mean distance to its devices: %1. Best possible: %2.</source>
        <translation>到其设备的平均距离：%1。最佳可达：%2。</translation>
    </message>
    <message>
        <source>This hardware&apos;s description gives no distances.</source>
        <translation>此硬件的描述未给出距离。</translation>
    </message>
    <message numerus="yes">
        <source>%n shared CPU(s)</source>
        <translation>
            <numerusform>%n 个共享 CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>%n 个 CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 内存</translation>
    </message>
    <message>
        <source>Its memory is not pinned, so this is the best case: Linux may put it on any NUMA node.</source>
        <translation>它的内存未绑定，所以这是最好的情况：Linux 可能把内存放在任何 NUMA 节点上。</translation>
    </message>
    <message>
        <source>Dashed lines lead to another NUMA node. The table rings the distances that this pod uses.</source>
        <translation>虚线通向另一个 NUMA 节点。表格圈出了此 Pod 用到的距离。</translation>
    </message>
    <message>
        <source>A read from NUMA %1 to the memory of NUMA %2: %3</source>
        <translation>从 NUMA %1 读取 NUMA %2 的内存：%3</translation>
    </message>
    <message>
        <source>Nanoseconds from NUMA node (row)</source>
        <translation>从 NUMA 节点（行）出发的纳秒数</translation>
    </message>
    <message>
        <source>Distance from NUMA node (row)</source>
        <translation>从 NUMA 节点（行）出发的距离</translation>
    </message>
    <message>
        <source>Ways to memory</source>
        <translation>到内存的路径</translation>
    </message>
    <message>
        <source>All measurements</source>
        <translation>全部测量值</translation>
    </message>
    <message>
        <source>Select a pod to see the ways to its memory and devices, or a row to see the ways from that NUMA node.</source>
        <translation>选择一个 Pod 可查看到其内存和设备的路径；选择一行可查看从该 NUMA 节点出发的路径。</translation>
    </message>
    <message>
        <source>Its reads are as quick as they can be: %1.</source>
        <translation>它的读取已是最快：%1。</translation>
    </message>
    <message>
        <source>Spread evenly over its memory, reads would average %1. Nearby memory takes %2.</source>
        <translation>若读取均匀分布在其内存上，平均需要 %1。近端内存需要 %2。</translation>
    </message>
    <message>
        <source>These measurements are doubtful; &quot;All measurements&quot; says why.</source>
        <translation>这些测量值存疑；原因见“全部测量值”。</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>distance unknown</source>
        <translation>距离未知</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>距离 %1</translation>
    </message>
    <message>
        <source>Show reads on the node</source>
        <translation>在节点上显示读取</translation>
    </message>
</context>
<context>
    <name>drain</name>
    <message>
        <source>Worst first</source>
        <translation>最严重的在前</translation>
    </message>
    <message>
        <source>no node has those labels</source>
        <translation>没有节点带这些标签</translation>
    </message>
    <message>
        <source>choose at least one node</source>
        <translation>请至少选择一个节点</translation>
    </message>
    <message>
        <source>no node has the label %1</source>
        <translation>没有节点带标签 %1</translation>
    </message>
    <message>
        <source>Where the pods go</source>
        <translation>Pod 的去向</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>已迁移</translation>
    </message>
    <message>
        <source>stranded: %1</source>
        <translation>无处安置：%1</translation>
    </message>
    <message>
        <source>moved, but the scheduler&apos;s first choice refuses it</source>
        <translation>已迁移，但调度器的首选节点拒绝它</translation>
    </message>
    <message>
        <source>Pods that arrive</source>
        <translation>迁入的 Pod</translation>
    </message>
    <message numerus="yes">
        <source>+%n pod(s)</source>
        <translation>
            <numerusform>+%n 个 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stranded</source>
        <translation>
            <numerusform>%n 个无处安置</numerusform>
        </translation>
    </message>
    <message>
        <source>drained</source>
        <translation>已排空</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Can we lose %1?</source>
        <translation>能否承受失去 %1？</translation>
    </message>
    <message numerus="yes">
        <source>No: %1 of %n pod(s) would be stranded.</source>
        <translation>
            <numerusform>不能：%n 个 Pod 中将有 %1 个无处安置。</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes: no pod has to move.</source>
        <translation>能：没有 Pod 需要迁移。</translation>
    </message>
    <message numerus="yes">
        <source>Yes: %n pod(s) would move, and none is stranded.</source>
        <translation>
            <numerusform>能：%n 个 Pod 将迁移，全部都能安置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n DaemonSet, static or ending pod(s) {stays|stay} behind.</source>
        <translation>
            <numerusform>%n 个 DaemonSet、静态或正在终止的 Pod 留在原处。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>排空 %1</translation>
    </message>
    <message>
        <source>Can we lose any one node?</source>
        <translation>能否承受失去任一节点？</translation>
    </message>
    <message>
        <source>Can we lose any one %1?</source>
        <translation>能否承受失去任一 %1？</translation>
    </message>
    <message>
        <source>Pods stranded if it is lost</source>
        <translation>失去后无处安置的 Pod</translation>
    </message>
    <message>
        <source>can be lost</source>
        <translation>可以失去</translation>
    </message>
    <message numerus="yes">
        <source>No: %1 of %2 cannot be lost. The worst, %3, strands %n pod(s).</source>
        <translation>
            <numerusform>不能：%2 个中有 %1 个不可失去。最严重的是 %3，会使 %n 个 Pod 无处安置。</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes: whichever one is lost, no pod is stranded.</source>
        <translation>能：无论失去哪一个，所有 Pod 都能安置。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {has|have} no controller, and would be gone until created again by hand.</source>
        <translation>
            <numerusform>%n 个 Pod 没有控制器，在手动重建之前将不复存在。</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted: it has no controller, but would fit there</source>
        <translation>已删除：它没有控制器，但那里放得下</translation>
    </message>
    <message numerus="yes">
        <source>There is room elsewhere for {its pod|all %n pods}.</source>
        <translation>
            <numerusform>别处放得下全部 %n 个 Pod。</numerusform>
        </translation>
    </message>
    <message>
        <source>Whichever one is lost, there is room elsewhere for its pods.</source>
        <translation>无论失去哪一个，别处都放得下它的 Pod。</translation>
    </message>
    <message numerus="yes">
        <source>In %n case(s) so many other nodes take each pod that none can be stranded or refused, so the pods were not placed one by one.</source>
        <translation>
            <numerusform>在 %n 种情况下，每个 Pod 都有足够多的其他节点可接收，不可能无处安置或被拒绝，因此未逐个放置。</numerusform>
        </translation>
    </message>
    <message>
        <source>the budget %1 allows nothing, since it covers a Job&apos;s, a DaemonSet&apos;s or a static pod</source>
        <translation>预算 %1 涵盖 Job、DaemonSet 的 Pod 或静态 Pod，因此不允许任何驱逐</translation>
    </message>
    <message>
        <source>the budget %1 expects no pods, and so allows nothing</source>
        <translation>预算 %1 的预期 Pod 数为零，因此不允许任何驱逐</translation>
    </message>
    <message numerus="yes">
        <source>the budget %1 needs %n ready pod(s), and has %2</source>
        <translation>
            <numerusform>预算 %1 需要 %n 个就绪的 Pod，现有 %2 个</numerusform>
        </translation>
    </message>
    <message>
        <source>no pod is evicted that several budgets cover: %1</source>
        <translation>被多个预算涵盖的 Pod 不会被驱逐：%1</translation>
    </message>
    <message>
        <source>the disruption budget %1</source>
        <translation>干扰预算 %1</translation>
    </message>
    <message>
        <source>the disruption budgets %1 and %2</source>
        <translation>干扰预算 %1 和 %2</translation>
    </message>
    <message numerus="yes">
        <source>the disruption budget %1 and %n other(s)</source>
        <translation>
            <numerusform>干扰预算 %1 及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Room is sought for every pod but a DaemonSet&apos;s or a static one, ahead of the pending pods.</source>
        <translation>除 DaemonSet 的 Pod 和静态 Pod 外，会为所有 Pod 寻找位置，先于待调度的 Pod。</translation>
    </message>
    <message>
        <source>A pod is blocked if its disruption budget would hold it even with every replacement ready at once.</source>
        <translation>若即使所有替代 Pod 立即就绪，干扰预算仍会留住某个 Pod，则它受阻。</translation>
    </message>
    <message>
        <source>blocked: %1. It would also be stranded: %2</source>
        <translation>受阻：%1。它还将无处安置：%2</translation>
    </message>
    <message>
        <source>blocked: %1</source>
        <translation>受阻：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n blocked</source>
        <translation>
            <numerusform>%n 个受阻</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With preemption none is stranded, but %n pod(s) of lower priority would be evicted.</source>
        <translation>
            <numerusform>通过抢占都能安置，但会驱逐 %n 个低优先级 Pod。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With preemption, %n pod(s) of lower priority would be evicted, and %1 still stranded.</source>
        <translation>
            <numerusform>通过抢占会驱逐 %n 个低优先级 Pod，仍有 %1 个无处安置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drain %1, and evict %n pod(s)</source>
        <translation>
            <numerusform>排空 %1 并驱逐 %n 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>Whichever one fails, there is room elsewhere for its pods.</source>
        <translation>无论哪一个故障，别处都放得下它的 Pod。</translation>
    </message>
    <message>
        <source>%1 of %2 cannot be drained, because of %3.</source>
        <translation>由于%3，%2 中有 %1 个无法排空。</translation>
    </message>
    <message>
        <source>No: there is room elsewhere, but the drain would never finish.</source>
        <translation>不行：别处有空间，但排空永远不会完成。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} blocked by %1.</source>
        <translation>
            <numerusform>%n 个 Pod 受阻于%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain %1, except for the blocked pods</source>
        <translation>排空 %1，受阻的 Pod 除外</translation>
    </message>
    <message>
        <source>%1 refused at first</source>
        <translation>%1 个先被拒绝</translation>
    </message>
</context>
<context>
    <name>editing</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>No pending pod could be placed. Select one to see why.</source>
        <translation>待调度的 Pod 均无法放置。选择一个以查看原因。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) placed; %1 still pending.</source>
        <translation>
            <numerusform>已放置 %n 个 Pod；仍有 %1 个待调度。</numerusform>
        </translation>
    </message>
    <message>
        <source>Placing the pending pods…</source>
        <translation>正在放置待调度的 Pod…</translation>
    </message>
    <message>
        <source>&amp;Place on the selected node</source>
        <translation>放置到所选节点(&amp;P)</translation>
    </message>
    <message>
        <source>Let the &amp;scheduler choose</source>
        <translation>让调度器选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bind anyway, past the scheduler</source>
        <translation>绕过调度器强制绑定(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Take the pod off its node</source>
        <translation>将 Pod 移出节点(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Delete the pod</source>
        <translation>删除 Pod(&amp;D)</translation>
    </message>
    <message>
        <source>Deselect the pod</source>
        <translation>取消选择 Pod</translation>
    </message>
    <message>
        <source>&amp;Place all pending pods</source>
        <translation>放置所有待调度的 Pod(&amp;P)</translation>
    </message>
    <message>
        <source>Place all</source>
        <translation>全部放置</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) evicted; %1 still pending.</source>
        <translation>
            <numerusform>已驱逐 %n 个 Pod；仍有 %1 个待调度。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s), to make room for pods of higher priority?</source>
        <translation>
            <numerusform>驱逐 %n 个 Pod，为高优先级 Pod 腾出空间？</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>event</name>
    <message numerus="yes">
        <source>Add %n pod(s)</source>
        <translation>
            <numerusform>添加 %n 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %1 off %2</source>
        <translation>将 %1 移出 %2</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>将 %1 迁移到 %2</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>将 %1 放置到 %2</translation>
    </message>
    <message>
        <source>%2 refuses %1</source>
        <translation>%2 拒绝 %1</translation>
    </message>
    <message>
        <source>No node takes %1</source>
        <translation>没有节点接收 %1</translation>
    </message>
    <message numerus="yes">
        <source>Take off %n pod(s)</source>
        <translation>
            <numerusform>移出 %n 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改 %1</translation>
    </message>
    <message numerus="yes">
        <source>Place %n pod(s)</source>
        <translation>
            <numerusform>放置 %n 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n pod(s)</source>
        <translation>
            <numerusform>删除 %n 个 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n node(s)</source>
        <translation>
            <numerusform>添加 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n node(s)</source>
        <translation>
            <numerusform>移除 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n node(s)</source>
        <translation>
            <numerusform>更改 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the scheduler</source>
        <translation>更改调度器</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n change(s)</source>
        <translation>
            <numerusform>应用 %n 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>导入文件</translation>
    </message>
    <message numerus="yes">
        <source>Shrink %1, %2 → %n node(s)</source>
        <translation>
            <numerusform>缩小 %1，%2 → %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Grow %1, %2 → %n node(s)</source>
        <translation>
            <numerusform>扩大 %1，%2 → %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %1 at %n node(s)</source>
        <translation>
            <numerusform>将 %1 保持为 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch %1 to %2</source>
        <translation>将 %1 换为 %2</translation>
    </message>
    <message numerus="yes">
        <source>Switch %1 to %2, %3 → %n node(s)</source>
        <translation>
            <numerusform>将 %1 换为 %2，%3 → %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the nodes of %1</source>
        <translation>更改 %1 的节点</translation>
    </message>
    <message>
        <source>Scale %1, %2 → %3</source>
        <translation>扩缩 %1，%2 → %3</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>调整 %1 的规格</translation>
    </message>
    <message>
        <source>Deploy %1 × %2</source>
        <translation>部署 %1 × %2</translation>
    </message>
    <message>
        <source>Deploy %1 × %2 on %3</source>
        <translation>在 %3 上部署 %1 × %2</translation>
    </message>
    <message>
        <source>Cordon %1</source>
        <translation>封锁 %1</translation>
    </message>
    <message numerus="yes">
        <source>Cordon %n node(s)</source>
        <translation>
            <numerusform>封锁 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Uncordon %1</source>
        <translation>解除 %1 的封锁</translation>
    </message>
    <message numerus="yes">
        <source>Uncordon %n node(s)</source>
        <translation>
            <numerusform>解除 %n 个节点的封锁</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>排空 %1</translation>
    </message>
    <message numerus="yes">
        <source>Drain %n node(s)</source>
        <translation>
            <numerusform>排空 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resize %n workload(s)</source>
        <translation>
            <numerusform>调整 %n 个工作负载的规格</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch %1 to Kubernetes %2</source>
        <translation>将 %1 切换到 Kubernetes %2</translation>
    </message>
    <message>
        <source>Switch the control plane to Kubernetes %1</source>
        <translation>将控制平面切换到 Kubernetes %1</translation>
    </message>
    <message>
        <source>Switch the cluster to Kubernetes %1</source>
        <translation>将集群切换到 Kubernetes %1</translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s) from %2 for %1</source>
        <translation>
            <numerusform>为 %1 从 %2 驱逐 %n 个 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s) from %2, which still refuses %1</source>
        <translation>
            <numerusform>从 %2 驱逐 %n 个 Pod，但它仍拒绝 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Evict pods where needed</source>
        <translation>按需驱逐 Pod</translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s), and place %1</source>
        <translation>
            <numerusform>驱逐 %n 个 Pod 并放置 %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>evicting</name>
    <message numerus="yes">
        <source>%n pod(s) would evict others, and still be refused by the node.</source>
        <translation>
            <numerusform>%n 个 Pod 会驱逐其他 Pod，但仍被节点拒绝。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would then be pending.</source>
        <translation>
            <numerusform>届时将有 %n 个 Pod 待调度。</numerusform>
        </translation>
    </message>
    <message>
        <source>Other nodes have room for that.</source>
        <translation>其他节点放得下。</translation>
    </message>
    <message>
        <source>Nothing was done, since the cluster has changed meanwhile.</source>
        <translation>集群在此期间已变化，因此未执行任何操作。</translation>
    </message>
</context>
<context>
    <name>evictions</name>
    <message>
        <source>runs on: it is a static pod</source>
        <translation>继续运行：它是静态 Pod</translation>
    </message>
    <message>
        <source>ending already</source>
        <translation>已在终止</translation>
    </message>
    <message>
        <source>deleted: it has no controller</source>
        <translation>被删除：它没有控制器</translation>
    </message>
    <message>
        <source>%1; it breaks the budget %2</source>
        <translation>%1；这会违反预算 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n evicted pod(s) would then run nowhere.</source>
        <translation>
            <numerusform>届时 %n 个被驱逐的 Pod 将无处运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n pod(s), the scheduler would first evict on a node that still refuses {it|them}. Those victims are not counted.</source>
        <translation>
            <numerusform>对于 %n 个 Pod，调度器会先在仍会拒绝它们的节点上驱逐。这些被驱逐者未计入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Who would be evicted</source>
        <translation>谁将被驱逐</translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>Kubelet and Katalyst nodes</source>
        <translation>kubelet 与 Katalyst 节点</translation>
    </message>
    <message>
        <source>Katalyst: levels and pools</source>
        <translation>Katalyst：级别与池</translation>
    </message>
    <message>
        <source>A scheduler that is blind to NUMA</source>
        <translation>不感知 NUMA 的调度器</translation>
    </message>
    <message>
        <source>Volcano: a ledger of CPUs</source>
        <translation>Volcano：CPU 账本</translation>
    </message>
    <message>
        <source>Cloudpods: VMs on hosts</source>
        <translation>Cloudpods：宿主机上的虚拟机</translation>
    </message>
    <message>
        <source>Classic scoring</source>
        <translation>经典打分</translation>
    </message>
    <message>
        <source>Budgets: a drain that never ends</source>
        <translation>预算：永不结束的排空</translation>
    </message>
    <message>
        <source>Versions: half way through an upgrade</source>
        <translation>版本：升级进行到一半</translation>
    </message>
    <message>
        <source>Close the planner, and select each node to see how the old and the new ones treat analytics-1.</source>
        <translation>关闭规划器，逐个选择节点，查看新旧节点如何处理 analytics-1。</translation>
    </message>
    <message>
        <source>Pods that are being resized</source>
        <translation>正在调整规格的 Pod</translation>
    </message>
    <message>
        <source>By their specs, node-01 has room and node-02 has none. Select each to see why it is the other way round.</source>
        <translation>按规约，node-01 有空间而 node-02 没有。逐个选择，查看为何恰好相反。</translation>
    </message>
    <message>
        <source>Preemption: evicting in vain</source>
        <translation>抢占：徒劳的驱逐</translation>
    </message>
    <message>
        <source>Volumes: zones and attach limits</source>
        <translation>卷：可用区与挂接上限</translation>
    </message>
    <message>
        <source>Every node has room. Select database, and then each node, to see what its volume allows.</source>
        <translation>每个节点都有空间。选择 database，再逐个选择节点，查看其卷允许什么。</translation>
    </message>
    <message>
        <source>Quota: the limit is not the nodes</source>
        <translation>配额：瓶颈不在节点</translation>
    </message>
    <message>
        <source>Every node has room. Take a worker off its node, and the quota lets worker-3 in.</source>
        <translation>每个节点都有空间。将一个 worker 移出其节点，配额就会放行 worker-3。</translation>
    </message>
    <message>
        <source>No node has room. Drag the pending pod over each, to see who would be evicted.</source>
        <translation>没有节点有空间。将待调度的 Pod 拖到各节点上，看看谁会被驱逐。</translation>
    </message>
</context>
<context>
    <name>explanation</name>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1 (tie)</source>
        <translation>%1（并列）</translation>
    </message>
    <message numerus="yes">
        <source>%n more node(s) {passes|pass} the scheduler; the pod would run on %1 of them.</source>
        <translation>
            <numerusform>另有 %n 个节点通过调度器；Pod 可在其中 %1 个上运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Turned down by the scheduler</source>
        <translation>被调度器排除</translation>
    </message>
    <message>
        <source>No node takes %1: %2</source>
        <translation>没有节点接收 %1：%2</translation>
    </message>
    <message>
        <source>If it were scheduled again</source>
        <translation>如果重新调度</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>It is nominated to %1, so it goes there whatever the scores.</source>
        <translation>它已被提名到 %1，因此无论得分如何都会去那里。</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>The file&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Copied to the clipboard: %1</source>
        <translation>已复制到剪贴板：%1</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n existing file(s)?</source>
        <translation>
            <numerusform>替换 %n 个现有文件？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n picture(s)</source>
        <translation>
            <numerusform>已导出 %n 张图片</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>Whole window</source>
        <translation>整个窗口</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>As the picture needs</source>
        <translation>适应图片内容</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>其他尺寸</translation>
    </message>
    <message>
        <source>A numbered file for each step</source>
        <translation>每一步一个带编号的文件</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>及另外 %1 项</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>整个机群</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>池</translation>
    </message>
</context>
<context>
    <name>fact</name>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Reason for the refusal</source>
        <translation>拒绝的原因</translation>
    </message>
    <message>
        <source>The scheduler&apos;s choice</source>
        <translation>调度器的选择</translation>
    </message>
    <message>
        <source>Nodes that pass the filters</source>
        <translation>通过过滤器的节点</translation>
    </message>
    <message>
        <source>Its own CPUs</source>
        <translation>独占的 CPU</translation>
    </message>
    <message>
        <source>CPUs that the kubelet pins</source>
        <translation>kubelet 绑定的 CPU</translation>
    </message>
    <message>
        <source>Number of its own CPUs</source>
        <translation>独占 CPU 的数量</translation>
    </message>
    <message>
        <source>NUMA nodes of its CPUs</source>
        <translation>其 CPU 所在的 NUMA 节点</translation>
    </message>
    <message>
        <source>NUMA nodes of its memory</source>
        <translation>其内存所在的 NUMA 节点</translation>
    </message>
    <message>
        <source>Its devices</source>
        <translation>其设备</translation>
    </message>
    <message>
        <source>Distance to its memory</source>
        <translation>到其内存的距离</translation>
    </message>
    <message>
        <source>Its node</source>
        <translation>其节点</translation>
    </message>
    <message>
        <source>Pods that it would evict</source>
        <translation>它会驱逐的 Pod</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Rank of the node</source>
        <translation>节点的排名</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Request for %1</source>
        <translation>%1 的请求</translation>
    </message>
    <message>
        <source>Limit for %1</source>
        <translation>%1 的限制</translation>
    </message>
    <message>
        <source>Number of its devices</source>
        <translation>其设备的数量</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Threads of the core of CPU %1</source>
        <translation>CPU %1 所在核心的线程</translation>
    </message>
    <message>
        <source>Devices on NUMA node %1</source>
        <translation>NUMA 节点 %1 上的设备</translation>
    </message>
    <message>
        <source>Setting %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>Reserved CPUs</source>
        <translation>预留 CPU</translation>
    </message>
    <message>
        <source>CPUs in the pool %1</source>
        <translation>%1 池中的 CPU</translation>
    </message>
    <message>
        <source>Idle CPUs</source>
        <translation>闲置 CPU</translation>
    </message>
    <message>
        <source>Running pods</source>
        <translation>运行中的 Pod</translation>
    </message>
    <message>
        <source>Nodes in use</source>
        <translation>使用中的节点</translation>
    </message>
    <message>
        <source>Free CPUs</source>
        <translation>空闲 CPU</translation>
    </message>
    <message>
        <source>Free memory in GiB</source>
        <translation>空闲内存（GiB）</translation>
    </message>
    <message>
        <source>Stranded CPUs</source>
        <translation>搁浅 CPU</translation>
    </message>
    <message>
        <source>Most pods on one node</source>
        <translation>单个节点上最多的 Pod 数</translation>
    </message>
    <message>
        <source>Pending pods</source>
        <translation>待调度的 Pod</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>少于 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>多于 %1</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 没有运行。</translation>
    </message>
    <message>
        <source>%1 is not running on %2.</source>
        <translation>%1 没有在 %2 上运行。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1: %2, where the task needs %3.</source>
        <translation>%1：%2，而任务要求 %3。</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>Scenarios, kubectl dumps, manifests, hardware or checkpoints</source>
        <translation>场景、kubectl 转储、清单、硬件或检查点</translation>
    </message>
    <message>
        <source>Read a live cluster</source>
        <translation>读取在线集群</translation>
    </message>
    <message>
        <source>Your own kubectl reads the cluster once, and changes nothing.
Context:</source>
        <translation>将用你自己的 kubectl 读取集群一次，不作任何更改。
上下文：</translation>
    </message>
    <message>
        <source>Asking kubectl for its contexts…</source>
        <translation>正在向 kubectl 查询上下文…</translation>
    </message>
    <message>
        <source>Numascape did not close properly, and kept your unsaved work of %1.</source>
        <translation>Numascape 未正常关闭，已保留你在 %1 未保存的工作。</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>打开最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Read a &amp;live cluster…</source>
        <translation>读取在线集群(&amp;L)…</translation>
    </message>
    <message>
        <source>A&amp;dd files to this scenario…</source>
        <translation>向此场景添加文件(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Paste manifests or hardware</source>
        <translation>粘贴清单或硬件(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>What was imported</source>
        <translation>导入的内容</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>已读取</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…及另外 %1 项</translation>
    </message>
    <message>
        <source>Read: %1</source>
        <translation>已读取：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) assumed or inferred</source>
        <translation>
            <numerusform>%n 项假定或推断</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n 条备注</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>The clipboard holds no text or file.</source>
        <translation>剪贴板中没有文本或文件。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Part of %1 cannot be used.</source>
        <translation>%1 有部分内容无法使用。</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>%1 无法使用。</translation>
    </message>
    <message>
        <source>Load the rest</source>
        <translation>加载其余部分</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>详情…</translation>
    </message>
    <message>
        <source>Recovered work</source>
        <translation>恢复的工作</translation>
    </message>
    <message>
        <source>Your unsaved work has no recovery copy. %1</source>
        <translation>未保存的工作没有恢复副本。%1</translation>
    </message>
    <message>
        <source>The scenario was not saved.</source>
        <translation>场景未保存。</translation>
    </message>
    <message>
        <source>Your work is still open, and the file is as it was.</source>
        <translation>你的工作仍处于打开状态，文件保持原样。</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml)</source>
        <translation>场景 (*.yaml)</translation>
    </message>
    <message>
        <source>%1 is a file that you imported.</source>
        <translation>%1 是你导入的文件。</translation>
    </message>
    <message>
        <source>A scenario keeps only part of it, so it is never written over.</source>
        <translation>场景只保留其中一部分内容，因此绝不会覆盖它。</translation>
    </message>
    <message>
        <source>Choose another name…</source>
        <translation>另选名称…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>保存对 %1 的更改吗？</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>如不保存，更改将丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>A folder of manifests, a cluster&apos;s dump or a support bundle</source>
        <translation>清单文件夹、集群转储或支持包</translation>
    </message>
    <message>
        <source>Refres&amp;h from files…</source>
        <translation>从文件刷新(&amp;H)…</translation>
    </message>
    <message>
        <source>A newer dump of this cluster</source>
        <translation>此集群较新的转储</translation>
    </message>
    <message>
        <source>Refresh from a live cluster…</source>
        <translation>从在线集群刷新…</translation>
    </message>
    <message>
        <source>Refresh from %1</source>
        <translation>从 %1 刷新</translation>
    </message>
    <message>
        <source>Reads the cluster anew, and keeps your changes.</source>
        <translation>重新读取集群，并保留你的更改。</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>kubectl says:
%1</source>
        <translation>kubectl 的输出：
%1</translation>
    </message>
    <message>
        <source>%1 is a whole dump of the cluster that is open.</source>
        <translation>%1 是当前所打开集群的完整转储。</translation>
    </message>
    <message>
        <source>Refresh replaces the nodes and pods with these, and keeps your changes, hardware and settings.</source>
        <translation>刷新会用它们替换节点和 Pod，并保留你的更改、硬件和设置。</translation>
    </message>
    <message>
        <source>Add it on top</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Open it by itself</source>
        <translation>单独打开</translation>
    </message>
    <message>
        <source>Refreshed: %1</source>
        <translation>已刷新：%1</translation>
    </message>
    <message>
        <source>What moved…</source>
        <translation>有何变化…</translation>
    </message>
    <message>
        <source>What was read…</source>
        <translation>读取了什么…</translation>
    </message>
    <message>
        <source>Which pool has this hardware and these kubelet settings?</source>
        <translation>哪个池使用此硬件和这些 kubelet 设置？</translation>
    </message>
    <message>
        <source>Which pool has this hardware?</source>
        <translation>哪个池使用此硬件？</translation>
    </message>
    <message>
        <source>Which pool has these kubelet settings?</source>
        <translation>哪个池使用这些 kubelet 设置？</translation>
    </message>
    <message>
        <source>They will apply to every node of the pool.</source>
        <translation>它们将应用于池中的每个节点。</translation>
    </message>
    <message numerus="yes">
        <source>It has at least %n CPU(s). Pools with smaller nodes cannot be chosen.</source>
        <translation>
            <numerusform>它至少有 %n 个 CPU。不能选择节点更小的池。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n CPU(s). Pools with nodes of another size cannot be chosen.</source>
        <translation>
            <numerusform>它有 %n 个 CPU。不能选择节点大小不同的池。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>All nodes of this size</source>
        <translation>此大小的所有节点</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>A new node</source>
        <translation>新节点</translation>
    </message>
    <message>
        <source>Choose a pool</source>
        <translation>选择池</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>池</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>机型</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Nothing was refreshed.</source>
        <translation>未刷新任何内容。</translation>
    </message>
    <message>
        <source>%1 would replace all nodes and pods that were read before.</source>
        <translation>%1 将替换之前读取的所有节点和 Pod。</translation>
    </message>
    <message>
        <source>Refresh anyway</source>
        <translation>仍然刷新</translation>
    </message>
    <message>
        <source>Applying your changes again…</source>
        <translation>正在重新应用你的更改…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 在磁盘上已被更改。</translation>
    </message>
    <message>
        <source>Another window or program wrote to it after you last opened or saved it. Overwriting it loses those changes.</source>
        <translation>在你上次打开或保存之后，另一个窗口或程序写入了它。覆盖会丢失那些更改。</translation>
    </message>
    <message>
        <source>%1 holds more than a saved scenario.</source>
        <translation>%1 不只包含已保存的场景。</translation>
    </message>
    <message>
        <source>Overwriting it loses what was added by hand, such as a lesson, manifests or comments.</source>
        <translation>覆盖会丢失手动添加的内容，如课程、清单或注释。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>On which pool were these latencies measured?</source>
        <translation>这些延迟是在哪个池上测得的？</translation>
    </message>
    <message>
        <source>Pools whose hardware has other CPUs or NUMA nodes cannot be chosen.</source>
        <translation>硬件的 CPU 或 NUMA 节点不同的池无法选择。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>没有保存任何内容。</translation>
    </message>
</context>
<context>
    <name>findings</name>
    <message>
        <source>What is wrong</source>
        <translation>存在的问题</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
</context>
<context>
    <name>fit</name>
    <message>
        <source>choose at least one pod</source>
        <translation>请至少选择一个 Pod</translation>
    </message>
    <message numerus="yes">
        <source>At least %n more pod(s) would run; counting stopped there.</source>
        <translation>
            <numerusform>至少还能运行 %n 个 Pod；计数到此为止。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) would run, though the scheduler alone would bind %1.</source>
        <translation>
            <numerusform>还能运行 %n 个 Pod，不过仅按调度器会绑定 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) would run.</source>
        <translation>
            <numerusform>还能运行 %n 个 Pod。</numerusform>
        </translation>
    </message>
    <message>
        <source>Node by node</source>
        <translation>各节点情况</translation>
    </message>
    <message>
        <source>What limits the nodes</source>
        <translation>节点的限制因素</translation>
    </message>
    <message>
        <source>Count against pod size</source>
        <translation>数量与 Pod 规格的关系</translation>
    </message>
    <message>
        <source>one NUMA node</source>
        <translation>一个 NUMA 节点</translation>
    </message>
    <message>
        <source>How many more of %1 fit?</source>
        <translation>还能容纳多少个 %1？</translation>
    </message>
    <message>
        <source>More pods that would run</source>
        <translation>还能运行的 Pod</translation>
    </message>
    <message numerus="yes">
        <source>That is %n whole set(s).</source>
        <translation>
            <numerusform>即完整的 %n 组。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pods of the mix are placed in turn, until one finds no node.</source>
        <translation>组合中的 Pod 轮流放置，直到某个找不到节点为止。</translation>
    </message>
    <message>
        <source>Pending pods are not placed first.</source>
        <translation>不先放置待调度的 Pod。</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>还可 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more, not %2</source>
        <translation>还可 %1 个，而非 %2 个</translation>
    </message>
    <message>
        <source>Left stranded: %1 and %2 of memory.</source>
        <translation>搁浅的资源：%1 和 %2 内存。</translation>
    </message>
    <message>
        <source>Left stranded: %1, %2 of memory and %3.</source>
        <translation>搁浅的资源：%1、%2 内存和 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) would run; the API server refuses the next: %1.</source>
        <translation>
            <numerusform>还可运行 %n 个 Pod；API 服务器会拒绝下一个：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With preemption %1 would run. That relies on evicting %n pod(s) of lower priority.</source>
        <translation>
            <numerusform>通过抢占可运行 %1 个。这需要驱逐 %n 个低优先级 Pod。</numerusform>
        </translation>
    </message>
    <message>
        <source>Preemption would make room for no more.</source>
        <translation>抢占也无法腾出更多空间。</translation>
    </message>
    <message>
        <source>Also count with preemption</source>
        <translation>同时统计抢占</translation>
    </message>
    <message>
        <source>CPUs per pod</source>
        <translation>每 Pod CPU</translation>
    </message>
</context>
<context>
    <name>fleet</name>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
</context>
<context>
    <name>fleet map</name>
    <message>
        <source>placing its replicas…</source>
        <translation>正在放置其副本…</translation>
    </message>
    <message numerus="yes">
        <source>Drop here to deploy %n replica(s)</source>
        <translation>
            <numerusform>拖放到这里以部署 %n 个副本</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop here to move all replicas</source>
        <translation>拖放到这里以迁移所有副本</translation>
    </message>
    <message>
        <source>Scroll for more or fewer replicas</source>
        <translation>滚动以增减副本</translation>
    </message>
    <message>
        <source>Drop here to let the scheduler choose</source>
        <translation>拖放到这里，让调度器选择</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>分组：%1</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>颜色：%1</translation>
    </message>
    <message>
        <source>Map of the pools and their nodes</source>
        <translation>池及其节点的集群图</translation>
    </message>
    <message>
        <source>Double-click a node to open it</source>
        <translation>双击节点可将其打开</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s) would land here</source>
        <translation>
            <numerusform>%n 个副本将落在这里</numerusform>
        </translation>
    </message>
    <message>
        <source>selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>outside the filter</source>
        <translation>不在筛选范围内</translation>
    </message>
    <message>
        <source>≈ marks what is assumed, since no file states it.</source>
        <translation>≈ 表示假定的内容，因为没有文件给出。</translation>
    </message>
    <message>
        <source>replicas that would land there</source>
        <translation>将落在那里的副本</translation>
    </message>
    <message>
        <source>needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>has a finding</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>%1 of %1 would run</source>
        <translation>%1 个中有 %1 个能运行</translation>
    </message>
    <message>
        <source>%1 of %2 would run, %3 would not</source>
        <translation>%2 个中有 %1 个能运行，%3 个不能</translation>
    </message>
    <message>
        <source>It is kept to this pool already.</source>
        <translation>它已被限定在此池中。</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>hardware unknown</source>
        <translation>硬件未知</translation>
    </message>
    <message numerus="yes">
        <source>%n NUMA node(s)</source>
        <translation>
            <numerusform>%n 个 NUMA 节点</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing pinned</source>
        <translation>未绑核</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>已移除 %1 个</translation>
    </message>
    <message>
        <source>Evict pods to make room for %1?</source>
        <translation>驱逐 Pod，为 %1 腾出空间？</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 by evicting</source>
        <translation>%1（通过驱逐）</translation>
    </message>
    <message>
        <source>the scheduler&apos;s choice</source>
        <translation>调度器的选择</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 would run, or %3 by evicting %n pod(s)</source>
        <translation>
            <numerusform>%2 个中可运行 %1 个，驱逐 %n 个 Pod 后可运行 %3 个</numerusform>
        </translation>
    </message>
    <message>
        <source>the answer</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>forms</name>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%2 上的 %1：%3</translation>
    </message>
    <message>
        <source>Replaying the running pods…</source>
        <translation>正在重放运行中的 Pod…</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is removed, and %n pod(s) {returns|return} to Pending.</source>
        <translation>
            <numerusform>已移除 %1，%n 个 Pod 回到待调度。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add nodes…</source>
        <translation>添加节点(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Hardware and policies of the node…</source>
        <translation>节点的硬件与策略(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate the node</source>
        <translation>复制节点(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove the node</source>
        <translation>移除节点(&amp;R)</translation>
    </message>
    <message>
        <source>Assume hardware for this p&amp;ool</source>
        <translation>为此节点池假定硬件(&amp;O)</translation>
    </message>
    <message>
        <source>Assume hardware for a&amp;ll nodes</source>
        <translation>为所有节点假定硬件(&amp;L)</translation>
    </message>
    <message>
        <source>Own profile…</source>
        <translation>自定义配置…</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>&amp;New pod…</source>
        <translation>新建 Pod(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Edit the pod…</source>
        <translation>编辑 Pod(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Scheduler profile…</source>
        <translation>调度器配置(&amp;S)…</translation>
    </message>
    <message>
        <source>Sockets: %1 · NUMA nodes: %2 · cores: %3 · threads: %4 · memory: %5</source>
        <translation>插槽：%1 · NUMA 节点：%2 · 核心：%3 · 线程：%4 · 内存：%5</translation>
    </message>
    <message>
        <source>devices: %1</source>
        <translation>设备：%1</translation>
    </message>
    <message>
        <source>The file holds no hardware. Use hwloc XML, lscpu or numactl -H.</source>
        <translation>文件中没有硬件信息。请使用 hwloc XML、lscpu 或 numactl -H。</translation>
    </message>
    <message>
        <source>A name is made of letters, digits, dots and dashes.</source>
        <translation>名称由字母、数字、点和连字符组成。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no label; write key=value.</source>
        <translation>“%1”不是标签；请写成 key=value。</translation>
    </message>
    <message>
        <source>There is a node named %1 already.</source>
        <translation>已有名为 %1 的节点。</translation>
    </message>
    <message>
        <source>%1 must be from 0 to %2</source>
        <translation>%1 必须在 0 到 %2 之间</translation>
    </message>
    <message>
        <source>%1 must be a whole number; m means a thousandth, and Mi a mebibyte</source>
        <translation>%1 必须是整数；m 表示千分之一，Mi 表示 MiB</translation>
    </message>
    <message>
        <source>Pods affected</source>
        <translation>受影响的 Pod</translation>
    </message>
    <message numerus="yes">
        <source>%n running pod(s) would be refused, and {returns|return} to Pending.</source>
        <translation>
            <numerusform>%n 个运行中的 Pod 将被拒绝，并回到待调度。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running pod(s) would be pinned anew.</source>
        <translation>
            <numerusform>%n 个运行中的 Pod 将重新绑核。</numerusform>
        </translation>
    </message>
    <message>
        <source>No running pod moves.</source>
        <translation>运行中的 Pod 均不变动。</translation>
    </message>
    <message>
        <source>What decides, on the node, which CPUs a pod gets.</source>
        <translation>在节点上决定 Pod 得到哪些 CPU 的组件。</translation>
    </message>
    <message>
        <source>In hwloc&apos;s synthetic form: each level, and how many of it the one before holds.</source>
        <translation>采用 hwloc 的合成格式：列出每一层，以及上一层包含它的数量。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Unknown: NUMA is unchecked</source>
        <translation>未知：不检查 NUMA</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>From a description</source>
        <translation>来自描述</translation>
    </message>
    <message>
        <source>Hardware from hwloc XML, lscpu or numactl -H</source>
        <translation>来自 hwloc XML、lscpu 或 numactl -H 的硬件</translation>
    </message>
    <message>
        <source>Choose hardware to see which CPUs pods get on this node.</source>
        <translation>选择硬件，以查看 Pod 在此节点上得到哪些 CPU。</translation>
    </message>
    <message>
        <source>Add nodes</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Edit node</source>
        <translation>编辑节点</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>this node alone</source>
        <translation>仅此节点</translation>
    </message>
    <message numerus="yes">
        <source>all %n node(s) like it</source>
        <translation>
            <numerusform>全部 %n 个同类节点</numerusform>
        </translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>已封锁</translation>
    </message>
    <message>
        <source>Edit pod</source>
        <translation>编辑 Pod</translation>
    </message>
    <message>
        <source>New pod</source>
        <translation>新建 Pod</translation>
    </message>
    <message>
        <source>Further copies are numbered, and wait under Pending.</source>
        <translation>其余副本会依次编号，列在“待调度”下。</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Guaranteed: limits equal requests, and whole CPUs can be pinned. Burstable: requests without limits. BestEffort: neither.</source>
        <translation>Guaranteed：限制等于请求，整数个 CPU 可绑核。Burstable：有请求，无限制。BestEffort：两者都没有。</translation>
    </message>
    <message>
        <source>QoS class</source>
        <translation>QoS 类</translation>
    </message>
    <message>
        <source>%1 (init container)</source>
        <translation>%1（Init 容器）</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>As in a manifest: 4 or 500m for CPUs, 16Gi for memory, 2 for devices.</source>
        <translation>写法同清单：CPU 如 4 或 500m，内存如 16Gi，设备如 2。</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Bandwidth (Mbit/s)</source>
        <translation>带宽（Mbit/s）</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>配置</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) now {has|have} a fitting machine, marked as assumed, and still {pins|pin} nothing.</source>
        <translation>
            <numerusform>%n 个节点现在有了相符的机器，标记为假定，且仍不绑核。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) now {gives|give} Guaranteed pods CPUs of their own (cpuManagerPolicy: static).</source>
        <translation>
            <numerusform>%n 个节点现在会为 Guaranteed Pod 分配独占 CPU（cpuManagerPolicy: static）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) no longer {fits|fit}, and {is|are} pending.</source>
        <translation>
            <numerusform>%n 个 Pod 不再放得下，已变为待调度。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;What if this pool pinned CPUs?</source>
        <translation>如果此池绑核会怎样(&amp;W)？</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>实例类型</translation>
    </message>
    <message>
        <source>A cloud&apos;s instance type</source>
        <translation>云实例类型</translation>
    </message>
    <message>
        <source>Type a part of the instance type&apos;s name, and choose it from the list.</source>
        <translation>输入实例类型名称的一部分，再从列表中选择。</translation>
    </message>
    <message>
        <source>These settings do not suit all of the selected nodes. Select nodes of one kind.</source>
        <translation>这些设置并不适合所有选中的节点。请选择同一类节点。</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n node(s)</source>
        <translation>
            <numerusform>编辑 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Each node gets what you change here, and keeps the rest of its own labels and taints.</source>
        <translation>每个节点都会得到你在此所做的更改，并保留自己其余的标签和污点。</translation>
    </message>
    <message>
        <source>Apply changes to</source>
        <translation>将更改应用于</translation>
    </message>
    <message>
        <source>This shows %1.</source>
        <translation>这里显示的是 %1。</translation>
    </message>
    <message>
        <source>How many pods %1 has in all. The other fields change this pod alone.</source>
        <translation>%1 总共有多少个 Pod。其他字段只更改此 Pod。</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) · %1</source>
        <translation>
            <numerusform>%n 个 CPU · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a part of a name. The nodes keep their labels, taints and settings.</source>
        <translation>输入名称的一部分。节点会保留其标签、污点和设置。</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>Judging each pod… %1</source>
        <translation>正在逐个判定 Pod… %1</translation>
    </message>
    <message>
        <source>A pod of higher priority is scheduled first. If no node has room, it may evict pods of lower priority.</source>
        <translation>优先级较高的 Pod 先调度。若所有节点都没有空间，它可以驱逐优先级较低的 Pod。</translation>
    </message>
    <message>
        <source>Priority class</source>
        <translation>优先级类</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>May evict lower priorities</source>
        <translation>可驱逐较低优先级</translation>
    </message>
    <message>
        <source>The control plane alone</source>
        <translation>仅控制平面</translation>
    </message>
    <message>
        <source>The pool %1</source>
        <translation>节点池 %1</translation>
    </message>
    <message>
        <source>What to upgrade</source>
        <translation>升级对象</translation>
    </message>
    <message>
        <source>Claimed devices</source>
        <translation>申领的设备</translation>
    </message>
    <message>
        <source>The scheduler picks them for a resource claim, without regard to where the pod&apos;s CPUs are.</source>
        <translation>调度器为资源申领挑选它们，不考虑 Pod 的 CPU 在哪里。</translation>
    </message>
    <message>
        <source>A GPU and a network card on one PCIe root can exchange data without crossing to another socket.</source>
        <translation>同一 PCIe 根上的 GPU 和网卡交换数据时无需跨插槽。</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Class of the GPUs</source>
        <translation>GPU 的类</translation>
    </message>
    <message>
        <source>GPUs must satisfy</source>
        <translation>GPU 须满足</translation>
    </message>
    <message>
        <source>Each with a NIC on its PCIe root</source>
        <translation>各带一个同一 PCIe 根上的网卡</translation>
    </message>
    <message>
        <source>Class of the NICs</source>
        <translation>网卡的类</translation>
    </message>
    <message>
        <source>NICs must satisfy</source>
        <translation>网卡须满足</translation>
    </message>
    <message>
        <source>not in the input</source>
        <translation>不在输入中</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>申领 %1</translation>
    </message>
    <message>
        <source>%1; kept as it is</source>
        <translation>%1；保持不变</translation>
    </message>
</context>
<context>
    <name>glossary</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>搜索术语表</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>没有匹配的术语。</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>This task allows no new node.</source>
        <translation>此任务不允许添加节点。</translation>
    </message>
    <message>
        <source>%1 must stay as it was.</source>
        <translation>%1 必须保持原样。</translation>
    </message>
    <message>
        <source>%1 has to run again.</source>
        <translation>%1 必须重新运行起来。</translation>
    </message>
    <message>
        <source>The scheduler must stay as it was.</source>
        <translation>调度器必须保持原样。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; here, which is not what the lesson says</source>
        <translation>这里的 %1 是“%2”，与课程所述不符</translation>
    </message>
    <message>
        <source>a question needs 2 to %1 options</source>
        <translation>一道题需要 2 到 %1 个选项</translation>
    </message>
    <message>
        <source>the goal is met before the task begins</source>
        <translation>任务尚未开始，目标就已达成</translation>
    </message>
    <message>
        <source>the solution breaks a rule of the task: %1</source>
        <translation>解法违反了任务的规则：%1</translation>
    </message>
    <message>
        <source>a lesson file may hold at most %1</source>
        <translation>课程文件最多只能容纳 %1</translation>
    </message>
    <message>
        <source>a lesson needs at least one node</source>
        <translation>课程至少需要一个节点</translation>
    </message>
    <message>
        <source>a lesson needs at least one step</source>
        <translation>课程至少需要一个步骤</translation>
    </message>
    <message>
        <source>%1 needs one value for each option</source>
        <translation>%1 需要为每个选项提供一个值</translation>
    </message>
    <message>
        <source>This task allows nothing from other files.</source>
        <translation>此任务不允许使用其他文件的内容。</translation>
    </message>
    <message>
        <source>answers may not refer to other files</source>
        <translation>答案不得引用其他文件</translation>
    </message>
    <message>
        <source>these answers were saved by a later release</source>
        <translation>这些答案由更新的版本保存</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no switch or choice of the scheduler or of a node&apos;s agent</source>
        <translation>“%1”不是调度器或节点代理的开关或选项</translation>
    </message>
    <message>
        <source>a lesson must be an ordinary file</source>
        <translation>课程必须是普通文件</translation>
    </message>
    <message>
        <source>there is no object of kind %1</source>
        <translation>没有类型为 %1 的对象</translation>
    </message>
    <message>
        <source>%1 (in homework, no step goes on from a task&apos;s solution)</source>
        <translation>%1（在作业中，后续步骤不会从任务的解法继续）</translation>
    </message>
    <message>
        <source>the pod must keep its name, %1</source>
        <translation>Pod 必须保留名称 %1</translation>
    </message>
    <message>
        <source>leave nodeName out, and place the pod on its node instead</source>
        <translation>请去掉 nodeName，改为把 Pod 放到节点上</translation>
    </message>
    <message>
        <source>there is no PriorityClass named %1</source>
        <translation>没有名为 %1 的 PriorityClass</translation>
    </message>
</context>
<context>
    <name>hardware</name>
    <message>
        <source>CPU numbers must be below %1</source>
        <translation>CPU 编号必须小于 %1</translation>
    </message>
    <message>
        <source>NUMA node numbers must be below %1</source>
        <translation>NUMA 节点编号必须小于 %1</translation>
    </message>
    <message>
        <source>an amount of memory is above the limit of %1</source>
        <translation>某个内存量超过上限 %1</translation>
    </message>
    <message>
        <source>a hardware file of this kind may have at most %1</source>
        <translation>此类硬件文件最大为 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a synthetic machine such as &quot;package:2 numa:1 core:4 pu:2&quot;</source>
        <translation>“%1”不是形如“package:2 numa:1 core:4 pu:2”的合成机器描述</translation>
    </message>
    <message>
        <source>hwloc cannot make a machine of this XML</source>
        <translation>hwloc 无法用此 XML 构建机器</translation>
    </message>
    <message>
        <source>hwloc cannot read this machine</source>
        <translation>hwloc 无法读取本机</translation>
    </message>
    <message>
        <source>this XML does not come from hwloc&apos;s lstopo</source>
        <translation>此 XML 并非来自 hwloc 的 lstopo</translation>
    </message>
    <message>
        <source>hwloc&apos;s XML format %1 is unknown; write the file with lstopo --export-xml-flags v2</source>
        <translation>无法识别 hwloc 的 XML 格式 %1；请用 lstopo --export-xml-flags v2 生成文件</translation>
    </message>
    <message>
        <source>no CPU is listed</source>
        <translation>未列出任何 CPU</translation>
    </message>
    <message>
        <source>the attribute %1 is missing or wrong</source>
        <translation>属性 %1 缺失或有误</translation>
    </message>
    <message>
        <source>this %1 does not fit into the objects around it</source>
        <translation>此 %1 与其周围的对象不匹配</translation>
    </message>
    <message>
        <source>the XML is cut off</source>
        <translation>XML 被截断</translation>
    </message>
    <message>
        <source>the XML is malformed: %1</source>
        <translation>XML 格式有误：%1</translation>
    </message>
    <message>
        <source>the XML describes more than %1 parts</source>
        <translation>XML 描述的部件超过 %1 个</translation>
    </message>
    <message>
        <source>the table of NUMA distances is incomplete</source>
        <translation>NUMA 距离表不完整</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of CPUs below %2</source>
        <translation>“%1”不是编号小于 %2 的 CPU 列表</translation>
    </message>
    <message>
        <source>this line contradicts an earlier one; give one machine in each file</source>
        <translation>此行与前面某行矛盾；每个文件只能描述一台机器</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>“%1”不是数字</translation>
    </message>
    <message>
        <source>this row lacks columns that the table&apos;s heading names</source>
        <translation>此行缺少表头中列出的列</translation>
    </message>
    <message>
        <source>no CPU is listed; give the whole output, in English (LC_ALL=C lscpu)</source>
        <translation>未列出任何 CPU；请提供完整的英文输出（LC_ALL=C lscpu）</translation>
    </message>
    <message>
        <source>The NUMA nodes are not stated: one for the whole machine.</source>
        <translation>未给出 NUMA 节点：整台机器按一个计。</translation>
    </message>
    <message>
        <source>the CPUs %1 are on no NUMA node; the text is cut off</source>
        <translation>CPU %1 不在任何 NUMA 节点上；文本被截断</translation>
    </message>
    <message numerus="yes">
        <source>The cores are not stated: %n thread(s) each.</source>
        <translation>
            <numerusform>未给出核心：按每个核心 %n 个线程计。</numerusform>
        </translation>
    </message>
    <message>
        <source>Which CPUs share a core is not stated: CPU 0 with CPU %1, and so on.</source>
        <translation>未给出哪些 CPU 共用核心：按 CPU 0 与 CPU %1 共用，依此类推。</translation>
    </message>
    <message>
        <source>The sockets are not stated: one for each group of close NUMA nodes.</source>
        <translation>未给出插槽：每组相近的 NUMA 节点按一个计。</translation>
    </message>
    <message>
        <source>Which cores share a socket is not stated: they are divided evenly.</source>
        <translation>未给出哪些核心同属一个插槽：按均分计。</translation>
    </message>
    <message>
        <source>The L3 caches are not stated, and are left out.</source>
        <translation>未给出 L3 缓存，已略去。</translation>
    </message>
    <message>
        <source>Which cores share an L3 cache is not stated: they are divided evenly.</source>
        <translation>未给出哪些核心共用 L3 缓存：按均分计。</translation>
    </message>
    <message>
        <source>The GPUs are not stated: none.</source>
        <translation>未给出 GPU：按没有计。</translation>
    </message>
    <message>
        <source>The L3 caches are not stated: one for each socket.</source>
        <translation>未给出 L3 缓存：每个插槽按一个计。</translation>
    </message>
    <message>
        <source>Only the distances from NUMA node 0 are stated.</source>
        <translation>只给出了从 NUMA 节点 0 出发的距离。</translation>
    </message>
    <message>
        <source>Teaching machines</source>
        <translation>教学用机器</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云</translation>
    </message>
    <message>
        <source>The NUMA distances are not stated, and are left out.</source>
        <translation>未给出 NUMA 距离，已略去。</translation>
    </message>
    <message>
        <source>this table may have at most %1 columns</source>
        <translation>此表最多只能有 %1 列</translation>
    </message>
    <message>
        <source>The NUMA distances are not stated: 12 within a socket, and 21 between sockets.</source>
        <translation>未给出 NUMA 距离：插槽内取 12，插槽间取 21。</translation>
    </message>
    <message>
        <source>nvidia-smi names only the CPUs that are near a GPU; give the output of lscpu or numactl -H with it</source>
        <translation>nvidia-smi 只列出靠近 GPU 的 CPU；请一并提供 lscpu 或 numactl -H 的输出</translation>
    </message>
    <message>
        <source>NUMA nodes without a GPU are not stated, and are left out.</source>
        <translation>未给出没有 GPU 的 NUMA 节点，已略去。</translation>
    </message>
    <message>
        <source>cAdvisor found no CPU topology; give the output of lscpu instead</source>
        <translation>cAdvisor 未找到 CPU 拓扑；请改为提供 lscpu 的输出</translation>
    </message>
    <message>
        <source>this is a second table of GPUs; give one machine in each file</source>
        <translation>这是第二张 GPU 表；每个文件请只给出一台机器</translation>
    </message>
    <message>
        <source>one has the CPUs %1, and the other %2</source>
        <translation>一个有 CPU %1，另一个有 %2</translation>
    </message>
    <message>
        <source>one has CPU %1 on NUMA node %2, and the other on %3</source>
        <translation>CPU %1 在一个中位于 NUMA 节点 %2，在另一个中位于 %3</translation>
    </message>
    <message>
        <source>they differ in which CPUs share a core</source>
        <translation>两者中共用核心的 CPU 不同</translation>
    </message>
    <message>
        <source>%1 is near the CPUs %2, but the machine has %3</source>
        <translation>%1 靠近 CPU %2，但机器有 %3</translation>
    </message>
    <message>
        <source>%1 is near the CPUs %2, but its NUMA node has %3</source>
        <translation>%1 靠近 CPU %2，但其 NUMA 节点有 %3</translation>
    </message>
    <message>
        <source>the outputs of %1 and of %2 are not about one machine: %3</source>
        <translation>%1 和 %2 的输出描述的不是同一台机器：%3</translation>
    </message>
    <message>
        <source>lscpu speaks a language that is not known here; give the output of LC_ALL=C lscpu</source>
        <translation>无法识别 lscpu 所用的语言；请提供 LC_ALL=C lscpu 的输出</translation>
    </message>
    <message>
        <source>the kubelet&apos;s line is cut off or wrapped; give the output of journalctl -u kubelet | grep -i &apos;detected CPU topology&apos;</source>
        <translation>kubelet 的这一行被截断或折行了；请提供 journalctl -u kubelet | grep -i &apos;detected CPU topology&apos; 的输出</translation>
    </message>
    <message>
        <source>The memory is not stated: %1 for each CPU, unless a Node gives its own.</source>
        <translation>未给出内存：每个 CPU 按 %1 计，除非 Node 自己给出。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {GPU is|GPUs are} announced, but only %2 described; the text is cut off</source>
        <translation>
            <numerusform>声明了 %1 个 GPU，但只描述了 %2 个；文本被截断</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 NUMA {node is|nodes are} announced, but only %2 described; the text is cut off</source>
        <translation>
            <numerusform>声明了 %1 个 NUMA 节点，但只描述了 %2 个；文本被截断</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>header</name>
    <message>
        <source>Plan</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>机群</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Step %1: %2 of the CPUs and %3 of the memory requested; %4 and %5 stranded</source>
        <translation>第 %1 步：已请求 %2 的 CPU 和 %3 的内存；分别有 %4 和 %5 搁浅</translation>
    </message>
    <message>
        <source>Requests over time</source>
        <translation>请求随时间的变化</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Per cent of what the nodes offer</source>
        <translation>占可分配量的百分比</translation>
    </message>
</context>
<context>
    <name>impact</name>
    <message numerus="yes">
        <source>gets {CPU|CPUs} %1 to itself</source>
        <translation>
            <numerusform>独占 CPU %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gives up {CPU|CPUs} %1 for shared ones</source>
        <translation>
            <numerusform>让出 CPU %1，改用共享 CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{CPU|CPUs} %1 {becomes|become} %2</source>
        <translation>
            <numerusform>CPU %1 变为 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>its memory is no longer pinned</source>
        <translation>其内存不再绑定</translation>
    </message>
    <message>
        <source>its memory is pinned to NUMA %1</source>
        <translation>其内存绑定到 NUMA %1</translation>
    </message>
    <message>
        <source>gets other devices</source>
        <translation>改用其他设备</translation>
    </message>
    <message>
        <source>its node is removed</source>
        <translation>其节点被移除</translation>
    </message>
</context>
<context>
    <name>inspector</name>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message numerus="yes">
        <source>%n {fits|fit}</source>
        <translation>
            <numerusform>可放 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest workloads, in CPUs requested</source>
        <translation>最大的工作负载，按请求的 CPU 计</translation>
    </message>
    <message>
        <source>Its part of all that is requested</source>
        <translation>占全部请求的比例</translation>
    </message>
    <message>
        <source>%1 of %2 run</source>
        <translation>%2 个中有 %1 个在运行</translation>
    </message>
    <message numerus="yes">
        <source>The pods of %n workload(s).</source>
        <translation>
            <numerusform>%n 个工作负载的 Pod。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show its cores</source>
        <translation>显示其核心</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n 个 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) cordoned</source>
        <translation>
            <numerusform>%n 个节点已封锁</numerusform>
        </translation>
    </message>
    <message>
        <source>Only DaemonSet and static pods are left.</source>
        <translation>只剩下 DaemonSet 的 Pod 和静态 Pod。</translation>
    </message>
    <message>
        <source>A drain would have to move %1 of them.</source>
        <translation>排空需要迁移其中 %1 个。</translation>
    </message>
    <message>
        <source>Hardware and settings…</source>
        <translation>硬件与设置…</translation>
    </message>
    <message>
        <source>What if this pool pinned CPUs?</source>
        <translation>如果此池绑核会怎样？</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>机型</translation>
    </message>
    <message>
        <source>It is not in the cluster now.</source>
        <translation>它现在不在集群中。</translation>
    </message>
    <message>
        <source>Taints: %1</source>
        <translation>污点：%1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整规格</translation>
    </message>
    <message>
        <source>Show one on its node</source>
        <translation>在节点上查看其中一个</translation>
    </message>
    <message>
        <source>It runs one pod on each of its nodes.</source>
        <translation>它在自己的每个节点上运行一个 Pod。</translation>
    </message>
    <message>
        <source>It has no controller, and so no replicas.</source>
        <translation>它没有控制器，因此没有副本。</translation>
    </message>
    <message>
        <source>Counting how many fit…</source>
        <translation>正在计算能放下多少…</translation>
    </message>
    <message>
        <source>There is room for at least %1.</source>
        <translation>至少放得下 %1 个。</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n more.</source>
        <translation>
            <numerusform>还放得下 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room for another.</source>
        <translation>再也放不下了。</translation>
    </message>
    <message numerus="yes">
        <source>Add %n node(s)</source>
        <translation>
            <numerusform>添加 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Grow %1 until every replica runs</source>
        <translation>扩大 %1，直到所有副本都能运行</translation>
    </message>
    <message>
        <source>%1 of %2 would run</source>
        <translation>%2 个中有 %1 个能运行</translation>
    </message>
    <message>
        <source>Go to what is selected</source>
        <translation>转到所选内容</translation>
    </message>
    <message>
        <source>quota: %1</source>
        <translation>配额：%1</translation>
    </message>
    <message>
        <source>Upgrade…</source>
        <translation>升级…</translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s)…</source>
        <translation>
            <numerusform>驱逐 %n 个 Pod…</numerusform>
        </translation>
    </message>
    <message>
        <source>A real scheduler would. Then %1 of %2 would run.</source>
        <translation>真实的调度器会这样做。届时 %2 个中可运行 %1 个。</translation>
    </message>
    <message>
        <source>Claims: %1</source>
        <translation>申领：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) down or leaving</source>
        <translation>
            <numerusform>%n 个节点宕机或即将移除</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>io</name>
    <message>
        <source>PriorityClass not in the input, so priority 0 is used: %1</source>
        <translation>输入中没有该 PriorityClass，因此优先级按 0 计：%1</translation>
    </message>
    <message>
        <source>RuntimeClass not in the input, so no overhead is counted: %1</source>
        <translation>输入中没有该 RuntimeClass，因此不计开销：%1</translation>
    </message>
    <message>
        <source>this step names the pod %1, which is not in the input</source>
        <translation>此步骤提到的 Pod %1 不在输入中</translation>
    </message>
    <message>
        <source>this step names the node %1, which is not in the input</source>
        <translation>此步骤提到的节点 %1 不在输入中</translation>
    </message>
    <message>
        <source>Hardware guessed from the node&apos;s capacity, to go with its kubelet&apos;s files: %1</source>
        <translation>为配合 kubelet 的文件，根据节点容量推测了硬件：%1</translation>
    </message>
    <message>
        <source>The instance type has other CPUs than the node&apos;s capacity, so it was not used: %1</source>
        <translation>实例类型的 CPU 数与节点容量不符，因此未采用：%1</translation>
    </message>
    <message>
        <source>the node %1 already belongs to the Machine %2</source>
        <translation>节点 %1 已属于 Machine %2</translation>
    </message>
    <message>
        <source>A Machine names nodes that are not in the input: %1</source>
        <translation>某个 Machine 指定的节点不在输入中：%1</translation>
    </message>
    <message>
        <source>These Machines select no node: %1</source>
        <translation>这些 Machine 未选中任何节点：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 gives the hardware of %n node(s) with as many CPUs</source>
        <translation>
            <numerusform>%n 个 CPU 数相同的节点的硬件取自 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>NodeResourceTopology gives the NUMA nodes of %n node(s); the CPU numbers are made up</source>
        <translation>
            <numerusform>%n 个节点的 NUMA 节点取自 NodeResourceTopology；CPU 编号是虚构的</numerusform>
        </translation>
    </message>
    <message>
        <source>NodeResourceTopology names nodes that are not in the input: %1</source>
        <translation>NodeResourceTopology 指定的节点不在输入中：%1</translation>
    </message>
    <message>
        <source>No hardware could be guessed for %1: %2</source>
        <translation>无法推测 %1 的硬件：%2</translation>
    </message>
    <message numerus="yes">
        <source>The kubelet settings of %n node(s) are assumed; add a KubeletConfiguration to state them</source>
        <translation>
            <numerusform>%n 个节点的 kubelet 设置是假定的；可添加 KubeletConfiguration 来指定</numerusform>
        </translation>
    </message>
    <message>
        <source>The node&apos;s capacity differs from its machine&apos;s CPUs or memory: %1</source>
        <translation>节点容量与其机器的 CPU 或内存不符：%1</translation>
    </message>
    <message>
        <source>The node&apos;s allocatable differs from what its machine gives, and wins: %1</source>
        <translation>节点的可分配量与按其机器算出的不符，以节点为准：%1</translation>
    </message>
    <message>
        <source>NodeResourceTopology reports another policy than the kubelet&apos;s settings, which win: %1</source>
        <translation>NodeResourceTopology 报告的策略与 kubelet 设置不同，以后者为准：%1</translation>
    </message>
    <message numerus="yes">
        <source>What %n running pod(s) {holds|hold} was worked out by replay; only the kubelet&apos;s checkpoints can tell for sure</source>
        <translation>
            <numerusform>%n 个运行中 Pod 占用的资源由重放推算；只有 kubelet 的检查点才能确定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running pod(s) would be refused in a replay, so what {it holds|they hold} is unknown: %1</source>
        <translation>
            <numerusform>%n 个运行中的 Pod 在重放时会被拒绝，因此其占用的资源未知：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The pods request more than the node has: %1</source>
        <translation>Pod 的请求超过了节点的总量：%1</translation>
    </message>
    <message>
        <source>a checkpoint needs a Machine with the agent kubelet for the node %1</source>
        <translation>检查点要求节点 %1 有一个代理为 kubelet 的 Machine</translation>
    </message>
    <message>
        <source>it lists the pod %1, which does not run on that node</source>
        <translation>其中列出的 Pod %1 并未在该节点上运行</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) left out, running on nodes that are not in the input: %1</source>
        <translation>
            <numerusform>已略去 %n 个 Pod，其所在节点不在输入中：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>with it, the cluster passes the limit of %1 pods</source>
        <translation>加上它，集群将超过 %1 个 Pod 的上限</translation>
    </message>
    <message>
        <source>with it, the cluster passes the limit of %1 pods, so no workload makes any</source>
        <translation>加上它，集群将超过 %1 个 Pod 的上限，因此所有工作负载都不生成 Pod</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) made from the templates of workloads</source>
        <translation>
            <numerusform>根据工作负载的模板生成了 %n 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>DaemonSets make no pods until there are nodes: %1</source>
        <translation>没有节点时，DaemonSet 不会生成 Pod：%1</translation>
    </message>
    <message>
        <source>the zones have more than the limit of %1 CPUs</source>
        <translation>各区域的 CPU 数超过上限 %1</translation>
    </message>
    <message>
        <source>it is also in %1, line %2, with different content</source>
        <translation>它也出现在 %1 第 %2 行，但内容不同</translation>
    </message>
    <message>
        <source>this checkpoint names pods on several nodes: %1</source>
        <translation>此检查点提到的 Pod 位于多个节点上：%1</translation>
    </message>
    <message>
        <source>this checkpoint matches no node; open it together with its Node and the Pods that it names by UID</source>
        <translation>此检查点与任何节点都不匹配；请连同其 Node 以及它按 UID 提到的 Pod 一起打开</translation>
    </message>
    <message>
        <source>the node %1 already has a different checkpoint of this kind, in %2</source>
        <translation>节点 %1 已有另一份此类检查点，位于 %2</translation>
    </message>
    <message>
        <source>with it, the cluster passes the limit of %1 nodes</source>
        <translation>加上它，集群将超过 %1 个节点的上限</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n machine(s)</source>
        <translation>
            <numerusform>%n 台机器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running pod(s)</source>
        <translation>
            <numerusform>%n 个运行中的 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pending pod(s)</source>
        <translation>
            <numerusform>%n 个待调度的 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s)</source>
        <translation>
            <numerusform>%n 个工作负载</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scheduler profile(s)</source>
        <translation>
            <numerusform>%n 份调度器配置</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kubelet configuration(s)</source>
        <translation>
            <numerusform>%n 份 kubelet 配置</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kubelet checkpoint(s)</source>
        <translation>
            <numerusform>%n 个 kubelet 检查点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n timeline step(s)</source>
        <translation>
            <numerusform>%n 个时间线步骤</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other object(s)</source>
        <translation>
            <numerusform>%n 个其他对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished pod(s) skipped</source>
        <translation>
            <numerusform>已跳过 %n 个已结束的 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 object(s) skipped</source>
        <translation>
            <numerusform>已跳过 %n 个 %1 对象</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 object(s) skipped, and the pods that {it|they} would make: %2</source>
        <translation>
            <numerusform>已跳过 %n 个 %1 对象及其会生成的 Pod：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Pods ask for schedulers that have no profile: %1</source>
        <translation>Pod 指定的调度器没有配置：%1</translation>
    </message>
    <message>
        <source>Namespace not in the input, so its labels are unknown: %1</source>
        <translation>输入中没有该 Namespace，因此其标签未知：%1</translation>
    </message>
    <message>
        <source>A container has no image: %1</source>
        <translation>有容器未指定镜像：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) {has|have} no hardware, so NUMA is unchecked there</source>
        <translation>
            <numerusform>%n 个节点没有硬件信息，因此其 NUMA 未检查</numerusform>
        </translation>
    </message>
    <message>
        <source>with it, the cluster&apos;s total of %1 passes the limit of %2</source>
        <translation>加上它，集群的 %1 总量将超过上限 %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>文件大小超过上限 %1</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>a newer Numascape saved this file in format %1; this one reads formats up to %2</source>
        <translation>此文件由较新的 Numascape 以格式 %1 保存；当前版本最高只能读取格式 %2</translation>
    </message>
    <message>
        <source>the EndOfScenario object is missing; the file may have been cut off</source>
        <translation>缺少 EndOfScenario 对象；文件可能被截断</translation>
    </message>
    <message>
        <source>The entry %1 of %2 was not read: %3</source>
        <translation>未读取 %2 的条目 %1：%3</translation>
    </message>
    <message>
        <source>this release reads %1, but not %2</source>
        <translation>此版本可读取 %1，但不能读取 %2</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is missing or empty</source>
        <translation>字段“%1”缺失或为空</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 entries</source>
        <translation>%1 的条目数超过上限 %2</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, but is %4</source>
        <translation>%1 必须在 %2 到 %3 之间，实际为 %4</translation>
    </message>
    <message>
        <source>there is no file %1</source>
        <translation>没有文件 %1</translation>
    </message>
    <message>
        <source>there is no preset &quot;%1&quot;</source>
        <translation>没有预设“%1”</translation>
    </message>
    <message>
        <source>the zone &quot;%1&quot; must end in its NUMA node&apos;s number, as node-0 does</source>
        <translation>区域“%1”必须以其 NUMA 节点的编号结尾，如 node-0</translation>
    </message>
    <message>
        <source>two containers are named %1</source>
        <translation>有两个容器都名为 %1</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>the saved history does not fit the saved objects, and is left out from here on</source>
        <translation>保存的历史与保存的对象不符，自此之后的部分已略去</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 objects</source>
        <translation>文件中的对象数超过上限 %1</translation>
    </message>
    <message>
        <source>this is not text in UTF-8, or in UTF-16 with a byte order mark</source>
        <translation>这不是 UTF-8 文本，也不是带字节顺序标记的 UTF-16 文本</translation>
    </message>
    <message>
        <source>the text ends in the middle of an object; the file may have been cut off</source>
        <translation>文本在对象中途结束；文件可能被截断</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1 levels</source>
        <translation>嵌套深度超过 %1 层的上限</translation>
    </message>
    <message>
        <source>one object holds more than the limit of %1 values</source>
        <translation>某个对象包含的值超过 %1 个的上限</translation>
    </message>
    <message>
        <source>one map holds more than the limit of %1 fields</source>
        <translation>某个映射包含的字段超过 %1 个的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice, with different values; if these are two objects, put a line of --- between them</source>
        <translation>“%1”出现两次且值不同；如果这是两个对象，请在中间加一行 ---</translation>
    </message>
    <message>
        <source>a quote, a bracket or a field that starts on line %1 is never finished; the file may have been cut off</source>
        <translation>从第 %1 行开始的引号、括号或字段没有结束；文件可能被截断</translation>
    </message>
    <message>
        <source>this line is indented with a tab, and YAML allows only spaces</source>
        <translation>此行用制表符缩进，而 YAML 只允许空格</translation>
    </message>
    <message>
        <source>this is not valid YAML or JSON (%1), so the rest of this document was not read</source>
        <translation>这不是有效的 YAML 或 JSON（%1），因此未读取此文档的其余部分</translation>
    </message>
    <message>
        <source>no anchor &amp;%1 comes before this alias</source>
        <translation>此别名之前没有锚点 &amp;%1</translation>
    </message>
    <message>
        <source>a key must be plain text; if this is a Helm template, open what `helm template` prints</source>
        <translation>键必须是纯文本；如果这是 Helm 模板，请打开 `helm template` 的输出</translation>
    </message>
    <message>
        <source>the YAML aliases stand for more text than the limit allows</source>
        <translation>YAML 别名展开后的文本超过上限</translation>
    </message>
    <message>
        <source>this line holds a no-break space, as text copied from a web page may; use plain spaces</source>
        <translation>此行含有不换行空格（从网页复制的文本常有）；请改用普通空格</translation>
    </message>
    <message>
        <source>this line is a Markdown fence; remove it</source>
        <translation>此行是 Markdown 代码围栏；请删除</translation>
    </message>
    <message>
        <source>neither YAML nor JSON has comments that start with //</source>
        <translation>YAML 和 JSON 都不支持以 // 开头的注释</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Kubernetes version, such as 1.31</source>
        <translation>“%1”不是 Kubernetes 版本（例如 1.31）</translation>
    </message>
    <message>
        <source>kubectl describe pod does not show affinity, scheduling gates, resource claims or overhead, nor sidecars before they run, so these are unknown: %1</source>
        <translation>kubectl describe pod 不显示亲和性、调度门控、资源申领和开销，也不显示尚未运行的边车，因此这些未知：%1</translation>
    </message>
    <message>
        <source>kubectl describe node shows only each pod&apos;s total CPU and memory, so containers, labels, owners and priorities are unknown: %1</source>
        <translation>kubectl describe node 只显示每个 Pod 的 CPU 和内存总量，因此容器、标签、属主和优先级未知：%1</translation>
    </message>
    <message>
        <source>kubectl describe node does not say which pods hold GPUs and other such resources, so each node&apos;s largest pod is given them all: %1</source>
        <translation>kubectl describe node 未说明哪些 Pod 占用 GPU 等资源，因此全部算给每个节点上最大的 Pod：%1</translation>
    </message>
    <message>
        <source>Where a node&apos;s table lacks pods, one pod in the namespace &quot;unlisted&quot; stands for them: %1</source>
        <translation>节点的表中缺少 Pod 时，由命名空间“unlisted”中的一个 Pod 代表它们：%1</translation>
    </message>
    <message>
        <source>%1 has another %2 for the same nodes; give only one of them, or name a drop-in file *.conf</source>
        <translation>%1 中有针对相同节点的另一个 %2；请只提供其一，或将插入式配置文件命名为 *.conf</translation>
    </message>
    <message>
        <source>The kubelet also reads %1, which is not in the input</source>
        <translation>kubelet 还会读取 %1，但输入中没有它</translation>
    </message>
    <message>
        <source>No flag in %1 bears on CPUs, memory or the number of pods</source>
        <translation>%1 中没有与 CPU、内存或 Pod 数量有关的参数</translation>
    </message>
    <message numerus="yes">
        <source>%1 selects no pool in the input, and is taken to be for %n node(s)</source>
        <translation>
            <numerusform>%1 未选中输入中的任何池，视为适用于 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>These select no node; add the output of oc get machineconfigpools -o yaml: %1</source>
        <translation>这些未选中任何节点；请添加 oc get machineconfigpools -o yaml 的输出：%1</translation>
    </message>
    <message>
        <source>%1 and %2 are taken to be about one machine</source>
        <translation>%1 和 %2 视为描述同一台机器</translation>
    </message>
    <message>
        <source>%1 and %2 are kept apart: %3</source>
        <translation>%1 和 %2 分开处理：%3</translation>
    </message>
    <message>
        <source>%1 was not read: %2</source>
        <translation>未读取 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) that a kubelet refused</source>
        <translation>
            <numerusform>%n 个被 kubelet 拒绝的 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) {differs|differ} between files, and the first file by name counts: %1</source>
        <translation>
            <numerusform>%n 个对象在各文件中不一致，以名称排在最前的文件为准：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>the archive cannot be unpacked (%1); it may have been cut off</source>
        <translation>无法解压归档（%1）；它可能被截断了</translation>
    </message>
    <message>
        <source>no file in it holds Kubernetes objects, hardware or kubelet settings; open what `kubectl get nodes,pods -A -o json` prints</source>
        <translation>其中没有文件包含 Kubernetes 对象、硬件或 kubelet 设置；请打开 `kubectl get nodes,pods -A -o json` 的输出</translation>
    </message>
    <message numerus="yes">
        <source>%n log(s) or other file(s) in %1 skipped</source>
        <translation>
            <numerusform>已跳过 %1 中的 %n 个日志或其他文件</numerusform>
        </translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1 levels</source>
        <translation>归档的嵌套深度超过 %1 层的上限</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 times its size; if you trust it, unpack it and open the result</source>
        <translation>解压后超过其大小 %1 倍的上限；如果你信任它，请先解压再打开</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 files</source>
        <translation>其中的文件超过 %1 个的上限</translation>
    </message>
    <message>
        <source>this description lacks its first line, the name; give all that `%1` prints</source>
        <translation>此描述缺少第一行，即名称；请提供 `%1` 的完整输出</translation>
    </message>
    <message>
        <source>this description lacks the section %1; give all that `%2` prints</source>
        <translation>此描述缺少 %1 部分；请提供 `%2` 的完整输出</translation>
    </message>
    <message>
        <source>this line is not as kubectl prints it; open what `kubectl get pod -o yaml` prints</source>
        <translation>此行与 kubectl 的输出格式不符；请打开 `kubectl get pod -o yaml` 的输出</translation>
    </message>
    <message>
        <source>this description is larger than the limit of %1</source>
        <translation>此描述的大小超过上限 %1</translation>
    </message>
    <message>
        <source>the file changed while it was being read; try again once it is complete</source>
        <translation>文件在读取时发生了变化；请等它写完后再试</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>line %1 (&quot;%2&quot;)</source>
        <translation>第 %1 行（“%2”）</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of &quot;%1&quot; not understood: %2</source>
        <translation>
            <numerusform>“%1”中有 %n 处无法理解：%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n container log(s) skipped</source>
        <translation>
            <numerusform>已跳过 %n 份容器日志</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is shortened with &quot;...&quot; on line %2; what was left out is unknown</source>
        <translation>%1 在第 %2 行用“...”做了省略；省略的内容未知</translation>
    </message>
    <message>
        <source>Rolled out, since the template changed; new pods wait in place of the old: %1</source>
        <translation>模板已更改，因此已滚动更新；新 Pod 取代旧 Pod 等待调度：%1</translation>
    </message>
    <message>
        <source>Scaled down to the manifest&apos;s replicas: %1</source>
        <translation>已缩容到清单中的副本数：%1</translation>
    </message>
    <message>
        <source>NodeResourceTopology reports more as available than these running pods leave, so what they hold is unknown: %1</source>
        <translation>NodeResourceTopology 报告的可用量多于这些运行中的 Pod 所剩的量，因此它们占用了什么未知：%1</translation>
    </message>
    <message>
        <source>The assumed hardware would refuse pods that run there, so it was adjusted: %1</source>
        <translation>假定的硬件会拒绝正在那里运行的 Pod，因此已调整：%1</translation>
    </message>
    <message>
        <source>No assumed hardware admits the pods that run there, so it stays unknown: %1</source>
        <translation>没有哪种假定硬件能准入正在那里运行的 Pod，因此硬件仍为未知：%1</translation>
    </message>
    <message numerus="yes">
        <source>The hardware of %n node(s) is that of {its instance type|their instance types}: %1</source>
        <translation>
            <numerusform>%n 个节点的硬件取自其实例类型：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The node&apos;s capacity differs from its machine&apos;s memory, hugepages or devices, and wins: %1</source>
        <translation>节点容量与其机器的内存、大页或设备不符，以节点容量为准：%1</translation>
    </message>
    <message>
        <source>Running pods show that these schedulers exist; kube-scheduler stands in for them: %1</source>
        <translation>运行中的 Pod 表明存在这些调度器；由 kube-scheduler 代替它们：%1</translation>
    </message>
    <message>
        <source>The kubelet configuration was not used for %1: %2</source>
        <translation>未对 %1 采用该 kubelet 配置：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) {has|have} the kubelet&apos;s defaults, which pin nothing; add a KubeletConfiguration to state other settings</source>
        <translation>
            <numerusform>%n 个节点使用 kubelet 的默认值，不做任何绑定；要指定其他设置，请添加 KubeletConfiguration</numerusform>
        </translation>
    </message>
    <message>
        <source>The dump is the saved scenario&apos;s new baseline, as with the command refresh. %1</source>
        <translation>该转储成为已保存场景的新基线，与 refresh 命令相同。%1</translation>
    </message>
    <message>
        <source>%1 must be a number of pods, or a whole percentage up to 100, but is %2</source>
        <translation>%1 必须是 Pod 数量或不超过 100 的整数百分比，但实际为 %2</translation>
    </message>
    <message>
        <source>a budget takes minAvailable or maxUnavailable, not both</source>
        <translation>预算只能使用 minAvailable 或 maxUnavailable 之一</translation>
    </message>
    <message>
        <source>this is not a Kubernetes object, nor any other text that Numascape reads; open what `kubectl get nodes,pods -A -o json` or `lscpu` prints</source>
        <translation>这不是 Kubernetes 对象，也不是 Numascape 能读取的其他文本；请打开 `kubectl get nodes,pods -A -o json` 或 `lscpu` 的输出</translation>
    </message>
    <message>
        <source>--%1 must have a form such as %2, but is &quot;%3&quot;</source>
        <translation>--%1 的形式必须类似 %2，但实际为“%3”</translation>
    </message>
    <message>
        <source>--%1 holds a variable whose value is not known; give the output of ps -ww -o args= -C kubelet</source>
        <translation>--%1 含有值未知的变量；请提供 ps -ww -o args= -C kubelet 的输出</translation>
    </message>
    <message>
        <source>a text with the kubelet&apos;s flags may have at most %1</source>
        <translation>包含 kubelet 参数的文本最大为 %1</translation>
    </message>
    <message>
        <source>the kubelet logs these flags before it reads its configuration file, so they need not be its settings; give the output of kubectl get --raw /api/v1/nodes/NODE/proxy/configz</source>
        <translation>kubelet 在读取配置文件之前就记录这些参数，因此它们未必是实际设置；请提供 kubectl get --raw /api/v1/nodes/NODE/proxy/configz 的输出</translation>
    </message>
    <message>
        <source>%1 must be a size such as 512m or 4g, but is &quot;%2&quot;</source>
        <translation>%1 必须是 512m 或 4g 这样的大小，但实际为“%2”</translation>
    </message>
    <message>
        <source>the scenario would not open again, since the amounts of one resource add up to more than the limit; remove the largest pods or nodes</source>
        <translation>场景将无法再次打开，因为某种资源的总量超过上限；请移除最大的 Pod 或节点</translation>
    </message>
    <message>
        <source>the scenario would not open again, since with its history it passes the limit of %1 objects or %2</source>
        <translation>场景将无法再次打开，因为连同历史记录，它超过 %1 个对象或 %2 的上限</translation>
    </message>
    <message>
        <source>it could not be applied when the scenario was saved</source>
        <translation>保存场景时它已无法应用</translation>
    </message>
    <message>
        <source>there is no action &quot;%1&quot;</source>
        <translation>没有操作“%1”</translation>
    </message>
    <message>
        <source>this step must be followed by the one object that it holds</source>
        <translation>此步骤之后必须紧跟它所含的那一个对象</translation>
    </message>
    <message>
        <source>there is no Machine &quot;%1&quot;</source>
        <translation>没有 Machine“%1”</translation>
    </message>
    <message>
        <source>this line stands for lines that were left out; put them back, or remove it</source>
        <translation>此行代表被省略的行；请补回那些行，或删除此行</translation>
    </message>
    <message>
        <source>it is a pipe that no program reads</source>
        <translation>它是一个没有程序在读取的管道</translation>
    </message>
    <message>
        <source>this file is packed with %1, and only gzip, tar and zip are read; unpack it with `%1 -d`</source>
        <translation>此文件用 %1 压缩，但只能读取 gzip、tar 和 zip；请用 `%1 -d` 解压</translation>
    </message>
    <message>
        <source>The kubelet settings take effect once these nodes have hardware; add what lscpu prints on one of them: %1</source>
        <translation>这些节点有了硬件信息后，kubelet 设置才会生效；请添加其中一个节点上 lscpu 的输出：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n kubelet configuration(s) not used: only a node without settings of its own takes one</source>
        <translation>
            <numerusform>%n 份 kubelet 配置未使用：只有没有自身设置的节点才会采用</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no such kind; use Machine, Timeline, Prices or Schedulers</source>
        <translation>%1 没有此 kind；请使用 Machine、Timeline、Prices 或 Schedulers</translation>
    </message>
    <message>
        <source>CSINodes left out, since their nodes are not in the input: %1</source>
        <translation>已略过节点不在输入中的 CSINode：%1</translation>
    </message>
    <message>
        <source>Kubernetes %1 drops pod-level resources, so only the containers count in: %2</source>
        <translation>Kubernetes %1 会丢弃 Pod 级资源，因此以下对象只计容器：%2</translation>
    </message>
    <message>
        <source>The feature gate %1, which pins by pod-level resources, is not modelled: %2</source>
        <translation>按 Pod 级资源绑核的特性门控 %1 未模拟：%2</translation>
    </message>
    <message>
        <source>These pods are on a node, but a resource claim of theirs is missing or has no devices, so they cannot start: %1</source>
        <translation>这些 Pod 已在节点上，但它们的某个资源申领缺失或没有设备，因此无法启动：%1</translation>
    </message>
    <message numerus="yes">
        <source>it describes %1 {CPU|CPUs}, and no node of the pool %2 has as many</source>
        <translation>
            <numerusform>它描述了 %1 个 CPU，而池 %2 中没有节点是这个数量</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) of latencies</source>
        <translation>
            <numerusform>%n 张延迟表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slice(s) of devices</source>
        <translation>
            <numerusform>%n 个设备列表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource claim(s)</source>
        <translation>
            <numerusform>%n 个资源申领</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>reading stopped after %1 {mistake|mistakes}</source>
        <translation>
            <numerusform>出现 %1 处错误后已停止读取</numerusform>
        </translation>
    </message>
    <message>
        <source>The hardware file would refuse pods that run, so it was set aside on their nodes: %1</source>
        <translation>按硬件文件，一些运行中的 Pod 会被拒绝，因此在它们的节点上未采用该文件：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 was not used: no node without hardware has its %2 {CPU|CPUs}</source>
        <translation>
            <numerusform>未使用 %1：缺少硬件信息的节点中，没有一个是 %2 个 CPU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 skipped: perDeviceNodeSelection is not modelled</source>
        <translation>已跳过 %1：perDeviceNodeSelection 未模拟</translation>
    </message>
    <message>
        <source>%1 has more than %2 entries</source>
        <translation>%1 的条目超过 %2 个</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; needs its domain, as in resource.kubernetes.io/pcieRoot</source>
        <translation>属性“%1”需要带上域名，如 resource.kubernetes.io/pcieRoot</translation>
    </message>
    <message>
        <source>a constraint names the request &quot;%1&quot;, which the claim lacks</source>
        <translation>某个约束提到请求“%1”，但该申领没有此请求</translation>
    </message>
    <message>
        <source>the attribute %1 needs one of int, bool, string and version</source>
        <translation>属性 %1 需要 int、bool、string 或 version 之一</translation>
    </message>
    <message>
        <source>%1 must not be negative</source>
        <translation>%1 不能为负数</translation>
    </message>
    <message>
        <source>the nodeSelector of a slice must have exactly one term</source>
        <translation>ResourceSlice 的 nodeSelector 必须恰好有一项</translation>
    </message>
    <message>
        <source>a slice needs one of nodeName, nodeSelector and allNodes</source>
        <translation>ResourceSlice 需要 nodeName、nodeSelector 或 allNodes 之一</translation>
    </message>
    <message>
        <source>the scenario would not open again, since it has more than %1 pods or more than %2 nodes</source>
        <translation>场景将无法再次打开，因为它超过 %1 个 Pod 或 %2 个节点的上限</translation>
    </message>
    <message>
        <source>These placed pods are pending again, since their claims get no devices there: %1</source>
        <translation>这些已放置的 Pod 重新变为待调度，因为它们的申领在那里得不到设备：%1</translation>
    </message>
    <message>
        <source>What a checkpoint or a NodeResourceTopology showed does not fit the new hardware or settings, and was set aside: %1</source>
        <translation>检查点或 NodeResourceTopology 显示的内容与新的硬件或设置不符，因此未被采用：%1</translation>
    </message>
    <message>
        <source>it is also in %1, line %2, with different content; to apply one of them as a change, remove its metadata.uid</source>
        <translation>它也出现在 %1 第 %2 行，但内容不同；要把其中之一作为变更应用，请删除其 metadata.uid</translation>
    </message>
    <message>
        <source>The cluster&apos;s CronJobs make no pods until a run is due: %1</source>
        <translation>集群的 CronJob 在到期运行之前不会生成 Pod：%1</translation>
    </message>
    <message>
        <source>These pods are ending, and their StatefulSets start them again, so they count as pending: %1</source>
        <translation>这些 Pod 正在终止，其 StatefulSet 会再次启动它们，因此算作待调度：%1</translation>
    </message>
</context>
<context>
    <name>judge</name>
    <message>
        <source>The running containers of %1 request only %2. But it needed %3 while its init containers ran, and a pod counts with its peak for as long as it lives.</source>
        <translation>%1 运行中的容器只请求 %2。但其 Init 容器运行时需要 %3，而 Pod 在整个生命周期内都按峰值计。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The largest %1 requests here: %2.</source>
        <translation>此处最大的 %1 请求：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 would run on %2, with {CPU|CPUs} %3 on NUMA %4 booked for it, but not pinned.</source>
        <translation>
            <numerusform>%1 将在 %2 上运行，NUMA %4 上的 CPU %3 会为其记账，但不绑核。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs on %2, with {CPU|CPUs} %3 on NUMA %4 booked for it, but not pinned.</source>
        <translation>
            <numerusform>%1 在 %2 上运行，NUMA %4 上的 CPU %3 已为其记账，但未绑核。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would run on %2, with {CPU|CPUs} %3 on NUMA %4 to itself.</source>
        <translation>
            <numerusform>%1 将在 %2 上运行，独占 NUMA %4 上的 CPU %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs on %2, with {CPU|CPUs} %3 on NUMA %4 to itself.</source>
        <translation>
            <numerusform>%1 在 %2 上运行，独占 NUMA %4 上的 CPU %3。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would run on %2, on shared CPUs.</source>
        <translation>%1 将在 %2 上运行，使用共享 CPU。</translation>
    </message>
    <message>
        <source>%1 runs on %2, on shared CPUs.</source>
        <translation>%1 在 %2 上运行，使用共享 CPU。</translation>
    </message>
    <message>
        <source>%1 would run on %2, but not in one piece. %3</source>
        <translation>%1 将在 %2 上运行，但资源分散。%3</translation>
    </message>
    <message>
        <source>%1 runs on %2, but not in one piece. %3</source>
        <translation>%1 在 %2 上运行，但资源分散。%3</translation>
    </message>
    <message>
        <source>%1 fits on %2 by its totals. NUMA unchecked: the node&apos;s hardware is unknown.</source>
        <translation>按总量，%2 可容纳 %1。NUMA 未检查：节点的硬件未知。</translation>
    </message>
    <message>
        <source>%1 passes the scheduler, but %2 refuses it with %3. %4</source>
        <translation>%1 通过了调度器，但 %2 以 %3 拒绝它。%4</translation>
    </message>
    <message>
        <source>%1 passes the scheduler, but the answer of %2 is undecided. %3</source>
        <translation>%1 通过了调度器，但 %2 的结果未能判定。%3</translation>
    </message>
    <message>
        <source>The scheduler does not send %1 to %2. %3</source>
        <translation>调度器不会把 %1 调度到 %2。%3</translation>
    </message>
    <message>
        <source>Not in one piece</source>
        <translation>资源分散</translation>
    </message>
    <message>
        <source>The input says that this pod runs here, but a replay of the node&apos;s pods refuses it. It counts in the totals; what it holds is unknown.</source>
        <translation>输入表明此 Pod 在此运行，但重放该节点的 Pod 时它被拒绝。它计入总量，但占用了哪些资源未知。</translation>
    </message>
    <message>
        <source>Read from the kubelet&apos;s checkpoints; a replay gives the same.</source>
        <translation>读取自 kubelet 的检查点；重放结果与之相同。</translation>
    </message>
    <message>
        <source>Read from the kubelet&apos;s checkpoints. A replay gives something else, since the node&apos;s earlier pods are unknown.</source>
        <translation>读取自 kubelet 的检查点。由于不知道节点上先前的 Pod，重放结果与之不同。</translation>
    </message>
    <message>
        <source>The steps that led to what this pod holds were not kept.</source>
        <translation>此 Pod 获得这些资源的步骤未保留。</translation>
    </message>
    <message>
        <source>Inferred: the input does not say what this pod holds, so the node&apos;s pods were replayed.</source>
        <translation>推断：输入未说明此 Pod 占用的资源，因此重放了该节点的 Pod。</translation>
    </message>
    <message>
        <source>How we know</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更改后</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>Memory on NUMA</source>
        <translation>内存所在 NUMA</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>What the last change moved</source>
        <translation>上次更改带来的变动</translation>
    </message>
    <message>
        <source>%1 NUMA unchecked: it is unknown on which NUMA nodes its devices are.</source>
        <translation>%1NUMA 未检查：其设备位于哪些 NUMA 节点未知。</translation>
    </message>
    <message>
        <source>%1 Earlier, this node refused it with %2.</source>
        <translation>%1此前，该节点曾以 %2 拒绝它。</translation>
    </message>
    <message>
        <source>refused before</source>
        <translation>曾被拒绝</translation>
    </message>
    <message>
        <source>The pod&apos;s status says so, and what is known of the node does not explain it. Add the node&apos;s lscpu output and kubelet configuration to see why.</source>
        <translation>Pod 的状态如此显示，而节点的已知信息无法解释。添加该节点的 lscpu 输出和 kubelet 配置即可查看原因。</translation>
    </message>
    <message numerus="yes">
        <source>evicts %n pod(s)</source>
        <translation>
            <numerusform>驱逐 %n 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>evicts %1, then %2</source>
        <translation>驱逐 %1，随后 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 would evict %n pod(s) from %2. Then %3</source>
        <translation>
            <numerusform>%1 会从 %2 驱逐 %n 个 Pod。随后 %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would evict %n pod(s) from %2, and still be refused with %3. With the victims gone: %4</source>
        <translation>
            <numerusform>%1 会从 %2 驱逐 %n 个 Pod，但节点仍以 %3 拒绝它。驱逐之后：%4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would evict %n pod(s) from %2, whose answer is then undecided. %4</source>
        <translation>
            <numerusform>%1 会从 %2 驱逐 %n 个 Pod，之后该节点的结果未定。%4</numerusform>
        </translation>
    </message>
    <message>
        <source>Resizing in place</source>
        <translation>原地调整规格</translation>
    </message>
    <message>
        <source>Some pods here have a lower priority, but its preemptionPolicy is Never, so it evicts none.</source>
        <translation>这里有些 Pod 优先级较低，但它的 preemptionPolicy 为 Never，因此不会驱逐。</translation>
    </message>
    <message>
        <source>It has already evicted pods from %1, and waits for them to end.</source>
        <translation>它已从 %1 驱逐 Pod，正在等待它们终止。</translation>
    </message>
    <message>
        <source>Even evicting every pod of lower priority would not make room here.</source>
        <translation>即使驱逐所有低优先级 Pod，这里也腾不出空间。</translation>
    </message>
    <message>
        <source>Evicting %1 would make room. But the scheduler evicts only when no node has any, and %2 has.</source>
        <translation>驱逐 %1 可腾出空间。但调度器只在所有节点都没有空间时才驱逐，而 %2 有空间。</translation>
    </message>
    <message>
        <source>%1 is being resized. Its %2 request is down to %3, but it still holds %4, and counts for that until its kubelet has shrunk it.</source>
        <translation>%1 正在调整规格。其 %2 请求已降至 %3，但仍占用 %4，在 kubelet 完成缩减前按此计算。</translation>
    </message>
    <message>
        <source>%1 asks for a %2 request of %3, which its node can never give. So it counts for the %4 that it holds.</source>
        <translation>%1 的 %2 请求为 %3，其节点永远无法满足。因此按其占用的 %4 计算。</translation>
    </message>
    <message>
        <source>%1 would run on %2, with CPUs that it claims on NUMA %3.</source>
        <translation>%1 将在 %2 上运行，使用它在 NUMA %3 上申领的 CPU。</translation>
    </message>
    <message>
        <source>%1 runs on %2, with CPUs that it claims on NUMA %3.</source>
        <translation>%1 在 %2 上运行，使用它在 NUMA %3 上申领的 CPU。</translation>
    </message>
    <message>
        <source>%1 would run on %2, but not on cores of its own. %3</source>
        <translation>%1 将在 %2 上运行，但没有独占的核心。%3</translation>
    </message>
    <message>
        <source>%1 runs on %2, but not on cores of its own. %3</source>
        <translation>%1 在 %2 上运行，但没有独占的核心。%3</translation>
    </message>
</context>
<context>
    <name>katalyst</name>
    <message>
        <source>asks twice</source>
        <translation>重复请求</translation>
    </message>
    <message>
        <source>The container %1 requests CPU or memory under both its plain and its reclaimed name; Katalyst takes only one.</source>
        <translation>容器 %1 同时以普通名称和 reclaimed 名称请求 CPU 或内存；Katalyst 只接受其一。</translation>
    </message>
    <message>
        <source>It needs %1 of %2, with %3 free.</source>
        <translation>它需要 %1 个 %2，空闲 %3 个。</translation>
    </message>
    <message>
        <source>The kubelet gives it %1.</source>
        <translation>kubelet 分给它 %1。</translation>
    </message>
    <message>
        <source>The kubelet ignores this failure for a shared pod, which goes without.</source>
        <translation>对于 shared Pod，kubelet 忽略此失败，Pod 得不到该资源但照常运行。</translation>
    </message>
    <message>
        <source>Its memory entry holds its request, so it stays untouched.</source>
        <translation>其内存记录已满足请求，因此保持不变。</translation>
    </message>
    <message>
        <source>Its memory entry holds nothing, so it is made anew.</source>
        <translation>其内存记录为空，因此重新创建。</translation>
    </message>
    <message>
        <source>It keeps the NIC %1.</source>
        <translation>它保留网卡 %1。</translation>
    </message>
    <message>
        <source>%1 must not be negative</source>
        <translation>%1 不能为负数</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;; use one of %3</source>
        <translation>%1 没有“%2”；请使用以下之一：%3</translation>
    </message>
    <message>
        <source>The annotation %1 must be a quantity such as 3Gi, but is &quot;%2&quot;.</source>
        <translation>注解 %1 必须是 3Gi 这样的数量，实际为“%2”。</translation>
    </message>
    <message>
        <source>The pool name %1 is Katalyst&apos;s own; a shared pod needs another cpuset_pool.</source>
        <translation>池名 %1 为 Katalyst 自用；shared Pod 需要另选 cpuset_pool。</translation>
    </message>
    <message>
        <source>unknown level</source>
        <translation>未知级别</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Katalyst&apos;s four levels.</source>
        <translation>“%1”不是 Katalyst 的四个级别之一。</translation>
    </message>
    <message>
        <source>needs NUMA binding</source>
        <translation>需 NUMA 绑定</translation>
    </message>
    <message>
        <source>Katalyst takes a dedicated pod only with numa_binding.</source>
        <translation>Katalyst 只接收带 numa_binding 的 dedicated Pod。</translation>
    </message>
    <message>
        <source>no NUMA node named</source>
        <translation>未指定 NUMA</translation>
    </message>
    <message>
        <source>A dedicated container needs a NUMA node, and the topology policy %1 names none here. The policy numeric would.</source>
        <translation>dedicated 容器需要一个 NUMA 节点，而拓扑策略 %1 在此未给出。改用策略 numeric 即可。</translation>
    </message>
    <message>
        <source>The merge gave NUMA nodes %1, but without numa_exclusive a container must fit on one.</source>
        <translation>合并结果是 NUMA 节点 %1，但没有 numa_exclusive 时，容器必须能放进单个 NUMA 节点。</translation>
    </message>
    <message>
        <source>NUMA %1 has too little %2: %3 free, %4 needed.</source>
        <translation>NUMA %1 的 %2 不足：空闲 %3，需要 %4。</translation>
    </message>
    <message>
        <source>It runs in the pool reclaim, which does not grow for it: CPUs %1.</source>
        <translation>它在池 reclaim 中运行，该池不会为它扩大：CPU %1。</translation>
    </message>
    <message>
        <source>It holds no CPU, and may run on CPUs %1.</source>
        <translation>它不占用 CPU，可在 CPU %1 上运行。</translation>
    </message>
    <message>
        <source>no open CPUs</source>
        <translation>无开放 CPU</translation>
    </message>
    <message>
        <source>Every NUMA node has a dedicated CPU, so no CPU is open to the pools.</source>
        <translation>每个 NUMA 节点都有 dedicated CPU，因此没有 CPU 向池开放。</translation>
    </message>
    <message>
        <source>Its request counts towards the pool %1 once, but it stays in %2.</source>
        <translation>其请求会计入池 %1 一次，但它仍留在 %2 中。</translation>
    </message>
    <message>
        <source>It starts on all open CPUs, and after 30 seconds joins the pool %1.</source>
        <translation>它先在所有开放的 CPU 上启动，30 秒后加入池 %1。</translation>
    </message>
    <message>
        <source>A sidecar shares the main container&apos;s CPUs, whatever it requests.</source>
        <translation>无论请求多少，边车容器都共用主容器的 CPU。</translation>
    </message>
    <message>
        <source>A sidecar waits for the main container&apos;s CPUs.</source>
        <translation>边车容器等待主容器的 CPU。</translation>
    </message>
    <message>
        <source>With numa_exclusive it takes every free CPU of NUMA %1: %2.</source>
        <translation>有 numa_exclusive 时，它占用 NUMA %1 的所有空闲 CPU：%2。</translation>
    </message>
    <message>
        <source>It chooses among the free CPUs of NUMA %1: %2.</source>
        <translation>它从 NUMA %1 的空闲 CPU 中选择：%2。</translation>
    </message>
    <message>
        <source>NUMA %1 closes to the pools.</source>
        <translation>NUMA %1 对池关闭。</translation>
    </message>
    <message numerus="yes">
        <source>NUMA %1 closes to the pools; %n more CPU(s) there {idles|idle} until another dedicated pod comes.</source>
        <translation>
            <numerusform>NUMA %1 对池关闭；其上另有 %n 个 CPU 闲置，直到有其他 dedicated Pod 到来。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not Guaranteed with whole CPUs, so it runs in the pool share.</source>
        <translation>它不是请求整数个 CPU 的 Guaranteed，因此在池 share 中运行。</translation>
    </message>
    <message>
        <source>Its memory may come from NUMA %1.</source>
        <translation>其内存可来自 NUMA %1。</translation>
    </message>
    <message>
        <source>Every NUMA node holds dedicated memory, so none is named for it.</source>
        <translation>每个 NUMA 节点都有 dedicated 内存，因此不为它指定 NUMA 节点。</translation>
    </message>
    <message>
        <source>It holds %1 of memory on NUMA %2.</source>
        <translation>它在 NUMA %2 上占用 %1 内存。</translation>
    </message>
    <message>
        <source>It books %1 Mbit/s on %2, the first usable NIC by name whose socket lies within NUMA %3.</source>
        <translation>它在 %2 上预订 %1 Mbit/s；在插槽位于 NUMA %3 之内的可用网卡中，该网卡按名称排第一。</translation>
    </message>
    <message>
        <source>no NIC fits</source>
        <translation>无合适网卡</translation>
    </message>
    <message>
        <source>A NIC is chosen by NUMA node, and the topology policy %1 names none here. The policy numeric would.</source>
        <translation>网卡按 NUMA 节点选择，而拓扑策略 %1 在此未给出 NUMA 节点。改用策略 numeric 即可。</translation>
    </message>
    <message>
        <source>No NIC that may be used has %1 Mbit/s free and its socket within NUMA %2.</source>
        <translation>可用的网卡中，没有一块既有 %1 Mbit/s 空闲、插槽又位于 NUMA %2 之内。</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>in reach</source>
        <translation>可达</translation>
    </message>
    <message>
        <source>NICs for %1 Mbit/s</source>
        <translation>可提供 %1 Mbit/s 的网卡</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>too full</source>
        <translation>余量不足</translation>
    </message>
    <message>
        <source>wrong namespace</source>
        <translation>命名空间不符</translation>
    </message>
    <message>
        <source>Under numeric, CPU and memory take the same NUMA nodes, and the other sets must nest with them. The first such combination wins, unless a later one is narrower or has a preferred NIC or device.</source>
        <translation>在 numeric 下，CPU 和内存使用相同的 NUMA 节点，其他集合须与之互为包含关系。第一个这样的组合胜出，除非后面的组合更窄，或有首选的网卡或设备。</translation>
    </message>
    <message>
        <source>Under best-effort, the narrowest set that every resource prefers wins; failing that, an overlap of the hints.</source>
        <translation>在 best-effort 下，所有资源都首选的最窄集合胜出；若没有，则取各提示的交集。</translation>
    </message>
    <message>
        <source>Under single-numa-node, every resource must prefer the same one NUMA node.</source>
        <translation>在 single-numa-node 下，所有资源必须首选同一个 NUMA 节点。</translation>
    </message>
    <message>
        <source>Under restricted, every resource must prefer the same set of NUMA nodes.</source>
        <translation>在 restricted 下，所有资源必须首选同一组 NUMA 节点。</translation>
    </message>
    <message>
        <source>NUMA %1 already has a dedicated pod, and numa_exclusive needs it empty.</source>
        <translation>NUMA %1 已有 dedicated Pod，而 numa_exclusive 要求它为空。</translation>
    </message>
    <message>
        <source>NUMA %1 has room, but is not a set that the request for %2 may use.</source>
        <translation>NUMA %1 有余量，但不是 %2 请求可以使用的集合。</translation>
    </message>
    <message>
        <source>Chosen: the merge of the hints gave NUMA %1.</source>
        <translation>已选中：提示合并的结果是 NUMA %1。</translation>
    </message>
    <message>
        <source>Its socket has no usable NIC that the pod prefers.</source>
        <translation>其插槽上没有 Pod 首选的可用网卡。</translation>
    </message>
    <message>
        <source>It has room, but the topology policy accepts no combination with it.</source>
        <translation>它有余量，但拓扑策略不接受任何包含它的组合。</translation>
    </message>
    <message>
        <source>It has room too, but NUMA %1 comes first.</source>
        <translation>它也有余量，但 NUMA %1 排在前面。</translation>
    </message>
    <message>
        <source>No single NUMA node has enough %1: %2 needed, and at most %3 free. Only a pod with numa_exclusive may span several.</source>
        <translation>没有任何单个 NUMA 节点有足够的 %1：需要 %2，最多空闲 %3。只有带 numa_exclusive 的 Pod 才能跨多个 NUMA 节点。</translation>
    </message>
    <message>
        <source>With numa_exclusive only NUMA nodes without a dedicated pod count, and no allowed set of them has enough %1: %2 needed, %3 free in all.</source>
        <translation>有 numa_exclusive 时只计没有 dedicated Pod 的 NUMA 节点，其中允许的集合都没有足够的 %1：需要 %2，共空闲 %3。</translation>
    </message>
    <message>
        <source>No allowed set of NUMA nodes has enough %1: %2 needed, %3 free in all.</source>
        <translation>允许的 NUMA 节点集合都没有足够的 %1：需要 %2，共空闲 %3。</translation>
    </message>
    <message>
        <source>Each request of %1 fits somewhere, but the policy %2 accepts no combination of those NUMA nodes.</source>
        <translation>%1 的每项请求都有地方可放，但策略 %2 不接受这些 NUMA 节点的任何组合。</translation>
    </message>
    <message>
        <source>Hints for %1</source>
        <translation>%1 的提示</translation>
    </message>
    <message>
        <source>No NIC that the pod may use has %1 Mbit/s free.</source>
        <translation>Pod 可用的网卡都没有 %1 Mbit/s 空闲。</translation>
    </message>
    <message>
        <source>Katalyst binds no pod on a machine whose CPUs do not divide evenly among its NUMA nodes, or its NUMA nodes among its sockets.</source>
        <translation>如果机器的 CPU 不能均分到各 NUMA 节点，或 NUMA 节点不能均分到各插槽，Katalyst 不会在其上绑定任何 Pod。</translation>
    </message>
    <message>
        <source>bad annotation</source>
        <translation>注解有误</translation>
    </message>
    <message>
        <source>Katalyst cannot follow this change to %1. A running pod can only become shared or reclaimed, or stay dedicated and bound; it keeps its main container, and a system pod cannot change. Remove it and place it again.</source>
        <translation>Katalyst 无法跟进对 %1 的这项更改。运行中的 Pod 只能变为 shared 或 reclaimed，或保持 dedicated 且维持绑定；主容器不能更换，system Pod 不能更改。请移除后重新放置。</translation>
    </message>
    <message>
        <source>How the hints of CPU, memory and NICs are merged. numeric is made for Katalyst; under none, no dedicated pod is admitted.</source>
        <translation>CPU、内存和网卡的提示如何合并。numeric 专为 Katalyst 设计；在 none 下，dedicated Pod 都不会被准入。</translation>
    </message>
    <message>
        <source>dynamic follows the four levels. native ignores them, and pins Guaranteed containers with whole CPUs.</source>
        <translation>dynamic 遵循四个级别。native 忽略级别，为请求整数个 CPU 的 Guaranteed 容器绑核。</translation>
    </message>
    <message>
        <source>The size of the pool reserve, taken from each NUMA node in turn.</source>
        <translation>池 reserve 的大小，从各 NUMA 节点轮流取得。</translation>
    </message>
    <message>
        <source>Reserved memory (GiB)</source>
        <translation>预留内存（GiB）</translation>
    </message>
    <message>
        <source>Shared out evenly among the NUMA nodes, rounding up to whole GiB.</source>
        <translation>均分到各 NUMA 节点，向上取整到 GiB。</translation>
    </message>
    <message>
        <source>Reserved bandwidth (Mbit/s)</source>
        <translation>预留带宽（Mbit/s）</translation>
    </message>
    <message>
        <source>Taken from the first NIC by name.</source>
        <translation>从按名称排第一的网卡中扣除。</translation>
    </message>
    <message>
        <source>What the scheduler may give to reclaimed pods. It stands in for the agent&apos;s live estimate of what other pods leave unused.</source>
        <translation>调度器可分给 reclaimed Pod 的量。用来代替代理对其他 Pod 未用资源的实时估计。</translation>
    </message>
    <message>
        <source>Reclaim idle CPUs</source>
        <translation>回收闲置 CPU</translation>
    </message>
    <message>
        <source>On, the pool reclaim gets every CPU that no other pool asks for. Off, it keeps four and hands back the rest.</source>
        <translation>开启时，池 reclaim 得到其他池不需要的所有 CPU。关闭时，它保留四个，其余交还。</translation>
    </message>
    <message>
        <source>Reclaimable CPUs</source>
        <translation>可回收 CPU</translation>
    </message>
    <message>
        <source>Reclaimable memory (GiB)</source>
        <translation>可回收内存（GiB）</translation>
    </message>
    <message>
        <source>Greatest suppression tolerance</source>
        <translation>最大压制容忍度</translation>
    </message>
    <message>
        <source>The tolerance of a reclaimed pod that states none, and the most that one may state.</source>
        <translation>未声明容忍度的 reclaimed Pod 所用的值，也是可声明的上限。</translation>
    </message>
    <message>
        <source>Memory overuse threshold</source>
        <translation>内存超用阈值</translation>
    </message>
    <message>
        <source>The threshold of a pod that states none.</source>
        <translation>未声明阈值的 Pod 所用的值。</translation>
    </message>
    <message>
        <source>Defaults for pods</source>
        <translation>Pod 默认值</translation>
    </message>
    <message>
        <source>The kubelet&apos;s reservations</source>
        <translation>kubelet 的预留</translation>
    </message>
    <message>
        <source>Katalyst level</source>
        <translation>Katalyst 级别</translation>
    </message>
    <message>
        <source>Dedicated pods get CPUs of their own, shared ones a pool, reclaimed ones what is left, and system ones any CPU. Without a level, Katalyst treats a pod as shared.</source>
        <translation>dedicated Pod 独占 CPU，shared 使用池，reclaimed 使用剩余资源，system 可用任何 CPU。未指定级别时，Katalyst 将 Pod 视为 shared。</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>池</translation>
    </message>
    <message>
        <source>The pool that a shared pod joins; share if this is empty. A system pod runs on every pool whose name begins with this.</source>
        <translation>shared Pod 加入的池；留空则为 share。system Pod 在名称以此开头的所有池上运行。</translation>
    </message>
    <message>
        <source>NUMA binding</source>
        <translation>NUMA 绑定</translation>
    </message>
    <message>
        <source>Keeps a dedicated pod&apos;s CPUs and memory on one NUMA node; Katalyst refuses it without. Keeps a system pod off dedicated CPUs.</source>
        <translation>让 dedicated Pod 的 CPU 和内存位于同一个 NUMA 节点；不开启则 Katalyst 会拒绝它。让 system Pod 避开 dedicated CPU。</translation>
    </message>
    <message>
        <source>Whole NUMA nodes</source>
        <translation>独占 NUMA 节点</translation>
    </message>
    <message>
        <source>The pod takes all the CPUs and memory of its NUMA nodes, and may span several.</source>
        <translation>Pod 占用其 NUMA 节点的全部 CPU 和内存，且可跨多个 NUMA 节点。</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>Stands in for the pod&apos;s measured resident memory, such as 3Gi.</source>
        <translation>用来代替 Pod 实测的常驻内存，例如 3Gi。</translation>
    </message>
    <message>
        <source>OOM priority</source>
        <translation>OOM 优先级</translation>
    </message>
    <message>
        <source>Higher survives longer when memory runs out. It is held within the level&apos;s band of 100; 300 is never killed.</source>
        <translation>内存耗尽时，值越高存活越久。它被限制在该级别宽度为 100 的区间内；300 永不被杀死。</translation>
    </message>
    <message>
        <source>Suppression tolerance</source>
        <translation>压制容忍度</translation>
    </message>
    <message>
        <source>The pod would be evicted once reclaimed pods ask for more cores than this for each CPU of their pool.</source>
        <translation>当 reclaimed Pod 对其池中每个 CPU 请求的核心数超过此值时，该 Pod 会被驱逐。</translation>
    </message>
    <message>
        <source>The pod would be evicted once it uses more than this many times its memory request.</source>
        <translation>当 Pod 的内存用量超过其请求的这么多倍时，它会被驱逐。</translation>
    </message>
    <message>
        <source>CPU burst</source>
        <translation>CPU 突发</translation>
    </message>
    <message>
        <source>With static, a container that has a CPU limit may briefly exceed it. The other policies give no burst.</source>
        <translation>设为 static 时，有 CPU 限制的容器可短暂超出限制。其他策略不提供突发。</translation>
    </message>
    <message>
        <source>Burst (% of the limit)</source>
        <translation>突发（限制的 %）</translation>
    </message>
    <message>
        <source>How far it may exceed its CPU limit, up to 100.</source>
        <translation>可超出 CPU 限制的幅度，最大为 100。</translation>
    </message>
    <message>
        <source>NIC namespace</source>
        <translation>网卡命名空间</translation>
    </message>
    <message>
        <source>Which NICs a pod that requests bandwidth may use, by their network namespace.</source>
        <translation>请求带宽的 Pod 可使用哪些网卡，按其网络命名空间区分。</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>only the host&apos;s</source>
        <translation>仅宿主机的</translation>
    </message>
    <message>
        <source>preferably the host&apos;s</source>
        <translation>优先宿主机的</translation>
    </message>
    <message>
        <source>never the host&apos;s</source>
        <translation>不用宿主机的</translation>
    </message>
    <message>
        <source>preferably not the host&apos;s</source>
        <translation>尽量不用宿主机的</translation>
    </message>
    <message>
        <source>NIC on the same socket</source>
        <translation>网卡须在同一插槽</translation>
    </message>
    <message>
        <source>Refuses a pod that requests bandwidth, rather than give it a NIC on another socket than its CPUs.</source>
        <translation>宁可拒绝请求带宽的 Pod，也不给它与其 CPU 不在同一插槽的网卡。</translation>
    </message>
    <message>
        <source>It is dedicated, with numa_exclusive: whole NUMA nodes of its own.</source>
        <translation>它是 dedicated，带 numa_exclusive：独占整个 NUMA 节点。</translation>
    </message>
    <message>
        <source>It is dedicated, with numa_binding: its own CPUs on one NUMA node.</source>
        <translation>它是 dedicated，带 numa_binding：在一个 NUMA 节点上独占 CPU。</translation>
    </message>
    <message>
        <source>It is dedicated, without numa_binding.</source>
        <translation>它是 dedicated，但不带 numa_binding。</translation>
    </message>
    <message>
        <source>It is shared: it runs in the pool %1.</source>
        <translation>它是 shared：在池 %1 中运行。</translation>
    </message>
    <message>
        <source>It states no level, so it is shared: it runs in the pool %1.</source>
        <translation>它未指定级别，因此是 shared：在池 %1 中运行。</translation>
    </message>
    <message>
        <source>It is reclaimed: it runs on what the others leave.</source>
        <translation>它是 reclaimed：使用其他 Pod 剩下的资源。</translation>
    </message>
    <message>
        <source>It is a system pod: it runs on any CPU, or on the pools that it names.</source>
        <translation>它是 system Pod：在任何 CPU 或它指定的池上运行。</translation>
    </message>
    <message>
        <source>Its level is invalid.</source>
        <translation>其级别无效。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, so all of it is ignored.</source>
        <translation>%1 不是有效的 JSON，因此整个被忽略。</translation>
    </message>
    <message>
        <source>A value in %1 is not in quotes, so it counts as empty.</source>
        <translation>%1 中有一个值未加引号，因此视为空。</translation>
    </message>
    <message>
        <source>Enhancements: %1.</source>
        <translation>增强项：%1。</translation>
    </message>
    <message>
        <source>Killed first when memory runs out</source>
        <translation>内存耗尽时最先被杀死</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>never</source>
        <translation>永不</translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) {comes|come} after these.</source>
        <translation>
            <numerusform>其后还有 %n 个 Pod。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: it uses %2 of memory, and may use %3.</source>
        <translation>%1：它使用了 %2 内存，允许使用 %3。</translation>
    </message>
    <message>
        <source>Would be evicted</source>
        <translation>将被驱逐</translation>
    </message>
    <message>
        <source>Katalyst&apos;s eviction plugins are off by default; no pod is evicted here.</source>
        <translation>Katalyst 的驱逐插件默认关闭；此处不会驱逐任何 Pod。</translation>
    </message>
    <message>
        <source>How Katalyst reads the pod</source>
        <translation>Katalyst 如何解读此 Pod</translation>
    </message>
    <message>
        <source>It belongs to a DaemonSet, so Katalyst leaves it alone.</source>
        <translation>它属于 DaemonSet，因此 Katalyst 不作处理。</translation>
    </message>
    <message>
        <source>The native policy pins Guaranteed containers with whole CPUs; the level decides only about memory.</source>
        <translation>native 策略为请求整数个 CPU 的 Guaranteed 容器绑核；级别只影响内存。</translation>
    </message>
    <message>
        <source>numa_binding means nothing at this level.</source>
        <translation>numa_binding 在此级别不起作用。</translation>
    </message>
    <message>
        <source>Being Guaranteed pins no CPU here; only the dedicated level does.</source>
        <translation>在这里 Guaranteed 不会带来绑核；只有 dedicated 级别才会。</translation>
    </message>
    <message>
        <source>%1 is the main container; the others are sidecars.</source>
        <translation>%1 是主容器；其余是边车容器。</translation>
    </message>
    <message>
        <source>Its OOM priority is %1; higher survives longer.</source>
        <translation>其 OOM 优先级为 %1；值越高存活越久。</translation>
    </message>
    <message>
        <source>%1 may burst %2 ms of CPU time above its quota.</source>
        <translation>%1 可在配额之外突发使用 %2 ms 的 CPU 时间。</translation>
    </message>
    <message>
        <source>The pod gets no CPU here.</source>
        <translation>Pod 在此得不到 CPU。</translation>
    </message>
    <message>
        <source>It has no CPUs, so Katalyst ignores it.</source>
        <translation>它没有 CPU，因此 Katalyst 将其忽略。</translation>
    </message>
    <message numerus="yes">
        <source>The pod may run on %n CPU(s) here.</source>
        <translation>
            <numerusform>Pod 可在此处的 %n 个 CPU 上运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has a dedicated CPU, which closes all of it to the pools.</source>
        <translation>它有 dedicated CPU，因此整个对池关闭。</translation>
    </message>
    <message>
        <source>The pools shrink in proportion</source>
        <translation>各池按比例缩小</translation>
    </message>
    <message>
        <source>Share, rounded up</source>
        <translation>份额（向上取整）</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1 × %2 ÷ %3 → %4</source>
        <translation>%1 × %2 ÷ %3 → %4</translation>
    </message>
    <message>
        <source>Rounding up gives too many, so the largest pools each lose one in turn.</source>
        <translation>向上取整后总数过多，因此最大的几个池依次各减一个。</translation>
    </message>
    <message>
        <source>Spare CPUs are handed back</source>
        <translation>交还多余的 CPU</translation>
    </message>
    <message>
        <source>Share, rounded down</source>
        <translation>份额（向下取整）</translation>
    </message>
    <message>
        <source>none left</source>
        <translation>没有剩余</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>The pools are first laid out when a shared or dedicated pod comes.</source>
        <translation>有 shared 或 dedicated Pod 到来时才首次划分池。</translation>
    </message>
    <message>
        <source>No CPU is open, so the shared pools are empty.</source>
        <translation>没有开放的 CPU，因此共享池为空。</translation>
    </message>
    <message>
        <source>There are more pools than open CPUs, so each has all of them.</source>
        <translation>池的数量多于开放的 CPU，因此每个池都使用全部开放的 CPU。</translation>
    </message>
    <message>
        <source>Nothing is left for reclaim, so it overlaps others on CPUs %1.</source>
        <translation>没有剩余给 reclaim，因此它在 CPU %1 上与其他池重叠。</translation>
    </message>
    <message>
        <source>No pod belongs to the pool %1, so its CPUs %2 idle.</source>
        <translation>没有 Pod 属于池 %1，因此其 CPU %2 闲置。</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>How the pools change</source>
        <translation>池的变化</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>池</translation>
    </message>
    <message numerus="yes">
        <source>%1 requested on %n CPU(s)</source>
        <translation>
            <numerusform>%n 个 CPU 上已请求 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) {idles|idle} on NUMA %1, which dedicated pods close to the pools.</source>
        <translation>
            <numerusform>NUMA %1 因 dedicated Pod 而对池关闭，其上有 %n 个 CPU 闲置。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>%1 of %2 Mbit/s</source>
        <translation>%1 / %2 Mbit/s</translation>
    </message>
    <message>
        <source>Katalyst&apos;s saved state does not fit this node, at &quot;%1&quot;</source>
        <translation>Katalyst 保存的状态在“%1”处与此节点不符</translation>
    </message>
    <message>
        <source>Katalyst would not start: the native policy needs the kubelet to reserve CPUs, by reservedSystemCPUs, kubeReserved or systemReserved</source>
        <translation>Katalyst 将无法启动：native 策略要求 kubelet 通过 reservedSystemCPUs、kubeReserved 或 systemReserved 预留 CPU</translation>
    </message>
    <message>
        <source>Katalyst would not start: %1 is more than %2 can give</source>
        <translation>Katalyst 将无法启动：%1 超过了 %2 所能提供的量</translation>
    </message>
    <message>
        <source>NUMA %1</source>
        <translation>NUMA %1</translation>
    </message>
    <message>
        <source>Katalyst would not start: with more than %1 NUMA nodes, topologyManagerPolicy must be none, and this machine has %2</source>
        <translation>Katalyst 将无法启动：NUMA 节点多于 %1 个时，topologyManagerPolicy 必须为 none，而此机器有 %2 个</translation>
    </message>
    <message>
        <source>Katalyst would not start: no NUMA node has CPUs</source>
        <translation>Katalyst 将无法启动：所有 NUMA 节点都没有 CPU</translation>
    </message>
    <message>
        <source>Only Katalyst nodes under single-numa-node are judged.</source>
        <translation>只判定使用 single-numa-node 的 Katalyst 节点。</translation>
    </message>
    <message>
        <source>With numa_exclusive, a NUMA node that has a dedicated pod counts as full.</source>
        <translation>有 numa_exclusive 时，已有 dedicated Pod 的 NUMA 节点视为已满。</translation>
    </message>
    <message>
        <source>Only Guaranteed pods with whole CPUs are judged.</source>
        <translation>只判定请求整数个 CPU 的 Guaranteed Pod。</translation>
    </message>
    <message>
        <source>Only dedicated pods with numa_binding are judged.</source>
        <translation>只判定带 numa_binding 的 dedicated Pod。</translation>
    </message>
    <message>
        <source>Under dynamic it judges dedicated pods with NUMA binding; under native, Guaranteed pods with whole CPUs. It should match the nodes.</source>
        <translation>在 dynamic 下判定带 NUMA 绑定的 dedicated Pod；在 native 下判定请求整数个 CPU 的 Guaranteed Pod。应与节点的设置一致。</translation>
    </message>
    <message>
        <source>Katalyst NUMA</source>
        <translation>Katalyst NUMA</translation>
    </message>
    <message>
        <source>Checks and scores the NUMA nodes of Katalyst nodes for dedicated pods.</source>
        <translation>为 dedicated Pod 检查 Katalyst 节点的 NUMA 节点并打分。</translation>
    </message>
    <message>
        <source>QoS balance</source>
        <translation>QoS 均衡</translation>
    </message>
    <message>
        <source>Favours nodes whose CPU and memory would be equally full; for a reclaimed pod, their reclaimable CPU and memory.</source>
        <translation>优先选择 CPU 和内存占用率相当的节点；对 reclaimed Pod 则看可回收的 CPU 和内存。</translation>
    </message>
    <message>
        <source>The node does not run Katalyst, so it has nothing to reclaim.</source>
        <translation>节点未运行 Katalyst，因此没有可回收的资源。</translation>
    </message>
    <message>
        <source>no Katalyst</source>
        <translation>无 Katalyst</translation>
    </message>
    <message>
        <source>Curve for reclaimed pods</source>
        <translation>reclaimed Pod 的曲线</translation>
    </message>
    <message>
        <source>QoS fit</source>
        <translation>QoS 适配</translation>
    </message>
    <message>
        <source>Checks and scores reclaimed pods against what Katalyst can reclaim, and scores other pods against the node&apos;s allocatable.</source>
        <translation>按 Katalyst 可回收的资源检查 reclaimed Pod 并打分，按节点的可分配量为其他 Pod 打分。</translation>
    </message>
    <message>
        <source>the saved state was written under another cpuPolicy than the Machine&apos;s</source>
        <translation>保存的状态是在与该 Machine 不同的 cpuPolicy 下写入的</translation>
    </message>
    <message>
        <source>the saved state lacks %1, which was placed on this node</source>
        <translation>保存的状态缺少已放置在此节点上的 %1</translation>
    </message>
    <message>
        <source>%1 holds the dedicated CPUs %2, which its policy gives to no such pod</source>
        <translation>%1 占用 dedicated CPU %2，但其策略不会把它们分给这类 Pod</translation>
    </message>
    <message>
        <source>%1 holds the dedicated CPUs %2, which are fewer than it requests</source>
        <translation>%1 占用 dedicated CPU %2，少于它的请求</translation>
    </message>
    <message>
        <source>the pool %1 has CPUs %2, which are dedicated or reserved</source>
        <translation>池 %1 含有 CPU %2，但它们是 dedicated CPU 或预留 CPU</translation>
    </message>
    <message>
        <source>Only Katalyst nodes under numeric or single-numa-node, with the scope container, are judged.</source>
        <translation>只判定使用 numeric 或 single-numa-node 且作用域为 container 的 Katalyst 节点。</translation>
    </message>
    <message>
        <source>By measured use</source>
        <translation>按实测用量</translation>
    </message>
    <message>
        <source>%1 would be evicted at its peak: it uses %2 of memory, and may use %3.</source>
        <translation>%1 在峰值时会被驱逐：它使用 %2 内存，而允许的是 %3。</translation>
    </message>
    <message numerus="yes">
        <source>It has %1 {CPU|CPUs} for a request of %2, so it stays untouched in %3.</source>
        <translation>
            <numerusform>它请求 %2，已有 %1 个 CPU，因此留在 %3 中不变。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %1 {CPU|CPUs} in %3 for a request of %2, so the grant runs again.</source>
        <translation>
            <numerusform>它请求 %2，但在 %3 中只有 %1 个 CPU，因此重新分配。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: for each CPU of the pool reclaim, reclaimed pods ask for %2, and it tolerates %3.</source>
        <translation>%1：reclaim 池的每个 CPU 被 reclaimed Pod 请求了 %2，而它容忍 %3。</translation>
    </message>
    <message numerus="yes">
        <source>The pools ask for %1 {CPU|CPUs}, with %2 open to them.</source>
        <translation>
            <numerusform>各池共需要 %1 个 CPU，开放的有 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reclaiming is off, so reclaim keeps %1 {CPU|CPUs} and the pools share the other %2, at least one each.</source>
        <translation>
            <numerusform>回收已关闭，因此 reclaim 保留 %1 个 CPU，其余 %2 个由各池分得，每个池至少一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs by Katalyst level</source>
        <translation>按 Katalyst 级别分配 CPU</translation>
    </message>
    <message>
        <source>Up to %1 and %2 could be reclaimed. Pods are judged by the node&apos;s setting, which is %3 and %4.</source>
        <translation>最多可回收 %1 和 %2。Pod 按节点的设置判定，即 %3 和 %4。</translation>
    </message>
    <message numerus="yes">
        <source>Katalyst would not start: it needs %1 {CPU that is|CPUs that are} not reserved, but the machine has %2 and reservedCPUs is %3</source>
        <translation>
            <numerusform>Katalyst 将无法启动：它需要 %1 个未预留的 CPU，但机器共有 %2 个，且 reservedCPUs 为 %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kubelet</name>
    <message>
        <source>What %1 gets</source>
        <translation>%1 得到的资源</translation>
    </message>
    <message>
        <source>The whole of socket %1: CPUs %2.</source>
        <translation>整个插槽 %1：CPU %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n whole core(s): CPUs %1.</source>
        <translation>
            <numerusform>%n 个完整核心：CPU %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>no NUMA fit</source>
        <translation>无合适 NUMA</translation>
    </message>
    <message>
        <source>preferred</source>
        <translation>首选</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>可行</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>NUMA</source>
        <translation>NUMA</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>free on %1</source>
        <translation>NUMA %1 空闲</translation>
    </message>
    <message>
        <source>Room for %1</source>
        <translation>%1 可用的空间</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>合并结果</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>选中</translation>
    </message>
    <message>
        <source>Topology policy</source>
        <translation>拓扑策略</translation>
    </message>
    <message>
        <source>Reserved CPUs</source>
        <translation>预留 CPU</translation>
    </message>
    <message>
        <source>CPU policy</source>
        <translation>CPU 策略</translation>
    </message>
    <message>
        <source>no free %1</source>
        <translation>无空闲 %1</translation>
    </message>
    <message>
        <source>not whole cores</source>
        <translation>非完整核心</translation>
    </message>
    <message>
        <source>too few cores</source>
        <translation>核心不足</translation>
    </message>
    <message>
        <source>too few CPUs</source>
        <translation>CPU 不足</translation>
    </message>
    <message>
        <source>memory cannot be pinned</source>
        <translation>内存无法绑定</translation>
    </message>
    <message>
        <source>The init container %1 was placed first, on %2, and %3 has to stay there to reuse what it was given. But %3 needs %4 and can have only %5 there. Room elsewhere does not count.</source>
        <translation>Init 容器 %1 先被放在 %2 上，%3 必须留在那里才能复用其资源。但 %3 需要 %4，在那里只能得到 %5。别处的余量不算数。</translation>
    </message>
    <message>
        <source>The init container %1 was spread over %2, and %3 has to stay there to reuse what it was given. But %3 would fit on fewer NUMA nodes, and the policy allows only the fewest.</source>
        <translation>Init 容器 %1 分散在 %2 上，%3 必须留在那里才能复用其资源。但 %3 用更少的 NUMA 节点就能放下，而策略只允许最少的数量。</translation>
    </message>
    <message>
        <source>%1 needs %2, and enough is free. But other memory is already pinned to %3 in a different grouping, and the Memory Manager never lets a NUMA node belong to two groups.</source>
        <translation>%1 需要 %2，空闲量也足够。但已有其他内存以不同的分组绑定到 %3，而内存管理器不允许一个 NUMA 节点属于两个组。</translation>
    </message>
    <message>
        <source>%1 needs %2 on one NUMA node, because the policy is %3. The machine has enough free, but not in one place: %4.</source>
        <translation>由于策略是 %3，%1 需要在一个 NUMA 节点上得到 %2。机器的空闲量足够，但不在同一处：%4。</translation>
    </message>
    <message>
        <source>The policy %1 wants each resource of %2 on the fewest NUMA nodes possible, and all on the same ones. That cannot be: the fewest is %3 for %4, but %5 for %6.</source>
        <translation>策略 %1 要求 %2 的每种资源都位于尽可能少的 NUMA 节点上，且都在相同的 NUMA 节点上。这无法做到：%4 最少需要 %3 个，而 %6 最少需要 %5 个。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上有 %1</translation>
    </message>
    <message>
        <source>The policy %1 wants all that %2 needs in the same place, but no place has room for it all. There is room for %3.</source>
        <translation>策略 %1 要求 %2 所需的资源都在同一处，但没有一处能全部容纳。可用的位置：%3。</translation>
    </message>
    <message>
        <source>Enough CPUs are free for %1, but the kubelet drew on NUMA nodes that have too few.</source>
        <translation>空闲 CPU 足够 %1 使用，但 kubelet 选用的 NUMA 节点上 CPU 不足。</translation>
    </message>
    <message>
        <source>%1 needs %2 of its own, but the whole machine has only %3 free to hand out.</source>
        <translation>%1 需要独占 %2，但整台机器只有 %3 空闲可供分配。</translation>
    </message>
    <message>
        <source>%1 needs %2. No NUMA node has that much even when it is empty, and the policy single-numa-node allows only one.</source>
        <translation>%1 需要 %2。任何 NUMA 节点即使全空也没有这么多，而策略 single-numa-node 只允许用一个。</translation>
    </message>
    <message>
        <source>%1 needs %2, and no single NUMA node has that much free: %3. Nor can it be spread over several: other memory is already pinned to %4, and the Memory Manager never lets a NUMA node belong to two groups.</source>
        <translation>%1 需要 %2，而没有任何单个 NUMA 节点有这么多空闲：%3。也不能分散到多个上：已有其他内存绑定到 %4，而内存管理器不允许一个 NUMA 节点属于两个组。</translation>
    </message>
    <message>
        <source>%1 needs %2, but the Topology Manager chose %3, with only %4 free. The Memory Manager found no wider group of NUMA nodes that it may use.</source>
        <translation>%1 需要 %2，但拓扑管理器选择了 %3，那里只有 %4 空闲。内存管理器未找到可用的更大的 NUMA 节点组。</translation>
    </message>
    <message>
        <source>The Topology Manager chose %2 for %1. But other memory is already pinned to %3 in a different grouping, and the Memory Manager never lets a NUMA node belong to two groups.</source>
        <translation>拓扑管理器为 %1 选择了 %2。但已有其他内存以不同的分组绑定到 %3，而内存管理器不允许一个 NUMA 节点属于两个组。</translation>
    </message>
    <message>
        <source>the checkpoint was written with %1: %2, but the machine has %3</source>
        <translation>写入检查点时使用的是 %1: %2，但机器使用的是 %3</translation>
    </message>
    <message>
        <source>the checkpoint says nothing of CPUs %1, so it is not this machine&apos;s</source>
        <translation>检查点未提及 CPU %1，因此不属于此机器</translation>
    </message>
    <message numerus="yes">
        <source>%1: the checkpoints name %n pod(s) that {is|are} not running; what was held counts as free</source>
        <translation>
            <numerusform>%1：检查点提到 %n 个未运行的 Pod；其占用的资源按空闲计</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n running pod(s) {is|are} missing from the checkpoints</source>
        <translation>
            <numerusform>%1：检查点中缺少 %n 个运行中的 Pod</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n device(s) in the checkpoint {was|were} matched by NUMA node, not by id</source>
        <translation>
            <numerusform>%1：检查点中的 %n 个设备是按 NUMA 节点而非 ID 匹配的</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the machine lacks %n device(s) of the checkpoint</source>
        <translation>
            <numerusform>%1：机器缺少检查点中的 %n 个设备</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the checkpoints were not used, as the node has no Machine with the agent kubelet</source>
        <translation>%1：未使用检查点，因为该节点没有代理为 kubelet 的 Machine</translation>
    </message>
    <message>
        <source>the kubelet would not start: %1 has no &quot;%2&quot;; use one of %3</source>
        <translation>kubelet 将无法启动：%1 没有“%2”；请使用以下之一：%3</translation>
    </message>
    <message>
        <source>the kubelet would not start: the option %1 must be true or false</source>
        <translation>kubelet 将无法启动：选项 %1 必须为 true 或 false</translation>
    </message>
    <message>
        <source>the kubelet would not start: the option %1 needs cpuManagerPolicy: static</source>
        <translation>kubelet 将无法启动：选项 %1 需要 cpuManagerPolicy: static</translation>
    </message>
    <message>
        <source>the kubelet would not start: a reservation of %1 is negative</source>
        <translation>kubelet 将无法启动：%1 的预留量为负数</translation>
    </message>
    <message>
        <source>the kubelet would not start: the eviction threshold %1 is outside 0% to 100%</source>
        <translation>kubelet 将无法启动：驱逐阈值 %1 不在 0% 到 100% 之间</translation>
    </message>
    <message>
        <source>kubelet hangs</source>
        <translation>kubelet 卡死</translation>
    </message>
    <message>
        <source>The kubelet would hang. With distribute-cpus-across-numa it deals out the last CPUs a whole core at a time, and loops for ever when only half cores are left.</source>
        <translation>kubelet 会卡死。启用 distribute-cpus-across-numa 时，它按完整核心逐个分配最后的 CPU；只剩已用一半的核心时就会无限循环。</translation>
    </message>
    <message numerus="yes">
        <source>An even spread over %n NUMA node(s) leaves the machine best balanced: %1.</source>
        <translation>
            <numerusform>均匀分布到 %n 个 NUMA 节点可使机器最均衡：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A fault in the kubelet overwrites that choice with NUMA nodes %1.</source>
        <translation>kubelet 的一个缺陷会把该选择覆盖为 NUMA 节点 %1。</translation>
    </message>
    <message>
        <source>No NUMA nodes can give even shares, so the CPUs are packed.</source>
        <translation>无法在 NUMA 节点间均分，因此 CPU 紧凑分配。</translation>
    </message>
    <message>
        <source>An even spread: CPUs %1.</source>
        <translation>均匀分布：CPU %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) from NUMA node %1: %2.</source>
        <translation>
            <numerusform>从 NUMA 节点 %1 取 %n 个 CPU：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation>%1 大页</translation>
    </message>
    <message>
        <source>runner-up</source>
        <translation>次选</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>Sets of NUMA nodes: %1 in all, %2 with room, %3 preferred throughout.</source>
        <translation>NUMA 节点集合：共 %1 个，%2 个有余量，%3 个为一致首选。</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>Too little room: %1 needs %2, and this NUMA node has %3 free.</source>
        <translation>余量不足：%1 需要 %2，而此 NUMA 节点空闲 %3。</translation>
    </message>
    <message>
        <source>It has room, but %1 has to stay on %2, where its init container was.</source>
        <translation>它有余量，但 %1 必须留在其 Init 容器所在的 %2 上。</translation>
    </message>
    <message>
        <source>Its memory is tied to a group of NUMA nodes, so it cannot serve %1 alone.</source>
        <translation>其内存已归入一个 NUMA 节点组，因此不能单独供 %1 使用。</translation>
    </message>
    <message>
        <source>It has room for %1, but the policy does not allow it.</source>
        <translation>它能容纳 %1，但策略不允许。</translation>
    </message>
    <message>
        <source>%1 needs several NUMA nodes, and %2 come first.</source>
        <translation>%1 需要多个 NUMA 节点，而 %2 排在前面。</translation>
    </message>
    <message>
        <source>It has room for %1 too, but %2 comes first.</source>
        <translation>它也能容纳 %1，但 %2 排在前面。</translation>
    </message>
    <message>
        <source>no CPU pinning</source>
        <translation>不绑核</translation>
    </message>
    <message>
        <source>the memory group of NUMA node %1 is not a possible one</source>
        <translation>NUMA 节点 %1 的内存组不可能存在</translation>
    </message>
    <message>
        <source>NUMA node %1 does not have the %2 that is recorded for it</source>
        <translation>NUMA 节点 %1 并没有为其记录的 %2</translation>
    </message>
    <message>
        <source>No set is preferred throughout, so best-effort settles for %1, where the hints overlap. That may be too small.</source>
        <translation>没有一致首选的集合，因此 best-effort 退而选择各提示的交集 %1。它可能不够大。</translation>
    </message>
    <message>
        <source>Of the sets that are preferred throughout, the closest together wins: %1.</source>
        <translation>在一致首选的集合中，彼此最近的胜出：%1。</translation>
    </message>
    <message>
        <source>Of the sets that are preferred throughout, the lowest wins: %1.</source>
        <translation>在一致首选的集合中，编号最小的胜出：%1。</translation>
    </message>
    <message>
        <source>No set of NUMA nodes is preferred for all that %1 needs.</source>
        <translation>没有哪个 NUMA 节点集合是 %1 所需全部资源的首选。</translation>
    </message>
    <message>
        <source>NUMA hints for %1</source>
        <translation>%1 的 NUMA 提示</translation>
    </message>
    <message>
        <source>Preferred means as few NUMA nodes as would do on an empty machine.</source>
        <translation>“首选”指 NUMA 节点数与空机器上所需的最少数量相同。</translation>
    </message>
    <message>
        <source>Chosen for %1.</source>
        <translation>已为 %1 选中。</translation>
    </message>
    <message>
        <source>%1 taken over from an init container: %2.</source>
        <translation>从 Init 容器接手 %1：%2。</translation>
    </message>
    <message>
        <source>%1 on the chosen NUMA nodes: %2.</source>
        <translation>所选 NUMA 节点上的 %1：%2。</translation>
    </message>
    <message>
        <source>%1 from outside the chosen NUMA nodes: %2.</source>
        <translation>所选 NUMA 节点之外的 %1：%2。</translation>
    </message>
    <message>
        <source>%1, whichever come first: %2.</source>
        <translation>按顺序取 %1：%2。</translation>
    </message>
    <message>
        <source>It is Guaranteed and asks for whole CPUs, so it gets %1 of its own.</source>
        <translation>它是 Guaranteed 且请求整数个 CPU，因此独占 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) {is|are} free on the sockets of %1.</source>
        <translation>
            <numerusform>%1 所在的插槽上有 %n 个 CPU 空闲。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) {is|are} free on %1.</source>
        <translation>
            <numerusform>%1 上有 %n 个 CPU 空闲。</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs %1 count as free: their init container will have ended.</source>
        <translation>CPU %1 按空闲计：占用它们的 Init 容器届时已结束。</translation>
    </message>
    <message>
        <source>That leaves %1 to be found on other NUMA nodes.</source>
        <translation>还差 %1，需在其他 NUMA 节点上找。</translation>
    </message>
    <message>
        <source>Too little memory is free on %1, so the Memory Manager widens the set.</source>
        <translation>%1 上空闲内存不足，因此内存管理器扩大了集合。</translation>
    </message>
    <message>
        <source>Pinned to %1: %2.</source>
        <translation>绑定到 %1：%2。</translation>
    </message>
    <message>
        <source>That breaks up the memory group of %1: the kubelet does not check a single NUMA node.</source>
        <translation>这会拆散 %1 的内存组：kubelet 不检查单个 NUMA 节点的情形。</translation>
    </message>
    <message>
        <source>The Memory Manager found no NUMA nodes for %1.</source>
        <translation>内存管理器未能为 %1 找到 NUMA 节点。</translation>
    </message>
    <message>
        <source>Memory for %1</source>
        <translation>%1 的内存</translation>
    </message>
    <message>
        <source>The CPU policy is none, so every container shares CPUs %1.</source>
        <translation>CPU 策略为 none，因此所有容器共享 CPU %1。</translation>
    </message>
    <message>
        <source>Only Guaranteed pods get CPUs of their own, so this one shares CPUs %1.</source>
        <translation>只有 Guaranteed Pod 才能独占 CPU，因此它共享 CPU %1。</translation>
    </message>
    <message>
        <source>A pod with pod-level resources is never pinned, so it shares CPUs %1.</source>
        <translation>设有 Pod 级资源的 Pod 从不绑核，因此它共享 CPU %1。</translation>
    </message>
    <message>
        <source>Shared pool</source>
        <translation>共享池</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>由 %1 使用。</translation>
    </message>
    <message>
        <source>The pod asks for nothing that ties it to a NUMA node.</source>
        <translation>Pod 的请求中没有需要绑定到 NUMA 节点的资源。</translation>
    </message>
    <message>
        <source>Not used. The topology policy is none, so each manager picks for itself.</source>
        <translation>未使用。拓扑策略为 none，因此各管理器自行选择。</translation>
    </message>
    <message>
        <source>The whole of NUMA node %1: CPUs %2.</source>
        <translation>整个 NUMA 节点 %1：CPU %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) {is|are} less than a whole socket or NUMA node.</source>
        <translation>
            <numerusform>%n 个 CPU 不足一整个插槽或 NUMA 节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>No whole socket or NUMA node is both free and small enough.</source>
        <translation>没有既完全空闲又足够小的插槽或 NUMA 节点。</translation>
    </message>
    <message>
        <source>The fullest part of the machine is filled first: NUMA node %1.</source>
        <translation>先填充机器上最满的部分：NUMA 节点 %1。</translation>
    </message>
    <message>
        <source>A whole L3 cache: CPUs %1.</source>
        <translation>整个 L3 缓存：CPU %1。</translation>
    </message>
    <message>
        <source>The fullest L3 cache with room: CPUs %1.</source>
        <translation>有余量的 L3 缓存中最满的一个：CPU %1。</translation>
    </message>
    <message numerus="yes">
        <source>No single L3 cache yields the %n CPU(s) still needed.</source>
        <translation>
            <numerusform>没有任何单个 L3 缓存能提供尚缺的 %n 个 CPU。</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs %1 were not free. Where cores differ in size, the kubelet mistakes a half-used core for a free one.</source>
        <translation>CPU %1 并非空闲。核心大小不一时，kubelet 会把已用一半的核心误认为空闲。</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) in order of number, to spread over cores: {CPU|CPUs} %1.</source>
        <translation>
            <numerusform>按编号顺序取 %n 个线程，以分散到各核心：CPU %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n single thread(s), from half-used cores first: {CPU|CPUs} %1.</source>
        <translation>
            <numerusform>%n 个单独的线程，优先取自已用一半的核心：CPU %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>the machine has no %1 with the id %2</source>
        <translation>机器没有 ID 为 %2 的 %1</translation>
    </message>
    <message>
        <source>pinned memory needs NUMA nodes, and memoryManagerPolicy: Static</source>
        <translation>绑定内存需要 NUMA 节点和 memoryManagerPolicy: Static</translation>
    </message>
    <message>
        <source>the machine has no CPUs %1</source>
        <translation>机器没有 CPU %1</translation>
    </message>
    <message>
        <source>the machine has no NUMA node %1</source>
        <translation>机器没有 NUMA 节点 %1</translation>
    </message>
    <message>
        <source>%1 holds CPUs %2, which are shared or another pod&apos;s as well</source>
        <translation>%1 占用的 CPU %2 同时是共享的或属于其他 Pod</translation>
    </message>
    <message>
        <source>%1 holds the device %2, which is another pod&apos;s as well</source>
        <translation>%1 占用的设备 %2 同时属于其他 Pod</translation>
    </message>
    <message>
        <source>the saved state names %1, which is not on the node</source>
        <translation>保存的状态提到的 %1 不在该节点上</translation>
    </message>
    <message>
        <source>%1 has no container %2</source>
        <translation>%1 没有容器 %2</translation>
    </message>
    <message>
        <source>Refuses a container whose CPUs do not add up to whole cores, so that no core is shared between pods.</source>
        <translation>拒绝 CPU 数凑不成完整核心的容器，使 Pod 之间不共用核心。</translation>
    </message>
    <message>
        <source>A container that needs several NUMA nodes gets an even share of each, instead of filling one first.</source>
        <translation>需要多个 NUMA 节点的容器从每个中平均取用，而不是先填满一个。</translation>
    </message>
    <message>
        <source>Takes the reserved CPUs out of the shared pool, so that no pod runs on them.</source>
        <translation>将预留的 CPU 移出共享池，使任何 Pod 都不在其上运行。</translation>
    </message>
    <message>
        <source>Keeps a container&apos;s CPUs under as few L3 caches as it can.</source>
        <translation>让容器的 CPU 位于尽可能少的 L3 缓存下。</translation>
    </message>
    <message>
        <source>Treats the NUMA nodes of one socket as close enough to be used together.</source>
        <translation>将同一插槽的 NUMA 节点视为足够近，可以一起使用。</translation>
    </message>
    <message>
        <source>Hands out one thread of many cores instead of whole cores.</source>
        <translation>从多个核心各分配一个线程，而不是分配完整核心。</translation>
    </message>
    <message>
        <source>With static, Guaranteed containers that ask for whole CPUs get CPUs of their own. With none, all containers share.</source>
        <translation>设为 static 时，请求整数个 CPU 的 Guaranteed 容器独占 CPU。设为 none 时，所有容器共享。</translation>
    </message>
    <message>
        <source>CPUs that no pod gets for its own, such as 0,32. Name both threads of a core. This replaces the two amounts of reserved CPU.</source>
        <translation>不供任何 Pod 独占的 CPU，例如 0,32。请同时指定一个核心的两个线程。此项会取代两项 CPU 预留量。</translation>
    </message>
    <message>
        <source>How firmly CPUs, memory and devices are kept on the same NUMA nodes. best-effort tries; restricted refuses a pod unless it gets the fewest possible; single-numa-node refuses it unless it gets just one.</source>
        <translation>将 CPU、内存和设备保持在相同 NUMA 节点上的严格程度。best-effort 尽力而为；restricted 拒绝无法使用最少 NUMA 节点的 Pod；single-numa-node 拒绝无法只用一个的 Pod。</translation>
    </message>
    <message>
        <source>Topology scope</source>
        <translation>拓扑作用域</translation>
    </message>
    <message>
        <source>Whether NUMA nodes are chosen for each container, or once for the whole pod.</source>
        <translation>是为每个容器分别选择 NUMA 节点，还是为整个 Pod 选择一次。</translation>
    </message>
    <message>
        <source>Among sets of equally many NUMA nodes, picks the one whose nodes are closest together. The machine must state its distances.</source>
        <translation>在 NUMA 节点数相同的集合中，选择彼此最近的一个。机器必须给出距离。</translation>
    </message>
    <message>
        <source>The kubelet does not start on a machine with more NUMA nodes than this.</source>
        <translation>机器的 NUMA 节点多于此数时，kubelet 无法启动。</translation>
    </message>
    <message>
        <source>Reserved on NUMA node %1</source>
        <translation>NUMA 节点 %1 上的预留</translation>
    </message>
    <message>
        <source>This NUMA node&apos;s part of the reserved memory. The parts must add up to the reservations and the eviction threshold, so the others change to match.</source>
        <translation>此 NUMA 节点分担的预留内存。各部分之和必须等于预留量加驱逐阈值，因此其他部分会随之调整。</translation>
    </message>
    <message>
        <source>Memory policy</source>
        <translation>内存策略</translation>
    </message>
    <message>
        <source>With Static, the memory and hugepages of Guaranteed pods are pinned to NUMA nodes.</source>
        <translation>设为 Static 时，Guaranteed Pod 的内存和大页会绑定到 NUMA 节点。</translation>
    </message>
    <message>
        <source>Kept back from pods, and so taken off the node&apos;s allocatable.</source>
        <translation>不供 Pod 使用，因此从节点的可分配量中扣除。</translation>
    </message>
    <message>
        <source>Eviction threshold</source>
        <translation>驱逐阈值</translation>
    </message>
    <message>
        <source>Memory that the kubelet keeps free by evicting pods: an amount such as 100Mi, or a percentage.</source>
        <translation>kubelet 通过驱逐 Pod 来保持空闲的内存：100Mi 这样的数量，或百分比。</translation>
    </message>
    <message>
        <source>CPU for Kubernetes</source>
        <translation>Kubernetes 预留 CPU</translation>
    </message>
    <message>
        <source>CPU for the system</source>
        <translation>系统预留 CPU</translation>
    </message>
    <message>
        <source>Memory for Kubernetes</source>
        <translation>Kubernetes 预留内存</translation>
    </message>
    <message>
        <source>Memory for the system</source>
        <translation>系统预留内存</translation>
    </message>
    <message>
        <source>Pod limit</source>
        <translation>Pod 上限</translation>
    </message>
    <message>
        <source>The most pods that the node runs.</source>
        <translation>节点最多运行的 Pod 数。</translation>
    </message>
    <message>
        <source>CPU Manager</source>
        <translation>CPU 管理器</translation>
    </message>
    <message>
        <source>Topology Manager</source>
        <translation>拓扑管理器</translation>
    </message>
    <message>
        <source>Memory Manager</source>
        <translation>内存管理器</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>the kubelet would not start: %1 cannot be used with %2</source>
        <translation>kubelet 将无法启动：%1 不能与 %2 同时使用</translation>
    </message>
    <message>
        <source>the kubelet would not start: reservedSystemCPUs names CPUs %1, which the machine lacks</source>
        <translation>kubelet 将无法启动：机器没有 reservedSystemCPUs 指定的 CPU %1</translation>
    </message>
    <message>
        <source>the kubelet would not start: the static CPU policy needs some CPU reserved, by reservedSystemCPUs, kubeReserved or systemReserved</source>
        <translation>kubelet 将无法启动：static CPU 策略要求通过 reservedSystemCPUs、kubeReserved 或 systemReserved 预留一些 CPU</translation>
    </message>
    <message>
        <source>the kubelet would not start: align-by-socket needs a machine with at least as many NUMA nodes as sockets</source>
        <translation>kubelet 将无法启动：align-by-socket 要求机器的 NUMA 节点数不少于插槽数</translation>
    </message>
    <message numerus="yes">
        <source>the kubelet would not start: on a machine with %n NUMA node(s), the topology option max-allowable-numa-nodes must be at least %1</source>
        <translation>
            <numerusform>kubelet 将无法启动：在有 %n 个 NUMA 节点的机器上，拓扑选项 max-allowable-numa-nodes 至少须为 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the kubelet would not start: prefer-closest-numa-nodes needs the distances between the NUMA nodes, which the machine does not state</source>
        <translation>kubelet 将无法启动：prefer-closest-numa-nodes 需要 NUMA 节点间的距离，而机器未给出</translation>
    </message>
    <message>
        <source>the kubelet would not start: reservedMemory names NUMA node %1, which the machine lacks</source>
        <translation>kubelet 将无法启动：机器没有 reservedMemory 指定的 NUMA 节点 %1</translation>
    </message>
    <message>
        <source>the kubelet would not start: reservedMemory can hold only memory, not %1</source>
        <translation>kubelet 将无法启动：reservedMemory 只能包含内存，不能包含 %1</translation>
    </message>
    <message>
        <source>the kubelet would not start: the Static memory policy needs some memory reserved, by kubeReserved, systemReserved or evictionHard</source>
        <translation>kubelet 将无法启动：Static 内存策略要求通过 kubeReserved、systemReserved 或 evictionHard 预留一些内存</translation>
    </message>
    <message>
        <source>the kubelet would not start: reservedMemory adds up to %1, but must equal kubeReserved, systemReserved and the eviction threshold together: %2</source>
        <translation>kubelet 将无法启动：reservedMemory 合计为 %1，但必须等于 kubeReserved、systemReserved 与驱逐阈值之和：%2</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>There are too many combinations of NUMA nodes to compare, so Numascape stops rather than guess. The kubelet would try every one of them.</source>
        <translation>要比较的 NUMA 节点组合太多，Numascape 就此停止，不作猜测。kubelet 会逐一尝试所有组合。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>%n 个 CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n 个 GPU</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>NUMA node %1</source>
        <translation>NUMA 节点 %1</translation>
    </message>
    <message>
        <source>NUMA nodes %1</source>
        <translation>NUMA 节点 %1</translation>
    </message>
    <message>
        <source>no more on any other</source>
        <translation>其余的也不更多</translation>
    </message>
    <message>
        <source>the container %1 holds the exclusive CPUs %2, which needs cpuManagerPolicy: static</source>
        <translation>容器 %1 占用独占 CPU %2，这需要 cpuManagerPolicy: static</translation>
    </message>
    <message>
        <source>%1 cannot be as saved: of %2, its container %3 holds %4 for itself, but this kubelet gives it %5</source>
        <translation>%1 不可能是保存的那样：就 %2 而言，其容器 %3 独占 %4，但此 kubelet 给它的是 %5</translation>
    </message>
    <message>
        <source>%1 holds CPUs %2, which are reserved</source>
        <translation>%1 占用 CPU %2，但它们是预留的</translation>
    </message>
    <message>
        <source>the pods hold more %1 than the NUMA nodes record as taken</source>
        <translation>Pod 占用的 %1 多于 NUMA 节点记录的已用量</translation>
    </message>
    <message>
        <source>CPUs %1 are not shared, which needs cpuManagerPolicy: static</source>
        <translation>CPU %1 不是共享的，这需要 cpuManagerPolicy: static</translation>
    </message>
    <message>
        <source>That breaks up the memory group of %1, which this version of the kubelet does not check.</source>
        <translation>这会拆散 %1 的内存组，而此版本的 kubelet 不检查这一点。</translation>
    </message>
    <message>
        <source>the kubelet would not start: version %1 cannot run a topology policy on more than %2 NUMA nodes</source>
        <translation>kubelet 将无法启动：版本 %1 不能在超过 %2 个 NUMA 节点上使用拓扑策略</translation>
    </message>
    <message>
        <source>the kubelet would not start: version %1 has no option %2, which came with %3</source>
        <translation>kubelet 将无法启动：版本 %1 没有选项 %2，该选项自 %3 起提供</translation>
    </message>
    <message>
        <source>the kubelet would not start: in version %1, the option %2 needs the feature gate %3</source>
        <translation>kubelet 将无法启动：在版本 %1 中，选项 %2 需要特性门控 %3</translation>
    </message>
    <message>
        <source>pins CPUs</source>
        <translation>绑核</translation>
    </message>
    <message>
        <source>%1 asks for %2, which is not a whole number, so it shares CPUs %3.</source>
        <translation>%1 请求 %2，不是整数，因此共享 CPU %3。</translation>
    </message>
    <message numerus="yes">
        <source>These are a few of the sets that %1 NUMA {node|nodes} can form.</source>
        <translation>
            <numerusform>这些只是 %1 个 NUMA 节点可组成的集合中的一部分。</numerusform>
        </translation>
    </message>
    <message>
        <source>no topology policy</source>
        <translation>无拓扑策略</translation>
    </message>
    <message>
        <source>topology policy %1</source>
        <translation>拓扑策略 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 on just %5 NUMA {node|nodes}, because the policy is %3. The machine has enough free, but too scattered: %4.</source>
        <translation>
            <numerusform>由于策略是 %3，%1 需要在仅 %5 个 NUMA 节点上得到 %2。机器的空闲量足够，但过于分散：%4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 asks for %2, but full-pcpus-only hands out whole cores of %3 {CPU|CPUs} each. It would have to ask for a multiple of %3.</source>
        <translation>
            <numerusform>%1 请求 %2，但 full-pcpus-only 只分配完整核心，每个核心 %3 个 CPU。请求量须为 %3 的倍数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 asks for %2, but full-pcpus-only hands out whole cores, and those hold only %3 free {CPU|CPUs}. The reserved CPUs %4 take part of a core each, so their siblings %5 cannot be used.</source>
        <translation>
            <numerusform>%1 请求 %2，但 full-pcpus-only 只分配完整核心，而完整核心中只有 %3 个空闲 CPU。预留的 CPU %4 各占了核心的一部分，因此同核心的 CPU %5 无法使用。</numerusform>
        </translation>
    </message>
    <message>
        <source>aligns whole pods</source>
        <translation>按整个 Pod 对齐</translation>
    </message>
    <message>
        <source>pins memory</source>
        <translation>绑定内存</translation>
    </message>
    <message numerus="yes">
        <source>the kubelet would not start: it cannot reserve %1 of the machine&apos;s %2 {CPU|CPUs}</source>
        <translation>
            <numerusform>kubelet 将无法启动：无法从机器的 %2 个 CPU 中预留 %1 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>latency</name>
    <message>
        <source>measure reads no files; to write one, use --save</source>
        <translation>measure 不读取文件；要写入文件，请使用 --save</translation>
    </message>
    <message numerus="yes">
        <source>measuring for about %n second(s); Ctrl+C cancels</source>
        <translation>
            <numerusform>测量约需 %n 秒；按 Ctrl+C 取消</numerusform>
        </translation>
    </message>
    <message>
        <source>Latencies of %1</source>
        <translation>%1 的延迟</translation>
    </message>
    <message>
        <source>Nanoseconds</source>
        <translation>纳秒</translation>
    </message>
    <message>
        <source>From NUMA node</source>
        <translation>从 NUMA 节点</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>到 %1</translation>
    </message>
    <message>
        <source>A read from</source>
        <translation>读取来源</translation>
    </message>
    <message>
        <source>From CPU to CPU</source>
        <translation>从 CPU 到 CPU</translation>
    </message>
    <message>
        <source>Doubtful: %1</source>
        <translation>存疑：%1</translation>
    </message>
    <message>
        <source>Each CPU against each, from %1 (%2) to %3 (%4):</source>
        <translation>各 CPU 两两之间，从 %1（%2）到 %3（%4）：</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>%n 个 CPU</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NUMA node(s) numbered %1</source>
        <translation>
            <numerusform>编号为 %1 的 %n 个 NUMA 节点</numerusform>
        </translation>
    </message>
    <message>
        <source>these latencies are of %1, which the node %2 is not known to have</source>
        <translation>这些延迟针对 %1，但不知道节点 %2 有这样的硬件</translation>
    </message>
    <message>
        <source>these latencies are of %1, and no node is known to have such hardware; add that machine&apos;s lscpu output or hwloc XML</source>
        <translation>这些延迟针对 %1，但没有已知节点有这样的硬件；请添加该机器的 lscpu 输出或 hwloc XML</translation>
    </message>
    <message>
        <source>these latencies could be of %1 or of %2; name the file after the node that was measured</source>
        <translation>这些延迟可能属于 %1，也可能属于 %2；请用被测节点的名称命名文件</translation>
    </message>
    <message>
        <source>%1 gives the latencies of %2</source>
        <translation>%1 给出了 %2 的延迟</translation>
    </message>
    <message numerus="yes">
        <source>this row needs %n figure(s)</source>
        <translation>
            <numerusform>此行需要 %n 个数值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the table lacks %n row(s); the text may be cut off</source>
        <translation>
            <numerusform>表格缺少 %n 行；文本可能被截断</numerusform>
        </translation>
    </message>
    <message>
        <source>the CPUs of a core-to-core table must be in ascending order</source>
        <translation>核间延迟表中的 CPU 必须按升序排列</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1</source>
        <translation>文本超过了 %1 的上限</translation>
    </message>
    <message>
        <source>%1 is no latency from %2 to %3 nanoseconds</source>
        <translation>%1 不是 %2 到 %3 纳秒之间的延迟</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of nanoseconds</source>
        <translation>“%1”不是纳秒数</translation>
    </message>
    <message>
        <source>a core-to-core table must have from 2 to %1 CPUs</source>
        <translation>核间延迟表必须有 2 到 %1 个 CPU</translation>
    </message>
    <message>
        <source>this system does not let a thread be bound to a CPU</source>
        <translation>此系统不允许将线程绑定到 CPU</translation>
    </message>
    <message>
        <source>nothing could be measured on this computer</source>
        <translation>在本机上未能测得任何数据</translation>
    </message>
    <message>
        <source>Timing reads from each cache…</source>
        <translation>正在测量各级缓存的读取…</translation>
    </message>
    <message>
        <source>Timing reads from memory…</source>
        <translation>正在测量内存读取…</translation>
    </message>
    <message>
        <source>Passing data between each two CPUs…</source>
        <translation>正在每两个 CPU 之间传递数据…</translation>
    </message>
    <message>
        <source>the table of idle latencies is missing; the text may be cut off</source>
        <translation>缺少空闲延迟表；文本可能被截断</translation>
    </message>
    <message>
        <source>this output of mlc has no idle latencies; run &quot;mlc --latency_matrix&quot;</source>
        <translation>这份 mlc 输出不含空闲延迟；请运行“mlc --latency_matrix”</translation>
    </message>
    <message numerus="yes">
        <source>this table needs %n row(s)</source>
        <translation>
            <numerusform>此表需要 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>the latencies name CPUs or NUMA nodes that the machine does not have</source>
        <translation>延迟中提到了该机器没有的 CPU 或 NUMA 节点</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Memory nearby</source>
        <translation>近端内存</translation>
    </message>
    <message>
        <source>Other memory of the socket</source>
        <translation>同一插槽的其他内存</translation>
    </message>
    <message>
        <source>Memory of another socket</source>
        <translation>另一插槽的内存</translation>
    </message>
    <message>
        <source>Memory without CPUs</source>
        <translation>没有 CPU 的内存</translation>
    </message>
    <message>
        <source>Same core</source>
        <translation>同一核心</translation>
    </message>
    <message>
        <source>Same L3 cache</source>
        <translation>同一 L3 缓存</translation>
    </message>
    <message>
        <source>Same socket</source>
        <translation>同一插槽</translation>
    </message>
    <message>
        <source>Other socket</source>
        <translation>另一插槽</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>L%1 cache, %2</source>
        <translation>L%1 缓存，%2</translation>
    </message>
    <message>
        <source>measured latencies</source>
        <translation>实测延迟</translation>
    </message>
    <message>
        <source>measured with %1</source>
        <translation>由 %1 测得</translation>
    </message>
    <message>
        <source>This is a virtual machine. Its cores and caches may not be the real ones, and its host may move them at any time.</source>
        <translation>这是一台虚拟机。它的核心和缓存未必是真实的，宿主机也可能随时迁移它们。</translation>
    </message>
    <message>
        <source>The timings were unsteady, as when other programs are running. Measure again while the computer is idle.</source>
        <translation>计时不稳定，像是有其他程序在运行。请在电脑空闲时重新测量。</translation>
    </message>
    <message>
        <source>The L3 cache is large enough to have served some of the reads from memory, so memory may be slower than shown.</source>
        <translation>L3 缓存很大，可能承担了部分内存读取，因此内存可能比显示的更慢。</translation>
    </message>
    <message>
        <source>The threads of one core are no closer than other CPUs here, so the measured CPUs may be numbered differently from this hardware&apos;s.</source>
        <translation>这里同一核心的线程并不比其他 CPU 更近，被测 CPU 的编号可能与此硬件不同。</translation>
    </message>
    <message>
        <source>Nothing was measured on this node. Run &quot;numascape measure --save FILE&quot; there and add that file, or the output of mlc or of core-to-core-latency.</source>
        <translation>此节点没有测量值。请在该节点上运行“numascape measure --save FILE”并添加该文件，或添加 mlc 或 core-to-core-latency 的输出。</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) of %1 {was|were} compared.</source>
        <translation>
            <numerusform>比较了 %1 个 CPU 中的 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Latencies</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Each CPU against each, core by core</source>
        <translation>各 CPU 两两之间，按核心排列</translation>
    </message>
    <message>
        <source>CPU %1 and CPU %2: %3</source>
        <translation>CPU %1 与 CPU %2：%3</translation>
    </message>
    <message>
        <source>Measure this computer…</source>
        <translation>测量本机…</translation>
    </message>
    <message>
        <source>Measure this computer</source>
        <translation>测量本机</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>重新测量</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Open as a node</source>
        <translation>作为节点打开</translation>
    </message>
    <message>
        <source>This computer could not be measured.</source>
        <translation>无法测量本机。</translation>
    </message>
    <message>
        <source>Measuring this computer</source>
        <translation>正在测量本机</translation>
    </message>
    <message>
        <source>It takes about ten seconds. The figures are best while no other program is busy.</source>
        <translation>约需十秒。没有其他程序忙碌时，结果最准确。</translation>
    </message>
    <message>
        <source>This computer has one NUMA node, so all its memory is equally near. The caches and the ways between its CPUs still differ.</source>
        <translation>本机只有一个 NUMA 节点，所有内存同样近。但各级缓存和 CPU 之间的路径仍有差别。</translation>
    </message>
    <message numerus="yes">
        <source>This computer has %n NUMA node(s). Open it as a node to see each against each on the Distance tab.</source>
        <translation>
            <numerusform>本机有 %n 个 NUMA 节点。将其作为节点打开，即可在“距离”页查看两两之间的延迟。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save the measurement</source>
        <translation>保存测量结果</translation>
    </message>
    <message>
        <source>YAML files (*.yaml)</source>
        <translation>YAML 文件 (*.yaml)</translation>
    </message>
    <message>
        <source>The measurement was not saved.</source>
        <translation>测量结果未保存。</translation>
    </message>
</context>
<context>
    <name>lesson buttons</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Sockets, cores and threads</source>
        <translation>插槽、核心与线程</translation>
    </message>
    <message>
        <source>Both on NUMA node 1</source>
        <translation>都在 NUMA 节点 1 上</translation>
    </message>
    <message>
        <source>CPUs on 0, memory on 1</source>
        <translation>CPU 在 0，内存在 1</translation>
    </message>
    <message>
        <source>It is refused</source>
        <translation>它会被拒绝</translation>
    </message>
    <message>
        <source>Yes, to two CPUs</source>
        <translation>会，绑定两个 CPU</translation>
    </message>
    <message>
        <source>No, it shares CPUs</source>
        <translation>不会，它共享 CPU</translation>
    </message>
    <message>
        <source>The lowest free numbers</source>
        <translation>编号最小的空闲 CPU</translation>
    </message>
    <message>
        <source>All of socket 1</source>
        <translation>整个插槽 1</translation>
    </message>
    <message>
        <source>Four on each socket</source>
        <translation>每个插槽各四个</translation>
    </message>
    <message>
        <source>From socket 1 alone</source>
        <translation>全部来自插槽 1</translation>
    </message>
    <message>
        <source>From both sockets</source>
        <translation>来自两个插槽</translation>
    </message>
    <message>
        <source>The four topology policies</source>
        <translation>四种拓扑策略</translation>
    </message>
    <message>
        <source>It splits the pod</source>
        <translation>分散放置 Pod</translation>
    </message>
    <message>
        <source>It refuses the pod</source>
        <translation>拒绝 Pod</translation>
    </message>
    <message>
        <source>A node with room refuses a pod</source>
        <translation>节点有余量，却拒绝了 Pod</translation>
    </message>
    <message>
        <source>node-01</source>
        <translation>node-01</translation>
    </message>
    <message>
        <source>node-02</source>
        <translation>node-02</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>都不选</translation>
    </message>
    <message>
        <source>It runs on both NUMA nodes</source>
        <translation>跨两个 NUMA 节点运行</translation>
    </message>
    <message>
        <source>It waits for CPUs</source>
        <translation>等待 CPU</translation>
    </message>
    <message>
        <source>It fails</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Yes, they will share a core</source>
        <translation>会，它们将共用一个核心</translation>
    </message>
    <message>
        <source>No, each has its own CPUs</source>
        <translation>不会，各有各的 CPU</translation>
    </message>
    <message>
        <source>It gets four CPUs</source>
        <translation>它得到四个 CPU</translation>
    </message>
    <message>
        <source>Yes, on NUMA node 1</source>
        <translation>会，在 NUMA 节点 1 上</translation>
    </message>
    <message>
        <source>No, on NUMA node 0</source>
        <translation>不会，在 NUMA 节点 0 上</translation>
    </message>
    <message>
        <source>The one on NUMA node 0</source>
        <translation>NUMA 节点 0 上的那个</translation>
    </message>
    <message>
        <source>The one on NUMA node 1</source>
        <translation>NUMA 节点 1 上的那个</translation>
    </message>
    <message>
        <source>Either of them</source>
        <translation>两个都有可能</translation>
    </message>
    <message>
        <source>Yes, both GPUs are free</source>
        <translation>能，两个 GPU 都空闲</translation>
    </message>
    <message>
        <source>Beside the first</source>
        <translation>和第一个放在一起</translation>
    </message>
    <message>
        <source>On an empty node</source>
        <translation>放在空节点上</translation>
    </message>
    <message>
        <source>Find the middle way: get all five pods running, with no more than two on any node.</source>
        <translation>找个折中的办法：让五个 Pod 都运行起来，且每个节点上不超过两个。</translation>
    </message>
    <message>
        <source>It keeps 12 CPUs</source>
        <translation>保持 12 个 CPU</translation>
    </message>
    <message>
        <source>It shrinks to 10 CPUs</source>
        <translation>缩小到 10 个 CPU</translation>
    </message>
    <message>
        <source>About 2</source>
        <translation>大约 2 个</translation>
    </message>
    <message>
        <source>About 6</source>
        <translation>大约 6 个</translation>
    </message>
    <message>
        <source>All 12</source>
        <translation>全部 12 个</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>socket, sockets</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>The place on the mainboard for one processor, and so the processor in it. Each has its own cores, caches and memory channels.</source>
        <translation>主板上安装一颗处理器的位置，也指装在其中的处理器。每个插槽都有自己的核心、缓存和内存通道。</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>core, cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>One physical processing unit of a processor. With SMT it runs two or more hardware threads at once.</source>
        <translation>处理器中的一个物理处理单元。借助 SMT，它可同时运行两个或更多硬件线程。</translation>
    </message>
    <message>
        <source>Thread (CPU)</source>
        <translation>线程（CPU）</translation>
    </message>
    <message>
        <source>thread, threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>One stream of instructions that a core can run. Linux and Kubernetes count each hardware thread as one CPU.</source>
        <translation>核心可以运行的一条指令流。Linux 和 Kubernetes 把每个硬件线程算作一个 CPU。</translation>
    </message>
    <message>
        <source>SMT</source>
        <translation>SMT</translation>
    </message>
    <message>
        <source>SMT, Hyper-Threading, sibling, siblings</source>
        <translation>SMT,超线程,Hyper-Threading,兄弟线程,同核心</translation>
    </message>
    <message>
        <source>Simultaneous multithreading, which Intel calls Hyper-Threading. The threads of one core, called siblings, share its arithmetic units and nearest caches, and so can slow each other down.</source>
        <translation>同步多线程，Intel 称之为超线程。同一核心的线程叫作兄弟线程，它们共用该核心的运算单元和最近的缓存，因此可能互相拖慢。</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA 节点</translation>
    </message>
    <message>
        <source>NUMA node, NUMA nodes, NUMA</source>
        <translation>NUMA 节点,NUMA</translation>
    </message>
    <message>
        <source>A group of CPUs with the memory and devices nearest to them; a socket holds one or several. NUMA stands for non-uniform memory access, since the memory of other NUMA nodes is slower to reach.</source>
        <translation>一组 CPU 以及离它们最近的内存和设备；一个插槽包含一个或多个 NUMA 节点。NUMA 意为非一致性内存访问，因为访问其他 NUMA 节点的内存较慢。</translation>
    </message>
    <message>
        <source>L3 cache</source>
        <translation>L3 缓存</translation>
    </message>
    <message>
        <source>L3 cache, L3 caches, L3, uncore cache</source>
        <translation>L3 缓存,L3,uncore 缓存</translation>
    </message>
    <message>
        <source>The largest cache of a processor, shared by a group of cores. Threads under one L3 cache exchange data faster than threads under two.</source>
        <translation>处理器中最大的缓存，由一组核心共用。同一 L3 缓存下的线程交换数据，比分属两个 L3 缓存的线程更快。</translation>
    </message>
    <message>
        <source>Relative distance</source>
        <translation>相对距离</translation>
    </message>
    <message>
        <source>distance, distances</source>
        <translation>相对距离,距离</translation>
    </message>
    <message>
        <source>The firmware&apos;s rating of the way from one NUMA node to another, where 10 means local. It is not a measured time.</source>
        <translation>固件为 NUMA 节点之间的路径给出的标称值，10 表示本地。它不是实测时间。</translation>
    </message>
    <message>
        <source>Hugepages</source>
        <translation>大页</translation>
    </message>
    <message>
        <source>hugepages, hugepage</source>
        <translation>大页,hugepages</translation>
    </message>
    <message>
        <source>Memory set aside in pages of 2 MiB or 1 GiB, which makes addresses quicker to look up. Pods request it apart from ordinary memory.</source>
        <translation>以 2 MiB 或 1 GiB 为一页单独划出的内存，可加快地址查找。Pod 请求大页时与普通内存分开计算。</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>NIC, NICs</source>
        <translation>网卡,NIC</translation>
    </message>
    <message>
        <source>A network card. Like a GPU, it is wired to one NUMA node, and is slower to reach from the others.</source>
        <translation>网络接口卡（NIC）。和 GPU 一样，它连在某一个 NUMA 节点上，从其他 NUMA 节点访问较慢。</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>scheduler, kube-scheduler</source>
        <translation>调度器,kube-scheduler</translation>
    </message>
    <message>
        <source>The part of a cluster that picks a node for each pod. It filters out the nodes that cannot hold the pod, scores the rest, and picks the highest total.</source>
        <translation>集群中为每个 Pod 挑选节点的组件。它过滤掉容纳不下 Pod 的节点，给其余节点打分，再选出总分最高的。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>filter, filters</source>
        <translation>过滤器,过滤</translation>
    </message>
    <message>
        <source>A test that the scheduler puts to every node, such as whether enough memory is free. A node that fails one is not scored.</source>
        <translation>调度器对每个节点做的一项检查，例如空闲内存是否足够。只要有一项未通过，节点就不参与打分。</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>taint, taints, toleration, tolerations</source>
        <translation>污点,容忍</translation>
    </message>
    <message>
        <source>A mark on a node that keeps pods away, unless they have a toleration that matches it.</source>
        <translation>节点上的一种标记，用来挡住 Pod，除非 Pod 带有与之匹配的容忍度。</translation>
    </message>
    <message>
        <source>Kubelet</source>
        <translation>kubelet</translation>
    </message>
    <message>
        <source>kubelet</source>
        <translation>kubelet</translation>
    </message>
    <message>
        <source>The agent that runs pods on a node. It chooses their CPUs, memory and devices, and can refuse a pod that the scheduler has sent.</source>
        <translation>在节点上运行 Pod 的代理。它为 Pod 选择 CPU、内存和设备，也可以拒绝调度器送来的 Pod。</translation>
    </message>
    <message>
        <source>Admission</source>
        <translation>准入</translation>
    </message>
    <message>
        <source>admission, admit, admits, admitted</source>
        <translation>准入</translation>
    </message>
    <message>
        <source>The node&apos;s own decision on a pod that has been sent to it. A pod that is refused here fails; it is not sent on to another node.</source>
        <translation>节点自己决定是否接收送来的 Pod。在这一步被拒绝的 Pod 会失败，不会被转送到其他节点。</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>request, requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>The amount of a resource that is set aside for a container. The scheduler counts requests, not what pods really use.</source>
        <translation>为容器留出的资源量。调度器计算的是请求，而不是 Pod 的实际用量。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>limit, limits</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>The most of a resource that a container may use. Where only a limit is given, the request is the same.</source>
        <translation>容器对某种资源的最大允许用量。如果只给出限制，请求就与限制相同。</translation>
    </message>
    <message>
        <source>Allocatable</source>
        <translation>可分配</translation>
    </message>
    <message>
        <source>allocatable</source>
        <translation>可分配</translation>
    </message>
    <message>
        <source>What a node offers to pods, which is its capacity less what is reserved for the system.</source>
        <translation>节点提供给 Pod 的资源，即节点容量减去为系统预留的部分。</translation>
    </message>
    <message>
        <source>Reserved CPUs</source>
        <translation>预留 CPU</translation>
    </message>
    <message>
        <source>reserved CPU, reserved CPUs, reserved</source>
        <translation>预留 CPU,预留的 CPU,预留</translation>
    </message>
    <message>
        <source>CPUs kept for the operating system and the node&apos;s agents. No pod gets them for its own.</source>
        <translation>留给操作系统和节点代理的 CPU。任何 Pod 都不能独占它们。</translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation>Guaranteed</translation>
    </message>
    <message>
        <source>The QoS class of a pod in which every container has CPU and memory limits equal to its requests. The kubelet pins only such pods.</source>
        <translation>一种 QoS 类：Pod 的每个容器都设有 CPU 和内存限制，且与请求相等。kubelet 只为这类 Pod 绑核和绑定内存。</translation>
    </message>
    <message>
        <source>Burstable</source>
        <translation>Burstable</translation>
    </message>
    <message>
        <source>The QoS class of a pod that has some CPU or memory request or limit, but is not Guaranteed. It runs in the shared pool.</source>
        <translation>一种 QoS 类：Pod 设有 CPU 或内存的请求或限制，但不属于 Guaranteed。它在共享池中运行。</translation>
    </message>
    <message>
        <source>BestEffort</source>
        <translation>BestEffort</translation>
    </message>
    <message>
        <source>The QoS class of a pod with no CPU or memory request or limit. It gets what the others leave, and is among the first to be evicted.</source>
        <translation>一种 QoS 类：Pod 没有任何 CPU 或内存的请求和限制。它只能用其他 Pod 剩下的资源，也属于最先被驱逐的一批。</translation>
    </message>
    <message>
        <source>Pinning</source>
        <translation>绑核与内存绑定</translation>
    </message>
    <message>
        <source>pinned, pinning, pins, exclusive</source>
        <translation>绑核,独占,内存绑定,绑定内存</translation>
    </message>
    <message>
        <source>Tying a container to certain CPUs, which no other pod may then use, or to the memory of certain NUMA nodes.</source>
        <translation>把容器固定到某些 CPU 上，其他 Pod 便不能再使用这些 CPU；或把它固定到某些 NUMA 节点的内存上。</translation>
    </message>
    <message>
        <source>Shared pool</source>
        <translation>共享池</translation>
    </message>
    <message>
        <source>shared pool</source>
        <translation>共享池</translation>
    </message>
    <message>
        <source>The CPUs that no pod holds for its own. Every container that is not pinned runs on them.</source>
        <translation>未被任何 Pod 独占的 CPU。所有未绑核的容器都在这些 CPU 上运行。</translation>
    </message>
    <message>
        <source>CPU Manager</source>
        <translation>CPU 管理器</translation>
    </message>
    <message>
        <source>CPU Manager, static policy</source>
        <translation>CPU 管理器,static 策略,static CPU 策略</translation>
    </message>
    <message>
        <source>The part of the kubelet that pins CPUs. Under its static policy, each container of a Guaranteed pod that requests whole CPUs gets CPUs of its own.</source>
        <translation>kubelet 中负责绑核的部分。在 static 策略下，Guaranteed Pod 中每个请求整数个 CPU 的容器都会得到独占 CPU。</translation>
    </message>
    <message>
        <source>Memory Manager</source>
        <translation>内存管理器</translation>
    </message>
    <message>
        <source>The part of the kubelet that pins the memory of Guaranteed pods to NUMA nodes, if its policy is Static.</source>
        <translation>kubelet 中负责绑定内存的部分。策略为 Static 时，它把 Guaranteed Pod 的内存绑定到 NUMA 节点。</translation>
    </message>
    <message>
        <source>Topology Manager</source>
        <translation>拓扑管理器</translation>
    </message>
    <message>
        <source>The part of the kubelet that tries to take a pod&apos;s CPUs, memory and devices from the same NUMA nodes. If its policy cannot be met, it refuses the pod with TopologyAffinityError.</source>
        <translation>kubelet 的一部分，它尽量让 Pod 的 CPU、内存和设备来自相同的 NUMA 节点。如果无法满足其策略，就以 TopologyAffinityError 拒绝 Pod。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>hint, hints, preferred</source>
        <translation>提示,首选</translation>
    </message>
    <message>
        <source>A set of NUMA nodes that could supply one resource of a container. It is preferred if no smaller set could do so even on an empty machine.</source>
        <translation>能为容器提供某一种资源的 NUMA 节点集合。如果即使在空机器上也没有更小的集合能做到，它就是首选。</translation>
    </message>
    <message>
        <source>best-effort</source>
        <translation>best-effort</translation>
    </message>
    <message>
        <source>The topology policy that aligns a container where it can, and admits it split where it cannot.</source>
        <translation>一种拓扑策略：能对齐容器就对齐，不能对齐时也准入，让它分散运行。</translation>
    </message>
    <message>
        <source>restricted</source>
        <translation>restricted</translation>
    </message>
    <message>
        <source>The topology policy that admits a container only if all its resources prefer the same set of NUMA nodes. That set can hold several, if the request is too large for one.</source>
        <translation>一种拓扑策略：只有容器的所有资源都首选同一个 NUMA 节点集合，才予以准入。如果请求大到一个 NUMA 节点放不下，该集合可以包含多个。</translation>
    </message>
    <message>
        <source>single-numa-node</source>
        <translation>single-numa-node</translation>
    </message>
    <message>
        <source>The topology policy that admits a container only if its pinned CPUs, pinned memory and devices all fit on one NUMA node.</source>
        <translation>一种拓扑策略：只有容器绑定的 CPU、绑定的内存和设备都能放进同一个 NUMA 节点，才予以准入。</translation>
    </message>
    <message>
        <source>full-pcpus-only</source>
        <translation>full-pcpus-only</translation>
    </message>
    <message>
        <source>full-pcpus-only, SMTAlignmentError</source>
        <translation>full-pcpus-only,SMTAlignmentError</translation>
    </message>
    <message>
        <source>An option of the CPU Manager that refuses, with SMTAlignmentError, a pinned request that is not a whole number of cores or is more than the free cores hold.</source>
        <translation>CPU 管理器的一个选项：绑核请求若不是整数个核心，或超出空闲核心所能提供的数量，就以 SMTAlignmentError 拒绝。</translation>
    </message>
    <message>
        <source>Init container</source>
        <translation>Init 容器</translation>
    </message>
    <message>
        <source>init container, init containers, sidecar, sidecars</source>
        <translation>Init 容器,边车容器,边车</translation>
    </message>
    <message>
        <source>A container that runs to its end before the pod&apos;s main containers start. A sidecar starts in the same way, but keeps running beside them.</source>
        <translation>在 Pod 的主容器启动之前就运行完毕的容器。边车容器的启动方式相同，但会与主容器一起持续运行。</translation>
    </message>
    <message>
        <source>dedicated_cores</source>
        <translation>dedicated_cores</translation>
    </message>
    <message>
        <source>dedicated_cores, numa_binding</source>
        <translation>dedicated_cores,numa_binding</translation>
    </message>
    <message>
        <source>Katalyst&apos;s level for pods with CPUs of their own. Such a pod needs numa_binding, and closes its NUMA node to the pools.</source>
        <translation>Katalyst 中供独占 CPU 的 Pod 使用的级别。这类 Pod 需要 numa_binding，并会使所在的 NUMA 节点对池关闭。</translation>
    </message>
    <message>
        <source>shared_cores</source>
        <translation>shared_cores</translation>
    </message>
    <message>
        <source>Katalyst&apos;s default level. Its pods share a pool of CPUs, which grows and shrinks with their requests.</source>
        <translation>Katalyst 的默认级别。其 Pod 共用一个 CPU 池，池的大小随它们的请求增减。</translation>
    </message>
    <message>
        <source>reclaimed_cores</source>
        <translation>reclaimed_cores</translation>
    </message>
    <message>
        <source>reclaimed_cores, reclaim, reclaimed</source>
        <translation>reclaimed_cores,reclaim,reclaimed,可回收</translation>
    </message>
    <message>
        <source>Katalyst&apos;s level for work that can wait. Its pods run in the pool named reclaim, on the CPUs that the other levels leave.</source>
        <translation>Katalyst 中供不着急的任务使用的级别。其 Pod 在名为 reclaim 的池中运行，使用其他级别剩下的 CPU。</translation>
    </message>
    <message>
        <source>Stranded capacity</source>
        <translation>搁浅容量</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>搁浅</translation>
    </message>
    <message>
        <source>CPUs, memory or GPUs that are free but of little use, because something else that pods need has run out in the same place.</source>
        <translation>虽然空闲却难以利用的 CPU、内存或 GPU，因为在同一位置，Pod 所需的其他资源已经耗尽。</translation>
    </message>
    <message>
        <source>&amp;Open a lesson file…</source>
        <translation>打开课程文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>&amp;Save a copy of this lesson…</source>
        <translation>保存本课程的副本(&amp;S)…</translation>
    </message>
    <message>
        <source>This lesson cannot be played.</source>
        <translation>此课程无法运行。</translation>
    </message>
    <message>
        <source>Saved. Edit the copy in a text editor, then open it.</source>
        <translation>已保存。请用文本编辑器编辑副本，然后打开它。</translation>
    </message>
    <message>
        <source>The copy was not saved.</source>
        <translation>副本未保存。</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>上一步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go to the lesson</source>
        <translation>转到课程(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>关闭课程(&amp;C)</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>显示解法</translation>
    </message>
    <message>
        <source>Start this step again</source>
        <translation>重做这一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓答案</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>That is right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Solved. Well done.</source>
        <translation>完成了，做得好。</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
    <message>
        <source>preemption, evict, evicts, evicting, victim, victims</source>
        <translation>抢占, 驱逐, 被驱逐者</translation>
    </message>
    <message>
        <source>When no node has room for a pod, the scheduler may delete pods of lower priority, its victims, from one node. It goes by the node&apos;s totals, so the kubelet can still refuse the pod.</source>
        <translation>当没有节点能容纳某个 Pod 时，调度器可以从一个节点上删除优先级更低的 Pod，即被驱逐者。它只看节点的总量，因此 kubelet 仍可能拒绝该 Pod。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>priority, priorities</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>A number that a pod takes from its PriorityClass. A pod of higher priority is scheduled first, and may evict pods of lower priority.</source>
        <translation>Pod 从其 PriorityClass 获得的数值。优先级高的 Pod 先被调度，并可驱逐优先级更低的 Pod。</translation>
    </message>
    <message>
        <source>Nominated node</source>
        <translation>提名节点</translation>
    </message>
    <message>
        <source>nominated</source>
        <translation>提名</translation>
    </message>
    <message>
        <source>The node on which a pending pod has evicted others. While they end, the room is kept for it against pods of the same or a lower priority.</source>
        <translation>待调度的 Pod 已在其上驱逐了其他 Pod 的节点。在它们终止期间，空间会为它保留，优先级相同或更低的 Pod 不能占用。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Save your answers</source>
        <translation>保存答案</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>全部课程</translation>
    </message>
    <message>
        <source>Hand in your homework</source>
        <translation>提交作业</translation>
    </message>
    <message>
        <source>What to take away</source>
        <translation>要点</translation>
    </message>
    <message>
        <source>Save your answers, and give the file to your teacher.</source>
        <translation>保存你的答案，并把文件交给老师。</translation>
    </message>
    <message>
        <source>That was the last step.</source>
        <translation>这是最后一步。</translation>
    </message>
    <message>
        <source>Questions and tasks answered: %1 of %2</source>
        <translation>已作答的问题和任务：%1/%2</translation>
    </message>
    <message>
        <source>Questions and tasks that you got right: %1 of %2</source>
        <translation>答对的问题和任务：%1/%2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一课：%1</translation>
    </message>
    <message>
        <source>Go on at step %1</source>
        <translation>从第 %1 步继续</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation>已完成 %1/%2</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>&amp;All lessons</source>
        <translation>全部课程(&amp;A)</translation>
    </message>
    <message>
        <source>Save your answers to “%1”?</source>
        <translation>保存你对“%1”的答案吗？</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>提示：</translation>
    </message>
    <message>
        <source>You have gone on, so this answer stands.</source>
        <translation>你已继续往下，因此此答案不能再改。</translation>
    </message>
    <message>
        <source>Noted. You can change your answer until you go on.</source>
        <translation>已记录。继续往下之前，你还可以修改答案。</translation>
    </message>
    <message>
        <source>Choose an answer to go on.</source>
        <translation>请选择一个答案以继续。</translation>
    </message>
    <message>
        <source>Not “%1”.</source>
        <translation>不是“%1”。</translation>
    </message>
    <message>
        <source>This is one solution.</source>
        <translation>这是一种解法。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>还没完成。</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>The pod&apos;s YAML</source>
        <translation>Pod 的 YAML</translation>
    </message>
    <message>
        <source>You can edit this</source>
        <translation>可以编辑</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>Line %1: “%2” has no effect here.</source>
        <translation>第 %1 行：“%2”在这里不起作用。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Why NUMA matters</source>
        <translation>为什么 NUMA 很重要</translation>
    </message>
    <message>
        <source>Where a program runs decides how fast it runs. Keep its threads **near their memory**, give busy threads **cores of their own**, and keep threads that talk **under one L3 cache**. The other lessons show who decides that in a cluster.</source>
        <translation>程序在哪里运行，决定了它跑得多快。让线程**靠近自己的内存**，给繁忙的线程**独立的核心**，让互相通信的线程**共用一个 L3 缓存**。其他课程将说明在集群中由谁来决定这些。</translation>
    </message>
    <message>
        <source>This server has two processors, and each has memory of its own.</source>
        <translation>这台服务器有两个处理器，各有自己的内存。</translation>
    </message>
    <message>
        <source>A program runs on the left [socket]. Each dot is a read that the caches could not answer: a thread asks, and waits until the data is back. That takes 81 nanoseconds (ns), or billionths of a second.</source>
        <translation>一个程序运行在左边的[插槽](socket)上。每个点是一次缓存未能应答的读取：线程发出请求，然后等数据返回。这需要 81 纳秒（ns），一纳秒是十亿分之一秒。</translation>
    </message>
    <message>
        <source>Drag the program&apos;s memory to the other socket.</source>
        <translation>把程序的内存拖到另一个插槽。</translation>
    </message>
    <message>
        <source>Any thread may use any memory. Watch how far its reads have to go.</source>
        <translation>任何线程都能使用任何内存。看看它的读取要走多远。</translation>
    </message>
    <message>
        <source>Drag the blue box at the bottom onto the dashed one, or click the dashed one.</source>
        <translation>把下方的蓝色方框拖到虚线框上，或点击虚线框。</translation>
    </message>
    <message>
        <source>Every read now crosses the link, and takes 131 ns. That is **NUMA**, non-uniform memory access. A processor with its own memory is a [NUMA node].</source>
        <translation>现在每次读取都要经过链路，需要 131 ns。这就是 **NUMA**，即非一致性内存访问。一个处理器连同它自己的内存就是一个 [NUMA 节点](NUMA node)。</translation>
    </message>
    <message>
        <source>A far read takes about 60% longer. How much longer does the whole job take?</source>
        <translation>远端读取大约慢 60%。整个任务会慢多少？</translation>
    </message>
    <message>
        <source>With its memory nearby, this program works half of the time and waits for memory the other half.</source>
        <translation>内存在近端时，这个程序一半时间在计算，另一半时间在等内存。</translation>
    </message>
    <message>
        <source>No longer</source>
        <translation>不会变慢</translation>
    </message>
    <message>
        <source>A thread does nothing while it waits, so longer waits add up.</source>
        <translation>线程等待时什么也不做，所以更长的等待会累积起来。</translation>
    </message>
    <message>
        <source>About 30% longer</source>
        <translation>大约慢 30%</translation>
    </message>
    <message>
        <source>About 60% longer</source>
        <translation>大约慢 60%</translation>
    </message>
    <message>
        <source>That would hold if the program did nothing but wait.</source>
        <translation>只有程序一直在等待时才会这样。</translation>
    </message>
    <message>
        <source>Only the waiting half grows by 60%, so a job of 1.00 s now takes 1.31 s.</source>
        <translation>只有等待的那一半增加 60%，所以 1.00 秒的任务现在需要 1.31 秒。</translation>
    </message>
    <message>
        <source>Find a program that hardly cares. Make far memory cost it 10% or less.</source>
        <translation>找一个几乎不受影响的程序：让远端内存的代价不超过 10%。</translation>
    </message>
    <message>
        <source>Some programs wait for memory most of the time. Others find nearly everything in their caches.</source>
        <translation>有些程序大部分时间在等内存，有些则几乎总能在缓存里找到数据。</translation>
    </message>
    <message>
        <source>Move the slider to the left, and watch the lower time in the race.</source>
        <translation>把滑块向左移，观察比赛中下面那个时间。</translation>
    </message>
    <message>
        <source>A video encoder may be like this. A database that looks things up all over its memory is at the other end.</source>
        <translation>视频编码器可能就是这样。在内存各处查找数据的数据库则是另一个极端。</translation>
    </message>
    <message>
        <source>Other programs need the link too. Make this one take twice as long.</source>
        <translation>其他程序也要用这条链路。让这个程序的耗时翻倍。</translation>
    </message>
    <message>
        <source>A link carries only so much. When it is nearly full, reads queue in front of it.</source>
        <translation>链路的容量有限。快满时，读取就会在它前面排队。</translation>
    </message>
    <message>
        <source>Little happens until the link is about three quarters full.</source>
        <translation>链路用到大约四分之三之前，变化不大。</translation>
    </message>
    <message>
        <source>With far memory, a program&apos;s speed depends on what its neighbours do.</source>
        <translation>内存在远端时，程序的速度取决于它的邻居在做什么。</translation>
    </message>
    <message>
        <source>Make it fast again, without moving its memory.</source>
        <translation>不移动内存，让它重新快起来。</translation>
    </message>
    <message>
        <source>Copying gigabytes to the other socket takes time, and the other programs will not go away.</source>
        <translation>把几 GB 数据复制到另一个插槽需要时间，而其他程序也不会消失。</translation>
    </message>
    <message>
        <source>Drag the threads.</source>
        <translation>拖动线程。</translation>
    </message>
    <message>
        <source>With threads and memory together, no read crosses the link, however busy it is.</source>
        <translation>线程和内存在一起时，无论链路多忙，读取都不必经过它。</translation>
    </message>
    <message>
        <source>Now look inside the cores. Drag thread B onto the core that runs A.</source>
        <translation>现在看看核心内部。把线程 B 拖到运行 A 的核心上。</translation>
    </message>
    <message>
        <source>A [core] runs two [threads], and Linux calls each a CPU. But it has only one set of arithmetic units.</source>
        <translation>一个[核心](core)运行两个[线程](threads)，Linux 把每个线程都叫作一个 CPU。但核心只有一组运算单元。</translation>
    </message>
    <message>
        <source>The free place is right beside A.</source>
        <translation>空位就在 A 旁边。</translation>
    </message>
    <message>
        <source>They must take turns, so two CPUs on one core are worth less than two cores.</source>
        <translation>它们必须轮流使用，所以同一核心上的两个 CPU 不如两个核心。</translation>
    </message>
    <message>
        <source>Which two threads lose least by sharing a core?</source>
        <translation>哪两个线程共用一个核心时损失最小？</translation>
    </message>
    <message>
        <source>Two that compute all the time</source>
        <translation>两个一直在计算的</translation>
    </message>
    <message>
        <source>They both want the arithmetic units all the time, and lose most.</source>
        <translation>它们都一直要用运算单元，损失最大。</translation>
    </message>
    <message>
        <source>Two that often wait for memory</source>
        <translation>两个经常等内存的</translation>
    </message>
    <message>
        <source>It makes no difference</source>
        <translation>没有区别</translation>
    </message>
    <message>
        <source>A thread that waits leaves the arithmetic units free.</source>
        <translation>等待中的线程会把运算单元空出来。</translation>
    </message>
    <message>
        <source>One works while the other waits, which is why cores have two threads. Try the slider.</source>
        <translation>一个等待时另一个计算，这正是核心有两个线程的原因。试试滑块。</translation>
    </message>
    <message>
        <source>A and B pass data to each other. How long will that take with B on the next core?</source>
        <translation>A 和 B 互相传递数据。如果 B 在下一个核心上，需要多久？</translation>
    </message>
    <message>
        <source>Now they share an [L3 cache], and a handover takes 23 ns. The next core is on the same socket, but has another L3.</source>
        <translation>现在它们共用一个 [L3 缓存](L3 cache)，一次传递需要 23 ns。下一个核心在同一插槽上，但使用另一个 L3。</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>差不多</translation>
    </message>
    <message>
        <source>Without a common cache, the data must leave the group of cores.</source>
        <translation>没有共同的缓存，数据就必须离开这组核心。</translation>
    </message>
    <message>
        <source>Half as long again</source>
        <translation>多一半时间</translation>
    </message>
    <message>
        <source>The way between two L3 caches costs far more than that.</source>
        <translation>两个 L3 缓存之间的路程代价远不止这些。</translation>
    </message>
    <message>
        <source>Several times as long</source>
        <translation>好几倍</translation>
    </message>
    <message>
        <source>The median on this machine is 151 ns, not far from the other socket&apos;s 197.</source>
        <translation>这台机器上的中位数是 151 ns，与另一插槽的 197 相差不远。</translation>
    </message>
    <message>
        <source>Give B a core of its own, as close to A as you can.</source>
        <translation>给 B 一个独立的核心，并尽量靠近 A。</translation>
    </message>
    <message>
        <source>Try every kind of place on the way.</source>
        <translation>顺便把每种位置都试一试。</translation>
    </message>
    <message>
        <source>The same core is quickest, but there they would take turns. What is the next best thing to share?</source>
        <translation>同一核心最快，但它们得轮流运行。退一步，共用什么最好？</translation>
    </message>
    <message>
        <source>Two cores under one L3 cache. To see these times for your own processor, choose *Measure this computer*.</source>
        <translation>同一 L3 缓存下的两个核心。想看自己处理器的这些时间，请选择 *测量本机*。</translation>
    </message>
    <message>
        <source>What Kubernetes calls a CPU is one **thread**, here half a core. Neighbouring CPU numbers need not be neighbours in the machine.</source>
        <translation>Kubernetes 所说的一个 CPU 是一个**线程**，在这里是半个核心。编号相邻的 CPU 在机器里未必相邻。</translation>
    </message>
    <message>
        <source>This is one server. Kubernetes calls it a [node].</source>
        <translation>这是一台服务器。Kubernetes 称它为[节点](Node)。</translation>
    </message>
    <message>
        <source>[Kubernetes] runs programs on many servers, and decides what goes where. This one has two [sockets], each holding a processor with its own memory.</source>
        <translation>[Kubernetes] 在许多服务器上运行程序，并决定谁去哪里。这台服务器有两个[插槽](Socket)，各装一颗处理器，各有自己的内存。</translation>
    </message>
    <message>
        <source>Each processor has four [cores], and each core runs two [threads].</source>
        <translation>每颗处理器有四个[核心](Core)，每个核心运行两个[线程](threads)。</translation>
    </message>
    <message>
        <source>The lit pair is one core. Its two threads share the parts that do the arithmetic, so together they are far less than twice as fast as one.</source>
        <translation>高亮的一对就是一个核心。它的两个线程共用运算单元，所以合起来远不到一个线程的两倍快。</translation>
    </message>
    <message>
        <source>How many CPUs does Kubernetes count on this node?</source>
        <translation>Kubernetes 认为这个节点有多少个 CPU？</translation>
    </message>
    <message>
        <source>That is the number of processors, which shops call CPUs. Kubernetes counts finer.</source>
        <translation>这是处理器的数量，商家称之为 CPU。Kubernetes 数得更细。</translation>
    </message>
    <message>
        <source>That is the number of cores, and each of them runs two threads.</source>
        <translation>这是核心的数量，而每个核心运行两个线程。</translation>
    </message>
    <message>
        <source>Linux and Kubernetes call every thread a CPU: each numbered box is one.</source>
        <translation>Linux 和 Kubernetes 把每个线程都叫作一个 CPU：每个带编号的方格就是一个。</translation>
    </message>
    <message>
        <source>A [pod] is a program as Kubernetes runs it. Here comes one, named `web`.</source>
        <translation>[Pod] 就是由 Kubernetes 运行的程序。这里来了一个，名叫 `web`。</translation>
    </message>
    <message>
        <source>A pod says how many CPUs and how much memory it needs. This one asked for two CPUs of its own, and got both threads of one core. The grey CPUs are [reserved] for the system.</source>
        <translation>Pod 会说明自己需要多少 CPU 和内存。这个 Pod 要两个独占的 CPU，得到了同一核心的两个线程。灰色的 CPU 是为系统[预留](reserved)的。</translation>
    </message>
    <message>
        <source>The pod `database` also asks for two CPUs. The first is CPU 2. Which is the second?</source>
        <translation>Pod `database` 也要两个 CPU。第一个是 CPU 2，第二个是哪个？</translation>
    </message>
    <message>
        <source>CPU 3</source>
        <translation>CPU 3</translation>
    </message>
    <message>
        <source>It has the next number, but it belongs to another core.</source>
        <translation>它的编号紧随其后，但属于另一个核心。</translation>
    </message>
    <message>
        <source>CPU 6</source>
        <translation>CPU 6</translation>
    </message>
    <message>
        <source>That is on the other socket, far from CPU 2.</source>
        <translation>它在另一个插槽上，离 CPU 2 很远。</translation>
    </message>
    <message>
        <source>CPU 10</source>
        <translation>CPU 10</translation>
    </message>
    <message>
        <source>CPUs 2 and 10 are one core. This machine numbers the first thread of every core before any second thread.</source>
        <translation>CPU 2 和 10 是同一个核心。这台机器先给每个核心的第一个线程编号，再给第二个线程编号。</translation>
    </message>
    <message>
        <source>The pod `encoder` needs three whole cores. Correct what it asks for, and place it.</source>
        <translation>Pod `encoder` 需要三个完整核心。请改正它的请求，再放置它。</translation>
    </message>
    <message>
        <source>A pod is written in [YAML]. Change both of its `cpu` lines, and watch the hatched CPUs that it would get.</source>
        <translation>Pod 用 [YAML] 写成。请修改两处 `cpu`，并观察它将得到的、带斜线的 CPU。</translation>
    </message>
    <message>
        <source>Three CPUs are only a core and a half. Ask for two CPUs for each core, then press *Place it*.</source>
        <translation>三个 CPU 只是一个半核心。请按每个核心两个 CPU 来请求，再点击*放置*。</translation>
    </message>
    <message>
        <source>Each number under `limits` must equal the one under `requests`.</source>
        <translation>`limits` 下的每个数都必须等于 `requests` 下的数。</translation>
    </message>
    <message>
        <source>CPUs of its own: %1. That is not three cores of two threads.</source>
        <translation>独占的 CPU：%1 个。这不是三个双线程核心。</translation>
    </message>
    <message>
        <source>Three cores are six CPUs. They lie on socket 1, since socket 0 had only one core left.</source>
        <translation>三个核心就是六个 CPU。它们位于插槽 1，因为插槽 0 只剩一个核心。</translation>
    </message>
    <message>
        <source>Who gets CPUs of their own</source>
        <translation>谁能独占 CPU</translation>
    </message>
    <message>
        <source>A pod is pinned only if it is **Guaranteed**, with every limit equal to its request, and asks for a **whole number** of CPUs. All other pods share what is left.</source>
        <translation>只有 **Guaranteed**（每项限制都等于请求）且请求**整数个** CPU 的 Pod 才会绑核。其他 Pod 共用剩下的 CPU。</translation>
    </message>
    <message>
        <source>Most pods take turns on the same CPUs, the [shared pool].</source>
        <translation>大多数 Pod 轮流使用同一批 CPU，即[共享池](shared pool)。</translation>
    </message>
    <message>
        <source>The pod `batch` may run on any lit CPU, and Linux moves it about. That suits most programs, but a busy neighbour can make them wait.</source>
        <translation>Pod `batch` 可以在任何高亮的 CPU 上运行，由 Linux 来回调动。这对多数程序已经够用，但繁忙的邻居会让它们等待。</translation>
    </message>
    <message>
        <source>A pod that must not wait can be [pinned] to CPUs of its own.</source>
        <translation>不能等待的 Pod 可以[绑核](Pinning)，独占一些 CPU。</translation>
    </message>
    <message>
        <source>The pod `database` has four. They have left the shared pool: no other pod may run on them, even while they are idle.</source>
        <translation>Pod `database` 独占四个。它们已离开共享池：即使空闲，其他 Pod 也不能使用。</translation>
    </message>
    <message>
        <source>Two numbers decide who is pinned, the [request] and the [limit].</source>
        <translation>谁能绑核由两个数决定：[请求](Request)和[限制](Limit)。</translation>
    </message>
    <message>
        <source>The request is what is set aside for a pod, and the limit is the most that it may use. In `database` they are equal, for CPUs and for memory.</source>
        <translation>请求（`requests`）是为 Pod 留出的量，限制（`limits`）是它最多能用的量。`database` 的 CPU 和内存，两者都相等。</translation>
    </message>
    <message>
        <source>From them comes the pod&apos;s [QoS class], short for *quality of service*.</source>
        <translation>由此得出 Pod 的 [QoS 类](QoS class)，QoS 即*服务质量*。</translation>
    </message>
    <message>
        <source>[Guaranteed]: CPU and memory both have a limit equal to the request. [BestEffort]: no requests or limits at all. [Burstable]: anything between. Only Guaranteed pods, marked G, are pinned.</source>
        <translation>[Guaranteed]：CPU 和内存的限制都等于请求。[BestEffort]：没有任何请求和限制。[Burstable]：介于两者之间。只有标着 G 的 Guaranteed Pod 才会绑核。</translation>
    </message>
    <message>
        <source>How many CPUs of its own does the pod `proxy` get?</source>
        <translation>Pod `proxy` 能独占几个 CPU？</translation>
    </message>
    <message>
        <source>It is Guaranteed, with a request and a limit of 1.5 CPUs.</source>
        <translation>它是 Guaranteed，请求和限制都是 1.5 个 CPU。</translation>
    </message>
    <message>
        <source>It is not rounded down, and a pod is never half pinned and half shared.</source>
        <translation>不会向下取整，Pod 也不会一半绑核、一半共享。</translation>
    </message>
    <message>
        <source>It is not rounded up: that would hand out more than the pod asked for.</source>
        <translation>不会向上取整：那样就超出了 Pod 的请求。</translation>
    </message>
    <message>
        <source>Only a whole number of CPUs is pinned, so it runs in the shared pool.</source>
        <translation>只有整数个 CPU 才会绑核，所以它在共享池中运行。</translation>
    </message>
    <message>
        <source>The pod `web` asks for two whole CPUs. Is it pinned?</source>
        <translation>Pod `web` 请求两个完整的 CPU。它会绑核吗？</translation>
    </message>
    <message>
        <source>Its CPU limit is two as well. It requests 2 GiB of memory, with a limit of 4 GiB.</source>
        <translation>它的 CPU 限制也是两个。它请求 2 GiB 内存，限制为 4 GiB。</translation>
    </message>
    <message>
        <source>Its CPU numbers are equal, but its memory counts too.</source>
        <translation>它的两个 CPU 数相等，但内存也算在内。</translation>
    </message>
    <message>
        <source>Its memory limit differs from its request. That makes it Burstable, and it joins the shared pool.</source>
        <translation>它的内存限制不等于请求，因此是 Burstable，只能进入共享池。</translation>
    </message>
    <message>
        <source>Set the requests and limits of `web` so that it gets two CPUs of its own.</source>
        <translation>请设置 `web` 的请求和限制，让它独占两个 CPU。</translation>
    </message>
    <message>
        <source>Edit the YAML, and give the memory request and the memory limit the same amount.</source>
        <translation>编辑 YAML，把内存请求和内存限制设为同一个值。</translation>
    </message>
    <message>
        <source>It is still %1: each limit must equal its request.</source>
        <translation>它仍是 %1：每项限制都必须等于请求。</translation>
    </message>
    <message>
        <source>It is Guaranteed now. But it must ask for exactly two CPUs.</source>
        <translation>它现在是 Guaranteed 了，但必须恰好请求两个 CPU。</translation>
    </message>
    <message>
        <source>A change to its *memory* got it CPUs of its own. Nothing in the YAML names the class; it follows from the numbers.</source>
        <translation>改的是*内存*，得到的却是独占的 CPU。YAML 里并没有写 QoS 类，它是由这些数得出的。</translation>
    </message>
    <message>
        <source>Which CPUs a pod gets</source>
        <translation>Pod 得到哪些 CPU</translation>
    </message>
    <message>
        <source>The kubelet takes **whole sockets, then whole cores, then single threads**, and starts where the machine is fullest. Left to itself it packs tightly, and does not keep a pod on one socket.</source>
        <translation>kubelet **先取整个插槽，再取完整核心，最后取单个线程**，并从机器最满的地方开始。若无其他约束，它只求紧凑，不会把 Pod 留在一个插槽内。</translation>
    </message>
    <message>
        <source>On every node, a program called the [kubelet] hands out the CPUs.</source>
        <translation>每个节点上都有一个叫 [kubelet] 的程序负责分配 CPU。</translation>
    </message>
    <message>
        <source>It gives a pinned pod the largest pieces that fit: whole sockets, then whole cores, then single threads. The [reserved] CPUs, here 0 and 8, are never pinned.</source>
        <translation>它尽量给绑核的 Pod 大块的资源：先整个插槽，再完整核心，最后单个线程。[预留](reserved)的 CPU（这里是 0 和 8）从不用于绑核。</translation>
    </message>
    <message>
        <source>The pod `solver` asks for eight CPUs, as many as one socket has. Which does it get?</source>
        <translation>Pod `solver` 请求八个 CPU，正好是一个插槽的数量。它会得到哪些？</translation>
    </message>
    <message>
        <source>The kubelet goes by the parts of the machine, not by numbers.</source>
        <translation>kubelet 看的是机器的结构，而不是编号。</translation>
    </message>
    <message>
        <source>It does not try to share the load between the sockets.</source>
        <translation>它不会设法在插槽之间分摊负载。</translation>
    </message>
    <message>
        <source>Socket 1 is wholly free, so it is taken in one piece. Socket 0 is not, because of its reserved core.</source>
        <translation>插槽 1 完全空闲，于是被整个取走。插槽 0 有一个预留核心，不算完整。</translation>
    </message>
    <message>
        <source>The pod `gateway` asks for three CPUs. On how many cores will they lie?</source>
        <translation>Pod `gateway` 请求三个 CPU。它们会分布在几个核心上？</translation>
    </message>
    <message>
        <source>A core has only two threads.</source>
        <translation>一个核心只有两个线程。</translation>
    </message>
    <message>
        <source>That would break into three cores, and whole cores come first.</source>
        <translation>那样会拆开三个核心，而完整核心优先。</translation>
    </message>
    <message>
        <source>It takes one whole core, CPUs 1 and 9, and then a single thread, CPU 2.</source>
        <translation>它先得到一个完整核心（CPU 1 和 9），再得到单个线程（CPU 2）。</translation>
    </message>
    <message>
        <source>Socket 1 is empty again. Where do the four CPUs of the pod `cache` come from?</source>
        <translation>插槽 1 又空了。Pod `cache` 的四个 CPU 来自哪里？</translation>
    </message>
    <message>
        <source>The kubelet looks for whole cores on the fullest socket first.</source>
        <translation>kubelet 先在最满的插槽上找完整核心。</translation>
    </message>
    <message>
        <source>That would be better for the pod, but socket 0 is fuller and has a free core.</source>
        <translation>那样对 Pod 更好，但插槽 0 更满，而且还有一个空闲核心。</translation>
    </message>
    <message>
        <source>It gets a core on each, and is [split]: wherever its memory lies, half of its CPUs are far from it.</source>
        <translation>它在两边各得一个核心，资源[分散](Split)：无论内存在哪边，总有一半 CPU 离得远。</translation>
    </message>
    <message>
        <source>Drag the three pods onto the machine, in an order that splits none of them.</source>
        <translation>把三个 Pod 拖到机器上，选一个不会让任何 Pod 分散的顺序。</translation>
    </message>
    <message>
        <source>The node is empty, and `solver` now asks for six CPUs.</source>
        <translation>节点是空的，`solver` 现在请求六个 CPU。</translation>
    </message>
    <message>
        <source>Socket 0 has six free CPUs, and is filled first. Which pod fills it exactly?</source>
        <translation>插槽 0 有六个空闲 CPU，并且先被填充。哪个 Pod 正好能填满它？</translation>
    </message>
    <message>
        <source>In this order `solver` ends up on both sockets. Start the step again.</source>
        <translation>按这个顺序，`solver` 会跨两个插槽。请重做这一步。</translation>
    </message>
    <message>
        <source>In this order `cache` ends up on both sockets. Start the step again.</source>
        <translation>按这个顺序，`cache` 会跨两个插槽。请重做这一步。</translation>
    </message>
    <message>
        <source>In this order `gateway` ends up on both sockets. Start the step again.</source>
        <translation>按这个顺序，`gateway` 会跨两个插槽。请重做这一步。</translation>
    </message>
    <message>
        <source>Pods still to place: %1.</source>
        <translation>还有 %1 个 Pod 待放置。</translation>
    </message>
    <message>
        <source>With `solver` first, socket 0 is full and the others go to socket 1. In a real cluster nobody chooses the order.</source>
        <translation>先放 `solver`，插槽 0 就满了，其余的都去插槽 1。在真实集群中，没人能挑选顺序。</translation>
    </message>
    <message>
        <source>Two pods on one core</source>
        <translation>一个核心上的两个 Pod</translation>
    </message>
    <message>
        <source>Pinning gives a pod **threads** of its own, not cores. The option `full-pcpus-only` keeps cores whole, by refusing every pinned pod that asks for part of one.</source>
        <translation>绑核给 Pod 的是独占的**线程**，而不是核心。选项 `full-pcpus-only` 会拒绝所有只要部分核心的绑核 Pod，从而保持核心完整。</translation>
    </message>
    <message>
        <source>The two threads of a core are called [siblings].</source>
        <translation>同一核心的两个线程叫作[兄弟线程](siblings)。</translation>
    </message>
    <message>
        <source>Running both at once is [SMT], simultaneous multithreading. The pod `gateway` holds three CPUs, so it leaves CPU 10, the sibling of its CPU 2, free.</source>
        <translation>同时运行两者就是 [SMT]，即同步多线程。Pod `gateway` 占用三个 CPU，于是它的 CPU 2 的兄弟线程 CPU 10 空着。</translation>
    </message>
    <message>
        <source>Can the pod `cruncher` slow `gateway` down?</source>
        <translation>Pod `cruncher` 会拖慢 `gateway` 吗？</translation>
    </message>
    <message>
        <source>It computes without pause on one CPU of its own. The kubelet fills half-used cores first.</source>
        <translation>它在一个独占的 CPU 上不停计算。kubelet 会先填满用了一半的核心。</translation>
    </message>
    <message>
        <source>They do, but two CPUs can be the same core.</source>
        <translation>确实如此，但两个 CPU 可能是同一个核心。</translation>
    </message>
    <message>
        <source>It gets CPU 10, and competes with `gateway` for that core, although both pods are pinned.</source>
        <translation>它得到 CPU 10，与 `gateway` 争用这个核心，尽管两者都已绑核。</translation>
    </message>
    <message>
        <source>The kubelet has an option against this, [full-pcpus-only].</source>
        <translation>kubelet 有一个选项可以避免这种情况：[full-pcpus-only]。</translation>
    </message>
    <message>
        <source>The name means *whole physical CPUs only*: no core is ever divided between pods. The node is empty again, and the option is now on.</source>
        <translation>这个名字的意思是*只用完整的物理 CPU*：核心绝不会分给多个 Pod。节点又空了，选项已经开启。</translation>
    </message>
    <message>
        <source>What happens now when `gateway` asks for its three CPUs?</source>
        <translation>现在 `gateway` 请求三个 CPU，会发生什么？</translation>
    </message>
    <message>
        <source>The kubelet never gives a pod more than it asked for.</source>
        <translation>kubelet 从不给 Pod 超出请求的量。</translation>
    </message>
    <message>
        <source>It gets three, and one stays idle</source>
        <translation>得到三个，另一个闲置</translation>
    </message>
    <message>
        <source>No CPU is held back: the sibling would be free for another pod.</source>
        <translation>不会扣留任何 CPU：那个兄弟线程仍可能分给别的 Pod。</translation>
    </message>
    <message>
        <source>Three CPUs are not a whole number of cores, so the kubelet does not [admit] the pod.</source>
        <translation>三个 CPU 不是整数个核心，所以 kubelet 不予[准入](Admission)。</translation>
    </message>
    <message>
        <source>Get `gateway` running on at least three CPUs of its own, with the option on.</source>
        <translation>在选项开启的情况下，让 `gateway` 独占至少三个 CPU 运行起来。</translation>
    </message>
    <message>
        <source>Edit the YAML, and round its CPU request and limit up to whole cores. Then press *Place it*.</source>
        <translation>编辑 YAML，把 CPU 请求和限制向上取整到完整核心，再点击*放置*。</translation>
    </message>
    <message>
        <source>It is %1 now, so it is not pinned. Each limit must equal its request.</source>
        <translation>它现在是 %1，因此不会绑核。每项限制都必须等于请求。</translation>
    </message>
    <message>
        <source>It needs three CPUs or more, in whole cores of two.</source>
        <translation>它需要至少三个 CPU，且须凑成完整核心（每个两线程）。</translation>
    </message>
    <message>
        <source>It pays for more than it needs, and in return has no neighbour on its cores.</source>
        <translation>它多占了一些资源，换来的是核心上没有邻居。</translation>
    </message>
    <message>
        <source>Near and far memory</source>
        <translation>近端与远端内存</translation>
    </message>
    <message>
        <source>Without a **topology policy**, the kubelet chooses CPUs and memory separately. A pod can end up far from its own memory, and nothing reports it.</source>
        <translation>没有**拓扑策略**时，kubelet 分别选择 CPU 和内存。Pod 可能远离自己的内存，而且不会有任何提示。</translation>
    </message>
    <message>
        <source>A socket and its memory form a [NUMA node].</source>
        <translation>一个插槽和它的内存构成一个 [NUMA 节点](NUMA node)。</translation>
    </message>
    <message>
        <source>NUMA stands for *non-uniform memory access*: a CPU can use all the memory, but reaches that of the other socket only over the link, which is slower. This node has two NUMA nodes.</source>
        <translation>NUMA 即*非一致性内存访问*：CPU 可以使用全部内存，但访问另一个插槽的内存必须经过较慢的互连链路。这个节点有两个 NUMA 节点。</translation>
    </message>
    <message>
        <source>The pod `cache` has its CPUs and its memory on NUMA node 0.</source>
        <translation>Pod `cache` 的 CPU 和内存都在 NUMA 节点 0 上。</translation>
    </message>
    <message>
        <source>This node pins memory as well as CPUs. The machine rates each way with a [distance]: 10 to near memory, and here 21 across the link. These are ratings, not measured times.</source>
        <translation>这个节点除了 CPU 还绑定内存。机器给每条路径标一个[距离](distance)：到近端内存是 10，跨链路在这里是 21。这只是标称值，不是实测时间。</translation>
    </message>
    <message>
        <source>The pod `search` asks for four CPUs and 16 GiB. What does it get?</source>
        <translation>Pod `search` 请求四个 CPU 和 16 GiB。它会得到什么？</translation>
    </message>
    <message>
        <source>NUMA node 0 has four CPUs left, but only 6 GiB. The kubelet picks CPUs and memory separately.</source>
        <translation>NUMA 节点 0 还剩四个 CPU，但只剩 6 GiB。kubelet 分别选择 CPU 和内存。</translation>
    </message>
    <message>
        <source>That would be best, but the part that picks CPUs knows nothing of memory.</source>
        <translation>那样最好，但选择 CPU 的部分对内存一无所知。</translation>
    </message>
    <message>
        <source>There are enough CPUs and enough memory, and nothing demands that they be close.</source>
        <translation>CPU 和内存都够用，也没有规则要求它们靠在一起。</translation>
    </message>
    <message>
        <source>Its [CPU Manager] fills NUMA node 0 first, and its [Memory Manager] finds room only on NUMA node 1.</source>
        <translation>它的 [CPU 管理器](CPU Manager)先填 NUMA 节点 0，而[内存管理器](Memory Manager)只在 NUMA 节点 1 上找到空间。</translation>
    </message>
    <message>
        <source>Whenever `search` reads its memory, the data now crosses the link.</source>
        <translation>现在 `search` 每次读内存，数据都要跨过链路。</translation>
    </message>
    <message>
        <source>That is the slow way of the first lesson, at distance 21 instead of 10. Kubernetes reports no error; the pod simply runs slower.</source>
        <translation>这就是第一课里那条慢路，距离是 21 而不是 10。Kubernetes 不会报错，Pod 只是变慢了。</translation>
    </message>
    <message>
        <source>Choose a [topology policy] that brings each pod&apos;s memory next to its CPUs.</source>
        <translation>请选择一种[拓扑策略](Topology policy)，让每个 Pod 的内存紧挨着它的 CPU。</translation>
    </message>
    <message>
        <source>A topology policy makes the two managers agree on a NUMA node before either picks. So far it was `none`. Watch what moves as the node starts its pods again.</source>
        <translation>拓扑策略让两个管理器先商定 NUMA 节点，再各自选择。此前的策略是 `none`。节点重启 Pod 时，请观察什么移动了。</translation>
    </message>
    <message>
        <source>Any policy other than `none` will do here. The next lesson shows how they differ.</source>
        <translation>除了 `none`，任何策略在这里都行。下一课会讲它们的区别。</translation>
    </message>
    <message>
        <source>The memory of `search` is still on the far side.</source>
        <translation>`search` 的内存仍在另一边。</translation>
    </message>
    <message>
        <source>The CPUs of `search` have moved to NUMA node 1, the only one with room for both its CPUs and its memory.</source>
        <translation>`search` 的 CPU 已移到 NUMA 节点 1，只有那里能同时容纳它的 CPU 和内存。</translation>
    </message>
    <message>
        <source>Every policy but `none` looks for the fewest NUMA nodes. When that fails, `best-effort` **splits** the pod, and the two strict ones **refuse** it.</source>
        <translation>除 `none` 外，每种策略都寻找尽量少的 NUMA 节点。找不到时，`best-effort` 让 Pod **分散**，两种严格的策略则**拒绝**它。</translation>
    </message>
    <message>
        <source>Under the policy `none`, nobody looks at NUMA nodes.</source>
        <translation>在策略 `none` 下，没有谁关心 NUMA 节点。</translation>
    </message>
    <message>
        <source>This node has four free CPUs on NUMA node 0, and six on NUMA node 1. The pod `small` asks for six. It would fit on the right, yet it would get the hatched CPUs.</source>
        <translation>这个节点在 NUMA 节点 0 上有四个空闲 CPU，在 NUMA 节点 1 上有六个。Pod `small` 请求六个。右边放得下，它却会得到带斜线的那些。</translation>
    </message>
    <message>
        <source>The policy [best-effort] looks for the fewest NUMA nodes that hold the pod.</source>
        <translation>策略 [best-effort] 寻找能容纳 Pod 的最少 NUMA 节点。</translation>
    </message>
    <message>
        <source>On the same machine, `small` now stays in one piece. If no NUMA node had room, this policy would split the pod rather than refuse it.</source>
        <translation>在同样的机器上，`small` 现在保持完整。如果没有哪个 NUMA 节点放得下，这种策略宁可让 Pod 分散，也不拒绝它。</translation>
    </message>
    <message>
        <source>Two stricter policies refuse a pod rather than settle for less.</source>
        <translation>两种更严格的策略宁可拒绝 Pod，也不将就。</translation>
    </message>
    <message>
        <source>[restricted] demands as few NUMA nodes as the pod would need on an *empty* machine. [single-numa-node] demands exactly one. Each tile is a node with one of the four policies.</source>
        <translation>[restricted] 要求 NUMA 节点数不多于 Pod 在*空*机器上所需的数量。[single-numa-node] 要求恰好一个。每个图块是一个节点，各用四种策略之一。</translation>
    </message>
    <message>
        <source>The pod `medium` asks for eight CPUs. What does `restricted` do?</source>
        <translation>Pod `medium` 请求八个 CPU。`restricted` 会怎么做？</translation>
    </message>
    <message>
        <source>Each NUMA node has eight CPUs, but neither has that many free.</source>
        <translation>每个 NUMA 节点都有八个 CPU，但都没有这么多空闲的。</translation>
    </message>
    <message>
        <source>That is what `best-effort` does.</source>
        <translation>那是 `best-effort` 的做法。</translation>
    </message>
    <message>
        <source>On an empty machine one NUMA node would do, so `restricted` accepts no more than one.</source>
        <translation>在空机器上一个 NUMA 节点就够，所以 `restricted` 只接受一个。</translation>
    </message>
    <message>
        <source>The pod `large` asks for ten CPUs. What does `restricted` do?</source>
        <translation>Pod `large` 请求十个 CPU。`restricted` 会怎么做？</translation>
    </message>
    <message>
        <source>That is more than any NUMA node has.</source>
        <translation>这比任何一个 NUMA 节点的 CPU 都多。</translation>
    </message>
    <message>
        <source>Only `single-numa-node` refuses every pod that needs two NUMA nodes.</source>
        <translation>只有 `single-numa-node` 会拒绝所有需要两个 NUMA 节点的 Pod。</translation>
    </message>
    <message>
        <source>Ten CPUs always need two NUMA nodes here. So `restricted` takes a larger pod than it refused.</source>
        <translation>即使在空机器上，十个 CPU 也需要两个 NUMA 节点。于是 `restricted` 接收的 Pod 比它拒绝的还大。</translation>
    </message>
    <message>
        <source>Drag each of the three pods onto a node that takes it.</source>
        <translation>把三个 Pod 分别拖到愿意接收它的节点上。</translation>
    </message>
    <message>
        <source>Leave `node-1-none` empty. While you drag, every node shows its answer.</source>
        <translation>请让 `node-1-none` 保持为空。拖动时，每个节点都会显示它的答复。</translation>
    </message>
    <message>
        <source>Only `best-effort` takes `medium`, and `single-numa-node` takes only `small`.</source>
        <translation>只有 `best-effort` 接收 `medium`，而 `single-numa-node` 只接收 `small`。</translation>
    </message>
    <message>
        <source>The node without a policy has to stay empty.</source>
        <translation>没有策略的节点必须保持为空。</translation>
    </message>
    <message>
        <source>The stricter the policy, the fewer pods it takes.</source>
        <translation>策略越严格，接收的 Pod 越少。</translation>
    </message>
    <message>
        <source>Near and far devices</source>
        <translation>近端与远端设备</translation>
    </message>
    <message>
        <source>A topology policy keeps CPUs and **devices** on one NUMA node where it can. It cannot change the wiring: where that is impossible, it only chooses between a split and a refusal.</source>
        <translation>拓扑策略会尽量把 CPU 和**设备**放在同一个 NUMA 节点上。它改变不了硬件连线：做不到时，只能在分散和拒绝之间选择。</translation>
    </message>
    <message>
        <source>Devices are wired to one NUMA node too, and are far from the other.</source>
        <translation>设备也连在某一个 NUMA 节点上，离另一个较远。</translation>
    </message>
    <message>
        <source>This node has a [GPU], a graphics processor, on each side. Its only [NIC] for pods, a network card, is on NUMA node 1.</source>
        <translation>这个节点两边各有一个 [GPU]，即图形处理器。唯一供 Pod 使用的[网卡](NIC)在 NUMA 节点 1 上。</translation>
    </message>
    <message>
        <source>Will the CPUs of the pod `stream` lie beside the NIC?</source>
        <translation>Pod `stream` 的 CPU 会在网卡旁边吗？</translation>
    </message>
    <message>
        <source>It asks for four CPUs, a GPU and the NIC. The [topology policy] is `none`.</source>
        <translation>它请求四个 CPU、一个 GPU 和这块网卡。[拓扑策略](Topology policy)是 `none`。</translation>
    </message>
    <message>
        <source>Without a policy, the part that picks CPUs knows nothing of devices.</source>
        <translation>没有策略时，选择 CPU 的部分对设备一无所知。</translation>
    </message>
    <message>
        <source>Its CPUs come from the fuller socket, as always. Every network packet has to cross the link.</source>
        <translation>它的 CPU 照例来自更满的插槽。每个网络包都得跨过链路。</translation>
    </message>
    <message>
        <source>We start again, with the policy `single-numa-node`. Which GPU will `stream` get?</source>
        <translation>重新开始，改用策略 `single-numa-node`。`stream` 会得到哪个 GPU？</translation>
    </message>
    <message>
        <source>Now the CPUs, the GPU and the NIC must all come from one NUMA node.</source>
        <translation>现在 CPU、GPU 和网卡必须都来自同一个 NUMA 节点。</translation>
    </message>
    <message>
        <source>There is no NIC on that side.</source>
        <translation>那一边没有网卡。</translation>
    </message>
    <message>
        <source>Both are free, but only one is beside the NIC.</source>
        <translation>两个都空闲，但只有一个在网卡旁边。</translation>
    </message>
    <message>
        <source>Only NUMA node 1 can supply all three, so the NIC decides for the others.</source>
        <translation>只有 NUMA 节点 1 能同时提供三者，所以是网卡决定了其余的位置。</translation>
    </message>
    <message>
        <source>The pod `trainer` asks for four CPUs and both GPUs. Does it run?</source>
        <translation>Pod `trainer` 请求四个 CPU 和两个 GPU。它能运行吗？</translation>
    </message>
    <message>
        <source>The node is empty again, and its policy is still `single-numa-node`.</source>
        <translation>节点又空了，策略仍是 `single-numa-node`。</translation>
    </message>
    <message>
        <source>They are, but the policy allows only one NUMA node.</source>
        <translation>它们是空闲的，但策略只允许一个 NUMA 节点。</translation>
    </message>
    <message>
        <source>No, it is refused</source>
        <translation>不能，会被拒绝</translation>
    </message>
    <message>
        <source>No NUMA node has two GPUs, so this policy refuses the pod even on an empty machine.</source>
        <translation>没有哪个 NUMA 节点有两个 GPU，所以即使机器是空的，这种策略也会拒绝它。</translation>
    </message>
    <message>
        <source>Find a policy that takes `trainer`, and still keeps other pods together.</source>
        <translation>请找出一种策略，既接收 `trainer`，又让其他 Pod 保持完整。</translation>
    </message>
    <message>
        <source>Try each, and read the node&apos;s answer. Then drag the pod onto the machine.</source>
        <translation>逐个试一试，看看节点的答复。然后把 Pod 拖到机器上。</translation>
    </message>
    <message>
        <source>The policy `restricted` refuses too, because the CPUs would fit on one NUMA node while the GPUs need two.</source>
        <translation>`restricted` 也会拒绝，因为 CPU 放在一个 NUMA 节点上就够，而 GPU 需要两个。</translation>
    </message>
    <message>
        <source>This policy refuses `trainer`.</source>
        <translation>这种策略会拒绝 `trainer`。</translation>
    </message>
    <message>
        <source>That takes it, but keeps no pod together.</source>
        <translation>这种策略会接收它，但不会让任何 Pod 保持完整。</translation>
    </message>
    <message>
        <source>It runs, with one GPU near its CPUs and one far away.</source>
        <translation>它运行起来了，一个 GPU 靠近它的 CPU，另一个在远处。</translation>
    </message>
    <message>
        <source>How the scheduler picks a node</source>
        <translation>调度器如何选择节点</translation>
    </message>
    <message>
        <source>The scheduler **filters**, then **scores**. Spreading pods out limits the harm of a failure; packing them keeps whole nodes free for large pods.</source>
        <translation>调度器先**过滤**，再**打分**。把 Pod 摊开能减小故障的影响；装箱则能为大 Pod 留出完整的节点。</translation>
    </message>
    <message>
        <source>A [cluster] has many nodes, and the [scheduler] picks one for each pod.</source>
        <translation>一个[集群](Cluster)有许多节点，[调度器](Scheduler)为每个 Pod 选一个。</translation>
    </message>
    <message>
        <source>Each tile is a node with 16 CPUs for pods, and shows how much of that is requested. Click one to look inside. The first runs a web pod of four CPUs.</source>
        <translation>每个图块是一个节点，有 16 个 CPU 供 Pod 使用，并显示已被请求的比例。点击可查看内部。第一个节点上运行着一个四 CPU 的 web Pod。</translation>
    </message>
    <message>
        <source>Where does the second web pod go?</source>
        <translation>第二个 web Pod 会去哪里？</translation>
    </message>
    <message>
        <source>The scheduler [filters] out the nodes without room, and gives the emptiest of the rest the best [score].</source>
        <translation>调度器先[过滤](Filter)掉没有空间的节点，再给其余节点中最空的以最高[得分](Score)。</translation>
    </message>
    <message>
        <source>That node has room, but less than the others, so it scores lower.</source>
        <translation>那个节点有空间，但比别的少，所以得分更低。</translation>
    </message>
    <message>
        <source>The three empty nodes tie for the best score. So pods spread out, and one failure hits few of them.</source>
        <translation>三个空节点并列最高分。于是 Pod 被摊开，一次故障只影响少数几个。</translation>
    </message>
    <message>
        <source>The pod `solver` asks for 14 CPUs. How many nodes can take it?</source>
        <translation>Pod `solver` 请求 14 个 CPU。有几个节点能接收它？</translation>
    </message>
    <message>
        <source>Each node now runs one web pod, and 48 CPUs are free in all.</source>
        <translation>现在每个节点运行一个 web Pod，总共有 48 个 CPU 空闲。</translation>
    </message>
    <message>
        <source>48 CPUs would hold it three times, but a pod cannot span nodes.</source>
        <translation>48 个 CPU 够放三个，但 Pod 不能跨节点。</translation>
    </message>
    <message>
        <source>Each node has 16 CPUs, but four of them are taken.</source>
        <translation>每个节点有 16 个 CPU，但其中四个已被占用。</translation>
    </message>
    <message>
        <source>Each node has only 12 CPUs free. Spreading leaves a little room everywhere, and much room nowhere.</source>
        <translation>每个节点只有 12 个空闲 CPU。摊开之后处处有一点空间，却没有一处宽裕。</translation>
    </message>
    <message>
        <source>We start again. How many nodes will the four web pods use?</source>
        <translation>重新开始。四个 web Pod 会用到几个节点？</translation>
    </message>
    <message>
        <source>This time the *fullest* node that has room scores best. That is called [bin packing].</source>
        <translation>这一次，放得下的节点中*最满的*得分最高。这叫作[装箱](Bin packing)。</translation>
    </message>
    <message>
        <source>A second node is used only when the first has no room, and four pods just fit.</source>
        <translation>第一个节点放不下时才会用第二个，而四个 Pod 正好放得下。</translation>
    </message>
    <message>
        <source>That was spreading. Now a node that runs a pod beats an empty one.</source>
        <translation>那是摊开的结果。现在已有 Pod 的节点胜过空节点。</translation>
    </message>
    <message>
        <source>Three nodes stay free for large pods. The price is that one failure now stops every web pod.</source>
        <translation>三个节点留给了大 Pod。代价是一次故障就会让所有 web Pod 停止。</translation>
    </message>
    <message>
        <source>Click a node to list its pods, and drag one of them onto another node.</source>
        <translation>点击节点可列出其 Pod，再把其中一个拖到另一个节点上。</translation>
    </message>
    <message>
        <source>Drag two of the web pods onto one empty node, and `solver` onto another.</source>
        <translation>把两个 web Pod 拖到一个空节点上，把 `solver` 拖到另一个上。</translation>
    </message>
    <message>
        <source>One node still runs %1 pods.</source>
        <translation>有一个节点仍运行着 %1 个 Pod。</translation>
    </message>
    <message>
        <source>A failure now stops at most half of the web pods, and `solver` still has room.</source>
        <translation>现在一次故障最多让一半的 web Pod 停止，而 `solver` 仍有空间。</translation>
    </message>
    <message>
        <source>Scores, then and now</source>
        <translation>打分的过去与现在</translation>
    </message>
    <message>
        <source>A score weighs **room** against **balance**. In 2016 both ran from 0 to 10. Today they run to 100, and imbalance costs half as much, so the same pod can go to another node.</source>
        <translation>得分是**余量**与**均衡**之间的权衡。2016 年两者都是 0 到 10 分。如今满分是 100，不均衡的代价只有原来的一半，所以同一个 Pod 可能去往另一个节点。</translation>
    </message>
    <message>
        <source>With the pod `web`, node-01 would be 50% full in CPUs and 20% in memory.</source>
        <translation>加上 Pod `web`，node-01 的 CPU 将占用 50%，内存占用 20%。</translation>
    </message>
    <message>
        <source>The scheduler of 2016 gives a node two [scores](Score), each from 0 to 10. *Least requested* is for the room that stays free: 5 for CPUs and 8 for memory, or 6 on average, rounded down.</source>
        <translation>2016 年的调度器给节点两项[得分](Score)，各为 0 到 10。*最少请求*衡量剩余的空间：CPU 得 5，内存得 8，平均后向下取整为 6。</translation>
    </message>
    <message>
        <source>On node-02 it would be 60% of both, so that node gets only 4 for room.</source>
        <translation>在 node-02 上两者都将是 60%，所以它的余量只得 4 分。</translation>
    </message>
    <message>
        <source>The second score is *Balance*. It starts at 10, and loses a point for every 10% between CPUs and memory: a lopsided node runs out of one, and wastes the other.</source>
        <translation>第二项是*均衡*。它从 10 分起，CPU 与内存每相差 10% 扣一分：失衡的节点会先耗尽一种资源，浪费另一种。</translation>
    </message>
    <message>
        <source>The two scores are added up. Which node wins?</source>
        <translation>两项得分相加。哪个节点胜出？</translation>
    </message>
    <message>
        <source>For room, node-01 leads by 6 to 4. It would be 50% and 20% full, and node-02 60% and 60%.</source>
        <translation>余量上 node-01 以 6 比 4 领先。它将占用 50% 和 20%，node-02 则是 60% 和 60%。</translation>
    </message>
    <message>
        <source>It has more room, but a gap of 30% costs it three points for balance.</source>
        <translation>它余量更多，但 30% 的差距让它在均衡上丢了三分。</translation>
    </message>
    <message>
        <source>The fuller node wins, by 4 + 10 to 6 + 7.</source>
        <translation>更满的节点以 4 + 10 比 6 + 7 胜出。</translation>
    </message>
    <message>
        <source>Which node does today&apos;s scheduler pick?</source>
        <translation>如今的调度器会选哪个节点？</translation>
    </message>
    <message>
        <source>Scores now run to 100. For room, node-01 leads by 65 to 40. Each 10% of its 30% gap costs 5 points.</source>
        <translation>现在满分是 100。余量上 node-01 以 65 比 40 领先。它有 30% 的差距，每 10% 扣 5 分。</translation>
    </message>
    <message>
        <source>Its lead in balance is now 15 points, and it is 25 behind in room.</source>
        <translation>它在均衡上领先 15 分，在余量上却落后 25 分。</translation>
    </message>
    <message>
        <source>The emptier node wins, by 65 + 85 to 40 + 100. Today&apos;s other scores are the same for both.</source>
        <translation>更空的节点以 65 + 85 比 40 + 100 胜出。其余各项得分两者相同。</translation>
    </message>
    <message>
        <source>Back in 2016, change the requests of `web` so that node-01 wins on points.</source>
        <translation>回到 2016 年：请修改 `web` 的请求，让 node-01 凭得分胜出。</translation>
    </message>
    <message>
        <source>Both nodes must still have room for it.</source>
        <translation>两个节点都必须仍然放得下它。</translation>
    </message>
    <message>
        <source>On node-01, memory is what is left over. A pod that requests more of it evens that node out.</source>
        <translation>node-01 上富余的是内存。请求更多内存的 Pod 能让它变得均衡。</translation>
    </message>
    <message>
        <source>It is too large for a node now, so the filters decide and not the scores.</source>
        <translation>现在有节点放不下它，起决定作用的是过滤器而不是得分。</translation>
    </message>
    <message>
        <source>So far node-02 scores at least as much as node-01.</source>
        <translation>目前 node-02 的得分不低于 node-01。</translation>
    </message>
    <message>
        <source>Balance draws a pod to the node that has most left of what the pod needs most.</source>
        <translation>Pod 最需要哪种资源，均衡得分就把它引向那种资源最富余的节点。</translation>
    </message>
    <message>
        <source>Free, and yet of no use</source>
        <translation>空闲却用不上</translation>
    </message>
    <message>
        <source>Totals mislead. Room is **fragmented** when it lies in pieces that are too small, and **stranded** when one resource has run out beside it. The scheduler never moves a running pod to mend either.</source>
        <translation>总量会骗人。空间碎成太小的块，叫**碎片化**；旁边另一种资源已耗尽，叫**搁浅**。调度器从不为此迁移运行中的 Pod。</translation>
    </message>
    <message>
        <source>Half of this cluster&apos;s 48 CPUs are free, and more than half of its memory.</source>
        <translation>这个集群的 48 个 CPU 有一半空闲，内存空闲的超过一半。</translation>
    </message>
    <message>
        <source>Each tile shows how much of a node&apos;s CPUs is requested. By that measure, node-02 is the emptiest.</source>
        <translation>每个图块显示节点的 CPU 被请求了多少。照此看来，node-02 最空。</translation>
    </message>
    <message>
        <source>The pod `database` asks for eight CPUs and 16 GiB. How many nodes can take it?</source>
        <translation>Pod `database` 请求八个 CPU 和 16 GiB。有几个节点能接收它？</translation>
    </message>
    <message>
        <source>Each node has 16 CPUs and 64 GiB for pods. Click a tile to look inside.</source>
        <translation>每个节点有 16 个 CPU 和 64 GiB 供 Pod 使用。点击图块可查看内部。</translation>
    </message>
    <message>
        <source>node-02 has the CPUs, but look at its memory.</source>
        <translation>node-02 的 CPU 够用，但请看它的内存。</translation>
    </message>
    <message>
        <source>24 free CPUs would hold it three times, but they are not in pieces of eight.</source>
        <translation>24 个空闲 CPU 够放三个，但它们并不是八个一组。</translation>
    </message>
    <message>
        <source>Two nodes lack CPUs, and node-02 lacks memory. That is [fragmentation]: enough in total, but not in one place.</source>
        <translation>两个节点缺 CPU，node-02 缺内存。这就是[碎片化](Fragmentation)：总量够，却不在一处。</translation>
    </message>
    <message>
        <source>How many of the 12 free CPUs on node-02 can pods still use?</source>
        <translation>node-02 上 12 个空闲 CPU，Pod 还能用上几个？</translation>
    </message>
    <message>
        <source>The tiles now show memory, of which node-02 has 8 GiB left. Say that pods need 4 GiB for each CPU.</source>
        <translation>图块现在显示内存，node-02 只剩 8 GiB。假设 Pod 每个 CPU 需要 4 GiB。</translation>
    </message>
    <message>
        <source>Pods with six CPUs would need 24 GiB.</source>
        <translation>六个 CPU 的 Pod 需要 24 GiB。</translation>
    </message>
    <message>
        <source>No pod runs on CPUs alone, and twelve would need 48 GiB.</source>
        <translation>Pod 光有 CPU 无法运行，十二个 CPU 需要 48 GiB。</translation>
    </message>
    <message>
        <source>The memory runs out after two CPUs. The other ten are [stranded], free and paid for but of no use.</source>
        <translation>用到两个 CPU，内存就耗尽了。其余十个就此[搁浅](stranded)：空闲着，钱也花了，却用不上。</translation>
    </message>
    <message>
        <source>Get `database` running by moving another pod.</source>
        <translation>迁移另一个 Pod，让 `database` 运行起来。</translation>
    </message>
    <message>
        <source>Put the pod that is hungry for memory, `cache`, beside one that is hungry for CPUs. Then place `database`.</source>
        <translation>把耗内存的 `cache` 放到耗 CPU 的 Pod 旁边，再放置 `database`。</translation>
    </message>
    <message>
        <source>No node has both eight CPUs and 16 GiB free yet.</source>
        <translation>还没有节点同时空出八个 CPU 和 16 GiB。</translation>
    </message>
    <message>
        <source>Pods of opposite shapes fill one node evenly, and that frees another.</source>
        <translation>需求互补的 Pod 能均匀地填满一个节点，从而腾出另一个。</translation>
    </message>
    <message>
        <source>The **scheduler** goes by a node&apos;s totals, and the **kubelet** by its NUMA nodes. Where they disagree, the pod is sent to a node that refuses it, and fails.</source>
        <translation>**调度器**看节点的总量，**kubelet** 看各个 NUMA 节点。两者不一致时，Pod 会被送往拒绝它的节点，然后失败。</translation>
    </message>
    <message>
        <source>Two judges decide where a pod runs, one after the other.</source>
        <translation>Pod 在哪里运行，由两位裁判先后决定。</translation>
    </message>
    <message>
        <source>The [scheduler] picks a node by its totals. Then the [kubelet] on that node looks for actual CPUs. Here its policy is [single-numa-node], so a pod must fit on one NUMA node.</source>
        <translation>[调度器](Scheduler)按总量选择节点，再由该节点的 [kubelet] 寻找具体的 CPU。这里的策略是 [single-numa-node]，所以 Pod 必须放进一个 NUMA 节点。</translation>
    </message>
    <message>
        <source>The pod `database` asks for six CPUs. Which node does the scheduler pick?</source>
        <translation>Pod `database` 请求六个 CPU。调度器会选哪个节点？</translation>
    </message>
    <message>
        <source>There are six free on node-01, and four on node-02.</source>
        <translation>node-01 有六个空闲，node-02 有四个。</translation>
    </message>
    <message>
        <source>Four free CPUs are too few, so it is filtered out.</source>
        <translation>四个空闲 CPU 太少，所以它被过滤掉了。</translation>
    </message>
    <message>
        <source>The scheduler sees six free CPUs on node-01, and not where they lie.</source>
        <translation>调度器看到 node-01 有六个空闲 CPU，却看不到它们在哪里。</translation>
    </message>
    <message>
        <source>Only node-01 passes the filters. The default scheduler knows nothing about NUMA nodes.</source>
        <translation>只有 node-01 通过过滤。默认调度器对 NUMA 节点一无所知。</translation>
    </message>
    <message>
        <source>What happens when the pod arrives on node-01?</source>
        <translation>Pod 到达 node-01 后会怎样？</translation>
    </message>
    <message>
        <source>Look at where its six free CPUs lie.</source>
        <translation>请看那六个空闲 CPU 的位置。</translation>
    </message>
    <message>
        <source>The policy `single-numa-node` forbids that.</source>
        <translation>策略 `single-numa-node` 不允许这样。</translation>
    </message>
    <message>
        <source>Pods wait for the scheduler. The kubelet says yes or no at once.</source>
        <translation>Pod 只会在调度器那里等待。kubelet 会立即答复行或不行。</translation>
    </message>
    <message>
        <source>Two lie on one side and four on the other, so it is refused. Its replacement may be sent here again.</source>
        <translation>两个在一边，四个在另一边，所以它被拒绝。替代它的 Pod 可能又被送到这里。</translation>
    </message>
    <message>
        <source>A NUMA-aware scheduler is told what is free on each NUMA node.</source>
        <translation>感知 NUMA 的调度器知道每个 NUMA 节点还剩多少。</translation>
    </message>
    <message>
        <source>This add-on filters node-01 out. The pod now stays [pending] instead of failing, but it still has nowhere to run.</source>
        <translation>这个扩展会过滤掉 node-01。Pod 现在保持[待调度](Pending)而不是失败，但仍然无处运行。</translation>
    </message>
    <message>
        <source>Make room for `database` on one NUMA node, and place it.</source>
        <translation>在一个 NUMA 节点上为 `database` 腾出空间，再放置它。</translation>
    </message>
    <message>
        <source>Drag a running pod from the list onto another node.</source>
        <translation>把列表中一个运行中的 Pod 拖到另一个节点上。</translation>
    </message>
    <message>
        <source>Drag `gateway` or `queue` onto node-02. That frees six CPUs on one NUMA node. Then place `database`.</source>
        <translation>把 `gateway` 或 `queue` 拖到 node-02 上，就能在一个 NUMA 节点上空出六个 CPU。再放置 `database`。</translation>
    </message>
    <message>
        <source>No NUMA node has six free CPUs yet.</source>
        <translation>还没有 NUMA 节点空出六个 CPU。</translation>
    </message>
    <message>
        <source>The cluster had ten free CPUs all along. They only had to be brought together.</source>
        <translation>集群一直有十个空闲 CPU，只是需要把它们凑到一起。</translation>
    </message>
    <message>
        <source>Making room by evicting</source>
        <translation>通过驱逐腾出空间</translation>
    </message>
    <message>
        <source>A pod that finds no room may **evict** pods of lower priority. The scheduler chooses them by totals and never asks the kubelet, so pods can be evicted for nothing.</source>
        <translation>找不到空间的 Pod 可以**驱逐**优先级更低的 Pod。调度器按总量挑选它们，从不询问 kubelet，所以 Pod 可能被白白驱逐。</translation>
    </message>
    <message>
        <source>This node is full, and its pods are not equally important.</source>
        <translation>这个节点已满，而它的 Pod 并非同样重要。</translation>
    </message>
    <message>
        <source>Each has a [priority]: `api` 1000, `reports` 100, `tests` 20 and `backup` 10. When a pod finds no room, the scheduler may [evict] pods of lower priority: it ends them. That is *preemption*.</source>
        <translation>每个 Pod 都有[优先级](Priority)：`api` 1000，`reports` 100，`tests` 20，`backup` 10。Pod 找不到空间时，调度器可以[驱逐](Preemption)（即终止）优先级更低的 Pod。这叫作*抢占*。</translation>
    </message>
    <message>
        <source>The pod `cache` has priority 500, and asks for two CPUs. Who is evicted?</source>
        <translation>Pod `cache` 的优先级是 500，请求两个 CPU。谁会被驱逐？</translation>
    </message>
    <message>
        <source>The scheduler spares all that it can, the most important first: `api`, `reports`, `tests`, `backup`.</source>
        <translation>调度器会尽量保留 Pod，从最重要的开始：`api`、`reports`、`tests`、`backup`。</translation>
    </message>
    <message>
        <source>api</source>
        <translation>api</translation>
    </message>
    <message>
        <source>Its priority is higher than 500, so it is safe.</source>
        <translation>它的优先级高于 500，所以是安全的。</translation>
    </message>
    <message>
        <source>backup</source>
        <translation>backup</translation>
    </message>
    <message>
        <source>All three below 500</source>
        <translation>低于 500 的三个都会</translation>
    </message>
    <message>
        <source>They could all be evicted, but two CPUs are enough.</source>
        <translation>它们都可以被驱逐，但两个 CPU 就够了。</translation>
    </message>
    <message>
        <source>The two CPUs of `backup` are enough, and it matters least. It is struck through.</source>
        <translation>`backup` 的两个 CPU 已经足够，而它最不重要。图中已把它划掉。</translation>
    </message>
    <message>
        <source>Suppose that `database` comes instead, with priority 500 and six CPUs. Does it run?</source>
        <translation>假如来的是 `database`，优先级 500，请求六个 CPU。它能运行吗？</translation>
    </message>
    <message>
        <source>The scheduler would evict `backup` and `tests`, which hold six CPUs together. The node&apos;s policy is [single-numa-node].</source>
        <translation>调度器会驱逐 `backup` 和 `tests`，它们共占六个 CPU。节点的策略是 [single-numa-node]。</translation>
    </message>
    <message>
        <source>Yes, on their CPUs</source>
        <translation>能，使用它们的 CPU</translation>
    </message>
    <message>
        <source>Two of those are on NUMA node 0, and four on NUMA node 1.</source>
        <translation>其中两个在 NUMA 节点 0 上，四个在 NUMA 节点 1 上。</translation>
    </message>
    <message>
        <source>No, although both are evicted</source>
        <translation>不能，尽管两者都被驱逐</translation>
    </message>
    <message>
        <source>The totals add up, so the scheduler evicts. Then the kubelet refuses, and two pods have ended for nothing.</source>
        <translation>总量够了，于是调度器执行驱逐。随后 kubelet 拒绝，两个 Pod 白白终止。</translation>
    </message>
    <message>
        <source>Give `checkout` a priority below 100 that gets it in, and place it.</source>
        <translation>给 `checkout` 一个低于 100、又能让它挤进去的优先级，再放置它。</translation>
    </message>
    <message>
        <source>It asks for four CPUs. The priorities here are: `api` 1000, `reports` 100, `tests` 20 and `backup` 10. In a real cluster the number comes from a PriorityClass.</source>
        <translation>它请求四个 CPU。这里的优先级是：`api` 1000，`reports` 100，`tests` 20，`backup` 10。在真实集群中，这个数来自 PriorityClass。</translation>
    </message>
    <message>
        <source>With 15 it may evict only `backup`, whose two CPUs are too few. It has to outrank a pod that holds four.</source>
        <translation>优先级为 15 时它只能驱逐 `backup`，而那两个 CPU 不够。它必须高过一个占用四个 CPU 的 Pod。</translation>
    </message>
    <message>
        <source>A priority of %1 is not below 100.</source>
        <translation>优先级 %1 并不低于 100。</translation>
    </message>
    <message>
        <source>It needs four CPUs of its own, and must outrank a pod that holds four.</source>
        <translation>它需要独占四个 CPU，且优先级必须高过一个占用四个 CPU 的 Pod。</translation>
    </message>
    <message>
        <source>It evicts `tests`. The pod `backup` has the lowest priority and yet stays, since its CPUs are not needed.</source>
        <translation>它驱逐了 `tests`。`backup` 的优先级最低却留了下来，因为用不到它的 CPU。</translation>
    </message>
    <message>
        <source>Claiming a device</source>
        <translation>申领设备</translation>
    </message>
    <message>
        <source>The scheduler picks a **claimed** device and the kubelet picks the CPUs, and neither knows of the other&apos;s choice. No topology policy brings them together; only what the claim says counts.</source>
        <translation>**申领**的设备由调度器选择，CPU 由 kubelet 选择，双方都不知道对方的选择。没有哪种拓扑策略能让它们靠拢；只有申领里写的才算数。</translation>
    </message>
    <message>
        <source>The newer way to get a device is to [claim] it.</source>
        <translation>获取设备的新方式是[申领](Claim)。</translation>
    </message>
    <message>
        <source>Each node publishes a list of its devices, and a claim describes what a pod needs. The *scheduler* then takes the first free device that suits. This node lists `gpu-0`, `gpu-1` and a NIC.</source>
        <translation>每个节点公布自己的设备列表，申领则描述 Pod 需要什么。然后由*调度器*取第一个合适的空闲设备。这个节点列出了 `gpu-0`、`gpu-1` 和一块网卡。</translation>
    </message>
    <message>
        <source>The pod `trainer` asks for four CPUs, and claims any GPU. Which does it get?</source>
        <translation>Pod `trainer` 请求四个 CPU，并申领任意一个 GPU。它会得到哪个？</translation>
    </message>
    <message>
        <source>The pod `database` has filled NUMA node 0. The node&apos;s policy is [single-numa-node].</source>
        <translation>Pod `database` 已占满 NUMA 节点 0。节点的策略是 [single-numa-node]。</translation>
    </message>
    <message>
        <source>gpu-1, beside its CPUs</source>
        <translation>gpu-1，紧挨它的 CPU</translation>
    </message>
    <message>
        <source>The scheduler does not know which CPUs the kubelet will pick.</source>
        <translation>调度器不知道 kubelet 会选哪些 CPU。</translation>
    </message>
    <message>
        <source>gpu-0, far from its CPUs</source>
        <translation>gpu-0，远离它的 CPU</translation>
    </message>
    <message>
        <source>None, it is refused</source>
        <translation>得不到，会被拒绝</translation>
    </message>
    <message>
        <source>The policy would refuse a split, but it never hears of claimed devices.</source>
        <translation>策略本会拒绝分散的 Pod，但它根本不知道申领的设备。</translation>
    </message>
    <message>
        <source>The first GPU of the list is free, so the claim gets it. The pod runs split, in spite of the policy.</source>
        <translation>列表上第一个 GPU 空闲，申领就得到了它。尽管有策略，Pod 仍然分散运行。</translation>
    </message>
    <message>
        <source>Both GPUs are free again. Which one does the pod `stream` get?</source>
        <translation>两个 GPU 又都空闲了。Pod `stream` 会得到哪个？</translation>
    </message>
    <message>
        <source>It claims a GPU and a NIC, and its claim demands that both be on the same NUMA node.</source>
        <translation>它申领一个 GPU 和一块网卡，并要求两者在同一个 NUMA 节点上。</translation>
    </message>
    <message>
        <source>gpu-0, the first of the list</source>
        <translation>gpu-0，列表上的第一个</translation>
    </message>
    <message>
        <source>The scheduler tries it first, and finds no NIC beside it.</source>
        <translation>调度器先试了它，但旁边没有网卡。</translation>
    </message>
    <message>
        <source>gpu-1, beside the NIC</source>
        <translation>gpu-1，在网卡旁边</translation>
    </message>
    <message>
        <source>The scheduler goes on until the whole claim is met. That the CPUs are on the same side is luck.</source>
        <translation>调度器会一直找，直到整个申领得到满足。CPU 也在同一边则纯属运气。</translation>
    </message>
    <message>
        <source>Change the claim of `trainer` to a GPU beside its CPUs, and place it.</source>
        <translation>把 `trainer` 的申领改成紧挨其 CPU 的 GPU，再放置它。</translation>
    </message>
    <message>
        <source>A pod names the template that its claim is made from. Besides `any-gpu` there are `gpu-on-numa-0` and `gpu-on-numa-1`, which select a GPU by where it is.</source>
        <translation>Pod 会写明其申领所用的模板。除了 `any-gpu`，还有按位置选择 GPU 的 `gpu-on-numa-0` 和 `gpu-on-numa-1`。</translation>
    </message>
    <message>
        <source>Its CPUs can only come from NUMA node 1. Change `resourceClaimTemplateName` in the YAML, then press *Place it*.</source>
        <translation>它的 CPU 只能来自 NUMA 节点 1。修改 YAML 中的 `resourceClaimTemplateName`，再点击*放置*。</translation>
    </message>
    <message>
        <source>It needs four CPUs of its own, and one GPU and nothing else.</source>
        <translation>它需要独占四个 CPU，外加一个 GPU，别的都不要。</translation>
    </message>
    <message>
        <source>Its GPU is still on the other side from its CPUs.</source>
        <translation>它的 GPU 仍与 CPU 不在同一边。</translation>
    </message>
    <message>
        <source>That works only because you could see which CPUs were free. On an empty node they would be on NUMA node 0.</source>
        <translation>这之所以可行，只因为你看得到哪些 CPU 空闲。在空节点上，它们会在 NUMA 节点 0。</translation>
    </message>
    <message>
        <source>Volcano keeps a ledger</source>
        <translation>Volcano 的账本</translation>
    </message>
    <message>
        <source>Volcano **books** CPUs in a ledger, so that it can pick a node with room on one NUMA node. It **pins** nothing: the kubelet still chooses the real CPUs, at times others.</source>
        <translation>Volcano 在账本中为 CPU **记账**，以便选出某个 NUMA 节点放得下的节点。它并不**绑核**：真正的 CPU 仍由 kubelet 选择，有时与账本不同。</translation>
    </message>
    <message>
        <source>[Volcano] is another scheduler, made for batch jobs. It does look at NUMA nodes.</source>
        <translation>[Volcano] 是另一种调度器，专为批处理作业设计。它会考虑 NUMA 节点。</translation>
    </message>
    <message>
        <source>It keeps a ledger of each node&apos;s CPUs, and *books* some for every pod that it sends there. Booked CPUs are drawn as outlines, like those of `render`.</source>
        <translation>它为每个节点的 CPU 建一本账，每送去一个 Pod 就为它*记账*。已记账的 CPU 画成空心框，如 `render` 的那些。</translation>
    </message>
    <message>
        <source>The pod `solver` needs five CPUs on one NUMA node. Where may it go?</source>
        <translation>Pod `solver` 需要同一 NUMA 节点上的五个 CPU。它可以去哪里？</translation>
    </message>
    <message>
        <source>By their totals, both nodes have room. Click a tile to see that node&apos;s ledger.</source>
        <translation>按总量，两个节点都放得下。点击图块可查看该节点的账本。</translation>
    </message>
    <message>
        <source>To either node</source>
        <translation>两个节点都行</translation>
    </message>
    <message>
        <source>That is how the default scheduler sees it, since it goes by totals.</source>
        <translation>那是默认调度器的看法，因为它只看总量。</translation>
    </message>
    <message>
        <source>Only to node-02</source>
        <translation>只能去 node-02</translation>
    </message>
    <message>
        <source>The ledger shows that no NUMA node of node-01 has five, so the pod is never sent there to fail.</source>
        <translation>账本显示 node-01 没有哪个 NUMA 节点有五个，所以 Pod 不会被送去那里碰壁。</translation>
    </message>
    <message>
        <source>Volcano has booked five CPUs for `solver`. Does it run on them?</source>
        <translation>Volcano 为 `solver` 记了五个 CPU。它会在这些 CPU 上运行吗？</translation>
    </message>
    <message>
        <source>Volcano only picks the node. There the [kubelet] starts the pod, as it always does.</source>
        <translation>Volcano 只选节点。到了那里，照例由 [kubelet] 启动 Pod。</translation>
    </message>
    <message>
        <source>Yes, on exactly those</source>
        <translation>会，正是这些</translation>
    </message>
    <message>
        <source>The kubelet never sees the ledger, and chooses by its own rules.</source>
        <translation>kubelet 从来看不到账本，它按自己的规则选择。</translation>
    </message>
    <message>
        <source>No, partly on others</source>
        <translation>不会，有一部分不同</translation>
    </message>
    <message>
        <source>The kubelet pins the five that are ringed. Volcano wrongly takes CPUs 4 and 12 for reserved.</source>
        <translation>kubelet 绑定的是圈出的五个。Volcano 误以为 CPU 4 和 12 是预留的。</translation>
    </message>
    <message>
        <source>No node takes the pod `train`, although node-01 has room. Mend it, and place it.</source>
        <translation>尽管 node-01 有空间，却没有节点接收 Pod `train`。请修正并放置它。</translation>
    </message>
    <message>
        <source>A pod names the [topology policy] that it wants in an *annotation*, a note in its YAML. Volcano sends it only to nodes that have that very policy.</source>
        <translation>Pod 在*注解*（YAML 中的备注）里写明想要的[拓扑策略](Topology policy)。Volcano 只把它送往恰好使用该策略的节点。</translation>
    </message>
    <message>
        <source>It asks for `restricted`, and both nodes have `single-numa-node`. Change the annotation, then press *Place it*.</source>
        <translation>它要求 `restricted`，而两个节点都是 `single-numa-node`。修改注解，再点击*放置*。</translation>
    </message>
    <message>
        <source>Leave its requests and limits as they were.</source>
        <translation>请保持它的请求和限制不变。</translation>
    </message>
    <message>
        <source>No node has the policy that it names.</source>
        <translation>没有节点使用它写明的策略。</translation>
    </message>
    <message>
        <source>The names have to match. A stricter policy on the node does not count.</source>
        <translation>名称必须一致。节点的策略更严格也不算。</translation>
    </message>
    <message>
        <source>Katalyst lends idle CPUs</source>
        <translation>Katalyst 出借闲置的 CPU</translation>
    </message>
    <message>
        <source>Katalyst sorts pods into **levels**. Shared pods get a pool, reclaimed pods borrow what is left, and one dedicated pod closes its whole NUMA node to both.</source>
        <translation>Katalyst 把 Pod 分成不同**级别**。shared Pod 得到一个池，reclaimed Pod 借用剩下的，而一个 dedicated Pod 就会让整个 NUMA 节点对两者关闭。</translation>
    </message>
    <message>
        <source>[Katalyst] takes over the handing out of CPUs, to put idle ones to work.</source>
        <translation>[Katalyst] 接管 CPU 的分配，让闲置的 CPU 派上用场。</translation>
    </message>
    <message>
        <source>Each pod names a *level*. Ordinary pods such as `shop` are [shared_cores]. They run in the pool `share`, which is as large as their requests together: two CPUs so far.</source>
        <translation>每个 Pod 都写明一个*级别*。`shop` 这样的普通 Pod 是 [shared_cores]。它们在池 `share` 中运行，池的大小等于它们的请求之和：目前是两个 CPU。</translation>
    </message>
    <message>
        <source>Whatever is left becomes the pool `reclaim`, now 12 CPUs.</source>
        <translation>剩下的都归入池 `reclaim`，现在有 12 个 CPU。</translation>
    </message>
    <message>
        <source>It is lent to [reclaimed_cores] pods such as `batch`: work that can wait, and puts up with being squeezed at any time.</source>
        <translation>它借给 `batch` 这样的 [reclaimed_cores] Pod：这类工作可以等待，也能忍受随时被挤压。</translation>
    </message>
    <message>
        <source>What happens to the pool `reclaim` when `gateway` arrives?</source>
        <translation>`gateway` 到来时，池 `reclaim` 会怎样？</translation>
    </message>
    <message>
        <source>It is a second shared pod, and requests two CPUs.</source>
        <translation>它是第二个 shared Pod，请求两个 CPU。</translation>
    </message>
    <message>
        <source>They were only lent, and a shared pod comes first.</source>
        <translation>那些只是借来的，shared Pod 优先。</translation>
    </message>
    <message>
        <source>The pool `share` grows to four CPUs at its expense. The pod `batch` keeps running, on fewer CPUs.</source>
        <translation>池 `share` 从它那里拿走 CPU，增至四个。Pod `batch` 继续运行，只是 CPU 变少了。</translation>
    </message>
    <message>
        <source>The pod `ledger` asks for two CPUs of its own. How many CPUs do the pools lose?</source>
        <translation>Pod `ledger` 要独占两个 CPU。各池共会失去几个 CPU？</translation>
    </message>
    <message>
        <source>Its level is [dedicated_cores]. Such a pod is bound to one NUMA node, where the pools may then not run. One CPU on each side is reserved.</source>
        <translation>它的级别是 [dedicated_cores]。这样的 Pod 绑定到一个 NUMA 节点，各池便不能再使用那里。两边各预留一个 CPU。</translation>
    </message>
    <message>
        <source>It holds two, but the pools may not stay beside it.</source>
        <translation>它占用两个，但各池不能留在它旁边。</translation>
    </message>
    <message>
        <source>The pools give up more than its cores: they leave the NUMA node.</source>
        <translation>各池让出的不只是它的核心：它们要撤出整个 NUMA 节点。</translation>
    </message>
    <message>
        <source>All of NUMA node 0 closes to the pools. Five of its CPUs stay idle until more dedicated pods come.</source>
        <translation>整个 NUMA 节点 0 对各池关闭。其中五个 CPU 一直闲置，直到有更多 dedicated Pod 到来。</translation>
    </message>
    <message>
        <source>The dedicated pod `cache` is refused. Mend it, and place it.</source>
        <translation>dedicated Pod `cache` 被拒绝了。请修正并放置它。</translation>
    </message>
    <message>
        <source>Katalyst reads a pod&apos;s wishes from its *annotations*, the notes at the top of its YAML. Keep its level.</source>
        <translation>Katalyst 从*注解*（YAML 顶部的备注）中读取 Pod 的要求。请保持它的级别不变。</translation>
    </message>
    <message>
        <source>A dedicated pod must be bound to a NUMA node. After `numa_binding`, change `false` to `true`. Then press *Place it*.</source>
        <translation>dedicated Pod 必须绑定到 NUMA 节点。把 `numa_binding` 后面的 `false` 改为 `true`，再点击*放置*。</translation>
    </message>
    <message>
        <source>Its level has to stay `dedicated_cores`.</source>
        <translation>它的级别必须仍是 `dedicated_cores`。</translation>
    </message>
    <message>
        <source>The node still refuses it. Its answer stands above the machine.</source>
        <translation>节点仍然拒绝它。原因写在机器图的上方。</translation>
    </message>
    <message>
        <source>It runs on CPUs that were idle, so the pools lose nothing more.</source>
        <translation>它用的是原本闲置的 CPU，所以各池没有再损失。</translation>
    </message>
    <message>
        <source>Cloudpods promises more than it has</source>
        <translation>Cloudpods 的超售</translation>
    </message>
    <message>
        <source>Cloudpods **overcommits** CPUs, and pins none. It counts how many copies of a VM a host could take, and whichever resource runs out first sets that number.</source>
        <translation>Cloudpods 会**超售** CPU，并且从不绑核。它计算宿主机还能容纳多少台同样的虚拟机，最先耗尽的资源决定这个数。</translation>
    </message>
    <message>
        <source>[Cloudpods] places [virtual machines], or VMs, rather than pods.</source>
        <translation>[Cloudpods] 放置的不是 Pod，而是[虚拟机](Virtual machine)。</translation>
    </message>
    <message>
        <source>A VM is a whole computer made of software. Its CPUs, called vCPUs, take turns on the real CPUs of a *host*. The VM `office` has 16 vCPUs, and this host has 16 CPUs.</source>
        <translation>虚拟机是用软件做成的一整台计算机。它的 CPU 叫作 vCPU，轮流使用*宿主机*的物理 CPU。虚拟机 `office` 有 16 个 vCPU，而这台宿主机有 16 个 CPU。</translation>
    </message>
    <message>
        <source>The VM `builder` asks for 24 more vCPUs. Does it fit?</source>
        <translation>虚拟机 `builder` 还要 24 个 vCPU。放得下吗？</translation>
    </message>
    <message>
        <source>Most VMs idle most of the time, so a host may [overcommit]. This one promises four vCPUs for each real CPU.</source>
        <translation>多数虚拟机多数时候都闲着，所以宿主机可以[超售](Overcommit)。这台宿主机每个物理 CPU 可分出四个 vCPU。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>放得下</translation>
    </message>
    <message>
        <source>No, all 16 CPUs are taken</source>
        <translation>不行，16 个 CPU 都被占了</translation>
    </message>
    <message>
        <source>No vCPU owns a CPU. Only 16 of 64 promises are made.</source>
        <translation>vCPU 并不独占 CPU。64 个名额才分出 16 个。</translation>
    </message>
    <message>
        <source>No, it is larger than the host</source>
        <translation>不行，它比宿主机还大</translation>
    </message>
    <message>
        <source>Unless the host sets a limit for one VM, only the sum counts.</source>
        <translation>只要宿主机没有给单台虚拟机设上限，就只看总和。</translation>
    </message>
    <message>
        <source>Now 40 vCPUs take turns on 16 CPUs. If all of them get busy at once, each runs slower.</source>
        <translation>现在 40 个 vCPU 轮流使用 16 个 CPU。如果它们同时忙起来，每个都会变慢。</translation>
    </message>
    <message>
        <source>A `desktop` VM asks for two vCPUs and 8 GiB. How many of them fit?</source>
        <translation>一台 `desktop` 虚拟机请求两个 vCPU 和 8 GiB。能放下几台？</translation>
    </message>
    <message>
        <source>The host has 24 vCPUs and 32 GiB left. It does not overcommit its memory.</source>
        <translation>宿主机还剩 24 个 vCPU 和 32 GiB。它不超售内存。</translation>
    </message>
    <message>
        <source>The vCPUs would do for twelve, but the memory would not.</source>
        <translation>vCPU 够十二台用，但内存不够。</translation>
    </message>
    <message>
        <source>That would overcommit the memory four times too.</source>
        <translation>那样就得把内存也超售四倍。</translation>
    </message>
    <message>
        <source>The smaller count holds. It is also part of the host&apos;s score, which draws VMs to hosts with much room.</source>
        <translation>以较小的数为准。它也计入宿主机的得分，从而把虚拟机引向空间多的宿主机。</translation>
    </message>
    <message>
        <source>A class needs eight desktops. Change the VM so that exactly eight fit.</source>
        <translation>一个班需要八台桌面。请修改虚拟机，使得恰好能放下八台。</translation>
    </message>
    <message>
        <source>Numascape writes a VM as a pod. Its requests are its vCPUs and its memory.</source>
        <translation>Numascape 把虚拟机写成 Pod。其请求就是它的 vCPU 和内存。</translation>
    </message>
    <message>
        <source>Fewer vCPUs do not help, since memory runs out first. Divide the 32 GiB by eight.</source>
        <translation>减少 vCPU 没有用，因为先耗尽的是内存。请把 32 GiB 除以八。</translation>
    </message>
    <message>
        <source>Desktops that fit now: %1.</source>
        <translation>现在能放下的桌面数：%1。</translation>
    </message>
    <message>
        <source>With CPUs overcommitted, it is mostly memory that fills a host.</source>
        <translation>CPU 超售之后，填满宿主机的通常是内存。</translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation>Kubernetes</translation>
    </message>
    <message>
        <source>A system that runs programs on many servers. It decides which goes where, and starts it again if it ends.</source>
        <translation>在许多服务器上运行程序的系统。它决定哪个程序去哪里，并在程序结束后重新启动它。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>The servers that one Kubernetes manages together.</source>
        <translation>由同一套 Kubernetes 统一管理的服务器。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>One server of a cluster. It is not the same as a NUMA node, which is a part of one server.</source>
        <translation>集群中的一台服务器。它不同于 NUMA 节点，后者是一台服务器的一部分。</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>A program as Kubernetes runs it, on one node. It consists of one or more containers, and states the CPUs and memory that each needs.</source>
        <translation>由 Kubernetes 在一个节点上运行的程序。它由一个或多个容器组成，并写明每个容器需要的 CPU 和内存。</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>A program packed with all the files that it needs, and run apart from others. Most pods have just one.</source>
        <translation>连同所需全部文件一起打包、与其他程序隔离运行的程序。多数 Pod 只有一个容器。</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>The kind of text in which pods and other objects are written down. Each line is a name and a value, and indenting shows what belongs to what.</source>
        <translation>用来书写 Pod 和其他对象的文本格式。每行是一个名称和一个值，缩进表示从属关系。</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待调度</translation>
    </message>
    <message>
        <source>The state of a pod that has no node yet. It waits, and the scheduler tries again when the cluster changes.</source>
        <translation>Pod 还没有节点时的状态。它会等待，集群有变化时调度器再试一次。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>How long one access takes, such as one read from memory. It is measured in nanoseconds (ns), billionths of a second.</source>
        <translation>一次访问（例如读一次内存）所花的时间。以纳秒（ns）计，即十亿分之一秒。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>split</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>Said of a pod that runs, but not in one piece. Its CPUs, memory or devices lie on different NUMA nodes, or it shares a core with another pod.</source>
        <translation>指 Pod 能运行，但资源不在一处。它的 CPU、内存或设备位于不同的 NUMA 节点，或者它与别的 Pod 共用一个核心。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>A graphics processor, which is also used for machine learning. It is wired to one NUMA node, and is slower to reach from the others.</source>
        <translation>图形处理器，也用于机器学习。它连在某一个 NUMA 节点上，从其他 NUMA 节点访问较慢。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The points that the scheduler gives to a node that passes its filters. Several plugins each give some, and the highest total wins.</source>
        <translation>调度器给通过过滤的节点打的分。多个插件各给一些分，总分最高者胜出。</translation>
    </message>
    <message>
        <source>Bin packing</source>
        <translation>装箱</translation>
    </message>
    <message>
        <source>bin packing</source>
        <translation>装箱</translation>
    </message>
    <message>
        <source>Scoring the fullest node highest, so that pods gather on few nodes and the others stay free.</source>
        <translation>给最满的节点最高分，使 Pod 集中到少数节点上，其余节点保持空闲。</translation>
    </message>
    <message>
        <source>QoS class</source>
        <translation>QoS 类</translation>
    </message>
    <message>
        <source>QoS class, QoS classes, QoS</source>
        <translation>QoS 类,QoS</translation>
    </message>
    <message>
        <source>QoS stands for quality of service. A pod is Guaranteed, Burstable or BestEffort, as follows from its requests and limits.</source>
        <translation>QoS 即服务质量。Pod 属于 Guaranteed、Burstable 或 BestEffort，由其请求和限制决定。</translation>
    </message>
    <message>
        <source>Topology Manager, TopologyAffinityError</source>
        <translation>拓扑管理器,TopologyAffinityError</translation>
    </message>
    <message>
        <source>Topology policy</source>
        <translation>拓扑策略</translation>
    </message>
    <message>
        <source>topology policy, topology policies</source>
        <translation>拓扑策略</translation>
    </message>
    <message>
        <source>How hard a node&apos;s kubelet tries to keep a pod&apos;s CPUs, memory and devices on the same NUMA nodes. It is none, best-effort, restricted or single-numa-node.</source>
        <translation>节点的 kubelet 会以多大力度把 Pod 的 CPU、内存和设备放在相同的 NUMA 节点上。取值为 none、best-effort、restricted 或 single-numa-node。</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>申领</translation>
    </message>
    <message>
        <source>resource claim, resource claims, DRA</source>
        <translation>资源申领,DRA</translation>
    </message>
    <message>
        <source>A pod&apos;s description of the devices that it needs, under Dynamic Resource Allocation (DRA). The scheduler picks them from the node&apos;s list, and the topology policy does not see them.</source>
        <translation>在动态资源分配（DRA）中，Pod 对所需设备的描述。调度器从节点的设备列表中选择设备，拓扑策略看不到它们。</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcano</translation>
    </message>
    <message>
        <source>A scheduler for batch jobs. It books CPUs in a ledger of its own to pick a node, but leaves the pinning to the kubelet.</source>
        <translation>面向批处理作业的调度器。它在自己的账本中为 CPU 记账以选择节点，绑核则交给 kubelet。</translation>
    </message>
    <message>
        <source>Cloudpods</source>
        <translation>Cloudpods</translation>
    </message>
    <message>
        <source>A system that places virtual machines on servers, which it calls hosts.</source>
        <translation>把虚拟机放到服务器上的系统，它称这些服务器为宿主机。</translation>
    </message>
    <message>
        <source>Virtual machine</source>
        <translation>虚拟机</translation>
    </message>
    <message>
        <source>virtual machine, virtual machines, VM, VMs, vCPU, vCPUs</source>
        <translation>虚拟机,vCPU</translation>
    </message>
    <message>
        <source>A whole computer made of software, or VM for short. Its CPUs, called vCPUs, take turns on the real CPUs of its host.</source>
        <translation>用软件做成的一整台计算机，简称 VM。它的 CPU 叫作 vCPU，轮流使用宿主机的物理 CPU。</translation>
    </message>
    <message>
        <source>Overcommit</source>
        <translation>超售</translation>
    </message>
    <message>
        <source>overcommit, overcommitted</source>
        <translation>超售</translation>
    </message>
    <message>
        <source>Promising more CPUs or memory than a host has, on the bet that not all of it is used at once.</source>
        <translation>分出的 CPU 或内存多于宿主机实有的量，赌的是它们不会同时被用满。</translation>
    </message>
    <message>
        <source>Katalyst</source>
        <translation>Katalyst</translation>
    </message>
    <message>
        <source>An addition to Kubernetes that hands out CPUs and memory by levels, so that work which can wait runs on what other pods leave idle.</source>
        <translation>Kubernetes 的一个扩展，按级别分配 CPU 和内存，让可以等待的工作使用其他 Pod 闲置的资源。</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>碎片化</translation>
    </message>
    <message>
        <source>fragmentation, fragmented</source>
        <translation>碎片化</translation>
    </message>
    <message>
        <source>Free room that is enough for a pod in total, but lies in pieces of which each is too small.</source>
        <translation>空闲空间总量够一个 Pod 使用，却碎成小块，每一块都不够。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>The pods that are made from one template, such as the copies of a web server. The copies are its replicas.</source>
        <translation>由同一个模板生成的 Pod，例如一个 Web 服务器的多份拷贝。这些拷贝就是它的副本。</translation>
    </message>
    <message>
        <source>Node pool</source>
        <translation>节点池</translation>
    </message>
    <message>
        <source>Nodes that are bought and set up together, usually of one type.</source>
        <translation>一起购买和配置的节点，通常机型相同。</translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>封锁</translation>
    </message>
    <message>
        <source>cordon, cordoned</source>
        <translation>封锁</translation>
    </message>
    <message>
        <source>To mark a node so that no new pod goes there. Those that run there stay.</source>
        <translation>给节点做标记，使新 Pod 不再去那里。已在运行的 Pod 保持不动。</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排空</translation>
    </message>
    <message>
        <source>drain, drained</source>
        <translation>排空</translation>
    </message>
    <message>
        <source>To cordon a node and end its pods, so that they are made again elsewhere. A pod that then finds no node is called stranded.</source>
        <translation>封锁节点并终止其 Pod，使它们在别处重建。届时找不到节点的 Pod 称为无处安置。</translation>
    </message>
    <message>
        <source>Disruption budget</source>
        <translation>干扰预算</translation>
    </message>
    <message>
        <source>disruption budget, disruption budgets</source>
        <translation>干扰预算</translation>
    </message>
    <message>
        <source>A rule for how many of a workload&apos;s pods may be taken down at once. A drain waits for it; preemption heeds it only if it can.</source>
        <translation>规定一个工作负载同时最多能停掉多少个 Pod 的规则。排空会等待它；抢占只在可能时才遵守。</translation>
    </message>
</context>
<context>
    <name>live</name>
    <message>
        <source>a live cluster is read through kubectl, which is not on the PATH; install it, or open a file made by: kubectl get nodes,pods -A -o json</source>
        <translation>读取在线集群需要 kubectl，但 PATH 中没有；请安装它，或打开由此命令生成的文件：kubectl get nodes,pods -A -o json</translation>
    </message>
    <message>
        <source>This context may not list %1, so they are left out.</source>
        <translation>此上下文无权列出 %1，因此已略去。</translation>
    </message>
    <message>
        <source>kubectl could not read %1: %2</source>
        <translation>kubectl 无法读取 %1：%2</translation>
    </message>
    <message>
        <source>this context may not get nodes/proxy</source>
        <translation>此上下文无权获取 nodes/proxy</translation>
    </message>
    <message>
        <source>the answer holds none</source>
        <translation>响应中没有该配置</translation>
    </message>
    <message numerus="yes">
        <source>The kubelet configuration of %n node(s) is left out: %1</source>
        <translation>
            <numerusform>已略去 %n 个节点的 kubelet 配置：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>kubectl knows no cluster: its kubeconfig has no context</source>
        <translation>kubectl 不知道任何集群：其 kubeconfig 中没有上下文</translation>
    </message>
    <message>
        <source>kubectl has no context &quot;%1&quot;; it has %2</source>
        <translation>kubectl 没有上下文“%1”；现有：%2</translation>
    </message>
    <message>
        <source>this context may not list the pods of all namespaces, and without them every node would look empty; use a context that may, or ask for a dump</source>
        <translation>此上下文无权列出所有命名空间的 Pod，没有它们每个节点都会显得是空的；请使用有权限的上下文，或索取一份转储</translation>
    </message>
    <message>
        <source>an answer is larger than the limit of %1</source>
        <translation>某个响应的大小超过上限 %1</translation>
    </message>
    <message>
        <source>the server redirects to %1, which is not followed; if that is Prometheus, give its address instead</source>
        <translation>服务器重定向到 %1，不会跟随；如果那是 Prometheus，请改用它的地址</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>the address of Prometheus must look like %1</source>
        <translation>Prometheus 的地址必须形如 %1</translation>
    </message>
    <message>
        <source>the address of Prometheus must hold no user or password; give a bearer token</source>
        <translation>Prometheus 的地址不能包含用户名或密码；请提供 Bearer 令牌</translation>
    </message>
    <message>
        <source>the token file %1 cannot be read: %2</source>
        <translation>无法读取令牌文件 %1：%2</translation>
    </message>
    <message>
        <source>%1 must hold a bearer token and nothing else</source>
        <translation>%1 必须只包含一个 Bearer 令牌</translation>
    </message>
    <message>
        <source>it knows of more than %1 pods; ask for fewer days</source>
        <translation>它记录的 Pod 超过 %1 个；请减少天数</translation>
    </message>
    <message>
        <source>it has no samples of %1 for that time; it must scrape the kubelets&apos; cAdvisor</source>
        <translation>它没有该时段 %1 的样本；它必须抓取 kubelet 的 cAdvisor</translation>
    </message>
    <message>
        <source>what answers there is not the API of Prometheus</source>
        <translation>在那里响应的不是 Prometheus 的 API</translation>
    </message>
    <message>
        <source>it does not accept the token (status %1)</source>
        <translation>它不接受该令牌（状态 %1）</translation>
    </message>
    <message>
        <source>it asks for a login (status %1); give a bearer token in a file or in %2</source>
        <translation>它要求登录（状态 %1）；请在文件或 %2 中提供 Bearer 令牌</translation>
    </message>
    <message>
        <source>it answered with status %1, and not as the API of Prometheus does</source>
        <translation>它以状态 %1 响应，且不像 Prometheus 的 API</translation>
    </message>
    <message>
        <source>a token is sent only over https, or to this computer</source>
        <translation>令牌只会通过 https 发送，或发送到本机</translation>
    </message>
    <message>
        <source>kubectl proxy ended without a message</source>
        <translation>kubectl proxy 已退出，且没有任何消息</translation>
    </message>
    <message numerus="yes">
        <source>there was no answer within %1 {second|seconds}</source>
        <translation>
            <numerusform>%1 秒内没有响应</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>CPU requested</source>
        <translation>已请求 CPU</translation>
    </message>
    <message>
        <source>Memory requested</source>
        <translation>已请求内存</translation>
    </message>
    <message>
        <source>Exclusive CPUs</source>
        <translation>独占 CPU</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Select a pod to see its scores.</source>
        <translation>选择一个 Pod 以查看其得分。</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>CPUs still free to pin</source>
        <translation>仍可绑核的 CPU</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>hardware unknown, NUMA unchecked</source>
        <translation>硬件未知，NUMA 未检查</translation>
    </message>
    <message>
        <source>≈ hardware assumed</source>
        <translation>≈ 硬件为假定</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Pods of one namespace</source>
        <translation>某个命名空间的 Pod</translation>
    </message>
    <message>
        <source>(no value)</source>
        <translation>（无值）</translation>
    </message>
    <message>
        <source>Nodes for %1</source>
        <translation>%1 的候选节点</translation>
    </message>
    <message>
        <source>There are no nodes yet. Add some, or open a file that has them.</source>
        <translation>还没有节点。请添加节点，或打开含有节点的文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>cordoned</source>
        <translation>已封锁</translation>
    </message>
    <message>
        <source>runs here</source>
        <translation>在此运行</translation>
    </message>
    <message>
        <source>split</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>The hardware is assumed.</source>
        <translation>硬件是假定的。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {takes|take} it</source>
        <translation>
            <numerusform>%n 个可接收</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {passes|pass} the scheduler, refused by the node</source>
        <translation>
            <numerusform>%n 个通过调度器，但被节点拒绝</numerusform>
        </translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>所有节点</translation>
    </message>
    <message>
        <source>Without the label</source>
        <translation>无此标签</translation>
    </message>
    <message>
        <source>not pinned</source>
        <translation>未绑定</translation>
    </message>
    <message>
        <source>Let the scheduler choose</source>
        <translation>让调度器选择</translation>
    </message>
    <message>
        <source>Click, or drop a pod here or anywhere between the tiles.</source>
        <translation>点击，或将 Pod 拖放到这里或图块之间的任意位置。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter (%1 on)</source>
        <translation>筛选（%1 项）</translation>
    </message>
    <message>
        <source>Go to the best node</source>
        <translation>转到最佳节点</translation>
    </message>
    <message>
        <source>Go to the worst node</source>
        <translation>转到最差节点</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>缩放至合适大小</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Cluster map</source>
        <translation>集群图</translation>
    </message>
    <message>
        <source>Go to the map</source>
        <translation>转到集群图</translation>
    </message>
    <message>
        <source>Pod slots taken</source>
        <translation>已占用的 Pod 名额</translation>
    </message>
    <message>
        <source>GPUs requested</source>
        <translation>已请求 GPU</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已绑核</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>池</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>%1 of memory requested</source>
        <translation>已请求 %1 的内存</translation>
    </message>
    <message>
        <source>%1 of CPU requested</source>
        <translation>已请求 %1 的 CPU</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%2，共 %3）</translation>
    </message>
    <message>
        <source>%1 within the filter</source>
        <translation>%1 个在筛选范围内</translation>
    </message>
    <message>
        <source>no pinning</source>
        <translation>不绑核</translation>
    </message>
    <message>
        <source>%1, none of it pinned</source>
        <translation>%1，均未绑定</translation>
    </message>
    <message>
        <source>– NUMA %1: %2, %3 pinned</source>
        <translation>– NUMA %1：%2，已绑定 %3</translation>
    </message>
    <message>
        <source>Name the pools by</source>
        <translation>池的命名依据</translation>
    </message>
    <message>
        <source>Name the pools by another label</source>
        <translation>按其他标签命名池</translation>
    </message>
    <message>
        <source>the cloud&apos;s pool label, or else role and type</source>
        <translation>云的池标签，否则按角色和机型</translation>
    </message>
    <message>
        <source>evicts %1</source>
        <translation>驱逐 %1</translation>
    </message>
    <message>
        <source>evicts %1, still refused</source>
        <translation>驱逐 %1，仍被拒绝</translation>
    </message>
    <message>
        <source>evicts in vain</source>
        <translation>驱逐无效</translation>
    </message>
    <message>
        <source>The scheduler would evict here.</source>
        <translation>调度器将在这里驱逐。</translation>
    </message>
    <message numerus="yes">
        <source>%n {takes|take} it by evicting</source>
        <translation>
            <numerusform>%n 个可通过驱逐接纳</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {refuses|refuse} it even after evicting</source>
        <translation>
            <numerusform>%n 个在驱逐后仍拒绝</numerusform>
        </translation>
    </message>
    <message>
        <source>QoS classes</source>
        <translation>QoS 构成</translation>
    </message>
    <message>
        <source>joint best</source>
        <translation>并列最佳</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>joint rank %1</source>
        <translation>并列第 %1 名</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>选中</translation>
    </message>
    <message>
        <source>By the scheduler&apos;s scores: %1, with %2</source>
        <translation>按调度器的得分：%1，%2</translation>
    </message>
    <message>
        <source>down or leaving</source>
        <translation>宕机或即将移除</translation>
    </message>
    <message>
        <source>takes no new pods</source>
        <translation>不接收新 Pod</translation>
    </message>
</context>
<context>
    <name>marks</name>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>for the teacher to mark</source>
        <translation>待老师评分</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>未作答。</translation>
    </message>
    <message>
        <source>Chose “%1”.</source>
        <translation>选择了“%1”。</translation>
    </message>
    <message>
        <source>The solution was shown.</source>
        <translation>已查看解法。</translation>
    </message>
    <message>
        <source>these are answers to another lesson, “%1”</source>
        <translation>这些是另一课程“%1”的答案</translation>
    </message>
    <message>
        <source>The lesson in this file differs from yours; it was marked by yours.</source>
        <translation>此文件中的课程与你的不同；已按你的课程评分。</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>没有这个文件夹</translation>
    </message>
    <message>
        <source>step %1 has no answer; mark with your own lesson, not with its handout</source>
        <translation>第 %1 步没有答案；请用你自己的课程评分，而不是发给学生的副本</translation>
    </message>
    <message>
        <source>Not marked: %1</source>
        <translation>未评分：%1</translation>
    </message>
</context>
<context>
    <name>money</name>
    <message>
        <source>cost unknown</source>
        <translation>成本未知</translation>
    </message>
    <message>
        <source>%1 a month</source>
        <translation>每月 %1</translation>
    </message>
    <message>
        <source>frees %1 a month</source>
        <translation>每月释放 %1</translation>
    </message>
    <message>
        <source>takes %1 a month</source>
        <translation>每月占用 %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>The nodes cost %1 a month, of which %2 is idle.</source>
        <translation>节点每月花费 %1，其中 %2 闲置。</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Cost a month</source>
        <translation>每月成本</translation>
    </message>
    <message>
        <source>these prices are in %1, but the others are in %2; use one currency for all</source>
        <translation>这些价格以 %1 计，其他价格却以 %2 计；请统一货币</translation>
    </message>
    <message>
        <source>Who pays</source>
        <translation>谁来付费</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>闲置</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Requested, not used</source>
        <translation>已请求但未使用</translation>
    </message>
    <message>
        <source>Nodes without a price</source>
        <translation>没有价格的节点</translation>
    </message>
    <message>
        <source>Pods without a price</source>
        <translation>没有价格的 Pod</translation>
    </message>
    <message>
        <source>(idle)</source>
        <translation>（闲置）</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>Pool or workload</source>
        <translation>池或工作负载</translation>
    </message>
    <message>
        <source>What</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>闲置</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>no difference</source>
        <translation>没有差别</translation>
    </message>
    <message>
        <source>Where most is wasted</source>
        <translation>浪费最多的地方</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>成本是多少？</translation>
    </message>
    <message>
        <source>Another %1 is requested and not used.</source>
        <translation>另有 %1 已请求但未使用。</translation>
    </message>
    <message>
        <source>No use has been read, so what is requested and not used is unknown.</source>
        <translation>尚未读取用量，因此已请求但未使用的部分未知。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) {has|have} no price: %1.</source>
        <translation>
            <numerusform>%n 个节点没有价格：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A node&apos;s cost is divided by weights: %1 for a CPU, %2 for a GiB of memory and %3 for a GPU.</source>
        <translation>节点成本按权重分摊：每个 CPU 为 %1，每 GiB 内存为 %2，每个 GPU 为 %3。</translation>
    </message>
    <message>
        <source>A pod pays for the larger of its request and its use. What is left is idle.</source>
        <translation>Pod 按请求和用量中较大者付费。剩余部分为闲置。</translation>
    </message>
    <message>
        <source>A month has 730 hours. Storage, network and licences are not counted.</source>
        <translation>一个月按 730 小时计。不含存储、网络和许可证。</translation>
    </message>
    <message>
        <source>Use is from one snapshot.</source>
        <translation>用量来自一次快照。</translation>
    </message>
    <message>
        <source>No node has a price. Add a table of types or pools, with their prices per month or per hour.</source>
        <translation>没有节点有价格。请添加一张机型或池的表，列出每月或每小时的价格。</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>Divide by</source>
        <translation>分摊依据</translation>
    </message>
    <message>
        <source>Prices…</source>
        <translation>价格…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No price is built in.</source>
        <translation>没有内置价格。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Add prices…</source>
        <translation>添加价格…</translation>
    </message>
    <message>
        <source>%1 unpriced…</source>
        <translation>%1 个无价格…</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>闲置 %1</translation>
    </message>
    <message>
        <source>Cost a month: %1</source>
        <translation>每月成本：%1</translation>
    </message>
    <message>
        <source>Requested and not used: %1</source>
        <translation>已请求但未使用：%1</translation>
    </message>
    <message>
        <source>What no pod requests or uses</source>
        <translation>没有任何 Pod 请求或使用的部分</translation>
    </message>
    <message>
        <source>Find savings</source>
        <translation>节省成本</translation>
    </message>
</context>
<context>
    <name>moves</name>
    <message>
        <source>No node would take the pod even with all its other pods gone.</source>
        <translation>即使迁走其他所有 Pod，也没有节点能接收此 Pod。</translation>
    </message>
    <message>
        <source>No move helps. %1</source>
        <translation>迁移无济于事。%1</translation>
    </message>
    <message numerus="yes">
        <source>No way was found to admit %1 with at most %n move(s).</source>
        <translation>
            <numerusform>未找到最多迁移 %n 次就能准入 %1 的办法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: %1 can go to %2 as things are.</source>
        <translation>无需迁移：%1 现在就可以放到 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) {lets|let} %1 run on %2.</source>
        <translation>
            <numerusform>迁移 %n 次即可让 %1 在 %2 上运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>按此顺序</translation>
    </message>
    <message>
        <source>What should we move for %1?</source>
        <translation>要运行 %1，该迁移什么？</translation>
    </message>
    <message>
        <source>Only pods of the node that is to take it are moved, each once.</source>
        <translation>只迁移目标节点上的 Pod，每个只迁移一次。</translation>
    </message>
    <message>
        <source>The search was cut short, so a better way may exist.</source>
        <translation>搜索提前结束，因此可能还有更好的办法。</translation>
    </message>
    <message>
        <source>The steps were replayed in this order, and both the scheduler and the nodes accept each one.</source>
        <translation>已按此顺序重放各步骤，调度器和节点均接受每一步。</translation>
    </message>
    <message numerus="yes">
        <source>%n of the pods {has|have} no controller, and must be created again by hand.</source>
        <translation>
            <numerusform>其中 %n 个 Pod 没有控制器，必须手动重建。</numerusform>
        </translation>
    </message>
    <message>
        <source>Some moves are ruled out by %1.</source>
        <translation>部分迁移不可行，原因是%1。</translation>
    </message>
    <message>
        <source>Such a pod was refused on %1, and what is known there does not explain it. Add the lscpu output and the kubelet configuration.</source>
        <translation>这样的 Pod 曾在 %1 上被拒绝，而已知信息无法解释原因。请添加 lscpu 的输出和 kubelet 配置。</translation>
    </message>
</context>
<context>
    <name>node</name>
    <message>
        <source>There are no nodes yet.</source>
        <translation>还没有节点。</translation>
    </message>
    <message>
        <source>The input does not say what hardware this node has, so only its totals are known.</source>
        <translation>输入未说明此节点的硬件，因此只知道其总量。</translation>
    </message>
    <message>
        <source>NUMA nodes %1 have no CPUs, memory or devices.</source>
        <translation>NUMA 节点 %1 没有 CPU、内存或设备。</translation>
    </message>
    <message>
        <source>%1, if placed here</source>
        <translation>%1（若放在此处）</translation>
    </message>
    <message>
        <source>NUMA %1</source>
        <translation>NUMA %1</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>NIC %1</source>
        <translation>网卡 %1</translation>
    </message>
    <message>
        <source>≈ CPUs inferred</source>
        <translation>≈ CPU 为推断</translation>
    </message>
    <message>
        <source>? CPUs unknown</source>
        <translation>? CPU 未知</translation>
    </message>
    <message>
        <source>hardware assumed</source>
        <translation>硬件为假定</translation>
    </message>
    <message>
        <source>would change pool</source>
        <translation>将换池</translation>
    </message>
    <message>
        <source>relative distance (local is 10)</source>
        <translation>相对距离（本地为 10）</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>另有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, no CPUs</source>
        <translation>%1，无 CPU</translation>
    </message>
    <message>
        <source>no CPUs</source>
        <translation>无 CPU</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>空闲 %1</translation>
    </message>
    <message>
        <source>%1 free → %2</source>
        <translation>空闲 %1 → %2</translation>
    </message>
    <message>
        <source>would close to pools</source>
        <translation>将对池关闭</translation>
    </message>
    <message>
        <source>closes</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>NUMA %1: %2</source>
        <translation>NUMA %1：%2</translation>
    </message>
    <message>
        <source>Drag a pod here, or select one, to see which CPUs it would get.</source>
        <translation>将 Pod 拖到这里，或选择一个 Pod，查看它会得到哪些 CPU。</translation>
    </message>
    <message>
        <source>CPUs %1 are kept for the system.</source>
        <translation>CPU %1 为系统预留。</translation>
    </message>
    <message>
        <source>CPUs %1 are booked by the scheduler, but nothing pins the pod to them.</source>
        <translation>CPU %1 已由调度器记账，但 Pod 并未绑定到其上。</translation>
    </message>
    <message>
        <source>CPUs %1 are closed to the pools, and no pod has them.</source>
        <translation>CPU %1 对池关闭，且没有 Pod 占用。</translation>
    </message>
    <message>
        <source>It would share CPUs %1.</source>
        <translation>它将共享 CPU %1。</translation>
    </message>
    <message>
        <source>It shares CPUs %1.</source>
        <translation>它共享 CPU %1。</translation>
    </message>
    <message>
        <source>It would have CPUs %1 to itself.</source>
        <translation>它将独占 CPU %1。</translation>
    </message>
    <message>
        <source>It has CPUs %1 to itself.</source>
        <translation>它独占 CPU %1。</translation>
    </message>
    <message>
        <source>Known: read from the kubelet&apos;s checkpoint.</source>
        <translation>已知：读取自 kubelet 的检查点。</translation>
    </message>
    <message>
        <source>Inferred: the input does not say what it holds, so its admission was replayed.</source>
        <translation>推断：输入未说明它占用的资源，因此重放了其准入过程。</translation>
    </message>
    <message>
        <source>Unknown: it runs here, but a replay refuses it. It counts in the totals alone.</source>
        <translation>未知：它在此运行，但重放时被拒绝。它只计入总量。</translation>
    </message>
    <message>
        <source>Socket %1</source>
        <translation>插槽 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n empty NUMA node(s)</source>
        <translation>
            <numerusform>%n 个空 NUMA 节点</numerusform>
        </translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>闲置</translation>
    </message>
    <message>
        <source>booked for %1</source>
        <translation>已为 %1 记账</translation>
    </message>
    <message>
        <source>shared pool</source>
        <translation>共享池</translation>
    </message>
    <message>
        <source>%1 pool</source>
        <translation>%1 池</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation>%1 大页</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>hardware unknown</source>
        <translation>硬件未知</translation>
    </message>
    <message numerus="yes">
        <source>%n socket(s)</source>
        <translation>
            <numerusform>%n 个插槽</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NUMA node(s)</source>
        <translation>
            <numerusform>%n 个 NUMA 节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n 个核心</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n 个线程</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>%1 CPU</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>CPU %1: %2</source>
        <translation>CPU %1：%2</translation>
    </message>
    <message>
        <source>This CPU would change pool.</source>
        <translation>此 CPU 将换到其他池。</translation>
    </message>
    <message>
        <source>core with CPUs %1</source>
        <translation>含 CPU %1 的核心</translation>
    </message>
    <message>
        <source>CPUs %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>It would close: no shared pool could use it.</source>
        <translation>它将关闭：任何共享池都不能使用它。</translation>
    </message>
    <message>
        <source>Threads of the selected node</source>
        <translation>所选节点的线程</translation>
    </message>
    <message>
        <source>CPUs %1 are reported as taken, but no pod of the input accounts for them.</source>
        <translation>CPU %1 被报告为已占用，但输入中没有与之对应的 Pod。</translation>
    </message>
    <message>
        <source>NUMA node unknown</source>
        <translation>NUMA 节点未知</translation>
    </message>
    <message>
        <source>unknown pods</source>
        <translation>未知的 Pod</translation>
    </message>
    <message>
        <source>It also serves the %1.</source>
        <translation>它还服务于%1。</translation>
    </message>
    <message>
        <source>Not pinned, and counted wherever it may run: %1</source>
        <translation>未绑定，在可能运行的各处均计入：%1</translation>
    </message>
    <message>
        <source>%1 requested</source>
        <translation>已请求 %1</translation>
    </message>
    <message>
        <source>%1 · %2 free to pin</source>
        <translation>%1 · 可绑定 %2</translation>
    </message>
    <message>
        <source>%1, %2 CPU requested</source>
        <translation>%1，已请求 %2 CPU</translation>
    </message>
    <message>
        <source>It would be evicted for %1.</source>
        <translation>它将因 %1 被驱逐。</translation>
    </message>
    <message>
        <source>This CPU would go to %1.</source>
        <translation>此 CPU 将分给 %1。</translation>
    </message>
    <message>
        <source>%1, evicted</source>
        <translation>%1，被驱逐</translation>
    </message>
    <message>
        <source>would go to %1</source>
        <translation>将分给 %1</translation>
    </message>
    <message numerus="yes">
        <source>struck through: %n pod(s) evicted</source>
        <translation>
            <numerusform>删除线：%n 个 Pod 被驱逐</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{CPU %1 is|CPUs %1 are} shared. The pods there request %2 of %3.</source>
        <translation>
            <numerusform>CPU %1 是共享的。其中的 Pod 请求了 %3 个中的 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>L3 cache %1</source>
        <translation>L3 缓存 %1</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>CPUs to claim</source>
        <translation>可申领的 CPU</translation>
    </message>
    <message>
        <source>A share of the time of %1</source>
        <translation>%1 的一个时间片</translation>
    </message>
    <message>
        <source>A partition of %1</source>
        <translation>%1 的一个分区</translation>
    </message>
    <message>
        <source>Network card</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Network card %1</source>
        <translation>网卡 %1</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Pods request it as %1.</source>
        <translation>Pod 通过资源名 %1 请求它。</translation>
    </message>
    <message>
        <source>Pods claim it from the driver %1.</source>
        <translation>Pod 向驱动 %1 申领它。</translation>
    </message>
    <message>
        <source>Pods get only parts of it, from %1.</source>
        <translation>Pod 只能从 %1 得到它的一部分。</translation>
    </message>
    <message>
        <source>It is on NUMA %1.</source>
        <translation>它在 NUMA %1 上。</translation>
    </message>
    <message>
        <source>It is on NUMA %1, under the PCIe root %2.</source>
        <translation>它在 NUMA %1 上，位于 PCIe 根 %2 之下。</translation>
    </message>
    <message>
        <source>Inferred: its driver names no NUMA node, but its PCIe root %1 is on NUMA %2.</source>
        <translation>推断：它的驱动没有给出 NUMA 节点，但它的 PCIe 根 %1 在 NUMA %2 上。</translation>
    </message>
    <message>
        <source>Its NUMA node is unknown. The output of lstopo --of xml would tell.</source>
        <translation>它的 NUMA 节点未知。lstopo --of xml 的输出可以说明。</translation>
    </message>
    <message>
        <source>Its driver puts it on a NUMA node that this hardware does not have.</source>
        <translation>它的驱动给出的 NUMA 节点在此硬件上并不存在。</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation>%3 %1（共 %2）</translation>
    </message>
    <message>
        <source>The claim %1 holds it, though no pod here runs with it.</source>
        <translation>申领 %1 占用着它，但这里没有 Pod 使用该申领。</translation>
    </message>
    <message>
        <source>%1 has admin access, which keeps it from nobody.</source>
        <translation>%1 拥有管理员访问权，这不妨碍其他 Pod 使用它。</translation>
    </message>
    <message>
        <source>%1 would take %2.</source>
        <translation>%1 将占用 %2。</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 占用 %2。</translation>
    </message>
    <message>
        <source>%1 would get it.</source>
        <translation>%1 将得到它。</translation>
    </message>
    <message>
        <source>%1 has it.</source>
        <translation>%1 占用着它。</translation>
    </message>
    <message>
        <source>No pod has it.</source>
        <translation>没有 Pod 占用它。</translation>
    </message>
    <message>
        <source>Only a claim that tolerates %1 gets it.</source>
        <translation>只有容忍 %1 的申领才能得到它。</translation>
    </message>
    <message>
        <source>PCIe root</source>
        <translation>PCIe 根</translation>
    </message>
    <message>
        <source>One port of the processor. Devices that share it have the shortest way to each other.</source>
        <translation>处理器的一个端口。共用它的设备之间路径最短。</translation>
    </message>
    <message>
        <source>≈ Some of them name no NUMA node, and are taken to be on that of this root.</source>
        <translation>≈ 其中一些没有给出 NUMA 节点，按此根所在的 NUMA 节点计。</translation>
    </message>
    <message>
        <source>Devices: %1</source>
        <translation>设备：%1</translation>
    </message>
    <message>
        <source>a read</source>
        <translation>每次读取</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>PCIe root (≈ place inferred)</source>
        <translation>PCIe 根（≈ 位置为推断）</translation>
    </message>
    <message>
        <source>claimed, no pod</source>
        <translation>已申领，无 Pod</translation>
    </message>
    <message>
        <source>tainted</source>
        <translation>有污点</translation>
    </message>
    <message>
        <source>to a near device</source>
        <translation>通往近端设备</translation>
    </message>
    <message>
        <source>to a far device</source>
        <translation>通往远端设备</translation>
    </message>
    <message>
        <source>The input does not say what CPUs this node has, so only its devices and totals are known.</source>
        <translation>输入未说明此节点的 CPU，因此只知道其设备和总量。</translation>
    </message>
    <message>
        <source>a read from the other socket&apos;s memory, as measured</source>
        <translation>读取另一插槽内存的实测时间</translation>
    </message>
</context>
<context>
    <name>nodes</name>
    <message>
        <source>&amp;Cordon the node</source>
        <translation>封锁节点(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Cordon %n node(s)</source>
        <translation>
            <numerusform>封锁 %n 个节点(&amp;C)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Uncordon the node</source>
        <translation>解除节点的封锁(&amp;U)</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Uncordon %n node(s)</source>
        <translation>
            <numerusform>解除 %n 个节点的封锁(&amp;U)</numerusform>
        </translation>
    </message>
    <message>
        <source>Dra&amp;in the node</source>
        <translation>排空节点(&amp;I)</translation>
    </message>
    <message numerus="yes">
        <source>Dra&amp;in %n node(s)</source>
        <translation>
            <numerusform>排空 %n 个节点(&amp;I)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove %n node(s)</source>
        <translation>
            <numerusform>移除 %n 个节点(&amp;R)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Hardware and policies of %n node(s)…</source>
        <translation>
            <numerusform>%n 个节点的硬件与策略(&amp;H)…</numerusform>
        </translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>封锁</translation>
    </message>
    <message>
        <source>Uncordon</source>
        <translation>解除封锁</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排空</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>No new pod goes there. Those that run stay.</source>
        <translation>新 Pod 不会再去那里。运行中的保持不动。</translation>
    </message>
    <message>
        <source>New pods may go there again.</source>
        <translation>新 Pod 又可以去那里了。</translation>
    </message>
    <message>
        <source>Cordon, and place the pods elsewhere.</source>
        <translation>封锁，并把 Pod 放到别处。</translation>
    </message>
    <message>
        <source>Take out of the cluster, and place the pods elsewhere.</source>
        <translation>移出集群，并把 Pod 放到别处。</translation>
    </message>
</context>
<context>
    <name>orders</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Pods arrive in the input&apos;s order, and ties go to the first node by name.</source>
        <translation>Pod 按输入顺序到达，并列时选名称排第一的节点。</translation>
    </message>
    <message numerus="yes">
        <source>Ranges cover %1 {order|orders} of arrival: the input&apos;s own, and others drawn, with their ties, from seed %2.</source>
        <translation>
            <numerusform>范围涵盖 %1 种到达顺序：输入本身的顺序，以及用种子 %2 随机生成的其他顺序（含并列取舍）。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pages</name>
    <message>
        <source>Nodes</source>
        <translation>全部节点</translation>
    </message>
</context>
<context>
    <name>pending</name>
    <message>
        <source>not placed yet; there is room for one</source>
        <translation>尚未放置；放得下一个</translation>
    </message>
    <message>
        <source>the best node: %1</source>
        <translation>最佳节点：%1</translation>
    </message>
    <message>
        <source>no node is open to it</source>
        <translation>没有它可用的节点</translation>
    </message>
    <message numerus="yes">
        <source>%1 on its %n node(s)</source>
        <translation>
            <numerusform>其 %n 个节点上：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2 of its %n node(s)</source>
        <translation>
            <numerusform>其 %n 个节点中的 %2 个上：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>waits for the pods that it evicted from %1</source>
        <translation>等待它从 %1 驱逐的 Pod 终止</translation>
    </message>
    <message>
        <source>no room, so it %1</source>
        <translation>没有空间，因此%1</translation>
    </message>
</context>
<context>
    <name>placing</name>
    <message>
        <source>%1 runs on %2, but split. %3</source>
        <translation>%1 在 %2 上运行，但资源分散。%3</translation>
    </message>
    <message>
        <source>%1 runs on %2.</source>
        <translation>%1 在 %2 上运行。</translation>
    </message>
    <message>
        <source>%1 runs on %2, on CPUs %3.</source>
        <translation>%1 在 %2 上运行，使用 CPU %3。</translation>
    </message>
    <message>
        <source>Nothing changed. %1</source>
        <translation>没有任何变化。%1</translation>
    </message>
    <message>
        <source>%1 was not placed on %2: %3.</source>
        <translation>%1 未能放置到 %2 上：%3。</translation>
    </message>
    <message>
        <source>%1 stays on %2.</source>
        <translation>%1 留在 %2 上。</translation>
    </message>
    <message>
        <source>No node passes the scheduler&apos;s filters.</source>
        <translation>没有节点通过调度器的过滤器。</translation>
    </message>
    <message>
        <source>%1 is pending again.</source>
        <translation>%1 已回到待调度。</translation>
    </message>
    <message>
        <source>let the scheduler choose</source>
        <translation>让调度器选择</translation>
    </message>
    <message>
        <source>take it off its node</source>
        <translation>移出节点</translation>
    </message>
    <message>
        <source>The scheduler evicts by totals, and never asks the node. Even without the victims, %2 refuses %1: %3.</source>
        <translation>调度器按总量驱逐，从不询问节点。即使没有被驱逐者，%2 仍拒绝 %1：%3。</translation>
    </message>
    <message>
        <source>The scheduler itself would evict on %1.</source>
        <translation>调度器自己会在 %1 上驱逐。</translation>
    </message>
    <message numerus="yes">
        <source>%1 runs on %2; %n pod(s) {was|were} evicted for it.</source>
        <translation>
            <numerusform>%1 在 %2 上运行；为此驱逐了 %n 个 Pod。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {was|were} evicted for nothing: %2 refuses %1.</source>
        <translation>
            <numerusform>%n 个 Pod 被白白驱逐：%2 拒绝 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s) from %2, so that %1 can run?</source>
        <translation>
            <numerusform>从 %2 驱逐 %n 个 Pod，以便 %1 运行？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s), although %1 would still be refused?</source>
        <translation>
            <numerusform>%1 仍会被拒绝，仍要驱逐 %n 个 Pod 吗？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Evict and place</source>
        <translation>驱逐并放置(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Evict anyway</source>
        <translation>仍然驱逐(&amp;E)</translation>
    </message>
    <message>
        <source>Place only what &amp;fits</source>
        <translation>只放置放得下的(&amp;F)</translation>
    </message>
</context>
<context>
    <name>plan</name>
    <message>
        <source>Requested</source>
        <translation>已请求</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>搁浅</translation>
    </message>
    <message>
        <source>Orders of arrival</source>
        <translation>到达顺序数</translation>
    </message>
    <message>
        <source>Add a change</source>
        <translation>添加更改</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>and also</source>
        <translation>并且</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1 is chosen twice.</source>
        <translation>%1 被选了两次。</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>失去</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>单个节点</translation>
    </message>
    <message>
        <source>Lose in turn</source>
        <translation>依次失去</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>每个节点</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>余量</translation>
    </message>
    <message>
        <source>How many more fit?</source>
        <translation>还能容纳多少？</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>排空</translation>
    </message>
    <message>
        <source>Can we lose it?</source>
        <translation>能否承受失去它？</translation>
    </message>
    <message>
        <source>Can we lose any one?</source>
        <translation>能否承受失去任一个？</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>采购</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>What should we move?</source>
        <translation>该迁移什么？</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Select a pod to ask about.</source>
        <translation>请选择要查询的 Pod。</translation>
    </message>
    <message>
        <source>Mix in another pod</source>
        <translation>加入另一个 Pod</translation>
    </message>
    <message>
        <source>Any node</source>
        <translation>任意节点</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>最多迁移次数</translation>
    </message>
    <message>
        <source>Not split</source>
        <translation>不分散</translation>
    </message>
    <message>
        <source>On a cluster of this size, this question can take a while.</source>
        <translation>对于这种规模的集群，回答此问题可能需要一些时间。</translation>
    </message>
    <message>
        <source>The question has changed since this answer.</source>
        <translation>得出此结果后，问题已更改。</translation>
    </message>
    <message>
        <source>The cluster has changed since this answer.</source>
        <translation>得出此结果后，集群已更改。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price. Write a plain number, such as %2.</source>
        <translation>“%1”不是价格。请填写纯数字，例如 %2。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Highest use</source>
        <translation>最高使用率</translation>
    </message>
    <message>
        <source>Add a type</source>
        <translation>添加机型</translation>
    </message>
    <message>
        <source>Spare nodes</source>
        <translation>备用节点</translation>
    </message>
    <message>
        <source>Survive the loss of a zone</source>
        <translation>可承受失去一个可用区</translation>
    </message>
    <message>
        <source>%1 (%2 in the cluster)</source>
        <translation>%1（集群中有 %2 台）</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s); the table as CSV has them all.</source>
        <translation>
            <numerusform>另有 %n 行；CSV 格式的表格包含所有行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Nodes: %1. Running pods: %2. Pending pods: %3.</source>
        <translation>节点：%1。运行中的 Pod：%2。待调度的 Pod：%3。</translation>
    </message>
    <message>
        <source>Allocatable</source>
        <translation>可分配</translation>
    </message>
    <message>
        <source>Stranded capacity is free, but its node or NUMA node has too little CPU or memory left to go with it.</source>
        <translation>搁浅的容量虽然空闲，但所在节点或 NUMA 节点剩余的 CPU 或内存太少，无法与之搭配使用。</translation>
    </message>
    <message>
        <source>Capacity plan for %1</source>
        <translation>%1 的容量规划</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Applied. Undo takes it all back.</source>
        <translation>已应用。撤销可全部还原。</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>输入以搜索</translation>
    </message>
    <message>
        <source>Before/after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Save this answer as a 16:9 picture…</source>
        <translation>将此结果保存为 16:9 图片…</translation>
    </message>
    <message>
        <source>Save this answer as CSV…</source>
        <translation>将此结果保存为 CSV…</translation>
    </message>
    <message>
        <source>Close the planner</source>
        <translation>关闭规划器</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>All pools</source>
        <translation>所有池</translation>
    </message>
    <message>
        <source>Find the cheapest type</source>
        <translation>查找最便宜的机型</translation>
    </message>
    <message>
        <source>Each pool&apos;s own</source>
        <translation>各池现有机型</translation>
    </message>
    <message>
        <source>Growth a month</source>
        <translation>每月增长</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The whole cluster</source>
        <translation>整个集群</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>升级</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>收起选项</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 {row|rows}</source>
        <translation>
            <numerusform>%1 行，共 %2 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 {column|columns}</source>
        <translation>
            <numerusform>%1 列，共 %2 列</numerusform>
        </translation>
    </message>
    <message>
        <source>Say which kinds the cluster does not have</source>
        <translation>声明集群没有哪些类型</translation>
    </message>
    <message>
        <source>No %1 was read.</source>
        <translation>没有读取到 %1。</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>确实没有</translation>
    </message>
    <message>
        <source>If you did ask kubectl for them, say so, and answers will stop warning about them.</source>
        <translation>如果你确实向 kubectl 查询过它们，请确认，答案就不会再就此提醒。</translation>
    </message>
</context>
<context>
    <name>planning</name>
    <message>
        <source>there is no pod &quot;%1&quot;</source>
        <translation>没有 Pod“%1”</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;</source>
        <translation>没有节点“%1”</translation>
    </message>
    <message>
        <source>the cluster has no nodes</source>
        <translation>集群没有节点</translation>
    </message>
    <message>
        <source>Every node that passes the scheduler refuses it; the best one with %1 (%2).</source>
        <translation>通过调度器的节点都拒绝它；最佳节点以 %1 拒绝（%2）。</translation>
    </message>
    <message>
        <source>No other node passes the scheduler.</source>
        <translation>没有其他节点通过调度器。</translation>
    </message>
    <message>
        <source>there is already a pod &quot;%1&quot;</source>
        <translation>已有 Pod“%1”</translation>
    </message>
    <message>
        <source>there is already a node &quot;%1&quot;</source>
        <translation>已有节点“%1”</translation>
    </message>
    <message>
        <source>%1 already runs on %2; remove it before placing it again</source>
        <translation>%1 已在 %2 上运行；请先移除再重新放置</translation>
    </message>
    <message>
        <source>the pool %1 has no node of the type %2</source>
        <translation>池 %1 没有机型为 %2 的节点</translation>
    </message>
    <message>
        <source>a pool can have from 0 to %1 nodes</source>
        <translation>一个池可以有 0 到 %1 个节点</translation>
    </message>
    <message>
        <source>there is no type &quot;%1&quot;: name an instance type, a preset or a Machine</source>
        <translation>没有机型“%1”：请指定实例类型、预设或 Machine</translation>
    </message>
    <message>
        <source>several workloads are named &quot;%1&quot;; say which, as in %2</source>
        <translation>有多个工作负载名为“%1”；请指明是哪一个，如 %2</translation>
    </message>
    <message>
        <source>there is no workload &quot;%1&quot;</source>
        <translation>没有工作负载“%1”</translation>
    </message>
    <message>
        <source>%1 is a pod without a controller, so it has no replicas</source>
        <translation>%1 是没有控制器的 Pod，因此没有副本</translation>
    </message>
    <message>
        <source>%1 is a DaemonSet, which runs one pod on each of its nodes</source>
        <translation>%1 是 DaemonSet，在它的每个节点上运行一个 Pod</translation>
    </message>
    <message>
        <source>Each node that has room refuses it: %1.</source>
        <translation>每个有空间的节点都拒绝它：%1。</translation>
    </message>
    <message>
        <source>Its selectors and tolerations leave it no node.</source>
        <translation>它的选择器和容忍度排除了所有节点。</translation>
    </message>
    <message>
        <source>No node that it may use has enough %1 left: it asks for %2.</source>
        <translation>它可用的节点都没有足够的剩余 %1：它请求 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n node(s)</source>
        <translation>
            <numerusform>%n 个节点上%1</numerusform>
        </translation>
    </message>
    <message>
        <source>No node that it may use takes it: %1.</source>
        <translation>它可用的节点都不接收它：%1。</translation>
    </message>
    <message>
        <source>There is room for the next one, but it has not been placed yet.</source>
        <translation>放得下下一个，但它尚未被放置。</translation>
    </message>
    <message>
        <source>a workload can have from 0 to %1 replicas</source>
        <translation>一个工作负载可以有 0 到 %1 个副本</translation>
    </message>
    <message>
        <source>name one of the containers of %1: %2</source>
        <translation>请指定 %1 的一个容器：%2</translation>
    </message>
    <message>
        <source>the %1 request of %2 would be above its limit: %3 against %4</source>
        <translation>%2 的 %1 请求将高于其限制：%3 对 %4</translation>
    </message>
    <message>
        <source>the pods of %1 belong to their nodes, and cannot move</source>
        <translation>%1 的 Pod 属于各自的节点，无法迁移</translation>
    </message>
    <message>
        <source>there is already a workload &quot;%1&quot;</source>
        <translation>已有工作负载“%1”</translation>
    </message>
    <message>
        <source>there is no pool &quot;%1&quot;; the largest are %2</source>
        <translation>没有池“%1”；最大的几个是 %2</translation>
    </message>
    <message>
        <source>on %1, %2</source>
        <translation>在 %1 上，%2</translation>
    </message>
    <message>
        <source>%1 is a workload; name one of its pods, such as %2</source>
        <translation>%1 是工作负载；请指定它的一个 Pod，例如 %2</translation>
    </message>
</context>
<context>
    <name>pods</name>
    <message>
        <source>On %1 (%2)</source>
        <translation>在 %1 上（%2）</translation>
    </message>
    <message>
        <source>Pending (%1)</source>
        <translation>待调度（%1）</translation>
    </message>
    <message>
        <source>no requests</source>
        <translation>无请求</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Templates for other agents</source>
        <translation>其他代理的模板</translation>
    </message>
    <message>
        <source>Drag it onto a node; double-click to edit it.</source>
        <translation>拖到节点上；双击可编辑。</translation>
    </message>
    <message>
        <source>+ New pod</source>
        <translation>+ 新建 Pod</translation>
    </message>
    <message>
        <source>Go to the pods</source>
        <translation>转到 Pod 列表</translation>
    </message>
    <message>
        <source>Refused by a kubelet (%1)</source>
        <translation>被 kubelet 拒绝（%1）</translation>
    </message>
</context>
<context>
    <name>preemption</name>
    <message>
        <source>fewer of its victims break a disruption budget (%1 against %2)</source>
        <translation>其被驱逐者中违反干扰预算的更少（%1 对 %2）</translation>
    </message>
    <message>
        <source>its most important victim has a lower priority (%1 against %2)</source>
        <translation>其最重要的被驱逐者优先级更低（%1 对 %2）</translation>
    </message>
    <message>
        <source>it has fewer victims (%1 against %2)</source>
        <translation>其被驱逐者更少（%1 对 %2）</translation>
    </message>
    <message>
        <source>the priorities of its victims add up to less</source>
        <translation>其被驱逐者的优先级之和更小</translation>
    </message>
    <message>
        <source>its most important victim started later, so less work is lost</source>
        <translation>其最重要的被驱逐者启动更晚，损失的工作更少</translation>
    </message>
    <message>
        <source>%1 and %2 tie, so a real scheduler may pick either.</source>
        <translation>%1 与 %2 持平，真实的调度器可能任选其一。</translation>
    </message>
    <message>
        <source>The scheduler prefers %1 to %2: %3.</source>
        <translation>调度器优先选择 %1 而非 %2：%3。</translation>
    </message>
    <message>
        <source>%1, over budget</source>
        <translation>%1，超出预算</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>可运行</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>Evicting %1 breaks the disruption budget %2. The scheduler does so when nothing else makes room.</source>
        <translation>驱逐 %1 会违反干扰预算 %2。别无他法腾出空间时，调度器会这样做。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {has|have} no controller, so nothing brings {it|them} back.</source>
        <translation>
            <numerusform>%1 没有控制器，因此不会被重建。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {is|are} ending already.</source>
        <translation>
            <numerusform>%1 已在终止。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would be evicted, and made again by {its controller|their controllers}.</source>
        <translation>
            <numerusform>%1 将被驱逐，并由其控制器重建。</numerusform>
        </translation>
    </message>
    <message>
        <source>Why these pods</source>
        <translation>为什么是这些 Pod</translation>
    </message>
    <message>
        <source>%1 has priority %2. The scheduler takes off every pod below that, then puts back each one that still leaves room: the highest priority first, and of those the oldest.</source>
        <translation>%1 的优先级为 %2。调度器先拿掉所有低于它的 Pod，再逐个放回，只要放回后空间仍然够用：优先级高的在先，同级中最早的在先。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) of lower priority can stay.</source>
        <translation>
            <numerusform>%n 个低优先级 Pod 可以保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>Why this node</source>
        <translation>为什么是此节点</translation>
    </message>
    <message>
        <source>Why the scheduler would pick another node</source>
        <translation>为什么调度器会选别的节点</translation>
    </message>
    <message>
        <source>No node has room, and only here would evictions make some.</source>
        <translation>没有节点有空间，只有在这里驱逐才能腾出空间。</translation>
    </message>
    <message>
        <source>It chooses by totals, and never asks the node. So it evicts on %1 for nothing, although evicting on %2 would work.</source>
        <translation>它按总量选择，从不询问节点。因此它会在 %1 上白白驱逐，而在 %2 上驱逐本可奏效。</translation>
    </message>
    <message numerus="yes">
        <source>Evictions would make room on %1 {node|nodes}. A real scheduler compares only some of so many, starting at random.</source>
        <translation>
            <numerusform>驱逐可在 %1 个节点上腾出空间。节点这么多时，真实的调度器只从随机起点比较其中一部分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {is a static pod|are static pods}, which the kubelet keeps running, whatever the scheduler does.</source>
        <translation>
            <numerusform>%1 是静态 Pod，无论调度器怎么做，kubelet 都会继续运行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>preferences</name>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
</context>
<context>
    <name>prices</name>
    <message numerus="yes">
        <source>%n price(s)</source>
        <translation>
            <numerusform>%n 个价格</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no such pool, so its price is not used: %1</source>
        <translation>集群中没有这样的池，因此未采用其价格：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no price; leave it out, or write a number without commas</source>
        <translation>“%1”没有价格；请删去它，或填写不带逗号的数字</translation>
    </message>
    <message>
        <source>%1 has a price both per month and per hour</source>
        <translation>%1 同时有每月和每小时的价格</translation>
    </message>
    <message>
        <source>a weight is a number from 0 to a billion, and cpu or memory needs one above 0</source>
        <translation>权重是 0 到十亿之间的数，且 cpu 或 memory 的权重必须大于 0</translation>
    </message>
    <message>
        <source>the prices belong under perMonth or perHour</source>
        <translation>价格应写在 perMonth 或 perHour 之下</translation>
    </message>
    <message>
        <source>the currency is a code such as USD, or a sign</source>
        <translation>货币是 USD 这样的代码，或一个符号</translation>
    </message>
    <message>
        <source>this row has more cells than the table has columns; put a price that holds a comma in quotes</source>
        <translation>此行的单元格多于表的列数；含逗号的价格请加引号</translation>
    </message>
    <message>
        <source>nothing says whether %1 is per hour or per month; head the column &quot;Price per hour&quot; or &quot;Price per month&quot;</source>
        <translation>无法得知 %1 是每小时还是每月；请将列标题写为“Price per hour”或“Price per month”</translation>
    </message>
    <message>
        <source>%1 could be for one node or for all of a row&apos;s; give one node&apos;s price in a column headed &quot;Price per node per month&quot;</source>
        <translation>%1 可能是单个节点的，也可能是该行所有节点的；请在标题为“Price per node per month”的列中给出单个节点的价格</translation>
    </message>
    <message>
        <source>several columns hold prices, and they differ: %1; keep one of them</source>
        <translation>有多列包含价格且互不相同：%1；请只保留一列</translation>
    </message>
    <message>
        <source>%1 has another price on line %2; keep one of them</source>
        <translation>%1 在第 %2 行另有价格；请只保留一个</translation>
    </message>
    <message>
        <source>a list of prices may have at most %1</source>
        <translation>价格列表的上限是 %1</translation>
    </message>
    <message>
        <source>this is no table of prices; it needs a column headed &quot;Type&quot; or &quot;Pool&quot;, and one headed &quot;Price per month&quot; or &quot;Price per hour&quot;</source>
        <translation>这不是价格表；它需要标题为“Type”或“Pool”的一列，以及标题为“Price per month”或“Price per hour”的一列</translation>
    </message>
    <message>
        <source>a table of prices may have at most %1 rows</source>
        <translation>价格表最多只能有 %1 行</translation>
    </message>
    <message>
        <source>no row has both a name and a price</source>
        <translation>没有哪一行同时有名称和价格</translation>
    </message>
    <message>
        <source>there is no object of the kind Prices here</source>
        <translation>这里没有 kind 为 Prices 的对象</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in UTF-8; save the table as &quot;CSV UTF-8&quot;</source>
        <translation>“%1”不是 UTF-8 编码；请将表格另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price; write a number such as 620 or 0.77</source>
        <translation>“%1”不是价格；请填写数字，例如 620 或 0.77</translation>
    </message>
    <message>
        <source>there are prices in %1 and in %2; use one currency for all</source>
        <translation>价格中既有 %1 也有 %2；请统一货币</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or %3; write it as one of those</source>
        <translation>“%1”可能表示 %2 或 %3；请写成其中之一</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not have &quot;%2&quot; before its decimals, as other prices do</source>
        <translation>“%1”的小数前不是“%2”，与其他价格不同</translation>
    </message>
    <message>
        <source>Change prices</source>
        <translation>更改价格</translation>
    </message>
    <message>
        <source>Unknown. Type 620 or 0.85/h</source>
        <translation>未知。可输入 620 或 0.85/h</translation>
    </message>
    <message>
        <source>What one node costs a month. For an hourly price, type 0.85/h.</source>
        <translation>单个节点每月的成本。按小时计价请输入 0.85/h。</translation>
    </message>
    <message>
        <source>%1 per month</source>
        <translation>每月 %1</translation>
    </message>
    <message>
        <source>+ Another type</source>
        <translation>+ 其他机型</translation>
    </message>
    <message>
        <source>One node, an hour</source>
        <translation>单节点每小时</translation>
    </message>
    <message>
        <source>One node, a month</source>
        <translation>单节点每月</translation>
    </message>
    <message>
        <source>All, a month</source>
        <translation>合计每月</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Read a file…</source>
        <translation>读取文件…</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
    <message>
        <source>It names the prices, and does not convert them.</source>
        <translation>它只标明价格的单位，不做换算。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Per month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>All nodes: %1 a month</source>
        <translation>所有节点：每月 %1</translation>
    </message>
    <message>
        <source>Click a price to type it. Or copy a column of types or pools and one of prices from a spreadsheet, and paste them here.</source>
        <translation>点击价格即可输入。也可以从电子表格复制一列机型或池和一列价格，粘贴到这里。</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) read. Every node has one.</source>
        <translation>
            <numerusform>已读取 %n 个价格。每个节点都有价格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was taken. Line %1: %2</source>
        <translation>未采用任何内容。第 %1 行：%2</translation>
    </message>
    <message>
        <source>Nothing was taken: %1</source>
        <translation>未采用任何内容：%1</translation>
    </message>
    <message>
        <source>Are these prices per month or per hour?</source>
        <translation>这些价格是每月的还是每小时的？</translation>
    </message>
    <message>
        <source>The table does not say.</source>
        <translation>表中没有说明。</translation>
    </message>
</context>
<context>
    <name>qos</name>
    <message>
        <source>%1 sets no %2 limit.</source>
        <translation>%1 未设置 %2 限制。</translation>
    </message>
    <message>
        <source>%1 has a %2 request of %3, but a limit of %4.</source>
        <translation>%1 的 %2 请求为 %3，而限制为 %4。</translation>
    </message>
    <message>
        <source>The pod as a whole</source>
        <translation>整个 Pod</translation>
    </message>
    <message>
        <source>Container %1</source>
        <translation>容器 %1</translation>
    </message>
    <message>
        <source>Sidecar %1</source>
        <translation>边车容器 %1</translation>
    </message>
    <message>
        <source>Init container %1</source>
        <translation>Init 容器 %1</translation>
    </message>
    <message>
        <source>A virtual machine</source>
        <translation>虚拟机</translation>
    </message>
    <message>
        <source>Its vCPUs and memory are the pod&apos;s requests; limits play no part.</source>
        <translation>其 vCPU 和内存取自 Pod 的请求；限制不起作用。</translation>
    </message>
    <message>
        <source>QoS class</source>
        <translation>QoS 类</translation>
    </message>
    <message>
        <source>Guaranteed: the pod as a whole has CPU and memory limits equal to its requests.</source>
        <translation>Guaranteed：整个 Pod 的 CPU 和内存限制都等于请求。</translation>
    </message>
    <message>
        <source>Guaranteed: every container has CPU and memory limits equal to its requests.</source>
        <translation>Guaranteed：每个容器的 CPU 和内存限制都等于请求。</translation>
    </message>
    <message>
        <source>Burstable, not Guaranteed. %1</source>
        <translation>Burstable，而非 Guaranteed。%1</translation>
    </message>
    <message>
        <source>BestEffort: no container requests or limits CPU or memory.</source>
        <translation>BestEffort：所有容器都没有 CPU 或内存的请求和限制。</translation>
    </message>
    <message>
        <source>On this node the Katalyst level decides where the pod runs, not this class.</source>
        <translation>在此节点上，Pod 的运行位置由 Katalyst 级别决定，而非 QoS 类。</translation>
    </message>
    <message>
        <source>Its Katalyst level, %1, is ignored: this node does not run Katalyst.</source>
        <translation>其 Katalyst 级别 %1 被忽略：此节点未运行 Katalyst。</translation>
    </message>
    <message>
        <source>The pod&apos;s own spec.resources is there but empty, and counts in place of its containers&apos;.</source>
        <translation>Pod 自身的 spec.resources 存在但为空，并取代其容器的设置。</translation>
    </message>
    <message>
        <source>BestEffort. %1</source>
        <translation>BestEffort。%1</translation>
    </message>
</context>
<context>
    <name>refresh</name>
    <message>
        <source>a new baseline needs both the nodes and their pods, as %1 gives them</source>
        <translation>新基线需要节点及其 Pod，如 %1 的输出</translation>
    </message>
    <message>
        <source>came</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>went</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>was resized</source>
        <translation>规格已调整</translation>
    </message>
    <message>
        <source>grew</source>
        <translation>扩容</translation>
    </message>
    <message>
        <source>shrank</source>
        <translation>缩容</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>你的更改</translation>
    </message>
    <message>
        <source>switched off, since the new baseline has what it added</source>
        <translation>已停用，因为新基线已包含它添加的内容</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>池</translation>
    </message>
    <message>
        <source>Workloads that changed</source>
        <translation>有变化的工作负载</translation>
    </message>
    <message>
        <source>Nodes that came or went</source>
        <translation>新增或消失的节点</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>No node came or went, and no workload changed.</source>
        <translation>没有节点新增或消失，工作负载也没有变化。</translation>
    </message>
    <message>
        <source>%1, %2, and %3.</source>
        <translation>%1，%2，%3。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) came</source>
        <translation>
            <numerusform>新增 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) went</source>
        <translation>
            <numerusform>%n 个节点消失</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) changed</source>
        <translation>
            <numerusform>%n 个工作负载有变化</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) no longer {applies|apply}.</source>
        <translation>
            <numerusform>%n 项更改不再适用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) still {applies|apply}.</source>
        <translation>
            <numerusform>%n 项更改仍然适用。</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like another cluster, or only a part of this one.</source>
        <translation>这看起来是另一个集群，或只是此集群的一部分。</translation>
    </message>
    <message>
        <source>The use from %1 is kept, and new pods are estimated from it.</source>
        <translation>保留来自%1的用量，并据此估算新 Pod。</translation>
    </message>
    <message>
        <source>The version changed: %1 → %2.</source>
        <translation>版本已变：%1 → %2。</translation>
    </message>
    <message>
        <source>Before your changes: running pods %1 → %2, pending pods %3 → %4, CPUs requested %5 → %6.</source>
        <translation>你的更改之前：运行中的 Pod %1 → %2，待调度的 Pod %3 → %4，已请求的 CPU %5 → %6。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已消失</translation>
    </message>
</context>
<context>
    <name>remedies</name>
    <message>
        <source>Stop %1, and start it again after this pod</source>
        <translation>停止 %1，待此 Pod 启动后再启动它</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>将 %1 设为 %2</translation>
    </message>
    <message>
        <source>Turn on %1</source>
        <translation>开启 %1</translation>
    </message>
    <message>
        <source>Turn off %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>在 %2 上：%1</translation>
    </message>
    <message>
        <source>%1 for the pod</source>
        <translation>对 Pod：%1</translation>
    </message>
    <message>
        <source>Uncordon %1</source>
        <translation>解除 %1 的封锁</translation>
    </message>
    <message numerus="yes">
        <source>Tolerate the {taint|taints} %1</source>
        <translation>
            <numerusform>容忍污点 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop %1 from the pod&apos;s node selector</source>
        <translation>从 Pod 的节点选择器中去掉 %1</translation>
    </message>
    <message>
        <source>Drop the pod&apos;s required node affinity</source>
        <translation>去掉 Pod 的硬性节点亲和性</translation>
    </message>
    <message>
        <source>Restart the pod on this node</source>
        <translation>在此节点上重启 Pod</translation>
    </message>
    <message>
        <source>Lower the %1 request from %2 to %3</source>
        <translation>将 %1 请求从 %2 降到 %3</translation>
    </message>
    <message>
        <source>Give init container %2 as many CPUs as the pod, %1</source>
        <translation>给 Init 容器 %2 与 Pod 一样多的 CPU，即 %1</translation>
    </message>
    <message>
        <source>Ask for 0.1 CPU less in init container %1, so that it is not pinned</source>
        <translation>让 Init 容器 %1 少请求 0.1 个 CPU，使其不绑核</translation>
    </message>
    <message>
        <source>It then fits by the node&apos;s totals.</source>
        <translation>这样按节点总量即可容纳。</translation>
    </message>
    <message>
        <source>It then runs, but not in one piece: %1.</source>
        <translation>这样它可以运行，但资源分散：%1。</translation>
    </message>
    <message>
        <source>It then runs on shared CPUs.</source>
        <translation>这样它可在共享 CPU 上运行。</translation>
    </message>
    <message numerus="yes">
        <source>It then gets {CPU|CPUs} %1 on NUMA %2.</source>
        <translation>
            <numerusform>这样它将得到 NUMA %2 上的 CPU %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer {runs|run}.</source>
        <translation>
            <numerusform>%1 不再运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {has|have} no controller, and must be created again by hand.</source>
        <translation>
            <numerusform>%1 没有控制器，必须手动重建。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {loses its|lose their} own CPUs.</source>
        <translation>
            <numerusform>%1 会失去独占的 CPU。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {loses its|lose their} pinned memory.</source>
        <translation>
            <numerusform>%1 会失去绑定的内存。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {is|are} then split.</source>
        <translation>
            <numerusform>%1 的资源随后会分散。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {gets|get} other CPUs.</source>
        <translation>
            <numerusform>%1 会得到其他 CPU。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pods on NUMA %1 then request more memory than it has.</source>
        <translation>届时 NUMA %1 上的 Pod 请求的内存会超过其容量。</translation>
    </message>
    <message numerus="yes">
        <source>It then gets {CPU|CPUs} %1 on NUMA %2; its memory is not pinned.</source>
        <translation>
            <numerusform>届时它会得到 NUMA %2 上的 CPU %1；其内存未绑定。</numerusform>
        </translation>
    </message>
    <message>
        <source>Select only devices on NUMA %1</source>
        <translation>只选择 NUMA %1 上的设备</translation>
    </message>
    <message>
        <source>That holds only on hardware like this, and while its CPUs come from NUMA %1.</source>
        <translation>这只在同样的硬件上、且它的 CPU 来自 NUMA %1 时才成立。</translation>
    </message>
    <message>
        <source>Ask for the same NUMA node for CPUs and devices</source>
        <translation>要求 CPU 和设备位于同一 NUMA 节点</translation>
    </message>
    <message>
        <source>Claim the CPUs too, on the devices&apos; NUMA node</source>
        <translation>在设备所在的 NUMA 节点上一并申领 CPU</translation>
    </message>
    <message>
        <source>Claim the CPUs too, and select NUMA %1 for all</source>
        <translation>一并申领 CPU，并全部选择 NUMA %1</translation>
    </message>
    <message>
        <source>No constraint can match these devices with CPUs, so the selectors hold only on hardware like this.</source>
        <translation>没有约束能把这些设备与 CPU 匹配，因此这些选择器只适用于同样的硬件。</translation>
    </message>
    <message>
        <source>The node needs dra-driver-cpu and cpuManagerPolicy: none, so only pods that claim CPUs are pinned there. The driver pins no memory.</source>
        <translation>该节点需要 dra-driver-cpu 和 cpuManagerPolicy: none，因此那里只有申领 CPU 的 Pod 会被绑定。该驱动不绑定内存。</translation>
    </message>
    <message>
        <source>%1 Before Kubernetes 1.36, turn on the feature gate DRAConsumableCapacity.</source>
        <translation>%1在 Kubernetes 1.36 之前，请开启特性门控 DRAConsumableCapacity。</translation>
    </message>
    <message>
        <source>Write %1 instead of %2</source>
        <translation>把 %2 改写为 %1</translation>
    </message>
    <message>
        <source>The devices then no longer have to pass that test.</source>
        <translation>之后设备不必再通过该项检查。</translation>
    </message>
    <message>
        <source>Drop the selector that fails</source>
        <translation>去掉出错的选择器</translation>
    </message>
    <message>
        <source>Drop the selector that reads %1</source>
        <translation>去掉读取 %1 的选择器</translation>
    </message>
    <message>
        <source>Drop the selector with %1</source>
        <translation>去掉含有 %1 的选择器</translation>
    </message>
    <message numerus="yes">
        <source>Tolerate the device {taint|taints} %1</source>
        <translation>
            <numerusform>容忍设备污点 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A taint often marks a device that is faulty or being serviced.</source>
        <translation>污点常用来标记有故障或正在维护的设备。</translation>
    </message>
    <message>
        <source>Claim %1 instead of %2</source>
        <translation>申领 %1，而不是 %2 个</translation>
    </message>
    <message>
        <source>%1 for the request %2</source>
        <translation>%1（请求 %2）</translation>
    </message>
    <message>
        <source>Stop asking for a different %1</source>
        <translation>不再要求 %1 不同</translation>
    </message>
    <message>
        <source>Stop asking for the same %1</source>
        <translation>不再要求 %1 相同</translation>
    </message>
    <message>
        <source>Traffic between its devices may then have to pass through a CPU.</source>
        <translation>之后其设备之间的流量可能需要经过 CPU。</translation>
    </message>
    <message>
        <source>%1, in the template %2</source>
        <translation>在模板 %2 中，%1</translation>
    </message>
    <message>
        <source>%1, in the claim %2</source>
        <translation>在申领 %2 中，%1</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>去掉 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 other {pod|pods}</source>
        <translation>
            <numerusform>另外 %1 个 Pod</numerusform>
        </translation>
    </message>
    <message>
        <source>Round the CPU requests up to whole cores, %1 in all</source>
        <translation>将 CPU 请求向上取整到完整核心，共 %1</translation>
    </message>
    <message>
        <source>It then gets %1.</source>
        <translation>之后它得到 %1。</translation>
    </message>
    <message>
        <source>%1 Its claims get %2.</source>
        <translation>%1它的申领得到 %2。</translation>
    </message>
    <message>
        <source>Stop the pinned pods on %1, and start them there again</source>
        <translation>停止 %1 上已绑核的 Pod，再在该节点上重新启动</translation>
    </message>
</context>
<context>
    <name>report</name>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>The hardware or the settings of %n node(s) are assumed.</source>
        <translation>
            <numerusform>%n 个节点的硬件或设置是假定的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s); --table %1 shows all.</source>
        <translation>
            <numerusform>另有 %n 行；--table %1 可显示全部。</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假定</translation>
    </message>
    <message numerus="yes">
        <source>The real scheduler would send %n pod(s) to a node that refuses {it|them}.</source>
        <translation>
            <numerusform>真实的调度器会把 %n 个 Pod 送往会拒绝它们的节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>A pod that a node refuses goes on to the next-best node here. In a real cluster it fails, and its replacement may meet the same fate.</source>
        <translation>在这里，被节点拒绝的 Pod 会转到次优节点。在真实集群中它会失败，替代它的 Pod 也可能遭遇同样的结果。</translation>
    </message>
    <message>
        <source>%1: %2 · %3</source>
        <translation>%1：%2 · %3</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>风险</translation>
    </message>
    <message numerus="yes">
        <source>Which CPUs %n running pod(s) {holds|hold} was worked out, not read from the nodes.</source>
        <translation>
            <numerusform>%n 个运行中的 Pod 占用哪些 CPU 是推算出来的，并非从节点读取。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After a failure, the real scheduler would send up to %n pod(s) to a node that refuses {it|them}.</source>
        <translation>
            <numerusform>发生故障后，真实的调度器会把最多 %n 个 Pod 送往会拒绝它们的节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>If the cluster has no %1 at all, pass --nothing-left-out.</source>
        <translation>如果集群完全没有 %1，请加上 --nothing-left-out。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) that must start anew {finds|find} no node even now, and {is|are} not counted.</source>
        <translation>
            <numerusform>%n 个需要重新启动的 Pod 现在就找不到节点，未计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) must start anew in any case, and {was|were} given room first: %1.</source>
        <translation>
            <numerusform>%n 个 Pod 无论如何都要重新启动，已先为其安排位置：%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>resize</name>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>As in a manifest: 4 or 500m for CPUs, 16Gi for memory.</source>
        <translation>写法同清单：CPU 如 4 或 500m，内存如 16Gi。</translation>
    </message>
    <message>
        <source>Guaranteed: in every container, both limits equal the requests, and whole CPUs can be pinned. BestEffort: no requests or limits. Burstable: all else.</source>
        <translation>Guaranteed：每个容器的两项限制都等于请求，整数个 CPU 可以绑核。BestEffort：没有请求和限制。Burstable：其余情况。</translation>
    </message>
    <message>
        <source>Container %1</source>
        <translation>容器 %1</translation>
    </message>
    <message>
        <source>QoS class: %1</source>
        <translation>QoS 类：%1</translation>
    </message>
    <message>
        <source>QoS class: %1 → %2</source>
        <translation>QoS 类：%1 → %2</translation>
    </message>
</context>
<context>
    <name>resources</name>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>reclaimed CPU</source>
        <translation>reclaimed CPU</translation>
    </message>
    <message>
        <source>reclaimed memory</source>
        <translation>reclaimed 内存</translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message numerus="yes">
        <source>%1 {CPU|CPUs}</source>
        <translation>
            <numerusform>%1 个 CPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightsize</name>
    <message>
        <source>its use is unknown</source>
        <translation>其用量未知</translation>
    </message>
    <message>
        <source>its containers were not measured apart; kubectl top has --containers</source>
        <translation>其容器未分别测量；kubectl top 有 --containers 选项</translation>
    </message>
    <message>
        <source>its pods ask for different amounts</source>
        <translation>其 Pod 的请求量各不相同</translation>
    </message>
    <message>
        <source>its amounts are set for the whole pod</source>
        <translation>其资源量是为整个 Pod 设置的</translation>
    </message>
    <message>
        <source>it runs on reclaimed resources</source>
        <translation>它运行在回收的资源上</translation>
    </message>
    <message>
        <source>it is a static pod</source>
        <translation>它是静态 Pod</translation>
    </message>
    <message>
        <source>what the pods use is not known yet; add what %1 prints, or read a history from Prometheus</source>
        <translation>Pod 的用量尚未知；请添加 %1 的输出，或从 Prometheus 读取历史数据</translation>
    </message>
    <message>
        <source>there is no workload &quot;%1&quot;; name it as NAMESPACE/NAME</source>
        <translation>没有工作负载“%1”；请写成 NAMESPACE/NAME</translation>
    </message>
    <message>
        <source>no workload runs in the namespace &quot;%1&quot;</source>
        <translation>命名空间“%1”中没有运行的工作负载</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>CPUs freed</source>
        <translation>释放的 CPU</translation>
    </message>
    <message>
        <source>Memory freed</source>
        <translation>释放的内存</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>CPU proposed</source>
        <translation>建议的 CPU</translation>
    </message>
    <message>
        <source>Memory proposed</source>
        <translation>建议的内存</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message numerus="yes">
        <source>Resize the top %n workload(s): %1</source>
        <translation>
            <numerusform>调整前 %n 个工作负载的规格：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Resize %1: %2</source>
        <translation>调整 %1 的规格：%2</translation>
    </message>
    <message>
        <source>The busiest replica decides: its CPU plus %1, and its memory plus %2.</source>
        <translation>以最繁忙的副本为准：其 CPU 加 %1，内存加 %2。</translation>
    </message>
    <message>
        <source>The busiest replica of %1 decides: its CPU at the %2 plus %3, and its memory at the peak plus %4.</source>
        <translation>以%1中最繁忙的副本为准：其 CPU 的%2加 %3，内存峰值加 %4。</translation>
    </message>
    <message>
        <source>The use was measured before the last refresh.</source>
        <translation>用量是在上次刷新之前测得的。</translation>
    </message>
    <message>
        <source>A Guaranteed pod stays so: its limits follow, and its CPU goes by the peak. A pinned container keeps whole cores.</source>
        <translation>Guaranteed Pod 仍为 Guaranteed：其限制随之调整，CPU 按峰值确定。绑核的容器仍使用完整核心。</translation>
    </message>
    <message>
        <source>An autoscaler that goes by CPU or memory measures against the request, so its target may need to follow.</source>
        <translation>按 CPU 或内存扩缩的自动扩缩器以请求为基准，因此其目标值可能也需调整。</translation>
    </message>
    <message>
        <source>frees %1, but takes %2 more</source>
        <translation>释放 %1，但多占用 %2</translation>
    </message>
    <message>
        <source>takes %1 more</source>
        <translation>多占用 %1</translation>
    </message>
    <message>
        <source>frees %1</source>
        <translation>释放 %1</translation>
    </message>
    <message>
        <source>frees nothing</source>
        <translation>不释放任何资源</translation>
    </message>
    <message>
        <source>What should pods ask for?</source>
        <translation>Pod 应该请求多少？</translation>
    </message>
    <message>
        <source>No measured workload asks for much more than it uses.</source>
        <translation>已测量的工作负载中，没有请求远超用量的。</translation>
    </message>
    <message numerus="yes">
        <source>Resizing %n workload(s) %1.</source>
        <translation>
            <numerusform>调整 %n 个工作负载的规格：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>This rests on one snapshot, which misses the peaks: check it against a history before you act.</source>
        <translation>这只基于一次快照，会漏掉峰值：行动之前请用历史数据核对。</translation>
    </message>
    <message>
        <source>This rests on less than a day, which may miss the peaks.</source>
        <translation>这基于不足一天的数据，可能漏掉峰值。</translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) {is|are} about the right size.</source>
        <translation>
            <numerusform>%n 个工作负载的规格大致合适。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) {is|are} left alone, such as %1: %2.</source>
        <translation>
            <numerusform>%n 个工作负载保持不变，如 %1：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>加</translation>
    </message>
    <message>
        <source>In</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>所有命名空间</translation>
    </message>
    <message>
        <source>Right-size</source>
        <translation>规格优化</translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) should ask for more, and {comes|come} last.</source>
        <translation>
            <numerusform>%n 个工作负载应请求更多，列在最后。</numerusform>
        </translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory: peak plus</source>
        <translation>内存：峰值加</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>CPU per pod</source>
        <translation>每 Pod CPU</translation>
    </message>
    <message>
        <source>Memory per pod</source>
        <translation>每 Pod 内存</translation>
    </message>
    <message>
        <source>Workloads to propose</source>
        <translation>建议的工作负载数</translation>
    </message>
    <message>
        <source>an autoscaler would answer other requests with other replicas</source>
        <translation>请求改变后，自动扩缩器会随之改变副本数</translation>
    </message>
</context>
<context>
    <name>risks</name>
    <message numerus="yes">
        <source>%n pod(s) would find no node, against %1 today.</source>
        <translation>
            <numerusform>%n 个 Pod 将找不到节点，现在是 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) on the nodes to remove {has|have} no controller, and must be started again by hand.</source>
        <translation>
            <numerusform>要移除的节点上有 %n 个 Pod 没有控制器，必须手动重新启动。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scheduler would first send %n pod(s) to a node that refuses {it|them}.</source>
        <translation>
            <numerusform>调度器会先把 %n 个 Pod 送往会拒绝它们的节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) would be split across NUMA nodes, and may run slower.</source>
        <translation>
            <numerusform>将多出 %n 个跨 NUMA 节点的 Pod，它们可能变慢。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pods restart: %1 for their new requests, and up to %2 to leave the nodes that go. Change the requests first.</source>
        <translation>Pod 会重启：%1 个因请求更改，最多 %2 个因离开要移除的节点。请先更改请求。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {restarts|restart}.</source>
        <translation>
            <numerusform>%n 个 Pod 会重启。</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one node can fail, and all its pods find another.</source>
        <translation>任何一个节点故障，其 Pod 都能找到其他节点。</translation>
    </message>
    <message numerus="yes">
        <source>As today, %n node(s) {has|have} a pod that would find no other node after a failure.</source>
        <translation>
            <numerusform>与现在一样，%n 个节点上有 Pod 在故障后找不到其他节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) would have a pod that finds no other node after a failure, against %1 today.</source>
        <translation>
            <numerusform>%n 个节点上将有 Pod 在故障后找不到其他节点，现在是 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>A whole zone can fail, and all its pods find another node.</source>
        <translation>即使整个可用区故障，其 Pod 也都能找到其他节点。</translation>
    </message>
    <message numerus="yes">
        <source>As today, up to %n pod(s) would find no node if a whole zone failed.</source>
        <translation>
            <numerusform>与现在一样，整个可用区故障时最多 %n 个 Pod 找不到节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If a whole zone failed, up to %n pod(s) would find no node, against %1 today.</source>
        <translation>
            <numerusform>整个可用区故障时，最多 %n 个 Pod 将找不到节点，现在是 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 requested)</source>
        <translation>%1（已请求 %2）</translation>
    </message>
    <message>
        <source>Little room is left for growth in %1.</source>
        <translation>%1 中留给增长的空间很少。</translation>
    </message>
    <message>
        <source>These would request less than they were measured to use: %1.</source>
        <translation>以下工作负载的请求将低于实测用量：%1。</translation>
    </message>
    <message>
        <source>These would request less, but their use was not measured: %1.</source>
        <translation>以下工作负载的请求将减少，但其用量未经测量：%1。</translation>
    </message>
    <message>
        <source>The new requests rest on one snapshot of use, which misses peaks. Confirm them against a week or two of history first.</source>
        <translation>新请求只基于一次用量快照，会漏掉峰值。请先用一两周的历史数据确认。</translation>
    </message>
    <message>
        <source>The new requests rest on %1 of measured use. A busier season is not in it.</source>
        <translation>新请求基于 %1的实测用量，其中不含更繁忙的时节。</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) no longer {applies|apply}, and {is|are} left out.</source>
        <translation>
            <numerusform>%n 项更改不再适用，已略去。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) {has|have} no price, and {is|are} in none of the sums.</source>
        <translation>
            <numerusform>%n 个节点没有价格，未计入任何合计。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes that are owned, or reserved for a term, save money only once they are given up.</source>
        <translation>自有或按期预留的节点，只有在退掉之后才能省钱。</translation>
    </message>
    <message numerus="yes">
        <source>Disruption budgets keep %n pod(s) from being evicted, so {its node stays|their nodes stay}.</source>
        <translation>
            <numerusform>干扰预算使 %n 个 Pod 无法被驱逐，因此其节点保留。</numerusform>
        </translation>
    </message>
    <message>
        <source>The disruption budget %1 forbids draining some of the nodes that go. Loosen it first, or its pods are stopped by force.</source>
        <translation>干扰预算 %1 禁止排空部分要移除的节点。请先放宽它，否则其 Pod 会被强制停止。</translation>
    </message>
    <message numerus="yes">
        <source>Kubelets have already refused %n pod(s); Check says why.</source>
        <translation>
            <numerusform>kubelet 已经拒绝了 %n 个 Pod；“检查”会说明原因。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) would have less CPU or memory than {its|their} pods were measured to use.</source>
        <translation>
            <numerusform>%n 个节点的 CPU 或内存将少于其 Pod 的实测用量。</numerusform>
        </translation>
    </message>
    <message>
        <source>An autoscaler goes by the requests of these, and would change their replicas: %1.</source>
        <translation>自动扩缩器依据这些工作负载的请求，会改变它们的副本数：%1。</translation>
    </message>
</context>
<context>
    <name>savings</name>
    <message numerus="yes">
        <source>Try %n change(s), and see the report</source>
        <translation>
            <numerusform>尝试 %n 项更改并查看报告</numerusform>
        </translation>
    </message>
    <message>
        <source>How can we pay less?</source>
        <translation>如何少花钱？</translation>
    </message>
    <message>
        <source>No node can go.</source>
        <translation>没有可移除的节点。</translation>
    </message>
    <message>
        <source>No node can go even then, so nothing is saved.</source>
        <translation>即便如此也没有可移除的节点，因此没有节省。</translation>
    </message>
    <message>
        <source>Without right-sizing, removing nodes would save %1 a month.</source>
        <translation>不优化规格时，移除节点每月可节省 %1。</translation>
    </message>
    <message>
        <source>No use has been read, so no workload is right-sized. Add what %1 prints.</source>
        <translation>尚未读取用量，因此不优化任何工作负载的规格。请添加 %1 的输出。</translation>
    </message>
    <message>
        <source>Workloads to right-size</source>
        <translation>要优化规格的工作负载</translation>
    </message>
    <message>
        <source>Fill pools to</source>
        <translation>池的填充上限</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>Some nodes stay only because pods use more than they request.</source>
        <translation>有些节点之所以保留，只是因为 Pod 的用量超过了请求。</translation>
    </message>
</context>
<context>
    <name>scheduler</name>
    <message>
        <source>− %1</source>
        <translation>− %1</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>%1 ÷ %2</source>
        <translation>%1 ÷ %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>(%1 − %2) × %3</source>
        <translation>(%1 − %2) × %3</translation>
    </message>
    <message>
        <source>not enough %1</source>
        <translation>%1 不足</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>(%1 + %2) ÷ 2</source>
        <translation>(%1 + %2) ÷ 2</translation>
    </message>
    <message>
        <source>%1 free ÷ %2 × 10</source>
        <translation>空闲 %1 ÷ %2 × 10</translation>
    </message>
    <message>
        <source>a resource is full</source>
        <translation>有资源已满</translation>
    </message>
    <message>
        <source>10 − |%1 − %2| × 10</source>
        <translation>10 − |%1 − %2| × 10</translation>
    </message>
    <message>
        <source>Least requested</source>
        <translation>最少请求</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>Classic scoring (2016)</source>
        <translation>经典打分（2016）</translation>
    </message>
    <message>
        <source>10 × (1 − %1 − %2)</source>
        <translation>10 × (1 − %1 − %2)</translation>
    </message>
    <message>
        <source>− %1 ÷ 10</source>
        <translation>− %1 ÷ 10</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The scheduler&apos;s filters</source>
        <translation>调度器的过滤器</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>The pod must keep away from pods that match %1, and %2 runs in %3.</source>
        <translation>Pod 必须避开匹配 %1 的 Pod，而 %2 在 %3 中运行。</translation>
    </message>
    <message>
        <source>%1 runs in %2, and its anti-affinity keeps this pod away.</source>
        <translation>%1 在 %2 中运行，其反亲和性排斥此 Pod。</translation>
    </message>
    <message>
        <source>No running pod matches the pod&apos;s affinity, but it does itself, so it may go first.</source>
        <translation>没有运行中的 Pod 匹配此 Pod 的亲和性，但它自身匹配，因此可作为第一个放置。</translation>
    </message>
    <message>
        <source>pod affinity</source>
        <translation>Pod 亲和性</translation>
    </message>
    <message>
        <source>anti-affinity</source>
        <translation>反亲和性</translation>
    </message>
    <message>
        <source>The pod&apos;s affinity needs the label %1, which the node lacks.</source>
        <translation>Pod 的亲和性需要标签 %1，而节点没有。</translation>
    </message>
    <message>
        <source>The pod&apos;s affinity has a term without a selector, which no pod matches.</source>
        <translation>Pod 的亲和性中有一个条件没有选择器，任何 Pod 都不匹配。</translation>
    </message>
    <message>
        <source>The pod must run beside a pod that matches %1, and there is none in %2.</source>
        <translation>Pod 必须与匹配 %1 的 Pod 一起运行，而 %2 中没有这样的 Pod。</translation>
    </message>
    <message numerus="yes">
        <source>%n matching pod(s) × %1</source>
        <translation>
            <numerusform>%n 个匹配的 Pod × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the running pods&apos; own terms</source>
        <translation>运行中 Pod 自身的条件</translation>
    </message>
    <message>
        <source>100 × %1 above the least ÷ %2</source>
        <translation>100 × 高出最低值的 %1 ÷ %2</translation>
    </message>
    <message>
        <source>Favours nodes whose CPU and memory would be equally full.</source>
        <translation>优先选择 CPU 和内存占用率相当的节点。</translation>
    </message>
    <message>
        <source>no image is on the node</source>
        <translation>节点上没有所需镜像</translation>
    </message>
    <message>
        <source>100 × %1 ÷ %2</source>
        <translation>100 × %1 ÷ %2</translation>
    </message>
    <message>
        <source>An image counts by its size and the share of nodes that have it. Only the sum between %1 and %2 scores.</source>
        <translation>镜像按其大小和拥有它的节点比例计算。总和只有介于 %1 和 %2 之间的部分计分。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Favours nodes that already have the pod&apos;s images.</source>
        <translation>优先选择已有 Pod 所需镜像的节点。</translation>
    </message>
    <message>
        <source>Pod affinity</source>
        <translation>Pod 亲和性</translation>
    </message>
    <message>
        <source>Keeps pods beside, or away from, the pods that they name.</source>
        <translation>让 Pod 靠近或避开它指定的 Pod。</translation>
    </message>
    <message>
        <source>What a running pod&apos;s required affinity adds for a pod that it matches.</source>
        <translation>运行中 Pod 的硬性亲和性为与之匹配的 Pod 加的分。</translation>
    </message>
    <message>
        <source>Only pods with preferences</source>
        <translation>仅限有偏好的 Pod</translation>
    </message>
    <message>
        <source>Skips this score for a pod that has no preferred terms of its own.</source>
        <translation>自身没有偏好条件的 Pod 跳过此项打分。</translation>
    </message>
    <message>
        <source>kube-scheduler defaults</source>
        <translation>kube-scheduler 默认配置</translation>
    </message>
    <message>
        <source>The pod&apos;s node affinity demands two node names at once, which no node can have.</source>
        <translation>Pod 的节点亲和性同时要求两个节点名称，任何节点都无法满足。</translation>
    </message>
    <message>
        <source>The pod&apos;s node affinity names only %1.</source>
        <translation>Pod 的节点亲和性只指定了 %1。</translation>
    </message>
    <message>
        <source>The scheduler&apos;s profile adds a node affinity to every pod.</source>
        <translation>调度器配置为每个 Pod 添加了节点亲和性。</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Node affinity</source>
        <translation>节点亲和性</translation>
    </message>
    <message>
        <source>Holds pods to the nodes whose labels they select, and favours those that they prefer.</source>
        <translation>将 Pod 限定在其按标签选中的节点上，并优先选择其偏好的节点。</translation>
    </message>
    <message>
        <source>The pod needs host port %1, which %2 already holds.</source>
        <translation>Pod 需要主机端口 %1，但已被 %2 占用。</translation>
    </message>
    <message>
        <source>port %1 taken</source>
        <translation>端口 %1 被占</translation>
    </message>
    <message>
        <source>Host ports</source>
        <translation>主机端口</translation>
    </message>
    <message>
        <source>Keeps apart pods that need the same port of the node.</source>
        <translation>将需要节点同一端口的 Pod 分开。</translation>
    </message>
    <message>
        <source>too many pods</source>
        <translation>Pod 过多</translation>
    </message>
    <message numerus="yes">
        <source>The node runs %n pod(s), and allows no more than %1.</source>
        <translation>
            <numerusform>节点运行着 %n 个 Pod，最多允许 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>kube-scheduler, bin packing</source>
        <translation>kube-scheduler（装箱）</translation>
    </message>
    <message>
        <source>Resources fit</source>
        <translation>资源适配</translation>
    </message>
    <message>
        <source>Checks that the pod&apos;s requests fit, and scores how full the node would be.</source>
        <translation>检查能否容纳 Pod 的请求，并按节点届时的占用程度打分。</translation>
    </message>
    <message>
        <source>The node is cordoned: it is marked as unschedulable, and takes no new pods.</source>
        <translation>节点已封锁：它被标记为不可调度，不接收新的 Pod。</translation>
    </message>
    <message>
        <source>cordoned</source>
        <translation>已封锁</translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>封锁</translation>
    </message>
    <message>
        <source>Keeps pods off nodes that are marked as unschedulable.</source>
        <translation>不让 Pod 调度到标记为不可调度的节点。</translation>
    </message>
    <message>
        <source>Default spread</source>
        <translation>默认分布</translation>
    </message>
    <message>
        <source>How the pods of a Service or controller are spread if they do not say.</source>
        <translation>Service 或控制器的 Pod 未指定分布方式时如何分布。</translation>
    </message>
    <message>
        <source>over nodes and zones</source>
        <translation>按节点和可用区</translation>
    </message>
    <message>
        <source>only as the profile lists</source>
        <translation>仅按配置所列</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>拓扑分布</translation>
    </message>
    <message>
        <source>Evens out matching pods over nodes, zones or other domains.</source>
        <translation>将匹配的 Pod 均匀分布到节点、可用区或其他拓扑域。</translation>
    </message>
    <message>
        <source>Node names</source>
        <translation>节点名称</translation>
    </message>
    <message>
        <source>The scheduler plugin %1 is not modelled, and is left out.</source>
        <translation>未模拟调度器插件 %1，已略去。</translation>
    </message>
    <message>
        <source>The plugin&apos;s score, from 0 to 100, is multiplied by this.</source>
        <translation>插件的得分（0 到 100）会乘以此值。</translation>
    </message>
    <message>
        <source>Count reclaimable resources</source>
        <translation>计入可回收资源</translation>
    </message>
    <message>
        <source>Checks reclaimed CPU and memory against what Katalyst offers on the node, although the Node does not list them.</source>
        <translation>按 Katalyst 在节点上提供的量检查 reclaimed CPU 和内存，即使 Node 未列出它们。</translation>
    </message>
    <message>
        <source>Filter nodes</source>
        <translation>过滤节点</translation>
    </message>
    <message>
        <source>Score nodes</source>
        <translation>为节点打分</translation>
    </message>
    <message>
        <source>defaultConstraints need defaultingType: List</source>
        <translation>defaultConstraints 需要 defaultingType: List</translation>
    </message>
    <message numerus="yes">
        <source>With the pod, %1 would hold %n matching pod(s) and the emptiest domain %2: a skew of %3, where %4 is allowed.</source>
        <translation>
            <numerusform>加上此 Pod，%1 将有 %n 个匹配的 Pod，而最空的拓扑域有 %2 个：偏差为 %3，只允许 %4。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pod is spread over the label %1, which the node lacks.</source>
        <translation>Pod 按标签 %1 分布，而节点没有此标签。</translation>
    </message>
    <message>
        <source>uneven spread</source>
        <translation>分布不均</translation>
    </message>
    <message>
        <source>no label %1</source>
        <translation>无标签 %1</translation>
    </message>
    <message>
        <source>a topology label is missing</source>
        <translation>缺少拓扑标签</translation>
    </message>
    <message>
        <source>100 × (%1 + %2 − %3) ÷ %1</source>
        <translation>100 × (%1 + %2 − %3) ÷ %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) × ln(%1 + 2) + %2</source>
        <translation>
            <numerusform>%n 个 Pod × ln(%1 + 2) + %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>拥挤度</translation>
    </message>
    <message>
        <source>the sum, rounded</source>
        <translation>求和后取整</translation>
    </message>
    <message>
        <source>Each row is matching pods × ln(domains + 2) + (maxSkew − 1). Less crowding scores higher.</source>
        <translation>每行为：匹配的 Pod 数 × ln(拓扑域数 + 2) + (maxSkew − 1)。越不拥挤，得分越高。</translation>
    </message>
    <message>
        <source>The pod states no spread, so the scheduler spreads the pods of its Services and controller: %1.</source>
        <translation>Pod 未指定分布方式，因此调度器将其 Service 和控制器的 Pod 分散开：%1。</translation>
    </message>
    <message>
        <source>The node has the taint %1, which the pod does not tolerate.</source>
        <translation>节点有污点 %1，而 Pod 不容忍它。</translation>
    </message>
    <message>
        <source>taint %1</source>
        <translation>污点 %1</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>污点</translation>
    </message>
    <message>
        <source>soft, and not tolerated</source>
        <translation>软性，且未被容忍</translation>
    </message>
    <message>
        <source>100 − 100 × %1 ÷ %2</source>
        <translation>100 − 100 × %1 ÷ %2</translation>
    </message>
    <message>
        <source>Keeps pods off nodes whose taints they do not tolerate.</source>
        <translation>不让 Pod 调度到有其不容忍的污点的节点。</translation>
    </message>
    <message>
        <source>volume elsewhere</source>
        <translation>卷在别处</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>卷</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>all nodes that pass tie</source>
        <translation>通过的节点全部并列</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>over the nodes that pass</source>
        <translation>在通过的节点中</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>the points of a shape must be in rising order of utilization</source>
        <translation>shape 的各点必须按 utilization 升序排列</translation>
    </message>
    <message>
        <source>RequestedToCapacityRatio needs a shape with at least one point</source>
        <translation>RequestedToCapacityRatio 需要至少含一个点的 shape</translation>
    </message>
    <message>
        <source>write a shape as utilisation:score pairs, such as %1</source>
        <translation>请将曲线写成“利用率:得分”对，例如 %1</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Least allocated spreads pods out, most allocated packs them together, and a curve gives each utilisation a score of your own.</source>
        <translation>“最少分配”使 Pod 分散，“最多分配”使 Pod 集中，曲线则可为每个利用率自定得分。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Pairs of a utilisation from 0 to 100 and its score from 0 to 10, joined by straight lines.</source>
        <translation>由利用率（0 到 100）及其得分（0 到 10）组成的点，以直线相连。</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>%1 的权重</translation>
    </message>
    <message>
        <source>How much this resource counts in the score; 0 leaves it out.</source>
        <translation>此资源在得分中的比重；0 表示不计。</translation>
    </message>
    <message>
        <source>at least one resource must count in the score</source>
        <translation>至少要有一种资源计入得分</translation>
    </message>
    <message>
        <source>The node has none of the resources that are scored.</source>
        <translation>节点没有任何参与打分的资源。</translation>
    </message>
    <message>
        <source>%1 free ÷ %2 × 100</source>
        <translation>空闲 %1 ÷ %2 × 100</translation>
    </message>
    <message>
        <source>%1 used ÷ %2 × 100</source>
        <translation>已用 %1 ÷ %2 × 100</translation>
    </message>
    <message>
        <source>the curve at %1</source>
        <translation>曲线在 %1 处的值</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>A resource that scores 0 is left out of the mean.</source>
        <translation>得分为 0 的资源不计入平均值。</translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>|%1 − %2| ÷ 2</source>
        <translation>|%1 − %2| ÷ 2</translation>
    </message>
    <message>
        <source>nothing to compare</source>
        <translation>无可比较</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>不均衡度</translation>
    </message>
    <message>
        <source>(1 − %1) × 100</source>
        <translation>(1 − %1) × 100</translation>
    </message>
    <message>
        <source>least allocated</source>
        <translation>最少分配</translation>
    </message>
    <message>
        <source>most allocated</source>
        <translation>最多分配</translation>
    </message>
    <message>
        <source>utilisation curve</source>
        <translation>利用率曲线</translation>
    </message>
    <message>
        <source>%1 used ÷ %2</source>
        <translation>已用 %1 ÷ %2</translation>
    </message>
    <message>
        <source>The amounts are requests, with this pod on the node.</source>
        <translation>这些数量是此 Pod 放到节点上之后的请求量。</translation>
    </message>
    <message>
        <source>A container that requests no %1 counts as %2. That adds %3 for this pod and %4 for those on the node.</source>
        <translation>未请求 %1 的容器按 %2 计。此 Pod 因此增加 %3，节点上已有的 Pod 增加 %4。</translation>
    </message>
    <message>
        <source>there is no scheduler &quot;%1&quot;; use one of %2</source>
        <translation>没有调度器“%1”；请使用以下之一：%2</translation>
    </message>
    <message>
        <source>no scheduler</source>
        <translation>无调度器</translation>
    </message>
    <message>
        <source>The pod is being deleted, so no scheduler tries it.</source>
        <translation>Pod 正在删除，因此调度器不会尝试调度它。</translation>
    </message>
    <message>
        <source>being deleted</source>
        <translation>正在删除</translation>
    </message>
    <message>
        <source>The pod has scheduling gates, so no scheduler tries it until they are removed.</source>
        <translation>Pod 有调度门控，移除之前调度器不会尝试调度它。</translation>
    </message>
    <message>
        <source>pod is gated</source>
        <translation>有调度门控</translation>
    </message>
    <message>
        <source>The scheduler %1 does not work with the agents of these nodes: %2. Choose the scheduler %3, or give the nodes another agent.</source>
        <translation>调度器 %1 无法与这些节点的代理配合：%2。请选择调度器 %3，或为这些节点换一个代理。</translation>
    </message>
    <message>
        <source>The node must match %1, but has %2=%3.</source>
        <translation>节点必须匹配 %1，但其标签为 %2=%3。</translation>
    </message>
    <message>
        <source>The node must match %1, but has no such label.</source>
        <translation>节点必须匹配 %1，但没有此标签。</translation>
    </message>
    <message>
        <source>An empty node affinity term matches no node.</source>
        <translation>空的节点亲和性条件不匹配任何节点。</translation>
    </message>
    <message>
        <source>It matches none of the other terms either.</source>
        <translation>它也不匹配其他任何条件。</translation>
    </message>
    <message>
        <source>low %1</source>
        <translation>%1 不足</translation>
    </message>
    <message>
        <source>Enough %1: the pod needs %2, with %3 of %4 free.</source>
        <translation>%1 充足：Pod 需要 %2，%4 中空闲 %3。</translation>
    </message>
    <message>
        <source>Not enough %1: the pod needs %2, with %3 of %4 free.</source>
        <translation>%1 不足：Pod 需要 %2，%4 中空闲 %3。</translation>
    </message>
    <message>
        <source>The node has no %1, and the pod needs %2.</source>
        <translation>节点没有 %1，而 Pod 需要 %2。</translation>
    </message>
    <message>
        <source>skipUnpinnedResources is ignored, since the real plugin has no such argument: it turns pods away from a single-numa-node node that does not pin both CPUs and memory.</source>
        <translation>已忽略 skipUnpinnedResources，因为真实的插件没有此参数：single-numa-node 节点若不同时绑定 CPU 和内存，插件就不让 Pod 去那里。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {is|are} nominated to this node and {waits|wait} for room, so {it counts|they count} as running here.</source>
        <translation>
            <numerusform>%1 已被提名到此节点并在等待空间，因此视为在此运行。</numerusform>
        </translation>
    </message>
    <message>
        <source>With nominated pods</source>
        <translation>计入被提名的 Pod</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>抢占</translation>
    </message>
    <message>
        <source>Makes room for a pod that no node takes, by evicting pods of lower priority.</source>
        <translation>通过驱逐低优先级的 Pod，为没有节点接纳的 Pod 腾出空间。</translation>
    </message>
    <message>
        <source>The pod has a RestartAllContainers rule, and the node&apos;s kubelet, of version %1, does not declare that it can follow one.</source>
        <translation>该 Pod 有 RestartAllContainers 规则，而节点上版本为 %1 的 kubelet 未声明支持它。</translation>
    </message>
    <message>
        <source>feature missing</source>
        <translation>缺少特性</translation>
    </message>
    <message>
        <source>Declared features</source>
        <translation>已声明的特性</translation>
    </message>
    <message>
        <source>Keeps pods off nodes whose kubelet lacks a feature that they need.</source>
        <translation>不让 Pod 进入 kubelet 缺少其所需特性的节点。</translation>
    </message>
    <message>
        <source>Evict pods of lower priority</source>
        <translation>驱逐低优先级的 Pod</translation>
    </message>
    <message>
        <source>With the pod</source>
        <translation>有此 Pod</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>无此 Pod</translation>
    </message>
    <message>
        <source>the same formula</source>
        <translation>同一公式</translation>
    </message>
    <message>
        <source>50 + (50 + %1 − %2) ÷ 2</source>
        <translation>50 + (50 + %1 − %2) ÷ 2</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 ÷ %3 {node|nodes}</source>
        <translation>
            <numerusform>%1 × %2 ÷ %3 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Weight of required affinity</source>
        <translation>硬性亲和性的权重</translation>
    </message>
    <message>
        <source>not the named node</source>
        <translation>非指定节点</translation>
    </message>
    <message>
        <source>labels differ</source>
        <translation>标签不符</translation>
    </message>
    <message>
        <source>Does not match</source>
        <translation>不匹配</translation>
    </message>
    <message numerus="yes">
        <source>The emptiest counts as 0, because the pod wants %1 {domain|domains} and finds only %2.</source>
        <translation>
            <numerusform>最空的按 0 计，因为 Pod 要求 %1 个拓扑域，却只找到 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pod asks for the scheduler %1, of which the input shows nothing. Add it, or give the pod another.</source>
        <translation>Pod 指定了调度器 %1，但输入中没有它的任何信息。请添加它，或为 Pod 另选一个。</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>%1 gets no score, since a filter turns it down: %2.</source>
        <translation>%1 被过滤器排除，因此没有得分：%2。</translation>
    </message>
    <message>
        <source>%1 ties with %2 in every plugin.</source>
        <translation>%1 与 %2 在每个插件上都同分。</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translation>%1 +%2</translation>
    </message>
    <message>
        <source>%1 −%2</source>
        <translation>%1 −%2</translation>
    </message>
    <message>
        <source>%1 is %4 ahead of %2: %3.</source>
        <translation>%1 比 %2 高 %4：%3。</translation>
    </message>
    <message>
        <source>%1 is %4 behind %2: %3.</source>
        <translation>%1 比 %2 低 %4：%3。</translation>
    </message>
    <message>
        <source>%1 ties with %2: %3.</source>
        <translation>%1 与 %2 并列：%3。</translation>
    </message>
    <message>
        <source>refuses</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>split</source>
        <translation>分散</translation>
    </message>
    <message>
        <source>Skipped, since this pod asks for nothing that they score: %1.</source>
        <translation>此 Pod 未请求它们打分的资源，因此已跳过：%1。</translation>
    </message>
    <message>
        <source>Scores for %1</source>
        <translation>%1 的得分</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>if scheduled again</source>
        <translation>如果重新调度</translation>
    </message>
    <message>
        <source>Select a pod, or start to drag one, to see how the scheduler ranks the nodes for it.</source>
        <translation>选择或开始拖动一个 Pod，查看调度器如何为它给节点排名。</translation>
    </message>
    <message>
        <source>First its filters turn down the nodes where the pod cannot go. Then each plugin gives the rest points, and the highest total wins. The sums appear here.</source>
        <translation>过滤器先排除 Pod 不能去的节点。然后各插件为其余节点打分，总分最高者胜出。计算过程显示在这里。</translation>
    </message>
    <message>
        <source>Only %1 passes the filters, so it wins whatever its score.</source>
        <translation>只有 %1 通过过滤器，因此无论得分多少都会胜出。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: skipped</source>
        <translation>%1：已跳过</translation>
    </message>
    <message>
        <source>These plugins give every node the same. %1</source>
        <translation>这些插件给每个节点的分数相同。%1</translation>
    </message>
    <message>
        <source>No node passes the filters, so there is nothing to score. Nodes turned down, by cause:</source>
        <translation>没有节点通过过滤器，因此无需打分。被排除的节点（按原因）：</translation>
    </message>
    <message>
        <source>In the scheduler&apos;s words: %1</source>
        <translation>调度器的原话：%1</translation>
    </message>
    <message>
        <source>The scheduler would evict pods from %1. It chooses that node by the victims, not by scores.</source>
        <translation>调度器将从 %1 驱逐 Pod。它按被驱逐者而非得分选择该节点。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {point|points}</source>
        <translation>
            <numerusform>%1 分</numerusform>
        </translation>
    </message>
    <message>
        <source>tied</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>joint rank %1 with %2</source>
        <translation>并列第 %1 名，%2</translation>
    </message>
    <message>
        <source>rank %1 with %2</source>
        <translation>第 %1 名，%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 {node ties|nodes tie} for first place; a real scheduler may pick any of them.</source>
        <translation>
            <numerusform>%1 个节点并列第一；真实的调度器可能选中其中任何一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 for every node</source>
        <translation>%1：每个节点 %2 分</translation>
    </message>
    <message>
        <source>Other plugins</source>
        <translation>其他插件</translation>
    </message>
</context>
<context>
    <name>selector</name>
    <message>
        <source>this string has no closing quote</source>
        <translation>此字符串缺少结束引号</translation>
    </message>
    <message>
        <source>CEL has no such escape; double the backslash, or put r before the string</source>
        <translation>CEL 没有这种转义；请把反斜杠写两次，或在字符串前加 r</translation>
    </message>
    <message>
        <source>“%1” must be “%1%1”</source>
        <translation>“%1”应为“%1%1”</translation>
    </message>
    <message>
        <source>“%1” has no meaning in CEL</source>
        <translation>“%1”在 CEL 中没有含义</translation>
    </message>
    <message>
        <source>the CEL expression is wrong at its line %1, column %2: %3</source>
        <translation>CEL 表达式的第 %1 行第 %2 列有误：%3</translation>
    </message>
    <message>
        <source>there is no variable “%1”, only “device”</source>
        <translation>没有变量“%1”，只有“device”</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>表达式过早结束</translation>
    </message>
    <message>
        <source>“%1” is not expected here</source>
        <translation>此处不应出现“%1”</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>缺少“%1”</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a device has no “%1”, only driver, attributes, capacity and allowMultipleAllocations</source>
        <translation>设备没有“%1”，只有 driver、attributes、capacity 和 allowMultipleAllocations</translation>
    </message>
    <message>
        <source>this is not a regular expression: %1</source>
        <translation>这不是正则表达式：%1</translation>
    </message>
    <message>
        <source>the number %1 is out of range</source>
        <translation>数字 %1 超出范围</translation>
    </message>
    <message>
        <source>has() takes a field after a dot; for a key in brackets, use “in”</source>
        <translation>has() 接受点号后的字段；方括号中的键请使用“in”</translation>
    </message>
    <message>
        <source>the CEL expression is longer than the %1 that Kubernetes allows</source>
        <translation>CEL 表达式超过了 Kubernetes 允许的 %1</translation>
    </message>
</context>
<context>
    <name>selectors</name>
    <message>
        <source>%1 must be from 0 to %2</source>
        <translation>%1 必须在 0 到 %2 之间</translation>
    </message>
    <message>
        <source>%1 must be one of %2, but is &quot;%3&quot;</source>
        <translation>%1 必须是 %2 之一，实际为“%3”</translation>
    </message>
</context>
<context>
    <name>size</name>
    <message>
        <source>more than %1 machines of type %2 would be needed</source>
        <translation>需要超过 %1 台 %2 机型的机器</translation>
    </message>
    <message>
        <source>choose at least one machine type</source>
        <translation>请至少选择一种机型</translation>
    </message>
    <message>
        <source>there are no pods to buy machines for</source>
        <translation>没有需要为其采购机器的 Pod</translation>
    </message>
    <message>
        <source>the growth and the highest use must be above 0, and the use at most 100%</source>
        <translation>增长和最高使用率必须大于 0，且使用率不超过 100%</translation>
    </message>
    <message>
        <source>that would be more than %1 pods</source>
        <translation>那将超过 %1 个 Pod</translation>
    </message>
    <message>
        <source>a zone cannot be lost where there is only one</source>
        <translation>只有一个可用区时，不能失去可用区</translation>
    </message>
    <message>
        <source>mix</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Buy %1.</source>
        <translation>采购 %1。</translation>
    </message>
    <message>
        <source>The options, best first</source>
        <translation>备选方案（最佳在前）</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Best order</source>
        <translation>最佳顺序</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Pods left out</source>
        <translation>未放置的 Pod</translation>
    </message>
    <message>
        <source>CPU use</source>
        <translation>CPU 使用率</translation>
    </message>
    <message>
        <source>Memory use</source>
        <translation>内存使用率</translation>
    </message>
    <message>
        <source>Unused CPUs</source>
        <translation>未用 CPU</translation>
    </message>
    <message>
        <source>Unused memory</source>
        <translation>未用内存</translation>
    </message>
    <message>
        <source>Unused GPUs</source>
        <translation>未用 GPU</translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation>GPU 使用率</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>%1 (not all pods)</source>
        <translation>%1（非全部 Pod）</translation>
    </message>
    <message>
        <source>Without a price for every type, the options are ranked by the capacity bought.</source>
        <translation>若非每种机型都有价格，则按采购的容量为方案排序。</translation>
    </message>
    <message>
        <source>The hardware or the settings of type %1 are assumed.</source>
        <translation>机型 %1 的硬件或设置是假定的。</translation>
    </message>
    <message>
        <source>What should we buy?</source>
        <translation>该采购什么？</translation>
    </message>
    <message>
        <source>Replace the nodes with %1</source>
        <translation>将节点替换为 %1</translation>
    </message>
    <message>
        <source>today&apos;s types</source>
        <translation>现有机型</translation>
    </message>
    <message>
        <source>the types given</source>
        <translation>指定的机型</translation>
    </message>
    <message>
        <source>cheapest types</source>
        <translation>最便宜的机型</translation>
    </message>
    <message numerus="yes">
        <source>With other types, you need %n node(s), and have %1.</source>
        <translation>
            <numerusform>换用其他机型后，你需要 %n 个节点，现有 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need {the node|the %n nodes} that you have.</source>
        <translation>
            <numerusform>现有的 %n 个节点都是需要的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n node(s), and have %1.</source>
        <translation>
            <numerusform>你需要 %n 个节点，现有 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these machines would run any of the pods: %1.</source>
        <translation>这些机器都无法运行任何 Pod：%1。</translation>
    </message>
    <message>
        <source>%1 a month</source>
        <translation>每月 %1</translation>
    </message>
    <message>
        <source>%1 That costs %2.</source>
        <translation>%1成本为 %2。</translation>
    </message>
    <message>
        <source>%1 That costs %2, against %3 now.</source>
        <translation>%1成本为 %2，目前为 %3。</translation>
    </message>
    <message numerus="yes">
        <source>Even so, %n pod(s) would not run, {namely|such as} %1: %2.</source>
        <translation>
            <numerusform>即便如此，仍有 %n 个 Pod 无法运行，例如 %1：%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No number of nodes makes %n {loss|losses} safe. Losing %1 strands %2: %3.</source>
        <translation>
            <numerusform>再多节点也无法承受其中 %n 种故障。失去 %1 会使 %2 无处安置：%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes a fresh start: no node can be drained away as the pods lie now.</source>
        <translation>这需要重新部署：按 Pod 目前的分布，没有节点可排空移除。</translation>
    </message>
    <message numerus="yes">
        <source>Draining gets there: %n node(s) can go.</source>
        <translation>
            <numerusform>排空即可做到：可移除 %n 个节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is for a fresh start. By draining alone, %n node(s) can go.</source>
        <translation>
            <numerusform>这是重新部署的结果。仅靠排空可移除 %n 个节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) can be drained away.</source>
        <translation>
            <numerusform>可排空并移除 %n 个节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 That saves %2.</source>
        <translation>%1可节省 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 Waiting pods or the margins then still need %n new node(s).</source>
        <translation>
            <numerusform>%1之后待调度的 Pod 或余量仍需 %n 个新节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 a month, no pool runs out within 10 years.</source>
        <translation>按每月 %1 增长，10 年内没有池会耗尽。</translation>
    </message>
    <message numerus="yes">
        <source>At %1 a month, %2 runs out first, in %n month(s).</source>
        <translation>
            <numerusform>按每月 %1 增长，%2 将在 %n 个月后最先耗尽。</numerusform>
        </translation>
    </message>
    <message>
        <source>A fresh start begins on as many nodes as the totals need, and adds one whenever a pod finds no room, as a cluster autoscaler does. It never asks for more than today&apos;s placement, once compacted, is seen to need.</source>
        <translation>重新部署从总量所需的节点数开始，每当 Pod 找不到空间就像集群自动扩缩器那样增加一个。所需数量绝不超过现有布局压缩后实际需要的数量。</translation>
    </message>
    <message>
        <source>At most %1 of each pool&apos;s CPUs, memory and GPUs are requested, even after a loss.</source>
        <translation>每个池的 CPU、内存和 GPU 最多被请求 %1，故障之后也是如此。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) of any pool may be lost.</source>
        <translation>
            <numerusform>任一池允许失去 %n 个节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>A pool runs out when today&apos;s nodes, with copies of its pods added month by month, no longer run them all with these margins.</source>
        <translation>逐月加入其 Pod 的副本后，若现有节点无法在这些余量下运行全部 Pod，该池即告耗尽。</translation>
    </message>
    <message numerus="yes">
        <source>Of %n priced type(s), each pool tries up to %1 of its own cloud and architecture, where totals promise a saving. A CPU or a GPU counts the same on any type.</source>
        <translation>
            <numerusform>在 %n 个有价格的机型中，每个池最多尝试 %1 个同云、同架构且按总量有望节省的机型。任何机型上的 CPU 或 GPU 都视为等同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start afresh on %n node(s)</source>
        <translation>
            <numerusform>在 %n 个节点上重新部署</numerusform>
        </translation>
    </message>
    <message>
        <source>Place the pending pods</source>
        <translation>放置待调度的 Pod</translation>
    </message>
    <message numerus="yes">
        <source>Change the pools to %n node(s)</source>
        <translation>
            <numerusform>将各池改为共 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start afresh on %n node(s): %1</source>
        <translation>
            <numerusform>在 %n 个节点上重新部署：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drain and remove %n node(s)</source>
        <translation>
            <numerusform>排空并移除 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {loss was|losses were} played on this fleet, and none strands a pod.</source>
        <translation>
            <numerusform>已在此机群上模拟 %n 种故障，均未使 Pod 无处安置。</numerusform>
        </translation>
    </message>
    <message>
        <source>No room is kept for the loss of a node or a zone.</source>
        <translation>未为失去节点或可用区预留空间。</translation>
    </message>
    <message>
        <source>not in 10 years</source>
        <translation>10 年内不会</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message numerus="yes">
        <source>in %n month(s)</source>
        <translation>
            <numerusform>%n 个月后</numerusform>
        </translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>池</translation>
    </message>
    <message>
        <source>Have</source>
        <translation>现有</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>机型</translation>
    </message>
    <message>
        <source>Runs out</source>
        <translation>耗尽时间</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>Cost now</source>
        <translation>当前成本</translation>
    </message>
    <message>
        <source>Cost then</source>
        <translation>之后成本</translation>
    </message>
    <message>
        <source>After draining</source>
        <translation>排空后</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Nodes to drain</source>
        <translation>要排空的节点</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>可用区</translation>
    </message>
    <message>
        <source>Pods to move</source>
        <translation>要迁移的 Pod</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>Held nodes</source>
        <translation>无法移除的节点</translation>
    </message>
    <message>
        <source>Why it cannot be drained</source>
        <translation>无法排空的原因</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Unsafe losses</source>
        <translation>无法承受的故障</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Types tried</source>
        <translation>已尝试的机型</translation>
    </message>
    <message>
        <source>Nodes in each pool</source>
        <translation>各池的节点</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Can go</source>
        <translation>可移除</translation>
    </message>
    <message>
        <source>can go</source>
        <translation>可移除</translation>
    </message>
    <message>
        <source>held</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>%1, even on a further %2</source>
        <translation>%1，即使再加一个 %2</translation>
    </message>
    <message>
        <source>its selectors and tolerations allow no further node</source>
        <translation>其选择器和容忍度不允许其他节点</translation>
    </message>
    <message>
        <source>no node takes it when its turn comes</source>
        <translation>轮到它时没有节点接纳</translation>
    </message>
    <message>
        <source>the zone %1</source>
        <translation>可用区 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other node(s)</source>
        <translation>
            <numerusform>%1 及另外 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>its selectors and tolerations allow no such node</source>
        <translation>其选择器和容忍度不允许此类节点</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>%1, with a zone lost</source>
        <translation>%1（失去一个可用区时）</translation>
    </message>
    <message numerus="yes">
        <source>%1, with {a node|%n nodes} lost</source>
        <translation>
            <numerusform>%1（失去 %n 个节点时）</numerusform>
        </translation>
    </message>
    <message>
        <source>control plane</source>
        <translation>控制平面</translation>
    </message>
    <message>
        <source>no pods</source>
        <translation>没有 Pod</translation>
    </message>
    <message>
        <source>pods per node</source>
        <translation>每节点 Pod 数</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 达 %2</translation>
    </message>
    <message>
        <source>its selectors and tolerations allow no pool</source>
        <translation>其选择器和容忍度不允许任何池</translation>
    </message>
    <message>
        <source>other pods fill its node</source>
        <translation>其他 Pod 占满了它的节点</translation>
    </message>
    <message>
        <source>it belongs to the control plane</source>
        <translation>它属于控制平面</translation>
    </message>
    <message>
        <source>%1 has no controller to bring it back</source>
        <translation>%1 没有可重建它的控制器</translation>
    </message>
    <message>
        <source>%1, even on an empty %2</source>
        <translation>%1，即使在空的 %2 上</translation>
    </message>
    <message>
        <source>no instance type has a price yet, so none can be the cheapest; give prices for the types to consider</source>
        <translation>尚无实例类型有价格，因此无法找出最便宜的；请为候选机型提供价格</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} placed after DaemonSets and reservations. Each pool is sized for the pods that it runs or would run today.</source>
        <translation>
            <numerusform>在 DaemonSet 和预留之后放置 %n 个 Pod。每个池按它如今运行或将运行的 Pod 估算。</numerusform>
        </translation>
    </message>
    <message>
        <source>The running and pending pods are multiplied by %1.</source>
        <translation>运行中和待调度的 Pod 乘以 %1。</translation>
    </message>
    <message>
        <source>ResourceQuotas are taken to be raised from month to month.</source>
        <translation>假定 ResourceQuota 逐月提高。</translation>
    </message>
    <message>
        <source>No other type with a price was found to cost less.</source>
        <translation>未发现更便宜的其他已定价机型。</translation>
    </message>
    <message>
        <source>%1 With those, the nodes cost %2.</source>
        <translation>%1算上它们，节点成本为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 {has|have} run out already: as the pods lie now, there is no room for those that wait, or for the margins.</source>
        <translation>
            <numerusform>%1 已经耗尽：按 Pod 目前的分布，没有空间容纳待调度的 Pod 或余量。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1 a month, %2 runs out next, in %n month(s).</source>
        <translation>
            <numerusform>按每月 %1 增长，接下来 %2 将在 %n 个月后耗尽。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any one of %1 {zone|zones} may be lost.</source>
        <translation>
            <numerusform>允许失去 %1 个可用区中的任意一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>In a large pool, only the loss of each zone&apos;s fullest nodes is tried, and not that of every set.</source>
        <translation>在大型节点池中，只试算各可用区最满节点的故障，而不是每一种组合。</translation>
    </message>
</context>
<context>
    <name>splits</name>
    <message>
        <source>remote device</source>
        <translation>远端设备</translation>
    </message>
    <message>
        <source>shared core</source>
        <translation>共用核心</translation>
    </message>
    <message>
        <source>CPUs split</source>
        <translation>CPU 跨 NUMA</translation>
    </message>
    <message>
        <source>containers apart</source>
        <translation>容器分散</translation>
    </message>
    <message>
        <source>remote memory</source>
        <translation>远端内存</translation>
    </message>
    <message>
        <source>remote NIC</source>
        <translation>远端网卡</translation>
    </message>
    <message>
        <source>The CPUs of container %1 lie on NUMA nodes %2, so part of its memory is always far.</source>
        <translation>容器 %1 的 CPU 位于 NUMA 节点 %2，因此总有一部分内存在远端。</translation>
    </message>
    <message>
        <source>Its containers run on different NUMA nodes: %1.</source>
        <translation>其容器运行在不同的 NUMA 节点上：%1。</translation>
    </message>
    <message>
        <source>Container %1 has its CPUs on NUMA %2, but its memory on NUMA %3.</source>
        <translation>容器 %1 的 CPU 在 NUMA %2 上，内存却在 NUMA %3 上。</translation>
    </message>
    <message>
        <source>The devices of container %1 lie on NUMA nodes %2.</source>
        <translation>容器 %1 的设备位于 NUMA 节点 %2。</translation>
    </message>
    <message>
        <source>Container %1 has its CPUs on NUMA %2, but its devices on NUMA %3.</source>
        <translation>容器 %1 的 CPU 在 NUMA %2 上，设备却在 NUMA %3 上。</translation>
    </message>
    <message>
        <source>Container %1 has its CPUs on NUMA %2, but its NIC on NUMA %3.</source>
        <translation>容器 %1 的 CPU 在 NUMA %2 上，网卡却在 NUMA %3 上。</translation>
    </message>
    <message numerus="yes">
        <source>{CPU|CPUs} %1 {shares a core|share cores} with another pod.</source>
        <translation>
            <numerusform>CPU %1 与其他 Pod 共用核心。</numerusform>
        </translation>
    </message>
    <message>
        <source>Container %1 requests more memory than NUMA %2 has, so part of it will be far from its CPUs.</source>
        <translation>容器 %1 请求的内存超过 NUMA %2 的容量，因此一部分会远离它的 CPU。</translation>
    </message>
    <message>
        <source>Container %1 has its claimed CPUs on NUMA %2, but its other devices on NUMA %3. No constraint keeps them together.</source>
        <translation>容器 %1 申领的 CPU 在 NUMA %2 上，其他设备却在 NUMA %3 上。没有约束让它们在一起。</translation>
    </message>
    <message>
        <source>Container %1 has its CPUs on NUMA %2, but its claimed devices on NUMA %3. CPUs are pinned without regard to claims.</source>
        <translation>容器 %1 的 CPU 在 NUMA %2 上，申领的设备却在 NUMA %3 上。绑定 CPU 时不考虑申领。</translation>
    </message>
</context>
<context>
    <name>stage</name>
    <message>
        <source>Two threads on one core</source>
        <translation>一个核心上的两个线程</translation>
    </message>
    <message>
        <source>A and B take turns on one core, and need %1 times as long.</source>
        <translation>A 和 B 轮流使用一个核心，耗时为 %1 倍。</translation>
    </message>
    <message>
        <source>A and B have a core each.</source>
        <translation>A 和 B 各有一个核心。</translation>
    </message>
    <message>
        <source>A simple model, not a measurement: a core computes for one thread at a time, and for the other while the first waits. Real threads also share the core&apos;s caches.</source>
        <translation>这是简单模型，不是测量：核心一次只为一个线程计算，它等待时再为另一个计算。真实的线程还共用核心的缓存。</translation>
    </message>
    <message>
        <source>The same work, twice</source>
        <translation>同样的工作，做两次</translation>
    </message>
    <message>
        <source>A core each</source>
        <translation>各用一个核心</translation>
    </message>
    <message>
        <source>One core for both</source>
        <translation>共用一个核心</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>核心 %1</translation>
    </message>
    <message>
        <source>two threads</source>
        <translation>两个线程</translation>
    </message>
    <message>
        <source>one set of arithmetic units</source>
        <translation>一组运算单元</translation>
    </message>
    <message>
        <source>What each thread has been doing</source>
        <translation>每个线程在做什么</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>works</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>waits for memory</source>
        <translation>等内存</translation>
    </message>
    <message>
        <source>waits its turn</source>
        <translation>排队等候</translation>
    </message>
    <message>
        <source>From core to core</source>
        <translation>从核心到核心</translation>
    </message>
    <message>
        <source>%1: a handover between A and B takes %2.</source>
        <translation>%1：A 与 B 之间的一次传递需要 %2。</translation>
    </message>
    <message>
        <source>The times are medians that the core-to-core-latency project measured on two AMD EPYC 7R13, drawn here in part. A simple model: the threads do nothing but pass one value.</source>
        <translation>这些时间是 core-to-core-latency 项目在两颗 AMD EPYC 7R13 上测得的中位数，图中只画出一部分。简单模型：线程只是来回传递一个值。</translation>
    </message>
    <message>
        <source>100 million handovers, in real time</source>
        <translation>一亿次传递，实时进行</translation>
    </message>
    <message>
        <source>Another L3 cache</source>
        <translation>另一个 L3 缓存</translation>
    </message>
    <message>
        <source>Socket %1</source>
        <translation>插槽 %1</translation>
    </message>
    <message>
        <source>for each handover</source>
        <translation>每次传递</translation>
    </message>
    <message>
        <source>core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>L3 cache</source>
        <translation>L3 缓存</translation>
    </message>
    <message>
        <source>wiring within the socket</source>
        <translation>插槽内部的连线</translation>
    </message>
    <message>
        <source>Near and far memory</source>
        <translation>近端与远端内存</translation>
    </message>
    <message>
        <source>The threads run on socket %1 and their memory is on socket %2. A read takes %3.</source>
        <translation>线程运行在插槽 %1 上，内存在插槽 %2 上。一次读取需要 %3。</translation>
    </message>
    <message>
        <source>%1 and %2 were measured on a two-socket Xeon by FD.io CSIT.</source>
        <translation>%1 和 %2 由 FD.io CSIT 在双路 Xeon 上测得。</translation>
    </message>
    <message>
        <source>%1 A simple model: only the waiting grows, and a busy link queues reads as that machine&apos;s memory did under load.</source>
        <translation>%1简单模型：只有等待时间会增加；繁忙的链路使读取排队，如同该机器的内存在负载下那样。</translation>
    </message>
    <message>
        <source>%1 A simple model, in slow motion: only the waiting grows with distance.</source>
        <translation>%1简单模型，慢动作：只有等待时间随距离增加。</translation>
    </message>
    <message>
        <source>Memory far away</source>
        <translation>远端内存</translation>
    </message>
    <message>
        <source>the program&apos;s memory</source>
        <translation>程序的内存</translation>
    </message>
    <message>
        <source>the program&apos;s threads</source>
        <translation>程序的线程</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>NUMA node %1</source>
        <translation>NUMA 节点 %1</translation>
    </message>
    <message>
        <source>core %1</source>
        <translation>核心 %1</translation>
    </message>
    <message>
        <source>about %1 a read</source>
        <translation>每次读取约 %1</translation>
    </message>
    <message>
        <source>%1 a read</source>
        <translation>每次读取 %1</translation>
    </message>
    <message>
        <source>%1 measured, plus %2 of modelled queueing</source>
        <translation>实测 %1，加上模型估算的排队 %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>link between sockets</source>
        <translation>插槽之间的链路</translation>
    </message>
    <message>
        <source>Time spent waiting for memory</source>
        <translation>等待内存的时间</translation>
    </message>
    <message>
        <source>Other programs using the link</source>
        <translation>其他程序对链路的占用</translation>
    </message>
    <message>
        <source>drop it here</source>
        <translation>放到这里</translation>
    </message>
    <message>
        <source>A and B are on the same core.</source>
        <translation>A 和 B 在同一个核心上。</translation>
    </message>
    <message>
        <source>A and B are on two cores that share an L3 cache.</source>
        <translation>A 和 B 在共用一个 L3 缓存的两个核心上。</translation>
    </message>
    <message>
        <source>A and B are on one socket, but share no L3 cache.</source>
        <translation>A 和 B 在同一插槽上，但不共用 L3 缓存。</translation>
    </message>
    <message>
        <source>A and B are on different sockets.</source>
        <translation>A 和 B 在不同的插槽上。</translation>
    </message>
    <message>
        <source>the goal is met before anything is done</source>
        <translation>还没做任何事，目标就已达成</translation>
    </message>
    <message>
        <source>&quot;then&quot; does not meet the goal with these controls: %1</source>
        <translation>用这些控件，“then”达不到目标：%1</translation>
    </message>
    <message>
        <source>The reads cross the link.</source>
        <translation>读取要经过链路。</translation>
    </message>
    <message>
        <source>The threads and their memory are on the same socket.</source>
        <translation>线程和它们的内存在同一插槽上。</translation>
    </message>
    <message>
        <source>It takes %1 times as long; the aim is at least %2.</source>
        <translation>耗时为 %1 倍；目标是至少 %2 倍。</translation>
    </message>
    <message>
        <source>It takes %1 times as long; the aim is at most %2.</source>
        <translation>耗时为 %1 倍；目标是至多 %2 倍。</translation>
    </message>
</context>
<context>
    <name>summary</name>
    <message>
        <source>--by takes pool, namespace, workload or label:KEY, not &quot;%1&quot;</source>
        <translation>--by 接受 pool、namespace、workload 或 label:KEY，而不是“%1”</translation>
    </message>
    <message>
        <source>Most CPU first</source>
        <translation>CPU 最多的在前</translation>
    </message>
    <message>
        <source>Who asks for what?</source>
        <translation>谁请求了什么？</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The requests of %n pending pod(s) are not counted.</source>
        <translation>
            <numerusform>未计入 %n 个待调度 Pod 的请求。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has the label %1.</source>
        <translation>没有对象带标签 %1。</translation>
    </message>
    <message>
        <source>CPUs in use: %1.</source>
        <translation>已用 CPU：%1。</translation>
    </message>
    <message>
        <source>Memory in use: %1.</source>
        <translation>已用内存：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n running pod(s) on %1: %2 of %3 and %4 of %5 are requested.</source>
        <translation>
            <numerusform>%1上有 %n 个运行中的 Pod：已请求 %3 中的 %2 个，以及 %5 中的 %4。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tables</name>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待调度</translation>
    </message>
    <message>
        <source>Select a pod to see every node&apos;s verdict and scores here.</source>
        <translation>选择一个 Pod，在此查看每个节点的判定和得分。</translation>
    </message>
    <message>
        <source>Select two rows to see which plugins make the difference.</source>
        <translation>选择两行，查看差距来自哪些插件。</translation>
    </message>
    <message>
        <source>Verdicts for %1</source>
        <translation>%1 的判定</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>only the pods of namespace %1</source>
        <translation>仅命名空间 %1 的 Pod</translation>
    </message>
    <message>
        <source>filters and scores for every node</source>
        <translation>每个节点的过滤结果和得分</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>as kubectl describe node counts them</source>
        <translation>统计方式同 kubectl describe node</translation>
    </message>
    <message>
        <source>drag a row onto a node to place or move the pod</source>
        <translation>将一行拖到节点上即可放置或迁移 Pod</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>另存为 CSV…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>另存为 CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s), with %1 of %2 and %3 of %4 requested.</source>
        <translation>
            <numerusform>%n 个节点，已请求 CPU %1 / %2，内存 %3 / %4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s), %1 of them pending, requesting %2 and %3 in all.</source>
        <translation>
            <numerusform>%n 个 Pod，其中 %1 个待调度，共请求 %2 和 %3。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>timeline</name>
    <message>
        <source>taken off</source>
        <translation>已移出</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>other change</source>
        <translation>其他更改</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Each change that you make appears here.</source>
        <translation>你所做的每项更改都会显示在这里。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Play the timeline</source>
        <translation>播放时间线</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
</context>
<context>
    <name>topology</name>
    <message>
        <source>%1 overlap: CPUs %2 are listed twice</source>
        <translation>%1 有重叠：CPU %2 被列出两次</translation>
    </message>
    <message>
        <source>%1 name CPUs %2, which are in no socket</source>
        <translation>%1 指定的 CPU %2 不在任何插槽中</translation>
    </message>
    <message>
        <source>%1 has an entry without CPUs</source>
        <translation>%1 中有一项没有 CPU</translation>
    </message>
    <message>
        <source>NUMA id %1 is outside 0 to %2</source>
        <translation>NUMA ID %1 不在 0 到 %2 之间</translation>
    </message>
    <message>
        <source>the memory of NUMA node %1 is outside 0 to %2</source>
        <translation>NUMA 节点 %1 的内存不在 0 到 %2 之间</translation>
    </message>
    <message>
        <source>the hugepages of NUMA node %1 do not fit its memory</source>
        <translation>NUMA 节点 %1 的大页超出其内存</translation>
    </message>
    <message>
        <source>NUMA node %1 is listed twice</source>
        <translation>NUMA 节点 %1 被列出两次</translation>
    </message>
    <message>
        <source>%1 is on NUMA node %2, which does not exist</source>
        <translation>%1 所在的 NUMA 节点 %2 不存在</translation>
    </message>
    <message>
        <source>the device %1 is listed twice</source>
        <translation>设备 %1 被列出两次</translation>
    </message>
    <message>
        <source>a machine needs a socket with CPUs, and a NUMA node</source>
        <translation>机器需要一个带 CPU 的插槽和一个 NUMA 节点</translation>
    </message>
    <message>
        <source>no NUMA node has CPUs</source>
        <translation>所有 NUMA 节点都没有 CPU</translation>
    </message>
    <message>
        <source>CPUs %1 are in no core</source>
        <translation>CPU %1 不在任何核心中</translation>
    </message>
    <message>
        <source>the core of CPUs %1 lies in two sockets, NUMA nodes or L3 caches</source>
        <translation>CPU %1 所在的核心跨了两个插槽、NUMA 节点或 L3 缓存</translation>
    </message>
    <message>
        <source>NUMA node %1 needs one distance for each NUMA node, %2 in all</source>
        <translation>NUMA 节点 %1 需要到每个 NUMA 节点的距离，共 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>the machine has %1 NUMA {node|nodes}; the limit is %2</source>
        <translation>
            <numerusform>机器有 %1 个 NUMA 节点；上限为 %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>totals</name>
    <message>
        <source>Nodes: %1</source>
        <translation>节点：%1</translation>
    </message>
    <message>
        <source>%1 requested</source>
        <translation>已请求 %1</translation>
    </message>
    <message>
        <source>%1 allocatable</source>
        <translation>可分配 %1</translation>
    </message>
    <message>
        <source>%1 of them from your changes</source>
        <translation>其中 %1 个源于你的更改</translation>
    </message>
    <message>
        <source>%1 refused by kubelets</source>
        <translation>%1 个被 kubelet 拒绝</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 个运行中</translation>
    </message>
    <message>
        <source>None pending</source>
        <translation>没有待调度的</translation>
    </message>
    <message>
        <source>%1 pending</source>
        <translation>%1 个待调度</translation>
    </message>
</context>
<context>
    <name>upgrade</name>
    <message>
        <source>refused: %1</source>
        <translation>被拒绝：%1</translation>
    </message>
    <message>
        <source>no longer refused</source>
        <translation>不再被拒绝</translation>
    </message>
    <message>
        <source>That is on Kubernetes %1 already.</source>
        <translation>已经是 Kubernetes %1。</translation>
    </message>
    <message numerus="yes">
        <source>With Kubernetes %1, the kubelet would not start on %n node(s).</source>
        <translation>
            <numerusform>使用 Kubernetes %1 时，%n 个节点上的 kubelet 将无法启动。</numerusform>
        </translation>
    </message>
    <message>
        <source>With Kubernetes %1, no pod would be refused, pinned otherwise or sent elsewhere.</source>
        <translation>使用 Kubernetes %1 时，没有 Pod 会被拒绝、改变绑定或被调度到别处。</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would be refused</source>
        <translation>
            <numerusform>%n 个 Pod 将被拒绝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would fit nowhere when next scheduled</source>
        <translation>
            <numerusform>%n 个 Pod 下次调度时将无处安置</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would be pinned otherwise</source>
        <translation>
            <numerusform>%n 个 Pod 的绑定将改变</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would be sent elsewhere when next scheduled</source>
        <translation>
            <numerusform>%n 个 Pod 下次调度时将去往别处</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would now find room</source>
        <translation>
            <numerusform>%n 个 Pod 将能找到空间</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，且%2</translation>
    </message>
    <message>
        <source>With Kubernetes %1, %2.</source>
        <translation>使用 Kubernetes %1 时，%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n pod(s). %2</source>
        <translation>
            <numerusform>%1，%n 个 Pod。%2</numerusform>
        </translation>
    </message>
    <message>
        <source>The control plane goes from %1 to %2 too, since no kubelet may be newer than it. That bears on the pods of every pool.</source>
        <translation>控制平面也将从 %1 升到 %2，因为 kubelet 不得比它新。这会影响所有池的 Pod。</translation>
    </message>
    <message numerus="yes">
        <source>%n kubelet(s) would be newer than the control plane, or more than three versions older. Kubernetes does not support that.</source>
        <translation>
            <numerusform>%n 个 kubelet 将比控制平面新，或落后超过三个版本。Kubernetes 不支持这种情况。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pods that change</source>
        <translation>有变化的 Pod</translation>
    </message>
    <message>
        <source>on %1, %2</source>
        <translation>在 %1 上，%2</translation>
    </message>
    <message>
        <source>Kubelets that would not start</source>
        <translation>将无法启动的 kubelet</translation>
    </message>
    <message>
        <source>Rules that differ</source>
        <translation>有差异的规则</translation>
    </message>
    <message>
        <source>recordings</source>
        <translation>实测记录</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>源代码</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {changes|change}</source>
        <translation>
            <numerusform>%n 个 Pod 有变化</numerusform>
        </translation>
    </message>
    <message>
        <source>does not start</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>several rules together</source>
        <translation>多条规则共同作用</translation>
    </message>
    <message>
        <source>What changes if we upgrade?</source>
        <translation>升级后会有什么变化？</translation>
    </message>
    <message>
        <source>Today: %1.</source>
        <translation>目前：%1。</translation>
    </message>
    <message>
        <source>Each kubelet admits its pods again, in their order of arrival.</source>
        <translation>每个 kubelet 按到达顺序重新准入其 Pod。</translation>
    </message>
    <message>
        <source>Each pod is scheduled again by itself, while the others stay. It counts as sent elsewhere only if none of today&apos;s best nodes is among the best.</source>
        <translation>每个 Pod 单独重新调度，其他 Pod 保持不动。只有当目前的最佳节点都不再是最佳时，才算去往别处。</translation>
    </message>
    <message>
        <source>On %1, %2.</source>
        <translation>在 %1 上，%2。</translation>
    </message>
    <message>
        <source>now fits on %1</source>
        <translation>现在可放在 %1 上</translation>
    </message>
    <message>
        <source>fits nowhere: %1</source>
        <translation>无处可放：%1</translation>
    </message>
    <message>
        <source>goes to %1, not %2</source>
        <translation>去往 %1，而非 %2</translation>
    </message>
    <message>
        <source>Taking each pod by itself: %1</source>
        <translation>逐个看每个 Pod：%1</translation>
    </message>
    <message>
        <source>What %1 changes</source>
        <translation>%1 带来的变化</translation>
    </message>
</context>
<context>
    <name>use</name>
    <message>
        <source>Prometheus answered with an error: %1</source>
        <translation>Prometheus 返回了错误：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of use</source>
        <translation>“%1”不是用量数值</translation>
    </message>
    <message>
        <source>the two lines of a curve differ in length</source>
        <translation>曲线的两条线长度不同</translation>
    </message>
    <message>
        <source>%1 is not a time in seconds since 1970</source>
        <translation>%1 不是自 1970 年起以秒计的时间</translation>
    </message>
    <message>
        <source>this is not a whole answer of Prometheus&apos; query API, with a list of series</source>
        <translation>这不是 Prometheus 查询 API 的完整响应（应含序列列表）</translation>
    </message>
    <message>
        <source>these figures are neither cores nor bytes; ask Prometheus for %1 or for %2</source>
        <translation>这些数值既不是核数也不是字节；请向 Prometheus 查询 %1 或 %2</translation>
    </message>
    <message>
        <source>%1 is no measure of use; ask Prometheus for %2 or for %3</source>
        <translation>%1 不是用量指标；请向 Prometheus 查询 %2 或 %3</translation>
    </message>
    <message>
        <source>this answer of Prometheus holds no samples</source>
        <translation>Prometheus 的此响应不含样本</translation>
    </message>
    <message>
        <source>these series name no pods; end the query with %1</source>
        <translation>这些序列未指明 Pod；请在查询末尾加上 %1</translation>
    </message>
    <message>
        <source>one sample of a counter says nothing of use; ask Prometheus for %1</source>
        <translation>计数器的单个样本无法说明用量；请向 Prometheus 查询 %1</translation>
    </message>
    <message>
        <source>%1 names no metric; by their size, its figures are CPU cores.</source>
        <translation>%1 未指明指标；按数值大小判断为 CPU 核数。</translation>
    </message>
    <message>
        <source>%1 names no metric; by their size, its figures are bytes of memory.</source>
        <translation>%1 未指明指标；按数值大小判断为内存字节数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of %2 as kubectl top prints it, such as %3</source>
        <translation>“%1”不是 kubectl top 所输出的 %2 数量（如 %3）</translation>
    </message>
    <message>
        <source>The use of whole nodes is skipped; give what %1 prints</source>
        <translation>已跳过整个节点的用量；请提供 %1 的输出</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) among those of kubectl top not understood, from line %1 on</source>
        <translation>
            <numerusform>kubectl top 的输出中有 %n 行无法理解，从第 %1 行起</numerusform>
        </translation>
    </message>
    <message>
        <source>a table of kubectl top needs the columns %1</source>
        <translation>kubectl top 的表需要这些列：%1</translation>
    </message>
    <message>
        <source>A snapshot of use is skipped, since there is a history</source>
        <translation>已有历史数据，因此跳过用量快照</translation>
    </message>
    <message>
        <source>The figures of use name no namespace, and that of some pods cannot be told; kubectl top -A prints it.</source>
        <translation>用量数据未指明命名空间，部分 Pod 的命名空间无法确定；kubectl top -A 会输出它。</translation>
    </message>
    <message>
        <source>it holds no figures of use</source>
        <translation>其中没有用量数据</translation>
    </message>
    <message>
        <source>none of the measured pods (%1) is in the cluster; give the use together with a dump of its cluster</source>
        <translation>被测量的 Pod（%1）都不在集群中；请将用量与其集群的转储一并提供</translation>
    </message>
    <message numerus="yes">
        <source>The use of %n pod(s) skipped, which no workload of the cluster accounts for: %1</source>
        <translation>
            <numerusform>已跳过 %n 个 Pod 的用量，它们不属于集群中的任何工作负载：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the use of %n workload(s), from %1</source>
        <translation>
            <numerusform>%n 个工作负载的用量，来自%1</numerusform>
        </translation>
    </message>
    <message>
        <source>one snapshot</source>
        <translation>一次快照</translation>
    </message>
    <message>
        <source>one snapshot of %1</source>
        <translation>%1 的一次快照</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) up to %1</source>
        <translation>
            <numerusform>截至 %1 的 %n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) up to %1</source>
        <translation>
            <numerusform>截至 %1 的 %n 小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) up to %1</source>
        <translation>
            <numerusform>截至 %1 的 %n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Use is from %1.</source>
        <translation>用量来自%1。</translation>
    </message>
    <message>
        <source>Use is the mean of %1.</source>
        <translation>用量是%1的平均值。</translation>
    </message>
    <message>
        <source>It was measured before the last refresh.</source>
        <translation>它是在上次刷新之前测得的。</translation>
    </message>
    <message>
        <source>CPU used</source>
        <translation>已用 CPU</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>第 90 百分位</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>第 95 百分位</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>第 99 百分位</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Nothing was measured.</source>
        <translation>没有测量数据。</translation>
    </message>
    <message>
        <source>Mean of the pods: %1
Peak of the busiest: %2</source>
        <translation>各 Pod 的平均值：%1
最繁忙者的峰值：%2</translation>
    </message>
    <message>
        <source>Read &amp;use from Prometheus…</source>
        <translation>从 Prometheus 读取用量(&amp;U)…</translation>
    </message>
    <message>
        <source>optional, such as %1</source>
        <translation>可选，如 %1</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Read use from Prometheus</source>
        <translation>从 Prometheus 读取用量</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>A file that holds a bearer token</source>
        <translation>包含 Bearer 令牌的文件</translation>
    </message>
    <message>
        <source>Token file</source>
        <translation>令牌文件</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Reads the CPU and memory that each container has used. Only this address is contacted.</source>
        <translation>读取每个容器用过的 CPU 和内存。只会访问此地址。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Only series with</source>
        <translation>仅限序列</translation>
    </message>
    <message>
        <source>The token itself is never saved.</source>
        <translation>令牌本身绝不会被保存。</translation>
    </message>
    <message>
        <source>Without a file, the token in %1 is sent. It is never saved.</source>
        <translation>没有文件时，会发送 %1 中的令牌。它绝不会被保存。</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>It was not measured.</source>
        <translation>它未被测量。</translation>
    </message>
    <message>
        <source>A pod uses %1, and requests nothing.</source>
        <translation>每个 Pod 使用 %1，且没有请求。</translation>
    </message>
    <message>
        <source>None of its pods runs.</source>
        <translation>它的 Pod 都没有运行。</translation>
    </message>
    <message>
        <source>No size is proposed: %1.</source>
        <translation>没有建议的规格：%1。</translation>
    </message>
    <message>
        <source>By %1, it is about the right size.</source>
        <translation>根据%1，它的规格大致合适。</translation>
    </message>
    <message>
        <source>By %1, resizing it %2.</source>
        <translation>根据%1，调整其规格后%2。</translation>
    </message>
    <message>
        <source>%1: CPU %2 → %3, memory %4 → %5</source>
        <translation>%1：CPU %2 → %3，内存 %4 → %5</translation>
    </message>
    <message>
        <source>%1 of CPU used</source>
        <translation>已使用 %1 的 CPU</translation>
    </message>
    <message>
        <source>%1 of memory used</source>
        <translation>已使用 %1 的内存</translation>
    </message>
    <message>
        <source>CPU used: %1 (%2)</source>
        <translation>已用 CPU：%1（%2）</translation>
    </message>
    <message>
        <source>Memory used: %1 (%2)</source>
        <translation>已用内存：%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>The use of %n new pod(s) is estimated</source>
        <translation>
            <numerusform>%n 个新 Pod 的用量为估算值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The use of %n pod(s) is unknown</source>
        <translation>
            <numerusform>%n 个 Pod 的用量未知</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>%1 CPU</translation>
    </message>
    <message>
        <source>uses at least %1</source>
        <translation>至少使用 %1</translation>
    </message>
    <message>
        <source>uses about %1</source>
        <translation>约使用 %1</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>%1, %2 CPU requested, %3 used</source>
        <translation>%1，已请求 %2 CPU，已用 %3</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>%1 used: %2</source>
        <translation>已用 %1：%2</translation>
    </message>
    <message>
        <source>A pod uses %1 of its %2 (%3).</source>
        <translation>每个 Pod 使用其 %2 中的 %1（%3）。</translation>
    </message>
    <message>
        <source>≥ %1 used</source>
        <translation>已用 ≥ %1</translation>
    </message>
    <message>
        <source>use partly known</source>
        <translation>用量部分已知</translation>
    </message>
    <message numerus="yes">
        <source>this row of kubectl top has %1 {column|columns}, but the first has %2</source>
        <translation>
            <numerusform>kubectl top 的此行有 %1 列，但第一行有 %2 列</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs per pod</source>
        <translation>每 Pod CPU</translation>
    </message>
    <message>
        <source>%1 per pod</source>
        <translation>每 Pod %1</translation>
    </message>
    <message numerus="yes">
        <source>{CPU %1 is|CPUs %1 are} shared. The pods there request %2 of %3, and use %4.</source>
        <translation>
            <numerusform>CPU %1 是共享的。其中的 Pod 请求了 %3 个中的 %2 个，使用了 %4 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The use of %n new pod(s) is estimated from {its workload|their workloads}.</source>
        <translation>
            <numerusform>%n 个新 Pod 的用量根据其工作负载估算。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The use of %n pod(s) is unknown, and not counted.</source>
        <translation>
            <numerusform>%n 个 Pod 的用量未知，未计入。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>value</name>
    <message>
        <source>there is no field &quot;%1&quot;; did you mean %2?</source>
        <translation>没有字段“%1”；是否想写 %2？</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>应为 %1，实际为 %2</translation>
    </message>
    <message>
        <source>%1 must be %2, but is %3</source>
        <translation>%1 必须是 %2，实际为 %3</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>单个值</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a quantity such as 500m, 2, 4G or 4Gi</source>
        <translation>数量（例如 500m、2、4G 或 4Gi）</translation>
    </message>
    <message>
        <source>a list of CPUs below %1, such as 0-3,8</source>
        <translation>编号小于 %1 的 CPU 列表（例如 0-3,8）</translation>
    </message>
    <message>
        <source>a list of NUMA nodes, such as 0-1</source>
        <translation>NUMA 节点列表（例如 0-1）</translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot;; use one of %2</source>
        <translation>没有字段“%1”；请使用以下之一：%2</translation>
    </message>
</context>
<context>
    <name>variant</name>
    <message>
        <source>Set-up</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>SMT (Hyper-Threading)</source>
        <translation>SMT（超线程）</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>%1 的值应为 %2 之一，而不是“%3”</translation>
    </message>
    <message>
        <source>no scheduler or agent in use has the setting &quot;%1&quot;</source>
        <translation>正在使用的调度器和代理都没有设置“%1”</translation>
    </message>
    <message>
        <source>write a variant as ID=VALUE,ID=VALUE, not as &quot;%1&quot;</source>
        <translation>请将方案写成 ID=VALUE,ID=VALUE，而不是“%1”</translation>
    </message>
    <message>
        <source>one variant sets %1 twice</source>
        <translation>同一方案设置了两次 %1</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>Kubernetes version</source>
        <translation>Kubernetes 版本</translation>
    </message>
    <message numerus="yes">
        <source>a socket has fewer than %1 {core|cores}</source>
        <translation>
            <numerusform>某个插槽的核心少于 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>NUMA nodes per socket (NPS, SNC)</source>
        <translation>每插槽 NUMA 节点数（NPS、SNC）</translation>
    </message>
    <message>
        <source>%1 (from its source code alone)</source>
        <translation>%1（据源码，未实测）</translation>
    </message>
    <message>
        <source>%1 is no setting of the scheduler, and no node&apos;s hardware is known; add a hardware file, such as the output of lscpu</source>
        <translation>%1 不是调度器的设置，且所有节点的硬件均未知；请添加硬件文件，例如 lscpu 的输出</translation>
    </message>
</context>
<context>
    <name>verdict</name>
    <message>
        <source>unchecked: %1</source>
        <translation>未检查：%1</translation>
    </message>
    <message>
        <source>taken off</source>
        <translation>已移出</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>no node takes it</source>
        <translation>没有节点接收</translation>
    </message>
    <message>
        <source>undecided: %1</source>
        <translation>未判定：%1</translation>
    </message>
    <message>
        <source>refused with %1: %2</source>
        <translation>以 %1 拒绝：%2</translation>
    </message>
    <message>
        <source>admitted</source>
        <translation>已准入</translation>
    </message>
    <message>
        <source>NUMA unchecked</source>
        <translation>NUMA 未检查</translation>
    </message>
    <message>
        <source>admitted, but split: %1</source>
        <translation>已准入，但分散：%1</translation>
    </message>
    <message>
        <source>evicted for %1</source>
        <translation>因 %1 被驱逐</translation>
    </message>
    <message>
        <source>evicted for %1, against the budget %2</source>
        <translation>因 %1 被驱逐，违反预算 %2</translation>
    </message>
</context>
<context>
    <name>verdicts</name>
    <message>
        <source>admitted</source>
        <translation>已准入</translation>
    </message>
    <message>
        <source>admitted but split</source>
        <translation>已准入但分散</translation>
    </message>
    <message>
        <source>NUMA unchecked</source>
        <translation>NUMA 未检查</translation>
    </message>
    <message>
        <source>refused by the node</source>
        <translation>被节点拒绝</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>filtered out</source>
        <translation>被过滤</translation>
    </message>
    <message>
        <source>evicts, and is still refused</source>
        <translation>驱逐后仍被拒绝</translation>
    </message>
    <message>
        <source>fits by evicting pods</source>
        <translation>驱逐 Pod 后可放下</translation>
    </message>
</context>
<context>
    <name>versions</name>
    <message>
        <source>Kubernetes %1, kubelets %2 to %3</source>
        <translation>Kubernetes %1，kubelet %2 至 %3</translation>
    </message>
    <message>
        <source>Kubernetes %1, kubelets %2</source>
        <translation>Kubernetes %1，kubelet %2</translation>
    </message>
    <message>
        <source>Label keys in pod affinity</source>
        <translation>Pod 亲和性中的标签键</translation>
    </message>
    <message>
        <source>The API server drops matchLabelKeys and mismatchLabelKeys from pod affinity.</source>
        <translation>API 服务器会丢弃 Pod 亲和性中的 matchLabelKeys 和 mismatchLabelKeys。</translation>
    </message>
    <message>
        <source>matchLabelKeys and mismatchLabelKeys narrow down which pods an affinity term matches.</source>
        <translation>matchLabelKeys 和 mismatchLabelKeys 会缩小亲和性条件所匹配的 Pod 范围。</translation>
    </message>
    <message>
        <source>Sidecars in the score</source>
        <translation>得分中的边车容器</translation>
    </message>
    <message>
        <source>The score for free resources does not add running sidecars to their pods.</source>
        <translation>空闲资源得分不把运行中的边车容器计入其 Pod。</translation>
    </message>
    <message>
        <source>The score for free resources adds running sidecars to their pods.</source>
        <translation>空闲资源得分把运行中的边车容器计入其 Pod。</translation>
    </message>
    <message>
        <source>Unnamed nodes in the message</source>
        <translation>消息中未被指名的节点</translation>
    </message>
    <message>
        <source>The scheduler&apos;s message gives no reason for nodes that the pod&apos;s affinity does not name.</source>
        <translation>对 Pod 亲和性未指名的节点，调度器的消息不给出原因。</translation>
    </message>
    <message>
        <source>The scheduler&apos;s message also counts the nodes that the pod&apos;s affinity does not name.</source>
        <translation>调度器的消息也统计 Pod 亲和性未指名的节点。</translation>
    </message>
    <message>
        <source>Balance without requests</source>
        <translation>无请求时的均衡</translation>
    </message>
    <message>
        <source>A pod that requests nothing is still drawn to nodes whose CPU and memory are equally full.</source>
        <translation>没有任何请求的 Pod 仍会偏向 CPU 与内存占用均衡的节点。</translation>
    </message>
    <message>
        <source>A pod that requests nothing gets no score for balance.</source>
        <translation>没有任何请求的 Pod 不计均衡得分。</translation>
    </message>
    <message>
        <source>Resizing in place</source>
        <translation>原地调整规格</translation>
    </message>
    <message>
        <source>The scheduler counts a pod&apos;s spec, whatever its status says that it holds.</source>
        <translation>调度器按 Pod 的 spec 计算，不管其状态显示占用多少。</translation>
    </message>
    <message>
        <source>While a container is resized, the scheduler counts the larger of what it asks for and what it holds.</source>
        <translation>容器调整规格期间，调度器取其请求与实际占用中的较大者。</translation>
    </message>
    <message>
        <source>Pod-level resources</source>
        <translation>Pod 级资源</translation>
    </message>
    <message>
        <source>The API server drops a pod&apos;s own spec.resources, so only its containers count.</source>
        <translation>API 服务器会丢弃 Pod 自身的 spec.resources，因此只计其容器。</translation>
    </message>
    <message>
        <source>A pod&apos;s own spec.resources count in place of its containers&apos; sum.</source>
        <translation>Pod 自身的 spec.resources 取代其容器之和。</translation>
    </message>
    <message>
        <source>Sidecars&apos; host ports</source>
        <translation>边车容器的主机端口</translation>
    </message>
    <message>
        <source>The scheduler overlooks the host ports of sidecars.</source>
        <translation>调度器忽略边车容器的主机端口。</translation>
    </message>
    <message>
        <source>A sidecar&apos;s host port keeps other pods that need it off the node.</source>
        <translation>边车容器的主机端口会阻止需要该端口的其他 Pod 进入节点。</translation>
    </message>
    <message>
        <source>Taints in the message</source>
        <translation>消息中的污点</translation>
    </message>
    <message>
        <source>The scheduler&apos;s message names the taint that keeps a pod away.</source>
        <translation>调度器的消息会指出阻止 Pod 的污点。</translation>
    </message>
    <message>
        <source>The scheduler&apos;s message does not name the taint that keeps a pod away.</source>
        <translation>调度器的消息不指出阻止 Pod 的污点。</translation>
    </message>
    <message>
        <source>Selectors that exclude namespaces</source>
        <translation>排除命名空间的选择器</translation>
    </message>
    <message>
        <source>A namespaceSelector in pod affinity works as written.</source>
        <translation>Pod 亲和性中的 namespaceSelector 按字面生效。</translation>
    </message>
    <message>
        <source>In a pod&apos;s own affinity, a namespaceSelector that only excludes fits every namespace, even those it names.</source>
        <translation>在 Pod 自身的亲和性中，只做排除的 namespaceSelector 会匹配所有命名空间，包括它列出的那些。</translation>
    </message>
    <message>
        <source>Zone labels on pods</source>
        <translation>Pod 上的可用区标签</translation>
    </message>
    <message>
        <source>A pod gets its node&apos;s zone and region as labels, which selectors then see.</source>
        <translation>Pod 会获得其节点的可用区和地域标签，选择器随后可见。</translation>
    </message>
    <message>
        <source>A pod does not get its node&apos;s zone and region as labels.</source>
        <translation>Pod 不会获得其节点的可用区和地域标签。</translation>
    </message>
    <message>
        <source>Balance scores the change</source>
        <translation>均衡得分衡量变化</translation>
    </message>
    <message>
        <source>The score for balance asks how much the pod would even out a node&apos;s CPU and memory.</source>
        <translation>均衡得分衡量该 Pod 能在多大程度上让节点的 CPU 与内存更均衡。</translation>
    </message>
    <message>
        <source>The score for balance asks how even a node&apos;s CPU and memory would be with the pod.</source>
        <translation>均衡得分衡量放入该 Pod 后节点的 CPU 与内存有多均衡。</translation>
    </message>
    <message>
        <source>Image volumes</source>
        <translation>镜像卷</translation>
    </message>
    <message>
        <source>A node that has the image of one of the pod&apos;s volumes scores higher.</source>
        <translation>已有该 Pod 某个卷的镜像的节点得分更高。</translation>
    </message>
    <message>
        <source>The images of a pod&apos;s volumes play no part in the score.</source>
        <translation>Pod 的卷所用镜像不影响得分。</translation>
    </message>
    <message>
        <source>Image volumes and the top score</source>
        <translation>镜像卷与满分</translation>
    </message>
    <message>
        <source>Each image volume raises the size that earns the full score for images.</source>
        <translation>每个镜像卷都会提高镜像得分满分所需的大小。</translation>
    </message>
    <message>
        <source>Only containers raise the size that earns the full score for images.</source>
        <translation>只有容器会提高镜像得分满分所需的大小。</translation>
    </message>
    <message>
        <source>Declared features</source>
        <translation>已声明的特性</translation>
    </message>
    <message>
        <source>A pod with a RestartAllContainers rule goes only to nodes that declare that feature.</source>
        <translation>带 RestartAllContainers 规则的 Pod 只去声明了该特性的节点。</translation>
    </message>
    <message>
        <source>The scheduler does not ask whether a node can follow a RestartAllContainers rule.</source>
        <translation>调度器不检查节点是否支持 RestartAllContainers 规则。</translation>
    </message>
    <message>
        <source>Resizing a whole pod</source>
        <translation>调整整个 Pod 的规格</translation>
    </message>
    <message>
        <source>While a pod&apos;s own resources are resized, the scheduler counts the larger of what it asks for and what it holds.</source>
        <translation>Pod 自身资源调整期间，调度器取其请求与实际占用中的较大者。</translation>
    </message>
    <message>
        <source>The scheduler counts a pod&apos;s own resources as its spec states them, whatever it holds.</source>
        <translation>调度器按 spec 计算 Pod 自身的资源，不管其实际占用。</translation>
    </message>
    <message>
        <source>A pod&apos;s totals</source>
        <translation>Pod 的总量</translation>
    </message>
    <message>
        <source>A resize is counted by the pod&apos;s totals, and a pod-level request brings defaults for the others.</source>
        <translation>规格调整按 Pod 总量计算，且一项 Pod 级请求会为其他各项带来默认值。</translation>
    </message>
    <message>
        <source>A resize is counted container by container, and only a pod-level limit brings default requests.</source>
        <translation>规格调整逐个容器计算，且只有 Pod 级限制会带来默认请求。</translation>
    </message>
    <message>
        <source>Unlisted resources</source>
        <translation>未列出的资源</translation>
    </message>
    <message>
        <source>The kubelet refuses a pod whose init container or sidecar asks for a resource that the node does not list.</source>
        <translation>若 Init 容器或边车容器请求节点未列出的资源，kubelet 会拒绝该 Pod。</translation>
    </message>
    <message>
        <source>The kubelet ignores a request for an extended resource that the node does not list.</source>
        <translation>kubelet 忽略对节点未列出的扩展资源的请求。</translation>
    </message>
    <message>
        <source>Memory groups</source>
        <translation>内存组</translation>
    </message>
    <message>
        <source>The kubelet spreads a pod&apos;s memory over NUMA nodes even if other pods have memory pinned to just some of them.</source>
        <translation>即使其他 Pod 的内存只绑定在其中部分 NUMA 节点上，kubelet 也会把 Pod 的内存分布到多个 NUMA 节点。</translation>
    </message>
    <message>
        <source>The kubelet refuses to spread a pod&apos;s memory over NUMA nodes if other pods have memory pinned to just some of them.</source>
        <translation>若其他 Pod 的内存只绑定在其中部分 NUMA 节点上，kubelet 拒绝把 Pod 的内存分布到这些 NUMA 节点。</translation>
    </message>
    <message>
        <source>Odd CPUs under one L3 cache</source>
        <translation>同一 L3 缓存下的奇数个 CPU</translation>
    </message>
    <message>
        <source>An odd number of CPUs is not kept under one L3 cache.</source>
        <translation>奇数个 CPU 不会保持在同一 L3 缓存下。</translation>
    </message>
    <message>
        <source>An odd number of CPUs is kept under one L3 cache too.</source>
        <translation>奇数个 CPU 也会保持在同一 L3 缓存下。</translation>
    </message>
    <message>
        <source>Pinning with pod-level resources</source>
        <translation>使用 Pod 级资源时的绑定</translation>
    </message>
    <message>
        <source>The kubelet ignores pod-level resources, so it admits and pins a pod by its containers.</source>
        <translation>kubelet 忽略 Pod 级资源，因此按容器准入并绑定 Pod。</translation>
    </message>
    <message>
        <source>The kubelet never pins a pod that has pod-level resources, and admits it by those.</source>
        <translation>kubelet 从不绑定带 Pod 级资源的 Pod，并按这些资源准入它。</translation>
    </message>
    <message>
        <source>Device hints</source>
        <translation>设备提示</translation>
    </message>
    <message>
        <source>A device&apos;s hints name only NUMA nodes that have such a device.</source>
        <translation>设备的提示只列出拥有此类设备的 NUMA 节点。</translation>
    </message>
    <message>
        <source>A device&apos;s hints may include NUMA nodes that have no such device.</source>
        <translation>设备的提示可能包含没有此类设备的 NUMA 节点。</translation>
    </message>
    <message>
        <source>Spreading within a socket</source>
        <translation>在插槽内分布</translation>
    </message>
    <message>
        <source>distribute-cpus-across-numa asks no NUMA node for more than it has, and heeds align-by-socket.</source>
        <translation>distribute-cpus-across-numa 不会向任何 NUMA 节点索取超过其所有的数量，并遵循 align-by-socket。</translation>
    </message>
    <message>
        <source>distribute-cpus-across-numa needs an equal share from each NUMA node, and takes no notice of sockets.</source>
        <translation>distribute-cpus-across-numa 需要每个 NUMA 节点提供相同份额，且不考虑插槽。</translation>
    </message>
    <message>
        <source>Empty pod-level resources</source>
        <translation>空的 Pod 级资源</translation>
    </message>
    <message>
        <source>An empty spec.resources counts as absent.</source>
        <translation>空的 spec.resources 视为不存在。</translation>
    </message>
    <message>
        <source>An empty spec.resources stops a pod from being Guaranteed, so nothing is pinned.</source>
        <translation>空的 spec.resources 使 Pod 不再是 Guaranteed，因此不做任何绑定。</translation>
    </message>
    <message>
        <source>Kubernetes %1 is not modelled, so the rules of %2 stand in for it.</source>
        <translation>未模拟 Kubernetes %1，因此以 %2 的规则代替。</translation>
    </message>
    <message>
        <source>Kubernetes %1 is not modelled, so the rules of %2 stand in for it. Those were read in its source, not recorded from the running programs.</source>
        <translation>未模拟 Kubernetes %1，因此以 %2 的规则代替。这些规则读自源代码，并非从运行的程序中实测记录。</translation>
    </message>
    <message>
        <source>The rules of Kubernetes %1 were read in its source, not recorded from the running programs.</source>
        <translation>Kubernetes %1 的规则读自源代码，并非从运行的程序中实测记录。</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>What the version decides</source>
        <translation>由版本决定的内容</translation>
    </message>
    <message>
        <source>This kubelet is of version %1; one of %2 would admit it.</source>
        <translation>此 kubelet 的版本为 %1；%2 版的会准入它。</translation>
    </message>
    <message>
        <source>Shares of devices</source>
        <translation>设备的份额</translation>
    </message>
    <message>
        <source>A claim gets a share of any device that has enough left.</source>
        <translation>申领可以从任何剩余量足够的设备获得份额。</translation>
    </message>
    <message>
        <source>Once the first device of a slice has too little left, claims get no share of the others either.</source>
        <translation>一旦 ResourceSlice 的第一个设备剩余不足，申领也得不到其他设备的份额。</translation>
    </message>
    <message>
        <source>Distinct devices</source>
        <translation>互不相同的设备</translation>
    </message>
    <message>
        <source>distinctAttribute compares the values of the attribute.</source>
        <translation>distinctAttribute 比较该属性的值。</translation>
    </message>
    <message>
        <source>distinctAttribute only keeps a claim from getting the same device twice.</source>
        <translation>distinctAttribute 只阻止申领两次得到同一个设备。</translation>
    </message>
    <message>
        <source>In %1, going by its source code alone: %2</source>
        <translation>在 %1 中（据源码，未实测）：%2</translation>
    </message>
</context>
<context>
    <name>volcano</name>
    <message>
        <source>Volcano books CPUs %1 here.</source>
        <translation>Volcano 在此将 CPU %1 记账。</translation>
    </message>
    <message>
        <source>It has room too, but the lower number wins.</source>
        <translation>它也有余量，但编号较小的胜出。</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA 节点</translation>
    </message>
    <message>
        <source>Free in ledger</source>
        <translation>账本中空闲</translation>
    </message>
    <message>
        <source>Booked</source>
        <translation>已记账</translation>
    </message>
    <message numerus="yes">
        <source>%n socket(s) mistaken for wholly free: CPUs %1.</source>
        <translation>
            <numerusform>%n 个插槽被误认为完全空闲：CPU %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whole socket(s): CPUs %1.</source>
        <translation>
            <numerusform>%n 个完整插槽：CPU %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core id(s) mistaken for one whole core: CPUs %1.</source>
        <translation>
            <numerusform>%n 个核心 ID 被误认为一个完整核心：CPU %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whole core(s): CPUs %1.</source>
        <translation>
            <numerusform>%n 个完整核心：CPU %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Volcano&apos;s ledger for %1</source>
        <translation>%1 的 Volcano 账本</translation>
    </message>
    <message>
        <source>Its CPU request is not a whole number, so nothing is booked.</source>
        <translation>其 CPU 请求不是整数，因此不记账。</translation>
    </message>
    <message numerus="yes">
        <source>Volcano counts %n CPU(s) as reserved: %1.</source>
        <translation>
            <numerusform>Volcano 将 %n 个 CPU 计为预留：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Volcano takes core %1 for wholly free because CPU %1 is free.</source>
        <translation>因为 CPU %1 空闲，Volcano 就认为核心 %1 完全空闲。</translation>
    </message>
    <message>
        <source>Volcano takes socket %1 for wholly free because CPU %1 is free.</source>
        <translation>因为 CPU %1 空闲，Volcano 就认为插槽 %1 完全空闲。</translation>
    </message>
    <message>
        <source>Core id %1 stands for several cores, and Volcano takes them all as one.</source>
        <translation>核心 ID %1 对应多个核心，而 Volcano 把它们当作一个。</translation>
    </message>
    <message>
        <source>Volcano overlooks the free core %1 because CPU %1 is not among those on offer.</source>
        <translation>因为 CPU %1 不在候选之列，Volcano 漏掉了空闲的核心 %1。</translation>
    </message>
    <message>
        <source>Volcano orders the sockets and cores otherwise than it intends.</source>
        <translation>Volcano 对插槽和核心的排序与其本意不符。</translation>
    </message>
    <message>
        <source>Booked and pinned for %1</source>
        <translation>%1 的记账与绑核</translation>
    </message>
    <message>
        <source>Volcano books</source>
        <translation>Volcano 记账</translation>
    </message>
    <message>
        <source>Its algorithm intends</source>
        <translation>其算法本意</translation>
    </message>
    <message>
        <source>Kubelet would pin</source>
        <translation>kubelet 会绑定</translation>
    </message>
    <message>
        <source>No real node is set up like this: %1.</source>
        <translation>真实的节点不会这样配置：%1。</translation>
    </message>
    <message>
        <source>The kubelet would not run this pod: %1.</source>
        <translation>kubelet 不会运行此 Pod：%1。</translation>
    </message>
    <message>
        <source>All three agree.</source>
        <translation>三者一致。</translation>
    </message>
    <message>
        <source>The kubelet goes by its own record of reserved and pinned CPUs, and its own order.</source>
        <translation>kubelet 依据的是它自己对预留和已绑定 CPU 的记录，以及它自己的顺序。</translation>
    </message>
    <message>
        <source>not a Volcano node</source>
        <translation>非 Volcano 节点</translation>
    </message>
    <message>
        <source>The pod asks for %1, but this node does not publish its topology to Volcano.</source>
        <translation>Pod 要求 %1，但此节点未向 Volcano 发布其拓扑。</translation>
    </message>
    <message>
        <source>CPUs not static</source>
        <translation>CPU 非 static</translation>
    </message>
    <message>
        <source>The pod asks for %1, but this node&apos;s CPU policy is not static.</source>
        <translation>Pod 要求 %1，但此节点的 CPU 策略不是 static。</translation>
    </message>
    <message>
        <source>other policy</source>
        <translation>策略不符</translation>
    </message>
    <message>
        <source>The pod asks for %1, but this node runs %2.</source>
        <translation>Pod 要求 %1，但此节点使用 %2。</translation>
    </message>
    <message>
        <source>ledger empty</source>
        <translation>账本无空闲</translation>
    </message>
    <message>
        <source>Volcano&apos;s ledger for this node has no free CPU.</source>
        <translation>此节点的 Volcano 账本中没有空闲 CPU。</translation>
    </message>
    <message>
        <source>Volcano books CPUs only on nodes with the static CPU policy and a topology policy.</source>
        <translation>Volcano 只在使用 static CPU 策略且设有拓扑策略的节点上对 CPU 记账。</translation>
    </message>
    <message>
        <source>Volcano books CPUs only for Guaranteed pods.</source>
        <translation>Volcano 只为 Guaranteed Pod 的 CPU 记账。</translation>
    </message>
    <message>
        <source>Volcano&apos;s ledger</source>
        <translation>Volcano 账本</translation>
    </message>
    <message>
        <source>Volcano pins nothing: its bookings only steer its choice of node.</source>
        <translation>Volcano 不绑核：记账只影响它对节点的选择。</translation>
    </message>
    <message>
        <source>nothing booked</source>
        <translation>未记账</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已绑核</translation>
    </message>
    <message>
        <source>A pod runs on what the kubelet pins, whatever Volcano booked.</source>
        <translation>无论 Volcano 如何记账，Pod 都在 kubelet 绑定的 CPU 上运行。</translation>
    </message>
    <message>
        <source>the saved booking of %1 does not fit this node</source>
        <translation>%1 保存的记账与此节点不符</translation>
    </message>
    <message>
        <source>freeCpus names CPUs %1, which the machine lacks</source>
        <translation>机器没有 freeCpus 指定的 CPU %1</translation>
    </message>
    <message>
        <source>Free CPUs at the start</source>
        <translation>初始空闲 CPU</translation>
    </message>
    <message>
        <source>What the node last reported as free, reserved CPUs included. Leave it empty to let the running pods book their CPUs in turn.</source>
        <translation>节点最近上报的空闲 CPU，含预留的 CPU。留空则由运行中的 Pod 依次记账。</translation>
    </message>
    <message>
        <source>NUMA policy</source>
        <translation>NUMA 策略</translation>
    </message>
    <message>
        <source>A Guaranteed pod with a policy goes only to nodes that run the same one, and scores best where it spans the fewest NUMA nodes.</source>
        <translation>设有策略的 Guaranteed Pod 只会调度到使用相同策略的节点，且跨 NUMA 节点越少得分越高。</translation>
    </message>
    <message>
        <source>Any node&apos;s policy</source>
        <translation>节点策略不限</translation>
    </message>
    <message>
        <source>best-effort: align if possible</source>
        <translation>best-effort：尽量对齐</translation>
    </message>
    <message>
        <source>restricted: the fewest NUMA nodes</source>
        <translation>restricted：最少的 NUMA 节点</translation>
    </message>
    <message>
        <source>single-numa-node: one NUMA node</source>
        <translation>single-numa-node：一个 NUMA 节点</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>NUMA nodes %1</source>
        <translation>NUMA 节点 %1</translation>
    </message>
    <message>
        <source>Widest</source>
        <translation>最大跨度</translation>
    </message>
    <message>
        <source>on any node that fits</source>
        <translation>在所有可容纳的节点中</translation>
    </message>
    <message>
        <source>Where nothing can be booked, the score is the highest.</source>
        <translation>无法记账的节点得分最高。</translation>
    </message>
    <message>
        <source>The span is the same on every node, so all score 0.</source>
        <translation>所有节点的跨度相同，因此都得 0 分。</translation>
    </message>
    <message>
        <source>taints, selectors and affinity, which Volcano&apos;s other plugins test</source>
        <translation>污点、选择器和亲和性（由 Volcano 的其他插件检查）</translation>
    </message>
    <message>
        <source>The pod asks for a NUMA policy, but no node publishes its topology to Volcano. Give the nodes the Volcano agent.</source>
        <translation>Pod 要求 NUMA 策略，但没有节点向 Volcano 发布拓扑。请为节点选用 Volcano 代理。</translation>
    </message>
    <message>
        <source>Few NUMA nodes</source>
        <translation>少跨 NUMA</translation>
    </message>
    <message>
        <source>Weight of numa-aware</source>
        <translation>numa-aware 的权重</translation>
    </message>
    <message>
        <source>Multiplies the score that a node gets for a pod on few NUMA nodes.</source>
        <translation>节点因 Pod 所跨 NUMA 节点少而获得的得分会乘以此值。</translation>
    </message>
    <message>
        <source>Volcano, NUMA-aware</source>
        <translation>Volcano（NUMA 感知）</translation>
    </message>
    <message>
        <source>%1 has a booking, but Volcano books only for Guaranteed pods, under cpuManagerPolicy: static and a topology policy</source>
        <translation>%1 有记账，但 Volcano 只在 cpuManagerPolicy: static 且设有拓扑策略时为 Guaranteed Pod 记账</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 {CPU|CPUs}, but Volcano&apos;s ledger has only %3 free and not reserved.</source>
        <translation>
            <numerusform>%1 需要 %2 个 CPU，但 Volcano 账本中空闲且未预留的只有 %3 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2, which takes %3 NUMA {node|nodes} in Volcano&apos;s ledger; %4 allows %5.</source>
        <translation>
            <numerusform>%1 需要 %2，在 Volcano 账本中要占 %3 个 NUMA 节点；%4 只允许 %5 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %2 {CPU|CPUs} free in Volcano&apos;s ledger.</source>
        <translation>
            <numerusform>按 Volcano 账本，所需 %2 个 CPU 中它有 %1 个空闲。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger has only %1 of the %2 {CPU|CPUs}. best-effort lets the pod in all the same, and nothing is booked.</source>
        <translation>
            <numerusform>所需 %2 个 CPU 中，账本里只有 %1 个。best-effort 仍会放行 Pod，且不记账。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>NUMA %2 is the narrowest choice with %1 {CPU|CPUs} free.</source>
        <translation>
            <numerusform>NUMA %2 是有 %1 个空闲 CPU 的最窄选择。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {CPU is|CPUs are} free only across NUMA nodes %2, more than an empty machine needs.</source>
        <translation>
            <numerusform>只有跨 NUMA 节点 %2 才有 %1 个空闲 CPU，比空机器上所需的 NUMA 节点多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It books %1 {CPU|CPUs} for a request of %2.</source>
        <translation>
            <numerusform>请求的是 %2 个 CPU，它却记了 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Volcano books CPUs</source>
        <translation>Volcano 为 CPU 记账</translation>
    </message>
    <message numerus="yes">
        <source>coreIds needs a number from 0 up for each of the machine&apos;s %1 {core|cores}</source>
        <translation>
            <numerusform>coreIds 须为机器的 %1 个核心各给出一个不小于 0 的数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n single thread(s): {CPU|CPUs} %1.</source>
        <translation>
            <numerusform>%n 个单独的线程：CPU %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>volumes</name>
    <message>
        <source>claim missing</source>
        <translation>缺少申领</translation>
    </message>
    <message>
        <source>It uses the claim %1, which does not exist in the namespace %2.</source>
        <translation>它使用申领 %1，而命名空间 %2 中不存在该申领。</translation>
    </message>
    <message>
        <source>The claim %1 of its ephemeral volume has not been made yet.</source>
        <translation>其临时卷的申领 %1 尚未创建。</translation>
    </message>
    <message>
        <source>volume lost</source>
        <translation>卷已丢失</translation>
    </message>
    <message>
        <source>The claim %1 has lost its volume %2.</source>
        <translation>申领 %1 已丢失其卷 %2。</translation>
    </message>
    <message>
        <source>claim being deleted</source>
        <translation>申领正在删除</translation>
    </message>
    <message>
        <source>The claim %1 is being deleted.</source>
        <translation>申领 %1 正在被删除。</translation>
    </message>
    <message>
        <source>claim not its own</source>
        <translation>申领不属于它</translation>
    </message>
    <message>
        <source>The claim %1 has the name that its ephemeral volume needs, but was not made for it.</source>
        <translation>申领 %1 的名称正是其临时卷所需的，但并非为它创建。</translation>
    </message>
    <message>
        <source>claim not bound</source>
        <translation>申领未绑定</translation>
    </message>
    <message>
        <source>The claim %1 has no volume, and its class %2 does not exist.</source>
        <translation>申领 %1 没有卷，且其存储类 %2 不存在。</translation>
    </message>
    <message>
        <source>The claim %1 must be bound to a volume first, and is not yet.</source>
        <translation>申领 %1 必须先绑定到卷，但尚未绑定。</translation>
    </message>
    <message>
        <source>volume missing</source>
        <translation>缺少卷</translation>
    </message>
    <message>
        <source>The claim %1 is bound to the volume %2, which does not exist.</source>
        <translation>申领 %1 绑定到卷 %2，但该卷不存在。</translation>
    </message>
    <message numerus="yes">
        <source>The driver %1 can attach %n volume(s) to this node, which has %2 already. The pod would add %3.</source>
        <translation>
            <numerusform>驱动 %1 可向此节点挂接 %n 个卷，节点已有 %2 个。该 Pod 将再增加 %3 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>too many volumes</source>
        <translation>卷过多</translation>
    </message>
    <message>
        <source>Attach limits</source>
        <translation>挂接上限</translation>
    </message>
    <message>
        <source>Keeps a node within the number of volumes that each driver can attach to it.</source>
        <translation>使节点不超过各驱动可向其挂接的卷数。</translation>
    </message>
    <message>
        <source>no volume here</source>
        <translation>此处无卷</translation>
    </message>
    <message>
        <source>not enough storage</source>
        <translation>存储不足</translation>
    </message>
    <message>
        <source>Its claim %1 is bound to the volume %2, which this node cannot reach.</source>
        <translation>其申领 %1 绑定到卷 %2，而此节点无法访问该卷。</translation>
    </message>
    <message>
        <source>The volume of its claim %1 was made on %2, and stays where %3 is %4.</source>
        <translation>其申领 %1 的卷创建于 %2，并留在 %3 为 %4 的位置。</translation>
    </message>
    <message>
        <source>The claim %1 gets a new volume of %2, of the class %3.</source>
        <translation>申领 %1 获得一个 %2 的新卷，存储类为 %3。</translation>
    </message>
    <message>
        <source>The claim %1 gets the volume %2.</source>
        <translation>申领 %1 获得卷 %2。</translation>
    </message>
    <message>
        <source>The volume of its claim %1 is being made for the node %2.</source>
        <translation>其申领 %1 的卷正在为节点 %2 创建。</translation>
    </message>
    <message>
        <source>Its claim %1 needs a free volume of %2 or more, of the class %3. This node reaches none that suits it, and the class makes no new ones.</source>
        <translation>其申领 %1 需要一个不小于 %2、存储类为 %3 的空闲卷。此节点访问不到合适的卷，且该存储类不创建新卷。</translation>
    </message>
    <message>
        <source>Its claim %1 needs a new volume, and the class %2 makes none for this node.</source>
        <translation>其申领 %1 需要新卷，而存储类 %2 不为此节点创建卷。</translation>
    </message>
    <message>
        <source>Its claim %1 needs a new volume of %2, and the class %3 has room for %4 here.</source>
        <translation>其申领 %1 需要 %2 的新卷，而存储类 %3 在这里只有 %4 的空间。</translation>
    </message>
    <message>
        <source>Holds pods to the nodes that reach their volumes, or where they can get some.</source>
        <translation>将 Pod 限制在能访问其卷或能为其提供卷的节点上。</translation>
    </message>
    <message>
        <source>Volume claims</source>
        <translation>卷申领</translation>
    </message>
    <message>
        <source>It needs the disk %1, which %2 already uses here, and they cannot share it.</source>
        <translation>它需要磁盘 %1，而 %2 已在此使用该磁盘，二者无法共享。</translation>
    </message>
    <message>
        <source>disk in use</source>
        <translation>磁盘被占用</translation>
    </message>
    <message>
        <source>volume in use</source>
        <translation>卷被占用</translation>
    </message>
    <message>
        <source>Its claim %1 is for one pod at a time (ReadWriteOncePod), and %2 on %3 uses it.</source>
        <translation>其申领 %1 一次只供一个 Pod 使用（ReadWriteOncePod），而 %3 上的 %2 正在使用它。</translation>
    </message>
    <message>
        <source>Its claim %1 is for one pod at a time (ReadWriteOncePod), and is in use.</source>
        <translation>其申领 %1 一次只供一个 Pod 使用（ReadWriteOncePod），且已被占用。</translation>
    </message>
    <message>
        <source>Sole use of volumes</source>
        <translation>卷的独占使用</translation>
    </message>
    <message>
        <source>Keeps a second pod from a disk or a claim that cannot be shared.</source>
        <translation>阻止第二个 Pod 使用无法共享的磁盘或申领。</translation>
    </message>
    <message>
        <source>Its claim %1 is bound to the volume %2, whose labels put it elsewhere.</source>
        <translation>其申领 %1 绑定到卷 %2，而该卷的标签表明它在别处。</translation>
    </message>
    <message>
        <source>Volume zones</source>
        <translation>卷的可用区</translation>
    </message>
    <message>
        <source>Holds pods to the zones and regions that their volumes are labelled with.</source>
        <translation>将 Pod 限制在其卷的标签所指的可用区和地域内。</translation>
    </message>
</context>
<context>
    <name>welcome</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Short lessons on why it matters where a program runs. The first needs no Kubernetes.</source>
        <translation>用简短的课程说明程序在哪里运行为什么重要。第一课不需要 Kubernetes 知识。</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>试试示例</translation>
    </message>
    <message>
        <source>Drag a pod onto one of twelve nodes, and see which CPUs it gets, and why.</source>
        <translation>把 Pod 拖到十二个节点之一，看看它得到哪些 CPU，以及为什么。</translation>
    </message>
    <message>
        <source>Open my cluster</source>
        <translation>打开我的集群</translation>
    </message>
    <message>
        <source>From files, or through your own kubectl. Numascape only reads it.</source>
        <translation>从文件或通过你自己的 kubectl 打开。Numascape 只读取，不作修改。</translation>
    </message>
    <message>
        <source>Welcome to Numascape</source>
        <translation>欢迎使用 Numascape</translation>
    </message>
    <message>
        <source>See which sockets, cores and threads your programs get in a cluster, and why.</source>
        <translation>查看你的程序在集群中得到哪些插槽、核心和线程，以及为什么。</translation>
    </message>
    <message>
        <source>Try it: drag a pod from the list at the left onto any node of the map.</source>
        <translation>试一试：把左侧列表中的 Pod 拖到集群图上的任一节点。</translation>
    </message>
    <message>
        <source>The node below shows which CPUs the pod got, and the panel at the right says why.</source>
        <translation>下方的节点显示 Pod 得到了哪些 CPU，右侧的面板说明原因。</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step through, and watch the node</source>
        <translation>逐步查看，观察节点</translation>
    </message>
    <message>
        <source>%1 (folded)</source>
        <translation>%1（已折叠）</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Pool sizes so far</source>
        <translation>池大小的变化</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>with this pod</source>
        <translation>加上此 Pod</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>About this node</source>
        <translation>关于此节点</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Why not here</source>
        <translation>为何不在此处</translation>
    </message>
    <message>
        <source>Why it is split</source>
        <translation>为何分散</translation>
    </message>
    <message>
        <source>Why it would be split</source>
        <translation>为何会分散</translation>
    </message>
    <message>
        <source>Why it runs here</source>
        <translation>为何在此运行</translation>
    </message>
    <message>
        <source>Why it would run here</source>
        <translation>为何会在此运行</translation>
    </message>
    <message>
        <source>Select a pod, or drag one over a node, to follow step by step which CPUs it gets there, or why it is refused.</source>
        <translation>选择一个 Pod，或将其拖到节点上方，逐步了解它在那里得到哪些 CPU，或为何被拒绝。</translation>
    </message>
    <message>
        <source>Add a scheduler profile named %1</source>
        <translation>添加名为 %1 的调度器配置</translation>
    </message>
    <message>
        <source>It starts with kube-scheduler&apos;s defaults.</source>
        <translation>初始采用 kube-scheduler 的默认值。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>Trying small changes…</source>
        <translation>正在尝试小的更改…</translation>
    </message>
    <message>
        <source>No small change to the pod or to this node helps.</source>
        <translation>对 Pod 或此节点的小更改都无济于事。</translation>
    </message>
    <message>
        <source>Use %1, which admits it as it is</source>
        <translation>改用 %1，无需更改即可准入</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>all pass</source>
        <translation>全部通过</translation>
    </message>
    <message>
        <source>If the pod were bound to this node past the scheduler, the node would reason as follows.</source>
        <translation>如果绕过调度器将 Pod 绑定到此节点，节点会作如下判断。</translation>
    </message>
    <message>
        <source>From here on, the node is shown as it would be with this pod.</source>
        <translation>从这里起，显示的是节点加上此 Pod 之后的状态。</translation>
    </message>
    <message>
        <source>Why it would evict</source>
        <translation>为什么会驱逐</translation>
    </message>
    <message>
        <source>Why evicting would not help</source>
        <translation>为什么驱逐无济于事</translation>
    </message>
    <message>
        <source>Instead of evicting</source>
        <translation>不驱逐的办法</translation>
    </message>
    <message>
        <source>Once the victims have ended, the node would reason as follows.</source>
        <translation>被驱逐者终止后，节点将做如下判断。</translation>
    </message>
    <message>
        <source>Could not be checked: %1</source>
        <translation>无法检查：%1</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>集群(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>规划(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation>按名称查找</translation>
    </message>
    <message>
        <source>Nothing has &quot;%1&quot; in its name.</source>
        <translation>没有名称包含“%1”的对象。</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Pause animations</source>
        <translation>暂停动画</translation>
    </message>
</context>
<context>
    <name>words</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>workloads</name>
    <message>
        <source>Pods: %1</source>
        <translation>Pod：%1</translation>
    </message>
    <message>
        <source>%1 requested: %2</source>
        <translation>已请求 %1：%2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>without this label</source>
        <translation>无此标签</translation>
    </message>
    <message>
        <source>Refused by a kubelet</source>
        <translation>被 kubelet 拒绝</translation>
    </message>
    <message>
        <source>by namespace</source>
        <translation>按命名空间</translation>
    </message>
    <message>
        <source>by pool</source>
        <translation>按池</translation>
    </message>
    <message>
        <source>ungrouped</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Pending pods and templates</source>
        <translation>待调度的 Pod 和模板</translation>
    </message>
    <message>
        <source>Drag a row onto the map.</source>
        <translation>把一行拖到集群图上。</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>池</translation>
    </message>
    <message>
        <source>namespace</source>
        <translation>命名空间</translation>
    </message>
</context>
<context>
    <name>zones</name>
    <message>
        <source>%1 fits on NUMA %2.</source>
        <translation>NUMA %2 可容纳 %1。</translation>
    </message>
    <message>
        <source>no NUMA nodes hold %1</source>
        <translation>没有 NUMA 节点能容纳 %1</translation>
    </message>
    <message>
        <source>NUMA %1, as close as can be</source>
        <translation>NUMA %1，已是最近</translation>
    </message>
    <message>
        <source>NUMA %1, not the closest</source>
        <translation>NUMA %1，并非最近</translation>
    </message>
    <message>
        <source>100 − %1 × %2 + %3</source>
        <translation>100 − %1 × %2 + %3</translation>
    </message>
    <message>
        <source>Each NUMA node of the widest set costs %1; sets that are as close as can be win back %2.</source>
        <translation>最宽集合中的每个 NUMA 节点扣 %1 分；距离已是最近的集合加回 %2 分。</translation>
    </message>
    <message>
        <source>There are too many sets of NUMA nodes to compare, so this score is left out.</source>
        <translation>要比较的 NUMA 节点集合太多，因此略去此项得分。</translation>
    </message>
    <message>
        <source>NUMA nodes are checked only where a kubelet runs single-numa-node.</source>
        <translation>只在 kubelet 使用 single-numa-node 时才检查 NUMA 节点。</translation>
    </message>
    <message>
        <source>Only a kubelet under single-numa-node is scored; with the strategy fewest NUMA nodes, any kubelet is.</source>
        <translation>只为使用 single-numa-node 的 kubelet 打分；采用“最少 NUMA 节点”策略时，则为所有 kubelet 打分。</translation>
    </message>
    <message>
        <source>Only Guaranteed pods are scored by NUMA node.</source>
        <translation>只有 Guaranteed Pod 才按 NUMA 节点打分。</translation>
    </message>
    <message>
        <source>NUMA-aware</source>
        <translation>NUMA 感知</translation>
    </message>
    <message>
        <source>NUMA match</source>
        <translation>NUMA 匹配</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>均衡</translation>
    </message>
    <message>
        <source>fewest NUMA nodes</source>
        <translation>最少 NUMA 节点</translation>
    </message>
    <message>
        <source>the lowest of %1</source>
        <translation>%1 中的最低值</translation>
    </message>
    <message numerus="yes">
        <source>the lowest of %n set(s) with room</source>
        <translation>
            <numerusform>%n 个有余量的集合中的最低值</numerusform>
        </translation>
    </message>
    <message>
        <source>only %1 available</source>
        <translation>仅 %1 可用</translation>
    </message>
    <message>
        <source>sample variance</source>
        <translation>样本方差</translation>
    </message>
    <message>
        <source>the pod is not judged</source>
        <translation>不判定此 Pod</translation>
    </message>
    <message>
        <source>nothing to align</source>
        <translation>无需对齐</translation>
    </message>
    <message>
        <source>The agent may pick any NUMA node with room, so the lowest score above 0 counts. Shares are of what is available there, with CPUs rounded up.</source>
        <translation>代理可能选择任何有余量的 NUMA 节点，因此取大于 0 的最低得分。占比以该处的可用量为基数，CPU 向上取整。</translation>
    </message>
    <message>
        <source>Whether to favour empty NUMA nodes, full ones, an even use of CPU and memory, or needing as few NUMA nodes as possible.</source>
        <translation>优先选择空的 NUMA 节点、满的 NUMA 节点、CPU 与内存用量均衡，还是所需 NUMA 节点尽可能少。</translation>
    </message>
    <message>
        <source>the node is not judged</source>
        <translation>不判定此节点</translation>
    </message>
    <message>
        <source>No single NUMA node has enough %1 for %2: %3 needed, and at most %4 available.</source>
        <translation>没有任何单个 NUMA 节点有足够的 %1 供 %2 使用：需要 %3，最多可用 %4。</translation>
    </message>
    <message>
        <source>Each request of %1 fits on some NUMA node, but no NUMA node holds them all.</source>
        <translation>%1 的每项请求都能放进某个 NUMA 节点，但没有一个 NUMA 节点能全部容纳。</translation>
    </message>
    <message>
        <source>CPUs not pinned</source>
        <translation>CPU 未绑核</translation>
    </message>
    <message>
        <source>memory not pinned</source>
        <translation>内存未绑定</translation>
    </message>
    <message>
        <source>The node does not pin CPUs, so it lists none by NUMA node, and the plugin turns away every pod that requests CPU. The node needs cpuManagerPolicy: static.</source>
        <translation>该节点不绑核，因此不按 NUMA 节点列出 CPU，插件会挡住所有请求 CPU 的 Pod。节点需要 cpuManagerPolicy: static。</translation>
    </message>
    <message>
        <source>The node does not pin memory, so it lists none by NUMA node, and the plugin turns away every pod that requests memory. The node needs memoryManagerPolicy: Static.</source>
        <translation>该节点不绑定内存，因此不按 NUMA 节点列出内存，插件会挡住所有请求内存的 Pod。节点需要 memoryManagerPolicy: Static。</translation>
    </message>
    <message>
        <source>No NUMA node lists %1, so the plugin turns away every pod that requests some.</source>
        <translation>没有 NUMA 节点列出 %1，因此插件会挡住所有请求它的 Pod。</translation>
    </message>
    <message>
        <source>The node does not offer %1.</source>
        <translation>该节点不提供 %1。</translation>
    </message>
    <message>
        <source>No single NUMA node lists every resource that %1 requests.</source>
        <translation>没有哪个 NUMA 节点列出了 %1 请求的全部资源。</translation>
    </message>
    <message>
        <source>Checks and scores a kubelet&apos;s NUMA nodes one by one, so that a pod is not sent where single-numa-node would refuse it. Such a node must pin both CPUs and memory, or the plugin turns every pod away from it.</source>
        <translation>逐个检查 kubelet 的 NUMA 节点并打分，以免把 Pod 送到会被 single-numa-node 拒绝的地方。这样的节点必须同时绑定 CPU 和内存，否则插件不会让任何 Pod 去那里。</translation>
    </message>
</context>
</TS>
