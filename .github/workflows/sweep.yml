name: Sweep

on:
  push:
    branches: [main]
  schedule:
    - cron: '7,37 * * * *'
  workflow_dispatch:
    inputs:
      dry-run:
        description: Write nothing, and say what would be done.
        type: boolean
        default: false

concurrency: orion-retry

permissions:
  issues: write
  contents: write
  pull-requests: write
  actions: write
  checks: read
  statuses: read

jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      # Only because this repository sweeps with the commit at hand, and not with a release.
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./
        with:
          dry-run: ${{ inputs.dry-run }}
