// A driver plays one game, which the checks know nothing about.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright-core';
import { messageOf, UsageError } from './errors.ts';

export interface Seat {
  page: Page;
  element: Locator;
}

export interface Driver {
  /** Plays the level that is due, from whatever screen the game is on, and completes it. */
  win(seat: Seat): Promise<void> | void;
  /** The same, but fails it. */
  lose(seat: Seat): Promise<void> | void;
  /** Runs in every page, before its scripts. */
  initScript?: string;
  /** Moves on a clock that `initScript` has taken over. */
  advance?(seat: Seat, ms: number): Promise<void> | void;
}

export async function loadDriver(file: string): Promise<Driver> {
  const refusal = (why: string): UsageError => new UsageError(`The driver ${file} ${why}`);
  if (!existsSync(file)) throw refusal('does not exist.');
  const driver: Record<string, unknown> = await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw refusal(`did not load: ${messageOf(error)}`);
  });
  const { win, lose, advance = () => {}, initScript = '' } = driver;
  for (const [name, value] of Object.entries({ win, lose, advance }))
    if (typeof value !== 'function') throw refusal(`must export \`${name}\` as a function.`);
  if (typeof initScript !== 'string') throw refusal('must export `initScript` as a string.');
  return driver as unknown as Driver;
}
