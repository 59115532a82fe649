import { HEADLINE_LENGTH, storedPartOf } from '../../diagnosis/diagnosis.js';
import { plain } from '../../text/plain.js';
import { load } from '../../on-demand.js';
import { owesReport } from '../../policy/decide/workers.js';
import type { Entry } from '../../policy/history/record.js';
import { clip } from '../../report/text.js';
import { quote } from '../../text/quotes.js';
import type { CommandContext } from '../context.js';
import { costOf, tell, type Told } from './tell.js';
import { runOf, TicketSession, twiceIfNeeded } from './ticket-session.js';

/** The post step of `claim`: reports for a job that did not. */
export async function reportJob(context: CommandContext): Promise<void> {
  const { host, jobStatus } = context;
  if (jobStatus !== 'success' && jobStatus !== 'failure')
    return host.log('The job was cancelled, so nothing is reported.');
  const run = runOf(context);
  let verdict: Awaited<ReturnType<typeof verdictOn>> | undefined;

  await twiceIfNeeded(context, async () => {
    const state = await TicketSession.open(context);
    const { marks } = state.history;
    // A first try that got as far as its record has released the ticket.
    if (!verdict && !owesReport(state.history, run)) return;
    if (jobStatus === 'failure' && marks.some((mark) => mark.run.id === run.id))
      return host.log(
        'The job failed while publishing, so nothing is reported. A sweep cleans up and queues the ticket again.',
      );
    verdict ??= await verdictOn(state);
    const also = verdict.diagnosis ? [{ ...verdict.diagnosis, ...state.stamp }] : [];
    await tell(state, { ...verdict.told, costUsd: await costOf(context) }, { also });
  });
}

/** The agent's result file knows better than the job's status: an agent that met an outage can leave a green job. */
async function verdictOn({ session, stamp }: TicketSession): Promise<{ told: Told; diagnosis?: Entry }> {
  const { context, forge, problems, now } = session;
  const { options, actionsRun, jobStatus } = context;
  const run = runOf(context);
  const result = await context.agentResult?.();
  const found = result
    ? (await load.result()).diagnoseResult(result, now, options['outage-messages'] ?? [])
    : undefined;
  if (!found && jobStatus === 'success') return { told: { outcome: 'done', implied: true } };

  const own = run.actions
    ? await problems.attempt('name the failing step', () => forge.ownJob(run.id, actionsRun?.runner))
    : undefined;
  const said = { step: own?.step, headline: found?.headline };
  await quote(
    [
      [said, 'step', plain],
      [said, 'headline', plain],
    ],
    options.token,
    HEADLINE_LENGTH,
  );
  const reason =
    said.headline ?? (said.step ? `The step "${clip(said.step, 200)}" failed.` : 'The job failed.');
  const told: Told = {
    outcome: 'failed',
    reason,
    implied: true,
    log: run.actions ? run.id : undefined,
    job: own?.job,
  };
  if (!found || !run.actions) return { told };
  const stored = { ...storedPartOf(found), headline: said.headline };
  return { told, diagnosis: { kind: 'diagnosis', ...stamp, run: run.id, job: own?.job, ...stored } };
}
