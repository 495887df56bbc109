// Reads and shows one game's boards: everyone's or a league's, for any day.
import { html } from 'lit';
import type { Person } from '../keeping/person.ts';
import type { Board, League, LeagueBoard, Row } from '../line/api.ts';
import type { Refusal } from '../line/server.ts';
import { Icon, icon, isolated } from '../shell/parts.ts';
import { dateOf, type Words } from '../shell/words.ts';
import { leadersView, rowsView } from './rows.ts';

const DAY_MS = 86_400_000;

const isoOf = (day: number, later = 0): string => new Date(+dateOf(day) + later * DAY_MS).toISOString().slice(0, 10);

export class Boards {
  /** With none, today. */
  day?: number;
  /** A league's id. With none, or an empty one, everyone's board. */
  league?: string;
  board?: Board;
  table?: LeagueBoard;
  /** Why the last reading failed. What was read before stays on show. */
  problem = '';
  #leagues: League[] = [];
  #readings = 0;

  constructor(
    readonly slug: string,
    readonly reader: () => Person | undefined,
    readonly words: Words,
    readonly changed: () => void,
  ) {}

  get title(): string {
    const { board, table, words } = this;
    return table?.league.name ?? (board && board.day !== board.today ? words.date(board.day) : words.say('board'));
  }

  /** What was read is of another reader's. */
  forget(): void {
    this.board = this.table = undefined;
    this.#leagues = [];
    this.#readings++;
  }

  async load(): Promise<void> {
    const [person, reading] = [this.reader(), ++this.#readings];
    if (!person) return;
    const path = `daily/${encodeURIComponent(this.slug)}${this.day ? `?day=${this.day}` : ''}`;
    let problem = '';
    // Everyone's board stands in for a league that has gone.
    const gone = (refusal: Refusal): undefined => {
      if (refusal.mayPass !== false) throw refusal;
      problem = this.words.explain(refusal);
    };
    try {
      const [board, table, own] = await Promise.all([
        person.ask<Board>('GET', path),
        this.league
          ? person.ask<LeagueBoard>('GET', `leagues/${encodeURIComponent(this.league)}/${path}`).catch(gone)
          : undefined,
        (await person.token()) ? person.ask<{ leagues: League[] }>('GET', 'leagues').catch(gone) : undefined,
      ]);
      if (reading === this.#readings) [this.board, this.table, this.#leagues] = [board, table, own?.leagues ?? []];
    } catch (refusal) {
      problem = this.words.explain(refusal);
    }
    if (reading === this.#readings) this.problem = problem;
    this.changed();
  }

  view(buttons?: (row: Row) => unknown): unknown {
    const { board, table, words, problem } = this;
    return html`<p class="problem" role="alert">${problem}</p>
      ${
        board
          ? [
              this.#leaguePicker(),
              this.#dayPicker(board),
              table ? this.#leagueView(table, buttons) : this.#dayView(board, buttons),
            ]
          : html`<p class="empty">${problem ? '' : words.say('loading')}</p>`
      }`;
  }

  #leaguePicker(): unknown {
    const [shown, { say }] = [this.table?.league, this.words];
    const leagues =
      shown && !this.#leagues.some(({ id }) => id === shown.id) ? [shown, ...this.#leagues] : this.#leagues;
    const pick = ({ target }: Event): unknown => ((this.league = (target as HTMLSelectElement).value), this.load());
    if (!leagues.length) return '';
    return html`<select aria-label=${say('league')} @change=${pick}>
      ${[{ id: '', name: say('everyone') }, ...leagues].map(
        ({ id, name }) => html`<option value=${id} .selected=${id === (this.league ?? '')}>${name}</option>`,
      )}
    </select>`;
  }

  #dayPicker({ day, today, firstDay }: Board): unknown {
    const [{ say }, first] = [this.words, firstDay ?? today];
    const show = (iso: string): void => {
      const wanted = +iso.replaceAll('-', '');
      // A date that is being typed passes through many others.
      if (!(wanted >= first && wanted <= today)) return;
      this.day = wanted === today ? undefined : wanted;
      void this.load();
    };
    const step = (by: number, label: 'earlier' | 'later', sign: Icon, isLast: boolean): unknown =>
      html`<button
        part="button"
        aria-label=${say(label)}
        aria-disabled=${isLast}
        @click=${() => show(isoOf(this.day ?? today, by))}
      >
        ${icon(sign)}
      </button>`;
    if (first >= today) return '';
    return html`<div class="line days">
      ${step(-1, 'earlier', Icon.Earlier, day <= first)}
      <input
        type="date"
        aria-label=${say('day')}
        min=${isoOf(first)}
        max=${isoOf(today)}
        .value=${isoOf(day)}
        @change=${({ target }: Event) => show((target as HTMLInputElement).value)}
      />
      ${step(1, 'later', Icon.Later, day >= today)}
    </div>`;
  }

  #dayView({ top, around, day, today, players, yesterday }: Board, buttons?: (row: Row) => unknown): unknown {
    const { say } = this.words;
    // Until its board has closed, a late round may yet win.
    const { winner, you } = (day === today && yesterday?.isFinal && yesterday) || {};
    const winnerName = winner && isolated(winner.name + (winner.mark ? ` #${winner.mark}` : ''));
    return [
      winner
        ? html`<p class="yesterday">
            ${say('wonYesterday', winnerName!, winner.score)}
            ${you && html`<b>${say('yourFinal', you.place, yesterday!.players)}</b>`}
          </p>`
        : '',
      top.length
        ? [leadersView(top, around, this.words, buttons), html`<p class="aside">${say('players', players)}</p>`]
        : html`<p class="empty">${say('emptyDay')}</p>`,
    ];
  }

  #leagueView({ league, rows, week }: LeagueBoard, buttons?: (row: Row) => unknown): unknown {
    const { words } = this;
    return html`${rows.length ? rowsView(rows, words, buttons) : html`<p class="empty">${words.say('emptyDay')}</p>`}
      <p class="aside">${words.say('members', league.members)}</p>
      ${
        week.rows.length
          ? html`<h3>${words.say('week', words.date(week.from), words.date(week.to))}</h3>
              ${rowsView(week.rows, words)}`
          : ''
      }`;
  }
}
