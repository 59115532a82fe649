/** Reads from a provider's message when its limit ends. */
import { tzOffset } from '@date-fns/tz';
import parseDuration from 'parse-duration';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../policy/time.js';

/** A job ends a little after its message, so a time of day that has only just passed means today. */
const GRACE_MS = 10 * MINUTE_MS;
/** No provider's limit lasts longer than a month. */
const MAX_DAYS = 32;

const DELAY = /(?:try again|retry|resets?) (?:in|after) ((?:\d+(?:\.\d+)? ?[dhms][a-z]*,? ?)+)/i;
const CLOCK =
  /(?:resets?|try again)(?: at| on)? (?:(?<month>[a-z]{3})[a-z]* (?<day>\d\d?)(?:st|nd|rd|th)?,? (?:\d{4},? )?(?:at )?|(?<weekday>[a-z]{3})[a-z]* )?(?<hour>\d\d?)(?::(?<minute>\d\d))? ?(?<half>[ap])m(?: \((?<zone>[\w/+-]+)\))?/i;

export function resetOf(message: string, now: number): number | undefined {
  const at = statedMoment(message) ?? statedDelay(message, now) ?? statedClock(message, now);
  return at !== undefined && isPlausibleReset(at, now) ? at : undefined;
}

export function isPlausibleReset(at: number, now: number): boolean {
  return at >= now - GRACE_MS && at <= now + MAX_DAYS * DAY_MS;
}

function statedMoment(message: string): number | undefined {
  const seconds = /limit reached\|(\d{10})\b/.exec(message)?.[1];
  if (seconds) return Number(seconds) * SECOND_MS;
  const [, date, time] = /regain access on ([\d-]{10}) at (\d\d:\d\d) UTC/.exec(message) ?? [];
  return date ? Date.parse(`${date}T${time}Z`) : undefined;
}

function statedDelay(message: string, now: number): number | undefined {
  const amounts = DELAY.exec(message)?.[1] ?? /retry-after:? (\d+)\b(?!-)/i.exec(message)?.[1]?.concat('s');
  const delayMs = parseDuration(amounts?.toLowerCase());
  return delayMs === null ? undefined : now + Math.round(delayMs);
}

/** The next moment at which the clock shows that time. With no zone it is the runner's, and hosted runners keep UTC. */
function statedClock(message: string, now: number): number | undefined {
  const stated = CLOCK.exec(message.toLowerCase())?.groups;
  if (!stated) return undefined;
  const { month, day, weekday, hour, minute = 0, half, zone = 'UTC' } = stated;
  // For a zone that does not exist this is not a number, and no moment is found.
  const offsetAt = (at: number): number => tzOffset(zone, new Date(at)) * MINUTE_MS;

  const time = ((Number(hour) % 12) + (half === 'p' ? 12 : 0)) * HOUR_MS + Number(minute) * MINUTE_MS;
  const today = Math.floor((now + offsetAt(now)) / DAY_MS);
  for (let days = -1; days <= MAX_DAYS; days++) {
    const onClock = (today + days) * DAY_MS + time;
    const [itsWeekday, itsDay, itsMonth] = new Date(onClock).toUTCString().toLowerCase().split(/,? /);
    const isThatDay = month
      ? month === itsMonth && Number(day) === Number(itsDay)
      : !weekday || weekday === itsWeekday;
    if (!isThatDay) continue;
    const at = onClock - offsetAt(onClock - offsetAt(onClock));
    if (at >= now - GRACE_MS) return at;
  }
  return undefined;
}
