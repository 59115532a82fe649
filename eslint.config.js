import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const forbid = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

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
  { files: ['src/**'], rules: forbid('/sandbox/', 'The product knows nothing of the sandbox.') },
  {
    files: ['src/policy/**'],
    rules: forbid('^(?!\\./|zod$)', 'The policy is pure: it imports only itself.'),
  },
  {
    files: ['src/report/**'],
    rules: forbid('^(?!\\./|\\.\\./policy/)', 'Wording depends on the policy alone.'),
  },
);
