// The game itself, in a frame, which keeps the editor's keys and the game's apart.
import type { ReactElement } from 'react';
import type { Listed } from './choices.ts';
import type { Embed } from './embed.ts';
import { Stage } from './stage.ts';
import { __, Notice, sprintf, useEffect, useState } from './wordpress.ts';

interface Props {
  game: Listed;
  embed?: Embed;
  warnings: (string | undefined)[];
  isSelected: boolean;
}

export function Preview({ game, embed, warnings, isSelected }: Props): ReactElement {
  const [page, setPage] = useState<Document>();
  const [stage, setStage] = useState<Stage>();
  const [complaints, setComplaints] = useState<Record<string, string | undefined>>({});
  const own = embed?.game === game.slug ? embed : undefined;

  useEffect(() => {
    if (page) setStage(new Stage(page, game, (name, text) => setComplaints((all) => ({ ...all, [name]: text }))));
  }, [page]);
  useEffect(() => own && stage?.show(own), [stage, own]);

  const problems = [...warnings, ...Object.values(own?.problems ?? {}), ...Object.values(complaints)];
  return (
    <>
      {[...new Set(problems)].filter(Boolean).map((problem) => (
        <Notice key={problem} status="warning" isDismissible={false}>
          {problem}
        </Notice>
      ))}
      <div className="og-games-preview">
        {/* Moving the block loads the frame again. */}
        <iframe
          /* translators: %s: A game's title. */
          title={sprintf(__('Preview of %s', 'og-games'), game.title)}
          srcDoc="<!doctype html>"
          onLoad={({ currentTarget }) => setPage(currentTarget.contentDocument!)}
        />
        {/* A frame would swallow the click that selects the block. */}
        {!isSelected && <div />}
      </div>
    </>
  );
}
