import { type GameState, mergeSaves } from 'game-monster-block';
import { useState } from 'react';
import { Game } from './game';

export function App() {
  const [open, setOpen] = useState(true);
  const [save, setSave] = useState<GameState | null>(null);
  return (
    <main>
      <button onClick={() => setOpen(!open)}>{open ? 'Close' : 'Open'}</button>
      <output>Level {save?.currentLevel ?? 1}</output>
      {open && <Game save={save} onSave={(state) => setSave((stored) => mergeSaves(stored, state))} />}
    </main>
  );
}
