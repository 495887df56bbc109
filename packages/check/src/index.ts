export { BACK_ENDS } from './back-ends.ts';
export { findChromium, launchOffline } from './chromium.ts';
export { type Driver, loadDriver, type Seat } from './driver.ts';
export { BrowserError, UsageError } from './errors.ts';
export { formatReport, type Report, type Result } from './report.ts';
export { checkGame, type Options } from './run.ts';
