name: orion-retry
description: Follows coding agents' issues from label to merge. Retries failures, mends red pull requests and says what needs you.
branding:
  icon: refresh-cw
  color: purple

# Defaults are applied in code, so that a step can tell an input it was given from one it takes over from claim.
inputs:
  command:
    description: 'What to do. Default: sweep. One of sweep, status, doctor, requeue, claim, publish, heartbeat, report, mark, published.'
  token:
    description: 'The token for all requests. Default: github.token.'
    default: ${{ github.token }}
  repository:
    description: 'The repository that has the tickets. For sweep, status and doctor, also a list or owner/*. Default: this one.'
  base-branch:
    description: 'The branch that workers start from. Default: the default branch.'
  dry-run:
    description: 'Write nothing, and say what would be done. Default: false.'
  label-prefix:
    description: 'The start of every label name. Default: orion.'
  queue-label:
    description: 'The label of a queued ticket. Default: the prefix.'
  working-label:
    description: 'The label of a ticket that a worker has. Default: the prefix and -working.'
  failed-label:
    description: 'The label of a ticket that the worker failed. Default: the prefix and -failed.'
  max-retries:
    description: 'Retries after a reported failure. Default: 2.'
  max-evictions:
    description: 'The eviction at which a ticket is held. Default: 2.'
  max-redeliveries:
    description: 'Restarts in a row after a dead or deferred run. Default: 2.'
  max-in-flight:
    description: 'Tickets that sweeps sent and that may be queued or working at once. Default: 5.'
  max-runs-per-day:
    description: 'Runs that sweeps may start in 24 hours. 0 stops them all. Default: 50.'
  max-age:
    description: 'The age past which a failure or stall is only listed. Default: 30d.'
  max-hold:
    description: 'The longest wait for a green base, another ticket or a worker. Default: 24h.'
  stall-timeout:
    description: 'Silence after which a worker with no known run counts as dead. Default: 6h.'
  orphan-age:
    description: 'How long a mark is left alone. Default: 1h.'
  last-retry-wait:
    description: 'How long the last retry waits for a sign of a fix. Default: 24h if the last two failures had one cause, else 0.'
  orphans:
    description: 'Remove orphans, or only list them. Default: remove.'
  pull-requests:
    description: 'Send the worker back to a pull request that is red or conflicts, or only list it. Default: fix.'
  worker-workflow:
    description: The workflow to dispatch for a requeued ticket.
  notify:
    description: Who is mentioned when a ticket is held.
  trusted-actors:
    description: Accounts that workers and sweeps act as. Their records count, and they are not people.
  base-checks:
    description: 'The checks that make the base red. Default: those of the push.'
  outage-messages:
    description: More texts that mean an outage when they end a step.
  ticket:
    description: "The ticket. For requeue, also a list. Default: the event's issue or its ticket input."
  run:
    description: 'A name, new for each attempt, for a run outside Actions. Default: this Actions run.'
  base-sha:
    description: 'The commit of the base that the work started from. Default: the one that this run starts from.'
  checkout:
    description: "Put the clone on the ticket's branch, with the base merged in. Default: false."
  title:
    description: "The title of the commit and of a new pull request. Default: the issue's."
  body:
    description: The text of a new pull request.
  draft:
    description: 'Open a new pull request as a draft. Default: true.'
  outcome:
    description: How the work ended. One of done, failed, evicted, deferred.
  reason:
    description: What happened, in prose.
  cause:
    description: A stable key that tickets with the same trouble share. For requeue, also too-old.
  blocked-by:
    description: Issues or pull requests that must land first.
  retry-after:
    description: 'When a deferred ticket may run again. Default: 30m, doubling to a day.'
  retryable:
    description: 'False holds a failed ticket at once. Default: true.'
  cost-usd:
    description: "What the run cost. Default: what Claude's result file says."
  pull-request:
    description: The ticket's pull request.
  branch:
    description: The branch that this run will push.
  author:
    description: "The e-mail address on this run's commits. Default: git's user.email, else the token's."
  job-status:
    description: Leave this unset. It tells report and the post step of claim how the job has gone.
    default: ${{ job.status }}

outputs:
  requeued:
    description: From sweep and requeue. The tickets that were retried, as a JSON array of numbers.
  redelivered:
    description: From sweep. The tickets that were redelivered, as a JSON array of numbers.
  needs-you:
    description: From sweep. The held and listed tickets, as a JSON array of numbers.
  newly-needs-you:
    description: From sweep. Those of needs-you that the sweep before did not name.
  orphans-removed:
    description: From sweep. The branches that were archived and deleted, as a JSON array of names.
  orphans-kept:
    description: From sweep. The marked branches that wait for a person, as a JSON array of names.
  complete:
    description: From sweep, status with no ticket, and a requeue that was cut short. False if a limit, an outage or an error left work undone.
  incident:
    description: From sweep. The cause of the incident, while one is open.
  report-path:
    description: From sweep and status. A JSON file with every decision and its reason.
  ledger-path:
    description: From sweep. The ledger's file on the runner.
  ticket:
    description: From claim. The ticket's number.
  attempt:
    description: From claim. Which delivery of the ticket this is, counted from 1.
  failures:
    description: From claim. How many times the ticket has failed since a person queued it.
  context:
    description: From claim. Earlier failures, the last log's excerpt, maintainers' comments and what changed on the base, for the agent's prompt.
  task:
    description: From claim. The issue's title and text, and then the context.
  needs-agent:
    description: From claim. False if merging the base in and publishing is all that this run has to do.
  branch:
    description: From claim and publish. The ticket's branch. From a claim with no checkout, that of an earlier attempt, if there is one.
  pull-request:
    description: From claim and publish. The ticket's pull request. From claim, that of an earlier attempt, unless it was closed.
  counted:
    description: From report. False if the report changed nothing, as a replaced run's does.

runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
