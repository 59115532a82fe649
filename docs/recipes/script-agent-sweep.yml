# The sweep for script-agent.yml. Save as .github/workflows/sweep.yml, on the default branch (for the
# schedule) and on develop (for the push).
name: Sweep

on:
  push:
    branches: [develop]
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
          base-branch: develop
          worker-workflow: agent.yml
