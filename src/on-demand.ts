import { once } from 'es-toolkit';

/** The heavy modules. Each is a chunk of its own in the bundle, loaded only on the path that needs it. */
export const load = {
  mask: once(() => import('./text/mask.js')),
  markdown: once(() => import('./text/markdown.js')),
  dispatch: once(() => import('./doctor/dispatch.js')),
  inheritance: once(() => import('./doctor/inheritance.js')),
  examine: once(() => import('./doctor/examine.js')),
  log: once(() => import('./diagnosis/log.js')),
  diagnose: once(() => import('./diagnosis/diagnose.js')),
  git: once(() => import('./git/clone.js')),
  result: once(() => import('./diagnosis/result.js')),
};
