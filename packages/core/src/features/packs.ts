// Builds in the languages that the small script has as packs beside it.
import type { Feature } from '../kit.ts';

export type Pack = [code: string, name: string, texts: Record<string, string>];

/** A language that the page has added itself stays as it is. */
export function packs(all: Pack[]): Feature {
  return {
    join({ game: { languages } }) {
      for (const pack of all) if (!languages.tables[pack[0]]) languages.addPack(...pack);
      return {};
    },
  };
}
