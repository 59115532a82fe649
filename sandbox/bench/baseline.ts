/**
 * The plain way to sweep, to measure against: restore a ledger, list every failed ticket over REST, note the
 * base that each was first seen on, and save the ledger. It is bundled and run as an action of its own.
 */
import { randomUUID } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { restoreCache, saveCache } from '@actions/cache';
import * as core from '@actions/core';
import { context, getOctokit } from '@actions/github';
import * as z from 'zod';

const PREFIX = 'baseline-';
const ledger = z.record(z.string(), z.object({ base: z.string(), retries: z.int() }));

const path = join(process.env.RUNNER_TEMP!, 'baseline.json');
const restored = await restoreCache([path], PREFIX, [PREFIX]);
const before = restored ? ledger.parse(JSON.parse(await readFile(path, 'utf8'))) : {};

const { rest, paginate } = getOctokit(core.getInput('token'));
const { data: repository } = await rest.repos.get(context.repo);
const { data: base } = await rest.repos.getBranch({ ...context.repo, branch: repository.default_branch });
const failed = await paginate(rest.issues.listForRepo, {
  ...context.repo,
  labels: 'orion-failed',
  per_page: 100,
});

const after = failed.map(({ number }) => [number, before[number] ?? { base: base.commit.sha, retries: 0 }]);
await writeFile(path, JSON.stringify(Object.fromEntries(after)));
await saveCache([path], PREFIX + randomUUID());
await core.summary.addRaw(`${failed.length} failed tickets`).write();
process.stdout.write('', () => process.exit());
