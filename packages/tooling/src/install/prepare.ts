// Builds what the package ships. npm runs it before packing and in a git install, with the dependencies in place.
import { buildGame } from '../build.ts';
import { CHOSEN } from '../paths.ts';
import { buildTypes } from '../types.ts';
import { buildVerify } from '../verify.ts';

await buildGame();
buildTypes(CHOSEN);
await buildVerify(CHOSEN);
