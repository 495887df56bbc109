// Makes custom-elements.json, from which editors and catalogues learn the element's public names.
import type { Attribute, CssCustomProperty, CustomElementDeclaration, Package } from 'custom-elements-manifest';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { INPUTS } from '../../game-monster-block/src/inputs.ts';
import { CITY_COLOURS } from '../../game-monster-block/src/palette.ts';
import type { Field, Source } from './manifest-source.ts';
import { GAME } from './paths.ts';

export const MANIFEST = join(GAME, 'custom-elements.json');

const [TAG, CLASS, MODULE] = ['og-monster-block', 'MonsterBlock', 'dist/index.js'];

function inputOf({ name }: Field): (typeof INPUTS)[keyof typeof INPUTS] | undefined {
  return INPUTS[name as keyof typeof INPUTS];
}

function defaultOf(field: Field): { default?: string } {
  const initial = inputOf(field)?.initial;
  return initial === undefined ? {} : { default: typeof initial === 'string' ? `'${initial}'` : `${initial}` };
}

/** `levelCount` has two: `levelcount` and `level-count`. An input that no text can satisfy says so. */
function attributesOf(field: Field): Attribute[] {
  if (!inputOf(field)) return [];
  const spellings = [field.name, field.name.replace(/[A-Z]/g, '-$&')].map((name) => name.toLowerCase());
  const warning = field.type.text.startsWith('Partial<') ? ' Set the property: an attribute can hold no object.' : '';
  return [...new Set(spellings)].map((name) => ({
    name,
    description: field.description + warning,
    type: field.type,
    ...defaultOf(field),
    fieldName: field.name,
  }));
}

function cityColours(): CssCustomProperty[] {
  return Object.entries(CITY_COLOURS).map(([name, colour]) => ({
    name: `--${TAG}-${name}`,
    description: `The \`${name}\` colour of the 3D picture.`,
    syntax: '<color>',
    default: colour,
  }));
}

function declaration({ description, fields, methods, details, tagged }: Source): CustomElementDeclaration {
  return {
    kind: 'class',
    name: CLASS,
    description,
    customElement: true,
    tagName: TAG,
    superclass: { name: 'HTMLElement', package: 'global:' },
    members: [
      ...fields.map((field) => ({ kind: 'field' as const, ...field, ...defaultOf(field) })),
      ...methods.map((method) => ({ kind: 'method' as const, ...method })),
    ],
    attributes: fields.flatMap(attributesOf),
    events: tagged('fires').map((event) => ({
      ...event,
      type: { text: `CustomEvent<{ gameId: string } & ${details.get(event.name)}>` },
    })),
    slots: tagged('slot'),
    cssParts: tagged('csspart'),
    cssProperties: [...tagged('cssprop'), ...cityColours()],
  };
}

/** The file's text, as Prettier would leave it. */
export async function manifestText(source: Source): Promise<string> {
  const declarations = [declaration(source), ...source.functions.map((one) => ({ kind: 'function' as const, ...one }))];
  const manifest: Package = {
    schemaVersion: '2.1.0',
    modules: [
      {
        kind: 'javascript-module',
        path: MODULE,
        declarations,
        exports: [
          ...declarations.map(({ name }) => ({ kind: 'js' as const, name, declaration: { name, module: MODULE } })),
          { kind: 'custom-element-definition', name: TAG, declaration: { name: CLASS, module: MODULE } },
        ],
      },
    ],
  };
  return format(JSON.stringify(manifest), { ...(await resolveConfig(MANIFEST)), filepath: MANIFEST });
}
