// What a template may set on the element, for the frameworks' typings to share.
import type { GameState, MonsterBlock } from 'game-monster-block';

type Lifecycle = `${string}Callback` | 'addController' | 'requestUpdate' | 'updateComplete';
type Methods = 'play' | 'pause' | 'resume' | 'home' | 'restart' | 'watch' | 'message' | 'portrait';
type Readings = 'phase' | 'round';

/** Every input, as a property. */
export interface Inputs extends Partial<
  Omit<MonsterBlock, keyof HTMLElement | Lifecycle | Methods | Readings | 'state'>
> {
  /** The save to resume from, as an object or as JSON, or null to start afresh. */
  state?: GameState | string | null;
}
