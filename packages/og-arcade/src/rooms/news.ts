// What a room has to tell, as sentences. One that doesn't apply is empty.
import { html } from 'lit';
import type { Summary } from './api.ts';
import { ownerOf, spoken } from './people.ts';
import type { Say } from './words.ts';

/** The person whose toy was the last one standing, if their bot had the controls. */
export function absentWinner({ last }: Summary): { isYou: boolean } | undefined {
  return last?.people.find(({ won }, seat) => seat === last.winner && !won);
}

export function lastResult({ last }: Summary, say: Say): string {
  if (!last) return '';
  if (last.stoppedBy) return say(last.stoppedBy === 'owner' ? 'ownerStopped' : 'adminStopped');
  if (last.winner === null) return '';
  const winner = last.people[last.winner];
  const result = winner ? say(winner.won ? 'won' : 'botsWin', spoken(winner)) : say('botWon');
  return last.counts ? result : `${result} ${say('uncounted')}`;
}

export function waiting(summary: Summary, say: Say): string {
  const { isYours, isQuick, isPlaying, isOwnerHere } = summary;
  return isYours || isQuick || isPlaying ? '' : say(isOwnerHere ? 'waitingFor' : 'ownerAway', ownerOf(summary));
}

export function line(text: unknown, className = 'aside'): unknown {
  return text ? html`<p class=${className}>${text}</p>` : '';
}
