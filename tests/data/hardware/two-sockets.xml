<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE topology SYSTEM "hwloc2.dtd">
<topology version="2.0">
<object type="Machine" os_index="0" cpuset="0xf" nodeset="0x5">
 <object type="Package" os_index="0" cpuset="0x5" nodeset="0x1">
  <info name="CPUModel" value="Chip &amp; Co"/>
  <object type="NUMANode" os_index="0" cpuset="0x5" nodeset="0x1" local_memory="8589934592">
   <page_type size="4096" count="1572864"/>
   <page_type size="2097152" count="0"/>
   <page_type size="1073741824" count="2"/>
  </object>
  <object type="L3Cache" cpuset="0x5" nodeset="0x1" cache_size="1048576" depth="3" cache_type="0">
   <object type="Core" os_index="0" cpuset="0x5" nodeset="0x1">
    <object type="PU" os_index="0" cpuset="0x1" nodeset="0x1"/>
    <object type="PU" os_index="2" cpuset="0x4" nodeset="0x1"/>
   </object>
  </object>
  <object type="PCIDev" pci_busid="0000:01:00.0" pci_type="0300 [1a03:2000] [0000:0000] 00"/>
 </object>
 <object type="Package" os_index="1" cpuset="0xa" nodeset="0x4">
  <object type="NUMANode" os_index="2" cpuset="0xa" nodeset="0x4" local_memory="4294967296"/>
  <object type="L3Cache" cpuset="0xa" nodeset="0x4" cache_size="1048576" depth="3" cache_type="0">
   <object type="Core" os_index="0" cpuset="0xa" nodeset="0x4">
    <object type="PU" os_index="1" cpuset="0x2" nodeset="0x4"/>
    <object type="PU" os_index="3" cpuset="0x8" nodeset="0x4"/>
   </object>
  </object>
  <object type="Bridge" bridge_type="0-1" depth="0" bridge_pci="0000:[80-82]">
   <object type="PCIDev" pci_busid="0000:81:00.0" pci_type="0302 [10de:1eb8] [0000:0000] 00"/>
   <object type="PCIDev" pci_busid="0000:82:00.0" pci_type="0200 [8086:1521] [0000:0000] 00">
    <object type="OSDev" name="ens1" osdev_type="2"/>
   </object>
  </object>
 </object>
</object>
<distances2 type="NUMANode" nbobjs="2" kind="5" indexing="os">
 <indexes length="4">0 2 </indexes>
 <u64values length="12">10 21 22 10 </u64values>
</distances2>
</topology>
