import type { Inheritance } from '../../doctor/inheritance.js';
import { GitHubError, SetupError } from '../../errors.js';
import { load } from '../../on-demand.js';
import type { InputName } from '../../options/inputs.js';
import { Problems } from '../../problems.js';
import type { CommandContext } from '../context.js';
import { Session } from '../session.js';

/** The settings that say which issues are tickets, and what base they are for. */
export const SCOPE: InputName[] = [
  'label-prefix',
  'queue-label',
  'working-label',
  'failed-label',
  'base-branch',
];

export interface AsSwept extends Omit<Inheritance, 'options'> {
  context: CommandContext;
  /** The repository as it was first opened, with its workflows. */
  first: Session;
  /** The queue labels of the repository's other sweeps, whose tickets the command leaves out. */
  otherQueues: string[];
}

/** Takes these settings from the repository's own sweep, so that nobody has to type them again. What the command was given wins. */
export async function asSwept(given: CommandContext, names: InputName[]): Promise<AsSwept> {
  const [first, { inheritedSettings }] = await Promise.all([
    Session.open(given, { workflows: true }),
    load.inheritance(),
  ]);
  const sweeps = inheritedSettings(names, filesOf(first));
  const choosesByTicket = sweeps.length > 1 && given.options.tickets.length > 0;
  const { options, ...inheritance } = choosesByTicket ? await sweepOfTickets(sweeps, given) : sweeps[0]!;
  const otherQueues = choosesByTicket ? [] : sweeps.slice(1).map(queueOf);
  return {
    context: { ...given, options, sweepWorkflow: inheritance.file },
    first,
    otherQueues,
    ...inheritance,
  };
}

/** The one sweep under whose label the command's tickets were ever queued. */
async function sweepOfTickets(sweeps: Inheritance[], context: CommandContext): Promise<Inheritance> {
  const { tickets } = context.options;
  const owners: Inheritance[] = [];
  for (const sweep of sweeps) {
    const session = await Session.open({ ...context, options: sweep.options }, {}, new Problems(() => {}));
    const read = await session.tracker.read(tickets);
    if (tickets.some((number) => read.get(number) === undefined))
      throw new GitHubError('outage', 'Could not read the tickets, to see which sweep they belong to.');
    const events = [...read.values()].flatMap((ticket) => ticket?.events ?? []);
    if (events.some(({ label }) => label === 'queued')) owners.push(sweep);
  }
  if (owners.length === 1) return owners[0]!;
  const labels = sweeps.map((sweep) => `"${queueOf(sweep)}"`).join(' and ');
  throw new SetupError(`This repository has sweeps for ${labels}. Say which is meant with queue-label.`);
}

function queueOf({ options }: Inheritance): string {
  return options.labels.queued;
}

/** Says where the settings came from, and gives a warning for each that could not be worked out or was passed over. */
export function explainSettings({ context, file, taken, computed, otherQueues }: AsSwept): string[] {
  if (taken.length > 0) context.host.log(`Using ${taken.join(', ')} from ${file}.`);
  const { queued } = context.options.labels;
  return [
    ...computed.map(
      ([name, source]) =>
        `The sweep's ${name} depends on ${source}, so its default is used here. Give ${name} if they differ.`,
    ),
    ...otherQueues.map(
      (label) => `This covers the tickets of "${queued}". For those of "${label}", give that as queue-label.`,
    ),
  ];
}

/** @param context if its settings are not those that the repository was opened with */
export function filesOf({ opened, repository, ...session }: Session, context = session.context) {
  const { options, given } = context;
  const { name, defaultBranch } = repository;
  return { workflows: opened.workflows!, options, given, repository: name, defaultBranch };
}
