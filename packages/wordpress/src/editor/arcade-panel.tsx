// The settings for an arcade and a contest.
import type { ReactElement } from 'react';
import type { Verdict } from './arcade-check.ts';
import { type PanelProps, site } from './choices.ts';
import { TextField } from './text-field.tsx';
import { __, Notice, PanelBody } from './wordpress.ts';

export function ArcadePanel({ game, choices, choose, verdict }: PanelProps & { verdict?: Verdict }): ReactElement {
  const hasBoard = game.modes.includes('daily');
  return (
    <PanelBody
      title={hasBoard ? __('Leaderboard and contest', 'og-games') : __('Online play', 'og-games')}
      className="og-games-panel"
      initialOpen={!!(choices.arcade || choices.contest)}
    >
      <TextField
        label={__('Arcade’s address', 'og-games')}
        help={
          site.arcade
            ? __('Leave it empty for your site’s arcade, or type “none” to do without.', 'og-games')
            : __('An arcade is a server that you run. Leave this empty if you have none.', 'og-games')
        }
        placeholder={site.arcade || 'https://arcade.example'}
        stored={choices.arcade}
        store={(arcade) => choose({ arcade })}
      />
      {hasBoard && (
        <TextField
          label={__('Contest', 'og-games')}
          help={__('Paste its id, or the lines that the arcade’s admin page gives you.', 'og-games')}
          stored={choices.contest}
          store={(contest) => choose({ contest })}
        />
      )}
      {verdict && (
        <Notice status={verdict.status} isDismissible={false}>
          {verdict.text}
        </Notice>
      )}
    </PanelBody>
  );
}
