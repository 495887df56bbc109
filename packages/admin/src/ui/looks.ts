// The reader's choice of language, and of light or dark.
import { html } from 'lit';
import { type Language, LANGUAGES } from '../text/index.ts';
import { icon } from './icons.ts';
import { redraw, type View } from './redraw.ts';
import { keep, recall } from './storage.ts';
import { chooseLanguage, language, say } from './words.ts';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
let chosen = recall<'light' | 'dark'>('theme');

export const theme = (): 'light' | 'dark' => chosen ?? (prefersDark.matches ? 'dark' : 'light');

const markPage = (): void => void (document.documentElement.dataset.theme = theme());
markPage();
prefersDark.addEventListener('change', () => (markPage(), redraw()));

function switchTheme(): void {
  keep('theme', (chosen = theme() === 'dark' ? 'light' : 'dark'));
  markPage();
  redraw();
}

function switchLanguage({ target }: Event): void {
  chooseLanguage((target as HTMLSelectElement).value as Language);
  redraw();
}

export function looks(): View {
  const options = Object.entries(LANGUAGES).map(
    ([code, name]) => html`<option value=${code} lang=${code} .selected=${code === language}>${name}</option>`,
  );
  return html`<div class="looks">
    <select aria-label=${say('language')} @change=${switchLanguage}>
      ${options}
    </select>
    <button
      aria-label=${say('dark')}
      title=${say('dark')}
      aria-pressed=${theme() === 'dark'}
      data-repeats
      @click=${switchTheme}
    >
      ${icon('moon')}
    </button>
  </div>`;
}
