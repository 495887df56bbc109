// Has <og-arcade> keep each user's progress apart from the others who share their browser, and from its visitors.
import type { OgArcade } from '../../../og-arcade/src/arcade.ts';
import type { Config } from './config.ts';
import type { Visitor } from './visitor.ts';

/** The tag's key for which guest's turn it is, and ours for whose it was before a user took it. */
const CURRENT = 'og-arcade:current';
const BEFORE = 'og-games:before';
const USER = '"wordpress-';

/** The tag makes its name for a user from ours, whether they are an account or a guest to it. */
export function belongsTo(person: unknown, player: string): boolean {
  return typeof person === 'string' && person.endsWith(player);
}

/** With no arcade a token goes nowhere, and only says under whose name to keep things. */
function unsignedToken(player: string): string {
  return `none.${btoa(JSON.stringify({ sub: player }))}.`;
}

/** An arcade that doesn't know the site's users has each of them as a guest of their own. */
function giveGuestsTurnTo(player: string | null): void {
  try {
    const current = localStorage.getItem(CURRENT) ?? '"first"';
    if (player) {
      if (!current.startsWith(USER)) localStorage.setItem(BEFORE, current);
      localStorage.setItem(CURRENT, `${USER}${player}"`);
    } else if (current.startsWith(USER)) {
      localStorage.setItem(CURRENT, localStorage.getItem(BEFORE) ?? '"first"');
    }
  } catch {
    // Storage is blocked or full, which the tag tells the player.
  }
}

export function followVisitor(arcade: OgArcade, visitor: Visitor, { hasTokens }: Config): void {
  const hasGuests = !hasTokens && arcade.getAttribute('server') !== 'none';

  async function signedToken(): Promise<string | undefined> {
    await visitor.ask();
    if (visitor.player && !visitor.who.token) throw Error("They are signed out, or WordPress can't be reached");
    return visitor.who.token ?? undefined;
  }

  function follow(): void {
    const { player } = visitor.who;
    if (player && hasGuests) giveGuestsTurnTo(player);
    // A new function makes the tag look again at whose turn it is.
    arcade.token = async () => (!player || hasGuests ? undefined : hasTokens ? signedToken() : unsignedToken(player));
  }

  // That nobody is signed in is never taken from the page, which may be a cache's copy of a visitor's.
  function confirm(): void {
    if (visitor.hasLapsed) return;
    if (!visitor.who.player) giveGuestsTurnTo(null);
    follow();
  }

  follow();
  visitor.addEventListener('change', confirm);
  void visitor.ask().then(() => visitor.who.player || confirm());
}
