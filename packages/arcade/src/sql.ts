// Reaches into a database as its owner would: with sqlite3 or psql.
import { spawn } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { program } from './daemons.ts';
import { postgresFolder } from './databases.ts';

const isSqlite = (database: string): boolean => database.startsWith('sqlite:');

function shell(database: string): ChildProcessWithoutNullStreams {
  return isSqlite(database)
    ? spawn(program('sqlite3'), ['-bail', '-cmd', '.timeout 30000', database.slice('sqlite:'.length)])
    : spawn(join(postgresFolder(), 'psql'), ['-XqAt', '--set=ON_ERROR_STOP=1', database]);
}

/** Gives the rows, with bars between their columns. */
export async function sql(database: string, statements: string): Promise<string[]> {
  const child = shell(database);
  child.stdin.end(`${statements};\n`);
  const [printed, complaint, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (status !== 0) throw Error(complaint);
  return printed.split('\n').filter(Boolean);
}

/** Keeps all others from writing to the tables, or on SQLite to any, until what it gives is called. */
export async function lock(database: string, tables: string): Promise<() => Promise<unknown>> {
  const child = shell(database);
  const [closed, complaint] = [once(child, 'close'), text(child.stderr)];
  child.stdin.write(
    `${isSqlite(database) ? 'BEGIN IMMEDIATE' : `BEGIN; LOCK ${tables} IN EXCLUSIVE MODE`}; SELECT 1;\n`,
  );
  const isLocked = await Promise.race([once(child.stdout, 'data').then(Boolean), closed.then(() => false)]);
  // PostgreSQL may end it to break a deadlock.
  if (!isLocked && /deadlock/.test(await complaint)) return lock(database, tables);
  if (!isLocked) throw Error(await complaint);
  return () => (child.stdin.end(), closed);
}
