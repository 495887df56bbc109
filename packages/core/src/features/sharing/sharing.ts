// Shares a round as a challenge link, and shows what came of that or of sharing a file.
import { html } from 'lit/html.js';
import { challengeLink, readWord } from '../../contract/challenge.ts';
import { type Feature, type Kit, Place } from '../../kit.ts';
import { windowOf } from '../../page/window.ts';
import { dotted, keepsakeName, labelOf, medalSign, secondsPlayed } from '../../round/phrases.ts';
import { button, Icon, icon, show, text } from '../../views/parts.ts';
import { Outbox, outboxes } from './outbox.ts';
import { copyText, shareNatively } from './share.ts';

export const sharing: Feature = {
  join(kit) {
    const { host, words } = kit;
    let outbox: Outbox;
    return {
      planned: () => outboxes.set(kit, (outbox = new Outbox(kit))),
      stopped: () => outbox?.close(),
      views: {
        [Place.Share]: () =>
          show(!kit.plan.level && !kit.isOneOff && host.get('challengeUrl') !== 'none', () =>
            button({ content: words.say('challenge'), click: () => shareLink(kit, outbox), part: 'challenge' }),
          ),
        [Place.Notice]: () =>
          outbox.notice && [
            text(words.say(outbox.notice)),
            outbox.fallback,
            button({
              content: icon(Icon.Close),
              click: () => (kit.element.focus(), outbox.tell()),
              label: words.say('close'),
            }),
          ],
      },
    };
  },
};

/** All of a shared text but its link. */
function roundStory(kit: Kit): string {
  const { words } = kit;
  const { score, medal, story = '', edition } = kit.result!;
  const heading = `${dotted(words.say('title'), keepsakeName(kit))} ${medalSign(kit)}`.trim();
  if (medal !== undefined) return `${heading}\n${story}\n${words.say('scoreAndTime', score, secondsPlayed(kit))}`;
  return `${labelOf(kit) || kit.plan.day || edition ? `${heading}\n` : ''}${words.say('boast', score)}${story}`;
}

/** The link goes in the text, since iOS drops a `url` when the player picks Copy. */
function shareLink(kit: Kit, outbox: Outbox): Promise<void> {
  const { host, words, element, block, plan } = kit;
  const { score, replay } = kit.result!;
  const base = host.get('challengeUrl');
  // The first edition goes unsaid, unless the base names another. Any other `edition` there is the host's own.
  const edition = plan.edition || plan.editions.includes(readWord(`${base}`, 'edition')!) ? kit.edition : undefined;
  const text = `${roundStory(kit)}\n${challengeLink(base, { block, beat: score, edition, ghost: replay || undefined })}`;
  return outbox.alone(async () => {
    const shared = await shareNatively(windowOf(element), { text });
    if (shared === undefined) return;
    const method = shared ? 'native' : (await copyText(windowOf(element), text)) ? 'clipboard' : 'text';
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    const field = html`<textarea
      readonly
      aria-label=${words.say('copyThis')}
      .value=${text}
      @focus=${selectAll}
    ></textarea>`;
    if (method === 'text') outbox.tell('copyThis', field);
    else outbox.tell(shared ? undefined : 'copied');
    host.track('share', { kind: 'link', method });
  });
}
