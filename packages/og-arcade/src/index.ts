// Defines both tags, unless there is no page or they have been defined before.
import { OgArcade } from './arcade.ts';
import { OgBoard } from './board.ts';

export type { ArcadeEvents, Ranked } from './arcade.ts';
export type { Token } from './keeping/account.ts';
export { OgArcade, OgBoard };

for (const [tag, element] of Object.entries({ 'og-arcade': OgArcade, 'og-board': OgBoard }))
  if (globalThis.document && !customElements.get(tag)) customElements.define(tag, element);

declare global {
  interface HTMLElementTagNameMap {
    'og-arcade': OgArcade;
    'og-board': OgBoard;
  }
}
