// Notes changes to the page outside the game's element, even those that are undone again.

export function watchChanges(): () => string[] {
  const changes: string[] = [];
  const nameOf = (node: Node): string => `<${node.nodeName.toLowerCase()}>`;
  const isEarlierGame = (node: Node): boolean => node.nodeName === ogCheck.host.element?.nodeName;
  const isAllowed = (node: Node): boolean =>
    !!ogCheck.host.element?.contains(node) ||
    isEarlierGame(node) ||
    (node instanceof Element && node.hasAttribute('data-host'));

  const note = (records: MutationRecord[]): void => {
    for (const { type, target, attributeName, addedNodes, removedNodes } of records) {
      // A node that has left the page since was either the game's own, or is noted as removed.
      if (isAllowed(target) || !target.isConnected) continue;
      if (type !== 'childList') changes.push(`changed the ${attributeName ?? 'text'} of ${nameOf(target)}`);
      for (const node of addedNodes) if (!isAllowed(node)) changes.push(`added ${nameOf(node)} to ${nameOf(target)}`);
      for (const node of removedNodes)
        if (!isAllowed(node)) changes.push(`removed ${nameOf(node)} from ${nameOf(target)}`);
    }
  };
  const observer = new MutationObserver(note);
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  const sheet = document.styleSheets[0]!;
  const measure = (): Record<string, unknown> => ({
    'style sheets': document.styleSheets.length + document.adoptedStyleSheets.length,
    'style rules': [...sheet.cssRules].map((rule) => rule.cssText).join(),
    fonts: document.fonts.size,
    address: location.href,
    history: JSON.stringify([history.length, history.state]),
    name: window.name,
  });
  const before = measure();

  return () => {
    note(observer.takeRecords());
    const changed = Object.entries(measure()).filter(([name, value]) => value !== before[name]);
    return [...changes, ...changed.map(([name]) => `changed the page's ${name}`)];
  };
}
