name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/packages/shardmaze*

  vcpkg:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, preset: windows }
          - { os: macos-latest, preset: macos }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Get glad, vcpkg and the font
        run: |
          pip install glad2 ninja
          git clone --depth 1 https://github.com/microsoft/vcpkg "$RUNNER_TEMP/vcpkg"
          echo "VCPKG_ROOT=$RUNNER_TEMP/vcpkg" >> "$GITHUB_ENV"
          curl --fail --location --output "$RUNNER_TEMP/Play-Bold.ttf" \
            https://github.com/google/fonts/raw/main/ofl/play/Play-Bold.ttf
      - run: cmake --preset ${{ matrix.preset }} "-DSHARDMAZE_FONT:FILEPATH=${RUNNER_TEMP//\\//}/Play-Bold.ttf"
      - run: cmake --build --preset ${{ matrix.preset }}
      - run: ctest --preset ${{ matrix.preset }}
