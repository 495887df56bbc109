import { writeFileSync } from 'node:fs';
import { readSource } from '../manifest-source.ts';
import { MANIFEST, manifestText } from '../manifest.ts';

writeFileSync(MANIFEST, await manifestText(readSource()));
