// A sponsor's mascot, as a fourth monster. To the rules it is Munch, so it is on show while no monster has been chosen.
import {
  choiceRow,
  face,
  type Feature,
  figureSender,
  type FigureWasm,
  type Hooks,
  type Input,
  kindOf,
  type Kit,
  nextTask,
  numeric,
  Place,
  Role,
  shortText,
  Subject,
} from 'og-core';
import { MONSTERS } from '../../generated/names.ts';
import { monsters } from '../monsters.ts';
import type { MascotClips } from '../types.ts';
import { type Body, readBody } from './body.ts';
import { chooseClips, PARTS } from './clips.ts';
import { explain, type Work } from './work.ts';
import { checkSize, readGlb } from './glb.ts';
import { bake, type Baked } from './motions.ts';
import { decodeSkins } from './skins.ts';
import styles from './mascot.css';

/** Its place in the row, and its word in the save, which no script takes for a monster's. */
const [FOURTH, CHOICE] = [MONSTERS.length, 'mascot'];
/** Loading gives the page its turn this often. */
const SLICE_MS = 10;
/** What its button says without a `mascotName`. All but the English are model-written. */
const NAMES: Record<string, string> = {
  en: 'Mascot',
  zh: '吉祥物',
  tr: 'Maskot',
  de: 'Maskottchen',
  es: 'Mascota',
  it: 'Mascotte',
  ar: 'التميمة',
};

const FILE: Input<unknown> = {
  expected: 'a GLB file, as a Blob or an ArrayBuffer. For an address, use <og-arcade mascot="…">',
  parse: (value) => (/^(Blob|File|ArrayBuffer)$/.test(kindOf(value)) || ArrayBuffer.isView(value) ? value : undefined),
};

const CLIPS: Input<MascotClips> = {
  expected: `the names of clips, such as {"${PARTS.join('": "…", "')}": "…"}`,
  parse(value, last) {
    try {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      const clips = JSON.parse(text);
      const isSound = Object.entries(clips).every(
        ([part, name]) => PARTS.includes(part as never) && `${name}` === name,
      );
      if (isSound && kindOf(clips) === 'Object') return text === JSON.stringify(last) ? last : Object.freeze(clips);
    } catch {
      return undefined;
    }
  },
};

export const mascot = (): Feature => ({
  replaces: monsters,
  inputs: {
    ...monsters.inputs,
    mascot: FILE,
    mascotName: shortText(24),
    mascotTurn: numeric('a number of degrees', (degrees) => degrees),
    mascotClips: CLIPS,
  },
  styles,
  join,
});

function join(kit: Kit): Hooks {
  const { host, words, projector } = kit;
  const { picture } = projector;
  const three = monsters.join!(kit);
  const send = figureSender(Role.Mascot);
  let file: Promise<[Body, ImageBitmap[]]> | undefined;
  /** Count the files, and all the changes, so that slow work can tell that it has been overtaken. */
  let [files, turns] = [0, 0];
  let shown: (Baked & { skins: ImageBitmap[] }) | undefined;
  const isChosen = (): boolean => !!shown && !host.chosen('monster');

  async function inSlices<Result>(work: Work<Result>, isWanted: () => boolean): Promise<Result> {
    for (let until = 0; ;) {
      if (performance.now() > until) {
        await nextTask();
        if (!isWanted()) throw Error();
        until = performance.now() + SLICE_MS;
      }
      const step = work.next();
      if (step.done) return step.value;
    }
  }

  async function read(given: Blob | ArrayBuffer, number: number): Promise<[Body, ImageBitmap[]]> {
    checkSize((given as Blob).size ?? (given as ArrayBuffer).byteLength);
    // The copy is made at once, since the host may use its buffer again.
    const glb = readGlb(await new Blob([given]).arrayBuffer());
    const body = await inSlices(readBody(glb), () => number === files);
    return [body, await decodeSkins(body.images, () => number === files)];
  }

  async function load(): Promise<void> {
    const turn = ++turns;
    let next: typeof shown;
    let body, skins, problem;
    try {
      [body, skins] = (await file) ?? [];
      if (body) {
        const [clips, complaint] = chooseClips(body.clipNames, host.get('mascotClips') as MascotClips);
        const degrees = host.get('mascotTurn') as number | undefined;
        next = { ...(await inSlices(bake(body, clips, degrees), () => turn === turns)), skins: skins! };
        problem = complaint;
      }
    } catch (error) {
      problem = `mascot can't be used: ${explain(error)}`;
    }
    if (turn !== turns) return;
    // A file that can't be read is told of once.
    if (!body) file = undefined;
    shown = next;
    picture.thumbnailCount = FOURTH + +!!shown;
    picture.thumbnails.splice(FOURTH);
    projector.refresh();
    if (problem) host.report('bad-input', problem);
  }

  picture.dressers.push((bare, gl, subject, variant) => {
    const wasm = bare as FigureWasm;
    if (file) wasm.expectFigure();
    if (send(wasm, gl, shown)) wasm.motions(shown!.motions.length).set(shown!.motions);
    kit.face = isChosen() && !kit.variant ? FOURTH : undefined;
    wasm.showMascot((subject === Subject.Portrait ? variant === FOURTH : isChosen()) ? shown!.motions.length : 0);
  });

  const label = (name: string, index: number): unknown =>
    face(
      kit,
      index < FOURTH ? name : (host.get('mascotName') as string) || (NAMES[words.chooseLanguage()] ?? NAMES.en!),
      index,
    );
  return {
    ...three,
    changed(name) {
      if (name === 'mascot') {
        const [given, number] = [host.get(name) as Blob | undefined, ++files];
        file = given && read(given, number);
      }
      if (/^mascot($|T|C)/.test(name)) void load();
    },
    views: {
      [Place.Choices]: () =>
        shown
          ? choiceRow(kit, 'monster', [...MONSTERS, CHOICE], label, 'cast four', host.chosen('monster') ?? CHOICE)
          : three.views![Place.Choices]!(),
    },
  };
}
