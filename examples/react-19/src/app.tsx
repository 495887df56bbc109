import { type GameState, mergeSaves } from 'game-monster-block';
import type {} from 'game-monster-block/react';
import { useState } from 'react';

export function App() {
  const [open, setOpen] = useState(true);
  const [save, setSave] = useState<GameState | null>(null);
  return (
    <main>
      <button onClick={() => setOpen(!open)}>{open ? 'Close' : 'Open'}</button>
      <output>Level {save?.currentLevel ?? 1}</output>
      {open && (
        <og-monster-block
          mode="levels"
          levelCount={5}
          state={save}
          onog-state-change={(event) => setSave((stored) => mergeSaves(stored, event.detail.state))}
        />
      )}
    </main>
  );
}
