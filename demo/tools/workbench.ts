// Writes an outline of each game into the workbench's page, from the game's custom-elements.json.
import type { Attribute, CustomElementDeclaration, Package } from 'custom-elements-manifest';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE } from '../src/catalogue.ts';
import type { Entry, Outline, Property } from '../src/workbench/outline.ts';
import { gameNamed, ROOT } from '../../packages/tooling/src/paths.ts';

/** Every game has these, and a host tries them first. The rest keep the manifest's order. */
const LEADING = ['mode', 'levelCount', 'seed', 'beat'];

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');

export function declarationOf(slug: string): CustomElementDeclaration {
  const { folder, tag } = gameNamed(slug);
  const { modules } = JSON.parse(read(folder, 'custom-elements.json')) as Package;
  const declarations = modules.flatMap(({ declarations }) => declarations) as CustomElementDeclaration[];
  return declarations.find(({ tagName }) => tagName === tag)!;
}

/** A manifest names a type such as `Mode` and doesn't spell it out. The compiler would hold `npm start` up by seconds. */
function aliasesOf(slug: string): Map<string, string> {
  const sources = [join(ROOT, 'packages/core/src/contract'), join(gameNamed(slug).folder, 'src')].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.ts'))
      .map((path) => read(folder, path)),
  );
  const aliases = sources.join('\n').matchAll(/^export type (\w+) =([^;]+);/gm);
  return new Map([...aliases].map(([, name, type]) => [name!, type!]));
}

function membersOf(union: string): string[] {
  return union
    .split('|')
    .map((member) => member.trim())
    .filter((member) => member && member !== 'undefined');
}

/** Gives nothing for a type that no attribute can hold. */
function entryFor({ type, default: initial, description = '' }: Attribute, aliases: Map<string, string>): Entry | void {
  const members = membersOf(type!.text).flatMap((member) => membersOf(aliases.get(member) ?? member));
  const choices = members.flatMap((member) =>
    member === 'boolean' ? ['false', 'true'] : (/^'(.*)'$/.exec(member)?.[1] ?? []),
  );
  if (members.every((member) => /^('.*'|boolean)$/.test(member))) return initial ? choices : ['', ...choices];
  if (members.every((member) => /^(number|[\d.]+)$/.test(member))) return 'number';
  if (/\bJSON\b/.test(description)) return 'json';
  if (!members.some((member) => /^Partial<|=>|^Blob$/.test(member))) return 'text';
}

export function outlineOf(slug: Outline['slug'], declaration = declarationOf(slug)): Outline {
  const { attributes = [], events = [], cssProperties = [] } = declaration;
  const aliases = aliasesOf(slug);
  // Of a property's two spellings the later stays, which is the one with hyphens.
  const spelled = new Map(attributes.map((attribute) => [attribute.fieldName!, attribute]));
  return {
    slug,
    properties: [...new Set([...LEADING, ...spelled.keys()])].flatMap((name): Property[] => {
      const attribute = spelled.get(name)!;
      const entry = entryFor(attribute, aliases);
      return entry ? [{ name, attribute: attribute.name, description: attribute.description ?? '', entry }] : [];
    }),
    styles: cssProperties.map(({ name, description = '', default: initial }) => ({ name, description, initial })),
    events: events.map(({ name }) => name),
    hasMascot: spelled.has('mascot'),
  };
}

export function writeWorkbench(outdir: string): void {
  const outlines = CATALOGUE.map(({ slug }) => outlineOf(slug));
  // A `<` could end the script element that holds the JSON.
  const json = JSON.stringify(outlines).replaceAll('<', '\\u003c');
  const page = read(ROOT, 'demo/public/workbench.html').replace(/(?<=id="outlines"[^>]*>)[^<]*/, () => json);
  writeFileSync(join(outdir, 'workbench.html'), page);
}
