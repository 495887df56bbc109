// Changes to a text, each given by its place in the original.

export type Edit = [start: number, end: number, text: string];

export function edited(text: string, edits: Edit[]): string {
  let [result, at] = ['', 0];
  // An edit that lies within an earlier one goes with it.
  for (const [start, end, replacement] of edits.toSorted((a, b) => a[0] - b[0] || b[1] - a[1]))
    if (start >= at) [result, at] = [result + text.slice(at, start) + replacement, end];
  return result + text.slice(at);
}
