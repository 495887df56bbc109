// Holds a page's date still.

/**
 * Stops the date, by default a minute before a midnight in UTC. It gives the page `passTime(ms)` and `passMidnight()`,
 * which fire any long timer unless the device is `asleep`.
 */
export function beforeMidnight(start) {
  const [RealDate, realTimeout, timers] = [Date, setTimeout, []];
  let now = start ?? Date.UTC(2027, 2, 3, 23, 59);
  window.Date = class extends RealDate {
    static now = () => now;
    constructor(time = now) {
      super(time);
    }
  };
  window.setTimeout = (callback, ms, ...rest) =>
    ms === 60_000 ? timers.push(callback) : realTimeout(callback, ms, ...rest);
  window.passTime = (ms, asleep) => {
    now += ms;
    if (!asleep) for (const callback of timers.splice(0)) callback();
  };
  window.passMidnight = (asleep) => window.passTime(60_000, asleep);
}
