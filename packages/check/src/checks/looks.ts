// How the element is styled and laid out, on its first screen.
import { type Check, demand, demandEqual, demandNone } from './check.ts';

const BACKDROP = 'rgb(1, 2, 3)';
const OTHER_PROPERTIES = ['--og-surface', '--og-text', '--og-primary', '--og-accent', '--og-radius', '--og-font'];
const SHARED_PARTS = ['[part~=board]', '[part~=button]', 'slot[name=host-controls]'];
const NARROW = 320;

export const theming: Check = {
  id: 'theming',
  title: 'It takes --og-bg from the page, and uses the other shared custom properties',
  needs: 'start',
  run: (lab) =>
    lab.visit({ bodyStyle: `--og-bg: ${BACKDROP}` }, async (visit) => {
      const isThemed = (): Promise<boolean> =>
        visit.page.evaluate(
          (colour) =>
            [ogCheck.host.element, ...ogCheck.host.insides()].some((node) =>
              [null, '::before', '::after'].some((pseudo) =>
                getComputedStyle(node, pseudo).background.includes(colour),
              ),
            ),
          BACKDROP,
        );
      await visit.promptly(isThemed);
      demand(await isThemed(), "Nothing in it has the page's --og-bg as its background.");
      // The others may show only on later screens, or in a canvas.
      const text = lab.script.toString() + (await visit.page.evaluate(() => ogCheck.host.styles()));
      const unused = OTHER_PROPERTIES.filter((name) => !RegExp(`${name}(?![\\w-])`).test(text));
      demandNone('Neither its script nor its styles name', unused);
    }),
};

export const parts: Check = {
  id: 'parts',
  title: 'It has the board and button parts, and the host-controls slot',
  needs: 'start',
  run: (lab) =>
    lab.visit({}, async (visit) => {
      const missing = (): Promise<string[]> =>
        visit.page.evaluate(
          (selectors) => selectors.filter((selector) => !ogCheck.host.insides().some((node) => node.matches(selector))),
          SHARED_PARTS,
        );
      await visit.promptly(async () => !(await missing()).length);
      demandNone('Its shadow root has no', await missing());
    }),
};

export const narrow: Check = {
  id: 'narrow',
  title: 'It fits 320 px',
  needs: 'start',
  run: (lab) =>
    lab.visit({ width: NARROW }, async (visit) => {
      await visit.linger();
      const { width, height, pageWidth, cutOff } = await visit.page.evaluate(() => {
        const { element, insides } = ogCheck.host;
        const scrollers = insides().filter((node) => /auto|scroll/.test(getComputedStyle(node).overflowX));
        const cutOff = insides()
          .filter((node) => node.part.contains('button') && node.checkVisibility({ visibilityProperty: true }))
          .filter((button) => !scrollers.some((scroller) => scroller.contains(button)))
          .filter((button) => {
            const { left, right } = button.getBoundingClientRect();
            return Math.round(left) < 0 || Math.round(right) > innerWidth;
          })
          .map((button) => button.ariaLabel ?? button.textContent!.trim());
        const pageWidth = document.documentElement.scrollWidth;
        return { width: element.offsetWidth, height: element.offsetHeight, pageWidth, cutOff };
      });
      demandEqual("The element's width", width, NARROW);
      demandEqual("The page's scrolling width", pageWidth, NARROW);
      demand(height, 'The element has no height.');
      demandNone('Buttons are cut off', cutOff);
    }),
};
