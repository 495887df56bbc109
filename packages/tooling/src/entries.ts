// Writes the source that each of a game's two scripts starts from. It defines the tag, from what `src/game.ts` exports.
import { deflate } from './bundling/deflate.ts';
import { pack } from './bundling/pack.ts';
import type { GamePaths } from './paths.ts';

export type Script = 'small' | 'full';

/** `glue` is the file beside it that instantiates this wasm. */
export async function entrySource(
  { className }: GamePaths,
  script: Script,
  wasm: Buffer,
  glue: string,
): Promise<string> {
  const [imports, features, unpacked] =
    script === 'small'
      ? [`import { Engines, unpackInSlices } from 'og-core';`, 'game.FEATURES', `unpackInSlices("${pack(wasm)}")`]
      : [
          `import { Engines, inflate, packs, withExtras } from 'og-core';\nimport { PACKS } from './packs.ts';`,
          'withExtras(game.FEATURES, [...game.extras(), packs(PACKS)])',
          `inflate('${(await deflate(wasm)).toString('base64')}')`,
        ];
  return `${imports}
import { ${className} } from '../src/element.ts';
import * as game from '../src/game.ts';
import { instantiate } from './${glue}';

${className}.define(game.GAME, ${features}, new Engines(() => ${unpacked}, instantiate));

export * from '../src/element.ts';
`;
}
