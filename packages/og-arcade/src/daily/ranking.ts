// Makes the game's day the arcade's, and its first rounds of that day ranked ones.
import { hear, type RoundEnd } from '../game.ts';
import { holdPlay } from '../hold-play.ts';
import { Round } from '../keeping/rounds.ts';
import { watchStorage } from '../keeping/storage.ts';
import type { Visit } from '../visit.ts';
import { Today } from './today.ts';

/** How long a press of Play waits for the arcade's first answer. */
const HOLD_MS = 4000;

export class Ranking {
  readonly today: Today;
  /** The round under way or on the result, if it used an attempt. */
  round?: Round;
  /** Why that round isn't ranked, if the page knows without asking. */
  reason?: string;
  readonly #visit: Visit;
  /** The rounds that this page has played, or found waiting, and must tell the host of. */
  readonly #awaited = new Set<string>();
  readonly #release: () => void;

  constructor(visit: Visit) {
    const { game, signal } = (this.#visit = visit);
    // A press that comes before the day is known would start a round that can't be ranked.
    this.#release = holdPlay(visit, HOLD_MS);
    this.today = new Today(visit, () => this.apply());
    game.daily ||= true;
    visit.on('person', () => this.today.rounds.forEach(({ id, waits }) => waits && this.#awaited.add(id)));
    hear(game, 'og-level-start', signal, ({ ranked }) => this.#started(ranked));
    hear(game, 'og-round-end', signal, (end) => this.#ended(end));
    hear(game, 'og-phase', signal, ({ phase, previous }) => {
      this.apply();
      if (phase === 'home' && previous !== 'loading') void this.today.read();
    });
    watchStorage(signal, (key) => {
      if (key.includes(':round:')) this.apply();
      if (key.endsWith(':verdict')) void this.today.read();
    });
    signal.addEventListener('abort', () => (game.dailyRound = game.attempts = undefined));
  }

  /** Tells the game of the day as it now stands. The game takes the same value again as no change. */
  apply(): void {
    const { game, panel, signal } = this.#visit;
    const { day, zone, attemptsLeft, isAwaited } = this.today;
    if (signal.aborted) return;
    const hasChoice = 'layout' in game;
    // A player who may choose the layout gets that choice back once there is no more to rank.
    const counts = day && game.seed === undefined && (attemptsLeft || !hasChoice);
    Object.assign(game, {
      ...(zone && { daily: zone }),
      ...(day && (hasChoice ? { layout: counts ? day.edition : undefined } : { edition: day.edition })),
      dailyRound: day && { date: day.day, block: day.seed },
      attempts: counts ? attemptsLeft : undefined,
    });
    if (day || !isAwaited) this.#release();
    this.#announce();
    panel.draw();
  }

  #started(ranked?: boolean): void {
    const { person, slug, courier, game } = this.#visit;
    const { day, attemptsLeft } = this.today;
    const { date, block } = game.dailyRound ?? {};
    this.round = undefined;
    this.reason = !day
      ? 'noDay'
      : courier.refusesGuests
        ? 'no-guests'
        : attemptsLeft
          ? 'otherRound'
          : 'no-attempts-left';
    if (!person) return;
    person.intend();
    this.today.keep();
    if (!ranked || !day || block === undefined || game.mode !== 'random') return;
    this.reason = undefined;
    this.round = Round.begin(person, { game: slug, day: date!, seed: block, beganMs: Date.now() });
    void courier.send();
  }

  #ended({ mode, block, outcome, speed, replay }: RoundEnd): void {
    const { round, today } = this;
    if (mode !== 'random') this.reason = undefined;
    else if (speed) this.reason = 'slowed';
    else if (round) this.reason = outcome !== 'complete' ? 'not-complete' : replay ? undefined : 'too-long';
    else if (today.day && block !== today.day.seed && this.reason !== 'noDay') this.reason = 'otherRound';
    if (round && !this.reason) {
      this.#awaited.add(round.id);
      round.finish(replay);
    }
    void this.#visit.courier.send();
  }

  #announce(): void {
    const { slug, outlet } = this.#visit;
    for (const { id, verdict, start } of this.today.rounds) {
      if (!verdict || !this.#awaited.delete(id)) continue;
      if ('place' in verdict) outlet.emit('og-ranked', { gameId: `game-${slug}`, day: start.day, ...verdict });
    }
  }
}
