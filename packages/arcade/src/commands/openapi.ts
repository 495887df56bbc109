// Writes rust/arcade/openapi.yaml afresh, from the server's own types. A test fails while the two differ.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { ROOT } from '../../../tooling/src/paths.ts';
import { run } from '../../../tooling/src/shell.ts';
import { serverBinary } from '../binary.ts';

const FILE = 'rust/arcade/openapi.yaml';
const description = execFileSync(await serverBinary(), ['--openapi'], { encoding: 'utf8' });
writeFileSync(ROOT + FILE, `# Made by \`npm run arcade-openapi\`, from the routes in src.\n${description}`);
run('prettier', ['--write', FILE]);
