// Which language an element is in, and how text is filled in.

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

/** Scores in the built-in languages are grouped here, since loading `Intl` takes longer than the rest of a first render. */
export function formatNumber(value: number, language: string): string {
  const separator = { en: ',', zh: ',', tr: '.' }[language];
  if (separator && Number.isInteger(value)) return `${value}`.replace(/\B(?=(\d{3})+$)/g, separator);
  return value.toLocaleString(language);
}

/** Puts values in place of `{0}` and `{1}`. */
export function fill(text: string, values: string[]): string {
  return text.replace(/{(\d)}/g, (whole, index: number) => values[index] ?? whole);
}
