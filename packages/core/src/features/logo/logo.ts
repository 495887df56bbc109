// A sponsor's logo, from the property or the slot: in the scenery, on the card and in the clip. Only the full script has it.
import { html, render } from 'lit/html.js';
import type { LogoSource } from '../../contract/types.ts';
import type { Feature, Hooks, Kit } from '../../kit.ts';
import { kindOf } from '../../page/window.ts';
import { type Figure, figureSender, type FigureWasm, Role } from '../../picture/figure.ts';
import { logoMesh } from './mesh.ts';
import { decode, lift, type Sticker } from './sticker.ts';
import { noLogo } from './slot.ts';

const isLogo = (value: unknown): value is LogoSource =>
  /^(HTMLImage|SVGSVG|HTMLCanvas|OffscreenCanvas$|ImageBitmap$|Blob|File$)/.test(kindOf(value));

export const logo: Feature = {
  replaces: noLogo,
  inputs: {
    logo: {
      expected: 'an image, a canvas, an ImageBitmap or a Blob. For an address, use <img slot="logo" src="…">',
      parse: (value) => (isLogo(value) ? value : undefined),
    },
  },
  join,
};

function join({ host, element, projector }: Kit): Hooks {
  const { picture } = projector;
  const send = figureSender(Role.Logo);
  let source: unknown;
  /** Counts the logos, so that a slow one can tell that it has been overtaken. */
  let turns = 0;
  let shown: (Sticker & { figure: Figure }) | undefined;

  async function load(): Promise<void> {
    const turn = ++turns;
    let next, problem;
    try {
      if (source && !isLogo(source)) throw Error('it is no image. Give the slot an <img>, a <canvas> or an <svg>');
      const image = isLogo(source) && (await decode(source));
      if (turn !== turns) return;
      const sticker = image && lift(image, element.ownerDocument);
      next = sticker ? { ...sticker, figure: logoMesh(sticker) } : undefined;
    } catch (error) {
      problem = explain(error as Error);
    }
    if (turn !== turns) return;
    shown = next;
    projector.refresh();
    if (problem) host.report('bad-input', `logo can't be used: ${problem}`);
  }

  /** An image that has a new `src` says so by an event. */
  const reload = (): void => void load();
  function look(): void {
    const [slotted] = slot.assignedElements({ flatten: true });
    const next = host.get('logo') ?? slotted?.querySelector('img') ?? slotted;
    if (next === source) return;
    for (const type of ['load', 'error']) {
      if (kindOf(source) === 'HTMLImageElement') (source as Element).removeEventListener(type, reload);
      if (kindOf(next) === 'HTMLImageElement') (next as Element).addEventListener(type, reload);
    }
    source = next;
    reload();
  }
  const { probes } = picture.palette;
  render(html`<slot name="logo" hidden @slotchange=${look}></slot>`, probes);
  const slot = probes.querySelector('slot')!;

  picture.dressers.push((bare, gl) => {
    const wasm = bare as FigureWasm;
    // A game needn't have a place for it in its scenery.
    if (!wasm.showLogo) return;
    if (source) wasm.expectFigure();
    send(wasm, gl, shown?.figure);
    wasm.showLogo(shown ? shown.canvas.width / shown.canvas.height : 0);
  });
  picture.stamp = (pen, right, top, mostWide, mostHigh) => {
    if (!shown) return 0;
    const { canvas, plate } = shown;
    const margin = mostHigh * 0.08;
    const scale = Math.min((mostWide - 2 * margin) / canvas.width, (mostHigh - 2 * margin) / canvas.height);
    const [width, height] = [canvas.width * scale, canvas.height * scale];
    const box = [right - width - margin, top + margin, width, height] as const;
    pen.save();
    Object.assign(pen, {
      strokeStyle: `rgb(${plate})`,
      lineWidth: 2 * margin,
      lineJoin: 'round',
      imageSmoothingQuality: 'high',
    });
    pen.strokeRect(...box);
    pen.drawImage(canvas, ...box);
    pen.restore();
    return width + 4 * margin;
  };
  return { changed: (name) => name === 'logo' && look(), entered: look };
}

function explain({ name, message }: Error): string {
  if (name === 'Error') return message;
  return name === 'SecurityError'
    ? 'it is from another origin. Serve it from this one or as a data: URL, or add crossorigin to the <img> and Access-Control-Allow-Origin to its server'
    : "it didn't load. Check its address, that it is a whole PNG, JPEG, WebP or SVG, and that the page's img-src allows it";
}
