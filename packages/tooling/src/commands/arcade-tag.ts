// Builds the package og-arcade alone. It needs no Rust.
import { join } from 'node:path';
import { buildTag, TAG_FOLDER } from '../arcade-tag.ts';
import { ofLit } from '../licences/bundled.ts';
import { writePapers } from '../licences/papers.ts';

await buildTag();
writePapers(join(TAG_FOLDER, 'dist'), ofLit());
