// Compresses bytes for the kit's `unpack`.
import { execFileSync } from 'node:child_process';
import { setUpTool } from './toolchain.ts';

/** Gives base64, which gzip brings back to within 1% of the bytes. */
export async function pack(input: Uint8Array | string): Promise<string> {
  return execFileSync(await setUpTool('pack'), { input }).toString('base64');
}
