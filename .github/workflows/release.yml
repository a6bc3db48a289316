# A tag such as v1.2.3 publishes the downloads and the site. A run by hand builds and tries them, and publishes nothing.
# The steps are in scripts/release/, and docs/releasing.md explains them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: github.event_name == 'push'
        run: scripts/release/notes "$GITHUB_REF_NAME"
      - run: scripts/release/site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: |
            target/dist/site
            target/dist/THIRD-PARTY.txt
          include-hidden-files: true
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: download-site
          path: target/dist/downloads
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/dist/pages

  program:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux-x86_64, runner: ubuntu-24.04 }
          - { system: linux-arm64, runner: ubuntu-24.04-arm }
          - { system: macos, runner: macos-15 }
          - { system: windows, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: target/dist
      - run: scripts/release/program "$SYSTEM"
      - run: scripts/release/try "$SYSTEM"
      - run: scripts/release/wheel "$SYSTEM"
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: target/dist/downloads
          if-no-files-found: error

  downloads:
    if: github.event_name == 'push'
    needs: program
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          merge-multiple: true
          path: target/dist/downloads
      - run: scripts/release/checksums
      - run: |
          scripts/release/notes "$GITHUB_REF_NAME" |
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file - target/dist/downloads/*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: downloads
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
