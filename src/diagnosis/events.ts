/** Reads agents' JSON output by key. */
import get from 'es-toolkit/compat/get';
import { AGENTS } from './agents.js';
import { markOf, SAID } from './marks.js';
import type { JsonEvent } from './program.js';
import { withoutEscapes } from './text.js';

/** Where agents put their words, an HTTP status, and the address that they asked. */
const WORDS = `error.data.message error.message data.message message result errors.0 response
  message.content.0.text item.text part.text data.content content`.split(/\s+/);
const STATUSES = ['api_error_status', 'error.code', 'error.data.statusCode', 'data.statusCode'];
const ADDRESS = 'error.data.metadata.url';

/** An object on one line, or one that is indented over several. */
const OBJECT = /^\{(?:".*\}$|\n(?: .*\n)+\})/gm;
const MESSAGE = /^([^{]*?)\[?\{.*?["'](?:message|msg|detail|error)["']: ?(["'])((?:(?!\2)[^\\]|\\.)*).*/s;

/** Each of an agent's events becomes a marked line with its words, or an empty one. Other JSON stays. */
export function withEventsRead(text: string): string {
  return text.replace(OBJECT, (json) => {
    try {
      const line = lineOf(JSON.parse(json) as JsonEvent);
      return line === undefined ? json : `${line}\n`;
    } catch {
      return json;
    }
  });
}

function lineOf(event: JsonEvent): string | undefined {
  const values = (paths: string[]): unknown[] => paths.map((path) => get(event, path));
  const text = values(WORDS).find((value) => typeof value === 'string' && value !== '[object Object]');
  const words = withoutEscapes((text as string) ?? '')
    .replace(/\s+/g, ' ')
    .trim();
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

/** The text with a provider's reply cut down to its message. A mask or a cut may have left the JSON broken. */
export function withoutJson(text: string): string {
  const [, before, , message] = MESSAGE.exec(text) ?? [];
  return message ? withoutJson(before + message.replace(/\\[nrt]/g, ' ').replace(/\\(.)/g, '$1')) : text;
}
