// The fields that turn the mascot and pick its clips.
import { chooseClips, PARTS } from '../../../../packages/game-monster-block/src/mascot/clips.ts';
import { checkSize, readGlb } from '../../../../packages/game-monster-block/src/mascot/glb.ts';
import { type AnyGame, find, type MonsterBlock } from '../../dom.ts';
import { say } from '../../language.ts';
import { filesOf } from './files.ts';
import { setAttributes } from './holder.ts';

/** An option's value is what `mascotClips` takes, after a mark that tells it from the automatic one. */
const MARK = '=';
/** The game looks at no more. */
const MOST_CLIPS = 1000;

/** Undoes any choice of another monster, by the page or by the player, as the mascot's own button would. */
export function chooseMascot(game: AnyGame): void {
  game.removeAttribute('monster');
  const { state } = game;
  if (!state?.extra?.monster) return;
  const times = state.extra.settingTimes as Record<string, number>;
  const settingTimes = { ...times, monster: times.monster! + 1 };
  game.state = { ...state, extra: { ...state.extra, monster: 'mascot', settingTimes } };
}

async function clipsIn(file: File): Promise<string[]> {
  try {
    checkSize(file.size);
    const { animations = [] } = readGlb(await file.arrayBuffer()).json;
    return animations.slice(0, MOST_CLIPS).map(({ name }, at) => `${name || at + 1}`);
  } catch {
    // The game says what is wrong with it.
    return [];
  }
}

/** Gives a function that brings the fields up to date. */
export function offerMascotFields(game: MonsterBlock, edited: () => void): () => void {
  const turn = find<HTMLInputElement>('#turn');
  const selects = PARTS.map((part) => find<HTMLSelectElement>(`#${part}`));
  let file: File | undefined;
  let names: string[] = [];

  turn.addEventListener('input', () => {
    setAttributes(game, { 'mascot-turn': turn.valueAsNumber ? turn.value : '' });
    edited();
  });
  for (const select of selects) {
    select.addEventListener('change', () => {
      const picked = selects.filter(({ value }) => value).map(({ id, value }) => [id, value.slice(MARK.length)]);
      setAttributes(game, { 'mascot-clips': picked.length ? JSON.stringify(Object.fromEntries(picked)) : '' });
      edited();
    });
  }
  // To the rules the mascot is Munch, but an attribute that said so would put Munch in its place.
  game.addEventListener('og-track', ({ detail }) => {
    if (detail.name !== 'monster_select' || `${detail.data.monster}` !== 'mascot') return;
    game.removeAttribute('monster');
    edited();
  });

  function showClips(): void {
    const asked = game.mascotClips ?? {};
    const [[automatic], [chosen]] = [chooseClips(names), chooseClips(names, asked)];
    selects.forEach((select, at) => {
      const options = [
        new Option(say('automatic', names[automatic[at]!] ?? say('noClip')), ''),
        new Option(say('noClip'), MARK),
        ...names.map((name) => new Option(name, MARK + name)),
      ];
      // A list that is replaced while it is open closes.
      if (options.map(({ textContent }) => textContent).join('') !== select.textContent)
        select.replaceChildren(...options);
      select.value = PARTS[at]! in asked ? MARK + (names[chosen[at]!] ?? '') : '';
      select.parentElement!.hidden = !names.length;
    });
  }

  return () => {
    const { mascot } = filesOf(game);
    if (mascot !== file) {
      [file, names] = [mascot, []];
      void (mascot && clipsIn(mascot))?.then((found) => {
        if (file === mascot) names = found;
        showClips();
      });
    }
    find('#mascot-fields').hidden = !mascot;
    const degrees = game.mascotTurn ?? 0;
    turn.valueAsNumber = Math.abs(degrees) > 180 ? degrees - 360 * Math.round(degrees / 360) : degrees;
    find('#degrees').textContent = `${degrees}°`;
    showClips();
  };
}
