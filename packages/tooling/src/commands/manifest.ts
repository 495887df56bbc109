import { writeFileSync } from 'node:fs';
import { buildGame } from '../build.ts';
import { readSource } from '../manifest-source.ts';
import { manifestPath, manifestText } from '../manifest.ts';
import { CHOSEN_OR_ALL } from '../paths.ts';

for (const game of CHOSEN_OR_ALL) {
  await buildGame(game);
  writeFileSync(manifestPath(game), await manifestText(game, readSource(game)));
}
