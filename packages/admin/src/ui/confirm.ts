// Asks before something that can't be undone.
import { html, render } from 'lit';
import { button } from './parts.ts';
import { say } from './words.ts';

/** The focus starts on Cancel. */
export function confirm(
  question: string,
  about: string,
  yes: string,
  tone: 'danger' | 'primary' = 'danger',
): Promise<boolean> {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.setAttribute('aria-labelledby', 'question');
  dialog.setAttribute('aria-describedby', 'consequence');
  const content = html`<h2 id="question">${question}</h2>
    <p id="consequence">${about}</p>
    <div class="actions">
      ${button(say('cancel'), () => dialog.close())}${button(yes, () => dialog.close('yes'), { tone })}
    </div>`;
  render(content, dialog);
  dialog.showModal();
  const leave = (): void => dialog.close();
  addEventListener('hashchange', leave);
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      removeEventListener('hashchange', leave);
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    }),
  );
}
