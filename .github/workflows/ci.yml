name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # A fixed version, since each new clippy has new lints.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: cargo clippy --all-targets -- -D warnings && cargo test

  site:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      address: ${{ steps.pages.outputs.address }}
    steps:
      - id: pages
        name: Find the site's address, which is empty unless Pages deploys from Actions
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          query='select(.build_type == "workflow") | .html_url'
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq "$query") || address=
          echo "address=$address" >> "$GITHUB_OUTPUT"

  publish:
    if: github.ref == 'refs/heads/main' && needs.site.outputs.address != ''
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ needs.site.outputs.address }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: python3 assets/web/build.py --no-serve
      # Packed here, since the action for it still uploads with an old Node.
      - run: tar -cf artifact.tar -C target/site .
      - uses: actions/upload-artifact@v7
        with:
          name: github-pages
          path: artifact.tar
      - uses: actions/deploy-pages@v5

  build:
    if: github.ref_type == 'tag'
    needs: site
    strategy:
      matrix:
        include:
          # Debian 11 has glibc 2.31, so that the binary runs on older systems too.
          - { system: ubuntu-latest, container: "rust:1.95-bullseye" }
          - { system: windows-latest }
          - { system: macos-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    env:
      MAZEWRIGHT_SITE: ${{ needs.site.outputs.address }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Build and pack
        run: |
          name="mazewright-$GITHUB_REF_NAME-$(rustc --print host-tuple)"
          cargo install --locked --no-track --path . --root "$name"
          cp -r LICENSE README.md assets data docs "$name"
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: binary-${{ matrix.system }}
          path: dist/*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          pattern: binary-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
