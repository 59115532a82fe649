# Any program as the agent, working on develop. Save as .github/workflows/agent.yml on the default branch.
# It goes with script-agent-sweep.yml and script-agent-ci.yml.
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
      BASE: develop
    steps:
      - id: checkout
        uses: actions/checkout@v7
        with:
          ref: ${{ env.BASE }}
          fetch-depth: 0
          persist-credentials: false

      # When the job ends, this step reports for it: done, or failed with the name of the step that failed.
      - id: claim
        uses: org/orion-retry@v1
        with:
          command: claim
          base-branch: ${{ env.BASE }}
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

      # Your agent. It reads the task, edits the files, and exits with an error if it gives up.
      - name: Run the agent
        run: ./scripts/agent < "$RUNNER_TEMP/task.md"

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

      # If the job dies between here and `published`, a sweep removes the branch and its draft.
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
