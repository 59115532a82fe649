/** Reads claude-code-action's result file: an array of the Agent SDK's messages. */
import * as z from 'zod';
import { SECOND_MS } from '../policy/time.js';
import { EXCERPT_LENGTH, type Diagnosis } from './diagnosis.js';
import { usersPrograms } from './ending.js';
import { OWN_LIMITS, withoutJson } from './events.js';
import { headlineOf } from './headline.js';
import { reasonIn } from './reasons.js';
import { isPlausibleReset, resetOf } from './reset.js';
import { cleanLines, clipWords } from './text.js';
import { verdictOf } from './verdicts.js';

/** The SDK adds and changes fields often. One that cannot be read counts as absent. */
const lenient = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);

const sdkMessage = z.object({
  type: lenient(z.string()),
  subtype: lenient(z.string()),
  is_error: lenient(z.boolean()),
  result: lenient(z.string()),
  errors: lenient(z.array(z.string())),
  api_error_status: lenient(z.number()),
  total_cost_usd: lenient(z.number().min(0)),
  error: lenient(z.string()),
  parent_tool_use_id: lenient(z.string()),
  message: lenient(z.object({ content: z.array(z.object({ text: lenient(z.string()) })) })),
  rate_limit_info: lenient(z.object({ status: z.string(), resetsAt: lenient(z.number()) })),
});
type SdkMessage = z.infer<typeof sdkMessage>;

/** Undefined if the file shows no error or cannot be parsed. The headline and the excerpt are not masked. */
export function diagnoseResult(json: string, now: number, outageMessages: string[]): Diagnosis | undefined {
  const messages = parsed(json);
  const result = messages.findLast(({ type }) => type === 'result');
  // An error in an earlier answer, or in a subagent's, is one that the agent got over.
  const answer = messages.findLast(({ type, parent_tool_use_id: parent }) => type === 'assistant' && !parent);
  const hasFailed = result ? result.is_error || result.subtype?.startsWith('error') : answer?.error;
  if (!hasFailed) return undefined;

  const apiError = answer?.error && answer.message?.content.map(({ text }) => text ?? '').join('\n');
  const text = cleanLines(result?.result || apiError || result?.errors?.join('\n') || '')
    .join('\n')
    .trim();
  const excerpt = clipWords(text, EXCERPT_LENGTH);
  const ownLimit = OWN_LIMITS.get(result?.subtype);
  if (ownLimit) return { kind: 'own', headline: ownLimit, excerpt };

  const firstLine = withoutJson(excerpt).split('\n', 1)[0]!;
  const reason =
    usersPrograms(outageMessages).find(({ lastWords }) => lastWords.test(excerpt))?.reason ??
    reasonIn(`${excerpt} (Status: ${result?.api_error_status})`) ??
    reasonIn(answer?.error ?? '');
  const verdict = verdictOf(reason ?? 'own', 'claude');
  const resetsAt =
    verdict.kind === 'outage' &&
    ((verdict.cause === 'claude:limit' && reportedReset(messages, now)) || resetOf(excerpt, now));
  const code = answer?.error ?? result?.api_error_status;
  const headline = headlineOf(firstLine || `Claude ended with an error${code ? `: ${code}` : ''}.`);
  return { ...verdict, headline, excerpt, ...(resetsAt && { resetsAt }) };
}

export function costIn(json: string): number | undefined {
  return parsed(json).findLast(({ type }) => type === 'result')?.total_cost_usd;
}

function parsed(json: string): SdkMessage[] {
  try {
    return z.array(sdkMessage.catch({})).parse(JSON.parse(json));
  } catch {
    return [];
  }
}

/** The SDK also reports the reset of a limit that has not been reached. */
function reportedReset(messages: SdkMessage[], now: number): number | undefined {
  const limit = messages.findLast((message) => message.rate_limit_info)?.rate_limit_info;
  const at = (limit?.resetsAt ?? 0) * SECOND_MS;
  return limit?.status === 'rejected' && isPlausibleReset(at, now) ? at : undefined;
}
