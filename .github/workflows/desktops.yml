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
        run: sudo apt-get update -qq && sudo apt-get install -y -qq xdotool xvfb
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: environment.yml
          cache-environment: true
      - name: Build, test and package
        run: micromamba run -n numascape cmake --workflow --preset conda
      - uses: actions/upload-artifact@v4
        with:
          name: numascape-${{ runner.os }}
          path: |
            build-conda/numascape-*.tar.gz
            build-conda/numascape-*.zip
          if-no-files-found: error
