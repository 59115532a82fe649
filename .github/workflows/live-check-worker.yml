# The worker that live-check.yml wakes. It fails the first attempt, dies while publishing the second, and
# succeeds at the third.
name: Live check worker

on:
  workflow_dispatch:
    inputs:
      ticket:
        description: The live check's scratch ticket.
        required: true

permissions:
  issues: write
  contents: write
  pull-requests: write
  actions: read

jobs:
  work:
    runs-on: ubuntu-latest
    timeout-minutes: 2
    env:
      BASE: orion-live-check/base
      BRANCH: orion-live-check/work
    steps:
      - uses: actions/checkout@v7

      - id: claim
        uses: ./
        with:
          command: claim
          label-prefix: orion-live-check
          base-branch: ${{ env.BASE }}

      - name: Fail on purpose
        if: steps.claim.outputs.attempt == 1
        run: exit 1

      - if: steps.claim.outputs.attempt == 2
        uses: ./
        with:
          command: mark
          branch: ${{ env.BRANCH }}
          author: 41898282+github-actions[bot]@users.noreply.github.com

      # With no checkout of the scratch base, which would take away the action that the post step needs.
      - name: Push
        if: steps.claim.outputs.attempt == 2
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git fetch origin "$BASE"
          commit=$(git commit-tree 'FETCH_HEAD^{tree}' -p FETCH_HEAD -m 'Work that is never published')
          git push origin "$commit:refs/heads/$BRANCH"

      - name: Open the draft
        if: steps.claim.outputs.attempt == 2
        uses: actions/github-script@v9
        env:
          TICKET: ${{ steps.claim.outputs.ticket }}
        with:
          script: |
            const { TICKET, BRANCH, BASE } = process.env;
            const draft = { title: 'Live check: an orphan', body: `Closes #${TICKET}.`, draft: true };
            await github.rest.pulls.create({ ...context.repo, ...draft, base: BASE, head: BRANCH });

      - name: Time out on purpose
        if: steps.claim.outputs.attempt == 2
        run: sleep infinity
