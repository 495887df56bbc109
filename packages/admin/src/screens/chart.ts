// One number by day: a chart for the eye, and a table for screen readers.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Day } from '../line/types.ts';
import { theme } from '../ui/looks.ts';
import type { View } from '../ui/redraw.ts';
import { date, figure, language, say, shortDate } from '../ui/words.ts';
import type { Bars } from './bars.ts';

class DayChart extends HTMLElement {
  declare bars: Bars;
  #chart?: { destroy(): void };

  async connectedCallback(): Promise<void> {
    const module = await import('./bars.ts').catch(() => undefined);
    // If the line was cut, the table is shown in its place.
    this.toggleAttribute('failed', !module);
    if (this.isConnected) this.#chart = module?.drawBars(this.appendChild(document.createElement('canvas')), this.bars);
  }

  disconnectedCallback(): void {
    this.#chart?.destroy();
  }
}
customElements.define('day-chart', DayChart);

export function chart(days: Day[], measure: 'players' | 'rounds' | 'returned'): View {
  const bars = { labels: days.map(({ day }) => shortDate(day)), values: days.map((day) => day[measure]), figure };
  return html`<section class="card ${measure}">
    <h2>${say(measure)}</h2>
    <p class="soft">${say(`${measure}About`)}</p>
    ${keyed(`${language} ${theme()} ${bars.labels} ${bars.values}`, html`<day-chart aria-hidden="true" .bars=${bars}></day-chart>`)}
    <div class="unseen">
      <table>
        <thead>
          <tr>
            <th scope="col">${say('day')}</th>
            <th scope="col">${say(measure)}</th>
          </tr>
        </thead>
        <tbody>
          ${days.map(
            (day) =>
              html`<tr>
                <th scope="row">${date(day.day)}</th>
                <td>${figure(day[measure])}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
  </section>`;
}
