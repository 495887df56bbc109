// What PHP writes into the `config` attribute of a game's place.
import type { BrandFile, Media } from '../shared/types.ts';

/** What a player may have to be told about their progress. */
export type Warning = 'unsent' | 'signedOut';

export interface Config {
  game: string;
  media: Media;
  visitorUrl: string;
  savesUrl: string;
  signInUrl: string;
  /** Who was signed in when the page was made, which a cache may have kept since. */
  player: string | null;
  /** The site signs its users in to this game's arcade. */
  hasTokens: boolean;
  words: Record<Warning | 'signIn' | BrandFile, string>;
}
