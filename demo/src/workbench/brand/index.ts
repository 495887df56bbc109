// The Brand section: a logo, a mascot and colours in, and a folder that plays out.
import { type AnyGame, find, type MonsterBlock } from '../../dom.ts';
import { say } from '../../language.ts';
import type { Outline } from '../outline.ts';
import type { Dress } from '../themes.ts';
import { offerDownload } from './download.ts';
import { fetchFile, type Kind, take } from './files.ts';
import { type Attributes, bindName, hold, type Holder } from './holder.ts';
import { acceptFiles } from './intake.ts';
import { offerLogoColours } from './logo.ts';
import { chooseMascot, offerMascotFields } from './mascot.ts';

const EXAMPLE = {
  logo: { path: 'example/logo.svg', attribute: 'sponsor', name: 'Corner Bakery' },
  mascot: { path: 'example/crumb.glb', attribute: 'mascot-name', name: 'Crumb' },
};

/** `edited` is called after each change. Gives a function that brings the section up to date. */
export function offerBrand(game: AnyGame, outline: Outline, dress: Dress, edited: () => void): () => void {
  const problem = find('#brand-problem');
  /** The example's names go when its files do. */
  const unnamed = (kind: Kind): Attributes => {
    const { attribute, name } = EXAMPLE[kind];
    return game.getAttribute(attribute) === name ? { [attribute]: '' } : {};
  };
  const holders: Partial<Record<Kind, Holder>> = { logo: hold(game, 'logo', () => unnamed('logo'), edited) };
  const shows = [bindName(game, 'sponsor', edited), offerLogoColours(game, dress)];
  if (outline.hasMascot) {
    const fresh = (): Attributes => ({ 'mascot-turn': '', 'mascot-clips': '', ...unnamed('mascot') });
    holders.mascot = hold(game, 'mascot', fresh, edited);
    shows.push(bindName(game, 'mascot-name', edited), offerMascotFields(game as MonsterBlock, edited));
  } else {
    find('#drop-hint').dataset.text = 'dropLogo';
  }

  function complain(message: string): void {
    problem.textContent = message;
    problem.scrollIntoView({ block: 'nearest' });
  }

  async function use(given: File, isExample: boolean): Promise<void> {
    const [kind, file] = (await take(given).catch(() => undefined)) ?? [];
    if (!kind) return complain(say('notRead', given.name));
    if (!holders[kind]) return complain(say('noMascot'));
    const { attribute, name } = EXAMPLE[kind];
    // A name that has been typed stays.
    const names = isExample ? { [attribute]: game.getAttribute(attribute) ?? name } : {};
    if (kind === 'mascot') chooseMascot(game);
    holders[kind].give(file, names);
  }

  let [queue, turns] = [Promise.resolve(), 0];
  /** Files are used in the order in which they came, however long each takes to read. */
  function receive(files: File[], isExample = false): void {
    turns++;
    problem.textContent = '';
    for (const file of files) queue = queue.then(() => use(file, isExample));
  }

  acceptFiles(receive);
  find('#example').addEventListener('click', async () => {
    const turn = ++turns;
    const fetching = Promise.all((Object.keys(holders) as Kind[]).map((kind) => fetchFile(EXAMPLE[kind].path)));
    const files = await fetching.catch(() => undefined);
    if (turn !== turns) return;
    if (files) receive(files, true);
    else complain(say('notFetched'));
  });
  offerDownload(game, outline.slug);

  return () => {
    for (const holder of Object.values(holders)) holder.show();
    for (const show of shows) show();
  };
}
