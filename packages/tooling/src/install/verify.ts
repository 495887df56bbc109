// Has a project's own copy of `verify` play a round that the checkout recorded.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHOSEN } from '../paths.ts';
import { runIn } from './outside.ts';

/** For the project's compiler, which fails if a wrong use gets through. */
export const TYPED_USE = `import { verify } from '${CHOSEN.packageName}/verify';
const result = await verify('');
export const said: number | string = result.ok ? result.score : result.reason;
// @ts-expect-error A refusal has no score.
void result.score;
`;

const SCRIPT = `import { verify } from '${CHOSEN.packageName}/verify';
const replay = process.argv[2];
console.log(JSON.stringify([(await verify(replay)).score, (await verify(replay.slice(0, -1))).reason]));
`;

export function checkVerify(folder: string, { replay, score }: { replay: string; score: number }): void {
  writeFileSync(join(folder, 'server.js'), SCRIPT);
  assert.deepEqual(JSON.parse(runIn(folder, process.execPath, 'server.js', replay)), [score, 'malformed']);
}
