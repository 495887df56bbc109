// Each screen's address: `#/<section>/<id>/<part>?<query>`.
import { withQuery } from '../line/api.ts';
import { redraw, type View } from './redraw.ts';

/** It is made when its address is opened, and keeps what is typed in it until another is. */
export type Screen = () => View;

/** Ids go into requests' paths, so an address with anything else in it is no screen's. */
export function steps(): string[] {
  return /^#\/([\w/-]*)(\?|$)/.exec(location.hash)?.[1]?.split('/').filter(Boolean) ?? [];
}

export function query(name: string): string {
  return new URLSearchParams(location.hash.split('?')[1]).get(name) ?? '';
}

/** Changes what a screen shows. Back still leads to the screen before. */
export function setQuery(values: Record<string, string | number | undefined>): void {
  history.replaceState(null, '', withQuery(`#/${steps().join('/')}`, values));
  redraw();
}

/** Takes the place of a screen that has done its job, or whose subject has gone. */
export function moveTo(address: string): void {
  history.replaceState(null, '', address);
  dispatchEvent(new HashChangeEvent('hashchange'));
}
