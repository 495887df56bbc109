// What rooms change in the game's own screens. Only a sheet in the game's own tree can reach its parts.
import type { Panel } from '../shell/panel.ts';

/** The game makes Home the main button of an online result, where Play again is to outrank it. */
const HOME = `og-arcade[in-room] ::part(home primary){min-height:44px;background:none;color:inherit;font:inherit;
  font-weight:700;box-shadow:inset 0 0 0 2px #8884}`;
const COUNTS = `og-arcade ::part(counts){display:var(--og-arcade-counts)}
  og-arcade ::part(counts)::before{content:var(--og-arcade-label)}`;

/** Gives a way to label the game's own counts, or to hide them, so that they are never taken for the top tens'. */
export function restyle({ game, element: { style }, signal }: Panel): (label: string, isHidden: boolean) => void {
  const [root, sheet] = [game.getRootNode() as Document, new CSSStyleSheet()];
  const mark = (label: string, isHidden?: boolean): void => {
    style.setProperty('--og-arcade-label', label && JSON.stringify(label));
    style.setProperty('--og-arcade-counts', isHidden ? 'none' : '');
  };
  sheet.replaceSync(HOME + COUNTS);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  signal.addEventListener('abort', () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    mark('');
  });
  return mark;
}
