// The switch between games, and the way back to the chosen one's page.
import { find } from '../dom.ts';
import { create } from './create.ts';
import type { Outline } from './outline.ts';

export function offerGames(outlines: Outline[], chosen: Outline): void {
  document.documentElement.dataset.title = chosen.slug;
  if (chosen !== outlines[0]) find<HTMLAnchorElement>('#back').href = `${chosen.slug}.html`;

  for (const { slug } of outlines) {
    const link = create('a', { className: 'button', href: `?game=${slug}` });
    Object.assign(link.dataset, { text: slug, keepsLanguage: '' });
    if (slug === chosen.slug) link.setAttribute('aria-current', 'page');
    find('#games').append(link);
  }
}
