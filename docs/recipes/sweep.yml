# Save as .github/workflows/sweep.yml.
name: Sweep

on:
  push:
    branches: [main]
  # A run that dies pushes nothing, so only the schedule notices it.
  schedule:
    - cron: '7,37 * * * *'
  workflow_dispatch:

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
    steps:
      - uses: org/orion-retry@v1
        with:
          # Leave this out if your worker polls for the label.
          worker-workflow: agent.yml
