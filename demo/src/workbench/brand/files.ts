// The brand's two files: which is which, and how each is read.
import type { AnyGame } from '../../dom.ts';

export type Kind = 'logo' | 'mascot';

/** The game refuses a mascot well short of this, so a larger file needn't be copied. */
const MOST_COPIED = 2 ** 26;
/** The game says how to make a GLB of any of these. */
const MODEL = /\.(glb|gltf|vrm|fbx|obj|stl|usdz|blend|dae)$/i;

/** The game's properties hold them, and nothing else does. */
export function filesOf(game: AnyGame): Partial<Record<Kind, File>> {
  const { logo, mascot } = game as Partial<Record<Kind, unknown>>;
  return { logo: logo instanceof File ? logo : undefined, mascot: mascot instanceof File ? mascot : undefined };
}

/** Makes a copy, since a browser won't read a file that has changed on the disk. Its first bytes outrank its name. */
export async function take(file: File): Promise<[Kind, File]> {
  const start = await file.slice(0, 256).text();
  const kind = start.startsWith('glTF') || MODEL.test(file.name) ? 'mascot' : 'logo';
  // Browsers tell other images by their bytes, but an SVG only by its type.
  const type = /^\s*</.test(start) ? 'image/svg+xml' : (/^image\/(?!svg)[\w-]+$/.exec(file.type)?.[0] ?? 'image/png');
  const content = file.size > MOST_COPIED ? file : await file.arrayBuffer();
  return [kind, new File([content], file.name, kind === 'logo' ? { type } : {})];
}

/** One of the site's own. */
export async function fetchFile(path: string): Promise<File> {
  const response = await fetch(path);
  if (!response.ok) throw Error(`${path} answers ${response.status}`);
  return new File([await response.blob()], path.split('/').at(-1)!);
}

export function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
