// What a player in a room sees: its page, and what it adds to the game's result and lays over its match.
import { html } from 'lit';
import type { Panel } from '../shell/panel.ts';
import { linkLine, linkTo } from '../shell/parts.ts';
import type { OnlineGame } from './api.ts';
import type { Connection } from './connection.ts';
import { absentWinner, lastResult, line, waiting } from './news.ts';
import { roster, seated, youIn } from './people.ts';
import { OwnersFields, rulesLine } from './rules.ts';
import type { RoomWords } from './words.ts';

export interface RoomActions {
  /** Starts the next match, or asks for a seat in one, or shows who is waited for. */
  playOn(): unknown;
  /** To the match under way. */
  goBack(): unknown;
}

export function button(label: string, press: () => unknown, part = ''): unknown {
  return html`<button part="button ${part}" ?data-first=${part === 'primary'} @click=${press}>${label}</button>`;
}

export class RoomViews {
  readonly #fields: OwnersFields;
  #redraw?: ReturnType<typeof setTimeout>;

  constructor(
    readonly panel: Panel,
    readonly words: RoomWords,
    readonly actions: RoomActions,
  ) {
    this.#fields = new OwnersFields(panel, words);
  }

  page(connection: Connection): unknown {
    const { panel, words, actions } = this;
    const [{ say }, { summary, isUp, isInMatch }] = [words, connection];
    const connecting = line(!isUp && say('connecting'), 'empty');
    if (!summary) return connecting;
    const { room, isYours, isQuick, isPlaying, last } = summary;
    const mayPlayOn = isQuick ? !youIn(summary)?.isReady : isYours && !isPlaying;
    const stop = (): unknown => panel.attempt(() => connection.order({ order: 'stop' }), words.explain);
    const news = isPlaying ? '' : lastResult(summary, say);
    const link = linkTo(panel.game.challengeUrl, 'room', room);
    return [
      connecting,
      html`<p class="news" role="status" .textContent=${news}></p>`,
      isQuick ? '' : [html`<p>${say('shareLink')}</p>`, linkLine(link, say('link'), say('copyLink'), say('copied'))],
      roster(seated(summary), say),
      line(this.#countdown(connection) || waiting(summary, say), 'empty'),
      isYours && !isPlaying ? this.#fields.rules(connection) : '',
      rulesLine({ ...summary, counts: summary.counts || news.endsWith(say('uncounted')) }, say),
      isInMatch ? button(say('toMatch'), actions.goBack, 'primary') : '',
      mayPlayOn
        ? button(say(isPlaying ? 'quickMatch' : last ? 'again' : 'start'), actions.playOn, isInMatch ? '' : 'primary')
        : '',
      isYours && isPlaying ? button(say('stop'), stop) : '',
      isYours ? this.#fields.turn(connection) : '',
    ];
  }

  /** Under the facts of an online match's result. */
  result(connection: Connection): unknown {
    const [{ say }, summary] = [this.words, connection.summary!];
    return [
      line(absentWinner(summary) && lastResult(summary, say)),
      rulesLine({ ...summary, counts: summary.isPlaying ? summary.counts : summary.last?.counts !== false }, say),
      line(this.#countdown(connection) || waiting(summary, say)),
      button(say('again'), this.actions.playOn, 'primary again'),
    ];
  }

  /** Over the game: whose toy is whose, among those who are still in. */
  overlay(connection: Connection): unknown {
    const [{ say }, { summary, isUp, isInMatch }] = [this.words, connection];
    const { phase, round } = this.panel.game as OnlineGame;
    if (!summary || this.panel.page) return;
    if (youIn(summary)?.isReady && summary.isQuick) return line(this.#countdown(connection), 'banner');
    if (!isInMatch || (phase !== 'playing' && phase !== 'watching')) return;
    const stillIn = summary.people.filter(({ seat }) => round?.fighters[seat!]?.alive);
    return isUp ? roster(stillIn, say) : html`<p class="banner high" role="status">${say('connecting')}</p>`;
  }

  #countdown({ startsAt }: Connection): string {
    if (!startsAt) return '';
    const ms = Math.max(1, startsAt - performance.now());
    clearTimeout(this.#redraw);
    if (ms > 1000) this.#redraw = setTimeout(this.panel.draw, ms % 1000);
    return this.words.say('startsIn', Math.ceil(ms / 1000));
  }
}
