import { buildGame } from '../build.ts';
import { CHOSEN } from '../paths.ts';
import { checkBudget, sizeByPart } from '../size.ts';

const { metafile, script } = await buildGame();
for (const [part, bytes] of Object.entries(sizeByPart(metafile, script)))
  console.log(part.padEnd(10), `${bytes}`.padStart(6));
checkBudget(CHOSEN);
