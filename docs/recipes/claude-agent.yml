# claude-code-action as the agent, with no GitHub App and no personal token. Save as
# .github/workflows/agent.yml, beside sweep.yml, and add the secret ANTHROPIC_API_KEY.
name: Agent

on:
  issues:
    types: [labeled]
  # How a sweep wakes this workflow: a label that the default token adds starts nothing.
  workflow_dispatch:
    inputs:
      ticket:
        description: The issue's number.
        required: true

permissions:
  issues: write
  contents: write
  pull-requests: write
  actions: read

jobs:
  work:
    if: github.event_name == 'workflow_dispatch' || github.event.label.name == 'orion'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      BASE: ${{ github.event.repository.default_branch }}
    steps:
      - id: checkout
        uses: actions/checkout@v7
        with:
          ref: ${{ env.BASE }}
          fetch-depth: 0
          persist-credentials: false

      # When the job ends, this step reports for it, unless a `report` step has.
      - id: claim
        uses: org/orion-retry@v1
        with:
          command: claim
          base-sha: ${{ steps.checkout.outputs.commit }}

      # A retry goes on from the earlier attempt, or starts over if that conflicts with the base. Either way
      # the push below only adds commits.
      - name: Start the branch
        env:
          TICKET: ${{ steps.claim.outputs.ticket }}
          EARLIER: ${{ steps.claim.outputs.branch }}
        run: |
          branch=${EARLIER:-agent/$TICKET}
          echo "BRANCH=$branch" >> "$GITHUB_ENV"
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git switch --create "$branch"
          if [ -n "$EARLIER" ] && git show-ref --quiet "refs/remotes/origin/$branch"; then
            git merge --no-edit "origin/$branch" ||
              { git merge --abort && git merge --no-edit --strategy ours "origin/$branch"; }
          fi

      - name: Read the ticket
        uses: actions/github-script@v9
        env:
          TICKET: ${{ steps.claim.outputs.ticket }}
          CONTEXT: ${{ steps.claim.outputs.context }}
        with:
          script: |
            const { TICKET, CONTEXT, RUNNER_TEMP } = process.env;
            const { data } = await github.rest.issues.get({ ...context.repo, issue_number: TICKET });
            const task = [`# ${data.title}`, data.body, CONTEXT].filter(Boolean).join('\n\n');
            require('node:fs').writeFileSync(`${RUNNER_TEMP}/task.md`, task);

      - name: Run Claude
        id: claude
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          # A retry is dispatched by this bot, and the action refuses bots that are not named here.
          allowed_bots: github-actions[bot]
          prompt: |
            Do the task in ${{ runner.temp }}/task.md. If it has been tried before, the file ends with what
            went wrong. Edit the files and run the tests. Do not commit or push: later steps do.
            Set "solved" only if the task is done and the tests pass. Otherwise say in "reason" what stopped you.
          # Replace `npm test` with the commands that your project needs.
          claude_args: |
            --add-dir ${{ runner.temp }}
            --allowedTools "Read,Edit,Write,Glob,Grep,Bash(npm test:*)"
            --json-schema '{"type":"object","properties":{"solved":{"type":"boolean"},"reason":{"type":"string"}},"required":["solved","reason"]}'

      # The action ends green when Claude gives up, so the verdict decides.
      - name: Report that Claude gave up
        id: gave-up
        if: ${{ !fromJSON(steps.claude.outputs.structured_output || '{}').solved }}
        uses: org/orion-retry@v1
        with:
          command: report
          outcome: failed
          reason: ${{ fromJSON(steps.claude.outputs.structured_output || '{}').reason || 'Claude gave no verdict.' }}

      - name: Stop without a solution
        if: steps.gave-up.outcome != 'skipped'
        run: exit 1

      - name: Commit a change
        env:
          TICKET: ${{ steps.claim.outputs.ticket }}
        run: |
          git add --all
          git diff --cached --quiet || git commit --message "Work on #$TICKET"
          if git diff --quiet "origin/$BASE" HEAD; then
            echo 'The agent changed nothing.' >&2
            exit 1
          fi

      # After Claude's step, which changes the user.email that the mark records.
      - uses: org/orion-retry@v1
        with:
          command: mark
          branch: ${{ env.BRANCH }}

      - name: Push
        env:
          TOKEN: ${{ github.token }}
        run: |
          login=$(printf 'x-access-token:%s' "$TOKEN" | base64 | tr -d '\n')
          git -c "http.extraheader=Authorization: Basic $login" push origin "HEAD:refs/heads/$BRANCH"

      - name: Open the draft
        id: draft
        uses: actions/github-script@v9
        env:
          TICKET: ${{ steps.claim.outputs.ticket }}
        with:
          script: |
            const { TICKET, BRANCH, BASE } = process.env;
            const where = { ...context.repo, base: BASE, head: `${context.repo.owner}:${BRANCH}` };
            const { data: open } = await github.rest.pulls.list({ ...where, state: 'open' });
            if (open.length > 0) return open[0].number;
            const draft = { title: `Work on #${TICKET}`, body: `Closes #${TICKET}.`, draft: true };
            return (await github.rest.pulls.create({ ...where, ...draft })).data.number;

      - uses: org/orion-retry@v1
        with:
          command: published
          pull-request: ${{ steps.draft.outputs.result }}
