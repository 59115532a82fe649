import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import noImportCircle from './scripts/no-import-circle.js';

const forbid = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

/** What each part of the source may not import. A later row replaces an earlier one. */
const IMPORTS = {
  '': ['/sandbox/', 'The product knows nothing of the sandbox.'],
  'policy/': [
    '^(?!\\.|zod$|es-toolkit$)|/(action|commands|diagnosis|doctor|github|ledger|options|program|report|text|sandbox)/|/(ports|host|errors|problems)\\.js',
    'The policy is pure: it imports only itself.',
  ],
  'diagnosis/': [
    '^(?!\\./|\\.\\./(policy/time|text/(plain|private-keys))|zod$|es-toolkit|parse-duration$|@date-fns/tz$|node:(util|crypto)$)',
    'A diagnosis is text in and text out.',
  ],
  'doctor/': [
    '^(?!\\./|\\.\\./(policy|options)/|yaml$|es-toolkit$|@actions/(expressions|workflow-parser))',
    'The examination reads nothing itself.',
  ],
  'report/': [
    '^(?!node:util$|\\./|\\.\\./(policy/|ports|doctor/finding)|es-toolkit$)',
    'Wording depends on the policy alone.',
  ],
  'commands/': [
    '/(git|github|action|program|sandbox)/|^@actions/|^@octokit/',
    'Commands know git and GitHub through the ports.',
  ],
  'github/': [
    '/(commands|action|program|ledger|sandbox)/|/options/(options|surroundings)',
    'The adapter does not know which command is running.',
  ],
};

export default defineConfig(
  { ignores: ['dist', 'out'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**', 'sandbox/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['src/**'],
    plugins: { local: { rules: { 'no-import-circle': noImportCircle } } },
    rules: { 'local/no-import-circle': 'error' },
  },
  ...Object.entries(IMPORTS).map(([folder, [regex, message]]) => ({
    files: [`src/${folder}**`],
    rules: forbid(regex, message),
  })),
);
