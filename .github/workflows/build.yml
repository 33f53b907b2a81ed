# Tests and packages Saloon on Linux, Windows and macOS. A tag such as v1.0.0 becomes a release.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The package runs on any C library at least as new as the one that it is built with.
    container: golang:1.26-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Trust the checkout, which belongs to the runner's user
        run: git config --global --add safe.directory '*'
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: grep -x "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - name: Test and lint
        run: .ci/run
      - name: Package, install and play
        run: make smoke
      - name: Install and remove the Debian package
        run: |
          apt-get install -y ./dist/saloon-*.deb
          saloon --version
          saloon-cli bang sim --games 10
          apt-get remove -y saloon
      - uses: actions/upload-artifact@v6
        with:
          name: linux-and-cli
          path: |
            dist/saloon-[0-9]*-linux-*
            dist/saloon-cli-*
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - name: Test
        run: go test -timeout 25m ./...
      - name: Package
        run: go run ./packaging app
      - name: Try the Windows download
        if: runner.os == 'Windows'
        shell: pwsh
        run: ./packaging/smoke/windows.ps1 (Get-Item dist/saloon-*-windows-amd64.zip)
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/saloon-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the packages to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum saloon-* > SHA256SUMS
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Saloon ${GITHUB_REF_NAME#v}" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber saloon-* SHA256SUMS
