// PostHog's client, set to send only what it is handed. This build of it has no code for loading remote scripts.
import posthog, { type PostHog } from 'posthog-js/dist/module.slim.no-external.js';

export function connect(key: string, host: string): PostHog {
  posthog.init(key, {
    api_host: host,
    autocapture: false,
    capture_pageview: false,
    capture_pageleave: false,
    disable_session_recording: true,
    disable_external_dependency_loading: true,
    // Also stops remote settings, which could turn features on.
    advanced_disable_flags: true,
    person_profiles: 'never',
    persistence: 'localStorage',
    // A sponsor click opens another tab, and a phone may freeze this one before a batch is due.
    request_batching: false,
  });
  return posthog;
}
