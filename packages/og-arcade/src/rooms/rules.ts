// A room's rules: the line that tells everyone of them, and the owner's fields for them and for the next turn.
import { html } from 'lit';
import type { Panel } from '../shell/panel.ts';
import { submitted } from '../shell/parts.ts';
import type { Rules, Summary } from './api.ts';
import type { Connection } from './connection.ts';
import { line } from './news.ts';
import { seated, spoken } from './people.ts';
import type { RoomWords, Say } from './words.ts';

type Option = [value: string | number, name: string];

// prettier-ignore
const EFFECTS = [
  'thunder', 'ice', 'hidden', 'fragile', 'jelly', 'pulse', 'golden', 'explosive', 'magnetic',
  'slow', 'fast', 'grounded', 'dark', 'ghost', 'lightning', 'shockwave', 'updraft',
] as const;

/** The rules that this page offers, each with its default. The route takes all that the element's `rules` does. */
const RULES = {
  fighters: [6, [2, 3, 4, 5, 6, 7, 8, 9, 10]],
  botSkill: ['normal', ['easy', 'normal', 'hard']],
  theme: ['random', ['random', 'simple', 'classic', 'ember', 'crystal', 'desert']],
  huntSeconds: [20, [5, 10, 20, 30]],
} as const;
type Name = keyof typeof RULES;
type Value = (typeof RULES)[Name][1][number];
const NAMES = Object.keys(RULES) as Name[];
const NOTICE_MS = 2000;

const valueOf = (rules: Rules, name: Name): Value => (rules[name] ?? RULES[name][0]) as Value;
const worded = (value: Value, say: Say): string => (typeof value === 'number' ? `${value}` : say(value));

/** Those that aren't the default, and whether the match counts. */
export function rulesLine({ rules, counts, isPlaying }: Summary, say: Say): unknown {
  const changed = NAMES.filter((name) => valueOf(rules, name) !== RULES[name][0]);
  const told = changed.map((name) => `${say(name)}: ${worded(valueOf(rules, name), say)}`);
  return [line(!isPlaying && told.join(' · ')), line(!counts && say('uncounted'))];
}

function select(name: string, label: string, options: Option[], chosen?: Value): unknown {
  return html`<label
    >${label}<select name=${name}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
    </select></label
  >`;
}

export class OwnersFields {
  /** Rules that are on their way to the server. */
  #draft?: Rules;
  /** The button says so for a moment. */
  #isFixed = false;

  constructor(
    readonly panel: Panel,
    readonly words: RoomWords,
  ) {}

  /** A choice is sent as it is made, so that everyone sees it, and any start uses it. */
  async #change(connection: Connection, { name, value }: HTMLSelectElement): Promise<void> {
    const { panel } = this;
    const rules = (this.#draft = { ...(this.#draft ?? connection.summary!.rules), [name]: +value || value });
    panel.problem = '';
    panel.draw();
    await connection.order({ order: 'rules', rules }).then(
      () => (connection.summary!.rules = rules),
      (problem) => (panel.problem = this.words.explain(problem)),
    );
    if (this.#draft === rules) this.#draft = undefined;
    panel.draw();
  }

  rules(connection: Connection): unknown {
    const { say } = this.words;
    const fields = NAMES.map((name) => {
      const chosen = valueOf(this.#draft ?? connection.summary!.rules, name);
      const options = [...new Set([...RULES[name][1], chosen])].map((value): Option => [value, worded(value, say)]);
      return select(name, say(name), options, chosen);
    });
    const change = ({ target }: Event): unknown => this.#change(connection, target as HTMLSelectElement);
    return html`<div class="fields" @change=${change}>${fields}</div>`;
  }

  /** Nobody has a seat until the match starts, so only then can a hunter be named. */
  turn(connection: Connection): unknown {
    const [{ say, explain }, summary] = [this.words, connection.summary!];
    const wheel: Option = ['', say('wheel')];
    const people = seated(summary).flatMap((it): Option[] => (it.seat === null ? [] : [[it.seat, spoken(it)]]));
    const unfix = (): void => {
      this.#isFixed = false;
      this.panel.draw();
    };
    const fix = ({ hunter, effect }: Record<string, string>): unknown =>
      this.panel.attempt(async () => {
        unfix();
        await connection.order({
          order: 'next-turn',
          hunters: hunter ? [+hunter] : [],
          effects: effect ? [effect] : null,
        });
        this.#isFixed = true;
        setTimeout(unfix, NOTICE_MS);
      }, explain);
    return html`<details>
      <summary>${say('nextTurn')}</summary>
      <form class="fields" @submit=${submitted(fix)}>
        ${summary.isPlaying ? select('hunter', say('hunter'), [wheel, ...people]) : ''}
        ${select('effect', say('effect'), [wheel, ...EFFECTS.map((effect): Option => [effect, this.panel.game.message(effect === 'ghost' ? 'ghosts' : effect)])])}
        <button part="button">${say(this.#isFixed ? 'fixed' : 'fix')}</button>
      </form>
      ${line(summary.counts && say('uncounted'))}
    </details>`;
  }
}
