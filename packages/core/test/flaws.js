// Finds what is wrong with a screen's layout.

/** Runs in the page, and lists what is too small, cut off or overlapping. */
export function flaws(element) {
  const found = [];
  const frame = element.getBoundingClientRect();
  const nodes = [...element.shadowRoot.querySelectorAll('*')].filter(
    (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest('.unseen, .board, .shield, option'),
  );
  const name = (node) => `${node.localName}.${node.className} "${node.textContent.trim().slice(0, 20)}"`;
  const inside = (inner, outer) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;
  const overlapOf = (one, other) =>
    Math.min(one.right - other.left, other.right - one.left, one.bottom - other.top, other.bottom - one.top);

  for (const node of nodes) {
    const box = node.getBoundingClientRect();
    const style = getComputedStyle(node);
    if (node.matches('button, select') && Math.min(box.width, box.height) < 43.5)
      found.push(`small target: ${name(node)}`);
    if (node.matches('select, textarea') && parseFloat(style.fontSize) < 16)
      found.push(`iOS would zoom: ${name(node)}`);
    if (
      style.overflowY === 'auto' &&
      !node.matches('textarea') &&
      (node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1)
    )
      found.push(`scrolls: ${name(node)}`);
    for (const text of [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE && child.data.trim())) {
      const range = new Range();
      range.selectNode(text);
      const { left, right } = range.getBoundingClientRect();
      const holder = (node.closest('button, h2, .gauge, .chip') ?? element).getBoundingClientRect();
      if (parseFloat(style.fontSize) < 14) found.push(`small text: ${name(node)}`);
      if (node.matches('.action > span') && (left < holder.left + 6 || right > holder.right - 6))
        found.push(`text touches an edge: ${name(node)}`);
      if (
        node.matches('.fit') &&
        range.getClientRects().length > text.data.split(' ').length &&
        /^[ -~]+$/.test(text.data)
      )
        found.push(`a word is broken: ${name(node)}`);
      if (left < holder.left - 1 || right > holder.right + 1) found.push(`text spills: ${name(node)}`);
    }
  }

  const pieces = nodes.filter((node) => node.matches('button, select, h2, p, .chip, .gauge, .stick, textarea'));
  for (const [index, a] of pieces.entries()) {
    const one = a.getBoundingClientRect();
    if (!inside(one, frame)) found.push(`outside: ${name(a)}`);
    for (const b of pieces.slice(index + 1)) {
      // A notice covers the top bar until it is closed.
      if (a.closest('.bar') && b.closest('.notice')) continue;
      if (overlapOf(one, b.getBoundingClientRect()) > 1 && !a.contains(b))
        found.push(`overlap: ${name(a)} and ${name(b)}`);
    }
  }

  // The camera keeps all that matters in a round inside the clearing.
  const clearing = element.shadowRoot.querySelector('[data-screen=round] .clearing')?.getBoundingClientRect();
  for (const piece of clearing ? pieces : [])
    if (overlapOf(piece.getBoundingClientRect(), clearing) > 1) found.push(`covers the game: ${name(piece)}`);
  return found;
}
