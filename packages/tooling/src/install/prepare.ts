// Builds what the package ships. npm runs it before packing and in a git install, with the dependencies in place.
import { join } from 'node:path';
import { buildGame } from '../build.ts';
import { buildFrameworkTypes } from '../framework-types.ts';
import { ofGame } from '../licences/bundled.ts';
import { writePapers } from '../licences/papers.ts';
import { CHOSEN } from '../paths.ts';
import { buildTypes } from '../types.ts';
import { buildVerify } from '../verify.ts';

await buildGame();
buildTypes(CHOSEN);
buildFrameworkTypes(CHOSEN);
await buildVerify(CHOSEN);
writePapers(join(CHOSEN.folder, 'dist'), ofGame(CHOSEN));
