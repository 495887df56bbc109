// Holds a page's date still.

/** Stops the date a minute before a midnight in UTC, and gives the page `passMidnight()`, which fires any long timer. */
export function beforeMidnight() {
  const [RealDate, realTimeout, timers] = [Date, setTimeout, []];
  let now = Date.UTC(2027, 2, 3, 23, 59);
  window.Date = class extends RealDate {
    static now = () => now;
    constructor(time = now) {
      super(time);
    }
  };
  window.setTimeout = (callback, ms, ...rest) =>
    ms === 60_000 ? timers.push(callback) : realTimeout(callback, ms, ...rest);
  window.passMidnight = (asleep) => {
    now += 60_000;
    if (!asleep) for (const callback of timers.splice(0)) callback();
  };
}
