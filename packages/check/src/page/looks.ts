// Looks at the screen on show: what of the page's theme and content has reached it, and what doesn't fit.
import type { Host } from './host.ts';

export interface Sight {
  /** The shared custom properties that some style follows, and those that the element sets for itself. */
  followed: string[];
  shadowed: string[];
  /** The text of its style sheets. */
  styles: string;
  /** The shared parts that the page's styles reach, and the slot if its content shows. */
  shown: string[];
  misfits: string[];
}

/** `theme` is what the page has set. Its style sheet marks each of `parts`. */
export function createLooks(host: Host, theme: Record<string, string>, parts: string[]): () => Sight {
  const STYLES = 'color border outline-color box-shadow text-shadow fill stroke flood-color accent-color'.split(' ');
  const isShown = (node: Element): boolean => node.checkVisibility({ visibilityProperty: true });

  function stylesOf(nodes: Element[], names: string[]): string {
    const all = nodes.flatMap((node) => [null, '::before', '::after'].map((pseudo) => getComputedStyle(node, pseudo)));
    return all.flatMap((style) => names.map((name) => style.getPropertyValue(name))).join();
  }

  /** A value that is mixed or scaled doesn't show as itself, but what follows it changes when it is taken away. */
  function findFollowed(nodes: Element[]): string[] {
    const backdrops = (): string => stylesOf(nodes.filter(isShown), ['background']);
    const others = (): string => stylesOf(nodes, ['background', 'border-radius', 'font-family', ...STYLES]);
    const now = new Map([backdrops, others].map((read) => [read, read()]));
    return Object.keys(theme).filter((name) => {
      const read = name === '--og-bg' ? backdrops : others;
      if (now.get(read)!.includes(theme[name]!)) return true;
      const without = document.body.animate({ [name]: ['initial', 'initial'] }, { fill: 'both' });
      const changes = read() !== now.get(read);
      without.cancel();
      return changes;
    });
  }

  function findShown(nodes: Element[]): string[] {
    const isMarked = (node: Element, part: string): boolean =>
      !!getComputedStyle(node).getPropertyValue(`--og-check-${part}`) && isShown(node);
    const content = host.element.querySelector('[slot=host-controls]');
    const hasSlot = host.roots().length && content && isShown(content);
    return [
      ...parts.filter((part) => nodes.some((node) => isMarked(node, part))),
      ...(hasSlot ? ['host-controls'] : []),
    ];
  }

  function findMisfits(nodes: Element[]): string[] {
    const scrollers = nodes.filter((node) => /auto|scroll/.test(getComputedStyle(node).overflowX));
    const arriving = host
      .roots()
      .flatMap((root) => root.getAnimations())
      .filter(({ playState, effect }) => playState === 'running' && effect!.getTiming().iterations === 1)
      .map(({ effect }) => (effect as KeyframeEffect).target!);
    const isCutOff = (node: Element): boolean => {
      const { left, right } = node.getBoundingClientRect();
      // Other things may wait wholly out of sight, or be a board's pieces on their way across it.
      const mayBeOut = !node.part.contains('button') && (right <= 0 || left >= innerWidth);
      return (Math.round(left) < 0 || Math.round(right) > innerWidth) && !mayBeOut;
    };
    const cutOff = nodes
      .filter((node) =>
        node.matches('[part~=button], [part~=board], canvas, select, input, button:not([part~=board] *)'),
      )
      .filter((node) => isShown(node) && isCutOff(node))
      .filter((node) => !scrollers.some((box) => box !== node && box.contains(node)))
      .filter((node) => !arriving.some((box) => box.contains(node)))
      .map((node) => {
        const name = node.part.contains('board') ? 'the board' : (node.ariaLabel ?? node.textContent!.trim());
        return `${name || `a <${node.localName}>`} is cut off`;
      });
    const [{ offsetWidth, offsetHeight }, { scrollWidth }] = [host.element, document.documentElement];
    if (offsetWidth > innerWidth) return [`the element's width is ${offsetWidth}`];
    if (scrollWidth > innerWidth) return [`the page's scrolling width is ${scrollWidth}`];
    return offsetWidth && offsetHeight ? cutOff : ['the element has no size'];
  }

  return () => {
    const nodes = [host.element, ...host.insides()];
    const own = getComputedStyle(host.element);
    return {
      misfits: findMisfits(nodes),
      shown: findShown(nodes),
      followed: findFollowed(nodes),
      shadowed: Object.keys(theme).filter((name) => own.getPropertyValue(name) !== theme[name]),
      styles: host
        .roots()
        .flatMap((root) => [...root.styleSheets, ...root.adoptedStyleSheets])
        .flatMap((sheet) => (sheet.href ? [] : [...sheet.cssRules].map((rule) => rule.cssText)))
        .join('\n'),
    };
  };
}
