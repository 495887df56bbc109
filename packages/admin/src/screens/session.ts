// Who is signed in, and what the screens need to know of the arcade.
import type { Session } from '../line/types.ts';

/** No screen is made until there is one. */
export let session: Session;

export const setSession = (next: Session): void => void (session = next);
