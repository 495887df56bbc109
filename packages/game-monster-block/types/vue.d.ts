// Adds <og-monster-block> to Vue 3's templates. Load with `import type {} from 'game-monster-block/vue'`.
import type { MonsterBlock, MonsterBlockEventMap } from 'game-monster-block';
import type { HTMLAttributes, PublicProps } from 'vue';
import type { Inputs } from './inputs.js';

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** Vue checks `@og-state-change` as the prop `onOgStateChange`. */
type Listeners = {
  [Name in keyof MonsterBlockEventMap as `on${PascalCase<Name>}`]?: (event: MonsterBlockEventMap[Name]) => void;
};

export type MonsterBlockProps = HTMLAttributes & PublicProps & Inputs & Listeners;

declare module 'vue' {
  interface HTMLAttributes {
    /** Puts an element into one of a custom element's slots. Vue's own types leave it out. */
    slot?: string | undefined;
  }

  interface GlobalComponents {
    'og-monster-block': new () => MonsterBlock & { $props: MonsterBlockProps };
  }
}
