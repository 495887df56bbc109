#!/usr/bin/env node
// The og-check command.
import { Console } from 'node:console';
import { inspect } from 'node:util';
import { EXIT, HELP, readArguments } from './arguments.ts';
import { type Driver, loadDriver } from './driver.ts';
import { BrowserError, UsageError } from './errors.ts';
import { formatResult, formatSummary, type Result } from './report.ts';
import { checkGame } from './run.ts';
import { exitIfBlocked, within } from './time-limit.ts';

const print = (text: string): void => void process.stdout.write(`${text}\n`);

/** A driver runs in this process, where it could spoil the JSON with its logging, or never let go of the thread. */
function admitDriver(file: string, timeoutMs: number): Promise<Driver> {
  globalThis.console = new Console(process.stderr);
  exitIfBlocked(timeoutMs, `og-check: The driver ${file} is stuck in a loop.`, EXIT.usage);
  return within(timeoutMs, loadDriver(file), new UsageError(`The driver ${file} never finishes loading.`));
}

async function main(): Promise<number> {
  const args = readArguments(process.argv.slice(2));
  if (args === 'help') {
    print(HELP);
    return EXIT.passed;
  }
  const { script, json, only, timeoutMs } = args;
  const driver = args.driver === undefined ? undefined : await admitDriver(args.driver, timeoutMs);
  const onResult = json ? undefined : (result: Result): void => print(formatResult(result));
  const report = await checkGame(script, { driver, only, timeoutMs, onResult });
  print(json ? JSON.stringify(report, null, 2) : formatSummary(report));
  return report.failed ? EXIT.failed : EXIT.passed;
}

function explain(error: unknown): number {
  const code = error instanceof UsageError ? EXIT.usage : error instanceof BrowserError ? EXIT.browser : EXIT.crashed;
  console.error(`og-check: ${code === EXIT.crashed ? inspect(error) : (error as Error).message}`);
  return code;
}

process.on('uncaughtException', (error) => process.exit(explain(error)));
const exitCode = await main().catch(explain);
// A driver that hung may have left timers, which would keep the process alive.
process.stdout.write('', () => process.exit(exitCode));
