import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Outputs, Result } from '../commands/context.js';
import type { Finding } from '../doctor/finding.js';
import { findingsLine, findingsTable, LEVELS, placeOf } from '../report/findings.js';
import { headline } from '../report/headline.js';
import { jsonOf, listsOf } from '../report/json.js';
import { codeBlock, paragraphs, section, Tables } from '../report/markdown.js';
import { sentence } from '../report/reasons.js';
import type { JobReport } from '../report/report.js';
import { storyParts, type Story } from '../report/story.js';
import { summaryOf } from '../report/summary.js';
import { clip, link, listed, logLine, safeLine } from '../report/text.js';
import type { Runner } from './runner.js';

export function tempOn({ env }: Runner): string {
  return env.RUNNER_TEMP ?? tmpdir();
}

export function folderOn(runner: Runner): string {
  return join(tempOn(runner), 'orion-retry');
}

/** Shows a command's result in the summary and the log, and sets its outputs. */
export async function publish(
  runner: Runner,
  { outputs, report, ledgerPath = '', story, findings }: Result,
): Promise<void> {
  if (findings) await publishFindings(runner, findings);
  const all: Outputs = {
    ...outputs,
    ...(report && (await publishReport(runner, report))),
    ...(report && !report.command && { ...sweepOutputs(report), 'ledger-path': ledgerPath }),
    ...(story && (await publishStory(runner, story))),
  };
  for (const [name, value] of Object.entries(all)) runner.setOutput(name, value);
}

async function publishReport(runner: Runner, report: JobReport): Promise<Outputs> {
  await runner.addSummary(summaryOf(report));
  runner.log(logLine(headline(report)));
  const { needsYou } = listsOf(report);
  if (needsYou.length > 0) {
    const names = needsYou.map((ticket) => (typeof ticket === 'number' ? `#${ticket}` : ticket));
    runner.notice(`${listed(names)}. The job summary says why, and what to do.`, { title: 'NEEDS YOU' });
  }
  return { complete: report.complete, 'report-path': await reportFile(runner, jsonOf(report)) };
}

/** A later step must not act on a dry run, so its lists are empty. */
function sweepOutputs(report: JobReport): Outputs {
  const incidents = report.repositories.flatMap(({ repository, incident }) =>
    incident ? [report.only === undefined ? `${repository}: ${incident.cause}` : incident.cause] : [],
  );
  const lists = listsOf(report);
  const real = (list: (number | string)[]): (number | string)[] => (report.dryRun ? [] : list);
  return {
    requeued: real(lists.requeued),
    redelivered: real(lists.redelivered),
    'needs-you': real(lists.needsYou),
    'newly-needs-you': real(lists.newlyNeedsYou),
    'orphans-removed': real(lists.orphansRemoved),
    'orphans-kept': real(lists.orphansKept),
    incident: real(incidents).join(', '),
  };
}

async function publishStory(runner: Runner, story: Story): Promise<Outputs> {
  const parts = storyParts(story).map(([heading, lines]) => section(heading, codeBlock(lines.map(safeLine))));
  await runner.addSummary(
    `${paragraphs([`## orion-retry: ${link(`#${story.number} ${clip(story.title, 80)}`, story.url)}`, ...parts])}\n`,
  );
  runner.log(logLine(`#${story.number}: ${story.why} ${story.next}`));
  return { 'report-path': await reportFile(runner, story) };
}

async function publishFindings(runner: Runner, findings: Finding[]): Promise<void> {
  await runner.addSummary(
    `${paragraphs([`## orion-retry doctor: ${findingsLine(findings)}`, findingsTable(findings, new Tables())])}\n`,
  );
  for (const finding of findings) {
    const print = finding.level === 'unchecked' ? runner.log : runner.warn;
    const heading = `${LEVELS[finding.level]} ${placeOf(finding)}`.trim();
    print(logLine(`${heading}: ${finding.message} ${finding.fix}`));
  }
  runner.log(sentence(findingsLine(findings)));
}

async function reportFile(runner: Runner, content: object): Promise<string> {
  const folder = folderOn(runner);
  await mkdir(folder, { recursive: true });
  const path = join(await mkdtemp(join(folder, 'report-')), 'report.json');
  await writeFile(path, JSON.stringify(content));
  return path;
}
