// Does a job whenever it is due, one run at a time, and again at growing intervals for as long as it fails.
import { Refusal } from './server.ts';

const RETRY_MS = [1000, 2000, 4000, 8000, 15_000];

/**
 * Gives a function that makes the job due, and resolves once a run that began after the call has ended, either way. The job
 * is also due when the line or the page comes back.
 */
export function persistently(signal: AbortSignal, job: () => Promise<unknown>): () => Promise<void> {
  let last = Promise.resolve();
  let next: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  async function run(): Promise<void> {
    next = undefined;
    clearTimeout(timer);
    if (signal.aborted) return;
    try {
      await job();
      failures = 0;
    } catch (problem) {
      if (!(problem instanceof Refusal)) return reportError(problem);
      // A crowd that lost the server together must not come back together.
      timer = setTimeout(due, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]! * (0.5 + Math.random() / 2));
    }
  }
  const due = (): Promise<void> => (next ??= last = last.then(run));

  addEventListener('online', due, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || due(), { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
  return due;
}
