import { styleText } from 'node:util';
import type { Sandbox } from '../sandbox.js';

export function timeOfDay(at: number): string {
  return new Date(at).toISOString().slice(11, 16);
}

/** Prints the story by the stand-in's clock, with what the action really said. */
export class Stage {
  constructor(readonly box: Sandbox) {}

  chapter(title: string): void {
    console.log(`\n${styleText('bold', title)}`);
  }

  say(line: string): void {
    console.log(`  ${styleText('dim', timeOfDay(this.box.hub.clock.now))}  ${line}`);
  }

  quoteSweep(line: string): void {
    this.say(styleText('cyan', `sweep: ${line}`));
  }
}
