// Keeps a game or a driver that hangs from hanging the run.
import { Worker } from 'node:worker_threads';

/** Settles as `work` does, or rejects with `error` after `ms`. */
export function within<Result>(ms: number, work: Promise<Result>, error: Error): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(error), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

const BEAT_MS = 250;

/** Only the inspector can interrupt a busy thread. */
const WATCHDOG = `
  const { parentPort, workerData: { ms, expression } } = require('node:worker_threads');
  const timer = setTimeout(() => {
    const session = new (require('node:inspector').Session)();
    session.connectToMainThread();
    session.post('Runtime.evaluate', { expression });
    session.disconnect();
  }, ms);
  parentPort.on('message', () => timer.refresh());`;

/** Ends the process if its thread is busy for `ms` on end, when no timer of its own could fire. */
export function exitIfBlocked(ms: number, message: string, exitCode: number): void {
  const expression = `console.error(${JSON.stringify(message)}); process.exit(${exitCode})`;
  const watchdog = new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: { ms: ms + BEAT_MS, expression } });
  watchdog.unref();
  setInterval(() => watchdog.postMessage('alive'), BEAT_MS).unref();
}
