import type { Command } from '../options/inputs.js';
import type { CommandContext, Result } from './context.js';
import { doctor } from './operator/doctor.js';
import { requeue } from './operator/requeue.js';
import { status } from './operator/status.js';
import { sweep } from './sweep/sweep.js';
import { claim } from './worker/claim.js';
import { heartbeat } from './worker/heartbeat.js';
import { mark, published } from './worker/mark.js';
import { publish } from './worker/publish.js';
import { report } from './worker/report.js';

/** Every command, as both the action and the program run it. */
const RUN: Record<Command, (context: CommandContext) => Promise<Result>> = {
  sweep,
  status,
  doctor,
  requeue,
  claim,
  publish,
  heartbeat,
  report,
  mark,
  published,
};

export function run(context: CommandContext): Promise<Result> {
  return RUN[context.options.command](context);
}
