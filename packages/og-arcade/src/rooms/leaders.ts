// Mallet Ring's top tens, for the season or for all time.
import { html } from 'lit';
import { nameOf } from '../shell/parts.ts';
import type { Visit } from '../visit.ts';
import { type Leaders, type Statistic, STATISTICS } from './api.ts';
import type { RoomWords } from './words.ts';

export class LeaderTables {
  #leaders?: Leaders;
  #choice: { statistic: Statistic; span: 'inSeason' | 'total' } = { statistic: 'wins', span: 'inSeason' };

  constructor(
    readonly visit: Visit,
    readonly words: RoomWords,
  ) {}

  async load(): Promise<void> {
    try {
      this.#leaders = await this.visit.person!.ask<Leaders>('GET', 'leaders');
    } catch (problem) {
      this.visit.panel.problem ||= this.words.explain(problem);
    }
    this.visit.panel.draw();
  }

  view(): unknown {
    if (!this.#leaders) return '';
    const { say, figure } = this.words;
    const { statistic, span } = this.#choice;
    const { top, yours } = this.#leaders[span][statistic];
    const choose = ({ target }: Event): void => {
      const { name, value } = target as HTMLSelectElement;
      Object.assign(this.#choice, { [name]: value });
      this.visit.panel.draw();
    };
    const row = (place: string, name: string, count: number, isYou: boolean): unknown =>
      html`<li class=${isYou ? 'you' : ''} aria-current=${isYou}>
        <b class="place">${place}</b>${nameOf({ name })}<b>${figure(count)}</b>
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
