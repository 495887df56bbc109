// Runs the checks in turn, each within the time limit.
import { readFile } from 'node:fs/promises';
import type { Browser } from 'playwright-core';
import type { Check } from './checks/check.ts';
import { CHECKS } from './checks/index.ts';
import type { Driver } from './driver.ts';
import { KnockOn, messageOf, UsageError } from './errors.ts';
import { Lab } from './lab.ts';
import type { Report, Result } from './report.ts';
import { within } from './time-limit.ts';

export const DEFAULT_TIMEOUT_MS = 120_000;

export interface Options {
  driver?: Driver;
  /** The ids of the checks to run. `start` and `play` run too where these rest on them. */
  only?: string[];
  /** For each check. */
  timeoutMs?: number;
  /** One from `launchOffline()`, which many runs may share. Without it, the run starts its own. */
  browser?: Browser;
  onResult?(result: Result): void;
}

function select({ only, driver }: Options): Check[] {
  if (!only) return CHECKS;
  const ids = CHECKS.map(({ id }) => id);
  const unknown = only.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new UsageError(`No check is called "${unknown}". There are: ${ids.join(', ')}.`);
  const needs = CHECKS.filter(({ id }) => only.includes(id)).map(({ needs }) => needs);
  const wanted = new Set(only);
  if (needs.some((need) => need !== 'file')) wanted.add('start');
  if (driver && needs.some((need) => need.endsWith('play'))) wanted.add('play');
  return CHECKS.filter(({ id }) => wanted.has(id));
}

function whySkipped({ id, needs }: Check, lab: Lab): string | undefined {
  if (needs === 'file' || needs === 'browser') return;
  if (!lab.game) return 'the game did not start';
  if (needs === 'play' && !(id === 'play' && lab.driver)) return lab.whyNotPlayed;
}

/** The outcome of a check that threw. One fault is one failure, so no other check counts it again. */
function judge(check: Check, lab: Lab, error: unknown, newErrors: string[]): Pick<Result, 'status' | 'reason'> {
  const message = messageOf(error);
  const causes = [...(check.restsOn ?? []), ...(error instanceof KnockOn ? [error.restsOn] : [])];
  const cause = causes.find((id) => lab.failed.has(id));
  const unsaid = newErrors.filter((uncaught) => !message.includes(uncaught));
  const reason = [message, ...unsaid.map((uncaught) => `Uncaught: ${uncaught}`)].join(' ');
  lab.traces.explain(reason);
  lab.failed.set(check.id, lab.failed.get(cause!) ?? check.id);
  if (!cause) return { status: 'failed', reason };
  return { status: 'skipped', reason: `Not checked: it can't be judged until ${lab.failed.get(cause)} passes.` };
}

async function runCheck(check: Check, lab: Lab, timeoutMs: number): Promise<Result> {
  const { id, title, needs } = check;
  const skipped = whySkipped(check, lab);
  if (skipped) return { id, title, status: 'skipped', reason: `Not checked: ${skipped}.` };
  const earlierErrors = lab.traces.errors.size;
  try {
    const late = Error(
      `It took over ${timeoutMs / 1000} s. The game or the driver hangs, or needs a longer --timeout.`,
    );
    const notes = (await within(timeoutMs, (async () => check.run(lab))(), late)) ?? {};
    const notPlayed = needs === 'start, better play' && lab.whyNotPlayed;
    const unchecked = [notes.unchecked, notPlayed && `Not checked in play: ${notPlayed}.`].filter(Boolean).join(' ');
    return {
      id,
      title,
      status: 'passed',
      ...(notes.remark && { remark: notes.remark }),
      ...(unchecked && { unchecked }),
    };
  } catch (error) {
    await lab.closePages();
    return { id, title, ...judge(check, lab, error, [...lab.traces.errors].slice(earlierErrors)) };
  }
}

/** Checks the script in a file. What is wrong with the game is in the report; what stops the run is thrown. */
export async function checkGame(file: string, options: Options = {}): Promise<Report> {
  const { driver, browser, timeoutMs = DEFAULT_TIMEOUT_MS, onResult } = options;
  const selected = select(options);
  const script = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(
      `The script ${file} ${error.code === 'ENOENT' ? 'does not exist' : "can't be read as a file"}.`,
    );
  });
  const lab = new Lab(script, driver, timeoutMs);
  const checks: Result[] = [];
  try {
    if (selected.some(({ needs }) => needs !== 'file')) {
      await lab.launch(browser);
      await within(timeoutMs, lab.tryInitScript(), new UsageError("The driver's initScript never ends."));
    }
    for (const check of selected) {
      checks.push(await runCheck(check, lab, timeoutMs));
      onResult?.(checks.at(-1)!);
    }
  } finally {
    await lab.close();
  }
  const count = (wanted: Result['status']): number => checks.filter(({ status }) => status === wanted).length;
  const counts = { passed: count('passed'), failed: count('failed'), skipped: count('skipped') };
  return { script: file, tag: lab.game?.tag ?? null, ...counts, checks };
}
