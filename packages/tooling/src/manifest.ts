// Makes custom-elements.json, from which editors and catalogues learn the element's public names.
import type { Attribute, CssCustomProperty, CustomElementDeclaration, Package } from 'custom-elements-manifest';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format, resolveConfig } from 'prettier';
import type { Input } from '../../core/src/contract/inputs.ts';
import type { Field, Source } from './manifest-source.ts';
import type { GamePaths } from './paths.ts';

const MODULE = 'dist/index.js';

type Inputs = Record<string, Input<unknown> | undefined>;

/** The statics of a built game's class. */
interface Built {
  inputs: Inputs;
  definition: [{ swatches: Record<string, string> }];
}

export function manifestPath({ folder }: GamePaths): string {
  return join(folder, 'custom-elements.json');
}

function defaultOf(input?: Input<unknown>): { default?: string } {
  const initial = input?.initial;
  return initial === undefined ? {} : { default: typeof initial === 'string' ? `'${initial}'` : `${initial}` };
}

/** `levelCount` has two: `levelcount` and `level-count`. An input that no text can satisfy says so. */
function attributesOf(field: Field, input?: Input<unknown>): Attribute[] {
  if (!input) return [];
  const spellings = [field.name, field.name.replace(/[A-Z]/g, '-$&')].map((name) => name.toLowerCase());
  const warning = input.expected.startsWith('an object') ? ' Set the property: an attribute can hold no object.' : '';
  return [...new Set(spellings)].map((name) => ({
    name,
    description: field.description + warning,
    type: field.type,
    ...defaultOf(input),
    fieldName: field.name,
  }));
}

function pictureColours(tag: string, swatches: Record<string, string>): CssCustomProperty[] {
  return Object.entries(swatches).map(([name, colour]) => ({
    name: `--${tag}-${name}`,
    description: `The \`${name}\` colour of the 3D picture.`,
    syntax: '<color>',
    default: colour,
  }));
}

function declaration(
  { className, tag }: GamePaths,
  { inputs, definition: [game] }: Built,
  { description, fields, methods, details, ownEvents, tagged }: Source,
): CustomElementDeclaration {
  return {
    kind: 'class',
    name: className,
    description,
    customElement: true,
    tagName: tag,
    superclass: { name: 'HTMLElement', package: 'global:' },
    members: [
      ...fields.map((field) => ({ kind: 'field' as const, ...field, ...defaultOf(inputs[field.name]) })),
      ...methods.map((method) => ({ kind: 'method' as const, ...method })),
    ],
    attributes: fields.flatMap((field) => attributesOf(field, inputs[field.name])),
    events: [...tagged('fires'), ...ownEvents].map((event) => ({
      ...event,
      type: { text: `CustomEvent<{ gameId: string } & ${details.get(event.name)}>` },
    })),
    slots: tagged('slot'),
    cssParts: tagged('csspart'),
    cssProperties: [...tagged('cssprop'), ...pictureColours(tag, game.swatches)],
  };
}

/** The file's text, as Prettier would leave it. The game must have been built. */
export async function manifestText(game: GamePaths, source: Source): Promise<string> {
  const [{ className, tag, folder }, filepath] = [game, manifestPath(game)];
  const built = (await import(pathToFileURL(join(folder, 'dist/full.js')).href))[className] as Built;
  const declarations = [
    declaration(game, built, source),
    ...source.functions.map((one) => ({ kind: 'function' as const, ...one })),
  ];
  const manifest: Package = {
    schemaVersion: '2.1.0',
    modules: [
      {
        kind: 'javascript-module',
        path: MODULE,
        declarations,
        exports: [
          ...declarations.map(({ name }) => ({ kind: 'js' as const, name, declaration: { name, module: MODULE } })),
          { kind: 'custom-element-definition', name: tag, declaration: { name: className, module: MODULE } },
        ],
      },
    ],
  };
  return format(JSON.stringify(manifest), { ...(await resolveConfig(filepath)), filepath });
}
