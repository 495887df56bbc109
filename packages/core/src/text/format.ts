// How numbers and values are put into text.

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
