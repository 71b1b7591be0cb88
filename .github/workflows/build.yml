name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-reports
          path: '**/target/*-reports'
      - run: mvn -B -Prelease
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: editor-app/target/kinora-*.zip
          if-no-files-found: error

  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            launcher: kinora
            program: Kinora/bin/Kinora
          - os: windows-latest
            launcher: kinora.cmd
            program: Kinora/kinora-cli.exe
          - os: macos-latest
            launcher: kinora
            program: Kinora.app/Contents/MacOS/Kinora
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          # An app of Java 17 loses its class-data archive when it is moved.
          java-version: 25
          cache: maven
      - run: mvn -B -Papp
      - name: Check a sample with the launcher
        run: ./editor-app/target/${{ matrix.launcher }} check samples/popup.kinora.json
      - name: Check a sample with the app
        run: ./editor-app/target/app/${{ matrix.program }} check samples/popup.kinora.json
      # An uploaded folder would lose its permissions and times.
      - run: tar -czf kinora-app.tar.gz -C editor-app/target/app .
      - uses: actions/upload-artifact@v4
        with:
          name: app-${{ runner.os }}
          path: kinora-app.tar.gz
