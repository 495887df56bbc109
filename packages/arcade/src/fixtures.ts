// Databases as earlier releases left them.
import { copyFileSync } from 'node:fs';
import { ROOT } from '../../tooling/src/paths.ts';
import { sql } from './sql.ts';

export const FIXTURES = `${ROOT}packages/arcade/test/fixtures`;

/** Fills an empty database from a backup. */
export async function restore(file: string, database: string): Promise<void> {
  if (database.startsWith('sqlite:')) copyFileSync(file, database.slice('sqlite:'.length));
  else await sql(database, `\\i '${file}'\n`);
}

export const restoreFixture = (format: number, database: string): Promise<void> =>
  restore(`${FIXTURES}/database-${format}.${database.startsWith('sqlite:') ? 'sqlite' : 'sql'}`, database);
