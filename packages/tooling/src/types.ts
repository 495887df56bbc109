// Writes the types of both ES modules as one file, with core's folded in.
import { generateDtsBundle } from 'dts-bundle-generator';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type GamePaths, ROOT } from './paths.ts';

export function buildTypes({ folder }: Pick<GamePaths, 'folder'>, entry = 'src/element.ts'): void {
  const [types] = generateDtsBundle(
    [
      {
        filePath: join(folder, entry),
        libraries: { importedLibraries: ['lit'] },
        output: { inlineDeclareGlobals: true, noBanner: true, exportReferencedTypes: false },
      },
    ],
    { preferredConfigPath: join(ROOT, 'tsconfig.json') },
  );
  writeFileSync(join(folder, 'dist/index.d.ts'), types!);
}
