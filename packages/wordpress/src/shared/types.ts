// What the plugin's PHP and its scripts tell each other.

export type Mode = 'daily' | 'random' | 'levels';

/** A game, as `games.json` has it. */
export interface Offered {
  slug: string;
  title: string;
  about: string;
  /** The default is first. */
  modes: Mode[];
  hasMascot: boolean;
}

export type BrandFile = 'logo' | 'mascot';

/** Where each file can be fetched, in the order in which to try. */
export type Media = Partial<Record<BrandFile, string[]>>;
