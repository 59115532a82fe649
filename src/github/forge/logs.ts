import { GitHubError, messageOf, when } from '../../errors.js';
import { MINUTE_MS } from '../../policy/time.js';
import type { Scope } from '../scope.js';

const DOWNLOAD_MS = 2 * MINUTE_MS;
const LINE_FEED = 0x0a;

/** The redirect is followed here, since Octokit would hold the whole log in memory. The storage gets no token. */
export async function readLog(
  job: string,
  mostBytes: number,
  { client }: Scope,
): Promise<AsyncIterable<string> | 'none' | 'expired'> {
  const found = await client
    .read((octokit, repo) =>
      octokit.rest.actions.downloadJobLogsForWorkflowRun({
        ...repo,
        job_id: Number(job),
        request: { redirect: 'manual' },
      }),
    )
    .catch(when('missing', () => 'none' as const))
    .catch(when('expired', () => 'expired' as const));
  return typeof found === 'string' ? found : download(found.headers.location ?? '', mostBytes, client.fetch);
}

async function* download(url: string, mostBytes: number, get: typeof fetch): AsyncGenerator<string> {
  const signal = AbortSignal.timeout(DOWNLOAD_MS);
  const decoder = new TextDecoder();
  try {
    let response = await get(url, { signal });
    let skip = Number(response.headers.get('content-length')) - mostBytes;
    let inCutLine = skip > 0;
    if (response.ok && skip > 0) {
      await response.body?.cancel();
      response = await get(url, { signal, headers: { range: `bytes=${skip}-` } });
      // The storage may ignore the range, and then the start is passed over here.
      if (response.status === 206) skip = 0;
    }
    if (!response.ok) throw new Error(`its storage answered ${response.status}`);
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      const wanted = chunk.subarray(Math.max(0, skip));
      skip -= chunk.length;
      // The line that the cut falls in is left out: half a secret passes for plain text.
      const start = inCutLine ? wanted.indexOf(LINE_FEED) + 1 : 0;
      inCutLine &&= start === 0;
      if (!inCutLine) yield decoder.decode(wanted.subarray(start), { stream: true });
    }
  } catch (error) {
    throw new GitHubError('outage', `The log did not arrive: ${messageOf(error).replace(url, 'its link')}.`);
  }
}
