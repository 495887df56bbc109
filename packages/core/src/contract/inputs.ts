// How a value from a host is checked. Attributes arrive as strings, so every simple input takes its string form too.

export interface Input<Value> {
  /** Ends the sentence "… must be". */
  expected: string;
  /** Gives undefined for a bad value, and `last` itself for one that means the same as that. */
  parse(value: unknown, last?: Value): Value | undefined;
  initial?: Value;
  /** What a bad value counts as, if that isn't the same as none. */
  instead?: Value;
  /** A default that depends on another input. */
  follow?(get: (name: string) => unknown): Value;
  isSetting?: boolean;
  /** While the host sets that other input, the player's choice of this setting is put aside. */
  fixedBy?: string;
}

export type Inputs<Values> = { [Name in keyof Values]-?: Input<Values[Name]> };
/** By name. */
export type AnyInputs = Record<string, Input<unknown>>;

/** A finite number, from a number or from a string that holds one. */
export function toNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() ? +value : value;
  return Number.isFinite(number) ? (number as number) : undefined;
}

export function oneOf<Value extends string>(...choices: Value[]): Input<Value> {
  return {
    expected: choices.join(' or '),
    parse: (value) => choices.find((choice) => choice === value),
    initial: choices[0],
  };
}

export function numeric(expected: string, accept: (number: number) => number | undefined): Input<number> {
  return { expected, parse: (value) => (toNumber(value) === undefined ? undefined : accept(toNumber(value)!)) };
}

export function textual(expected: string, accept: (text: string) => string | undefined): Input<string> {
  return { expected, parse: (value) => (typeof value === 'string' ? accept(value) : undefined) };
}

const FLAGS: Record<string, boolean> = { '': true, muted: true, true: true, 1: true, false: false, 0: false };

export const FLAG: Input<boolean> = {
  expected: 'true or false',
  parse: (value) =>
    typeof value !== 'object' && Object.hasOwn(FLAGS, value as string) ? FLAGS[value as string] : undefined,
  initial: false,
};

export function shortText(characters: number): Input<string> {
  return textual('text', (text) => [...text.trim()].slice(0, characters).join(''));
}

/** Stands in the small script for an input that only the full one has. */
export const FULL_ONLY: Input<undefined> = {
  expected: 'unset, unless the game’s .full.js script or /full module is loaded',
  parse: () => undefined,
};

/** Makes an input one that the player can set too. The player's choice is kept in the save. */
export function setting<Value>(input: Input<Value>): Input<Value> {
  return { ...input, isSetting: true };
}
