import type { Metafile } from 'esbuild';
import { resolve } from 'node:path';

/** The whole paths of the files that a build kept anything of. `folder` is its working directory. */
export function bundledFiles({ outputs }: Metafile, folder: string): string[] {
  const inputs = Object.values(outputs).flatMap(({ inputs }) => Object.entries(inputs));
  return inputs.filter(([, { bytesInOutput }]) => bytesInOutput).map(([path]) => resolve(folder, path));
}
