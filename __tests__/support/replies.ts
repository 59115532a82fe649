import { getOctokit } from '@actions/github';
import { Client } from '../../src/github/client.js';
import { box } from './scenario.js';

/** A client whose every request has this reply. */
export function clientThatGets(body, status = 200) {
  const fetch = async () => Response.json(body, { status });
  const octokit = getOctokit('token', { baseUrl: box.url, request: { fetch } });
  return new Client(octokit, box.hub.name, { token: 'token', pause: async () => {} });
}
