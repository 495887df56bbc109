// Builds in the languages that the small script has as packs beside it.
import type { Feature } from '../kit.ts';

/** The keys are given once, and each language's texts in their order. */
export type Packs = [keys: string[], languages: [code: string, name: string, texts: (string | null)[]][]];

/** A language that the page has added itself stays as it is. */
export function packs([keys, all]: Packs): Feature {
  return {
    join({ game: { languages } }) {
      for (const [code, name, texts] of all)
        if (!languages.tables[code])
          languages.addPack(code, name, Object.fromEntries(keys.map((key, at) => [key, texts[at] ?? undefined])));
      return {};
    },
  };
}
