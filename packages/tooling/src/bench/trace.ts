// Times a page's tasks, from a trace.
import type { Lab } from './lab.ts';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** Microseconds for which the thread itself ran, so not those spent waiting for the GL driver's process. */
  tdur?: number;
  args: { data?: { message?: string } };
}

export interface Trace {
  /** When the page gave `console.timeStamp` this text. */
  mark(text: string): number;
  /** The milliseconds of each task of the marked page's own thread. A mark falls inside its task. */
  between(from: number, to: number): number[];
}

export async function traceTasks(lab: Lab, work: () => Promise<void>): Promise<Trace> {
  await lab.browser.startTracing(undefined, { categories: ['toplevel', 'devtools.timeline'] });
  await work();
  const events = (JSON.parse(`${await lab.browser.stopTracing()}`) as { traceEvents: TraceEvent[] }).traceEvents;
  const marks = events.filter(({ name }) => name === 'TimeStamp');
  const tasks = events.filter(
    ({ name, pid, tid }) => name === 'ThreadControllerImpl::RunTask' && pid === marks[0]!.pid && tid === marks[0]!.tid,
  );
  return {
    mark: (text) => marks.find(({ args }) => args.data?.message === text)!.ts,
    between: (from, to) =>
      tasks.filter(({ ts, dur = 0 }) => ts + dur > from && ts < to).map(({ tdur = 0 }) => tdur / 1000),
  };
}
