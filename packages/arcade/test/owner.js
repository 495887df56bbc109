// Opens the owner's page in a browser, and uses it by the words on it.
import axe from 'axe-core';
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { LANGUAGES } from '../../admin/src/text/index.ts';
import { open } from '../../core/test/harness.js';
import { inviteLink, PASSWORD } from '../src/staff.ts';
import { REFUSALS } from './pages.js';

const WIDE = 1280;
/** On plain http the browser also says that it ignores a header which needs https. */
const EXPECTED = RegExp(`${REFUSALS.source}|Cross-Origin-Opener-Policy header has been ignored`);

/** The page sets each value in a sentence apart with marks that can't be seen. */
const loosely = (words) =>
  RegExp([...words].map((letter) => letter.replace(/[^\p{L}\p{N} ]/u, '\\$&')).join('[\u2068\u2069]*'));

/** Runs in the page. Names whatever is too small to press, cut short or out of the window. */
function findFaults() {
  const shown = [...document.body.querySelectorAll('*')].filter(
    (each) => each.checkVisibility() && !each.closest('.unseen, .skip, svg, select *'),
  );
  return shown.flatMap((element) => {
    const { width, height, left, right } = (
      element.matches('[type=radio]') ? element.closest('label') : element
    ).getBoundingClientRect();
    const faults = {
      'is under 44 px': element.matches('a, button, input, select, summary') && Math.min(width, height) < 43.9,
      'is cut short':
        !element.matches('input, [role=status]') &&
        element.clientWidth &&
        element.scrollWidth > element.clientWidth + 1,
      'is out of the window': left < 0 || right > document.documentElement.clientWidth + 0.5,
    };
    return Object.keys(faults).flatMap((fault) => (faults[fault] ? `${element.outerHTML.slice(0, 120)} ${fault}` : []));
  });
}

/** On the smallest phone. It ends in English. */
async function fitsEveryLanguage({ page, fits }) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: size.height });
  for (const language of Object.keys(LANGUAGES).reverse()) {
    await page.evaluate(
      (value) => Object.assign(document.querySelector('.looks select'), { value }).dispatchEvent(new Event('change')),
      language,
    );
    await fits();
  }
  await page.setViewportSize(size);
}

export async function openPage(t, url, options) {
  const { page, requests } = await open(t, { url, wait: false, allow: EXPECTED, ...options });
  const control = (name) => {
    const named = { name: RegExp(`^${loosely(name).source}(:|$)`) };
    return page.getByRole('button', named).or(page.getByRole('link', named)).or(page.getByRole('switch', { name }));
  };
  const owner = {
    page,
    requests,
    control,
    press: (name) => control(name).first().click(),
    field: (label) => page.getByLabel(label, { exact: true }).filter({ visible: true }),
    fill: (label, value) => owner.field(label).fill(value),
    sees: (words) => page.getByText(loosely(words)).filter({ visible: true }).first().waitFor(),
    focused: () =>
      page.evaluate(() =>
        (document.activeElement.name || document.activeElement.textContent).replace(/[\u2068\u2069]/g, '').trim(),
      ),
    async go(section) {
      if (await control('Menu').isVisible()) await owner.press('Menu');
      await page.getByRole('navigation').getByRole('link', { name: section }).click();
      await page.getByRole('heading', { level: 1, name: section }).waitFor();
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), owner.press(name)]);
      return text(await file.createReadStream());
    },
    async fits() {
      await page.locator('.waiting').waitFor({ state: 'detached' });
      assert.deepEqual(await page.evaluate(findFaults), [], page.url());
    },
    /** It fits, axe finds nothing, and no one's text has become markup. */
    async isSound() {
      await owner.fits();
      if (page.viewportSize().width < WIDE) await fitsEveryLanguage(owner);
      if (!(await page.evaluate(() => !!window.axe))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ exclude: '.stage' }, { resultTypes: ['violations'], preload: false }),
      );
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        [],
        page.url(),
      );
      assert.equal(await page.locator('body i').and(page.locator(':not(.stage *)')).count(), 0);
    },
  };
  return owner;
}

/** A new member of staff, on Today. */
export async function signedIn(t, arcade, options) {
  const owner = await openPage(t, await inviteLink(arcade), options);
  await owner.page.locator('[name=name]').fill('Olive');
  await owner.page.locator('[name=password]').fill(PASSWORD);
  await owner.page.keyboard.press('Enter');
  await owner.page.locator('.tiles').waitFor();
  return owner;
}
