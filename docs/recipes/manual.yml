# Save as .github/workflows/by-hand.yml, beside the sweep, and give both steps the sweep's settings.
#
#   gh workflow run by-hand.yml                   a sweep
#   gh workflow run by-hand.yml -f dry-run=true   what a sweep would do
#   gh workflow run by-hand.yml -f ticket=12      try #12 now
name: Sweep or requeue by hand

on:
  workflow_dispatch:
    inputs:
      ticket:
        description: A ticket to try now, with fresh budgets. Leave empty to sweep.
      dry-run:
        description: Write nothing, and say what would be done.
        type: boolean
        default: false

permissions:
  issues: write
  contents: write
  pull-requests: write
  actions: write
  checks: read
  statuses: read

jobs:
  sweep:
    if: inputs.ticket == ''
    runs-on: ubuntu-latest
    concurrency: orion-retry
    steps:
      - uses: org/orion-retry@v1
        with:
          dry-run: ${{ inputs.dry-run }}
          worker-workflow: agent.yml

  # Not in the sweep's concurrency group, where the next sweep would cancel it while it waits.
  requeue:
    if: inputs.ticket != ''
    runs-on: ubuntu-latest
    steps:
      - uses: org/orion-retry@v1
        with:
          command: requeue
          ticket: ${{ inputs.ticket }}
          dry-run: ${{ inputs.dry-run }}
          worker-workflow: agent.yml
