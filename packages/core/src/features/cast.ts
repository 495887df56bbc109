// A choice of characters: a saved setting, with a row of portraits. The choice reaches Rust as `Deal::variant`.
import { html } from 'lit/html.js';
import { Subject } from '../../generated/bridge.ts';
import { oneOf, setting } from '../contract/inputs.ts';
import { type Feature, type Kit, Place } from '../kit.ts';
import { toPng } from '../picture/stage.ts';
import { text } from '../views/parts.ts';
import { choiceRow } from './choice.ts';

const PORTRAIT_SIDE = 512;

/** `role` is the input's name, such as `monster`. It is a key of the texts too, and so is each name. */
export function cast(role: string, names: readonly string[]): Feature {
  return {
    inputs: { [role]: setting(oneOf(...names)) },
    join(kit) {
      kit.projector.picture.thumbnailCount = names.length;
      return {
        planned: () => (kit.variant = names.indexOf(kit.host.get(role) as string)),
        describe: () => ({ [role]: names[kit.variant] }),
        views: { [Place.Choices]: () => choiceRow(kit, role, names, (name, index) => face(kit, name, index), 'cast') },
      };
    },
  };
}

/** What is on the button of one of the cast. */
export function face({ projector }: Kit, name: string, index: number): unknown {
  return html`<span class="face" aria-hidden="true">${projector.picture.thumbnails[index]}</span>${text(name)}`;
}

/** A PNG of one of the cast, on a transparent ground. */
export async function portraitOf(kit: Kit, names: readonly string[], name: string): Promise<Blob> {
  const { lease, element } = kit;
  const { picture } = kit.projector;
  const variant = names.indexOf(name);
  if (variant < 0) throw RangeError(`id must be ${names.join(' or ')}`);
  do await lease.engines.fill();
  while (!lease.claim());
  const canvas =
    element.isConnected && picture.photograph(lease.wasm!, Subject.Portrait, variant, PORTRAIT_SIDE, PORTRAIT_SIDE);
  if (!picture.stage.live && kit.phase === 'home') lease.release();
  if (!canvas) throw Error('A portrait needs WebGL2 and a connected element');
  return toPng(canvas);
}
