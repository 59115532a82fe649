import { box } from './scenario.js';

/** The program, which must succeed. */
export async function program(args, options) {
  const result = await box.program(args.map(String), options);
  if (result.code !== 0) throw new Error(`${args[0]} failed: ${result.stdout}${result.stderr}`);
  return result;
}

export async function sweepByProgram(flags, options) {
  return { report: JSON.parse((await program(['sweep', '--json', ...flags], options)).stdout) };
}

export const daemon = (command, ticket, run = 'daemon-1') =>
  program([command, '--ticket', ticket, '--run', run]);
