import 'game-monster-block';
import type { GameState, MonsterBlock, MonsterBlockEventMap } from 'game-monster-block';
import type {} from 'game-monster-block/react';
import { useEffect, useRef } from 'react';

export function Game({ save, onSave }: { save: GameState | null; onSave: (save: GameState) => void }) {
  const ref = useRef<MonsterBlock>(null);

  useEffect(() => {
    ref.current!.state = save;
  }, [save]);

  useEffect(() => {
    const game = ref.current!;
    const listener = (event: MonsterBlockEventMap['og-state-change']) => onSave(event.detail.state);
    game.addEventListener('og-state-change', listener);
    return () => game.removeEventListener('og-state-change', listener);
  }, [onSave]);

  return <og-monster-block ref={ref} mode="levels" levelCount={5} />;
}
