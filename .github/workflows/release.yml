# On a tag such as v0.2.0: binaries, wheels and the Typst package go into a GitHub release, and the
# playground goes to GitHub Pages. In the repository's settings, Pages must be set to "GitHub
# Actions", and the environment "github-pages" must allow tags to deploy.
# No test runs this file.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag is the crate's version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  test:
    needs: version
    strategy:
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: cargo test --locked

  native:
    needs: version
    strategy:
      matrix:
        # Zig links against the old glibc that `glibc` names, whatever the runner has.
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, glibc: "2.17" }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, glibc: "2.17" }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      NAME: tromino-${{ github.ref_name }}-${{ matrix.target }}
      TARGET: ${{ matrix.target }}
      GLIBC: ${{ matrix.glibc }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: python -m pip install 'maturin>=1.9.4,<2' ${GLIBC:+cargo-zigbuild ziglang}
      - name: Build the command, and draw a known figure with it
        run: |
          cargo "${GLIBC:+zig}build" --locked --profile dist --target "$TARGET${GLIBC:+.$GLIBC}"
          mkdir -p "$NAME" dist
          if [[ $RUNNER_OS == Windows ]]; then program=tromino.exe; else program=tromino; fi
          cp "target/$TARGET/dist/$program" README.md LICENSE-* NOTICE "$NAME"
          "$NAME/$program" draw -k 3 --hole 0,1 | cmp - examples/gallery/tiling.svg
          if [[ $RUNNER_OS == Windows ]]; then 7z a "dist/$NAME.zip" "$NAME"; else tar -czf "dist/$NAME.tar.gz" "$NAME"; fi
      - name: Build the wheel, and draw the same figure with it
        run: |
          maturin build --locked --profile dist --target "$TARGET" --target-dir target/wheel --out dist \
            ${GLIBC:+--zig --compatibility manylinux2014}
          python -m pip install --no-index dist/*.whl
          tromino draw -k 3 --hole 0,1 | cmp - examples/gallery/tiling.svg
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.target }}
          path: dist/*

  web:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      # The same binaryen as the tests use.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: tools
          create-args: -c conda-forge binaryen mdbook
      - name: Build the Typst package, the playground and the manual
        run: |
          PATH="$PATH:$MAMBA_ROOT_PREFIX/envs/tools/bin" scripts/dist typst playground manual
          (cd dist/typst && zip -r "../tromino-$GITHUB_REF_NAME-typst.zip" .)
          (cd dist/playground && zip -r "../tromino-$GITHUB_REF_NAME-playground.zip" .)
      - uses: actions/upload-artifact@v4
        with:
          name: release-web
          path: dist/*.zip
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/playground

  release:
    needs: [test, native, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: [test, native, web]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
