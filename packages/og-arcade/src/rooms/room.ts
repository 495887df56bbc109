// A room's page: its link, who is in it, and its owner's controls.
import { html } from 'lit';
import { linkLine, submitted } from '../shell/parts.ts';
import type { Summary } from './api.ts';
import type { RoomWords } from './words.ts';

export interface RoomActions {
  say: RoomWords['say'];
  /** The room's own. */
  link: string;
  order(order: object): Promise<void>;
  /** To the match under way. */
  goBack(): void;
  redraw(): void;
}

type Options = [value: string, name: string][];

// prettier-ignore
const EFFECTS = [
  'thunder', 'ice', 'hidden', 'fragile', 'jelly', 'pulse', 'golden', 'explosive', 'magnetic',
  'slow', 'fast', 'grounded', 'dark', 'ghost', 'lightning', 'shockwave', 'updraft',
] as const;
/** The colour of each seat's toy. */
export const TOYS = '#2f86f0 #5dba3a #fb922c #a06a3f #ffcb2b #f59ab5 #8497ad #9a6be0 #1d7580 #fffef8'.split(' ');
const SEATS = TOYS.length;
const NOTICE_MS = 2000;

/** The rules that this page offers, each with its default. The route takes all that the element's `rules` does. */
const RULES = {
  fighters: [6, [2, 3, 4, 5, 6, 7, 8, 9, 10]],
  botSkill: ['normal', ['easy', 'normal', 'hard']],
  theme: ['random', ['random', 'simple', 'classic', 'ember', 'crystal', 'desert']],
  huntSeconds: [20, [5, 10, 20, 30]],
} as const;

/** The button that has just done its work says so for a moment. */
let done: 'fixed' | undefined;

function notice(what: typeof done, redraw: () => void): void {
  done = what;
  redraw();
  if (what) setTimeout(notice, NOTICE_MS, undefined, redraw);
}

function select(name: string, label: string, options: Options, chosen = ''): unknown {
  return html`<label
    >${label}<select name=${name}>
      ${options.map(([value, text]) => html`<option value=${value} ?selected=${value === chosen}>${text}</option>`)}
    </select></label
  >`;
}

/** Between matches, each is shown in the seat that they would take. */
function seated({ people, isPlaying }: Summary): Summary['people'] {
  if (isPlaying) return people;
  return people.filter(({ isHere }) => isHere).map((person, seat) => ({ ...person, seat: seat < SEATS ? seat : null }));
}

export function roster(summary: Summary, say: RoomWords['say']): unknown {
  return html`<ul class="people">
    ${seated(summary).map(
      ({ name, seat, isHere, isYou }) =>
        html`<li
          class=${isYou ? 'you' : ''}
          data-seat=${seat ?? ''}
          .style=${`--toy: ${TOYS[seat ?? SEATS] ?? 'none'}`}
        >
          <bdi>${name}</bdi
          >${seat === null ? html`<i>${say('watching')}</i>` : isHere ? '' : html`<i>${say('away')}</i>`}
        </li>`,
    )}
  </ul>`;
}

function rulesOf({ currentTarget }: Event): object {
  const fields = [...new FormData((currentTarget as Element).closest('form')!)];
  return Object.fromEntries(fields.map(([name, value]) => [name, +value || value]));
}

function rulesForm({ rules }: Summary, { order, say }: RoomActions): unknown {
  const fields = Object.entries(RULES).map(([name, [initial, choices]]) => {
    const chosen = (rules[name] ?? initial) as (typeof choices)[number];
    const all = [...new Set([...choices, chosen])];
    const options: Options = all.map((value) => [`${value}`, typeof value === 'number' ? `${value}` : say(value)]);
    return select(name, say(name as keyof typeof RULES), options, `${chosen}`);
  });
  // The rules go with the start, so that no choice can be overtaken by it.
  const start = (event: Event): unknown => {
    event.preventDefault();
    return order({ order: 'start', rules: { ...rules, ...rulesOf(event) } });
  };
  return html`<form class="fields" @submit=${start}>
    ${fields}<button part="button primary" data-first>${say('start')}</button>
  </form>`;
}

/** Nobody has a seat until the match starts, so only then can a hunter be named. */
function turnForm(summary: Summary, { order, redraw, say }: RoomActions): unknown {
  const wheel: Options = [['', say('wheel')]];
  const people: Options = seated(summary).flatMap(({ seat, name }) => (seat === null ? [] : [[`${seat}`, name]]));
  const fix = async ({ hunter, effect }: Record<string, string>): Promise<void> => {
    await order({ order: 'next-turn', hunters: hunter ? [+hunter] : [], effects: effect ? [effect] : undefined });
    notice('fixed', redraw);
  };
  return html`<details>
    <summary>${say('nextTurn')}</summary>
    <form class="fields" @submit=${submitted(fix)}>
      ${summary.isPlaying ? select('hunter', say('hunter'), [...wheel, ...people]) : ''}
      ${select('effect', say('effect'), [...wheel, ...EFFECTS.map((effect): Options[number] => [effect, say(effect)])])}
      <button part="button">${say(done === 'fixed' ? done : 'fix')}</button>
    </form>
  </details>`;
}

export function waiting({ owner, isOwnerHere }: Summary, say: RoomWords['say']): string {
  return say(isOwnerHere ? 'waitingFor' : 'ownerAway', `\u2068${owner}\u2069`);
}

export function roomView(summary: Summary, actions: RoomActions): unknown {
  const [{ isYours, isPlaying }, { say, link }] = [summary, actions];
  const underWay = html`<div class="line">
    <button part="button primary" @click=${actions.goBack}>${say('toMatch')}</button>
    ${isYours ? html`<button part="button" @click=${() => actions.order({ order: 'stop' })}>${say('stop')}</button>` : ''}
  </div>`;
  return html`<p>${say('shareLink')}</p>
    ${linkLine(link, say('link'), say('copyLink'), say('copied'))}${roster(summary, say)}
    ${isPlaying ? underWay : isYours ? rulesForm(summary, actions) : html`<p class="empty">${waiting(summary, say)}</p>`}
    ${isYours ? turnForm(summary, actions) : ''}`;
}
