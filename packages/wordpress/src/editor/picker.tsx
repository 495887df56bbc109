// What a new block shows: the games, as pictures to choose from.
import type { ReactElement } from 'react';
import { type Listed, site } from './choices.ts';
import { __, Placeholder } from './wordpress.ts';

export function Picker({ pick }: { pick(game: Listed): void }): ReactElement {
  return (
    <Placeholder
      icon="games"
      label={__('Toy game', 'og-games')}
      instructions={__('Pick a game. You can then give it your colours and your logo.', 'og-games')}
    >
      <div className="og-games-picker">
        {site.games.map((game) => (
          <button key={game.slug} type="button" onClick={() => pick(game)}>
            <img src={game.picture} alt="" />
            <strong>{game.title}</strong>
            <span>{game.about}</span>
          </button>
        ))}
      </div>
    </Placeholder>
  );
}
