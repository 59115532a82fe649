# A sweep that tells a chat channel when a ticket starts to need a person. Save as
# .github/workflows/sweep.yml. The secret CHAT_WEBHOOK is an incoming webhook that takes {"text": "..."}.
name: Sweep

on:
  push:
    branches: [main]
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
      - id: sweep
        uses: org/orion-retry@v1
        with:
          worker-workflow: agent.yml

      # A ticket is new only once, so this also runs after a sweep that held one and then failed.
      - name: Tell the channel
        if: ${{ !cancelled() && fromJSON(steps.sweep.outputs.newly-needs-you || '[]')[0] }}
        uses: actions/github-script@v9
        env:
          TICKETS: ${{ steps.sweep.outputs.newly-needs-you }}
          WEBHOOK: ${{ secrets.CHAT_WEBHOOK }}
        with:
          # Links only: a title is anyone's text, and could mention the whole channel.
          script: |
            const tickets = JSON.parse(process.env.TICKETS);
            const home = `${context.serverUrl}/${process.env.GITHUB_REPOSITORY}`;
            const text = [
              tickets.length === 1 ? 'A ticket needs a person:' : `${tickets.length} tickets need a person:`,
              ...tickets.slice(0, 10).map((number) => `${home}/issues/${number}`),
              `Why, and what to do: ${home}/actions/runs/${context.runId}`,
            ].join('\n');
            const reply = await fetch(process.env.WEBHOOK, {
              method: 'POST',
              headers: { 'content-type': 'application/json' },
              body: JSON.stringify({ text }),
            });
            if (!reply.ok) core.setFailed(`The webhook answered ${reply.status}.`);
