// The settings on the screen: a page of switches, and a page of keys.
import { html, type TemplateResult } from 'lit/html.js';
import type { Kit } from '../../kit.ts';
import { COMMON_SOUNDS } from '../../sound/sounds.ts';
import { dialog } from '../../views/dialogs.ts';
import { button, icon, picker, show, text } from '../../views/parts.ts';
import type { KeyMap } from './keys.ts';

/** Each is off at first. Its name is a key of the save's `extra`, and of the texts. */
export type Switch = 'noRumble' | 'leftHanded' | 'oneThumb' | 'slowPlay';

interface Choices {
  hasOneThumb: boolean;
  isOn(name: Switch): boolean;
  /** From 0 to 100. */
  volume(): number;
  choose(name: string, value: unknown): void;
}

const SLIDERS = 'M3 6h9M18 6h3M3 18h9M18 18h3M3 12h3M12 12h9M15 3.5v5M9 9.5v5M15 15.5v5';
const VOLUMES = [100, 75, 50, 25, 10];

export class Panel {
  readonly #kit: Kit;
  readonly #keys: KeyMap;
  readonly #choices: Choices;
  #page?: 'switches' | 'keys';
  /** The action that the next key is for. */
  #listening?: string;
  #wasRefused = false;

  constructor(kit: Kit, keys: KeyMap, choices: Choices) {
    this.#kit = kit;
    this.#keys = keys;
    this.#choices = choices;
    kit.controls.keyboard.intercept = (event) => !!this.#page && this.#hear(event);
  }

  close(): void {
    this.#page = this.#listening = undefined;
  }

  opener(): unknown {
    const { phase, gate, words } = this.#kit;
    const click = (): void => this.#turnTo(this.#page ? undefined : 'switches');
    return show((phase === 'home' || phase === 'paused') && !gate.leave, () =>
      button({ content: icon(SLIDERS), click, part: 'settings', label: words.say('settings') }),
    );
  }

  view(): TemplateResult | undefined {
    if (this.#kit.gate.leave) this.close();
    return this.#page && (this.#page === 'keys' ? this.#keysPage() : this.#switchesPage());
  }

  #turnTo(page?: 'switches' | 'keys'): void {
    const { element, gate, projector } = this.#kit;
    this.close();
    this.#page = page;
    // The host was told whether the round would be ranked, which a setting can change.
    gate.drop();
    projector.refresh();
    void element.updateComplete.then(() => element.focus({ preventScroll: true }));
  }

  /** Says whether the key was the panel's. */
  #hear(event: KeyboardEvent): boolean {
    const { code, repeat } = event;
    const usual = this.#listening;
    if (repeat || !(usual || code === 'Escape')) return false;
    const isChoice = usual && code && code !== 'Escape' && code !== 'Tab';
    const keys = isChoice ? this.#keys.withKey(usual, event) : undefined;
    this.#wasRefused = !!isChoice && keys === undefined;
    if (!this.#wasRefused) this.#listening = undefined;
    if (!usual) this.#turnTo(this.#page === 'keys' ? 'switches' : undefined);
    if (keys !== undefined) this.#choices.choose('keys', keys);
    this.#kit.element.requestUpdate();
    return code !== 'Tab';
  }

  #switch(name: Switch, note?: 'oneThumbNote' | 'slowPlayNote'): TemplateResult {
    const { words } = this.#kit;
    const isOn = this.#choices.isOn(name);
    return button({
      content: html`<span>${text(words.say(name))}${note && text(words.say(note), 'note')}</span><i></i>`,
      click: () => this.#choices.choose(name, !isOn),
      part: 'switch',
      pressed: isOn,
    });
  }

  #switchesPage(): TemplateResult {
    const { words, speaker } = this.#kit;
    const now = this.#choices.volume();
    const volume = picker({
      part: 'volume',
      label: words.say('volume'),
      options: [...new Set([...VOLUMES, now])]
        .sort((a, b) => b - a)
        .map((share) => [`${share}`, words.say('percent', share)]),
      value: `${now}`,
      pick: (share) => {
        this.#choices.choose('volume', +share);
        speaker.unlock();
        speaker.play(COMMON_SOUNDS.select);
      },
    });
    return dialog(
      words.say('settings'),
      'settings-card',
      true,
      html`<label class="switch">${text(words.say('volume'))}${volume}</label>
        ${this.#switch('noRumble')}${this.#switch('leftHanded')}`,
      html`${show(this.#choices.hasOneThumb, () => this.#switch('oneThumb', 'oneThumbNote'))}
        ${this.#switch('slowPlay', 'slowPlayNote')}
        <div class="row">
          ${button({ content: words.say('keys'), click: () => this.#turnTo('keys') })}
          ${button({ content: words.say('done'), click: () => this.#turnTo(), part: 'primary' })}
        </div>`,
    );
  }

  #keysPage(): TemplateResult {
    const { words, element } = this.#kit;
    const rows = this.#keys.rows.map(([usual, label]) => {
      const isListening = usual === this.#listening;
      return button({
        content: html`${text(label)}<kbd>${text(isListening ? '…' : this.#keys.nameFor(usual))}</kbd>`,
        click: ({ currentTarget }: Event) => {
          // Safari gives a clicked button no focus, and keys go where the focus is.
          (currentTarget as HTMLElement).focus();
          [this.#listening, this.#wasRefused] = [isListening ? undefined : usual, false];
          element.requestUpdate();
        },
        part: 'key',
        pressed: isListening,
      });
    });
    return dialog(
      words.say('keys'),
      'settings-card keys-card',
      true,
      html`<p role="status">
          ${text(words.say(this.#listening ? (this.#wasRefused ? 'keyInUse' : 'pressKey') : 'keysHelp'))}
        </p>
        <div class="row keys">${rows}</div>`,
      html`<div class="row">
        ${button({ content: words.say('usualKeys'), click: () => this.#choices.choose('keys', '') })}
        ${button({ content: words.say('done'), click: () => this.#turnTo('switches'), part: 'primary' })}
      </div>`,
    );
  }
}
