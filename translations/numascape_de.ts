<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en_GB">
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
        <translation>Zeigt, welche Sockel, Kerne und Threads ein Pod erhält, und warum. Modelliert sind:</translation>
    </message>
    <message>
        <source>The German and Chinese texts are model-translated.</source>
        <translation>Die deutschen und chinesischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>About Numascape</source>
        <translation>Über Numascape</translation>
    </message>
    <message>
        <source>&amp;About and versions modelled</source>
        <translation>&amp;Info und modellierte Versionen</translation>
    </message>
</context>
<context>
    <name>admission</name>
    <message>
        <source>The API server</source>
        <translation>Der API-Server</translation>
    </message>
    <message>
        <source>The API server refuses %1, so it reaches no node. %2</source>
        <translation>Der API-Server lehnt %1 ab, daher erreicht er keinen Knoten. %2</translation>
    </message>
    <message>
        <source>quota needs %1</source>
        <translation>Quota verlangt %1</translation>
    </message>
    <message>
        <source>The quota &quot;%1&quot; in the namespace %2 counts %3, so every container must state that, and %4 does not.</source>
        <translation>Die Quota „%1“ im Namespace %2 zählt %3, daher muss jeder Container das angeben, und %4 tut es nicht.</translation>
    </message>
    <message>
        <source>quota reached</source>
        <translation>Quota erreicht</translation>
    </message>
    <message>
        <source>Quota %1</source>
        <translation>Quota %1</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>This pod</source>
        <translation>Dieser Pod</translation>
    </message>
    <message>
        <source>The quota &quot;%1&quot; in the namespace %2 caps %3 at %4. With %5 used, there is no room for %6 more, whatever the nodes have free.</source>
        <translation>Die Quota „%1“ im Namespace %2 begrenzt %3 auf %4. Belegt sind %5, also ist kein Platz für weitere %6, egal was auf den Knoten frei ist.</translation>
    </message>
    <message>
        <source>The API server refuses the pod. %1</source>
        <translation>Der API-Server lehnt den Pod ab. %1</translation>
    </message>
    <message>
        <source>below LimitRange</source>
        <translation>unter LimitRange</translation>
    </message>
    <message>
        <source>The LimitRange &quot;%1&quot; demands a %2 request of at least %3, and %4 has %5.</source>
        <translation>Die LimitRange „%1“ verlangt für %2 eine Anforderung von mindestens %3, und %4 hat %5.</translation>
    </message>
    <message>
        <source>above LimitRange</source>
        <translation>über LimitRange</translation>
    </message>
    <message>
        <source>The LimitRange &quot;%1&quot; demands a %2 limit of at most %3, and %4 has %5.</source>
        <translation>Die LimitRange „%1“ verlangt für %2 ein Limit von höchstens %3, und %4 hat %5.</translation>
    </message>
    <message>
        <source>The LimitRange &quot;%1&quot; demands a %2 limit of at most %3 times the request, and %4 has a request of %5 and a limit of %6.</source>
        <translation>Die LimitRange „%1“ verlangt für %2 ein Limit von höchstens dem %3-Fachen der Anforderung, und %4 hat die Anforderung %5 und das Limit %6.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>the container %1</source>
        <translation>der Container %1</translation>
    </message>
    <message>
        <source>the pod as a whole</source>
        <translation>der Pod als Ganzes</translation>
    </message>
    <message>
        <source>request above limit</source>
        <translation>Anforderung über Limit</translation>
    </message>
    <message>
        <source>The %1 request of %2 is above its limit: %3 against %4.</source>
        <translation>Für %1 fordert %2 mehr an als sein Limit: %3 gegenüber %4.</translation>
    </message>
    <message>
        <source>%1 That limit is the default of the LimitRange &quot;%2&quot;.</source>
        <translation>%1 Dieses Limit ist der Standard der LimitRange „%2“.</translation>
    </message>
</context>
<context>
    <name>agents</name>
    <message>
        <source>there is no agent &quot;%1&quot;; use one of %2</source>
        <translation>es gibt keinen Agenten „%1“; möglich sind: %2</translation>
    </message>
    <message>
        <source>NUMA unchecked</source>
        <translation>NUMA ungeprüft</translation>
    </message>
    <message>
        <source>out of %1</source>
        <translation>zu wenig %1</translation>
    </message>
    <message>
        <source>The node is out of %1: the pod needs %2, and %3 of %4 are taken.</source>
        <translation>Der Knoten hat zu wenig %1: Der Pod braucht %2, und %3 von %4 sind belegt.</translation>
    </message>
    <message>
        <source>The node&apos;s totals</source>
        <translation>Die Summen des Knotens</translation>
    </message>
    <message>
        <source>it has an agent&apos;s state, but no Machine serves the node</source>
        <translation>er hat den Zustand eines Agenten, aber keine Machine gilt für den Knoten</translation>
    </message>
</context>
<context>
    <name>animation</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>brief</name>
    <message numerus="yes">
        <source>right-size %n workload(s)</source>
        <translation>
            <numerusform>%n Workload passend bemessen</numerusform>
            <numerusform>%n Workloads passend bemessen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>resize %n workload(s)</source>
        <translation>
            <numerusform>die Größe von %n Workload ändern</numerusform>
            <numerusform>die Größe von %n Workloads ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>remove %n node(s)</source>
        <translation>
            <numerusform>%n Knoten entfernen</numerusform>
            <numerusform>%n Knoten entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>add %n node(s)</source>
        <translation>
            <numerusform>%n Knoten hinzufügen</numerusform>
            <numerusform>%n Knoten hinzufügen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give %n node(s) another type</source>
        <translation>
            <numerusform>%n Knoten auf einen anderen Typ umstellen</numerusform>
            <numerusform>%n Knoten auf einen anderen Typ umstellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>make %n change(s)</source>
        <translation>
            <numerusform>%n Änderung vornehmen</numerusform>
            <numerusform>%n Änderungen vornehmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>make %n other change(s)</source>
        <translation>
            <numerusform>%n weitere Änderung vornehmen</numerusform>
            <numerusform>%n weitere Änderungen vornehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>No change is planned.</source>
        <translation>Keine Änderung ist geplant.</translation>
    </message>
    <message>
        <source>Save %1 a month: %2.</source>
        <translation>%1 im Monat sparen: %2.</translation>
    </message>
    <message>
        <source>For %1 more a month: %2.</source>
        <translation>Für %1 mehr im Monat: %2.</translation>
    </message>
    <message>
        <source>The plan: %1.</source>
        <translation>Der Plan: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would then find no node.</source>
        <translation>
            <numerusform>%n Pod fände dann keinen Knoten.</numerusform>
            <numerusform>%n Pods fänden dann keinen Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every pod then has a node.</source>
        <translation>Jeder Pod hat dann einen Knoten.</translation>
    </message>
    <message>
        <source>a month, for %1</source>
        <translation>im Monat, für %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Ersparnis</translation>
    </message>
    <message>
        <source>some nodes have no price</source>
        <translation>manche Knoten haben keinen Preis</translation>
    </message>
    <message>
        <source>Extra cost</source>
        <translation>Mehrkosten</translation>
    </message>
    <message>
        <source>the nodes cost the same</source>
        <translation>die Knoten kosten gleich viel</translation>
    </message>
    <message>
        <source>a month (%1), or %2 a year</source>
        <translation>im Monat (%1) oder %2 im Jahr</translation>
    </message>
    <message>
        <source>a month, or %1 a year</source>
        <translation>im Monat oder %1 im Jahr</translation>
    </message>
    <message>
        <source>Today and after</source>
        <translation>Heute und danach</translation>
    </message>
    <message>
        <source>CPU requested</source>
        <translation>CPU angefordert</translation>
    </message>
    <message>
        <source>CPU used</source>
        <translation>CPU genutzt</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>Speicher genutzt</translation>
    </message>
    <message>
        <source>GPUs requested</source>
        <translation>GPUs angefordert</translation>
    </message>
    <message>
        <source>Idle, a month</source>
        <translation>Ungenutzt, im Monat</translation>
    </message>
    <message>
        <source>New requests, for each pod</source>
        <translation>Neue Anforderungen, je Pod</translation>
    </message>
    <message>
        <source>CPUs used</source>
        <translation>CPUs genutzt</translation>
    </message>
    <message>
        <source>Room freed</source>
        <translation>Frei gewordener Platz</translation>
    </message>
    <message>
        <source>Pools that change</source>
        <translation>Pools, die sich ändern</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Other changes</source>
        <translation>Weitere Änderungen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Nodes to remove</source>
        <translation>Zu entfernende Knoten</translation>
    </message>
    <message>
        <source>CPUs of a pod</source>
        <translation>CPUs eines Pods</translation>
    </message>
    <message>
        <source>Memory of a pod</source>
        <translation>Speicher eines Pods</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>Every change was played pod by pod on a model of the cluster. The real cluster was not touched.</source>
        <translation>Jede Änderung wurde Pod für Pod an einem Modell des Clusters durchgespielt. Der echte Cluster blieb unberührt.</translation>
    </message>
    <message>
        <source>Room freed is what the smaller requests are worth a month. It is saved only where nodes go.</source>
        <translation>Frei gewordener Platz ist der monatliche Wert der gesenkten Anforderungen. Gespart wird nur, wo Knoten wegfallen.</translation>
    </message>
    <message>
        <source>Idle is what no pod requests or uses. Costs are those of the nodes alone, at the prices given.</source>
        <translation>Ungenutzt ist, was kein Pod anfordert oder nutzt. Die Kosten sind allein die der Knoten, zu den angegebenen Preisen.</translation>
    </message>
    <message>
        <source>--part takes one of %1, not &quot;%2&quot;</source>
        <translation>--part erwartet einen der Werte %1, nicht „%2“</translation>
    </message>
    <message>
        <source>The full list of changes</source>
        <translation>Die vollständige Liste der Änderungen</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Picture or CSV</source>
        <translation>Bild oder CSV</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>Erste Seite</translation>
    </message>
    <message>
        <source>Working out the first page…</source>
        <translation>Die erste Seite wird berechnet…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>After the first page</source>
        <translation>Nach der ersten Seite</translation>
    </message>
    <message>
        <source>Each is worked out afresh, as its form in the planner asks it. Open a question there to have it listed here.</source>
        <translation>Jeder Teil wird neu berechnet, mit den Angaben seines Formulars in der Planung. Öffnen Sie dort eine Frage, damit sie hier erscheint.</translation>
    </message>
    <message>
        <source>Nothing was saved. “%1”: %2</source>
        <translation>Nichts wurde gespeichert. „%1“: %2</translation>
    </message>
    <message>
        <source>Part %1 of %2: %3</source>
        <translation>Teil %1 von %2: %3</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>Abgebrochen. Nichts wurde gespeichert.</translation>
    </message>
    <message>
        <source>The nodes to remove are too many to name here. The full list of changes names them.</source>
        <translation>Die zu entfernenden Knoten sind zu viele, um sie hier zu nennen. Die vollständige Liste der Änderungen nennt sie.</translation>
    </message>
    <message numerus="yes">
        <source>Weigh the %n marked risk(s) first.</source>
        <translation>
            <numerusform>Wägen Sie zuerst das %n markierte Risiko ab.</numerusform>
            <numerusform>Wägen Sie zuerst die %n markierten Risiken ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pod that moves finds a node; %n {pod stays|pods stay} pending, as today.</source>
        <translation>
            <numerusform>Jeder Pod, der umzieht, findet einen Knoten; %n Pod wartet weiter, wie heute.</numerusform>
            <numerusform>Jeder Pod, der umzieht, findet einen Knoten; %n Pods warten weiter, wie heute.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pod that moves finds a node; %n {pod stays|pods stay} pending, against %1 today.</source>
        <translation>
            <numerusform>Jeder Pod, der umzieht, findet einen Knoten; %n Pod wartet weiter, gegenüber heute %1.</numerusform>
            <numerusform>Jeder Pod, der umzieht, findet einen Knoten; %n Pods warten weiter, gegenüber heute %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>capacity</name>
    <message>
        <source>Stranded by CPU, memory</source>
        <translation>Brach mangels CPU, Speicher</translation>
    </message>
    <message>
        <source>Stranded by memory</source>
        <translation>Brach mangels Speicher</translation>
    </message>
    <message>
        <source>Stranded by CPU</source>
        <translation>Brach mangels CPU</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Angefordert</translation>
    </message>
    <message>
        <source>What running pods ask for, apart from those of DaemonSets.</source>
        <translation>Was laufende Pods anfordern, ohne die von DaemonSets.</translation>
    </message>
    <message>
        <source>DaemonSets</source>
        <translation>DaemonSets</translation>
    </message>
    <message>
        <source>What the pods that come with each node ask for.</source>
        <translation>Was die Pods anfordern, die jeder Knoten mitbringt.</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>Reserviert</translation>
    </message>
    <message>
        <source>Not allocatable: kept for the system and the kubelet, or set aside as hugepages.</source>
        <translation>Nicht zuteilbar: für das System und das Kubelet reserviert oder als Hugepages abgezweigt.</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Free, on nodes that take no new pods.</source>
        <translation>Frei, auf Knoten, die keine neuen Pods aufnehmen.</translation>
    </message>
    <message>
        <source>Free, but another resource of the same node runs out first.</source>
        <translation>Frei, aber eine andere Ressource desselben Knotens geht zuerst aus.</translation>
    </message>
    <message>
        <source>Stranded by NUMA</source>
        <translation>Brach durch NUMA</translation>
    </message>
    <message>
        <source>Free, but another resource of the same NUMA node runs out first.</source>
        <translation>Frei, aber eine andere Ressource desselben NUMA-Knotens geht zuerst aus.</translation>
    </message>
    <message>
        <source>Stranded by pod limit</source>
        <translation>Brach durch Pod-Limit</translation>
    </message>
    <message>
        <source>Free, on nodes that have all the pods that they may.</source>
        <translation>Frei, auf Knoten, die schon so viele Pods haben, wie sie dürfen.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>What pods with the proportions of their node could still take.</source>
        <translation>Was Pods mit den Proportionen ihres Knotens noch belegen könnten.</translation>
    </message>
    <message>
        <source>Where the capacity goes</source>
        <translation>Wohin die Kapazität geht</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Stranded: too few together</source>
        <translation>Brach: zu verstreut</translation>
    </message>
    <message>
        <source>Free, but no waiting pod fits beside the pods that are on the same node.</source>
        <translation>Frei, aber kein wartender Pod passt neben die Pods desselben Knotens.</translation>
    </message>
    <message>
        <source>Down or leaving</source>
        <translation>Ausgefallen oder im Abbau</translation>
    </message>
    <message>
        <source>Free, on nodes that are down, or that an autoscaler is removing.</source>
        <translation>Frei, auf Knoten, die ausgefallen sind oder die ein Autoscaler entfernt.</translation>
    </message>
</context>
<context>
    <name>caveats</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%n machine type(s)</source>
        <translation>
            <numerusform>%n Maschinentyp</numerusform>
            <numerusform>%n Maschinentypen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>pods that were not read</source>
        <translation>nicht gelesene Pods</translation>
    </message>
    <message numerus="yes">
        <source>the pods of %n node(s), since none was read; add kubectl get pods -A -o json</source>
        <translation>
            <numerusform>die Pods von %n Knoten, da keiner gelesen wurde; ergänzen Sie kubectl get pods -A -o json</numerusform>
            <numerusform>die Pods von %n Knoten, da keiner gelesen wurde; ergänzen Sie kubectl get pods -A -o json</numerusform>
        </translation>
    </message>
    <message>
        <source>nodes that were not read</source>
        <translation>nicht gelesene Knoten</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) that pods run on; add kubectl get nodes -o json</source>
        <translation>
            <numerusform>%n Knoten, auf dem Pods laufen; ergänzen Sie kubectl get nodes -o json</numerusform>
            <numerusform>%n Knoten, auf denen Pods laufen; ergänzen Sie kubectl get nodes -o json</numerusform>
        </translation>
    </message>
    <message>
        <source>workloads that were skipped</source>
        <translation>übersprungene Workloads</translation>
    </message>
    <message>
        <source>the pods that %1 would make</source>
        <translation>die Pods, die aus %1 entstünden</translation>
    </message>
    <message>
        <source>NUMA on %1 of unknown hardware</source>
        <translation>NUMA auf %1 mit unbekannter Hardware</translation>
    </message>
    <message>
        <source>the guessed hardware of %1; add the output of lscpu</source>
        <translation>die geschätzte Hardware von %1; ergänzen Sie die Ausgabe von lscpu</translation>
    </message>
    <message>
        <source>the assumed kubelet settings of %1; add a KubeletConfiguration</source>
        <translation>die angenommenen Kubelet-Einstellungen von %1; ergänzen Sie eine KubeletConfiguration</translation>
    </message>
    <message>
        <source>the NUMA nodes of the devices on %1; add the output of lstopo --of xml or of nvidia-smi topo -m</source>
        <translation>die NUMA-Knoten der Geräte auf %1; ergänzen Sie die Ausgabe von lstopo --of xml oder von nvidia-smi topo -m</translation>
    </message>
    <message>
        <source>undecided admissions on %1, counted as refused</source>
        <translation>unentschiedene Zulassungen auf %1, als abgelehnt gezählt</translation>
    </message>
    <message>
        <source>affinity, which kubectl describe pod does not show; add kubectl get pod -o yaml</source>
        <translation>Affinität, die kubectl describe pod nicht zeigt; ergänzen Sie kubectl get pod -o yaml</translation>
    </message>
    <message>
        <source>the pods of which kubectl describe node shows only totals; add kubectl get pods -A -o json</source>
        <translation>die Pods, von denen kubectl describe node nur Summen zeigt; ergänzen Sie kubectl get pods -A -o json</translation>
    </message>
    <message>
        <source>Services, by which the scheduler spreads pods; add kubectl get services -A -o json</source>
        <translation>Services, nach denen der Scheduler Pods verteilt; ergänzen Sie kubectl get services -A -o json</translation>
    </message>
    <message>
        <source>the labels of Namespaces, which pod affinity reads; add kubectl get namespaces -o json</source>
        <translation>die Labels der Namespaces, die die Pod-Affinität liest; ergänzen Sie kubectl get namespaces -o json</translation>
    </message>
    <message>
        <source>which new machines would run %1; add kubectl get daemonsets -A -o json</source>
        <translation>auf welchen neuen Maschinen %1 liefe; ergänzen Sie kubectl get daemonsets -A -o json</translation>
    </message>
    <message>
        <source>the priority of %1; add kubectl get priorityclasses -o json</source>
        <translation>die Priorität von %1; ergänzen Sie kubectl get priorityclasses -o json</translation>
    </message>
    <message>
        <source>disruption budgets</source>
        <translation>Disruption-Budgets</translation>
    </message>
    <message>
        <source>quotas</source>
        <translation>Quotas</translation>
    </message>
    <message numerus="yes">
        <source>the {volume of the claim|volumes of the claims} %1; add kubectl get pv,pvc,sc -A -o json</source>
        <translation>
            <numerusform>das Volume des Claims %1; ergänzen Sie kubectl get pv,pvc,sc -A -o json</numerusform>
            <numerusform>die Volumes der Claims %1; ergänzen Sie kubectl get pv,pvc,sc -A -o json</numerusform>
        </translation>
    </message>
    <message>
        <source>the replica counts behind the disruption budgets %1; add kubectl get deploy,rs,sts -A -o json</source>
        <translation>die Replikazahlen hinter den Disruption-Budgets %1; ergänzen Sie kubectl get deploy,rs,sts -A -o json</translation>
    </message>
    <message>
        <source>not counted: preemption, by which a pod such as %1 would evict pods of lower priority</source>
        <translation>nicht gezählt: Preemption, durch die ein Pod wie %1 Pods niedrigerer Priorität verdrängen würde</translation>
    </message>
    <message>
        <source>%1 That is without evicting pods of lower priority.</source>
        <translation>%1 Das gilt ohne Verdrängen von Pods niedrigerer Priorität.</translation>
    </message>
    <message>
        <source>these parts of the scheduler, which are not modelled: %1</source>
        <translation>diese Teile des Schedulers, die nicht modelliert sind: %1</translation>
    </message>
    <message>
        <source>whether a rollout has room to start</source>
        <translation>ob ein Rollout Platz zum Starten hat</translation>
    </message>
    <message>
        <source>the rollout of %1, which ends no old pod until a new one runs, and has no room for that; make room, or set maxUnavailable</source>
        <translation>der Rollout von %1, der keinen alten Pod beendet, bevor ein neuer läuft, und dafür keinen Platz hat; schaffen Sie Platz, oder setzen Sie maxUnavailable</translation>
    </message>
    <message>
        <source>what hardware some nodes have</source>
        <translation>welche Hardware manche Knoten haben</translation>
    </message>
    <message>
        <source>whether the guessed hardware is right</source>
        <translation>ob die geschätzte Hardware stimmt</translation>
    </message>
    <message>
        <source>why a hardware file contradicts a running pod</source>
        <translation>warum eine Hardwaredatei einem laufenden Pod widerspricht</translation>
    </message>
    <message>
        <source>the hardware of %1, where a pod runs that the hardware file would refuse; make sure that the file and the kubelet settings come from there</source>
        <translation>die Hardware von %1, wo ein Pod läuft, den die Hardwaredatei ablehnen würde; prüfen Sie, ob die Datei und die Kubelet-Einstellungen von dort stammen</translation>
    </message>
    <message>
        <source>how the kubelets are set up</source>
        <translation>wie die Kubelets eingestellt sind</translation>
    </message>
    <message>
        <source>which CPUs the devices are near</source>
        <translation>welchen CPUs die Geräte nahe sind</translation>
    </message>
    <message>
        <source>whether some nodes would admit a pod</source>
        <translation>ob manche Knoten einen Pod zulassen würden</translation>
    </message>
    <message>
        <source>some pods&apos; affinity rules</source>
        <translation>die Affinitätsregeln mancher Pods</translation>
    </message>
    <message>
        <source>the details of running pods</source>
        <translation>die Details laufender Pods</translation>
    </message>
    <message>
        <source>which nodes reach the volumes</source>
        <translation>welche Knoten die Volumes erreichen</translation>
    </message>
    <message>
        <source>how many volumes a node can attach</source>
        <translation>wie viele Volumes ein Knoten anhängen kann</translation>
    </message>
    <message>
        <source>how many volumes a node can attach; add kubectl get csinodes,volumeattachments -o json</source>
        <translation>wie viele Volumes ein Knoten anhängen kann; ergänzen Sie kubectl get csinodes,volumeattachments -o json</translation>
    </message>
    <message>
        <source>where new volumes fit</source>
        <translation>wo neue Volumes Platz haben</translation>
    </message>
    <message>
        <source>where there is room for new volumes; add kubectl get csidrivers,csistoragecapacities -A -o json</source>
        <translation>wo Platz für neue Volumes ist; ergänzen Sie kubectl get csidrivers,csistoragecapacities -A -o json</translation>
    </message>
    <message>
        <source>the devices of resource claims; add kubectl get deviceclasses,resourceslices,resourceclaims,resourceclaimtemplates -A -o json</source>
        <translation>die Geräte der Resource-Claims; ergänzen Sie kubectl get deviceclasses,resourceslices,resourceclaims,resourceclaimtemplates -A -o json</translation>
    </message>
    <message>
        <source>resource claims, which are modelled for kube-scheduler alone</source>
        <translation>Resource-Claims, die nur für kube-scheduler modelliert sind</translation>
    </message>
    <message>
        <source>what some scheduler plugins would do</source>
        <translation>was manche Scheduler-Plugins täten</translation>
    </message>
    <message>
        <source>which pods share a Service</source>
        <translation>welche Pods zum selben Service gehören</translation>
    </message>
    <message>
        <source>the labels of namespaces</source>
        <translation>die Labels der Namespaces</translation>
    </message>
    <message>
        <source>which DaemonSets new nodes would run</source>
        <translation>welche DaemonSets auf neuen Knoten liefen</translation>
    </message>
    <message>
        <source>whether there are limit ranges</source>
        <translation>ob es LimitRanges gibt</translation>
    </message>
    <message>
        <source>the LimitRanges in %1; add kubectl get --raw /api/v1/limitranges</source>
        <translation>die LimitRanges in %1; ergänzen Sie kubectl get --raw /api/v1/limitranges</translation>
    </message>
    <message>
        <source>some pods&apos; priorities</source>
        <translation>die Prioritäten mancher Pods</translation>
    </message>
    <message>
        <source>the default priority</source>
        <translation>die Standardpriorität</translation>
    </message>
    <message>
        <source>the priority of new pods without a class; add kubectl get priorityclasses -o json</source>
        <translation>die Priorität neuer Pods ohne Klasse; ergänzen Sie kubectl get priorityclasses -o json</translation>
    </message>
    <message>
        <source>what some pods&apos; runtimes need</source>
        <translation>was die Laufzeitumgebungen mancher Pods brauchen</translation>
    </message>
    <message>
        <source>the overhead and the nodes of %1; add kubectl get runtimeclasses -o json</source>
        <translation>der Overhead und die Knoten von %1; ergänzen Sie kubectl get runtimeclasses -o json</translation>
    </message>
    <message>
        <source>whether there are disruption budgets</source>
        <translation>ob es Disruption-Budgets gibt</translation>
    </message>
    <message>
        <source>the disruption budgets in %1; add kubectl get --raw /apis/policy/v1/poddisruptionbudgets</source>
        <translation>die Disruption-Budgets in %1; ergänzen Sie kubectl get --raw /apis/policy/v1/poddisruptionbudgets</translation>
    </message>
    <message>
        <source>how many replicas some budgets expect</source>
        <translation>wie viele Replikate manche Budgets erwarten</translation>
    </message>
    <message>
        <source>whether there are quotas</source>
        <translation>ob es Quotas gibt</translation>
    </message>
    <message>
        <source>the ResourceQuotas in %1; add kubectl get --raw /api/v1/resourcequotas</source>
        <translation>die ResourceQuotas in %1; ergänzen Sie kubectl get --raw /api/v1/resourcequotas</translation>
    </message>
    <message>
        <source>limit ranges</source>
        <translation>LimitRanges</translation>
    </message>
    <message>
        <source>whether there are %1</source>
        <translation>ob es %1 gibt</translation>
    </message>
    <message>
        <source>%1 This could change with what is not known: %2.</source>
        <translation>%1 Folgendes ist unbekannt und könnte das ändern: %2.</translation>
    </message>
    <message>
        <source>which devices the resource claims get</source>
        <translation>welche Geräte die Resource-Claims bekommen</translation>
    </message>
    <message>
        <source>what this scheduler makes of resource claims</source>
        <translation>was dieser Scheduler mit Resource-Claims macht</translation>
    </message>
    <message>
        <source>what the manifests really change</source>
        <translation>was die Manifeste wirklich ändern</translation>
    </message>
    <message>
        <source>what applying %1 changes, since only its pods were read; add kubectl get deploy,sts,ds -A -o json</source>
        <translation>was das Anwenden von %1 ändert, da nur die zugehörigen Pods gelesen wurden; ergänzen Sie kubectl get deploy,sts,ds -A -o json</translation>
    </message>
    <message>
        <source>whether some workloads are about to change</source>
        <translation>ob sich einige Workloads gleich ändern</translation>
    </message>
    <message>
        <source>%1, whose template asks for other things than its pods have; to apply it as a change, remove its metadata.uid</source>
        <translation>%1, dessen Vorlage anderes verlangt, als die Pods haben; um es als Änderung anzuwenden, entfernen Sie metadata.uid</translation>
    </message>
    <message>
        <source>why the real scheduler turned some pods down</source>
        <translation>warum der echte Scheduler einige Pods abgewiesen hat</translation>
    </message>
    <message>
        <source>why the real scheduler found no node for %1; check quotes what it said</source>
        <translation>warum der echte Scheduler für %1 keinen Knoten fand; check zitiert seine Meldung</translation>
    </message>
    <message>
        <source>which CPUs the running pods really hold</source>
        <translation>welche CPUs die laufenden Pods wirklich halten</translation>
    </message>
    <message>
        <source>what the pods on %1 hold, which was worked out by replay; add the kubelet&apos;s cpu_manager_state</source>
        <translation>was die Pods auf %1 halten, denn das wurde nur nachgespielt; ergänzen Sie cpu_manager_state des Kubelets</translation>
    </message>
    <message>
        <source>which devices a class gives for a plain request</source>
        <translation>welche Geräte eine Klasse für einen einfachen Request vergibt</translation>
    </message>
    <message>
        <source>requests for %1 that a DeviceClass fills, which is not modelled</source>
        <translation>Requests für %1, die eine DeviceClass erfüllt; das ist nicht modelliert</translation>
    </message>
    <message>
        <source>devices that were skipped</source>
        <translation>übersprungene Geräte</translation>
    </message>
    <message>
        <source>the devices of the ResourceSlices %1, which were skipped</source>
        <translation>die Geräte der übersprungenen ResourceSlices %1</translation>
    </message>
    <message>
        <source>what the cluster&apos;s other schedulers would do</source>
        <translation>was die anderen Scheduler des Clusters täten</translation>
    </message>
    <message>
        <source>the scheduler %1, for which kube-scheduler stands in; add its KubeSchedulerConfiguration</source>
        <translation>der Scheduler %1, den kube-scheduler vertritt; ergänzen Sie seine KubeSchedulerConfiguration</translation>
    </message>
    <message>
        <source>which nodes a namespace keeps to</source>
        <translation>auf welche Knoten ein Namespace beschränkt ist</translation>
    </message>
    <message>
        <source>the node selectors of Namespaces; add kubectl get namespaces -o json</source>
        <translation>die Knotenselektoren der Namespaces; ergänzen Sie kubectl get namespaces -o json</translation>
    </message>
    <message>
        <source>whether there are autoscalers</source>
        <translation>ob es Autoscaler gibt</translation>
    </message>
    <message>
        <source>autoscalers, which add replicas when requests shrink; add kubectl get hpa -A -o json</source>
        <translation>Autoscaler, die bei kleineren Requests Replikas hinzufügen; ergänzen Sie kubectl get hpa -A -o json</translation>
    </message>
    <message>
        <source>whether there are taints on devices</source>
        <translation>ob es Taints auf Geräten gibt</translation>
    </message>
    <message>
        <source>rules that take devices out of use; add kubectl get devicetaintrules -o json</source>
        <translation>Regeln, die Geräte außer Betrieb nehmen; ergänzen Sie kubectl get devicetaintrules -o json</translation>
    </message>
    <message>
        <source>whether there are workloads that lack pods</source>
        <translation>ob es Workloads gibt, denen Pods fehlen</translation>
    </message>
    <message>
        <source>pods that workloads have yet to make; add kubectl get %1 -A -o json</source>
        <translation>Pods, die Workloads erst noch erzeugen müssen; ergänzen Sie kubectl get %1 -A -o json</translation>
    </message>
    <message>
        <source>taints on devices</source>
        <translation>Taints auf Geräten</translation>
    </message>
    <message>
        <source>autoscalers</source>
        <translation>Autoscaler</translation>
    </message>
    <message>
        <source>workloads that lack pods</source>
        <translation>Workloads mit fehlenden Pods</translation>
    </message>
    <message>
        <source>whether ending pods come back</source>
        <translation>ob endende Pods wiederkommen</translation>
    </message>
    <message>
        <source>whether %1 will start again; add kubectl get sts -A -o json</source>
        <translation>ob %1 wieder startet; ergänzen Sie kubectl get sts -A -o json</translation>
    </message>
    <message>
        <source>how the rollouts under way will end</source>
        <translation>wie die laufenden Rollouts enden</translation>
    </message>
    <message>
        <source>the end of the rollout of %1, whose old and new pods request different amounts; add its manifest, or read the cluster again afterwards</source>
        <translation>das Ende des Rollouts von %1, dessen alte und neue Pods verschiedene Mengen anfordern; ergänzen Sie sein Manifest, oder lesen Sie den Cluster danach erneut</translation>
    </message>
    <message>
        <source>when the gated pods will be let in</source>
        <translation>wann die zurückgehaltenen Pods zugelassen werden</translation>
    </message>
    <message>
        <source>the room that %1 will need once their scheduling gates are lifted</source>
        <translation>der Platz für %1, sobald die Scheduling-Gates aufgehoben sind</translation>
    </message>
    <message>
        <source>whether the pods can run on Windows</source>
        <translation>ob die Pods unter Windows laufen können</translation>
    </message>
    <message>
        <source>whether pods that select no operating system can run on %1; taint the Windows nodes, or select kubernetes.io/os</source>
        <translation>ob Pods, die kein Betriebssystem wählen, auf %1 laufen können; geben Sie den Windows-Knoten einen Taint, oder wählen Sie kubernetes.io/os</translation>
    </message>
    <message>
        <source>whether pods can run on %1, whose taints say that it is down or being removed</source>
        <translation>ob Pods auf %1 laufen können, laut Taints ausgefallen oder in Entfernung</translation>
    </message>
    <message>
        <source>whether pods can run on nodes that are down or leaving</source>
        <translation>ob Pods auf ausgefallenen oder im Abbau befindlichen Knoten laufen können</translation>
    </message>
</context>
<context>
    <name>change</name>
    <message>
        <source>switched off</source>
        <translation>ausgeschaltet</translation>
    </message>
    <message>
        <source>no longer applies: %1</source>
        <translation>gilt nicht mehr: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {moves|move}</source>
        <translation>
            <numerusform>%n Pod zieht um</numerusform>
            <numerusform>%n Pods ziehen um</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more {runs|run}</source>
        <translation>
            <numerusform>%n mehr läuft</numerusform>
            <numerusform>%n mehr laufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fewer {runs|run}</source>
        <translation>
            <numerusform>%n weniger läuft</numerusform>
            <numerusform>%n weniger laufen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pending</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>%1 fewer pending</source>
        <translation>%1 weniger wartend</translation>
    </message>
    <message>
        <source>%1 first sent to a node that refuses</source>
        <translation>%1 zuerst an einen ablehnenden Knoten geschickt</translation>
    </message>
    <message>
        <source>it stays pending</source>
        <translation>er wartet weiter</translation>
    </message>
    <message>
        <source>every pod stays where it is</source>
        <translation>jeder Pod bleibt, wo er ist</translation>
    </message>
    <message>
        <source>Switch off “%1”</source>
        <translation>„%1“ ausschalten</translation>
    </message>
    <message>
        <source>Switch on “%1”</source>
        <translation>„%1“ einschalten</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>%1 pending: %2</source>
        <translation>%1 wartend: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) blocked by the budget %1</source>
        <translation>
            <numerusform>%n Pod durch das Budget %1 blockiert</numerusform>
            <numerusform>%n Pods durch das Budget %1 blockiert</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 evicted</source>
        <translation>%1 verdrängt</translation>
    </message>
    <message>
        <source>breaks the budget %1</source>
        <translation>verletzt das Budget %1</translation>
    </message>
    <message>
        <source>its rollout would hang</source>
        <translation>sein Rollout bliebe hängen</translation>
    </message>
</context>
<context>
    <name>changes</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Placing the pods…</source>
        <translation>Pods werden platziert…</translation>
    </message>
    <message>
        <source>Edit the change</source>
        <translation>Änderung bearbeiten</translation>
    </message>
    <message>
        <source>Add a change</source>
        <translation>Änderung hinzufügen</translation>
    </message>
    <message>
        <source>Change a request or a limit.</source>
        <translation>Ändern Sie eine Anforderung oder ein Limit.</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Tick at least one node.</source>
        <translation>Kreuzen Sie mindestens einen Knoten an.</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>Type a part of its name</source>
        <translation>Teil des Namens eingeben</translation>
    </message>
    <message>
        <source>Type a part of a workload&apos;s name, and choose it from the list.</source>
        <translation>Geben Sie einen Teil des Workload-Namens ein und wählen Sie ihn aus der Liste.</translation>
    </message>
    <message>
        <source>later on the timeline</source>
        <translation>später auf der Zeitleiste</translation>
    </message>
    <message>
        <source>kept when the cluster is read again</source>
        <translation>bleiben beim erneuten Lesen des Clusters</translation>
    </message>
    <message>
        <source>None yet. Select a workload, a pool or some nodes to try one. Your real cluster is never touched.</source>
        <translation>Noch keine. Wählen Sie einen Workload, einen Pool oder Knoten, um eine auszuprobieren. Ihr echter Cluster bleibt stets unberührt.</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Scale a workload…</source>
        <translation>Workload skalieren…</translation>
    </message>
    <message>
        <source>Change a workload&apos;s requests and limits…</source>
        <translation>Anforderungen und Limits eines Workloads ändern…</translation>
    </message>
    <message>
        <source>Move a workload to a pool…</source>
        <translation>Workload in einen Pool verschieben…</translation>
    </message>
    <message>
        <source>Change a pool&apos;s size or type…</source>
        <translation>Größe oder Typ eines Pools ändern…</translation>
    </message>
    <message>
        <source>Drain, cordon or remove nodes…</source>
        <translation>Knoten leeren, sperren oder entfernen…</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 zeigen</translation>
    </message>
    <message>
        <source>This kind of change has no form. Remove it, and make it anew.</source>
        <translation>Für diese Art Änderung gibt es kein Formular. Entfernen Sie sie und nehmen Sie sie neu vor.</translation>
    </message>
    <message>
        <source>Only a change to a real workload has a kubectl command.</source>
        <translation>Nur zur Änderung eines echten Workloads gibt es einen kubectl-Befehl.</translation>
    </message>
    <message numerus="yes">
        <source>%n kubectl command(s) copied. Numascape has not run {it|them}.</source>
        <translation>
            <numerusform>%n kubectl-Befehl kopiert. Numascape hat ihn nicht ausgeführt.</numerusform>
            <numerusform>%n kubectl-Befehle kopiert. Numascape hat sie nicht ausgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Copy as a kubectl command</source>
        <translation>Als kubectl-Befehl kopieren</translation>
    </message>
    <message>
        <source>Copy the commands of all changes</source>
        <translation>Befehle aller Änderungen kopieren</translation>
    </message>
    <message>
        <source>Go to your changes</source>
        <translation>Zu Ihren Änderungen</translation>
    </message>
    <message>
        <source>Today, the changes, the saving and the risks on one page</source>
        <translation>Heute, die Änderungen, die Ersparnis und die Risiken auf einer Seite</translation>
    </message>
    <message>
        <source>Upgrade Kubernetes…</source>
        <translation>Kubernetes-Upgrade…</translation>
    </message>
</context>
<context>
    <name>charts</name>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
</context>
<context>
    <name>check</name>
    <message>
        <source>It asks for whole CPUs, but is not Guaranteed. %1</source>
        <translation>Er fordert ganze CPUs an, ist aber nicht Guaranteed. %1</translation>
    </message>
    <message>
        <source>%1 No single NUMA node is large enough.</source>
        <translation>%1 Kein einzelner NUMA-Knoten ist groß genug.</translation>
    </message>
    <message>
        <source>The shared pool</source>
        <translation>Der gemeinsame Pool</translation>
    </message>
    <message>
        <source>Pool %1</source>
        <translation>Pool %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n CPU(s), but its pods request %2.</source>
        <translation>
            <numerusform>%1 hat %n CPU, aber seine Pods fordern %2 an.</numerusform>
            <numerusform>%1 hat %n CPUs, aber seine Pods fordern %2 an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only the system&apos;s reserved CPUs left for %n pod(s).</source>
        <translation>
            <numerusform>%1 hat für %n Pod nur noch die reservierten CPUs des Systems.</numerusform>
            <numerusform>%1 hat für %n Pods nur noch die reservierten CPUs des Systems.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its pods request more %1 than it has: %2 of %3.</source>
        <translation>Seine Pods fordern mehr %1 an, als er hat: %2 von %3.</translation>
    </message>
    <message>
        <source>It runs here, but a replay of the node&apos;s pods refuses it.</source>
        <translation>Er läuft hier, wird aber beim Nachspielen der Pods des Knotens abgelehnt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 The same goes for %n more pod(s).</source>
        <translation>
            <numerusform>%1 Dasselbe gilt für %n weiteren Pod.</numerusform>
            <numerusform>%1 Dasselbe gilt für %n weitere Pods.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler sends the pod here, and the node refuses it with %1 (%2).</source>
        <translation>Der Scheduler schickt den Pod hierher, und der Knoten lehnt ihn mit %1 ab (%2).</translation>
    </message>
    <message>
        <source>The scheduler may send the pod here, and the node refuses it with %1 (%2).</source>
        <translation>Der Scheduler kann den Pod hierher schicken, und der Knoten lehnt ihn mit %1 ab (%2).</translation>
    </message>
    <message>
        <source>overfull</source>
        <translation>überfüllt</translation>
    </message>
    <message>
        <source>split across NUMA</source>
        <translation>über NUMA verstreut</translation>
    </message>
    <message>
        <source>CPUs unknown</source>
        <translation>CPUs unbekannt</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Nothing is wrong.</source>
        <translation>Alles in Ordnung.</translation>
    </message>
    <message>
        <source>Found %1, %2 and %3.</source>
        <translation>Gefunden: %1, %2 und %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>What is wrong today?</source>
        <translation>Was stimmt heute nicht?</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message numerus="yes">
        <source>The findings on %n pod(s) rest on a replay; the real CPUs may differ.</source>
        <translation>
            <numerusform>Die Befunde zu %n Pod beruhen auf Nachspielen; die echten CPUs können abweichen.</numerusform>
            <numerusform>Die Befunde zu %n Pods beruhen auf Nachspielen; die echten CPUs können abweichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pods with CPUs on NUMA %1 request more memory than it has, so part of it will be far.</source>
        <translation>Die Pods mit CPUs auf NUMA %1 fordern mehr Speicher an, als es dort gibt; ein Teil davon liegt also auf einem anderen NUMA-Knoten.</translation>
    </message>
    <message>
        <source>As the node is now, it would admit such a pod.</source>
        <translation>So wie der Knoten jetzt ist, würde er einen solchen Pod zulassen.</translation>
    </message>
    <message>
        <source>The kubelet refused the pod with %1. %2</source>
        <translation>Das Kubelet hat den Pod mit %1 abgelehnt. %2</translation>
    </message>
    <message numerus="yes">
        <source>The kubelet refused %n pod(s) of %1 with %2. %3</source>
        <translation>
            <numerusform>Das Kubelet hat %n Pod von %1 mit %2 abgelehnt. %3</numerusform>
            <numerusform>Das Kubelet hat %n Pods von %1 mit %2 abgelehnt. %3</numerusform>
        </translation>
    </message>
    <message>
        <source>refused by the kubelet</source>
        <translation>vom Kubelet abgelehnt</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>Kubelets have refused %n pod(s). %1</source>
        <translation>
            <numerusform>Kubelets haben %n Pod abgelehnt. %1</numerusform>
            <numerusform>Kubelets haben %n Pods abgelehnt. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler evicts %1 for it, and the node still refuses it with %2 (%3).</source>
        <translation>Der Scheduler verdrängt dafür %1, und der Knoten lehnt ihn dennoch mit %2 ab (%3).</translation>
    </message>
    <message>
        <source>%1 The scheduler would evict %2 from %3 for it.</source>
        <translation>%1 Der Scheduler würde dafür %2 von %3 verdrängen.</translation>
    </message>
    <message>
        <source>Container %1 asks for %2, and only a whole number is pinned.</source>
        <translation>Container %1 fordert %2 an, doch nur eine ganze Zahl wird gepinnt.</translation>
    </message>
    <message>
        <source>It runs here, but the node&apos;s hardware file and kubelet settings would refuse it, so the file was set aside. One of them is from another node, or newer than the pod.</source>
        <translation>Er läuft hier, aber die Hardwaredatei und die Kubelet-Einstellungen des Knotens würden ihn ablehnen, daher wurde die Datei nicht verwendet. Eines von beiden stammt von einem anderen Knoten oder ist neuer als der Pod.</translation>
    </message>
    <message>
        <source>picked, but refuses</source>
        <translation>gewählt, lehnt aber ab</translation>
    </message>
    <message>
        <source>contradicts the hardware file</source>
        <translation>widerspricht der Hardwaredatei</translation>
    </message>
    <message>
        <source>too few shared CPUs</source>
        <translation>zu wenige gemeinsame CPUs</translation>
    </message>
    <message>
        <source>almost pinned</source>
        <translation>beinahe gepinnt</translation>
    </message>
    <message>
        <source>GPUs free but unusable</source>
        <translation>GPUs frei, aber unbrauchbar</translation>
    </message>
    <message>
        <source>The real scheduler found no node for it, and nothing that was read explains that. It said: %1</source>
        <translation>Der echte Scheduler fand keinen Knoten für ihn, und nichts Gelesenes erklärt das. Er meldete: %1</translation>
    </message>
    <message numerus="yes">
        <source>It is down or about to be removed, so %n pod(s) will need another node.</source>
        <translation>
            <numerusform>Er ist ausgefallen oder wird gleich entfernt, daher braucht %n Pod einen anderen Knoten.</numerusform>
            <numerusform>Er ist ausgefallen oder wird gleich entfernt, daher brauchen %n Pods einen anderen Knoten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Once the others that must start anew have taken their room, %n pod(s) of its workload {finds|find} no node.</source>
        <translation>
            <numerusform>Sobald die anderen, die neu starten müssen, ihren Platz belegt haben, findet %n Pod seines Workloads keinen Knoten.</numerusform>
            <numerusform>Sobald die anderen, die neu starten müssen, ihren Platz belegt haben, finden %n Pods seines Workloads keinen Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>node is down or leaving</source>
        <translation>Knoten ausgefallen oder im Abbau</translation>
    </message>
    <message>
        <source>It is down or about to be removed.</source>
        <translation>Er ist ausgefallen oder wird gleich entfernt.</translation>
    </message>
    <message>
        <source>Its rollout would hang: no node takes a new pod while the old ones run. Make room, or set maxUnavailable.</source>
        <translation>Sein Rollout bliebe hängen: Kein Knoten nimmt einen neuen Pod, solange die alten laufen. Schaffen Sie Platz, oder setzen Sie maxUnavailable.</translation>
    </message>
</context>
<context>
    <name>claims</name>
    <message>
        <source>resource claims: %1</source>
        <translation>Resource-Claims: %1</translation>
    </message>
    <message>
        <source>selects by %1, which a device lacks</source>
        <translation>wählt nach %1, das einem Gerät fehlt</translation>
    </message>
    <message>
        <source>There is room, but the scheduler may choose %1, where its CPUs would be far from its devices. %2</source>
        <translation>Es gibt Platz, aber der Scheduler kann %1 wählen, wo seine CPUs fern von seinen Geräten lägen. %2</translation>
    </message>
    <message>
        <source>There is room, but on %1 its CPUs would be far from its devices. %2</source>
        <translation>Es gibt Platz, aber auf %1 lägen seine CPUs fern von seinen Geräten. %2</translation>
    </message>
    <message>
        <source>may get CPUs far from its devices</source>
        <translation>CPUs womöglich fern von den Geräten</translation>
    </message>
    <message>
        <source>would get CPUs far from its devices</source>
        <translation>CPUs lägen fern von den Geräten</translation>
    </message>
    <message>
        <source>Its claim %1 already has devices, which none of the nodes that it may use can reach.</source>
        <translation>Sein Claim %1 hat schon Geräte, die keiner der ihm erlaubten Knoten erreicht.</translation>
    </message>
    <message>
        <source>No node can give it its devices. %1 comes nearest. %2</source>
        <translation>Kein Knoten kann ihm seine Geräte geben. %1 kommt dem am nächsten. %2</translation>
    </message>
    <message>
        <source>%1 where its devices are</source>
        <translation>%1, wo seine Geräte sind</translation>
    </message>
    <message>
        <source>The nodes that could give it its devices turn it down for other reasons: %1.</source>
        <translation>Die Knoten, die ihm seine Geräte geben könnten, lehnen ihn aus anderen Gründen ab: %1.</translation>
    </message>
    <message numerus="yes">
        <source>It claims %1. Although %3 {GPU is|GPUs are} free, no one node can give it more than %2.</source>
        <translation>
            <numerusform>Er beansprucht %1. Obwohl %3 GPU frei ist, kann ihm kein einzelner Knoten mehr als %2 geben.</numerusform>
            <numerusform>Er beansprucht %1. Obwohl %3 GPUs frei sind, kann ihm kein einzelner Knoten mehr als %2 geben.</numerusform>
        </translation>
    </message>
    <message>
        <source>It claims %1, and no one node can give it more than %2.</source>
        <translation>Er beansprucht %1, und kein einzelner Knoten kann ihm mehr als %2 geben.</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) with {a NIC|NICs}</source>
        <translation>
            <numerusform>%n GPU mit NIC</numerusform>
            <numerusform>%n GPUs mit NICs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of devices</source>
        <translation>
            <numerusform>%n Gerätepaar</numerusform>
            <numerusform>%n Gerätepaare</numerusform>
        </translation>
    </message>
    <message>
        <source>claims %1; at most %2 would fit</source>
        <translation>will %1; Platz für höchstens %2</translation>
    </message>
    <message>
        <source>%1 or an alternative</source>
        <translation>%1 oder eine Alternative</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU partition(s)</source>
        <translation>
            <numerusform>%n GPU-Partition</numerusform>
            <numerusform>%n GPU-Partitionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NIC(s)</source>
        <translation>
            <numerusform>%n NIC</numerusform>
            <numerusform>%n NICs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>%n CPU</numerusform>
            <numerusform>%n CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>%n Gerät</numerusform>
            <numerusform>%n Geräte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {GPU|GPUs, each} with a NIC on its PCIe root</source>
        <translation>
            <numerusform>%n GPU mit einer NIC an ihrem PCIe-Root</numerusform>
            <numerusform>%n GPUs, jede mit einer NIC an ihrem PCIe-Root</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of %1 and %2 on one PCIe root</source>
        <translation>
            <numerusform>%n Paar aus %1 und %2 an einem PCIe-Root</numerusform>
            <numerusform>%n Paare aus %1 und %2 an je einem PCIe-Root</numerusform>
        </translation>
    </message>
    <message>
        <source>no devices</source>
        <translation>keine Geräte</translation>
    </message>
    <message>
        <source>%1 on NUMA %2</source>
        <translation>%1 auf NUMA %2</translation>
    </message>
    <message>
        <source>The claims ask for devices of other classes.</source>
        <translation>Die Claims verlangen Geräte anderer Klassen.</translation>
    </message>
    <message>
        <source>The claims&apos; selectors ask for something else.</source>
        <translation>Die Selektoren der Claims verlangen etwas anderes.</translation>
    </message>
    <message>
        <source>The claims do not tolerate a taint of the device.</source>
        <translation>Die Claims tolerieren einen Taint des Geräts nicht.</translation>
    </message>
    <message>
        <source>The driver states no %1, which the claims&apos; constraints need.</source>
        <translation>Der Treiber gibt %1 nicht an, doch die Bedingungen der Claims brauchen diese Angabe.</translation>
    </message>
    <message>
        <source>The claims need more free devices of the class %1 on the same %2.</source>
        <translation>Die Claims brauchen mehr freie Geräte der Klasse %1, die darin übereinstimmen: %2.</translation>
    </message>
    <message>
        <source>No claim can get all that it needs on this node.</source>
        <translation>Kein Claim bekommt auf diesem Knoten alles, was er braucht.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {is|are} free, but no waiting pod&apos;s claim can use {it|them}. %2</source>
        <translation>
            <numerusform>%1 ist frei, aber kein Claim eines wartenden Pods kann sie nutzen. %2</numerusform>
            <numerusform>%1 sind frei, aber kein Claim eines wartenden Pods kann sie nutzen. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {is|are} free, but no pod&apos;s claim could use {it|them}. %2</source>
        <translation>
            <numerusform>%1 ist frei, aber kein Claim eines Pods könnte sie nutzen. %2</numerusform>
            <numerusform>%1 sind frei, aber kein Claim eines Pods könnte sie nutzen. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>no devices for its claims</source>
        <translation>keine Geräte für seine Claims</translation>
    </message>
    <message>
        <source>claim elsewhere</source>
        <translation>Claim anderswo</translation>
    </message>
    <message>
        <source>search given up</source>
        <translation>Suche aufgegeben</translation>
    </message>
    <message>
        <source>Its claim %1 already has devices, which this node cannot reach.</source>
        <translation>Sein Claim %1 hat bereits Geräte, die dieser Knoten nicht erreicht.</translation>
    </message>
    <message>
        <source>Resource claims</source>
        <translation>Resource-Claims</translation>
    </message>
    <message>
        <source>Holds pods to the nodes that have free devices for their resource claims.</source>
        <translation>Beschränkt Pods auf Knoten, die freie Geräte für ihre Resource-Claims haben.</translation>
    </message>
    <message>
        <source>It claims %1</source>
        <translation>Er beansprucht %1</translation>
    </message>
    <message>
        <source>Alternative %2: %1</source>
        <translation>Alternative %2: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This node has no device of that class.</source>
        <translation>Dieser Knoten hat kein Gerät dieser Klasse.</translation>
    </message>
    <message>
        <source>chosen, as the first in the driver&apos;s list that will do.</source>
        <translation>gewählt, als erstes passendes in der Liste des Treibers.</translation>
    </message>
    <message>
        <source>free, and would do.</source>
        <translation>frei und passend.</translation>
    </message>
    <message>
        <source>would overlap with partitions that are in use.</source>
        <translation>Überschneidung mit belegten Partitionen.</translation>
    </message>
    <message>
        <source>no %1 is stated, which a constraint needs.</source>
        <translation>%1 ist nicht angegeben, wird aber von einer Bedingung gebraucht.</translation>
    </message>
    <message>
        <source>free, but no free device of %1 is on the same %2.</source>
        <translation>frei, aber kein freies Gerät von %1 stimmt hierin überein: %2.</translation>
    </message>
    <message>
        <source>free, but too few free devices of %1 are on the same %2.</source>
        <translation>frei, aber zu wenige freie Geräte von %1 stimmen hierin überein: %2.</translation>
    </message>
    <message>
        <source>undecided, since Numascape does not evaluate %1.</source>
        <translation>unentschieden, da Numascape %1 nicht auswertet.</translation>
    </message>
    <message>
        <source>the selector %1 fails with “%2”.</source>
        <translation>der Selektor %1 scheitert mit „%2“.</translation>
    </message>
    <message>
        <source>turned down by the class&apos;s selector %1</source>
        <translation>abgelehnt vom Selektor der Klasse %1</translation>
    </message>
    <message>
        <source>turned down by the selector %1</source>
        <translation>abgelehnt vom Selektor %1</translation>
    </message>
    <message>
        <source>allocated to the claim %1.</source>
        <translation>dem Claim %1 zugeteilt.</translation>
    </message>
    <message>
        <source>in use by %1.</source>
        <translation>belegt von %1.</translation>
    </message>
    <message>
        <source>no capacity %1 is stated.</source>
        <translation>die Kapazität %1 ist nicht angegeben.</translation>
    </message>
    <message>
        <source>no one claim may take that much of %1.</source>
        <translation>kein einzelner Claim darf so viel von %1 nehmen.</translation>
    </message>
    <message>
        <source>only %1 of %2 is left, and it needs %3.</source>
        <translation>von %2 ist nur %1 übrig, und er braucht %3.</translation>
    </message>
    <message>
        <source>too small.</source>
        <translation>zu klein.</translation>
    </message>
    <message>
        <source>tainted with %1, which it does not tolerate.</source>
        <translation>mit dem Taint %1, den er nicht toleriert.</translation>
    </message>
    <message>
        <source>Claimed devices</source>
        <translation>Beanspruchte Geräte</translation>
    </message>
    <message>
        <source>Its claim %1 has %2 from %3.</source>
        <translation>Sein Claim %1 hat %2 von %3.</translation>
    </message>
    <message>
        <source>claim missing</source>
        <translation>Claim fehlt</translation>
    </message>
    <message>
        <source>It uses the resource claim %1, which does not exist in the namespace %2.</source>
        <translation>Er nutzt den Resource-Claim %1, den es im Namespace %2 nicht gibt.</translation>
    </message>
    <message>
        <source>template missing</source>
        <translation>Vorlage fehlt</translation>
    </message>
    <message>
        <source>It uses the claim template %1, which does not exist in the namespace %2.</source>
        <translation>Er nutzt die Claim-Vorlage %1, die es im Namespace %2 nicht gibt.</translation>
    </message>
    <message>
        <source>claim templates, of which none was read</source>
        <translation>Claim-Vorlagen, von denen keine gelesen wurde</translation>
    </message>
    <message>
        <source>claim being deleted</source>
        <translation>Claim wird gelöscht</translation>
    </message>
    <message>
        <source>Its resource claim %1 is being deleted.</source>
        <translation>Sein Resource-Claim %1 wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>A selector of the class %1</source>
        <translation>Ein Selektor der Klasse %1</translation>
    </message>
    <message>
        <source>A selector of its request %1</source>
        <translation>Ein Selektor seiner Anfrage %1</translation>
    </message>
    <message>
        <source>selector not modelled</source>
        <translation>Selektor nicht modelliert</translation>
    </message>
    <message>
        <source>%1 uses %2, which Numascape does not evaluate. So the pod is left pending, although a real scheduler may place it.</source>
        <translation>%1 verwendet %2, was Numascape nicht auswertet. Der Pod bleibt daher wartend, auch wenn ein echter Scheduler ihn platzieren könnte.</translation>
    </message>
    <message>
        <source>a selector that uses %1</source>
        <translation>ein Selektor, der %1 verwendet</translation>
    </message>
    <message>
        <source>selector fails</source>
        <translation>Selektor scheitert</translation>
    </message>
    <message>
        <source>%1 reads %2, which the device %3 of %4 does not have. That is an error, and stops the scheduler for every node. Take that test out, or put has() before it.</source>
        <translation>%1 liest %2, was das Gerät %3 von %4 nicht hat. Das ist ein Fehler und stoppt den Scheduler für alle Knoten. Entfernen Sie diese Prüfung, oder stellen Sie has() davor.</translation>
    </message>
    <message>
        <source>%1 fails on the device %3 of %4 with “%2”. That stops the scheduler for every node, until the selector is corrected.</source>
        <translation>%1 scheitert am Gerät %3 von %4 mit „%2“. Das stoppt den Scheduler für alle Knoten, bis der Selektor korrigiert ist.</translation>
    </message>
    <message>
        <source>device list incomplete</source>
        <translation>Geräteliste unvollständig</translation>
    </message>
    <message>
        <source>Its request %1 asks for all devices of a node, but the driver has published only part of %2. That stops the scheduler for every node.</source>
        <translation>Seine Anfrage %1 verlangt alle Geräte eines Knotens, aber der Treiber hat nur einen Teil von %2 veröffentlicht. Das stoppt den Scheduler für alle Knoten.</translation>
    </message>
    <message>
        <source>device list invalid</source>
        <translation>Geräteliste ungültig</translation>
    </message>
    <message>
        <source>The driver lists the device %1 twice in %2. That stops the scheduler for every node.</source>
        <translation>Der Treiber führt das Gerät %1 in %2 zweimal auf. Das stoppt den Scheduler für alle Knoten.</translation>
    </message>
    <message>
        <source>None of the alternatives that it would take is free here: %1.</source>
        <translation>Keine der Alternativen, die er nehmen würde, ist hier frei: %1.</translation>
    </message>
    <message>
        <source>It claims %1, and this node has none.</source>
        <translation>Er beansprucht %1, und dieser Knoten hat keines.</translation>
    </message>
    <message>
        <source>It claims %1, and none of this node&apos;s passes its selectors.</source>
        <translation>Er beansprucht %1, und kein Gerät dieses Knotens erfüllt seine Selektoren.</translation>
    </message>
    <message numerus="yes">
        <source>It claims %1, and this node has only %n that {suits|suit} it.</source>
        <translation>
            <numerusform>Er beansprucht %1, und dieser Knoten hat nur %n passendes.</numerusform>
            <numerusform>Er beansprucht %1, und dieser Knoten hat nur %n passende.</numerusform>
        </translation>
    </message>
    <message>
        <source>It claims %1, and none that suits it is free here.</source>
        <translation>Er beansprucht %1, und hier ist kein passendes frei.</translation>
    </message>
    <message numerus="yes">
        <source>It claims %1, and only %n that {suits it is|suit it are} free here.</source>
        <translation>
            <numerusform>Er beansprucht %1, und hier ist nur %n passendes frei.</numerusform>
            <numerusform>Er beansprucht %1, und hier sind nur %n passende frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enough devices are free here, but not enough that differ in %1.</source>
        <translation>Hier sind genug Geräte frei, aber nicht genug, die sich in %1 unterscheiden.</translation>
    </message>
    <message>
        <source>Enough devices are free here, but its claim needs them on the same %1, and too few of the free ones are.</source>
        <translation>Hier sind genug Geräte frei, aber zu wenige davon stimmen überein, wie sein Claim es verlangt: %1.</translation>
    </message>
    <message>
        <source>device class missing</source>
        <translation>Geräteklasse fehlt</translation>
    </message>
    <message>
        <source>Its request %1 asks for the device class %2, which does not exist.</source>
        <translation>Seine Anfrage %1 verlangt die Geräteklasse %2, die es nicht gibt.</translation>
    </message>
    <message>
        <source>claim too large</source>
        <translation>Claim zu groß</translation>
    </message>
    <message numerus="yes">
        <source>One claim asks for %n device(s), and Kubernetes allows %1. Divide it in two.</source>
        <translation>
            <numerusform>Ein Claim verlangt %n Gerät, und Kubernetes erlaubt %1. Teilen Sie ihn in zwei.</numerusform>
            <numerusform>Ein Claim verlangt %n Geräte, und Kubernetes erlaubt %1. Teilen Sie ihn in zwei.</numerusform>
        </translation>
    </message>
    <message>
        <source>claim contradicts itself</source>
        <translation>Claim widerspricht sich</translation>
    </message>
    <message>
        <source>Its request %1 asks for all devices, but %2 of %3 breaks a constraint of the claim. That stops the scheduler for every node.</source>
        <translation>Seine Anfrage %1 verlangt alle Geräte, aber %2 von %3 verletzt eine Bedingung des Claims. Das stoppt den Scheduler für alle Knoten.</translation>
    </message>
    <message>
        <source>no such devices</source>
        <translation>keine solchen Geräte</translation>
    </message>
    <message>
        <source>no device suits</source>
        <translation>kein Gerät passt</translation>
    </message>
    <message>
        <source>too few devices</source>
        <translation>zu wenige Geräte</translation>
    </message>
    <message>
        <source>devices not together</source>
        <translation>Geräte nicht beieinander</translation>
    </message>
    <message>
        <source>devices overlooked</source>
        <translation>Geräte übersehen</translation>
    </message>
    <message>
        <source>too few free devices</source>
        <translation>zu wenige freie Geräte</translation>
    </message>
    <message>
        <source>Its claims allow so many combinations of these devices that the search was given up, as the scheduler does after ten seconds.</source>
        <translation>Seine Claims erlauben so viele Kombinationen dieser Geräte, dass die Suche aufgegeben wurde, wie es der Scheduler nach zehn Sekunden tut.</translation>
    </message>
    <message>
        <source>Too few devices that suit it are free here to serve all its requests at once.</source>
        <translation>Hier sind zu wenige passende Geräte frei, um alle seine Anfragen zugleich zu erfüllen.</translation>
    </message>
    <message>
        <source>The free devices would do, but Kubernetes 1.34 tests the capacity of the wrong device, and so overlooks them. That is mended in 1.35.</source>
        <translation>Die freien Geräte würden reichen, aber Kubernetes 1.34 prüft die Kapazität des falschen Geräts und übersieht sie deshalb. Das ist in 1.35 behoben.</translation>
    </message>
    <message>
        <source>The free partitions would do, but the scheduler goes on counting those that it has tried and passed over, and so overlooks them.</source>
        <translation>Die freien Partitionen würden reichen, aber der Scheduler zählt die bereits versuchten und übergangenen weiter mit und übersieht sie deshalb.</translation>
    </message>
    <message>
        <source>PCIe root</source>
        <translation>PCIe-Root</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA-Knoten</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s) of the class %1</source>
        <translation>
            <numerusform>%n Gerät der Klasse %1</numerusform>
            <numerusform>%n Geräte der Klasse %1</numerusform>
        </translation>
    </message>
    <message>
        <source>all devices of the class %1</source>
        <translation>alle Geräte der Klasse %1</translation>
    </message>
    <message numerus="yes">
        <source>It claims %1, each with a device of %2 on the same %3, but of the %4 free here %n {has|have} one.</source>
        <translation>
            <numerusform>Er beansprucht %1, jedes mit einem Gerät von %2, das hierin übereinstimmt: %3; von den %4 hier freien hat aber %n eines.</numerusform>
            <numerusform>Er beansprucht %1, jedes mit einem Gerät von %2, das hierin übereinstimmt: %3; von den %4 hier freien haben aber %n eines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cloudpods</name>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>A VM runs only on a host of its own architecture.</source>
        <translation>Eine VM läuft nur auf einem Host ihrer Architektur.</translation>
    </message>
    <message>
        <source>CPU overcommit</source>
        <translation>CPU-Überbuchung</translation>
    </message>
    <message>
        <source>How many vCPUs are promised for each real CPU.</source>
        <translation>Wie viele vCPUs je echter CPU zugesagt werden.</translation>
    </message>
    <message>
        <source>Memory overcommit</source>
        <translation>Speicherüberbuchung</translation>
    </message>
    <message>
        <source>How many times over the memory is promised.</source>
        <translation>Wievielfach der Speicher zugesagt wird.</translation>
    </message>
    <message>
        <source>Memory in hugepages</source>
        <translation>Speicher in Hugepages</translation>
    </message>
    <message>
        <source>Hugepages cannot be overcommitted.</source>
        <translation>Hugepages lassen sich nicht überbuchen.</translation>
    </message>
    <message>
        <source>Most vCPUs in one VM</source>
        <translation>Max. vCPUs je VM</translation>
    </message>
    <message>
        <source>KVM&apos;s limit on this host; 0 for none.</source>
        <translation>Das Limit von KVM auf diesem Host; 0 für keines.</translation>
    </message>
    <message>
        <source>Kept for the host itself; no VM gets it.</source>
        <translation>Bleibt dem Host selbst vorbehalten; keine VM erhält es.</translation>
    </message>
    <message>
        <source>Meant for VMs with a device, summed over the host&apos;s GPUs.</source>
        <translation>Für VMs mit einem Gerät gedacht, summiert über die GPUs des Hosts.</translation>
    </message>
    <message>
        <source>Host&apos;s CPU reserve</source>
        <translation>CPU-Reserve des Hosts</translation>
    </message>
    <message>
        <source>Host&apos;s memory reserve (MiB)</source>
        <translation>Speicherreserve des Hosts (MiB)</translation>
    </message>
    <message>
        <source>CPU reserve for GPUs</source>
        <translation>CPU-Reserve für GPUs</translation>
    </message>
    <message>
        <source>Memory reserve for GPUs (MiB)</source>
        <translation>Speicherreserve für GPUs (MiB)</translation>
    </message>
    <message>
        <source>Hypervisor</source>
        <translation>Hypervisor</translation>
    </message>
    <message>
        <source>A container may run on a host of any architecture.</source>
        <translation>Ein Container darf auf Hosts jeder Architektur laufen.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Bare metal</source>
        <translation>Bare Metal</translation>
    </message>
    <message>
        <source>Extra CPUs</source>
        <translation>Zusatz-CPUs</translation>
    </message>
    <message>
        <source>They must be free beside the vCPUs when the VM is placed.</source>
        <translation>Sie müssen beim Platzieren der VM neben den vCPUs frei sein.</translation>
    </message>
    <message>
        <source>Passthrough devices</source>
        <translation>Passthrough-Geräte</translation>
    </message>
    <message>
        <source>A VM with a device may use the host&apos;s reserve for GPUs.</source>
        <translation>Eine VM mit einem Gerät darf die GPU-Reserve des Hosts nutzen.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Of a VM that is already on a host. A stopped one takes no room.</source>
        <translation>Gilt für eine VM, die schon auf einem Host liegt. Eine gestoppte belegt keinen Platz.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Being created</source>
        <translation>Wird erstellt</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Overcommitted</source>
        <translation>Überbucht</translation>
    </message>
    <message>
        <source>Other VMs</source>
        <translation>Andere VMs</translation>
    </message>
    <message>
        <source>Host&apos;s reserve</source>
        <translation>Host-Reserve</translation>
    </message>
    <message>
        <source>GPU reserve</source>
        <translation>GPU-Reserve</translation>
    </message>
    <message>
        <source>VMs that fit</source>
        <translation>VMs, die passen</translation>
    </message>
    <message>
        <source>vCPUs</source>
        <translation>vCPUs</translation>
    </message>
    <message>
        <source>The VM has a device, so it may use the CPUs that are kept for GPUs.</source>
        <translation>Die VM hat ein Gerät und darf daher die für GPUs reservierten CPUs nutzen.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Cloudpods adds the GPU reserve although it never set it aside, and so can promise more memory than the host has.</source>
        <translation>Cloudpods addiert die GPU-Reserve, ohne sie je abgezogen zu haben, und kann so mehr Speicher zusagen, als der Host hat.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>bad annotation</source>
        <translation>Annotation falsch</translation>
    </message>
    <message>
        <source>The annotation %1 must be running, creating or stopped.</source>
        <translation>Die Annotation %1 muss running, creating oder stopped sein.</translation>
    </message>
    <message>
        <source>The annotation %1 must be a whole number from 0 up.</source>
        <translation>Die Annotation %1 muss eine ganze Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>other architecture</source>
        <translation>andere Architektur</translation>
    </message>
    <message>
        <source>Cloudpods takes %1 for x86, and the host is %2. Write aarch64.</source>
        <translation>Cloudpods hält %1 für x86, und der Host ist %2. Schreiben Sie aarch64.</translation>
    </message>
    <message>
        <source>The VM is for %1, and the host is %2.</source>
        <translation>Die VM ist für %1, und der Host ist %2.</translation>
    </message>
    <message>
        <source>over vCPU limit</source>
        <translation>über vCPU-Limit</translation>
    </message>
    <message>
        <source>The VM needs %1 of memory, but after overcommit and reserves %2 are free.</source>
        <translation>Die VM braucht %1 Speicher, aber nach Überbuchung und Reserven sind %2 frei.</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Der Host</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n such VM(s). No CPU is pinned: all VMs share them.</source>
        <translation>
            <numerusform>Es ist Platz für %n solche VM. Keine CPU wird gepinnt: Alle VMs teilen sie sich.</numerusform>
            <numerusform>Es ist Platz für %n solche VMs. Keine CPU wird gepinnt: Alle VMs teilen sie sich.</numerusform>
        </translation>
    </message>
    <message>
        <source>The VM asks for neither CPUs nor memory, so nothing is checked.</source>
        <translation>Die VM fordert weder CPUs noch Speicher an, daher wird nichts geprüft.</translation>
    </message>
    <message>
        <source>Promised to VMs</source>
        <translation>Den VMs zugesagt</translation>
    </message>
    <message numerus="yes">
        <source>%n more vCPU(s) {is|are} kept for VMs with a device.</source>
        <translation>
            <numerusform>%n weitere vCPU ist für VMs mit einem Gerät reserviert.</numerusform>
            <numerusform>%n weitere vCPUs sind für VMs mit einem Gerät reserviert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stopped VM(s) {takes|take} no room.</source>
        <translation>
            <numerusform>%n gestoppte VM belegt keinen Platz.</numerusform>
            <numerusform>%n gestoppte VMs belegen keinen Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>the saved state of the VM %1 does not fit this host</source>
        <translation>der gespeicherte Zustand der VM %1 passt nicht zu diesem Host</translation>
    </message>
    <message>
        <source>other agent</source>
        <translation>anderer Agent</translation>
    </message>
    <message>
        <source>Cloudpods places VMs only on its own hosts, and this node has another agent.</source>
        <translation>Cloudpods platziert VMs nur auf eigenen Hosts, und dieser Knoten hat einen anderen Agenten.</translation>
    </message>
    <message numerus="yes">
        <source>%n more {fits|fit}</source>
        <translation>
            <numerusform>noch %n passt</numerusform>
            <numerusform>noch %n passen</numerusform>
        </translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>Cloudpods host</source>
        <translation>Cloudpods-Host</translation>
    </message>
    <message>
        <source>Cloudpods, for VMs</source>
        <translation>Cloudpods, für VMs</translation>
    </message>
    <message>
        <source>the least</source>
        <translation>das Minimum</translation>
    </message>
    <message>
        <source>Only a host that is less than half full of both gets this score.</source>
        <translation>Diese Punkte erhält nur ein Host, der bei beidem weniger als halb voll ist.</translation>
    </message>
    <message>
        <source>The host has no such VM, so nothing is taken off.</source>
        <translation>Der Host hat keine solche VM, daher wird nichts abgezogen.</translation>
    </message>
    <message>
        <source>VMs of %1</source>
        <translation>VMs von %1</translation>
    </message>
    <message>
        <source>Low load</source>
        <translation>Geringe Last</translation>
    </message>
    <message>
        <source>Same project</source>
        <translation>Gleiches Projekt</translation>
    </message>
    <message>
        <source>the saved state lacks the VM %1, which was placed on this host</source>
        <translation>im gespeicherten Zustand fehlt die VM %1, die auf diesem Host platziert wurde</translation>
    </message>
    <message numerus="yes">
        <source>The VM needs %1 {vCPU|vCPUs}, and %2 to spare. Once it runs, only the vCPUs count.</source>
        <translation>
            <numerusform>Die VM braucht %1 vCPU und zusätzlich %2. Sobald sie läuft, zählen nur die vCPUs.</numerusform>
            <numerusform>Die VM braucht %1 vCPUs und zusätzlich %2. Sobald sie läuft, zählen nur die vCPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The VM needs %1 {CPU|CPUs}, but KVM on this host allows one VM at most %2.</source>
        <translation>
            <numerusform>Die VM braucht %1 CPU, aber KVM erlaubt auf diesem Host höchstens %2 je VM.</numerusform>
            <numerusform>Die VM braucht %1 CPUs, aber KVM erlaubt auf diesem Host höchstens %2 je VM.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The VM needs %1 {CPU|CPUs}, but overcommit and reserves leave %2 free.</source>
        <translation>
            <numerusform>Die VM braucht %1 CPU, aber nach Überbuchung und Reserven sind %2 frei.</numerusform>
            <numerusform>Die VM braucht %1 CPUs, aber nach Überbuchung und Reserven sind %2 frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>For a %1 VM of %2, Cloudpods checks neither CPUs nor memory.</source>
        <translation>Bei %1-VMs von %2 prüft Cloudpods weder CPUs noch Speicher.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {vCPU runs|vCPUs run} on %2.</source>
        <translation>
            <numerusform>%1 vCPU läuft auf %2.</numerusform>
            <numerusform>%1 vCPUs laufen auf %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n real CPU(s)</source>
        <translation>
            <numerusform>%n echten CPU</numerusform>
            <numerusform>%n echten CPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>CPU overcommit %1×</source>
        <translation>CPU-Überbuchung %1×</translation>
    </message>
    <message>
        <source>memory overcommit %1×</source>
        <translation>Speicherüberbuchung %1×</translation>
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
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Exclusive CPUs</source>
        <translation>Exklusive CPUs</translation>
    </message>
    <message>
        <source>Memory on NUMA</source>
        <translation>Speicher auf NUMA</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>CPU requested</source>
        <translation>CPU angefordert</translation>
    </message>
    <message>
        <source>Memory requested</source>
        <translation>Speicher angefordert</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>NUMA nodes</source>
        <translation>NUMA-Knoten</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Sent to a refusing node</source>
        <translation>An ablehnenden Knoten</translation>
    </message>
    <message>
        <source>Stranded CPUs</source>
        <translation>CPUs brach</translation>
    </message>
    <message>
        <source>Stranded memory</source>
        <translation>Speicher brach</translation>
    </message>
    <message>
        <source>Stranded GPUs</source>
        <translation>GPUs brach</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Ohne Platz</translation>
    </message>
    <message>
        <source>First stranded pod</source>
        <translation>Erster Pod ohne Platz</translation>
    </message>
    <message>
        <source>Scheduler binds</source>
        <translation>Scheduler bindet</translation>
    </message>
    <message>
        <source>Would run</source>
        <translation>Würden laufen</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>QoS</source>
        <translation>QoS</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>On the node</source>
        <translation>Auf dem Knoten</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>Plugin</translation>
    </message>
    <message>
        <source>CPU requests</source>
        <translation>CPU-Anford.</translation>
    </message>
    <message>
        <source>CPU %</source>
        <translation>CPU %</translation>
    </message>
    <message>
        <source>CPU limits</source>
        <translation>CPU-Limits</translation>
    </message>
    <message>
        <source>Memory requests</source>
        <translation>Speicheranford.</translation>
    </message>
    <message>
        <source>Memory %</source>
        <translation>Speicher %</translation>
    </message>
    <message>
        <source>Memory limits</source>
        <translation>Speicherlimits</translation>
    </message>
    <message>
        <source>Allocatable CPU</source>
        <translation>CPU zuteilbar</translation>
    </message>
    <message>
        <source>Allocatable memory</source>
        <translation>Speicher zuteilbar</translation>
    </message>
    <message>
        <source>GPU requests</source>
        <translation>GPU-Anford.</translation>
    </message>
    <message>
        <source>Allocatable GPUs</source>
        <translation>GPUs zuteilbar</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Failed filter</source>
        <translation>Gescheitert an</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Nodes before</source>
        <translation>Knoten vorher</translation>
    </message>
    <message>
        <source>Nodes now</source>
        <translation>Knoten jetzt</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Pods before</source>
        <translation>Pods vorher</translation>
    </message>
    <message>
        <source>Pods now</source>
        <translation>Pods jetzt</translation>
    </message>
    <message>
        <source>CPUs before</source>
        <translation>CPUs vorher</translation>
    </message>
    <message>
        <source>CPUs now</source>
        <translation>CPUs jetzt</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>Verdrängte</translation>
    </message>
    <message>
        <source>Top priority</source>
        <translation>Höchste Priorität</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>Verdrängter Pod</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>If it stayed</source>
        <translation>Wenn er bliebe</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Disruption budget</source>
        <translation>Disruption-Budget</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>Bekannt aus</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
</context>
<context>
    <name>command</name>
    <message>
        <source>What is wrong today? Lists split pods, squeezed pools and traps, worst first.</source>
        <translation>Was stimmt heute nicht? Listet verstreute Pods, knappe Pools und Fallen auf, das Schlimmste zuerst.</translation>
    </message>
    <message>
        <source>Exit with status 3 on a finding this bad or worse: error, warning or note.</source>
        <translation>Bei einem Befund ab dieser Schwere mit Status 3 enden: error, warning oder note.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Name a variant with --variant ID=VALUE,ID=VALUE.</source>
        <translation>Geben Sie eine Variante mit --variant ID=VALUE,ID=VALUE an.</translation>
    </message>
    <message>
        <source>--%1 is needed</source>
        <translation>--%1 ist erforderlich</translation>
    </message>
    <message>
        <source>A set-up to try, such as topologyManagerPolicy=restricted,smt=off. It may be repeated.</source>
        <translation>Eine zu testende Konfiguration, etwa topologyManagerPolicy=restricted,smt=off. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>List what a variant of this cluster can set.</source>
        <translation>Auflisten, was eine Variante dieses Clusters einstellen kann.</translation>
    </message>
    <message>
        <source>How do the same pods fare under other settings?</source>
        <translation>Wie ergeht es denselben Pods mit anderen Einstellungen?</translation>
    </message>
    <message>
        <source>--selector takes KEY=VALUE,KEY=VALUE, not &quot;%1&quot;</source>
        <translation>--selector erwartet KEY=VALUE,KEY=VALUE, nicht „%1“</translation>
    </message>
    <message>
        <source>say what to lose: --node and --selector, or --all, or --each</source>
        <translation>geben Sie an, was ausfällt: --node und --selector, oder --all, oder --each</translation>
    </message>
    <message>
        <source>Can a node, a pool or a zone be lost? Where do its pods go?</source>
        <translation>Darf ein Knoten, ein Pool oder eine Zone ausfallen? Wohin kommen die Pods?</translation>
    </message>
    <message>
        <source>Lose this node. It may be repeated.</source>
        <translation>Diesen Knoten ausfallen lassen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Lose all nodes with these labels together.</source>
        <translation>Alle Knoten mit diesen Labels zugleich ausfallen lassen.</translation>
    </message>
    <message>
        <source>N+1: lose each node in turn, and list the worst first.</source>
        <translation>N+1: jeden Knoten reihum ausfallen lassen, den schlimmsten Fall zuerst nennen.</translation>
    </message>
    <message>
        <source>Lose each group of nodes in turn, by the value of this label.</source>
        <translation>Jede Knotengruppe reihum ausfallen lassen, nach dem Wert dieses Labels.</translation>
    </message>
    <message>
        <source>Judge one pod against every node, and say why.</source>
        <translation>Einen Pod gegen jeden Knoten prüfen und das Urteil begründen.</translation>
    </message>
    <message>
        <source>Tell the story on this node, with what would help.</source>
        <translation>Den Ablauf auf diesem Knoten erklären, samt Abhilfen.</translation>
    </message>
    <message>
        <source>--curve is for one pod, not a mix</source>
        <translation>--curve gilt für einen Pod, nicht für einen Mix</translation>
    </message>
    <message>
        <source>How many more copies of a pod, or of a mix of pods, would run?</source>
        <translation>Wie viele weitere Kopien eines Pods oder eines Pod-Mixes würden laufen?</translation>
    </message>
    <message>
        <source>The pod to copy. Repeat it for a mix, with each pod&apos;s count in one set.</source>
        <translation>Der zu kopierende Pod. Für einen Mix wiederholen, mit der Anzahl jedes Pods in einem Satz.</translation>
    </message>
    <message>
        <source>Also count the pod at other CPU sizes.</source>
        <translation>Den Pod auch mit anderen CPU-Größen zählen.</translation>
    </message>
    <message>
        <source>Which pods must move, and where, for one pod to run?</source>
        <translation>Welche Pods müssen wohin umziehen, damit ein Pod läuft?</translation>
    </message>
    <message>
        <source>Make room on this node alone.</source>
        <translation>Nur auf diesem Knoten Platz schaffen.</translation>
    </message>
    <message>
        <source>The most pods to move.</source>
        <translation>Höchstzahl zu verschiebender Pods.</translation>
    </message>
    <message>
        <source>The pod must also not be split across NUMA nodes.</source>
        <translation>Der Pod darf außerdem nicht über NUMA-Knoten verstreut werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} left pending.</source>
        <translation>
            <numerusform>%n Pod wartet weiter.</numerusform>
            <numerusform>%n Pods warten weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the timeline, or place every pending pod, and show what each one gets.</source>
        <translation>Die Zeitleiste abspielen oder alle wartenden Pods platzieren, und zeigen, was jeder erhält.</translation>
    </message>
    <message>
        <source>Write the resulting scenario to this file.</source>
        <translation>Das entstandene Szenario in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>this picture is about a pod: name one with --pod</source>
        <translation>dieses Bild handelt von einem Pod: Nennen Sie einen mit --pod</translation>
    </message>
    <message>
        <source>One of %1.</source>
        <translation>Zur Wahl: %1.</translation>
    </message>
    <message>
        <source>Draw a view as PNG, SVG or PDF.</source>
        <translation>Eine Ansicht als PNG, SVG oder PDF zeichnen.</translation>
    </message>
    <message>
        <source>The node to show.</source>
        <translation>Der zu zeigende Knoten.</translation>
    </message>
    <message>
        <source>The pod to ask about.</source>
        <translation>Der Pod, um den es geht.</translation>
    </message>
    <message>
        <source>In pixels, such as 1920x1080.</source>
        <translation>In Pixeln, etwa 1920x1080.</translation>
    </message>
    <message>
        <source>Write a numbered file for each step of the timeline.</source>
        <translation>Für jeden Schritt der Zeitleiste eine nummerierte Datei schreiben.</translation>
    </message>
    <message>
        <source>Show the nodes, machines and pods that were read.</source>
        <translation>Die gelesenen Knoten, Maschinen und Pods zeigen.</translation>
    </message>
    <message>
        <source>--%1 can be given only once</source>
        <translation>--%1 darf nur einmal angegeben werden</translation>
    </message>
    <message>
        <source>Multiply the pods by this.</source>
        <translation>Die Pods mit diesem Faktor multiplizieren.</translation>
    </message>
    <message>
        <source>The most of the CPUs, memory and GPUs that may be requested.</source>
        <translation>Höchster Anteil an CPUs, Speicher und GPUs, der angefordert sein darf.</translation>
    </message>
    <message>
        <source>A whole zone may be lost.</source>
        <translation>Eine ganze Zone darf ausfallen.</translation>
    </message>
    <message>
        <source>Spread the machines over this many zones, not the cluster&apos;s own.</source>
        <translation>Die Maschinen auf so viele Zonen verteilen statt auf die des Clusters.</translation>
    </message>
    <message>
        <source>Kubernetes objects, hardware or a saved scenario; - is standard input.</source>
        <translation>Kubernetes-Objekte, Hardware oder ein gespeichertes Szenario; - ist die Standardeingabe.</translation>
    </message>
    <message>
        <source>Give every pod to this kind of scheduler: %1.</source>
        <translation>Jeden Pod dieser Art von Scheduler übergeben: %1.</translation>
    </message>
    <message>
        <source>The weight of Volcano&apos;s numa-aware plugin.</source>
        <translation>Das Gewicht von Volcanos Plugin numa-aware.</translation>
    </message>
    <message>
        <source>Also read the live cluster of this kubectl context.</source>
        <translation>Auch den Live-Cluster dieses kubectl-Kontexts lesen.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>name at least one file, or - for standard input</source>
        <translation>nennen Sie mindestens eine Datei, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“</translation>
    </message>
    <message>
        <source>--%1 would overwrite the input %2; choose another file</source>
        <translation>--%1 würde die Eingabe %2 überschreiben; wählen Sie eine andere Datei</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“</translation>
    </message>
    <message>
        <source>the answer cannot be written: %1</source>
        <translation>die Antwort lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>Print this table alone, with all its rows.</source>
        <translation>Nur diese Tabelle ausgeben, mit allen Zeilen.</translation>
    </message>
    <message>
        <source>Write the scenario, with the first proposal applied, to this file.</source>
        <translation>Das Szenario mit dem ersten Vorschlag in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>Also write the answer to this file, as a PDF report.</source>
        <translation>Die Antwort auch als PDF-Bericht in diese Datei schreiben.</translation>
    </message>
    <message>
        <source>How many orders of arrival to try.</source>
        <translation>Wie viele Ankunftsfolgen probiert werden.</translation>
    </message>
    <message>
        <source>The seed from which orders and ties are drawn.</source>
        <translation>Der Startwert, mit dem Reihenfolgen und Gleichstände ausgelost werden.</translation>
    </message>
    <message>
        <source>Numascape shows which node, NUMA node, cores and threads a pod gets, and why.</source>
        <translation>Numascape zeigt, welchen Knoten und NUMA-Knoten, welche Kerne und Threads ein Pod erhält, und warum.</translation>
    </message>
    <message>
        <source>numascape [FILE...] opens the window.</source>
        <translation>numascape [DATEI...] öffnet das Fenster.</translation>
    </message>
    <message>
        <source>numascape COMMAND FILE... [OPTION...] answers in the terminal:</source>
        <translation>numascape BEFEHL DATEI... [OPTION...] antwortet im Terminal:</translation>
    </message>
    <message>
        <source>numascape COMMAND --help lists a command&apos;s options, and numascape --version the versions that are modelled.</source>
        <translation>numascape BEFEHL --help nennt die Optionen eines Befehls, numascape --version die modellierten Versionen.</translation>
    </message>
    <message>
        <source>Modelled:</source>
        <translation>Modelliert:</translation>
    </message>
    <message>
        <source>try &quot;%1 --help&quot;</source>
        <translation>versuchen Sie „%1 --help“</translation>
    </message>
    <message>
        <source>there is no command or file &quot;%1&quot;</source>
        <translation>es gibt keinen Befehl und keine Datei „%1“</translation>
    </message>
    <message>
        <source>Also draw the answer as a 16:9 picture: PNG, SVG or PDF.</source>
        <translation>Die Antwort auch als 16:9-Bild zeichnen: PNG, SVG oder PDF.</translation>
    </message>
    <message>
        <source>name the scenario, and then the new files or a --context</source>
        <translation>nennen Sie das Szenario und dann die neuen Dateien oder einen --context</translation>
    </message>
    <message>
        <source>Give the scenario in the first file a new baseline from the others, and keep its changes.</source>
        <translation>Dem Szenario in der ersten Datei aus den übrigen einen neuen Ausgangsstand geben und seine Änderungen behalten.</translation>
    </message>
    <message>
        <source>no node has the label &quot;%1&quot;</source>
        <translation>kein Knoten hat das Label „%1“</translation>
    </message>
    <message>
        <source>A node label whose values take the place of the pools.</source>
        <translation>Ein Knoten-Label, dessen Werte an die Stelle der Pools treten.</translation>
    </message>
    <message>
        <source>--%1 needs the name of a file</source>
        <translation>--%1 braucht einen Dateinamen</translation>
    </message>
    <message>
        <source>--%1 - takes the place of the answer, so it cannot go with --output</source>
        <translation>--%1 - tritt an die Stelle der Antwort und geht daher nicht mit --output</translation>
    </message>
    <message>
        <source>--%1 and --%2 name the same file</source>
        <translation>--%1 und --%2 nennen dieselbe Datei</translation>
    </message>
    <message>
        <source>--%1 would destroy what was added to the saved scenario %2, such as a lesson, manifests or comments; choose another file</source>
        <translation>--%1 würde zerstören, was dem gespeicherten Szenario %2 hinzugefügt wurde, etwa eine Lektion, Manifeste oder Kommentare; wählen Sie eine andere Datei</translation>
    </message>
    <message>
        <source>the file has changed since it was read, so it was not overwritten</source>
        <translation>die Datei hat sich seit dem Lesen geändert und wurde daher nicht überschrieben</translation>
    </message>
    <message>
        <source>Before and after: what did the changes do to each pool and workload?</source>
        <translation>Vorher und nachher: Was haben die Änderungen in jedem Pool und Workload bewirkt?</translation>
    </message>
    <message>
        <source>Start after this step; 0, the baseline, by default.</source>
        <translation>Nach diesem Schritt beginnen; Standard ist 0, der Ausgangsstand.</translation>
    </message>
    <message>
        <source>End after this step; the last one by default.</source>
        <translation>Nach diesem Schritt enden; Standard ist der letzte.</translation>
    </message>
    <message>
        <source>Do not work out which nodes cannot be lost (N+1).</source>
        <translation>Nicht ermitteln, welche Knoten nicht ausfallen dürfen (N+1).</translation>
    </message>
    <message>
        <source>there is no machine type &quot;%1&quot;; use a Machine&apos;s name, a cloud&apos;s instance type or one of %2</source>
        <translation>es gibt keinen Maschinentyp „%1“; möglich sind der Name einer Machine, der Instanztyp einer Cloud oder: %2</translation>
    </message>
    <message>
        <source>Who asks for what? Adds up the pods by pool, namespace, workload or label.</source>
        <translation>Wer fordert was an? Summiert die Pods nach Pool, Namespace, Workload oder Label.</translation>
    </message>
    <message>
        <source>pool (the default), namespace, workload or label:KEY.</source>
        <translation>pool (Standard), namespace, workload oder label:KEY.</translation>
    </message>
    <message>
        <source>Also read what the pods have used from this Prometheus.</source>
        <translation>Auch aus diesem Prometheus lesen, was die Pods genutzt haben.</translation>
    </message>
    <message>
        <source>How far back to read; 7 days by default.</source>
        <translation>Wie weit zurück gelesen wird; Standard sind 7 Tage.</translation>
    </message>
    <message>
        <source>Only the series that match, such as %1.</source>
        <translation>Nur die passenden Zeitreihen, etwa %1.</translation>
    </message>
    <message>
        <source>A bearer token; otherwise that in %1, if any.</source>
        <translation>Ein Bearer-Token; sonst das in %1, falls vorhanden.</translation>
    </message>
    <message>
        <source>What does it cost? Divides the nodes&apos; prices among teams, and ranks the waste.</source>
        <translation>Was kostet es? Verteilt die Preise der Knoten auf Teams und ordnet die Verschwendung nach Größe.</translation>
    </message>
    <message>
        <source>namespace (the default), pool, workload or label:KEY.</source>
        <translation>namespace (Standard), pool, workload oder label:KEY.</translation>
    </message>
    <message>
        <source>The changes as a plan on one page: today, after, the saving and the risks.</source>
        <translation>Die Änderungen als Plan auf einer Seite: heute, danach, die Ersparnis und die Risiken.</translation>
    </message>
    <message>
        <source>Add this after the first page; may be repeated. One of %1.</source>
        <translation>Dies nach der ersten Seite anfügen; mehrfach möglich. Eines von %1.</translation>
    </message>
    <message>
        <source>What should pods ask for? Proposes requests from measured use.</source>
        <translation>Was sollten Pods anfordern? Schlägt Anforderungen nach der gemessenen Nutzung vor.</translation>
    </message>
    <message>
        <source>Size CPU by p95 (the default), p99, peak, p90, median or mean.</source>
        <translation>CPU nach p95 (Standard), p99, peak, p90, median oder mean bemessen.</translation>
    </message>
    <message>
        <source>Add so much to that figure.</source>
        <translation>So viel auf diesen Wert aufschlagen.</translation>
    </message>
    <message>
        <source>Add so much to the peak of memory; 15 by default.</source>
        <translation>So viel auf die Speicherspitze aufschlagen; Standard ist 15.</translation>
    </message>
    <message>
        <source>Only the workloads of this namespace.</source>
        <translation>Nur die Workloads dieses Namespace.</translation>
    </message>
    <message>
        <source>Only this workload. It may be repeated.</source>
        <translation>Nur dieser Workload. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The first proposal, which --save applies, resizes so many; 10 by default.</source>
        <translation>Der erste Vorschlag, den --save anwendet, ändert so viele; Standard sind 10.</translation>
    </message>
    <message>
        <source>Let a pod that no node takes evict pods of lower priority.</source>
        <translation>Ein Pod, den kein Knoten nimmt, darf Pods niedrigerer Priorität verdrängen.</translation>
    </message>
    <message>
        <source>Take the control plane and every kubelet to be of this version, such as 1.31.</source>
        <translation>Für die Control Plane und jedes Kubelet diese Version annehmen, etwa 1.31.</translation>
    </message>
    <message>
        <source>--%1 takes a version such as 1.31, not &quot;%2&quot;</source>
        <translation>--%1 erwartet eine Version wie 1.31, nicht „%2“</translation>
    </message>
    <message>
        <source>Change and fill only this pool.</source>
        <translation>Nur diesen Pool ändern und füllen.</translation>
    </message>
    <message>
        <source>Also count the copies that would run by evicting pods of lower priority.</source>
        <translation>Auch die Kopien zählen, die durch Verdrängen von Pods niedrigerer Priorität liefen.</translation>
    </message>
    <message>
        <source>How can we pay less? Right-sizes workloads, then removes the nodes that can go.</source>
        <translation>Wie zahlen wir weniger? Bemisst Workloads passend und entfernt dann entbehrliche Knoten.</translation>
    </message>
    <message>
        <source>How many workloads to right-size, those that free most first.</source>
        <translation>Wie viele Workloads passend bemessen werden, die ergiebigsten zuerst.</translation>
    </message>
    <message>
        <source>How many nodes of any pool may be lost.</source>
        <translation>Wie viele Knoten eines Pools ausfallen dürfen.</translation>
    </message>
    <message>
        <source>How many nodes does each pool need, and which can go?</source>
        <translation>Wie viele Knoten braucht jeder Pool, und welche können weg?</translation>
    </message>
    <message>
        <source>Size only this pool, on its own type or on this one. It may be repeated.</source>
        <translation>Nur diesen Pool bemessen, mit seinem eigenen Typ oder diesem. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Search the types that have a price for each pool&apos;s cheapest.</source>
        <translation>Unter den Typen mit Preis den günstigsten für jeden Pool suchen.</translation>
    </message>
    <message>
        <source>A type to buy for every pool: one of the cluster&apos;s, a Machine, a preset or a cloud&apos;s instance type. It may be repeated. Without it: each pool&apos;s own, and each Machine that no node has.</source>
        <translation>Ein Typ, der für jeden Pool gekauft wird: einer des Clusters, eine Machine, eine Vorgabe oder der Instanztyp einer Cloud. Mehrfach möglich. Ohne Angabe: der eigene jedes Pools und jede Machine, die kein Knoten hat.</translation>
    </message>
    <message>
        <source>Say when each pool runs out, if its pods grow by this much a month.</source>
        <translation>Angeben, wann jeder Pool voll ist, wenn seine Pods monatlich um so viel wachsen.</translation>
    </message>
    <message>
        <source>give either --pool or --control-plane</source>
        <translation>geben Sie entweder --pool oder --control-plane an</translation>
    </message>
    <message>
        <source>Which pods would another version of Kubernetes treat otherwise, and why?</source>
        <translation>Welche Pods würde eine andere Kubernetes-Version anders behandeln, und warum?</translation>
    </message>
    <message>
        <source>Only the kubelets of this pool, and the control plane if it is older.</source>
        <translation>Nur die Kubelets dieses Pools, und die Control Plane, falls sie älter ist.</translation>
    </message>
    <message>
        <source>Only the control plane.</source>
        <translation>Nur die Control Plane.</translation>
    </message>
    <message>
        <source>The kubelet of %1 refused this pod with %2. That node is not in the input, so what follows leaves out its labels and its other pods; add kubectl describe node %1.</source>
        <translation>Das Kubelet von %1 hat diesen Pod mit %2 abgelehnt. Dieser Knoten fehlt in der Eingabe, daher fehlen im Folgenden seine Labels und seine übrigen Pods; ergänzen Sie kubectl describe node %1.</translation>
    </message>
    <message>
        <source>name one lesson file</source>
        <translation>nennen Sie genau eine Lektionsdatei</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n step(s), and no mistake was found.</source>
        <translation>
            <numerusform>„%1“ hat %n Schritt, und es wurde kein Fehler gefunden.</numerusform>
            <numerusform>„%1“ hat %n Schritte, und es wurde kein Fehler gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>this lesson is no homework yet; add &quot;homework: true&quot; under its title</source>
        <translation>diese Lektion ist noch keine Hausaufgabe; schreiben Sie &quot;homework: true&quot; unter ihren Titel</translation>
    </message>
    <message>
        <source>name your lesson file, and then the folder with the students&apos; files</source>
        <translation>nennen Sie Ihre Lektionsdatei und dann den Ordner mit den Abgaben</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be marked; the last column says why</source>
        <translation>
            <numerusform>%n Datei konnte nicht bewertet werden; die letzte Spalte nennt den Grund</numerusform>
            <numerusform>%n Dateien konnten nicht bewertet werden; die letzte Spalte nennt den Grund</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists already; to replace it, name it with --out</source>
        <translation>%1 gibt es schon; um die Datei zu ersetzen, nennen Sie sie mit --out</translation>
    </message>
    <message>
        <source>Find the mistakes in a lesson, or in a student&apos;s answers.</source>
        <translation>Die Fehler in einer Lektion oder in einer Abgabe finden.</translation>
    </message>
    <message>
        <source>Copy a homework for students, without answers and solutions.</source>
        <translation>Eine Hausaufgabe zum Austeilen kopieren, ohne Antworten und Lösungen.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>Mark a folder of students&apos; files by your lesson, as CSV.</source>
        <translation>Einen Ordner mit Abgaben nach Ihrer Lektion bewerten, als CSV.</translation>
    </message>
    <message>
        <source>Draw a lesson as a PDF, with a page for each step.</source>
        <translation>Eine Lektion als PDF zeichnen, mit einer Seite je Schritt.</translation>
    </message>
    <message>
        <source>The file to write; by default, it is named after the lesson&apos;s.</source>
        <translation>Die zu schreibende Datei; sonst heißt sie wie die der Lektion.</translation>
    </message>
    <message>
        <source>Show the questions answered and the tasks solved.</source>
        <translation>Die Fragen beantwortet und die Aufgaben gelöst zeigen.</translation>
    </message>
    <message>
        <source>Measure the latencies of this computer&apos;s caches, memory and cores.</source>
        <translation>Die Latenzen der Caches, des Speichers und der Kerne dieses Computers messen.</translation>
    </message>
    <message>
        <source>How long to measure; 10 seconds by default.</source>
        <translation>Wie lange gemessen wird; standardmäßig 10 Sekunden.</translation>
    </message>
    <message>
        <source>Write the hardware and its latencies to a file that Numascape opens.</source>
        <translation>Die Hardware und ihre Latenzen in eine Datei schreiben, die Numascape öffnet.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} pending, asking for %1 and %2 of memory.</source>
        <translation>
            <numerusform>%n Pod wartet und fordert %1 und %2 Speicher an.</numerusform>
            <numerusform>%n Pods warten und fordern %1 und %2 Speicher an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Prometheus: %1 of %2 {piece|pieces} read</source>
        <translation>
            <numerusform>Prometheus: %1 von %2 Teil gelesen</numerusform>
            <numerusform>Prometheus: %1 von %2 Teilen gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>Usage: numascape %1 [OPTION...]</source>
        <translation>Aufruf: numascape %1 [OPTION...]</translation>
    </message>
    <message>
        <source>after &quot;lesson&quot; comes check, handout, mark or slides</source>
        <translation>auf &quot;lesson&quot; folgt check, handout, mark oder slides</translation>
    </message>
    <message>
        <source>cpu, memory, gpu, pods, any other resource, cpu-used, memory-used, exclusive, qos or score.</source>
        <translation>cpu, memory, gpu, pods, jede andere Ressource, cpu-used, memory-used, exclusive, qos oder score.</translation>
    </message>
    <message>
        <source>The version to go to, such as 1.35. By default, the control plane&apos;s while a kubelet lags behind, and else the next one.</source>
        <translation>Die Zielversion, etwa 1.35. Ohne Angabe die der Control Plane, solange ein Kubelet zurückliegt, sonst die nächste.</translation>
    </message>
    <message>
        <source>The cluster has no budgets, quotas, limit ranges, device taints, autoscalers or workloads beyond those in the input.</source>
        <translation>Der Cluster hat keine weiteren Budgets, Quotas, LimitRanges, Geräte-Taints, Autoscaler oder Workloads als die in der Eingabe.</translation>
    </message>
</context>
<context>
    <name>compare</name>
    <message>
        <source>Which setting is better?</source>
        <translation>Welche Einstellung ist besser?</translation>
    </message>
    <message>
        <source>choose at least one variant</source>
        <translation>wählen Sie mindestens eine Variante</translation>
    </message>
    <message>
        <source>Admitted</source>
        <translation>Zugelassen</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translation>Ausgerichtet</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>Nodes used</source>
        <translation>Genutzte Knoten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; admits the most pods: %2 of %3.</source>
        <translation>„%1“ lässt die meisten Pods zu: %2 von %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; admits as many pods as any, and aligns the most: %2.</source>
        <translation>„%1“ lässt nicht weniger Pods zu als andere und richtet die meisten aus: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does as well as any, on the fewest nodes: %2.</source>
        <translation>„%1“ ist nicht schlechter als andere und braucht die wenigsten Knoten: %2.</translation>
    </message>
    <message>
        <source>No variant is clearly better in pods admitted, pods aligned or nodes used.</source>
        <translation>Keine Variante ist bei zugelassenen Pods, ausgerichteten Pods oder genutzten Knoten klar besser.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>These lead, with no clear difference between them: %1.</source>
        <translation>Diese liegen vorn, ohne klaren Unterschied: %1.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Im Vergleich</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>split on %1</source>
        <translation>verstreut auf %1</translation>
    </message>
    <message>
        <source>shared CPUs on %1</source>
        <translation>gemeinsame CPUs auf %1</translation>
    </message>
    <message>
        <source>aligned on %1</source>
        <translation>ausgerichtet auf %1</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>Pods that change, in the input&apos;s order</source>
        <translation>Pods, die sich ändern, in Eingabereihenfolge</translation>
    </message>
    <message>
        <source>How the pods fare, in the input&apos;s order</source>
        <translation>Wie es den Pods ergeht, in Eingabereihenfolge</translation>
    </message>
    <message>
        <source>On shared CPUs</source>
        <translation>Auf gemeinsamen CPUs</translation>
    </message>
    <message>
        <source>Pods with &quot;%1&quot;</source>
        <translation>Pods mit „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%1 → %n pod(s)</source>
        <translation>
            <numerusform>%1 → %n Pod</numerusform>
            <numerusform>%1 → %n Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>Every running and pending pod is placed afresh. One that a node refuses goes on to the next-best node.</source>
        <translation>Jeder laufende und wartende Pod wird neu platziert. Wird er abgelehnt, geht er zum nächstbesten.</translation>
    </message>
    <message>
        <source>With &quot;%1&quot;, the CPUs are booked, but not pinned.</source>
        <translation>Mit „%1“ werden die CPUs gebucht, aber nicht gepinnt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is how the cluster is set up already.</source>
        <translation>„%1“ ist im Cluster bereits eingestellt.</translation>
    </message>
    <message>
        <source>Switch to %1, and place every pod afresh</source>
        <translation>Zu %1 wechseln und alle Pods neu platzieren</translation>
    </message>
    <message>
        <source>pending: %1</source>
        <translation>wartend: %1</translation>
    </message>
    <message numerus="yes">
        <source>With &quot;%1&quot;, the real scheduler would send %2 {pod|pods} to a node that refuses {it|them}.</source>
        <translation>
            <numerusform>Mit „%1“ würde der echte Scheduler %2 Pod an einen Knoten schicken, der ihn ablehnt.</numerusform>
            <numerusform>Mit „%1“ würde der echte Scheduler %2 Pods an einen Knoten schicken, der sie ablehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which setting is better for %1?</source>
        <translation>Welche Einstellung ist für %1 besser?</translation>
    </message>
    <message>
        <source>The pods of %1, and the pending ones that it is open to, are placed afresh on its nodes alone. One that a node refuses goes on to the next-best node. A scheduler&apos;s setting holds for all pools.</source>
        <translation>Die Pods von %1 und die wartenden, denen er offensteht, werden allein auf seinen Knoten neu platziert. Lehnt ein Knoten einen Pod ab, geht dieser zum nächstbesten. Eine Einstellung des Schedulers gilt für alle Pools.</translation>
    </message>
</context>
<context>
    <name>diff</name>
    <message>
        <source>Free CPUs</source>
        <translation>Freie CPUs</translation>
    </message>
    <message>
        <source>Free memory</source>
        <translation>Freier Speicher</translation>
    </message>
    <message>
        <source>Free GPUs</source>
        <translation>Freie GPUs</translation>
    </message>
    <message>
        <source>Split pods</source>
        <translation>Verstreute Pods</translation>
    </message>
    <message>
        <source>Nodes we cannot lose</source>
        <translation>Unverzichtbare Knoten</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>CPUs requested</source>
        <translation>CPUs angefordert</translation>
    </message>
    <message>
        <source>Memory requested</source>
        <translation>Speicher angefordert</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>All figures</source>
        <translation>Alle Zahlen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Nothing differs between %1 and %2.</source>
        <translation>Kein Unterschied zwischen %1 und %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {node|nodes}</source>
        <translation>
            <numerusform>%1 Knoten</numerusform>
            <numerusform>%1 Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {pod|pods} running</source>
        <translation>
            <numerusform>%1 Pod läuft</numerusform>
            <numerusform>%1 Pods laufen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pending</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>%1 split</source>
        <translation>%1 verstreut</translation>
    </message>
    <message numerus="yes">
        <source>%1 {node|nodes} that we cannot lose</source>
        <translation>
            <numerusform>%1 unverzichtbarer Knoten</numerusform>
            <numerusform>%1 unverzichtbare Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>All pools</source>
        <translation>Alle Pools</translation>
    </message>
    <message>
        <source>Before and after: from %1 to %2</source>
        <translation>Vorher und nachher: von %1 zu %2</translation>
    </message>
    <message>
        <source>Free capacity is what no pod requests, on nodes that are not cordoned.</source>
        <translation>Freie Kapazität ist, was kein Pod anfordert, auf nicht gesperrten Knoten.</translation>
    </message>
    <message>
        <source>Workloads that changed</source>
        <translation>Geänderte Workloads</translation>
    </message>
    <message>
        <source>We cannot lose a node if one of its pods would find no other node (N+1).</source>
        <translation>Ein Knoten ist unverzichtbar, wenn einer seiner Pods keinen anderen Knoten fände (N+1).</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>there is no step %1; the scenario has %2</source>
        <translation>es gibt keinen Schritt %1; das Szenario hat %2</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>Ausgangsstand</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>The baseline</source>
        <translation>Ausgangsstand</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Without N+1</source>
        <translation>Ohne N+1</translation>
    </message>
    <message numerus="yes">
        <source>%1 %n workload(s) would not run at all, {namely|such as} %2.</source>
        <translation>
            <numerusform>%1 %n Workload liefe gar nicht, nämlich %2.</numerusform>
            <numerusform>%1 %n Workloads liefen gar nicht, etwa %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
</context>
<context>
    <name>distance</name>
    <message>
        <source>From NUMA %1 to NUMA %2: relative distance %3</source>
        <translation>Von NUMA %1 zu NUMA %2: relative Distanz %3</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>near %1</source>
        <translation>nah %1</translation>
    </message>
    <message>
        <source>%1 far</source>
        <translation>%1 weit</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Distances on %1</source>
        <translation>Distanzen auf %1</translation>
    </message>
    <message>
        <source>relative distances of assumed hardware, not measured latency</source>
        <translation>relative Distanzen angenommener Hardware, keine gemessene Latenz</translation>
    </message>
    <message>
        <source>relative distances as the firmware states them, not measured latency</source>
        <translation>relative Distanzen laut Firmware, keine gemessene Latenz</translation>
    </message>
    <message>
        <source>Mean distance to its memory: %1. Best possible: %2.</source>
        <translation>Mittlere Distanz zu seinem Speicher: %1. Bestmöglich: %2.</translation>
    </message>
    <message>
        <source>Mean distance to its devices: %1. Best possible: %2.</source>
        <translation>Mittlere Distanz zu seinen Geräten: %1. Bestmöglich: %2.</translation>
    </message>
    <message>
        <source>This hardware&apos;s description gives no distances.</source>
        <translation>Die Beschreibung dieser Hardware nennt keine Distanzen.</translation>
    </message>
    <message numerus="yes">
        <source>%n shared CPU(s)</source>
        <translation>
            <numerusform>%n gemeinsame CPU</numerusform>
            <numerusform>%n gemeinsame CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>%n CPU</numerusform>
            <numerusform>%n CPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 of memory</source>
        <translation>%1 Speicher</translation>
    </message>
    <message>
        <source>Its memory is not pinned, so this is the best case: Linux may put it on any NUMA node.</source>
        <translation>Sein Speicher ist nicht gepinnt, dies ist also der beste Fall: Linux kann ihn auf jeden NUMA-Knoten legen.</translation>
    </message>
    <message>
        <source>Dashed lines lead to another NUMA node. The table rings the distances that this pod uses.</source>
        <translation>Gestrichelte Linien führen zu einem anderen NUMA-Knoten. Die Tabelle umrandet die Distanzen, die dieser Pod nutzt.</translation>
    </message>
    <message>
        <source>A read from NUMA %1 to the memory of NUMA %2: %3</source>
        <translation>Ein Lesezugriff von NUMA %1 auf den Speicher von NUMA %2: %3</translation>
    </message>
    <message>
        <source>Nanoseconds from NUMA node (row)</source>
        <translation>Nanosekunden ab NUMA-Knoten (Zeile)</translation>
    </message>
    <message>
        <source>Distance from NUMA node (row)</source>
        <translation>Distanz ab NUMA-Knoten (Zeile)</translation>
    </message>
    <message>
        <source>Ways to memory</source>
        <translation>Wege zum Speicher</translation>
    </message>
    <message>
        <source>All measurements</source>
        <translation>Alle Messwerte</translation>
    </message>
    <message>
        <source>Select a pod to see the ways to its memory and devices, or a row to see the ways from that NUMA node.</source>
        <translation>Wählen Sie einen Pod, um die Wege zu seinem Speicher und seinen Geräten zu sehen, oder eine Zeile für die Wege ab diesem NUMA-Knoten.</translation>
    </message>
    <message>
        <source>Its reads are as quick as they can be: %1.</source>
        <translation>Seine Lesezugriffe sind so schnell wie möglich: %1.</translation>
    </message>
    <message>
        <source>Spread evenly over its memory, reads would average %1. Nearby memory takes %2.</source>
        <translation>Gleichmäßig über seinen Speicher verteilt, bräuchten Lesezugriffe im Mittel %1. Naher Speicher braucht %2.</translation>
    </message>
    <message>
        <source>These measurements are doubtful; &quot;All measurements&quot; says why.</source>
        <translation>Diese Messwerte sind zweifelhaft; „Alle Messwerte“ nennt den Grund.</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>distance unknown</source>
        <translation>Distanz unbekannt</translation>
    </message>
    <message>
        <source>distance %1</source>
        <translation>Distanz %1</translation>
    </message>
    <message>
        <source>Show reads on the node</source>
        <translation>Lesezugriffe im Knoten zeigen</translation>
    </message>
</context>
<context>
    <name>drain</name>
    <message>
        <source>Worst first</source>
        <translation>Schlimmste zuerst</translation>
    </message>
    <message>
        <source>no node has those labels</source>
        <translation>kein Knoten hat diese Labels</translation>
    </message>
    <message>
        <source>choose at least one node</source>
        <translation>wählen Sie mindestens einen Knoten</translation>
    </message>
    <message>
        <source>no node has the label %1</source>
        <translation>kein Knoten hat das Label %1</translation>
    </message>
    <message>
        <source>Where the pods go</source>
        <translation>Wohin die Pods kommen</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>verschoben</translation>
    </message>
    <message>
        <source>stranded: %1</source>
        <translation>ohne Platz: %1</translation>
    </message>
    <message>
        <source>moved, but the scheduler&apos;s first choice refuses it</source>
        <translation>verschoben, aber die erste Wahl des Schedulers lehnt ihn ab</translation>
    </message>
    <message>
        <source>Pods that arrive</source>
        <translation>Ankommende Pods</translation>
    </message>
    <message numerus="yes">
        <source>+%n pod(s)</source>
        <translation>
            <numerusform>+%n Pod</numerusform>
            <numerusform>+%n Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stranded</source>
        <translation>
            <numerusform>%n ohne Platz</numerusform>
            <numerusform>%n ohne Platz</numerusform>
        </translation>
    </message>
    <message>
        <source>drained</source>
        <translation>geleert</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Can we lose %1?</source>
        <translation>Können wir auf %1 verzichten?</translation>
    </message>
    <message numerus="yes">
        <source>No: %1 of %n pod(s) would be stranded.</source>
        <translation>
            <numerusform>Nein: Ohne Platz bliebe %1 von %n Pod.</numerusform>
            <numerusform>Nein: Ohne Platz blieben %1 von %n Pods.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes: no pod has to move.</source>
        <translation>Ja: Kein Pod muss umziehen.</translation>
    </message>
    <message numerus="yes">
        <source>Yes: %n pod(s) would move, and none is stranded.</source>
        <translation>
            <numerusform>Ja: %n Pod würde umziehen, und keiner bleibt ohne Platz.</numerusform>
            <numerusform>Ja: %n Pods würden umziehen, und keiner bleibt ohne Platz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n DaemonSet, static or ending pod(s) {stays|stay} behind.</source>
        <translation>
            <numerusform>%n DaemonSet-, statischer oder endender Pod bleibt zurück.</numerusform>
            <numerusform>%n DaemonSet-, statische oder endende Pods bleiben zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>%1 leeren</translation>
    </message>
    <message>
        <source>Can we lose any one node?</source>
        <translation>Darf ein beliebiger Knoten ausfallen?</translation>
    </message>
    <message>
        <source>Can we lose any one %1?</source>
        <translation>Darf eine beliebige Gruppe nach %1 ausfallen?</translation>
    </message>
    <message>
        <source>Pods stranded if it is lost</source>
        <translation>Pods ohne Platz bei Ausfall</translation>
    </message>
    <message>
        <source>can be lost</source>
        <translation>darf ausfallen</translation>
    </message>
    <message numerus="yes">
        <source>No: %1 of %2 cannot be lost. The worst, %3, strands %n pod(s).</source>
        <translation>
            <numerusform>Nein: Unverzichtbar sind %1 von %2. Im schlimmsten Fall, %3, bleibt %n Pod ohne Platz.</numerusform>
            <numerusform>Nein: Unverzichtbar sind %1 von %2. Im schlimmsten Fall, %3, bleiben %n Pods ohne Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Yes: whichever one is lost, no pod is stranded.</source>
        <translation>Ja: Bei keinem einzelnen Ausfall bleibt ein Pod ohne Platz.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {has|have} no controller, and would be gone until created again by hand.</source>
        <translation>
            <numerusform>%n Pod hat keinen Controller und wäre weg, bis er von Hand neu angelegt wird.</numerusform>
            <numerusform>%n Pods haben keinen Controller und wären weg, bis sie von Hand neu angelegt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted: it has no controller, but would fit there</source>
        <translation>gelöscht: Er hat keinen Controller, würde dort aber passen</translation>
    </message>
    <message numerus="yes">
        <source>There is room elsewhere for {its pod|all %n pods}.</source>
        <translation>
            <numerusform>Anderswo ist Platz für seinen Pod.</numerusform>
            <numerusform>Anderswo ist Platz für alle %n Pods.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whichever one is lost, there is room elsewhere for its pods.</source>
        <translation>Welcher auch ausfällt, anderswo ist Platz für seine Pods.</translation>
    </message>
    <message numerus="yes">
        <source>In %n case(s) so many other nodes take each pod that none can be stranded or refused, so the pods were not placed one by one.</source>
        <translation>
            <numerusform>In %n Fall nehmen so viele andere Knoten jeden Pod auf, dass keiner ohne Platz bleiben oder abgelehnt werden kann; die Pods wurden daher nicht einzeln platziert.</numerusform>
            <numerusform>In %n Fällen nehmen so viele andere Knoten jeden Pod auf, dass keiner ohne Platz bleiben oder abgelehnt werden kann; die Pods wurden daher nicht einzeln platziert.</numerusform>
        </translation>
    </message>
    <message>
        <source>the budget %1 allows nothing, since it covers a Job&apos;s, a DaemonSet&apos;s or a static pod</source>
        <translation>das Budget %1 erlaubt nichts, da es den Pod eines Jobs, eines DaemonSets oder einen statischen Pod umfasst</translation>
    </message>
    <message>
        <source>the budget %1 expects no pods, and so allows nothing</source>
        <translation>das Budget %1 erwartet keine Pods und erlaubt daher nichts</translation>
    </message>
    <message numerus="yes">
        <source>the budget %1 needs %n ready pod(s), and has %2</source>
        <translation>
            <numerusform>das Budget %1 braucht %n bereiten Pod und hat %2</numerusform>
            <numerusform>das Budget %1 braucht %n bereite Pods und hat %2</numerusform>
        </translation>
    </message>
    <message>
        <source>no pod is evicted that several budgets cover: %1</source>
        <translation>kein Pod wird verdrängt, für den mehrere Budgets gelten: %1</translation>
    </message>
    <message>
        <source>the disruption budget %1</source>
        <translation>das Disruption-Budget %1</translation>
    </message>
    <message>
        <source>the disruption budgets %1 and %2</source>
        <translation>die Disruption-Budgets %1 und %2</translation>
    </message>
    <message numerus="yes">
        <source>the disruption budget %1 and %n other(s)</source>
        <translation>
            <numerusform>das Disruption-Budget %1 und %n weiteres</numerusform>
            <numerusform>das Disruption-Budget %1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Room is sought for every pod but a DaemonSet&apos;s or a static one, ahead of the pending pods.</source>
        <translation>Außer für DaemonSet- und statische Pods wird für jeden Pod Platz gesucht, vor den wartenden Pods.</translation>
    </message>
    <message>
        <source>A pod is blocked if its disruption budget would hold it even with every replacement ready at once.</source>
        <translation>Ein Pod ist blockiert, wenn sein Disruption-Budget ihn selbst dann hielte, wenn jeder Ersatz sofort bereit wäre.</translation>
    </message>
    <message>
        <source>blocked: %1. It would also be stranded: %2</source>
        <translation>blockiert: %1. Er bliebe zudem ohne Platz: %2</translation>
    </message>
    <message>
        <source>blocked: %1</source>
        <translation>blockiert: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n blocked</source>
        <translation>
            <numerusform>%n blockiert</numerusform>
            <numerusform>%n blockiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With preemption none is stranded, but %n pod(s) of lower priority would be evicted.</source>
        <translation>
            <numerusform>Mit Preemption bleibt keiner ohne Platz, aber %n Pod niedrigerer Priorität würde verdrängt.</numerusform>
            <numerusform>Mit Preemption bleibt keiner ohne Platz, aber %n Pods niedrigerer Priorität würden verdrängt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With preemption, %n pod(s) of lower priority would be evicted, and %1 still stranded.</source>
        <translation>
            <numerusform>Mit Preemption würde %n Pod niedrigerer Priorität verdrängt; weiter ohne Platz: %1.</numerusform>
            <numerusform>Mit Preemption würden %n Pods niedrigerer Priorität verdrängt; weiter ohne Platz: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drain %1, and evict %n pod(s)</source>
        <translation>
            <numerusform>%1 leeren und %n Pod verdrängen</numerusform>
            <numerusform>%1 leeren und %n Pods verdrängen</numerusform>
        </translation>
    </message>
    <message>
        <source>Whichever one fails, there is room elsewhere for its pods.</source>
        <translation>Welcher auch ausfällt, anderswo ist Platz für seine Pods.</translation>
    </message>
    <message>
        <source>%1 of %2 cannot be drained, because of %3.</source>
        <translation>%1 von %2 lassen sich nicht leeren. Grund: %3.</translation>
    </message>
    <message>
        <source>No: there is room elsewhere, but the drain would never finish.</source>
        <translation>Nein: Anderswo ist Platz, aber das Leeren würde nie enden.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} blocked by %1.</source>
        <translation>
            <numerusform>%n Pod wird durch %1 blockiert.</numerusform>
            <numerusform>%n Pods werden durch %1 blockiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain %1, except for the blocked pods</source>
        <translation>%1 leeren, bis auf die blockierten Pods</translation>
    </message>
    <message>
        <source>%1 refused at first</source>
        <translation>%1 zuerst abgelehnt</translation>
    </message>
</context>
<context>
    <name>editing</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>No pending pod could be placed. Select one to see why.</source>
        <translation>Kein wartender Pod ließ sich platzieren. Wählen Sie einen, um den Grund zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) placed; %1 still pending.</source>
        <translation>
            <numerusform>%n Pod platziert; noch wartend: %1.</numerusform>
            <numerusform>%n Pods platziert; noch wartend: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Placing the pending pods…</source>
        <translation>Wartende Pods werden platziert…</translation>
    </message>
    <message>
        <source>&amp;Place on the selected node</source>
        <translation>Auf &amp;gewähltem Knoten platzieren</translation>
    </message>
    <message>
        <source>Let the &amp;scheduler choose</source>
        <translation>&amp;Scheduler wählen lassen</translation>
    </message>
    <message>
        <source>&amp;Bind anyway, past the scheduler</source>
        <translation>&amp;Trotzdem binden, am Scheduler vorbei</translation>
    </message>
    <message>
        <source>&amp;Take the pod off its node</source>
        <translation>Pod vom Knoten neh&amp;men</translation>
    </message>
    <message>
        <source>&amp;Delete the pod</source>
        <translation>Pod &amp;löschen</translation>
    </message>
    <message>
        <source>Deselect the pod</source>
        <translation>Pod abwählen</translation>
    </message>
    <message>
        <source>&amp;Place all pending pods</source>
        <translation>&amp;Alle wartenden Pods platzieren</translation>
    </message>
    <message>
        <source>Place all</source>
        <translation>Alle platzieren</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) evicted; %1 still pending.</source>
        <translation>
            <numerusform>%n Pod verdrängt; noch wartend: %1.</numerusform>
            <numerusform>%n Pods verdrängt; noch wartend: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s), to make room for pods of higher priority?</source>
        <translation>
            <numerusform>%n Pod verdrängen, um Platz für Pods höherer Priorität zu schaffen?</numerusform>
            <numerusform>%n Pods verdrängen, um Platz für Pods höherer Priorität zu schaffen?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>event</name>
    <message numerus="yes">
        <source>Add %n pod(s)</source>
        <translation>
            <numerusform>%n Pod hinzufügen</numerusform>
            <numerusform>%n Pods hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Take %1 off %2</source>
        <translation>%1 von %2 nehmen</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>%1 auf %2 platzieren</translation>
    </message>
    <message>
        <source>%2 refuses %1</source>
        <translation>%2 lehnt %1 ab</translation>
    </message>
    <message>
        <source>No node takes %1</source>
        <translation>Kein Knoten nimmt %1</translation>
    </message>
    <message numerus="yes">
        <source>Take off %n pod(s)</source>
        <translation>
            <numerusform>%n Pod herunternehmen</numerusform>
            <numerusform>%n Pods herunternehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message numerus="yes">
        <source>Place %n pod(s)</source>
        <translation>
            <numerusform>%n Pod platzieren</numerusform>
            <numerusform>%n Pods platzieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n pod(s)</source>
        <translation>
            <numerusform>%n Pod löschen</numerusform>
            <numerusform>%n Pods löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n node(s)</source>
        <translation>
            <numerusform>%n Knoten hinzufügen</numerusform>
            <numerusform>%n Knoten hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n node(s)</source>
        <translation>
            <numerusform>%n Knoten entfernen</numerusform>
            <numerusform>%n Knoten entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n node(s)</source>
        <translation>
            <numerusform>%n Knoten ändern</numerusform>
            <numerusform>%n Knoten ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the scheduler</source>
        <translation>Scheduler ändern</translation>
    </message>
    <message numerus="yes">
        <source>Apply %n change(s)</source>
        <translation>
            <numerusform>%n Änderung anwenden</numerusform>
            <numerusform>%n Änderungen anwenden</numerusform>
        </translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Dateien importieren</translation>
    </message>
    <message numerus="yes">
        <source>Shrink %1, %2 → %n node(s)</source>
        <translation>
            <numerusform>%1 verkleinern, %2 → %n Knoten</numerusform>
            <numerusform>%1 verkleinern, %2 → %n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Grow %1, %2 → %n node(s)</source>
        <translation>
            <numerusform>%1 vergrößern, %2 → %n Knoten</numerusform>
            <numerusform>%1 vergrößern, %2 → %n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep %1 at %n node(s)</source>
        <translation>
            <numerusform>%1 bei %n Knoten belassen</numerusform>
            <numerusform>%1 bei %n Knoten belassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch %1 to %2</source>
        <translation>%1 auf %2 umstellen</translation>
    </message>
    <message numerus="yes">
        <source>Switch %1 to %2, %3 → %n node(s)</source>
        <translation>
            <numerusform>%1 auf %2 umstellen, %3 → %n Knoten</numerusform>
            <numerusform>%1 auf %2 umstellen, %3 → %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the nodes of %1</source>
        <translation>Knoten von %1 ändern</translation>
    </message>
    <message>
        <source>Scale %1, %2 → %3</source>
        <translation>%1 skalieren, %2 → %3</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>Deploy %1 × %2</source>
        <translation>%1 × %2 ausrollen</translation>
    </message>
    <message>
        <source>Deploy %1 × %2 on %3</source>
        <translation>%1 × %2 auf %3 ausrollen</translation>
    </message>
    <message>
        <source>Cordon %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message numerus="yes">
        <source>Cordon %n node(s)</source>
        <translation>
            <numerusform>%n Knoten sperren</numerusform>
            <numerusform>%n Knoten sperren</numerusform>
        </translation>
    </message>
    <message>
        <source>Uncordon %1</source>
        <translation>%1 entsperren</translation>
    </message>
    <message numerus="yes">
        <source>Uncordon %n node(s)</source>
        <translation>
            <numerusform>%n Knoten entsperren</numerusform>
            <numerusform>%n Knoten entsperren</numerusform>
        </translation>
    </message>
    <message>
        <source>Drain %1</source>
        <translation>%1 leeren</translation>
    </message>
    <message numerus="yes">
        <source>Drain %n node(s)</source>
        <translation>
            <numerusform>%n Knoten leeren</numerusform>
            <numerusform>%n Knoten leeren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Resize %n workload(s)</source>
        <translation>
            <numerusform>Größe von %n Workload ändern</numerusform>
            <numerusform>Größe von %n Workloads ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Switch %1 to Kubernetes %2</source>
        <translation>%1 auf Kubernetes %2 umstellen</translation>
    </message>
    <message>
        <source>Switch the control plane to Kubernetes %1</source>
        <translation>Control Plane auf Kubernetes %1 umstellen</translation>
    </message>
    <message>
        <source>Switch the cluster to Kubernetes %1</source>
        <translation>Cluster auf Kubernetes %1 umstellen</translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s) from %2 for %1</source>
        <translation>
            <numerusform>%n Pod von %2 für %1 verdrängen</numerusform>
            <numerusform>%n Pods von %2 für %1 verdrängen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s) from %2, which still refuses %1</source>
        <translation>
            <numerusform>%n Pod von %2 verdrängen, der %1 dennoch ablehnt</numerusform>
            <numerusform>%n Pods von %2 verdrängen, der %1 dennoch ablehnt</numerusform>
        </translation>
    </message>
    <message>
        <source>Evict pods where needed</source>
        <translation>Pods verdrängen, wo nötig</translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s), and place %1</source>
        <translation>
            <numerusform>%n Pod verdrängen und %1 platzieren</numerusform>
            <numerusform>%n Pods verdrängen und %1 platzieren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>evicting</name>
    <message numerus="yes">
        <source>%n pod(s) would evict others, and still be refused by the node.</source>
        <translation>
            <numerusform>%n Pod würde andere verdrängen und dennoch vom Knoten abgelehnt.</numerusform>
            <numerusform>%n Pods würden andere verdrängen und dennoch vom Knoten abgelehnt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would then be pending.</source>
        <translation>
            <numerusform>%n Pod würde dann warten.</numerusform>
            <numerusform>%n Pods würden dann warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Other nodes have room for that.</source>
        <translation>Andere Knoten haben dafür Platz.</translation>
    </message>
    <message>
        <source>Nothing was done, since the cluster has changed meanwhile.</source>
        <translation>Es wurde nichts getan, da sich der Cluster inzwischen geändert hat.</translation>
    </message>
</context>
<context>
    <name>evictions</name>
    <message>
        <source>runs on: it is a static pod</source>
        <translation>läuft weiter: er ist ein statischer Pod</translation>
    </message>
    <message>
        <source>ending already</source>
        <translation>endet bereits</translation>
    </message>
    <message>
        <source>deleted: it has no controller</source>
        <translation>gelöscht: er hat keinen Controller</translation>
    </message>
    <message>
        <source>%1; it breaks the budget %2</source>
        <translation>%1; das verletzt das Budget %2</translation>
    </message>
    <message numerus="yes">
        <source>%n evicted pod(s) would then run nowhere.</source>
        <translation>
            <numerusform>%n verdrängter Pod liefe dann nirgends.</numerusform>
            <numerusform>%n verdrängte Pods liefen dann nirgends.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n pod(s), the scheduler would first evict on a node that still refuses {it|them}. Those victims are not counted.</source>
        <translation>
            <numerusform>Für %n Pod würde der Scheduler zuerst auf einem Knoten verdrängen, der ihn dennoch ablehnt. Diese Verdrängten zählen nicht mit.</numerusform>
            <numerusform>Für %n Pods würde der Scheduler zuerst auf einem Knoten verdrängen, der sie dennoch ablehnt. Diese Verdrängten zählen nicht mit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who would be evicted</source>
        <translation>Wer verdrängt würde</translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>Kubelet and Katalyst nodes</source>
        <translation>Kubelet- und Katalyst-Knoten</translation>
    </message>
    <message>
        <source>Katalyst: levels and pools</source>
        <translation>Katalyst: Stufen und Pools</translation>
    </message>
    <message>
        <source>A scheduler that is blind to NUMA</source>
        <translation>Ein Scheduler, der blind für NUMA ist</translation>
    </message>
    <message>
        <source>Volcano: a ledger of CPUs</source>
        <translation>Volcano: ein Register der CPUs</translation>
    </message>
    <message>
        <source>Cloudpods: VMs on hosts</source>
        <translation>Cloudpods: VMs auf Hosts</translation>
    </message>
    <message>
        <source>Classic scoring</source>
        <translation>Klassische Bewertung</translation>
    </message>
    <message>
        <source>Budgets: a drain that never ends</source>
        <translation>Budgets: ein Leeren, das nie endet</translation>
    </message>
    <message>
        <source>Versions: half way through an upgrade</source>
        <translation>Versionen: mitten im Upgrade</translation>
    </message>
    <message>
        <source>Close the planner, and select each node to see how the old and the new ones treat analytics-1.</source>
        <translation>Schließen Sie die Planung und wählen Sie jeden Knoten, um zu sehen, wie alte und neue analytics-1 behandeln.</translation>
    </message>
    <message>
        <source>Pods that are being resized</source>
        <translation>Pods, deren Größe sich gerade ändert</translation>
    </message>
    <message>
        <source>By their specs, node-01 has room and node-02 has none. Select each to see why it is the other way round.</source>
        <translation>Laut Spec hat node-01 Platz und node-02 keinen. Wählen Sie beide nacheinander, um zu sehen, warum es umgekehrt ist.</translation>
    </message>
    <message>
        <source>Preemption: evicting in vain</source>
        <translation>Preemption: vergeblich verdrängt</translation>
    </message>
    <message>
        <source>Volumes: zones and attach limits</source>
        <translation>Volumes: Zonen und Attach-Limits</translation>
    </message>
    <message>
        <source>Every node has room. Select database, and then each node, to see what its volume allows.</source>
        <translation>Jeder Knoten hat Platz. Wählen Sie database und dann jeden Knoten, um zu sehen, was das Volume erlaubt.</translation>
    </message>
    <message>
        <source>Quota: the limit is not the nodes</source>
        <translation>Quota: Die Grenze sind nicht die Knoten</translation>
    </message>
    <message>
        <source>Every node has room. Take a worker off its node, and the quota lets worker-3 in.</source>
        <translation>Jeder Knoten hat Platz. Nehmen Sie einen Worker von seinem Knoten, und die Quota lässt worker-3 zu.</translation>
    </message>
    <message>
        <source>No node has room. Drag the pending pod over each, to see who would be evicted.</source>
        <translation>Kein Knoten hat Platz. Ziehen Sie den wartenden Pod über jeden, um zu sehen, wer verdrängt würde.</translation>
    </message>
</context>
<context>
    <name>explanation</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (tie)</source>
        <translation>%1 (gleichauf)</translation>
    </message>
    <message numerus="yes">
        <source>%n more node(s) {passes|pass} the scheduler; the pod would run on %1 of them.</source>
        <translation>
            <numerusform>%n weiterer Knoten besteht die Filter des Schedulers; der Pod liefe auf %1 davon.</numerusform>
            <numerusform>%n weitere Knoten bestehen die Filter des Schedulers; der Pod liefe auf %1 davon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turned down by the scheduler</source>
        <translation>Vom Scheduler aussortiert</translation>
    </message>
    <message>
        <source>No node takes %1: %2</source>
        <translation>Kein Knoten nimmt %1: %2</translation>
    </message>
    <message>
        <source>If it were scheduled again</source>
        <translation>Bei erneutem Scheduling</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>Was helfen würde</translation>
    </message>
    <message>
        <source>It is nominated to %1, so it goes there whatever the scores.</source>
        <translation>Er ist für %1 nominiert und kommt daher ungeachtet der Bewertungen dorthin.</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>The file&apos;s name must end in .png, .svg or .pdf.</source>
        <translation>Der Dateiname muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Copied to the clipboard: %1</source>
        <translation>In die Zwischenablage kopiert: %1</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n existing file(s)?</source>
        <translation>
            <numerusform>%n vorhandene Datei ersetzen?</numerusform>
            <numerusform>%n vorhandene Dateien ersetzen?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n picture(s)</source>
        <translation>
            <numerusform>%n Bild exportiert</numerusform>
            <numerusform>%n Bilder exportiert</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>Whole window</source>
        <translation>Ganzes Fenster</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>As the picture needs</source>
        <translation>Passend zum Bild</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>A numbered file for each step</source>
        <translation>Eine nummerierte Datei je Schritt</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exportiert: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Namespaces</source>
        <translation>Namespaces</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Whole fleet</source>
        <translation>Ganze Flotte</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
</context>
<context>
    <name>fact</name>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Reason for the refusal</source>
        <translation>Grund der Ablehnung</translation>
    </message>
    <message>
        <source>The scheduler&apos;s choice</source>
        <translation>Wahl des Schedulers</translation>
    </message>
    <message>
        <source>Nodes that pass the filters</source>
        <translation>Knoten, die die Filter bestehen</translation>
    </message>
    <message>
        <source>Its own CPUs</source>
        <translation>Eigene CPUs</translation>
    </message>
    <message>
        <source>CPUs that the kubelet pins</source>
        <translation>CPUs, die das Kubelet pinnt</translation>
    </message>
    <message>
        <source>Number of its own CPUs</source>
        <translation>Zahl der eigenen CPUs</translation>
    </message>
    <message>
        <source>NUMA nodes of its CPUs</source>
        <translation>NUMA-Knoten der CPUs</translation>
    </message>
    <message>
        <source>NUMA nodes of its memory</source>
        <translation>NUMA-Knoten des Speichers</translation>
    </message>
    <message>
        <source>Its devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Distance to its memory</source>
        <translation>Distanz zum Speicher</translation>
    </message>
    <message>
        <source>Its node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Pods that it would evict</source>
        <translation>Pods, die er verdrängen würde</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Rank of the node</source>
        <translation>Rang des Knotens</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Request for %1</source>
        <translation>Anforderung für %1</translation>
    </message>
    <message>
        <source>Limit for %1</source>
        <translation>Limit für %1</translation>
    </message>
    <message>
        <source>Number of its devices</source>
        <translation>Zahl der Geräte</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Threads of the core of CPU %1</source>
        <translation>Threads im Kern von CPU %1</translation>
    </message>
    <message>
        <source>Devices on NUMA node %1</source>
        <translation>Geräte am NUMA-Knoten %1</translation>
    </message>
    <message>
        <source>Setting %1</source>
        <translation>Einstellung %1</translation>
    </message>
    <message>
        <source>Reserved CPUs</source>
        <translation>Reservierte CPUs</translation>
    </message>
    <message>
        <source>CPUs in the pool %1</source>
        <translation>CPUs im Pool %1</translation>
    </message>
    <message>
        <source>Idle CPUs</source>
        <translation>Ungenutzte CPUs</translation>
    </message>
    <message>
        <source>Running pods</source>
        <translation>Laufende Pods</translation>
    </message>
    <message>
        <source>Nodes in use</source>
        <translation>Belegte Knoten</translation>
    </message>
    <message>
        <source>Free CPUs</source>
        <translation>Freie CPUs</translation>
    </message>
    <message>
        <source>Free memory in GiB</source>
        <translation>Freier Speicher in GiB</translation>
    </message>
    <message>
        <source>Stranded CPUs</source>
        <translation>CPUs brach</translation>
    </message>
    <message>
        <source>Most pods on one node</source>
        <translation>Höchste Zahl von Pods auf einem Knoten</translation>
    </message>
    <message>
        <source>Pending pods</source>
        <translation>Wartende Pods</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>weniger als %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>%1 is not running.</source>
        <translation>%1 läuft nicht.</translation>
    </message>
    <message>
        <source>%1 is not running on %2.</source>
        <translation>%1 läuft nicht auf %2.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2, where the task needs %3.</source>
        <translation>%1: %2; die Aufgabe verlangt %3.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>No recent files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
    <message>
        <source>Scenarios, kubectl dumps, manifests, hardware or checkpoints</source>
        <translation>Szenarien, kubectl-Dumps, Manifeste, Hardware oder Checkpoints</translation>
    </message>
    <message>
        <source>Read a live cluster</source>
        <translation>Live-Cluster lesen</translation>
    </message>
    <message>
        <source>Your own kubectl reads the cluster once, and changes nothing.
Context:</source>
        <translation>Ihr eigenes kubectl liest den Cluster einmal und ändert nichts.
Kontext:</translation>
    </message>
    <message>
        <source>Asking kubectl for its contexts…</source>
        <translation>kubectl wird nach Kontexten gefragt…</translation>
    </message>
    <message>
        <source>Numascape did not close properly, and kept your unsaved work of %1.</source>
        <translation>Numascape wurde nicht richtig beendet und hat Ihre ungespeicherte Arbeit aufbewahrt (Stand: %1).</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open an e&amp;xample</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>Read a &amp;live cluster…</source>
        <translation>&amp;Live-Cluster lesen…</translation>
    </message>
    <message>
        <source>A&amp;dd files to this scenario…</source>
        <translation>&amp;Dateien zum Szenario hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Paste manifests or hardware</source>
        <translation>&amp;Manifeste oder Hardware einfügen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>What was imported</source>
        <translation>Was importiert wurde</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>Abgeleitet</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…und %1 weitere</translation>
    </message>
    <message>
        <source>Read: %1</source>
        <translation>Gelesen: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) assumed or inferred</source>
        <translation>
            <numerusform>%n Angabe angenommen oder abgeleitet</numerusform>
            <numerusform>%n Angaben angenommen oder abgeleitet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>The clipboard holds no text or file.</source>
        <translation>Die Zwischenablage enthält weder Text noch Datei.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Part of %1 cannot be used.</source>
        <translation>Ein Teil von %1 ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>Nicht verwendbar: %1.</translation>
    </message>
    <message>
        <source>Load the rest</source>
        <translation>Rest laden</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Details…</translation>
    </message>
    <message>
        <source>Recovered work</source>
        <translation>Wiederhergestellte Arbeit</translation>
    </message>
    <message>
        <source>Your unsaved work has no recovery copy. %1</source>
        <translation>Ihre ungespeicherte Arbeit hat keine Sicherungskopie. %1</translation>
    </message>
    <message>
        <source>The scenario was not saved.</source>
        <translation>Das Szenario wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your work is still open, and the file is as it was.</source>
        <translation>Ihre Arbeit ist noch geöffnet, und die Datei ist unverändert.</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Scenarios (*.yaml)</source>
        <translation>Szenarien (*.yaml)</translation>
    </message>
    <message>
        <source>%1 is a file that you imported.</source>
        <translation>%1 ist eine von Ihnen importierte Datei.</translation>
    </message>
    <message>
        <source>A scenario keeps only part of it, so it is never written over.</source>
        <translation>Ein Szenario behält nur einen Teil davon, daher wird sie nie überschrieben.</translation>
    </message>
    <message>
        <source>Choose another name…</source>
        <translation>Anderen Namen wählen…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Open a &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>A folder of manifests, a cluster&apos;s dump or a support bundle</source>
        <translation>Ein Ordner mit Manifesten, ein Cluster-Dump oder ein Support-Bundle</translation>
    </message>
    <message>
        <source>Refres&amp;h from files…</source>
        <translation>Aus Dateien &amp;aktualisieren…</translation>
    </message>
    <message>
        <source>A newer dump of this cluster</source>
        <translation>Ein neuerer Dump dieses Clusters</translation>
    </message>
    <message>
        <source>Refresh from a live cluster…</source>
        <translation>Aus Live-Cluster aktualisieren…</translation>
    </message>
    <message>
        <source>Refresh from %1</source>
        <translation>Aus %1 aktualisieren</translation>
    </message>
    <message>
        <source>Reads the cluster anew, and keeps your changes.</source>
        <translation>Liest den Cluster neu und behält Ihre Änderungen.</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>eingefügter Text</translation>
    </message>
    <message>
        <source>kubectl says:
%1</source>
        <translation>kubectl meldet:
%1</translation>
    </message>
    <message>
        <source>%1 is a whole dump of the cluster that is open.</source>
        <translation>%1 ist ein vollständiger Dump des geöffneten Clusters.</translation>
    </message>
    <message>
        <source>Refresh replaces the nodes and pods with these, and keeps your changes, hardware and settings.</source>
        <translation>„Aktualisieren“ ersetzt die Knoten und Pods durch diese und behält Ihre Änderungen, Hardware und Einstellungen.</translation>
    </message>
    <message>
        <source>Add it on top</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Open it by itself</source>
        <translation>Separat öffnen</translation>
    </message>
    <message>
        <source>Refreshed: %1</source>
        <translation>Aktualisiert: %1</translation>
    </message>
    <message>
        <source>What moved…</source>
        <translation>Was sich geändert hat…</translation>
    </message>
    <message>
        <source>What was read…</source>
        <translation>Was gelesen wurde…</translation>
    </message>
    <message>
        <source>Which pool has this hardware and these kubelet settings?</source>
        <translation>Welcher Pool hat diese Hardware und diese Kubelet-Einstellungen?</translation>
    </message>
    <message>
        <source>Which pool has this hardware?</source>
        <translation>Welcher Pool hat diese Hardware?</translation>
    </message>
    <message>
        <source>Which pool has these kubelet settings?</source>
        <translation>Welcher Pool hat diese Kubelet-Einstellungen?</translation>
    </message>
    <message>
        <source>They will apply to every node of the pool.</source>
        <translation>Sie gelten dann für jeden Knoten des Pools.</translation>
    </message>
    <message numerus="yes">
        <source>It has at least %n CPU(s). Pools with smaller nodes cannot be chosen.</source>
        <translation>
            <numerusform>Sie hat mindestens %n CPU. Pools mit kleineren Knoten sind nicht wählbar.</numerusform>
            <numerusform>Sie hat mindestens %n CPUs. Pools mit kleineren Knoten sind nicht wählbar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n CPU(s). Pools with nodes of another size cannot be chosen.</source>
        <translation>
            <numerusform>Sie hat %n CPU. Pools mit Knoten anderer Größe sind nicht wählbar.</numerusform>
            <numerusform>Sie hat %n CPUs. Pools mit Knoten anderer Größe sind nicht wählbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>All nodes of this size</source>
        <translation>Alle Knoten dieser Größe</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Alle Knoten</translation>
    </message>
    <message>
        <source>A new node</source>
        <translation>Ein neuer Knoten</translation>
    </message>
    <message>
        <source>Choose a pool</source>
        <translation>Pool wählen</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Nothing was refreshed.</source>
        <translation>Nichts wurde aktualisiert.</translation>
    </message>
    <message>
        <source>%1 would replace all nodes and pods that were read before.</source>
        <translation>%1 würde alle zuvor gelesenen Knoten und Pods ersetzen.</translation>
    </message>
    <message>
        <source>Refresh anyway</source>
        <translation>Trotzdem aktualisieren</translation>
    </message>
    <message>
        <source>Applying your changes again…</source>
        <translation>Ihre Änderungen werden erneut angewendet…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Another window or program wrote to it after you last opened or saved it. Overwriting it loses those changes.</source>
        <translation>Ein anderes Fenster oder Programm hat in die Datei geschrieben, seit Sie sie zuletzt geöffnet oder gespeichert haben. Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>%1 holds more than a saved scenario.</source>
        <translation>%1 enthält mehr als ein gespeichertes Szenario.</translation>
    </message>
    <message>
        <source>Overwriting it loses what was added by hand, such as a lesson, manifests or comments.</source>
        <translation>Beim Überschreiben geht verloren, was von Hand hinzugefügt wurde, etwa eine Lektion, Manifeste oder Kommentare.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>On which pool were these latencies measured?</source>
        <translation>In welchem Pool wurden diese Latenzen gemessen?</translation>
    </message>
    <message>
        <source>Pools whose hardware has other CPUs or NUMA nodes cannot be chosen.</source>
        <translation>Pools, deren Hardware andere CPUs oder NUMA-Knoten hat, sind nicht wählbar.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>Es wurde nichts gespeichert.</translation>
    </message>
</context>
<context>
    <name>findings</name>
    <message>
        <source>What is wrong</source>
        <translation>Was nicht stimmt</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
</context>
<context>
    <name>fit</name>
    <message>
        <source>choose at least one pod</source>
        <translation>wählen Sie mindestens einen Pod</translation>
    </message>
    <message numerus="yes">
        <source>At least %n more pod(s) would run; counting stopped there.</source>
        <translation>
            <numerusform>Mindestens %n weiterer Pod würde laufen; dort endete die Zählung.</numerusform>
            <numerusform>Mindestens %n weitere Pods würden laufen; dort endete die Zählung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) would run, though the scheduler alone would bind %1.</source>
        <translation>
            <numerusform>%n weiterer Pod würde laufen, obwohl der Scheduler allein %1 binden würde.</numerusform>
            <numerusform>%n weitere Pods würden laufen, obwohl der Scheduler allein %1 binden würde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) would run.</source>
        <translation>
            <numerusform>%n weiterer Pod würde laufen.</numerusform>
            <numerusform>%n weitere Pods würden laufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Node by node</source>
        <translation>Je Knoten</translation>
    </message>
    <message>
        <source>What limits the nodes</source>
        <translation>Was die Knoten begrenzt</translation>
    </message>
    <message>
        <source>Count against pod size</source>
        <translation>Anzahl nach Pod-Größe</translation>
    </message>
    <message>
        <source>one NUMA node</source>
        <translation>ein NUMA-Knoten</translation>
    </message>
    <message>
        <source>How many more of %1 fit?</source>
        <translation>Wie oft passt %1 noch?</translation>
    </message>
    <message>
        <source>More pods that would run</source>
        <translation>Weitere Pods, die laufen würden</translation>
    </message>
    <message numerus="yes">
        <source>That is %n whole set(s).</source>
        <translation>
            <numerusform>Das ist %n vollständiger Satz.</numerusform>
            <numerusform>Das sind %n vollständige Sätze.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pods of the mix are placed in turn, until one finds no node.</source>
        <translation>Die Pods des Mixes werden reihum platziert, bis einer keinen Knoten findet.</translation>
    </message>
    <message>
        <source>Pending pods are not placed first.</source>
        <translation>Wartende Pods werden nicht vorab platziert.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>noch %n</numerusform>
            <numerusform>noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more, not %2</source>
        <translation>noch %1, nicht %2</translation>
    </message>
    <message>
        <source>Left stranded: %1 and %2 of memory.</source>
        <translation>Brach liegen: %1 und %2 Speicher.</translation>
    </message>
    <message>
        <source>Left stranded: %1, %2 of memory and %3.</source>
        <translation>Brach liegen: %1, %2 Speicher und %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) would run; the API server refuses the next: %1.</source>
        <translation>
            <numerusform>%n weiterer Pod liefe; den nächsten lehnt der API-Server ab: %1.</numerusform>
            <numerusform>%n weitere Pods liefen; den nächsten lehnt der API-Server ab: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With preemption %1 would run. That relies on evicting %n pod(s) of lower priority.</source>
        <translation>
            <numerusform>Mit Preemption liefen %1. Dazu muss %n Pod niedrigerer Priorität verdrängt werden.</numerusform>
            <numerusform>Mit Preemption liefen %1. Dazu müssen %n Pods niedrigerer Priorität verdrängt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Preemption would make room for no more.</source>
        <translation>Preemption würde keinen weiteren Platz schaffen.</translation>
    </message>
    <message>
        <source>Also count with preemption</source>
        <translation>Auch mit Preemption zählen</translation>
    </message>
    <message>
        <source>CPUs per pod</source>
        <translation>CPUs je Pod</translation>
    </message>
</context>
<context>
    <name>fleet</name>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
</context>
<context>
    <name>fleet map</name>
    <message>
        <source>placing its replicas…</source>
        <translation>Replikate werden platziert…</translation>
    </message>
    <message numerus="yes">
        <source>Drop here to deploy %n replica(s)</source>
        <translation>
            <numerusform>Hier ablegen, um %n Replikat auszurollen</numerusform>
            <numerusform>Hier ablegen, um %n Replikate auszurollen</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop here to move all replicas</source>
        <translation>Hier ablegen, um alle Replikate zu verschieben</translation>
    </message>
    <message>
        <source>Scroll for more or fewer replicas</source>
        <translation>Scrollen für mehr oder weniger Replikate</translation>
    </message>
    <message>
        <source>Drop here to let the scheduler choose</source>
        <translation>Hier ablegen, damit der Scheduler wählt</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Gruppe: %1</translation>
    </message>
    <message>
        <source>Colour: %1</source>
        <translation>Farbe: %1</translation>
    </message>
    <message>
        <source>Map of the pools and their nodes</source>
        <translation>Karte der Pools und ihrer Knoten</translation>
    </message>
    <message>
        <source>Double-click a node to open it</source>
        <translation>Doppelklick öffnet einen Knoten</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message numerus="yes">
        <source>%n replica(s) would land here</source>
        <translation>
            <numerusform>%n Replikat würde hier landen</numerusform>
            <numerusform>%n Replikate würden hier landen</numerusform>
        </translation>
    </message>
    <message>
        <source>selected</source>
        <translation>ausgewählt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>outside the filter</source>
        <translation>außerhalb des Filters</translation>
    </message>
    <message>
        <source>≈ marks what is assumed, since no file states it.</source>
        <translation>≈ markiert Annahmen, zu denen keine Datei etwas sagt.</translation>
    </message>
    <message>
        <source>replicas that would land there</source>
        <translation>Replikate, die dort landen würden</translation>
    </message>
    <message>
        <source>needs attention</source>
        <translation>zu prüfen</translation>
    </message>
    <message>
        <source>has a finding</source>
        <translation>hat einen Befund</translation>
    </message>
    <message>
        <source>%1 of %1 would run</source>
        <translation>%1 von %1 würden laufen</translation>
    </message>
    <message>
        <source>%1 of %2 would run, %3 would not</source>
        <translation>%1 von %2 würden laufen, %3 nicht</translation>
    </message>
    <message>
        <source>It is kept to this pool already.</source>
        <translation>Er ist schon auf diesen Pool festgelegt.</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>hardware unknown</source>
        <translation>Hardware unbekannt</translation>
    </message>
    <message numerus="yes">
        <source>%n NUMA node(s)</source>
        <translation>
            <numerusform>%n NUMA-Knoten</numerusform>
            <numerusform>%n NUMA-Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>nothing pinned</source>
        <translation>nichts gepinnt</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>Evict pods to make room for %1?</source>
        <translation>Pods verdrängen, um Platz für %1 zu schaffen?</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 by evicting</source>
        <translation>%1 durch Verdrängen</translation>
    </message>
    <message>
        <source>the scheduler&apos;s choice</source>
        <translation>die Wahl des Schedulers</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 would run, or %3 by evicting %n pod(s)</source>
        <translation>
            <numerusform>%1 von %2 liefen, oder %3 durch Verdrängen von %n Pod</numerusform>
            <numerusform>%1 von %2 liefen, oder %3 durch Verdrängen von %n Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>the answer</source>
        <translation>die Antwort</translation>
    </message>
</context>
<context>
    <name>forms</name>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>Replaying the running pods…</source>
        <translation>Laufende Pods werden nachgespielt…</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 ist entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is removed, and %n pod(s) {returns|return} to Pending.</source>
        <translation>
            <numerusform>%1 ist entfernt, und %n Pod wartet wieder.</numerusform>
            <numerusform>%1 ist entfernt, und %n Pods warten wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Add nodes…</source>
        <translation>&amp;Knoten hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Hardware and policies of the node…</source>
        <translation>&amp;Hardware und Richtlinien des Knotens…</translation>
    </message>
    <message>
        <source>&amp;Duplicate the node</source>
        <translation>Knoten &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Remove the node</source>
        <translation>Knoten &amp;entfernen</translation>
    </message>
    <message>
        <source>Assume hardware for this p&amp;ool</source>
        <translation>Hardware für diesen P&amp;ool annehmen</translation>
    </message>
    <message>
        <source>Assume hardware for a&amp;ll nodes</source>
        <translation>Hardware &amp;für alle Knoten annehmen</translation>
    </message>
    <message>
        <source>Own profile…</source>
        <translation>Eigenes Profil…</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>&amp;New pod…</source>
        <translation>&amp;Neuer Pod…</translation>
    </message>
    <message>
        <source>&amp;Edit the pod…</source>
        <translation>Pod &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Scheduler profile…</source>
        <translation>Scheduler-&amp;Profil…</translation>
    </message>
    <message>
        <source>Sockets: %1 · NUMA nodes: %2 · cores: %3 · threads: %4 · memory: %5</source>
        <translation>Sockel: %1 · NUMA-Knoten: %2 · Kerne: %3 · Threads: %4 · Speicher: %5</translation>
    </message>
    <message>
        <source>devices: %1</source>
        <translation>Geräte: %1</translation>
    </message>
    <message>
        <source>The file holds no hardware. Use hwloc XML, lscpu or numactl -H.</source>
        <translation>Die Datei enthält keine Hardware. Verwenden Sie hwloc-XML, lscpu oder numactl -H.</translation>
    </message>
    <message>
        <source>A name is made of letters, digits, dots and dashes.</source>
        <translation>Ein Name besteht aus Buchstaben, Ziffern, Punkten und Bindestrichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no label; write key=value.</source>
        <translation>„%1“ ist kein Label; schreiben Sie Schlüssel=Wert.</translation>
    </message>
    <message>
        <source>There is a node named %1 already.</source>
        <translation>Es gibt schon einen Knoten namens %1.</translation>
    </message>
    <message>
        <source>%1 must be from 0 to %2</source>
        <translation>%1 muss zwischen 0 und %2 liegen</translation>
    </message>
    <message>
        <source>%1 must be a whole number; m means a thousandth, and Mi a mebibyte</source>
        <translation>%1 muss eine ganze Zahl sein; m bedeutet ein Tausendstel, Mi ein Mebibyte</translation>
    </message>
    <message>
        <source>Pods affected</source>
        <translation>Betroffene Pods</translation>
    </message>
    <message numerus="yes">
        <source>%n running pod(s) would be refused, and {returns|return} to Pending.</source>
        <translation>
            <numerusform>%n laufender Pod würde abgelehnt und wartet dann wieder.</numerusform>
            <numerusform>%n laufende Pods würden abgelehnt und warten dann wieder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running pod(s) would be pinned anew.</source>
        <translation>
            <numerusform>%n laufender Pod würde neu gepinnt.</numerusform>
            <numerusform>%n laufende Pods würden neu gepinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No running pod moves.</source>
        <translation>Kein laufender Pod zieht um.</translation>
    </message>
    <message>
        <source>What decides, on the node, which CPUs a pod gets.</source>
        <translation>Was auf dem Knoten entscheidet, welche CPUs ein Pod erhält.</translation>
    </message>
    <message>
        <source>In hwloc&apos;s synthetic form: each level, and how many of it the one before holds.</source>
        <translation>In der synthetischen Form von hwloc: jede Ebene, und wie viele davon die vorige enthält.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Unknown: NUMA is unchecked</source>
        <translation>Unbekannt: NUMA bleibt ungeprüft</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Diese Maschine</translation>
    </message>
    <message>
        <source>From a description</source>
        <translation>Aus einer Beschreibung</translation>
    </message>
    <message>
        <source>Hardware from hwloc XML, lscpu or numactl -H</source>
        <translation>Hardware aus hwloc-XML, lscpu oder numactl -H</translation>
    </message>
    <message>
        <source>Choose hardware to see which CPUs pods get on this node.</source>
        <translation>Wählen Sie Hardware, um zu sehen, welche CPUs Pods auf diesem Knoten erhalten.</translation>
    </message>
    <message>
        <source>Add nodes</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Edit node</source>
        <translation>Knoten bearbeiten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>this node alone</source>
        <translation>nur diesen Knoten</translation>
    </message>
    <message numerus="yes">
        <source>all %n node(s) like it</source>
        <translation>
            <numerusform>%n gleichartigen Knoten</numerusform>
            <numerusform>alle %n gleichartigen Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taints</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Edit pod</source>
        <translation>Pod bearbeiten</translation>
    </message>
    <message>
        <source>New pod</source>
        <translation>Neuer Pod</translation>
    </message>
    <message>
        <source>Further copies are numbered, and wait under Pending.</source>
        <translation>Weitere Kopien werden nummeriert und stehen unter „Wartend“.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Guaranteed: limits equal requests, and whole CPUs can be pinned. Burstable: requests without limits. BestEffort: neither.</source>
        <translation>Guaranteed: Limits gleich Anforderungen, ganze CPUs sind pinnbar. Burstable: Anforderungen ohne Limits. BestEffort: keins von beiden.</translation>
    </message>
    <message>
        <source>QoS class</source>
        <translation>QoS-Klasse</translation>
    </message>
    <message>
        <source>%1 (init container)</source>
        <translation>%1 (Init-Container)</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>As in a manifest: 4 or 500m for CPUs, 16Gi for memory, 2 for devices.</source>
        <translation>Wie im Manifest: 4 oder 500m für CPUs, 16Gi für Speicher, 2 für Geräte.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Bandwidth (Mbit/s)</source>
        <translation>Bandbreite (Mbit/s)</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) now {has|have} a fitting machine, marked as assumed, and still {pins|pin} nothing.</source>
        <translation>
            <numerusform>%n Knoten hat jetzt eine passende Maschine, als angenommen markiert, und pinnt weiterhin nichts.</numerusform>
            <numerusform>%n Knoten haben jetzt eine passende Maschine, als angenommen markiert, und pinnen weiterhin nichts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) now {gives|give} Guaranteed pods CPUs of their own (cpuManagerPolicy: static).</source>
        <translation>
            <numerusform>%n Knoten gibt Guaranteed-Pods jetzt eigene CPUs (cpuManagerPolicy: static).</numerusform>
            <numerusform>%n Knoten geben Guaranteed-Pods jetzt eigene CPUs (cpuManagerPolicy: static).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) no longer {fits|fit}, and {is|are} pending.</source>
        <translation>
            <numerusform>%n Pod passt nicht mehr und wartet.</numerusform>
            <numerusform>%n Pods passen nicht mehr und warten.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;What if this pool pinned CPUs?</source>
        <translation>&amp;Was, wenn dieser Pool CPUs pinnen würde?</translation>
    </message>
    <message>
        <source>Instance type</source>
        <translation>Instanztyp</translation>
    </message>
    <message>
        <source>A cloud&apos;s instance type</source>
        <translation>Instanztyp einer Cloud</translation>
    </message>
    <message>
        <source>Type a part of the instance type&apos;s name, and choose it from the list.</source>
        <translation>Geben Sie einen Teil des Namens ein und wählen Sie den Instanztyp aus der Liste.</translation>
    </message>
    <message>
        <source>These settings do not suit all of the selected nodes. Select nodes of one kind.</source>
        <translation>Diese Einstellungen passen nicht zu allen gewählten Knoten. Wählen Sie Knoten einer Art.</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n node(s)</source>
        <translation>
            <numerusform>%n Knoten bearbeiten</numerusform>
            <numerusform>%n Knoten bearbeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Each node gets what you change here, and keeps the rest of its own labels and taints.</source>
        <translation>Jeder Knoten erhält, was Sie hier ändern, und behält seine übrigen Labels und Taints.</translation>
    </message>
    <message>
        <source>Apply changes to</source>
        <translation>Anwenden auf</translation>
    </message>
    <message>
        <source>This shows %1.</source>
        <translation>Gezeigt wird %1.</translation>
    </message>
    <message>
        <source>How many pods %1 has in all. The other fields change this pod alone.</source>
        <translation>Wie viele Pods %1 insgesamt hat. Die anderen Felder ändern nur diesen Pod.</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) · %1</source>
        <translation>
            <numerusform>%n CPU · %1</numerusform>
            <numerusform>%n CPUs · %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Type a part of a name. The nodes keep their labels, taints and settings.</source>
        <translation>Geben Sie einen Teil eines Namens ein. Die Knoten behalten ihre Labels, Taints und Einstellungen.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Judging each pod… %1</source>
        <translation>Jeder Pod wird geprüft… %1</translation>
    </message>
    <message>
        <source>A pod of higher priority is scheduled first. If no node has room, it may evict pods of lower priority.</source>
        <translation>Ein Pod höherer Priorität wird zuerst eingeplant. Hat kein Knoten Platz, darf er Pods niedrigerer Priorität verdrängen.</translation>
    </message>
    <message>
        <source>Priority class</source>
        <translation>Prioritätsklasse</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>May evict lower priorities</source>
        <translation>Darf niedrigere Prioritäten verdrängen</translation>
    </message>
    <message>
        <source>The control plane alone</source>
        <translation>Nur die Control Plane</translation>
    </message>
    <message>
        <source>The pool %1</source>
        <translation>Der Pool %1</translation>
    </message>
    <message>
        <source>What to upgrade</source>
        <translation>Umfang des Upgrades</translation>
    </message>
    <message>
        <source>Claimed devices</source>
        <translation>Beanspruchte Geräte</translation>
    </message>
    <message>
        <source>The scheduler picks them for a resource claim, without regard to where the pod&apos;s CPUs are.</source>
        <translation>Der Scheduler wählt sie für einen Resource-Claim, ohne Rücksicht darauf, wo die CPUs des Pods liegen.</translation>
    </message>
    <message>
        <source>A GPU and a network card on one PCIe root can exchange data without crossing to another socket.</source>
        <translation>Eine GPU und eine Netzwerkkarte an einem PCIe-Root tauschen Daten aus, ohne den Sockel zu wechseln.</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Class of the GPUs</source>
        <translation>Klasse der GPUs</translation>
    </message>
    <message>
        <source>GPUs must satisfy</source>
        <translation>Bedingung an die GPUs</translation>
    </message>
    <message>
        <source>Each with a NIC on its PCIe root</source>
        <translation>Jede mit einer NIC an ihrem PCIe-Root</translation>
    </message>
    <message>
        <source>Class of the NICs</source>
        <translation>Klasse der NICs</translation>
    </message>
    <message>
        <source>NICs must satisfy</source>
        <translation>Bedingung an die NICs</translation>
    </message>
    <message>
        <source>not in the input</source>
        <translation>nicht in der Eingabe</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>Claim %1</translation>
    </message>
    <message>
        <source>%1; kept as it is</source>
        <translation>%1; bleibt unverändert</translation>
    </message>
</context>
<context>
    <name>glossary</name>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>Search the glossary</source>
        <translation>Im Glossar suchen</translation>
    </message>
    <message>
        <source>No term matches.</source>
        <translation>Kein Begriff passt.</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossar</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>This task allows no new node.</source>
        <translation>Diese Aufgabe erlaubt keinen neuen Knoten.</translation>
    </message>
    <message>
        <source>%1 must stay as it was.</source>
        <translation>%1 muss unverändert bleiben.</translation>
    </message>
    <message>
        <source>%1 has to run again.</source>
        <translation>%1 muss wieder laufen.</translation>
    </message>
    <message>
        <source>The scheduler must stay as it was.</source>
        <translation>Der Scheduler muss unverändert bleiben.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot; here, which is not what the lesson says</source>
        <translation>%1 ist hier „%2“, anders als die Lektion sagt</translation>
    </message>
    <message>
        <source>a question needs 2 to %1 options</source>
        <translation>eine Frage braucht 2 bis %1 Antworten</translation>
    </message>
    <message>
        <source>the goal is met before the task begins</source>
        <translation>das Ziel ist schon vor Beginn der Aufgabe erreicht</translation>
    </message>
    <message>
        <source>the solution breaks a rule of the task: %1</source>
        <translation>die Lösung verletzt eine Regel der Aufgabe: %1</translation>
    </message>
    <message>
        <source>a lesson file may hold at most %1</source>
        <translation>eine Lektionsdatei darf höchstens %1 enthalten</translation>
    </message>
    <message>
        <source>a lesson needs at least one node</source>
        <translation>eine Lektion braucht mindestens einen Knoten</translation>
    </message>
    <message>
        <source>a lesson needs at least one step</source>
        <translation>eine Lektion braucht mindestens einen Schritt</translation>
    </message>
    <message>
        <source>%1 needs one value for each option</source>
        <translation>%1 braucht einen Wert für jede Antwort</translation>
    </message>
    <message>
        <source>This task allows nothing from other files.</source>
        <translation>Diese Aufgabe erlaubt nichts aus anderen Dateien.</translation>
    </message>
    <message>
        <source>answers may not refer to other files</source>
        <translation>Antworten dürfen nicht auf andere Dateien verweisen</translation>
    </message>
    <message>
        <source>these answers were saved by a later release</source>
        <translation>diese Antworten wurden von einer neueren Version gespeichert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no switch or choice of the scheduler or of a node&apos;s agent</source>
        <translation>„%1“ ist kein Schalter und keine Auswahl des Schedulers oder des Agenten eines Knotens</translation>
    </message>
    <message>
        <source>a lesson must be an ordinary file</source>
        <translation>eine Lektion muss eine gewöhnliche Datei sein</translation>
    </message>
    <message>
        <source>there is no object of kind %1</source>
        <translation>es gibt kein Objekt der Art %1</translation>
    </message>
    <message>
        <source>%1 (in homework, no step goes on from a task&apos;s solution)</source>
        <translation>%1 (in einer Hausaufgabe baut kein Schritt auf der Lösung einer Aufgabe auf)</translation>
    </message>
    <message>
        <source>the pod must keep its name, %1</source>
        <translation>der Pod muss seinen Namen %1 behalten</translation>
    </message>
    <message>
        <source>leave nodeName out, and place the pod on its node instead</source>
        <translation>lassen Sie nodeName weg und platzieren Sie den Pod stattdessen auf seinem Knoten</translation>
    </message>
    <message>
        <source>there is no PriorityClass named %1</source>
        <translation>es gibt keine PriorityClass namens %1</translation>
    </message>
</context>
<context>
    <name>hardware</name>
    <message>
        <source>CPU numbers must be below %1</source>
        <translation>CPU-Nummern müssen unter %1 liegen</translation>
    </message>
    <message>
        <source>NUMA node numbers must be below %1</source>
        <translation>Nummern von NUMA-Knoten müssen unter %1 liegen</translation>
    </message>
    <message>
        <source>an amount of memory is above the limit of %1</source>
        <translation>eine Speichermenge liegt über der Grenze von %1</translation>
    </message>
    <message>
        <source>a hardware file of this kind may have at most %1</source>
        <translation>eine Hardwaredatei dieser Art darf höchstens %1 groß sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a synthetic machine such as &quot;package:2 numa:1 core:4 pu:2&quot;</source>
        <translation>„%1“ ist keine synthetische Maschine wie &quot;package:2 numa:1 core:4 pu:2&quot;</translation>
    </message>
    <message>
        <source>hwloc cannot make a machine of this XML</source>
        <translation>hwloc kann aus diesem XML keine Maschine bilden</translation>
    </message>
    <message>
        <source>hwloc cannot read this machine</source>
        <translation>hwloc kann diese Maschine nicht lesen</translation>
    </message>
    <message>
        <source>this XML does not come from hwloc&apos;s lstopo</source>
        <translation>dieses XML stammt nicht von hwlocs lstopo</translation>
    </message>
    <message>
        <source>hwloc&apos;s XML format %1 is unknown; write the file with lstopo --export-xml-flags v2</source>
        <translation>das hwloc-XML-Format %1 ist unbekannt; schreiben Sie die Datei mit lstopo --export-xml-flags v2</translation>
    </message>
    <message>
        <source>no CPU is listed</source>
        <translation>keine CPU ist aufgeführt</translation>
    </message>
    <message>
        <source>the attribute %1 is missing or wrong</source>
        <translation>das Attribut %1 fehlt oder ist falsch</translation>
    </message>
    <message>
        <source>this %1 does not fit into the objects around it</source>
        <translation>dieses Objekt (%1) passt nicht in die umgebenden Objekte</translation>
    </message>
    <message>
        <source>the XML is cut off</source>
        <translation>das XML ist abgeschnitten</translation>
    </message>
    <message>
        <source>the XML is malformed: %1</source>
        <translation>das XML ist fehlerhaft: %1</translation>
    </message>
    <message>
        <source>the XML describes more than %1 parts</source>
        <translation>das XML beschreibt mehr als %1 Teile</translation>
    </message>
    <message>
        <source>the table of NUMA distances is incomplete</source>
        <translation>die Tabelle der NUMA-Distanzen ist unvollständig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of CPUs below %2</source>
        <translation>„%1“ ist keine Liste von CPUs unter %2</translation>
    </message>
    <message>
        <source>this line contradicts an earlier one; give one machine in each file</source>
        <translation>diese Zeile widerspricht einer früheren; geben Sie je Datei eine Maschine an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>this row lacks columns that the table&apos;s heading names</source>
        <translation>dieser Zeile fehlen Spalten, die der Tabellenkopf nennt</translation>
    </message>
    <message>
        <source>no CPU is listed; give the whole output, in English (LC_ALL=C lscpu)</source>
        <translation>keine CPU ist aufgeführt; geben Sie die ganze Ausgabe an, auf Englisch (LC_ALL=C lscpu)</translation>
    </message>
    <message>
        <source>The NUMA nodes are not stated: one for the whole machine.</source>
        <translation>Die NUMA-Knoten sind nicht angegeben: einer für die ganze Maschine.</translation>
    </message>
    <message>
        <source>the CPUs %1 are on no NUMA node; the text is cut off</source>
        <translation>die CPUs %1 liegen auf keinem NUMA-Knoten; der Text ist abgeschnitten</translation>
    </message>
    <message numerus="yes">
        <source>The cores are not stated: %n thread(s) each.</source>
        <translation>
            <numerusform>Die Kerne sind nicht angegeben: je %n Thread.</numerusform>
            <numerusform>Die Kerne sind nicht angegeben: je %n Threads.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which CPUs share a core is not stated: CPU 0 with CPU %1, and so on.</source>
        <translation>Welche CPUs einen Kern teilen, ist nicht angegeben: CPU 0 mit CPU %1 und so weiter.</translation>
    </message>
    <message>
        <source>The sockets are not stated: one for each group of close NUMA nodes.</source>
        <translation>Die Sockel sind nicht angegeben: einer je Gruppe naher NUMA-Knoten.</translation>
    </message>
    <message>
        <source>Which cores share a socket is not stated: they are divided evenly.</source>
        <translation>Welche Kerne einen Sockel teilen, ist nicht angegeben: Sie werden gleichmäßig verteilt.</translation>
    </message>
    <message>
        <source>The L3 caches are not stated, and are left out.</source>
        <translation>Die L3-Caches sind nicht angegeben und entfallen.</translation>
    </message>
    <message>
        <source>Which cores share an L3 cache is not stated: they are divided evenly.</source>
        <translation>Welche Kerne einen L3-Cache teilen, ist nicht angegeben: Sie werden gleichmäßig verteilt.</translation>
    </message>
    <message>
        <source>The GPUs are not stated: none.</source>
        <translation>Die GPUs sind nicht angegeben: keine.</translation>
    </message>
    <message>
        <source>The L3 caches are not stated: one for each socket.</source>
        <translation>Die L3-Caches sind nicht angegeben: einer je Sockel.</translation>
    </message>
    <message>
        <source>Only the distances from NUMA node 0 are stated.</source>
        <translation>Nur die Distanzen von NUMA-Knoten 0 sind angegeben.</translation>
    </message>
    <message>
        <source>Teaching machines</source>
        <translation>Lehrmaschinen</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Cloud</translation>
    </message>
    <message>
        <source>The NUMA distances are not stated, and are left out.</source>
        <translation>Die NUMA-Distanzen sind nicht angegeben und entfallen.</translation>
    </message>
    <message>
        <source>this table may have at most %1 columns</source>
        <translation>diese Tabelle darf höchstens %1 Spalten haben</translation>
    </message>
    <message>
        <source>The NUMA distances are not stated: 12 within a socket, and 21 between sockets.</source>
        <translation>Die NUMA-Distanzen sind nicht angegeben: 12 innerhalb eines Sockels und 21 zwischen Sockeln.</translation>
    </message>
    <message>
        <source>nvidia-smi names only the CPUs that are near a GPU; give the output of lscpu or numactl -H with it</source>
        <translation>nvidia-smi nennt nur die CPUs nahe einer GPU; geben Sie dazu die Ausgabe von lscpu oder numactl -H an</translation>
    </message>
    <message>
        <source>NUMA nodes without a GPU are not stated, and are left out.</source>
        <translation>NUMA-Knoten ohne GPU sind nicht angegeben und entfallen.</translation>
    </message>
    <message>
        <source>cAdvisor found no CPU topology; give the output of lscpu instead</source>
        <translation>cAdvisor hat keine CPU-Topologie gefunden; geben Sie stattdessen die Ausgabe von lscpu an</translation>
    </message>
    <message>
        <source>this is a second table of GPUs; give one machine in each file</source>
        <translation>dies ist eine zweite GPU-Tabelle; geben Sie je Datei eine Maschine an</translation>
    </message>
    <message>
        <source>one has the CPUs %1, and the other %2</source>
        <translation>die eine hat die CPUs %1, die andere %2</translation>
    </message>
    <message>
        <source>one has CPU %1 on NUMA node %2, and the other on %3</source>
        <translation>die eine hat CPU %1 auf NUMA-Knoten %2, die andere auf %3</translation>
    </message>
    <message>
        <source>they differ in which CPUs share a core</source>
        <translation>sie unterscheiden sich darin, welche CPUs sich einen Kern teilen</translation>
    </message>
    <message>
        <source>%1 is near the CPUs %2, but the machine has %3</source>
        <translation>%1 liegt nahe den CPUs %2, aber die Maschine hat %3</translation>
    </message>
    <message>
        <source>%1 is near the CPUs %2, but its NUMA node has %3</source>
        <translation>%1 liegt nahe den CPUs %2, aber der zugehörige NUMA-Knoten hat %3</translation>
    </message>
    <message>
        <source>the outputs of %1 and of %2 are not about one machine: %3</source>
        <translation>die Ausgaben von %1 und von %2 beschreiben nicht dieselbe Maschine: %3</translation>
    </message>
    <message>
        <source>lscpu speaks a language that is not known here; give the output of LC_ALL=C lscpu</source>
        <translation>die Sprache der lscpu-Ausgabe ist unbekannt; geben Sie die Ausgabe von LC_ALL=C lscpu an</translation>
    </message>
    <message>
        <source>the kubelet&apos;s line is cut off or wrapped; give the output of journalctl -u kubelet | grep -i &apos;detected CPU topology&apos;</source>
        <translation>die Zeile des Kubelets ist abgeschnitten oder umbrochen; geben Sie die Ausgabe von journalctl -u kubelet | grep -i &apos;detected CPU topology&apos; an</translation>
    </message>
    <message>
        <source>The memory is not stated: %1 for each CPU, unless a Node gives its own.</source>
        <translation>Der Speicher ist nicht angegeben: %1 je CPU, sofern ein Node keinen eigenen nennt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {GPU is|GPUs are} announced, but only %2 described; the text is cut off</source>
        <translation>
            <numerusform>%1 GPU ist angekündigt, aber nur %2 beschrieben; der Text ist abgeschnitten</numerusform>
            <numerusform>%1 GPUs sind angekündigt, aber nur %2 beschrieben; der Text ist abgeschnitten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 NUMA {node is|nodes are} announced, but only %2 described; the text is cut off</source>
        <translation>
            <numerusform>%1 NUMA-Knoten ist angekündigt, aber nur %2 beschrieben; der Text ist abgeschnitten</numerusform>
            <numerusform>%1 NUMA-Knoten sind angekündigt, aber nur %2 beschrieben; der Text ist abgeschnitten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>header</name>
    <message>
        <source>Plan</source>
        <translation>Planen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>Step %1: %2 of the CPUs and %3 of the memory requested; %4 and %5 stranded</source>
        <translation>Schritt %1: %2 der CPUs und %3 des Speichers angefordert; %4 und %5 liegen brach</translation>
    </message>
    <message>
        <source>Requests over time</source>
        <translation>Anforderungen im Zeitverlauf</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Per cent of what the nodes offer</source>
        <translation>Prozent des Angebots der Knoten</translation>
    </message>
</context>
<context>
    <name>impact</name>
    <message numerus="yes">
        <source>gets {CPU|CPUs} %1 to itself</source>
        <translation>
            <numerusform>erhält CPU %1 exklusiv</numerusform>
            <numerusform>erhält die CPUs %1 exklusiv</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>gives up {CPU|CPUs} %1 for shared ones</source>
        <translation>
            <numerusform>tauscht CPU %1 gegen gemeinsame</numerusform>
            <numerusform>tauscht die CPUs %1 gegen gemeinsame</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{CPU|CPUs} %1 {becomes|become} %2</source>
        <translation>
            <numerusform>CPU %1 wird zu %2</numerusform>
            <numerusform>CPUs %1 werden zu %2</numerusform>
        </translation>
    </message>
    <message>
        <source>its memory is no longer pinned</source>
        <translation>sein Speicher ist nicht mehr gepinnt</translation>
    </message>
    <message>
        <source>its memory is pinned to NUMA %1</source>
        <translation>sein Speicher wird an NUMA %1 gepinnt</translation>
    </message>
    <message>
        <source>gets other devices</source>
        <translation>erhält andere Geräte</translation>
    </message>
    <message>
        <source>its node is removed</source>
        <translation>sein Knoten wird entfernt</translation>
    </message>
</context>
<context>
    <name>inspector</name>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message numerus="yes">
        <source>%n {fits|fit}</source>
        <translation>
            <numerusform>%n passt</numerusform>
            <numerusform>%n passen</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest workloads, in CPUs requested</source>
        <translation>Größte Workloads, nach angeforderten CPUs</translation>
    </message>
    <message>
        <source>Its part of all that is requested</source>
        <translation>Anteil an allem Angeforderten</translation>
    </message>
    <message>
        <source>%1 of %2 run</source>
        <translation>%1 von %2 laufen</translation>
    </message>
    <message numerus="yes">
        <source>The pods of %n workload(s).</source>
        <translation>
            <numerusform>Die Pods von %n Workload.</numerusform>
            <numerusform>Die Pods von %n Workloads.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show its cores</source>
        <translation>Kerne zeigen</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n Pod</numerusform>
            <numerusform>%n Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) cordoned</source>
        <translation>
            <numerusform>%n Knoten gesperrt</numerusform>
            <numerusform>%n Knoten gesperrt</numerusform>
        </translation>
    </message>
    <message>
        <source>Only DaemonSet and static pods are left.</source>
        <translation>Nur DaemonSet- und statische Pods sind übrig.</translation>
    </message>
    <message>
        <source>A drain would have to move %1 of them.</source>
        <translation>Beim Leeren müssten %1 davon umziehen.</translation>
    </message>
    <message>
        <source>Hardware and settings…</source>
        <translation>Hardware und Einstellungen…</translation>
    </message>
    <message>
        <source>What if this pool pinned CPUs?</source>
        <translation>Was, wenn dieser Pool CPUs pinnen würde?</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>It is not in the cluster now.</source>
        <translation>Derzeit nicht im Cluster.</translation>
    </message>
    <message>
        <source>Taints: %1</source>
        <translation>Taints: %1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Show one on its node</source>
        <translation>Einen auf seinem Knoten zeigen</translation>
    </message>
    <message>
        <source>It runs one pod on each of its nodes.</source>
        <translation>Er hat auf jedem seiner Knoten einen Pod.</translation>
    </message>
    <message>
        <source>It has no controller, and so no replicas.</source>
        <translation>Er hat keinen Controller und daher keine Replikate.</translation>
    </message>
    <message>
        <source>Counting how many fit…</source>
        <translation>Es wird gezählt, wie viele passen…</translation>
    </message>
    <message>
        <source>There is room for at least %1.</source>
        <translation>Es ist Platz für mindestens %1.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %n more.</source>
        <translation>
            <numerusform>Es ist Platz für %n mehr.</numerusform>
            <numerusform>Es ist Platz für %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room for another.</source>
        <translation>Für mehr ist kein Platz.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n node(s)</source>
        <translation>
            <numerusform>%n Knoten hinzufügen</numerusform>
            <numerusform>%n Knoten hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Grow %1 until every replica runs</source>
        <translation>%1 vergrößern, bis jedes Replikat läuft</translation>
    </message>
    <message>
        <source>%1 of %2 would run</source>
        <translation>%1 von %2 würden laufen</translation>
    </message>
    <message>
        <source>Go to what is selected</source>
        <translation>Zur Auswahl</translation>
    </message>
    <message>
        <source>quota: %1</source>
        <translation>Quota: %1</translation>
    </message>
    <message>
        <source>Upgrade…</source>
        <translation>Upgrade…</translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s)…</source>
        <translation>
            <numerusform>%n Pod verdrängen…</numerusform>
            <numerusform>%n Pods verdrängen…</numerusform>
        </translation>
    </message>
    <message>
        <source>A real scheduler would. Then %1 of %2 would run.</source>
        <translation>Ein echter Scheduler täte es. Dann liefen %1 von %2.</translation>
    </message>
    <message>
        <source>Claims: %1</source>
        <translation>Claims: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) down or leaving</source>
        <translation>
            <numerusform>%n Knoten ausgefallen oder im Abbau</numerusform>
            <numerusform>%n Knoten ausgefallen oder im Abbau</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>io</name>
    <message>
        <source>PriorityClass not in the input, so priority 0 is used: %1</source>
        <translation>PriorityClass nicht in der Eingabe, daher gilt Priorität 0: %1</translation>
    </message>
    <message>
        <source>RuntimeClass not in the input, so no overhead is counted: %1</source>
        <translation>RuntimeClass nicht in der Eingabe, daher zählt kein Overhead: %1</translation>
    </message>
    <message>
        <source>this step names the pod %1, which is not in the input</source>
        <translation>dieser Schritt nennt den Pod %1, der in der Eingabe fehlt</translation>
    </message>
    <message>
        <source>this step names the node %1, which is not in the input</source>
        <translation>dieser Schritt nennt den Knoten %1, der in der Eingabe fehlt</translation>
    </message>
    <message>
        <source>Hardware guessed from the node&apos;s capacity, to go with its kubelet&apos;s files: %1</source>
        <translation>Hardware aus der Kapazität des Knotens geschätzt, passend zu den Dateien seines Kubelets: %1</translation>
    </message>
    <message>
        <source>The instance type has other CPUs than the node&apos;s capacity, so it was not used: %1</source>
        <translation>Der Instanztyp hat andere CPUs als die Kapazität des Knotens und wurde nicht verwendet: %1</translation>
    </message>
    <message>
        <source>the node %1 already belongs to the Machine %2</source>
        <translation>der Knoten %1 gehört schon zur Machine %2</translation>
    </message>
    <message>
        <source>A Machine names nodes that are not in the input: %1</source>
        <translation>Eine Machine nennt Knoten, die in der Eingabe fehlen: %1</translation>
    </message>
    <message>
        <source>These Machines select no node: %1</source>
        <translation>Diese Machines wählen keinen Knoten aus: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 gives the hardware of %n node(s) with as many CPUs</source>
        <translation>
            <numerusform>%1 liefert die Hardware für %n Knoten mit ebenso vielen CPUs</numerusform>
            <numerusform>%1 liefert die Hardware für %n Knoten mit ebenso vielen CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>NodeResourceTopology gives the NUMA nodes of %n node(s); the CPU numbers are made up</source>
        <translation>
            <numerusform>NodeResourceTopology liefert die NUMA-Knoten für %n Knoten; die CPU-Nummern sind erfunden</numerusform>
            <numerusform>NodeResourceTopology liefert die NUMA-Knoten für %n Knoten; die CPU-Nummern sind erfunden</numerusform>
        </translation>
    </message>
    <message>
        <source>NodeResourceTopology names nodes that are not in the input: %1</source>
        <translation>NodeResourceTopology nennt Knoten, die in der Eingabe fehlen: %1</translation>
    </message>
    <message>
        <source>No hardware could be guessed for %1: %2</source>
        <translation>Für %1 ließ sich keine Hardware schätzen: %2</translation>
    </message>
    <message numerus="yes">
        <source>The kubelet settings of %n node(s) are assumed; add a KubeletConfiguration to state them</source>
        <translation>
            <numerusform>Die Kubelet-Einstellungen von %n Knoten sind angenommen; geben Sie sie mit einer KubeletConfiguration an</numerusform>
            <numerusform>Die Kubelet-Einstellungen von %n Knoten sind angenommen; geben Sie sie mit einer KubeletConfiguration an</numerusform>
        </translation>
    </message>
    <message>
        <source>The node&apos;s capacity differs from its machine&apos;s CPUs or memory: %1</source>
        <translation>Die Kapazität des Knotens weicht von CPUs oder Speicher seiner Maschine ab: %1</translation>
    </message>
    <message>
        <source>The node&apos;s allocatable differs from what its machine gives, and wins: %1</source>
        <translation>Das Zuteilbare des Knotens weicht von dem seiner Maschine ab und hat Vorrang: %1</translation>
    </message>
    <message>
        <source>NodeResourceTopology reports another policy than the kubelet&apos;s settings, which win: %1</source>
        <translation>NodeResourceTopology meldet eine andere Richtlinie als die Kubelet-Einstellungen, die Vorrang haben: %1</translation>
    </message>
    <message numerus="yes">
        <source>What %n running pod(s) {holds|hold} was worked out by replay; only the kubelet&apos;s checkpoints can tell for sure</source>
        <translation>
            <numerusform>Was %n laufender Pod belegt, wurde durch Nachspielen ermittelt; Gewissheit geben nur die Checkpoints des Kubelets</numerusform>
            <numerusform>Was %n laufende Pods belegen, wurde durch Nachspielen ermittelt; Gewissheit geben nur die Checkpoints des Kubelets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running pod(s) would be refused in a replay, so what {it holds|they hold} is unknown: %1</source>
        <translation>
            <numerusform>%n laufender Pod würde beim Nachspielen abgelehnt; was er belegt, ist daher unbekannt: %1</numerusform>
            <numerusform>%n laufende Pods würden beim Nachspielen abgelehnt; was sie belegen, ist daher unbekannt: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The pods request more than the node has: %1</source>
        <translation>Die Pods fordern mehr an, als der Knoten hat: %1</translation>
    </message>
    <message>
        <source>a checkpoint needs a Machine with the agent kubelet for the node %1</source>
        <translation>ein Checkpoint braucht für den Knoten %1 eine Machine mit dem Agenten kubelet</translation>
    </message>
    <message>
        <source>it lists the pod %1, which does not run on that node</source>
        <translation>er nennt den Pod %1, der nicht auf diesem Knoten läuft</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) left out, running on nodes that are not in the input: %1</source>
        <translation>
            <numerusform>%n Pod ausgelassen, dessen Knoten in der Eingabe fehlt: %1</numerusform>
            <numerusform>%n Pods ausgelassen, deren Knoten in der Eingabe fehlen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>with it, the cluster passes the limit of %1 pods</source>
        <translation>damit überschreitet der Cluster die Grenze von %1 Pods</translation>
    </message>
    <message>
        <source>with it, the cluster passes the limit of %1 pods, so no workload makes any</source>
        <translation>damit überschreitet der Cluster die Grenze von %1 Pods, daher erzeugt kein Workload welche</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) made from the templates of workloads</source>
        <translation>
            <numerusform>%n Pod aus Workload-Vorlagen erzeugt</numerusform>
            <numerusform>%n Pods aus Workload-Vorlagen erzeugt</numerusform>
        </translation>
    </message>
    <message>
        <source>DaemonSets make no pods until there are nodes: %1</source>
        <translation>DaemonSets erzeugen erst Pods, wenn es Knoten gibt: %1</translation>
    </message>
    <message>
        <source>the zones have more than the limit of %1 CPUs</source>
        <translation>die Zonen überschreiten die Grenze von %1 CPUs</translation>
    </message>
    <message>
        <source>it is also in %1, line %2, with different content</source>
        <translation>es steht auch in %1, Zeile %2, mit anderem Inhalt</translation>
    </message>
    <message>
        <source>this checkpoint names pods on several nodes: %1</source>
        <translation>dieser Checkpoint nennt Pods auf mehreren Knoten: %1</translation>
    </message>
    <message>
        <source>this checkpoint matches no node; open it together with its Node and the Pods that it names by UID</source>
        <translation>dieser Checkpoint passt zu keinem Knoten; öffnen Sie ihn zusammen mit seinem Node und den Pods, die er per UID nennt</translation>
    </message>
    <message>
        <source>the node %1 already has a different checkpoint of this kind, in %2</source>
        <translation>der Knoten %1 hat schon einen anderen Checkpoint dieser Art, in %2</translation>
    </message>
    <message>
        <source>with it, the cluster passes the limit of %1 nodes</source>
        <translation>damit überschreitet der Cluster die Grenze von %1 Knoten</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n machine(s)</source>
        <translation>
            <numerusform>%n Maschine</numerusform>
            <numerusform>%n Maschinen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running pod(s)</source>
        <translation>
            <numerusform>%n laufender Pod</numerusform>
            <numerusform>%n laufende Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pending pod(s)</source>
        <translation>
            <numerusform>%n wartender Pod</numerusform>
            <numerusform>%n wartende Pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s)</source>
        <translation>
            <numerusform>%n Workload</numerusform>
            <numerusform>%n Workloads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scheduler profile(s)</source>
        <translation>
            <numerusform>%n Scheduler-Profil</numerusform>
            <numerusform>%n Scheduler-Profile</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kubelet configuration(s)</source>
        <translation>
            <numerusform>%n Kubelet-Konfiguration</numerusform>
            <numerusform>%n Kubelet-Konfigurationen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kubelet checkpoint(s)</source>
        <translation>
            <numerusform>%n Kubelet-Checkpoint</numerusform>
            <numerusform>%n Kubelet-Checkpoints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n timeline step(s)</source>
        <translation>
            <numerusform>%n Zeitleistenschritt</numerusform>
            <numerusform>%n Zeitleistenschritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other object(s)</source>
        <translation>
            <numerusform>%n anderes Objekt</numerusform>
            <numerusform>%n andere Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished pod(s) skipped</source>
        <translation>
            <numerusform>%n beendeter Pod übersprungen</numerusform>
            <numerusform>%n beendete Pods übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 object(s) skipped</source>
        <translation>
            <numerusform>%n %1-Objekt übersprungen</numerusform>
            <numerusform>%n %1-Objekte übersprungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 object(s) skipped, and the pods that {it|they} would make: %2</source>
        <translation>
            <numerusform>%n %1-Objekt übersprungen, samt den Pods, die es erzeugen würde: %2</numerusform>
            <numerusform>%n %1-Objekte übersprungen, samt den Pods, die sie erzeugen würden: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Pods ask for schedulers that have no profile: %1</source>
        <translation>Pods verlangen Scheduler, die kein Profil haben: %1</translation>
    </message>
    <message>
        <source>Namespace not in the input, so its labels are unknown: %1</source>
        <translation>Namespace nicht in der Eingabe, daher sind seine Labels unbekannt: %1</translation>
    </message>
    <message>
        <source>A container has no image: %1</source>
        <translation>Ein Container hat kein Image: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) {has|have} no hardware, so NUMA is unchecked there</source>
        <translation>
            <numerusform>%n Knoten hat keine Hardware, daher ist NUMA dort ungeprüft</numerusform>
            <numerusform>%n Knoten haben keine Hardware, daher ist NUMA dort ungeprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>with it, the cluster&apos;s total of %1 passes the limit of %2</source>
        <translation>damit überschreitet die Summe an %1 im Cluster die Grenze von %2</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation>die Datei überschreitet die Grenze von %1</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>a newer Numascape saved this file in format %1; this one reads formats up to %2</source>
        <translation>ein neueres Numascape hat diese Datei im Format %1 gespeichert; dieses liest Formate bis %2</translation>
    </message>
    <message>
        <source>the EndOfScenario object is missing; the file may have been cut off</source>
        <translation>das Objekt EndOfScenario fehlt; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>The entry %1 of %2 was not read: %3</source>
        <translation>Der Eintrag %1 von %2 wurde nicht gelesen: %3</translation>
    </message>
    <message>
        <source>this release reads %1, but not %2</source>
        <translation>diese Version liest %1, aber nicht %2</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is missing or empty</source>
        <translation>das Feld „%1“ fehlt oder ist leer</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 entries</source>
        <translation>%1 überschreitet die Grenze von %2 Einträgen</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, but is %4</source>
        <translation>%1 muss zwischen %2 und %3 liegen, ist aber %4</translation>
    </message>
    <message>
        <source>there is no file %1</source>
        <translation>es gibt keine Datei %1</translation>
    </message>
    <message>
        <source>there is no preset &quot;%1&quot;</source>
        <translation>es gibt keine Vorgabe „%1“</translation>
    </message>
    <message>
        <source>the zone &quot;%1&quot; must end in its NUMA node&apos;s number, as node-0 does</source>
        <translation>die Zone „%1“ muss wie node-0 auf die Nummer ihres NUMA-Knotens enden</translation>
    </message>
    <message>
        <source>two containers are named %1</source>
        <translation>zwei Container heißen %1</translation>
    </message>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>the saved history does not fit the saved objects, and is left out from here on</source>
        <translation>der gespeicherte Verlauf passt nicht zu den gespeicherten Objekten und entfällt ab hier</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 objects</source>
        <translation>die Datei überschreitet die Grenze von %1 Objekten</translation>
    </message>
    <message>
        <source>this is not text in UTF-8, or in UTF-16 with a byte order mark</source>
        <translation>dies ist kein Text in UTF-8 oder in UTF-16 mit Byte-Order-Mark</translation>
    </message>
    <message>
        <source>the text ends in the middle of an object; the file may have been cut off</source>
        <translation>der Text endet mitten in einem Objekt; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of %1 levels</source>
        <translation>die Verschachtelung überschreitet die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>one object holds more than the limit of %1 values</source>
        <translation>ein Objekt überschreitet die Grenze von %1 Werten</translation>
    </message>
    <message>
        <source>one map holds more than the limit of %1 fields</source>
        <translation>eine Map überschreitet die Grenze von %1 Feldern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice, with different values; if these are two objects, put a line of --- between them</source>
        <translation>„%1“ ist zweimal mit verschiedenen Werten angegeben; sind es zwei Objekte, trennen Sie sie durch eine Zeile ---</translation>
    </message>
    <message>
        <source>a quote, a bracket or a field that starts on line %1 is never finished; the file may have been cut off</source>
        <translation>ein Anführungszeichen, eine Klammer oder ein Feld ab Zeile %1 wird nie geschlossen; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>this line is indented with a tab, and YAML allows only spaces</source>
        <translation>diese Zeile ist mit einem Tabulator eingerückt, YAML erlaubt aber nur Leerzeichen</translation>
    </message>
    <message>
        <source>this is not valid YAML or JSON (%1), so the rest of this document was not read</source>
        <translation>dies ist kein gültiges YAML oder JSON (%1), daher wurde der Rest des Dokuments nicht gelesen</translation>
    </message>
    <message>
        <source>no anchor &amp;%1 comes before this alias</source>
        <translation>vor diesem Alias steht kein Anker &amp;%1</translation>
    </message>
    <message>
        <source>a key must be plain text; if this is a Helm template, open what `helm template` prints</source>
        <translation>ein Schlüssel muss einfacher Text sein; ist dies ein Helm-Template, öffnen Sie die Ausgabe von `helm template`</translation>
    </message>
    <message>
        <source>the YAML aliases stand for more text than the limit allows</source>
        <translation>die YAML-Aliase stehen für mehr Text als erlaubt</translation>
    </message>
    <message>
        <source>this line holds a no-break space, as text copied from a web page may; use plain spaces</source>
        <translation>diese Zeile enthält ein geschütztes Leerzeichen, wie es beim Kopieren von Webseiten entsteht; verwenden Sie gewöhnliche Leerzeichen</translation>
    </message>
    <message>
        <source>this line is a Markdown fence; remove it</source>
        <translation>diese Zeile begrenzt einen Markdown-Codeblock; entfernen Sie sie</translation>
    </message>
    <message>
        <source>neither YAML nor JSON has comments that start with //</source>
        <translation>weder YAML noch JSON kennt Kommentare, die mit // beginnen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a Kubernetes version, such as 1.31</source>
        <translation>„%1“ ist keine Kubernetes-Version wie 1.31</translation>
    </message>
    <message>
        <source>kubectl describe pod does not show affinity, scheduling gates, resource claims or overhead, nor sidecars before they run, so these are unknown: %1</source>
        <translation>kubectl describe pod zeigt weder Affinität, Scheduling-Gates, Resource-Claims oder Overhead noch Sidecars, bevor sie laufen; sie sind daher unbekannt: %1</translation>
    </message>
    <message>
        <source>kubectl describe node shows only each pod&apos;s total CPU and memory, so containers, labels, owners and priorities are unknown: %1</source>
        <translation>kubectl describe node zeigt je Pod nur die Summe von CPU und Speicher; Container, Labels, Besitzer und Prioritäten sind daher unbekannt: %1</translation>
    </message>
    <message>
        <source>kubectl describe node does not say which pods hold GPUs and other such resources, so each node&apos;s largest pod is given them all: %1</source>
        <translation>kubectl describe node sagt nicht, welche Pods GPUs und ähnliche Ressourcen belegen; der größte Pod jedes Knotens erhält daher alle: %1</translation>
    </message>
    <message>
        <source>Where a node&apos;s table lacks pods, one pod in the namespace &quot;unlisted&quot; stands for them: %1</source>
        <translation>Wo in der Tabelle eines Knotens Pods fehlen, steht ein Pod im Namespace „unlisted“ für sie: %1</translation>
    </message>
    <message>
        <source>%1 has another %2 for the same nodes; give only one of them, or name a drop-in file *.conf</source>
        <translation>%1 enthält für dieselben Knoten ebenfalls %2; geben Sie nur eines davon an, oder nennen Sie eine Drop-in-Datei *.conf</translation>
    </message>
    <message>
        <source>The kubelet also reads %1, which is not in the input</source>
        <translation>Das Kubelet liest auch %1, was in der Eingabe fehlt</translation>
    </message>
    <message>
        <source>No flag in %1 bears on CPUs, memory or the number of pods</source>
        <translation>Kein Flag in %1 betrifft CPUs, Speicher oder die Zahl der Pods</translation>
    </message>
    <message numerus="yes">
        <source>%1 selects no pool in the input, and is taken to be for %n node(s)</source>
        <translation>
            <numerusform>%1 wählt keinen Pool der Eingabe aus und wird auf %n Knoten bezogen</numerusform>
            <numerusform>%1 wählt keinen Pool der Eingabe aus und wird auf %n Knoten bezogen</numerusform>
        </translation>
    </message>
    <message>
        <source>These select no node; add the output of oc get machineconfigpools -o yaml: %1</source>
        <translation>Diese wählen keinen Knoten aus; ergänzen Sie die Ausgabe von oc get machineconfigpools -o yaml: %1</translation>
    </message>
    <message>
        <source>%1 and %2 are taken to be about one machine</source>
        <translation>%1 und %2 werden auf dieselbe Maschine bezogen</translation>
    </message>
    <message>
        <source>%1 and %2 are kept apart: %3</source>
        <translation>%1 und %2 bleiben getrennt: %3</translation>
    </message>
    <message>
        <source>%1 was not read: %2</source>
        <translation>%1 wurde nicht gelesen: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) that a kubelet refused</source>
        <translation>
            <numerusform>%n Pod, den ein Kubelet abgelehnt hat</numerusform>
            <numerusform>%n Pods, die ein Kubelet abgelehnt hat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) {differs|differ} between files, and the first file by name counts: %1</source>
        <translation>
            <numerusform>%n Objekt unterscheidet sich zwischen Dateien; es gilt die dem Namen nach erste Datei: %1</numerusform>
            <numerusform>%n Objekte unterscheiden sich zwischen Dateien; es gilt die dem Namen nach erste Datei: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the archive cannot be unpacked (%1); it may have been cut off</source>
        <translation>das Archiv lässt sich nicht entpacken (%1); vielleicht ist es abgeschnitten</translation>
    </message>
    <message>
        <source>no file in it holds Kubernetes objects, hardware or kubelet settings; open what `kubectl get nodes,pods -A -o json` prints</source>
        <translation>keine Datei darin enthält Kubernetes-Objekte, Hardware oder Kubelet-Einstellungen; öffnen Sie die Ausgabe von `kubectl get nodes,pods -A -o json`</translation>
    </message>
    <message numerus="yes">
        <source>%n log(s) or other file(s) in %1 skipped</source>
        <translation>
            <numerusform>%n Log oder andere Datei in %1 übersprungen</numerusform>
            <numerusform>%n Logs oder andere Dateien in %1 übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1 levels</source>
        <translation>die Verschachtelung der Archive überschreitet die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 times its size; if you trust it, unpack it and open the result</source>
        <translation>entpackt überschreitet es die Grenze vom %1-Fachen seiner Größe; wenn Sie ihm vertrauen, entpacken Sie es und öffnen Sie das Ergebnis</translation>
    </message>
    <message>
        <source>it holds more than the limit of %1 files</source>
        <translation>es überschreitet die Grenze von %1 Dateien</translation>
    </message>
    <message>
        <source>this description lacks its first line, the name; give all that `%1` prints</source>
        <translation>dieser Beschreibung fehlt die erste Zeile, der Name; geben Sie die ganze Ausgabe von `%1` an</translation>
    </message>
    <message>
        <source>this description lacks the section %1; give all that `%2` prints</source>
        <translation>dieser Beschreibung fehlt der Abschnitt %1; geben Sie die ganze Ausgabe von `%2` an</translation>
    </message>
    <message>
        <source>this line is not as kubectl prints it; open what `kubectl get pod -o yaml` prints</source>
        <translation>diese Zeile ist nicht so, wie kubectl sie ausgibt; öffnen Sie die Ausgabe von `kubectl get pod -o yaml`</translation>
    </message>
    <message>
        <source>this description is larger than the limit of %1</source>
        <translation>diese Beschreibung überschreitet die Grenze von %1</translation>
    </message>
    <message>
        <source>the file changed while it was being read; try again once it is complete</source>
        <translation>die Datei hat sich beim Lesen geändert; versuchen Sie es erneut, sobald sie vollständig ist</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>line %1 (&quot;%2&quot;)</source>
        <translation>Zeile %1 („%2“)</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of &quot;%1&quot; not understood: %2</source>
        <translation>
            <numerusform>%n Teil von „%1“ nicht verstanden: %2</numerusform>
            <numerusform>%n Teile von „%1“ nicht verstanden: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n container log(s) skipped</source>
        <translation>
            <numerusform>%n Container-Log übersprungen</numerusform>
            <numerusform>%n Container-Logs übersprungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is shortened with &quot;...&quot; on line %2; what was left out is unknown</source>
        <translation>%1 ist in Zeile %2 mit „...“ gekürzt; was ausgelassen wurde, ist unbekannt</translation>
    </message>
    <message>
        <source>Rolled out, since the template changed; new pods wait in place of the old: %1</source>
        <translation>Ausgerollt, da sich die Vorlage geändert hat; neue Pods warten anstelle der alten: %1</translation>
    </message>
    <message>
        <source>Scaled down to the manifest&apos;s replicas: %1</source>
        <translation>Auf die Replikate des Manifests herunterskaliert: %1</translation>
    </message>
    <message>
        <source>NodeResourceTopology reports more as available than these running pods leave, so what they hold is unknown: %1</source>
        <translation>NodeResourceTopology meldet mehr freie Ressourcen, als diese laufenden Pods übrig lassen; was sie belegen, ist daher unbekannt: %1</translation>
    </message>
    <message>
        <source>The assumed hardware would refuse pods that run there, so it was adjusted: %1</source>
        <translation>Die angenommene Hardware würde dort laufende Pods ablehnen und wurde daher angepasst: %1</translation>
    </message>
    <message>
        <source>No assumed hardware admits the pods that run there, so it stays unknown: %1</source>
        <translation>Keine angenommene Hardware lässt die dort laufenden Pods zu; sie bleibt daher unbekannt: %1</translation>
    </message>
    <message numerus="yes">
        <source>The hardware of %n node(s) is that of {its instance type|their instance types}: %1</source>
        <translation>
            <numerusform>Die Hardware von %n Knoten ist die seines Instanztyps: %1</numerusform>
            <numerusform>Die Hardware von %n Knoten ist die ihrer Instanztypen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The node&apos;s capacity differs from its machine&apos;s memory, hugepages or devices, and wins: %1</source>
        <translation>Die Kapazität des Knotens weicht von Speicher, Hugepages oder Geräten seiner Maschine ab und hat Vorrang: %1</translation>
    </message>
    <message>
        <source>Running pods show that these schedulers exist; kube-scheduler stands in for them: %1</source>
        <translation>Laufende Pods zeigen, dass es diese Scheduler gibt; kube-scheduler vertritt sie: %1</translation>
    </message>
    <message>
        <source>The kubelet configuration was not used for %1: %2</source>
        <translation>Die Kubelet-Konfiguration wurde für %1 nicht verwendet: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) {has|have} the kubelet&apos;s defaults, which pin nothing; add a KubeletConfiguration to state other settings</source>
        <translation>
            <numerusform>%n Knoten hat die Standardwerte des Kubelets, die nichts pinnen; ergänzen Sie für andere Einstellungen eine KubeletConfiguration</numerusform>
            <numerusform>%n Knoten haben die Standardwerte des Kubelets, die nichts pinnen; ergänzen Sie für andere Einstellungen eine KubeletConfiguration</numerusform>
        </translation>
    </message>
    <message>
        <source>The dump is the saved scenario&apos;s new baseline, as with the command refresh. %1</source>
        <translation>Der Dump ist der neue Ausgangsstand des gespeicherten Szenarios, wie beim Befehl refresh. %1</translation>
    </message>
    <message>
        <source>%1 must be a number of pods, or a whole percentage up to 100, but is %2</source>
        <translation>%1 muss eine Zahl von Pods oder ein ganzer Prozentsatz bis 100 sein, ist aber %2</translation>
    </message>
    <message>
        <source>a budget takes minAvailable or maxUnavailable, not both</source>
        <translation>ein Budget nimmt minAvailable oder maxUnavailable, nicht beides</translation>
    </message>
    <message>
        <source>this is not a Kubernetes object, nor any other text that Numascape reads; open what `kubectl get nodes,pods -A -o json` or `lscpu` prints</source>
        <translation>dies ist weder ein Kubernetes-Objekt noch ein anderer Text, den Numascape liest; öffnen Sie die Ausgabe von `kubectl get nodes,pods -A -o json` oder `lscpu`</translation>
    </message>
    <message>
        <source>--%1 must have a form such as %2, but is &quot;%3&quot;</source>
        <translation>--%1 muss eine Form wie %2 haben, ist aber „%3“</translation>
    </message>
    <message>
        <source>--%1 holds a variable whose value is not known; give the output of ps -ww -o args= -C kubelet</source>
        <translation>--%1 enthält eine Variable mit unbekanntem Wert; geben Sie die Ausgabe von ps -ww -o args= -C kubelet an</translation>
    </message>
    <message>
        <source>a text with the kubelet&apos;s flags may have at most %1</source>
        <translation>ein Text mit den Flags des Kubelets darf höchstens %1 groß sein</translation>
    </message>
    <message>
        <source>the kubelet logs these flags before it reads its configuration file, so they need not be its settings; give the output of kubectl get --raw /api/v1/nodes/NODE/proxy/configz</source>
        <translation>das Kubelet protokolliert diese Flags, bevor es seine Konfigurationsdatei liest, sie müssen also nicht seine Einstellungen sein; geben Sie die Ausgabe von kubectl get --raw /api/v1/nodes/NODE/proxy/configz an</translation>
    </message>
    <message>
        <source>%1 must be a size such as 512m or 4g, but is &quot;%2&quot;</source>
        <translation>%1 muss eine Größe wie 512m oder 4g sein, ist aber „%2“</translation>
    </message>
    <message>
        <source>the scenario would not open again, since the amounts of one resource add up to more than the limit; remove the largest pods or nodes</source>
        <translation>das Szenario ließe sich nicht wieder öffnen, da die Mengen einer Ressource zusammen die Grenze überschreiten; entfernen Sie die größten Pods oder Knoten</translation>
    </message>
    <message>
        <source>the scenario would not open again, since with its history it passes the limit of %1 objects or %2</source>
        <translation>das Szenario ließe sich nicht wieder öffnen, da es mit seinem Verlauf die Grenze von %1 Objekten oder %2 überschreitet</translation>
    </message>
    <message>
        <source>it could not be applied when the scenario was saved</source>
        <translation>sie ließ sich beim Speichern des Szenarios nicht anwenden</translation>
    </message>
    <message>
        <source>there is no action &quot;%1&quot;</source>
        <translation>es gibt keine Aktion „%1“</translation>
    </message>
    <message>
        <source>this step must be followed by the one object that it holds</source>
        <translation>auf diesen Schritt muss das eine Objekt folgen, das er enthält</translation>
    </message>
    <message>
        <source>there is no Machine &quot;%1&quot;</source>
        <translation>es gibt keine Machine „%1“</translation>
    </message>
    <message>
        <source>this line stands for lines that were left out; put them back, or remove it</source>
        <translation>diese Zeile steht für ausgelassene Zeilen; fügen Sie diese wieder ein, oder entfernen Sie die Zeile</translation>
    </message>
    <message>
        <source>it is a pipe that no program reads</source>
        <translation>es ist eine Pipe, die kein Programm liest</translation>
    </message>
    <message>
        <source>this file is packed with %1, and only gzip, tar and zip are read; unpack it with `%1 -d`</source>
        <translation>diese Datei ist mit %1 gepackt, gelesen werden aber nur gzip, tar und zip; entpacken Sie sie mit `%1 -d`</translation>
    </message>
    <message>
        <source>The kubelet settings take effect once these nodes have hardware; add what lscpu prints on one of them: %1</source>
        <translation>Die Kubelet-Einstellungen wirken, sobald diese Knoten Hardware haben; ergänzen Sie die Ausgabe von lscpu auf einem davon: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n kubelet configuration(s) not used: only a node without settings of its own takes one</source>
        <translation>
            <numerusform>%n Kubelet-Konfiguration nicht verwendet: Nur ein Knoten ohne eigene Einstellungen übernimmt eine</numerusform>
            <numerusform>%n Kubelet-Konfigurationen nicht verwendet: Nur ein Knoten ohne eigene Einstellungen übernimmt eine</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has no such kind; use Machine, Timeline, Prices or Schedulers</source>
        <translation>%1 kennt diese Art (kind) nicht; verwenden Sie Machine, Timeline, Prices oder Schedulers</translation>
    </message>
    <message>
        <source>CSINodes left out, since their nodes are not in the input: %1</source>
        <translation>CSINodes ausgelassen, da ihre Knoten nicht in der Eingabe sind: %1</translation>
    </message>
    <message>
        <source>Kubernetes %1 drops pod-level resources, so only the containers count in: %2</source>
        <translation>Kubernetes %1 verwirft Ressourcen auf Pod-Ebene, daher zählen nur die Container in: %2</translation>
    </message>
    <message>
        <source>The feature gate %1, which pins by pod-level resources, is not modelled: %2</source>
        <translation>Das Feature-Gate %1, das nach Ressourcen auf Pod-Ebene pinnt, ist nicht modelliert: %2</translation>
    </message>
    <message>
        <source>These pods are on a node, but a resource claim of theirs is missing or has no devices, so they cannot start: %1</source>
        <translation>Diese Pods sind auf einem Knoten, aber einer ihrer Resource-Claims fehlt oder hat keine Geräte, sodass sie nicht starten können: %1</translation>
    </message>
    <message numerus="yes">
        <source>it describes %1 {CPU|CPUs}, and no node of the pool %2 has as many</source>
        <translation>
            <numerusform>sie beschreibt %1 CPU, und kein Knoten des Pools %2 hat so viele</numerusform>
            <numerusform>sie beschreibt %1 CPUs, und kein Knoten des Pools %2 hat so viele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) of latencies</source>
        <translation>
            <numerusform>%n Latenztabelle</numerusform>
            <numerusform>%n Latenztabellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slice(s) of devices</source>
        <translation>
            <numerusform>%n Geräteliste</numerusform>
            <numerusform>%n Gerätelisten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource claim(s)</source>
        <translation>
            <numerusform>%n Resource-Claim</numerusform>
            <numerusform>%n Resource-Claims</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>reading stopped after %1 {mistake|mistakes}</source>
        <translation>
            <numerusform>Lesen nach %1 Fehler abgebrochen</numerusform>
            <numerusform>Lesen nach %1 Fehlern abgebrochen</numerusform>
        </translation>
    </message>
    <message>
        <source>The hardware file would refuse pods that run, so it was set aside on their nodes: %1</source>
        <translation>Die Hardwaredatei würde laufende Pods ablehnen und wurde daher auf deren Knoten nicht verwendet: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 was not used: no node without hardware has its %2 {CPU|CPUs}</source>
        <translation>
            <numerusform>%1 wurde nicht verwendet: Kein Knoten ohne Hardware hat ebenfalls %2 CPU</numerusform>
            <numerusform>%1 wurde nicht verwendet: Kein Knoten ohne Hardware hat ebenfalls %2 CPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 skipped: perDeviceNodeSelection is not modelled</source>
        <translation>%1 übersprungen: perDeviceNodeSelection ist nicht modelliert</translation>
    </message>
    <message>
        <source>%1 has more than %2 entries</source>
        <translation>%1 hat mehr als %2 Einträge</translation>
    </message>
    <message>
        <source>the attribute &quot;%1&quot; needs its domain, as in resource.kubernetes.io/pcieRoot</source>
        <translation>das Attribut „%1“ braucht seine Domain, wie in resource.kubernetes.io/pcieRoot</translation>
    </message>
    <message>
        <source>a constraint names the request &quot;%1&quot;, which the claim lacks</source>
        <translation>eine Bedingung nennt die Anfrage „%1“, die der Claim nicht hat</translation>
    </message>
    <message>
        <source>the attribute %1 needs one of int, bool, string and version</source>
        <translation>das Attribut %1 braucht eines von int, bool, string und version</translation>
    </message>
    <message>
        <source>%1 must not be negative</source>
        <translation>%1 darf nicht negativ sein</translation>
    </message>
    <message>
        <source>the nodeSelector of a slice must have exactly one term</source>
        <translation>der nodeSelector einer ResourceSlice muss genau einen Term haben</translation>
    </message>
    <message>
        <source>a slice needs one of nodeName, nodeSelector and allNodes</source>
        <translation>eine ResourceSlice braucht eines von nodeName, nodeSelector und allNodes</translation>
    </message>
    <message>
        <source>the scenario would not open again, since it has more than %1 pods or more than %2 nodes</source>
        <translation>das Szenario ließe sich nicht wieder öffnen, da es die Grenze von %1 Pods oder %2 Knoten überschreitet</translation>
    </message>
    <message>
        <source>These placed pods are pending again, since their claims get no devices there: %1</source>
        <translation>Diese platzierten Pods warten wieder, da ihre Claims dort keine Geräte bekommen: %1</translation>
    </message>
    <message>
        <source>What a checkpoint or a NodeResourceTopology showed does not fit the new hardware or settings, and was set aside: %1</source>
        <translation>Was ein Checkpoint oder eine NodeResourceTopology zeigte, passt nicht zur neuen Hardware oder den neuen Einstellungen und wurde verworfen: %1</translation>
    </message>
    <message>
        <source>it is also in %1, line %2, with different content; to apply one of them as a change, remove its metadata.uid</source>
        <translation>es steht auch in %1, Zeile %2, mit anderem Inhalt; um eines davon als Änderung anzuwenden, entfernen Sie dort metadata.uid</translation>
    </message>
    <message>
        <source>The cluster&apos;s CronJobs make no pods until a run is due: %1</source>
        <translation>Die CronJobs des Clusters erzeugen keine Pods, bis ein Lauf fällig ist: %1</translation>
    </message>
    <message>
        <source>These pods are ending, and their StatefulSets start them again, so they count as pending: %1</source>
        <translation>Diese Pods enden, und ihre StatefulSets starten sie neu, daher gelten sie als wartend: %1</translation>
    </message>
</context>
<context>
    <name>judge</name>
    <message>
        <source>The running containers of %1 request only %2. But it needed %3 while its init containers ran, and a pod counts with its peak for as long as it lives.</source>
        <translation>Die laufenden Container von %1 fordern nur %2 an. Während seine Init-Container liefen, brauchte er aber %3, und ein Pod zählt zeitlebens mit seinem Spitzenwert.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>The largest %1 requests here: %2.</source>
        <translation>Die größten Anforderungen an %1 hier: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 would run on %2, with {CPU|CPUs} %3 on NUMA %4 booked for it, but not pinned.</source>
        <translation>
            <numerusform>%1 liefe auf %2; CPU %3 auf NUMA %4 wäre für ihn gebucht, aber nicht gepinnt.</numerusform>
            <numerusform>%1 liefe auf %2; die CPUs %3 auf NUMA %4 wären für ihn gebucht, aber nicht gepinnt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs on %2, with {CPU|CPUs} %3 on NUMA %4 booked for it, but not pinned.</source>
        <translation>
            <numerusform>%1 läuft auf %2; CPU %3 auf NUMA %4 ist für ihn gebucht, aber nicht gepinnt.</numerusform>
            <numerusform>%1 läuft auf %2; die CPUs %3 auf NUMA %4 sind für ihn gebucht, aber nicht gepinnt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would run on %2, with {CPU|CPUs} %3 on NUMA %4 to itself.</source>
        <translation>
            <numerusform>%1 liefe auf %2 und hätte CPU %3 auf NUMA %4 für sich.</numerusform>
            <numerusform>%1 liefe auf %2 und hätte die CPUs %3 auf NUMA %4 für sich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs on %2, with {CPU|CPUs} %3 on NUMA %4 to itself.</source>
        <translation>
            <numerusform>%1 läuft auf %2 und hat CPU %3 auf NUMA %4 für sich.</numerusform>
            <numerusform>%1 läuft auf %2 und hat die CPUs %3 auf NUMA %4 für sich.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 would run on %2, on shared CPUs.</source>
        <translation>%1 liefe auf %2, auf gemeinsamen CPUs.</translation>
    </message>
    <message>
        <source>%1 runs on %2, on shared CPUs.</source>
        <translation>%1 läuft auf %2, auf gemeinsamen CPUs.</translation>
    </message>
    <message>
        <source>%1 would run on %2, but not in one piece. %3</source>
        <translation>%1 liefe auf %2, aber nicht am Stück. %3</translation>
    </message>
    <message>
        <source>%1 runs on %2, but not in one piece. %3</source>
        <translation>%1 läuft auf %2, aber nicht am Stück. %3</translation>
    </message>
    <message>
        <source>%1 fits on %2 by its totals. NUMA unchecked: the node&apos;s hardware is unknown.</source>
        <translation>%1 passt den Summen nach auf %2. NUMA ungeprüft: Die Hardware des Knotens ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 passes the scheduler, but %2 refuses it with %3. %4</source>
        <translation>%1 besteht die Filter des Schedulers, aber %2 lehnt ihn mit %3 ab. %4</translation>
    </message>
    <message>
        <source>%1 passes the scheduler, but the answer of %2 is undecided. %3</source>
        <translation>%1 besteht die Filter des Schedulers, aber die Antwort von %2 ist unentschieden. %3</translation>
    </message>
    <message>
        <source>The scheduler does not send %1 to %2. %3</source>
        <translation>Der Scheduler schickt %1 nicht zu %2. %3</translation>
    </message>
    <message>
        <source>Not in one piece</source>
        <translation>Nicht am Stück</translation>
    </message>
    <message>
        <source>The input says that this pod runs here, but a replay of the node&apos;s pods refuses it. It counts in the totals; what it holds is unknown.</source>
        <translation>Laut Eingabe läuft dieser Pod hier, aber beim Nachspielen der Pods des Knotens wird er abgelehnt. Er zählt in den Summen; was er belegt, ist unbekannt.</translation>
    </message>
    <message>
        <source>Read from the kubelet&apos;s checkpoints; a replay gives the same.</source>
        <translation>Aus den Checkpoints des Kubelets gelesen; Nachspielen ergibt dasselbe.</translation>
    </message>
    <message>
        <source>Read from the kubelet&apos;s checkpoints. A replay gives something else, since the node&apos;s earlier pods are unknown.</source>
        <translation>Aus den Checkpoints des Kubelets gelesen. Nachspielen ergibt etwas anderes, da die früheren Pods des Knotens unbekannt sind.</translation>
    </message>
    <message>
        <source>The steps that led to what this pod holds were not kept.</source>
        <translation>Die Schritte, die zur Belegung dieses Pods führten, wurden nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>Inferred: the input does not say what this pod holds, so the node&apos;s pods were replayed.</source>
        <translation>Abgeleitet: Die Eingabe sagt nicht, was dieser Pod belegt, daher wurden die Pods des Knotens nachgespielt.</translation>
    </message>
    <message>
        <source>How we know</source>
        <translation>Woher wir das wissen</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>Memory on NUMA</source>
        <translation>Speicher auf NUMA</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>What the last change moved</source>
        <translation>Was die letzte Änderung verschoben hat</translation>
    </message>
    <message>
        <source>%1 NUMA unchecked: it is unknown on which NUMA nodes its devices are.</source>
        <translation>%1 NUMA ungeprüft: Es ist unbekannt, an welchen NUMA-Knoten seine Geräte hängen.</translation>
    </message>
    <message>
        <source>%1 Earlier, this node refused it with %2.</source>
        <translation>%1 Zuvor hat dieser Knoten ihn mit %2 abgelehnt.</translation>
    </message>
    <message>
        <source>refused before</source>
        <translation>zuvor abgelehnt</translation>
    </message>
    <message>
        <source>The pod&apos;s status says so, and what is known of the node does not explain it. Add the node&apos;s lscpu output and kubelet configuration to see why.</source>
        <translation>Das sagt der Status des Pods, und was über den Knoten bekannt ist, erklärt es nicht. Ergänzen Sie die lscpu-Ausgabe und die Kubelet-Konfiguration des Knotens, um den Grund zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>evicts %n pod(s)</source>
        <translation>
            <numerusform>verdrängt %n Pod</numerusform>
            <numerusform>verdrängt %n Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>evicts %1, then %2</source>
        <translation>verdrängt %1, dann %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 would evict %n pod(s) from %2. Then %3</source>
        <translation>
            <numerusform>%1 würde %n Pod von %2 verdrängen. Dann: %3</numerusform>
            <numerusform>%1 würde %n Pods von %2 verdrängen. Dann: %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would evict %n pod(s) from %2, and still be refused with %3. With the victims gone: %4</source>
        <translation>
            <numerusform>%1 würde %n Pod von %2 verdrängen und dennoch mit %3 abgelehnt. Ohne die Verdrängten: %4</numerusform>
            <numerusform>%1 würde %n Pods von %2 verdrängen und dennoch mit %3 abgelehnt. Ohne die Verdrängten: %4</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would evict %n pod(s) from %2, whose answer is then undecided. %4</source>
        <translation>
            <numerusform>%1 würde %n Pod von %2 verdrängen, dessen Antwort dann offen ist. %4</numerusform>
            <numerusform>%1 würde %n Pods von %2 verdrängen, dessen Antwort dann offen ist. %4</numerusform>
        </translation>
    </message>
    <message>
        <source>Resizing in place</source>
        <translation>Größenänderung im Betrieb</translation>
    </message>
    <message>
        <source>Some pods here have a lower priority, but its preemptionPolicy is Never, so it evicts none.</source>
        <translation>Einige Pods hier haben eine niedrigere Priorität, aber seine preemptionPolicy ist Never, daher verdrängt er keinen.</translation>
    </message>
    <message>
        <source>It has already evicted pods from %1, and waits for them to end.</source>
        <translation>Er hat bereits Pods von %1 verdrängt und wartet auf ihr Ende.</translation>
    </message>
    <message>
        <source>Even evicting every pod of lower priority would not make room here.</source>
        <translation>Selbst das Verdrängen aller Pods niedrigerer Priorität würde hier keinen Platz schaffen.</translation>
    </message>
    <message>
        <source>Evicting %1 would make room. But the scheduler evicts only when no node has any, and %2 has.</source>
        <translation>Das Verdrängen von %1 würde Platz schaffen. Der Scheduler verdrängt aber nur, wenn kein Knoten Platz hat, und %2 hat welchen.</translation>
    </message>
    <message>
        <source>%1 is being resized. Its %2 request is down to %3, but it still holds %4, and counts for that until its kubelet has shrunk it.</source>
        <translation>Die Größe von %1 wird geändert. Seine Anforderung für %2 ist auf %3 gesunken, doch er belegt noch %4 und zählt damit, bis sein Kubelet ihn verkleinert hat.</translation>
    </message>
    <message>
        <source>%1 asks for a %2 request of %3, which its node can never give. So it counts for the %4 that it holds.</source>
        <translation>Für %2 fordert %1 %3 an, was sein Knoten nie geben kann. Daher zählt, was er belegt: %4.</translation>
    </message>
    <message>
        <source>%1 would run on %2, with CPUs that it claims on NUMA %3.</source>
        <translation>%1 liefe auf %2, mit beanspruchten CPUs auf NUMA %3.</translation>
    </message>
    <message>
        <source>%1 runs on %2, with CPUs that it claims on NUMA %3.</source>
        <translation>%1 läuft auf %2, mit beanspruchten CPUs auf NUMA %3.</translation>
    </message>
    <message>
        <source>%1 would run on %2, but not on cores of its own. %3</source>
        <translation>%1 liefe auf %2, aber nicht auf eigenen Kernen. %3</translation>
    </message>
    <message>
        <source>%1 runs on %2, but not on cores of its own. %3</source>
        <translation>%1 läuft auf %2, aber nicht auf eigenen Kernen. %3</translation>
    </message>
</context>
<context>
    <name>katalyst</name>
    <message>
        <source>asks twice</source>
        <translation>fordert doppelt</translation>
    </message>
    <message>
        <source>The container %1 requests CPU or memory under both its plain and its reclaimed name; Katalyst takes only one.</source>
        <translation>Der Container %1 fordert CPU oder Speicher unter dem normalen und dem reclaimed-Namen an; Katalyst nimmt nur einen.</translation>
    </message>
    <message>
        <source>It needs %1 of %2, with %3 free.</source>
        <translation>Er braucht %1 × %2; frei sind %3.</translation>
    </message>
    <message>
        <source>The kubelet gives it %1.</source>
        <translation>Das Kubelet gibt ihm %1.</translation>
    </message>
    <message>
        <source>The kubelet ignores this failure for a shared pod, which goes without.</source>
        <translation>Bei einem shared-Pod ignoriert das Kubelet diesen Fehler; der Pod geht leer aus.</translation>
    </message>
    <message>
        <source>Its memory entry holds its request, so it stays untouched.</source>
        <translation>Sein Speichereintrag deckt seine Anforderung und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Its memory entry holds nothing, so it is made anew.</source>
        <translation>Sein Speichereintrag ist leer und wird neu angelegt.</translation>
    </message>
    <message>
        <source>It keeps the NIC %1.</source>
        <translation>Er behält die NIC %1.</translation>
    </message>
    <message>
        <source>%1 must not be negative</source>
        <translation>%1 darf nicht negativ sein</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;; use one of %3</source>
        <translation>%1 kennt „%2“ nicht; möglich sind: %3</translation>
    </message>
    <message>
        <source>The annotation %1 must be a quantity such as 3Gi, but is &quot;%2&quot;.</source>
        <translation>Die Annotation %1 muss eine Menge wie 3Gi sein, ist aber „%2“.</translation>
    </message>
    <message>
        <source>The pool name %1 is Katalyst&apos;s own; a shared pod needs another cpuset_pool.</source>
        <translation>Der Poolname %1 gehört Katalyst selbst; ein shared-Pod braucht einen anderen cpuset_pool.</translation>
    </message>
    <message>
        <source>unknown level</source>
        <translation>Stufe unbekannt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of Katalyst&apos;s four levels.</source>
        <translation>„%1“ ist keine der vier Stufen von Katalyst.</translation>
    </message>
    <message>
        <source>needs NUMA binding</source>
        <translation>NUMA-Bindung fehlt</translation>
    </message>
    <message>
        <source>Katalyst takes a dedicated pod only with numa_binding.</source>
        <translation>Katalyst nimmt einen dedicated-Pod nur mit numa_binding an.</translation>
    </message>
    <message>
        <source>no NUMA node named</source>
        <translation>kein NUMA-Knoten</translation>
    </message>
    <message>
        <source>A dedicated container needs a NUMA node, and the topology policy %1 names none here. The policy numeric would.</source>
        <translation>Ein dedicated-Container braucht einen NUMA-Knoten, und die Topologierichtlinie %1 nennt hier keinen. Die Richtlinie numeric täte es.</translation>
    </message>
    <message>
        <source>The merge gave NUMA nodes %1, but without numa_exclusive a container must fit on one.</source>
        <translation>Das Zusammenführen ergab die NUMA-Knoten %1, aber ohne numa_exclusive muss ein Container auf einen passen.</translation>
    </message>
    <message>
        <source>NUMA %1 has too little %2: %3 free, %4 needed.</source>
        <translation>NUMA %1 hat zu wenig %2: %3 frei, %4 nötig.</translation>
    </message>
    <message>
        <source>It runs in the pool reclaim, which does not grow for it: CPUs %1.</source>
        <translation>Er läuft im Pool reclaim, der für ihn nicht wächst: CPUs %1.</translation>
    </message>
    <message>
        <source>It holds no CPU, and may run on CPUs %1.</source>
        <translation>Er belegt keine CPU und darf auf den CPUs %1 laufen.</translation>
    </message>
    <message>
        <source>no open CPUs</source>
        <translation>keine CPU offen</translation>
    </message>
    <message>
        <source>Every NUMA node has a dedicated CPU, so no CPU is open to the pools.</source>
        <translation>Jeder NUMA-Knoten hat eine dedicated-CPU, daher steht den Pools keine CPU offen.</translation>
    </message>
    <message>
        <source>Its request counts towards the pool %1 once, but it stays in %2.</source>
        <translation>Seine Anforderung zählt einmal zum Pool %1, aber er bleibt in %2.</translation>
    </message>
    <message>
        <source>It starts on all open CPUs, and after 30 seconds joins the pool %1.</source>
        <translation>Er startet auf allen offenen CPUs und kommt nach 30 Sekunden in den Pool %1.</translation>
    </message>
    <message>
        <source>A sidecar shares the main container&apos;s CPUs, whatever it requests.</source>
        <translation>Ein Sidecar nutzt die CPUs des Hauptcontainers mit, egal was er anfordert.</translation>
    </message>
    <message>
        <source>A sidecar waits for the main container&apos;s CPUs.</source>
        <translation>Ein Sidecar wartet auf die CPUs des Hauptcontainers.</translation>
    </message>
    <message>
        <source>With numa_exclusive it takes every free CPU of NUMA %1: %2.</source>
        <translation>Mit numa_exclusive nimmt er jede freie CPU von NUMA %1: %2.</translation>
    </message>
    <message>
        <source>It chooses among the free CPUs of NUMA %1: %2.</source>
        <translation>Er wählt unter den freien CPUs von NUMA %1: %2.</translation>
    </message>
    <message>
        <source>NUMA %1 closes to the pools.</source>
        <translation>NUMA %1 wird für die Pools geschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>NUMA %1 closes to the pools; %n more CPU(s) there {idles|idle} until another dedicated pod comes.</source>
        <translation>
            <numerusform>NUMA %1 wird für die Pools geschlossen; %n weitere CPU bleibt dort ungenutzt, bis noch ein dedicated-Pod kommt.</numerusform>
            <numerusform>NUMA %1 wird für die Pools geschlossen; %n weitere CPUs bleiben dort ungenutzt, bis noch ein dedicated-Pod kommt.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not Guaranteed with whole CPUs, so it runs in the pool share.</source>
        <translation>Er ist nicht Guaranteed mit ganzen CPUs und läuft daher im Pool share.</translation>
    </message>
    <message>
        <source>Its memory may come from NUMA %1.</source>
        <translation>Sein Speicher darf von NUMA %1 kommen.</translation>
    </message>
    <message>
        <source>Every NUMA node holds dedicated memory, so none is named for it.</source>
        <translation>Jeder NUMA-Knoten hält dedicated-Speicher, daher wird ihm keiner genannt.</translation>
    </message>
    <message>
        <source>It holds %1 of memory on NUMA %2.</source>
        <translation>Er belegt %1 Speicher auf NUMA %2.</translation>
    </message>
    <message>
        <source>It books %1 Mbit/s on %2, the first usable NIC by name whose socket lies within NUMA %3.</source>
        <translation>Er bucht %1 Mbit/s auf %2, der dem Namen nach ersten nutzbaren NIC, deren Sockel innerhalb von NUMA %3 liegt.</translation>
    </message>
    <message>
        <source>no NIC fits</source>
        <translation>keine NIC passt</translation>
    </message>
    <message>
        <source>A NIC is chosen by NUMA node, and the topology policy %1 names none here. The policy numeric would.</source>
        <translation>Eine NIC wird nach NUMA-Knoten gewählt, und die Topologierichtlinie %1 nennt hier keinen. Die Richtlinie numeric täte es.</translation>
    </message>
    <message>
        <source>No NIC that may be used has %1 Mbit/s free and its socket within NUMA %2.</source>
        <translation>Keine nutzbare NIC hat %1 Mbit/s frei und ihren Sockel innerhalb von NUMA %2.</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>in reach</source>
        <translation>erreichbar</translation>
    </message>
    <message>
        <source>NICs for %1 Mbit/s</source>
        <translation>NICs für %1 Mbit/s</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>too full</source>
        <translation>zu voll</translation>
    </message>
    <message>
        <source>wrong namespace</source>
        <translation>falscher Namespace</translation>
    </message>
    <message>
        <source>Under numeric, CPU and memory take the same NUMA nodes, and the other sets must nest with them. The first such combination wins, unless a later one is narrower or has a preferred NIC or device.</source>
        <translation>Unter numeric nehmen CPU und Speicher dieselben NUMA-Knoten, und die anderen Mengen müssen diese enthalten oder in ihnen liegen. Die erste solche Kombination gewinnt, außer eine spätere ist enger oder hat eine bevorzugte NIC oder ein bevorzugtes Gerät.</translation>
    </message>
    <message>
        <source>Under best-effort, the narrowest set that every resource prefers wins; failing that, an overlap of the hints.</source>
        <translation>Unter best-effort gewinnt die engste Menge, die jede Ressource bevorzugt; sonst eine Schnittmenge der Hints.</translation>
    </message>
    <message>
        <source>Under single-numa-node, every resource must prefer the same one NUMA node.</source>
        <translation>Unter single-numa-node muss jede Ressource denselben einen NUMA-Knoten bevorzugen.</translation>
    </message>
    <message>
        <source>Under restricted, every resource must prefer the same set of NUMA nodes.</source>
        <translation>Unter restricted muss jede Ressource dieselbe Menge von NUMA-Knoten bevorzugen.</translation>
    </message>
    <message>
        <source>NUMA %1 already has a dedicated pod, and numa_exclusive needs it empty.</source>
        <translation>NUMA %1 hat schon einen dedicated-Pod, muss für numa_exclusive aber leer sein.</translation>
    </message>
    <message>
        <source>NUMA %1 has room, but is not a set that the request for %2 may use.</source>
        <translation>NUMA %1 hat Platz, ist aber keine Menge, die die Anforderung an %2 nutzen darf.</translation>
    </message>
    <message>
        <source>Chosen: the merge of the hints gave NUMA %1.</source>
        <translation>Gewählt: Das Zusammenführen der Hints ergab NUMA %1.</translation>
    </message>
    <message>
        <source>Its socket has no usable NIC that the pod prefers.</source>
        <translation>Sein Sockel hat keine nutzbare NIC, die der Pod bevorzugt.</translation>
    </message>
    <message>
        <source>It has room, but the topology policy accepts no combination with it.</source>
        <translation>Er hat Platz, aber die Topologierichtlinie akzeptiert keine Kombination mit ihm.</translation>
    </message>
    <message>
        <source>It has room too, but NUMA %1 comes first.</source>
        <translation>Er hat auch Platz, aber NUMA %1 kommt zuerst.</translation>
    </message>
    <message>
        <source>No single NUMA node has enough %1: %2 needed, and at most %3 free. Only a pod with numa_exclusive may span several.</source>
        <translation>Kein einzelner NUMA-Knoten hat genug %1: %2 nötig, höchstens %3 frei. Nur ein Pod mit numa_exclusive darf mehrere umfassen.</translation>
    </message>
    <message>
        <source>With numa_exclusive only NUMA nodes without a dedicated pod count, and no allowed set of them has enough %1: %2 needed, %3 free in all.</source>
        <translation>Mit numa_exclusive zählen nur NUMA-Knoten ohne dedicated-Pod, und keine erlaubte Menge davon hat genug %1: %2 nötig, insgesamt %3 frei.</translation>
    </message>
    <message>
        <source>No allowed set of NUMA nodes has enough %1: %2 needed, %3 free in all.</source>
        <translation>Keine erlaubte Menge von NUMA-Knoten hat genug %1: %2 nötig, insgesamt %3 frei.</translation>
    </message>
    <message>
        <source>Each request of %1 fits somewhere, but the policy %2 accepts no combination of those NUMA nodes.</source>
        <translation>Jede Anforderung von %1 passt irgendwo, aber die Richtlinie %2 akzeptiert keine Kombination dieser NUMA-Knoten.</translation>
    </message>
    <message>
        <source>Hints for %1</source>
        <translation>Hints für %1</translation>
    </message>
    <message>
        <source>No NIC that the pod may use has %1 Mbit/s free.</source>
        <translation>Keine NIC, die der Pod nutzen darf, hat %1 Mbit/s frei.</translation>
    </message>
    <message>
        <source>Katalyst binds no pod on a machine whose CPUs do not divide evenly among its NUMA nodes, or its NUMA nodes among its sockets.</source>
        <translation>Katalyst bindet keinen Pod auf einer Maschine, deren CPUs sich nicht gleichmäßig auf die NUMA-Knoten verteilen oder deren NUMA-Knoten nicht gleichmäßig auf die Sockel.</translation>
    </message>
    <message>
        <source>bad annotation</source>
        <translation>Annotation falsch</translation>
    </message>
    <message>
        <source>Katalyst cannot follow this change to %1. A running pod can only become shared or reclaimed, or stay dedicated and bound; it keeps its main container, and a system pod cannot change. Remove it and place it again.</source>
        <translation>Katalyst kann dieser Änderung an %1 nicht folgen. Ein laufender Pod kann nur shared oder reclaimed werden oder dedicated und gebunden bleiben; er behält seinen Hauptcontainer, und ein system-Pod kann sich nicht ändern. Entfernen Sie ihn und platzieren Sie ihn neu.</translation>
    </message>
    <message>
        <source>How the hints of CPU, memory and NICs are merged. numeric is made for Katalyst; under none, no dedicated pod is admitted.</source>
        <translation>Wie die Hints von CPU, Speicher und NICs zusammengeführt werden. numeric ist für Katalyst gemacht; unter none wird kein dedicated-Pod zugelassen.</translation>
    </message>
    <message>
        <source>dynamic follows the four levels. native ignores them, and pins Guaranteed containers with whole CPUs.</source>
        <translation>dynamic folgt den vier Stufen. native ignoriert sie und pinnt Guaranteed-Container mit ganzen CPUs.</translation>
    </message>
    <message>
        <source>The size of the pool reserve, taken from each NUMA node in turn.</source>
        <translation>Die Größe des Pools reserve, reihum von jedem NUMA-Knoten genommen.</translation>
    </message>
    <message>
        <source>Reserved memory (GiB)</source>
        <translation>Reservierter Speicher (GiB)</translation>
    </message>
    <message>
        <source>Shared out evenly among the NUMA nodes, rounding up to whole GiB.</source>
        <translation>Gleichmäßig auf die NUMA-Knoten verteilt, auf ganze GiB aufgerundet.</translation>
    </message>
    <message>
        <source>Reserved bandwidth (Mbit/s)</source>
        <translation>Reservierte Bandbreite (Mbit/s)</translation>
    </message>
    <message>
        <source>Taken from the first NIC by name.</source>
        <translation>Wird von der dem Namen nach ersten NIC genommen.</translation>
    </message>
    <message>
        <source>What the scheduler may give to reclaimed pods. It stands in for the agent&apos;s live estimate of what other pods leave unused.</source>
        <translation>Was der Scheduler an reclaimed-Pods vergeben darf. Steht für die laufende Schätzung des Agenten, was andere Pods ungenutzt lassen.</translation>
    </message>
    <message>
        <source>Reclaim idle CPUs</source>
        <translation>Ungenutzte CPUs zurückgewinnen</translation>
    </message>
    <message>
        <source>On, the pool reclaim gets every CPU that no other pool asks for. Off, it keeps four and hands back the rest.</source>
        <translation>Ein: Der Pool reclaim erhält jede CPU, die kein anderer Pool verlangt. Aus: Er behält vier und gibt den Rest zurück.</translation>
    </message>
    <message>
        <source>Reclaimable CPUs</source>
        <translation>Rückgewinnbare CPUs</translation>
    </message>
    <message>
        <source>Reclaimable memory (GiB)</source>
        <translation>Rückgewinnbarer Speicher (GiB)</translation>
    </message>
    <message>
        <source>Greatest suppression tolerance</source>
        <translation>Höchste Drosselungstoleranz</translation>
    </message>
    <message>
        <source>The tolerance of a reclaimed pod that states none, and the most that one may state.</source>
        <translation>Die Toleranz eines reclaimed-Pods, der keine angibt, und die höchste, die er angeben darf.</translation>
    </message>
    <message>
        <source>Memory overuse threshold</source>
        <translation>Schwelle für Speicherübernutzung</translation>
    </message>
    <message>
        <source>The threshold of a pod that states none.</source>
        <translation>Die Schwelle eines Pods, der keine angibt.</translation>
    </message>
    <message>
        <source>Defaults for pods</source>
        <translation>Standardwerte für Pods</translation>
    </message>
    <message>
        <source>The kubelet&apos;s reservations</source>
        <translation>Reservierungen des Kubelets</translation>
    </message>
    <message>
        <source>Katalyst level</source>
        <translation>Katalyst-Stufe</translation>
    </message>
    <message>
        <source>Dedicated pods get CPUs of their own, shared ones a pool, reclaimed ones what is left, and system ones any CPU. Without a level, Katalyst treats a pod as shared.</source>
        <translation>dedicated-Pods erhalten eigene CPUs, shared-Pods einen Pool, reclaimed-Pods den Rest und system-Pods jede CPU. Ohne Stufe behandelt Katalyst einen Pod als shared.</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>The pool that a shared pod joins; share if this is empty. A system pod runs on every pool whose name begins with this.</source>
        <translation>Der Pool, in den ein shared-Pod kommt; share, falls leer. Ein system-Pod läuft auf jedem Pool, dessen Name so beginnt.</translation>
    </message>
    <message>
        <source>NUMA binding</source>
        <translation>NUMA-Bindung</translation>
    </message>
    <message>
        <source>Keeps a dedicated pod&apos;s CPUs and memory on one NUMA node; Katalyst refuses it without. Keeps a system pod off dedicated CPUs.</source>
        <translation>Hält CPUs und Speicher eines dedicated-Pods auf einem NUMA-Knoten; sonst lehnt Katalyst ihn ab. Hält einen system-Pod von dedicated-CPUs fern.</translation>
    </message>
    <message>
        <source>Whole NUMA nodes</source>
        <translation>Ganze NUMA-Knoten</translation>
    </message>
    <message>
        <source>The pod takes all the CPUs and memory of its NUMA nodes, and may span several.</source>
        <translation>Der Pod nimmt alle CPUs und allen Speicher seiner NUMA-Knoten und darf mehrere umfassen.</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Genutzter Speicher</translation>
    </message>
    <message>
        <source>Stands in for the pod&apos;s measured resident memory, such as 3Gi.</source>
        <translation>Steht für den gemessenen residenten Speicher des Pods, etwa 3Gi.</translation>
    </message>
    <message>
        <source>OOM priority</source>
        <translation>OOM-Priorität</translation>
    </message>
    <message>
        <source>Higher survives longer when memory runs out. It is held within the level&apos;s band of 100; 300 is never killed.</source>
        <translation>Höhere Werte überleben länger, wenn der Speicher ausgeht. Der Wert bleibt im 100er-Band der Stufe; 300 wird nie beendet.</translation>
    </message>
    <message>
        <source>Suppression tolerance</source>
        <translation>Drosselungstoleranz</translation>
    </message>
    <message>
        <source>The pod would be evicted once reclaimed pods ask for more cores than this for each CPU of their pool.</source>
        <translation>Der Pod würde verdrängt, sobald reclaimed-Pods je CPU ihres Pools mehr als so viele Kerne anfordern.</translation>
    </message>
    <message>
        <source>The pod would be evicted once it uses more than this many times its memory request.</source>
        <translation>Der Pod würde verdrängt, sobald er mehr als dieses Vielfache seiner Speicheranforderung nutzt.</translation>
    </message>
    <message>
        <source>CPU burst</source>
        <translation>CPU-Burst</translation>
    </message>
    <message>
        <source>With static, a container that has a CPU limit may briefly exceed it. The other policies give no burst.</source>
        <translation>Mit static darf ein Container sein CPU-Limit kurz überschreiten. Die anderen Richtlinien erlauben keinen Burst.</translation>
    </message>
    <message>
        <source>Burst (% of the limit)</source>
        <translation>Burst (% des Limits)</translation>
    </message>
    <message>
        <source>How far it may exceed its CPU limit, up to 100.</source>
        <translation>Wie weit er sein CPU-Limit überschreiten darf, bis 100.</translation>
    </message>
    <message>
        <source>NIC namespace</source>
        <translation>NIC-Namespace</translation>
    </message>
    <message>
        <source>Which NICs a pod that requests bandwidth may use, by their network namespace.</source>
        <translation>Welche NICs ein Pod nutzen darf, der Bandbreite anfordert, nach ihrem Netzwerk-Namespace.</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>only the host&apos;s</source>
        <translation>nur der des Hosts</translation>
    </message>
    <message>
        <source>preferably the host&apos;s</source>
        <translation>möglichst der des Hosts</translation>
    </message>
    <message>
        <source>never the host&apos;s</source>
        <translation>nie der des Hosts</translation>
    </message>
    <message>
        <source>preferably not the host&apos;s</source>
        <translation>möglichst nicht der des Hosts</translation>
    </message>
    <message>
        <source>NIC on the same socket</source>
        <translation>NIC am selben Sockel</translation>
    </message>
    <message>
        <source>Refuses a pod that requests bandwidth, rather than give it a NIC on another socket than its CPUs.</source>
        <translation>Lehnt einen Pod, der Bandbreite anfordert, eher ab, als ihm eine NIC an einem anderen Sockel als dem seiner CPUs zu geben.</translation>
    </message>
    <message>
        <source>It is dedicated, with numa_exclusive: whole NUMA nodes of its own.</source>
        <translation>Er ist dedicated, mit numa_exclusive: ganze eigene NUMA-Knoten.</translation>
    </message>
    <message>
        <source>It is dedicated, with numa_binding: its own CPUs on one NUMA node.</source>
        <translation>Er ist dedicated, mit numa_binding: eigene CPUs auf einem NUMA-Knoten.</translation>
    </message>
    <message>
        <source>It is dedicated, without numa_binding.</source>
        <translation>Er ist dedicated, ohne numa_binding.</translation>
    </message>
    <message>
        <source>It is shared: it runs in the pool %1.</source>
        <translation>Er ist shared: Er läuft im Pool %1.</translation>
    </message>
    <message>
        <source>It states no level, so it is shared: it runs in the pool %1.</source>
        <translation>Er nennt keine Stufe und ist daher shared: Er läuft im Pool %1.</translation>
    </message>
    <message>
        <source>It is reclaimed: it runs on what the others leave.</source>
        <translation>Er ist reclaimed: Er läuft auf dem, was die anderen übrig lassen.</translation>
    </message>
    <message>
        <source>It is a system pod: it runs on any CPU, or on the pools that it names.</source>
        <translation>Er ist ein system-Pod: Er läuft auf jeder CPU oder auf den Pools, die er nennt.</translation>
    </message>
    <message>
        <source>Its level is invalid.</source>
        <translation>Seine Stufe ist ungültig.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON, so all of it is ignored.</source>
        <translation>%1 ist kein gültiges JSON und wird ganz ignoriert.</translation>
    </message>
    <message>
        <source>A value in %1 is not in quotes, so it counts as empty.</source>
        <translation>Ein Wert in %1 steht nicht in Anführungszeichen und gilt daher als leer.</translation>
    </message>
    <message>
        <source>Enhancements: %1.</source>
        <translation>Erweiterungen: %1.</translation>
    </message>
    <message>
        <source>Killed first when memory runs out</source>
        <translation>Bei Speichermangel zuerst beendet</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) {comes|come} after these.</source>
        <translation>
            <numerusform>Danach folgt %n weiterer Pod.</numerusform>
            <numerusform>Danach folgen %n weitere Pods.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: it uses %2 of memory, and may use %3.</source>
        <translation>%1: Er nutzt %2 Speicher und darf %3 nutzen.</translation>
    </message>
    <message>
        <source>Would be evicted</source>
        <translation>Würde verdrängt</translation>
    </message>
    <message>
        <source>Katalyst&apos;s eviction plugins are off by default; no pod is evicted here.</source>
        <translation>Die Eviction-Plugins von Katalyst sind standardmäßig aus; hier wird kein Pod verdrängt.</translation>
    </message>
    <message>
        <source>How Katalyst reads the pod</source>
        <translation>Wie Katalyst den Pod liest</translation>
    </message>
    <message>
        <source>It belongs to a DaemonSet, so Katalyst leaves it alone.</source>
        <translation>Er gehört zu einem DaemonSet, daher lässt Katalyst ihn in Ruhe.</translation>
    </message>
    <message>
        <source>The native policy pins Guaranteed containers with whole CPUs; the level decides only about memory.</source>
        <translation>Die Richtlinie native pinnt Guaranteed-Container mit ganzen CPUs; die Stufe entscheidet nur über den Speicher.</translation>
    </message>
    <message>
        <source>numa_binding means nothing at this level.</source>
        <translation>numa_binding ist auf dieser Stufe ohne Bedeutung.</translation>
    </message>
    <message>
        <source>Being Guaranteed pins no CPU here; only the dedicated level does.</source>
        <translation>Guaranteed pinnt hier keine CPU; das tut nur die Stufe dedicated.</translation>
    </message>
    <message>
        <source>%1 is the main container; the others are sidecars.</source>
        <translation>%1 ist der Hauptcontainer; die anderen sind Sidecars.</translation>
    </message>
    <message>
        <source>Its OOM priority is %1; higher survives longer.</source>
        <translation>Seine OOM-Priorität ist %1; höhere Werte überleben länger.</translation>
    </message>
    <message>
        <source>%1 may burst %2 ms of CPU time above its quota.</source>
        <translation>%1 darf seine Quota kurz um %2 ms CPU-Zeit überschreiten.</translation>
    </message>
    <message>
        <source>The pod gets no CPU here.</source>
        <translation>Der Pod erhält hier keine CPU.</translation>
    </message>
    <message>
        <source>It has no CPUs, so Katalyst ignores it.</source>
        <translation>Er hat keine CPUs, daher ignoriert Katalyst ihn.</translation>
    </message>
    <message numerus="yes">
        <source>The pod may run on %n CPU(s) here.</source>
        <translation>
            <numerusform>Der Pod darf hier auf %n CPU laufen.</numerusform>
            <numerusform>Der Pod darf hier auf %n CPUs laufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has a dedicated CPU, which closes all of it to the pools.</source>
        <translation>Er hat eine dedicated-CPU und ist damit ganz für die Pools geschlossen.</translation>
    </message>
    <message>
        <source>The pools shrink in proportion</source>
        <translation>Die Pools schrumpfen anteilig</translation>
    </message>
    <message>
        <source>Share, rounded up</source>
        <translation>Anteil, aufgerundet</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1 × %2 ÷ %3 → %4</source>
        <translation>%1 × %2 ÷ %3 → %4</translation>
    </message>
    <message>
        <source>Rounding up gives too many, so the largest pools each lose one in turn.</source>
        <translation>Aufrunden ergibt zu viele, daher geben die größten Pools reihum je eine ab.</translation>
    </message>
    <message>
        <source>Spare CPUs are handed back</source>
        <translation>Übrige CPUs gehen zurück</translation>
    </message>
    <message>
        <source>Share, rounded down</source>
        <translation>Anteil, abgerundet</translation>
    </message>
    <message>
        <source>none left</source>
        <translation>keine übrig</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>The pools are first laid out when a shared or dedicated pod comes.</source>
        <translation>Die Pools werden erst angelegt, wenn ein shared- oder dedicated-Pod kommt.</translation>
    </message>
    <message>
        <source>No CPU is open, so the shared pools are empty.</source>
        <translation>Keine CPU ist offen, daher sind die shared-Pools leer.</translation>
    </message>
    <message>
        <source>There are more pools than open CPUs, so each has all of them.</source>
        <translation>Es gibt mehr Pools als offene CPUs, daher hat jeder alle.</translation>
    </message>
    <message>
        <source>Nothing is left for reclaim, so it overlaps others on CPUs %1.</source>
        <translation>Für reclaim bleibt nichts übrig, daher überlappt er andere auf den CPUs %1.</translation>
    </message>
    <message>
        <source>No pod belongs to the pool %1, so its CPUs %2 idle.</source>
        <translation>Kein Pod gehört zum Pool %1, daher bleiben dessen CPUs %2 ungenutzt.</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>How the pools change</source>
        <translation>Wie sich die Pools ändern</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message numerus="yes">
        <source>%1 requested on %n CPU(s)</source>
        <translation>
            <numerusform>%1 angefordert auf %n CPU</numerusform>
            <numerusform>%1 angefordert auf %n CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) {idles|idle} on NUMA %1, which dedicated pods close to the pools.</source>
        <translation>
            <numerusform>%n CPU bleibt ungenutzt auf NUMA %1, wo dedicated-Pods die Pools ausschließen.</numerusform>
            <numerusform>%n CPUs bleiben ungenutzt auf NUMA %1, wo dedicated-Pods die Pools ausschließen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>%1 of %2 Mbit/s</source>
        <translation>%1 von %2 Mbit/s</translation>
    </message>
    <message>
        <source>Katalyst&apos;s saved state does not fit this node, at &quot;%1&quot;</source>
        <translation>der gespeicherte Zustand von Katalyst passt bei „%1“ nicht zu diesem Knoten</translation>
    </message>
    <message>
        <source>Katalyst would not start: the native policy needs the kubelet to reserve CPUs, by reservedSystemCPUs, kubeReserved or systemReserved</source>
        <translation>Katalyst würde nicht starten: Für die Richtlinie native muss das Kubelet CPUs reservieren, per reservedSystemCPUs, kubeReserved oder systemReserved</translation>
    </message>
    <message>
        <source>Katalyst would not start: %1 is more than %2 can give</source>
        <translation>Katalyst würde nicht starten: %1 ist mehr, als %2 hergibt</translation>
    </message>
    <message>
        <source>NUMA %1</source>
        <translation>NUMA %1</translation>
    </message>
    <message>
        <source>Katalyst would not start: with more than %1 NUMA nodes, topologyManagerPolicy must be none, and this machine has %2</source>
        <translation>Katalyst würde nicht starten: Bei mehr als %1 NUMA-Knoten muss topologyManagerPolicy none sein, und diese Maschine hat %2</translation>
    </message>
    <message>
        <source>Katalyst would not start: no NUMA node has CPUs</source>
        <translation>Katalyst würde nicht starten: Kein NUMA-Knoten hat CPUs</translation>
    </message>
    <message>
        <source>Only Katalyst nodes under single-numa-node are judged.</source>
        <translation>Nur Katalyst-Knoten unter single-numa-node werden beurteilt.</translation>
    </message>
    <message>
        <source>With numa_exclusive, a NUMA node that has a dedicated pod counts as full.</source>
        <translation>Mit numa_exclusive gilt ein NUMA-Knoten mit einem dedicated-Pod als voll.</translation>
    </message>
    <message>
        <source>Only Guaranteed pods with whole CPUs are judged.</source>
        <translation>Nur Guaranteed-Pods mit ganzen CPUs werden beurteilt.</translation>
    </message>
    <message>
        <source>Only dedicated pods with numa_binding are judged.</source>
        <translation>Nur dedicated-Pods mit numa_binding werden beurteilt.</translation>
    </message>
    <message>
        <source>Under dynamic it judges dedicated pods with NUMA binding; under native, Guaranteed pods with whole CPUs. It should match the nodes.</source>
        <translation>Unter dynamic beurteilt es dedicated-Pods mit NUMA-Bindung, unter native Guaranteed-Pods mit ganzen CPUs. Die Wahl sollte zu den Knoten passen.</translation>
    </message>
    <message>
        <source>Katalyst NUMA</source>
        <translation>Katalyst-NUMA</translation>
    </message>
    <message>
        <source>Checks and scores the NUMA nodes of Katalyst nodes for dedicated pods.</source>
        <translation>Prüft und bewertet die NUMA-Knoten von Katalyst-Knoten für dedicated-Pods.</translation>
    </message>
    <message>
        <source>QoS balance</source>
        <translation>QoS-Balance</translation>
    </message>
    <message>
        <source>Favours nodes whose CPU and memory would be equally full; for a reclaimed pod, their reclaimable CPU and memory.</source>
        <translation>Bevorzugt Knoten, deren CPU und Speicher gleich voll wären; bei einem reclaimed-Pod zählt das Rückgewinnbare.</translation>
    </message>
    <message>
        <source>The node does not run Katalyst, so it has nothing to reclaim.</source>
        <translation>Auf dem Knoten läuft kein Katalyst, daher gibt es nichts zurückzugewinnen.</translation>
    </message>
    <message>
        <source>no Katalyst</source>
        <translation>kein Katalyst</translation>
    </message>
    <message>
        <source>Curve for reclaimed pods</source>
        <translation>Kurve für reclaimed-Pods</translation>
    </message>
    <message>
        <source>QoS fit</source>
        <translation>QoS-Passung</translation>
    </message>
    <message>
        <source>Checks and scores reclaimed pods against what Katalyst can reclaim, and scores other pods against the node&apos;s allocatable.</source>
        <translation>Prüft und bewertet reclaimed-Pods an dem, was Katalyst zurückgewinnen kann, und bewertet andere Pods am Zuteilbaren des Knotens.</translation>
    </message>
    <message>
        <source>the saved state was written under another cpuPolicy than the Machine&apos;s</source>
        <translation>der gespeicherte Zustand wurde unter einer anderen cpuPolicy geschrieben als der der Machine</translation>
    </message>
    <message>
        <source>the saved state lacks %1, which was placed on this node</source>
        <translation>im gespeicherten Zustand fehlt %1, der auf diesem Knoten platziert wurde</translation>
    </message>
    <message>
        <source>%1 holds the dedicated CPUs %2, which its policy gives to no such pod</source>
        <translation>%1 belegt die dedicated-CPUs %2, die seine Richtlinie keinem solchen Pod gibt</translation>
    </message>
    <message>
        <source>%1 holds the dedicated CPUs %2, which are fewer than it requests</source>
        <translation>%1 belegt die dedicated-CPUs %2, also weniger, als er anfordert</translation>
    </message>
    <message>
        <source>the pool %1 has CPUs %2, which are dedicated or reserved</source>
        <translation>der Pool %1 hat die CPUs %2, die dedicated oder reserviert sind</translation>
    </message>
    <message>
        <source>Only Katalyst nodes under numeric or single-numa-node, with the scope container, are judged.</source>
        <translation>Nur Katalyst-Knoten unter numeric oder single-numa-node mit dem Scope container werden beurteilt.</translation>
    </message>
    <message>
        <source>By measured use</source>
        <translation>Nach gemessener Nutzung</translation>
    </message>
    <message>
        <source>%1 would be evicted at its peak: it uses %2 of memory, and may use %3.</source>
        <translation>%1 würde bei seiner Spitze verdrängt: Er nutzt %2 Speicher und darf %3 nutzen.</translation>
    </message>
    <message numerus="yes">
        <source>It has %1 {CPU|CPUs} for a request of %2, so it stays untouched in %3.</source>
        <translation>
            <numerusform>Er hat %1 CPU bei einer Anforderung von %2 und bleibt daher unverändert in %3.</numerusform>
            <numerusform>Er hat %1 CPUs bei einer Anforderung von %2 und bleibt daher unverändert in %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has only %1 {CPU|CPUs} in %3 for a request of %2, so the grant runs again.</source>
        <translation>
            <numerusform>Er hat in %3 nur %1 CPU bei einer Anforderung von %2, daher wird neu zugeteilt.</numerusform>
            <numerusform>Er hat in %3 nur %1 CPUs bei einer Anforderung von %2, daher wird neu zugeteilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: for each CPU of the pool reclaim, reclaimed pods ask for %2, and it tolerates %3.</source>
        <translation>%1: Je CPU des Pools reclaim fordern reclaimed-Pods %2 an, und er toleriert %3.</translation>
    </message>
    <message numerus="yes">
        <source>The pools ask for %1 {CPU|CPUs}, with %2 open to them.</source>
        <translation>
            <numerusform>Die Pools verlangen %1 CPU, und %2 sind offen.</numerusform>
            <numerusform>Die Pools verlangen %1 CPUs, und %2 sind offen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reclaiming is off, so reclaim keeps %1 {CPU|CPUs} and the pools share the other %2, at least one each.</source>
        <translation>
            <numerusform>Die Rückgewinnung ist aus, daher behält reclaim %1 CPU, und die Pools teilen sich die übrigen %2, mindestens eine je Pool.</numerusform>
            <numerusform>Die Rückgewinnung ist aus, daher behält reclaim %1 CPUs, und die Pools teilen sich die übrigen %2, mindestens eine je Pool.</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs by Katalyst level</source>
        <translation>CPUs nach Katalyst-Stufe</translation>
    </message>
    <message>
        <source>Up to %1 and %2 could be reclaimed. Pods are judged by the node&apos;s setting, which is %3 and %4.</source>
        <translation>Bis zu %1 und %2 ließen sich zurückgewinnen. Pods werden nach der Einstellung des Knotens beurteilt, also %3 und %4.</translation>
    </message>
    <message numerus="yes">
        <source>Katalyst would not start: it needs %1 {CPU that is|CPUs that are} not reserved, but the machine has %2 and reservedCPUs is %3</source>
        <translation>
            <numerusform>Katalyst würde nicht starten: Es braucht %1 nicht reservierte CPU, aber die Maschine hat %2 und reservedCPUs ist %3</numerusform>
            <numerusform>Katalyst würde nicht starten: Es braucht %1 nicht reservierte CPUs, aber die Maschine hat %2 und reservedCPUs ist %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>kubelet</name>
    <message>
        <source>What %1 gets</source>
        <translation>Was %1 erhält</translation>
    </message>
    <message>
        <source>The whole of socket %1: CPUs %2.</source>
        <translation>Der ganze Sockel %1: CPUs %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n whole core(s): CPUs %1.</source>
        <translation>
            <numerusform>%n ganzer Kern: CPUs %1.</numerusform>
            <numerusform>%n ganze Kerne: CPUs %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>no NUMA fit</source>
        <translation>kein NUMA-Knoten passt</translation>
    </message>
    <message>
        <source>preferred</source>
        <translation>bevorzugt</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>möglich</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>NUMA</source>
        <translation>NUMA</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>nötig</translation>
    </message>
    <message>
        <source>free on %1</source>
        <translation>frei auf %1</translation>
    </message>
    <message>
        <source>Room for %1</source>
        <translation>Platz für %1</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Kombiniert</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>Topology policy</source>
        <translation>Topologierichtlinie</translation>
    </message>
    <message>
        <source>Reserved CPUs</source>
        <translation>Reservierte CPUs</translation>
    </message>
    <message>
        <source>CPU policy</source>
        <translation>CPU-Richtlinie</translation>
    </message>
    <message>
        <source>no free %1</source>
        <translation>zu wenig %1</translation>
    </message>
    <message>
        <source>not whole cores</source>
        <translation>keine ganzen Kerne</translation>
    </message>
    <message>
        <source>too few cores</source>
        <translation>zu wenige Kerne</translation>
    </message>
    <message>
        <source>too few CPUs</source>
        <translation>zu wenige CPUs</translation>
    </message>
    <message>
        <source>memory cannot be pinned</source>
        <translation>Speicher nicht pinnbar</translation>
    </message>
    <message>
        <source>The init container %1 was placed first, on %2, and %3 has to stay there to reuse what it was given. But %3 needs %4 and can have only %5 there. Room elsewhere does not count.</source>
        <translation>Der Init-Container %1 wurde zuerst platziert, auf %2, und %3 muss dort bleiben, um dessen Zuteilung weiterzunutzen. Aber %3 braucht %4 und kann dort nur %5 haben. Platz anderswo zählt nicht.</translation>
    </message>
    <message>
        <source>The init container %1 was spread over %2, and %3 has to stay there to reuse what it was given. But %3 would fit on fewer NUMA nodes, and the policy allows only the fewest.</source>
        <translation>Der Init-Container %1 wurde über %2 verteilt, und %3 muss dort bleiben, um dessen Zuteilung weiterzunutzen. Aber %3 würde auf weniger NUMA-Knoten passen, und die Richtlinie erlaubt nur die kleinste Zahl.</translation>
    </message>
    <message>
        <source>%1 needs %2, and enough is free. But other memory is already pinned to %3 in a different grouping, and the Memory Manager never lets a NUMA node belong to two groups.</source>
        <translation>%1 braucht %2, und es ist genug frei. Aber anderer Speicher ist schon in einer anderen Gruppierung an %3 gepinnt, und der Memory Manager lässt einen NUMA-Knoten nie zu zwei Gruppen gehören.</translation>
    </message>
    <message>
        <source>%1 needs %2 on one NUMA node, because the policy is %3. The machine has enough free, but not in one place: %4.</source>
        <translation>%1 braucht %2 auf einem NUMA-Knoten, weil die Richtlinie %3 gilt. Die Maschine hat genug frei, aber nicht an einem Ort: %4.</translation>
    </message>
    <message>
        <source>The policy %1 wants each resource of %2 on the fewest NUMA nodes possible, and all on the same ones. That cannot be: the fewest is %3 for %4, but %5 for %6.</source>
        <translation>Die Richtlinie %1 will jede Ressource von %2 auf möglichst wenigen NUMA-Knoten, und alle auf denselben. Das geht nicht: Das Minimum ist %3 für %4, aber %5 für %6.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>The policy %1 wants all that %2 needs in the same place, but no place has room for it all. There is room for %3.</source>
        <translation>Die Richtlinie %1 will alles, was %2 braucht, am selben Ort, aber nirgends ist Platz für alles. Platz ist für %3.</translation>
    </message>
    <message>
        <source>Enough CPUs are free for %1, but the kubelet drew on NUMA nodes that have too few.</source>
        <translation>Für %1 sind genug CPUs frei, aber das Kubelet griff auf NUMA-Knoten zurück, die zu wenige haben.</translation>
    </message>
    <message>
        <source>%1 needs %2 of its own, but the whole machine has only %3 free to hand out.</source>
        <translation>%1 braucht %2 exklusiv, aber die ganze Maschine hat nur noch %3 zu vergeben.</translation>
    </message>
    <message>
        <source>%1 needs %2. No NUMA node has that much even when it is empty, and the policy single-numa-node allows only one.</source>
        <translation>%1 braucht %2. So viel hat kein NUMA-Knoten, selbst wenn er leer ist, und die Richtlinie single-numa-node erlaubt nur einen.</translation>
    </message>
    <message>
        <source>%1 needs %2, and no single NUMA node has that much free: %3. Nor can it be spread over several: other memory is already pinned to %4, and the Memory Manager never lets a NUMA node belong to two groups.</source>
        <translation>%1 braucht %2, und kein einzelner NUMA-Knoten hat so viel frei: %3. Verteilen auf mehrere geht auch nicht: Anderer Speicher ist schon an %4 gepinnt, und der Memory Manager lässt einen NUMA-Knoten nie zu zwei Gruppen gehören.</translation>
    </message>
    <message>
        <source>%1 needs %2, but the Topology Manager chose %3, with only %4 free. The Memory Manager found no wider group of NUMA nodes that it may use.</source>
        <translation>%1 braucht %2, aber der Topology Manager wählte %3; frei sind dort nur %4. Der Memory Manager fand keine größere Gruppe von NUMA-Knoten, die er nutzen darf.</translation>
    </message>
    <message>
        <source>The Topology Manager chose %2 for %1. But other memory is already pinned to %3 in a different grouping, and the Memory Manager never lets a NUMA node belong to two groups.</source>
        <translation>Der Topology Manager wählte %2 für %1. Aber anderer Speicher ist schon in einer anderen Gruppierung an %3 gepinnt, und der Memory Manager lässt einen NUMA-Knoten nie zu zwei Gruppen gehören.</translation>
    </message>
    <message>
        <source>the checkpoint was written with %1: %2, but the machine has %3</source>
        <translation>der Checkpoint wurde mit %1: %2 geschrieben, aber die Maschine hat %3</translation>
    </message>
    <message>
        <source>the checkpoint says nothing of CPUs %1, so it is not this machine&apos;s</source>
        <translation>der Checkpoint sagt nichts über die CPUs %1 und gehört daher nicht zu dieser Maschine</translation>
    </message>
    <message numerus="yes">
        <source>%1: the checkpoints name %n pod(s) that {is|are} not running; what was held counts as free</source>
        <translation>
            <numerusform>%1: Die Checkpoints nennen %n Pod, der nicht läuft; das Belegte gilt als frei</numerusform>
            <numerusform>%1: Die Checkpoints nennen %n Pods, die nicht laufen; das Belegte gilt als frei</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n running pod(s) {is|are} missing from the checkpoints</source>
        <translation>
            <numerusform>%1: %n laufender Pod fehlt in den Checkpoints</numerusform>
            <numerusform>%1: %n laufende Pods fehlen in den Checkpoints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n device(s) in the checkpoint {was|were} matched by NUMA node, not by id</source>
        <translation>
            <numerusform>%1: %n Gerät im Checkpoint wurde nach NUMA-Knoten statt nach ID zugeordnet</numerusform>
            <numerusform>%1: %n Geräte im Checkpoint wurden nach NUMA-Knoten statt nach ID zugeordnet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the machine lacks %n device(s) of the checkpoint</source>
        <translation>
            <numerusform>%1: Der Maschine fehlt %n Gerät des Checkpoints</numerusform>
            <numerusform>%1: Der Maschine fehlen %n Geräte des Checkpoints</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the checkpoints were not used, as the node has no Machine with the agent kubelet</source>
        <translation>%1: Die Checkpoints wurden nicht verwendet, da der Knoten keine Machine mit dem Agenten kubelet hat</translation>
    </message>
    <message>
        <source>the kubelet would not start: %1 has no &quot;%2&quot;; use one of %3</source>
        <translation>das Kubelet würde nicht starten: %1 kennt „%2“ nicht; möglich sind: %3</translation>
    </message>
    <message>
        <source>the kubelet would not start: the option %1 must be true or false</source>
        <translation>das Kubelet würde nicht starten: Die Option %1 muss true oder false sein</translation>
    </message>
    <message>
        <source>the kubelet would not start: the option %1 needs cpuManagerPolicy: static</source>
        <translation>das Kubelet würde nicht starten: Die Option %1 braucht cpuManagerPolicy: static</translation>
    </message>
    <message>
        <source>the kubelet would not start: a reservation of %1 is negative</source>
        <translation>das Kubelet würde nicht starten: Eine Reservierung von %1 ist negativ</translation>
    </message>
    <message>
        <source>the kubelet would not start: the eviction threshold %1 is outside 0% to 100%</source>
        <translation>das Kubelet würde nicht starten: Die Eviction-Schwelle %1 liegt nicht zwischen 0 % und 100 %</translation>
    </message>
    <message>
        <source>kubelet hangs</source>
        <translation>Kubelet hängt</translation>
    </message>
    <message>
        <source>The kubelet would hang. With distribute-cpus-across-numa it deals out the last CPUs a whole core at a time, and loops for ever when only half cores are left.</source>
        <translation>Das Kubelet würde hängen. Mit distribute-cpus-across-numa verteilt es die letzten CPUs in ganzen Kernen und gerät in eine Endlosschleife, wenn nur halbe übrig sind.</translation>
    </message>
    <message numerus="yes">
        <source>An even spread over %n NUMA node(s) leaves the machine best balanced: %1.</source>
        <translation>
            <numerusform>Gleichmäßiges Verteilen auf %n NUMA-Knoten lastet die Maschine am ausgewogensten aus: %1.</numerusform>
            <numerusform>Gleichmäßiges Verteilen auf %n NUMA-Knoten lastet die Maschine am ausgewogensten aus: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fault in the kubelet overwrites that choice with NUMA nodes %1.</source>
        <translation>Ein Fehler im Kubelet überschreibt diese Wahl mit den NUMA-Knoten %1.</translation>
    </message>
    <message>
        <source>No NUMA nodes can give even shares, so the CPUs are packed.</source>
        <translation>Keine NUMA-Knoten können gleiche Anteile geben, daher werden die CPUs dicht gepackt.</translation>
    </message>
    <message>
        <source>An even spread: CPUs %1.</source>
        <translation>Gleichmäßig verteilt: CPUs %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) from NUMA node %1: %2.</source>
        <translation>
            <numerusform>%n CPU von NUMA-Knoten %1: %2.</numerusform>
            <numerusform>%n CPUs von NUMA-Knoten %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation>%1-Seiten</translation>
    </message>
    <message>
        <source>runner-up</source>
        <translation>zweite Wahl</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>nicht erlaubt</translation>
    </message>
    <message>
        <source>Sets of NUMA nodes: %1 in all, %2 with room, %3 preferred throughout.</source>
        <translation>Mengen von NUMA-Knoten: %1 insgesamt, %2 mit Platz, %3 durchweg bevorzugt.</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>alle anderen</translation>
    </message>
    <message>
        <source>Too little room: %1 needs %2, and this NUMA node has %3 free.</source>
        <translation>Zu wenig Platz: %1 braucht %2, und dieser NUMA-Knoten hat %3 frei.</translation>
    </message>
    <message>
        <source>It has room, but %1 has to stay on %2, where its init container was.</source>
        <translation>Er hat Platz, aber %1 muss auf %2 bleiben, wo der Init-Container war.</translation>
    </message>
    <message>
        <source>Its memory is tied to a group of NUMA nodes, so it cannot serve %1 alone.</source>
        <translation>Sein Speicher ist an eine Gruppe von NUMA-Knoten gebunden, daher kann er %1 nicht allein versorgen.</translation>
    </message>
    <message>
        <source>It has room for %1, but the policy does not allow it.</source>
        <translation>Er hat Platz für %1, aber die Richtlinie erlaubt es nicht.</translation>
    </message>
    <message>
        <source>%1 needs several NUMA nodes, and %2 come first.</source>
        <translation>%1 braucht mehrere NUMA-Knoten, und %2 kommen zuerst.</translation>
    </message>
    <message>
        <source>It has room for %1 too, but %2 comes first.</source>
        <translation>Er hat auch Platz für %1, aber %2 kommt zuerst.</translation>
    </message>
    <message>
        <source>no CPU pinning</source>
        <translation>kein CPU-Pinning</translation>
    </message>
    <message>
        <source>the memory group of NUMA node %1 is not a possible one</source>
        <translation>die Speichergruppe von NUMA-Knoten %1 ist nicht möglich</translation>
    </message>
    <message>
        <source>NUMA node %1 does not have the %2 that is recorded for it</source>
        <translation>NUMA-Knoten %1 hat nicht, was für ihn verzeichnet ist: %2</translation>
    </message>
    <message>
        <source>No set is preferred throughout, so best-effort settles for %1, where the hints overlap. That may be too small.</source>
        <translation>Keine Menge wird durchweg bevorzugt, daher begnügt sich best-effort mit %1, wo sich die Hints überschneiden. Das kann zu klein sein.</translation>
    </message>
    <message>
        <source>Of the sets that are preferred throughout, the closest together wins: %1.</source>
        <translation>Von den durchweg bevorzugten Mengen gewinnt die mit den kürzesten Distanzen: %1.</translation>
    </message>
    <message>
        <source>Of the sets that are preferred throughout, the lowest wins: %1.</source>
        <translation>Von den durchweg bevorzugten Mengen gewinnt die niedrigste: %1.</translation>
    </message>
    <message>
        <source>No set of NUMA nodes is preferred for all that %1 needs.</source>
        <translation>Keine Menge von NUMA-Knoten wird für alles bevorzugt, was %1 braucht.</translation>
    </message>
    <message>
        <source>NUMA hints for %1</source>
        <translation>NUMA-Hints für %1</translation>
    </message>
    <message>
        <source>Preferred means as few NUMA nodes as would do on an empty machine.</source>
        <translation>Bevorzugt heißt: so wenige NUMA-Knoten, wie auf einer leeren Maschine reichen würden.</translation>
    </message>
    <message>
        <source>Chosen for %1.</source>
        <translation>Gewählt für %1.</translation>
    </message>
    <message>
        <source>%1 taken over from an init container: %2.</source>
        <translation>%1 von einem Init-Container übernommen: %2.</translation>
    </message>
    <message>
        <source>%1 on the chosen NUMA nodes: %2.</source>
        <translation>%1 auf den gewählten NUMA-Knoten: %2.</translation>
    </message>
    <message>
        <source>%1 from outside the chosen NUMA nodes: %2.</source>
        <translation>%1 von außerhalb der gewählten NUMA-Knoten: %2.</translation>
    </message>
    <message>
        <source>%1, whichever come first: %2.</source>
        <translation>%1, der Reihe nach: %2.</translation>
    </message>
    <message>
        <source>It is Guaranteed and asks for whole CPUs, so it gets %1 of its own.</source>
        <translation>Er ist Guaranteed und fordert ganze CPUs an, daher erhält er %1 exklusiv.</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) {is|are} free on the sockets of %1.</source>
        <translation>
            <numerusform>%n CPU ist auf den Sockeln von %1 frei.</numerusform>
            <numerusform>%n CPUs sind auf den Sockeln von %1 frei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) {is|are} free on %1.</source>
        <translation>
            <numerusform>%n CPU ist auf %1 frei.</numerusform>
            <numerusform>%n CPUs sind auf %1 frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs %1 count as free: their init container will have ended.</source>
        <translation>Die CPUs %1 gelten als frei: Ihr Init-Container ist dann beendet.</translation>
    </message>
    <message>
        <source>That leaves %1 to be found on other NUMA nodes.</source>
        <translation>Auf anderen NUMA-Knoten noch zu finden: %1.</translation>
    </message>
    <message>
        <source>Too little memory is free on %1, so the Memory Manager widens the set.</source>
        <translation>Auf %1 ist zu wenig Speicher frei, daher erweitert der Memory Manager die Menge.</translation>
    </message>
    <message>
        <source>Pinned to %1: %2.</source>
        <translation>An %1 gepinnt: %2.</translation>
    </message>
    <message>
        <source>That breaks up the memory group of %1: the kubelet does not check a single NUMA node.</source>
        <translation>Das bricht die Speichergruppe von %1 auf: Einen einzelnen NUMA-Knoten prüft das Kubelet nicht.</translation>
    </message>
    <message>
        <source>The Memory Manager found no NUMA nodes for %1.</source>
        <translation>Der Memory Manager fand keine NUMA-Knoten für %1.</translation>
    </message>
    <message>
        <source>Memory for %1</source>
        <translation>Speicher für %1</translation>
    </message>
    <message>
        <source>The CPU policy is none, so every container shares CPUs %1.</source>
        <translation>Die CPU-Richtlinie ist none, daher teilen sich alle Container die CPUs %1.</translation>
    </message>
    <message>
        <source>Only Guaranteed pods get CPUs of their own, so this one shares CPUs %1.</source>
        <translation>Nur Guaranteed-Pods erhalten eigene CPUs, daher nutzt dieser die gemeinsamen CPUs %1.</translation>
    </message>
    <message>
        <source>A pod with pod-level resources is never pinned, so it shares CPUs %1.</source>
        <translation>Ein Pod mit Ressourcen auf Pod-Ebene wird nie gepinnt und nutzt daher die gemeinsamen CPUs %1.</translation>
    </message>
    <message>
        <source>Shared pool</source>
        <translation>Gemeinsamer Pool</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>Genutzt von %1.</translation>
    </message>
    <message>
        <source>The pod asks for nothing that ties it to a NUMA node.</source>
        <translation>Der Pod fordert nichts an, was ihn an einen NUMA-Knoten bindet.</translation>
    </message>
    <message>
        <source>Not used. The topology policy is none, so each manager picks for itself.</source>
        <translation>Nicht genutzt. Die Topologierichtlinie ist none, daher wählt jeder Manager für sich.</translation>
    </message>
    <message>
        <source>The whole of NUMA node %1: CPUs %2.</source>
        <translation>Der ganze NUMA-Knoten %1: CPUs %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) {is|are} less than a whole socket or NUMA node.</source>
        <translation>
            <numerusform>%n CPU ist weniger als ein ganzer Sockel oder NUMA-Knoten.</numerusform>
            <numerusform>%n CPUs sind weniger als ein ganzer Sockel oder NUMA-Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No whole socket or NUMA node is both free and small enough.</source>
        <translation>Kein ganzer Sockel oder NUMA-Knoten ist frei und zugleich klein genug.</translation>
    </message>
    <message>
        <source>The fullest part of the machine is filled first: NUMA node %1.</source>
        <translation>Der vollste Teil der Maschine wird zuerst gefüllt: NUMA-Knoten %1.</translation>
    </message>
    <message>
        <source>A whole L3 cache: CPUs %1.</source>
        <translation>Ein ganzer L3-Cache: CPUs %1.</translation>
    </message>
    <message>
        <source>The fullest L3 cache with room: CPUs %1.</source>
        <translation>Der vollste L3-Cache mit Platz: CPUs %1.</translation>
    </message>
    <message numerus="yes">
        <source>No single L3 cache yields the %n CPU(s) still needed.</source>
        <translation>
            <numerusform>Kein einzelner L3-Cache liefert die noch nötige %n CPU.</numerusform>
            <numerusform>Kein einzelner L3-Cache liefert die noch nötigen %n CPUs.</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs %1 were not free. Where cores differ in size, the kubelet mistakes a half-used core for a free one.</source>
        <translation>Die CPUs %1 waren nicht frei. Bei verschieden großen Kernen hält das Kubelet einen halb belegten Kern für frei.</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s) in order of number, to spread over cores: {CPU|CPUs} %1.</source>
        <translation>
            <numerusform>%n Thread nach Nummer, zum Verteilen auf Kerne: CPU %1.</numerusform>
            <numerusform>%n Threads nach Nummer, zum Verteilen auf Kerne: CPUs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n single thread(s), from half-used cores first: {CPU|CPUs} %1.</source>
        <translation>
            <numerusform>%n einzelner Thread, zuerst aus halb belegten Kernen: CPU %1.</numerusform>
            <numerusform>%n einzelne Threads, zuerst aus halb belegten Kernen: CPUs %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the machine has no %1 with the id %2</source>
        <translation>die Maschine hat kein Gerät %1 mit der ID %2</translation>
    </message>
    <message>
        <source>pinned memory needs NUMA nodes, and memoryManagerPolicy: Static</source>
        <translation>gepinnter Speicher braucht NUMA-Knoten und memoryManagerPolicy: Static</translation>
    </message>
    <message>
        <source>the machine has no CPUs %1</source>
        <translation>die Maschine hat keine CPUs %1</translation>
    </message>
    <message>
        <source>the machine has no NUMA node %1</source>
        <translation>die Maschine hat keinen NUMA-Knoten %1</translation>
    </message>
    <message>
        <source>%1 holds CPUs %2, which are shared or another pod&apos;s as well</source>
        <translation>%1 belegt die CPUs %2, die gemeinsam sind oder auch einem anderen Pod gehören</translation>
    </message>
    <message>
        <source>%1 holds the device %2, which is another pod&apos;s as well</source>
        <translation>%1 belegt das Gerät %2, das auch einem anderen Pod gehört</translation>
    </message>
    <message>
        <source>the saved state names %1, which is not on the node</source>
        <translation>der gespeicherte Zustand nennt %1, der nicht auf dem Knoten ist</translation>
    </message>
    <message>
        <source>%1 has no container %2</source>
        <translation>%1 hat keinen Container %2</translation>
    </message>
    <message>
        <source>Refuses a container whose CPUs do not add up to whole cores, so that no core is shared between pods.</source>
        <translation>Lehnt Container ab, deren CPUs keine ganzen Kerne ergeben, damit sich Pods keinen Kern teilen.</translation>
    </message>
    <message>
        <source>A container that needs several NUMA nodes gets an even share of each, instead of filling one first.</source>
        <translation>Ein Container, der mehrere NUMA-Knoten braucht, erhält von jedem gleich viel, statt erst einen zu füllen.</translation>
    </message>
    <message>
        <source>Takes the reserved CPUs out of the shared pool, so that no pod runs on them.</source>
        <translation>Nimmt die reservierten CPUs aus dem gemeinsamen Pool, damit kein Pod auf ihnen läuft.</translation>
    </message>
    <message>
        <source>Keeps a container&apos;s CPUs under as few L3 caches as it can.</source>
        <translation>Hält die CPUs eines Containers unter möglichst wenigen L3-Caches.</translation>
    </message>
    <message>
        <source>Treats the NUMA nodes of one socket as close enough to be used together.</source>
        <translation>Betrachtet die NUMA-Knoten eines Sockels als nah genug, um sie zusammen zu nutzen.</translation>
    </message>
    <message>
        <source>Hands out one thread of many cores instead of whole cores.</source>
        <translation>Vergibt je einen Thread vieler Kerne statt ganzer Kerne.</translation>
    </message>
    <message>
        <source>With static, Guaranteed containers that ask for whole CPUs get CPUs of their own. With none, all containers share.</source>
        <translation>Mit static erhalten Guaranteed-Container, die ganze CPUs anfordern, eigene CPUs. Mit none teilen sich alle Container die CPUs.</translation>
    </message>
    <message>
        <source>CPUs that no pod gets for its own, such as 0,32. Name both threads of a core. This replaces the two amounts of reserved CPU.</source>
        <translation>CPUs, die kein Pod exklusiv erhält, etwa 0,32. Nennen Sie beide Threads eines Kerns. Dies ersetzt die beiden reservierten CPU-Mengen.</translation>
    </message>
    <message>
        <source>How firmly CPUs, memory and devices are kept on the same NUMA nodes. best-effort tries; restricted refuses a pod unless it gets the fewest possible; single-numa-node refuses it unless it gets just one.</source>
        <translation>Wie streng CPUs, Speicher und Geräte auf denselben NUMA-Knoten gehalten werden. best-effort versucht es; restricted lässt einen Pod nur auf der kleinstmöglichen Zahl zu; single-numa-node nur auf genau einem.</translation>
    </message>
    <message>
        <source>Topology scope</source>
        <translation>Topologie-Scope</translation>
    </message>
    <message>
        <source>Whether NUMA nodes are chosen for each container, or once for the whole pod.</source>
        <translation>Ob NUMA-Knoten je Container gewählt werden oder einmal für den ganzen Pod.</translation>
    </message>
    <message>
        <source>Among sets of equally many NUMA nodes, picks the one whose nodes are closest together. The machine must state its distances.</source>
        <translation>Wählt unter Mengen gleich vieler NUMA-Knoten die mit den kürzesten Distanzen. Die Maschine muss ihre Distanzen angeben.</translation>
    </message>
    <message>
        <source>The kubelet does not start on a machine with more NUMA nodes than this.</source>
        <translation>Auf einer Maschine mit mehr NUMA-Knoten startet das Kubelet nicht.</translation>
    </message>
    <message>
        <source>Reserved on NUMA node %1</source>
        <translation>Reserviert auf NUMA-Knoten %1</translation>
    </message>
    <message>
        <source>This NUMA node&apos;s part of the reserved memory. The parts must add up to the reservations and the eviction threshold, so the others change to match.</source>
        <translation>Der Anteil dieses NUMA-Knotens am reservierten Speicher. Die Anteile müssen zusammen die Reservierungen und die Eviction-Schwelle ergeben, daher passen sich die anderen an.</translation>
    </message>
    <message>
        <source>Memory policy</source>
        <translation>Speicherrichtlinie</translation>
    </message>
    <message>
        <source>With Static, the memory and hugepages of Guaranteed pods are pinned to NUMA nodes.</source>
        <translation>Mit Static werden Speicher und Hugepages von Guaranteed-Pods an NUMA-Knoten gepinnt.</translation>
    </message>
    <message>
        <source>Kept back from pods, and so taken off the node&apos;s allocatable.</source>
        <translation>Wird den Pods vorenthalten und daher vom Zuteilbaren des Knotens abgezogen.</translation>
    </message>
    <message>
        <source>Eviction threshold</source>
        <translation>Eviction-Schwelle</translation>
    </message>
    <message>
        <source>Memory that the kubelet keeps free by evicting pods: an amount such as 100Mi, or a percentage.</source>
        <translation>Speicher, den das Kubelet durch Verdrängen von Pods frei hält: eine Menge wie 100Mi oder ein Prozentsatz.</translation>
    </message>
    <message>
        <source>CPU for Kubernetes</source>
        <translation>CPU für Kubernetes</translation>
    </message>
    <message>
        <source>CPU for the system</source>
        <translation>CPU für das System</translation>
    </message>
    <message>
        <source>Memory for Kubernetes</source>
        <translation>Speicher für Kubernetes</translation>
    </message>
    <message>
        <source>Memory for the system</source>
        <translation>Speicher für das System</translation>
    </message>
    <message>
        <source>Pod limit</source>
        <translation>Pod-Limit</translation>
    </message>
    <message>
        <source>The most pods that the node runs.</source>
        <translation>Höchstzahl der Pods auf dem Knoten.</translation>
    </message>
    <message>
        <source>CPU Manager</source>
        <translation>CPU Manager</translation>
    </message>
    <message>
        <source>Topology Manager</source>
        <translation>Topology Manager</translation>
    </message>
    <message>
        <source>Memory Manager</source>
        <translation>Memory Manager</translation>
    </message>
    <message>
        <source>Reservations</source>
        <translation>Reservierungen</translation>
    </message>
    <message>
        <source>the kubelet would not start: %1 cannot be used with %2</source>
        <translation>das Kubelet würde nicht starten: %1 ist mit %2 unvereinbar</translation>
    </message>
    <message>
        <source>the kubelet would not start: reservedSystemCPUs names CPUs %1, which the machine lacks</source>
        <translation>das Kubelet würde nicht starten: reservedSystemCPUs nennt die CPUs %1, die der Maschine fehlen</translation>
    </message>
    <message>
        <source>the kubelet would not start: the static CPU policy needs some CPU reserved, by reservedSystemCPUs, kubeReserved or systemReserved</source>
        <translation>das Kubelet würde nicht starten: Die CPU-Richtlinie static braucht reservierte CPU, per reservedSystemCPUs, kubeReserved oder systemReserved</translation>
    </message>
    <message>
        <source>the kubelet would not start: align-by-socket needs a machine with at least as many NUMA nodes as sockets</source>
        <translation>das Kubelet würde nicht starten: align-by-socket braucht eine Maschine mit mindestens so vielen NUMA-Knoten wie Sockeln</translation>
    </message>
    <message numerus="yes">
        <source>the kubelet would not start: on a machine with %n NUMA node(s), the topology option max-allowable-numa-nodes must be at least %1</source>
        <translation>
            <numerusform>das Kubelet würde nicht starten: Auf einer Maschine mit %n NUMA-Knoten muss die Topologieoption max-allowable-numa-nodes mindestens %1 sein</numerusform>
            <numerusform>das Kubelet würde nicht starten: Auf einer Maschine mit %n NUMA-Knoten muss die Topologieoption max-allowable-numa-nodes mindestens %1 sein</numerusform>
        </translation>
    </message>
    <message>
        <source>the kubelet would not start: prefer-closest-numa-nodes needs the distances between the NUMA nodes, which the machine does not state</source>
        <translation>das Kubelet würde nicht starten: prefer-closest-numa-nodes braucht die Distanzen zwischen den NUMA-Knoten, die die Maschine nicht angibt</translation>
    </message>
    <message>
        <source>the kubelet would not start: reservedMemory names NUMA node %1, which the machine lacks</source>
        <translation>das Kubelet würde nicht starten: reservedMemory nennt NUMA-Knoten %1, der der Maschine fehlt</translation>
    </message>
    <message>
        <source>the kubelet would not start: reservedMemory can hold only memory, not %1</source>
        <translation>das Kubelet würde nicht starten: reservedMemory darf nur Speicher enthalten, nicht %1</translation>
    </message>
    <message>
        <source>the kubelet would not start: the Static memory policy needs some memory reserved, by kubeReserved, systemReserved or evictionHard</source>
        <translation>das Kubelet würde nicht starten: Die Speicherrichtlinie Static braucht reservierten Speicher, per kubeReserved, systemReserved oder evictionHard</translation>
    </message>
    <message>
        <source>the kubelet would not start: reservedMemory adds up to %1, but must equal kubeReserved, systemReserved and the eviction threshold together: %2</source>
        <translation>das Kubelet würde nicht starten: reservedMemory ergibt %1, muss aber der Summe aus kubeReserved, systemReserved und Eviction-Schwelle entsprechen: %2</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>There are too many combinations of NUMA nodes to compare, so Numascape stops rather than guess. The kubelet would try every one of them.</source>
        <translation>Es gibt zu viele Kombinationen von NUMA-Knoten zum Vergleichen, daher bricht Numascape ab, statt zu raten. Das Kubelet würde jede einzelne probieren.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>%n CPU</numerusform>
            <numerusform>%n CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>NUMA node %1</source>
        <translation>NUMA-Knoten %1</translation>
    </message>
    <message>
        <source>NUMA nodes %1</source>
        <translation>NUMA-Knoten %1</translation>
    </message>
    <message>
        <source>no more on any other</source>
        <translation>anderswo auch nicht mehr</translation>
    </message>
    <message>
        <source>the container %1 holds the exclusive CPUs %2, which needs cpuManagerPolicy: static</source>
        <translation>der Container %1 belegt die exklusiven CPUs %2, was cpuManagerPolicy: static erfordert</translation>
    </message>
    <message>
        <source>%1 cannot be as saved: of %2, its container %3 holds %4 for itself, but this kubelet gives it %5</source>
        <translation>%1 kann nicht so sein wie gespeichert: Von %2 hält sein Container %3 %4 für sich, aber dieses Kubelet gibt ihm %5</translation>
    </message>
    <message>
        <source>%1 holds CPUs %2, which are reserved</source>
        <translation>%1 belegt die CPUs %2, die reserviert sind</translation>
    </message>
    <message>
        <source>the pods hold more %1 than the NUMA nodes record as taken</source>
        <translation>die Pods belegen mehr %1, als die NUMA-Knoten als belegt verzeichnen</translation>
    </message>
    <message>
        <source>CPUs %1 are not shared, which needs cpuManagerPolicy: static</source>
        <translation>die CPUs %1 sind nicht gemeinsam genutzt, was cpuManagerPolicy: static erfordert</translation>
    </message>
    <message>
        <source>That breaks up the memory group of %1, which this version of the kubelet does not check.</source>
        <translation>Das bricht die Speichergruppe von %1 auf, was diese Version des Kubelets nicht prüft.</translation>
    </message>
    <message>
        <source>the kubelet would not start: version %1 cannot run a topology policy on more than %2 NUMA nodes</source>
        <translation>das Kubelet würde nicht starten: Version %1 kann eine Topologierichtlinie nicht auf mehr als %2 NUMA-Knoten anwenden</translation>
    </message>
    <message>
        <source>the kubelet would not start: version %1 has no option %2, which came with %3</source>
        <translation>das Kubelet würde nicht starten: Version %1 hat keine Option %2; sie kam mit %3</translation>
    </message>
    <message>
        <source>the kubelet would not start: in version %1, the option %2 needs the feature gate %3</source>
        <translation>das Kubelet würde nicht starten: In Version %1 braucht die Option %2 das Feature-Gate %3</translation>
    </message>
    <message>
        <source>pins CPUs</source>
        <translation>pinnt CPUs</translation>
    </message>
    <message>
        <source>%1 asks for %2, which is not a whole number, so it shares CPUs %3.</source>
        <translation>%1 fordert %2 an, also keine ganze Zahl, und nutzt daher die gemeinsamen CPUs %3.</translation>
    </message>
    <message numerus="yes">
        <source>These are a few of the sets that %1 NUMA {node|nodes} can form.</source>
        <translation>
            <numerusform>Dies sind einige der Mengen, die %1 NUMA-Knoten bilden können.</numerusform>
            <numerusform>Dies sind einige der Mengen, die %1 NUMA-Knoten bilden können.</numerusform>
        </translation>
    </message>
    <message>
        <source>no topology policy</source>
        <translation>keine Topologierichtlinie</translation>
    </message>
    <message>
        <source>topology policy %1</source>
        <translation>Topologierichtlinie %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 on just %5 NUMA {node|nodes}, because the policy is %3. The machine has enough free, but too scattered: %4.</source>
        <translation>
            <numerusform>%1 braucht %2 auf nur %5 NUMA-Knoten, weil die Richtlinie %3 gilt. Die Maschine hat genug frei, aber zu verstreut: %4.</numerusform>
            <numerusform>%1 braucht %2 auf nur %5 NUMA-Knoten, weil die Richtlinie %3 gilt. Die Maschine hat genug frei, aber zu verstreut: %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 asks for %2, but full-pcpus-only hands out whole cores of %3 {CPU|CPUs} each. It would have to ask for a multiple of %3.</source>
        <translation>
            <numerusform>%1 fordert %2 an, aber full-pcpus-only vergibt ganze Kerne zu je %3 CPU. Die Anforderung müsste ein Vielfaches von %3 sein.</numerusform>
            <numerusform>%1 fordert %2 an, aber full-pcpus-only vergibt ganze Kerne zu je %3 CPUs. Die Anforderung müsste ein Vielfaches von %3 sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 asks for %2, but full-pcpus-only hands out whole cores, and those hold only %3 free {CPU|CPUs}. The reserved CPUs %4 take part of a core each, so their siblings %5 cannot be used.</source>
        <translation>
            <numerusform>%1 fordert %2 an, aber full-pcpus-only vergibt ganze Kerne, und diese haben nur %3 freie CPU. Die reservierten CPUs %4 belegen je einen Teil eines Kerns, daher sind ihre Geschwister %5 nicht nutzbar.</numerusform>
            <numerusform>%1 fordert %2 an, aber full-pcpus-only vergibt ganze Kerne, und diese haben nur %3 freie CPUs. Die reservierten CPUs %4 belegen je einen Teil eines Kerns, daher sind ihre Geschwister %5 nicht nutzbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>aligns whole pods</source>
        <translation>richtet ganze Pods aus</translation>
    </message>
    <message>
        <source>pins memory</source>
        <translation>pinnt Speicher</translation>
    </message>
    <message numerus="yes">
        <source>the kubelet would not start: it cannot reserve %1 of the machine&apos;s %2 {CPU|CPUs}</source>
        <translation>
            <numerusform>das Kubelet würde nicht starten: Es kann nicht %1 von %2 CPU der Maschine reservieren</numerusform>
            <numerusform>das Kubelet würde nicht starten: Es kann nicht %1 der %2 CPUs der Maschine reservieren</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>latency</name>
    <message>
        <source>measure reads no files; to write one, use --save</source>
        <translation>measure liest keine Dateien; zum Schreiben dient --save</translation>
    </message>
    <message numerus="yes">
        <source>measuring for about %n second(s); Ctrl+C cancels</source>
        <translation>
            <numerusform>die Messung dauert etwa %n Sekunde; Strg+C bricht ab</numerusform>
            <numerusform>die Messung dauert etwa %n Sekunden; Strg+C bricht ab</numerusform>
        </translation>
    </message>
    <message>
        <source>Latencies of %1</source>
        <translation>Latenzen von %1</translation>
    </message>
    <message>
        <source>Nanoseconds</source>
        <translation>Nanosekunden</translation>
    </message>
    <message>
        <source>From NUMA node</source>
        <translation>Von NUMA-Knoten</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>zu %1</translation>
    </message>
    <message>
        <source>A read from</source>
        <translation>Ein Lesezugriff auf</translation>
    </message>
    <message>
        <source>From CPU to CPU</source>
        <translation>Von CPU zu CPU</translation>
    </message>
    <message>
        <source>Doubtful: %1</source>
        <translation>Zweifelhaft: %1</translation>
    </message>
    <message>
        <source>Each CPU against each, from %1 (%2) to %3 (%4):</source>
        <translation>Jede CPU gegen jede, von %1 (%2) bis %3 (%4):</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>%n CPU</numerusform>
            <numerusform>%n CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NUMA node(s) numbered %1</source>
        <translation>
            <numerusform>%n NUMA-Knoten mit der Nummer %1</numerusform>
            <numerusform>%n NUMA-Knoten mit den Nummern %1</numerusform>
        </translation>
    </message>
    <message>
        <source>these latencies are of %1, which the node %2 is not known to have</source>
        <translation>diese Latenzen gelten für %1; vom Knoten %2 ist solche Hardware nicht bekannt</translation>
    </message>
    <message>
        <source>these latencies are of %1, and no node is known to have such hardware; add that machine&apos;s lscpu output or hwloc XML</source>
        <translation>diese Latenzen gelten für %1, und von keinem Knoten ist solche Hardware bekannt; fügen Sie die lscpu-Ausgabe oder das hwloc-XML dieser Maschine hinzu</translation>
    </message>
    <message>
        <source>these latencies could be of %1 or of %2; name the file after the node that was measured</source>
        <translation>diese Latenzen könnten von %1 oder von %2 stammen; benennen Sie die Datei nach dem gemessenen Knoten</translation>
    </message>
    <message>
        <source>%1 gives the latencies of %2</source>
        <translation>%1 liefert die Latenzen von %2</translation>
    </message>
    <message numerus="yes">
        <source>this row needs %n figure(s)</source>
        <translation>
            <numerusform>diese Zeile braucht %n Zahl</numerusform>
            <numerusform>diese Zeile braucht %n Zahlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the table lacks %n row(s); the text may be cut off</source>
        <translation>
            <numerusform>der Tabelle fehlt %n Zeile; der Text ist womöglich abgeschnitten</numerusform>
            <numerusform>der Tabelle fehlen %n Zeilen; der Text ist womöglich abgeschnitten</numerusform>
        </translation>
    </message>
    <message>
        <source>the CPUs of a core-to-core table must be in ascending order</source>
        <translation>die CPUs einer Kern-zu-Kern-Tabelle müssen aufsteigend geordnet sein</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1</source>
        <translation>der Text überschreitet die Grenze von %1</translation>
    </message>
    <message>
        <source>%1 is no latency from %2 to %3 nanoseconds</source>
        <translation>%1 ist keine Latenz von %2 bis %3 Nanosekunden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of nanoseconds</source>
        <translation>„%1“ ist keine Zahl von Nanosekunden</translation>
    </message>
    <message>
        <source>a core-to-core table must have from 2 to %1 CPUs</source>
        <translation>eine Kern-zu-Kern-Tabelle muss 2 bis %1 CPUs haben</translation>
    </message>
    <message>
        <source>this system does not let a thread be bound to a CPU</source>
        <translation>auf diesem System lässt sich kein Thread an eine CPU binden</translation>
    </message>
    <message>
        <source>nothing could be measured on this computer</source>
        <translation>auf diesem Computer ließ sich nichts messen</translation>
    </message>
    <message>
        <source>Timing reads from each cache…</source>
        <translation>Lesezugriffe auf jeden Cache werden gemessen…</translation>
    </message>
    <message>
        <source>Timing reads from memory…</source>
        <translation>Lesezugriffe auf den Speicher werden gemessen…</translation>
    </message>
    <message>
        <source>Passing data between each two CPUs…</source>
        <translation>Je zwei CPUs tauschen Daten aus…</translation>
    </message>
    <message>
        <source>the table of idle latencies is missing; the text may be cut off</source>
        <translation>die Tabelle der Leerlauflatenzen fehlt; der Text ist womöglich abgeschnitten</translation>
    </message>
    <message>
        <source>this output of mlc has no idle latencies; run &quot;mlc --latency_matrix&quot;</source>
        <translation>diese Ausgabe von mlc enthält keine Leerlauflatenzen; führen Sie &quot;mlc --latency_matrix&quot; aus</translation>
    </message>
    <message numerus="yes">
        <source>this table needs %n row(s)</source>
        <translation>
            <numerusform>diese Tabelle braucht %n Zeile</numerusform>
            <numerusform>diese Tabelle braucht %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>the latencies name CPUs or NUMA nodes that the machine does not have</source>
        <translation>die Latenzen nennen CPUs oder NUMA-Knoten, die die Maschine nicht hat</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Memory nearby</source>
        <translation>Naher Speicher</translation>
    </message>
    <message>
        <source>Other memory of the socket</source>
        <translation>Anderer Speicher des Sockels</translation>
    </message>
    <message>
        <source>Memory of another socket</source>
        <translation>Speicher eines anderen Sockels</translation>
    </message>
    <message>
        <source>Memory without CPUs</source>
        <translation>Speicher ohne CPUs</translation>
    </message>
    <message>
        <source>Same core</source>
        <translation>Selber Kern</translation>
    </message>
    <message>
        <source>Same L3 cache</source>
        <translation>Selber L3-Cache</translation>
    </message>
    <message>
        <source>Same socket</source>
        <translation>Selber Sockel</translation>
    </message>
    <message>
        <source>Other socket</source>
        <translation>Anderer Sockel</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>L%1 cache, %2</source>
        <translation>L%1-Cache, %2</translation>
    </message>
    <message>
        <source>measured latencies</source>
        <translation>gemessene Latenzen</translation>
    </message>
    <message>
        <source>measured with %1</source>
        <translation>gemessen mit %1</translation>
    </message>
    <message>
        <source>This is a virtual machine. Its cores and caches may not be the real ones, and its host may move them at any time.</source>
        <translation>Dies ist eine virtuelle Maschine. Ihre Kerne und Caches sind womöglich nicht die echten, und ihr Host kann sie jederzeit verlegen.</translation>
    </message>
    <message>
        <source>The timings were unsteady, as when other programs are running. Measure again while the computer is idle.</source>
        <translation>Die Zeiten schwankten, wie wenn andere Programme laufen. Messen Sie erneut, wenn der Computer nichts zu tun hat.</translation>
    </message>
    <message>
        <source>The L3 cache is large enough to have served some of the reads from memory, so memory may be slower than shown.</source>
        <translation>Der L3-Cache ist so groß, dass er einen Teil der Speicherzugriffe bedient haben kann; der Speicher ist womöglich langsamer als angezeigt.</translation>
    </message>
    <message>
        <source>The threads of one core are no closer than other CPUs here, so the measured CPUs may be numbered differently from this hardware&apos;s.</source>
        <translation>Die Threads eines Kerns sind sich hier nicht näher als andere CPUs; die gemessenen CPUs sind womöglich anders nummeriert als die dieser Hardware.</translation>
    </message>
    <message>
        <source>Nothing was measured on this node. Run &quot;numascape measure --save FILE&quot; there and add that file, or the output of mlc or of core-to-core-latency.</source>
        <translation>Auf diesem Knoten wurde nichts gemessen. Führen Sie dort &quot;numascape measure --save DATEI&quot; aus und fügen Sie die Datei hinzu, oder die Ausgabe von mlc oder core-to-core-latency.</translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s) of %1 {was|were} compared.</source>
        <translation>
            <numerusform>%n CPU von %1 wurde verglichen.</numerusform>
            <numerusform>%n CPUs von %1 wurden verglichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Latencies</source>
        <translation>Latenzen</translation>
    </message>
    <message>
        <source>Each CPU against each, core by core</source>
        <translation>Jede CPU gegen jede, Kern für Kern</translation>
    </message>
    <message>
        <source>CPU %1 and CPU %2: %3</source>
        <translation>CPU %1 und CPU %2: %3</translation>
    </message>
    <message>
        <source>Measure this computer…</source>
        <translation>Diesen Computer messen…</translation>
    </message>
    <message>
        <source>Measure this computer</source>
        <translation>Diesen Computer messen</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Erneut messen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Open as a node</source>
        <translation>Als Knoten öffnen</translation>
    </message>
    <message>
        <source>This computer could not be measured.</source>
        <translation>Dieser Computer ließ sich nicht messen.</translation>
    </message>
    <message>
        <source>Measuring this computer</source>
        <translation>Dieser Computer wird gemessen</translation>
    </message>
    <message>
        <source>It takes about ten seconds. The figures are best while no other program is busy.</source>
        <translation>Das dauert etwa zehn Sekunden. Die Werte sind am besten, wenn kein anderes Programm arbeitet.</translation>
    </message>
    <message>
        <source>This computer has one NUMA node, so all its memory is equally near. The caches and the ways between its CPUs still differ.</source>
        <translation>Dieser Computer hat einen NUMA-Knoten, sein ganzer Speicher ist also gleich nah. Die Caches und die Wege zwischen seinen CPUs unterscheiden sich trotzdem.</translation>
    </message>
    <message numerus="yes">
        <source>This computer has %n NUMA node(s). Open it as a node to see each against each on the Distance tab.</source>
        <translation>
            <numerusform>Dieser Computer hat %n NUMA-Knoten. Öffnen Sie ihn als Knoten, um unter „Distanz“ jeden gegen jeden zu sehen.</numerusform>
            <numerusform>Dieser Computer hat %n NUMA-Knoten. Öffnen Sie ihn als Knoten, um unter „Distanz“ jeden gegen jeden zu sehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save the measurement</source>
        <translation>Messung speichern</translation>
    </message>
    <message>
        <source>YAML files (*.yaml)</source>
        <translation>YAML-Dateien (*.yaml)</translation>
    </message>
    <message>
        <source>The measurement was not saved.</source>
        <translation>Die Messung wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>lesson buttons</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Sockets, cores and threads</source>
        <translation>Sockel, Kerne und Threads</translation>
    </message>
    <message>
        <source>Both on NUMA node 1</source>
        <translation>Beides auf NUMA-Knoten 1</translation>
    </message>
    <message>
        <source>CPUs on 0, memory on 1</source>
        <translation>CPUs auf 0, Speicher auf 1</translation>
    </message>
    <message>
        <source>It is refused</source>
        <translation>Er wird abgelehnt</translation>
    </message>
    <message>
        <source>Yes, to two CPUs</source>
        <translation>Ja, an zwei CPUs</translation>
    </message>
    <message>
        <source>No, it shares CPUs</source>
        <translation>Nein, er teilt sich CPUs</translation>
    </message>
    <message>
        <source>The lowest free numbers</source>
        <translation>Die kleinsten freien Nummern</translation>
    </message>
    <message>
        <source>All of socket 1</source>
        <translation>Den ganzen Sockel 1</translation>
    </message>
    <message>
        <source>Four on each socket</source>
        <translation>Vier auf jedem Sockel</translation>
    </message>
    <message>
        <source>From socket 1 alone</source>
        <translation>Nur von Sockel 1</translation>
    </message>
    <message>
        <source>From both sockets</source>
        <translation>Von beiden Sockeln</translation>
    </message>
    <message>
        <source>The four topology policies</source>
        <translation>Die vier Topologierichtlinien</translation>
    </message>
    <message>
        <source>It splits the pod</source>
        <translation>Sie verstreut den Pod</translation>
    </message>
    <message>
        <source>It refuses the pod</source>
        <translation>Sie lehnt den Pod ab</translation>
    </message>
    <message>
        <source>A node with room refuses a pod</source>
        <translation>Ein Knoten mit Platz lehnt einen Pod ab</translation>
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
        <translation>Keinen</translation>
    </message>
    <message>
        <source>It runs on both NUMA nodes</source>
        <translation>Er läuft auf beiden NUMA-Knoten</translation>
    </message>
    <message>
        <source>It waits for CPUs</source>
        <translation>Er wartet auf CPUs</translation>
    </message>
    <message>
        <source>It fails</source>
        <translation>Er scheitert</translation>
    </message>
    <message>
        <source>Yes, they will share a core</source>
        <translation>Ja, sie teilen sich einen Kern</translation>
    </message>
    <message>
        <source>No, each has its own CPUs</source>
        <translation>Nein, jeder hat eigene CPUs</translation>
    </message>
    <message>
        <source>It gets four CPUs</source>
        <translation>Er erhält vier CPUs</translation>
    </message>
    <message>
        <source>Yes, on NUMA node 1</source>
        <translation>Ja, auf NUMA-Knoten 1</translation>
    </message>
    <message>
        <source>No, on NUMA node 0</source>
        <translation>Nein, auf NUMA-Knoten 0</translation>
    </message>
    <message>
        <source>The one on NUMA node 0</source>
        <translation>Die auf NUMA-Knoten 0</translation>
    </message>
    <message>
        <source>The one on NUMA node 1</source>
        <translation>Die auf NUMA-Knoten 1</translation>
    </message>
    <message>
        <source>Either of them</source>
        <translation>Eine beliebige</translation>
    </message>
    <message>
        <source>Yes, both GPUs are free</source>
        <translation>Ja, beide GPUs sind frei</translation>
    </message>
    <message>
        <source>Beside the first</source>
        <translation>Neben dem ersten</translation>
    </message>
    <message>
        <source>On an empty node</source>
        <translation>Auf einem leeren Knoten</translation>
    </message>
    <message>
        <source>Find the middle way: get all five pods running, with no more than two on any node.</source>
        <translation>Finden Sie den Mittelweg: Bringen Sie alle fünf Pods zum Laufen, mit höchstens zwei je Knoten.</translation>
    </message>
    <message>
        <source>It keeps 12 CPUs</source>
        <translation>Er behält 12 CPUs</translation>
    </message>
    <message>
        <source>It shrinks to 10 CPUs</source>
        <translation>Er schrumpft auf 10 CPUs</translation>
    </message>
    <message>
        <source>About 2</source>
        <translation>Etwa 2</translation>
    </message>
    <message>
        <source>About 6</source>
        <translation>Etwa 6</translation>
    </message>
    <message>
        <source>All 12</source>
        <translation>Alle 12</translation>
    </message>
    <message>
        <source>Socket</source>
        <translation>Sockel</translation>
    </message>
    <message>
        <source>socket, sockets</source>
        <translation>Sockel, Sockels, Sockeln</translation>
    </message>
    <message>
        <source>The place on the mainboard for one processor, and so the processor in it. Each has its own cores, caches and memory channels.</source>
        <translation>Der Platz für einen Prozessor auf der Hauptplatine, und damit auch der Prozessor darin. Jeder hat eigene Kerne, Caches und Speicherkanäle.</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>core, cores</source>
        <translation>Kern, Kerns, Kernes, Kerne, Kernen</translation>
    </message>
    <message>
        <source>One physical processing unit of a processor. With SMT it runs two or more hardware threads at once.</source>
        <translation>Eine physische Recheneinheit eines Prozessors. Mit SMT führt sie zwei oder mehr Hardware-Threads zugleich aus.</translation>
    </message>
    <message>
        <source>Thread (CPU)</source>
        <translation>Thread (CPU)</translation>
    </message>
    <message>
        <source>thread, threads</source>
        <translation>Thread, Threads, Hardware-Thread, Hardware-Threads</translation>
    </message>
    <message>
        <source>One stream of instructions that a core can run. Linux and Kubernetes count each hardware thread as one CPU.</source>
        <translation>Ein Strom von Befehlen, den ein Kern ausführen kann. Linux und Kubernetes zählen jeden Hardware-Thread als eine CPU.</translation>
    </message>
    <message>
        <source>SMT</source>
        <translation>SMT</translation>
    </message>
    <message>
        <source>SMT, Hyper-Threading, sibling, siblings</source>
        <translation>SMT, Hyper-Threading, Geschwister, Geschwistern, Geschwisters</translation>
    </message>
    <message>
        <source>Simultaneous multithreading, which Intel calls Hyper-Threading. The threads of one core, called siblings, share its arithmetic units and nearest caches, and so can slow each other down.</source>
        <translation>Simultanes Multithreading, bei Intel Hyper-Threading genannt. Die Threads eines Kerns heißen Geschwister. Sie teilen sich seine Rechenwerke und die kernnahen Caches und können einander daher bremsen.</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA-Knoten</translation>
    </message>
    <message>
        <source>NUMA node, NUMA nodes, NUMA</source>
        <translation>NUMA-Knoten, NUMA-Knotens, NUMA</translation>
    </message>
    <message>
        <source>A group of CPUs with the memory and devices nearest to them; a socket holds one or several. NUMA stands for non-uniform memory access, since the memory of other NUMA nodes is slower to reach.</source>
        <translation>Eine Gruppe von CPUs samt dem Speicher und den Geräten, die ihnen am nächsten liegen; ein Sockel enthält einen oder mehrere NUMA-Knoten. NUMA steht für Non-Uniform Memory Access (uneinheitlicher Speicherzugriff), denn der Speicher anderer NUMA-Knoten ist langsamer zu erreichen.</translation>
    </message>
    <message>
        <source>L3 cache</source>
        <translation>L3-Cache</translation>
    </message>
    <message>
        <source>L3 cache, L3 caches, L3, uncore cache</source>
        <translation>L3-Cache, L3-Caches, L3, Uncore-Cache, Uncore-Caches</translation>
    </message>
    <message>
        <source>The largest cache of a processor, shared by a group of cores. Threads under one L3 cache exchange data faster than threads under two.</source>
        <translation>Der größte Cache eines Prozessors, den sich eine Gruppe von Kernen teilt. Threads unter demselben L3-Cache tauschen Daten schneller aus als Threads unter verschiedenen.</translation>
    </message>
    <message>
        <source>Relative distance</source>
        <translation>Relative Distanz</translation>
    </message>
    <message>
        <source>distance, distances</source>
        <translation>Distanz, Distanzen</translation>
    </message>
    <message>
        <source>The firmware&apos;s rating of the way from one NUMA node to another, where 10 means local. It is not a measured time.</source>
        <translation>Die Kennzahl der Firmware für den Weg von einem NUMA-Knoten zu einem anderen; 10 bedeutet lokal. Sie ist keine gemessene Zeit.</translation>
    </message>
    <message>
        <source>Hugepages</source>
        <translation>Hugepages</translation>
    </message>
    <message>
        <source>hugepages, hugepage</source>
        <translation>Hugepages, Hugepage</translation>
    </message>
    <message>
        <source>Memory set aside in pages of 2 MiB or 1 GiB, which makes addresses quicker to look up. Pods request it apart from ordinary memory.</source>
        <translation>Speicher, der in Seiten von 2 MiB oder 1 GiB bereitgehalten wird, sodass sich Adressen schneller nachschlagen lassen. Pods fordern ihn getrennt vom gewöhnlichen Speicher an.</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>NIC, NICs</source>
        <translation>NIC, NICs, Netzwerkkarte, Netzwerkkarten</translation>
    </message>
    <message>
        <source>A network card. Like a GPU, it is wired to one NUMA node, and is slower to reach from the others.</source>
        <translation>Eine Netzwerkkarte. Wie eine GPU hängt sie an einem NUMA-Knoten und ist von den anderen aus langsamer zu erreichen.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>scheduler, kube-scheduler</source>
        <translation>Scheduler, Schedulers, Schedulern, kube-scheduler</translation>
    </message>
    <message>
        <source>The part of a cluster that picks a node for each pod. It filters out the nodes that cannot hold the pod, scores the rest, and picks the highest total.</source>
        <translation>Der Teil eines Clusters, der für jeden Pod einen Knoten wählt. Er sortiert die Knoten aus, auf die der Pod nicht passt, bewertet die übrigen und wählt den mit den meisten Punkten.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>filter, filters</source>
        <translation>Filter, Filters, Filtern, aussortiert</translation>
    </message>
    <message>
        <source>A test that the scheduler puts to every node, such as whether enough memory is free. A node that fails one is not scored.</source>
        <translation>Eine Prüfung, der der Scheduler jeden Knoten unterzieht, etwa ob genug Speicher frei ist. Ein Knoten, der durchfällt, wird nicht bewertet.</translation>
    </message>
    <message>
        <source>Taint</source>
        <translation>Taint</translation>
    </message>
    <message>
        <source>taint, taints, toleration, tolerations</source>
        <translation>Taint, Taints, Toleration, Tolerations, Tolerierung, Tolerierungen</translation>
    </message>
    <message>
        <source>A mark on a node that keeps pods away, unless they have a toleration that matches it.</source>
        <translation>Eine Markierung an einem Knoten, die Pods fernhält, sofern sie keine passende Toleration haben.</translation>
    </message>
    <message>
        <source>Kubelet</source>
        <translation>Kubelet</translation>
    </message>
    <message>
        <source>kubelet</source>
        <translation>Kubelet, Kubelets</translation>
    </message>
    <message>
        <source>The agent that runs pods on a node. It chooses their CPUs, memory and devices, and can refuse a pod that the scheduler has sent.</source>
        <translation>Der Agent, der Pods auf einem Knoten ausführt. Er wählt ihre CPUs, ihren Speicher und ihre Geräte und kann einen Pod ablehnen, den der Scheduler geschickt hat.</translation>
    </message>
    <message>
        <source>Admission</source>
        <translation>Zulassung</translation>
    </message>
    <message>
        <source>admission, admit, admits, admitted</source>
        <translation>Zulassung, Zulassungen, zulassen, zulässt, zugelassen, zugelassene, zugelassenen, zuzulassen</translation>
    </message>
    <message>
        <source>The node&apos;s own decision on a pod that has been sent to it. A pod that is refused here fails; it is not sent on to another node.</source>
        <translation>Die eigene Entscheidung des Knotens über einen Pod, der ihm geschickt wurde. Ein hier abgelehnter Pod scheitert; er wird nicht an einen anderen Knoten weitergereicht.</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>request, requests</source>
        <translation>Anforderung, Anforderungen, anfordern, anfordert, angefordert, angeforderte, angeforderten, fordert, fordern</translation>
    </message>
    <message>
        <source>The amount of a resource that is set aside for a container. The scheduler counts requests, not what pods really use.</source>
        <translation>Die Menge einer Ressource, die für einen Container bereitgehalten wird. Der Scheduler zählt die Anforderungen, nicht das, was Pods wirklich nutzen.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>limit, limits</source>
        <translation>Limit, Limits, Speicherlimit, Speicherlimits</translation>
    </message>
    <message>
        <source>The most of a resource that a container may use. Where only a limit is given, the request is the same.</source>
        <translation>Die Höchstmenge einer Ressource, die ein Container nutzen darf. Ist nur ein Limit angegeben, ist die Anforderung ebenso hoch.</translation>
    </message>
    <message>
        <source>Allocatable</source>
        <translation>Zuteilbar</translation>
    </message>
    <message>
        <source>allocatable</source>
        <translation>zuteilbar, zuteilbare, zuteilbarem, zuteilbaren, zuteilbarer, zuteilbares</translation>
    </message>
    <message>
        <source>What a node offers to pods, which is its capacity less what is reserved for the system.</source>
        <translation>Was ein Knoten den Pods bietet: seine Kapazität abzüglich dessen, was für das System reserviert ist.</translation>
    </message>
    <message>
        <source>Reserved CPUs</source>
        <translation>Reservierte CPUs</translation>
    </message>
    <message>
        <source>reserved CPU, reserved CPUs, reserved</source>
        <translation>reservierte CPU, reservierte CPUs, reservierten CPU, reservierten CPUs, reserviert, reservierte, reservierten, reservierter</translation>
    </message>
    <message>
        <source>CPUs kept for the operating system and the node&apos;s agents. No pod gets them for its own.</source>
        <translation>CPUs, die dem Betriebssystem und den Agenten des Knotens vorbehalten sind. Kein Pod erhält sie exklusiv.</translation>
    </message>
    <message>
        <source>Guaranteed</source>
        <translation>Guaranteed</translation>
    </message>
    <message>
        <source>The QoS class of a pod in which every container has CPU and memory limits equal to its requests. The kubelet pins only such pods.</source>
        <translation>Die QoS-Klasse eines Pods, bei dem in jedem Container die Limits für CPU und Speicher den Anforderungen gleichen. Das Kubelet pinnt nur solche Pods.</translation>
    </message>
    <message>
        <source>Burstable</source>
        <translation>Burstable</translation>
    </message>
    <message>
        <source>The QoS class of a pod that has some CPU or memory request or limit, but is not Guaranteed. It runs in the shared pool.</source>
        <translation>Die QoS-Klasse eines Pods, der für CPU oder Speicher eine Anforderung oder ein Limit hat, aber nicht Guaranteed ist. Er läuft im gemeinsamen Pool.</translation>
    </message>
    <message>
        <source>BestEffort</source>
        <translation>BestEffort</translation>
    </message>
    <message>
        <source>The QoS class of a pod with no CPU or memory request or limit. It gets what the others leave, and is among the first to be evicted.</source>
        <translation>Die QoS-Klasse eines Pods ohne Anforderung und Limit für CPU oder Speicher. Er erhält, was die anderen übrig lassen, und wird als einer der Ersten verdrängt.</translation>
    </message>
    <message>
        <source>Pinning</source>
        <translation>Pinning</translation>
    </message>
    <message>
        <source>pinned, pinning, pins, exclusive</source>
        <translation>Pinning, pinnen, pinnt, gepinnt, gepinnte, gepinntem, gepinnten, gepinnter, exklusiv, exklusive, exklusiven, exklusiver</translation>
    </message>
    <message>
        <source>Tying a container to certain CPUs, which no other pod may then use, or to the memory of certain NUMA nodes.</source>
        <translation>Das Binden eines Containers an bestimmte CPUs, die dann kein anderer Pod nutzen darf, oder an den Speicher bestimmter NUMA-Knoten.</translation>
    </message>
    <message>
        <source>Shared pool</source>
        <translation>Gemeinsamer Pool</translation>
    </message>
    <message>
        <source>shared pool</source>
        <translation>gemeinsamer Pool, gemeinsame Pool, gemeinsamen Pool, gemeinsamen Pools, gemeinsame CPUs, gemeinsamen CPUs</translation>
    </message>
    <message>
        <source>The CPUs that no pod holds for its own. Every container that is not pinned runs on them.</source>
        <translation>Die CPUs, die kein Pod exklusiv belegt. Auf ihnen läuft jeder Container, der nicht gepinnt ist.</translation>
    </message>
    <message>
        <source>CPU Manager</source>
        <translation>CPU Manager</translation>
    </message>
    <message>
        <source>CPU Manager, static policy</source>
        <translation>CPU Manager, CPU Managers, CPU-Richtlinie, Richtlinie static</translation>
    </message>
    <message>
        <source>The part of the kubelet that pins CPUs. Under its static policy, each container of a Guaranteed pod that requests whole CPUs gets CPUs of its own.</source>
        <translation>Der Teil des Kubelets, der CPUs pinnt. Mit der Richtlinie static erhält in einem Guaranteed-Pod jeder Container, der ganze CPUs anfordert, exklusive CPUs.</translation>
    </message>
    <message>
        <source>Memory Manager</source>
        <translation>Memory Manager</translation>
    </message>
    <message>
        <source>The part of the kubelet that pins the memory of Guaranteed pods to NUMA nodes, if its policy is Static.</source>
        <translation>Der Teil des Kubelets, der den Speicher von Guaranteed-Pods an NUMA-Knoten pinnt, wenn seine Richtlinie Static ist.</translation>
    </message>
    <message>
        <source>Topology Manager</source>
        <translation>Topology Manager</translation>
    </message>
    <message>
        <source>The part of the kubelet that tries to take a pod&apos;s CPUs, memory and devices from the same NUMA nodes. If its policy cannot be met, it refuses the pod with TopologyAffinityError.</source>
        <translation>Der Teil des Kubelets, der versucht, CPUs, Speicher und Geräte eines Pods von denselben NUMA-Knoten zu nehmen. Ist seine Richtlinie nicht erfüllbar, lehnt er den Pod mit TopologyAffinityError ab.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>hint, hints, preferred</source>
        <translation>Hint, Hints, bevorzugt, bevorzugte, bevorzugten, bevorzugter</translation>
    </message>
    <message>
        <source>A set of NUMA nodes that could supply one resource of a container. It is preferred if no smaller set could do so even on an empty machine.</source>
        <translation>Eine Menge von NUMA-Knoten, die eine Ressource eines Containers liefern könnte. Sie ist bevorzugt, wenn selbst auf einer leeren Maschine keine kleinere Menge genügen würde.</translation>
    </message>
    <message>
        <source>best-effort</source>
        <translation>best-effort</translation>
    </message>
    <message>
        <source>The topology policy that aligns a container where it can, and admits it split where it cannot.</source>
        <translation>Die Topologierichtlinie, die einen Container ausrichtet, wo es geht, und ihn sonst verstreut zulässt.</translation>
    </message>
    <message>
        <source>restricted</source>
        <translation>restricted</translation>
    </message>
    <message>
        <source>The topology policy that admits a container only if all its resources prefer the same set of NUMA nodes. That set can hold several, if the request is too large for one.</source>
        <translation>Die Topologierichtlinie, die einen Container nur zulässt, wenn alle seine Ressourcen dieselbe Menge von NUMA-Knoten bevorzugen. Das können mehrere sein, wenn die Anforderung für einen zu groß ist.</translation>
    </message>
    <message>
        <source>single-numa-node</source>
        <translation>single-numa-node</translation>
    </message>
    <message>
        <source>The topology policy that admits a container only if its pinned CPUs, pinned memory and devices all fit on one NUMA node.</source>
        <translation>Die Topologierichtlinie, die einen Container nur zulässt, wenn seine gepinnten CPUs, sein gepinnter Speicher und seine Geräte alle auf einen einzigen NUMA-Knoten passen.</translation>
    </message>
    <message>
        <source>full-pcpus-only</source>
        <translation>full-pcpus-only</translation>
    </message>
    <message>
        <source>full-pcpus-only, SMTAlignmentError</source>
        <translation>full-pcpus-only, SMTAlignmentError</translation>
    </message>
    <message>
        <source>An option of the CPU Manager that refuses, with SMTAlignmentError, a pinned request that is not a whole number of cores or is more than the free cores hold.</source>
        <translation>Eine Option des CPU Managers. Sie lehnt eine gepinnte Anforderung mit SMTAlignmentError ab, wenn diese nicht in ganzen Kernen aufgeht oder die freien Kerne nicht ausreichen.</translation>
    </message>
    <message>
        <source>Init container</source>
        <translation>Init-Container</translation>
    </message>
    <message>
        <source>init container, init containers, sidecar, sidecars</source>
        <translation>Init-Container, Init-Containers, Init-Containern, Sidecar, Sidecars</translation>
    </message>
    <message>
        <source>A container that runs to its end before the pod&apos;s main containers start. A sidecar starts in the same way, but keeps running beside them.</source>
        <translation>Ein Container, der bis zum Ende läuft, bevor die Hauptcontainer des Pods starten. Ein Sidecar startet ebenso, läuft aber neben ihnen weiter.</translation>
    </message>
    <message>
        <source>dedicated_cores</source>
        <translation>dedicated_cores</translation>
    </message>
    <message>
        <source>dedicated_cores, numa_binding</source>
        <translation>dedicated_cores, numa_binding, dedicated-Pod, dedicated-Pods, dedicated-Container, NUMA-Bindung</translation>
    </message>
    <message>
        <source>Katalyst&apos;s level for pods with CPUs of their own. Such a pod needs numa_binding, and closes its NUMA node to the pools.</source>
        <translation>Katalysts Stufe für Pods mit exklusiven CPUs. Ein solcher Pod braucht numa_binding und schließt seinen NUMA-Knoten für die Pools.</translation>
    </message>
    <message>
        <source>shared_cores</source>
        <translation>shared_cores</translation>
    </message>
    <message>
        <source>Katalyst&apos;s default level. Its pods share a pool of CPUs, which grows and shrinks with their requests.</source>
        <translation>Katalysts Standardstufe. Ihre Pods teilen sich einen Pool von CPUs, der mit ihren Anforderungen wächst und schrumpft.</translation>
    </message>
    <message>
        <source>reclaimed_cores</source>
        <translation>reclaimed_cores</translation>
    </message>
    <message>
        <source>reclaimed_cores, reclaim, reclaimed</source>
        <translation>reclaimed_cores, reclaim, reclaimed, reclaimed-Pod, reclaimed-Pods</translation>
    </message>
    <message>
        <source>Katalyst&apos;s level for work that can wait. Its pods run in the pool named reclaim, on the CPUs that the other levels leave.</source>
        <translation>Katalysts Stufe für Arbeit, die warten kann. Ihre Pods laufen im Pool reclaim, auf den CPUs, die die anderen Stufen übrig lassen.</translation>
    </message>
    <message>
        <source>Stranded capacity</source>
        <translation>Brachliegende Kapazität</translation>
    </message>
    <message>
        <source>stranded</source>
        <translation>brach, brachliegend, brachliegende, brachliegenden, brachliegender, brachliegen, brachliegt</translation>
    </message>
    <message>
        <source>CPUs, memory or GPUs that are free but of little use, because something else that pods need has run out in the same place.</source>
        <translation>CPUs, Speicher oder GPUs, die frei, aber kaum nutzbar sind, weil am selben Ort etwas anderes ausgegangen ist, das Pods brauchen.</translation>
    </message>
    <message>
        <source>&amp;Open a lesson file…</source>
        <translation>Lektionsdatei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>&amp;Save a copy of this lesson…</source>
        <translation>&amp;Kopie dieser Lektion speichern…</translation>
    </message>
    <message>
        <source>This lesson cannot be played.</source>
        <translation>Diese Lektion lässt sich nicht abspielen.</translation>
    </message>
    <message>
        <source>Saved. Edit the copy in a text editor, then open it.</source>
        <translation>Gespeichert. Bearbeiten Sie die Kopie in einem Texteditor und öffnen Sie sie dann.</translation>
    </message>
    <message>
        <source>The copy was not saved.</source>
        <translation>Die Kopie wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>&amp;Nächster Schritt</translation>
    </message>
    <message>
        <source>&amp;Previous step</source>
        <translation>&amp;Vorheriger Schritt</translation>
    </message>
    <message>
        <source>&amp;Go to the lesson</source>
        <translation>&amp;Zur Lektion</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>Lektion &amp;schließen</translation>
    </message>
    <message>
        <source>Show a solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Start this step again</source>
        <translation>Schritt neu beginnen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>Die richtige Antwort</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>That is right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>Solved. Well done.</source>
        <translation>Gelöst. Gut gemacht.</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Preemption</translation>
    </message>
    <message>
        <source>preemption, evict, evicts, evicting, victim, victims</source>
        <translation>Preemption, verdrängen, verdrängt, Verdrängung, Verdrängte, Verdrängten</translation>
    </message>
    <message>
        <source>When no node has room for a pod, the scheduler may delete pods of lower priority, its victims, from one node. It goes by the node&apos;s totals, so the kubelet can still refuse the pod.</source>
        <translation>Hat kein Knoten Platz für einen Pod, darf der Scheduler auf einem Knoten Pods niedrigerer Priorität löschen, sie also verdrängen. Er geht nach den Summen des Knotens, daher kann das Kubelet den Pod trotzdem ablehnen.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>priority, priorities</source>
        <translation>Priorität, Prioritäten</translation>
    </message>
    <message>
        <source>A number that a pod takes from its PriorityClass. A pod of higher priority is scheduled first, and may evict pods of lower priority.</source>
        <translation>Eine Zahl, die ein Pod von seiner PriorityClass erhält. Ein Pod höherer Priorität wird zuerst eingeplant und darf Pods niedrigerer Priorität verdrängen.</translation>
    </message>
    <message>
        <source>Nominated node</source>
        <translation>Nominierter Knoten</translation>
    </message>
    <message>
        <source>nominated</source>
        <translation>nominiert</translation>
    </message>
    <message>
        <source>The node on which a pending pod has evicted others. While they end, the room is kept for it against pods of the same or a lower priority.</source>
        <translation>Der Knoten, auf dem ein wartender Pod andere verdrängt hat. Während diese enden, wird ihm der Platz gegen Pods gleicher oder niedrigerer Priorität freigehalten.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Save your answers</source>
        <translation>Antworten speichern</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>Hand in your homework</source>
        <translation>Hausaufgabe abgeben</translation>
    </message>
    <message>
        <source>What to take away</source>
        <translation>Fazit</translation>
    </message>
    <message>
        <source>Save your answers, and give the file to your teacher.</source>
        <translation>Speichern Sie Ihre Antworten und geben Sie die Datei Ihrer Lehrkraft.</translation>
    </message>
    <message>
        <source>That was the last step.</source>
        <translation>Das war der letzte Schritt.</translation>
    </message>
    <message>
        <source>Questions and tasks answered: %1 of %2</source>
        <translation>Bearbeitete Fragen und Aufgaben: %1 von %2</translation>
    </message>
    <message>
        <source>Questions and tasks that you got right: %1 of %2</source>
        <translation>Richtig gelöste Fragen und Aufgaben: %1 von %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Go on at step %1</source>
        <translation>Weiter bei Schritt %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>%1 of %2 finished</source>
        <translation>%1 von %2 abgeschlossen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>&amp;All lessons</source>
        <translation>&amp;Alle Lektionen</translation>
    </message>
    <message>
        <source>Save your answers to “%1”?</source>
        <translation>Ihre Antworten zu „%1“ speichern?</translation>
    </message>
    <message>
        <source>Pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Tipp:</translation>
    </message>
    <message>
        <source>You have gone on, so this answer stands.</source>
        <translation>Sie sind weitergegangen, daher gilt diese Antwort.</translation>
    </message>
    <message>
        <source>Noted. You can change your answer until you go on.</source>
        <translation>Notiert. Sie können Ihre Antwort ändern, bis Sie weitergehen.</translation>
    </message>
    <message>
        <source>Choose an answer to go on.</source>
        <translation>Wählen Sie eine Antwort, um weiterzugehen.</translation>
    </message>
    <message>
        <source>Not “%1”.</source>
        <translation>Nicht „%1“.</translation>
    </message>
    <message>
        <source>This is one solution.</source>
        <translation>Dies ist eine Lösung.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Noch nicht.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Sie sind dran.</translation>
    </message>
    <message>
        <source>Place it</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>The pod&apos;s YAML</source>
        <translation>Das YAML des Pods</translation>
    </message>
    <message>
        <source>You can edit this</source>
        <translation>Bearbeitbar</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Klasse: %1</translation>
    </message>
    <message>
        <source>Line %1: “%2” has no effect here.</source>
        <translation>Zeile %1: „%2“ hat hier keine Wirkung.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Why NUMA matters</source>
        <translation>Warum NUMA wichtig ist</translation>
    </message>
    <message>
        <source>Where a program runs decides how fast it runs. Keep its threads **near their memory**, give busy threads **cores of their own**, and keep threads that talk **under one L3 cache**. The other lessons show who decides that in a cluster.</source>
        <translation>Wo ein Programm läuft, entscheidet, wie schnell es läuft. Halten Sie seine Threads **nah bei ihrem Speicher**, geben Sie ausgelasteten Threads **eigene Kerne**, und halten Sie Threads, die sich austauschen, **unter einem L3-Cache**. Die anderen Lektionen zeigen, wer das in einem Cluster entscheidet.</translation>
    </message>
    <message>
        <source>This server has two processors, and each has memory of its own.</source>
        <translation>Dieser Server hat zwei Prozessoren, und jeder hat eigenen Speicher.</translation>
    </message>
    <message>
        <source>A program runs on the left [socket]. Each dot is a read that the caches could not answer: a thread asks, and waits until the data is back. That takes 81 nanoseconds (ns), or billionths of a second.</source>
        <translation>Ein Programm läuft auf dem linken [Sockel](socket). Jeder Punkt ist ein Lesezugriff, den die Caches nicht bedienen konnten: Ein Thread fragt und wartet, bis die Daten da sind. Das dauert 81 Nanosekunden (ns), also Milliardstelsekunden.</translation>
    </message>
    <message>
        <source>Drag the program&apos;s memory to the other socket.</source>
        <translation>Ziehen Sie den Speicher des Programms zum anderen Sockel.</translation>
    </message>
    <message>
        <source>Any thread may use any memory. Watch how far its reads have to go.</source>
        <translation>Jeder Thread darf jeden Speicher nutzen. Achten Sie darauf, wie weit es seine Lesezugriffe haben.</translation>
    </message>
    <message>
        <source>Drag the blue box at the bottom onto the dashed one, or click the dashed one.</source>
        <translation>Ziehen Sie den blauen Kasten unten auf den gestrichelten, oder klicken Sie auf den gestrichelten.</translation>
    </message>
    <message>
        <source>Every read now crosses the link, and takes 131 ns. That is **NUMA**, non-uniform memory access. A processor with its own memory is a [NUMA node].</source>
        <translation>Jeder Lesezugriff überquert nun die Verbindung und dauert 131 ns. Das ist **NUMA**, uneinheitlicher Speicherzugriff. Ein Prozessor mit eigenem Speicher ist ein [NUMA-Knoten](NUMA node).</translation>
    </message>
    <message>
        <source>A far read takes about 60% longer. How much longer does the whole job take?</source>
        <translation>Ein entfernter Zugriff dauert etwa 60 % länger. Wie viel länger dauert die ganze Arbeit?</translation>
    </message>
    <message>
        <source>With its memory nearby, this program works half of the time and waits for memory the other half.</source>
        <translation>Mit nahem Speicher rechnet dieses Programm die halbe Zeit und wartet die andere Hälfte auf den Speicher.</translation>
    </message>
    <message>
        <source>No longer</source>
        <translation>Nicht länger</translation>
    </message>
    <message>
        <source>A thread does nothing while it waits, so longer waits add up.</source>
        <translation>Ein wartender Thread tut nichts, also summieren sich längere Wartezeiten.</translation>
    </message>
    <message>
        <source>About 30% longer</source>
        <translation>Etwa 30 % länger</translation>
    </message>
    <message>
        <source>About 60% longer</source>
        <translation>Etwa 60 % länger</translation>
    </message>
    <message>
        <source>That would hold if the program did nothing but wait.</source>
        <translation>Das gälte, wenn das Programm nur warten würde.</translation>
    </message>
    <message>
        <source>Only the waiting half grows by 60%, so a job of 1.00 s now takes 1.31 s.</source>
        <translation>Nur die wartende Hälfte wächst um 60 %, aus 1,00 s werden also 1,31 s.</translation>
    </message>
    <message>
        <source>Find a program that hardly cares. Make far memory cost it 10% or less.</source>
        <translation>Finden Sie ein Programm, das entfernter Speicher um höchstens 10 % bremst.</translation>
    </message>
    <message>
        <source>Some programs wait for memory most of the time. Others find nearly everything in their caches.</source>
        <translation>Manche Programme warten meist auf den Speicher. Andere finden fast alles in ihren Caches.</translation>
    </message>
    <message>
        <source>Move the slider to the left, and watch the lower time in the race.</source>
        <translation>Schieben Sie den Regler nach links, und achten Sie auf die untere Zeit im Rennen.</translation>
    </message>
    <message>
        <source>A video encoder may be like this. A database that looks things up all over its memory is at the other end.</source>
        <translation>Ein Video-Encoder kann so sein. Eine Datenbank, die überall in ihrem Speicher nachschlägt, ist das Gegenteil.</translation>
    </message>
    <message>
        <source>Other programs need the link too. Make this one take twice as long.</source>
        <translation>Auch andere Programme brauchen die Verbindung. Machen Sie dieses halb so schnell.</translation>
    </message>
    <message>
        <source>A link carries only so much. When it is nearly full, reads queue in front of it.</source>
        <translation>Eine Verbindung hat eine begrenzte Kapazität. Ist sie fast voll, stauen sich die Zugriffe davor.</translation>
    </message>
    <message>
        <source>Little happens until the link is about three quarters full.</source>
        <translation>Bis die Verbindung zu etwa drei Vierteln voll ist, geschieht wenig.</translation>
    </message>
    <message>
        <source>With far memory, a program&apos;s speed depends on what its neighbours do.</source>
        <translation>Mit entferntem Speicher hängt das Tempo eines Programms davon ab, was seine Nachbarn tun.</translation>
    </message>
    <message>
        <source>Make it fast again, without moving its memory.</source>
        <translation>Machen Sie es wieder schnell, ohne seinen Speicher zu verschieben.</translation>
    </message>
    <message>
        <source>Copying gigabytes to the other socket takes time, and the other programs will not go away.</source>
        <translation>Gigabytes zum anderen Sockel zu kopieren braucht Zeit, und die anderen Programme bleiben.</translation>
    </message>
    <message>
        <source>Drag the threads.</source>
        <translation>Ziehen Sie die Threads.</translation>
    </message>
    <message>
        <source>With threads and memory together, no read crosses the link, however busy it is.</source>
        <translation>Sind Threads und Speicher beisammen, überquert kein Zugriff die Verbindung, so voll sie auch ist.</translation>
    </message>
    <message>
        <source>Now look inside the cores. Drag thread B onto the core that runs A.</source>
        <translation>Nun ein Blick in die Kerne. Ziehen Sie Thread B auf den Kern von A.</translation>
    </message>
    <message>
        <source>A [core] runs two [threads], and Linux calls each a CPU. But it has only one set of arithmetic units.</source>
        <translation>Ein [Kern](core) führt zwei [Threads](threads) aus, und Linux nennt jeden eine CPU. Er hat aber nur einen Satz Rechenwerke.</translation>
    </message>
    <message>
        <source>The free place is right beside A.</source>
        <translation>Der freie Platz ist gleich neben A.</translation>
    </message>
    <message>
        <source>They must take turns, so two CPUs on one core are worth less than two cores.</source>
        <translation>Sie müssen sich abwechseln; zwei CPUs auf einem Kern sind also weniger wert als zwei Kerne.</translation>
    </message>
    <message>
        <source>Which two threads lose least by sharing a core?</source>
        <translation>Welche zwei Threads verlieren am wenigsten, wenn sie einen Kern teilen?</translation>
    </message>
    <message>
        <source>Two that compute all the time</source>
        <translation>Zwei, die ständig rechnen</translation>
    </message>
    <message>
        <source>They both want the arithmetic units all the time, and lose most.</source>
        <translation>Beide wollen ständig die Rechenwerke und verlieren am meisten.</translation>
    </message>
    <message>
        <source>Two that often wait for memory</source>
        <translation>Zwei, die oft auf Speicher warten</translation>
    </message>
    <message>
        <source>It makes no difference</source>
        <translation>Das ist egal</translation>
    </message>
    <message>
        <source>A thread that waits leaves the arithmetic units free.</source>
        <translation>Ein wartender Thread lässt die Rechenwerke frei.</translation>
    </message>
    <message>
        <source>One works while the other waits, which is why cores have two threads. Try the slider.</source>
        <translation>Einer rechnet, während der andere wartet; darum haben Kerne zwei Threads. Probieren Sie den Regler.</translation>
    </message>
    <message>
        <source>A and B pass data to each other. How long will that take with B on the next core?</source>
        <translation>A und B tauschen Daten aus. Wie lange dauert das mit B auf dem nächsten Kern?</translation>
    </message>
    <message>
        <source>Now they share an [L3 cache], and a handover takes 23 ns. The next core is on the same socket, but has another L3.</source>
        <translation>Jetzt teilen sie einen [L3-Cache](L3 cache), und eine Übergabe dauert 23 ns. Der nächste Kern liegt im selben Sockel, hat aber einen anderen L3.</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>Etwa gleich lang</translation>
    </message>
    <message>
        <source>Without a common cache, the data must leave the group of cores.</source>
        <translation>Ohne gemeinsamen Cache müssen die Daten die Kerngruppe verlassen.</translation>
    </message>
    <message>
        <source>Half as long again</source>
        <translation>Anderthalbmal so lang</translation>
    </message>
    <message>
        <source>The way between two L3 caches costs far more than that.</source>
        <translation>Der Weg zwischen zwei L3-Caches kostet weit mehr.</translation>
    </message>
    <message>
        <source>Several times as long</source>
        <translation>Ein Vielfaches</translation>
    </message>
    <message>
        <source>The median on this machine is 151 ns, not far from the other socket&apos;s 197.</source>
        <translation>Der Median auf dieser Maschine ist 151 ns, nicht weit von den 197 des anderen Sockels.</translation>
    </message>
    <message>
        <source>Give B a core of its own, as close to A as you can.</source>
        <translation>Geben Sie B einen eigenen Kern, so nah bei A wie möglich.</translation>
    </message>
    <message>
        <source>Try every kind of place on the way.</source>
        <translation>Probieren Sie unterwegs jede Art von Platz aus.</translation>
    </message>
    <message>
        <source>The same core is quickest, but there they would take turns. What is the next best thing to share?</source>
        <translation>Derselbe Kern ist am schnellsten, doch dort müssten sie sich abwechseln. Was könnten sie sich stattdessen teilen?</translation>
    </message>
    <message>
        <source>Two cores under one L3 cache. To see these times for your own processor, choose *Measure this computer*.</source>
        <translation>Zwei Kerne unter einem L3-Cache. Diese Zeiten für Ihren eigenen Prozessor zeigt *Diesen Computer messen*.</translation>
    </message>
    <message>
        <source>What Kubernetes calls a CPU is one **thread**, here half a core. Neighbouring CPU numbers need not be neighbours in the machine.</source>
        <translation>Was Kubernetes eine CPU nennt, ist ein **Thread**, hier ein halber Kern. Benachbarte CPU-Nummern müssen in der Maschine keine Nachbarn sein.</translation>
    </message>
    <message>
        <source>This is one server. Kubernetes calls it a [node].</source>
        <translation>Das ist ein Server. Kubernetes nennt ihn einen [Knoten](Node).</translation>
    </message>
    <message>
        <source>[Kubernetes] runs programs on many servers, and decides what goes where. This one has two [sockets], each holding a processor with its own memory.</source>
        <translation>[Kubernetes] führt Programme auf vielen Servern aus und entscheidet, was wohin kommt. Dieser hat zwei [Sockel](Socket) mit je einem Prozessor und eigenem Speicher.</translation>
    </message>
    <message>
        <source>Each processor has four [cores], and each core runs two [threads].</source>
        <translation>Jeder Prozessor hat vier [Kerne](Core) mit je zwei [Threads](threads).</translation>
    </message>
    <message>
        <source>The lit pair is one core. Its two threads share the parts that do the arithmetic, so together they are far less than twice as fast as one.</source>
        <translation>Das markierte Paar ist ein Kern. Seine zwei Threads nutzen dieselben Rechenwerke und sind daher zusammen längst nicht doppelt so schnell wie einer.</translation>
    </message>
    <message>
        <source>How many CPUs does Kubernetes count on this node?</source>
        <translation>Wie viele CPUs zählt Kubernetes auf diesem Knoten?</translation>
    </message>
    <message>
        <source>That is the number of processors, which shops call CPUs. Kubernetes counts finer.</source>
        <translation>So viele Prozessoren sind es, und im Handel heißen sie CPUs. Kubernetes zählt feiner.</translation>
    </message>
    <message>
        <source>That is the number of cores, and each of them runs two threads.</source>
        <translation>So viele Kerne sind es, und jeder führt zwei Threads aus.</translation>
    </message>
    <message>
        <source>Linux and Kubernetes call every thread a CPU: each numbered box is one.</source>
        <translation>Linux und Kubernetes nennen jeden Thread eine CPU: Jedes Kästchen mit Nummer ist eine.</translation>
    </message>
    <message>
        <source>A [pod] is a program as Kubernetes runs it. Here comes one, named `web`.</source>
        <translation>Ein [Pod] ist ein Programm, wie Kubernetes es ausführt. Hier kommt `web`.</translation>
    </message>
    <message>
        <source>A pod says how many CPUs and how much memory it needs. This one asked for two CPUs of its own, and got both threads of one core. The grey CPUs are [reserved] for the system.</source>
        <translation>Ein Pod sagt, wie viele CPUs und wie viel Speicher er braucht. Dieser wollte zwei eigene CPUs und bekam beide Threads eines Kerns. Die grauen CPUs sind für das System [reserviert](reserved).</translation>
    </message>
    <message>
        <source>The pod `database` also asks for two CPUs. The first is CPU 2. Which is the second?</source>
        <translation>Auch `database` will zwei CPUs. Die erste ist CPU 2. Welche ist die zweite?</translation>
    </message>
    <message>
        <source>CPU 3</source>
        <translation>CPU 3</translation>
    </message>
    <message>
        <source>It has the next number, but it belongs to another core.</source>
        <translation>Sie hat die nächste Nummer, gehört aber zu einem anderen Kern.</translation>
    </message>
    <message>
        <source>CPU 6</source>
        <translation>CPU 6</translation>
    </message>
    <message>
        <source>That is on the other socket, far from CPU 2.</source>
        <translation>Sie liegt im anderen Sockel, weit weg von CPU 2.</translation>
    </message>
    <message>
        <source>CPU 10</source>
        <translation>CPU 10</translation>
    </message>
    <message>
        <source>CPUs 2 and 10 are one core. This machine numbers the first thread of every core before any second thread.</source>
        <translation>Die CPUs 2 und 10 sind ein Kern. Diese Maschine nummeriert erst alle ersten Threads, dann die zweiten.</translation>
    </message>
    <message>
        <source>The pod `encoder` needs three whole cores. Correct what it asks for, and place it.</source>
        <translation>`encoder` braucht drei ganze Kerne. Korrigieren und platzieren Sie ihn.</translation>
    </message>
    <message>
        <source>A pod is written in [YAML]. Change both of its `cpu` lines, and watch the hatched CPUs that it would get.</source>
        <translation>Ein Pod wird in [YAML] geschrieben. Ändern Sie beide `cpu`-Zeilen und beobachten Sie die schraffierten CPUs, die er bekäme.</translation>
    </message>
    <message>
        <source>Three CPUs are only a core and a half. Ask for two CPUs for each core, then press *Place it*.</source>
        <translation>Drei CPUs sind nur anderthalb Kerne. Fordern Sie zwei CPUs je Kern an und drücken Sie *Platzieren*.</translation>
    </message>
    <message>
        <source>Each number under `limits` must equal the one under `requests`.</source>
        <translation>Jede Zahl unter `limits` muss der unter `requests` gleichen.</translation>
    </message>
    <message>
        <source>CPUs of its own: %1. That is not three cores of two threads.</source>
        <translation>Eigene CPUs: %1. Das sind nicht drei Kerne zu je zwei Threads.</translation>
    </message>
    <message>
        <source>Three cores are six CPUs. They lie on socket 1, since socket 0 had only one core left.</source>
        <translation>Drei Kerne sind sechs CPUs. Sie liegen in Sockel 1, denn in Sockel 0 war nur noch ein Kern frei.</translation>
    </message>
    <message>
        <source>Who gets CPUs of their own</source>
        <translation>Wer eigene CPUs bekommt</translation>
    </message>
    <message>
        <source>A pod is pinned only if it is **Guaranteed**, with every limit equal to its request, and asks for a **whole number** of CPUs. All other pods share what is left.</source>
        <translation>Ein Pod wird nur gepinnt, wenn er **Guaranteed** ist, also jedes Limit seiner Anforderung gleicht, und eine **ganze Zahl** von CPUs anfordert. Alle anderen nutzen den Rest gemeinsam.</translation>
    </message>
    <message>
        <source>Most pods take turns on the same CPUs, the [shared pool].</source>
        <translation>Die meisten Pods wechseln sich im [gemeinsamen Pool](shared pool) ab.</translation>
    </message>
    <message>
        <source>The pod `batch` may run on any lit CPU, and Linux moves it about. That suits most programs, but a busy neighbour can make them wait.</source>
        <translation>Der Pod `batch` darf auf jeder markierten CPU laufen, und Linux schiebt ihn umher. Den meisten Programmen genügt das, doch ein fleißiger Nachbar kann sie warten lassen.</translation>
    </message>
    <message>
        <source>A pod that must not wait can be [pinned] to CPUs of its own.</source>
        <translation>Ein Pod, der nicht warten darf, wird an eigene CPUs [gepinnt](Pinning).</translation>
    </message>
    <message>
        <source>The pod `database` has four. They have left the shared pool: no other pod may run on them, even while they are idle.</source>
        <translation>Der Pod `database` hat vier. Sie haben den gemeinsamen Pool verlassen: Kein anderer Pod darf auf ihnen laufen, auch wenn sie nichts tun.</translation>
    </message>
    <message>
        <source>Two numbers decide who is pinned, the [request] and the [limit].</source>
        <translation>Zwei Zahlen entscheiden darüber: die [Anforderung](Request) und das [Limit].</translation>
    </message>
    <message>
        <source>The request is what is set aside for a pod, and the limit is the most that it may use. In `database` they are equal, for CPUs and for memory.</source>
        <translation>Die Anforderung (`requests`) wird für den Pod zurückgelegt, und mehr als das Limit (`limits`) darf er nicht nutzen. Bei `database` sind beide gleich, für CPUs wie für Speicher.</translation>
    </message>
    <message>
        <source>From them comes the pod&apos;s [QoS class], short for *quality of service*.</source>
        <translation>Aus ihnen folgt die [QoS-Klasse](QoS class), kurz für *Quality of Service*.</translation>
    </message>
    <message>
        <source>[Guaranteed]: CPU and memory both have a limit equal to the request. [BestEffort]: no requests or limits at all. [Burstable]: anything between. Only Guaranteed pods, marked G, are pinned.</source>
        <translation>[Guaranteed]: Bei CPU und Speicher gleicht das Limit der Anforderung. [BestEffort]: weder Anforderungen noch Limits. [Burstable]: alles dazwischen. Gepinnt wird nur Guaranteed (G).</translation>
    </message>
    <message>
        <source>How many CPUs of its own does the pod `proxy` get?</source>
        <translation>Wie viele eigene CPUs bekommt der Pod `proxy`?</translation>
    </message>
    <message>
        <source>It is Guaranteed, with a request and a limit of 1.5 CPUs.</source>
        <translation>Er ist Guaranteed, mit 1,5 CPUs als Anforderung und als Limit.</translation>
    </message>
    <message>
        <source>It is not rounded down, and a pod is never half pinned and half shared.</source>
        <translation>Es wird nicht abgerundet, und kein Pod ist nur halb gepinnt.</translation>
    </message>
    <message>
        <source>It is not rounded up: that would hand out more than the pod asked for.</source>
        <translation>Es wird nicht aufgerundet: Das wäre mehr, als der Pod angefordert hat.</translation>
    </message>
    <message>
        <source>Only a whole number of CPUs is pinned, so it runs in the shared pool.</source>
        <translation>Nur eine ganze Zahl von CPUs wird gepinnt, also läuft er im gemeinsamen Pool.</translation>
    </message>
    <message>
        <source>The pod `web` asks for two whole CPUs. Is it pinned?</source>
        <translation>Der Pod `web` fordert zwei ganze CPUs an. Wird er gepinnt?</translation>
    </message>
    <message>
        <source>Its CPU limit is two as well. It requests 2 GiB of memory, with a limit of 4 GiB.</source>
        <translation>Sein CPU-Limit ist ebenfalls zwei. Er fordert 2 GiB Speicher an, mit einem Limit von 4 GiB.</translation>
    </message>
    <message>
        <source>Its CPU numbers are equal, but its memory counts too.</source>
        <translation>Seine CPU-Zahlen sind gleich, aber auch der Speicher zählt.</translation>
    </message>
    <message>
        <source>Its memory limit differs from its request. That makes it Burstable, and it joins the shared pool.</source>
        <translation>Sein Speicherlimit weicht von der Anforderung ab. Also ist er Burstable und kommt in den gemeinsamen Pool.</translation>
    </message>
    <message>
        <source>Set the requests and limits of `web` so that it gets two CPUs of its own.</source>
        <translation>Setzen Sie Anforderungen und Limits so, dass `web` zwei eigene CPUs bekommt.</translation>
    </message>
    <message>
        <source>Edit the YAML, and give the memory request and the memory limit the same amount.</source>
        <translation>Geben Sie im YAML der Speicheranforderung und dem Speicherlimit denselben Wert.</translation>
    </message>
    <message>
        <source>It is still %1: each limit must equal its request.</source>
        <translation>Er ist noch %1: Jedes Limit muss seiner Anforderung gleichen.</translation>
    </message>
    <message>
        <source>It is Guaranteed now. But it must ask for exactly two CPUs.</source>
        <translation>Er ist jetzt Guaranteed. Er muss aber genau zwei CPUs anfordern.</translation>
    </message>
    <message>
        <source>A change to its *memory* got it CPUs of its own. Nothing in the YAML names the class; it follows from the numbers.</source>
        <translation>Eine Änderung am *Speicher* brachte ihm eigene CPUs. Die Klasse steht nirgends im YAML; sie folgt aus den Zahlen.</translation>
    </message>
    <message>
        <source>Which CPUs a pod gets</source>
        <translation>Welche CPUs ein Pod bekommt</translation>
    </message>
    <message>
        <source>The kubelet takes **whole sockets, then whole cores, then single threads**, and starts where the machine is fullest. Left to itself it packs tightly, and does not keep a pod on one socket.</source>
        <translation>Das Kubelet nimmt **ganze Sockel, dann ganze Kerne, dann einzelne Threads** und beginnt, wo die Maschine am vollsten ist. Von sich aus packt es dicht und hält einen Pod nicht in einem Sockel.</translation>
    </message>
    <message>
        <source>On every node, a program called the [kubelet] hands out the CPUs.</source>
        <translation>Auf jedem Knoten vergibt ein Programm namens [Kubelet] die CPUs.</translation>
    </message>
    <message>
        <source>It gives a pinned pod the largest pieces that fit: whole sockets, then whole cores, then single threads. The [reserved] CPUs, here 0 and 8, are never pinned.</source>
        <translation>Es gibt einem gepinnten Pod die größten passenden Stücke: ganze Sockel, dann ganze Kerne, dann einzelne Threads. Die [reservierten](reserved) CPUs, hier 0 und 8, werden nie gepinnt.</translation>
    </message>
    <message>
        <source>The pod `solver` asks for eight CPUs, as many as one socket has. Which does it get?</source>
        <translation>`solver` will acht CPUs, so viele wie ein Sockel hat. Welche bekommt er?</translation>
    </message>
    <message>
        <source>The kubelet goes by the parts of the machine, not by numbers.</source>
        <translation>Das Kubelet geht nach den Teilen der Maschine, nicht nach Nummern.</translation>
    </message>
    <message>
        <source>It does not try to share the load between the sockets.</source>
        <translation>Es versucht nicht, die Last auf die Sockel zu verteilen.</translation>
    </message>
    <message>
        <source>Socket 1 is wholly free, so it is taken in one piece. Socket 0 is not, because of its reserved core.</source>
        <translation>Sockel 1 ist ganz frei und wird am Stück vergeben. Sockel 0 ist es nicht, wegen des reservierten Kerns.</translation>
    </message>
    <message>
        <source>The pod `gateway` asks for three CPUs. On how many cores will they lie?</source>
        <translation>Der Pod `gateway` will drei CPUs. Auf wie vielen Kernen liegen sie?</translation>
    </message>
    <message>
        <source>A core has only two threads.</source>
        <translation>Ein Kern hat nur zwei Threads.</translation>
    </message>
    <message>
        <source>That would break into three cores, and whole cores come first.</source>
        <translation>Das würde drei Kerne anbrechen, und ganze Kerne gehen vor.</translation>
    </message>
    <message>
        <source>It takes one whole core, CPUs 1 and 9, and then a single thread, CPU 2.</source>
        <translation>Er bekommt einen ganzen Kern, die CPUs 1 und 9, und dann einen einzelnen Thread, CPU 2.</translation>
    </message>
    <message>
        <source>Socket 1 is empty again. Where do the four CPUs of the pod `cache` come from?</source>
        <translation>Sockel 1 ist wieder leer. Woher kommen die vier CPUs des Pods `cache`?</translation>
    </message>
    <message>
        <source>The kubelet looks for whole cores on the fullest socket first.</source>
        <translation>Das Kubelet sucht ganze Kerne zuerst im vollsten Sockel.</translation>
    </message>
    <message>
        <source>That would be better for the pod, but socket 0 is fuller and has a free core.</source>
        <translation>Das wäre besser für den Pod, aber Sockel 0 ist voller und hat einen freien Kern.</translation>
    </message>
    <message>
        <source>It gets a core on each, and is [split]: wherever its memory lies, half of its CPUs are far from it.</source>
        <translation>Er bekommt je einen Kern und ist [verstreut](Split): Wo sein Speicher auch liegt, die Hälfte seiner CPUs ist weit weg.</translation>
    </message>
    <message>
        <source>Drag the three pods onto the machine, in an order that splits none of them.</source>
        <translation>Ziehen Sie die drei Pods so auf die Maschine, dass keiner verstreut wird.</translation>
    </message>
    <message>
        <source>The node is empty, and `solver` now asks for six CPUs.</source>
        <translation>Auf die Reihenfolge kommt es an. Der Knoten ist leer, und `solver` will jetzt sechs CPUs.</translation>
    </message>
    <message>
        <source>Socket 0 has six free CPUs, and is filled first. Which pod fills it exactly?</source>
        <translation>Sockel 0 hat sechs freie CPUs und wird zuerst gefüllt. Welcher Pod füllt ihn genau?</translation>
    </message>
    <message>
        <source>In this order `solver` ends up on both sockets. Start the step again.</source>
        <translation>In dieser Reihenfolge landet `solver` in beiden Sockeln. Beginnen Sie den Schritt neu.</translation>
    </message>
    <message>
        <source>In this order `cache` ends up on both sockets. Start the step again.</source>
        <translation>In dieser Reihenfolge landet `cache` in beiden Sockeln. Beginnen Sie den Schritt neu.</translation>
    </message>
    <message>
        <source>In this order `gateway` ends up on both sockets. Start the step again.</source>
        <translation>In dieser Reihenfolge landet `gateway` in beiden Sockeln. Beginnen Sie den Schritt neu.</translation>
    </message>
    <message>
        <source>Pods still to place: %1.</source>
        <translation>Noch zu platzierende Pods: %1.</translation>
    </message>
    <message>
        <source>With `solver` first, socket 0 is full and the others go to socket 1. In a real cluster nobody chooses the order.</source>
        <translation>Kommt `solver` zuerst, ist Sockel 0 voll, und die anderen gehen in Sockel 1. In einem echten Cluster wählt niemand die Reihenfolge.</translation>
    </message>
    <message>
        <source>Two pods on one core</source>
        <translation>Zwei Pods auf einem Kern</translation>
    </message>
    <message>
        <source>Pinning gives a pod **threads** of its own, not cores. The option `full-pcpus-only` keeps cores whole, by refusing every pinned pod that asks for part of one.</source>
        <translation>Pinning gibt einem Pod eigene **Threads**, keine eigenen Kerne. Die Option `full-pcpus-only` hält Kerne ganz, indem sie jeden gepinnten Pod ablehnt, der einen Teil eines Kerns will.</translation>
    </message>
    <message>
        <source>The two threads of a core are called [siblings].</source>
        <translation>Die zwei Threads eines Kerns heißen [Geschwister](siblings).</translation>
    </message>
    <message>
        <source>Running both at once is [SMT], simultaneous multithreading. The pod `gateway` holds three CPUs, so it leaves CPU 10, the sibling of its CPU 2, free.</source>
        <translation>Beide zugleich auszuführen heißt [SMT], Simultaneous Multithreading. Der Pod `gateway` hat drei CPUs und lässt daher CPU 10 frei, das Geschwister seiner CPU 2.</translation>
    </message>
    <message>
        <source>Can the pod `cruncher` slow `gateway` down?</source>
        <translation>Kann der Pod `cruncher` den Pod `gateway` bremsen?</translation>
    </message>
    <message>
        <source>It computes without pause on one CPU of its own. The kubelet fills half-used cores first.</source>
        <translation>Er rechnet ohne Pause auf einer eigenen CPU. Das Kubelet füllt halb belegte Kerne zuerst.</translation>
    </message>
    <message>
        <source>They do, but two CPUs can be the same core.</source>
        <translation>Das stimmt, aber zwei CPUs können derselbe Kern sein.</translation>
    </message>
    <message>
        <source>It gets CPU 10, and competes with `gateway` for that core, although both pods are pinned.</source>
        <translation>Er bekommt CPU 10 und konkurriert mit `gateway` um diesen Kern, obwohl beide gepinnt sind.</translation>
    </message>
    <message>
        <source>The kubelet has an option against this, [full-pcpus-only].</source>
        <translation>Dagegen hat das Kubelet eine Option: [full-pcpus-only].</translation>
    </message>
    <message>
        <source>The name means *whole physical CPUs only*: no core is ever divided between pods. The node is empty again, and the option is now on.</source>
        <translation>Der Name bedeutet *nur ganze physische CPUs*: Kein Kern wird je auf zwei Pods aufgeteilt. Der Knoten ist wieder leer, und die Option ist jetzt an.</translation>
    </message>
    <message>
        <source>What happens now when `gateway` asks for its three CPUs?</source>
        <translation>Was geschieht jetzt, wenn `gateway` seine drei CPUs anfordert?</translation>
    </message>
    <message>
        <source>The kubelet never gives a pod more than it asked for.</source>
        <translation>Das Kubelet gibt einem Pod nie mehr, als er anfordert.</translation>
    </message>
    <message>
        <source>It gets three, and one stays idle</source>
        <translation>Er bekommt drei, eine bleibt ungenutzt</translation>
    </message>
    <message>
        <source>No CPU is held back: the sibling would be free for another pod.</source>
        <translation>Keine CPU wird zurückgehalten: Das Geschwister wäre für einen anderen Pod frei.</translation>
    </message>
    <message>
        <source>Three CPUs are not a whole number of cores, so the kubelet does not [admit] the pod.</source>
        <translation>Drei CPUs sind keine ganze Zahl von Kernen, daher wird der Pod nicht [zugelassen](Admission).</translation>
    </message>
    <message>
        <source>Get `gateway` running on at least three CPUs of its own, with the option on.</source>
        <translation>Bringen Sie `gateway` trotz der Option auf mindestens drei eigene CPUs.</translation>
    </message>
    <message>
        <source>Edit the YAML, and round its CPU request and limit up to whole cores. Then press *Place it*.</source>
        <translation>Runden Sie im YAML CPU-Anforderung und -Limit auf ganze Kerne auf. Drücken Sie dann *Platzieren*.</translation>
    </message>
    <message>
        <source>It is %1 now, so it is not pinned. Each limit must equal its request.</source>
        <translation>Er ist jetzt %1 und wird daher nicht gepinnt. Jedes Limit muss seiner Anforderung gleichen.</translation>
    </message>
    <message>
        <source>It needs three CPUs or more, in whole cores of two.</source>
        <translation>Er braucht drei CPUs oder mehr, in ganzen Kernen zu je zwei.</translation>
    </message>
    <message>
        <source>It pays for more than it needs, and in return has no neighbour on its cores.</source>
        <translation>Er zahlt für mehr, als er braucht, und hat dafür keinen Nachbarn auf seinen Kernen.</translation>
    </message>
    <message>
        <source>Near and far memory</source>
        <translation>Naher und entfernter Speicher</translation>
    </message>
    <message>
        <source>Without a **topology policy**, the kubelet chooses CPUs and memory separately. A pod can end up far from its own memory, and nothing reports it.</source>
        <translation>Ohne **Topologierichtlinie** wählt das Kubelet CPUs und Speicher getrennt. Ein Pod kann weit weg von seinem eigenen Speicher landen, und nichts meldet das.</translation>
    </message>
    <message>
        <source>A socket and its memory form a [NUMA node].</source>
        <translation>Ein Sockel und sein Speicher bilden einen [NUMA-Knoten](NUMA node).</translation>
    </message>
    <message>
        <source>NUMA stands for *non-uniform memory access*: a CPU can use all the memory, but reaches that of the other socket only over the link, which is slower. This node has two NUMA nodes.</source>
        <translation>NUMA steht für *Non-Uniform Memory Access*: Eine CPU kann allen Speicher nutzen, erreicht den des anderen Sockels aber nur über die langsamere Verbindung. Dieser Knoten hat zwei NUMA-Knoten.</translation>
    </message>
    <message>
        <source>The pod `cache` has its CPUs and its memory on NUMA node 0.</source>
        <translation>Der Pod `cache` hat CPUs und Speicher auf NUMA-Knoten 0.</translation>
    </message>
    <message>
        <source>This node pins memory as well as CPUs. The machine rates each way with a [distance]: 10 to near memory, and here 21 across the link. These are ratings, not measured times.</source>
        <translation>Dieser Knoten pinnt auch Speicher. Die Maschine gibt jedem Weg eine [Distanz](distance): 10 zum nahen Speicher und hier 21 über die Verbindung. Das sind Kennzahlen, keine gemessenen Zeiten.</translation>
    </message>
    <message>
        <source>The pod `search` asks for four CPUs and 16 GiB. What does it get?</source>
        <translation>Der Pod `search` will vier CPUs und 16 GiB. Was bekommt er?</translation>
    </message>
    <message>
        <source>NUMA node 0 has four CPUs left, but only 6 GiB. The kubelet picks CPUs and memory separately.</source>
        <translation>NUMA-Knoten 0 hat noch vier CPUs, aber nur 6 GiB. Das Kubelet wählt CPUs und Speicher getrennt.</translation>
    </message>
    <message>
        <source>That would be best, but the part that picks CPUs knows nothing of memory.</source>
        <translation>Das wäre am besten, aber der Teil, der die CPUs wählt, weiß nichts vom Speicher.</translation>
    </message>
    <message>
        <source>There are enough CPUs and enough memory, and nothing demands that they be close.</source>
        <translation>CPUs und Speicher reichen, und nichts verlangt, dass sie nah beieinander liegen.</translation>
    </message>
    <message>
        <source>Its [CPU Manager] fills NUMA node 0 first, and its [Memory Manager] finds room only on NUMA node 1.</source>
        <translation>Sein [CPU Manager] füllt zuerst NUMA-Knoten 0, sein [Memory Manager] findet nur auf NUMA-Knoten 1 Platz.</translation>
    </message>
    <message>
        <source>Whenever `search` reads its memory, the data now crosses the link.</source>
        <translation>Liest `search` seinen Speicher, gehen die Daten jetzt über die Verbindung.</translation>
    </message>
    <message>
        <source>That is the slow way of the first lesson, at distance 21 instead of 10. Kubernetes reports no error; the pod simply runs slower.</source>
        <translation>Das ist der langsame Weg aus der ersten Lektion, mit Distanz 21 statt 10. Kubernetes meldet keinen Fehler; der Pod läuft einfach langsamer.</translation>
    </message>
    <message>
        <source>Choose a [topology policy] that brings each pod&apos;s memory next to its CPUs.</source>
        <translation>Wählen Sie eine [Topologierichtlinie](Topology policy), die CPUs und Speicher vereint.</translation>
    </message>
    <message>
        <source>A topology policy makes the two managers agree on a NUMA node before either picks. So far it was `none`. Watch what moves as the node starts its pods again.</source>
        <translation>Mit einer Topologierichtlinie einigen sich die beiden Manager vorab auf einen NUMA-Knoten. Bisher galt `none`. Beobachten Sie, was umzieht, wenn der Knoten seine Pods neu startet.</translation>
    </message>
    <message>
        <source>Any policy other than `none` will do here. The next lesson shows how they differ.</source>
        <translation>Hier hilft jede Richtlinie außer `none`. Die nächste Lektion zeigt die Unterschiede.</translation>
    </message>
    <message>
        <source>The memory of `search` is still on the far side.</source>
        <translation>Der Speicher von `search` liegt noch auf der anderen Seite.</translation>
    </message>
    <message>
        <source>The CPUs of `search` have moved to NUMA node 1, the only one with room for both its CPUs and its memory.</source>
        <translation>Die CPUs von `search` sind auf NUMA-Knoten 1 umgezogen, den einzigen mit Platz für seine CPUs und seinen Speicher.</translation>
    </message>
    <message>
        <source>Every policy but `none` looks for the fewest NUMA nodes. When that fails, `best-effort` **splits** the pod, and the two strict ones **refuse** it.</source>
        <translation>Jede Richtlinie außer `none` sucht möglichst wenige NUMA-Knoten. Gelingt das nicht, **verstreut** `best-effort` den Pod, und die zwei strengen **lehnen ihn ab**.</translation>
    </message>
    <message>
        <source>Under the policy `none`, nobody looks at NUMA nodes.</source>
        <translation>Unter der Richtlinie `none` achtet niemand auf NUMA-Knoten.</translation>
    </message>
    <message>
        <source>This node has four free CPUs on NUMA node 0, and six on NUMA node 1. The pod `small` asks for six. It would fit on the right, yet it would get the hatched CPUs.</source>
        <translation>Dieser Knoten hat vier freie CPUs auf NUMA-Knoten 0 und sechs auf NUMA-Knoten 1. Der Pod `small` will sechs. Rechts würde er passen, doch er bekäme die schraffierten CPUs.</translation>
    </message>
    <message>
        <source>The policy [best-effort] looks for the fewest NUMA nodes that hold the pod.</source>
        <translation>Die Richtlinie [best-effort] sucht möglichst wenige NUMA-Knoten für den Pod.</translation>
    </message>
    <message>
        <source>On the same machine, `small` now stays in one piece. If no NUMA node had room, this policy would split the pod rather than refuse it.</source>
        <translation>Auf der gleichen Maschine bleibt `small` jetzt am Stück. Hätte kein NUMA-Knoten Platz, würde diese Richtlinie den Pod eher verstreuen als ablehnen.</translation>
    </message>
    <message>
        <source>Two stricter policies refuse a pod rather than settle for less.</source>
        <translation>Zwei strengere Richtlinien lehnen einen Pod lieber ab.</translation>
    </message>
    <message>
        <source>[restricted] demands as few NUMA nodes as the pod would need on an *empty* machine. [single-numa-node] demands exactly one. Each tile is a node with one of the four policies.</source>
        <translation>[restricted] verlangt so wenige NUMA-Knoten, wie der Pod auf einer *leeren* Maschine bräuchte. [single-numa-node] verlangt genau einen. Jede Kachel ist ein Knoten mit einer der vier Richtlinien.</translation>
    </message>
    <message>
        <source>The pod `medium` asks for eight CPUs. What does `restricted` do?</source>
        <translation>Der Pod `medium` will acht CPUs. Was tut `restricted`?</translation>
    </message>
    <message>
        <source>Each NUMA node has eight CPUs, but neither has that many free.</source>
        <translation>Jeder NUMA-Knoten hat acht CPUs, aber auf keinem sind so viele frei.</translation>
    </message>
    <message>
        <source>That is what `best-effort` does.</source>
        <translation>Das tut `best-effort`.</translation>
    </message>
    <message>
        <source>On an empty machine one NUMA node would do, so `restricted` accepts no more than one.</source>
        <translation>Auf einer leeren Maschine würde ein NUMA-Knoten genügen, also akzeptiert `restricted` nur einen.</translation>
    </message>
    <message>
        <source>The pod `large` asks for ten CPUs. What does `restricted` do?</source>
        <translation>Der Pod `large` will zehn CPUs. Was tut `restricted`?</translation>
    </message>
    <message>
        <source>That is more than any NUMA node has.</source>
        <translation>Das ist mehr, als ein NUMA-Knoten hat.</translation>
    </message>
    <message>
        <source>Only `single-numa-node` refuses every pod that needs two NUMA nodes.</source>
        <translation>Nur `single-numa-node` lehnt jeden Pod ab, der zwei NUMA-Knoten braucht.</translation>
    </message>
    <message>
        <source>Ten CPUs always need two NUMA nodes here. So `restricted` takes a larger pod than it refused.</source>
        <translation>Zehn CPUs brauchen immer zwei NUMA-Knoten. So nimmt `restricted` einen größeren Pod an als den abgelehnten.</translation>
    </message>
    <message>
        <source>Drag each of the three pods onto a node that takes it.</source>
        <translation>Ziehen Sie jeden der drei Pods auf einen Knoten, der ihn nimmt.</translation>
    </message>
    <message>
        <source>Leave `node-1-none` empty. While you drag, every node shows its answer.</source>
        <translation>Lassen Sie `node-1-none` leer. Während Sie ziehen, zeigt jeder Knoten seine Antwort.</translation>
    </message>
    <message>
        <source>Only `best-effort` takes `medium`, and `single-numa-node` takes only `small`.</source>
        <translation>Nur `best-effort` nimmt `medium`, und `single-numa-node` nimmt nur `small`.</translation>
    </message>
    <message>
        <source>The node without a policy has to stay empty.</source>
        <translation>Der Knoten ohne Richtlinie muss leer bleiben.</translation>
    </message>
    <message>
        <source>The stricter the policy, the fewer pods it takes.</source>
        <translation>Je strenger die Richtlinie, desto weniger Pods nimmt sie.</translation>
    </message>
    <message>
        <source>Near and far devices</source>
        <translation>Nahe und entfernte Geräte</translation>
    </message>
    <message>
        <source>A topology policy keeps CPUs and **devices** on one NUMA node where it can. It cannot change the wiring: where that is impossible, it only chooses between a split and a refusal.</source>
        <translation>Eine Topologierichtlinie hält CPUs und **Geräte** auf einem NUMA-Knoten, wo es geht. Die Verdrahtung ändert sie nicht: Wo es nicht geht, wählt sie nur zwischen Verstreuen und Ablehnen.</translation>
    </message>
    <message>
        <source>Devices are wired to one NUMA node too, and are far from the other.</source>
        <translation>Auch Geräte hängen an einem NUMA-Knoten und sind vom anderen weit weg.</translation>
    </message>
    <message>
        <source>This node has a [GPU], a graphics processor, on each side. Its only [NIC] for pods, a network card, is on NUMA node 1.</source>
        <translation>Dieser Knoten hat auf jeder Seite eine [GPU], einen Grafikprozessor. Seine einzige [NIC] für Pods, eine Netzwerkkarte, hängt an NUMA-Knoten 1.</translation>
    </message>
    <message>
        <source>Will the CPUs of the pod `stream` lie beside the NIC?</source>
        <translation>Liegen die CPUs des Pods `stream` neben der NIC?</translation>
    </message>
    <message>
        <source>It asks for four CPUs, a GPU and the NIC. The [topology policy] is `none`.</source>
        <translation>Er will vier CPUs, eine GPU und die NIC. Die [Topologierichtlinie](Topology policy) ist `none`.</translation>
    </message>
    <message>
        <source>Without a policy, the part that picks CPUs knows nothing of devices.</source>
        <translation>Ohne Richtlinie weiß der Teil, der die CPUs wählt, nichts von Geräten.</translation>
    </message>
    <message>
        <source>Its CPUs come from the fuller socket, as always. Every network packet has to cross the link.</source>
        <translation>Seine CPUs kommen wie immer vom volleren Sockel. Jedes Netzwerkpaket muss über die Verbindung.</translation>
    </message>
    <message>
        <source>We start again, with the policy `single-numa-node`. Which GPU will `stream` get?</source>
        <translation>Noch einmal, mit `single-numa-node`. Welche GPU bekommt `stream`?</translation>
    </message>
    <message>
        <source>Now the CPUs, the GPU and the NIC must all come from one NUMA node.</source>
        <translation>Jetzt müssen CPUs, GPU und NIC alle von einem NUMA-Knoten kommen.</translation>
    </message>
    <message>
        <source>There is no NIC on that side.</source>
        <translation>Auf dieser Seite gibt es keine NIC.</translation>
    </message>
    <message>
        <source>Both are free, but only one is beside the NIC.</source>
        <translation>Beide sind frei, aber nur eine liegt neben der NIC.</translation>
    </message>
    <message>
        <source>Only NUMA node 1 can supply all three, so the NIC decides for the others.</source>
        <translation>Nur NUMA-Knoten 1 kann alle drei liefern, also entscheidet die NIC für die anderen.</translation>
    </message>
    <message>
        <source>The pod `trainer` asks for four CPUs and both GPUs. Does it run?</source>
        <translation>Der Pod `trainer` will vier CPUs und beide GPUs. Läuft er?</translation>
    </message>
    <message>
        <source>The node is empty again, and its policy is still `single-numa-node`.</source>
        <translation>Der Knoten ist wieder leer, und seine Richtlinie ist noch `single-numa-node`.</translation>
    </message>
    <message>
        <source>They are, but the policy allows only one NUMA node.</source>
        <translation>Das sind sie, aber die Richtlinie erlaubt nur einen NUMA-Knoten.</translation>
    </message>
    <message>
        <source>No, it is refused</source>
        <translation>Nein, er wird abgelehnt</translation>
    </message>
    <message>
        <source>No NUMA node has two GPUs, so this policy refuses the pod even on an empty machine.</source>
        <translation>Kein NUMA-Knoten hat zwei GPUs, also lehnt diese Richtlinie den Pod selbst auf einer leeren Maschine ab.</translation>
    </message>
    <message>
        <source>Find a policy that takes `trainer`, and still keeps other pods together.</source>
        <translation>Welche Richtlinie nimmt `trainer` und hält andere Pods doch zusammen?</translation>
    </message>
    <message>
        <source>Try each, and read the node&apos;s answer. Then drag the pod onto the machine.</source>
        <translation>Probieren Sie jede aus und lesen Sie die Antwort des Knotens. Ziehen Sie den Pod dann auf die Maschine.</translation>
    </message>
    <message>
        <source>The policy `restricted` refuses too, because the CPUs would fit on one NUMA node while the GPUs need two.</source>
        <translation>Auch `restricted` lehnt ab, denn die CPUs würden auf einen NUMA-Knoten passen, die GPUs aber brauchen zwei.</translation>
    </message>
    <message>
        <source>This policy refuses `trainer`.</source>
        <translation>Diese Richtlinie lehnt `trainer` ab.</translation>
    </message>
    <message>
        <source>That takes it, but keeps no pod together.</source>
        <translation>Diese nimmt ihn, hält aber keinen Pod zusammen.</translation>
    </message>
    <message>
        <source>It runs, with one GPU near its CPUs and one far away.</source>
        <translation>Er läuft, mit einer GPU nahe bei seinen CPUs und einer weit weg.</translation>
    </message>
    <message>
        <source>How the scheduler picks a node</source>
        <translation>Wie der Scheduler einen Knoten wählt</translation>
    </message>
    <message>
        <source>The scheduler **filters**, then **scores**. Spreading pods out limits the harm of a failure; packing them keeps whole nodes free for large pods.</source>
        <translation>Der Scheduler **filtert** und **bewertet** dann. Pods zu verteilen begrenzt den Schaden eines Ausfalls; sie zu packen hält ganze Knoten für große Pods frei.</translation>
    </message>
    <message>
        <source>A [cluster] has many nodes, and the [scheduler] picks one for each pod.</source>
        <translation>Ein [Cluster] hat viele Knoten, und der [Scheduler] wählt für jeden Pod einen.</translation>
    </message>
    <message>
        <source>Each tile is a node with 16 CPUs for pods, and shows how much of that is requested. Click one to look inside. The first runs a web pod of four CPUs.</source>
        <translation>Jede Kachel ist ein Knoten mit 16 CPUs für Pods und zeigt, wie viel davon angefordert ist. Ein Klick zeigt sein Inneres. Auf dem ersten läuft ein Web-Pod mit vier CPUs.</translation>
    </message>
    <message>
        <source>Where does the second web pod go?</source>
        <translation>Wohin kommt der zweite Web-Pod?</translation>
    </message>
    <message>
        <source>The scheduler [filters] out the nodes without room, and gives the emptiest of the rest the best [score].</source>
        <translation>Der Scheduler [filtert](Filter) Knoten ohne Platz aus und gibt dem leersten der übrigen die meisten [Punkte](Score).</translation>
    </message>
    <message>
        <source>That node has room, but less than the others, so it scores lower.</source>
        <translation>Dieser Knoten hat Platz, aber weniger als die anderen, und bekommt daher weniger Punkte.</translation>
    </message>
    <message>
        <source>The three empty nodes tie for the best score. So pods spread out, and one failure hits few of them.</source>
        <translation>Die drei leeren Knoten liegen gleichauf vorn. So verteilen sich die Pods, und ein Ausfall trifft nur wenige.</translation>
    </message>
    <message>
        <source>The pod `solver` asks for 14 CPUs. How many nodes can take it?</source>
        <translation>Der Pod `solver` will 14 CPUs. Wie viele Knoten können ihn nehmen?</translation>
    </message>
    <message>
        <source>Each node now runs one web pod, and 48 CPUs are free in all.</source>
        <translation>Auf jedem Knoten läuft jetzt ein Web-Pod, und insgesamt sind 48 CPUs frei.</translation>
    </message>
    <message>
        <source>48 CPUs would hold it three times, but a pod cannot span nodes.</source>
        <translation>In 48 CPUs würde er dreimal passen, aber ein Pod kann nicht über Knoten hinweg laufen.</translation>
    </message>
    <message>
        <source>Each node has 16 CPUs, but four of them are taken.</source>
        <translation>Jeder Knoten hat 16 CPUs, aber vier davon sind belegt.</translation>
    </message>
    <message>
        <source>Each node has only 12 CPUs free. Spreading leaves a little room everywhere, and much room nowhere.</source>
        <translation>Jeder Knoten hat nur 12 CPUs frei. Verteilen lässt überall ein wenig Platz und nirgends viel.</translation>
    </message>
    <message>
        <source>We start again. How many nodes will the four web pods use?</source>
        <translation>Noch einmal von vorn. Wie viele Knoten belegen die vier Web-Pods?</translation>
    </message>
    <message>
        <source>This time the *fullest* node that has room scores best. That is called [bin packing].</source>
        <translation>Diesmal bekommt der *vollste* Knoten mit Platz die meisten Punkte. Das heißt [Bin-Packing](Bin packing).</translation>
    </message>
    <message>
        <source>A second node is used only when the first has no room, and four pods just fit.</source>
        <translation>Ein zweiter Knoten kommt erst dran, wenn der erste voll ist, und vier Pods passen gerade.</translation>
    </message>
    <message>
        <source>That was spreading. Now a node that runs a pod beats an empty one.</source>
        <translation>So war es beim Verteilen. Jetzt schlägt ein Knoten mit einem Pod einen leeren.</translation>
    </message>
    <message>
        <source>Three nodes stay free for large pods. The price is that one failure now stops every web pod.</source>
        <translation>Drei Knoten bleiben für große Pods frei. Dafür stoppt ein einziger Ausfall jetzt alle Web-Pods.</translation>
    </message>
    <message>
        <source>Click a node to list its pods, and drag one of them onto another node.</source>
        <translation>Ein Klick auf einen Knoten listet seine Pods auf. Ziehen Sie einen davon auf einen anderen Knoten.</translation>
    </message>
    <message>
        <source>Drag two of the web pods onto one empty node, and `solver` onto another.</source>
        <translation>Ziehen Sie zwei Web-Pods auf einen leeren Knoten und `solver` auf einen anderen.</translation>
    </message>
    <message>
        <source>One node still runs %1 pods.</source>
        <translation>Auf einem Knoten laufen noch %1 Pods.</translation>
    </message>
    <message>
        <source>A failure now stops at most half of the web pods, and `solver` still has room.</source>
        <translation>Ein Ausfall stoppt jetzt höchstens die Hälfte der Web-Pods, und `solver` hat trotzdem Platz.</translation>
    </message>
    <message>
        <source>Scores, then and now</source>
        <translation>Punkte, damals und heute</translation>
    </message>
    <message>
        <source>A score weighs **room** against **balance**. In 2016 both ran from 0 to 10. Today they run to 100, and imbalance costs half as much, so the same pod can go to another node.</source>
        <translation>Die Punkte wägen **Platz** gegen **Balance** ab. 2016 reichten beide von 0 bis 10. Heute reichen sie bis 100, und Ungleichgewicht kostet halb so viel. So kann derselbe Pod auf einen anderen Knoten kommen.</translation>
    </message>
    <message>
        <source>With the pod `web`, node-01 would be 50% full in CPUs and 20% in memory.</source>
        <translation>Mit dem Pod `web` wäre node-01 zu 50 % voll bei CPUs, zu 20 % beim Speicher.</translation>
    </message>
    <message>
        <source>The scheduler of 2016 gives a node two [scores](Score), each from 0 to 10. *Least requested* is for the room that stays free: 5 for CPUs and 8 for memory, or 6 on average, rounded down.</source>
        <translation>Der Scheduler von 2016 gibt einem Knoten zweimal [Punkte](Score) von 0 bis 10. *Wenig angefordert* steht für den Platz, der frei bleibt: 5 für CPUs und 8 für Speicher, im Mittel abgerundet 6.</translation>
    </message>
    <message>
        <source>On node-02 it would be 60% of both, so that node gets only 4 for room.</source>
        <translation>Auf node-02 wären es je 60 %, also bekommt er für Platz nur 4.</translation>
    </message>
    <message>
        <source>The second score is *Balance*. It starts at 10, and loses a point for every 10% between CPUs and memory: a lopsided node runs out of one, and wastes the other.</source>
        <translation>Die zweite Wertung ist *Balance*. Sie beginnt bei 10 und verliert einen Punkt je 10 % Abstand zwischen CPUs und Speicher: Einem einseitig belegten Knoten geht das eine aus, und das andere liegt brach.</translation>
    </message>
    <message>
        <source>The two scores are added up. Which node wins?</source>
        <translation>Beide Wertungen werden addiert. Welcher Knoten gewinnt?</translation>
    </message>
    <message>
        <source>For room, node-01 leads by 6 to 4. It would be 50% and 20% full, and node-02 60% and 60%.</source>
        <translation>Beim Platz führt node-01 mit 6 zu 4. Er wäre zu 50 % und 20 % voll, node-02 zu 60 % und 60 %.</translation>
    </message>
    <message>
        <source>It has more room, but a gap of 30% costs it three points for balance.</source>
        <translation>Er hat mehr Platz, aber 30 % Abstand kosten ihn drei Punkte für Balance.</translation>
    </message>
    <message>
        <source>The fuller node wins, by 4 + 10 to 6 + 7.</source>
        <translation>Der vollere Knoten gewinnt, mit 4 + 10 zu 6 + 7.</translation>
    </message>
    <message>
        <source>Which node does today&apos;s scheduler pick?</source>
        <translation>Welchen Knoten wählt der heutige Scheduler?</translation>
    </message>
    <message>
        <source>Scores now run to 100. For room, node-01 leads by 65 to 40. Each 10% of its 30% gap costs 5 points.</source>
        <translation>Es gibt jetzt bis zu 100 Punkte. Beim Platz führt node-01 mit 65 zu 40. Je 10 % seiner 30 % Abstand kosten 5 Punkte.</translation>
    </message>
    <message>
        <source>Its lead in balance is now 15 points, and it is 25 behind in room.</source>
        <translation>Bei der Balance liegt er jetzt 15 Punkte vorn, beim Platz aber 25 zurück.</translation>
    </message>
    <message>
        <source>The emptier node wins, by 65 + 85 to 40 + 100. Today&apos;s other scores are the same for both.</source>
        <translation>Der leerere Knoten gewinnt, mit 65 + 85 zu 40 + 100. Die übrigen Wertungen sind für beide gleich.</translation>
    </message>
    <message>
        <source>Back in 2016, change the requests of `web` so that node-01 wins on points.</source>
        <translation>Zurück nach 2016: Ändern Sie die Anforderungen von `web`, bis node-01 gewinnt.</translation>
    </message>
    <message>
        <source>Both nodes must still have room for it.</source>
        <translation>Beide Knoten müssen weiterhin Platz für ihn haben.</translation>
    </message>
    <message>
        <source>On node-01, memory is what is left over. A pod that requests more of it evens that node out.</source>
        <translation>Auf node-01 ist Speicher übrig. Ein Pod, der mehr davon anfordert, gleicht diesen Knoten aus.</translation>
    </message>
    <message>
        <source>It is too large for a node now, so the filters decide and not the scores.</source>
        <translation>Er ist jetzt für einen Knoten zu groß, also entscheiden die Filter und nicht die Punkte.</translation>
    </message>
    <message>
        <source>So far node-02 scores at least as much as node-01.</source>
        <translation>Bisher bekommt node-02 mindestens so viele Punkte wie node-01.</translation>
    </message>
    <message>
        <source>Balance draws a pod to the node that has most left of what the pod needs most.</source>
        <translation>Die Balance zieht einen Pod zu dem Knoten, der am meisten von dem übrig hat, was der Pod vor allem braucht.</translation>
    </message>
    <message>
        <source>Free, and yet of no use</source>
        <translation>Frei und doch nutzlos</translation>
    </message>
    <message>
        <source>Totals mislead. Room is **fragmented** when it lies in pieces that are too small, and **stranded** when one resource has run out beside it. The scheduler never moves a running pod to mend either.</source>
        <translation>Summen täuschen. Platz ist **fragmentiert**, wenn er in zu kleinen Stücken vorliegt, und **liegt brach**, wenn daneben eine Ressource ausgegangen ist. Der Scheduler verschiebt deswegen nie einen laufenden Pod.</translation>
    </message>
    <message>
        <source>Half of this cluster&apos;s 48 CPUs are free, and more than half of its memory.</source>
        <translation>Die Hälfte der 48 CPUs dieses Clusters ist frei, beim Speicher noch mehr.</translation>
    </message>
    <message>
        <source>Each tile shows how much of a node&apos;s CPUs is requested. By that measure, node-02 is the emptiest.</source>
        <translation>Jede Kachel zeigt, wie viel von den CPUs eines Knotens angefordert ist. So gesehen ist node-02 der leerste.</translation>
    </message>
    <message>
        <source>The pod `database` asks for eight CPUs and 16 GiB. How many nodes can take it?</source>
        <translation>`database` will acht CPUs und 16 GiB. Wie viele Knoten können ihn nehmen?</translation>
    </message>
    <message>
        <source>Each node has 16 CPUs and 64 GiB for pods. Click a tile to look inside.</source>
        <translation>Jeder Knoten hat 16 CPUs und 64 GiB für Pods. Ein Klick auf eine Kachel zeigt sein Inneres.</translation>
    </message>
    <message>
        <source>node-02 has the CPUs, but look at its memory.</source>
        <translation>node-02 hat die CPUs, aber sehen Sie sich seinen Speicher an.</translation>
    </message>
    <message>
        <source>24 free CPUs would hold it three times, but they are not in pieces of eight.</source>
        <translation>In 24 freie CPUs würde er dreimal passen, aber sie liegen nicht in Achterstücken vor.</translation>
    </message>
    <message>
        <source>Two nodes lack CPUs, and node-02 lacks memory. That is [fragmentation]: enough in total, but not in one place.</source>
        <translation>Zwei Knoten fehlen CPUs, node-02 fehlt Speicher. Das ist [Fragmentierung](Fragmentation): genug, aber nicht an einem Ort.</translation>
    </message>
    <message>
        <source>How many of the 12 free CPUs on node-02 can pods still use?</source>
        <translation>Wie viele der 12 freien CPUs auf node-02 können Pods noch nutzen?</translation>
    </message>
    <message>
        <source>The tiles now show memory, of which node-02 has 8 GiB left. Say that pods need 4 GiB for each CPU.</source>
        <translation>Die Kacheln zeigen jetzt Speicher; node-02 hat noch 8 GiB. Angenommen, Pods brauchen 4 GiB je CPU.</translation>
    </message>
    <message>
        <source>Pods with six CPUs would need 24 GiB.</source>
        <translation>Pods mit sechs CPUs bräuchten 24 GiB.</translation>
    </message>
    <message>
        <source>No pod runs on CPUs alone, and twelve would need 48 GiB.</source>
        <translation>Kein Pod läuft mit CPUs allein, und zwölf bräuchten 48 GiB.</translation>
    </message>
    <message>
        <source>The memory runs out after two CPUs. The other ten are [stranded], free and paid for but of no use.</source>
        <translation>Nach zwei CPUs ist der Speicher voll. Die übrigen zehn liegen [brach](stranded): frei und bezahlt, aber nutzlos.</translation>
    </message>
    <message>
        <source>Get `database` running by moving another pod.</source>
        <translation>Bringen Sie `database` zum Laufen, indem Sie einen anderen Pod verschieben.</translation>
    </message>
    <message>
        <source>Put the pod that is hungry for memory, `cache`, beside one that is hungry for CPUs. Then place `database`.</source>
        <translation>Setzen Sie den speicherhungrigen Pod `cache` neben einen CPU-hungrigen. Platzieren Sie dann `database`.</translation>
    </message>
    <message>
        <source>No node has both eight CPUs and 16 GiB free yet.</source>
        <translation>Noch hat kein Knoten zugleich acht CPUs und 16 GiB frei.</translation>
    </message>
    <message>
        <source>Pods of opposite shapes fill one node evenly, and that frees another.</source>
        <translation>Pods mit gegensätzlichem Bedarf füllen einen Knoten gleichmäßig, und das macht einen anderen frei.</translation>
    </message>
    <message>
        <source>The **scheduler** goes by a node&apos;s totals, and the **kubelet** by its NUMA nodes. Where they disagree, the pod is sent to a node that refuses it, and fails.</source>
        <translation>Der **Scheduler** geht nach den Summen eines Knotens, das **Kubelet** nach seinen NUMA-Knoten. Sind sie uneins, kommt der Pod zu einem Knoten, der ihn ablehnt, und scheitert.</translation>
    </message>
    <message>
        <source>Two judges decide where a pod runs, one after the other.</source>
        <translation>Zwei Instanzen entscheiden nacheinander, wo ein Pod läuft.</translation>
    </message>
    <message>
        <source>The [scheduler] picks a node by its totals. Then the [kubelet] on that node looks for actual CPUs. Here its policy is [single-numa-node], so a pod must fit on one NUMA node.</source>
        <translation>Der [Scheduler] wählt einen Knoten nach seinen Summen. Dann sucht das [Kubelet] dort die eigentlichen CPUs. Seine Richtlinie ist hier [single-numa-node]: Ein Pod muss auf einen NUMA-Knoten passen.</translation>
    </message>
    <message>
        <source>The pod `database` asks for six CPUs. Which node does the scheduler pick?</source>
        <translation>Der Pod `database` will sechs CPUs. Welchen Knoten wählt der Scheduler?</translation>
    </message>
    <message>
        <source>There are six free on node-01, and four on node-02.</source>
        <translation>Auf node-01 sind sechs frei, auf node-02 vier.</translation>
    </message>
    <message>
        <source>Four free CPUs are too few, so it is filtered out.</source>
        <translation>Vier freie CPUs sind zu wenig, also wird er aussortiert.</translation>
    </message>
    <message>
        <source>The scheduler sees six free CPUs on node-01, and not where they lie.</source>
        <translation>Der Scheduler sieht sechs freie CPUs auf node-01, aber nicht, wo sie liegen.</translation>
    </message>
    <message>
        <source>Only node-01 passes the filters. The default scheduler knows nothing about NUMA nodes.</source>
        <translation>Nur node-01 besteht die Filter. Der Standard-Scheduler weiß nichts von NUMA-Knoten.</translation>
    </message>
    <message>
        <source>What happens when the pod arrives on node-01?</source>
        <translation>Was geschieht, wenn der Pod auf node-01 ankommt?</translation>
    </message>
    <message>
        <source>Look at where its six free CPUs lie.</source>
        <translation>Sehen Sie sich an, wo dort die sechs freien CPUs liegen.</translation>
    </message>
    <message>
        <source>The policy `single-numa-node` forbids that.</source>
        <translation>Das verbietet die Richtlinie `single-numa-node`.</translation>
    </message>
    <message>
        <source>Pods wait for the scheduler. The kubelet says yes or no at once.</source>
        <translation>Pods warten beim Scheduler. Das Kubelet sagt sofort Ja oder Nein.</translation>
    </message>
    <message>
        <source>Two lie on one side and four on the other, so it is refused. Its replacement may be sent here again.</source>
        <translation>Zwei liegen links und vier rechts, also wird er abgelehnt. Sein Ersatz kann wieder hierher geschickt werden.</translation>
    </message>
    <message>
        <source>A NUMA-aware scheduler is told what is free on each NUMA node.</source>
        <translation>Ein NUMA-bewusster Scheduler erfährt, was auf jedem NUMA-Knoten frei ist.</translation>
    </message>
    <message>
        <source>This add-on filters node-01 out. The pod now stays [pending] instead of failing, but it still has nowhere to run.</source>
        <translation>Diese Erweiterung sortiert node-01 aus. Der Pod [wartet](Pending) jetzt, statt zu scheitern, kann aber noch immer nirgends laufen.</translation>
    </message>
    <message>
        <source>Make room for `database` on one NUMA node, and place it.</source>
        <translation>Schaffen Sie auf einem NUMA-Knoten Platz für `database` und platzieren Sie ihn.</translation>
    </message>
    <message>
        <source>Drag a running pod from the list onto another node.</source>
        <translation>Ziehen Sie einen laufenden Pod aus der Liste auf einen anderen Knoten.</translation>
    </message>
    <message>
        <source>Drag `gateway` or `queue` onto node-02. That frees six CPUs on one NUMA node. Then place `database`.</source>
        <translation>Ziehen Sie `gateway` oder `queue` auf node-02. Dann sind auf einem NUMA-Knoten sechs CPUs frei. Platzieren Sie `database`.</translation>
    </message>
    <message>
        <source>No NUMA node has six free CPUs yet.</source>
        <translation>Noch hat kein NUMA-Knoten sechs freie CPUs.</translation>
    </message>
    <message>
        <source>The cluster had ten free CPUs all along. They only had to be brought together.</source>
        <translation>Der Cluster hatte die ganze Zeit zehn freie CPUs. Sie mussten nur zusammengebracht werden.</translation>
    </message>
    <message>
        <source>Making room by evicting</source>
        <translation>Platz schaffen durch Verdrängen</translation>
    </message>
    <message>
        <source>A pod that finds no room may **evict** pods of lower priority. The scheduler chooses them by totals and never asks the kubelet, so pods can be evicted for nothing.</source>
        <translation>Ein Pod, der keinen Platz findet, darf Pods niedrigerer Priorität **verdrängen**. Der Scheduler wählt sie nach Summen und fragt das Kubelet nie. So können Pods umsonst verdrängt werden.</translation>
    </message>
    <message>
        <source>This node is full, and its pods are not equally important.</source>
        <translation>Dieser Knoten ist voll, und seine Pods sind nicht gleich wichtig.</translation>
    </message>
    <message>
        <source>Each has a [priority]: `api` 1000, `reports` 100, `tests` 20 and `backup` 10. When a pod finds no room, the scheduler may [evict] pods of lower priority: it ends them. That is *preemption*.</source>
        <translation>Jeder hat eine [Priorität](Priority): `api` 1000, `reports` 100, `tests` 20 und `backup` 10. Findet ein Pod keinen Platz, darf der Scheduler Pods niedrigerer Priorität [verdrängen](Preemption), also beenden (*Preemption*).</translation>
    </message>
    <message>
        <source>The pod `cache` has priority 500, and asks for two CPUs. Who is evicted?</source>
        <translation>Der Pod `cache` hat Priorität 500 und will zwei CPUs. Wer wird verdrängt?</translation>
    </message>
    <message>
        <source>The scheduler spares all that it can, the most important first: `api`, `reports`, `tests`, `backup`.</source>
        <translation>Der Scheduler verschont, wen er kann, die wichtigsten zuerst: `api`, `reports`, `tests`, `backup`.</translation>
    </message>
    <message>
        <source>api</source>
        <translation>api</translation>
    </message>
    <message>
        <source>Its priority is higher than 500, so it is safe.</source>
        <translation>Seine Priorität ist höher als 500, also ist er sicher.</translation>
    </message>
    <message>
        <source>backup</source>
        <translation>backup</translation>
    </message>
    <message>
        <source>All three below 500</source>
        <translation>Alle drei unter 500</translation>
    </message>
    <message>
        <source>They could all be evicted, but two CPUs are enough.</source>
        <translation>Sie dürften alle verdrängt werden, aber zwei CPUs genügen.</translation>
    </message>
    <message>
        <source>The two CPUs of `backup` are enough, and it matters least. It is struck through.</source>
        <translation>Die zwei CPUs von `backup` genügen, und er ist am unwichtigsten. Er ist durchgestrichen.</translation>
    </message>
    <message>
        <source>Suppose that `database` comes instead, with priority 500 and six CPUs. Does it run?</source>
        <translation>Stattdessen kommt `database`, mit Priorität 500 und sechs CPUs. Läuft er?</translation>
    </message>
    <message>
        <source>The scheduler would evict `backup` and `tests`, which hold six CPUs together. The node&apos;s policy is [single-numa-node].</source>
        <translation>Der Scheduler würde `backup` und `tests` verdrängen, zusammen sechs CPUs. Die Richtlinie ist [single-numa-node].</translation>
    </message>
    <message>
        <source>Yes, on their CPUs</source>
        <translation>Ja, auf deren CPUs</translation>
    </message>
    <message>
        <source>Two of those are on NUMA node 0, and four on NUMA node 1.</source>
        <translation>Zwei davon liegen auf NUMA-Knoten 0 und vier auf NUMA-Knoten 1.</translation>
    </message>
    <message>
        <source>No, although both are evicted</source>
        <translation>Nein, obwohl beide verdrängt werden</translation>
    </message>
    <message>
        <source>The totals add up, so the scheduler evicts. Then the kubelet refuses, and two pods have ended for nothing.</source>
        <translation>Die Summe stimmt, also verdrängt der Scheduler. Dann lehnt das Kubelet ab: Zwei Pods endeten umsonst.</translation>
    </message>
    <message>
        <source>Give `checkout` a priority below 100 that gets it in, and place it.</source>
        <translation>Bringen Sie `checkout` mit einer Priorität unter 100 zum Laufen.</translation>
    </message>
    <message>
        <source>It asks for four CPUs. The priorities here are: `api` 1000, `reports` 100, `tests` 20 and `backup` 10. In a real cluster the number comes from a PriorityClass.</source>
        <translation>Er will vier CPUs. Die Prioritäten hier: `api` 1000, `reports` 100, `tests` 20 und `backup` 10. In einem echten Cluster kommt die Zahl aus einer PriorityClass.</translation>
    </message>
    <message>
        <source>With 15 it may evict only `backup`, whose two CPUs are too few. It has to outrank a pod that holds four.</source>
        <translation>Mit 15 darf er nur `backup` verdrängen, dessen zwei CPUs zu wenig sind. Er muss einen Pod mit vier übertreffen.</translation>
    </message>
    <message>
        <source>A priority of %1 is not below 100.</source>
        <translation>Eine Priorität von %1 liegt nicht unter 100.</translation>
    </message>
    <message>
        <source>It needs four CPUs of its own, and must outrank a pod that holds four.</source>
        <translation>Er braucht vier eigene CPUs und muss einen Pod übertreffen, der vier hat.</translation>
    </message>
    <message>
        <source>It evicts `tests`. The pod `backup` has the lowest priority and yet stays, since its CPUs are not needed.</source>
        <translation>Er verdrängt `tests`. Der Pod `backup` hat die niedrigste Priorität und bleibt doch, denn seine CPUs werden nicht gebraucht.</translation>
    </message>
    <message>
        <source>Claiming a device</source>
        <translation>Ein Gerät per Claim</translation>
    </message>
    <message>
        <source>The scheduler picks a **claimed** device and the kubelet picks the CPUs, and neither knows of the other&apos;s choice. No topology policy brings them together; only what the claim says counts.</source>
        <translation>Das Gerät eines **Claims** wählt der Scheduler, die CPUs wählt das Kubelet, und keiner kennt die Wahl des anderen. Keine Topologierichtlinie bringt sie zusammen; es zählt nur, was im Claim steht.</translation>
    </message>
    <message>
        <source>The newer way to get a device is to [claim] it.</source>
        <translation>Der neuere Weg zu einem Gerät ist ein [Claim].</translation>
    </message>
    <message>
        <source>Each node publishes a list of its devices, and a claim describes what a pod needs. The *scheduler* then takes the first free device that suits. This node lists `gpu-0`, `gpu-1` and a NIC.</source>
        <translation>Jeder Knoten veröffentlicht eine Liste seiner Geräte, und ein Claim beschreibt, was ein Pod braucht. Der *Scheduler* nimmt dann das erste freie, das passt. Dieser Knoten nennt `gpu-0`, `gpu-1` und eine NIC.</translation>
    </message>
    <message>
        <source>The pod `trainer` asks for four CPUs, and claims any GPU. Which does it get?</source>
        <translation>`trainer` will vier CPUs und per Claim irgendeine GPU. Welche bekommt er?</translation>
    </message>
    <message>
        <source>The pod `database` has filled NUMA node 0. The node&apos;s policy is [single-numa-node].</source>
        <translation>Der Pod `database` hat NUMA-Knoten 0 gefüllt. Die Richtlinie des Knotens ist [single-numa-node].</translation>
    </message>
    <message>
        <source>gpu-1, beside its CPUs</source>
        <translation>gpu-1, neben seinen CPUs</translation>
    </message>
    <message>
        <source>The scheduler does not know which CPUs the kubelet will pick.</source>
        <translation>Der Scheduler weiß nicht, welche CPUs das Kubelet wählen wird.</translation>
    </message>
    <message>
        <source>gpu-0, far from its CPUs</source>
        <translation>gpu-0, weit weg von seinen CPUs</translation>
    </message>
    <message>
        <source>None, it is refused</source>
        <translation>Keine, er wird abgelehnt</translation>
    </message>
    <message>
        <source>The policy would refuse a split, but it never hears of claimed devices.</source>
        <translation>Die Richtlinie würde einen verstreuten Pod ablehnen, aber von Geräten aus Claims erfährt sie nie.</translation>
    </message>
    <message>
        <source>The first GPU of the list is free, so the claim gets it. The pod runs split, in spite of the policy.</source>
        <translation>Die erste GPU der Liste ist frei, also bekommt der Claim sie. Der Pod läuft verstreut, trotz der Richtlinie.</translation>
    </message>
    <message>
        <source>Both GPUs are free again. Which one does the pod `stream` get?</source>
        <translation>Beide GPUs sind wieder frei. Welche bekommt der Pod `stream`?</translation>
    </message>
    <message>
        <source>It claims a GPU and a NIC, and its claim demands that both be on the same NUMA node.</source>
        <translation>Sein Claim verlangt eine GPU und eine NIC, und zwar auf demselben NUMA-Knoten.</translation>
    </message>
    <message>
        <source>gpu-0, the first of the list</source>
        <translation>gpu-0, die erste der Liste</translation>
    </message>
    <message>
        <source>The scheduler tries it first, and finds no NIC beside it.</source>
        <translation>Der Scheduler probiert sie zuerst und findet keine NIC daneben.</translation>
    </message>
    <message>
        <source>gpu-1, beside the NIC</source>
        <translation>gpu-1, neben der NIC</translation>
    </message>
    <message>
        <source>The scheduler goes on until the whole claim is met. That the CPUs are on the same side is luck.</source>
        <translation>Der Scheduler sucht, bis der ganze Claim erfüllt ist. Dass die CPUs auf derselben Seite liegen, ist Glück.</translation>
    </message>
    <message>
        <source>Change the claim of `trainer` to a GPU beside its CPUs, and place it.</source>
        <translation>Geben Sie `trainer` eine GPU neben seinen CPUs und platzieren Sie ihn.</translation>
    </message>
    <message>
        <source>A pod names the template that its claim is made from. Besides `any-gpu` there are `gpu-on-numa-0` and `gpu-on-numa-1`, which select a GPU by where it is.</source>
        <translation>Ein Pod nennt die Vorlage, aus der sein Claim entsteht. Neben `any-gpu` gibt es `gpu-on-numa-0` und `gpu-on-numa-1`, die eine GPU nach ihrer Lage wählen.</translation>
    </message>
    <message>
        <source>Its CPUs can only come from NUMA node 1. Change `resourceClaimTemplateName` in the YAML, then press *Place it*.</source>
        <translation>Seine CPUs können nur von NUMA-Knoten 1 kommen. Ändern Sie `resourceClaimTemplateName` und drücken Sie *Platzieren*.</translation>
    </message>
    <message>
        <source>It needs four CPUs of its own, and one GPU and nothing else.</source>
        <translation>Er braucht vier eigene CPUs, eine GPU und sonst nichts.</translation>
    </message>
    <message>
        <source>Its GPU is still on the other side from its CPUs.</source>
        <translation>Seine GPU liegt noch auf der anderen Seite als seine CPUs.</translation>
    </message>
    <message>
        <source>That works only because you could see which CPUs were free. On an empty node they would be on NUMA node 0.</source>
        <translation>Das klappt nur, weil Sie sahen, welche CPUs frei waren. Auf einem leeren Knoten lägen sie auf NUMA-Knoten 0.</translation>
    </message>
    <message>
        <source>Volcano keeps a ledger</source>
        <translation>Volcano führt ein Register</translation>
    </message>
    <message>
        <source>Volcano **books** CPUs in a ledger, so that it can pick a node with room on one NUMA node. It **pins** nothing: the kubelet still chooses the real CPUs, at times others.</source>
        <translation>Volcano **bucht** CPUs in einem Register, um einen Knoten mit Platz auf einem NUMA-Knoten wählen zu können. Es **pinnt** nichts: Die echten CPUs wählt weiterhin das Kubelet, mitunter andere.</translation>
    </message>
    <message>
        <source>[Volcano] is another scheduler, made for batch jobs. It does look at NUMA nodes.</source>
        <translation>[Volcano] ist ein Scheduler für Batch-Jobs. Er achtet auf NUMA-Knoten.</translation>
    </message>
    <message>
        <source>It keeps a ledger of each node&apos;s CPUs, and *books* some for every pod that it sends there. Booked CPUs are drawn as outlines, like those of `render`.</source>
        <translation>Er führt ein Register der CPUs jedes Knotens und *bucht* einige für jeden Pod, den er dorthin schickt. Gebuchte CPUs sind als Umrisse gezeichnet, wie die von `render`.</translation>
    </message>
    <message>
        <source>The pod `solver` needs five CPUs on one NUMA node. Where may it go?</source>
        <translation>`solver` braucht fünf CPUs auf einem NUMA-Knoten. Wohin darf er?</translation>
    </message>
    <message>
        <source>By their totals, both nodes have room. Click a tile to see that node&apos;s ledger.</source>
        <translation>Den Summen nach haben beide Knoten Platz. Ein Klick auf eine Kachel zeigt das Register des Knotens.</translation>
    </message>
    <message>
        <source>To either node</source>
        <translation>Auf beide Knoten</translation>
    </message>
    <message>
        <source>That is how the default scheduler sees it, since it goes by totals.</source>
        <translation>So sieht es der Standard-Scheduler, der nach Summen geht.</translation>
    </message>
    <message>
        <source>Only to node-02</source>
        <translation>Nur auf node-02</translation>
    </message>
    <message>
        <source>The ledger shows that no NUMA node of node-01 has five, so the pod is never sent there to fail.</source>
        <translation>Laut Register hat kein NUMA-Knoten von node-01 fünf, also wird der Pod gar nicht erst dorthin geschickt.</translation>
    </message>
    <message>
        <source>Volcano has booked five CPUs for `solver`. Does it run on them?</source>
        <translation>Volcano hat fünf CPUs für `solver` gebucht. Läuft er auf ihnen?</translation>
    </message>
    <message>
        <source>Volcano only picks the node. There the [kubelet] starts the pod, as it always does.</source>
        <translation>Volcano wählt nur den Knoten. Dort startet wie immer das [Kubelet] den Pod.</translation>
    </message>
    <message>
        <source>Yes, on exactly those</source>
        <translation>Ja, genau auf diesen</translation>
    </message>
    <message>
        <source>The kubelet never sees the ledger, and chooses by its own rules.</source>
        <translation>Das Kubelet sieht das Register nie und wählt nach eigenen Regeln.</translation>
    </message>
    <message>
        <source>No, partly on others</source>
        <translation>Nein, teils auf anderen</translation>
    </message>
    <message>
        <source>The kubelet pins the five that are ringed. Volcano wrongly takes CPUs 4 and 12 for reserved.</source>
        <translation>Das Kubelet pinnt die fünf umrandeten. Volcano hält die CPUs 4 und 12 irrtümlich für reserviert.</translation>
    </message>
    <message>
        <source>No node takes the pod `train`, although node-01 has room. Mend it, and place it.</source>
        <translation>Kein Knoten nimmt `train`, obwohl node-01 Platz hat. Bringen Sie ihn zum Laufen.</translation>
    </message>
    <message>
        <source>A pod names the [topology policy] that it wants in an *annotation*, a note in its YAML. Volcano sends it only to nodes that have that very policy.</source>
        <translation>Ein Pod nennt die gewünschte [Topologierichtlinie](Topology policy) in einer *Annotation*, einer Notiz in seinem YAML. Volcano schickt ihn nur zu Knoten mit genau dieser Richtlinie.</translation>
    </message>
    <message>
        <source>It asks for `restricted`, and both nodes have `single-numa-node`. Change the annotation, then press *Place it*.</source>
        <translation>Er verlangt `restricted`, beide Knoten haben `single-numa-node`. Ändern Sie die Annotation und drücken Sie *Platzieren*.</translation>
    </message>
    <message>
        <source>Leave its requests and limits as they were.</source>
        <translation>Lassen Sie seine Anforderungen und Limits, wie sie waren.</translation>
    </message>
    <message>
        <source>No node has the policy that it names.</source>
        <translation>Kein Knoten hat die Richtlinie, die er nennt.</translation>
    </message>
    <message>
        <source>The names have to match. A stricter policy on the node does not count.</source>
        <translation>Die Namen müssen übereinstimmen. Eine strengere Richtlinie auf dem Knoten zählt nicht.</translation>
    </message>
    <message>
        <source>Katalyst lends idle CPUs</source>
        <translation>Katalyst verleiht ungenutzte CPUs</translation>
    </message>
    <message>
        <source>Katalyst sorts pods into **levels**. Shared pods get a pool, reclaimed pods borrow what is left, and one dedicated pod closes its whole NUMA node to both.</source>
        <translation>Katalyst teilt Pods in **Stufen** ein. shared-Pods bekommen einen Pool, reclaimed-Pods leihen sich den Rest, und ein einziger dedicated-Pod schließt seinen ganzen NUMA-Knoten für beide.</translation>
    </message>
    <message>
        <source>[Katalyst] takes over the handing out of CPUs, to put idle ones to work.</source>
        <translation>[Katalyst] übernimmt die Vergabe der CPUs, um ungenutzte einzusetzen.</translation>
    </message>
    <message>
        <source>Each pod names a *level*. Ordinary pods such as `shop` are [shared_cores]. They run in the pool `share`, which is as large as their requests together: two CPUs so far.</source>
        <translation>Jeder Pod nennt eine *Stufe*. Gewöhnliche Pods wie `shop` sind [shared_cores]. Sie laufen im Pool `share`, der so groß ist wie ihre Anforderungen zusammen: bisher zwei CPUs.</translation>
    </message>
    <message>
        <source>Whatever is left becomes the pool `reclaim`, now 12 CPUs.</source>
        <translation>Was übrig bleibt, wird zum Pool `reclaim`, derzeit 12 CPUs.</translation>
    </message>
    <message>
        <source>It is lent to [reclaimed_cores] pods such as `batch`: work that can wait, and puts up with being squeezed at any time.</source>
        <translation>Er wird an [reclaimed_cores]-Pods wie `batch` verliehen: Arbeit, die warten kann und es verträgt, jederzeit eingeengt zu werden.</translation>
    </message>
    <message>
        <source>What happens to the pool `reclaim` when `gateway` arrives?</source>
        <translation>Was geschieht mit dem Pool `reclaim`, wenn `gateway` ankommt?</translation>
    </message>
    <message>
        <source>It is a second shared pod, and requests two CPUs.</source>
        <translation>Er ist ein zweiter shared-Pod und fordert zwei CPUs an.</translation>
    </message>
    <message>
        <source>They were only lent, and a shared pod comes first.</source>
        <translation>Sie waren nur geliehen, und ein shared-Pod geht vor.</translation>
    </message>
    <message>
        <source>The pool `share` grows to four CPUs at its expense. The pod `batch` keeps running, on fewer CPUs.</source>
        <translation>Der Pool `share` wächst auf seine Kosten auf vier CPUs. Der Pod `batch` läuft weiter, auf weniger CPUs.</translation>
    </message>
    <message>
        <source>The pod `ledger` asks for two CPUs of its own. How many CPUs do the pools lose?</source>
        <translation>Der Pod `ledger` will zwei eigene CPUs. Wie viele CPUs verlieren die Pools?</translation>
    </message>
    <message>
        <source>Its level is [dedicated_cores]. Such a pod is bound to one NUMA node, where the pools may then not run. One CPU on each side is reserved.</source>
        <translation>Seine Stufe ist [dedicated_cores]. So ein Pod wird an einen NUMA-Knoten gebunden, auf dem die Pools dann nicht laufen dürfen. Auf jeder Seite ist eine CPU reserviert.</translation>
    </message>
    <message>
        <source>It holds two, but the pools may not stay beside it.</source>
        <translation>Er belegt zwei, aber die Pools dürfen nicht neben ihm bleiben.</translation>
    </message>
    <message>
        <source>The pools give up more than its cores: they leave the NUMA node.</source>
        <translation>Die Pools geben mehr auf als seine Kerne: Sie verlassen den NUMA-Knoten.</translation>
    </message>
    <message>
        <source>All of NUMA node 0 closes to the pools. Five of its CPUs stay idle until more dedicated pods come.</source>
        <translation>NUMA-Knoten 0 wird ganz für die Pools geschlossen. Fünf CPUs bleiben ungenutzt, bis weitere dedicated-Pods kommen.</translation>
    </message>
    <message>
        <source>The dedicated pod `cache` is refused. Mend it, and place it.</source>
        <translation>Der dedicated-Pod `cache` wird abgelehnt. Korrigieren und platzieren Sie ihn.</translation>
    </message>
    <message>
        <source>Katalyst reads a pod&apos;s wishes from its *annotations*, the notes at the top of its YAML. Keep its level.</source>
        <translation>Katalyst liest die Wünsche eines Pods aus seinen *Annotationen*, den Notizen oben im YAML. Behalten Sie seine Stufe bei.</translation>
    </message>
    <message>
        <source>A dedicated pod must be bound to a NUMA node. After `numa_binding`, change `false` to `true`. Then press *Place it*.</source>
        <translation>Ein dedicated-Pod braucht NUMA-Bindung. Ändern Sie hinter `numa_binding` `false` in `true` und drücken Sie *Platzieren*.</translation>
    </message>
    <message>
        <source>Its level has to stay `dedicated_cores`.</source>
        <translation>Seine Stufe muss `dedicated_cores` bleiben.</translation>
    </message>
    <message>
        <source>The node still refuses it. Its answer stands above the machine.</source>
        <translation>Der Knoten lehnt ihn noch ab. Seine Antwort steht über der Maschine.</translation>
    </message>
    <message>
        <source>It runs on CPUs that were idle, so the pools lose nothing more.</source>
        <translation>Er läuft auf CPUs, die ungenutzt waren, also verlieren die Pools nichts weiter.</translation>
    </message>
    <message>
        <source>Cloudpods promises more than it has</source>
        <translation>Cloudpods verspricht mehr, als es hat</translation>
    </message>
    <message>
        <source>Cloudpods **overcommits** CPUs, and pins none. It counts how many copies of a VM a host could take, and whichever resource runs out first sets that number.</source>
        <translation>Cloudpods **überbucht** CPUs und pinnt keine. Es zählt, wie viele Kopien einer VM ein Host nehmen könnte, und die Ressource, die zuerst ausgeht, bestimmt diese Zahl.</translation>
    </message>
    <message>
        <source>[Cloudpods] places [virtual machines], or VMs, rather than pods.</source>
        <translation>[Cloudpods] platziert keine Pods, sondern [virtuelle Maschinen](Virtual machine) (VMs).</translation>
    </message>
    <message>
        <source>A VM is a whole computer made of software. Its CPUs, called vCPUs, take turns on the real CPUs of a *host*. The VM `office` has 16 vCPUs, and this host has 16 CPUs.</source>
        <translation>Eine VM ist ein ganzer Rechner aus Software. Ihre CPUs, die vCPUs, wechseln sich auf den echten CPUs eines *Hosts* ab. Die VM `office` hat 16 vCPUs, und dieser Host hat 16 CPUs.</translation>
    </message>
    <message>
        <source>The VM `builder` asks for 24 more vCPUs. Does it fit?</source>
        <translation>Die VM `builder` will 24 weitere vCPUs. Passt sie?</translation>
    </message>
    <message>
        <source>Most VMs idle most of the time, so a host may [overcommit]. This one promises four vCPUs for each real CPU.</source>
        <translation>VMs tun meist nichts, daher darf ein Host [überbuchen](Overcommit). Dieser sagt vier vCPUs je echter CPU zu.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No, all 16 CPUs are taken</source>
        <translation>Nein, alle 16 CPUs sind belegt</translation>
    </message>
    <message>
        <source>No vCPU owns a CPU. Only 16 of 64 promises are made.</source>
        <translation>Keiner vCPU gehört eine CPU. Erst 16 von 64 sind zugesagt.</translation>
    </message>
    <message>
        <source>No, it is larger than the host</source>
        <translation>Nein, sie ist größer als der Host</translation>
    </message>
    <message>
        <source>Unless the host sets a limit for one VM, only the sum counts.</source>
        <translation>Solange der Host kein Limit je VM setzt, zählt nur die Summe.</translation>
    </message>
    <message>
        <source>Now 40 vCPUs take turns on 16 CPUs. If all of them get busy at once, each runs slower.</source>
        <translation>Jetzt wechseln sich 40 vCPUs auf 16 CPUs ab. Haben alle zugleich zu tun, läuft jede langsamer.</translation>
    </message>
    <message>
        <source>A `desktop` VM asks for two vCPUs and 8 GiB. How many of them fit?</source>
        <translation>Eine VM `desktop` will zwei vCPUs und 8 GiB. Wie viele davon passen?</translation>
    </message>
    <message>
        <source>The host has 24 vCPUs and 32 GiB left. It does not overcommit its memory.</source>
        <translation>Der Host hat noch 24 vCPUs und 32 GiB. Seinen Speicher überbucht er nicht.</translation>
    </message>
    <message>
        <source>The vCPUs would do for twelve, but the memory would not.</source>
        <translation>Die vCPUs würden für zwölf reichen, der Speicher aber nicht.</translation>
    </message>
    <message>
        <source>That would overcommit the memory four times too.</source>
        <translation>Dafür müsste auch der Speicher vierfach überbucht werden.</translation>
    </message>
    <message>
        <source>The smaller count holds. It is also part of the host&apos;s score, which draws VMs to hosts with much room.</source>
        <translation>Die kleinere Zahl gilt. Sie geht auch in die Punkte des Hosts ein und zieht VMs zu Hosts mit viel Platz.</translation>
    </message>
    <message>
        <source>A class needs eight desktops. Change the VM so that exactly eight fit.</source>
        <translation>Eine Klasse braucht acht Desktops. Ändern Sie die VM, bis genau acht passen.</translation>
    </message>
    <message>
        <source>Numascape writes a VM as a pod. Its requests are its vCPUs and its memory.</source>
        <translation>Numascape schreibt eine VM als Pod. Ihre Anforderungen sind ihre vCPUs und ihr Speicher.</translation>
    </message>
    <message>
        <source>Fewer vCPUs do not help, since memory runs out first. Divide the 32 GiB by eight.</source>
        <translation>Weniger vCPUs helfen nicht, denn der Speicher geht zuerst aus. Teilen Sie die 32 GiB durch acht.</translation>
    </message>
    <message>
        <source>Desktops that fit now: %1.</source>
        <translation>Desktops, die jetzt passen: %1.</translation>
    </message>
    <message>
        <source>With CPUs overcommitted, it is mostly memory that fills a host.</source>
        <translation>Sind die CPUs überbucht, füllt meist der Speicher einen Host.</translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation>Kubernetes</translation>
    </message>
    <message>
        <source>A system that runs programs on many servers. It decides which goes where, and starts it again if it ends.</source>
        <translation>Ein System, das Programme auf vielen Servern ausführt. Es entscheidet, welches wohin kommt, und startet es neu, wenn es endet.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>The servers that one Kubernetes manages together.</source>
        <translation>Die Server, die ein Kubernetes gemeinsam verwaltet.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>One server of a cluster. It is not the same as a NUMA node, which is a part of one server.</source>
        <translation>Ein Server eines Clusters. Nicht zu verwechseln mit einem NUMA-Knoten, der ein Teil eines Servers ist.</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>A program as Kubernetes runs it, on one node. It consists of one or more containers, and states the CPUs and memory that each needs.</source>
        <translation>Ein Programm, wie Kubernetes es auf einem Knoten ausführt. Es besteht aus einem oder mehreren Containern und nennt die CPUs und den Speicher, die jeder braucht.</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>A program packed with all the files that it needs, and run apart from others. Most pods have just one.</source>
        <translation>Ein Programm samt allen Dateien, die es braucht, das getrennt von anderen läuft. Die meisten Pods haben nur einen.</translation>
    </message>
    <message>
        <source>YAML</source>
        <translation>YAML</translation>
    </message>
    <message>
        <source>The kind of text in which pods and other objects are written down. Each line is a name and a value, and indenting shows what belongs to what.</source>
        <translation>Das Textformat, in dem Pods und andere Objekte notiert werden. Jede Zeile ist ein Name mit einem Wert, und die Einrückung zeigt, was wozu gehört.</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>The state of a pod that has no node yet. It waits, and the scheduler tries again when the cluster changes.</source>
        <translation>Der Zustand eines Pods, der noch keinen Knoten hat. Er wartet, und der Scheduler versucht es erneut, wenn sich der Cluster ändert.</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>Latenz, Latenzen</translation>
    </message>
    <message>
        <source>How long one access takes, such as one read from memory. It is measured in nanoseconds (ns), billionths of a second.</source>
        <translation>Wie lange ein Zugriff dauert, etwa ein Lesen aus dem Speicher. Sie wird in Nanosekunden (ns) gemessen, Milliardstelsekunden.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Verstreut</translation>
    </message>
    <message>
        <source>split</source>
        <translation>verstreut</translation>
    </message>
    <message>
        <source>Said of a pod that runs, but not in one piece. Its CPUs, memory or devices lie on different NUMA nodes, or it shares a core with another pod.</source>
        <translation>So heißt ein Pod, der läuft, aber nicht am Stück. Seine CPUs, sein Speicher oder seine Geräte liegen auf verschiedenen NUMA-Knoten, oder er teilt sich einen Kern mit einem anderen Pod.</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>A graphics processor, which is also used for machine learning. It is wired to one NUMA node, and is slower to reach from the others.</source>
        <translation>Ein Grafikprozessor, der auch für maschinelles Lernen dient. Er hängt an einem NUMA-Knoten und ist von den anderen aus langsamer zu erreichen.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The points that the scheduler gives to a node that passes its filters. Several plugins each give some, and the highest total wins.</source>
        <translation>Was der Scheduler einem Knoten gibt, der seine Filter besteht. Mehrere Plugins vergeben jeweils Punkte, und die höchste Summe gewinnt.</translation>
    </message>
    <message>
        <source>Bin packing</source>
        <translation>Bin-Packing</translation>
    </message>
    <message>
        <source>bin packing</source>
        <translation>Bin-Packing</translation>
    </message>
    <message>
        <source>Scoring the fullest node highest, so that pods gather on few nodes and the others stay free.</source>
        <translation>Dem vollsten Knoten die meisten Punkte geben, sodass sich Pods auf wenigen Knoten sammeln und die anderen frei bleiben.</translation>
    </message>
    <message>
        <source>QoS class</source>
        <translation>QoS-Klasse</translation>
    </message>
    <message>
        <source>QoS class, QoS classes, QoS</source>
        <translation>QoS-Klasse, QoS-Klassen, QoS</translation>
    </message>
    <message>
        <source>QoS stands for quality of service. A pod is Guaranteed, Burstable or BestEffort, as follows from its requests and limits.</source>
        <translation>QoS steht für Quality of Service, Dienstgüte. Ein Pod ist Guaranteed, Burstable oder BestEffort, wie es aus seinen Anforderungen und Limits folgt.</translation>
    </message>
    <message>
        <source>Topology Manager, TopologyAffinityError</source>
        <translation>Topology Manager, Topology Managers, TopologyAffinityError</translation>
    </message>
    <message>
        <source>Topology policy</source>
        <translation>Topologierichtlinie</translation>
    </message>
    <message>
        <source>topology policy, topology policies</source>
        <translation>Topologierichtlinie, Topologierichtlinien</translation>
    </message>
    <message>
        <source>How hard a node&apos;s kubelet tries to keep a pod&apos;s CPUs, memory and devices on the same NUMA nodes. It is none, best-effort, restricted or single-numa-node.</source>
        <translation>Wie sehr sich das Kubelet eines Knotens bemüht, CPUs, Speicher und Geräte eines Pods auf denselben NUMA-Knoten zu halten. Es gibt none, best-effort, restricted und single-numa-node.</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Claim</translation>
    </message>
    <message>
        <source>resource claim, resource claims, DRA</source>
        <translation>Resource-Claim, Resource-Claims, DRA</translation>
    </message>
    <message>
        <source>A pod&apos;s description of the devices that it needs, under Dynamic Resource Allocation (DRA). The scheduler picks them from the node&apos;s list, and the topology policy does not see them.</source>
        <translation>Die Beschreibung der Geräte, die ein Pod braucht, bei der Dynamic Resource Allocation (DRA). Der Scheduler wählt sie aus der Liste des Knotens, und die Topologierichtlinie sieht sie nicht.</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcano</translation>
    </message>
    <message>
        <source>A scheduler for batch jobs. It books CPUs in a ledger of its own to pick a node, but leaves the pinning to the kubelet.</source>
        <translation>Ein Scheduler für Batch-Jobs. Er bucht CPUs in einem eigenen Register, um einen Knoten zu wählen, überlässt das Pinnen aber dem Kubelet.</translation>
    </message>
    <message>
        <source>Cloudpods</source>
        <translation>Cloudpods</translation>
    </message>
    <message>
        <source>A system that places virtual machines on servers, which it calls hosts.</source>
        <translation>Ein System, das virtuelle Maschinen auf Servern platziert, die es Hosts nennt.</translation>
    </message>
    <message>
        <source>Virtual machine</source>
        <translation>Virtuelle Maschine</translation>
    </message>
    <message>
        <source>virtual machine, virtual machines, VM, VMs, vCPU, vCPUs</source>
        <translation>virtuelle Maschine, virtuelle Maschinen, VM, VMs, vCPU, vCPUs</translation>
    </message>
    <message>
        <source>A whole computer made of software, or VM for short. Its CPUs, called vCPUs, take turns on the real CPUs of its host.</source>
        <translation>Ein ganzer Rechner aus Software, kurz VM. Seine CPUs, die vCPUs, wechseln sich auf den echten CPUs seines Hosts ab.</translation>
    </message>
    <message>
        <source>Overcommit</source>
        <translation>Überbuchung</translation>
    </message>
    <message>
        <source>overcommit, overcommitted</source>
        <translation>Überbuchung, überbucht, überbuchen</translation>
    </message>
    <message>
        <source>Promising more CPUs or memory than a host has, on the bet that not all of it is used at once.</source>
        <translation>Mehr CPUs oder Speicher zusagen, als ein Host hat, im Vertrauen darauf, dass nie alles zugleich genutzt wird.</translation>
    </message>
    <message>
        <source>Katalyst</source>
        <translation>Katalyst</translation>
    </message>
    <message>
        <source>An addition to Kubernetes that hands out CPUs and memory by levels, so that work which can wait runs on what other pods leave idle.</source>
        <translation>Eine Ergänzung zu Kubernetes, die CPUs und Speicher nach Stufen vergibt, sodass Arbeit, die warten kann, auf dem läuft, was andere Pods ungenutzt lassen.</translation>
    </message>
    <message>
        <source>Fragmentation</source>
        <translation>Fragmentierung</translation>
    </message>
    <message>
        <source>fragmentation, fragmented</source>
        <translation>Fragmentierung, fragmentiert</translation>
    </message>
    <message>
        <source>Free room that is enough for a pod in total, but lies in pieces of which each is too small.</source>
        <translation>Freier Platz, der insgesamt für einen Pod reicht, aber in Stücken vorliegt, von denen jedes zu klein ist.</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>The pods that are made from one template, such as the copies of a web server. The copies are its replicas.</source>
        <translation>Die Pods, die aus einer Vorlage entstehen, etwa die Kopien eines Webservers. Die Kopien sind seine Replikate.</translation>
    </message>
    <message>
        <source>Node pool</source>
        <translation>Knotenpool</translation>
    </message>
    <message>
        <source>Nodes that are bought and set up together, usually of one type.</source>
        <translation>Knoten, die zusammen gekauft und eingerichtet werden, meist vom selben Typ.</translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>cordon, cordoned</source>
        <translation>gesperrt, sperren</translation>
    </message>
    <message>
        <source>To mark a node so that no new pod goes there. Those that run there stay.</source>
        <translation>Einen Knoten so markieren, dass kein neuer Pod dorthin kommt. Laufende Pods bleiben.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>drain, drained</source>
        <translation>geleert</translation>
    </message>
    <message>
        <source>To cordon a node and end its pods, so that they are made again elsewhere. A pod that then finds no node is called stranded.</source>
        <translation>Einen Knoten sperren und seine Pods beenden, damit sie anderswo neu entstehen. Ein Pod, der dann keinen Knoten findet, bleibt ohne Platz.</translation>
    </message>
    <message>
        <source>Disruption budget</source>
        <translation>Disruption-Budget</translation>
    </message>
    <message>
        <source>disruption budget, disruption budgets</source>
        <translation>Disruption-Budget, Disruption-Budgets</translation>
    </message>
    <message>
        <source>A rule for how many of a workload&apos;s pods may be taken down at once. A drain waits for it; preemption heeds it only if it can.</source>
        <translation>Eine Regel dafür, wie viele Pods eines Workloads zugleich beendet werden dürfen. Das Leeren wartet darauf; Preemption beachtet sie nur, wenn es geht.</translation>
    </message>
</context>
<context>
    <name>live</name>
    <message>
        <source>a live cluster is read through kubectl, which is not on the PATH; install it, or open a file made by: kubectl get nodes,pods -A -o json</source>
        <translation>ein Live-Cluster wird über kubectl gelesen, das nicht im PATH liegt; installieren Sie es oder öffnen Sie eine Datei, erzeugt mit: kubectl get nodes,pods -A -o json</translation>
    </message>
    <message>
        <source>This context may not list %1, so they are left out.</source>
        <translation>Dieser Kontext darf %1 nicht auflisten, daher entfallen sie.</translation>
    </message>
    <message>
        <source>kubectl could not read %1: %2</source>
        <translation>kubectl konnte %1 nicht lesen: %2</translation>
    </message>
    <message>
        <source>this context may not get nodes/proxy</source>
        <translation>dieser Kontext darf nodes/proxy nicht abrufen</translation>
    </message>
    <message>
        <source>the answer holds none</source>
        <translation>die Antwort enthält keine</translation>
    </message>
    <message numerus="yes">
        <source>The kubelet configuration of %n node(s) is left out: %1</source>
        <translation>
            <numerusform>Die Kubelet-Konfiguration von %n Knoten entfällt: %1</numerusform>
            <numerusform>Die Kubelet-Konfiguration von %n Knoten entfällt: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>kubectl knows no cluster: its kubeconfig has no context</source>
        <translation>kubectl kennt keinen Cluster: Seine kubeconfig hat keinen Kontext</translation>
    </message>
    <message>
        <source>kubectl has no context &quot;%1&quot;; it has %2</source>
        <translation>kubectl hat keinen Kontext „%1“; vorhanden: %2</translation>
    </message>
    <message>
        <source>this context may not list the pods of all namespaces, and without them every node would look empty; use a context that may, or ask for a dump</source>
        <translation>dieser Kontext darf nicht die Pods aller Namespaces auflisten, und ohne sie sähe jeder Knoten leer aus; nutzen Sie einen Kontext, der das darf, oder bitten Sie um einen Dump</translation>
    </message>
    <message>
        <source>an answer is larger than the limit of %1</source>
        <translation>eine Antwort überschreitet die Grenze von %1</translation>
    </message>
    <message>
        <source>the server redirects to %1, which is not followed; if that is Prometheus, give its address instead</source>
        <translation>der Server leitet auf %1 um, was nicht verfolgt wird; wenn das Prometheus ist, geben Sie stattdessen diese Adresse an</translation>
    </message>
    <message>
        <source>it cannot be read: %1</source>
        <translation>es lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>the address of Prometheus must look like %1</source>
        <translation>die Adresse von Prometheus muss wie %1 aussehen</translation>
    </message>
    <message>
        <source>the address of Prometheus must hold no user or password; give a bearer token</source>
        <translation>die Adresse von Prometheus darf weder Benutzer noch Passwort enthalten; geben Sie ein Bearer-Token an</translation>
    </message>
    <message>
        <source>the token file %1 cannot be read: %2</source>
        <translation>die Token-Datei %1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1 must hold a bearer token and nothing else</source>
        <translation>%1 muss ein Bearer-Token enthalten und sonst nichts</translation>
    </message>
    <message>
        <source>it knows of more than %1 pods; ask for fewer days</source>
        <translation>es kennt mehr als %1 Pods; fragen Sie weniger Tage ab</translation>
    </message>
    <message>
        <source>it has no samples of %1 for that time; it must scrape the kubelets&apos; cAdvisor</source>
        <translation>es hat für diese Zeit keine Messwerte von %1; es muss den cAdvisor der Kubelets abfragen</translation>
    </message>
    <message>
        <source>what answers there is not the API of Prometheus</source>
        <translation>was dort antwortet, ist nicht die API von Prometheus</translation>
    </message>
    <message>
        <source>it does not accept the token (status %1)</source>
        <translation>es akzeptiert das Token nicht (Status %1)</translation>
    </message>
    <message>
        <source>it asks for a login (status %1); give a bearer token in a file or in %2</source>
        <translation>es verlangt eine Anmeldung (Status %1); geben Sie ein Bearer-Token in einer Datei oder in %2 an</translation>
    </message>
    <message>
        <source>it answered with status %1, and not as the API of Prometheus does</source>
        <translation>es hat mit Status %1 geantwortet, und nicht so wie die API von Prometheus</translation>
    </message>
    <message>
        <source>a token is sent only over https, or to this computer</source>
        <translation>ein Token wird nur über https oder an diesen Computer gesendet</translation>
    </message>
    <message>
        <source>kubectl proxy ended without a message</source>
        <translation>kubectl proxy endete ohne Meldung</translation>
    </message>
    <message numerus="yes">
        <source>there was no answer within %1 {second|seconds}</source>
        <translation>
            <numerusform>innerhalb von %1 Sekunde kam keine Antwort</numerusform>
            <numerusform>innerhalb von %1 Sekunden kam keine Antwort</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>map</name>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>CPU requested</source>
        <translation>CPU angefordert</translation>
    </message>
    <message>
        <source>Memory requested</source>
        <translation>Speicher angefordert</translation>
    </message>
    <message>
        <source>Exclusive CPUs</source>
        <translation>Exklusive CPUs</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Select a pod to see its scores.</source>
        <translation>Wählen Sie einen Pod, um seine Punkte zu sehen.</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>niedrigste</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>höchste</translation>
    </message>
    <message>
        <source>CPUs still free to pin</source>
        <translation>Noch pinnbare CPUs</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>hardware unknown, NUMA unchecked</source>
        <translation>Hardware unbekannt, NUMA ungeprüft</translation>
    </message>
    <message>
        <source>≈ hardware assumed</source>
        <translation>≈ Hardware angenommen</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>Keine Gruppen</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Pods of one namespace</source>
        <translation>Pods eines Namespace</translation>
    </message>
    <message>
        <source>(no value)</source>
        <translation>(kein Wert)</translation>
    </message>
    <message>
        <source>Nodes for %1</source>
        <translation>Knoten für %1</translation>
    </message>
    <message>
        <source>There are no nodes yet. Add some, or open a file that has them.</source>
        <translation>Es gibt noch keine Knoten. Fügen Sie welche hinzu oder öffnen Sie eine Datei mit Knoten.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n Pod</numerusform>
            <numerusform>%n Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>cordoned</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>runs here</source>
        <translation>läuft hier</translation>
    </message>
    <message>
        <source>split</source>
        <translation>verstreut</translation>
    </message>
    <message>
        <source>The hardware is assumed.</source>
        <translation>Die Hardware ist angenommen.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {takes|take} it</source>
        <translation>
            <numerusform>%n nimmt ihn</numerusform>
            <numerusform>%n nehmen ihn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {passes|pass} the scheduler, refused by the node</source>
        <translation>
            <numerusform>%n nur vom Knoten abgelehnt</numerusform>
            <numerusform>%n nur vom Knoten abgelehnt</numerusform>
        </translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>Alle Knoten</translation>
    </message>
    <message>
        <source>Without the label</source>
        <translation>Ohne das Label</translation>
    </message>
    <message>
        <source>not pinned</source>
        <translation>nicht gepinnt</translation>
    </message>
    <message>
        <source>Let the scheduler choose</source>
        <translation>Scheduler wählen lassen</translation>
    </message>
    <message>
        <source>Click, or drop a pod here or anywhere between the tiles.</source>
        <translation>Klicken Sie, oder legen Sie einen Pod hier oder zwischen den Kacheln ab.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter (%1 on)</source>
        <translation>Filter (%1 an)</translation>
    </message>
    <message>
        <source>Go to the best node</source>
        <translation>Zum besten Knoten</translation>
    </message>
    <message>
        <source>Go to the worst node</source>
        <translation>Zum schlechtesten Knoten</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Farbe nach</translation>
    </message>
    <message>
        <source>Cluster map</source>
        <translation>Clusterkarte</translation>
    </message>
    <message>
        <source>Go to the map</source>
        <translation>Zur Karte</translation>
    </message>
    <message>
        <source>Pod slots taken</source>
        <translation>Pod-Plätze belegt</translation>
    </message>
    <message>
        <source>GPUs requested</source>
        <translation>GPUs angefordert</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>gepinnt</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>%1 of memory requested</source>
        <translation>%1 des Speichers angefordert</translation>
    </message>
    <message>
        <source>%1 of CPU requested</source>
        <translation>%1 der CPU angefordert</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>%1 within the filter</source>
        <translation>%1 im Filter</translation>
    </message>
    <message>
        <source>no pinning</source>
        <translation>kein Pinning</translation>
    </message>
    <message>
        <source>%1, none of it pinned</source>
        <translation>%1, nichts davon gepinnt</translation>
    </message>
    <message>
        <source>– NUMA %1: %2, %3 pinned</source>
        <translation>– NUMA %1: %2, %3 gepinnt</translation>
    </message>
    <message>
        <source>Name the pools by</source>
        <translation>Pools benennen nach</translation>
    </message>
    <message>
        <source>Name the pools by another label</source>
        <translation>Pools nach einem anderen Label benennen</translation>
    </message>
    <message>
        <source>the cloud&apos;s pool label, or else role and type</source>
        <translation>dem Pool-Label der Cloud, sonst Rolle und Typ</translation>
    </message>
    <message>
        <source>evicts %1</source>
        <translation>verdrängt %1</translation>
    </message>
    <message>
        <source>evicts %1, still refused</source>
        <translation>verdrängt %1, dennoch abgelehnt</translation>
    </message>
    <message>
        <source>evicts in vain</source>
        <translation>verdrängt vergeblich</translation>
    </message>
    <message>
        <source>The scheduler would evict here.</source>
        <translation>Der Scheduler würde hier verdrängen.</translation>
    </message>
    <message numerus="yes">
        <source>%n {takes|take} it by evicting</source>
        <translation>
            <numerusform>%n nimmt ihn durch Verdrängen</numerusform>
            <numerusform>%n nehmen ihn durch Verdrängen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {refuses|refuse} it even after evicting</source>
        <translation>
            <numerusform>%n lehnt ihn auch nach dem Verdrängen ab</numerusform>
            <numerusform>%n lehnen ihn auch nach dem Verdrängen ab</numerusform>
        </translation>
    </message>
    <message>
        <source>QoS classes</source>
        <translation>QoS-Klassen</translation>
    </message>
    <message>
        <source>joint best</source>
        <translation>gleichauf vorn</translation>
    </message>
    <message>
        <source>best</source>
        <translation>bester</translation>
    </message>
    <message>
        <source>joint rank %1</source>
        <translation>Rang %1, gleichauf</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>By the scheduler&apos;s scores: %1, with %2</source>
        <translation>Nach den Punkten des Schedulers: %1, %2</translation>
    </message>
    <message>
        <source>down or leaving</source>
        <translation>ausgefallen oder im Abbau</translation>
    </message>
    <message>
        <source>takes no new pods</source>
        <translation>nimmt keine neuen Pods</translation>
    </message>
</context>
<context>
    <name>marks</name>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>for the teacher to mark</source>
        <translation>von der Lehrkraft zu bewerten</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Nicht beantwortet.</translation>
    </message>
    <message>
        <source>Chose “%1”.</source>
        <translation>„%1“ gewählt.</translation>
    </message>
    <message>
        <source>The solution was shown.</source>
        <translation>Die Lösung wurde angezeigt.</translation>
    </message>
    <message>
        <source>these are answers to another lesson, “%1”</source>
        <translation>dies sind Antworten zu einer anderen Lektion, „%1“</translation>
    </message>
    <message>
        <source>The lesson in this file differs from yours; it was marked by yours.</source>
        <translation>Die Lektion in dieser Datei weicht von Ihrer ab; bewertet wurde nach Ihrer.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>step %1 has no answer; mark with your own lesson, not with its handout</source>
        <translation>Schritt %1 hat keine Antwort; bewerten Sie mit Ihrer eigenen Lektion, nicht mit der ausgeteilten Kopie</translation>
    </message>
    <message>
        <source>Not marked: %1</source>
        <translation>Nicht bewertet: %1</translation>
    </message>
</context>
<context>
    <name>money</name>
    <message>
        <source>cost unknown</source>
        <translation>Kosten unbekannt</translation>
    </message>
    <message>
        <source>%1 a month</source>
        <translation>%1 im Monat</translation>
    </message>
    <message>
        <source>frees %1 a month</source>
        <translation>gibt %1 im Monat frei</translation>
    </message>
    <message>
        <source>takes %1 a month</source>
        <translation>belegt %1 im Monat</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>The nodes cost %1 a month, of which %2 is idle.</source>
        <translation>Die Knoten kosten %1 im Monat; davon sind %2 ungenutzt.</translation>
    </message>
    <message>
        <source>A month</source>
        <translation>Im Monat</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Cost a month</source>
        <translation>Kosten im Monat</translation>
    </message>
    <message>
        <source>these prices are in %1, but the others are in %2; use one currency for all</source>
        <translation>diese Preise sind in %1, die anderen aber in %2; nutzen Sie für alle eine Währung</translation>
    </message>
    <message>
        <source>Who pays</source>
        <translation>Wer zahlt</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Requested, not used</source>
        <translation>Angefordert, nicht genutzt</translation>
    </message>
    <message>
        <source>Nodes without a price</source>
        <translation>Knoten ohne Preis</translation>
    </message>
    <message>
        <source>Pods without a price</source>
        <translation>Pods ohne Preis</translation>
    </message>
    <message>
        <source>(idle)</source>
        <translation>(ungenutzt)</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Verschwendung</translation>
    </message>
    <message>
        <source>Pool or workload</source>
        <translation>Pool oder Workload</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht genutzt</translation>
    </message>
    <message>
        <source>no difference</source>
        <translation>kein Unterschied</translation>
    </message>
    <message>
        <source>Where most is wasted</source>
        <translation>Wo am meisten verschwendet wird</translation>
    </message>
    <message>
        <source>What does it cost?</source>
        <translation>Was kostet es?</translation>
    </message>
    <message>
        <source>Another %1 is requested and not used.</source>
        <translation>Weitere %1 sind angefordert und nicht genutzt.</translation>
    </message>
    <message>
        <source>No use has been read, so what is requested and not used is unknown.</source>
        <translation>Es wurde keine Nutzung gelesen; was angefordert und nicht genutzt wird, ist daher unbekannt.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) {has|have} no price: %1.</source>
        <translation>
            <numerusform>%n Knoten hat keinen Preis: %1.</numerusform>
            <numerusform>%n Knoten haben keinen Preis: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A node&apos;s cost is divided by weights: %1 for a CPU, %2 for a GiB of memory and %3 for a GPU.</source>
        <translation>Die Kosten eines Knotens werden nach Gewichten geteilt: %1 für eine CPU, %2 für ein GiB Speicher und %3 für eine GPU.</translation>
    </message>
    <message>
        <source>A pod pays for the larger of its request and its use. What is left is idle.</source>
        <translation>Ein Pod zahlt für seine Anforderung oder seine Nutzung, je nachdem, was größer ist. Der Rest ist ungenutzt.</translation>
    </message>
    <message>
        <source>A month has 730 hours. Storage, network and licences are not counted.</source>
        <translation>Ein Monat hat 730 Stunden. Datenspeicher, Netzwerk und Lizenzen sind nicht mitgezählt.</translation>
    </message>
    <message>
        <source>Use is from one snapshot.</source>
        <translation>Die Nutzung stammt aus einer Momentaufnahme.</translation>
    </message>
    <message>
        <source>No node has a price. Add a table of types or pools, with their prices per month or per hour.</source>
        <translation>Kein Knoten hat einen Preis. Ergänzen Sie eine Tabelle der Typen oder Pools mit ihren Preisen pro Monat oder pro Stunde.</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Label %1</translation>
    </message>
    <message>
        <source>Divide by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Prices…</source>
        <translation>Preise…</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No price is built in.</source>
        <translation>Preise sind nicht dabei.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Add prices…</source>
        <translation>Preise angeben…</translation>
    </message>
    <message>
        <source>%1 unpriced…</source>
        <translation>%1 ohne Preis…</translation>
    </message>
    <message>
        <source>%1 idle</source>
        <translation>%1 ungenutzt</translation>
    </message>
    <message>
        <source>Cost a month: %1</source>
        <translation>Kosten im Monat: %1</translation>
    </message>
    <message>
        <source>Requested and not used: %1</source>
        <translation>Angefordert und nicht genutzt: %1</translation>
    </message>
    <message>
        <source>What no pod requests or uses</source>
        <translation>Was kein Pod anfordert oder nutzt</translation>
    </message>
    <message>
        <source>Find savings</source>
        <translation>Sparen</translation>
    </message>
</context>
<context>
    <name>moves</name>
    <message>
        <source>No node would take the pod even with all its other pods gone.</source>
        <translation>Kein Knoten nähme den Pod, selbst ohne all seine anderen Pods.</translation>
    </message>
    <message>
        <source>No move helps. %1</source>
        <translation>Kein Umzug hilft. %1</translation>
    </message>
    <message numerus="yes">
        <source>No way was found to admit %1 with at most %n move(s).</source>
        <translation>
            <numerusform>Kein Weg gefunden, %1 mit höchstens %n Umzug zuzulassen.</numerusform>
            <numerusform>Kein Weg gefunden, %1 mit höchstens %n Umzügen zuzulassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing: %1 can go to %2 as things are.</source>
        <translation>Nichts: %1 kann schon jetzt auf %2 laufen.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) {lets|let} %1 run on %2.</source>
        <translation>
            <numerusform>Mit %n Umzug läuft %1 auf %2.</numerusform>
            <numerusform>Mit %n Umzügen läuft %1 auf %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>In this order</source>
        <translation>In dieser Reihenfolge</translation>
    </message>
    <message>
        <source>What should we move for %1?</source>
        <translation>Was sollen wir für %1 verschieben?</translation>
    </message>
    <message>
        <source>Only pods of the node that is to take it are moved, each once.</source>
        <translation>Verschoben werden nur Pods des Knotens, der ihn aufnehmen soll, jeder einmal.</translation>
    </message>
    <message>
        <source>The search was cut short, so a better way may exist.</source>
        <translation>Die Suche wurde vorzeitig beendet; es kann einen besseren Weg geben.</translation>
    </message>
    <message>
        <source>The steps were replayed in this order, and both the scheduler and the nodes accept each one.</source>
        <translation>Die Schritte wurden in dieser Reihenfolge nachgespielt; Scheduler und Knoten akzeptieren jeden.</translation>
    </message>
    <message numerus="yes">
        <source>%n of the pods {has|have} no controller, and must be created again by hand.</source>
        <translation>
            <numerusform>%n der Pods hat keinen Controller und muss von Hand neu angelegt werden.</numerusform>
            <numerusform>%n der Pods haben keinen Controller und müssen von Hand neu angelegt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Some moves are ruled out by %1.</source>
        <translation>Einige Umzüge scheiden aus. Grund: %1.</translation>
    </message>
    <message>
        <source>Such a pod was refused on %1, and what is known there does not explain it. Add the lscpu output and the kubelet configuration.</source>
        <translation>Ein solcher Pod wurde auf %1 abgelehnt, und was dort bekannt ist, erklärt das nicht. Ergänzen Sie die Ausgabe von lscpu und die Kubelet-Konfiguration.</translation>
    </message>
</context>
<context>
    <name>node</name>
    <message>
        <source>There are no nodes yet.</source>
        <translation>Es gibt noch keine Knoten.</translation>
    </message>
    <message>
        <source>The input does not say what hardware this node has, so only its totals are known.</source>
        <translation>Die Eingabe nennt die Hardware dieses Knotens nicht, daher sind nur seine Summen bekannt.</translation>
    </message>
    <message>
        <source>NUMA nodes %1 have no CPUs, memory or devices.</source>
        <translation>Die NUMA-Knoten %1 haben weder CPUs noch Speicher oder Geräte.</translation>
    </message>
    <message>
        <source>%1, if placed here</source>
        <translation>%1, falls hier platziert</translation>
    </message>
    <message>
        <source>NUMA %1</source>
        <translation>NUMA %1</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>NIC %1</source>
        <translation>NIC %1</translation>
    </message>
    <message>
        <source>≈ CPUs inferred</source>
        <translation>≈ CPUs abgeleitet</translation>
    </message>
    <message>
        <source>? CPUs unknown</source>
        <translation>? CPUs unbekannt</translation>
    </message>
    <message>
        <source>hardware assumed</source>
        <translation>Hardware angenommen</translation>
    </message>
    <message>
        <source>would change pool</source>
        <translation>würde Pool wechseln</translation>
    </message>
    <message>
        <source>relative distance (local is 10)</source>
        <translation>relative Distanz (lokal: 10)</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, no CPUs</source>
        <translation>%1, keine CPUs</translation>
    </message>
    <message>
        <source>no CPUs</source>
        <translation>keine CPUs</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>%1 free → %2</source>
        <translation>%1 frei → %2</translation>
    </message>
    <message>
        <source>would close to pools</source>
        <translation>würde für Pools geschlossen</translation>
    </message>
    <message>
        <source>closes</source>
        <translation>schließt</translation>
    </message>
    <message>
        <source>NUMA %1: %2</source>
        <translation>NUMA %1: %2</translation>
    </message>
    <message>
        <source>Drag a pod here, or select one, to see which CPUs it would get.</source>
        <translation>Ziehen Sie einen Pod hierher oder wählen Sie einen, um zu sehen, welche CPUs er erhielte.</translation>
    </message>
    <message>
        <source>CPUs %1 are kept for the system.</source>
        <translation>Die CPUs %1 sind für das System reserviert.</translation>
    </message>
    <message>
        <source>CPUs %1 are booked by the scheduler, but nothing pins the pod to them.</source>
        <translation>Die CPUs %1 hat der Scheduler gebucht, aber nichts pinnt den Pod an sie.</translation>
    </message>
    <message>
        <source>CPUs %1 are closed to the pools, and no pod has them.</source>
        <translation>Die CPUs %1 sind für die Pools geschlossen, und kein Pod hat sie.</translation>
    </message>
    <message>
        <source>It would share CPUs %1.</source>
        <translation>Er würde die CPUs %1 mitnutzen.</translation>
    </message>
    <message>
        <source>It shares CPUs %1.</source>
        <translation>Er nutzt die CPUs %1 mit.</translation>
    </message>
    <message>
        <source>It would have CPUs %1 to itself.</source>
        <translation>Er hätte die CPUs %1 für sich.</translation>
    </message>
    <message>
        <source>It has CPUs %1 to itself.</source>
        <translation>Er hat die CPUs %1 für sich.</translation>
    </message>
    <message>
        <source>Known: read from the kubelet&apos;s checkpoint.</source>
        <translation>Bekannt: aus dem Checkpoint des Kubelets gelesen.</translation>
    </message>
    <message>
        <source>Inferred: the input does not say what it holds, so its admission was replayed.</source>
        <translation>Abgeleitet: Die Eingabe sagt nicht, was er belegt, daher wurde seine Zulassung nachgespielt.</translation>
    </message>
    <message>
        <source>Unknown: it runs here, but a replay refuses it. It counts in the totals alone.</source>
        <translation>Unbekannt: Er läuft hier, wird aber beim Nachspielen abgelehnt. Er zählt nur in den Summen.</translation>
    </message>
    <message>
        <source>Socket %1</source>
        <translation>Sockel %1</translation>
    </message>
    <message numerus="yes">
        <source>%n empty NUMA node(s)</source>
        <translation>
            <numerusform>%n leerer NUMA-Knoten</numerusform>
            <numerusform>%n leere NUMA-Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>reserviert</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>booked for %1</source>
        <translation>gebucht für %1</translation>
    </message>
    <message>
        <source>shared pool</source>
        <translation>gemeinsamer Pool</translation>
    </message>
    <message>
        <source>%1 pool</source>
        <translation>Pool %1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>%1 pages</source>
        <translation>%1-Seiten</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>hardware unknown</source>
        <translation>Hardware unbekannt</translation>
    </message>
    <message numerus="yes">
        <source>%n socket(s)</source>
        <translation>
            <numerusform>%n Sockel</numerusform>
            <numerusform>%n Sockel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n NUMA node(s)</source>
        <translation>
            <numerusform>%n NUMA-Knoten</numerusform>
            <numerusform>%n NUMA-Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core(s)</source>
        <translation>
            <numerusform>%n Kern</numerusform>
            <numerusform>%n Kerne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n Thread</numerusform>
            <numerusform>%n Threads</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1 (angenommen)</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>%1 CPU</translation>
    </message>
    <message>
        <source>not in use</source>
        <translation>nicht in Gebrauch</translation>
    </message>
    <message>
        <source>CPU %1: %2</source>
        <translation>CPU %1: %2</translation>
    </message>
    <message>
        <source>This CPU would change pool.</source>
        <translation>Diese CPU würde den Pool wechseln.</translation>
    </message>
    <message>
        <source>core with CPUs %1</source>
        <translation>Kern mit CPUs %1</translation>
    </message>
    <message>
        <source>CPUs %1</source>
        <translation>CPUs %1</translation>
    </message>
    <message>
        <source>It would close: no shared pool could use it.</source>
        <translation>Er würde geschlossen: Kein gemeinsamer Pool könnte ihn nutzen.</translation>
    </message>
    <message>
        <source>Threads of the selected node</source>
        <translation>Threads des gewählten Knotens</translation>
    </message>
    <message>
        <source>CPUs %1 are reported as taken, but no pod of the input accounts for them.</source>
        <translation>Die CPUs %1 sind als belegt gemeldet, aber kein Pod der Eingabe erklärt das.</translation>
    </message>
    <message>
        <source>NUMA node unknown</source>
        <translation>NUMA-Knoten unbekannt</translation>
    </message>
    <message>
        <source>unknown pods</source>
        <translation>unbekannte Pods</translation>
    </message>
    <message>
        <source>It also serves the %1.</source>
        <translation>Außerdem genutzt für: %1.</translation>
    </message>
    <message>
        <source>Not pinned, and counted wherever it may run: %1</source>
        <translation>Nicht gepinnt und überall gezählt, wo es laufen darf: %1</translation>
    </message>
    <message>
        <source>%1 requested</source>
        <translation>%1 angefordert</translation>
    </message>
    <message>
        <source>%1 · %2 free to pin</source>
        <translation>%1 · %2 frei zum Pinnen</translation>
    </message>
    <message>
        <source>%1, %2 CPU requested</source>
        <translation>%1, %2 CPU angefordert</translation>
    </message>
    <message>
        <source>It would be evicted for %1.</source>
        <translation>Er würde für %1 verdrängt.</translation>
    </message>
    <message>
        <source>This CPU would go to %1.</source>
        <translation>Diese CPU ginge an %1.</translation>
    </message>
    <message>
        <source>%1, evicted</source>
        <translation>%1, verdrängt</translation>
    </message>
    <message>
        <source>would go to %1</source>
        <translation>ginge an %1</translation>
    </message>
    <message numerus="yes">
        <source>struck through: %n pod(s) evicted</source>
        <translation>
            <numerusform>durchgestrichen: %n Pod verdrängt</numerusform>
            <numerusform>durchgestrichen: %n Pods verdrängt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{CPU %1 is|CPUs %1 are} shared. The pods there request %2 of %3.</source>
        <translation>
            <numerusform>Die CPU %1 wird gemeinsam genutzt. Die Pods dort fordern %2 von %3 an.</numerusform>
            <numerusform>Die CPUs %1 werden gemeinsam genutzt. Die Pods dort fordern %2 von %3 an.</numerusform>
        </translation>
    </message>
    <message>
        <source>L3 cache %1</source>
        <translation>L3-Cache %1</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>CPUs to claim</source>
        <translation>CPUs für Claims</translation>
    </message>
    <message>
        <source>A share of the time of %1</source>
        <translation>Ein Zeitanteil von %1</translation>
    </message>
    <message>
        <source>A partition of %1</source>
        <translation>Eine Partition von %1</translation>
    </message>
    <message>
        <source>Network card</source>
        <translation>Netzwerkkarte</translation>
    </message>
    <message>
        <source>Network card %1</source>
        <translation>Netzwerkkarte %1</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Pods request it as %1.</source>
        <translation>Pods fordern es als %1 an.</translation>
    </message>
    <message>
        <source>Pods claim it from the driver %1.</source>
        <translation>Pods beanspruchen es beim Treiber %1.</translation>
    </message>
    <message>
        <source>Pods get only parts of it, from %1.</source>
        <translation>Pods bekommen nur Teile davon, von %1.</translation>
    </message>
    <message>
        <source>It is on NUMA %1.</source>
        <translation>Es liegt auf NUMA %1.</translation>
    </message>
    <message>
        <source>It is on NUMA %1, under the PCIe root %2.</source>
        <translation>Es liegt auf NUMA %1, am PCIe-Root %2.</translation>
    </message>
    <message>
        <source>Inferred: its driver names no NUMA node, but its PCIe root %1 is on NUMA %2.</source>
        <translation>Abgeleitet: Sein Treiber nennt keinen NUMA-Knoten, aber sein PCIe-Root %1 liegt auf NUMA %2.</translation>
    </message>
    <message>
        <source>Its NUMA node is unknown. The output of lstopo --of xml would tell.</source>
        <translation>Sein NUMA-Knoten ist unbekannt. Die Ausgabe von lstopo --of xml würde ihn nennen.</translation>
    </message>
    <message>
        <source>Its driver puts it on a NUMA node that this hardware does not have.</source>
        <translation>Sein Treiber nennt einen NUMA-Knoten, den diese Hardware nicht hat.</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation>%1 von %2 %3</translation>
    </message>
    <message>
        <source>The claim %1 holds it, though no pod here runs with it.</source>
        <translation>Der Claim %1 belegt es, obwohl hier kein Pod damit läuft.</translation>
    </message>
    <message>
        <source>%1 has admin access, which keeps it from nobody.</source>
        <translation>%1 hat Admin-Zugriff und sperrt es damit für niemanden.</translation>
    </message>
    <message>
        <source>%1 would take %2.</source>
        <translation>%1 nähme %2.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 nimmt %2.</translation>
    </message>
    <message>
        <source>%1 would get it.</source>
        <translation>%1 bekäme es.</translation>
    </message>
    <message>
        <source>%1 has it.</source>
        <translation>%1 hat es.</translation>
    </message>
    <message>
        <source>No pod has it.</source>
        <translation>Kein Pod hat es.</translation>
    </message>
    <message>
        <source>Only a claim that tolerates %1 gets it.</source>
        <translation>Nur ein Claim, der %1 toleriert, bekommt es.</translation>
    </message>
    <message>
        <source>PCIe root</source>
        <translation>PCIe-Root</translation>
    </message>
    <message>
        <source>One port of the processor. Devices that share it have the shortest way to each other.</source>
        <translation>Ein Anschluss des Prozessors. Geräte, die ihn teilen, haben den kürzesten Weg zueinander.</translation>
    </message>
    <message>
        <source>≈ Some of them name no NUMA node, and are taken to be on that of this root.</source>
        <translation>≈ Einige davon nennen keinen NUMA-Knoten; für sie gilt der dieses Roots.</translation>
    </message>
    <message>
        <source>Devices: %1</source>
        <translation>Geräte: %1</translation>
    </message>
    <message>
        <source>a read</source>
        <translation>je Zugriff</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>PCIe root (≈ place inferred)</source>
        <translation>PCIe-Root (≈ Ort abgeleitet)</translation>
    </message>
    <message>
        <source>claimed, no pod</source>
        <translation>beansprucht, ohne Pod</translation>
    </message>
    <message>
        <source>tainted</source>
        <translation>mit Taint</translation>
    </message>
    <message>
        <source>to a near device</source>
        <translation>zu einem nahen Gerät</translation>
    </message>
    <message>
        <source>to a far device</source>
        <translation>zu einem fernen Gerät</translation>
    </message>
    <message>
        <source>The input does not say what CPUs this node has, so only its devices and totals are known.</source>
        <translation>Die Eingabe nennt die CPUs dieses Knotens nicht, daher sind nur seine Geräte und Summen bekannt.</translation>
    </message>
    <message>
        <source>a read from the other socket&apos;s memory, as measured</source>
        <translation>ein Lesezugriff auf den Speicher des anderen Sockels, gemessen</translation>
    </message>
</context>
<context>
    <name>nodes</name>
    <message>
        <source>&amp;Cordon the node</source>
        <translation>Knoten spe&amp;rren</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Cordon %n node(s)</source>
        <translation>
            <numerusform>%n Knoten spe&amp;rren</numerusform>
            <numerusform>%n Knoten spe&amp;rren</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Uncordon the node</source>
        <translation>Sperre des Knotens a&amp;ufheben</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Uncordon %n node(s)</source>
        <translation>
            <numerusform>Sperre von %n Knoten a&amp;ufheben</numerusform>
            <numerusform>Sperre von %n Knoten a&amp;ufheben</numerusform>
        </translation>
    </message>
    <message>
        <source>Dra&amp;in the node</source>
        <translation>Knoten &amp;leeren</translation>
    </message>
    <message numerus="yes">
        <source>Dra&amp;in %n node(s)</source>
        <translation>
            <numerusform>%n Knoten &amp;leeren</numerusform>
            <numerusform>%n Knoten &amp;leeren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Remove %n node(s)</source>
        <translation>
            <numerusform>%n Knoten &amp;entfernen</numerusform>
            <numerusform>%n Knoten &amp;entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&amp;Hardware and policies of %n node(s)…</source>
        <translation>
            <numerusform>&amp;Hardware und Richtlinien von %n Knoten…</numerusform>
            <numerusform>&amp;Hardware und Richtlinien von %n Knoten…</numerusform>
        </translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Uncordon</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>No new pod goes there. Those that run stay.</source>
        <translation>Kein neuer Pod kommt dorthin. Laufende bleiben.</translation>
    </message>
    <message>
        <source>New pods may go there again.</source>
        <translation>Neue Pods dürfen wieder dorthin.</translation>
    </message>
    <message>
        <source>Cordon, and place the pods elsewhere.</source>
        <translation>Sperren und die Pods anderswo platzieren.</translation>
    </message>
    <message>
        <source>Take out of the cluster, and place the pods elsewhere.</source>
        <translation>Aus dem Cluster nehmen und die Pods anderswo platzieren.</translation>
    </message>
</context>
<context>
    <name>orders</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Pods arrive in the input&apos;s order, and ties go to the first node by name.</source>
        <translation>Die Pods kommen in Eingabereihenfolge an; bei Gleichstand gewinnt der dem Namen nach erste Knoten.</translation>
    </message>
    <message numerus="yes">
        <source>Ranges cover %1 {order|orders} of arrival: the input&apos;s own, and others drawn, with their ties, from seed %2.</source>
        <translation>
            <numerusform>Die Spannen umfassen %1 Ankunftsfolge: die der Eingabe und weitere, samt Gleichständen ausgelost mit Startwert %2.</numerusform>
            <numerusform>Die Spannen umfassen %1 Ankunftsfolgen: die der Eingabe und weitere, samt Gleichständen ausgelost mit Startwert %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pages</name>
    <message>
        <source>Nodes</source>
        <translation>Alle Knoten</translation>
    </message>
</context>
<context>
    <name>pending</name>
    <message>
        <source>not placed yet; there is room for one</source>
        <translation>noch nicht platziert; für einen ist Platz</translation>
    </message>
    <message>
        <source>the best node: %1</source>
        <translation>der beste Knoten: %1</translation>
    </message>
    <message>
        <source>no node is open to it</source>
        <translation>kein Knoten steht ihm offen</translation>
    </message>
    <message numerus="yes">
        <source>%1 on its %n node(s)</source>
        <translation>
            <numerusform>%1 auf seinem %n Knoten</numerusform>
            <numerusform>%1 auf seinen %n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %2 of its %n node(s)</source>
        <translation>
            <numerusform>%1 auf %2 seiner %n Knoten</numerusform>
            <numerusform>%1 auf %2 seiner %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>waits for the pods that it evicted from %1</source>
        <translation>wartet auf die Pods, die er von %1 verdrängt hat</translation>
    </message>
    <message>
        <source>no room, so it %1</source>
        <translation>kein Platz, daher: %1</translation>
    </message>
</context>
<context>
    <name>placing</name>
    <message>
        <source>%1 runs on %2, but split. %3</source>
        <translation>%1 läuft auf %2, aber verstreut. %3</translation>
    </message>
    <message>
        <source>%1 runs on %2.</source>
        <translation>%1 läuft auf %2.</translation>
    </message>
    <message>
        <source>%1 runs on %2, on CPUs %3.</source>
        <translation>%1 läuft auf %2, auf den CPUs %3.</translation>
    </message>
    <message>
        <source>Nothing changed. %1</source>
        <translation>Nichts geändert. %1</translation>
    </message>
    <message>
        <source>%1 was not placed on %2: %3.</source>
        <translation>%1 wurde nicht auf %2 platziert: %3.</translation>
    </message>
    <message>
        <source>%1 stays on %2.</source>
        <translation>%1 bleibt auf %2.</translation>
    </message>
    <message>
        <source>No node passes the scheduler&apos;s filters.</source>
        <translation>Kein Knoten besteht die Filter des Schedulers.</translation>
    </message>
    <message>
        <source>%1 is pending again.</source>
        <translation>%1 wartet wieder.</translation>
    </message>
    <message>
        <source>let the scheduler choose</source>
        <translation>Scheduler wählen lassen</translation>
    </message>
    <message>
        <source>take it off its node</source>
        <translation>vom Knoten nehmen</translation>
    </message>
    <message>
        <source>The scheduler evicts by totals, and never asks the node. Even without the victims, %2 refuses %1: %3.</source>
        <translation>Der Scheduler verdrängt nach Summen und fragt den Knoten nie. Auch ohne die Verdrängten lehnt %2 den Pod %1 ab: %3.</translation>
    </message>
    <message>
        <source>The scheduler itself would evict on %1.</source>
        <translation>Der Scheduler selbst würde auf %1 verdrängen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 runs on %2; %n pod(s) {was|were} evicted for it.</source>
        <translation>
            <numerusform>%1 läuft auf %2; dafür wurde %n Pod verdrängt.</numerusform>
            <numerusform>%1 läuft auf %2; dafür wurden %n Pods verdrängt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {was|were} evicted for nothing: %2 refuses %1.</source>
        <translation>
            <numerusform>%n Pod wurde umsonst verdrängt: %2 lehnt %1 ab.</numerusform>
            <numerusform>%n Pods wurden umsonst verdrängt: %2 lehnt %1 ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s) from %2, so that %1 can run?</source>
        <translation>
            <numerusform>%n Pod von %2 verdrängen, damit %1 laufen kann?</numerusform>
            <numerusform>%n Pods von %2 verdrängen, damit %1 laufen kann?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Evict %n pod(s), although %1 would still be refused?</source>
        <translation>
            <numerusform>%n Pod verdrängen, obwohl %1 dennoch abgelehnt würde?</numerusform>
            <numerusform>%n Pods verdrängen, obwohl %1 dennoch abgelehnt würde?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Evict and place</source>
        <translation>&amp;Verdrängen und platzieren</translation>
    </message>
    <message>
        <source>&amp;Evict anyway</source>
        <translation>Trotzdem &amp;verdrängen</translation>
    </message>
    <message>
        <source>Place only what &amp;fits</source>
        <translation>Nur platzieren, was &amp;passt</translation>
    </message>
</context>
<context>
    <name>plan</name>
    <message>
        <source>Requested</source>
        <translation>Angefordert</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Brachliegend</translation>
    </message>
    <message>
        <source>Orders of arrival</source>
        <translation>Ankunftsfolgen</translation>
    </message>
    <message>
        <source>Add a change</source>
        <translation>Weitere Änderung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>and also</source>
        <translation>und dazu</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>%1 is chosen twice.</source>
        <translation>%1 ist doppelt gewählt.</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>One node</source>
        <translation>Ein Knoten</translation>
    </message>
    <message>
        <source>Lose in turn</source>
        <translation>Ausfall reihum</translation>
    </message>
    <message>
        <source>Each node</source>
        <translation>Jeder Knoten</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>How many more fit?</source>
        <translation>Wie viele passen noch?</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Can we lose it?</source>
        <translation>Darf das ausfallen?</translation>
    </message>
    <message>
        <source>Can we lose any one?</source>
        <translation>Ist jeder Einzelausfall tragbar?</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Kaufen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Umzug</translation>
    </message>
    <message>
        <source>What should we move?</source>
        <translation>Was sollen wir verschieben?</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Select a pod to ask about.</source>
        <translation>Wählen Sie einen Pod für die Frage.</translation>
    </message>
    <message>
        <source>Mix in another pod</source>
        <translation>Weiterer Pod im Mix</translation>
    </message>
    <message>
        <source>Any node</source>
        <translation>Beliebiger Knoten</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>Max. Umzüge</translation>
    </message>
    <message>
        <source>Not split</source>
        <translation>Nicht verstreut</translation>
    </message>
    <message>
        <source>On a cluster of this size, this question can take a while.</source>
        <translation>Bei einem Cluster dieser Größe kann die Antwort eine Weile dauern.</translation>
    </message>
    <message>
        <source>The question has changed since this answer.</source>
        <translation>Die Frage hat sich seit dieser Antwort geändert.</translation>
    </message>
    <message>
        <source>The cluster has changed since this answer.</source>
        <translation>Der Cluster hat sich seit dieser Antwort geändert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price. Write a plain number, such as %2.</source>
        <translation>„%1“ ist kein Preis. Schreiben Sie eine einfache Zahl wie %2.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Highest use</source>
        <translation>Max. Nutzung</translation>
    </message>
    <message>
        <source>Add a type</source>
        <translation>Weiterer Typ</translation>
    </message>
    <message>
        <source>Spare nodes</source>
        <translation>Reserveknoten</translation>
    </message>
    <message>
        <source>Survive the loss of a zone</source>
        <translation>Ausfall einer Zone überstehen</translation>
    </message>
    <message>
        <source>%1 (%2 in the cluster)</source>
        <translation>%1 (%2 im Cluster)</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s); the table as CSV has them all.</source>
        <translation>
            <numerusform>%n weitere Zeile; die Tabelle als CSV enthält alle.</numerusform>
            <numerusform>%n weitere Zeilen; die Tabelle als CSV enthält alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>Nodes: %1. Running pods: %2. Pending pods: %3.</source>
        <translation>Knoten: %1. Laufende Pods: %2. Wartende Pods: %3.</translation>
    </message>
    <message>
        <source>Allocatable</source>
        <translation>Zuteilbar</translation>
    </message>
    <message>
        <source>Stranded capacity is free, but its node or NUMA node has too little CPU or memory left to go with it.</source>
        <translation>Brachliegende Kapazität ist frei, aber ihr Knoten oder NUMA-Knoten hat zu wenig CPU oder Speicher übrig, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>Capacity plan for %1</source>
        <translation>Kapazitätsplan für %1</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Work it out</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Applied. Undo takes it all back.</source>
        <translation>Angewendet. „Rückgängig“ nimmt alles zurück.</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Tippen zum Suchen</translation>
    </message>
    <message>
        <source>Before/after</source>
        <translation>Vorher/nachher</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>Save this answer as a 16:9 picture…</source>
        <translation>Diese Antwort als 16:9-Bild speichern…</translation>
    </message>
    <message>
        <source>Save this answer as CSV…</source>
        <translation>Diese Antwort als CSV speichern…</translation>
    </message>
    <message>
        <source>Close the planner</source>
        <translation>Planung schließen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>All pools</source>
        <translation>Alle Pools</translation>
    </message>
    <message>
        <source>Find the cheapest type</source>
        <translation>Günstigsten Typ finden</translation>
    </message>
    <message>
        <source>Each pool&apos;s own</source>
        <translation>Wie im Pool</translation>
    </message>
    <message>
        <source>Growth a month</source>
        <translation>Wachstum im Monat</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>The whole cluster</source>
        <translation>Der ganze Cluster</translation>
    </message>
    <message>
        <source>Upgrade</source>
        <translation>Upgrade</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Mehr Optionen</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>Weniger Optionen</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 {row|rows}</source>
        <translation>
            <numerusform>%1 von %2 Zeile</numerusform>
            <numerusform>%1 von %2 Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 {column|columns}</source>
        <translation>
            <numerusform>%1 von %2 Spalte</numerusform>
            <numerusform>%1 von %2 Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Say which kinds the cluster does not have</source>
        <translation>Angeben, welche Arten der Cluster nicht hat</translation>
    </message>
    <message>
        <source>No %1 was read.</source>
        <translation>Kein Objekt der Art %1 wurde gelesen.</translation>
    </message>
    <message>
        <source>There are none</source>
        <translation>Es gibt keine</translation>
    </message>
    <message>
        <source>If you did ask kubectl for them, say so, and answers will stop warning about them.</source>
        <translation>Wenn Sie kubectl danach gefragt haben, bestätigen Sie es; dann warnen die Antworten nicht mehr davor.</translation>
    </message>
</context>
<context>
    <name>planning</name>
    <message>
        <source>there is no pod &quot;%1&quot;</source>
        <translation>es gibt keinen Pod „%1“</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;</source>
        <translation>es gibt keinen Knoten „%1“</translation>
    </message>
    <message>
        <source>the cluster has no nodes</source>
        <translation>der Cluster hat keine Knoten</translation>
    </message>
    <message>
        <source>Every node that passes the scheduler refuses it; the best one with %1 (%2).</source>
        <translation>Jeder Knoten, der die Filter des Schedulers besteht, lehnt ihn ab; der beste mit %1 (%2).</translation>
    </message>
    <message>
        <source>No other node passes the scheduler.</source>
        <translation>Kein anderer Knoten besteht die Filter des Schedulers.</translation>
    </message>
    <message>
        <source>there is already a pod &quot;%1&quot;</source>
        <translation>es gibt schon einen Pod „%1“</translation>
    </message>
    <message>
        <source>there is already a node &quot;%1&quot;</source>
        <translation>es gibt schon einen Knoten „%1“</translation>
    </message>
    <message>
        <source>%1 already runs on %2; remove it before placing it again</source>
        <translation>%1 läuft schon auf %2; entfernen Sie ihn, bevor Sie ihn neu platzieren</translation>
    </message>
    <message>
        <source>the pool %1 has no node of the type %2</source>
        <translation>der Pool %1 hat keinen Knoten vom Typ %2</translation>
    </message>
    <message>
        <source>a pool can have from 0 to %1 nodes</source>
        <translation>ein Pool kann 0 bis %1 Knoten haben</translation>
    </message>
    <message>
        <source>there is no type &quot;%1&quot;: name an instance type, a preset or a Machine</source>
        <translation>es gibt keinen Typ „%1“: Nennen Sie einen Instanztyp, eine Vorgabe oder eine Machine</translation>
    </message>
    <message>
        <source>several workloads are named &quot;%1&quot;; say which, as in %2</source>
        <translation>mehrere Workloads heißen „%1“; sagen Sie, welcher, etwa so: %2</translation>
    </message>
    <message>
        <source>there is no workload &quot;%1&quot;</source>
        <translation>es gibt keinen Workload „%1“</translation>
    </message>
    <message>
        <source>%1 is a pod without a controller, so it has no replicas</source>
        <translation>%1 ist ein Pod ohne Controller und hat daher keine Replikate</translation>
    </message>
    <message>
        <source>%1 is a DaemonSet, which runs one pod on each of its nodes</source>
        <translation>%1 ist ein DaemonSet, das auf jedem seiner Knoten einen Pod hat</translation>
    </message>
    <message>
        <source>Each node that has room refuses it: %1.</source>
        <translation>Jeder Knoten mit Platz lehnt ihn ab: %1.</translation>
    </message>
    <message>
        <source>Its selectors and tolerations leave it no node.</source>
        <translation>Seine Selektoren und Tolerations lassen ihm keinen Knoten.</translation>
    </message>
    <message>
        <source>No node that it may use has enough %1 left: it asks for %2.</source>
        <translation>Kein Knoten, den er nutzen darf, hat genug %1 übrig: Er fordert %2 an.</translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n node(s)</source>
        <translation>
            <numerusform>%1 auf %n Knoten</numerusform>
            <numerusform>%1 auf %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>No node that it may use takes it: %1.</source>
        <translation>Kein Knoten, den er nutzen darf, nimmt ihn auf: %1.</translation>
    </message>
    <message>
        <source>There is room for the next one, but it has not been placed yet.</source>
        <translation>Für den nächsten ist Platz, aber er wurde noch nicht platziert.</translation>
    </message>
    <message>
        <source>a workload can have from 0 to %1 replicas</source>
        <translation>ein Workload kann 0 bis %1 Replikate haben</translation>
    </message>
    <message>
        <source>name one of the containers of %1: %2</source>
        <translation>nennen Sie einen der Container von %1: %2</translation>
    </message>
    <message>
        <source>the %1 request of %2 would be above its limit: %3 against %4</source>
        <translation>die Anforderung von %2 für %1 läge über dem Limit: %3 gegenüber %4</translation>
    </message>
    <message>
        <source>the pods of %1 belong to their nodes, and cannot move</source>
        <translation>die Pods von %1 gehören zu ihren Knoten und können nicht umziehen</translation>
    </message>
    <message>
        <source>there is already a workload &quot;%1&quot;</source>
        <translation>es gibt schon einen Workload „%1“</translation>
    </message>
    <message>
        <source>there is no pool &quot;%1&quot;; the largest are %2</source>
        <translation>es gibt keinen Pool „%1“; die größten sind %2</translation>
    </message>
    <message>
        <source>on %1, %2</source>
        <translation>auf %1: %2</translation>
    </message>
    <message>
        <source>%1 is a workload; name one of its pods, such as %2</source>
        <translation>%1 ist ein Workload; nennen Sie einen seiner Pods, etwa %2</translation>
    </message>
</context>
<context>
    <name>pods</name>
    <message>
        <source>On %1 (%2)</source>
        <translation>Auf %1 (%2)</translation>
    </message>
    <message>
        <source>Pending (%1)</source>
        <translation>Wartend (%1)</translation>
    </message>
    <message>
        <source>no requests</source>
        <translation>fordert nichts an</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Templates for other agents</source>
        <translation>Vorlagen für andere Agenten</translation>
    </message>
    <message>
        <source>Drag it onto a node; double-click to edit it.</source>
        <translation>Auf einen Knoten ziehen; Doppelklick zum Bearbeiten.</translation>
    </message>
    <message>
        <source>+ New pod</source>
        <translation>+ Neuer Pod</translation>
    </message>
    <message>
        <source>Go to the pods</source>
        <translation>Zu den Pods</translation>
    </message>
    <message>
        <source>Refused by a kubelet (%1)</source>
        <translation>Von einem Kubelet abgelehnt (%1)</translation>
    </message>
</context>
<context>
    <name>preemption</name>
    <message>
        <source>fewer of its victims break a disruption budget (%1 against %2)</source>
        <translation>dort verletzen weniger Verdrängte ein Disruption-Budget (%1 gegen %2)</translation>
    </message>
    <message>
        <source>its most important victim has a lower priority (%1 against %2)</source>
        <translation>der wichtigste Verdrängte hat dort eine niedrigere Priorität (%1 gegen %2)</translation>
    </message>
    <message>
        <source>it has fewer victims (%1 against %2)</source>
        <translation>dort gibt es weniger Verdrängte (%1 gegen %2)</translation>
    </message>
    <message>
        <source>the priorities of its victims add up to less</source>
        <translation>die Prioritäten der Verdrängten ergeben dort eine kleinere Summe</translation>
    </message>
    <message>
        <source>its most important victim started later, so less work is lost</source>
        <translation>der wichtigste Verdrängte startete dort später, also geht weniger Arbeit verloren</translation>
    </message>
    <message>
        <source>%1 and %2 tie, so a real scheduler may pick either.</source>
        <translation>%1 und %2 liegen gleichauf; ein echter Scheduler kann jeden der beiden wählen.</translation>
    </message>
    <message>
        <source>The scheduler prefers %1 to %2: %3.</source>
        <translation>Der Scheduler zieht %1 dem Knoten %2 vor: %3.</translation>
    </message>
    <message>
        <source>%1, over budget</source>
        <translation>%1, über dem Budget</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>Evicting %1 breaks the disruption budget %2. The scheduler does so when nothing else makes room.</source>
        <translation>%1 zu verdrängen verletzt das Disruption-Budget %2. Der Scheduler tut das, wenn nichts anderes Platz schafft.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {has|have} no controller, so nothing brings {it|them} back.</source>
        <translation>
            <numerusform>%1 hat keinen Controller, also bringt ihn nichts zurück.</numerusform>
            <numerusform>%1 haben keinen Controller, also bringt sie nichts zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {is|are} ending already.</source>
        <translation>
            <numerusform>%1 endet bereits.</numerusform>
            <numerusform>%1 enden bereits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 would be evicted, and made again by {its controller|their controllers}.</source>
        <translation>
            <numerusform>%1 würde verdrängt und von seinem Controller neu erzeugt.</numerusform>
            <numerusform>%1 würden verdrängt und von ihren Controllern neu erzeugt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Why these pods</source>
        <translation>Warum diese Pods</translation>
    </message>
    <message>
        <source>%1 has priority %2. The scheduler takes off every pod below that, then puts back each one that still leaves room: the highest priority first, and of those the oldest.</source>
        <translation>%1 hat die Priorität %2. Der Scheduler nimmt jeden Pod niedrigerer Priorität weg und setzt dann jeden wieder ein, für den der Platz noch reicht: die höchste Priorität zuerst, und davon den ältesten.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) of lower priority can stay.</source>
        <translation>
            <numerusform>%n Pod niedrigerer Priorität kann bleiben.</numerusform>
            <numerusform>%n Pods niedrigerer Priorität können bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Why this node</source>
        <translation>Warum dieser Knoten</translation>
    </message>
    <message>
        <source>Why the scheduler would pick another node</source>
        <translation>Warum der Scheduler einen anderen Knoten wählen würde</translation>
    </message>
    <message>
        <source>No node has room, and only here would evictions make some.</source>
        <translation>Kein Knoten hat Platz, und nur hier würde Verdrängen welchen schaffen.</translation>
    </message>
    <message>
        <source>It chooses by totals, and never asks the node. So it evicts on %1 for nothing, although evicting on %2 would work.</source>
        <translation>Er wählt nach Summen und fragt den Knoten nie. So verdrängt er auf %1 umsonst, obwohl es auf %2 gelingen würde.</translation>
    </message>
    <message numerus="yes">
        <source>Evictions would make room on %1 {node|nodes}. A real scheduler compares only some of so many, starting at random.</source>
        <translation>
            <numerusform>Verdrängen würde auf %1 Knoten Platz schaffen. Ein echter Scheduler vergleicht von so vielen nur einige, mit zufälligem Anfang.</numerusform>
            <numerusform>Verdrängen würde auf %1 Knoten Platz schaffen. Ein echter Scheduler vergleicht von so vielen nur einige, mit zufälligem Anfang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {is a static pod|are static pods}, which the kubelet keeps running, whatever the scheduler does.</source>
        <translation>
            <numerusform>%1 ist ein statischer Pod, den das Kubelet weiter ausführt, egal was der Scheduler tut.</numerusform>
            <numerusform>%1 sind statische Pods, die das Kubelet weiter ausführt, egal was der Scheduler tut.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>preferences</name>
    <message>
        <source>Follow the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Presentation mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
</context>
<context>
    <name>prices</name>
    <message numerus="yes">
        <source>%n price(s)</source>
        <translation>
            <numerusform>%n Preis</numerusform>
            <numerusform>%n Preise</numerusform>
        </translation>
    </message>
    <message>
        <source>The cluster has no such pool, so its price is not used: %1</source>
        <translation>Der Cluster hat keinen solchen Pool; sein Preis wird daher nicht verwendet: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no price; leave it out, or write a number without commas</source>
        <translation>„%1“ hat keinen Preis; lassen Sie es weg, oder schreiben Sie eine Zahl ohne Kommas</translation>
    </message>
    <message>
        <source>%1 has a price both per month and per hour</source>
        <translation>%1 hat einen Preis sowohl pro Monat als auch pro Stunde</translation>
    </message>
    <message>
        <source>a weight is a number from 0 to a billion, and cpu or memory needs one above 0</source>
        <translation>ein Gewicht ist eine Zahl von 0 bis zu einer Milliarde, und cpu oder memory braucht eines über 0</translation>
    </message>
    <message>
        <source>the prices belong under perMonth or perHour</source>
        <translation>die Preise gehören unter perMonth oder perHour</translation>
    </message>
    <message>
        <source>the currency is a code such as USD, or a sign</source>
        <translation>die Währung ist ein Code wie USD oder ein Zeichen</translation>
    </message>
    <message>
        <source>this row has more cells than the table has columns; put a price that holds a comma in quotes</source>
        <translation>diese Zeile hat mehr Zellen als die Tabelle Spalten; setzen Sie einen Preis mit Komma in Anführungszeichen</translation>
    </message>
    <message>
        <source>nothing says whether %1 is per hour or per month; head the column &quot;Price per hour&quot; or &quot;Price per month&quot;</source>
        <translation>es ist unklar, ob %1 pro Stunde oder pro Monat gilt; überschreiben Sie die Spalte mit „Price per hour“ oder „Price per month“</translation>
    </message>
    <message>
        <source>%1 could be for one node or for all of a row&apos;s; give one node&apos;s price in a column headed &quot;Price per node per month&quot;</source>
        <translation>%1 könnte für einen Knoten oder für alle einer Zeile gelten; geben Sie den Preis eines Knotens in einer Spalte „Price per node per month“ an</translation>
    </message>
    <message>
        <source>several columns hold prices, and they differ: %1; keep one of them</source>
        <translation>mehrere Spalten enthalten Preise, und sie unterscheiden sich: %1; behalten Sie eine davon</translation>
    </message>
    <message>
        <source>%1 has another price on line %2; keep one of them</source>
        <translation>%1 hat in Zeile %2 einen anderen Preis; behalten Sie einen davon</translation>
    </message>
    <message>
        <source>a list of prices may have at most %1</source>
        <translation>eine Preisliste darf höchstens %1 groß sein</translation>
    </message>
    <message>
        <source>this is no table of prices; it needs a column headed &quot;Type&quot; or &quot;Pool&quot;, and one headed &quot;Price per month&quot; or &quot;Price per hour&quot;</source>
        <translation>dies ist keine Preistabelle; sie braucht eine Spalte „Type“ oder „Pool“ und eine Spalte „Price per month“ oder „Price per hour“</translation>
    </message>
    <message>
        <source>a table of prices may have at most %1 rows</source>
        <translation>eine Preistabelle darf höchstens %1 Zeilen haben</translation>
    </message>
    <message>
        <source>no row has both a name and a price</source>
        <translation>keine Zeile hat sowohl einen Namen als auch einen Preis</translation>
    </message>
    <message>
        <source>there is no object of the kind Prices here</source>
        <translation>hier gibt es kein Objekt der Art Prices</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in UTF-8; save the table as &quot;CSV UTF-8&quot;</source>
        <translation>„%1“ ist nicht in UTF-8; speichern Sie die Tabelle als „CSV UTF-8“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a price; write a number such as 620 or 0.77</source>
        <translation>„%1“ ist kein Preis; schreiben Sie eine Zahl wie 620 oder 0.77</translation>
    </message>
    <message>
        <source>there are prices in %1 and in %2; use one currency for all</source>
        <translation>es gibt Preise in %1 und in %2; nutzen Sie für alle eine Währung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could mean %2 or %3; write it as one of those</source>
        <translation>„%1“ könnte %2 oder %3 bedeuten; schreiben Sie eines davon</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not have &quot;%2&quot; before its decimals, as other prices do</source>
        <translation>„%1“ hat vor den Nachkommastellen kein „%2“ wie die anderen Preise</translation>
    </message>
    <message>
        <source>Change prices</source>
        <translation>Preise ändern</translation>
    </message>
    <message>
        <source>Unknown. Type 620 or 0.85/h</source>
        <translation>Unbekannt. Etwa 620 oder 0.85/h</translation>
    </message>
    <message>
        <source>What one node costs a month. For an hourly price, type 0.85/h.</source>
        <translation>Was ein Knoten im Monat kostet. Für einen Stundenpreis geben Sie 0.85/h ein.</translation>
    </message>
    <message>
        <source>%1 per month</source>
        <translation>%1 pro Monat</translation>
    </message>
    <message>
        <source>+ Another type</source>
        <translation>+ Weiterer Typ</translation>
    </message>
    <message>
        <source>One node, an hour</source>
        <translation>Knoten je Stunde</translation>
    </message>
    <message>
        <source>One node, a month</source>
        <translation>Knoten je Monat</translation>
    </message>
    <message>
        <source>All, a month</source>
        <translation>Alle je Monat</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Tabelle einfügen</translation>
    </message>
    <message>
        <source>Read a file…</source>
        <translation>Datei lesen…</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>Alle löschen</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>It names the prices, and does not convert them.</source>
        <translation>Nur zur Anzeige; Preise werden nicht umgerechnet.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Per month</source>
        <translation>Pro Monat</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>Pro Stunde</translation>
    </message>
    <message>
        <source>All nodes: %1 a month</source>
        <translation>Alle Knoten: %1 im Monat</translation>
    </message>
    <message>
        <source>Click a price to type it. Or copy a column of types or pools and one of prices from a spreadsheet, and paste them here.</source>
        <translation>Klicken Sie auf einen Preis, um ihn einzugeben. Oder kopieren Sie aus einer Tabelle eine Spalte mit Typen oder Pools und eine mit Preisen, und fügen Sie sie hier ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n price(s) read. Every node has one.</source>
        <translation>
            <numerusform>%n Preis gelesen. Jeder Knoten hat einen.</numerusform>
            <numerusform>%n Preise gelesen. Jeder Knoten hat einen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was taken. Line %1: %2</source>
        <translation>Nichts wurde übernommen. Zeile %1: %2</translation>
    </message>
    <message>
        <source>Nothing was taken: %1</source>
        <translation>Nichts wurde übernommen: %1</translation>
    </message>
    <message>
        <source>Are these prices per month or per hour?</source>
        <translation>Gelten diese Preise pro Monat oder pro Stunde?</translation>
    </message>
    <message>
        <source>The table does not say.</source>
        <translation>Die Tabelle sagt es nicht.</translation>
    </message>
</context>
<context>
    <name>qos</name>
    <message>
        <source>%1 sets no %2 limit.</source>
        <translation>%1 setzt kein Limit für %2.</translation>
    </message>
    <message>
        <source>%1 has a %2 request of %3, but a limit of %4.</source>
        <translation>%1 hat für %2 eine Anforderung von %3, aber ein Limit von %4.</translation>
    </message>
    <message>
        <source>The pod as a whole</source>
        <translation>Der Pod als Ganzes</translation>
    </message>
    <message>
        <source>Container %1</source>
        <translation>Container %1</translation>
    </message>
    <message>
        <source>Sidecar %1</source>
        <translation>Sidecar %1</translation>
    </message>
    <message>
        <source>Init container %1</source>
        <translation>Init-Container %1</translation>
    </message>
    <message>
        <source>A virtual machine</source>
        <translation>Eine virtuelle Maschine</translation>
    </message>
    <message>
        <source>Its vCPUs and memory are the pod&apos;s requests; limits play no part.</source>
        <translation>Ihre vCPUs und ihr Speicher sind die Anforderungen des Pods; Limits spielen keine Rolle.</translation>
    </message>
    <message>
        <source>QoS class</source>
        <translation>QoS-Klasse</translation>
    </message>
    <message>
        <source>Guaranteed: the pod as a whole has CPU and memory limits equal to its requests.</source>
        <translation>Guaranteed: Der Pod als Ganzes hat CPU- und Speicherlimits gleich seinen Anforderungen.</translation>
    </message>
    <message>
        <source>Guaranteed: every container has CPU and memory limits equal to its requests.</source>
        <translation>Guaranteed: Jeder Container hat CPU- und Speicherlimits gleich seinen Anforderungen.</translation>
    </message>
    <message>
        <source>Burstable, not Guaranteed. %1</source>
        <translation>Burstable, nicht Guaranteed. %1</translation>
    </message>
    <message>
        <source>BestEffort: no container requests or limits CPU or memory.</source>
        <translation>BestEffort: Kein Container hat Anforderungen oder Limits für CPU oder Speicher.</translation>
    </message>
    <message>
        <source>On this node the Katalyst level decides where the pod runs, not this class.</source>
        <translation>Auf diesem Knoten entscheidet die Katalyst-Stufe, wo der Pod läuft, nicht diese Klasse.</translation>
    </message>
    <message>
        <source>Its Katalyst level, %1, is ignored: this node does not run Katalyst.</source>
        <translation>Seine Katalyst-Stufe %1 wird ignoriert: Auf diesem Knoten läuft kein Katalyst.</translation>
    </message>
    <message>
        <source>The pod&apos;s own spec.resources is there but empty, and counts in place of its containers&apos;.</source>
        <translation>Das eigene spec.resources des Pods ist vorhanden, aber leer, und zählt anstelle der Angaben seiner Container.</translation>
    </message>
    <message>
        <source>BestEffort. %1</source>
        <translation>BestEffort. %1</translation>
    </message>
</context>
<context>
    <name>refresh</name>
    <message>
        <source>a new baseline needs both the nodes and their pods, as %1 gives them</source>
        <translation>ein neuer Ausgangsstand braucht die Knoten und ihre Pods, wie %1 sie liefert</translation>
    </message>
    <message>
        <source>came</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>went</source>
        <translation>entfallen</translation>
    </message>
    <message>
        <source>was resized</source>
        <translation>Größe geändert</translation>
    </message>
    <message>
        <source>grew</source>
        <translation>gewachsen</translation>
    </message>
    <message>
        <source>shrank</source>
        <translation>geschrumpft</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Ihre Änderungen</translation>
    </message>
    <message>
        <source>switched off, since the new baseline has what it added</source>
        <translation>ausgeschaltet, da der neue Ausgangsstand schon enthält, was sie hinzufügte</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>Workloads that changed</source>
        <translation>Geänderte Workloads</translation>
    </message>
    <message>
        <source>Nodes that came or went</source>
        <translation>Neue und entfallene Knoten</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>No node came or went, and no workload changed.</source>
        <translation>Kein Knoten kam hinzu oder entfiel, und kein Workload hat sich geändert.</translation>
    </message>
    <message>
        <source>%1, %2, and %3.</source>
        <translation>%1, %2 und %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) came</source>
        <translation>
            <numerusform>%n Knoten kam hinzu</numerusform>
            <numerusform>%n Knoten kamen hinzu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) went</source>
        <translation>
            <numerusform>%n Knoten entfiel</numerusform>
            <numerusform>%n Knoten entfielen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) changed</source>
        <translation>
            <numerusform>%n Workload hat sich geändert</numerusform>
            <numerusform>%n Workloads haben sich geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) no longer {applies|apply}.</source>
        <translation>
            <numerusform>%n Änderung gilt nicht mehr.</numerusform>
            <numerusform>%n Änderungen gelten nicht mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) still {applies|apply}.</source>
        <translation>
            <numerusform>%n Änderung gilt weiterhin.</numerusform>
            <numerusform>%n Änderungen gelten weiterhin.</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like another cluster, or only a part of this one.</source>
        <translation>Das sieht nach einem anderen Cluster aus oder nur nach einem Teil von diesem.</translation>
    </message>
    <message>
        <source>The use from %1 is kept, and new pods are estimated from it.</source>
        <translation>Die Nutzung aus %1 bleibt erhalten, und neue Pods werden danach geschätzt.</translation>
    </message>
    <message>
        <source>The version changed: %1 → %2.</source>
        <translation>Die Version hat sich geändert: %1 → %2.</translation>
    </message>
    <message>
        <source>Before your changes: running pods %1 → %2, pending pods %3 → %4, CPUs requested %5 → %6.</source>
        <translation>Vor Ihren Änderungen: laufende Pods %1 → %2, wartende Pods %3 → %4, angeforderte CPUs %5 → %6.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Entfallen</translation>
    </message>
</context>
<context>
    <name>remedies</name>
    <message>
        <source>Stop %1, and start it again after this pod</source>
        <translation>%1 stoppen und nach diesem Pod wieder starten</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>Turn on %1</source>
        <translation>%1 einschalten</translation>
    </message>
    <message>
        <source>Turn off %1</source>
        <translation>%1 ausschalten</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>Auf %2: %1</translation>
    </message>
    <message>
        <source>%1 for the pod</source>
        <translation>Für den Pod: %1</translation>
    </message>
    <message>
        <source>Uncordon %1</source>
        <translation>%1 entsperren</translation>
    </message>
    <message numerus="yes">
        <source>Tolerate the {taint|taints} %1</source>
        <translation>
            <numerusform>Den Taint %1 tolerieren</numerusform>
            <numerusform>Die Taints %1 tolerieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop %1 from the pod&apos;s node selector</source>
        <translation>%1 aus dem Node-Selector des Pods streichen</translation>
    </message>
    <message>
        <source>Drop the pod&apos;s required node affinity</source>
        <translation>Die zwingende Knotenaffinität des Pods streichen</translation>
    </message>
    <message>
        <source>Restart the pod on this node</source>
        <translation>Den Pod auf diesem Knoten neu starten</translation>
    </message>
    <message>
        <source>Lower the %1 request from %2 to %3</source>
        <translation>Die Anforderung an %1 von %2 auf %3 senken</translation>
    </message>
    <message>
        <source>Give init container %2 as many CPUs as the pod, %1</source>
        <translation>Init-Container %2 so viele CPUs geben wie dem Pod: %1</translation>
    </message>
    <message>
        <source>Ask for 0.1 CPU less in init container %1, so that it is not pinned</source>
        <translation>In Init-Container %1 0,1 CPU weniger anfordern, damit er nicht gepinnt wird</translation>
    </message>
    <message>
        <source>It then fits by the node&apos;s totals.</source>
        <translation>Nach den Summen des Knotens passt er dann.</translation>
    </message>
    <message>
        <source>It then runs, but not in one piece: %1.</source>
        <translation>Er läuft dann, aber nicht am Stück: %1.</translation>
    </message>
    <message>
        <source>It then runs on shared CPUs.</source>
        <translation>Er läuft dann auf gemeinsamen CPUs.</translation>
    </message>
    <message numerus="yes">
        <source>It then gets {CPU|CPUs} %1 on NUMA %2.</source>
        <translation>
            <numerusform>Er erhält dann CPU %1 auf NUMA %2.</numerusform>
            <numerusform>Er erhält dann die CPUs %1 auf NUMA %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer {runs|run}.</source>
        <translation>
            <numerusform>%1 läuft nicht mehr.</numerusform>
            <numerusform>%1 laufen nicht mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {has|have} no controller, and must be created again by hand.</source>
        <translation>
            <numerusform>%1 hat keinen Controller und muss von Hand neu angelegt werden.</numerusform>
            <numerusform>%1 haben keinen Controller und müssen von Hand neu angelegt werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {loses its|lose their} own CPUs.</source>
        <translation>
            <numerusform>%1 verliert seine eigenen CPUs.</numerusform>
            <numerusform>%1 verlieren ihre eigenen CPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {loses its|lose their} pinned memory.</source>
        <translation>
            <numerusform>%1 verliert seinen gepinnten Speicher.</numerusform>
            <numerusform>%1 verlieren ihren gepinnten Speicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {is|are} then split.</source>
        <translation>
            <numerusform>%1 ist dann verstreut.</numerusform>
            <numerusform>%1 sind dann verstreut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {gets|get} other CPUs.</source>
        <translation>
            <numerusform>%1 erhält andere CPUs.</numerusform>
            <numerusform>%1 erhalten andere CPUs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pods on NUMA %1 then request more memory than it has.</source>
        <translation>Die Pods auf NUMA %1 fordern dann mehr Speicher an, als es dort gibt.</translation>
    </message>
    <message numerus="yes">
        <source>It then gets {CPU|CPUs} %1 on NUMA %2; its memory is not pinned.</source>
        <translation>
            <numerusform>Er erhält dann CPU %1 auf NUMA %2; sein Speicher ist nicht gepinnt.</numerusform>
            <numerusform>Er erhält dann die CPUs %1 auf NUMA %2; sein Speicher ist nicht gepinnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select only devices on NUMA %1</source>
        <translation>Nur Geräte auf NUMA %1 wählen</translation>
    </message>
    <message>
        <source>That holds only on hardware like this, and while its CPUs come from NUMA %1.</source>
        <translation>Das gilt nur auf solcher Hardware und solange seine CPUs von NUMA %1 kommen.</translation>
    </message>
    <message>
        <source>Ask for the same NUMA node for CPUs and devices</source>
        <translation>Für CPUs und Geräte denselben NUMA-Knoten verlangen</translation>
    </message>
    <message>
        <source>Claim the CPUs too, on the devices&apos; NUMA node</source>
        <translation>Auch die CPUs beanspruchen, auf dem NUMA-Knoten der Geräte</translation>
    </message>
    <message>
        <source>Claim the CPUs too, and select NUMA %1 for all</source>
        <translation>Auch die CPUs beanspruchen und für alles NUMA %1 wählen</translation>
    </message>
    <message>
        <source>No constraint can match these devices with CPUs, so the selectors hold only on hardware like this.</source>
        <translation>Keine Bedingung kann diese Geräte mit CPUs abgleichen, daher gelten die Selektoren nur auf solcher Hardware.</translation>
    </message>
    <message>
        <source>The node needs dra-driver-cpu and cpuManagerPolicy: none, so only pods that claim CPUs are pinned there. The driver pins no memory.</source>
        <translation>Der Knoten braucht dra-driver-cpu und cpuManagerPolicy: none, sodass dort nur Pods gepinnt werden, die CPUs beanspruchen. Speicher pinnt der Treiber nicht.</translation>
    </message>
    <message>
        <source>%1 Before Kubernetes 1.36, turn on the feature gate DRAConsumableCapacity.</source>
        <translation>%1 Schalten Sie vor Kubernetes 1.36 das Feature-Gate DRAConsumableCapacity ein.</translation>
    </message>
    <message>
        <source>Write %1 instead of %2</source>
        <translation>%1 statt %2 schreiben</translation>
    </message>
    <message>
        <source>The devices then no longer have to pass that test.</source>
        <translation>Die Geräte müssen diese Prüfung dann nicht mehr bestehen.</translation>
    </message>
    <message>
        <source>Drop the selector that fails</source>
        <translation>Den fehlschlagenden Selektor streichen</translation>
    </message>
    <message>
        <source>Drop the selector that reads %1</source>
        <translation>Den Selektor streichen, der %1 liest</translation>
    </message>
    <message>
        <source>Drop the selector with %1</source>
        <translation>Den Selektor mit %1 streichen</translation>
    </message>
    <message numerus="yes">
        <source>Tolerate the device {taint|taints} %1</source>
        <translation>
            <numerusform>Den Geräte-Taint %1 tolerieren</numerusform>
            <numerusform>Die Geräte-Taints %1 tolerieren</numerusform>
        </translation>
    </message>
    <message>
        <source>A taint often marks a device that is faulty or being serviced.</source>
        <translation>Ein Taint kennzeichnet oft ein Gerät, das defekt ist oder gewartet wird.</translation>
    </message>
    <message>
        <source>Claim %1 instead of %2</source>
        <translation>%1 statt %2 beanspruchen</translation>
    </message>
    <message>
        <source>%1 for the request %2</source>
        <translation>%1 (Anfrage %2)</translation>
    </message>
    <message>
        <source>Stop asking for a different %1</source>
        <translation>Keinen Unterschied mehr verlangen bei: %1</translation>
    </message>
    <message>
        <source>Stop asking for the same %1</source>
        <translation>Keine Übereinstimmung mehr verlangen bei: %1</translation>
    </message>
    <message>
        <source>Traffic between its devices may then have to pass through a CPU.</source>
        <translation>Der Verkehr zwischen seinen Geräten muss dann womöglich durch eine CPU.</translation>
    </message>
    <message>
        <source>%1, in the template %2</source>
        <translation>%1, in der Vorlage %2</translation>
    </message>
    <message>
        <source>%1, in the claim %2</source>
        <translation>%1, im Claim %2</translation>
    </message>
    <message>
        <source>Leave out %1</source>
        <translation>%1 weglassen</translation>
    </message>
    <message numerus="yes">
        <source>%1 other {pod|pods}</source>
        <translation>
            <numerusform>%1 anderer Pod</numerusform>
            <numerusform>%1 andere Pods</numerusform>
        </translation>
    </message>
    <message>
        <source>Round the CPU requests up to whole cores, %1 in all</source>
        <translation>Die CPU-Anforderungen auf ganze Kerne aufrunden, insgesamt %1</translation>
    </message>
    <message>
        <source>It then gets %1.</source>
        <translation>Er erhält dann %1.</translation>
    </message>
    <message>
        <source>%1 Its claims get %2.</source>
        <translation>%1 Seine Claims erhalten %2.</translation>
    </message>
    <message>
        <source>Stop the pinned pods on %1, and start them there again</source>
        <translation>Die gepinnten Pods auf %1 stoppen und dort neu starten</translation>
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
            <numerusform>Hardware oder Einstellungen von %n Knoten sind angenommen.</numerusform>
            <numerusform>Hardware oder Einstellungen von %n Knoten sind angenommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s); --table %1 shows all.</source>
        <translation>
            <numerusform>%n weitere Zeile; --table %1 zeigt alle.</numerusform>
            <numerusform>%n weitere Zeilen; --table %1 zeigt alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message numerus="yes">
        <source>The real scheduler would send %n pod(s) to a node that refuses {it|them}.</source>
        <translation>
            <numerusform>Der echte Scheduler würde %n Pod an einen Knoten schicken, der ihn ablehnt.</numerusform>
            <numerusform>Der echte Scheduler würde %n Pods an einen Knoten schicken, der sie ablehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pod that a node refuses goes on to the next-best node here. In a real cluster it fails, and its replacement may meet the same fate.</source>
        <translation>Ein Pod, den ein Knoten ablehnt, geht hier zum nächstbesten Knoten weiter. In einem echten Cluster schlägt er fehl, und seinem Ersatz kann es ebenso ergehen.</translation>
    </message>
    <message>
        <source>%1: %2 · %3</source>
        <translation>%1: %2 · %3</translation>
    </message>
    <message>
        <source>Risks</source>
        <translation>Risiken</translation>
    </message>
    <message numerus="yes">
        <source>Which CPUs %n running pod(s) {holds|hold} was worked out, not read from the nodes.</source>
        <translation>
            <numerusform>Welche CPUs %n laufender Pod belegt, wurde errechnet, nicht von den Knoten gelesen.</numerusform>
            <numerusform>Welche CPUs %n laufende Pods belegen, wurde errechnet, nicht von den Knoten gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After a failure, the real scheduler would send up to %n pod(s) to a node that refuses {it|them}.</source>
        <translation>
            <numerusform>Nach einem Ausfall würde der echte Scheduler bis zu %n Pod an einen Knoten schicken, der ihn ablehnt.</numerusform>
            <numerusform>Nach einem Ausfall würde der echte Scheduler bis zu %n Pods an einen Knoten schicken, der sie ablehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>If the cluster has no %1 at all, pass --nothing-left-out.</source>
        <translation>Wenn der Cluster gar kein Objekt der Art %1 hat, geben Sie --nothing-left-out an.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) that must start anew {finds|find} no node even now, and {is|are} not counted.</source>
        <translation>
            <numerusform>%n Pod, der neu starten muss, findet schon jetzt keinen Knoten und wird nicht mitgezählt.</numerusform>
            <numerusform>%n Pods, die neu starten müssen, finden schon jetzt keinen Knoten und werden nicht mitgezählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) must start anew in any case, and {was|were} given room first: %1.</source>
        <translation>
            <numerusform>%n Pod muss ohnehin neu starten und bekam zuerst Platz: %1.</numerusform>
            <numerusform>%n Pods müssen ohnehin neu starten und bekamen zuerst Platz: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>resize</name>
    <message>
        <source>Request</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>As in a manifest: 4 or 500m for CPUs, 16Gi for memory.</source>
        <translation>Wie im Manifest: 4 oder 500m für CPUs, 16Gi für Speicher.</translation>
    </message>
    <message>
        <source>Guaranteed: in every container, both limits equal the requests, and whole CPUs can be pinned. BestEffort: no requests or limits. Burstable: all else.</source>
        <translation>Guaranteed: In jedem Container gleichen beide Limits den Anforderungen, und ganze CPUs lassen sich pinnen. BestEffort: weder Anforderungen noch Limits. Burstable: alles andere.</translation>
    </message>
    <message>
        <source>Container %1</source>
        <translation>Container %1</translation>
    </message>
    <message>
        <source>QoS class: %1</source>
        <translation>QoS-Klasse: %1</translation>
    </message>
    <message>
        <source>QoS class: %1 → %2</source>
        <translation>QoS-Klasse: %1 → %2</translation>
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
        <translation>Speicher</translation>
    </message>
    <message>
        <source>pods</source>
        <translation>Pods</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>Plattenplatz</translation>
    </message>
    <message>
        <source>reclaimed CPU</source>
        <translation>reclaimed-CPU</translation>
    </message>
    <message>
        <source>reclaimed memory</source>
        <translation>reclaimed-Speicher</translation>
    </message>
    <message>
        <source>bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message numerus="yes">
        <source>%1 {CPU|CPUs}</source>
        <translation>
            <numerusform>%1 CPU</numerusform>
            <numerusform>%1 CPUs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rightsize</name>
    <message>
        <source>its use is unknown</source>
        <translation>seine Nutzung ist unbekannt</translation>
    </message>
    <message>
        <source>its containers were not measured apart; kubectl top has --containers</source>
        <translation>seine Container wurden nicht einzeln gemessen; kubectl top hat --containers</translation>
    </message>
    <message>
        <source>its pods ask for different amounts</source>
        <translation>seine Pods fordern verschiedene Mengen an</translation>
    </message>
    <message>
        <source>its amounts are set for the whole pod</source>
        <translation>seine Mengen sind für den ganzen Pod festgelegt</translation>
    </message>
    <message>
        <source>it runs on reclaimed resources</source>
        <translation>er läuft auf zurückgewonnenen Ressourcen</translation>
    </message>
    <message>
        <source>it is a static pod</source>
        <translation>er ist ein statischer Pod</translation>
    </message>
    <message>
        <source>what the pods use is not known yet; add what %1 prints, or read a history from Prometheus</source>
        <translation>was die Pods nutzen, ist noch unbekannt; ergänzen Sie die Ausgabe von %1, oder lesen Sie einen Verlauf aus Prometheus</translation>
    </message>
    <message>
        <source>there is no workload &quot;%1&quot;; name it as NAMESPACE/NAME</source>
        <translation>es gibt keinen Workload „%1“; nennen Sie ihn als NAMESPACE/NAME</translation>
    </message>
    <message>
        <source>no workload runs in the namespace &quot;%1&quot;</source>
        <translation>im Namespace „%1“ läuft kein Workload</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>CPUs freed</source>
        <translation>CPUs frei geworden</translation>
    </message>
    <message>
        <source>Memory freed</source>
        <translation>Speicher frei geworden</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>CPU proposed</source>
        <translation>CPU-Vorschlag</translation>
    </message>
    <message>
        <source>Memory proposed</source>
        <translation>Speichervorschlag</translation>
    </message>
    <message>
        <source>Left alone</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message numerus="yes">
        <source>Resize the top %n workload(s): %1</source>
        <translation>
            <numerusform>Größe von %n Workload ändern: %1</numerusform>
            <numerusform>Größe der ersten %n Workloads ändern: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Resize %1: %2</source>
        <translation>Größe von %1 ändern: %2</translation>
    </message>
    <message>
        <source>The busiest replica decides: its CPU plus %1, and its memory plus %2.</source>
        <translation>Das am stärksten belastete Replikat entscheidet: seine CPU plus %1 und sein Speicher plus %2.</translation>
    </message>
    <message>
        <source>The busiest replica of %1 decides: its CPU at the %2 plus %3, and its memory at the peak plus %4.</source>
        <translation>Das am stärksten belastete Replikat aus %1 entscheidet: seine CPU (%2) plus %3 und seine Speicherspitze plus %4.</translation>
    </message>
    <message>
        <source>The use was measured before the last refresh.</source>
        <translation>Die Nutzung wurde vor der letzten Aktualisierung gemessen.</translation>
    </message>
    <message>
        <source>A Guaranteed pod stays so: its limits follow, and its CPU goes by the peak. A pinned container keeps whole cores.</source>
        <translation>Ein Guaranteed-Pod bleibt Guaranteed: Seine Limits ziehen mit, und seine CPU richtet sich nach der Spitze. Ein gepinnter Container behält ganze Kerne.</translation>
    </message>
    <message>
        <source>An autoscaler that goes by CPU or memory measures against the request, so its target may need to follow.</source>
        <translation>Ein Autoscaler, der nach CPU oder Speicher geht, misst an der Anforderung; sein Ziel muss daher vielleicht mitziehen.</translation>
    </message>
    <message>
        <source>frees %1, but takes %2 more</source>
        <translation>gibt %1 frei, belegt aber %2 mehr</translation>
    </message>
    <message>
        <source>takes %1 more</source>
        <translation>belegt %1 mehr</translation>
    </message>
    <message>
        <source>frees %1</source>
        <translation>gibt %1 frei</translation>
    </message>
    <message>
        <source>frees nothing</source>
        <translation>gibt nichts frei</translation>
    </message>
    <message>
        <source>What should pods ask for?</source>
        <translation>Was sollten Pods anfordern?</translation>
    </message>
    <message>
        <source>No measured workload asks for much more than it uses.</source>
        <translation>Kein gemessener Workload fordert viel mehr an, als er nutzt.</translation>
    </message>
    <message numerus="yes">
        <source>Resizing %n workload(s) %1.</source>
        <translation>
            <numerusform>Die Größe von %n Workload zu ändern, %1.</numerusform>
            <numerusform>Die Größe von %n Workloads zu ändern, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This rests on one snapshot, which misses the peaks: check it against a history before you act.</source>
        <translation>Das beruht auf einer Momentaufnahme, der die Spitzen entgehen: Prüfen Sie es an einem Verlauf, bevor Sie handeln.</translation>
    </message>
    <message>
        <source>This rests on less than a day, which may miss the peaks.</source>
        <translation>Das beruht auf weniger als einem Tag; Spitzen können fehlen.</translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) {is|are} about the right size.</source>
        <translation>
            <numerusform>%n Workload hat etwa die richtige Größe.</numerusform>
            <numerusform>%n Workloads haben etwa die richtige Größe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) {is|are} left alone, such as %1: %2.</source>
        <translation>
            <numerusform>%n Workload bleibt unverändert, nämlich %1: %2.</numerusform>
            <numerusform>%n Workloads bleiben unverändert, etwa %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>All namespaces</source>
        <translation>Alle Namespaces</translation>
    </message>
    <message>
        <source>Right-size</source>
        <translation>Bemessen</translation>
    </message>
    <message numerus="yes">
        <source>%n workload(s) should ask for more, and {comes|come} last.</source>
        <translation>
            <numerusform>%n Workload sollte mehr anfordern und steht am Ende.</numerusform>
            <numerusform>%n Workloads sollten mehr anfordern und stehen am Ende.</numerusform>
        </translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory: peak plus</source>
        <translation>Speicher: Spitze plus</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>CPU per pod</source>
        <translation>CPU je Pod</translation>
    </message>
    <message>
        <source>Memory per pod</source>
        <translation>Speicher je Pod</translation>
    </message>
    <message>
        <source>Workloads to propose</source>
        <translation>Vorgeschlagene Workloads</translation>
    </message>
    <message>
        <source>an autoscaler would answer other requests with other replicas</source>
        <translation>ein Autoscaler würde auf andere Requests mit anderen Replikazahlen antworten</translation>
    </message>
</context>
<context>
    <name>risks</name>
    <message numerus="yes">
        <source>%n pod(s) would find no node, against %1 today.</source>
        <translation>
            <numerusform>%n Pod fände keinen Knoten, gegenüber %1 heute.</numerusform>
            <numerusform>%n Pods fänden keinen Knoten, gegenüber %1 heute.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) on the nodes to remove {has|have} no controller, and must be started again by hand.</source>
        <translation>
            <numerusform>%n Pod auf den zu entfernenden Knoten hat keinen Controller und muss von Hand neu gestartet werden.</numerusform>
            <numerusform>%n Pods auf den zu entfernenden Knoten haben keinen Controller und müssen von Hand neu gestartet werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scheduler would first send %n pod(s) to a node that refuses {it|them}.</source>
        <translation>
            <numerusform>Der Scheduler würde %n Pod zuerst an einen Knoten schicken, der ihn ablehnt.</numerusform>
            <numerusform>Der Scheduler würde %n Pods zuerst an einen Knoten schicken, der sie ablehnt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pod(s) would be split across NUMA nodes, and may run slower.</source>
        <translation>
            <numerusform>%n weiterer Pod würde über NUMA-Knoten verstreut und liefe womöglich langsamer.</numerusform>
            <numerusform>%n weitere Pods würden über NUMA-Knoten verstreut und liefen womöglich langsamer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pods restart: %1 for their new requests, and up to %2 to leave the nodes that go. Change the requests first.</source>
        <translation>Pods starten neu: %1 wegen ihrer neuen Anforderungen und bis zu %2, um die wegfallenden Knoten zu verlassen. Ändern Sie zuerst die Anforderungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {restarts|restart}.</source>
        <translation>
            <numerusform>%n Pod startet neu.</numerusform>
            <numerusform>%n Pods starten neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Any one node can fail, and all its pods find another.</source>
        <translation>Jeder einzelne Knoten darf ausfallen, und alle seine Pods finden einen anderen.</translation>
    </message>
    <message numerus="yes">
        <source>As today, %n node(s) {has|have} a pod that would find no other node after a failure.</source>
        <translation>
            <numerusform>Wie heute hat %n Knoten einen Pod, der nach einem Ausfall keinen anderen Knoten fände.</numerusform>
            <numerusform>Wie heute haben %n Knoten einen Pod, der nach einem Ausfall keinen anderen Knoten fände.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) would have a pod that finds no other node after a failure, against %1 today.</source>
        <translation>
            <numerusform>%n Knoten hätte einen Pod, der nach einem Ausfall keinen anderen Knoten findet, gegenüber %1 heute.</numerusform>
            <numerusform>%n Knoten hätten einen Pod, der nach einem Ausfall keinen anderen Knoten findet, gegenüber %1 heute.</numerusform>
        </translation>
    </message>
    <message>
        <source>A whole zone can fail, and all its pods find another node.</source>
        <translation>Eine ganze Zone darf ausfallen, und alle ihre Pods finden einen anderen Knoten.</translation>
    </message>
    <message numerus="yes">
        <source>As today, up to %n pod(s) would find no node if a whole zone failed.</source>
        <translation>
            <numerusform>Wie heute fände bis zu %n Pod keinen Knoten, wenn eine ganze Zone ausfiele.</numerusform>
            <numerusform>Wie heute fänden bis zu %n Pods keinen Knoten, wenn eine ganze Zone ausfiele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If a whole zone failed, up to %n pod(s) would find no node, against %1 today.</source>
        <translation>
            <numerusform>Fiele eine ganze Zone aus, fände bis zu %n Pod keinen Knoten, gegenüber %1 heute.</numerusform>
            <numerusform>Fiele eine ganze Zone aus, fänden bis zu %n Pods keinen Knoten, gegenüber %1 heute.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2 requested)</source>
        <translation>%1 (%2 angefordert)</translation>
    </message>
    <message>
        <source>Little room is left for growth in %1.</source>
        <translation>In %1 bleibt wenig Platz für Wachstum.</translation>
    </message>
    <message>
        <source>These would request less than they were measured to use: %1.</source>
        <translation>Diese würden weniger anfordern, als sie laut Messung nutzen: %1.</translation>
    </message>
    <message>
        <source>These would request less, but their use was not measured: %1.</source>
        <translation>Diese würden weniger anfordern, aber ihre Nutzung wurde nicht gemessen: %1.</translation>
    </message>
    <message>
        <source>The new requests rest on one snapshot of use, which misses peaks. Confirm them against a week or two of history first.</source>
        <translation>Die neuen Anforderungen beruhen auf einer Momentaufnahme der Nutzung, der Spitzen entgehen. Prüfen Sie sie zuerst am Verlauf von ein oder zwei Wochen.</translation>
    </message>
    <message>
        <source>The new requests rest on %1 of measured use. A busier season is not in it.</source>
        <translation>Die neuen Anforderungen beruhen auf %1 gemessener Nutzung. Eine Hochsaison ist darin nicht enthalten.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) no longer {applies|apply}, and {is|are} left out.</source>
        <translation>
            <numerusform>%n Änderung gilt nicht mehr und entfällt.</numerusform>
            <numerusform>%n Änderungen gelten nicht mehr und entfallen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) {has|have} no price, and {is|are} in none of the sums.</source>
        <translation>
            <numerusform>%n Knoten hat keinen Preis und ist in keiner der Summen enthalten.</numerusform>
            <numerusform>%n Knoten haben keinen Preis und sind in keiner der Summen enthalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nodes that are owned, or reserved for a term, save money only once they are given up.</source>
        <translation>Eigene oder für eine Laufzeit reservierte Knoten sparen erst Geld, wenn sie aufgegeben werden.</translation>
    </message>
    <message numerus="yes">
        <source>Disruption budgets keep %n pod(s) from being evicted, so {its node stays|their nodes stay}.</source>
        <translation>
            <numerusform>Disruption-Budgets verhindern, dass %n Pod verdrängt wird, also bleibt sein Knoten.</numerusform>
            <numerusform>Disruption-Budgets verhindern, dass %n Pods verdrängt werden, also bleiben ihre Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disruption budget %1 forbids draining some of the nodes that go. Loosen it first, or its pods are stopped by force.</source>
        <translation>Das Disruption-Budget %1 verbietet, einige der wegfallenden Knoten zu leeren. Lockern Sie es zuerst, sonst werden seine Pods zwangsweise beendet.</translation>
    </message>
    <message numerus="yes">
        <source>Kubelets have already refused %n pod(s); Check says why.</source>
        <translation>
            <numerusform>Kubelets haben bereits %n Pod abgelehnt; „Prüfen“ sagt, warum.</numerusform>
            <numerusform>Kubelets haben bereits %n Pods abgelehnt; „Prüfen“ sagt, warum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) would have less CPU or memory than {its|their} pods were measured to use.</source>
        <translation>
            <numerusform>%n Knoten hätte weniger CPU oder Speicher, als seine Pods laut Messung nutzen.</numerusform>
            <numerusform>%n Knoten hätten weniger CPU oder Speicher, als ihre Pods laut Messung nutzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>An autoscaler goes by the requests of these, and would change their replicas: %1.</source>
        <translation>Ein Autoscaler richtet sich nach deren Requests und würde die Replikazahl ändern: %1.</translation>
    </message>
</context>
<context>
    <name>savings</name>
    <message numerus="yes">
        <source>Try %n change(s), and see the report</source>
        <translation>
            <numerusform>%n Änderung ausprobieren und Bericht ansehen</numerusform>
            <numerusform>%n Änderungen ausprobieren und Bericht ansehen</numerusform>
        </translation>
    </message>
    <message>
        <source>How can we pay less?</source>
        <translation>Wie zahlen wir weniger?</translation>
    </message>
    <message>
        <source>No node can go.</source>
        <translation>Kein Knoten ist entbehrlich.</translation>
    </message>
    <message>
        <source>No node can go even then, so nothing is saved.</source>
        <translation>Auch dann ist kein Knoten entbehrlich, also wird nichts gespart.</translation>
    </message>
    <message>
        <source>Without right-sizing, removing nodes would save %1 a month.</source>
        <translation>Ohne passende Bemessung spart das Entfernen von Knoten %1 im Monat.</translation>
    </message>
    <message>
        <source>No use has been read, so no workload is right-sized. Add what %1 prints.</source>
        <translation>Es wurde keine Nutzung gelesen, also wird kein Workload passend bemessen. Ergänzen Sie die Ausgabe von %1.</translation>
    </message>
    <message>
        <source>Workloads to right-size</source>
        <translation>Zu bemessende Workloads</translation>
    </message>
    <message>
        <source>Fill pools to</source>
        <translation>Pools füllen bis</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Sparen</translation>
    </message>
    <message>
        <source>Some nodes stay only because pods use more than they request.</source>
        <translation>Einige Knoten bleiben nur, weil Pods mehr nutzen, als sie anfordern.</translation>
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
        <translation>zu wenig %1</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>(%1 + %2) ÷ 2</source>
        <translation>(%1 + %2) ÷ 2</translation>
    </message>
    <message>
        <source>%1 free ÷ %2 × 10</source>
        <translation>%1 frei ÷ %2 × 10</translation>
    </message>
    <message>
        <source>a resource is full</source>
        <translation>eine Ressource ist voll</translation>
    </message>
    <message>
        <source>10 − |%1 − %2| × 10</source>
        <translation>10 − |%1 − %2| × 10</translation>
    </message>
    <message>
        <source>Least requested</source>
        <translation>Wenig angefordert</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Classic scoring (2016)</source>
        <translation>Klassische Bewertung (2016)</translation>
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
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The scheduler&apos;s filters</source>
        <translation>Die Filter des Schedulers</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>The pod must keep away from pods that match %1, and %2 runs in %3.</source>
        <translation>Der Pod muss Pods meiden, die zu %1 passen, und %2 läuft in %3.</translation>
    </message>
    <message>
        <source>%1 runs in %2, and its anti-affinity keeps this pod away.</source>
        <translation>%1 läuft in %2, und seine Anti-Affinität hält diesen Pod fern.</translation>
    </message>
    <message>
        <source>No running pod matches the pod&apos;s affinity, but it does itself, so it may go first.</source>
        <translation>Kein laufender Pod passt zur Affinität des Pods, wohl aber er selbst, daher darf er den Anfang machen.</translation>
    </message>
    <message>
        <source>pod affinity</source>
        <translation>Pod-Affinität</translation>
    </message>
    <message>
        <source>anti-affinity</source>
        <translation>Anti-Affinität</translation>
    </message>
    <message>
        <source>The pod&apos;s affinity needs the label %1, which the node lacks.</source>
        <translation>Die Affinität des Pods braucht das Label %1, das dem Knoten fehlt.</translation>
    </message>
    <message>
        <source>The pod&apos;s affinity has a term without a selector, which no pod matches.</source>
        <translation>Die Affinität des Pods hat einen Term ohne Selektor, zu dem kein Pod passt.</translation>
    </message>
    <message>
        <source>The pod must run beside a pod that matches %1, and there is none in %2.</source>
        <translation>Der Pod muss neben einem Pod laufen, der zu %1 passt, und in %2 gibt es keinen.</translation>
    </message>
    <message numerus="yes">
        <source>%n matching pod(s) × %1</source>
        <translation>
            <numerusform>%n passender Pod × %1</numerusform>
            <numerusform>%n passende Pods × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the running pods&apos; own terms</source>
        <translation>eigene Terme der laufenden Pods</translation>
    </message>
    <message>
        <source>100 × %1 above the least ÷ %2</source>
        <translation>100 × %1 über dem Minimum ÷ %2</translation>
    </message>
    <message>
        <source>Favours nodes whose CPU and memory would be equally full.</source>
        <translation>Bevorzugt Knoten, deren CPU und Speicher gleich voll wären.</translation>
    </message>
    <message>
        <source>no image is on the node</source>
        <translation>kein Image liegt auf dem Knoten</translation>
    </message>
    <message>
        <source>100 × %1 ÷ %2</source>
        <translation>100 × %1 ÷ %2</translation>
    </message>
    <message>
        <source>An image counts by its size and the share of nodes that have it. Only the sum between %1 and %2 scores.</source>
        <translation>Ein Image zählt nach seiner Größe und dem Anteil der Knoten, die es haben. Nur die Summe zwischen %1 und %2 bringt Punkte.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Favours nodes that already have the pod&apos;s images.</source>
        <translation>Bevorzugt Knoten, die die Images des Pods schon haben.</translation>
    </message>
    <message>
        <source>Pod affinity</source>
        <translation>Pod-Affinität</translation>
    </message>
    <message>
        <source>Keeps pods beside, or away from, the pods that they name.</source>
        <translation>Hält Pods bei den Pods, die sie nennen, oder von ihnen fern.</translation>
    </message>
    <message>
        <source>What a running pod&apos;s required affinity adds for a pod that it matches.</source>
        <translation>Was die zwingende Affinität eines laufenden Pods einem passenden Pod hinzufügt.</translation>
    </message>
    <message>
        <source>Only pods with preferences</source>
        <translation>Nur Pods mit Präferenzen</translation>
    </message>
    <message>
        <source>Skips this score for a pod that has no preferred terms of its own.</source>
        <translation>Überspringt diese Bewertung für Pods ohne eigene bevorzugte Terme.</translation>
    </message>
    <message>
        <source>kube-scheduler defaults</source>
        <translation>kube-scheduler, Standard</translation>
    </message>
    <message>
        <source>The pod&apos;s node affinity demands two node names at once, which no node can have.</source>
        <translation>Die Knotenaffinität des Pods verlangt zwei Knotennamen zugleich, was kein Knoten erfüllen kann.</translation>
    </message>
    <message>
        <source>The pod&apos;s node affinity names only %1.</source>
        <translation>Die Knotenaffinität des Pods nennt nur %1.</translation>
    </message>
    <message>
        <source>The scheduler&apos;s profile adds a node affinity to every pod.</source>
        <translation>Das Profil des Schedulers fügt jedem Pod eine Knotenaffinität hinzu.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Node affinity</source>
        <translation>Knotenaffinität</translation>
    </message>
    <message>
        <source>Holds pods to the nodes whose labels they select, and favours those that they prefer.</source>
        <translation>Hält Pods auf den Knoten, deren Labels sie auswählen, und begünstigt die von ihnen bevorzugten.</translation>
    </message>
    <message>
        <source>The pod needs host port %1, which %2 already holds.</source>
        <translation>Der Pod braucht den Host-Port %1, den %2 schon belegt.</translation>
    </message>
    <message>
        <source>port %1 taken</source>
        <translation>Port %1 belegt</translation>
    </message>
    <message>
        <source>Host ports</source>
        <translation>Host-Ports</translation>
    </message>
    <message>
        <source>Keeps apart pods that need the same port of the node.</source>
        <translation>Trennt Pods, die denselben Port des Knotens brauchen.</translation>
    </message>
    <message>
        <source>too many pods</source>
        <translation>zu viele Pods</translation>
    </message>
    <message numerus="yes">
        <source>The node runs %n pod(s), and allows no more than %1.</source>
        <translation>
            <numerusform>Auf dem Knoten läuft %n Pod, und er erlaubt höchstens %1.</numerusform>
            <numerusform>Auf dem Knoten laufen %n Pods, und er erlaubt höchstens %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>kube-scheduler, bin packing</source>
        <translation>kube-scheduler, Bin-Packing</translation>
    </message>
    <message>
        <source>Resources fit</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Checks that the pod&apos;s requests fit, and scores how full the node would be.</source>
        <translation>Prüft, ob die Anforderungen des Pods passen, und bewertet, wie voll der Knoten wäre.</translation>
    </message>
    <message>
        <source>The node is cordoned: it is marked as unschedulable, and takes no new pods.</source>
        <translation>Der Knoten ist gesperrt: Er ist als unschedulable markiert und nimmt keine neuen Pods.</translation>
    </message>
    <message>
        <source>cordoned</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>Sperre</translation>
    </message>
    <message>
        <source>Keeps pods off nodes that are marked as unschedulable.</source>
        <translation>Hält Pods von Knoten fern, die als unschedulable markiert sind.</translation>
    </message>
    <message>
        <source>Default spread</source>
        <translation>Standardverteilung</translation>
    </message>
    <message>
        <source>How the pods of a Service or controller are spread if they do not say.</source>
        <translation>Wie die Pods eines Service oder Controllers verteilt werden, wenn sie nichts angeben.</translation>
    </message>
    <message>
        <source>over nodes and zones</source>
        <translation>über Knoten und Zonen</translation>
    </message>
    <message>
        <source>only as the profile lists</source>
        <translation>nur wie im Profil aufgeführt</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Evens out matching pods over nodes, zones or other domains.</source>
        <translation>Verteilt passende Pods gleichmäßig über Knoten, Zonen oder andere Domänen.</translation>
    </message>
    <message>
        <source>Node names</source>
        <translation>Knotennamen</translation>
    </message>
    <message>
        <source>The scheduler plugin %1 is not modelled, and is left out.</source>
        <translation>Das Scheduler-Plugin %1 ist nicht modelliert und entfällt.</translation>
    </message>
    <message>
        <source>The plugin&apos;s score, from 0 to 100, is multiplied by this.</source>
        <translation>Die Punkte des Plugins, 0 bis 100, werden hiermit multipliziert.</translation>
    </message>
    <message>
        <source>Count reclaimable resources</source>
        <translation>Rückgewinnbare Ressourcen zählen</translation>
    </message>
    <message>
        <source>Checks reclaimed CPU and memory against what Katalyst offers on the node, although the Node does not list them.</source>
        <translation>Prüft reclaimed-CPU und -Speicher gegen das, was Katalyst auf dem Knoten anbietet, obwohl der Node sie nicht aufführt.</translation>
    </message>
    <message>
        <source>Filter nodes</source>
        <translation>Knoten filtern</translation>
    </message>
    <message>
        <source>Score nodes</source>
        <translation>Knoten bewerten</translation>
    </message>
    <message>
        <source>defaultConstraints need defaultingType: List</source>
        <translation>defaultConstraints brauchen defaultingType: List</translation>
    </message>
    <message numerus="yes">
        <source>With the pod, %1 would hold %n matching pod(s) and the emptiest domain %2: a skew of %3, where %4 is allowed.</source>
        <translation>
            <numerusform>Mit dem Pod hätte %1 %n passenden Pod und die leerste Domäne %2: eine Schieflage von %3, erlaubt ist %4.</numerusform>
            <numerusform>Mit dem Pod hätte %1 %n passende Pods und die leerste Domäne %2: eine Schieflage von %3, erlaubt ist %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pod is spread over the label %1, which the node lacks.</source>
        <translation>Der Pod wird über das Label %1 verteilt, das dem Knoten fehlt.</translation>
    </message>
    <message>
        <source>uneven spread</source>
        <translation>ungleich verteilt</translation>
    </message>
    <message>
        <source>no label %1</source>
        <translation>kein Label %1</translation>
    </message>
    <message>
        <source>a topology label is missing</source>
        <translation>ein Topologie-Label fehlt</translation>
    </message>
    <message>
        <source>100 × (%1 + %2 − %3) ÷ %1</source>
        <translation>100 × (%1 + %2 − %3) ÷ %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) × ln(%1 + 2) + %2</source>
        <translation>
            <numerusform>%n Pod × ln(%1 + 2) + %2</numerusform>
            <numerusform>%n Pods × ln(%1 + 2) + %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Häufung</translation>
    </message>
    <message>
        <source>the sum, rounded</source>
        <translation>die Summe, gerundet</translation>
    </message>
    <message>
        <source>Each row is matching pods × ln(domains + 2) + (maxSkew − 1). Less crowding scores higher.</source>
        <translation>Jede Zeile ist passende Pods × ln(Domänen + 2) + (maxSkew − 1). Weniger Häufung bringt mehr Punkte.</translation>
    </message>
    <message>
        <source>The pod states no spread, so the scheduler spreads the pods of its Services and controller: %1.</source>
        <translation>Der Pod gibt keine Verteilung an, daher verteilt der Scheduler die Pods seiner Services und seines Controllers: %1.</translation>
    </message>
    <message>
        <source>The node has the taint %1, which the pod does not tolerate.</source>
        <translation>Der Knoten hat den Taint %1, den der Pod nicht toleriert.</translation>
    </message>
    <message>
        <source>taint %1</source>
        <translation>Taint %1</translation>
    </message>
    <message>
        <source>Taints</source>
        <translation>Taints</translation>
    </message>
    <message>
        <source>soft, and not tolerated</source>
        <translation>weich und nicht toleriert</translation>
    </message>
    <message>
        <source>100 − 100 × %1 ÷ %2</source>
        <translation>100 − 100 × %1 ÷ %2</translation>
    </message>
    <message>
        <source>Keeps pods off nodes whose taints they do not tolerate.</source>
        <translation>Hält Pods von Knoten fern, deren Taints sie nicht tolerieren.</translation>
    </message>
    <message>
        <source>volume elsewhere</source>
        <translation>Volume anderswo</translation>
    </message>
    <message>
        <source>Volumes</source>
        <translation>Volumes</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>all nodes that pass tie</source>
        <translation>alle verbliebenen Knoten gleichauf</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>over the nodes that pass</source>
        <translation>über die verbliebenen Knoten</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>the points of a shape must be in rising order of utilization</source>
        <translation>die Punkte einer Kurve (shape) müssen nach steigender Auslastung geordnet sein</translation>
    </message>
    <message>
        <source>RequestedToCapacityRatio needs a shape with at least one point</source>
        <translation>RequestedToCapacityRatio braucht eine Kurve (shape) mit mindestens einem Punkt</translation>
    </message>
    <message>
        <source>write a shape as utilisation:score pairs, such as %1</source>
        <translation>schreiben Sie eine Kurve als Paare Auslastung:Punkte, etwa %1</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Least allocated spreads pods out, most allocated packs them together, and a curve gives each utilisation a score of your own.</source>
        <translation>„Wenig belegt“ verteilt Pods, „stark belegt“ packt sie zusammen, und eine Kurve gibt jeder Auslastung eigene Punkte.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Pairs of a utilisation from 0 to 100 and its score from 0 to 10, joined by straight lines.</source>
        <translation>Paare aus einer Auslastung von 0 bis 100 und ihren Punkten von 0 bis 10, durch Geraden verbunden.</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Gewicht von %1</translation>
    </message>
    <message>
        <source>How much this resource counts in the score; 0 leaves it out.</source>
        <translation>Wie stark diese Ressource in der Bewertung zählt; 0 lässt sie weg.</translation>
    </message>
    <message>
        <source>at least one resource must count in the score</source>
        <translation>mindestens eine Ressource muss in der Bewertung zählen</translation>
    </message>
    <message>
        <source>The node has none of the resources that are scored.</source>
        <translation>Der Knoten hat keine der bewerteten Ressourcen.</translation>
    </message>
    <message>
        <source>%1 free ÷ %2 × 100</source>
        <translation>%1 frei ÷ %2 × 100</translation>
    </message>
    <message>
        <source>%1 used ÷ %2 × 100</source>
        <translation>%1 belegt ÷ %2 × 100</translation>
    </message>
    <message>
        <source>the curve at %1</source>
        <translation>die Kurve bei %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>A resource that scores 0 is left out of the mean.</source>
        <translation>Eine Ressource mit 0 Punkten geht nicht ins Mittel ein.</translation>
    </message>
    <message>
        <source>standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>|%1 − %2| ÷ 2</source>
        <translation>|%1 − %2| ÷ 2</translation>
    </message>
    <message>
        <source>nothing to compare</source>
        <translation>nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>Ungleichgewicht</translation>
    </message>
    <message>
        <source>(1 − %1) × 100</source>
        <translation>(1 − %1) × 100</translation>
    </message>
    <message>
        <source>least allocated</source>
        <translation>wenig belegt</translation>
    </message>
    <message>
        <source>most allocated</source>
        <translation>stark belegt</translation>
    </message>
    <message>
        <source>utilisation curve</source>
        <translation>Auslastungskurve</translation>
    </message>
    <message>
        <source>%1 used ÷ %2</source>
        <translation>%1 belegt ÷ %2</translation>
    </message>
    <message>
        <source>The amounts are requests, with this pod on the node.</source>
        <translation>Die Mengen sind Anforderungen, mit diesem Pod auf dem Knoten.</translation>
    </message>
    <message>
        <source>A container that requests no %1 counts as %2. That adds %3 for this pod and %4 for those on the node.</source>
        <translation>Ein Container ohne Anforderung an %1 zählt mit %2. Das ergibt zusätzlich %3 für diesen Pod und %4 für die auf dem Knoten.</translation>
    </message>
    <message>
        <source>there is no scheduler &quot;%1&quot;; use one of %2</source>
        <translation>es gibt keinen Scheduler „%1“; möglich sind: %2</translation>
    </message>
    <message>
        <source>no scheduler</source>
        <translation>kein Scheduler</translation>
    </message>
    <message>
        <source>The pod is being deleted, so no scheduler tries it.</source>
        <translation>Der Pod wird gerade gelöscht, daher versucht es kein Scheduler mit ihm.</translation>
    </message>
    <message>
        <source>being deleted</source>
        <translation>wird gelöscht</translation>
    </message>
    <message>
        <source>The pod has scheduling gates, so no scheduler tries it until they are removed.</source>
        <translation>Der Pod hat Scheduling-Gates; bis sie entfernt sind, versucht es kein Scheduler mit ihm.</translation>
    </message>
    <message>
        <source>pod is gated</source>
        <translation>Pod hat Gates</translation>
    </message>
    <message>
        <source>The scheduler %1 does not work with the agents of these nodes: %2. Choose the scheduler %3, or give the nodes another agent.</source>
        <translation>Der Scheduler %1 arbeitet nicht mit den Agenten dieser Knoten: %2. Wählen Sie den Scheduler %3 oder geben Sie den Knoten einen anderen Agenten.</translation>
    </message>
    <message>
        <source>The node must match %1, but has %2=%3.</source>
        <translation>Der Knoten muss %1 erfüllen, hat aber %2=%3.</translation>
    </message>
    <message>
        <source>The node must match %1, but has no such label.</source>
        <translation>Der Knoten muss %1 erfüllen, hat aber kein solches Label.</translation>
    </message>
    <message>
        <source>An empty node affinity term matches no node.</source>
        <translation>Ein leerer Term der Knotenaffinität passt zu keinem Knoten.</translation>
    </message>
    <message>
        <source>It matches none of the other terms either.</source>
        <translation>Er erfüllt auch keinen der anderen Terme.</translation>
    </message>
    <message>
        <source>low %1</source>
        <translation>%1 knapp</translation>
    </message>
    <message>
        <source>Enough %1: the pod needs %2, with %3 of %4 free.</source>
        <translation>Genug %1: Der Pod braucht %2; frei sind %3 von %4.</translation>
    </message>
    <message>
        <source>Not enough %1: the pod needs %2, with %3 of %4 free.</source>
        <translation>Zu wenig %1: Der Pod braucht %2; frei sind %3 von %4.</translation>
    </message>
    <message>
        <source>The node has no %1, and the pod needs %2.</source>
        <translation>%1 gibt es auf dem Knoten nicht, und der Pod braucht %2.</translation>
    </message>
    <message>
        <source>skipUnpinnedResources is ignored, since the real plugin has no such argument: it turns pods away from a single-numa-node node that does not pin both CPUs and memory.</source>
        <translation>skipUnpinnedResources wird ignoriert, da das echte Plugin kein solches Argument hat: Es weist Pods von einem single-numa-node-Knoten ab, der nicht CPUs und Speicher pinnt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {is|are} nominated to this node and {waits|wait} for room, so {it counts|they count} as running here.</source>
        <translation>
            <numerusform>%1 ist für diesen Knoten nominiert und wartet auf Platz, zählt also als hier laufend.</numerusform>
            <numerusform>%1 sind für diesen Knoten nominiert und warten auf Platz, zählen also als hier laufend.</numerusform>
        </translation>
    </message>
    <message>
        <source>With nominated pods</source>
        <translation>Mit nominierten Pods</translation>
    </message>
    <message>
        <source>Preemption</source>
        <translation>Preemption</translation>
    </message>
    <message>
        <source>Makes room for a pod that no node takes, by evicting pods of lower priority.</source>
        <translation>Schafft Platz für einen Pod, den kein Knoten nimmt, indem es Pods niedrigerer Priorität verdrängt.</translation>
    </message>
    <message>
        <source>The pod has a RestartAllContainers rule, and the node&apos;s kubelet, of version %1, does not declare that it can follow one.</source>
        <translation>Der Pod hat eine RestartAllContainers-Regel, und das Kubelet des Knotens, Version %1, gibt nicht an, dass es sie befolgen kann.</translation>
    </message>
    <message>
        <source>feature missing</source>
        <translation>Funktion fehlt</translation>
    </message>
    <message>
        <source>Declared features</source>
        <translation>Angegebene Funktionen</translation>
    </message>
    <message>
        <source>Keeps pods off nodes whose kubelet lacks a feature that they need.</source>
        <translation>Hält Pods von Knoten fern, deren Kubelet eine benötigte Funktion fehlt.</translation>
    </message>
    <message>
        <source>Evict pods of lower priority</source>
        <translation>Pods niedrigerer Priorität verdrängen</translation>
    </message>
    <message>
        <source>With the pod</source>
        <translation>Mit dem Pod</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>Ohne ihn</translation>
    </message>
    <message>
        <source>the same formula</source>
        <translation>dieselbe Formel</translation>
    </message>
    <message>
        <source>50 + (50 + %1 − %2) ÷ 2</source>
        <translation>50 + (50 + %1 − %2) ÷ 2</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %2 ÷ %3 {node|nodes}</source>
        <translation>
            <numerusform>%1 × %2 ÷ %3 Knoten</numerusform>
            <numerusform>%1 × %2 ÷ %3 Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Weight of required affinity</source>
        <translation>Gewicht zwingender Affinität</translation>
    </message>
    <message>
        <source>not the named node</source>
        <translation>nicht der genannte Knoten</translation>
    </message>
    <message>
        <source>labels differ</source>
        <translation>Labels passen nicht</translation>
    </message>
    <message>
        <source>Does not match</source>
        <translation>Verfehlt</translation>
    </message>
    <message numerus="yes">
        <source>The emptiest counts as 0, because the pod wants %1 {domain|domains} and finds only %2.</source>
        <translation>
            <numerusform>Die leerste zählt als 0, weil der Pod %1 Domäne will und nur %2 findet.</numerusform>
            <numerusform>Die leerste zählt als 0, weil der Pod %1 Domänen will und nur %2 findet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pod asks for the scheduler %1, of which the input shows nothing. Add it, or give the pod another.</source>
        <translation>Der Pod verlangt den Scheduler %1, von dem die Eingabe nichts zeigt. Fügen Sie ihn hinzu oder geben Sie dem Pod einen anderen.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message>
        <source>%1 gets no score, since a filter turns it down: %2.</source>
        <translation>%1 erhält keine Punkte, da ein Filter ihn aussortiert: %2.</translation>
    </message>
    <message>
        <source>%1 ties with %2 in every plugin.</source>
        <translation>%1 liegt in jedem Plugin gleichauf mit %2.</translation>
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
        <translation>%1 liegt %4 vor %2: %3.</translation>
    </message>
    <message>
        <source>%1 is %4 behind %2: %3.</source>
        <translation>%1 liegt %4 hinter %2: %3.</translation>
    </message>
    <message>
        <source>%1 ties with %2: %3.</source>
        <translation>%1 liegt gleichauf mit %2: %3.</translation>
    </message>
    <message>
        <source>refuses</source>
        <translation>lehnt ab</translation>
    </message>
    <message>
        <source>split</source>
        <translation>verstreut</translation>
    </message>
    <message>
        <source>Skipped, since this pod asks for nothing that they score: %1.</source>
        <translation>Übersprungen, da dieser Pod nichts anfordert, was sie bewerten: %1.</translation>
    </message>
    <message>
        <source>Scores for %1</source>
        <translation>Punkte für %1</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>if scheduled again</source>
        <translation>bei erneutem Scheduling</translation>
    </message>
    <message>
        <source>Select a pod, or start to drag one, to see how the scheduler ranks the nodes for it.</source>
        <translation>Wählen oder ziehen Sie einen Pod, um zu sehen, wie der Scheduler die Knoten für ihn einstuft.</translation>
    </message>
    <message>
        <source>First its filters turn down the nodes where the pod cannot go. Then each plugin gives the rest points, and the highest total wins. The sums appear here.</source>
        <translation>Zuerst sortieren seine Filter die Knoten aus, auf die der Pod nicht kann. Dann vergibt jedes Plugin Punkte an die übrigen, und die höchste Summe gewinnt. Die Summen erscheinen hier.</translation>
    </message>
    <message>
        <source>Only %1 passes the filters, so it wins whatever its score.</source>
        <translation>Nur %1 besteht die Filter und gewinnt daher unabhängig von den Punkten.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: skipped</source>
        <translation>%1: übersprungen</translation>
    </message>
    <message>
        <source>These plugins give every node the same. %1</source>
        <translation>Diese Plugins geben jedem Knoten gleich viel. %1</translation>
    </message>
    <message>
        <source>No node passes the filters, so there is nothing to score. Nodes turned down, by cause:</source>
        <translation>Kein Knoten besteht die Filter, daher gibt es nichts zu bewerten. Aussortierte Knoten nach Ursache:</translation>
    </message>
    <message>
        <source>In the scheduler&apos;s words: %1</source>
        <translation>In den Worten des Schedulers: %1</translation>
    </message>
    <message>
        <source>The scheduler would evict pods from %1. It chooses that node by the victims, not by scores.</source>
        <translation>Der Scheduler würde Pods von %1 verdrängen. Er wählt diesen Knoten nach den Verdrängten, nicht nach Punkten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {point|points}</source>
        <translation>
            <numerusform>%1 Punkt</numerusform>
            <numerusform>%1 Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>tied</source>
        <translation>gleichauf</translation>
    </message>
    <message>
        <source>joint rank %1 with %2</source>
        <translation>Rang %1, gleichauf, %2</translation>
    </message>
    <message>
        <source>rank %1 with %2</source>
        <translation>Rang %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 {node ties|nodes tie} for first place; a real scheduler may pick any of them.</source>
        <translation>
            <numerusform>%1 Knoten liegen gleichauf vorn; ein echter Scheduler kann jeden davon wählen.</numerusform>
            <numerusform>%1 Knoten liegen gleichauf vorn; ein echter Scheduler kann jeden davon wählen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 for every node</source>
        <translation>%1: %2 für jeden Knoten</translation>
    </message>
    <message>
        <source>Other plugins</source>
        <translation>Andere Plugins</translation>
    </message>
</context>
<context>
    <name>selector</name>
    <message>
        <source>this string has no closing quote</source>
        <translation>dieser Zeichenkette fehlt das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>CEL has no such escape; double the backslash, or put r before the string</source>
        <translation>CEL kennt diese Escape-Sequenz nicht; verdoppeln Sie den Backslash oder setzen Sie r vor die Zeichenkette</translation>
    </message>
    <message>
        <source>“%1” must be “%1%1”</source>
        <translation>„%1“ muss „%1%1“ heißen</translation>
    </message>
    <message>
        <source>“%1” has no meaning in CEL</source>
        <translation>„%1“ hat in CEL keine Bedeutung</translation>
    </message>
    <message>
        <source>the CEL expression is wrong at its line %1, column %2: %3</source>
        <translation>der CEL-Ausdruck ist in seiner Zeile %1, Spalte %2 fehlerhaft: %3</translation>
    </message>
    <message>
        <source>there is no variable “%1”, only “device”</source>
        <translation>es gibt keine Variable „%1“, nur „device“</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>er endet zu früh</translation>
    </message>
    <message>
        <source>“%1” is not expected here</source>
        <translation>„%1“ wird hier nicht erwartet</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>er ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>a device has no “%1”, only driver, attributes, capacity and allowMultipleAllocations</source>
        <translation>ein Gerät hat kein „%1“, nur driver, attributes, capacity und allowMultipleAllocations</translation>
    </message>
    <message>
        <source>this is not a regular expression: %1</source>
        <translation>dies ist kein regulärer Ausdruck: %1</translation>
    </message>
    <message>
        <source>the number %1 is out of range</source>
        <translation>die Zahl %1 liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>has() takes a field after a dot; for a key in brackets, use “in”</source>
        <translation>has() nimmt ein Feld nach einem Punkt; für einen Schlüssel in Klammern verwenden Sie „in“</translation>
    </message>
    <message>
        <source>the CEL expression is longer than the %1 that Kubernetes allows</source>
        <translation>der CEL-Ausdruck ist länger als die %1, die Kubernetes erlaubt</translation>
    </message>
</context>
<context>
    <name>selectors</name>
    <message>
        <source>%1 must be from 0 to %2</source>
        <translation>%1 muss zwischen 0 und %2 liegen</translation>
    </message>
    <message>
        <source>%1 must be one of %2, but is &quot;%3&quot;</source>
        <translation>%1 muss einer der Werte %2 sein, ist aber „%3“</translation>
    </message>
</context>
<context>
    <name>size</name>
    <message>
        <source>more than %1 machines of type %2 would be needed</source>
        <translation>mehr als %1 Maschinen vom Typ %2 wären nötig</translation>
    </message>
    <message>
        <source>choose at least one machine type</source>
        <translation>wählen Sie mindestens einen Maschinentyp</translation>
    </message>
    <message>
        <source>there are no pods to buy machines for</source>
        <translation>es gibt keine Pods, für die Maschinen zu kaufen wären</translation>
    </message>
    <message>
        <source>the growth and the highest use must be above 0, and the use at most 100%</source>
        <translation>Wachstum und maximale Nutzung müssen über 0 liegen, die Nutzung höchstens bei 100 %</translation>
    </message>
    <message>
        <source>that would be more than %1 pods</source>
        <translation>das wären mehr als %1 Pods</translation>
    </message>
    <message>
        <source>a zone cannot be lost where there is only one</source>
        <translation>die einzige Zone darf nicht ausfallen</translation>
    </message>
    <message>
        <source>mix</source>
        <translation>Mix</translation>
    </message>
    <message>
        <source>Buy %1.</source>
        <translation>Kaufen Sie %1.</translation>
    </message>
    <message>
        <source>The options, best first</source>
        <translation>Die Optionen, die beste zuerst</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Best order</source>
        <translation>Beste Reihenfolge</translation>
    </message>
    <message>
        <source>Lower bound</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>Pods left out</source>
        <translation>Pods ohne Platz</translation>
    </message>
    <message>
        <source>CPU use</source>
        <translation>CPU-Nutzung</translation>
    </message>
    <message>
        <source>Memory use</source>
        <translation>Speichernutzung</translation>
    </message>
    <message>
        <source>Unused CPUs</source>
        <translation>CPUs ungenutzt</translation>
    </message>
    <message>
        <source>Unused memory</source>
        <translation>Speicher ungenutzt</translation>
    </message>
    <message>
        <source>Unused GPUs</source>
        <translation>GPUs ungenutzt</translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation>GPU-Nutzung</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>%1 (not all pods)</source>
        <translation>%1 (nicht alle Pods)</translation>
    </message>
    <message>
        <source>Without a price for every type, the options are ranked by the capacity bought.</source>
        <translation>Ohne Preis für jeden Typ werden die Optionen nach gekaufter Kapazität geordnet.</translation>
    </message>
    <message>
        <source>The hardware or the settings of type %1 are assumed.</source>
        <translation>Hardware oder Einstellungen des Typs %1 sind angenommen.</translation>
    </message>
    <message>
        <source>What should we buy?</source>
        <translation>Was sollen wir kaufen?</translation>
    </message>
    <message>
        <source>Replace the nodes with %1</source>
        <translation>Die Knoten durch %1 ersetzen</translation>
    </message>
    <message>
        <source>today&apos;s types</source>
        <translation>heutige Typen</translation>
    </message>
    <message>
        <source>the types given</source>
        <translation>die angegebenen Typen</translation>
    </message>
    <message>
        <source>cheapest types</source>
        <translation>günstigste Typen</translation>
    </message>
    <message numerus="yes">
        <source>With other types, you need %n node(s), and have %1.</source>
        <translation>
            <numerusform>Mit anderen Typen brauchen Sie %n Knoten und haben %1.</numerusform>
            <numerusform>Mit anderen Typen brauchen Sie %n Knoten und haben %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need {the node|the %n nodes} that you have.</source>
        <translation>
            <numerusform>Sie brauchen den Knoten, den Sie haben.</numerusform>
            <numerusform>Sie brauchen die %n Knoten, die Sie haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n node(s), and have %1.</source>
        <translation>
            <numerusform>Sie brauchen %n Knoten und haben %1.</numerusform>
            <numerusform>Sie brauchen %n Knoten und haben %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these machines would run any of the pods: %1.</source>
        <translation>Keine dieser Maschinen würde einen der Pods ausführen: %1.</translation>
    </message>
    <message>
        <source>%1 a month</source>
        <translation>%1 im Monat</translation>
    </message>
    <message>
        <source>%1 That costs %2.</source>
        <translation>%1 Das kostet %2.</translation>
    </message>
    <message>
        <source>%1 That costs %2, against %3 now.</source>
        <translation>%1 Das kostet %2, gegenüber heute %3.</translation>
    </message>
    <message numerus="yes">
        <source>Even so, %n pod(s) would not run, {namely|such as} %1: %2.</source>
        <translation>
            <numerusform>Trotzdem liefe %n Pod nicht, nämlich %1: %2.</numerusform>
            <numerusform>Trotzdem liefen %n Pods nicht, etwa %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No number of nodes makes %n {loss|losses} safe. Losing %1 strands %2: %3.</source>
        <translation>
            <numerusform>Auch noch so viele Knoten fangen %n Ausfall nicht ab. Fällt %1 aus, bleibt %2 ohne Platz: %3.</numerusform>
            <numerusform>Auch noch so viele Knoten fangen %n Ausfälle nicht ab. Fällt %1 aus, bleibt %2 ohne Platz: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes a fresh start: no node can be drained away as the pods lie now.</source>
        <translation>Das verlangt einen Neuanfang: So wie die Pods jetzt liegen, lässt sich kein Knoten leeren und entfernen.</translation>
    </message>
    <message numerus="yes">
        <source>Draining gets there: %n node(s) can go.</source>
        <translation>
            <numerusform>Leeren genügt: %n Knoten ist entbehrlich.</numerusform>
            <numerusform>Leeren genügt: %n Knoten sind entbehrlich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is for a fresh start. By draining alone, %n node(s) can go.</source>
        <translation>
            <numerusform>Das gilt für einen Neuanfang. Durch Leeren allein ist %n Knoten entbehrlich.</numerusform>
            <numerusform>Das gilt für einen Neuanfang. Durch Leeren allein sind %n Knoten entbehrlich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) can be drained away.</source>
        <translation>
            <numerusform>%n Knoten lässt sich leeren und entfernen.</numerusform>
            <numerusform>%n Knoten lassen sich leeren und entfernen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 That saves %2.</source>
        <translation>%1 Das spart %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 Waiting pods or the margins then still need %n new node(s).</source>
        <translation>
            <numerusform>%1 Wartende Pods oder die Reserven brauchen dann noch %n neuen Knoten.</numerusform>
            <numerusform>%1 Wartende Pods oder die Reserven brauchen dann noch %n neue Knoten.</numerusform>
        </translation>
    </message>
    <message>
        <source>At %1 a month, no pool runs out within 10 years.</source>
        <translation>Bei %1 im Monat wird in 10 Jahren kein Pool zu klein.</translation>
    </message>
    <message numerus="yes">
        <source>At %1 a month, %2 runs out first, in %n month(s).</source>
        <translation>
            <numerusform>Bei %1 im Monat wird %2 zuerst zu klein, in %n Monat.</numerusform>
            <numerusform>Bei %1 im Monat wird %2 zuerst zu klein, in %n Monaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fresh start begins on as many nodes as the totals need, and adds one whenever a pod finds no room, as a cluster autoscaler does. It never asks for more than today&apos;s placement, once compacted, is seen to need.</source>
        <translation>Ein Neuanfang beginnt mit so vielen Knoten, wie die Summen verlangen, und fügt wie ein Cluster-Autoscaler einen hinzu, sobald ein Pod keinen Platz findet. Er verlangt nie mehr, als die heutige Platzierung nach dem Verdichten nachweislich braucht.</translation>
    </message>
    <message>
        <source>At most %1 of each pool&apos;s CPUs, memory and GPUs are requested, even after a loss.</source>
        <translation>Höchstens %1 der CPUs, des Speichers und der GPUs jedes Pools sind angefordert, auch nach einem Ausfall.</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) of any pool may be lost.</source>
        <translation>
            <numerusform>%n Knoten eines beliebigen Pools darf ausfallen.</numerusform>
            <numerusform>%n Knoten eines beliebigen Pools dürfen ausfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pool runs out when today&apos;s nodes, with copies of its pods added month by month, no longer run them all with these margins.</source>
        <translation>Ein Pool ist zu klein, wenn die heutigen Knoten seine Pods, Monat für Monat um Kopien vermehrt, nicht mehr alle mit diesen Reserven ausführen.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n priced type(s), each pool tries up to %1 of its own cloud and architecture, where totals promise a saving. A CPU or a GPU counts the same on any type.</source>
        <translation>
            <numerusform>Von %n Typ mit Preis probiert jeder Pool bis zu %1 seiner eigenen Cloud und Architektur, wo die Summen eine Ersparnis versprechen. Eine CPU oder GPU zählt auf jedem Typ gleich.</numerusform>
            <numerusform>Von %n Typen mit Preis probiert jeder Pool bis zu %1 seiner eigenen Cloud und Architektur, wo die Summen eine Ersparnis versprechen. Eine CPU oder GPU zählt auf jedem Typ gleich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start afresh on %n node(s)</source>
        <translation>
            <numerusform>Auf %n Knoten neu anfangen</numerusform>
            <numerusform>Auf %n Knoten neu anfangen</numerusform>
        </translation>
    </message>
    <message>
        <source>Place the pending pods</source>
        <translation>Wartende Pods platzieren</translation>
    </message>
    <message numerus="yes">
        <source>Change the pools to %n node(s)</source>
        <translation>
            <numerusform>Pools auf %n Knoten ändern</numerusform>
            <numerusform>Pools auf %n Knoten ändern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start afresh on %n node(s): %1</source>
        <translation>
            <numerusform>Auf %n Knoten neu anfangen: %1</numerusform>
            <numerusform>Auf %n Knoten neu anfangen: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drain and remove %n node(s)</source>
        <translation>
            <numerusform>%n Knoten leeren und entfernen</numerusform>
            <numerusform>%n Knoten leeren und entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n {loss was|losses were} played on this fleet, and none strands a pod.</source>
        <translation>
            <numerusform>%n Ausfall wurde auf dieser Flotte durchgespielt und lässt keinen Pod ohne Platz.</numerusform>
            <numerusform>%n Ausfälle wurden auf dieser Flotte durchgespielt, und keiner lässt einen Pod ohne Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>No room is kept for the loss of a node or a zone.</source>
        <translation>Für den Ausfall eines Knotens oder einer Zone wird kein Platz freigehalten.</translation>
    </message>
    <message>
        <source>not in 10 years</source>
        <translation>nicht in 10 Jahren</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message numerus="yes">
        <source>in %n month(s)</source>
        <translation>
            <numerusform>in %n Monat</numerusform>
            <numerusform>in %n Monaten</numerusform>
        </translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>Pools</translation>
    </message>
    <message>
        <source>Have</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Runs out</source>
        <translation>Erschöpft</translation>
    </message>
    <message>
        <source>Limited by</source>
        <translation>Begrenzt durch</translation>
    </message>
    <message>
        <source>Cost now</source>
        <translation>Kosten jetzt</translation>
    </message>
    <message>
        <source>Cost then</source>
        <translation>Kosten dann</translation>
    </message>
    <message>
        <source>After draining</source>
        <translation>Nach dem Leeren</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Nodes to drain</source>
        <translation>Zu leerende Knoten</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Pods to move</source>
        <translation>Umziehende Pods</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Ersparnis</translation>
    </message>
    <message>
        <source>Held nodes</source>
        <translation>Blockierte Knoten</translation>
    </message>
    <message>
        <source>Why it cannot be drained</source>
        <translation>Warum er sich nicht leeren lässt</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Unsafe losses</source>
        <translation>Kritische Ausfälle</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Ausfall</translation>
    </message>
    <message>
        <source>Types tried</source>
        <translation>Probierte Typen</translation>
    </message>
    <message>
        <source>Nodes in each pool</source>
        <translation>Knoten je Pool</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Can go</source>
        <translation>Entbehrlich</translation>
    </message>
    <message>
        <source>can go</source>
        <translation>entbehrlich</translation>
    </message>
    <message>
        <source>held</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>%1, even on a further %2</source>
        <translation>%1, auch auf einem weiteren %2</translation>
    </message>
    <message>
        <source>its selectors and tolerations allow no further node</source>
        <translation>seine Selektoren und Tolerations erlauben keinen weiteren Knoten</translation>
    </message>
    <message>
        <source>no node takes it when its turn comes</source>
        <translation>kein Knoten nimmt ihn, wenn er an der Reihe ist</translation>
    </message>
    <message>
        <source>the zone %1</source>
        <translation>die Zone %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other node(s)</source>
        <translation>
            <numerusform>%1 und %n weiterer Knoten</numerusform>
            <numerusform>%1 und %n weitere Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>its selectors and tolerations allow no such node</source>
        <translation>seine Selektoren und Tolerations erlauben keinen solchen Knoten</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1, with a zone lost</source>
        <translation>%1, bei Ausfall einer Zone</translation>
    </message>
    <message numerus="yes">
        <source>%1, with {a node|%n nodes} lost</source>
        <translation>
            <numerusform>%1, bei Ausfall eines Knotens</numerusform>
            <numerusform>%1, bei Ausfall von %n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>control plane</source>
        <translation>Control Plane</translation>
    </message>
    <message>
        <source>no pods</source>
        <translation>keine Pods</translation>
    </message>
    <message>
        <source>pods per node</source>
        <translation>Pods je Knoten</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>its selectors and tolerations allow no pool</source>
        <translation>seine Selektoren und Tolerations erlauben keinen Pool</translation>
    </message>
    <message>
        <source>other pods fill its node</source>
        <translation>andere Pods füllen seinen Knoten</translation>
    </message>
    <message>
        <source>it belongs to the control plane</source>
        <translation>er gehört zur Control Plane</translation>
    </message>
    <message>
        <source>%1 has no controller to bring it back</source>
        <translation>%1 hat keinen Controller, der ihn zurückbringt</translation>
    </message>
    <message>
        <source>%1, even on an empty %2</source>
        <translation>%1, auch auf einem leeren %2</translation>
    </message>
    <message>
        <source>no instance type has a price yet, so none can be the cheapest; give prices for the types to consider</source>
        <translation>noch hat kein Instanztyp einen Preis, also kann keiner der günstigste sein; geben Sie Preise für die infrage kommenden Typen an</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {is|are} placed after DaemonSets and reservations. Each pool is sized for the pods that it runs or would run today.</source>
        <translation>
            <numerusform>%n Pod wird nach DaemonSets und Reservierungen platziert. Jeder Pool wird für die Pods bemessen, die er heute ausführt oder ausführen würde.</numerusform>
            <numerusform>%n Pods werden nach DaemonSets und Reservierungen platziert. Jeder Pool wird für die Pods bemessen, die er heute ausführt oder ausführen würde.</numerusform>
        </translation>
    </message>
    <message>
        <source>The running and pending pods are multiplied by %1.</source>
        <translation>Die laufenden und wartenden Pods werden mit %1 multipliziert.</translation>
    </message>
    <message>
        <source>ResourceQuotas are taken to be raised from month to month.</source>
        <translation>Es wird angenommen, dass ResourceQuotas von Monat zu Monat angehoben werden.</translation>
    </message>
    <message>
        <source>No other type with a price was found to cost less.</source>
        <translation>Kein anderer Typ mit Preis erwies sich als günstiger.</translation>
    </message>
    <message>
        <source>%1 With those, the nodes cost %2.</source>
        <translation>%1 Mit diesen kosten die Knoten %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 {has|have} run out already: as the pods lie now, there is no room for those that wait, or for the margins.</source>
        <translation>
            <numerusform>%1 ist bereits zu klein: So wie die Pods jetzt liegen, fehlt der Platz für die wartenden oder für die Reserven.</numerusform>
            <numerusform>%1 sind bereits zu klein: So wie die Pods jetzt liegen, fehlt der Platz für die wartenden oder für die Reserven.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At %1 a month, %2 runs out next, in %n month(s).</source>
        <translation>
            <numerusform>Bei %1 im Monat wird als Nächstes %2 zu klein, in %n Monat.</numerusform>
            <numerusform>Bei %1 im Monat wird als Nächstes %2 zu klein, in %n Monaten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any one of %1 {zone|zones} may be lost.</source>
        <translation>
            <numerusform>%1 Zone darf ausfallen.</numerusform>
            <numerusform>Jede der %1 Zonen darf einzeln ausfallen.</numerusform>
        </translation>
    </message>
    <message>
        <source>In a large pool, only the loss of each zone&apos;s fullest nodes is tried, and not that of every set.</source>
        <translation>In einem großen Pool wird nur der Ausfall der vollsten Knoten jeder Zone erprobt, nicht der jeder Auswahl.</translation>
    </message>
</context>
<context>
    <name>splits</name>
    <message>
        <source>remote device</source>
        <translation>Remote-Gerät</translation>
    </message>
    <message>
        <source>shared core</source>
        <translation>gemeinsamer Kern</translation>
    </message>
    <message>
        <source>CPUs split</source>
        <translation>CPUs verstreut</translation>
    </message>
    <message>
        <source>containers apart</source>
        <translation>Container getrennt</translation>
    </message>
    <message>
        <source>remote memory</source>
        <translation>Remote-Speicher</translation>
    </message>
    <message>
        <source>remote NIC</source>
        <translation>Remote-NIC</translation>
    </message>
    <message>
        <source>The CPUs of container %1 lie on NUMA nodes %2, so part of its memory is always far.</source>
        <translation>Die CPUs von Container %1 liegen auf den NUMA-Knoten %2, daher ist ein Teil seines Speichers immer weit entfernt.</translation>
    </message>
    <message>
        <source>Its containers run on different NUMA nodes: %1.</source>
        <translation>Seine Container laufen auf verschiedenen NUMA-Knoten: %1.</translation>
    </message>
    <message>
        <source>Container %1 has its CPUs on NUMA %2, but its memory on NUMA %3.</source>
        <translation>Container %1 hat seine CPUs auf NUMA %2, aber seinen Speicher auf NUMA %3.</translation>
    </message>
    <message>
        <source>The devices of container %1 lie on NUMA nodes %2.</source>
        <translation>Die Geräte von Container %1 liegen auf den NUMA-Knoten %2.</translation>
    </message>
    <message>
        <source>Container %1 has its CPUs on NUMA %2, but its devices on NUMA %3.</source>
        <translation>Container %1 hat seine CPUs auf NUMA %2, aber seine Geräte auf NUMA %3.</translation>
    </message>
    <message>
        <source>Container %1 has its CPUs on NUMA %2, but its NIC on NUMA %3.</source>
        <translation>Container %1 hat seine CPUs auf NUMA %2, aber seine NIC auf NUMA %3.</translation>
    </message>
    <message numerus="yes">
        <source>{CPU|CPUs} %1 {shares a core|share cores} with another pod.</source>
        <translation>
            <numerusform>CPU %1 teilt einen Kern mit einem anderen Pod.</numerusform>
            <numerusform>Die CPUs %1 teilen Kerne mit einem anderen Pod.</numerusform>
        </translation>
    </message>
    <message>
        <source>Container %1 requests more memory than NUMA %2 has, so part of it will be far from its CPUs.</source>
        <translation>Container %1 fordert mehr Speicher an, als NUMA %2 hat; ein Teil davon liegt also weit von seinen CPUs entfernt.</translation>
    </message>
    <message>
        <source>Container %1 has its claimed CPUs on NUMA %2, but its other devices on NUMA %3. No constraint keeps them together.</source>
        <translation>Container %1 hat seine beanspruchten CPUs auf NUMA %2, aber seine anderen Geräte auf NUMA %3. Keine Bedingung hält sie zusammen.</translation>
    </message>
    <message>
        <source>Container %1 has its CPUs on NUMA %2, but its claimed devices on NUMA %3. CPUs are pinned without regard to claims.</source>
        <translation>Container %1 hat seine CPUs auf NUMA %2, aber seine beanspruchten Geräte auf NUMA %3. CPUs werden ohne Rücksicht auf Claims gepinnt.</translation>
    </message>
</context>
<context>
    <name>stage</name>
    <message>
        <source>Two threads on one core</source>
        <translation>Zwei Threads auf einem Kern</translation>
    </message>
    <message>
        <source>A and B take turns on one core, and need %1 times as long.</source>
        <translation>A und B wechseln sich auf einem Kern ab und brauchen %1-mal so lange.</translation>
    </message>
    <message>
        <source>A and B have a core each.</source>
        <translation>A und B haben je einen Kern.</translation>
    </message>
    <message>
        <source>A simple model, not a measurement: a core computes for one thread at a time, and for the other while the first waits. Real threads also share the core&apos;s caches.</source>
        <translation>Ein einfaches Modell, keine Messung: Ein Kern rechnet jeweils für einen Thread, und für den anderen, während der erste wartet. Echte Threads teilen auch die Caches des Kerns.</translation>
    </message>
    <message>
        <source>The same work, twice</source>
        <translation>Dieselbe Arbeit, zweimal</translation>
    </message>
    <message>
        <source>A core each</source>
        <translation>Je ein Kern</translation>
    </message>
    <message>
        <source>One core for both</source>
        <translation>Ein Kern für beide</translation>
    </message>
    <message>
        <source>Core %1</source>
        <translation>Kern %1</translation>
    </message>
    <message>
        <source>two threads</source>
        <translation>zwei Threads</translation>
    </message>
    <message>
        <source>one set of arithmetic units</source>
        <translation>ein Satz Rechenwerke</translation>
    </message>
    <message>
        <source>What each thread has been doing</source>
        <translation>Was jeder Thread getan hat</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>works</source>
        <translation>rechnet</translation>
    </message>
    <message>
        <source>waits for memory</source>
        <translation>wartet auf Daten</translation>
    </message>
    <message>
        <source>waits its turn</source>
        <translation>steht an</translation>
    </message>
    <message>
        <source>From core to core</source>
        <translation>Von Kern zu Kern</translation>
    </message>
    <message>
        <source>%1: a handover between A and B takes %2.</source>
        <translation>%1: Eine Übergabe zwischen A und B dauert %2.</translation>
    </message>
    <message>
        <source>The times are medians that the core-to-core-latency project measured on two AMD EPYC 7R13, drawn here in part. A simple model: the threads do nothing but pass one value.</source>
        <translation>Die Zeiten sind Mediane, die das Projekt core-to-core-latency auf zwei AMD EPYC 7R13 gemessen hat, hier im Ausschnitt. Ein einfaches Modell: Die Threads reichen nur einen Wert hin und her.</translation>
    </message>
    <message>
        <source>100 million handovers, in real time</source>
        <translation>100 Millionen Übergaben, in Echtzeit</translation>
    </message>
    <message>
        <source>Another L3 cache</source>
        <translation>Anderer L3-Cache</translation>
    </message>
    <message>
        <source>Socket %1</source>
        <translation>Sockel %1</translation>
    </message>
    <message>
        <source>for each handover</source>
        <translation>je Übergabe</translation>
    </message>
    <message>
        <source>core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>L3 cache</source>
        <translation>L3-Cache</translation>
    </message>
    <message>
        <source>wiring within the socket</source>
        <translation>Leitungen im Sockel</translation>
    </message>
    <message>
        <source>Near and far memory</source>
        <translation>Naher und entfernter Speicher</translation>
    </message>
    <message>
        <source>The threads run on socket %1 and their memory is on socket %2. A read takes %3.</source>
        <translation>Die Threads laufen auf Sockel %1, ihr Speicher liegt an Sockel %2. Ein Lesezugriff dauert %3.</translation>
    </message>
    <message>
        <source>%1 and %2 were measured on a two-socket Xeon by FD.io CSIT.</source>
        <translation>%1 und %2 hat FD.io CSIT auf einem Xeon mit zwei Sockeln gemessen.</translation>
    </message>
    <message>
        <source>%1 A simple model: only the waiting grows, and a busy link queues reads as that machine&apos;s memory did under load.</source>
        <translation>%1 Ein einfaches Modell: Nur das Warten wächst, und eine volle Verbindung staut Zugriffe wie der Speicher jener Maschine unter Last.</translation>
    </message>
    <message>
        <source>%1 A simple model, in slow motion: only the waiting grows with distance.</source>
        <translation>%1 Ein einfaches Modell, in Zeitlupe: Nur das Warten wächst mit der Entfernung.</translation>
    </message>
    <message>
        <source>Memory far away</source>
        <translation>Entfernter Speicher</translation>
    </message>
    <message>
        <source>the program&apos;s memory</source>
        <translation>Speicher des Programms</translation>
    </message>
    <message>
        <source>the program&apos;s threads</source>
        <translation>Threads des Programms</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>NUMA node %1</source>
        <translation>NUMA-Knoten %1</translation>
    </message>
    <message>
        <source>core %1</source>
        <translation>Kern %1</translation>
    </message>
    <message>
        <source>about %1 a read</source>
        <translation>ca. %1 je Zugriff</translation>
    </message>
    <message>
        <source>%1 a read</source>
        <translation>%1 je Zugriff</translation>
    </message>
    <message>
        <source>%1 measured, plus %2 of modelled queueing</source>
        <translation>%1 gemessen, dazu %2 Stau laut Modell</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>link between sockets</source>
        <translation>Verbindung der Sockel</translation>
    </message>
    <message>
        <source>Time spent waiting for memory</source>
        <translation>Wartezeit auf den Speicher</translation>
    </message>
    <message>
        <source>Other programs using the link</source>
        <translation>Andere Programme auf der Verbindung</translation>
    </message>
    <message>
        <source>drop it here</source>
        <translation>hier ablegen</translation>
    </message>
    <message>
        <source>A and B are on the same core.</source>
        <translation>A und B sind auf demselben Kern.</translation>
    </message>
    <message>
        <source>A and B are on two cores that share an L3 cache.</source>
        <translation>A und B sind auf zwei Kernen mit gemeinsamem L3-Cache.</translation>
    </message>
    <message>
        <source>A and B are on one socket, but share no L3 cache.</source>
        <translation>A und B sind auf einem Sockel, teilen aber keinen L3-Cache.</translation>
    </message>
    <message>
        <source>A and B are on different sockets.</source>
        <translation>A und B sind auf verschiedenen Sockeln.</translation>
    </message>
    <message>
        <source>the goal is met before anything is done</source>
        <translation>das Ziel ist schon erreicht, bevor etwas getan wurde</translation>
    </message>
    <message>
        <source>&quot;then&quot; does not meet the goal with these controls: %1</source>
        <translation>&quot;then&quot; erreicht das Ziel mit diesen Bedienelementen nicht: %1</translation>
    </message>
    <message>
        <source>The reads cross the link.</source>
        <translation>Die Lesezugriffe überqueren die Verbindung.</translation>
    </message>
    <message>
        <source>The threads and their memory are on the same socket.</source>
        <translation>Die Threads und ihr Speicher sind am selben Sockel.</translation>
    </message>
    <message>
        <source>It takes %1 times as long; the aim is at least %2.</source>
        <translation>Es dauert %1-mal so lange; das Ziel ist mindestens %2.</translation>
    </message>
    <message>
        <source>It takes %1 times as long; the aim is at most %2.</source>
        <translation>Es dauert %1-mal so lange; das Ziel ist höchstens %2.</translation>
    </message>
</context>
<context>
    <name>summary</name>
    <message>
        <source>--by takes pool, namespace, workload or label:KEY, not &quot;%1&quot;</source>
        <translation>--by nimmt pool, namespace, workload oder label:KEY, nicht „%1“</translation>
    </message>
    <message>
        <source>Most CPU first</source>
        <translation>Meiste CPU zuerst</translation>
    </message>
    <message>
        <source>Who asks for what?</source>
        <translation>Wer fordert was an?</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The requests of %n pending pod(s) are not counted.</source>
        <translation>
            <numerusform>Die Anforderungen von %n wartenden Pod sind nicht mitgezählt.</numerusform>
            <numerusform>Die Anforderungen von %n wartenden Pods sind nicht mitgezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has the label %1.</source>
        <translation>Nichts hat das Label %1.</translation>
    </message>
    <message>
        <source>CPUs in use: %1.</source>
        <translation>Genutzte CPUs: %1.</translation>
    </message>
    <message>
        <source>Memory in use: %1.</source>
        <translation>Genutzter Speicher: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n running pod(s) on %1: %2 of %3 and %4 of %5 are requested.</source>
        <translation>
            <numerusform>%n laufender Pod auf %1: %2 von %3 und %4 von %5 sind angefordert.</numerusform>
            <numerusform>%n laufende Pods auf %1: %2 von %3 und %4 von %5 sind angefordert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tables</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>Select a pod to see every node&apos;s verdict and scores here.</source>
        <translation>Wählen Sie einen Pod, um hier Urteil und Punkte jedes Knotens zu sehen.</translation>
    </message>
    <message>
        <source>Select two rows to see which plugins make the difference.</source>
        <translation>Wählen Sie zwei Zeilen, um zu sehen, welche Plugins den Unterschied machen.</translation>
    </message>
    <message>
        <source>Verdicts for %1</source>
        <translation>Urteile für %1</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>only the pods of namespace %1</source>
        <translation>nur die Pods des Namespace %1</translation>
    </message>
    <message>
        <source>filters and scores for every node</source>
        <translation>Filter und Punkte für jeden Knoten</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>as kubectl describe node counts them</source>
        <translation>gezählt wie bei kubectl describe node</translation>
    </message>
    <message>
        <source>drag a row onto a node to place or move the pod</source>
        <translation>Zeile auf einen Knoten ziehen, um den Pod zu platzieren oder zu verschieben</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s), with %1 of %2 and %3 of %4 requested.</source>
        <translation>
            <numerusform>%n Knoten; angefordert sind %1 von %2 und %3 von %4.</numerusform>
            <numerusform>%n Knoten; angefordert sind %1 von %2 und %3 von %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s), %1 of them pending, requesting %2 and %3 in all.</source>
        <translation>
            <numerusform>%n Pod, davon %1 wartend; angefordert sind insgesamt %2 und %3.</numerusform>
            <numerusform>%n Pods, davon %1 wartend; angefordert sind insgesamt %2 und %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>timeline</name>
    <message>
        <source>taken off</source>
        <translation>heruntergenommen</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>other change</source>
        <translation>andere Änderung</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Anfang</translation>
    </message>
    <message>
        <source>Each change that you make appears here.</source>
        <translation>Jede Ihrer Änderungen erscheint hier.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play the timeline</source>
        <translation>Zeitleiste abspielen</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
</context>
<context>
    <name>topology</name>
    <message>
        <source>%1 overlap: CPUs %2 are listed twice</source>
        <translation>%1 überlappen: Die CPUs %2 sind doppelt aufgeführt</translation>
    </message>
    <message>
        <source>%1 name CPUs %2, which are in no socket</source>
        <translation>%1 nennen die CPUs %2, die in keinem Sockel liegen</translation>
    </message>
    <message>
        <source>%1 has an entry without CPUs</source>
        <translation>%1 hat einen Eintrag ohne CPUs</translation>
    </message>
    <message>
        <source>NUMA id %1 is outside 0 to %2</source>
        <translation>die NUMA-ID %1 liegt nicht zwischen 0 und %2</translation>
    </message>
    <message>
        <source>the memory of NUMA node %1 is outside 0 to %2</source>
        <translation>der Speicher von NUMA-Knoten %1 liegt nicht zwischen 0 und %2</translation>
    </message>
    <message>
        <source>the hugepages of NUMA node %1 do not fit its memory</source>
        <translation>die Hugepages von NUMA-Knoten %1 passen nicht in seinen Speicher</translation>
    </message>
    <message>
        <source>NUMA node %1 is listed twice</source>
        <translation>NUMA-Knoten %1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>%1 is on NUMA node %2, which does not exist</source>
        <translation>%1 liegt auf NUMA-Knoten %2, den es nicht gibt</translation>
    </message>
    <message>
        <source>the device %1 is listed twice</source>
        <translation>das Gerät %1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>a machine needs a socket with CPUs, and a NUMA node</source>
        <translation>eine Maschine braucht einen Sockel mit CPUs und einen NUMA-Knoten</translation>
    </message>
    <message>
        <source>no NUMA node has CPUs</source>
        <translation>kein NUMA-Knoten hat CPUs</translation>
    </message>
    <message>
        <source>CPUs %1 are in no core</source>
        <translation>die CPUs %1 liegen in keinem Kern</translation>
    </message>
    <message>
        <source>the core of CPUs %1 lies in two sockets, NUMA nodes or L3 caches</source>
        <translation>der Kern der CPUs %1 liegt in zwei Sockeln, NUMA-Knoten oder L3-Caches</translation>
    </message>
    <message>
        <source>NUMA node %1 needs one distance for each NUMA node, %2 in all</source>
        <translation>NUMA-Knoten %1 braucht eine Distanz je NUMA-Knoten, insgesamt %2</translation>
    </message>
    <message numerus="yes">
        <source>the machine has %1 NUMA {node|nodes}; the limit is %2</source>
        <translation>
            <numerusform>die Maschine hat %1 NUMA-Knoten; die Grenze ist %2</numerusform>
            <numerusform>die Maschine hat %1 NUMA-Knoten; die Grenze ist %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>totals</name>
    <message>
        <source>Nodes: %1</source>
        <translation>Knoten: %1</translation>
    </message>
    <message>
        <source>%1 requested</source>
        <translation>%1 angefordert</translation>
    </message>
    <message>
        <source>%1 allocatable</source>
        <translation>%1 zuteilbar</translation>
    </message>
    <message>
        <source>%1 of them from your changes</source>
        <translation>%1 davon durch Ihre Änderungen</translation>
    </message>
    <message>
        <source>%1 refused by kubelets</source>
        <translation>%1 von Kubelets abgelehnt</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 laufend</translation>
    </message>
    <message>
        <source>None pending</source>
        <translation>Keiner wartet</translation>
    </message>
    <message>
        <source>%1 pending</source>
        <translation>%1 wartend</translation>
    </message>
</context>
<context>
    <name>upgrade</name>
    <message>
        <source>refused: %1</source>
        <translation>abgelehnt: %1</translation>
    </message>
    <message>
        <source>no longer refused</source>
        <translation>nicht mehr abgelehnt</translation>
    </message>
    <message>
        <source>That is on Kubernetes %1 already.</source>
        <translation>Das läuft bereits mit Kubernetes %1.</translation>
    </message>
    <message numerus="yes">
        <source>With Kubernetes %1, the kubelet would not start on %n node(s).</source>
        <translation>
            <numerusform>Mit Kubernetes %1 würde das Kubelet auf %n Knoten nicht starten.</numerusform>
            <numerusform>Mit Kubernetes %1 würde das Kubelet auf %n Knoten nicht starten.</numerusform>
        </translation>
    </message>
    <message>
        <source>With Kubernetes %1, no pod would be refused, pinned otherwise or sent elsewhere.</source>
        <translation>Mit Kubernetes %1 würde kein Pod abgelehnt, anders gepinnt oder anderswohin geschickt.</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would be refused</source>
        <translation>
            <numerusform>%n Pod würde abgelehnt</numerusform>
            <numerusform>%n Pods würden abgelehnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would fit nowhere when next scheduled</source>
        <translation>
            <numerusform>%n Pod fände beim nächsten Einplanen keinen Platz</numerusform>
            <numerusform>%n Pods fänden beim nächsten Einplanen keinen Platz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would be pinned otherwise</source>
        <translation>
            <numerusform>%n Pod würde anders gepinnt</numerusform>
            <numerusform>%n Pods würden anders gepinnt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would be sent elsewhere when next scheduled</source>
        <translation>
            <numerusform>%n Pod käme beim nächsten Einplanen anderswohin</numerusform>
            <numerusform>%n Pods kämen beim nächsten Einplanen anderswohin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) would now find room</source>
        <translation>
            <numerusform>%n Pod fände nun Platz</numerusform>
            <numerusform>%n Pods fänden nun Platz</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, und %2</translation>
    </message>
    <message>
        <source>With Kubernetes %1, %2.</source>
        <translation>Mit Kubernetes %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n pod(s). %2</source>
        <translation>
            <numerusform>%1, %n Pod. %2</numerusform>
            <numerusform>%1, %n Pods. %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The control plane goes from %1 to %2 too, since no kubelet may be newer than it. That bears on the pods of every pool.</source>
        <translation>Auch die Control Plane wechselt von %1 auf %2, da kein Kubelet neuer sein darf als sie. Das betrifft die Pods aller Pools.</translation>
    </message>
    <message numerus="yes">
        <source>%n kubelet(s) would be newer than the control plane, or more than three versions older. Kubernetes does not support that.</source>
        <translation>
            <numerusform>%n Kubelet wäre neuer als die Control Plane oder mehr als drei Versionen älter. Das unterstützt Kubernetes nicht.</numerusform>
            <numerusform>%n Kubelets wären neuer als die Control Plane oder mehr als drei Versionen älter. Das unterstützt Kubernetes nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pods that change</source>
        <translation>Betroffene Pods</translation>
    </message>
    <message>
        <source>on %1, %2</source>
        <translation>auf %1: %2</translation>
    </message>
    <message>
        <source>Kubelets that would not start</source>
        <translation>Kubelets, die nicht starten würden</translation>
    </message>
    <message>
        <source>Rules that differ</source>
        <translation>Abweichende Regeln</translation>
    </message>
    <message>
        <source>recordings</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>Quelltext</translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s) {changes|change}</source>
        <translation>
            <numerusform>%n Pod ändert sich</numerusform>
            <numerusform>%n Pods ändern sich</numerusform>
        </translation>
    </message>
    <message>
        <source>does not start</source>
        <translation>startet nicht</translation>
    </message>
    <message>
        <source>no change</source>
        <translation>keine Änderung</translation>
    </message>
    <message>
        <source>several rules together</source>
        <translation>mehrere Regeln zusammen</translation>
    </message>
    <message>
        <source>What changes if we upgrade?</source>
        <translation>Was ändert ein Upgrade?</translation>
    </message>
    <message>
        <source>Today: %1.</source>
        <translation>Heute: %1.</translation>
    </message>
    <message>
        <source>Each kubelet admits its pods again, in their order of arrival.</source>
        <translation>Jedes Kubelet lässt seine Pods erneut zu, in der Reihenfolge ihrer Ankunft.</translation>
    </message>
    <message>
        <source>Each pod is scheduled again by itself, while the others stay. It counts as sent elsewhere only if none of today&apos;s best nodes is among the best.</source>
        <translation>Jeder Pod wird für sich neu eingeplant, während die anderen bleiben. Als anderswohin geschickt gilt er nur, wenn keiner der heute besten Knoten unter den besten ist.</translation>
    </message>
    <message>
        <source>On %1, %2.</source>
        <translation>Auf %1: %2.</translation>
    </message>
    <message>
        <source>now fits on %1</source>
        <translation>passt nun auf %1</translation>
    </message>
    <message>
        <source>fits nowhere: %1</source>
        <translation>passt nirgends: %1</translation>
    </message>
    <message>
        <source>goes to %1, not %2</source>
        <translation>kommt auf %1 statt %2</translation>
    </message>
    <message>
        <source>Taking each pod by itself: %1</source>
        <translation>Jeder Pod für sich betrachtet: %1</translation>
    </message>
    <message>
        <source>What %1 changes</source>
        <translation>Was %1 ändert</translation>
    </message>
</context>
<context>
    <name>use</name>
    <message>
        <source>Prometheus answered with an error: %1</source>
        <translation>Prometheus hat mit einem Fehler geantwortet: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of use</source>
        <translation>„%1“ ist keine Nutzungsmenge</translation>
    </message>
    <message>
        <source>the two lines of a curve differ in length</source>
        <translation>die zwei Linien einer Kurve sind verschieden lang</translation>
    </message>
    <message>
        <source>%1 is not a time in seconds since 1970</source>
        <translation>%1 ist keine Zeit in Sekunden seit 1970</translation>
    </message>
    <message>
        <source>this is not a whole answer of Prometheus&apos; query API, with a list of series</source>
        <translation>dies ist keine vollständige Antwort der Abfrage-API von Prometheus mit einer Liste von Zeitreihen</translation>
    </message>
    <message>
        <source>these figures are neither cores nor bytes; ask Prometheus for %1 or for %2</source>
        <translation>diese Werte sind weder Kerne noch Bytes; fragen Sie Prometheus nach %1 oder nach %2</translation>
    </message>
    <message>
        <source>%1 is no measure of use; ask Prometheus for %2 or for %3</source>
        <translation>%1 ist kein Maß der Nutzung; fragen Sie Prometheus nach %2 oder nach %3</translation>
    </message>
    <message>
        <source>this answer of Prometheus holds no samples</source>
        <translation>diese Antwort von Prometheus enthält keine Messwerte</translation>
    </message>
    <message>
        <source>these series name no pods; end the query with %1</source>
        <translation>diese Zeitreihen nennen keine Pods; beenden Sie die Abfrage mit %1</translation>
    </message>
    <message>
        <source>one sample of a counter says nothing of use; ask Prometheus for %1</source>
        <translation>ein einzelner Messwert eines Zählers sagt nichts über die Nutzung; fragen Sie Prometheus nach %1</translation>
    </message>
    <message>
        <source>%1 names no metric; by their size, its figures are CPU cores.</source>
        <translation>%1 nennt keine Metrik; der Größe nach sind die Werte CPU-Kerne.</translation>
    </message>
    <message>
        <source>%1 names no metric; by their size, its figures are bytes of memory.</source>
        <translation>%1 nennt keine Metrik; der Größe nach sind die Werte Bytes an Speicher.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of %2 as kubectl top prints it, such as %3</source>
        <translation>„%1“ ist keine Menge von %2, wie kubectl top sie ausgibt, etwa %3</translation>
    </message>
    <message>
        <source>The use of whole nodes is skipped; give what %1 prints</source>
        <translation>Die Nutzung ganzer Knoten wird übersprungen; geben Sie die Ausgabe von %1 an</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) among those of kubectl top not understood, from line %1 on</source>
        <translation>
            <numerusform>%n Zeile unter denen von kubectl top nicht verstanden, ab Zeile %1</numerusform>
            <numerusform>%n Zeilen unter denen von kubectl top nicht verstanden, ab Zeile %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a table of kubectl top needs the columns %1</source>
        <translation>eine Tabelle von kubectl top braucht die Spalten %1</translation>
    </message>
    <message>
        <source>A snapshot of use is skipped, since there is a history</source>
        <translation>Eine Momentaufnahme der Nutzung wird übersprungen, da es einen Verlauf gibt</translation>
    </message>
    <message>
        <source>The figures of use name no namespace, and that of some pods cannot be told; kubectl top -A prints it.</source>
        <translation>Die Nutzungswerte nennen keinen Namespace, und der mancher Pods lässt sich nicht bestimmen; kubectl top -A gibt ihn aus.</translation>
    </message>
    <message>
        <source>it holds no figures of use</source>
        <translation>es enthält keine Nutzungswerte</translation>
    </message>
    <message>
        <source>none of the measured pods (%1) is in the cluster; give the use together with a dump of its cluster</source>
        <translation>keiner der gemessenen Pods (%1) ist im Cluster; geben Sie die Nutzung zusammen mit einem Dump ihres Clusters an</translation>
    </message>
    <message numerus="yes">
        <source>The use of %n pod(s) skipped, which no workload of the cluster accounts for: %1</source>
        <translation>
            <numerusform>Die Nutzung von %n Pod übersprungen, der zu keinem Workload des Clusters gehört: %1</numerusform>
            <numerusform>Die Nutzung von %n Pods übersprungen, die zu keinem Workload des Clusters gehören: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the use of %n workload(s), from %1</source>
        <translation>
            <numerusform>die Nutzung von %n Workload, aus %1</numerusform>
            <numerusform>die Nutzung von %n Workloads, aus %1</numerusform>
        </translation>
    </message>
    <message>
        <source>one snapshot</source>
        <translation>einer Momentaufnahme</translation>
    </message>
    <message>
        <source>one snapshot of %1</source>
        <translation>einer Momentaufnahme vom %1</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) up to %1</source>
        <translation>
            <numerusform>%n Tag bis %1</numerusform>
            <numerusform>%n Tagen bis %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) up to %1</source>
        <translation>
            <numerusform>%n Stunde bis %1</numerusform>
            <numerusform>%n Stunden bis %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) up to %1</source>
        <translation>
            <numerusform>%n Minute bis %1</numerusform>
            <numerusform>%n Minuten bis %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Use is from %1.</source>
        <translation>Die Nutzung stammt aus %1.</translation>
    </message>
    <message>
        <source>Use is the mean of %1.</source>
        <translation>Die Nutzung ist das Mittel aus %1.</translation>
    </message>
    <message>
        <source>It was measured before the last refresh.</source>
        <translation>Sie wurde vor der letzten Aktualisierung gemessen.</translation>
    </message>
    <message>
        <source>CPU used</source>
        <translation>CPU genutzt</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>Speicher genutzt</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90. Perzentil</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95. Perzentil</translation>
    </message>
    <message>
        <source>99th percentile</source>
        <translation>99. Perzentil</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>request</source>
        <translation>Anforderung</translation>
    </message>
    <message>
        <source>Nothing was measured.</source>
        <translation>Nichts wurde gemessen.</translation>
    </message>
    <message>
        <source>Mean of the pods: %1
Peak of the busiest: %2</source>
        <translation>Mittel der Pods: %1
Spitze des am stärksten belasteten: %2</translation>
    </message>
    <message>
        <source>Read &amp;use from Prometheus…</source>
        <translation>Nutzung aus &amp;Prometheus lesen…</translation>
    </message>
    <message>
        <source>optional, such as %1</source>
        <translation>optional, etwa %1</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>Read use from Prometheus</source>
        <translation>Nutzung aus Prometheus lesen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>A file that holds a bearer token</source>
        <translation>Eine Datei mit einem Bearer-Token</translation>
    </message>
    <message>
        <source>Token file</source>
        <translation>Token-Datei</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Reads the CPU and memory that each container has used. Only this address is contacted.</source>
        <translation>Liest, wie viel CPU und Speicher jeder Container genutzt hat. Nur diese Adresse wird kontaktiert.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Only series with</source>
        <translation>Nur Zeitreihen mit</translation>
    </message>
    <message>
        <source>The token itself is never saved.</source>
        <translation>Das Token selbst wird nie gespeichert.</translation>
    </message>
    <message>
        <source>Without a file, the token in %1 is sent. It is never saved.</source>
        <translation>Ohne Datei wird das Token in %1 gesendet. Es wird nie gespeichert.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>It was not measured.</source>
        <translation>Er wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>A pod uses %1, and requests nothing.</source>
        <translation>Ein Pod nutzt %1 und fordert nichts an.</translation>
    </message>
    <message>
        <source>None of its pods runs.</source>
        <translation>Keiner seiner Pods läuft.</translation>
    </message>
    <message>
        <source>No size is proposed: %1.</source>
        <translation>Es wird keine Größe vorgeschlagen: %1.</translation>
    </message>
    <message>
        <source>By %1, it is about the right size.</source>
        <translation>Nach %1 hat er etwa die richtige Größe.</translation>
    </message>
    <message>
        <source>By %1, resizing it %2.</source>
        <translation>Nach %1: Seine Größe zu ändern, %2.</translation>
    </message>
    <message>
        <source>%1: CPU %2 → %3, memory %4 → %5</source>
        <translation>%1: CPU %2 → %3, Speicher %4 → %5</translation>
    </message>
    <message>
        <source>%1 of CPU used</source>
        <translation>%1 der CPU genutzt</translation>
    </message>
    <message>
        <source>%1 of memory used</source>
        <translation>%1 des Speichers genutzt</translation>
    </message>
    <message>
        <source>CPU used: %1 (%2)</source>
        <translation>CPU genutzt: %1 (%2)</translation>
    </message>
    <message>
        <source>Memory used: %1 (%2)</source>
        <translation>Speicher genutzt: %1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>The use of %n new pod(s) is estimated</source>
        <translation>
            <numerusform>Die Nutzung von %n neuen Pod ist geschätzt</numerusform>
            <numerusform>Die Nutzung von %n neuen Pods ist geschätzt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The use of %n pod(s) is unknown</source>
        <translation>
            <numerusform>Die Nutzung von %n Pod ist unbekannt</numerusform>
            <numerusform>Die Nutzung von %n Pods ist unbekannt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>%1 CPU</translation>
    </message>
    <message>
        <source>uses at least %1</source>
        <translation>nutzt mindestens %1</translation>
    </message>
    <message>
        <source>uses about %1</source>
        <translation>nutzt etwa %1</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>nutzt %1</translation>
    </message>
    <message>
        <source>%1, %2 CPU requested, %3 used</source>
        <translation>%1, %2 CPU angefordert, %3 genutzt</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>%1 genutzt</translation>
    </message>
    <message>
        <source>%1 used: %2</source>
        <translation>%1 genutzt: %2</translation>
    </message>
    <message>
        <source>A pod uses %1 of its %2 (%3).</source>
        <translation>Ein Pod nutzt %1 von seinen %2 (%3).</translation>
    </message>
    <message>
        <source>≥ %1 used</source>
        <translation>≥ %1 genutzt</translation>
    </message>
    <message>
        <source>use partly known</source>
        <translation>Nutzung teils bekannt</translation>
    </message>
    <message numerus="yes">
        <source>this row of kubectl top has %1 {column|columns}, but the first has %2</source>
        <translation>
            <numerusform>diese Zeile von kubectl top hat %1 Spalte, die erste aber %2</numerusform>
            <numerusform>diese Zeile von kubectl top hat %1 Spalten, die erste aber %2</numerusform>
        </translation>
    </message>
    <message>
        <source>CPUs per pod</source>
        <translation>CPUs je Pod</translation>
    </message>
    <message>
        <source>%1 per pod</source>
        <translation>%1 je Pod</translation>
    </message>
    <message numerus="yes">
        <source>{CPU %1 is|CPUs %1 are} shared. The pods there request %2 of %3, and use %4.</source>
        <translation>
            <numerusform>Die CPU %1 wird gemeinsam genutzt. Die Pods dort fordern %2 von %3 an und nutzen %4.</numerusform>
            <numerusform>Die CPUs %1 werden gemeinsam genutzt. Die Pods dort fordern %2 von %3 an und nutzen %4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The use of %n new pod(s) is estimated from {its workload|their workloads}.</source>
        <translation>
            <numerusform>Die Nutzung von %n neuen Pod ist nach seinem Workload geschätzt.</numerusform>
            <numerusform>Die Nutzung von %n neuen Pods ist nach ihren Workloads geschätzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The use of %n pod(s) is unknown, and not counted.</source>
        <translation>
            <numerusform>Die Nutzung von %n Pod ist unbekannt und nicht mitgezählt.</numerusform>
            <numerusform>Die Nutzung von %n Pods ist unbekannt und nicht mitgezählt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>value</name>
    <message>
        <source>there is no field &quot;%1&quot;; did you mean %2?</source>
        <translation>es gibt kein Feld „%1“; meinten Sie %2?</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>eine Map</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>erwartet: %1; gefunden: %2</translation>
    </message>
    <message>
        <source>%1 must be %2, but is %3</source>
        <translation>%1 muss %2 sein, ist aber %3</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>ein einzelner Wert</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a quantity such as 500m, 2, 4G or 4Gi</source>
        <translation>eine Menge wie 500m, 2, 4G oder 4Gi</translation>
    </message>
    <message>
        <source>a list of CPUs below %1, such as 0-3,8</source>
        <translation>eine Liste von CPUs unter %1 (etwa 0-3,8)</translation>
    </message>
    <message>
        <source>a list of NUMA nodes, such as 0-1</source>
        <translation>eine Liste von NUMA-Knoten (etwa 0-1)</translation>
    </message>
    <message>
        <source>there is no field &quot;%1&quot;; use one of %2</source>
        <translation>es gibt kein Feld „%1“; möglich sind: %2</translation>
    </message>
</context>
<context>
    <name>variant</name>
    <message>
        <source>Set-up</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>SMT (Hyper-Threading)</source>
        <translation>SMT (Hyper-Threading)</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>%1 erwartet einen der Werte %2, nicht „%3“</translation>
    </message>
    <message>
        <source>no scheduler or agent in use has the setting &quot;%1&quot;</source>
        <translation>kein verwendeter Scheduler oder Agent hat die Einstellung „%1“</translation>
    </message>
    <message>
        <source>write a variant as ID=VALUE,ID=VALUE, not as &quot;%1&quot;</source>
        <translation>schreiben Sie eine Variante als ID=VALUE,ID=VALUE, nicht als „%1“</translation>
    </message>
    <message>
        <source>one variant sets %1 twice</source>
        <translation>eine Variante setzt %1 zweimal</translation>
    </message>
    <message>
        <source>as it is</source>
        <translation>wie bisher</translation>
    </message>
    <message>
        <source>Kubernetes version</source>
        <translation>Kubernetes-Version</translation>
    </message>
    <message numerus="yes">
        <source>a socket has fewer than %1 {core|cores}</source>
        <translation>
            <numerusform>ein Sockel hat weniger als %1 Kern</numerusform>
            <numerusform>ein Sockel hat weniger als %1 Kerne</numerusform>
        </translation>
    </message>
    <message>
        <source>NUMA nodes per socket (NPS, SNC)</source>
        <translation>NUMA-Knoten je Sockel (NPS, SNC)</translation>
    </message>
    <message>
        <source>%1 (from its source code alone)</source>
        <translation>%1 (nur nach dem Quelltext)</translation>
    </message>
    <message>
        <source>%1 is no setting of the scheduler, and no node&apos;s hardware is known; add a hardware file, such as the output of lscpu</source>
        <translation>%1 ist keine Einstellung des Schedulers, und von keinem Knoten ist die Hardware bekannt; fügen Sie eine Hardwaredatei hinzu, etwa die Ausgabe von lscpu</translation>
    </message>
</context>
<context>
    <name>verdict</name>
    <message>
        <source>unchecked: %1</source>
        <translation>ungeprüft: %1</translation>
    </message>
    <message>
        <source>taken off</source>
        <translation>heruntergenommen</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>no node takes it</source>
        <translation>kein Knoten nimmt ihn</translation>
    </message>
    <message>
        <source>undecided: %1</source>
        <translation>unentschieden: %1</translation>
    </message>
    <message>
        <source>refused with %1: %2</source>
        <translation>abgelehnt mit %1: %2</translation>
    </message>
    <message>
        <source>admitted</source>
        <translation>zugelassen</translation>
    </message>
    <message>
        <source>NUMA unchecked</source>
        <translation>NUMA ungeprüft</translation>
    </message>
    <message>
        <source>admitted, but split: %1</source>
        <translation>zugelassen, aber verstreut: %1</translation>
    </message>
    <message>
        <source>evicted for %1</source>
        <translation>verdrängt für %1</translation>
    </message>
    <message>
        <source>evicted for %1, against the budget %2</source>
        <translation>verdrängt für %1, entgegen dem Budget %2</translation>
    </message>
</context>
<context>
    <name>verdicts</name>
    <message>
        <source>admitted</source>
        <translation>zugelassen</translation>
    </message>
    <message>
        <source>admitted but split</source>
        <translation>zugelassen, verstreut</translation>
    </message>
    <message>
        <source>NUMA unchecked</source>
        <translation>NUMA ungeprüft</translation>
    </message>
    <message>
        <source>refused by the node</source>
        <translation>vom Knoten abgelehnt</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>filtered out</source>
        <translation>aussortiert</translation>
    </message>
    <message>
        <source>evicts, and is still refused</source>
        <translation>verdrängt und wird dennoch abgelehnt</translation>
    </message>
    <message>
        <source>fits by evicting pods</source>
        <translation>passt durch Verdrängen von Pods</translation>
    </message>
</context>
<context>
    <name>versions</name>
    <message>
        <source>Kubernetes %1, kubelets %2 to %3</source>
        <translation>Kubernetes %1, Kubelets %2 bis %3</translation>
    </message>
    <message>
        <source>Kubernetes %1, kubelets %2</source>
        <translation>Kubernetes %1, Kubelets %2</translation>
    </message>
    <message>
        <source>Label keys in pod affinity</source>
        <translation>Label-Schlüssel in der Pod-Affinität</translation>
    </message>
    <message>
        <source>The API server drops matchLabelKeys and mismatchLabelKeys from pod affinity.</source>
        <translation>Der API-Server entfernt matchLabelKeys und mismatchLabelKeys aus der Pod-Affinität.</translation>
    </message>
    <message>
        <source>matchLabelKeys and mismatchLabelKeys narrow down which pods an affinity term matches.</source>
        <translation>matchLabelKeys und mismatchLabelKeys grenzen ein, auf welche Pods ein Affinitätsterm zutrifft.</translation>
    </message>
    <message>
        <source>Sidecars in the score</source>
        <translation>Sidecars in der Bewertung</translation>
    </message>
    <message>
        <source>The score for free resources does not add running sidecars to their pods.</source>
        <translation>Die Bewertung freier Ressourcen rechnet laufende Sidecars nicht zu ihren Pods.</translation>
    </message>
    <message>
        <source>The score for free resources adds running sidecars to their pods.</source>
        <translation>Die Bewertung freier Ressourcen rechnet laufende Sidecars zu ihren Pods.</translation>
    </message>
    <message>
        <source>Unnamed nodes in the message</source>
        <translation>Ungenannte Knoten in der Meldung</translation>
    </message>
    <message>
        <source>The scheduler&apos;s message gives no reason for nodes that the pod&apos;s affinity does not name.</source>
        <translation>Die Meldung des Schedulers nennt keinen Grund für Knoten, die die Affinität des Pods nicht nennt.</translation>
    </message>
    <message>
        <source>The scheduler&apos;s message also counts the nodes that the pod&apos;s affinity does not name.</source>
        <translation>Die Meldung des Schedulers zählt auch die Knoten, die die Affinität des Pods nicht nennt.</translation>
    </message>
    <message>
        <source>Balance without requests</source>
        <translation>Balance ohne Anforderungen</translation>
    </message>
    <message>
        <source>A pod that requests nothing is still drawn to nodes whose CPU and memory are equally full.</source>
        <translation>Ein Pod, der nichts anfordert, wird dennoch zu Knoten gezogen, deren CPU und Speicher gleich voll sind.</translation>
    </message>
    <message>
        <source>A pod that requests nothing gets no score for balance.</source>
        <translation>Ein Pod, der nichts anfordert, bekommt keine Punkte für Balance.</translation>
    </message>
    <message>
        <source>Resizing in place</source>
        <translation>Größenänderung im Betrieb</translation>
    </message>
    <message>
        <source>The scheduler counts a pod&apos;s spec, whatever its status says that it holds.</source>
        <translation>Der Scheduler zählt die Spec eines Pods, egal was er laut Status belegt.</translation>
    </message>
    <message>
        <source>While a container is resized, the scheduler counts the larger of what it asks for and what it holds.</source>
        <translation>Während ein Container seine Größe ändert, zählt der Scheduler Anforderung oder Belegung, je nachdem, was größer ist.</translation>
    </message>
    <message>
        <source>Pod-level resources</source>
        <translation>Ressourcen auf Pod-Ebene</translation>
    </message>
    <message>
        <source>The API server drops a pod&apos;s own spec.resources, so only its containers count.</source>
        <translation>Der API-Server entfernt das eigene spec.resources eines Pods, also zählen nur seine Container.</translation>
    </message>
    <message>
        <source>A pod&apos;s own spec.resources count in place of its containers&apos; sum.</source>
        <translation>Das eigene spec.resources eines Pods zählt anstelle der Summe seiner Container.</translation>
    </message>
    <message>
        <source>Sidecars&apos; host ports</source>
        <translation>Host-Ports von Sidecars</translation>
    </message>
    <message>
        <source>The scheduler overlooks the host ports of sidecars.</source>
        <translation>Der Scheduler übersieht die Host-Ports von Sidecars.</translation>
    </message>
    <message>
        <source>A sidecar&apos;s host port keeps other pods that need it off the node.</source>
        <translation>Der Host-Port eines Sidecars hält andere Pods, die ihn brauchen, vom Knoten fern.</translation>
    </message>
    <message>
        <source>Taints in the message</source>
        <translation>Taints in der Meldung</translation>
    </message>
    <message>
        <source>The scheduler&apos;s message names the taint that keeps a pod away.</source>
        <translation>Die Meldung des Schedulers nennt den Taint, der einen Pod fernhält.</translation>
    </message>
    <message>
        <source>The scheduler&apos;s message does not name the taint that keeps a pod away.</source>
        <translation>Die Meldung des Schedulers nennt den Taint nicht, der einen Pod fernhält.</translation>
    </message>
    <message>
        <source>Selectors that exclude namespaces</source>
        <translation>Selektoren, die Namespaces ausschließen</translation>
    </message>
    <message>
        <source>A namespaceSelector in pod affinity works as written.</source>
        <translation>Ein namespaceSelector in der Pod-Affinität wirkt wie geschrieben.</translation>
    </message>
    <message>
        <source>In a pod&apos;s own affinity, a namespaceSelector that only excludes fits every namespace, even those it names.</source>
        <translation>In der eigenen Affinität eines Pods trifft ein namespaceSelector, der nur ausschließt, auf jeden Namespace zu, auch auf die genannten.</translation>
    </message>
    <message>
        <source>Zone labels on pods</source>
        <translation>Zonen-Labels an Pods</translation>
    </message>
    <message>
        <source>A pod gets its node&apos;s zone and region as labels, which selectors then see.</source>
        <translation>Ein Pod erhält Zone und Region seines Knotens als Labels, die Selektoren dann sehen.</translation>
    </message>
    <message>
        <source>A pod does not get its node&apos;s zone and region as labels.</source>
        <translation>Ein Pod erhält Zone und Region seines Knotens nicht als Labels.</translation>
    </message>
    <message>
        <source>Balance scores the change</source>
        <translation>Balance bewertet die Änderung</translation>
    </message>
    <message>
        <source>The score for balance asks how much the pod would even out a node&apos;s CPU and memory.</source>
        <translation>Die Bewertung der Balance fragt, wie sehr der Pod CPU und Speicher eines Knotens ausgleichen würde.</translation>
    </message>
    <message>
        <source>The score for balance asks how even a node&apos;s CPU and memory would be with the pod.</source>
        <translation>Die Bewertung der Balance fragt, wie ausgeglichen CPU und Speicher eines Knotens mit dem Pod wären.</translation>
    </message>
    <message>
        <source>Image volumes</source>
        <translation>Image-Volumes</translation>
    </message>
    <message>
        <source>A node that has the image of one of the pod&apos;s volumes scores higher.</source>
        <translation>Ein Knoten, der das Image eines Volumes des Pods hat, bekommt mehr Punkte.</translation>
    </message>
    <message>
        <source>The images of a pod&apos;s volumes play no part in the score.</source>
        <translation>Die Images der Volumes eines Pods spielen in der Bewertung keine Rolle.</translation>
    </message>
    <message>
        <source>Image volumes and the top score</source>
        <translation>Image-Volumes und die Höchstpunktzahl</translation>
    </message>
    <message>
        <source>Each image volume raises the size that earns the full score for images.</source>
        <translation>Jedes Image-Volume erhöht die Größe, für die es die volle Punktzahl für Images gibt.</translation>
    </message>
    <message>
        <source>Only containers raise the size that earns the full score for images.</source>
        <translation>Nur Container erhöhen die Größe, für die es die volle Punktzahl für Images gibt.</translation>
    </message>
    <message>
        <source>Declared features</source>
        <translation>Angegebene Funktionen</translation>
    </message>
    <message>
        <source>A pod with a RestartAllContainers rule goes only to nodes that declare that feature.</source>
        <translation>Ein Pod mit einer RestartAllContainers-Regel kommt nur auf Knoten, die diese Funktion angeben.</translation>
    </message>
    <message>
        <source>The scheduler does not ask whether a node can follow a RestartAllContainers rule.</source>
        <translation>Der Scheduler fragt nicht, ob ein Knoten eine RestartAllContainers-Regel befolgen kann.</translation>
    </message>
    <message>
        <source>Resizing a whole pod</source>
        <translation>Größenänderung eines ganzen Pods</translation>
    </message>
    <message>
        <source>While a pod&apos;s own resources are resized, the scheduler counts the larger of what it asks for and what it holds.</source>
        <translation>Während die eigenen Ressourcen eines Pods geändert werden, zählt der Scheduler Anforderung oder Belegung, je nachdem, was größer ist.</translation>
    </message>
    <message>
        <source>The scheduler counts a pod&apos;s own resources as its spec states them, whatever it holds.</source>
        <translation>Der Scheduler zählt die eigenen Ressourcen eines Pods laut Spec, egal was er belegt.</translation>
    </message>
    <message>
        <source>A pod&apos;s totals</source>
        <translation>Die Summen eines Pods</translation>
    </message>
    <message>
        <source>A resize is counted by the pod&apos;s totals, and a pod-level request brings defaults for the others.</source>
        <translation>Eine Größenänderung zählt nach den Summen des Pods, und eine Anforderung auf Pod-Ebene bringt Standardwerte für die übrigen mit.</translation>
    </message>
    <message>
        <source>A resize is counted container by container, and only a pod-level limit brings default requests.</source>
        <translation>Eine Größenänderung zählt Container für Container, und nur ein Limit auf Pod-Ebene bringt Standardwerte für Anforderungen mit.</translation>
    </message>
    <message>
        <source>Unlisted resources</source>
        <translation>Nicht aufgeführte Ressourcen</translation>
    </message>
    <message>
        <source>The kubelet refuses a pod whose init container or sidecar asks for a resource that the node does not list.</source>
        <translation>Das Kubelet lehnt einen Pod ab, dessen Init-Container oder Sidecar eine Ressource verlangt, die der Knoten nicht aufführt.</translation>
    </message>
    <message>
        <source>The kubelet ignores a request for an extended resource that the node does not list.</source>
        <translation>Das Kubelet ignoriert die Anforderung einer erweiterten Ressource, die der Knoten nicht aufführt.</translation>
    </message>
    <message>
        <source>Memory groups</source>
        <translation>Speichergruppen</translation>
    </message>
    <message>
        <source>The kubelet spreads a pod&apos;s memory over NUMA nodes even if other pods have memory pinned to just some of them.</source>
        <translation>Das Kubelet verteilt den Speicher eines Pods über NUMA-Knoten, auch wenn andere Pods Speicher an nur einige davon gepinnt haben.</translation>
    </message>
    <message>
        <source>The kubelet refuses to spread a pod&apos;s memory over NUMA nodes if other pods have memory pinned to just some of them.</source>
        <translation>Das Kubelet weigert sich, den Speicher eines Pods über NUMA-Knoten zu verteilen, wenn andere Pods Speicher an nur einige davon gepinnt haben.</translation>
    </message>
    <message>
        <source>Odd CPUs under one L3 cache</source>
        <translation>Ungerade CPU-Zahl unter einem L3-Cache</translation>
    </message>
    <message>
        <source>An odd number of CPUs is not kept under one L3 cache.</source>
        <translation>Eine ungerade Zahl von CPUs wird nicht unter einem L3-Cache gehalten.</translation>
    </message>
    <message>
        <source>An odd number of CPUs is kept under one L3 cache too.</source>
        <translation>Auch eine ungerade Zahl von CPUs wird unter einem L3-Cache gehalten.</translation>
    </message>
    <message>
        <source>Pinning with pod-level resources</source>
        <translation>Pinnen mit Ressourcen auf Pod-Ebene</translation>
    </message>
    <message>
        <source>The kubelet ignores pod-level resources, so it admits and pins a pod by its containers.</source>
        <translation>Das Kubelet ignoriert Ressourcen auf Pod-Ebene; für Zulassung und Pinning zählen nur die Container.</translation>
    </message>
    <message>
        <source>The kubelet never pins a pod that has pod-level resources, and admits it by those.</source>
        <translation>Das Kubelet pinnt nie einen Pod mit Ressourcen auf Pod-Ebene und lässt ihn nach diesen zu.</translation>
    </message>
    <message>
        <source>Device hints</source>
        <translation>Hints von Geräten</translation>
    </message>
    <message>
        <source>A device&apos;s hints name only NUMA nodes that have such a device.</source>
        <translation>Die Hints eines Geräts nennen nur NUMA-Knoten, die ein solches Gerät haben.</translation>
    </message>
    <message>
        <source>A device&apos;s hints may include NUMA nodes that have no such device.</source>
        <translation>Die Hints eines Geräts können NUMA-Knoten enthalten, die kein solches Gerät haben.</translation>
    </message>
    <message>
        <source>Spreading within a socket</source>
        <translation>Verteilen innerhalb eines Sockels</translation>
    </message>
    <message>
        <source>distribute-cpus-across-numa asks no NUMA node for more than it has, and heeds align-by-socket.</source>
        <translation>distribute-cpus-across-numa verlangt von keinem NUMA-Knoten mehr, als er hat, und beachtet align-by-socket.</translation>
    </message>
    <message>
        <source>distribute-cpus-across-numa needs an equal share from each NUMA node, and takes no notice of sockets.</source>
        <translation>distribute-cpus-across-numa braucht von jedem NUMA-Knoten den gleichen Anteil und beachtet Sockel nicht.</translation>
    </message>
    <message>
        <source>Empty pod-level resources</source>
        <translation>Leere Ressourcen auf Pod-Ebene</translation>
    </message>
    <message>
        <source>An empty spec.resources counts as absent.</source>
        <translation>Ein leeres spec.resources gilt als nicht vorhanden.</translation>
    </message>
    <message>
        <source>An empty spec.resources stops a pod from being Guaranteed, so nothing is pinned.</source>
        <translation>Ein leeres spec.resources verhindert, dass ein Pod Guaranteed ist, also wird nichts gepinnt.</translation>
    </message>
    <message>
        <source>Kubernetes %1 is not modelled, so the rules of %2 stand in for it.</source>
        <translation>Kubernetes %1 ist nicht modelliert, daher gelten ersatzweise die Regeln von %2.</translation>
    </message>
    <message>
        <source>Kubernetes %1 is not modelled, so the rules of %2 stand in for it. Those were read in its source, not recorded from the running programs.</source>
        <translation>Kubernetes %1 ist nicht modelliert, daher gelten ersatzweise die Regeln von %2. Diese wurden im Quelltext gelesen, nicht an den laufenden Programmen aufgezeichnet.</translation>
    </message>
    <message>
        <source>The rules of Kubernetes %1 were read in its source, not recorded from the running programs.</source>
        <translation>Die Regeln von Kubernetes %1 wurden im Quelltext gelesen, nicht an den laufenden Programmen aufgezeichnet.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>What the version decides</source>
        <translation>Was die Version entscheidet</translation>
    </message>
    <message>
        <source>This kubelet is of version %1; one of %2 would admit it.</source>
        <translation>Dieses Kubelet hat die Version %1; eines der Version %2 würde ihn zulassen.</translation>
    </message>
    <message>
        <source>Shares of devices</source>
        <translation>Anteile an Geräten</translation>
    </message>
    <message>
        <source>A claim gets a share of any device that has enough left.</source>
        <translation>Ein Claim bekommt einen Anteil an jedem Gerät, das genug übrig hat.</translation>
    </message>
    <message>
        <source>Once the first device of a slice has too little left, claims get no share of the others either.</source>
        <translation>Sobald das erste Gerät einer ResourceSlice zu wenig übrig hat, bekommen Claims auch an den anderen keinen Anteil.</translation>
    </message>
    <message>
        <source>Distinct devices</source>
        <translation>Verschiedene Geräte</translation>
    </message>
    <message>
        <source>distinctAttribute compares the values of the attribute.</source>
        <translation>distinctAttribute vergleicht die Werte des Attributs.</translation>
    </message>
    <message>
        <source>distinctAttribute only keeps a claim from getting the same device twice.</source>
        <translation>distinctAttribute verhindert nur, dass ein Claim dasselbe Gerät zweimal bekommt.</translation>
    </message>
    <message>
        <source>In %1, going by its source code alone: %2</source>
        <translation>In %1, nur nach dem Quelltext: %2</translation>
    </message>
</context>
<context>
    <name>volcano</name>
    <message>
        <source>Volcano books CPUs %1 here.</source>
        <translation>Volcano bucht hier die CPUs %1.</translation>
    </message>
    <message>
        <source>It has room too, but the lower number wins.</source>
        <translation>Er hat auch Platz, aber die niedrigere Nummer gewinnt.</translation>
    </message>
    <message>
        <source>NUMA node</source>
        <translation>NUMA-Knoten</translation>
    </message>
    <message>
        <source>Free in ledger</source>
        <translation>Frei im Register</translation>
    </message>
    <message>
        <source>Booked</source>
        <translation>Gebucht</translation>
    </message>
    <message numerus="yes">
        <source>%n socket(s) mistaken for wholly free: CPUs %1.</source>
        <translation>
            <numerusform>%n Sockel irrtümlich für ganz frei gehalten: CPUs %1.</numerusform>
            <numerusform>%n Sockel irrtümlich für ganz frei gehalten: CPUs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whole socket(s): CPUs %1.</source>
        <translation>
            <numerusform>%n ganzer Sockel: CPUs %1.</numerusform>
            <numerusform>%n ganze Sockel: CPUs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n core id(s) mistaken for one whole core: CPUs %1.</source>
        <translation>
            <numerusform>%n Kern-ID irrtümlich für einen ganzen Kern gehalten: CPUs %1.</numerusform>
            <numerusform>%n Kern-IDs irrtümlich für je einen ganzen Kern gehalten: CPUs %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whole core(s): CPUs %1.</source>
        <translation>
            <numerusform>%n ganzer Kern: CPUs %1.</numerusform>
            <numerusform>%n ganze Kerne: CPUs %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Volcano&apos;s ledger for %1</source>
        <translation>Volcanos Register für %1</translation>
    </message>
    <message>
        <source>Its CPU request is not a whole number, so nothing is booked.</source>
        <translation>Seine CPU-Anforderung ist keine ganze Zahl, daher wird nichts gebucht.</translation>
    </message>
    <message numerus="yes">
        <source>Volcano counts %n CPU(s) as reserved: %1.</source>
        <translation>
            <numerusform>Volcano zählt %n CPU als reserviert: %1.</numerusform>
            <numerusform>Volcano zählt %n CPUs als reserviert: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Volcano takes core %1 for wholly free because CPU %1 is free.</source>
        <translation>Volcano hält Kern %1 für ganz frei, weil CPU %1 frei ist.</translation>
    </message>
    <message>
        <source>Volcano takes socket %1 for wholly free because CPU %1 is free.</source>
        <translation>Volcano hält Sockel %1 für ganz frei, weil CPU %1 frei ist.</translation>
    </message>
    <message>
        <source>Core id %1 stands for several cores, and Volcano takes them all as one.</source>
        <translation>Die Kern-ID %1 steht für mehrere Kerne, und Volcano hält sie alle für einen.</translation>
    </message>
    <message>
        <source>Volcano overlooks the free core %1 because CPU %1 is not among those on offer.</source>
        <translation>Volcano übersieht den freien Kern %1, weil CPU %1 nicht zur Auswahl steht.</translation>
    </message>
    <message>
        <source>Volcano orders the sockets and cores otherwise than it intends.</source>
        <translation>Volcano ordnet Sockel und Kerne anders als beabsichtigt.</translation>
    </message>
    <message>
        <source>Booked and pinned for %1</source>
        <translation>Gebucht und gepinnt für %1</translation>
    </message>
    <message>
        <source>Volcano books</source>
        <translation>Volcano bucht</translation>
    </message>
    <message>
        <source>Its algorithm intends</source>
        <translation>Vom Algorithmus gemeint</translation>
    </message>
    <message>
        <source>Kubelet would pin</source>
        <translation>Kubelet würde pinnen</translation>
    </message>
    <message>
        <source>No real node is set up like this: %1.</source>
        <translation>Kein echter Knoten ist so eingerichtet: %1.</translation>
    </message>
    <message>
        <source>The kubelet would not run this pod: %1.</source>
        <translation>Das Kubelet würde diesen Pod nicht ausführen: %1.</translation>
    </message>
    <message>
        <source>All three agree.</source>
        <translation>Alle drei stimmen überein.</translation>
    </message>
    <message>
        <source>The kubelet goes by its own record of reserved and pinned CPUs, and its own order.</source>
        <translation>Das Kubelet folgt seinem eigenen Verzeichnis reservierter und gepinnter CPUs und seiner eigenen Reihenfolge.</translation>
    </message>
    <message>
        <source>not a Volcano node</source>
        <translation>kein Volcano-Knoten</translation>
    </message>
    <message>
        <source>The pod asks for %1, but this node does not publish its topology to Volcano.</source>
        <translation>Der Pod verlangt %1, aber dieser Knoten meldet Volcano seine Topologie nicht.</translation>
    </message>
    <message>
        <source>CPUs not static</source>
        <translation>CPUs nicht static</translation>
    </message>
    <message>
        <source>The pod asks for %1, but this node&apos;s CPU policy is not static.</source>
        <translation>Der Pod verlangt %1, aber die CPU-Richtlinie dieses Knotens ist nicht static.</translation>
    </message>
    <message>
        <source>other policy</source>
        <translation>andere Richtlinie</translation>
    </message>
    <message>
        <source>The pod asks for %1, but this node runs %2.</source>
        <translation>Der Pod verlangt %1, aber dieser Knoten nutzt %2.</translation>
    </message>
    <message>
        <source>ledger empty</source>
        <translation>Register leer</translation>
    </message>
    <message>
        <source>Volcano&apos;s ledger for this node has no free CPU.</source>
        <translation>Volcanos Register hat für diesen Knoten keine freie CPU.</translation>
    </message>
    <message>
        <source>Volcano books CPUs only on nodes with the static CPU policy and a topology policy.</source>
        <translation>Volcano bucht CPUs nur auf Knoten mit der CPU-Richtlinie static und einer Topologierichtlinie.</translation>
    </message>
    <message>
        <source>Volcano books CPUs only for Guaranteed pods.</source>
        <translation>Volcano bucht CPUs nur für Guaranteed-Pods.</translation>
    </message>
    <message>
        <source>Volcano&apos;s ledger</source>
        <translation>Volcanos Register</translation>
    </message>
    <message>
        <source>Volcano pins nothing: its bookings only steer its choice of node.</source>
        <translation>Volcano pinnt nichts: Seine Buchungen lenken nur die Wahl des Knotens.</translation>
    </message>
    <message>
        <source>nothing booked</source>
        <translation>nichts gebucht</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Gepinnt</translation>
    </message>
    <message>
        <source>A pod runs on what the kubelet pins, whatever Volcano booked.</source>
        <translation>Ein Pod läuft auf dem, was das Kubelet pinnt, egal was Volcano gebucht hat.</translation>
    </message>
    <message>
        <source>the saved booking of %1 does not fit this node</source>
        <translation>die gespeicherte Buchung von %1 passt nicht zu diesem Knoten</translation>
    </message>
    <message>
        <source>freeCpus names CPUs %1, which the machine lacks</source>
        <translation>freeCpus nennt die CPUs %1, die der Maschine fehlen</translation>
    </message>
    <message>
        <source>Free CPUs at the start</source>
        <translation>Freie CPUs am Anfang</translation>
    </message>
    <message>
        <source>What the node last reported as free, reserved CPUs included. Leave it empty to let the running pods book their CPUs in turn.</source>
        <translation>Was der Knoten zuletzt als frei gemeldet hat, samt reservierten CPUs. Leer lassen, damit die laufenden Pods ihre CPUs der Reihe nach buchen.</translation>
    </message>
    <message>
        <source>NUMA policy</source>
        <translation>NUMA-Richtlinie</translation>
    </message>
    <message>
        <source>A Guaranteed pod with a policy goes only to nodes that run the same one, and scores best where it spans the fewest NUMA nodes.</source>
        <translation>Ein Guaranteed-Pod mit Richtlinie kommt nur auf Knoten mit derselben und erhält die meisten Punkte, wo er die wenigsten NUMA-Knoten umfasst.</translation>
    </message>
    <message>
        <source>Any node&apos;s policy</source>
        <translation>Beliebige Richtlinie</translation>
    </message>
    <message>
        <source>best-effort: align if possible</source>
        <translation>best-effort: möglichst ausrichten</translation>
    </message>
    <message>
        <source>restricted: the fewest NUMA nodes</source>
        <translation>restricted: die wenigsten NUMA-Knoten</translation>
    </message>
    <message>
        <source>single-numa-node: one NUMA node</source>
        <translation>single-numa-node: ein NUMA-Knoten</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>NUMA nodes %1</source>
        <translation>NUMA-Knoten %1</translation>
    </message>
    <message>
        <source>Widest</source>
        <translation>Größter</translation>
    </message>
    <message>
        <source>on any node that fits</source>
        <translation>auf allen passenden Knoten</translation>
    </message>
    <message>
        <source>Where nothing can be booked, the score is the highest.</source>
        <translation>Wo sich nichts buchen lässt, gibt es die Höchstpunktzahl.</translation>
    </message>
    <message>
        <source>The span is the same on every node, so all score 0.</source>
        <translation>Der Umfang ist auf jedem Knoten gleich, daher erhalten alle 0 Punkte.</translation>
    </message>
    <message>
        <source>taints, selectors and affinity, which Volcano&apos;s other plugins test</source>
        <translation>Taints, Selektoren und Affinität, die Volcanos andere Plugins prüfen</translation>
    </message>
    <message>
        <source>The pod asks for a NUMA policy, but no node publishes its topology to Volcano. Give the nodes the Volcano agent.</source>
        <translation>Der Pod verlangt eine NUMA-Richtlinie, aber kein Knoten meldet Volcano seine Topologie. Geben Sie den Knoten den Volcano-Agenten.</translation>
    </message>
    <message>
        <source>Few NUMA nodes</source>
        <translation>Wenige NUMA-Knoten</translation>
    </message>
    <message>
        <source>Weight of numa-aware</source>
        <translation>Gewicht von numa-aware</translation>
    </message>
    <message>
        <source>Multiplies the score that a node gets for a pod on few NUMA nodes.</source>
        <translation>Multipliziert die Punkte, die ein Knoten für einen Pod auf wenigen NUMA-Knoten erhält.</translation>
    </message>
    <message>
        <source>Volcano, NUMA-aware</source>
        <translation>Volcano, NUMA-bewusst</translation>
    </message>
    <message>
        <source>%1 has a booking, but Volcano books only for Guaranteed pods, under cpuManagerPolicy: static and a topology policy</source>
        <translation>%1 hat eine Buchung, aber Volcano bucht nur für Guaranteed-Pods, unter cpuManagerPolicy: static und einer Topologierichtlinie</translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2 {CPU|CPUs}, but Volcano&apos;s ledger has only %3 free and not reserved.</source>
        <translation>
            <numerusform>%1 braucht %2 CPU, aber in Volcanos Register sind nur %3 frei und nicht reserviert.</numerusform>
            <numerusform>%1 braucht %2 CPUs, aber in Volcanos Register sind nur %3 frei und nicht reserviert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %2, which takes %3 NUMA {node|nodes} in Volcano&apos;s ledger; %4 allows %5.</source>
        <translation>
            <numerusform>%1 braucht %2, wofür in Volcanos Register %3 NUMA-Knoten nötig ist; %4 erlaubt %5.</numerusform>
            <numerusform>%1 braucht %2, wofür in Volcanos Register %3 NUMA-Knoten nötig sind; %4 erlaubt %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %2 {CPU|CPUs} free in Volcano&apos;s ledger.</source>
        <translation>
            <numerusform>Er hat in Volcanos Register %1 von %2 CPU frei.</numerusform>
            <numerusform>Er hat in Volcanos Register %1 der %2 CPUs frei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ledger has only %1 of the %2 {CPU|CPUs}. best-effort lets the pod in all the same, and nothing is booked.</source>
        <translation>
            <numerusform>Das Register hat nur %1 von %2 CPU. best-effort lässt den Pod trotzdem zu, und nichts wird gebucht.</numerusform>
            <numerusform>Das Register hat nur %1 der %2 CPUs. best-effort lässt den Pod trotzdem zu, und nichts wird gebucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>NUMA %2 is the narrowest choice with %1 {CPU|CPUs} free.</source>
        <translation>
            <numerusform>NUMA %2 ist die engste Wahl mit %1 freien CPU.</numerusform>
            <numerusform>NUMA %2 ist die engste Wahl mit %1 freien CPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 {CPU is|CPUs are} free only across NUMA nodes %2, more than an empty machine needs.</source>
        <translation>
            <numerusform>%1 CPU ist nur über die NUMA-Knoten %2 hinweg frei, mehr als eine leere Maschine braucht.</numerusform>
            <numerusform>%1 CPUs sind nur über die NUMA-Knoten %2 hinweg frei, mehr als eine leere Maschine braucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It books %1 {CPU|CPUs} for a request of %2.</source>
        <translation>
            <numerusform>Es bucht %1 CPU für eine Anforderung von %2.</numerusform>
            <numerusform>Es bucht %1 CPUs für eine Anforderung von %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Volcano books CPUs</source>
        <translation>Volcano bucht CPUs</translation>
    </message>
    <message numerus="yes">
        <source>coreIds needs a number from 0 up for each of the machine&apos;s %1 {core|cores}</source>
        <translation>
            <numerusform>coreIds braucht für %1 Kern der Maschine eine Zahl ab 0</numerusform>
            <numerusform>coreIds braucht für jeden der %1 Kerne der Maschine eine Zahl ab 0</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n single thread(s): {CPU|CPUs} %1.</source>
        <translation>
            <numerusform>%n einzelner Thread: CPU %1.</numerusform>
            <numerusform>%n einzelne Threads: CPUs %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>volumes</name>
    <message>
        <source>claim missing</source>
        <translation>Claim fehlt</translation>
    </message>
    <message>
        <source>It uses the claim %1, which does not exist in the namespace %2.</source>
        <translation>Er nutzt den Claim %1, den es im Namespace %2 nicht gibt.</translation>
    </message>
    <message>
        <source>The claim %1 of its ephemeral volume has not been made yet.</source>
        <translation>Der Claim %1 seines ephemeren Volumes wurde noch nicht erzeugt.</translation>
    </message>
    <message>
        <source>volume lost</source>
        <translation>Volume verloren</translation>
    </message>
    <message>
        <source>The claim %1 has lost its volume %2.</source>
        <translation>Der Claim %1 hat sein Volume %2 verloren.</translation>
    </message>
    <message>
        <source>claim being deleted</source>
        <translation>Claim wird gelöscht</translation>
    </message>
    <message>
        <source>The claim %1 is being deleted.</source>
        <translation>Der Claim %1 wird gerade gelöscht.</translation>
    </message>
    <message>
        <source>claim not its own</source>
        <translation>fremder Claim</translation>
    </message>
    <message>
        <source>The claim %1 has the name that its ephemeral volume needs, but was not made for it.</source>
        <translation>Der Claim %1 trägt den Namen, den sein ephemeres Volume braucht, wurde aber nicht für ihn erzeugt.</translation>
    </message>
    <message>
        <source>claim not bound</source>
        <translation>Claim nicht gebunden</translation>
    </message>
    <message>
        <source>The claim %1 has no volume, and its class %2 does not exist.</source>
        <translation>Der Claim %1 hat kein Volume, und seine Klasse %2 gibt es nicht.</translation>
    </message>
    <message>
        <source>The claim %1 must be bound to a volume first, and is not yet.</source>
        <translation>Der Claim %1 muss erst an ein Volume gebunden werden und ist es noch nicht.</translation>
    </message>
    <message>
        <source>volume missing</source>
        <translation>Volume fehlt</translation>
    </message>
    <message>
        <source>The claim %1 is bound to the volume %2, which does not exist.</source>
        <translation>Der Claim %1 ist an das Volume %2 gebunden, das es nicht gibt.</translation>
    </message>
    <message numerus="yes">
        <source>The driver %1 can attach %n volume(s) to this node, which has %2 already. The pod would add %3.</source>
        <translation>
            <numerusform>Der Treiber %1 kann %n Volume an diesen Knoten anhängen, der schon %2 hat. Mit dem Pod kämen %3 hinzu.</numerusform>
            <numerusform>Der Treiber %1 kann %n Volumes an diesen Knoten anhängen, der schon %2 hat. Mit dem Pod kämen %3 hinzu.</numerusform>
        </translation>
    </message>
    <message>
        <source>too many volumes</source>
        <translation>zu viele Volumes</translation>
    </message>
    <message>
        <source>Attach limits</source>
        <translation>Attach-Limits</translation>
    </message>
    <message>
        <source>Keeps a node within the number of volumes that each driver can attach to it.</source>
        <translation>Hält einen Knoten innerhalb der Zahl von Volumes, die jeder Treiber an ihn anhängen kann.</translation>
    </message>
    <message>
        <source>no volume here</source>
        <translation>kein Volume hier</translation>
    </message>
    <message>
        <source>not enough storage</source>
        <translation>zu wenig Speicherplatz</translation>
    </message>
    <message>
        <source>Its claim %1 is bound to the volume %2, which this node cannot reach.</source>
        <translation>Sein Claim %1 ist an das Volume %2 gebunden, das dieser Knoten nicht erreicht.</translation>
    </message>
    <message>
        <source>The volume of its claim %1 was made on %2, and stays where %3 is %4.</source>
        <translation>Das Volume seines Claims %1 wurde auf %2 erzeugt und bleibt dort, wo %3 den Wert %4 hat.</translation>
    </message>
    <message>
        <source>The claim %1 gets a new volume of %2, of the class %3.</source>
        <translation>Der Claim %1 bekommt ein neues Volume mit %2 der Klasse %3.</translation>
    </message>
    <message>
        <source>The claim %1 gets the volume %2.</source>
        <translation>Der Claim %1 bekommt das Volume %2.</translation>
    </message>
    <message>
        <source>The volume of its claim %1 is being made for the node %2.</source>
        <translation>Das Volume seines Claims %1 wird gerade für den Knoten %2 erzeugt.</translation>
    </message>
    <message>
        <source>Its claim %1 needs a free volume of %2 or more, of the class %3. This node reaches none that suits it, and the class makes no new ones.</source>
        <translation>Sein Claim %1 braucht ein freies Volume mit mindestens %2 der Klasse %3. Dieser Knoten erreicht kein passendes, und die Klasse erzeugt keine neuen.</translation>
    </message>
    <message>
        <source>Its claim %1 needs a new volume, and the class %2 makes none for this node.</source>
        <translation>Sein Claim %1 braucht ein neues Volume, und die Klasse %2 erzeugt für diesen Knoten keines.</translation>
    </message>
    <message>
        <source>Its claim %1 needs a new volume of %2, and the class %3 has room for %4 here.</source>
        <translation>Sein Claim %1 braucht ein neues Volume mit %2, und die Klasse %3 hat hier Platz für %4.</translation>
    </message>
    <message>
        <source>Holds pods to the nodes that reach their volumes, or where they can get some.</source>
        <translation>Beschränkt Pods auf Knoten, die ihre Volumes erreichen oder wo sie welche bekommen können.</translation>
    </message>
    <message>
        <source>Volume claims</source>
        <translation>Volume-Claims</translation>
    </message>
    <message>
        <source>It needs the disk %1, which %2 already uses here, and they cannot share it.</source>
        <translation>Er braucht den Datenträger %1, den %2 hier schon nutzt, und sie können ihn nicht teilen.</translation>
    </message>
    <message>
        <source>disk in use</source>
        <translation>Datenträger belegt</translation>
    </message>
    <message>
        <source>volume in use</source>
        <translation>Volume belegt</translation>
    </message>
    <message>
        <source>Its claim %1 is for one pod at a time (ReadWriteOncePod), and %2 on %3 uses it.</source>
        <translation>Sein Claim %1 ist für jeweils einen Pod (ReadWriteOncePod), und %2 auf %3 nutzt ihn.</translation>
    </message>
    <message>
        <source>Its claim %1 is for one pod at a time (ReadWriteOncePod), and is in use.</source>
        <translation>Sein Claim %1 ist für jeweils einen Pod (ReadWriteOncePod) und ist belegt.</translation>
    </message>
    <message>
        <source>Sole use of volumes</source>
        <translation>Alleinige Nutzung von Volumes</translation>
    </message>
    <message>
        <source>Keeps a second pod from a disk or a claim that cannot be shared.</source>
        <translation>Hält einen zweiten Pod von einem Datenträger oder Claim fern, der sich nicht teilen lässt.</translation>
    </message>
    <message>
        <source>Its claim %1 is bound to the volume %2, whose labels put it elsewhere.</source>
        <translation>Sein Claim %1 ist an das Volume %2 gebunden, das laut seinen Labels anderswo liegt.</translation>
    </message>
    <message>
        <source>Volume zones</source>
        <translation>Zonen von Volumes</translation>
    </message>
    <message>
        <source>Holds pods to the zones and regions that their volumes are labelled with.</source>
        <translation>Beschränkt Pods auf die Zonen und Regionen, die in den Labels ihrer Volumes stehen.</translation>
    </message>
</context>
<context>
    <name>welcome</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Short lessons on why it matters where a program runs. The first needs no Kubernetes.</source>
        <translation>Kurze Lektionen dazu, warum es wichtig ist, wo ein Programm läuft. Die erste kommt ohne Kubernetes aus.</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Drag a pod onto one of twelve nodes, and see which CPUs it gets, and why.</source>
        <translation>Ziehen Sie einen Pod auf einen von zwölf Knoten und sehen Sie, welche CPUs er erhält und warum.</translation>
    </message>
    <message>
        <source>Open my cluster</source>
        <translation>Meinen Cluster öffnen</translation>
    </message>
    <message>
        <source>From files, or through your own kubectl. Numascape only reads it.</source>
        <translation>Aus Dateien oder über Ihr eigenes kubectl. Numascape liest ihn nur.</translation>
    </message>
    <message>
        <source>Welcome to Numascape</source>
        <translation>Willkommen bei Numascape</translation>
    </message>
    <message>
        <source>See which sockets, cores and threads your programs get in a cluster, and why.</source>
        <translation>Sehen Sie, welche Sockel, Kerne und Threads Ihre Programme in einem Cluster erhalten, und warum.</translation>
    </message>
    <message>
        <source>Try it: drag a pod from the list at the left onto any node of the map.</source>
        <translation>Probieren Sie es: Ziehen Sie einen Pod aus der Liste links auf einen Knoten der Karte.</translation>
    </message>
    <message>
        <source>The node below shows which CPUs the pod got, and the panel at the right says why.</source>
        <translation>Der Knoten unten zeigt, welche CPUs der Pod erhielt, und rechts steht, warum.</translation>
    </message>
</context>
<context>
    <name>why</name>
    <message>
        <source>Previous step</source>
        <translation>Vorheriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Step through, and watch the node</source>
        <translation>Schrittweise am Knoten verfolgen</translation>
    </message>
    <message>
        <source>%1 (folded)</source>
        <translation>%1 (eingeklappt)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Pool sizes so far</source>
        <translation>Poolgrößen bisher</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>with this pod</source>
        <translation>mit diesem Pod</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
    <message>
        <source>About this node</source>
        <translation>Über diesen Knoten</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Why not here</source>
        <translation>Warum nicht hier</translation>
    </message>
    <message>
        <source>Why it is split</source>
        <translation>Warum er verstreut ist</translation>
    </message>
    <message>
        <source>Why it would be split</source>
        <translation>Warum er verstreut würde</translation>
    </message>
    <message>
        <source>Why it runs here</source>
        <translation>Warum er hier läuft</translation>
    </message>
    <message>
        <source>Why it would run here</source>
        <translation>Warum er hier liefe</translation>
    </message>
    <message>
        <source>Select a pod, or drag one over a node, to follow step by step which CPUs it gets there, or why it is refused.</source>
        <translation>Wählen Sie einen Pod oder ziehen Sie einen über einen Knoten, um Schritt für Schritt zu verfolgen, welche CPUs er dort erhält oder warum er abgelehnt wird.</translation>
    </message>
    <message>
        <source>Add a scheduler profile named %1</source>
        <translation>Scheduler-Profil namens %1 hinzufügen</translation>
    </message>
    <message>
        <source>It starts with kube-scheduler&apos;s defaults.</source>
        <translation>Es beginnt mit den Standardwerten von kube-scheduler.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>What would help</source>
        <translation>Was helfen würde</translation>
    </message>
    <message>
        <source>Trying small changes…</source>
        <translation>Kleine Änderungen werden probiert…</translation>
    </message>
    <message>
        <source>No small change to the pod or to this node helps.</source>
        <translation>Keine kleine Änderung am Pod oder an diesem Knoten hilft.</translation>
    </message>
    <message>
        <source>Use %1, which admits it as it is</source>
        <translation>%1 nutzen, der ihn unverändert zulässt</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>all pass</source>
        <translation>alle bestanden</translation>
    </message>
    <message>
        <source>If the pod were bound to this node past the scheduler, the node would reason as follows.</source>
        <translation>Würde der Pod am Scheduler vorbei an diesen Knoten gebunden, ginge der Knoten so vor.</translation>
    </message>
    <message>
        <source>From here on, the node is shown as it would be with this pod.</source>
        <translation>Ab hier wird der Knoten so gezeigt, wie er mit diesem Pod wäre.</translation>
    </message>
    <message>
        <source>Why it would evict</source>
        <translation>Warum er verdrängen würde</translation>
    </message>
    <message>
        <source>Why evicting would not help</source>
        <translation>Warum Verdrängen nicht helfen würde</translation>
    </message>
    <message>
        <source>Instead of evicting</source>
        <translation>Statt zu verdrängen</translation>
    </message>
    <message>
        <source>Once the victims have ended, the node would reason as follows.</source>
        <translation>Sobald die Verdrängten beendet sind, ginge der Knoten so vor.</translation>
    </message>
    <message>
        <source>Could not be checked: %1</source>
        <translation>Ließ sich nicht prüfen: %1</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Bee&amp;nden</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>&amp;Cluster</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Planung</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Find by name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>Nothing has &quot;%1&quot; in its name.</source>
        <translation>Nichts hat „%1“ im Namen.</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Su&amp;chen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Pause animations</source>
        <translation>Animationen anhalten</translation>
    </message>
</context>
<context>
    <name>words</name>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>workloads</name>
    <message>
        <source>Pods: %1</source>
        <translation>Pods: %1</translation>
    </message>
    <message>
        <source>%1 requested: %2</source>
        <translation>%1 angefordert: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>without this label</source>
        <translation>ohne dieses Label</translation>
    </message>
    <message>
        <source>Refused by a kubelet</source>
        <translation>Von einem Kubelet abgelehnt</translation>
    </message>
    <message>
        <source>by namespace</source>
        <translation>nach Namespace</translation>
    </message>
    <message>
        <source>by pool</source>
        <translation>nach Pool</translation>
    </message>
    <message>
        <source>ungrouped</source>
        <translation>ungruppiert</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>Pending pods and templates</source>
        <translation>Wartende Pods und Vorlagen</translation>
    </message>
    <message>
        <source>Drag a row onto the map.</source>
        <translation>Ziehen Sie eine Zeile auf die Karte.</translation>
    </message>
    <message>
        <source>pool</source>
        <translation>Pool</translation>
    </message>
    <message>
        <source>namespace</source>
        <translation>Namespace</translation>
    </message>
</context>
<context>
    <name>zones</name>
    <message>
        <source>%1 fits on NUMA %2.</source>
        <translation>%1 passt auf NUMA %2.</translation>
    </message>
    <message>
        <source>no NUMA nodes hold %1</source>
        <translation>keine NUMA-Knoten fassen %1</translation>
    </message>
    <message>
        <source>NUMA %1, as close as can be</source>
        <translation>NUMA %1, so nah wie möglich</translation>
    </message>
    <message>
        <source>NUMA %1, not the closest</source>
        <translation>NUMA %1, nicht die nächsten</translation>
    </message>
    <message>
        <source>100 − %1 × %2 + %3</source>
        <translation>100 − %1 × %2 + %3</translation>
    </message>
    <message>
        <source>Each NUMA node of the widest set costs %1; sets that are as close as can be win back %2.</source>
        <translation>Jeder NUMA-Knoten der größten Menge kostet %1; Mengen, die so nah wie möglich liegen, holen %2 zurück.</translation>
    </message>
    <message>
        <source>There are too many sets of NUMA nodes to compare, so this score is left out.</source>
        <translation>Es gibt zu viele Mengen von NUMA-Knoten zum Vergleichen, daher entfällt diese Bewertung.</translation>
    </message>
    <message>
        <source>NUMA nodes are checked only where a kubelet runs single-numa-node.</source>
        <translation>NUMA-Knoten werden nur geprüft, wo ein Kubelet single-numa-node nutzt.</translation>
    </message>
    <message>
        <source>Only a kubelet under single-numa-node is scored; with the strategy fewest NUMA nodes, any kubelet is.</source>
        <translation>Nur ein Kubelet unter single-numa-node wird bewertet; mit der Strategie „wenigste NUMA-Knoten“ jedes.</translation>
    </message>
    <message>
        <source>Only Guaranteed pods are scored by NUMA node.</source>
        <translation>Nur Guaranteed-Pods werden je NUMA-Knoten bewertet.</translation>
    </message>
    <message>
        <source>NUMA-aware</source>
        <translation>NUMA-bewusst</translation>
    </message>
    <message>
        <source>NUMA match</source>
        <translation>NUMA-Abgleich</translation>
    </message>
    <message>
        <source>balanced</source>
        <translation>ausgewogen</translation>
    </message>
    <message>
        <source>fewest NUMA nodes</source>
        <translation>wenigste NUMA-Knoten</translation>
    </message>
    <message>
        <source>the lowest of %1</source>
        <translation>das Minimum von %1</translation>
    </message>
    <message numerus="yes">
        <source>the lowest of %n set(s) with room</source>
        <translation>
            <numerusform>die niedrigste von %n Menge mit Platz</numerusform>
            <numerusform>die niedrigste von %n Mengen mit Platz</numerusform>
        </translation>
    </message>
    <message>
        <source>only %1 available</source>
        <translation>nur %1 verfügbar</translation>
    </message>
    <message>
        <source>sample variance</source>
        <translation>Stichprobenvarianz</translation>
    </message>
    <message>
        <source>the pod is not judged</source>
        <translation>der Pod wird nicht beurteilt</translation>
    </message>
    <message>
        <source>nothing to align</source>
        <translation>nichts auszurichten</translation>
    </message>
    <message>
        <source>The agent may pick any NUMA node with room, so the lowest score above 0 counts. Shares are of what is available there, with CPUs rounded up.</source>
        <translation>Der Agent darf jeden NUMA-Knoten mit Platz wählen, daher zählt die niedrigste Bewertung über 0. Anteile beziehen sich auf das dort Verfügbare, CPUs aufgerundet.</translation>
    </message>
    <message>
        <source>Whether to favour empty NUMA nodes, full ones, an even use of CPU and memory, or needing as few NUMA nodes as possible.</source>
        <translation>Ob leere NUMA-Knoten bevorzugt werden, volle, eine gleichmäßige Nutzung von CPU und Speicher oder möglichst wenige NUMA-Knoten.</translation>
    </message>
    <message>
        <source>the node is not judged</source>
        <translation>der Knoten wird nicht beurteilt</translation>
    </message>
    <message>
        <source>No single NUMA node has enough %1 for %2: %3 needed, and at most %4 available.</source>
        <translation>Kein einzelner NUMA-Knoten hat genug %1 für %2: %3 nötig, höchstens %4 verfügbar.</translation>
    </message>
    <message>
        <source>Each request of %1 fits on some NUMA node, but no NUMA node holds them all.</source>
        <translation>Jede Anforderung von %1 passt auf irgendeinen NUMA-Knoten, aber keiner fasst sie alle.</translation>
    </message>
    <message>
        <source>CPUs not pinned</source>
        <translation>CPUs nicht gepinnt</translation>
    </message>
    <message>
        <source>memory not pinned</source>
        <translation>Speicher nicht gepinnt</translation>
    </message>
    <message>
        <source>The node does not pin CPUs, so it lists none by NUMA node, and the plugin turns away every pod that requests CPU. The node needs cpuManagerPolicy: static.</source>
        <translation>Der Knoten pinnt keine CPUs und führt daher keine je NUMA-Knoten auf; das Plugin weist jeden Pod ab, der CPU anfordert. Der Knoten braucht cpuManagerPolicy: static.</translation>
    </message>
    <message>
        <source>The node does not pin memory, so it lists none by NUMA node, and the plugin turns away every pod that requests memory. The node needs memoryManagerPolicy: Static.</source>
        <translation>Der Knoten pinnt keinen Speicher und führt daher keinen je NUMA-Knoten auf; das Plugin weist jeden Pod ab, der Speicher anfordert. Der Knoten braucht memoryManagerPolicy: Static.</translation>
    </message>
    <message>
        <source>No NUMA node lists %1, so the plugin turns away every pod that requests some.</source>
        <translation>Kein NUMA-Knoten führt %1 auf; das Plugin weist daher jeden Pod ab, der davon etwas anfordert.</translation>
    </message>
    <message>
        <source>The node does not offer %1.</source>
        <translation>Der Knoten bietet %1 nicht an.</translation>
    </message>
    <message>
        <source>No single NUMA node lists every resource that %1 requests.</source>
        <translation>Kein einzelner NUMA-Knoten führt alle Ressourcen auf, die %1 anfordert.</translation>
    </message>
    <message>
        <source>Checks and scores a kubelet&apos;s NUMA nodes one by one, so that a pod is not sent where single-numa-node would refuse it. Such a node must pin both CPUs and memory, or the plugin turns every pod away from it.</source>
        <translation>Prüft und bewertet die NUMA-Knoten eines Kubelets einzeln, damit kein Pod dorthin geschickt wird, wo single-numa-node ihn ablehnen würde. Ein solcher Knoten muss CPUs und Speicher pinnen, sonst weist das Plugin jeden Pod von ihm ab.</translation>
    </message>
</context>
</TS>
