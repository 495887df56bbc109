// Plays ranked rounds by keys, in a game's own wasm: as its test bot does, and as a person with one thumb does.
import { build } from 'esbuild';
import { CommonCue, CommonGauge, Shot } from '../../core/generated/bridge.ts';
import { Button } from '../../core/src/devices/client.ts';
import { bareWasm } from '../../tooling/src/drive/bare-wasm.ts';
import type { Bot, Keys } from '../../tooling/src/drive/bot.ts';
import { gameNamed, ROOT } from '../../tooling/src/paths.ts';
import { type Played, RANKED_EDITION } from './rounds.ts';

/** How often a test bot decides, and one-thumb play may press. */
const DECISION_MS = 200;
/** The 45 s of a round of Monster Block. Crate Shift's bot would take a quarter of a minute over its whole round. */
const DECISIONS = 225;
const FRAME_MS = 1000 / 60;
const WAYS = { KeyW: Button.Up, KeyS: Button.Down, KeyA: Button.Left, KeyD: Button.Right };
/** Both games' actions are in this order. */
const BUTTONS: Record<string, number> = { Space: 1, KeyE: 2, KeyR: 4, ...WAYS };

export interface Scripted {
  /** The test bot. It waits up to `waverMs` longer before each decision, as `person` has it, and stops after so many. */
  bot(seed: number, manner?: { waverMs?: number; person?: number; decisions?: number }): Played;
  /** Holds keys at random, for 0.1 to 1.1 s, and leaves the actions to the game. */
  oneThumb(seed: number, person: number): Played;
}

interface Parts extends Bot {
  readRound(gauges: unknown, level: number): unknown;
  oneThumb(round: unknown, gauges: unknown): number;
}

/** They need only the bridge's numbers of og-core, whose styles Node can't load. */
async function partsOf(folder: string): Promise<Parts> {
  const contents = ['test/bot', 'src/reading', 'src/one-thumb'].map((file) => `export * from './${file}.ts';`).join('');
  const alias = { 'og-core': `${ROOT}packages/core/generated/bridge.ts` };
  const stdin = { contents, resolveDir: folder };
  const { outputFiles } = await build({ stdin, alias, bundle: true, format: 'esm', write: false });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0]!.text)}`)) as Parts;
}

function diceFor(seed: number, person: number): () => number {
  let state = (seed % 1e6) * 1009 + person * 7919 + 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export async function scriptedFor(slug: string): Promise<Scripted> {
  const game = gameNamed(slug);
  const wasm = await bareWasm(game);
  const { readRound, oneThumb, ...bot } = await partsOf(game.folder);
  const round = (): unknown => readRound(wasm.read(), 0);

  /** `decide` gives the keys, and for how long. `assist` gives what else is pressed in a frame. */
  function play(seed: number, decide: (nth: number) => [Keys, number], assist = (): number => 0): Played {
    wasm.load(seed, 0, 10, 0, RANKED_EDITION[slug]!);
    let [cues, held] = [0, 0];
    for (let nth = 0; !(cues & CommonCue.Ended); nth++) {
      const [{ hold, tap = '' }, ms] = nth ? decide(nth) : [{ hold: [], tap: bot.OPENING_KEY }, DECISION_MS];
      const before = held;
      held = hold.reduce((all, key) => all | BUTTONS[key]!, 0);
      let pressed = (held & ~before) | (BUTTONS[tap] ?? 0);
      for (let frames = Math.round(ms / FRAME_MS); frames && !(cues & CommonCue.Ended); frames--, pressed = 0) {
        const along = (less: Button, more: Button): number =>
          +!!((held | pressed) & more) - +!!((held | pressed) & less);
        wasm.control(along(Button.Left, Button.Right), along(Button.Up, Button.Down), held, pressed | assist(), -1, -1);
        cues = wasm.advance(FRAME_MS, Shot.Play, false);
      }
    }
    return { replay: wasm.replay(), score: wasm.read()[CommonGauge.Score]! };
  }

  return {
    bot(seed, { waverMs = 0, person = 0, decisions = DECISIONS } = {}) {
      const dice = diceFor(seed, person);
      return play(seed, (nth) => [
        nth <= decisions ? bot.keysFor(round()) : { hold: [] },
        DECISION_MS + dice() * waverMs,
      ]);
    },
    oneThumb(seed, person) {
      const [dice, keys] = [diceFor(seed, person), Object.keys(WAYS)];
      let sinceMs = 0;
      function assist(): number {
        const actions = (sinceMs += FRAME_MS) < DECISION_MS ? 0 : oneThumb(round(), wasm.read());
        if (actions) sinceMs = 0;
        return actions;
      }
      return play(seed, () => [{ hold: keys.filter(() => dice() < 0.3) }, 100 + dice() * 1000], assist);
    },
  };
}
