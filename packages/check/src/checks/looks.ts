// How the element is styled and laid out: on its first screen, in a round, and after one.
import { PARTS, THEME } from '../contract.ts';
import { messageOf } from '../errors.ts';
import type { Lab } from '../lab.ts';
import type { Sight } from '../page/looks.ts';
import { VIEWPORT } from '../tab.ts';
import { within } from '../time-limit.ts';
import type { Visit } from '../visit.ts';
import { type Check, demand, demandNone } from './check.ts';
import { TWO_LEVELS } from './round.ts';

const NARROW = 320;
const SLOT = 'host-controls';

interface Tour {
  /** By when each was seen. */
  sights: [when: string, Sight][];
  /** Why it saw no more than the first screen. */
  whyShort?: string;
}

/** The screen may take a moment to fit, and to take the page's background. */
async function look(visit: Visit): Promise<Sight> {
  let sight: Sight;
  await visit.promptly(async () => {
    sight = await visit.page.evaluate(() => ogCheck.look());
    return !sight.misfits.length && sight.followed.includes('--og-bg');
  });
  return sight!;
}

async function lookInPlay(visit: Visit): Promise<Tour['sights']> {
  const inRound = await visit.page.evaluateHandle(() => {
    const sights: Sight[] = [];
    void ogCheck.host.roundStart().then(async () => {
      // The game may lay its round out in its next frame.
      sights.push({ ...ogCheck.look(), misfits: [] });
      await ogCheck.host.frame();
      sights.push(ogCheck.look());
    });
    return sights;
  });
  await visit.play('win');
  await visit.linger();
  const sights = (await inRound.jsonValue()).map((sight): [string, Sight] => ['In a round', sight]);
  return [...sights, ['After a round', await look(visit)]];
}

/** One narrow page, with a theme and a control of its own, serves all three checks. */
function tour(lab: Lab): Promise<Tour> {
  const bodyStyle = Object.entries(THEME).map(([name, value]) => `${name}: ${value}`);
  return lab.visit({ width: NARROW, bodyStyle: bodyStyle.join(';'), inputs: TWO_LEVELS }, async (visit) => {
    await visit.page.evaluate((slot) => {
      ogCheck.host.element.append(Object.assign(document.createElement('span'), { slot, textContent: '·' }));
    }, SLOT);
    await visit.linger();
    const first = await look(visit);
    const sights: Tour['sights'] = [['On its first screen', first]];
    if (!lab.run) return { sights };
    // The driver may need what is cut off.
    if (first.misfits.length) await visit.page.setViewportSize(VIEWPORT);
    try {
      return { sights: [...sights, ...(await within(lab.patienceMs, lookInPlay(visit), Error('It took too long.')))] };
    } catch (error) {
      return { sights, whyShort: `Not checked in play, on a themed page ${NARROW} px wide. ${messageOf(error)}` };
    }
  });
}

export const theming: Check = {
  id: 'theming',
  title: 'It takes --og-bg and the other shared custom properties from the page',
  needs: 'start, maybe play',
  async run(lab) {
    const sights = (await lab.share(tour)).sights.map(([, sight]) => sight);
    demandNone("It sets these on itself, which hides the page's", sights[0]!.shadowed);
    const unseen = Object.keys(THEME).filter((name) => !sights.some(({ followed }) => followed.includes(name)));
    demand(!unseen.includes('--og-bg'), "Nothing on show has the page's --og-bg as its background.");
    const text = lab.script.toString() + sights.map(({ styles }) => styles);
    const unnamed = unseen.filter((name) => !RegExp(`${name}(?![\\w-])`).test(text));
    demandNone('Neither its script nor its styles name', unnamed);
    // They may show only on another screen, under the pointer, or in a canvas.
    if (unseen.length)
      return { unchecked: `Not checked: ${unseen.join(', ')}, which it names but was not seen to use.` };
  },
};

export const parts: Check = {
  id: 'parts',
  title: 'The page can style its board and button parts, and fill its host-controls slot',
  needs: 'start, maybe play',
  async run(lab) {
    const { sights, whyShort } = await lab.share(tour);
    const missing = [...PARTS, SLOT]
      .filter((name) => !sights.some(([, { shown }]) => shown.includes(name)))
      .map((name) => `the ${name} ${name === SLOT ? 'slot' : 'part'}`);
    if (!missing.length) return;
    if (lab.run && !whyShort) demandNone('Not on show before, in or after a round', missing);
    const why = whyShort ?? `Not checked in play: ${lab.whyNotPlayed}.`;
    return { unchecked: `Not on its first screen: ${missing.join(', ')}. ${why}` };
  },
};

export const narrow: Check = {
  id: 'narrow',
  title: 'It fits 320 px',
  needs: 'start, better play',
  async run(lab) {
    const { sights, whyShort } = await lab.share(tour);
    for (const [when, { misfits }] of sights) demandNone(when, misfits);
    return { unchecked: whyShort };
  },
};
