// Writes the types that put a game's tag into React's JSX and Vue's templates.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GamePaths } from './paths.ts';

interface Member {
  kind: string;
  name: string;
  readonly?: boolean;
  static?: boolean;
}

function inputNames({ folder }: GamePaths): string[] {
  const manifest = JSON.parse(readFileSync(join(folder, 'custom-elements.json'), 'utf8'));
  const members: Member[] = manifest.modules[0].declarations[0].members;
  return members.filter((each) => each.kind === 'field' && !each.readonly && !each.static).map(({ name }) => name);
}

/** What both files begin with. */
function inputs(game: GamePaths, framework: string): string {
  const { tag, className, packageName } = game;
  const names = inputNames(game).filter((name) => name !== 'state');
  return `// Load with \`import type {} from '${packageName}/${framework}'\`, to have <${tag}> checked.
import type { GameState, ${className}, ${className}EventMap as Events } from '${packageName}';

/** Every input, as a property. */
interface Inputs extends Partial<Pick<${className}, ${names.map((name) => `'${name}'`).join(' | ')}>> {
  /** The save to resume from, as an object or as JSON, or null to start afresh. */
  state?: GameState | string | null;
}
`;
}

const react = ({ tag, className }: GamePaths): string => `
import type * as React from 'react';

type Common = React.DetailedHTMLProps<React.HTMLAttributes<${className}>, ${className}>;
type Listeners = { [Name in keyof Events as \`on\${Name}\`]?: (event: Events[Name]) => void };
type React19Props = Common & Inputs & Listeners;

/** React 18 turns every prop into an attribute of the same name, so objects and listeners must go through a ref. */
type Attributes = { [Name in Exclude<keyof Inputs, 'state'>]?: Extract<Inputs[Name], string | number | boolean | undefined> };
type React18Props = Omit<Common, 'className'> & Attributes & { [Name in keyof Listeners]?: never } & { class?: string };

/** \`use\` came with React 19, as did its support for custom elements. */
export type ${className}Props = 'use' extends keyof typeof React ? React19Props : React18Props;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      '${tag}': ${className}Props;
    }
  }
}
`;

const vue = ({ tag, className }: GamePaths): string => `
import type { HTMLAttributes, PublicProps } from 'vue';

type PascalCase<Name extends string> = Name extends \`\${infer First}-\${infer Rest}\`
  ? \`\${Capitalize<First>}\${PascalCase<Rest>}\`
  : Capitalize<Name>;

/** Vue checks \`@og-state-change\` as the prop \`onOgStateChange\`. */
type Listeners = { [Name in keyof Events as \`on\${PascalCase<Name>}\`]?: (event: Events[Name]) => void };

export type ${className}Props = HTMLAttributes & PublicProps & Inputs & Listeners;

declare module 'vue' {
  interface HTMLAttributes {
    /** Puts an element into one of a custom element's slots. Vue's own types leave it out. */
    slot?: string | undefined;
  }

  interface GlobalComponents {
    '${tag}': new () => ${className} & { $props: ${className}Props };
  }
}
`;

export function buildFrameworkTypes(game: GamePaths): void {
  for (const [framework, own] of Object.entries({ react, vue }))
    writeFileSync(join(game.folder, `dist/${framework}.d.ts`), inputs(game, framework) + own(game));
}
