import type { Inheritance } from '../../doctor/inheritance.js';
import { load } from '../../on-demand.js';
import type { InputName } from '../../options/inputs.js';
import type { Options } from '../../options/options.js';
import type { Opened, Wanted } from '../../ports.js';
import type { Problems } from '../../problems.js';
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
  session: Session;
  opened: Opened;
  workflows: Record<string, string>;
}

/**
 * Opens the repository with these settings as its own sweep has them, so that nobody has to type them again.
 * What the command was given wins.
 */
export async function openAsSwept(
  context: CommandContext,
  names: InputName[],
  wanted: Wanted = {},
  problems?: Problems,
): Promise<AsSwept> {
  const [first, { inheritedSettings }] = await Promise.all([
    Session.open(context, { ...wanted, workflows: true }, problems),
    load.inheritance(),
  ]);
  const workflows = first.opened.workflows!;
  const { options, ...inheritance } = inheritedSettings(names, filesOf(first.session, workflows));
  const asSwept = { ...context, options };
  const { session, opened } = readsAlike(options, context.options)
    ? Session.of(asSwept, first.opened, wanted, first.session.problems)
    : await Session.open(asSwept, wanted, first.session.problems);
  return { session, opened, workflows, ...inheritance };
}

/** Says where the settings came from, and gives a warning for each that could not be worked out. */
export function explainSettings({ session, file, taken, computed }: AsSwept): string[] {
  if (taken.length > 0) session.context.host.log(`Using ${taken.join(', ')} from ${file}.`);
  return computed.map(
    ([name, source]) =>
      `The sweep's ${name} depends on ${source}, so its default is used here. Give ${name} if they differ.`,
  );
}

export function filesOf({ context, repository }: Session, workflows: Record<string, string>) {
  const { options, given } = context;
  return { workflows, options, given, repository: repository.name, defaultBranch: repository.defaultBranch };
}

function readsAlike(one: Options, other: Options): boolean {
  return (['labels', 'base-branch', 'base-checks', 'trusted-actors'] as const).every(
    (name) => JSON.stringify(one[name]) === JSON.stringify(other[name]),
  );
}
