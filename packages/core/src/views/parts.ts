// Small pieces that several screens use.
import { html, nothing, type TemplateResult } from 'lit/html.js';

/** Strokes on a 24-unit grid. */
export const enum Icon {
  Pause = 'M8 5v14M16 5v14',
  Sound = 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q5 6 0 12',
  Muted = 'M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6',
  Clock = 'M12 5a8 8 0 1 0 .1 0M12 9v4l3 2M9 2h6',
  Close = 'M6 6l12 12M18 6L6 18',
  Download = 'M12 3v12M7 10l5 5 5-5M5 21h14',
  Share = 'M12 15V3M7 8l5-5 5 5M5 14v7h14v-7',
}

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function show(condition: unknown, view: () => unknown): unknown {
  return condition ? view() : nothing;
}

/** A page's translator replaces text nodes, which would cut Lit off from them. A whole `textContent` is set afresh. */
export function text(words: string | number, className = ''): TemplateResult {
  return html`<span class=${className} .textContent=${words}></span>`;
}

interface Button {
  content: unknown;
  click(event: Event): unknown;
  /** Added to its parts. The styles go by these too. */
  part?: string;
  /** Its accessible name, where its content doesn't say enough. */
  label?: string;
  pressed?: boolean;
  /** Takes focus when its screen appears. */
  first?: boolean;
  disabled?: boolean;
  /** It waits for the host. */
  busy?: boolean;
  /** In a round it acts as it goes down, as this button of the devices'. */
  press?: number;
}

export function button({
  content,
  click,
  part = '',
  label,
  pressed,
  first,
  disabled,
  busy,
  press,
}: Button): TemplateResult {
  return html`<button
    part="button ${part}"
    class=${part}
    aria-label=${label ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-busy=${busy || nothing}
    ?data-focus=${first}
    ?disabled=${disabled}
    data-press=${press ?? nothing}
    @click=${click}
  >
    ${typeof content === 'string' ? text(content) : content}
  </button>`;
}

interface Picker {
  part: string;
  label: string;
  options: [value: string, name: string][];
  value: string;
  pick(value: string): void;
}

export function picker({ part, label, options, value, pick }: Picker): TemplateResult {
  return html`<select
    part=${part}
    aria-label=${label}
    @change=${(event: Event) => pick((event.target as HTMLSelectElement).value)}
  >
    ${options.map(
      ([option, name]) =>
        html`<option
          value=${option}
          lang=${part === 'language' ? option : nothing}
          .selected=${option === value}
          .textContent=${name}
        ></option>`,
    )}
  </select>`;
}

/** With no words there is none. */
export function chip(words?: string, kind = ''): unknown {
  return words ? html`<span part="chip" class="chip ${kind}" .textContent=${words}></span>` : nothing;
}
