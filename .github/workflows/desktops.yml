name: Desktops

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2022]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq libegl1 libopengl0 libxkbcommon0 xdotool xvfb
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: environment.yml
          cache-environment: true
      - name: Build, test and package
        run: micromamba run -n numascape cmake --workflow --preset conda
      - name: Run the package outside the environment
        shell: bash
        run: |
          mkdir unpacked && cd unpacked
          cmake -E tar xf ../build-conda/numascape-*
          program=$(find . -type f \( -name numascape -o -name numascape.exe \))
          "$program" render ../resources/examples/tour.yaml --view node --out node.png
      - uses: actions/upload-artifact@v4
        with:
          name: numascape-${{ runner.os }}
          path: |
            build-conda/numascape-*.tar.gz
            build-conda/numascape-*.zip
          if-no-files-found: error
