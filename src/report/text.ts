/** Text from issues, workers and branch names passes through here on its way to any reader. */
import { stripVTControlCharacters } from 'node:util';

export const REASON_LENGTH = 500;

const INVISIBLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\s\u202a-\u202e\u2066-\u2069]+/gu;

/** One line of at most `length` characters. A long text keeps its start and its end, where errors tend to be. */
export function clip(text: string, length: number): string {
  const reach = 8 * length;
  const line = (part: string): string => stripVTControlCharacters(part).replace(INVISIBLE, ' ').trim();
  const whole = line(text.length > 2 * reach ? `${text.slice(0, reach)} … ${text.slice(-reach)}` : text);
  if (whole.length <= length) return whole;
  const head = Math.ceil(length * 0.6);
  return `${line(whole.slice(0, head))} … ${line(whole.slice(head + 3 - length))}`;
}

/** A line that the runner cannot take for a workflow command. It obeys `##[` anywhere, and `::` at the start. */
export function logLine(text: string): string {
  return clip(text, 4000).replaceAll('##[', '## [').replace(/^::/, ': :');
}

/** JSON with nothing that a runner would obey if it were logged. */
export function safeJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, undefined, indent).replaceAll('##[', '#\\u0023[');
}

/** A log's line, with its indentation kept. */
export function safeLine(text: string): string {
  return /^ {0,40}/.exec(text)![0] + logLine(text);
}

/** Markdown that shows the text as it is. Inside code nothing is markup, a link or a mention. */
export function code(text: string, length = REASON_LENGTH): string {
  const line = clip(text, length) || ' ';
  const longest = Math.max(0, ...[...line.matchAll(/`+/g)].map(([run]) => run.length));
  const [fence, gap] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return `${fence}${gap}${line}${gap}${fence}`;
}

/** Our own words about something from outside: as they are while they hold nothing that Markdown could act on. */
export function prose(text: string): string {
  return /^[a-z](?:[a-z\d ,;'"()-]|[.:](?= |$))*$/i.test(text) && text.length <= REASON_LENGTH
    ? text
    : code(text);
}

/** A link whose text is no markup. Inside a link nothing becomes another link or a mention. */
export function link(text: string, url: string): string {
  return `[${text.replace(/[\\`*_[\]<>&~$!:@]/g, '\\$&')}](${url})`;
}

export function shellWord(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** Not `toLocaleString`, whose first call loads locale data for 12 ms. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function listed(names: string[], most = 30): string {
  const more = names.length > most ? ` and ${figure(names.length - most)} more` : '';
  return names.slice(0, most).join(', ') + more;
}

export const short = (sha: string): string => sha.slice(0, 7);

export function moment(at: number): string {
  return `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

export function dollars(amount: number): string {
  return `$${amount.toFixed(2)}`;
}
