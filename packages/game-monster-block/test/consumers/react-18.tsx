import type { MonsterBlock } from 'game-monster-block';
import type {} from 'game-monster-block/react';
import { createRef } from 'react';

export const good = (
  <og-monster-block key="game" ref={createRef<MonsterBlock>()} class="game" levelCount={5} muted={false}>
    <button slot="host-controls">Close</button>
  </og-monster-block>
);

export const bad = [
  // @ts-expect-error: no such monster
  <og-monster-block monster="gecko" />,
  // @ts-expect-error: React 18 would make it an attribute
  <og-monster-block state={null} />,
  // @ts-expect-error: React 18 would make it an attribute
  <og-monster-block messages={{ play: 'Spelen' }} />,
  // @ts-expect-error: React 18 would write `classname`
  <og-monster-block className="game" />,
  // @ts-expect-error: React 18 would never call it
  <og-monster-block onog-ready={() => {}} />,
];
