// Reads a contest, and shows how it stands.
import { html } from 'lit';
import type { Person } from '../keeping/person.ts';
import type { ContestBoard } from '../line/api.ts';
import type { Complain, Refusal } from '../line/server.ts';
import { isolated } from '../shell/parts.ts';
import type { Words } from '../shell/words.ts';
import { leadersView } from '../views/rows.ts';

export interface StandingsClient {
  slug: string;
  words: Words;
  /** As the host has typed it. */
  id(): string | undefined;
  reader(): Person | undefined;
  complain: Complain;
  changed(): void;
}

export class Standings {
  /** As this reader last read it. */
  board?: ContestBoard;
  readonly #client: StandingsClient;
  #readings = 0;

  constructor(client: StandingsClient) {
    this.#client = client;
  }

  /** What was read is of another reader's. */
  forget(): void {
    this.board = undefined;
    this.#readings++;
  }

  /** It throws if it is worth trying again, and what was read before then stays. */
  async load(): Promise<void> {
    const { slug, id, reader, complain, changed } = this.#client;
    const [wanted, person, reading] = [`${id() ?? ''}`.trim().toLowerCase(), reader(), ++this.#readings];
    let board: ContestBoard | undefined;
    try {
      if (wanted) board = await person?.look<ContestBoard>(`contests/${encodeURIComponent(wanted)}`);
    } catch (problem) {
      if ((problem as Refusal).mayPass !== false) throw problem;
      complain('bad-input', `The arcade has no contest "${wanted}". Copy the lines from its admin page again.`);
    }
    if (board && board.contest.game !== slug) {
      complain('bad-input', `The contest "${wanted}" is of ${board.contest.game}, and this game is ${slug}.`);
      board = undefined;
    }
    if (reading === this.#readings) this.board = board;
    changed();
  }

  /** One sentence, for a contest that isn't open. */
  get news(): string | undefined {
    const [{ say, date }, { contest, draw }] = [this.#client.words, this.board!];
    const name = isolated(contest.name);
    if (draw?.winners.some(({ isYou }) => isYou)) return say('youWon', name);
    if (contest.stage === 'before') return say('contestBegins', name, date(contest.firstDay));
    if (contest.stage !== 'open') return say('contestEnded', name);
  }

  /** `own` is what the reader can do, which goes above the rows. */
  view(own?: unknown): unknown {
    const [{ words, reader }, { contest, top, around, draw }] = [this.#client, this.board!];
    const { say, date } = words;
    const rules = [say(contest.scoring === 'sum' ? 'sumCounts' : 'bestCounts')];
    if (contest.winners && !draw) rules.push(say('drawAbout'));
    const drawAddress = `${reader()!.server!.url}draw.html?contest=${encodeURIComponent(contest.id)}`;
    return html`<p class="yesterday">
        <b>${this.news ?? `${date(contest.firstDay)} – ${date(contest.lastDay)}`}</b>
        ${rules.join(' ')}
      </p>
      ${own}
      ${
        draw &&
        html`<h3>${say('drawWinners')}</h3>
          <ol class="rows" part="rows">
            ${draw.winners.map(
              ({ name, lot, isYou }) =>
                html`<li part="row" class=${isYou ? 'you' : ''}><bdi class="name">${name ?? lot}</bdi></li>`,
            )}
          </ol>`
      }
      ${
        top.length
          ? html`<h3>${say('topScores')}</h3>
              ${leadersView(top, around, words)}`
          : ''
      }
      <p class="aside">${say('entrants', contest.entrants)}</p>
      <p class="aside">${say('proves')}</p>
      ${contest.winners ? html`<a part="button quiet" href=${drawAddress} target="_blank">${say('checkDraw')}</a>` : ''}`;
  }
}
