// The exact fields of events and saves.
import type { EventType } from '../contract.ts';
import type { Heard } from '../page/host.ts';
import { show } from './check.ts';

/** Says what is wrong with the value at a path. */
type Rule = (value: unknown, path: string) => string[];

function rule(wanted: string, holds: (value: unknown) => unknown): Rule {
  return (value, path) => (holds(value) ? [] : [`${path} is ${show(value)}, not ${wanted}`]);
}

const exactly = (wanted: unknown): Rule => rule(show(wanted), (value) => value === wanted);
const number = rule('a number', Number.isFinite);
const amount = rule('a number from 0 up', (value) => Number.isFinite(value) && (value as number) >= 0);
const count = rule('a whole number from 0 up', (value) => Number.isInteger(value) && (value as number) >= 0);
const level = rule('a whole number from 1 up', (value) => Number.isInteger(value) && (value as number) >= 1);
const flag = rule('true or false', (value) => typeof value === 'boolean');
const word = rule('a word', (value) => typeof value === 'string' && value);
const array = rule('an array', Array.isArray);
const object = rule('an object', (value) => value && Object.getPrototypeOf(value) === Object.prototype);
const date = rule(
  'an ISO 8601 time',
  (value) => typeof value === 'string' && /^\d{4}-\d\d-\d\dT\d\d:\d\d/.test(value) && !isNaN(Date.parse(value)),
);

function optional(inner: Rule): Rule {
  return (value, path) => (value === undefined ? [] : inner(value, path));
}

function each(container: Rule, item: Rule): Rule {
  return (value, path) => {
    const flaws = container(value, path);
    return flaws.length ? flaws : Object.entries(value as object).flatMap(([key, one]) => item(one, `${path}[${key}]`));
  };
}

function fields(rules: Record<string, Rule>): Rule {
  return (value, path) => {
    const flaws = object(value, path);
    if (flaws.length) return flaws;
    const found = value as Record<string, unknown>;
    const strangers = Object.keys(found).filter((key) => !Object.hasOwn(rules, key));
    return [
      ...Object.entries(rules).flatMap(([key, inner]) => inner(found[key], `${path}.${key}`)),
      ...strangers.map((key) => `${path}.${key} is not in the contract`),
    ];
  };
}

const TALLIES = { score: optional(number), moves: optional(count) };

const DETAILS: Record<EventType, Record<string, Rule>> = {
  'og-ready': {},
  'og-level-start': { level, startedAt: date },
  'og-level-complete': { level, durationMs: amount, isBest: flag, ...TALLIES },
  'og-level-fail': { level, reason: word, ...TALLIES },
  'og-game-complete': { totalMs: amount, ...TALLIES },
  'og-state-change': { state: object },
};

export function flawsOfEvent({ type, detail, flags }: Heard, gameId: string): string[] {
  return [
    ...Object.entries(flags).flatMap(([name, value]) => exactly(true)(value, `${type}.${name}`)),
    ...fields({ gameId: exactly(gameId), ...DETAILS[type] })(detail, `${type}.detail`),
  ];
}

export function flawsOfState(state: unknown, gameId: string): string[] {
  return fields({
    version: exactly(1),
    gameId: exactly(gameId),
    currentLevel: level,
    completedLevels: each(array, fields({ level: count, durationMs: amount, completedAt: date, ...TALLIES })),
    bestTimes: each(object, amount),
    bestScores: optional(each(object, number)),
    totalPlayMs: amount,
    extra: optional(object),
  })(state, 'state');
}
