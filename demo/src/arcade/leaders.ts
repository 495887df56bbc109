// Mallet Ring's top tens, for the season or for all time.
import { html } from 'lit/html.js';
import { ask, type Leaders, type Statistic, STATISTICS } from './api.ts';
import type { Panel } from './panel.ts';
import { explain, figure, say } from './words.ts';

export class LeaderTables {
  readonly #panel: Panel;
  #leaders?: Leaders;
  #choice: { statistic: Statistic; span: 'inSeason' | 'total' } = { statistic: 'wins', span: 'inSeason' };

  constructor(panel: Panel) {
    this.#panel = panel;
  }

  async load(): Promise<void> {
    try {
      this.#leaders = await ask<Leaders>('GET', 'leaders');
    } catch (problem) {
      this.#panel.problem ||= explain(problem);
    }
    this.#panel.draw();
  }

  view(): unknown {
    if (!this.#leaders) return '';
    const { statistic, span } = this.#choice;
    const { top, yours } = this.#leaders[span][statistic];
    const choose = ({ target }: Event): void => {
      const { name, value } = target as HTMLSelectElement;
      Object.assign(this.#choice, { [name]: value });
      this.#panel.draw();
    };
    const row = (place: string, name: string, count: number, isYou: boolean): unknown =>
      html`<li class=${isYou ? 'you' : ''} aria-current=${isYou}>
        <b class="place">${place}</b><bdi>${name}</bdi><b>${figure(count)}</b>
      </li>`;
    const rows = top.map(({ place, name, count, isYou }) => row(figure(place), name, count, isYou));
    if (yours && !top.some(({ isYou }) => isYou)) rows.push(row('…', say('you'), yours, true));
    return html`<div class="fields" @change=${choose}>
        <select name="statistic" aria-label=${say('leaders')}>
          ${STATISTICS.map((name) => html`<option value=${name} ?selected=${name === statistic}>${say(name)}</option>`)}
        </select>
        <select name="span" aria-label=${say('season')}>
          <option value="inSeason">${`\u2068${this.#leaders.season}\u2069`}</option>
          <option value="total" ?selected=${span === 'total'}>${say('allTime')}</option>
        </select>
      </div>
      ${
        rows.length
          ? html`<ol class="rows">
              ${rows}
            </ol>`
          : html`<p class="empty">${say('emptyLeaders')}</p>`
      }`;
  }
}
