# A Numascape lesson that plays on stages, and so needs no cluster. docs/writing-lessons.md explains every field.
apiVersion: numascape/v1
kind: Lesson
title: Why NUMA matters
takeaway: >-
  Where a program runs decides how fast it runs. Keep its threads **near their memory**, give busy threads **cores of
  their own**, and keep threads that talk **under one L3 cache**. The other lessons show who decides that in a cluster.
steps:
  - say: This server has two processors, and each has memory of its own.
    more: >-
      A program runs on the left [socket]. Each dot is a read that the caches could not answer: a thread asks,
      and waits until the data is back. That takes 81 nanoseconds (ns), or billionths of a second.
    stage: {name: memory, waiting: 80}

  - task: Drag the program's memory to the other socket.
    more: Any thread may use any memory. Watch how far its reads have to go.
    hint: Drag the blue box at the bottom onto the dashed one, or click the dashed one.
    done: >-
      Every read now crosses the link, and takes 131 ns. That is **NUMA**, non-uniform memory access. A processor with
      its own memory is a [NUMA node].
    stage: {name: memory, waiting: 80, controls: [memory], goal: {reads: far}, then: {memory: 1}}

  - ask: A far read takes about 60% longer. How much longer does the whole job take?
    more: With its memory nearby, this program works half of the time and waits for memory the other half.
    options:
      - {option: No longer, why: "A thread does nothing while it waits, so longer waits add up."}
      - About 30% longer
      - {option: About 60% longer, why: That would hold if the program did nothing but wait.}
    answer: 2
    reveal: Only the waiting half grows by 60%, so a job of 1.00 s now takes 1.31 s.
    stage: {name: memory, memory: 1, waiting: 50, then: {race: true}}

  - task: Find a program that hardly cares. Make far memory cost it 10% or less.
    more: Some programs wait for memory most of the time. Others find nearly everything in their caches.
    hint: Move the slider to the left, and watch the lower time in the race.
    done: A video encoder may be like this. A database that looks things up all over its memory is at the other end.
    stage:
      name: memory
      memory: 1
      waiting: 50
      race: true
      controls: [waiting]
      goal: {atMost: 1.1}
      then: {waiting: 15}

  - task: Other programs need the link too. Make this one take twice as long.
    more: A link carries only so much. When it is nearly full, reads queue in front of it.
    hint: Little happens until the link is about three quarters full.
    done: With far memory, a program's speed depends on what its neighbours do.
    stage:
      name: memory
      memory: 1
      waiting: 80
      race: true
      controls: [waiting, load]
      goal: {atLeast: 2}
      then: {load: 85}

  - task: Make it fast again, without moving its memory.
    more: Copying gigabytes to the other socket takes time, and the other programs will not go away.
    hint: Drag the threads.
    done: With threads and memory together, no read crosses the link, however busy it is.
    stage:
      name: memory
      memory: 1
      waiting: 80
      load: 85
      race: true
      controls: [threads]
      goal: {reads: near}
      then: {threads: 1}

  - task: Now look inside the cores. Drag thread B onto the core that runs A.
    more: A [core] runs two [threads], and Linux calls each a CPU. But it has only one set of arithmetic units.
    hint: The free place is right beside A.
    done: They must take turns, so two CPUs on one core are worth less than two cores.
    stage:
      name: core
      partner: 2
      waiting: 20
      race: true
      controls: [partner]
      goal: {partner: sameCore}
      then: {partner: 1}

  - ask: Which two threads lose least by sharing a core?
    options:
      - {option: Two that compute all the time, why: "They both want the arithmetic units all the time, and lose most."}
      - Two that often wait for memory
      - {option: It makes no difference, why: A thread that waits leaves the arithmetic units free.}
    answer: 2
    reveal: One works while the other waits, which is why cores have two threads. Try the slider.
    stage: {name: core, partner: 1, waiting: 20, race: true, then: {waiting: 45, controls: [partner, waiting]}}

  - ask: A and B pass data to each other. How long will that take with B on the next core?
    more: Now they share an [L3 cache], and a handover takes 23 ns. The next core is on the same socket, but has another L3.
    options:
      - {option: About the same, why: "Without a common cache, the data must leave the group of cores."}
      - {option: Half as long again, why: The way between two L3 caches costs far more than that.}
      - Several times as long
    answer: 3
    reveal: The median on this machine is 151 ns, not far from the other socket's 197.
    stage: {name: handover, partner: 3, then: {partner: 4, race: true, controls: [partner]}}

  - task: Give B a core of its own, as close to A as you can.
    more: Try every kind of place on the way.
    hint: The same core is quickest, but there they would take turns. What is the next best thing to share?
    done: Two cores under one L3 cache. To see these times for your own processor, choose *Measure this computer*.
    stage:
      name: handover
      partner: 12
      race: true
      controls: [partner]
      goal: {partner: sameL3}
      then: {partner: 2}
