// Random histories over three devices, two players and a server whose answers are late, lost and out of order. At the
// end every win must be in its player's save, and in no other.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BACK_ENDS } from '../../check/src/back-ends.ts';
import { Device, mergeSaves, useClock } from './device.js';
import { seeded } from './seeded.js';

const PLAYERS = ['ann', 'bob'];

/** `host` says how the page and the server behave. Gives what was won and what is stored, by player. */
function playHistory(seed, turn, host) {
  const { below, pick } = seeded(seed * 7919);
  const [won, stored] = [{ ann: [], bob: [] }, {}];
  let [network, score] = [[], 0];

  // As in the manual, a page sends again until it is answered.
  const sync = (device, player, state) => {
    const request = () => {
      stored[player] = host.store(stored[player] ?? null, state);
      const answer = stored[player] && pick(Object.values(BACK_ENDS))(stored[player]);
      network.push({ deliver: () => host.answer(device, player, answer), again: request });
    };
    network.push({ deliver: request, again: request });
  };
  const signIn = (device, player) => {
    device.player = player;
    device.set(host.signIn(player, below(2)));
    sync(device, player, null);
  };
  const openPage = () => {
    const device = new Device();
    device.addEventListener('og-state-change', ({ detail: { state } }) =>
      sync(device, state.extra.player ?? device.player, state),
    );
    signIn(device, pick(PLAYERS));
    return device;
  };
  const step = (losing) => {
    const [message] = network.splice(below(network.length), 1);
    if (losing && !below(3)) network.push({ deliver: message.again, again: message.again });
    else message.deliver();
  };
  const win = (device, meanwhile) => {
    const level = below(2) && device.state.currentLevel;
    won[device.player].push({ level, score: ++score });
    device.win(level, score, { meanwhile });
  };

  const devices = [openPage(), openPage(), openPage()];
  const actions = [
    (device) => win(device),
    (device) => win(device),
    (device) => win(device, () => signIn(device, pick(PLAYERS))),
    (device) => device.choose('muted', !below(2)),
    (device) => signIn(device, pick(PLAYERS)),
    (device) => (devices[devices.indexOf(device)] = openPage()),
    ...Array(7).fill(() => network.length && step(true)),
  ];
  for (let action = 0; action < 80; action++) {
    turn();
    pick(actions)(pick(devices));
  }
  for (let steps = 0; turn(), network.length; steps++) {
    assert.ok(steps < 2000, `seed ${seed}: the messages never stop`);
    step(false);
  }
  return { won, stored };
}

function checkHistory({ won, stored }) {
  for (const player of PLAYERS) {
    const { bestScores = {}, completedLevels = [], currentLevel = 1 } = stored[player] ?? {};
    const wins = won[player];
    // Scores only rise, so the last of each level is its best.
    assert.deepEqual(bestScores, Object.fromEntries(wins.map(({ level, score }) => [level, score])), player);
    assert.equal(currentLevel, Math.max(0, ...wins.map(({ level }) => level)) + 1, player);
    const random = (rounds) => rounds.filter(({ level }) => !level).map(({ score }) => score);
    assert.deepEqual(random(completedLevels), random(wins), player);
  }
}

const MANUAL = {
  store: mergeSaves,
  signIn: (player, stateFirst) => (stateFirst ? { state: null, player } : { player }),
  answer: (device, player, state) => device.player === player && device.set({ state }),
};

for (const [name, host] of Object.entries({
  'follows the manual': MANUAL,
  'passes on every answer, whoever is playing now': { ...MANUAL, answer: (device, _, state) => device.set({ state }) },
})) {
  test(`no win is lost or misplaced by a host that ${name}`, (t) => {
    const turn = useClock(t);
    for (let seed = 1; seed <= 60; seed++) checkHistory(playHistory(seed, turn, host));
  });
}

for (const [name, host] of Object.entries({
  'stores without merging': { ...MANUAL, store: (stored, state) => state ?? stored },
  'names no player': { ...MANUAL, signIn: () => ({ state: null }) },
})) {
  test(`the model catches a host that ${name}`, (t) => {
    const turn = useClock(t);
    assert.throws(
      () => [1, 2, 3, 4, 5].forEach((seed) => checkHistory(playHistory(seed, turn, host))),
      assert.AssertionError,
    );
  });
}
