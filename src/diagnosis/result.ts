/** Reads claude-code-action's result file: a list of the events that `claude` prints as JSON. */
import * as z from 'zod';
import { SECOND_MS } from '../policy/time.js';
import { diagnose } from './diagnose.js';
import type { Diagnosis } from './diagnosis.js';
import { OWN_LIMITS, withEventsRead } from './events.js';
import { markOf } from './marks.js';
import { isPlausibleReset } from './reset.js';

/** The SDK adds and changes fields often. One that cannot be read counts as absent. */
const lenient = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);

const sdkEvent = z.looseObject({
  error: lenient(z.string()),
  total_cost_usd: lenient(z.number().min(0)),
  rate_limit_info: lenient(z.object({ status: z.string(), resetsAt: lenient(z.number()) })),
});
type SdkEvent = z.infer<typeof sdkEvent>;

/** Undefined if the file shows no error or cannot be parsed. The headline and the excerpt are not masked. */
export function diagnoseResult(json: string, now: number, outageMessages: string[]): Diagnosis | undefined {
  const events = parsed(json);
  // An error in an earlier answer, or in a subagent's, is one that the agent got over.
  const answer = events.findLast(({ type, parent_tool_use_id: parent }) => type === 'assistant' && !parent);
  const result = resultAmong(events) ?? { type: 'result', is_error: Boolean(answer?.error) };
  const { error = '', message } = answer?.error && !OWN_LIMITS.has(result.subtype) ? answer : {};
  const line = withEventsRead(JSON.stringify({ message, ...result, content: 'Claude ended with an error.' }));
  if (!line.startsWith(markOf('claude'))) return undefined;

  const log = error ? `${line}  (${error})` : line;
  const diagnosis = diagnose({ conclusion: 'failure', annotations: [], log, endedAt: now, outageMessages });
  // The cause of a ticket's own failure would be made of those unmasked words.
  if (diagnosis.kind === 'own') return { ...diagnosis, cause: undefined };
  const reported = diagnosis.cause === 'claude:limit' ? reportedReset(events, now) : undefined;
  return { ...diagnosis, resetsAt: reported ?? diagnosis.resetsAt };
}

export function costIn(json: string): number | undefined {
  return resultAmong(parsed(json))?.total_cost_usd;
}

function resultAmong(events: SdkEvent[]): SdkEvent | undefined {
  return events.findLast(({ type }) => type === 'result');
}

function parsed(json: string): SdkEvent[] {
  try {
    return z.array(sdkEvent.catch({})).parse(JSON.parse(json));
  } catch {
    return [];
  }
}

/** The SDK also reports the reset of a limit that has not been reached. */
function reportedReset(events: SdkEvent[], now: number): number | undefined {
  const limit = events.findLast((event) => event.rate_limit_info)?.rate_limit_info;
  const at = (limit?.resetsAt ?? 0) * SECOND_MS;
  return limit?.status === 'rejected' && isPlausibleReset(at, now) ? at : undefined;
}
