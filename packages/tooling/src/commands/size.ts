import { buildGame } from '../build.ts';
import { buildSmall } from '../bundling/index.ts';
import { CHOSEN } from '../paths.ts';
import { checkBudget, sizeByPart } from '../size.ts';

await buildGame();
const { metafile, script } = await buildSmall(CHOSEN);
for (const [part, bytes] of Object.entries(sizeByPart(metafile, script)))
  console.log(part.padEnd(10), `${bytes}`.padStart(6));
checkBudget(CHOSEN);
