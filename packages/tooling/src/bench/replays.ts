// The size of replays, how fast they verify, and what a ghost or a later edition adds to a frame.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bot } from '../drive/bot.ts';
import { CHOSEN, GAME } from '../paths.ts';
import { fail, output } from '../shell.ts';
import { buildVerify, FOR_SPEED } from '../verify.ts';
import { editionCost, ghostCost } from './playback.ts';
import { type Lab, median } from './lab.ts';

/** What `rehearsal::main` prints. */
interface Native {
  rate: number;
  replays: Record<'keyboard' | 'stick' | 'mouse', string[]>;
}

type Verify = (replay: string) => Promise<{ ok: boolean; edition?: string }>;

const PASSES = 9;

/** As natively, by each replay's quickest time, which leaves out whatever else the machine was doing. */
async function rateInNode(verify: Verify, replays: string[]): Promise<number> {
  const quickest = replays.map(() => Infinity);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, replay] of replays.entries()) {
      const start = performance.now();
      if (!(await verify(replay)).ok) fail(`Node refused ${replay}`);
      quickest[index] = Math.min(quickest[index]!, performance.now() - start);
    }
  }
  return (1000 * replays.length) / quickest.reduce((sum, ms) => sum + ms);
}

export async function replays(lab: Lab): Promise<void> {
  await buildVerify(CHOSEN);
  const example = ['--quiet', '--locked', ...FOR_SPEED, `--package=${CHOSEN.slug}-verify`, '--example=replays'];
  const native = JSON.parse(output('cargo', ['run', ...example, 'bench']) ?? fail('Failed: cargo run')) as Native;
  for (const [device, texts] of Object.entries(native.replays)) {
    const lengths = texts.map(({ length }) => length);
    const target = device === 'keyboard' ? 400 : 1200;
    console.log(
      `A replay by ${device}: median ${median(lengths)} characters (target ${target}), longest ${Math.max(...lengths)} of ${texts.length}`,
    );
  }
  const { verify } = (await import(`${pathToFileURL(join(GAME, 'dist/verify.js'))}`)) as { verify: Verify };
  const inNode = await rateInNode(verify, Object.values(native.replays).flat());
  console.log(
    `Rounds verified a second on one core: ${native.rate.toFixed(0)} natively (target 2000), ${inNode.toFixed(0)} in Node, ratio ${(inNode / native.rate).toFixed(2)} (target 0.25)`,
  );
  const [first, later]: [string[], string[]] = [[], []];
  for (const replay of native.replays.keyboard)
    ((await verify(replay)).edition === (bot.FIRST_EDITION ?? 'classic') ? first : later).push(replay);
  await ghostCost(lab, first[0]!);
  if (later.length) await editionCost(lab, first.slice(0, 3), later.slice(0, 6));
}
