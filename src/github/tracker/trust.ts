import type { Entry, TicketRecord } from '../../policy/history/record.js';
import type { LabelEvent, Ticket } from '../../policy/history/ticket.js';
import { isPerson } from '../../policy/rules.js';
import type { Scope } from '../scope.js';
import { decodeRecord } from './records.js';

export interface RecordComment {
  id: string;
  by: string;
  editor: string;
  at: number;
  body: string;
}

/** What counts of a record made with a person's own token: no more than that person could do with labels. */
const PERSONAL: Entry['kind'][] = ['requeue', 'retry', 'redelivery', 'dispatch', 'hold'];

/** Decides which of a ticket's comments count as records, as its timeline goes by. */
export class Records {
  /** By people who may have run a command with their own token. Only someone with rights can then raise a flag. */
  private unproven: TicketRecord[] = [];
  private readonly labelsSeen = new Set<string>();

  constructor(
    private readonly ticket: Ticket,
    private readonly scope: Scope,
  ) {}

  label(name: string, event: LabelEvent | undefined): void {
    this.labelsSeen.add(name.toLowerCase());
    if (!event?.added || (event.label !== 'pending' && event.label !== 'needs-you')) return;
    this.ticket.records.push(...this.unproven.filter(({ by }) => by === event.by));
    this.unproven = this.unproven.filter(({ by }) => by !== event.by);
  }

  comment({ id, by, editor, at, body }: RecordComment): void {
    const { ticket, scope } = this;
    const { queue, content } = decodeRecord(body);
    if (!this.isOurs(queue, typeof content === 'object' ? content.entries : [])) return;
    const isTrusted = (login: string): boolean => scope.repository.trusted.includes(login);
    const posted = { at, after: ticket.events.at(-1)?.id };

    if (!isTrusted(by)) {
      const mayBeOwn = typeof content === 'object' && content.writer !== 'worker' && editor === by;
      if (!mayBeOwn || !isPerson(by, scope.repository)) return this.ignore(by);
      const entries = content.entries.filter(({ kind }) => PERSONAL.includes(kind));
      this.unproven.push({ ...content, entries, comment: id, by, posted });
    } else if (!isTrusted(editor)) {
      scope.problems.warn(`Ignored a record on #${ticket.number}: ${editor} edited it.`);
    } else if (content === 'damaged') {
      scope.problems.warn(`Ignored a damaged record on #${ticket.number} by ${by}.`);
    } else if (content === 'newer') {
      ticket.unreadable = 'newer-record';
    } else {
      ticket.records.push({ ...content, comment: id, by, posted });
    }
  }

  finish(): void {
    for (const { by = '', writer } of this.unproven) if (writer !== 'requeue') this.ignore(by);
  }

  private ignore(login: string): void {
    this.scope.problems.warn(
      `Ignored records by ${login || 'a deleted account'}. If that is your worker, add it to trusted-actors.`,
    );
  }

  /** A renamed label shows its new name in every event. So a record under a name that no event has may be ours still. */
  private isOurs(queue: string | undefined, entries: Entry[]): boolean {
    if (queue === undefined || queue === this.scope.setup.labels.queued.toLowerCase()) return true;
    return (
      !this.labelsSeen.has(queue) &&
      entries.some(({ after }) => this.ticket.events.some(({ id }) => id === after))
    );
  }
}
