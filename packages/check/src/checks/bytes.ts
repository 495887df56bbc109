// The script as a file.
import { spawnSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { type Check, demand } from './check.ts';

const BUDGET = 60_000;

export const size: Check = {
  id: 'size',
  title: 'It is at most 60,000 bytes after gzip -9',
  needs: 'file',
  run({ script }) {
    const gzip = spawnSync('gzip', ['-9'], { input: script, maxBuffer: Infinity });
    const { length } = gzip.status === 0 ? gzip.stdout : gzipSync(script, { level: 9 });
    const by = gzip.status === 0 ? '' : " by Node's zlib, as there is no gzip here";
    demand(length <= BUDGET, `It is ${length} bytes${by}, which is ${length - BUDGET} too many.`);
    return { remark: `${length} bytes${by}.` };
  },
};

export const ascii: Check = {
  id: 'ascii',
  title: 'It is ASCII',
  needs: 'file',
  run({ script }) {
    const offset = script.findIndex((byte) => byte > 127);
    demand(offset < 0, `The byte at offset ${offset} is not, so the script depends on its page's encoding.`);
  },
};
