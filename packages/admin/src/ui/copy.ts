// Text for someone to paste elsewhere.
import { html } from 'lit';
import { button } from './parts.ts';
import { redraw, type View } from './redraw.ts';
import { say } from './words.ts';

const SHOWN_MS = 4000;
let last: { text: string; isCopied: boolean } | undefined;

/** A page on plain http has no clipboard, but may still copy what is selected. */
async function copy(text: string): Promise<void> {
  const isCopied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(
      () => true,
      () => {
        getSelection()?.selectAllChildren(
          [...document.querySelectorAll('.copy code')].find((code) => code.textContent === text)!,
        );
        return document.execCommand('copy');
      },
    );
  const mine = (last = { text, isCopied });
  redraw();
  if (isCopied) setTimeout(() => last === mine && ((last = undefined), redraw()), SHOWN_MS);
}

export function copyable(text: string, about: string): View {
  const outcome = last?.text === text ? say(last.isCopied ? 'copied' : 'copyByHand') : '';
  return html`<div class="copy">
    <code dir="ltr">${text}</code>
    <div class="actions">
      ${button(say('copy'), () => copy(text), { icon: 'copy', about })}<span role="status">${outcome}</span>
    </div>
  </div>`;
}
