// Sends the page view and the game's `og-track` events to PostHog. A build with no key leaves the client out.
import type { AnyGame } from './dom.ts';

/** The build fills these in. They are empty when it is given no key. */
declare const POSTHOG_KEY: string;
declare const POSTHOG_HOST: string;

export type Report = (name: string, data?: object) => void;

export function startAnalytics(game: AnyGame): Report {
  // The client loads apart from the site: the game doesn't wait for it, and plays on if it is blocked.
  const client = POSTHOG_KEY
    ? import('./posthog.ts').then(({ connect }) => connect(POSTHOG_KEY, POSTHOG_HOST)).catch(() => undefined)
    : undefined;
  const report: Report = (name, data) => void client?.then((posthog) => posthog?.capture(name, data));

  report('$pageview');
  game.addEventListener('og-track', ({ detail }) => report(detail.name, detail.data));
  return report;
}
