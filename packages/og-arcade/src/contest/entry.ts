// The form by which a player enters a contest. The address goes to the arcade, and is stored nowhere in the browser.
import { html } from 'lit';
import type { Refusal } from '../line/server.ts';
import { submitted, type Page } from '../shell/parts.ts';
import type { Visit } from '../visit.ts';
import type { Standings } from './standings.ts';

export function entryForm(visit: Visit, standings: Standings, back: () => void): Page {
  const { panel, words } = visit;
  const { say } = words;
  const person = visit.person!;
  const { entry } = standings.board!;
  /** What the player is shown is what they agree to, so it changes only when they are told that it has. */
  let { contest } = standings.board!;
  const path = `contests/${contest.id}/entry`;

  const change = (method: 'PUT' | 'DELETE', content?: object, form?: HTMLFormElement): unknown =>
    panel.attempt(async () => {
      try {
        await person.askAsPlayer(method, path, { content });
      } catch (problem) {
        if ((problem as Refusal).reason === 'other-terms') {
          await standings.load();
          contest = standings.board?.contest ?? contest;
          form!.querySelector<HTMLInputElement>('[type=checkbox]')!.checked = false;
        }
        throw problem;
      }
      await standings.load();
      back();
    });
  const enter = submitted(({ address }, form) => change('PUT', { address, terms: contest.terms }, form));

  return {
    title: () => contest.name,
    view: () =>
      html`<form class="stack" @submit=${enter}>
          <label>
            ${say('address')}
            <input
              name="address"
              inputmode="email"
              autocomplete="email"
              autocapitalize="off"
              spellcheck="false"
              dir="ltr"
              value=${entry?.address ?? ''}
              required
            />
          </label>
          <p class="aside">${say('addressAbout')}</p>
          <div
            class="terms"
            role="region"
            tabindex="0"
            aria-label=${say('agree')}
            dir="auto"
            .textContent=${contest.terms}
          ></div>
          <label class="check"><input type="checkbox" required />${say('agree')}</label>
          <button part="button primary">${say('enter')}</button>
        </form>
        ${entry && html`<button part="button quiet" @click=${() => change('DELETE')}>${say('withdraw')}</button>`}`,
  };
}
