// Checks a host's rules and fixed turns, and turns them into the orders that `world/src/orders.rs` reads.
import type { Input } from 'og-core';
import { EFFECTS, LIMITS } from '../generated/names.ts';
import { THEMES } from './looks.ts';
import { orderOf } from './seats.ts';
import type { Rules, Turn } from './types.ts';

const enum Lane {
  Setting = 10,
  Turn = 11,
}

/** The world's settings, in its order. The first is the count of people, which is an input of its own. */
const SETTINGS = [...Object.keys(LIMITS), ...EFFECTS.map((effect) => `${effect}.weight`)];
const WORDS: Partial<Record<string, string[]>> = { theme: ['random', ...THEMES], botSkill: ['easy', 'normal', 'hard'] };

export function settingOrder(setting: number, value: number): number {
  return orderOf(Lane.Setting, (setting << 16) | Math.round(value * 100));
}

function fieldsOf(table: unknown, path: string): [string, unknown][] {
  if ({}.toString.call(table) !== '[object Object]') throw `${path} is an object`;
  return Object.entries(table as object).filter(([, value]) => value != null);
}

function orderFor(name: string, value: unknown, path = name): number {
  const [setting, words] = [SETTINGS.indexOf(name), WORDS[name]];
  if (setting < 1) throw `${path} is left out`;
  const [least, most, whole] = (Object.values(LIMITS)[setting] ?? '0 100').split(' ');
  const number = words ? words.indexOf(value as string) : typeof value === 'number' ? value : NaN;
  if (number >= +least! && number <= +most! && !(whole && number % 1)) return settingOrder(setting, number);
  throw `${path} is ${words?.join(' or ') ?? `a ${whole ? 'whole ' : ''}number from ${least} to ${most}`}`;
}

function effectOrders([effect, rule]: [string, unknown]): number[] {
  const path = `effects.${effect}`;
  if (!EFFECTS.includes(effect as never)) throw `${path} is left out`;
  const { enabled = true, ...numbers } = Object.fromEntries(fieldsOf(rule, path));
  if (typeof enabled !== 'boolean') throw `${path}.enabled is true or false`;
  return [...Object.entries(numbers), ...(enabled ? [] : [['weight', 0]])].map(([name, value]) =>
    orderFor(`${effect}.${name}`, value, `${path}.${name}`),
  );
}

/** Throws what would have to be so, for the first field that is wrong. */
export function ordersFor(rules: unknown = {}): number[] {
  return fieldsOf(rules, 'the whole').flatMap(([name, value]) =>
    name === 'effects' ? fieldsOf(value, name).flatMap(effectOrders) : orderFor(name.replace('.', ' '), value, name),
  );
}

export const rulesInput: Input<Rules> = {
  expected: '',
  parse(value) {
    try {
      const rules = typeof value === 'string' ? JSON.parse(value) : value;
      ordersFor(rules);
      return JSON.parse(JSON.stringify(rules));
    } catch (problem) {
      // The host reads this next, for its message.
      rulesInput.expected = typeof problem === 'string' ? `such that ${problem}` : 'an object or JSON';
    }
  },
};

/** Gives undefined if it isn't a sound turn. */
export function turnOrder(turn: Turn): number | undefined {
  const bits = (list: unknown, all: readonly unknown[]): number =>
    Array.isArray(list) && list.every((item) => all.includes(item))
      ? list.reduce((sum: number, item) => sum | (1 << all.indexOf(item)), 0)
      : NaN;
  const { hunters = [], effects, ...others } = turn ?? {};
  // After the effects comes a bit to say that they count, and then a bit for each seat.
  const order =
    (bits(hunters, [...Array(10).keys()]) * 2 + +!!effects) * 2 ** EFFECTS.length + bits(effects ?? [], EFFECTS);
  return order >= 0 && Object(turn) === turn && !Object.keys(others).length ? orderOf(Lane.Turn, order) : undefined;
}
