# A tag such as v0.2.0 becomes a release of whatever builds. Started by hand on a branch, this only leaves artifacts.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: make update
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: dist/
          overwrite: true

  image:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        flavour: [pi, debian]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      FLAVOUR: ${{ matrix.flavour }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: package
          path: dist
      - id: build
        run: board/image/build "$FLAVOUR"
      - run: board/image/self-test "$FLAVOUR"
      # An image that fails its self-test is still published, with a warning, since the emulator may be at fault.
      - if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.flavour }}
          path: dist/*.img.xz*
          compression-level: 0
          overwrite: true

  pc:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: build
        run: make update-pc image FLAVOUR=pc
      - run: board/image/self-test pc
      - if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        uses: actions/upload-artifact@v4
        with:
          name: image-pc
          path: |
            dist/*.img.xz*
            dist/*.update
          compression-level: 0
          overwrite: true

  desktop:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: make deb-desktop
      - run: sudo apt-get install -y ./dist/spellbox-desktop_*.deb && /usr/bin/spellbox --version
      - uses: actions/upload-artifact@v4
        with:
          name: desktop
          path: dist/
          overwrite: true

  publish:
    needs: [package, image, pc, desktop]
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: make publish TAG="$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
