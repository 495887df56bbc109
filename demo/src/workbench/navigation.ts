// The switch between games, and the way back to the chosen one's page.
import { find } from '../dom.ts';
import { create } from './create.ts';
import type { Outline } from './outline.ts';

/** Gives a function that has the switch carry a language to the next game. */
export function offerGames(outlines: Outline[], chosen: Outline): (language: string) => void {
  document.documentElement.dataset.title = chosen.slug;
  if (chosen !== outlines[0]) find<HTMLAnchorElement>('#back').href = `${chosen.slug}.html`;

  const links = outlines.map(({ slug }) => {
    const link = create('a', { className: 'button' });
    link.dataset.text = slug;
    if (slug === chosen.slug) link.setAttribute('aria-current', 'page');
    return [slug, find('#games').appendChild(link)] as const;
  });
  return (lang) => {
    for (const [game, link] of links) link.href = `?${new URLSearchParams({ game, lang })}`;
  };
}
