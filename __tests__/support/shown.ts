import { jobFor, step, tracker } from './scenario.js';

/** Everything that a sweep shows or keeps, besides comments. */
export const shownBy = ({ summary, report, ledger, stdout }) => ({
  summary,
  report: JSON.stringify(report),
  ledger,
  log: stdout,
});

export const commentsOn = (number, except) =>
  tracker
    .comments(number)
    .filter(({ id }) => id !== except)
    .map(({ body }) => body)
    .join('\n');

/** The names of the places that hold any of the texts. */
export const placesWith = (texts, places) =>
  Object.keys(places).filter((name) => texts.some((text) => places[name].includes(text)));

export const contextOfRetry = async (number) =>
  (await step(jobFor(number), { command: 'claim' })).outputs.context;
