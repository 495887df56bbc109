// Mallet Ring, as the kit sees it.
import { Engines, FLAG, type Game, Languages, numeric, secondKeys, shortText } from 'og-core';
import { Action, Cue, Gauge, SWATCHES } from '../generated/names.ts';
import { PACKED, instantiate } from '../generated/wasm.js';
import { BUTTONS, hint, hud, remarks, WATCHED } from './hud.ts';
import { recolour } from './looks.ts';
import { menu, peopleIn, tally } from './menu.ts';
import { herald, readRound } from './reading.ts';
import { ordersFor, rulesInput, settingOrder } from './rules.ts';
import { hear } from './sounds.ts';
import { en, type Key } from './text/en.ts';
import { tr } from './text/tr.ts';
import { zh } from './text/zh.ts';
import type { Round } from './types.ts';

const SEASON_CHARACTERS = 40;

/** By each element's link, the order of a `nextTurn` that its match has yet to be given. */
export const fixedTurns = new WeakMap<object, number>();

export const GAME: Game<Round, Key> = {
  slug: 'mallet-ring',
  engines: new Engines(PACKED, instantiate),
  languages: new Languages({ en, zh, tr }),
  swatches: SWATCHES,
  recolour,
  ownInputs: {
    rules: rulesInput,
    people: { ...numeric('1, 2, 3 or 4', (count) => [1, 2, 3, 4].find((each) => each === count)), initial: 1 },
    season: shortText(SEASON_CHARACTERS),
    online: FLAG,
  },
  online: 'og-send',
  // What comes after an online match is for its room to say.
  styles: '[data-live] :is(.retry,.new-block,.challenge){display:none}',
  buttons: BUTTONS,
  keys: [
    { action: Action.Dash, keyCode: 'ShiftLeft', labels: [] },
    ...secondKeys(['Enter', Action.Leap], ['ShiftRight', Action.Dash]),
  ],
  signs: () => [...'1234'],
  setUp: (link, level) => [...ordersFor(link.get('rules')), settingOrder(0, peopleIn(link, level))],
  steer(seats, dealt, link) {
    if (fixedTurns.has(link)) seats.order(fixedTurns.get(link)!);
    fixedTurns.delete(link);
    seats.send(dealt[Gauge.People]!);
  },
  menu,

  watched: WATCHED,
  hud,
  remarks,
  toasts: [[Cue.TooLow, 'tooLow']],
  hint,
  // About three matches, since a short first one may never make the player a hunter.
  newPlayerMs: 180_000,
  rumbles: [
    [Cue.Missed, 0.25],
    [Cue.Hit | Cue.Lost, 1],
  ],
  firstActions: [
    [Cue.Walked, 'move'],
    [Cue.Jumped, 'jump'],
    [Cue.Dashed, 'dash'],
    [Cue.Attacked, 'leap'],
  ],
  hear,

  readRound,
  rank: ({ won }) => (won ? 'champion' : 'out'),
  defeat: () => 'out',
  stats: (round, words) => [
    ...round.fighters.flatMap(({ name, alive }) => (alive ? `👑 ${name}` : [])),
    ...(['knockouts', 'turnsSurvived'] as const).map((count) => `${words.say(count)} ${round[count]}`),
  ],
  reelMs: 45_000,
  caption: (shown, words) => `${words.say('toys')} ${shown[Gauge.Left]}/${shown[Gauge.Count]}`,
  summary: ({ won, knockouts, turnsSurvived }) => ({ won, knockouts, turnsSurvived }),
  herald,
  tally,
  reason: () => 'knocked-out',
};
