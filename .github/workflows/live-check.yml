# Drives a scratch ticket through a retry and the removal of an orphan, and checks on the way what
# orion-retry assumes of GitHub. Run it from the default branch. It takes three runs of live-check-worker.yml,
# of which the first fails and the second times out, both on purpose.
#
# It first opens a draft whose CI, live-check-ci.yml, waits for approval. Approve that run within ten minutes:
# the step's log links to it.
#
# It needs "Allow GitHub Actions to create and approve pull requests", and touches only labels and branches
# that start with orion-live-check. A closed issue and two closed drafts stay: the default token cannot delete them.
name: Live check

on:
  workflow_dispatch:
    inputs:
      patience:
        description: Seconds by which GitHub may trail a change. A sweep allows for 120.
        default: '120'

concurrency: orion-live-check

permissions:
  issues: write
  contents: write
  pull-requests: write
  actions: write
  checks: read
  statuses: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      PATIENCE_SECONDS: ${{ inputs.patience }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci --ignore-scripts

      - name: Check
        timeout-minutes: 45
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: node --import tsx sandbox/live/main.ts check

      - name: Clean up
        if: always()
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: node --import tsx sandbox/live/main.ts clean
