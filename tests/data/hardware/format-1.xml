<topology>
<object type="Machine" os_index="0" cpuset="0x3" nodeset="0x3">
 <distances nbobjs="2" relative_depth="1" latency_base="10.0">
  <latency value="1.0"/><latency value="2.0"/>
  <latency value="2.0"/><latency value="1.0"/>
 </distances>
 <object type="NUMANode" os_index="0" cpuset="0x1" nodeset="0x1" local_memory="1024">
  <object type="Socket" os_index="0" cpuset="0x1" nodeset="0x1">
   <object type="Cache" cpuset="0x1" nodeset="0x1" cache_size="512" depth="3" cache_type="0">
    <object type="PU" os_index="0" cpuset="0x1" nodeset="0x1"/>
   </object>
  </object>
  <object type="PCIDev" pci_busid="0000:81:00.0" pci_type="0380 [1002:740f] [0000:0000] 00"/>
 </object>
 <object type="NUMANode" os_index="1" cpuset="0x2" nodeset="0x2" local_memory="1024">
  <object type="Socket" os_index="1" cpuset="0x2" nodeset="0x2">
   <object type="PU" os_index="1" cpuset="0x2" nodeset="0x2"/>
  </object>
 </object>
</object>
</topology>
