import type { Finding } from '../doctor/finding.js';
import type { Tables } from './markdown.js';
import type { JobReport } from './report.js';
import { code, plural, prose } from './text.js';

export const LEVELS: Record<Finding['level'], string> = {
  fail: 'Fails',
  warn: 'Warning',
  unchecked: 'Unchecked',
};

export function findingsOf({ only, repositories }: JobReport): Finding[] {
  return repositories.flatMap(({ findings = [], repository }) =>
    findings.map((finding) => (only === undefined ? { ...finding, repository } : finding)),
  );
}

export function placeOf({ repository, file, line }: Finding): string {
  return [repository, file && `${file}${line ? `:${line}` : ''}`].filter(Boolean).join(' ');
}

export function findingsLine(findings: Finding[]): string {
  const counted = (level: Finding['level'], one: string, many?: string): string[] => {
    const { length } = findings.filter((finding) => finding.level === level);
    return length > 0 ? [plural(length, one, many)] : [];
  };
  const counts = [
    ...counted('fail', 'failure'),
    ...counted('warn', 'warning'),
    ...counted('unchecked', 'unchecked', 'unchecked'),
  ];
  return counts.join(', ') || 'nothing to fix';
}

export function findingsTable(findings: Finding[], tables: Tables): string {
  return tables.of(['Level', 'Where', 'Finding', 'Fix'], findings, (finding) => [
    LEVELS[finding.level],
    placeOf(finding) && code(placeOf(finding)),
    prose(finding.message),
    prose(finding.fix),
  ]);
}
