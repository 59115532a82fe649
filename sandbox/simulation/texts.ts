/** The oracle's part that follows what workers and logs said: promise 9. */
import { DAY } from '../github/clock.js';
import type { Hub } from '../github/hub.js';
import type { Comment } from '../github/model.js';
import type { Dice } from './dice.js';
import { type Doer, isOurs, type Truth } from './truth.js';
import { Violation } from './violation.js';

/** A phrase takes one word of each. Plain words pass a headline's filter, and stay apart in a `cause`. */
const WORDS = [
  ['old', 'new', 'big', 'small', 'slow', 'fast', 'round', 'flat', 'warm', 'cold'],
  ['amber', 'black', 'blue', 'brown', 'gold', 'grey', 'olive', 'pink', 'purple', 'white'],
  ['badger', 'camel', 'eagle', 'ferret', 'goose', 'horse', 'llama', 'otter', 'rabbit', 'tiger'],
];
const PHRASE = new RegExp(WORDS.map((words) => `(?:${words.join('|')})`).join('\\W'), 'gi');
const LETTERS = [...'bcdfghjkmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ'];
/** So much of a secret is a leak. */
const TELLING_LENGTH = 10;

function phrasesIn(text: string): string[] {
  return (text.match(PHRASE) ?? []).map((phrase) => phrase.toLowerCase().replace(/\W/g, ' '));
}

export class Texts {
  private readonly secrets: string[] = [];
  private phrases = 0;
  /** What each of our comments held when it was last seen. */
  private readonly comments = new Map<string, { body: string; phrases: string[] }>();
  /** When a person removed the last comment that held a phrase. */
  private readonly retracted = new Map<string, number>();
  private readonly logsRead = new Map<Doer, string[]>();

  constructor(
    private readonly hub: Hub,
    private readonly dice: Dice,
  ) {}

  /** A worker's reason, with a secret of a form that masking knows. */
  reason(): string {
    return `Error: the ${this.phrase()} was refused the token ghp_${this.secret(36)}`;
  }

  /** A log's last line, with a secret that nothing marks as one. */
  errorLine(): string {
    return `Error: the ${this.phrase()} rejected ${this.secret(14)}`;
  }

  private phrase(): string {
    const serial = this.phrases++;
    return WORDS.map((words, place) => words[Math.floor(serial / 10 ** place) % 10]).join(' ');
  }

  private secret(length: number): string {
    const pick = (place: number) => this.dice.pick(place % 3 === 1 ? [...'23456789'] : LETTERS);
    const secret = Array.from({ length }, (_, place) => pick(place)).join('');
    this.secrets.push(secret.slice(0, TELLING_LENGTH).toLowerCase());
    return secret;
  }

  mustHoldNoSecret(text: string, where: string): void {
    const lower = text.toLowerCase();
    const tokens = [...this.hub.tokens.keys()];
    if ([...this.secrets, ...tokens].some((secret) => lower.includes(secret)))
      throw new Violation(9, `a secret reached ${where}.`);
  }

  noteLogRead(doer: Doer, log: string): void {
    this.logsRead.set(doer, [...(this.logsRead.get(doer) ?? []), ...phrasesIn(log)]);
  }

  /** Looks at what a step did to a ticket's comments. */
  follow(truth: Truth, doer: Doer): void {
    for (const comment of this.hub.tracker.comments(truth.issue.number).filter(isOurs)) {
      const { body = '', phrases: before = [] } = this.comments.get(comment.id) ?? {};
      if (body === comment.body) continue;
      this.mustHoldNoSecret(comment.body, 'a comment');
      const phrases = phrasesIn(comment.body);
      for (const phrase of phrases) if (!before.includes(phrase)) this.posted(phrase, truth, doer);
      this.comments.set(comment.id, { body: comment.body, phrases });
    }
  }

  /** A person is about to delete or edit this comment. */
  retract({ id }: Comment): void {
    const { phrases = [] } = this.comments.get(id) ?? {};
    this.comments.delete(id);
    const standing = [...this.comments.values()].flatMap((comment) => comment.phrases);
    for (const phrase of phrases)
      if (!standing.includes(phrase)) this.retracted.set(phrase, this.hub.clock.now);
  }

  private posted(phrase: string, truth: Truth, doer: Doer): void {
    const retractedAt = this.retracted.get(phrase);
    if (retractedAt === undefined) return;
    if (doer.beganAt! <= retractedAt) truth.excuse('text crossed its deletion');
    else if (this.readAfresh(phrase, doer)) truth.excuse('log read again');
    else throw new Violation(9, `${doer.name} posted deleted text on ${truth.name}.`);
    this.retracted.delete(phrase);
  }

  private readAfresh(phrase: string, doer: Doer): boolean {
    return this.logsRead.get(doer)?.includes(phrase) === true && !doer.ledger?.includes(phrase);
  }

  /** What a sweep that met no fault gave as its report and summary. */
  shown(text: string, sweep: Doer): void {
    for (const phrase of phrasesIn(text)) {
      const retractedAt = this.retracted.get(phrase) ?? Infinity;
      if (sweep.beganAt! - retractedAt > DAY)
        throw new Violation(9, 'a sweep shows text that was deleted over a day ago.');
    }
  }
}
