# Reports red CI on an agent's pull request as a failure of its ticket, which is then retried when develop
# moves. Save as .github/workflows/agent-ci.yml on the default branch.
name: Report red CI

on:
  workflow_run:
    # The `name` of your CI workflow.
    workflows: [CI]
    types: [completed]
    branches: ['agent/**']

permissions:
  issues: write
  contents: read
  pull-requests: read

jobs:
  report:
    if: >-
      github.event.workflow_run.conclusion == 'failure' &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      github.event.workflow_run.pull_requests[0].head.sha == github.event.workflow_run.head_sha
    runs-on: ubuntu-latest
    steps:
      - uses: org/orion-retry@v1
        with:
          command: report
          base-branch: develop
          pull-request: ${{ github.event.workflow_run.pull_requests[0].number }}
          outcome: failed
          reason: 'CI failed: ${{ github.event.workflow_run.html_url }}'
