// The block in the editor.
import type { ReactElement } from 'react';
import { useArcadeCheck } from './arcade-check.ts';
import { ArcadePanel } from './arcade-panel.tsx';
import { BrandPanel } from './brand-panel.tsx';
import { changeTo, type Choices, type PanelProps, site } from './choices.ts';
import { ColourPanel } from './colour-panel.tsx';
import { useEmbed } from './embed.ts';
import { GamePanel } from './game-panel.tsx';
import { Picker } from './picker.tsx';
import { Preview } from './preview.tsx';
import { InspectorControls, useBlockProps, useRef } from './wordpress.ts';

interface Props {
  attributes: Choices;
  setAttributes(changes: Choices): void;
  isSelected: boolean;
}

function Chosen({
  isSelected,
  block,
  ...panel
}: PanelProps & { isSelected: boolean; block(): HTMLElement }): ReactElement {
  const { embed, failure } = useEmbed(panel.choices);
  const verdict = useArcadeCheck(embed);
  const warnings = [failure, verdict?.status === 'warning' ? verdict.text : undefined];
  return (
    <>
      <InspectorControls>
        <GamePanel {...panel} />
        <ColourPanel {...panel} block={block} />
        <BrandPanel {...panel} />
        <ArcadePanel {...panel} verdict={verdict} />
      </InspectorControls>
      <Preview key={panel.game.slug} game={panel.game} embed={embed} warnings={warnings} isSelected={isSelected} />
    </>
  );
}

export function Edit({ attributes, setAttributes, isSelected }: Props): ReactElement {
  const ref = useRef<HTMLElement>(null);
  const game = site.games.find(({ slug }) => slug === attributes.game);
  return (
    <div {...useBlockProps({ ref })}>
      {game ? (
        <Chosen
          game={game}
          choices={attributes}
          choose={setAttributes}
          isSelected={isSelected}
          block={() => ref.current!}
        />
      ) : (
        <Picker pick={(picked) => setAttributes(changeTo(picked, attributes))} />
      )}
    </div>
  );
}
