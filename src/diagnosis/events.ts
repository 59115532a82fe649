/** Reads agents' JSON output by key. */
import { isString } from 'es-toolkit';
import get from 'es-toolkit/compat/get';
import { AGENTS } from './agents.js';
import { markOf, SAID } from './marks.js';
import type { JsonEvent } from './program.js';
import { withoutEscapes } from './text.js';

/** Where agents put their words, an HTTP status, and the address that they asked. */
const WORDS = `error.data.message error.message data.message message result errors response
  message.content.0.text item.text part.text data.content content`.split(/\s+/);
const STATUSES = ['api_error_status', 'error.code', 'error.data.statusCode', 'data.statusCode'];
const ADDRESS = 'error.data.metadata.url';

/** By the `subtype` of Claude's result. */
export const OWN_LIMITS = new Map<unknown, string>([
  ['error_max_turns', 'Claude ran out of turns.'],
  ['error_max_budget_usd', 'Claude used up the budget for this run.'],
  ['error_max_structured_output_retries', 'Claude gave no answer that fits the schema.'],
]);

/** An object or a list of them, on one line or indented over several. */
const OBJECT = /^(?:\[?\{"[^\n]*\}\]?$|[[{]\n(?: [^\n]*\n)+[\]}])/gm;
const MESSAGE = /^([^{]*?)\[?\{.*?["'](?:[Mm]essage|msg|detail|error)["']: ?(["'])((?:(?!\2)[^\\]|\\.)*).*/s;
const CODE = /^([^{]+)\{.*?code": ?(")(\w+)".*/s;

/** Each of an agent's events becomes a marked line with its words, or an empty one. Other JSON stays. */
export function withEventsRead(text: string): string {
  return text.replace(OBJECT, (json) => {
    try {
      // With `--verbose`, Claude prints one list of all its events, and the result is the last.
      const line = lineOf([JSON.parse(json) as JsonEvent].flat().at(-1)!);
      return line === undefined ? json : `${line}\n`;
    } catch {
      return json;
    }
  });
}

function lineOf(event: JsonEvent): string | undefined {
  const errors = [event.errors].flat().filter(isString).join(' ');
  const values = (paths: string[]): unknown[] =>
    paths.map<unknown>((path) => get({ ...event, errors }, path));
  const limit = OWN_LIMITS.get(event.subtype);
  const texts = limit ? [errors, limit] : values(WORDS);
  const text = texts.filter(isString).find((value) => value && value !== '[object Object]') ?? '';
  const words = withoutEscapes(text).replace(/\s+/g, ' ').trim();
  const failed = AGENTS.find(({ isFailure }) => isFailure?.(event));
  if (!failed) return !isEvent(event) ? undefined : words && !isPrompt(event) ? SAID + words : '';

  const status = values(STATUSES)
    .map(String)
    .find((code) => /^[45]\d\d$/.test(code));
  const host = /\/\/([\w.-]+)/.exec(String(get(event, ADDRESS)))?.[1];
  const answer =
    status && (host || !words.includes(status)) ? ` (Status: ${status}${host ? ` from ${host}` : ''})` : '';
  return words || answer ? markOf(failed.name) + words + answer : '';
}

function isEvent({ type, session_id, timestamp, stats }: JsonEvent): boolean {
  return typeof type === 'string'
    ? Boolean(session_id ?? timestamp) || /^error$|^\w+\.\w+$/.test(type)
    : Boolean(session_id && stats);
}

function isPrompt({ type, role }: JsonEvent): boolean {
  return role === 'user' || /^(?:user|system\.)/.test(String(type));
}

/** The text with a provider's reply cut down to its message or code. A mask or a cut may have left the JSON broken. */
export function withoutJson(text: string): string {
  const [, before, , message] = MESSAGE.exec(text) ?? CODE.exec(text) ?? [];
  return message ? withoutJson(before + message.replace(/\\[nrt]/g, ' ').replace(/\\(.)/g, '$1')) : text;
}
