// What an author chooses, and what the site has to choose from.
import type { Mode, Offered } from '../shared/types.ts';

/** The block's attributes, as `block.json` lists them. Text is stored with HTML's entities. */
export interface Choices {
  game?: string;
  mode?: Mode;
  theme?: 'dark';
  buttons?: string;
  highlights?: string;
  background?: string;
  sponsor?: string;
  logo?: number;
  mascot?: number;
  mascotName?: string;
  mascotTurn?: number;
  arcade?: string;
  contest?: string;
}

export interface Listed extends Offered {
  script: string;
  picture: string;
}

interface Site {
  games: Listed[];
  /** The arcade of the settings, or nothing. */
  arcade: string;
  /** Gives the user's token for that arcade, if the settings have its secret. */
  visitorUrl: string;
  /** That of the site's pages. */
  origin: string;
}

export const site = (window as unknown as { ogGamesSite: Site }).ogGamesSite;

/** What each panel of settings is given. */
export interface PanelProps {
  game: Listed;
  choices: Choices;
  choose(changes: Choices): void;
}

/** Changes the game, and drops the choices that the new one has no use for. */
export function changeTo(game: Listed, { mode, mascot, contest }: Choices): Choices {
  return {
    game: game.slug,
    mode: game.modes.find((offered) => offered === mode),
    mascot: game.hasMascot ? mascot : undefined,
    contest: game.modes.includes('daily') ? contest : undefined,
  };
}
