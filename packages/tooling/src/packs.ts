// Writes a game's language packs: one small script for each language in its `lang` folder, with the kit's texts in it,
// and all of them as a source for the full script.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type GamePaths, ROOT } from './paths.ts';

export function packLanguages(folder: string): string[] {
  const lang = join(folder, 'lang');
  return existsSync(lang) ? readdirSync(lang).map((file) => basename(file, '.json')) : [];
}

/** The kit's texts, where it has that language, and the game's own over them. */
export function packTexts(folder: string, code: string): Record<string, string> {
  const files = [join(ROOT, 'packages/core'), folder].map((owner) => join(owner, `lang/${code}.json`));
  return Object.assign({}, ...files.filter(existsSync).map((file) => JSON.parse(readFileSync(file, 'utf8'))));
}

function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code)!;
  return name[0]!.toLocaleUpperCase(code) + name.slice(1);
}

export function packOf(folder: string, code: string): [code: string, name: string, texts: Record<string, string>] {
  return [code, ownName(code), packTexts(folder, code)];
}

/** A pack may load before or after its game, as a classic script or a module, in any encoding, and on a server. */
export function buildPacks({ folder, tag }: GamePaths): void {
  const packs = packLanguages(folder).map((code) => packOf(folder, code));
  const keys = [...new Set(packs.flatMap(([, , texts]) => Object.keys(texts)))];
  const all = [keys, packs.map(([code, name, texts]) => [code, name, keys.map((key) => texts[key])])];
  writeFileSync(
    join(folder, 'generated/packs.ts'),
    `import type { Packs } from 'og-core';\n\nexport const PACKS: Packs = ${JSON.stringify(all)};\n`,
  );
  mkdirSync(join(folder, 'dist'), { recursive: true });
  for (const code of packLanguages(folder)) {
    const language = JSON.stringify(packOf(folder, code))
      .slice(1, -1)
      .replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);
    const script = `globalThis.customElements?.whenDefined("${tag}").then((game)=>game.addLanguage(${language}));\n`;
    writeFileSync(join(folder, `dist/${tag}.${code}.js`), script);
  }
}
