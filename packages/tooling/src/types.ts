// Writes the ES module's types as one file, with core's folded in.
import { generateDtsBundle } from 'dts-bundle-generator';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME, ROOT } from './paths.ts';

export function buildTypes(): void {
  const [types] = generateDtsBundle(
    [
      {
        filePath: join(GAME, 'src/index.ts'),
        libraries: { importedLibraries: ['lit'] },
        output: { inlineDeclareGlobals: true, noBanner: true, exportReferencedTypes: false },
      },
    ],
    { preferredConfigPath: join(ROOT, 'tsconfig.json') },
  );
  writeFileSync(join(GAME, 'dist/index.d.ts'), types!);
}
