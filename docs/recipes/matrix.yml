# Sweeps several repositories from one. The default token reaches only its own repository, so this needs a
# GitHub App that is installed on each, with write access to issues, contents, pull requests and actions, and
# read access to checks and commit statuses.
name: Sweep all

on:
  # A push to another repository starts nothing here, so a retry waits for the next of these.
  schedule:
    - cron: '7,22,37,52 * * * *'
  workflow_dispatch:

permissions: {}

jobs:
  sweep:
    name: Sweep ${{ matrix.repository }}
    runs-on: ubuntu-latest
    concurrency: orion-retry-${{ matrix.repository }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { repository: shop, base: main }
          - { repository: billing, base: develop }
    steps:
      - id: app
        uses: actions/create-github-app-token@v3
        with:
          client-id: ${{ vars.SWEEP_APP_CLIENT_ID }}
          private-key: ${{ secrets.SWEEP_APP_PRIVATE_KEY }}
          owner: ${{ github.repository_owner }}
          repositories: ${{ matrix.repository }}

      # No worker-workflow: a label that an App adds starts a worker's `issues: labeled` trigger by itself.
      # Give each worker's claim `trusted-actors: your-app[bot]`, so that it believes this sweep's records.
      # claude-code-action needs the same name in allowed_bots.
      - uses: org/orion-retry@v1
        with:
          token: ${{ steps.app.outputs.token }}
          repository: ${{ github.repository_owner }}/${{ matrix.repository }}
          base-branch: ${{ matrix.base }}
