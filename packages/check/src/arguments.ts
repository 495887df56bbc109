// Reads the command line.
import { parseArgs } from 'node:util';
import { CHECKS } from './checks/index.ts';
import { messageOf, UsageError } from './errors.ts';
import { DEFAULT_TIMEOUT_MS } from './run.ts';

const LONGEST_TIMEOUT_S = 86_400;

export const EXIT = { passed: 0, failed: 1, usage: 2, browser: 3, crashed: 4 };

export const HELP = `Usage: og-check <script> [--driver file] [--json] [--only ids] [--timeout seconds]

Checks an og- game's built script against the Octapull Games contract, in Chromium with no network.

  --driver file      An ES module that exports win({ page, element }) and lose({ page, element }),
                     and may export initScript and advance({ page, element }, ms)
  --json             Print the report as JSON
  --only ids         Run just these checks, such as size,removal
  --timeout seconds  The time limit for each check (default ${DEFAULT_TIMEOUT_MS / 1000})
  -h, --help         Print this

Checks (* needs a driver):
${CHECKS.map(({ id, title, needs }) => `  ${(needs === 'play' ? `${id} *` : id).padEnd(13)} ${title}`).join('\n')}

Exit codes: 0 nothing failed; 1 a check failed; 2 bad arguments, script path or driver; 3 no Chromium
(set CHROMIUM to its path); 4 og-check itself crashed.`;

export interface Arguments {
  script: string;
  driver?: string;
  json?: boolean;
  only?: string[];
  timeoutMs: number;
}

export function readArguments(args: string[]): Arguments | 'help' {
  try {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        driver: { type: 'string' },
        json: { type: 'boolean' },
        only: { type: 'string', multiple: true },
        timeout: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
    });
    if (values.help) return 'help';
    if (positionals.length !== 1) throw Error('Name one script to check.');
    const seconds = Number(values.timeout ?? DEFAULT_TIMEOUT_MS / 1000);
    if (!(seconds > 0 && seconds <= LONGEST_TIMEOUT_S))
      throw Error(`--timeout takes a number of seconds, above 0 and up to ${LONGEST_TIMEOUT_S}.`);
    const only = values.only?.flatMap((ids) => ids.split(','));
    return { script: positionals[0]!, driver: values.driver, json: values.json, only, timeoutMs: seconds * 1000 };
  } catch (error) {
    throw new UsageError(`${messageOf(error)}\nSee og-check --help.`);
  }
}
