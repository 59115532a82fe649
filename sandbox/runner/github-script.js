// Stands in for actions/github-script: runs the `script` input with the toolkit that the real one hands it.
import { createRequire } from 'node:module';
import * as core from '@actions/core';
import { context, getOctokit } from '@actions/github';

const AsyncFunction = (async () => {}).constructor;
const script = new AsyncFunction('github', 'context', 'core', 'require', process.env.INPUT_SCRIPT);
const result = await script(
  getOctokit(process.env.INPUT_TOKEN),
  context,
  core,
  createRequire(import.meta.url),
);
core.setOutput('result', JSON.stringify(result));
