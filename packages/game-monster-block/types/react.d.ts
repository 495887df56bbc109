// Adds <og-monster-block> to the JSX of React 18 and 19. Load with `import type {} from 'game-monster-block/react'`.
import type { MonsterBlock, MonsterBlockEventMap } from 'game-monster-block';
import type * as React from 'react';
import type { Inputs } from './inputs.js';

type Common = React.DetailedHTMLProps<React.HTMLAttributes<MonsterBlock>, MonsterBlock>;

type Listeners = {
  [Name in keyof MonsterBlockEventMap as `on${Name}`]?: (event: MonsterBlockEventMap[Name]) => void;
};

type React19Props = Common & Inputs & Listeners;

/** React 18 turns every prop into an attribute of the same name, so objects and listeners must go through a ref. */
type React18Props = Omit<Common, 'className'> &
  Omit<Inputs, 'state' | 'messages'> & { [Name in keyof Listeners]?: never } & { class?: string };

/** `use` came with React 19, as did its support for custom elements. */
export type MonsterBlockProps = 'use' extends keyof typeof React ? React19Props : React18Props;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'og-monster-block': MonsterBlockProps;
    }
  }
}
