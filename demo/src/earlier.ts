// Carries what the site's first release stored into the keys of <og-arcade>, as the browser's first player's.
import type { Merge } from '../../packages/og-arcade/src/game.ts';
import { FIRST, Person } from '../../packages/og-arcade/src/keeping/person.ts';
import { Round } from '../../packages/og-arcade/src/keeping/rounds.ts';
import { Saves } from '../../packages/og-arcade/src/keeping/saves.ts';
import { copiesOf, isKept, PREFIX } from '../../packages/og-arcade/src/keeping/storage.ts';
import { Server } from '../../packages/og-arcade/src/line/server.ts';
import { CATALOGUE } from './catalogue.ts';

/** It needs no more room than it had, and stays where it was if that fails. */
function rename(from: string, to: string): void {
  const text = localStorage.getItem(from);
  if (text === null || copiesOf(to).length) return;
  localStorage.removeItem(from);
  try {
    localStorage.setItem(PREFIX + to, text);
  } catch {
    localStorage.setItem(from, text);
  }
}

function carryHandIns(person: Person, game: string): void {
  const key = `${game}:hand-ins`;
  const rounds = Object.entries<string>(JSON.parse(localStorage.getItem(key) ?? '{}'));
  if (rounds.every(([ticket, replay]) => Round.adopt(person, game, ticket, replay).isKept))
    localStorage.removeItem(key);
}

/** A save that couldn't simply be moved is merged, which needs its game. */
function carrySave(saves: Saves): void {
  const key = `${saves.game}:state`;
  rename(key, saves.key);
  const text = localStorage.getItem(key);
  if (text === null || !saves.merge) return;
  saves.keep(saves.merge(text, null));
  if (isKept(saves.key)) localStorage.removeItem(key);
}

/** `merge` is that of the game named. */
export function carryOver(game?: string, merge?: Merge): void {
  const person = new Person(FIRST, {
    server: new Server(new URL('.', location.href).href, () => {}),
    language: () => 'en',
  });
  for (const { slug } of CATALOGUE) {
    const saves = new Saves(person, slug, slug === game ? merge : undefined);
    for (const carry of [() => carrySave(saves), () => carryHandIns(person, slug)]) {
      try {
        carry();
      } catch {
        // Storage is blocked, or this can't be read, and so it stays as it is.
      }
    }
  }
}
