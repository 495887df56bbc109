// The public page on which anyone checks a draw, in their own browser.
import { html } from 'lit';
import { ask, Refusal } from '../line/api.ts';
import { check, Form } from '../ui/form.ts';
import { caveat, note, place, rows, title, when } from '../ui/parts.ts';
import { porch } from '../ui/porch.ts';
import { mount, type View } from '../ui/redraw.ts';
import { Source } from '../ui/source.ts';
import { keep, recall } from '../ui/storage.ts';
import { moment, say } from '../ui/words.ts';
import { hashOf, inDrawnOrder } from './lots.ts';

interface Published {
  name: string;
  seedHash: string;
  seed: string | null;
  at: string | null;
  winners: number;
  lots: string[];
}

interface Announced {
  entry: { lot: string } | null;
  draw: { winners: { lot: string; name: string | null }[] } | null;
}

interface Checked extends Published, Announced {
  order: string[];
  /** The hash that this browser was shown before the draw. */
  earlierHash?: string;
}

const given = new URLSearchParams(location.search);

class Draw extends Source<Checked> {
  protected override async fetch(): Promise<Checked> {
    if (!/^contests\/[\w-]+$/.test(this.path)) throw new Refusal('no-contest');
    const published = await ask<Published>('GET', `${this.path}/draw`);
    // A cookie that the arcade no longer knows is no reason to keep anyone from checking.
    const announced = await ask<Announced>('GET', this.path).catch((refusal: Refusal) => {
      if (refusal.mayPass) throw refusal;
      return { entry: null, draw: null };
    });
    const earlierHash = recall<string>(this.path);
    if (!published.seed && !earlierHash) keep(this.path, published.seedHash);
    const order = published.seed ? await inDrawnOrder(published.seed, published.lots) : [];
    return { ...published, ...announced, order, earlierHash };
  }
}

const source = new Draw(() => `contests/${given.get('contest')?.trim() ?? ''}`);

const plain = (lot: string): string =>
  lot
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .toLowerCase();
let sought = given.get('lot');
const form = new Form(({ lot = '' }) => {
  check({ lot: !plain(lot) && say('needed') });
  sought = lot;
});

function lookUp({ order, winners, entry }: Checked): View {
  const lot = sought ?? entry?.lot;
  const answer = (): View => {
    const wanted = plain(lot!);
    const number = order.findIndex((each) => plain(each) === wanted) + 1;
    if (!number) return note(say('lotMissing'), 'warn');
    return number <= winners ? note(say('lotWon', number), 'good') : note(say('lotLost', number, order.length));
  };
  return html`<h2>${say('yourLot')}</h2>
    <div class="inline">
      ${form.view(form.field('lot', say('yourLotAbout'), { value: given.get('lot') ?? entry?.lot }), say('check'), undefined, '')}
    </div>
    <div role="status">${when(lot, answer)}</div>`;
}

const value = (name: string, text: string): View =>
  html`<h3>${name}</h3>
    <code dir="ltr">${text}</code>`;

function result(checked: Checked): View {
  const { seed, seedHash, earlierHash, order, winners, draw, at } = checked;
  const won = order.slice(0, winners);
  const verdict = (isRight: boolean, key: 'seed' | 'winners' | 'hash'): View =>
    note(say(`${key}${isRight ? 'Right' : 'Wrong'}`), isRight ? 'good' : 'bad');
  const row = (lot: string, index: number): View =>
    html`${place(index + 1)}
      <div class="who">
        <b><bdi>${draw?.winners.find((winner) => winner.lot === lot)?.name}</bdi></b
        ><small>${say('lot', lot)}</small>
      </div>`;
  return html`${verdict(hashOf(seed!) === seedHash, 'seed')}
    ${when(earlierHash, () => verdict(earlierHash === seedHash, 'hash'))}
    ${when(draw, () => verdict(`${draw!.winners.map(({ lot }) => lot)}` === `${won}`, 'winners'))}
    <h2>${say('winners')}</h2>
    <p class="soft">${say('drawnAt', moment(at!), order.length)}</p>
    <div class="drawn">${rows(won, (lot) => lot, row)}</div>
    ${lookUp(checked)}`;
}

const content = (checked: Checked): View =>
  html`${checked.seed ? result(checked) : note(say('notDrawn'))}
    <h2>${say('proof')}</h2>
    <p class="soft">${say('method')}</p>
    ${value(say('seedHash'), checked.seedHash)} ${when(checked.seed, () => value(say('seed'), checked.seed!))}
    ${when(checked.seed, caveat)}`;

mount(() =>
  porch(html`${title(source.read()?.name ?? say('draw'), say('checkDraw'))}${source.view(content)}`, 'roomy'),
);
