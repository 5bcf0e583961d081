<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.numascape.Numascape</id>
  <name>Numascape</name>
  <summary>See which sockets, cores and threads a pod gets, and why</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Open a cluster, drag pods onto its nodes, and watch which NUMA nodes, cores and threads they get, as live heat
      maps and score breakdowns. Numascape models kube-scheduler, the kubelet, Katalyst, Volcano and Cloudpods.
    </p>
    <p>It answers a capacity planner's questions with NUMA included, teaches with lessons, and exports every view.</p>
  </description>
  <launchable type="desktop-id">numascape.desktop</launchable>
  <provides>
    <binary>numascape</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2027-01-01"/>
    <release version="0.2.0" date="2027-01-01"/>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
