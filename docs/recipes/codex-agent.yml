# codex-action as the worker. Save as .github/workflows/agent.yml, beside sweep.yml, and add the
# secret OPENAI_API_KEY.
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
      - { id: claim, uses: org/orion-retry@v1, with: { command: claim, checkout: true } }
      - run: npm ci # install what your tests need: Codex's sandbox has no network
        continue-on-error: ${{ steps.claim.outputs.pull-request != '' }} # earlier work may have broken it
      - id: agent
        if: steps.claim.outputs.needs-agent == 'true'
        uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          allow-bots: true # github-actions[bot] starts every retry
          sandbox: workspace-write
          effort: ${{ steps.claim.outputs.failures > 0 && 'high' || 'medium' }}
          prompt: |
            Resolve the issue below. Edit the files and run the tests. Do not push.
            Set "solved" only if the tests pass. Otherwise quote in "reason" the error that stopped you, without any secret.
            If a conflict kept the packages from being installed, resolving it is enough.
            ${{ steps.claim.outputs.task }}
          output-schema: '{"type":"object","properties":{"solved":{"type":"boolean"},"reason":{"type":"string"}},"required":["solved","reason"],"additionalProperties":false}'
      # The agent's step is green when it gives up, too.
      - id: gave-up
        if: steps.agent.outcome == 'success' && !fromJSON(steps.agent.outputs.final-message || '{}').solved
        uses: org/orion-retry@v1
        with:
          command: report
          outcome: failed
          reason: ${{ fromJSON(steps.agent.outputs.final-message || '{}').reason || 'The agent gave no verdict.' }}
      - { if: steps.gave-up.outcome == 'skipped', uses: org/orion-retry@v1, with: { command: publish } }
