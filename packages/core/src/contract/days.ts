// A day is its date as YYYYMMDD. That number is its block too, unless the host names another.
import { MINUTE_MS } from '../page/calendar.ts';

/** A day, and the block of its round. */
export interface Day {
  date: number;
  block: number;
}

const DAY_MS = 86_400_000;
/** The day before day 1. */
const DAY_ZERO = 20261130;

/**
 * The block of a day: its date as YYYYMMDD, in an IANA time zone, in the device's own with `'local'`, or else in UTC. An
 * unknown zone is a `RangeError`.
 */
export function dailySeed(date: Date = new Date(), zone: string = 'UTC'): number {
  // Loading `Intl` takes longer than the rest of a first render, so these two do without it.
  if (zone === 'local') return dailySeed(new Date(+date - date.getTimezoneOffset() * MINUTE_MS));
  if (zone === 'UTC') return +date.toISOString().slice(0, 10).replaceAll('-', '');
  const [month, day, year] = date.toLocaleDateString('en-US', { timeZone: zone }).match(/\d+/g)!.map(Number);
  return year! * 1e4 + month! * 100 + day!;
}

/** In UTC. */
export function midnightOf(day: number): number {
  return Date.UTC(day / 1e4, ((day / 100) % 100) - 1, day % 100);
}

export function daysBefore(day: number, count: number): number {
  return dailySeed(new Date(midnightOf(day) - count * DAY_MS));
}

export function isDate(day: number): boolean {
  return day > 1e7 && day < 1e8 && daysBefore(day, 0) === day;
}

/** From 1, on 2026-12-01. */
export function dayNumber(day: number): number {
  return (midnightOf(day) - midnightOf(DAY_ZERO)) / DAY_MS;
}

/** Rounded up. It is searched for, since a day on which the clocks change isn't 24 hours long. */
export function minutesToNextDay(zone: string): number {
  const dayIn = (minutes: number): number => dailySeed(new Date(Date.now() + minutes * MINUTE_MS), zone);
  let minutes = 0;
  for (let step = 1024; step; step >>= 1) if (dayIn(minutes + step) === dayIn(0)) minutes += step;
  return minutes + 1;
}
