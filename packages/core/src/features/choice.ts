// A row of buttons on the home screen, by which the player chooses a setting.
import { html, type TemplateResult } from 'lit/html.js';
import type { Kit } from '../kit.ts';
import { COMMON_SOUNDS } from '../sound/sounds.ts';
import { button } from '../views/parts.ts';

/** `role` names the input, the buttons' part and an `og-track`. It is a key of the texts too, and so is each name. */
export function choiceRow(
  { host, words, speaker }: Kit,
  role: string,
  names: readonly string[],
  content: (name: string, index: number) => unknown,
  className = '',
  chosen = host.get(role),
): TemplateResult {
  return html`<div class="row ${className}" role="group" aria-label=${words.say(role as never)}>
    ${names.map((name, index) =>
      button({
        content: content(words.say(name as never), index),
        part: role,
        pressed: chosen === name,
        click() {
          host.choose(role, name);
          host.emit('og-track', { name: `${role}_select`, data: { [role]: name } });
          speaker.unlock();
          speaker.play(COMMON_SOUNDS.select);
        },
      }),
    )}
  </div>`;
}
