# Tests every change. For a tag such as v2.0.0, it also makes the release's files and attaches them.
name: Test and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

env:
  RUST: 1.96.0

jobs:
  test:
    runs-on: ubuntu-24.04
    # The tests use Debian's packages, and a server that is built here runs on Debian 12.
    container: rust:1.96.0-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: rustup component add clippy rustfmt
      - run: .ci/run
      - if: github.ref_type == 'tag'
        run: |
          test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
          npm run release
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: files-linux-x64
          path: release
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: site
          path: target/release-site

  other-servers:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { name: linux-arm64, runner: ubuntu-24.04-arm, container: 'rust:1.96.0-bookworm' }
          - { name: macos-arm64, runner: macos-15, container: '' }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: target/release-site
      - run: rustup default "$RUST"
      - run: npm run release -- server prepared
      - uses: actions/upload-artifact@v4
        with:
          name: files-${{ matrix.name }}
          path: release/*.tar.gz

  attach:
    needs: other-servers
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: files-*
          merge-multiple: true
      - run: sha256sum -- *.zip *.tgz *.tar.gz > SHA256SUMS
      - run:
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes 'CHANGELOG.md, in each file, has what changed.' ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
