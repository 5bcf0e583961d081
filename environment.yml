# What the preset "conda" needs, on Linux, macOS and Windows.
name: numascape
channels: [conda-forge, nodefaults]
dependencies:
  - cmake
  - cxx-compiler
  - fast_float
  - libarchive
  - libhwloc
  - ninja
  - poppler
  - python
  - pyyaml
  - qt6-charts
  - qt6-main
  - re2
  - simdjson
  - yaml
  - sel(linux): libgl-devel
