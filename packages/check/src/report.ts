// The outcome of a run, as data and as a checklist.

export interface Result {
  id: string;
  title: string;
  status: 'passed' | 'failed' | 'skipped';
  /** Why it failed or was skipped. */
  reason?: string;
  /** What a check that passed measured. */
  remark?: string;
  /** What a check that passed couldn't look at, and why. */
  unchecked?: string;
}

export interface Report {
  script: string;
  /** Null unless the game started. */
  tag: string | null;
  passed: number;
  failed: number;
  skipped: number;
  checks: Result[];
}

const MARKS = { passed: 'ok  ', failed: 'FAIL', skipped: 'skip' };
const ID_WIDTH = 11;

export function formatResult({ id, title, status, reason, remark, unchecked }: Result): string {
  const notes = [reason, remark, unchecked].filter(Boolean);
  const line = (mark: string, name: string, text?: string): string => `${mark}  ${name.padEnd(ID_WIDTH)} ${text}`;
  return [line(MARKS[status], id, title), ...notes.map((note) => line('    ', '', `  ${note}`))].join('\n');
}

export function formatSummary({ script, passed, failed, skipped, checks }: Report): string {
  const { length } = checks.filter(({ unchecked }) => unchecked);
  return `\n${script}: ${passed} passed${length ? ` (${length} only in part)` : ''}, ${failed} failed, ${skipped} skipped.`;
}

export function formatReport(report: Report): string {
  return [...report.checks.map(formatResult), formatSummary(report)].join('\n');
}
