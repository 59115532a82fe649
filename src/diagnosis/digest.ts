import { GROUP_END, JOB_NAME, STEP_START } from './marks.js';
import { signOf, type Sign } from './signs.js';

export interface Line {
  text: string;
  /** `title` names the job or the step, and `echo` is a script or an input: neither says what happened. */
  role: 'title' | 'echo' | 'output';
  sign: Sign;
}

/**
 * For each line, from 0.5 to 1, how likely it is to bear on the failure. Tests that pass print errors too, so where
 * a test failed, lines count by their nearness to its report.
 */
export function bearingOf(lines: Line[]): number[] {
  const distances = lines.map(({ sign }) => (sign === 'test' ? 0 : Infinity));
  if (!distances.includes(0)) return lines.map(() => 1);
  for (let at = 1; at < lines.length; at++) distances[at] = Math.min(distances[at]!, distances[at - 1]! + 1);
  for (let at = lines.length - 2; at >= 0; at--)
    distances[at] = Math.min(distances[at]!, distances[at + 1]! + 1);
  return distances.map((distance) => 0.5 + 0.5 * Math.exp(-((distance / 40) ** 2)));
}

export function readDigest(digest: string[]): Line[] {
  let inEcho = false;
  return digest.flatMap((text, index): Line[] => {
    if (text === GROUP_END) inEcho = false;
    const repeatsTitle = digest[index - 1] === STEP_START + text;
    if (text === GROUP_END || !text.trim() || repeatsTitle) return [];
    if (text.startsWith(STEP_START)) inEcho = true;
    if (text.startsWith(STEP_START) || (index === 0 && text.startsWith(JOB_NAME))) {
      return [{ text, role: 'title', sign: 'none' }];
    }
    if (inEcho) return [{ text, role: 'echo', sign: 'none' }];
    const [sign, before = ''] = [signOf(text), digest[index - 1]];
    const isAnnounced = sign === 'none' && before.endsWith(':') && signOf(before) === 'tally';
    return [{ text, role: 'output', sign: isAnnounced ? 'mention' : sign }];
  });
}
