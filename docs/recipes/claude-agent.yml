# claude-code-action as the worker. Save as .github/workflows/agent.yml, beside sweep.yml, and add the
# secret ANTHROPIC_API_KEY.
name: Agent
on: { issues: { types: [labeled] }, workflow_dispatch: { inputs: { ticket: { required: true } } } }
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
      - id: agent
        if: steps.claim.outputs.needs-agent == 'true'
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }} # without one, the action needs the Claude App
          allowed_bots: github-actions[bot] # starts every retry
          prompt: |
            Resolve the issue below. Edit the files and run the tests. Do not push.
            Set "solved" only if the tests pass. Otherwise quote in "reason" the error that stopped you, without any secret.
            ${{ steps.claim.outputs.task }}
          claude_args: |
            --model ${{ steps.claim.outputs.failures > 0 && 'opus' || 'sonnet' }}
            --allowedTools "Read,Edit,Write,Glob,Grep,Bash(npm install),Bash(npm test:*),Bash(git add:*),Bash(git rm:*)"
            --json-schema '{"type":"object","properties":{"solved":{"type":"boolean"},"reason":{"type":"string"}},"required":["solved","reason"]}'
      # The agent's step is green when it gives up, and can be after an outage.
      - name: Check that Claude gave a verdict
        if: steps.agent.outcome == 'success' && !steps.agent.outputs.structured_output
        run: echo '::error::Claude ended without a verdict on the issue.' && exit 1
      - id: gave-up
        if: steps.agent.outcome == 'success' && !fromJSON(steps.agent.outputs.structured_output).solved
        uses: org/orion-retry@v1
        with:
          command: report
          outcome: failed
          reason: ${{ fromJSON(steps.agent.outputs.structured_output).reason }}
      - { if: steps.gave-up.outcome == 'skipped', uses: org/orion-retry@v1, with: { command: publish } }
