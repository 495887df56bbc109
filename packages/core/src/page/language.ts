// Which language an element is in.

/** The nearest `lang`, through any shadow roots, else the browser's language. */
export function ambientLanguage(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return (
    element.closest('[lang]')?.getAttribute('lang') || (host?.nodeType ? ambientLanguage(host) : navigator.language)
  );
}

/** `zh-CN` and `ZH_tw` give `zh`. */
export function primaryLanguage(tag: string): string | undefined {
  return /^[a-z]{2,3}(?=$|[-_])/.exec(tag.toLowerCase())?.[0];
}

/** Takes a primary language. */
export function directionOf(language: string): 'ltr' | 'rtl' {
  return ['ar', 'fa', 'he', 'ps', 'ur'].includes(language) ? 'rtl' : 'ltr';
}
