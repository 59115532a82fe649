# Any program as the agent, working on develop. Save as .github/workflows/agent.yml on the default branch.
# It goes with script-agent-sweep.yml.
name: Agent
on:
  issues: { types: [labeled] }
  workflow_dispatch: { inputs: { ticket: { required: true } } }
permissions: { issues: write, contents: write, pull-requests: write, actions: read }
jobs:
  work:
    if: github.event_name == 'workflow_dispatch' || github.event.label.name == 'orion'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - { uses: actions/checkout@v7, with: { persist-credentials: false } }
      - id: claim
        uses: org/orion-retry@v1
        with: { command: claim, checkout: true, base-branch: develop }
      - run: npm ci # install what your tests need
        continue-on-error: ${{ steps.claim.outputs.pull-request != '' }} # earlier work may have broken it
      # Your agent. It reads the task and edits the files. If it gives up, it prints the error and fails.
      - name: Run the agent
        if: steps.claim.outputs.needs-agent == 'true'
        run: ./scripts/agent <<< "$TASK"
        env: { TASK: '${{ steps.claim.outputs.task }}' }
      - { uses: org/orion-retry@v1, with: { command: publish } }
