// What PHP writes into the `config` attribute of a game's place.
import type { BrandFile, Media } from '../shared/types.ts';

export interface Config {
  game: string;
  media: Media;
  visitorUrl: string;
  savesUrl: string;
  /** Who was signed in when the page was made, which a cache may have kept since. */
  player: string | null;
  /** The site signs its users in to this game's arcade. */
  hasTokens: boolean;
  words: Record<'unsent' | 'signedOut' | BrandFile, string>;
}
