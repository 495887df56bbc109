import type { MonsterBlock } from 'game-monster-block';
import type {} from 'game-monster-block/react';
import { createRef } from 'react';

export const good = (
  <og-monster-block
    key="game"
    ref={createRef<MonsterBlock>()}
    className="game"
    levelCount={5}
    state="{}"
    messages={{ play: 'Spelen' }}
    onog-round-end={({ detail }) => detail.score.toFixed()}
  >
    <button slot="host-controls">Close</button>
  </og-monster-block>
);

export const bad = [
  // @ts-expect-error: no such monster
  <og-monster-block monster="gecko" />,
  // @ts-expect-error: only a reading
  <og-monster-block phase="home" />,
  // @ts-expect-error: a method
  <og-monster-block play={() => {}} />,
  // @ts-expect-error: not in this event
  <og-monster-block onog-level-fail={({ detail }) => detail.score} />,
];
