// What the game's home screen and its result say of the board: the player's place, or why there is none.
import { html } from 'lit';
import { Icon, icon } from '../shell/parts.ts';
import type { Visit } from '../visit.ts';
import type { Ranking } from './ranking.ts';

/** A round that was refused after its player had gone on is told of at home, for this long or until their next. */
const NEWS_MS = 2 * 86_400_000;

export function standing(
  visit: Visit,
  ranking: Ranking,
  openBoard: (day?: number) => void,
  openName: () => void,
): unknown {
  const { game, words, courier, person } = visit;
  const { say, why } = words;
  const { today } = ranking;
  const [isResult, rounds] = [game.phase === 'result', today.rounds];
  if (!isResult && game.phase !== 'home') return;
  const round = isResult ? ranking.round : rounds.at(-1);
  const verdict = round?.isFinished ? round.verdict : undefined;
  const waiting = rounds.filter(({ waits }) => waits);
  let place = today.board?.you && { place: today.board.you.place, players: today.board.players };
  let news = '';

  if (isResult && ranking.reason) {
    news = `${why(ranking.reason)} ${place ? say('forBest', today.board!.you!.score) : ''}`.trim();
  } else if (waiting.length && !(isResult && verdict)) {
    news = say(!courier.isHeldUp ? 'sending' : waiting.every(({ isKept }) => isKept) ? 'waits' : 'waitsUnkept');
    if (isResult) place = undefined;
  } else if (verdict && 'reason' in verdict) {
    if (Date.now() - round!.start.beganMs < NEWS_MS)
      news = why(verdict.reason === 'other-setup' ? 'otherRound' : verdict.reason);
  } else if (verdict && isResult) {
    place = verdict;
    if (round!.start.day !== today.day?.day) news = say('forDay', words.date(round!.start.day));
    else if (verdict.best > verdict.score) news = say('forBest', verdict.best);
  } else if (!isResult && !today.day && !today.isAwaited) {
    news = say('offline');
  } else if (!isResult && today.day && !today.attemptsLeft && 'layout' in game) {
    news = why(courier.refusesGuests ? 'no-guests' : 'no-attempts-left');
  }

  const name = person?.player?.name;
  return html`<p role="status">${news}</p>
    <div class="line">
      <button
        part="button"
        class=${isResult && place ? 'placed' : ''}
        @click=${() => openBoard(place === verdict ? round?.start.day : undefined)}
      >
        ${icon(Icon.Cup)}${place ? say('placed', place.place, place.players) : say('board')}
      </button>
      ${
        name &&
        html`<button part="button" class="who" aria-label=${say('playingAs', name)} @click=${openName}>
          <bdi>${name}</bdi>${icon(Icon.Pencil)}
        </button>`
      }
    </div>`;
}
