// Which language an element is in, and how text is filled in.

/** The nearest `lang`, through any shadow roots, else the browser's language. */
export function ambientLanguage(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return (
    element.closest('[lang]')?.getAttribute('lang') ||
    (host instanceof Element ? ambientLanguage(host) : navigator.language)
  );
}

/** `zh-CN` and `ZH_tw` give `zh`. */
export function primaryLanguage(tag: string): string | undefined {
  return /^[a-z]{2,3}(?=$|[-_])/.exec(tag.toLowerCase())?.[0];
}

/** Puts values in place of `{0}` and `{1}`. */
export function fill(text: string, values: string[]): string {
  return text.replace(/{(\d)}/g, (whole, index: number) => values[index] ?? whole);
}
