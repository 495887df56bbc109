// Looks a page of the site over.

/** Runs in the page. Names whatever is too small, cut off, covered or in need of scrolling. */
export function findFaults({ width, pageScrolls }) {
  const root = document.querySelector('[data-game], og-monster-block')?.shadowRoot;
  const all = [...document.body.querySelectorAll('*'), ...(root?.querySelectorAll('*') ?? [])];
  const shown = all.filter((element) => element.getClientRects().length && !element.closest('.unseen, .probes'));
  const targets = shown.filter((element) => element.matches('a, button, select, input'));
  const faults = document.documentElement.scrollWidth > width ? ['the page scrolls sideways'] : [];
  const note = (element, fault) => faults.push(`${element.localName} "${element.textContent.trim()}" ${fault}`);

  for (const element of shown) {
    const { left, right, bottom } = element.getBoundingClientRect();
    const hasText = [...element.childNodes].some((node) => node.nodeName === '#text' && node.data.trim());
    if (hasText && parseFloat(getComputedStyle(element).fontSize) < 14) note(element, 'has small text');
    if (left < -0.5 || right > width + 0.5 || (!pageScrolls && bottom > innerHeight + 0.5)) note(element, 'is cut off');
    if (!element.matches('a, button, .screen, [part=modal]')) continue;
    if (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1)
      note(element, 'overflows');
  }
  targets.forEach((target, index) => {
    const box = target.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.99) note(target, 'is under 44 px');
    for (const other of targets.slice(index + 1)) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      if (left < box.right - 1 && right > box.left + 1 && top < box.bottom - 1 && bottom > box.top + 1)
        note(target, `overlaps "${other.textContent.trim()}"`);
    }
  });
  return faults;
}
