// The settings for which game it is, and how it is played.
import type { ReactElement } from 'react';
import type { Mode } from '../shared/types.ts';
import { changeTo, type PanelProps, site } from './choices.ts';
import { __, FIELD, PanelBody, RadioControl, SelectControl } from './wordpress.ts';

const MODES: Record<Mode, { label: string; help: string }> = {
  daily: {
    label: __('Daily challenge', 'og-games'),
    help: __('Everyone gets the same new round each day, with medals and a streak to come back for.', 'og-games'),
  },
  random: {
    label: __('Free play', 'og-games'),
    help: __('Single rounds, as many as the player likes.', 'og-games'),
  },
  levels: {
    label: __('Levels', 'og-games'),
    help: __('Ten levels that get harder. Players carry on where they left off.', 'og-games'),
  },
};

export function GamePanel({ game, choices, choose }: PanelProps): ReactElement {
  const mode = game.modes.find((offered) => offered === choices.mode) ?? game.modes[0]!;
  return (
    <PanelBody title={__('Game', 'og-games')} className="og-games-panel">
      <SelectControl
        {...FIELD}
        label={__('Game', 'og-games')}
        value={game.slug}
        options={site.games.map(({ slug, title }) => ({ value: slug, label: title }))}
        onChange={(chosen) =>
          choose(
            changeTo(
              site.games.find(({ slug }) => slug === chosen)!,
              choices,
            ),
          )
        }
      />
      <RadioControl
        label={__('Mode', 'og-games')}
        help={MODES[mode].help}
        selected={mode}
        options={game.modes.map((value) => ({ value, label: MODES[value].label }))}
        onChange={(chosen) => choose({ mode: chosen as Mode })}
      />
    </PanelBody>
  );
}
