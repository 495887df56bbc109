// The site's games. The first has the front page, and the build makes a page for each other.
import type { Texts } from './text/en.ts';

export interface Listed {
  /** It is the key of its title in the site's texts, and with `-about` of its line there. */
  slug: keyof Texts;
  /** From the repository's root. It is 16 by 9. */
  picture: string;
  /** Its random mode is the day's round. */
  daily: boolean;
}

export const CATALOGUE: Listed[] = [
  { slug: 'monster-block', picture: 'docs/play.jpg', daily: true },
  { slug: 'crate-shift', picture: 'packages/game-crate-shift/play.jpg', daily: true },
  { slug: 'mallet-ring', picture: 'packages/game-mallet-ring/play.jpg', daily: false },
];
