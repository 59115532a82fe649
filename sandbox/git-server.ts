import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Fault } from './github/api.js';
import type { Token } from './github/model.js';
import type { Remote } from './remote.js';
import type { Answer, Sandbox } from './sandbox.js';

/** A request of git's, as the stand-in logs it. */
export interface GitRequest {
  /** `refs` is the listing that opens a fetch or a push. */
  name: 'refs' | 'fetch' | 'push';
  token: Token;
}

type GitFault = Extract<Fault, 'outage' | 'lost-reply' | 'kill-before' | 'kill-after'>;

/** No installation token here has the `workflows` permission, which the default token cannot be given. */
const WORKFLOW_GUARD = `#!/bin/sh
case "$REMOTE_USER" in *'[bot]') ;; *) exit 0 ;; esac
while read -r old new ref; do
  file=$(git log --format= --name-only --cc "$new" --not --all -- .github/workflows | head -n 1)
  test -z "$file" && continue
  echo "refusing to allow a GitHub App to create or update workflow \\\`$file\\\` without \\\`workflows\\\` permission"
  exit 1
done
`;

/** Serves a remote as GitHub does: over HTTP, at the repository's URL, to a token that may read or write it. */
export class GitServer {
  readonly requests: GitRequest[] = [];
  /** Sees each request first. It may change the world, or pick a fault. */
  intercept?: (request: GitRequest) => GitFault | undefined | void;

  constructor(
    private readonly box: Sandbox,
    private readonly remote: Remote,
  ) {
    mkdirSync(join(remote.path, 'hooks'), { recursive: true });
    writeFileSync(join(remote.path, 'hooks/pre-receive'), WORKFLOW_GUARD, { mode: 0o755 });
    // The stand-in's host has no address of its own, so git reaches it as it would through a proxy.
    remote.git(box.home, 'config', '--global', `http.${new URL(box.hub.url).origin}.proxy`, box.url);
  }

  serves({ href }: URL): boolean {
    return href.startsWith(`${this.box.hub.url}.git/`);
  }

  /** Gives nothing if the caller was killed. */
  async answer(
    method: string,
    url: URL,
    headers: IncomingHttpHeaders,
    body: Buffer,
  ): Promise<Answer | undefined> {
    const [, secret = ''] = Buffer.from(headers.authorization?.split(' ')[1] ?? '', 'base64')
      .toString()
      .split(':');
    const token = this.box.hub.tokens.get(secret);
    if (!token || token.expired) return refusal(401, 'Invalid username or token.');
    const pushes = url.href.endsWith('git-receive-pack');
    const { contents } = token.permissions;
    if (!contents || (pushes && contents !== 'write'))
      return refusal(403, 'Write access to repository not granted.');

    const request: GitRequest = { name: method === 'GET' ? 'refs' : pushes ? 'push' : 'fetch', token };
    this.requests.push(request);
    const fault = this.intercept?.(request);
    if (fault === 'kill-before') return void token.kill?.();
    if (fault === 'outage') return refusal(502, 'Bad Gateway');
    this.remote.sync(token.login);
    const answer = await this.backend(method, url, headers, body, token);
    this.remote.sync(token.login);
    if (fault === 'kill-after') return void token.kill?.();
    return fault ? refusal(502, 'Bad Gateway') : answer;
  }

  private async backend(
    method: string,
    url: URL,
    headers: IncomingHttpHeaders,
    body: Buffer,
    { login }: Token,
  ): Promise<Answer> {
    const env = {
      PATH: process.env.PATH,
      HOME: this.box.home,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_CONFIG_PARAMETERS: "'uploadpack.allowFilter=true'",
      GIT_HTTP_EXPORT_ALL: '1',
      PATH_TRANSLATED: url.pathname.replace(/^.*\.git/, this.remote.path),
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: method,
      REMOTE_USER: login,
      CONTENT_TYPE: headers['content-type'],
      HTTP_CONTENT_ENCODING: headers['content-encoding'],
      HTTP_GIT_PROTOCOL: headers['git-protocol'] as string | undefined,
    };
    const child = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
    // It may end without reading its input.
    child.stdin.on('error', () => {}).end(body);
    const output = await buffer(child.stdout);
    const end = output.indexOf('\r\n\r\n');
    const head = output.subarray(0, end).toString();
    return {
      status: Number(/^Status: (\d+)/m.exec(head)?.[1] ?? 200),
      headers: { 'content-type': /^Content-Type: (.*)/m.exec(head)?.[1] ?? 'text/plain' },
      body: inGitHubsForm(output.subarray(end + 4)),
    };
  }
}

/** Git gives a hook's words a line of their own. GitHub gives them as the reason for the ref's rejection. */
function inGitHubsForm(body: Buffer): Buffer | string {
  const [, reason, ref] =
    /(refusing to allow .*)[^]*ng (\S+) pre-receive/.exec(body.toString('latin1', 0, 2000)) ?? [];
  const packet = (text: string): string => (text.length + 4).toString(16).padStart(4, '0') + text;
  return reason
    ? `${packet(`\x01${packet('unpack ok\n')}${packet(`ng ${ref} ${reason}\n`)}0000`)}0000`
    : body;
}

function refusal(status: number, body: string): Answer {
  return { status, headers: { 'content-type': 'text/plain' }, body };
}
