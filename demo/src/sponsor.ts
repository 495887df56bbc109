// The sponsor's links, its name in the city, and the portraits on its pause card.
import type { Report } from './analytics.ts';
import { find, findAll, type MonsterBlock, type MonsterId, watchShown } from './dom.ts';

const PORTRAITS: MonsterId[] = ['bongo', 'munch', 'bolt'];
const MIDDLE_BUTTON = 1;

export function showSponsor(game: MonsterBlock, report: Report): void {
  for (const link of findAll<HTMLAnchorElement>('[data-placement]')) setUpLink(link, report);

  game.sponsor = 'TRIPO';

  let drawing: Promise<unknown> | undefined;
  watchShown(find('[slot=pause-create]'), (shown) => {
    // Drawing fails while the GL context is lost. The next pause tries again.
    if (shown) drawing ??= drawPortraits(game).catch(() => (drawing = undefined));
  });
}

function setUpLink(link: HTMLAnchorElement, report: Report): void {
  const placement = link.dataset.placement!;
  const campaign = new URLSearchParams({
    utm_source: 'monster_block',
    utm_medium: 'referral',
    utm_campaign: 'monster_block_game',
    utm_content: placement,
  });
  link.href = `https://www.tripo3d.ai/?${campaign}`;
  link.target = '_blank';
  link.rel = 'sponsored noopener';

  const clicked = (): void => report('sponsor_click', { placement });
  link.addEventListener('click', clicked);
  link.addEventListener('auxclick', ({ button }) => button === MIDDLE_BUTTON && clicked());
}

async function drawPortraits(game: MonsterBlock): Promise<void> {
  const portraits = await Promise.all(PORTRAITS.map((id) => game.portrait(id)));
  findAll<HTMLImageElement>('.portraits img').forEach((image, index) => {
    image.src = URL.createObjectURL(portraits[index]!);
  });
}
