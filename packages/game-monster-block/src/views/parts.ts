// Small pieces that several screens use.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { Step } from '../lineup.ts';
import type { Session } from '../session.ts';
import type { MessageKey } from '../text/en.ts';

export type View = TemplateResult | typeof nothing;

/** Strokes on a 24-unit grid. */
export const enum Icon {
  Pause = 'M8 5v14M16 5v14',
  Sound = 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q5 6 0 12',
  Muted = 'M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6',
  Clock = 'M12 5a8 8 0 1 0 .1 0M12 9v4l3 2M9 2h6',
  Building = 'M3 21h18M6 21V3h12v18M10 8h4M10 13h4',
  Claw = 'M9 3Q3 9 3 17M16 3Q9 11 9 21M21 7q-5 6-5 14',
  Car = 'M2 17v-5l3-1 2-5h9l3 5 3 1v5zM5 11h14M7 17v2M17 17v2',
  Stomp = 'M12 2v13M7 10l5 5 5-5M5 21h14M2 15l2 2M22 15l-2 2',
  Download = 'M12 3v12M7 10l5 5 5-5M5 21h14',
  Share = 'M12 15V3M7 8l5-5 5 5M5 14v7h14v-7',
}

export function icon(path: Icon): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function show(condition: unknown, view: () => View): View {
  return condition ? view() : nothing;
}

/** A page's translator replaces text nodes, which would cut Lit off from them. A whole `textContent` is set afresh. */
export function text(words: string | number, className = ''): TemplateResult {
  return html`<span class=${className} .textContent=${words}></span>`;
}

interface Button {
  content: unknown;
  click(): unknown;
  /** Added to its parts. The styles go by these too. */
  part?: string;
  /** Its accessible name, where its content doesn't say enough. */
  label?: string;
  pressed?: boolean;
  /** Takes focus when its screen appears. */
  first?: boolean;
  disabled?: boolean;
  /** In a round it acts as it goes down, as this button of the devices'. */
  press?: number;
}

export function button({ content, click, part = '', label, pressed, first, disabled, press }: Button): TemplateResult {
  return html`<button
    part="button ${part}"
    class=${part}
    aria-label=${label ?? nothing}
    aria-pressed=${pressed ?? nothing}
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

/** A button that leads to a round, or to the home screen. */
export function goButton(
  session: Session,
  key: MessageKey,
  step: Step,
  phase: 'home' | 'ready',
  part?: string,
): TemplateResult {
  return button({ content: session.words.say(key), click: () => session.go(step, phase), part, first: key === 'play' });
}

export function firstLevelButton(session: Session, phase: 'home' | 'ready', part?: string): TemplateResult {
  const click = (): void => session.pickLevel(1, () => session.go(Step.Onward, phase));
  return button({ content: session.words.say('firstLevel'), click, part });
}

export function chip(words: string, kind = ''): TemplateResult {
  return html`<span part="chip" class="chip ${kind}" .textContent=${words}></span>`;
}

/** What a round asks: its quota, its twists and any score to beat. */
export function briefing({ words, lineup, dealt }: Session): unknown[] {
  return [
    show(lineup.recordKey, () => chip(words.say('quota', dealt!.quota))),
    dealt!.twists.map((twist) => chip(words.say(twist), 'accent')),
    show(lineup.target !== undefined, () => chip(words.say('target', lineup.target!), 'accent')),
  ];
}
