name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2022]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      # The Windows JDK for the tests under Wine comes from conda-forge.
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none

      - name: The default suite
        if: runner.os == 'Linux'
        run: .ci/run

      # The tests with real input drive X11, so the other systems run the rest, and then the product itself.
      - name: Unit tests
        if: runner.os != 'Linux'
        run: mvn --batch-mode --no-transfer-progress "-Dreprise.build=target/test" "-DexcludedGroups=slow,models" test

      - name: Tests that need only a headless browser
        if: ${{ !cancelled() && runner.os != 'Linux' }}
        run: >-
          mvn --batch-mode --no-transfer-progress "-Dreprise.build=target/test" "-Dgroups=headless" "-DexcludedGroups="
          package failsafe:integration-test failsafe:verify

      - name: Set up, record and replay
        if: ${{ !cancelled() && runner.os == 'macOS' }}
        run: |
          ./setup
          scripts/reprise doctor
          scripts/reprise demo --headless

      - name: Set up, record and replay
        if: ${{ !cancelled() && runner.os == 'Windows' }}
        shell: cmd
        run: |
          powershell -NoProfile -ExecutionPolicy Bypass -File scripts\setup.ps1 || exit /b 1
          call scripts\reprise.cmd doctor || exit /b 1
          call scripts\reprise.cmd demo --headless

      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: reports-${{ matrix.os }}
          path: target/test/*-reports/
          retention-days: 7
