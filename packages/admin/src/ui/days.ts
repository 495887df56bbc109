// A day is a number, YYYYMMDD, of the arcade's own time zone.

/** Its start in UTC. */
export const dateOf = (day: number): Date => new Date(Date.UTC(day / 1e4, ((day / 100) % 100) - 1, day % 100));

/** As a date field has it. */
export const isoOf = (day: number): string => `${day}`.replace(/(\d\d)(\d\d)$/, '-$1-$2');

/** 0 for an empty field. */
export const dayOf = (iso: string): number => +iso.replaceAll('-', '');

const DAY_MS = 86_400_000;

export const daysAfter = (day: number, days: number): number =>
  dayOf(new Date(+dateOf(day) + days * DAY_MS).toISOString().slice(0, 10));

/** Both ends count. */
export const daysFrom = (first: number, last: number): number => (+dateOf(last) - +dateOf(first)) / DAY_MS + 1;
