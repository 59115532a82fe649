/** Lets Node import the project's TypeScript. */
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformFileSync } from '@swc/core';

const TESTS = new URL('../..', import.meta.url).href;

export function resolve(specifier, context, next) {
  if (!specifier.startsWith('.') || !context.parentURL?.match(/\.ts(\?|$)/)) return next(specifier, context);
  const url = new URL(specifier.replace(/\.js$/, '.ts'), context.parentURL);
  if (!existsSync(url)) return next(specifier, context);
  // Support files call `beforeEach` as they load, so each test file needs a copy of its own.
  if (url.href.startsWith(TESTS)) url.search = new URL(context.parentURL).search;
  return next(url.href, context);
}

export function load(url, context, next) {
  // GitHub's workflow parser imports JSON without saying so, as only a bundler allows.
  if (url.endsWith('.json')) return next(url, { ...context, importAttributes: { type: 'json' } });
  if (!new URL(url).pathname.endsWith('.ts')) return next(url, context);
  const { code } = transformFileSync(fileURLToPath(url), { jsc: { target: 'es2023' }, sourceMaps: 'inline' });
  return { format: 'module', source: code, shortCircuit: true };
}
