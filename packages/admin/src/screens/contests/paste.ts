// The lines that put a contest on the shop's page, and whether the arcade will answer that page.
import { html } from 'lit';
import { BASE } from '../../line/api.ts';
import type { Contest } from '../../line/types.ts';
import { copyable } from '../../ui/copy.ts';
import { check, Form } from '../../ui/form.ts';
import { card, note, when } from '../../ui/parts.ts';
import type { View } from '../../ui/redraw.ts';
import { refresh } from '../../ui/source.ts';
import { keep, recall } from '../../ui/storage.ts';
import { say } from '../../ui/words.ts';
import { session } from '../session.ts';

const linesOf = ({ id, game }: Contest): string =>
  [
    `<script src="${BASE}og-${game}.full.js"></script>`,
    `<script src="${BASE}og-arcade.js"></script>`,
    `<og-arcade contest="${id}"><og-${game}></og-${game}></og-arcade>`,
  ].join('\n');

/** People leave out the scheme, and paste a whole page's address. */
function originOf(typed: string): string | undefined {
  const text = typed.normalize('NFKC').trim();
  try {
    const secure = `https://${text}`;
    const { protocol, hostname, origin } = new URL(
      text.includes('://') ? text : isLocal(secure) ? `http://${text}` : secure,
    );
    return /^https?:$/.test(protocol) && /[.:]|^localhost$/.test(hostname) && !hostname.includes('%')
      ? origin
      : undefined;
  } catch {
    return undefined;
  }
}

const isLocal = (origin: string): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(origin).hostname);

function verdict(shop?: string): View {
  if (!shop) return when(!session.origins.length, () => note(say('noOrigins'), 'warn'));
  const isListed = shop === location.origin || session.origins.includes(shop);
  const setting = `ARCADE_ORIGINS=${[...session.origins, shop].join(',')}`;
  const isPrivate = isLocal(BASE) && !isLocal(shop);
  const isUnsafe = !isLocal(BASE) && BASE.startsWith('http:') && shop.startsWith('https:');
  return html`${
    isListed
      ? note(say('originListed', shop), 'good')
      : note(
          html`<p>${say('originUnlisted', shop)}</p>
            ${copyable(setting, say('forHost'))}`,
          'warn',
        )
  }
  ${when(isPrivate || isUnsafe, () => note(say(isPrivate ? 'arcadeLocal' : 'arcadeUnsafe'), 'warn'))}`;
}

export function pasteCard(): (contest: Contest) => View {
  let shop = recall<string>('shop');
  const form = new Form(async ({ address = '' }) => {
    check({ address: !originOf(address) && say('badSite') });
    keep('shop', (shop = originOf(address)));
    // The arcade may have been given the address since the page last asked.
    await refresh();
  });
  return (contest) =>
    card(
      say('paste'),
      html`<p class="soft">${say('pasteAbout')}</p>
        ${copyable(linesOf(contest), say('paste'))}
        <div class="inline">
          ${form.view(form.field('address', say('yourSite'), { value: shop, autocomplete: 'url' }), say('check'), undefined, '')}
        </div>
        <div class="stack" role="status">${verdict(shop)}</div>`,
    );
}
