// Runs the checks in turn, each within the time limit.
import { readFile } from 'node:fs/promises';
import type { Check } from './checks/check.ts';
import { CHECKS } from './checks/index.ts';
import type { Driver } from './driver.ts';
import { messageOf, UsageError } from './errors.ts';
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
  if (driver && needs.some((need) => need === 'play' || need === 'start, better play')) wanted.add('play');
  return CHECKS.filter(({ id }) => wanted.has(id));
}

function whyNotPlayed(lab: Lab): string | undefined {
  if (!lab.driver) return 'there is no --driver to play with';
  if (!lab.run) return 'the driver could not play the game';
}

function whySkipped({ id, needs }: Check, lab: Lab): string | undefined {
  if (needs === 'file' || needs === 'browser') return;
  if (!lab.game) return 'the game did not start';
  if (needs === 'play' && !(id === 'play' && lab.driver)) return whyNotPlayed(lab);
}

async function runCheck(check: Check, lab: Lab, timeoutMs: number): Promise<Result> {
  const { id, title, needs } = check;
  const skipped = whySkipped(check, lab);
  if (skipped) return { id, title, status: 'skipped', reason: `Not checked: ${skipped}.` };
  try {
    const late = Error(
      `It took over ${timeoutMs / 1000} s. The game or the driver hangs, or needs a longer --timeout.`,
    );
    const remark = await within(timeoutMs, (async () => check.run(lab))(), late);
    const notPlayed = needs === 'start, better play' && whyNotPlayed(lab);
    const unchecked = notPlayed && `Not checked in play: ${notPlayed}.`;
    return { id, title, status: 'passed', ...(remark && { remark }), ...(unchecked && { unchecked }) };
  } catch (error) {
    await lab.closePages();
    return { id, title, status: 'failed', reason: messageOf(error) };
  }
}

/** Checks the script in a file. What is wrong with the game is in the report; what stops the run is thrown. */
export async function checkGame(file: string, options: Options = {}): Promise<Report> {
  const { driver, timeoutMs = DEFAULT_TIMEOUT_MS, onResult } = options;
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
      await lab.launch();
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
