/** Copies its task into the repository, and gives up while the base lacks a file named tool. */
export const AGENT = '#!/bin/sh\ntest -f tool || exit 7\ncat > task.txt\n';

/** Each agent's name, its action, and that action's outputs for a verdict. */
export const AGENTS = [
  ['claude', 'anthropics/claude-code-action', (verdict) => ({ structured_output: JSON.stringify(verdict) })],
  ['codex', 'openai/codex-action', (verdict) => ({ 'final-message': JSON.stringify(verdict) })],
  [
    'gemini',
    'google-github-actions/run-gemini-cli',
    ({ solved, reason }) => ({ summary: solved ? 'All pass.\nVERDICT: solved' : reason }),
  ],
];

/** A worker that is done leaves no label but the one for a review. */
export const isUnfinished = (label) => label !== 'orion-review';
