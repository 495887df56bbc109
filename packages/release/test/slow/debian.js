// The server's archive on a Debian 12 that has nothing but what debootstrap must give it. It needs root, for chroot.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as wait } from 'node:timers/promises';
import { Client } from '../../../arcade/src/client.ts';
import { AS_NOBODY, ownFolder, program } from '../../../arcade/src/daemons.ts';
import { enter, eventually } from '../../../arcade/test/kit.js';
import { playOut, visit } from '../../../arcade/test/pages.js';
import { scratch, serverArchive } from '../files.js';

test('on a minimal Debian, two commands give a ranked round and a room', async (t) => {
  const [root, archive] = [scratch(), await serverArchive()];
  execFileSync(program('debootstrap'), ['--variant=minbase', 'bookworm', root], { stdio: 'ignore' });
  for (const absent of ['usr/bin/cc', 'usr/bin/node', 'etc/ssl/certs'])
    assert.ok(!existsSync(join(root, absent)), absent);
  cpSync(archive, join(root, 'srv', basename(archive)));
  ownFolder(join(root, 'srv'));

  const commands = 'cd /srv && tar xzf arcade-*.tar.gz --strip-components=1 && exec ./arcade';
  const words = [`--userspec=${AS_NOBODY.uid}:${AS_NOBODY.gid}`, root, 'sh', '-c', commands];
  const server = spawn(program('chroot'), words, {
    env: { PORT: '0', PATH: '/usr/bin' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => server.kill());
  const [origin] = /http:\/\/[^/]+/.exec((await once(server.stdout, 'data'))[0]);

  const game = await visit(t, origin, 'monster-block');
  await game.until((game) => game.attempts === 3);
  await game.press('Play');
  await game.enters('ready');
  const { score } = await playOut(game, 'monster-block');
  // With the default settings, a round isn't taken until it could have been played.
  await wait(45_000);
  const board = () => new Client(origin).ask('GET', 'daily/monster-block');
  assert.equal((await eventually(async () => (await board()).top[0])).score, score);

  const guests = [new Client(origin), new Client(origin)];
  for (const [at, guest] of guests.entries()) await guest.ask('PUT', 'me', { name: ['Ada', 'Bo'][at] });
  const { room } = await guests[0].ask('POST', 'rooms');
  const lines = [await enter(guests[0], room), await enter(guests[1], room)];
  await lines[0].next(({ people }) => people?.length === 2);
  await guests[0].ask('POST', `rooms/${room}/orders`, { order: 'start' });
  for (const line of lines) await line.next((message) => message instanceof Uint32Array);
  for (const { socket } of lines) socket.close();
});
