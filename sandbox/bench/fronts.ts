import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import type { Report } from '../../src/report/json.js';
import { MINUTE } from '../github/clock.js';
import { type Inputs, ROOT } from '../runner/job.js';
import type { Exit } from '../runner/process.js';
import type { Sandbox, Traffic } from '../sandbox.js';
import type { Front } from './meter.js';

export function flagsOf(inputs: Inputs): string[] {
  return Object.entries(inputs).map(([name, value]) => `--${name}=${value}`);
}

export async function sweepThrough(
  front: Front,
  box: Sandbox,
  inputs: Inputs,
): Promise<Exit & Traffic & { report?: Report; ledger?: string }> {
  if (front === 'action') return box.sweep(inputs);
  box.hub.clock.advance(MINUTE);
  const result = await box.program(['sweep', '--json', ...flagsOf(inputs)]);
  return { ...result, report: result.stdout ? (JSON.parse(result.stdout) as Report) : undefined };
}

export function loseLedger(front: Front, box: Sandbox): void {
  if (front === 'action') box.cache.evict();
  else rmSync(join(box.home, '.orion'), { recursive: true, force: true });
}

/** Bundles the baseline as the product is bundled, so that both pay the same to start. Gives its entry. */
export function bundleBaseline(folder: string): string {
  // Given TypeScript, ncc would first check the whole project, or with --transpile-only emit CommonJS.
  const source = readFileSync(new URL('baseline.ts', import.meta.url), 'utf8');
  const script = ts.transpile(source, { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2023 });
  writeFileSync(join(folder, 'baseline.mjs'), script);
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const ncc = join(ROOT, 'node_modules/@vercel/ncc/dist/ncc/cli.js');
  execFileSync(process.execPath, [ncc, 'build', 'baseline.mjs', '--out', 'dist', '--quiet'], { cwd: folder });
  return join(folder, 'dist/index.mjs');
}

export async function runBaseline(entry: string, box: Sandbox): Promise<Exit & Traffic> {
  const job = box.job({ workflow: 'baseline.yml', event: 'schedule' });
  const command = [process.execPath, ...box.nodeFlags, entry];
  const { result } = await job.execute(command, { INPUT_TOKEN: job.token.secret });
  job.end('success');
  return result;
}
