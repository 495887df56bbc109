// The choice of three monsters. The full script adds a mascot to it.
import { cast, type Feature, FULL_ONLY } from 'og-core';
import { MONSTERS } from '../generated/names.ts';

export const monsters: Feature = cast('monster', MONSTERS);
for (const name of ['', 'Name', 'Turn', 'Clips']) monsters.inputs![`mascot${name}`] = FULL_ONLY;
