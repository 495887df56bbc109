// The games that the plugin offers, which are those of the site's catalogue.
import type { CustomElement, Package } from 'custom-elements-manifest';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE } from '../../../demo/src/catalogue.ts';
import { en } from '../../../demo/src/text/en.ts';
import { gameNamed } from '../../tooling/src/paths.ts';
import type { Offered } from './shared/types.ts';

function hasMascot(slug: string): boolean {
  const { modules } = JSON.parse(readFileSync(join(gameNamed(slug).folder, 'custom-elements.json'), 'utf8')) as Package;
  const elements = modules.flatMap(({ declarations }) => declarations ?? []) as CustomElement[];
  return elements.some(({ attributes }) => attributes?.some(({ name }) => name === 'mascot'));
}

export const offeredGames = (): Offered[] =>
  CATALOGUE.map(({ slug, daily }) => ({
    slug,
    title: en[slug],
    about: en[`${slug}-about` as typeof slug],
    modes: daily ? ['daily', 'random', 'levels'] : ['random', 'levels'],
    hasMascot: hasMascot(slug),
  }));
