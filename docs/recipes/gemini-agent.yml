# run-gemini-cli as the worker. Save as .github/workflows/agent.yml, beside sweep.yml, and add the
# secret GEMINI_API_KEY.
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
      - run: npm ci # install what your tests need
        continue-on-error: ${{ steps.claim.outputs.pull-request != '' }} # earlier work may have broken it
      - name: Keep the action's own files out of the pull request
        run: mkdir -p .git/info && printf '/.gemini/\n/gemini-artifacts/\n' >> .git/info/exclude
      - id: agent
        if: steps.claim.outputs.needs-agent == 'true'
        uses: google-github-actions/run-gemini-cli@v0
        env: { GEMINI_CLI_TRUST_WORKSPACE: true }
        with:
          gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
          prompt: |
            Resolve the issue below. Edit the files and run the tests. Do not push.
            End with the line "VERDICT: solved" only if the tests pass. Otherwise quote the error that stopped you, without any secret.
            ${{ steps.claim.outputs.task }}
      # The agent's step is green when it gives up, too.
      - id: gave-up
        if: "steps.agent.outcome == 'success' && !contains(steps.agent.outputs.summary, 'VERDICT: solved')"
        uses: org/orion-retry@v1
        with:
          command: report
          outcome: failed
          reason: ${{ steps.agent.outputs.summary || 'The agent gave no verdict.' }}
      - { if: steps.gave-up.outcome == 'skipped', uses: org/orion-retry@v1, with: { command: publish } }
