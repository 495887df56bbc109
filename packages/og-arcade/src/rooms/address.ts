// Keeps the room in the page's address, so that a reload comes back to it. The rest of the address is the host's.
import { linked } from '../shell/parts.ts';

/** A hotel's page has a `room` of its own. */
export function linkedRoom(): string | undefined {
  return linked('room')?.match(/^\w+-\w{12}$/)?.[0];
}

export function setAddress(room?: string): void {
  const address = new URL(location.href);
  if (address.searchParams.has('room') && !linkedRoom()) return;
  const others = address.search.slice(1).split('&');
  address.search = [...others.filter((pair) => !/^(amp;)?room=/.test(pair)), room && `room=${room}`]
    .filter(Boolean)
    .join('&');
  try {
    history.replaceState(history.state, '', address);
  } catch {
    // A frame that was written by its parent has no address to change.
  }
}
