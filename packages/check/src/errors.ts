// What stops a run before the game is judged.

/** The arguments, the script's file or the driver can't be used. */
export class UsageError extends Error {}

/** Chromium is missing, or won't start. */
export class BrowserError extends Error {}

/** The first line of whatever was thrown. Playwright adds a log below it. */
export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split('\n')[0]!;
}

/** A failure that is the subject of an earlier check, and is put down to that one if it has failed. */
export class KnockOn extends Error {
  readonly restsOn: string;

  constructor(restsOn: string, reason: string) {
    super(reason);
    this.restsOn = restsOn;
  }
}
