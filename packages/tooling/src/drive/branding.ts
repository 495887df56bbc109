// Gives a game in a page the example logo and a mascot. `dress` runs in the page.
import { readFileSync } from 'node:fs';
import type { AnyGame } from './bot.ts';

export const exampleLogo = (): string =>
  `data:image/svg+xml;base64,${readFileSync(new URL('../example-brand/logo.svg', import.meta.url), 'base64')}`;

/** Both are addresses that the page can fetch. */
export interface Brand {
  logo?: string;
  mascot?: string;
}

export const asAddress = (file: Uint8Array): string =>
  `data:model/gltf-binary;base64,${Buffer.from(file).toString('base64')}`;

/** Resolves once they have loaded, or to the message of a refusal. Each step is marked, for a trace. */
export async function dress(game: AnyGame, { logo, mascot }: Brand): Promise<string | undefined> {
  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  let refusal: string | undefined;
  game.addEventListener('og-error', (event) => (refusal = (event as CustomEvent).detail.message));
  if (logo) {
    await game.appendChild(Object.assign(new Image(), { slot: 'logo', src: logo })).decode();
    await pause(500);
  }
  if (mascot && 'mascot' in game) {
    const file = await (await fetch(mascot)).blob();
    await pause(100);
    console.timeStamp('mascot given');
    game.mascot = file;
    while (!refusal && !game.shadowRoot!.querySelector('.four')) await pause(20);
  }
  return refusal;
}
