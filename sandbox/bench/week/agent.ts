/** A modelled coding agent. It has what a real one has, its task and its clone, and remembers nothing. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BUGS, DEFECT, fileOf, moduleOf, type Ticket, TOOLS } from './tickets.js';

const CONFLICT_MARK = /^[<=>]{7}/;

/** Edits the clone, or gives the error that stops it. */
export function work(ticket: Ticket, task: string, clone: string): string | undefined {
  if (ticket.kind === 'defect in the job')
    return 'Error: the ticket asks for totals in cents, and the ledger stores only whole euros';
  if (ticket.kind === 'tool missing in the job' && !existsSync(join(clone, TOOLS.folder, TOOLS.job)))
    return `./agent: line 12: ${TOOLS.job}: command not found`;

  const path = join(clone, fileOf(ticket));
  const found = existsSync(path) ? readFileSync(path, 'utf8').trimEnd().split('\n') : [];
  const isExplained = (line: string): boolean =>
    BUGS.some((bug) => bug.line === line && task.includes(bug.error));
  const lines = new Set([...found, ...firstDraft(ticket)]);
  const kept = [...lines].filter((line) => !CONFLICT_MARK.test(line) && !isExplained(line));
  // Sent back to its own work, an agent tries something, whether or not that can help.
  const tries = found.includes(DONE) ? [`// Revised at line ${found.length}.`] : [];
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${[...kept, ...tries].join('\n')}\n`);
  return undefined;
}

const DONE = 'export const isDone = true;';

function firstDraft({ kind, sibling, bug }: Ticket): string[] {
  return [
    sibling && `import './${moduleOf(sibling)}.js';`,
    kind === 'tool missing in CI' && `execSync('${TOOLS.ci}');`,
    kind === 'defect in CI' && DEFECT.line,
    bug !== undefined && BUGS[bug]!.line,
    DONE,
  ].filter((line) => typeof line === 'string');
}
