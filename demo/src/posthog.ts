// PostHog's client, set to send only what it is handed. This build of it has no code for loading remote scripts.
import posthog, { type PostHog } from 'posthog-js/dist/module.slim.no-external.js';

const TRIAL_KEY = 'monster-block:trial';
/** Several times what the client stores. */
const TRIAL_CHARACTERS = 8192;

/** False where the storage is blocked, missing or full, or drops what it is given. */
function works(name: 'localStorage' | 'sessionStorage'): boolean {
  const trial = 'x'.repeat(TRIAL_CHARACTERS);
  try {
    const storage = window[name];
    storage.setItem(TRIAL_KEY, trial);
    const kept = storage.getItem(TRIAL_KEY) === trial;
    storage.removeItem(TRIAL_KEY);
    return kept;
  } catch {
    return false;
  }
}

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
    // Set to localStorage, the client uses sessionStorage too, and if either fails it turns to a store with cookies.
    persistence: works('localStorage') && works('sessionStorage') ? 'localStorage' : 'memory',
    // A sponsor click opens another tab, and a phone may freeze this one before a batch is due.
    request_batching: false,
  });
  return posthog;
}
