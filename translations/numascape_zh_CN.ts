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
        <source>NUMA</source>
        <translation>NUMA</translation>
    </message>
    <message>
        <source>NUMA on %1 of unknown hardware</source>
        <translation>硬件未知的 %1 上的 NUMA</translation>
    </message>
    <message>
        <source>guessed hardware</source>
        <translation>推测的硬件</translation>
    </message>
    <message>
        <source>the guessed hardware of %1; add the output of lscpu</source>
        <translation>%1 的推测硬件；请添加 lscpu 的输出</translation>
    </message>
    <message>
        <source>kubelet settings</source>
        <translation>kubelet 设置</translation>
    </message>
    <message>
        <source>the assumed kubelet settings of %1; add a KubeletConfiguration</source>
        <translation>%1 的假定 kubelet 设置；请添加 KubeletConfiguration</translation>
    </message>
    <message>
        <source>where devices are</source>
        <translation>设备的位置</translation>
    </message>
    <message>
        <source>the NUMA nodes of the devices on %1; add the output of lstopo --of xml or of nvidia-smi topo -m</source>
        <translation>%1 上设备所在的 NUMA 节点；请添加 lstopo --of xml 或 nvidia-smi topo -m 的输出</translation>
    </message>
    <message>
        <source>undecided admissions</source>
        <translation>未判定的准入</translation>
    </message>
    <message>
        <source>undecided admissions on %1, counted as refused</source>
        <translation>%1 上未判定的准入，按拒绝计</translation>
    </message>
    <message>
        <source>affinity</source>
        <translation>亲和性</translation>
    </message>
    <message>
        <source>affinity, which kubectl describe pod does not show; add kubectl get pod -o yaml</source>
        <translation>亲和性，kubectl describe pod 不显示它；请添加 kubectl get pod -o yaml</translation>
    </message>
    <message>
        <source>details of running pods</source>
        <translation>运行中 Pod 的详情</translation>
    </message>
    <message>
        <source>the pods of which kubectl describe node shows only totals; add kubectl get pods -A -o json</source>
        <translation>kubectl describe node 只显示其总量的 Pod；请添加 kubectl get pods -A -o json</translation>
    </message>
    <message>
        <source>volumes</source>
        <translation>卷</translation>
    </message>
    <message>
        <source>resource claims, which are not modelled</source>
        <translation>资源申领，未建模</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Service</translation>
    </message>
    <message>
        <source>Services, by which the scheduler spreads pods; add kubectl get services -A -o json</source>
        <translation>Service，调度器据此分散 Pod；请添加 kubectl get services -A -o json</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>命名空间</translation>
    </message>
    <message>
        <source>the labels of Namespaces, which pod affinity reads; add kubectl get namespaces -o json</source>
        <translation>命名空间的标签，Pod 亲和性会读取它们；请添加 kubectl get namespaces -o json</translation>
    </message>
    <message>
        <source>DaemonSets</source>
        <translation>DaemonSet</translation>
    </message>
    <message>
        <source>which new machines would run %1; add kubectl get daemonsets -A -o json</source>
        <translation>哪些新机器会运行 %1；请添加 kubectl get daemonsets -A -o json</translation>
    </message>
    <message>
        <source>LimitRanges</source>
        <translation>LimitRange</translation>
    </message>
    <message>
        <source>the default requests in %1; add kubectl get limitranges -A -o json</source>
        <translation>%1 中的默认请求；请添加 kubectl get limitranges -A -o json</translation>
    </message>
    <message>
        <source>PriorityClasses</source>
        <translation>PriorityClass</translation>
    </message>
    <message>
        <source>the priority of %1; add kubectl get priorityclasses -o json</source>
        <translation>%1 的优先级；请添加 kubectl get priorityclasses -o json</translation>
    </message>
    <message>
        <source>RuntimeClasses</source>
        <translation>RuntimeClass</translation>
    </message>
    <message>
        <source>the overhead of %1; add kubectl get runtimeclasses -o json</source>
        <translation>%1 的开销；请添加 kubectl get runtimeclasses -o json</translation>
    </message>
    <message>
        <source>disruption budgets</source>
        <translation>干扰预算</translation>
    </message>
    <message>
        <source>quotas</source>
        <translation>配额</translation>
    </message>
    <message>
        <source>%1 Unchecked: %2.</source>
        <translation>%1未检查：%2。</translation>
    </message>
    <message numerus="yes">
        <source>the {volume of the claim|volumes of the claims} %1; add kubectl get pv,pvc,sc -A -o json</source>
        <translation>
            <numerusform>申领 %1 的卷；请添加 kubectl get pv,pvc,sc -A -o json</numerusform>
        </translation>
    </message>
    <message>
        <source>attach limits</source>
        <translation>挂接上限</translation>
    </message>
    <message>
        <source>how many volumes a node can attach; add kubectl get sc,csinodes -o json</source>
        <translation>节点可挂接多少个卷；请添加 kubectl get sc,csinodes -o json</translation>
    </message>
    <message>
        <source>replica counts</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>the replica counts behind the disruption budgets %1; add kubectl get deploy,rs,sts -A -o json</source>
        <translation>干扰预算 %1 所依据的副本数；请添加 kubectl get deploy,rs,sts -A -o json</translation>
    </message>
    <message>
        <source>the ResourceQuotas in %1; add kubectl get quota -A -o json</source>
        <translation>%1 中的 ResourceQuota；请添加 kubectl get quota -A -o json</translation>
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
        <source>scheduler plugins</source>
        <translation>调度器插件</translation>
    </message>
    <message>
        <source>these parts of the scheduler, which are not modelled: %1</source>
        <translation>调度器中未模拟的部分：%1</translation>
    </message>
    <message>
        <source>the disruption budgets in %1; add kubectl get pdb -A -o json</source>
        <translation>%1 中的干扰预算；请添加 kubectl get pdb -A -o json</translation>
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
        <source>Container %1 asks for %2 CPUs, and only a whole number is pinned.</source>
        <translation>容器 %1 请求 %2 个 CPU，而只有整数才会绑核。</translation>
    </message>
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
        <source>attracts and refuses</source>
        <translation>引来又拒绝</translation>
    </message>
    <message>
        <source>overfull</source>
        <translation>超出容量</translation>
    </message>
    <message>
        <source>pool squeezed</source>
        <translation>池受挤压</translation>
    </message>
    <message>
        <source>split across NUMA</source>
        <translation>跨 NUMA</translation>
    </message>
    <message>
        <source>just misses pinning</source>
        <translation>差一点可绑核</translation>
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
        <source>The VM needs %1 vCPUs and %2 extra CPUs. Once it runs, only the vCPUs count.</source>
        <translation>虚拟机需要 %1 个 vCPU 和 %2 个额外 CPU。运行后只计 vCPU。</translation>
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
        <source>The VM needs %1 CPUs, but KVM on this host allows one VM at most %2.</source>
        <translation>虚拟机需要 %1 个 CPU，但此宿主机上的 KVM 只允许每台虚拟机最多 %2 个。</translation>
    </message>
    <message>
        <source>The VM needs %1 CPUs, but after overcommit and reserves %2 are free.</source>
        <translation>虚拟机需要 %1 个 CPU，但计入超售和预留后只有 %2 个空闲。</translation>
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
        <source>For %1 VMs of %2, Cloudpods checks neither CPUs nor memory.</source>
        <translation>对于 %2 的 %1 虚拟机，Cloudpods 不检查 CPU 和内存。</translation>
    </message>
    <message>
        <source>The VM asks for neither CPUs nor memory, so nothing is checked.</source>
        <translation>虚拟机未请求 CPU 和内存，因此不作检查。</translation>
    </message>
    <message>
        <source>Promised to VMs</source>
        <translation>已分配给虚拟机</translation>
    </message>
    <message>
        <source>%1 vCPUs run on %2 real CPUs.</source>
        <translation>%1 个 vCPU 运行在 %2 个物理 CPU 上。</translation>
    </message>
    <message numerus="yes">
        <source>%n more vCPU(s) {is|are} kept for VMs with a device.</source>
        <translation>
            <numerusform>另有 %n 个 vCPU 留给带设备的虚拟机。</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs × %1</source>
        <translation>CPU × %1</translation>
    </message>
    <message>
        <source>memory × %1</source>
        <translation>内存 × %1</translation>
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
        <translation>搁浅</translation>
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
        <source>Came</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Went</source>
        <translation>消失</translation>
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
        <translation>目前有什么问题？按严重程度列出跨 NUMA 的 Pod、受挤压的池和隐患。</translation>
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
    <message numerus="yes">
        <source>%n pod(s) {is|are} pending, asking for %1 CPUs and %2 of memory.</source>
        <translation>
            <numerusform>%n 个 Pod 待调度，共请求 %1 个 CPU 和 %2 内存。</numerusform>
        </translation>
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
        <source>Usage: numascape %1 FILE... [OPTION...]</source>
        <translation>用法：numascape %1 FILE... [OPTION...]</translation>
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
        <translation>同时将答案绘制为 16:9 图片：PNG、SVG 或 PDF。</translation>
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
        <source>cpu, memory, gpu, pods, any other resource, exclusive, qos or score.</source>
        <translation>cpu、memory、gpu、pods、任何其他资源、exclusive、qos 或 score。</translation>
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
        <translation>--%1 - 会取代答案，因此不能与 --output 同用</translation>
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
        <translation>向前读取多久；默认为 7 天。</translation>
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
        <source>Prometheus: %1 of %2 pieces read</source>
        <translation>Prometheus：已读取 %1 段，共 %2 段</translation>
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
        <translation>另一个 Kubernetes 版本会对哪些 Pod 区别处理，为什么？</translation>
    </message>
    <message>
        <source>The version to go to, such as 1.35. By default, the next one.</source>
        <translation>目标版本，例如 1.35。默认为下一个版本。</translation>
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
        <translation>跨 NUMA</translation>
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
        <translation>在 %1 上跨 NUMA</translation>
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
        <translation>跨 NUMA 的 Pod</translation>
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
        <source>Of</source>
        <translation>类别</translation>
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
        <translation>%1 个跨 NUMA</translation>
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
        <source>From NUMA node (row) to NUMA node</source>
        <translation>从 NUMA 节点（行）到 NUMA 节点</translation>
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
        <source>Select a pod to see how far its CPUs are from its memory and devices.</source>
        <translation>选择一个 Pod，查看其 CPU 与内存、设备相距多远。</translation>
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
            <numerusform>%n 个 Pod 被%1 阻止。</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain %1, but for the blocked pods</source>
        <translation>排空 %1，受阻的 Pod 除外</translation>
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
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 及另外 %n 个</numerusform>
        </translation>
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
        <source>CPUs a pod</source>
        <translation>每个 Pod 的 CPU 数</translation>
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
        <source>%1 CPUs</source>
        <translation>%1 个 CPU</translation>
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
        <source>there is no object of kind Lesson</source>
        <translation>没有 kind 为 Lesson 的对象</translation>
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
        <source>%1 NUMA nodes are announced, but only %2 described; the text is cut off</source>
        <translation>声明了 %1 个 NUMA 节点，但只描述了 %2 个；文本被截断</translation>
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
        <source>%1 GPUs are announced, but only %2 described; the text is cut off</source>
        <translation>声明了 %1 个 GPU，但只描述了 %2 个；文本被截断</translation>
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
        <source>Per cent of allocatable</source>
        <translation>占可分配量的百分比</translation>
    </message>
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
    <message>
        <source>%1 was not used: no node without hardware has its %2 CPUs</source>
        <translation>未使用 %1：缺少硬件信息的节点中，没有一个是 %2 个 CPU</translation>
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
        <source>reading stopped after %1 mistakes</source>
        <translation>出现 %1 处错误后已停止读取</translation>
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
        <source>it describes %1 CPUs, and no node of the pool %2 has as many</source>
        <translation>它描述了 %1 个 CPU，而池 %2 中没有节点是这个数量</translation>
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
        <translation>模板已更改，因此已重新发布；新 Pod 取代旧 Pod 等待调度：%1</translation>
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
        <source>the scenario would not open again, since it passes the limit of %1 pods or %2 nodes</source>
        <translation>场景将无法再次打开，因为它超过 %1 个 Pod 或 %2 个节点的上限</translation>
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
        <translation>按 Pod 级资源绑核的特性门控 %1 未建模：%2</translation>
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
            <numerusform>%1 会从 %2 驱逐 %n 个 Pod，但仍以 %3 被拒绝。驱逐之后：%4</numerusform>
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
        <source>It has %1 CPUs for a request of %2, so it stays untouched in %3.</source>
        <translation>它请求 %2，已有 %1 个 CPU，因此留在 %3 中不变。</translation>
    </message>
    <message>
        <source>It has only %1 CPUs in %3 for a request of %2, so the grant runs again.</source>
        <translation>它请求 %2，但在 %3 中只有 %1 个 CPU，因此重新分配。</translation>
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
        <source>%1: reclaimed pods ask %2 cores of each CPU in reclaim, and it tolerates %3.</source>
        <translation>%1：reclaimed Pod 对 reclaim 中的每个 CPU 请求 %2 个核心，而它只容忍 %3。</translation>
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
        <source>The pools ask for %1 CPUs, and %2 are open.</source>
        <translation>各池共需要 %1 个 CPU，开放的有 %2 个。</translation>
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
        <source>Reclaiming is off, so reclaim keeps %1 CPUs and the pools share the other %2, at least one each.</source>
        <translation>回收已关闭，因此 reclaim 保留 %1 个 CPU，其余 %2 个由各池分得，每个池至少一个。</translation>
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
        <source>Katalyst would not start: it needs %1 CPUs that are not reserved, but the machine has %2 and reservedCPUs is %3</source>
        <translation>Katalyst 将无法启动：它需要 %1 个未预留的 CPU，但机器共有 %2 个，且 reservedCPUs 为 %3</translation>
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
        <translation>%1 占用专用 CPU %2，但其策略不会把它们分给这类 Pod</translation>
    </message>
    <message>
        <source>%1 holds the dedicated CPUs %2, which are fewer than it requests</source>
        <translation>%1 占用专用 CPU %2，少于它的请求</translation>
    </message>
    <message>
        <source>the pool %1 has CPUs %2, which are dedicated or reserved</source>
        <translation>池 %1 含有 CPU %2，但它们是专用或预留的</translation>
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
        <source>Up to %1 CPUs and %2 could be reclaimed. Pods are judged by the node&apos;s setting, which is %3 CPUs and %4.</source>
        <translation>最多可回收 %1 个 CPU 和 %2。Pod 按节点的设置判定，即 %3 个 CPU 和 %4。</translation>
    </message>
    <message>
        <source>%1 would be evicted at its peak: it uses %2 of memory, and may use %3.</source>
        <translation>%1 在峰值时会被驱逐：它使用 %2 内存，而允许的是 %3。</translation>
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
    <message numerus="yes">
        <source>%n single thread(s), from half-used cores first: CPUs %1.</source>
        <translation>
            <numerusform>%n 个单独的线程，优先取自已用一半的核心：CPU %1。</numerusform>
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
        <source>%1 needs %2 on just %5 NUMA nodes, because the policy is %3. The machine has enough free, but too scattered: %4.</source>
        <translation>由于策略是 %3，%1 需要在仅 %5 个 NUMA 节点上得到 %2。机器的空闲量足够，但过于分散：%4。</translation>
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
        <source>%1 asks for %2, but full-pcpus-only hands out whole cores of %3 CPUs each. It would have to ask for a multiple of %3.</source>
        <translation>%1 请求 %2，但 full-pcpus-only 只分配完整核心，每个核心 %3 个 CPU。请求量须为 %3 的倍数。</translation>
    </message>
    <message>
        <source>%1 asks for %2, but full-pcpus-only hands out whole cores, and those hold only %3 free CPUs. The reserved CPUs %4 take part of a core each, so their siblings %5 cannot be used.</source>
        <translation>%1 请求 %2，但 full-pcpus-only 只分配完整核心，而完整核心中只有 %3 个空闲 CPU。预留的 CPU %4 各占了核心的一部分，因此同核心的 CPU %5 无法使用。</translation>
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
        <translation>没有哪些 NUMA 节点能均分，因此 CPU 紧凑分配。</translation>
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
        <source>These are a few of the sets that %1 NUMA nodes can form.</source>
        <translation>这些只是 %1 个 NUMA 节点可组成的集合中的一部分。</translation>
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
        <source>pod scope</source>
        <translation>Pod 作用域</translation>
    </message>
    <message>
        <source>pinned memory</source>
        <translation>绑定内存</translation>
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
        <source>%1 asks for %2 CPUs, which is not a whole number, so it shares CPUs %3.</source>
        <translation>%1 请求 %2 个 CPU，不是整数，因此共享 CPU %3。</translation>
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
        <source>the kubelet would not start: it cannot reserve %1 of the machine&apos;s %2 CPUs</source>
        <translation>kubelet 将无法启动：无法从机器的 %2 个 CPU 中预留 %1 个</translation>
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
        <translation>其他的都不会更多</translation>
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
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Sockets, cores and threads</source>
        <translation>插槽、核心与线程</translation>
    </message>
    <message>
        <source>This server has two sockets, each holding one processor. The node view draws what is inside them, down to every hardware thread.</source>
        <translation>这台服务器有两个插槽，各装一颗处理器。节点视图画出了它们的内部结构，细到每个硬件线程。</translation>
    </message>
    <message>
        <source>Each socket has four cores, and each core runs two hardware threads. The lit pair is one core: its threads share the same arithmetic units, so together they are far less than twice as fast as one.</source>
        <translation>每个插槽有四个核心，每个核心运行两个硬件线程。高亮的这一对就是一个核心：两个线程共用同一套运算单元，所以合起来的速度远不到单个线程的两倍。</translation>
    </message>
    <message>
        <source>Two sockets, four cores in each, two threads in each core. How many CPUs does Kubernetes count on this node?</source>
        <translation>两个插槽，每个插槽四个核心，每个核心两个线程。在 Kubernetes 看来，这个节点有多少个 CPU？</translation>
    </message>
    <message>
        <source>Linux and Kubernetes call every hardware thread a CPU, so there are 16. Here, a pod that asks for one CPU is asking for half a core.</source>
        <translation>Linux 和 Kubernetes 把每个硬件线程都叫作一个 CPU，所以共有 16 个。在这里，Pod 请求一个 CPU，其实只是请求半个核心。</translation>
    </message>
    <message>
        <source>The pod “database” asks for two CPUs of its own, and the first will be CPU 1. Which will be the second?</source>
        <translation>Pod“database”请求两个独占 CPU，第一个将是 CPU 1。第二个会是哪个？</translation>
    </message>
    <message>
        <source>CPU 2</source>
        <translation>CPU 2</translation>
    </message>
    <message>
        <source>CPU 5</source>
        <translation>CPU 5</translation>
    </message>
    <message>
        <source>CPU 9</source>
        <translation>CPU 9</translation>
    </message>
    <message>
        <source>It gets CPUs 1 and 9, the two threads of one core. This machine numbers the first thread of every core before any second thread, so neighbouring numbers are different cores.</source>
        <translation>它得到 CPU 1 和 9，即同一核心的两个线程。这台机器先给所有核心的第一个线程编号，再轮到第二个线程，所以相邻的编号属于不同的核心。</translation>
    </message>
    <message>
        <source>The pod “encoder” needs three whole cores, but it asks for only three CPUs. Correct it, and place it on the node.</source>
        <translation>Pod“encoder”需要三个完整核心，却只请求了三个 CPU。请改正它，再放置到节点上。</translation>
    </message>
    <message>
        <source>Press F2 to edit the pod, and ask for two CPUs for each core. Then drag it onto the node, or press Ctrl+Enter.</source>
        <translation>按 F2 编辑 Pod，每个核心要请求两个 CPU。然后把它拖到节点上，或按 Ctrl+Enter。</translation>
    </message>
    <message>
        <source>Local and remote memory</source>
        <translation>本地内存与远端内存</translation>
    </message>
    <message>
        <source>Each socket has memory of its own; here, a socket and its memory form one NUMA node. A CPU can also use the other socket&apos;s memory, but only over the link between the sockets, which is slower.</source>
        <translation>每个插槽都有自己的内存；在这里，一个插槽和它的内存组成一个 NUMA 节点。CPU 也能使用另一个插槽的内存，但必须经过插槽间的链路，速度较慢。</translation>
    </message>
    <message>
        <source>The firmware rates every path with a relative distance: here 10 for local memory and 21 for remote. The pod “cache” has its CPUs and its memory on NUMA node 0, so its distance is 10. These are ratings, not measured times.</source>
        <translation>固件为每条路径标出一个相对距离：这里本地内存是 10，远端内存是 21。Pod“cache”的 CPU 和内存都在 NUMA 节点 0 上，所以距离是 10。这些只是标称值，不是实测时间。</translation>
    </message>
    <message>
        <source>NUMA node 0 has four free CPUs left, but only 6 GiB. The pod “search” asks for four CPUs and 16 GiB, and no topology policy is set. What does it get?</source>
        <translation>NUMA 节点 0 还有四个空闲 CPU，但内存只剩 6 GiB。Pod“search”请求四个 CPU 和 16 GiB，且未设置拓扑策略。它会得到什么？</translation>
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
        <source>Without a topology policy, CPUs and memory are chosen separately. The CPU Manager fills NUMA node 0 first, and the Memory Manager finds room only on NUMA node 1.</source>
        <translation>没有拓扑策略时，CPU 和内存是分开选的。CPU 管理器先填满 NUMA 节点 0，而内存管理器只在 NUMA 节点 1 上找得到余量。</translation>
    </message>
    <message>
        <source>Whenever “search” reads its memory, the data now crosses the link: its mean distance is 21 where 10 was possible. Kubernetes reports no error, and the pod simply runs slower.</source>
        <translation>现在“search”每次读内存，数据都要经过这条链路：平均距离本可以是 10，如今却是 21。Kubernetes 不会报错，Pod 只是运行得更慢。</translation>
    </message>
    <message>
        <source>Change the node&apos;s settings so that each pod has its memory on the same NUMA node as its CPUs.</source>
        <translation>更改节点的设置，让每个 Pod 的内存和它的 CPU 位于同一个 NUMA 节点。</translation>
    </message>
    <message>
        <source>Press F4 and choose a topology policy other than “none”. The node then admits its pods again.</source>
        <translation>按 F4，选一个“none”以外的拓扑策略。节点随后会重新准入它的 Pod。</translation>
    </message>
    <message>
        <source>QoS classes and who gets pinned</source>
        <translation>QoS 类：谁能绑核</translation>
    </message>
    <message>
        <source>Kubernetes gives every pod a QoS class. It is Guaranteed if each container has CPU and memory limits equal to its requests, BestEffort if no container has a request or a limit, and Burstable otherwise.</source>
        <translation>Kubernetes 给每个 Pod 定一个 QoS 类。每个容器都设有 CPU 和内存限制且与请求相等，就是 Guaranteed；所有容器都没有请求和限制，就是 BestEffort；其余都是 Burstable。</translation>
    </message>
    <message>
        <source>The pod “database” is Guaranteed and asks for four whole CPUs, so the static CPU policy pins it: it gets four CPUs of its own. No other pod may run on them, even while they are idle.</source>
        <translation>Pod“database”属于 Guaranteed，请求的 CPU 是整数四个，所以 static CPU 策略会为它绑核：它独占四个 CPU。即使这些 CPU 闲置，其他 Pod 也不能使用。</translation>
    </message>
    <message>
        <source>The pod “proxy” is Guaranteed too, with a request and a limit of 1.5 CPUs. How many CPUs of its own does it get?</source>
        <translation>Pod“proxy”也属于 Guaranteed，请求和限制都是 1.5 个 CPU。它能独占几个 CPU？</translation>
    </message>
    <message>
        <source>Only a whole number of CPUs is pinned, and nothing is rounded. The pod runs in the shared pool, which is every CPU that no pod holds.</source>
        <translation>只有请求整数个 CPU 才会绑核，而且不做取整。这个 Pod 在共享池中运行，共享池就是所有未被 Pod 独占的 CPU。</translation>
    </message>
    <message>
        <source>The pod “web” has a request and a limit of two CPUs. It requests 2 GiB of memory, with a limit of 4 GiB. Is it pinned?</source>
        <translation>Pod“web”的 CPU 请求和限制都是两个，内存请求为 2 GiB，限制为 4 GiB。它会绑核吗？</translation>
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
        <source>Its memory limit differs from its request, which makes it Burstable, and only Guaranteed pods are pinned. It joins the shared pool, as does the BestEffort pod “batch”.</source>
        <translation>它的内存限制与请求不同，因此属于 Burstable，而只有 Guaranteed Pod 才会绑核。它进入共享池，属于 BestEffort 的 Pod“batch”也一样。</translation>
    </message>
    <message>
        <source>Change the pod “web” so that it runs on two CPUs of its own.</source>
        <translation>修改 Pod“web”，让它在两个独占 CPU 上运行。</translation>
    </message>
    <message>
        <source>Press F2 and choose the QoS class Guaranteed, which makes its limits equal to its requests.</source>
        <translation>按 F2，将 QoS 类选为 Guaranteed，它的限制就会与请求相等。</translation>
    </message>
    <message>
        <source>Socket, core, then thread</source>
        <translation>先插槽，再核心，后线程</translation>
    </message>
    <message>
        <source>The CPU Manager hands out the largest pieces first: whole sockets, then whole cores, then single threads. Here CPUs 0 and 8 are reserved for the system, and no topology policy is set.</source>
        <translation>CPU 管理器从最大的单位分起：先是完整插槽，再是完整核心，最后是单个线程。这里 CPU 0 和 8 预留给系统，且未设置拓扑策略。</translation>
    </message>
    <message>
        <source>The pod “solver” asks for eight CPUs, which is as many as one socket has. Which does it get?</source>
        <translation>Pod“solver”请求八个 CPU，正好是一个插槽的数量。它会得到哪些？</translation>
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
        <source>Socket 1 is wholly free and fits the request, so it is taken in one piece. Socket 0 is not whole, because of its reserved core.</source>
        <translation>插槽 1 完全空闲，又正好符合请求，所以被整个取走。插槽 0 有一个预留核心，已经不完整了。</translation>
    </message>
    <message>
        <source>The pod “gateway” asks for three CPUs. How many cores will they lie on?</source>
        <translation>Pod“gateway”请求三个 CPU。它们会落在几个核心上？</translation>
    </message>
    <message>
        <source>It takes one whole core, CPUs 1 and 9, and then a single thread, CPU 2. The Why panel lets you step through these choices.</source>
        <translation>它先取一个完整核心，即 CPU 1 和 9，再取单个线程 CPU 2。在“原因”面板中可以逐步查看这些选择。</translation>
    </message>
    <message>
        <source>The pod “logger” asks for one CPU. Which does it get?</source>
        <translation>Pod“logger”请求一个 CPU。它会得到哪个？</translation>
    </message>
    <message>
        <source>CPU 3, on a free core</source>
        <translation>CPU 3，在空闲核心上</translation>
    </message>
    <message>
        <source>CPU 10, beside “gateway”</source>
        <translation>CPU 10，紧挨“gateway”</translation>
    </message>
    <message>
        <source>Single threads come from the fullest core first. That keeps whole cores free for later pods, but “logger” and “gateway” now share a core.</source>
        <translation>单个线程优先从最满的核心中取。这样能把完整核心留给后来的 Pod，但“logger”和“gateway”现在共用一个核心。</translation>
    </message>
    <message>
        <source>The pod “solver” has left, so socket 1 is empty, and socket 0 has one free core. Where do the four CPUs of the pod “cache” come from?</source>
        <translation>Pod“solver”已经离开，插槽 1 空了出来，插槽 0 还有一个空闲核心。Pod“cache”的四个 CPU 会来自哪里？</translation>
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
        <source>Cores come from the fullest socket first, even if it has too few. Left to itself, the CPU Manager packs tightly and does not keep a pod together.</source>
        <translation>核心优先从最满的插槽中取，哪怕那里不够用。不加约束时，CPU 管理器只管排得紧凑，不会特意把一个 Pod 的 CPU 放在一起。</translation>
    </message>
    <message>
        <source>Get all four CPUs of “cache” onto one socket, without changing any pod.</source>
        <translation>不修改任何 Pod，让“cache”的四个 CPU 都位于同一个插槽。</translation>
    </message>
    <message>
        <source>The four topology policies</source>
        <translation>四种拓扑策略</translation>
    </message>
    <message>
        <source>These four nodes differ only in their topology policy, and are named after it. Each has four free CPUs on NUMA node 0 and six on NUMA node 1; the others are reserved.</source>
        <translation>这四个节点只有拓扑策略不同，并以各自的策略命名。每个节点在 NUMA 节点 0 上有四个空闲 CPU，在 NUMA 节点 1 上有六个；其余都已预留。</translation>
    </message>
    <message>
        <source>The pod “small” asks for six CPUs, which would fit on NUMA node 1. Under how many of the four policies does it end up there?</source>
        <translation>Pod“small”请求六个 CPU，NUMA 节点 1 正好放得下。四种策略中，有几种会把它放到那里？</translation>
    </message>
    <message>
        <source>Three policies look for the fewest NUMA nodes that can hold the pod. Under the policy “none”, the CPU Manager starts on the fuller socket and splits the pod.</source>
        <translation>有三种策略会用尽可能少的 NUMA 节点来容纳 Pod。在“none”策略下，CPU 管理器从较满的插槽取起，Pod 就被分散了。</translation>
    </message>
    <message>
        <source>The pod “medium” asks for eight CPUs. A NUMA node of this machine has eight, but neither has that many free. What does “restricted” do?</source>
        <translation>Pod“medium”请求八个 CPU。这台机器的每个 NUMA 节点都有八个 CPU，但空闲的都不够八个。“restricted”会怎么做？</translation>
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
        <source>The policy “restricted” insists on the fewest NUMA nodes that could hold the pod on an empty machine, which here is one. The policy “best-effort” looks for the same, but settles for a split.</source>
        <translation>空机器上最少要几个 NUMA 节点才能容纳这个 Pod，“restricted”策略就坚持只用几个，这里是一个。“best-effort”策略的目标相同，但做不到时也接受分散。</translation>
    </message>
    <message>
        <source>The pod “large” asks for ten CPUs, more than any NUMA node has. What does “restricted” do now?</source>
        <translation>Pod“large”请求十个 CPU，比任何一个 NUMA 节点拥有的都多。这次“restricted”会怎么做？</translation>
    </message>
    <message>
        <source>Ten CPUs can never fit on fewer than two NUMA nodes, so “restricted” accepts two, and admits a larger pod than the one it refused. Only single-numa-node never splits a container.</source>
        <translation>十个 CPU 无论如何都需要至少两个 NUMA 节点，所以“restricted”接受两个，准入的 Pod 反而比刚才拒绝的更大。只有 single-numa-node 从不分散容器。</translation>
    </message>
    <message>
        <source>Place all three pods, and leave the node no-policy empty.</source>
        <translation>放置全部三个 Pod，并让节点 no-policy 空着。</translation>
    </message>
    <message>
        <source>Each node has room for one of them. Only “best-effort” takes “medium”, and single-numa-node takes only “small”.</source>
        <translation>每个节点只放得下其中一个。只有“best-effort”接收“medium”，而 single-numa-node 只接收“small”。</translation>
    </message>
    <message>
        <source>A node with room refuses a pod</source>
        <translation>节点有余量，却拒绝了 Pod</translation>
    </message>
    <message>
        <source>Two judges decide where a pod runs. The scheduler picks a node by its totals, and then the kubelet on that node looks for actual CPUs. Both nodes here have the policy single-numa-node.</source>
        <translation>Pod 在哪里运行，要过两道关。调度器先按资源总量挑选节点，再由该节点上的 kubelet 寻找具体的 CPU。这里两个节点的策略都是 single-numa-node。</translation>
    </message>
    <message>
        <source>The pod “database” asks for six CPUs. There are six free on node-01 and four on node-02. Which node does the scheduler pick?</source>
        <translation>Pod“database”请求六个 CPU。node-01 有六个空闲，node-02 有四个。调度器会选哪个节点？</translation>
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
        <source>Only node-01 has six CPUs that no pod requests, so it passes the filters. The default scheduler knows nothing about NUMA nodes.</source>
        <translation>只有 node-01 还有六个未被 Pod 请求的 CPU，所以它通过了过滤器。默认调度器对 NUMA 节点一无所知。</translation>
    </message>
    <message>
        <source>Look at where the six free CPUs of node-01 lie. What happens when the pod arrives?</source>
        <translation>看看 node-01 的六个空闲 CPU 都在哪里。Pod 到达后会怎样？</translation>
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
        <source>Two are on one NUMA node and four on the other, so the kubelet refuses with TopologyAffinityError. In a real cluster the pod has then failed for good, and its replacement may well be sent to the same node again.</source>
        <translation>两个在一个 NUMA 节点上，四个在另一个上，所以 kubelet 以 TopologyAffinityError 拒绝。在真实集群中，这个 Pod 就彻底失败了，而接替它的 Pod 很可能又被送到同一个节点。</translation>
    </message>
    <message>
        <source>A NUMA-aware scheduler sees the free CPUs of each NUMA node, and filters node-01 out. The pod now waits instead of failing, but it still has nowhere to run.</source>
        <translation>感知 NUMA 的调度器看得到每个 NUMA 节点的空闲 CPU，会把 node-01 过滤掉。现在 Pod 会等待而不是失败，但仍然无处运行。</translation>
    </message>
    <message>
        <source>Get “database” admitted without adding a node or changing a policy. Every other pod must keep running.</source>
        <translation>不添加节点，也不更改策略，让“database”获得准入。其他 Pod 都必须继续运行。</translation>
    </message>
    <message>
        <source>Drag “gateway” or “queue” from node-01 onto node-02. That frees six CPUs on one NUMA node.</source>
        <translation>把“gateway”或“queue”从 node-01 拖到 node-02 上。这样就有一个 NUMA 节点空出六个 CPU。</translation>
    </message>
    <message>
        <source>SMT siblings and full cores</source>
        <translation>SMT 兄弟线程与完整核心</translation>
    </message>
    <message>
        <source>With simultaneous multithreading (SMT), a core runs two sibling threads that share its arithmetic units and its nearest caches. The pod “gateway” holds three CPUs, so it leaves CPU 10, the sibling of CPU 2, free.</source>
        <translation>有了同步多线程（SMT），一个核心可运行两个兄弟线程，二者共用该核心的运算单元和最近的缓存。Pod“gateway”占用三个 CPU，于是 CPU 2 的兄弟线程 CPU 10 还空着。</translation>
    </message>
    <message>
        <source>The pod “cruncher” computes without pause on one CPU of its own. Can it slow “gateway” down, although both are pinned?</source>
        <translation>Pod“cruncher”在一个独占 CPU 上不停地计算。它和“gateway”都已绑核，它还会拖慢“gateway”吗？</translation>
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
        <source>It gets CPU 10, and competes with “gateway” for that core. Pinning gives a pod threads of its own, not cores of its own.</source>
        <translation>它得到 CPU 10，与“gateway”争用那个核心。绑核让 Pod 独占的是线程，而不是核心。</translation>
    </message>
    <message>
        <source>The node is empty again, and the kubelet option full-pcpus-only is now on. What happens to “gateway” and its three CPUs?</source>
        <translation>节点又空了，并且开启了 kubelet 选项 full-pcpus-only。请求三个 CPU 的“gateway”会怎样？</translation>
    </message>
    <message>
        <source>It gets four CPUs</source>
        <translation>它得到四个 CPU</translation>
    </message>
    <message>
        <source>A sibling stays idle</source>
        <translation>一个兄弟线程闲置</translation>
    </message>
    <message>
        <source>The option never rounds. It refuses, with SMTAlignmentError, any pinned request that is not a whole number of cores, and the scheduler does not see this coming.</source>
        <translation>这个选项从不取整。绑核请求只要不是整数个核心，它就以 SMTAlignmentError 拒绝，而调度器事先并不知情。</translation>
    </message>
    <message>
        <source>Get “gateway” running on at least three CPUs of its own, and leave the option on.</source>
        <translation>保持该选项开启，让“gateway”在至少三个独占 CPU 上运行。</translation>
    </message>
    <message>
        <source>Press F2 and round its CPUs up to a multiple of two. Then drag it onto the node, or press Ctrl+Enter.</source>
        <translation>按 F2，把它的 CPU 数向上取为 2 的倍数。然后把它拖到节点上，或按 Ctrl+Enter。</translation>
    </message>
    <message>
        <source>GPU and NIC locality</source>
        <translation>GPU 与网卡的远近</translation>
    </message>
    <message>
        <source>A GPU or a network card (NIC) is wired to one socket, and is remote from the other. This node has a GPU on each NUMA node, and its only NIC for pods on NUMA node 1.</source>
        <translation>GPU 或网卡（NIC）连在某一个插槽上，对另一个插槽来说就是远端。这个节点的每个 NUMA 节点上各有一个 GPU，而供 Pod 使用的唯一一块网卡在 NUMA 节点 1 上。</translation>
    </message>
    <message>
        <source>The pod “stream” asks for four CPUs, a GPU and the NIC. No topology policy is set. Will its CPUs be beside the NIC?</source>
        <translation>Pod“stream”请求四个 CPU、一个 GPU 和这块网卡。未设置拓扑策略。它的 CPU 会挨着网卡吗？</translation>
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
        <source>The CPU Manager knows nothing of devices, and starts on the fuller socket. Every packet has to cross the link between the sockets.</source>
        <translation>CPU 管理器对设备一无所知，它从较满的插槽取起。于是每个数据包都得经过插槽间的链路。</translation>
    </message>
    <message>
        <source>The pod is off the node again, and the policy is now single-numa-node. Which GPU will “stream” get?</source>
        <translation>Pod 已从节点移出，策略也改成了 single-numa-node。“stream”会得到哪个 GPU？</translation>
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
        <source>CPUs, GPU and NIC each give hints about where they could come from. Only NUMA node 1 suits all three, so the NIC decides for the others.</source>
        <translation>CPU、GPU 和网卡各自给出提示，说明自己可以来自哪里。只有 NUMA 节点 1 对三者都合适，所以网卡决定了另外两者的位置。</translation>
    </message>
    <message>
        <source>The node is empty once more. The pod “trainer” asks for four CPUs and both GPUs. Is it admitted?</source>
        <translation>节点再次清空。Pod“trainer”请求四个 CPU 和全部两个 GPU。它能获得准入吗？</translation>
    </message>
    <message>
        <source>Yes, both GPUs are free</source>
        <translation>能，两个 GPU 都空闲</translation>
    </message>
    <message>
        <source>No, they are too far apart</source>
        <translation>不能，它们相距太远</translation>
    </message>
    <message>
        <source>No NUMA node has two GPUs, so single-numa-node refuses the pod even on an empty machine. The scheduler only counts two free GPUs, and sends it here all the same.</source>
        <translation>没有哪个 NUMA 节点有两个 GPU，所以即使机器是空的，single-numa-node 也会拒绝这个 Pod。调度器只看到有两个空闲 GPU，照样把它送到这里。</translation>
    </message>
    <message>
        <source>Find a topology policy that admits “trainer” and still aligns other pods where it can. Set it, and place “trainer”.</source>
        <translation>找一种拓扑策略，既能准入“trainer”，又能尽量对齐其他 Pod。设好后放置“trainer”。</translation>
    </message>
    <message>
        <source>Press F4. The policy “restricted” refuses too, because the CPUs prefer one NUMA node while the GPUs need two.</source>
        <translation>按 F4。“restricted”策略同样会拒绝，因为 CPU 首选一个 NUMA 节点，而 GPU 需要两个。</translation>
    </message>
    <message>
        <source>The pod “trainer” runs, with one GPU near its CPUs and one far away, as the Distance page shows. A policy cannot change the wiring; it only chooses between a split and a refusal.</source>
        <translation>Pod“trainer”运行起来了。从“距离”页可以看到，一个 GPU 靠近它的 CPU，另一个离得远。策略改变不了硬件连线，只能在分散和拒绝之间选择。</translation>
    </message>
    <message>
        <source>Spreading against packing</source>
        <translation>摊开还是装箱</translation>
    </message>
    <message>
        <source>The scheduler first filters out the nodes that cannot hold a pod, then scores the rest and picks the highest total. These four nodes each offer 16 CPUs to pods, and one of them already runs a web pod of four CPUs.</source>
        <translation>调度器先过滤掉容纳不下 Pod 的节点，再给其余节点打分，选出总分最高的。这四个节点各为 Pod 提供 16 个 CPU，其中一个已在运行一个占四个 CPU 的 web Pod。</translation>
    </message>
    <message>
        <source>Where does the default scheduler put the second web pod?</source>
        <translation>默认调度器会把第二个 web Pod 放在哪里？</translation>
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
        <source>Its default strategy, LeastAllocated, gives the most points to the node with the most left free. So pods spread out, and one failure hits few of them.</source>
        <translation>它的默认策略 LeastAllocated 给空闲资源最多的节点打最高分。于是 Pod 被摊开，一次故障只会波及少数几个。</translation>
    </message>
    <message>
        <source>Each node now runs one web pod, and 48 CPUs are free in all. How many nodes can take the pod “solver”, which asks for 14?</source>
        <translation>现在每个节点运行一个 web Pod，总共还有 48 个空闲 CPU。Pod“solver”请求 14 个，有几个节点能接收它？</translation>
    </message>
    <message>
        <source>A pod must fit on one node, and each has only 12 CPUs free. Spreading leaves a little room everywhere, and much room nowhere.</source>
        <translation>Pod 必须整个放进一个节点，而每个节点只有 12 个空闲 CPU。摊开的结果是处处都有一点余量，却没有一处宽裕。</translation>
    </message>
    <message>
        <source>We start again with the strategy MostAllocated, which favours the fullest node. How many nodes will the four web pods use?</source>
        <translation>我们改用 MostAllocated 策略从头再来，它偏爱最满的节点。四个 web Pod 会用到几个节点？</translation>
    </message>
    <message>
        <source>They fill one node, and leave three free for large pods or for switching off. The price is that one failure now stops every web pod.</source>
        <translation>它们填满一个节点，空出的三个可以留给大 Pod，也可以关机。代价是一次故障就能让所有 web Pod 停止。</translation>
    </message>
    <message>
        <source>Find the middle way: get all five pods running, with no more than two on any node.</source>
        <translation>找个折中的办法：让五个 Pod 都运行起来，且每个节点上不超过两个。</translation>
    </message>
    <message>
        <source>Drag two of the web pods from node-01 onto one empty node, and “solver” onto another.</source>
        <translation>把两个 web Pod 从 node-01 拖到同一个空节点上，再把“solver”拖到另一个空节点上。</translation>
    </message>
    <message>
        <source>Katalyst&apos;s levels and pools</source>
        <translation>Katalyst 的级别与池</translation>
    </message>
    <message>
        <source>Katalyst sorts pods into levels. A shared_cores pod, such as “shop”, runs in the pool “share”, which is as large as its pods&apos; requests together: two CPUs so far.</source>
        <translation>Katalyst 把 Pod 分成几个级别。像“shop”这样的 shared_cores Pod 在“share”池中运行，池的大小等于其中各 Pod 的请求之和：目前是两个 CPU。</translation>
    </message>
    <message>
        <source>Whatever the other levels leave becomes the pool “reclaim”, now 12 CPUs. It runs reclaimed_cores pods such as “batch”: work that can put up with being squeezed.</source>
        <translation>其他级别剩下的都归入“reclaim”池，现在是 12 个 CPU。它运行“batch”这样的 reclaimed_cores Pod，也就是经得起挤压的任务。</translation>
    </message>
    <message>
        <source>A second shared_cores pod, “gateway”, requests two CPUs. What happens to the pool “reclaim”?</source>
        <translation>第二个 shared_cores Pod“gateway”请求两个 CPU。“reclaim”池会怎样？</translation>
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
        <source>The pool “share” grows to four CPUs at the expense of “reclaim”. The pod “batch” keeps running, on fewer CPUs.</source>
        <translation>“share”池扩大到四个 CPU，“reclaim”池相应缩小。Pod“batch”继续运行，只是能用的 CPU 少了。</translation>
    </message>
    <message>
        <source>The dedicated_cores pod “ledger” asks for two CPUs of its own, bound to a NUMA node. How many CPUs do the pools lose?</source>
        <translation>dedicated_cores Pod“ledger”请求两个独占 CPU，并绑定到一个 NUMA 节点。各池一共会失去多少个 CPU？</translation>
    </message>
    <message>
        <source>One dedicated pod closes its whole NUMA node to the pools, so they lose all seven of its unreserved CPUs. Five of these stay idle until more dedicated pods come.</source>
        <translation>只要有一个 dedicated Pod，它所在的整个 NUMA 节点就对池关闭，所以池失去了那里全部七个未预留的 CPU。其中五个会一直闲置，直到有更多 dedicated Pod 到来。</translation>
    </message>
    <message>
        <source>The dedicated_cores pod “cache” could use those idle CPUs, but the node will not take it. Mend the pod, keep its level, and place it.</source>
        <translation>dedicated_cores Pod“cache”本可以用上这些闲置 CPU，但节点不肯接收它。请修正这个 Pod，保持级别不变，再放置它。</translation>
    </message>
    <message>
        <source>Katalyst admits a dedicated_cores pod only with NUMA binding. Press F2 and switch it on.</source>
        <translation>dedicated_cores Pod 必须启用 NUMA 绑定，Katalyst 才会准入。按 F2 开启它。</translation>
    </message>
    <message>
        <source>Fragmentation and stranded capacity</source>
        <translation>碎片化与搁浅容量</translation>
    </message>
    <message>
        <source>This cluster offers 48 CPUs to pods. Half of them are free, and so is more than half of its memory. Coloured by requested CPUs, node-02 looks nearly empty.</source>
        <translation>这个集群为 Pod 提供 48 个 CPU，其中一半空闲，内存也有一半以上空闲。按已请求的 CPU 着色时，node-02 看起来几乎是空的。</translation>
    </message>
    <message>
        <source>The pod “database” asks for eight CPUs and 16 GiB, a third of the free CPUs. How many nodes can take it?</source>
        <translation>Pod“database”请求八个 CPU 和 16 GiB，只占空闲 CPU 的三分之一。有几个节点能接收它？</translation>
    </message>
    <message>
        <source>Two nodes have only six CPUs free, and node-02 is short of memory. This is fragmentation: enough in total, but in pieces that are too small.</source>
        <translation>两个节点各只有六个空闲 CPU，node-02 则内存不足。这就是碎片化：总量够用，但每一块都太小。</translation>
    </message>
    <message>
        <source>Coloured by memory, node-02 is the fullest, with 8 GiB left. If pods need 4 GiB for each CPU, how many of its 12 free CPUs can they use?</source>
        <translation>按内存着色时，node-02 最满，只剩 8 GiB。如果 Pod 每用一个 CPU 就需要 4 GiB，它的 12 个空闲 CPU 能用上几个？</translation>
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
        <source>The memory runs out after about two CPUs. The other ten are stranded: free and paid for, but of no use to such pods.</source>
        <translation>大约用到两个 CPU，内存就耗尽了。其余十个就此搁浅：空闲着，钱也花了，这类 Pod 却用不上。</translation>
    </message>
    <message>
        <source>Get “database” running by moving other pods. Do not add a node, and keep every pod as it is.</source>
        <translation>迁移其他 Pod，让“database”运行起来。不要添加节点，也不要修改任何 Pod。</translation>
    </message>
    <message>
        <source>Put a pod that is hungry for memory beside one that is hungry for CPUs. Drag “cache” onto node-01, for example.</source>
        <translation>把耗内存的 Pod 和耗 CPU 的 Pod 放在一起。比如，把“cache”拖到 node-01 上。</translation>
    </message>
    <message>
        <source>Pods of opposite shapes fill a node evenly, so less is stranded. The scheduler never moves a running pod, which is why a cluster fragments as pods come and go.</source>
        <translation>需求互补的 Pod 能均匀地填满节点，无处安置的资源就更少。调度器从不迁移运行中的 Pod，所以随着 Pod 来来去去，集群会逐渐碎片化。</translation>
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
        <translation>Kubelet</translation>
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
        <source>Topology Manager, topology policy, TopologyAffinityError</source>
        <translation>拓扑管理器,拓扑策略,TopologyAffinityError</translation>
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
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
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
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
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
        <source>Your turn: not solved yet.</source>
        <translation>轮到你了：尚未完成。</translation>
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
        <source>there was no answer within %1 seconds</source>
        <translation>%1 秒内没有响应</translation>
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
        <source>QoS mix</source>
        <translation>QoS 构成</translation>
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
    <message>
        <source>#%1 tie</source>
        <translation>#%1 并列</translation>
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
        <source>Rank %1, score %2</source>
        <translation>排名 %1，得分 %2</translation>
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
        <translation>单击，或将 Pod 拖放到这里或图块之间的任意位置。</translation>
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
        <translation>寻找节省</translation>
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
        <translation>部分迁移因%1而不可行。</translation>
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
        <source>CPUs %1 are shared. Their pods request %2 of these %3 CPUs.</source>
        <translation>CPU %1 是共享的。其上的 Pod 请求了这 %3 个 CPU 中的 %2 个。</translation>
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
    <message>
        <source>Ranges cover %1 orders of arrival: the input&apos;s own, and others drawn, with their ties, from seed %2.</source>
        <translation>范围涵盖 %1 种到达顺序：输入本身的顺序，以及用种子 %2 随机生成的其他顺序（含并列取舍）。</translation>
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
        <translation>不跨 NUMA</translation>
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
    <message>
        <source>%1 of %2 rows</source>
        <translation>%1 行，共 %2 行</translation>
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
        <source>%1 of %2 columns</source>
        <translation>%1 列，共 %2 列</translation>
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
        <translation>查找最便宜的类型</translation>
    </message>
    <message>
        <source>Each pool&apos;s own</source>
        <translation>各池现有类型</translation>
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
        <source>%1 {is a static pod|are static pods}, which the kubelet runs on whatever the scheduler does.</source>
        <translation>
            <numerusform>%1 是静态 Pod，无论调度器怎么做，kubelet 都会继续运行。</numerusform>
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
        <translation>%1 的优先级为 %2。调度器先拿掉所有低于它的 Pod，再逐个放回仍留有空间的：优先级高的在先，同级中最早的在先。</translation>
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
    <message>
        <source>Evictions would make room on %1 nodes. A real scheduler compares only some of so many, starting at random.</source>
        <translation>驱逐可在 %1 个节点上腾出空间。节点这么多时，真实的调度器只从随机起点比较其中一部分。</translation>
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
        <translation>单击价格即可输入。也可以从电子表格复制一列机型或池和一列价格，粘贴到这里。</translation>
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
        <source>Before your changes: %1 → %2 pods run, %3 → %4 are pending, and %5 → %6 CPUs are requested.</source>
        <translation>在你的更改之前：%1 → %2 个 Pod 在运行，%3 → %4 个待调度，已请求 %5 → %6 个 CPU。</translation>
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
        <translation>从 Pod 的节点选择算符中去掉 %1</translation>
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
        <source>Round the CPU requests up to whole cores, %1 CPUs in all</source>
        <translation>将 CPU 请求向上取整到完整核心，共 %1 个 CPU</translation>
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
    <message>
        <source>%1 other pods</source>
        <translation>另外 %1 个 Pod</translation>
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
            <numerusform>%1 随后会跨 NUMA。</numerusform>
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
        <source>%1 CPUs and %2</source>
        <translation>%1 个 CPU 和 %2</translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation>%1 个 CPU</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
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
        <source>CPU a pod</source>
        <translation>每 Pod CPU</translation>
    </message>
    <message>
        <source>Memory a pod</source>
        <translation>每 Pod 内存</translation>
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
        <translation>Guaranteed Pod 保持不变：其限制随之调整，CPU 按峰值确定。绑核的容器保持整核。</translation>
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
        <source>Offer the top</source>
        <translation>建议前几个</translation>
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
        <translation>这些的请求将低于实测用量：%1。</translation>
    </message>
    <message>
        <source>These would request less, but their use was not measured: %1.</source>
        <translation>这些的请求将减少，但其用量未经测量：%1。</translation>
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
    <message>
        <source>The model could not check these: %1.</source>
        <translation>模型无法检查这些：%1。</translation>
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
</context>
<context>
    <name>savings</name>
    <message numerus="yes">
        <source>Try %n change(s), and see the report</source>
        <translation>
            <numerusform>试用 %n 项更改并查看报告</numerusform>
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
        <translation>Pod 的亲和性中有一个条件没有选择算符，任何 Pod 都不匹配。</translation>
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
        <source>%1 × %2 ÷ %3 nodes</source>
        <translation>%1 × %2 ÷ %3 个节点</translation>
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
        <source>Pull of required affinity</source>
        <translation>硬性亲和性的权重</translation>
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
        <source>not named</source>
        <translation>未被指定</translation>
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
        <source>not selected</source>
        <translation>未被选中</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>不匹配</translation>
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
        <source>The emptiest counts as 0, because the pod wants %1 domains and finds only %2.</source>
        <translation>最空的按 0 计，因为 Pod 要求 %1 个拓扑域，却只找到 %2 个。</translation>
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
        <source>resource claims</source>
        <translation>资源申领</translation>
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
        <source>The pod asks for the scheduler %1, which this cluster does not have. Add it, or give the pod another.</source>
        <translation>Pod 指定了调度器 %1，但此集群没有。请添加它，或为 Pod 另选一个。</translation>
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
        <source>tie</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>tied in place %1 with %2 points</source>
        <translation>并列第 %1 名，%2 分</translation>
    </message>
    <message>
        <source>place %1 with %2 points</source>
        <translation>第 %1 名，%2 分</translation>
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
        <source>%1 nodes tie for first place; a real scheduler may pick any of them.</source>
        <translation>%1 个节点并列第一；真实的调度器可能选中其中任何一个。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>− %1 for all</source>
        <translation>所有节点 − %1</translation>
    </message>
    <message>
        <source>+ %1 for all</source>
        <translation>所有节点 + %1</translation>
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
        <translation>现有类型</translation>
    </message>
    <message>
        <source>the types given</source>
        <translation>指定的类型</translation>
    </message>
    <message>
        <source>cheapest types</source>
        <translation>最便宜的类型</translation>
    </message>
    <message numerus="yes">
        <source>With other types, you need %n node(s), and have %1.</source>
        <translation>
            <numerusform>换用其他类型后，你需要 %n 个节点，现有 %1 个。</numerusform>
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
        <translation>%1费用为 %2。</translation>
    </message>
    <message>
        <source>%1 That costs %2, against %3 now.</source>
        <translation>%1费用为 %2，目前为 %3。</translation>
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
        <source>In a large pool, not every set of nodes is lost in turn, but runs of the fullest in each zone.</source>
        <translation>在大型池中不会逐一模拟每种节点组合，而是模拟各可用区中最满的连续几个。</translation>
    </message>
    <message>
        <source>Any one of %1 zones may be lost.</source>
        <translation>允许失去 %1 个可用区中的任意一个。</translation>
    </message>
    <message>
        <source>A pool runs out when today&apos;s nodes, with copies of its pods added month by month, no longer run them all with these margins.</source>
        <translation>逐月加入其 Pod 的副本后，若现有节点无法在这些余量下运行全部 Pod，该池即告耗尽。</translation>
    </message>
    <message numerus="yes">
        <source>Of %n priced type(s), each pool tries up to %1 of its own cloud and architecture, where totals promise a saving. A CPU or a GPU counts the same on any type.</source>
        <translation>
            <numerusform>在 %n 个有价格的类型中，每个池最多尝试 %1 个同云、同架构且按总量有望节省的类型。任何类型上的 CPU 或 GPU 都视为等同。</numerusform>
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
        <translation>当前费用</translation>
    </message>
    <message>
        <source>Cost then</source>
        <translation>之后费用</translation>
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
        <translation>已尝试的类型</translation>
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
        <translation>尚无实例类型有价格，因此无法找出最便宜的；请为候选类型提供价格</translation>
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
        <translation>未发现更便宜的其他有价类型。</translation>
    </message>
    <message>
        <source>%1 With those, the nodes cost %2.</source>
        <translation>%1算上它们，节点费用为 %2。</translation>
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
        <source>%n running pod(s) on %1: %2 of %3 CPUs and %4 of %5 are requested.</source>
        <translation>
            <numerusform>%1上有 %n 个运行中的 Pod：已请求 %3 个 CPU 中的 %2 个，以及 %5 中的 %4。</numerusform>
        </translation>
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
        <source>%1 CPUs are used.</source>
        <translation>已使用 %1 个 CPU。</translation>
    </message>
    <message>
        <source>%1 of memory are used.</source>
        <translation>已使用 %1 内存。</translation>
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
    <message numerus="yes">
        <source>%n node(s), with %1 of %2 CPUs and %3 of %4 requested.</source>
        <translation>
            <numerusform>%n 个节点，已请求 CPU %1 / %2，内存 %3 / %4。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s), %1 of them pending, requesting %2 CPUs and %3 in all.</source>
        <translation>
            <numerusform>%n 个 Pod，其中 %1 个待调度，共请求 %2 个 CPU 和 %3。</numerusform>
        </translation>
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
        <source>Step on</source>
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
        <source>NUMA node %1 needs one distance for each of the %2 NUMA nodes</source>
        <translation>NUMA 节点 %1 需要给出到全部 %2 个 NUMA 节点的距离各一个</translation>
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
        <source>the machine has %1 NUMA nodes; the limit is %2</source>
        <translation>机器有 %1 个 NUMA 节点；上限为 %2</translation>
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
        <source>this row of kubectl top has %1 columns, but the first has %2</source>
        <translation>kubectl top 的此行有 %1 列，但第一行有 %2 列</translation>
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
    <message numerus="yes">
        <source>That of %n new pod(s) is estimated from {its workload|their workloads}.</source>
        <translation>
            <numerusform>%n 个新 Pod 的用量根据其工作负载估算。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That of %n pod(s) is unknown, and not counted.</source>
        <translation>
            <numerusform>%n 个 Pod 的用量未知，未计入。</numerusform>
        </translation>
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
        <source>CPUs a pod</source>
        <translation>每 Pod CPU</translation>
    </message>
    <message>
        <source>%1 a pod</source>
        <translation>每 Pod %1</translation>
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
        <source>CPUs %1 are shared. Their pods request %2 of these %3 CPUs, and use %4.</source>
        <translation>CPU %1 是共享的。其上的 Pod 请求了这 %3 个 CPU 中的 %2 个，使用 %4 个。</translation>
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
        <source>a socket has fewer than %1 cores</source>
        <translation>某个插槽的核心少于 %1 个</translation>
    </message>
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
        <source>NUMA nodes a socket (NPS, SNC)</source>
        <translation>每插槽 NUMA 节点数（NPS、SNC）</translation>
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
        <source>%1 is no setting of the scheduler, and no node&apos;s hardware is known</source>
        <translation>%1 不是调度器的设置，且所有节点的硬件均未知</translation>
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
    <message>
        <source>%1 (read, not recorded)</source>
        <translation>%1（据源码，未实测）</translation>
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
        <translation>均衡得分衡量该 Pod 能让节点的 CPU 与内存变得均衡多少。</translation>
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
        <source>In %1 (read, not recorded): %2</source>
        <translation>在 %1 中（据源码，未实测）：%2</translation>
    </message>
    <message>
        <source>What the version decides</source>
        <translation>由版本决定的内容</translation>
    </message>
    <message>
        <source>This kubelet is of version %1; one of %2 would admit it.</source>
        <translation>此 kubelet 的版本为 %1；%2 版的会准入它。</translation>
    </message>
</context>
<context>
    <name>volcano</name>
    <message>
        <source>%1 needs %2 CPUs, but Volcano&apos;s ledger has only %3 that are free and not reserved.</source>
        <translation>%1 需要 %2 个 CPU，但 Volcano 账本中空闲且未预留的只有 %3 个。</translation>
    </message>
    <message>
        <source>%1 needs %2 CPUs, which takes %3 NUMA nodes in Volcano&apos;s ledger; %4 allows %5.</source>
        <translation>%1 需要 %2 个 CPU，按 Volcano 账本要占 %3 个 NUMA 节点；%4 只允许 %5 个。</translation>
    </message>
    <message>
        <source>Volcano books CPUs %1 here.</source>
        <translation>Volcano 在此将 CPU %1 记账。</translation>
    </message>
    <message>
        <source>It has room too, but the lower number wins.</source>
        <translation>它也有余量，但编号较小的胜出。</translation>
    </message>
    <message>
        <source>It has %1 of the %2 CPUs free in Volcano&apos;s ledger.</source>
        <translation>按 Volcano 账本，所需 %2 个 CPU 中它有 %1 个空闲。</translation>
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
        <source>%n single thread(s): CPUs %1.</source>
        <translation>
            <numerusform>%n 个单独的线程：CPU %1。</numerusform>
        </translation>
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
        <source>The ledger has only %1 of the %2 CPUs. best-effort lets the pod in all the same, and nothing is booked.</source>
        <translation>所需 %2 个 CPU 中，账本里只有 %1 个。best-effort 仍会放行 Pod，且不记账。</translation>
    </message>
    <message>
        <source>NUMA %2 is the narrowest choice with %1 CPUs free.</source>
        <translation>NUMA %2 是有 %1 个空闲 CPU 的最窄选择。</translation>
    </message>
    <message>
        <source>%1 CPUs are free only across NUMA nodes %2, more than an empty machine needs.</source>
        <translation>只有跨 NUMA 节点 %2 才有 %1 个空闲 CPU，比空机器上所需的 NUMA 节点多。</translation>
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
        <source>It books %1 CPUs where %2 were asked for.</source>
        <translation>请求的是 %2 个 CPU，它却记了 %1 个。</translation>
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
        <translation>Volcano 只为 Guaranteed Pod 对 CPU 记账。</translation>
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
        <source>coreIds needs a number from 0 up for each of the machine&apos;s %1 cores</source>
        <translation>coreIds 须为机器的 %1 个核心各给出一个不小于 0 的数</translation>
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
        <translation>污点、选择算符和亲和性（由 Volcano 的其他插件检查）</translation>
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
        <translation>%1 有预订，但 Volcano 只在 cpuManagerPolicy: static 且设有拓扑策略时为 Guaranteed Pod 预订</translation>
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
        <translation>至今的池大小</translation>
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
        <source>Unchecked: %1</source>
        <translation>未检查：%1</translation>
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
