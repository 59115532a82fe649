import { getOctokit } from '@actions/github';
import type { Machine } from '../host.js';
import type { Platform } from '../ports.js';
import { Client } from './client.js';
import { open } from './open.js';
import { glance, repositoriesOf } from './organisation.js';

/** @param patienceMs a `retry-after` of at most this long is waited out */
export function gitHub(token: string, { env, fetch, pause }: Machine, patienceMs: number): Platform {
  const baseUrl = (env.GITHUB_API_URL ?? 'https://api.github.com').replace(/\/$/, '');
  const client = new Client(getOctokit(token, { baseUrl, request: { fetch } }), '', {
    token,
    pause,
    patienceMs,
  });
  const { meter } = client;
  return {
    get requests() {
      return meter.requests;
    },
    get now() {
      return meter.now;
    },
    get halted() {
      return meter.halted;
    },

    open: (setup, wanted, problems) => open(setup, wanted, client.at(setup.repository), problems),
    repositoriesOf: (owner, most) => repositoriesOf(owner, most, client),
    glance: (repositories) => glance(repositories, client),
  };
}
