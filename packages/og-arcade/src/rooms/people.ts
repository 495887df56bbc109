// Who is in a room, each with the colour of their toy.
import { html } from 'lit';
import type { Named } from '../line/api.ts';
import { isolated, nameOf } from '../shell/parts.ts';
import type { Member, Summary } from './api.ts';
import type { Say } from './words.ts';

/** The colour of each seat's toy. */
export const TOYS = '#2f86f0 #5dba3a #fb922c #a06a3f #ffcb2b #f59ab5 #8497ad #9a6be0 #1d7580 #fffef8'.split(' ');

/** A name as it goes in a sentence. */
export function spoken({ name, mark }: Named): string {
  return isolated(name) + (mark ? ` ${isolated(`#${mark}`)}` : '');
}

export function ownerOf({ owner, ownerMark }: Summary): string {
  return spoken({ name: owner, mark: ownerMark });
}

export function youIn({ people }: Summary): Member | undefined {
  return people.find(({ isYou }) => isYou);
}

/** Between matches, each is shown in the seat that they would take. */
export function seated({ people, isPlaying }: Summary): Member[] {
  if (isPlaying) return people;
  let taken = 0;
  return people
    .filter(({ isHere }) => isHere)
    .map((member) => ({ ...member, seat: member.isReady && taken < TOYS.length ? taken++ : null }));
}

export function roster(members: Member[], say: Say): unknown {
  return html`<ul class="people">
    ${members.map((member) => {
      const { seat, isHere, isYou, isReady } = member;
      // One who hasn't asked for the next quick match may yet do so.
      const note = isHere ? seat === null && isReady && say('watching') : say('away');
      return html`<li class=${isYou ? 'you' : ''} .style=${`--toy:${TOYS[seat!] ?? 'none'}`}>
        ${nameOf(member)}${note ? html`<i>${note}</i>` : ''}
      </li>`;
    })}
  </ul>`;
}
