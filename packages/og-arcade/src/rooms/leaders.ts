// Mallet Ring's top tens, for the season or for all time, and the player's own counts from the same answer.
import { html } from 'lit';
import type { Named } from '../line/api.ts';
import { isolated, nameOf } from '../shell/parts.ts';
import type { Visit } from '../visit.ts';
import { type Leaders, type Statistic, STATISTICS } from './api.ts';
import { line } from './news.ts';
import type { RoomWords } from './words.ts';

export class LeaderTables {
  #leaders?: Leaders;
  /** Counts requests, so that only the latest's answer is taken. */
  #asked = 0;
  #problem = '';
  #choice: { statistic: Statistic; span: 'inSeason' | 'total' } = { statistic: 'wins', span: 'inSeason' };

  constructor(
    readonly visit: Visit,
    readonly words: RoomWords,
  ) {
    visit.on('person', () => {
      this.#leaders = undefined;
      this.#asked++;
    });
  }

  async load(): Promise<void> {
    const asked = ++this.#asked;
    try {
      const leaders = await this.visit.person?.ask<Leaders>('GET', 'leaders');
      if (asked === this.#asked) this.#leaders = leaders;
    } catch (problem) {
      this.#problem = this.words.explain(problem);
    }
    this.visit.panel.draw();
  }

  /** The first so many of the player's counts, over the span of the table on show. It is empty until they have any. */
  own(length?: number): string {
    const [{ say, figure }, { span }] = [this.words, this.#choice];
    const tables = this.#leaders?.[span];
    if (!tables?.matches.yours) return '';
    const counts = STATISTICS.slice(0, length).map(
      (name) => `${this.visit.game.message(name)}\u00a0${figure(tables[name].yours)}`,
    );
    const when = span === 'total' ? say('allTime') : isolated(this.#leaders!.season);
    return `${say('online')} (${when}): ${counts.join(' · ')}`;
  }

  view(): unknown {
    if (!this.#leaders) return line(this.#problem);
    const { say, figure } = this.words;
    const { statistic, span } = this.#choice;
    const { top, yours } = this.#leaders[span][statistic];
    const choose = ({ target }: Event): void => {
      const { name, value } = target as HTMLSelectElement;
      Object.assign(this.#choice, { [name]: value });
      this.visit.panel.draw();
    };
    const row = (place: string, who: Named, count: number, isYou: boolean): unknown =>
      html`<li class=${isYou ? 'you' : ''} aria-current=${isYou}>
        <b class="place">${place}</b>${nameOf(who)}<b>${figure(count)}</b>
      </li>`;
    const rows = top.map((leader) => row(figure(leader.place), leader, leader.count, leader.isYou));
    const { player } = this.visit.person!;
    if (player && yours && !top.some(({ isYou }) => isYou)) rows.push(row('…', player, yours, true));
    return html`<div class="fields" @change=${choose}>
        <select name="statistic" aria-label=${say('leaders')}>
          ${STATISTICS.map((name) => html`<option value=${name} ?selected=${name === statistic}>${this.visit.game.message(name)}</option>`)}
        </select>
        <select name="span" aria-label=${say('season')}>
          <option value="inSeason">${isolated(this.#leaders.season)}</option>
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
