# The CI of the pull request that live-check.yml opens. It fails on purpose, so that there is a job to re-run.
name: Live check CI

on:
  pull_request:
    branches: [orion-live-check/ci-base]

permissions: {}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 2
    steps:
      - name: Fail on purpose
        run: exit 1
