// The picture's colours and font, as the page's custom properties set them. Hidden probes let the browser resolve them,
// so any CSS colour works. A transition on each probe tells when one changes, so they are read only then.
import { createBox } from '../page/window.ts';

const INTERFACE_COLOURS = ['bg', 'text', 'accent', 'on-accent', 'surface'];

/** What a card or a clip is painted with. */
export interface Look extends Record<'backdrop' | 'text' | 'accent' | 'onAccent' | 'surface' | 'font', string> {
  /** Where the font is loaded. */
  document: Document;
}

export class Palette {
  /** Must be in the page, inside the frame. It holds a sample of the display font, so its size changes with that. */
  readonly probes = createBox('probes');
  #swatches: HTMLElement[] = [];
  #colours?: string[];
  #font = '';
  #sampleWidth = 0;

  constructor(changed: () => void) {
    this.probes.ontransitionend = () => {
      this.forget();
      changed();
    };
  }

  /** `swatches` are CSS colours. The probes are new, so no transition holds the old colours back. */
  use(swatches: string[]): void {
    for (const probe of this.#swatches) probe.remove();
    this.#swatches = [...swatches, ...INTERFACE_COLOURS.map((name) => `var(--_${name})`)].map((colour) => {
      const probe = this.probes.appendChild(createBox('', 'i'));
      // Neither forced colours nor a dark-mode extension rewrites this property.
      probe.style.floodColor = colour;
      return probe;
    });
    this.forget();
  }

  /** The same array, for as long as colours and font stay the same. Out of the page there are none to read. */
  get colours(): string[] {
    if (!this.#colours) {
      this.#colours = this.#swatches.map((probe) => getComputedStyle(probe).floodColor);
      this.#font = getComputedStyle(this.probes).fontFamily;
    }
    return this.#colours;
  }

  get look(): Look {
    const [backdrop, text, accent, onAccent, surface] = this.colours.slice(-INTERFACE_COLOURS.length);
    return { backdrop, text, accent, onAccent, surface, font: this.#font, document: this.probes.ownerDocument } as Look;
  }

  /** Call after a change of size: the font may have loaded, or been replaced. */
  checkFont(): void {
    if (this.#sampleWidth !== (this.#sampleWidth = this.probes.offsetWidth)) this.forget();
  }

  forget(): void {
    if (this.probes.isConnected) this.#colours = undefined;
  }
}
