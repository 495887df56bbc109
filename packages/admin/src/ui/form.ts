// A form that is sent once however often it is pressed, and whose errors stand beside their fields.
import { html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { Refusal, refusalOf } from '../line/api.ts';
import { icon } from './icons.ts';
import { note, once, when } from './parts.ts';
import { redraw, type View } from './redraw.ts';
import { explain, say } from './words.ts';

export type Values = Record<string, string>;

export interface Field {
  hint?: string;
  /** An input's type, or `lines`. */
  type?: string;
  /** What it begins with. What is typed stays when the page is drawn again. */
  value?: string | number;
  autocomplete?: string;
  min?: string | number;
  max?: string | number;
  rows?: number;
  isFixed?: boolean;
}

/** For a form's `send` to throw. */
export class Mistakes extends Error {
  constructor(readonly byField: Record<string, string>) {
    super();
  }
}

/** Throws for each field that has a message. */
export function check(messages: Record<string, string | false | undefined>): void {
  const found = Object.entries(messages).filter(([, message]) => message) as [string, string][];
  if (found.length) throw new Mistakes(Object.fromEntries(found));
}

let made = 0;

export class Form {
  readonly #id = `form${++made}`;
  readonly #revealed = new Set<string>();
  #mistakes: Record<string, string> = {};
  #refusal?: Refusal;
  #isBusy = false;

  /** `blame` gives the field that a refusal is about, and what to say there. */
  constructor(
    readonly send: (values: Values, form: HTMLFormElement) => unknown,
    readonly blame: (refusal: Refusal) => [string, string] | false | undefined = () => undefined,
  ) {}

  view(fields: View, action: string, others?: View, tone = 'primary'): View {
    return html`<form novalidate method="post" @submit=${this.#submit} @input=${this.#forgive}>
      ${fields} ${when(this.#refusal, () => html`<div role="alert">${note(explain(this.#refusal!), 'bad')}</div>`)}
      <div class="actions">
        <button class="button ${tone}" aria-disabled=${this.#isBusy}>${action}</button>${others}
      </div>
    </form>`;
  }

  field(
    name: string,
    label: string,
    { hint, type = 'text', value = '', autocomplete = 'off', min, max, rows = 2, isFixed }: Field = {},
  ): View {
    const [id, isWrong] = [`${this.#id}-${name}`, name in this.#mistakes];
    const control =
      type === 'lines'
        ? html`<textarea
            id=${id}
            name=${name}
            dir="auto"
            rows=${rows}
            .defaultValue=${`${value}`}
            aria-invalid=${isWrong}
            aria-describedby="${id}-about"
          ></textarea>`
        : html`<input
            id=${id}
            name=${name}
            type=${this.#revealed.has(name) ? 'text' : type}
            value=${value}
            min=${ifDefined(min)}
            max=${ifDefined(max)}
            autocomplete=${autocomplete}
            autocapitalize=${autocomplete === 'off' ? 'sentences' : 'none'}
            spellcheck="false"
            ?readonly=${isFixed}
            aria-invalid=${isWrong}
            aria-describedby="${id}-about"
          />`;
    return html`<div class="field">
      <label for=${id}>${label}</label>
      <div class="control">${control}${when(type === 'password', () => this.#revealer(name, label))}</div>
      <div id="${id}-about">${this.mistake(name)}${when(hint, () => html`<p class="soft">${hint}</p>`)}</div>
    </div>`;
  }

  /** One of a few, each with a name and perhaps a line about it. */
  choice(
    name: string,
    label: string,
    chosen: string,
    options: { value: string; name: View; about?: string; isOff?: boolean }[],
  ): View {
    const option = ({ value, name: shown, about, isOff }: (typeof options)[number]): View =>
      html`<label class="option">
        <input
          type="radio"
          name=${name}
          value=${value}
          ?checked=${value === chosen}
          ?disabled=${isOff && value !== chosen}
        />
        <span><b>${shown}</b>${when(about, () => html`<small>${about}</small>`)}</span>
      </label>`;
    return html`<fieldset>
      <legend>${label}</legend>
      <div class="pair">${options.map(option)}</div>
      ${this.mistake(name)}
    </fieldset>`;
  }

  mistake(name: string): View {
    return when(this.#mistakes[name], () => html`<p class="mistake" role="alert">${this.#mistakes[name]}</p>`);
  }

  #revealer(name: string, about: string): View {
    const toggle = (): void => {
      if (!this.#revealed.delete(name)) this.#revealed.add(name);
      redraw();
    };
    return html`<button
      type="button"
      class="button"
      data-repeats
      aria-label="${say('reveal')}: ${about}"
      aria-pressed=${this.#revealed.has(name)}
      @click=${toggle}
    >
      ${icon(this.#revealed.has(name) ? 'hide' : 'eye')}
    </button>`;
  }

  readonly #forgive = ({ target }: Event): void => {
    delete this.#mistakes[(target as HTMLInputElement).name];
    redraw();
  };

  readonly #submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (this.#isBusy) return;
    const form = event.target as HTMLFormElement;
    [this.#isBusy, this.#mistakes, this.#refusal] = [true, {}, undefined];
    // A password manager offers to save only what is in a password's field.
    this.#revealed.clear();
    redraw();
    try {
      await this.send(Object.fromEntries(new FormData(form)) as Values, form);
    } catch (problem) {
      const blamed = problem instanceof Refusal && this.blame(problem);
      if (problem instanceof Mistakes) this.#mistakes = problem.byField;
      else if (blamed) this.#mistakes = { [blamed[0]]: blamed[1] };
      else this.#refusal = refusalOf(problem);
    } finally {
      this.#isBusy = false;
      redraw();
    }
    [...form.querySelectorAll<HTMLInputElement>('[name]:enabled')].find(({ name }) => name in this.#mistakes)?.focus();
  };
}

export function toggle(label: string, about: string, isOn: boolean, change: (isOn: boolean) => unknown): View {
  return html`<button
    type="button"
    class="switch"
    role="switch"
    aria-checked=${isOn}
    @click=${once(() => change(!isOn))}
  >
    <span><b>${label}</b><small>${about}</small></span>
  </button>`;
}
