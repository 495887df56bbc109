// What a host can rely on from the inputs, and from og-ready.
import type { Inputs } from '../contract.ts';
import { KnockOn } from '../errors.ts';
import { type Check, demand, demandEqual, demandNone, show } from './check.ts';
import { madeUpSave } from './reading.ts';

const DEFAULTS: Inputs = { levelCount: 10, muted: false, seed: undefined, state: null };
const FOCUSED_FIELD = `<input data-host style="margin-bottom: 3000px"><script data-host>document.querySelector('input').focus()</script>`;

export const defaults: Check = {
  id: 'defaults',
  title: "Its inputs have the contract's defaults",
  needs: 'start',
  run({ game }) {
    const { mode, ...others } = game!.defaults;
    demand(mode === 'levels' || mode === 'random', `mode is ${show(mode)}, not 'levels' or 'random'.`);
    for (const [name, value] of Object.entries(DEFAULTS)) demandEqual(name, Reflect.get(others, name), value);
    if (!('seed' in others)) return { unchecked: 'Not checked: seed, since it has no such property until one is set.' };
  },
};

export const ready: Check = {
  id: 'ready',
  title: 'og-ready comes once for each mount, even off screen, and a listener just after the tag hears it',
  needs: 'start',
  run: (lab) =>
    lab.visit({ above: FOCUSED_FIELD }, async (visit) => {
      await visit.linger();
      const { lateReadies, hasFocus, scrollY } = await visit.page.evaluate(() => {
        const hasFocus = document.activeElement!.localName === 'input';
        return { lateReadies: ogCheck.host.lateReadies, hasFocus, scrollY: window.scrollY };
      });
      // Only here has nobody but the game touched the page. The `page` check reports these.
      if (!hasFocus) lab.traces.changes.add("took focus from a field of the page's");
      if (scrollY) lab.traces.changes.add('scrolled the page');
      const types = (await visit.events()).map(({ type }) => type);
      demandEqual('The list of events', types, ['og-ready']);
      demand(lateReadies, 'It came before a listener could be added. Emit it in a later task.');

      await visit.page.evaluate(async () => {
        ogCheck.host.element.remove();
        await ogCheck.host.frame();
        document.body.append(ogCheck.host.element);
      });
      await visit.ready(2);
      await visit.linger();
      demandEqual('The number of og-ready events for two mounts', (await visit.events('og-ready')).length, 2);
    }),
};

export const setters: Check = {
  id: 'setters',
  title: 'Setting an input emits no save, and no second og-ready',
  needs: 'start',
  run: (lab) =>
    lab.visit({}, async (visit) => {
      const state = madeUpSave(lab);
      let earlier = (await visit.events()).length;
      async function demandQuiet(what: string): Promise<void> {
        const later = (await visit.events()).slice(earlier).map(({ type }) => type);
        earlier += later.length;
        if (later.includes('og-ready')) throw new KnockOn('ready', `Setting ${what} emitted og-ready.`);
        demand(!later.includes('og-state-change'), `Setting ${what} emitted og-state-change.`);
      }
      // A game may keep quiet until it has had a state, so the others come after one.
      const changes: Inputs[] = [{ state }, { mode: 'levels' }, { levelCount: 3 }, { muted: true }, { seed: 7 }];
      for (const inputs of [...changes, { mode: 'random' }, { state: null }] satisfies Inputs[]) {
        await visit.set(inputs);
        await demandQuiet(Object.keys(inputs)[0]!);
      }
      await visit.linger(lab.run?.saveSteps);
      await demandQuiet('its inputs');
    }),
};

export const muted: Check = {
  id: 'muted',
  title: 'It makes no sound once it is muted',
  needs: 'play',
  run: ({ run }) => demandNone('In three rounds, sound came from', run!.sounds),
};
