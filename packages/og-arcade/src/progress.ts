// Gives the game its player's save, keeps each new one, and says when nothing is keeping it.
import { html } from 'lit';
import { hear, mergeOf, type Save } from './game.ts';
import type { Person } from './keeping/person.ts';
import { named, Saves } from './keeping/saves.ts';
import { hasRoom, isBlocked, isKept, watchStorage } from './keeping/storage.ts';
import { persistently } from './line/patience.ts';
import type { Refusal } from './line/server.ts';
import type { Visit } from './visit.ts';

/** Gives the view of the warning. */
export function keepProgress(visit: Visit): () => unknown {
  const { game, slug, signal, courier, outlet, words, panel } = visit;
  const savesOf = (person: Person): Saves => new Saves(person, slug, mergeOf(game));
  /** With a server, nothing is stored of someone who only looks. */
  const mayStore = (person: Person): boolean => !outlet.server || person.hasBegun;
  let lacksRoom = false;

  function give(save: Save | null): void {
    game.state = named(save, visit.person!.id);
    if (save) outlet.emit('og-loaded', {});
  }

  function keep(person: Person, save: Save | null): void {
    savesOf(person).keep(save);
    lacksRoom = false;
    void courier.send();
  }

  const fetch = persistently(signal, async () => {
    const { person } = visit;
    if (!person?.isPlayer || !(await person.token())) return;
    try {
      const { state } = await savesOf(person).fetch();
      if (state && person === visit.person) give(state);
      void courier.send();
    } catch (problem) {
      if ((problem as Refusal).mayPass !== false) throw problem;
      if ((problem as Refusal).reason === 'unreadable') courier.refuse(savesOf(person), problem as Refusal);
    }
    panel.draw();
  });

  visit.on('person', () => {
    const person = visit.person!;
    game.player = person.id;
    give(savesOf(person).load());
    lacksRoom = mayStore(person) ? !hasRoom() : isBlocked();
  });
  visit.on('refresh', fetch);
  watchStorage(
    signal,
    (key) => visit.person && key === savesOf(visit.person).key && give(savesOf(visit.person).load()),
  );
  hear(game, 'og-level-start', signal, () => {
    if (!visit.person) return;
    visit.person.intend();
    keep(visit.person, game.state);
  });
  hear(game, 'og-state-change', signal, ({ state }) => {
    // The game may send a last one for a player who has just left.
    const owner = visit.people.all.find(({ id }) => id === state.extra?.player);
    if (owner && mayStore(owner)) keep(owner, state);
  });

  return () => {
    const { person } = visit;
    if (!person) return;
    const isRefused = [...courier.refused].some((key) => key.startsWith(person.key('')));
    const isOnServer = person.canReturn && !courier.isHeldUp && !courier.refusesGuests && !isRefused;
    const isHere = !lacksRoom && isKept(savesOf(person).key);
    const warning = !isHere && !isOnServer ? 'notSaving' : isRefused && 'saveRefused';
    return warning && panel.themed('', html`<p class="notice" part="notice" role="alert">${words.say(warning)}</p>`);
  };
}
