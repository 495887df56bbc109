// Writes the source that each of a game's two scripts starts from. It defines the tag, from what `src/game.ts` exports.
import { deflateRawSync } from 'node:zlib';
import { pack } from './bundling/pack.ts';
import type { GamePaths } from './paths.ts';

export type Script = 'small' | 'full';

export function entrySources({ className }: GamePaths, wasm: Buffer): Record<Script, string> {
  const source = (imports: string, features: string, unpacked: string): string => `${imports}
import { ${className} } from '../src/element.ts';
import * as game from '../src/game.ts';
import { instantiate } from './wasm.js';

${className}.define(game.GAME, ${features}, new Engines(() => ${unpacked}, instantiate));

export * from '../src/element.ts';
`;
  return {
    small: source(
      `import { Engines, unpackInSlices } from 'og-core';`,
      'game.FEATURES',
      `unpackInSlices("${pack(wasm)}")`,
    ),
    full: source(
      `import { Engines, inflate, packs } from 'og-core';\nimport { PACKS } from './packs.ts';`,
      '[...game.FEATURES, ...game.extras(), packs(PACKS)]',
      `inflate('${deflateRawSync(wasm, { level: 9 }).toString('base64')}')`,
    ),
  };
}
