// The controls, by the keys that the player has for them.
import { html, type TemplateResult } from 'lit/html.js';
import type { Kit } from '../kit.ts';
import { text } from './parts.ts';

export type Keyed = Pick<Kit, 'words' | 'controls'>;

/** `keyCode` is the key that an action has until the player chooses another. */
export function keyName({ words, controls }: Keyed, keyCode: string): string {
  const name = controls.keyboard.names[keyCode] ?? keyCode.replace(/^Key|Left$|ape$/g, '');
  return name === 'Space' ? words.say('space') : name;
}

export function walkingKeys(shown: Keyed): string {
  return shown.controls.keyboard.names.walk ?? 'WASD ↑←↓→';
}

export function help(shown: Keyed & Pick<Kit, 'game'>): TemplateResult {
  const { words, game } = shown;
  const keys = [
    [walkingKeys(shown), words.say('move')],
    ...[...game.buttons, ...(game.keys ?? []), { keyCode: 'Escape', labels: ['pause' as const] }]
      .filter(({ labels }) => labels[0])
      .map(({ keyCode, labels }) => [keyName(shown, keyCode), labels.map((label) => words.say(label)).join('/')]),
  ];
  return html`<div part="help" class="help">
    <p class="chips fine">
      ${keys.map(([key, action]) => html`<span><kbd>${text(key!)}</kbd>${text(action!)}</span>`)}
    </p>
    <p>
      ${text(words.say('mouseHelp'), 'fine')}${text(words.say('touchHelp'), 'coarse')} ${text(words.say('comboHelp'))}
    </p>
  </div>`;
}
