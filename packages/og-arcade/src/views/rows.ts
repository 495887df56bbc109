// The rows of any board.
import { html } from 'lit';
import type { Row } from '../line/api.ts';
import { nameOf } from '../shell/parts.ts';
import type { Words } from '../shell/words.ts';

export function rowsView(
  rows: Row[],
  { figure }: Pick<Words, 'figure'>,
  buttons?: (row: Row) => unknown,
  apartFrom = 0,
): unknown {
  return html`<ol class="rows" part="rows">
    ${rows.map(
      (row, at) =>
        html`<li
          part="row"
          class="${row.isYou ? 'you' : ''} ${at && at === apartFrom ? 'apart' : ''}"
          aria-current=${row.isYou}
        >
          <b class="place">${figure(row.place)}</b>${nameOf(row)}<b>${figure(row.score)}</b>${row.run && buttons?.(row)}
        </li>`,
    )}
  </ol>`;
}

/** The top rows, and then those round the reader's that aren't among them. */
export function leadersView(top: Row[], around: Row[], words: Words, buttons?: (row: Row) => unknown): unknown {
  // In one answer, players of one name have marks.
  const near = around.filter(({ name, mark }) => !top.some((row) => row.name === name && row.mark === mark));
  return rowsView([...top, ...near], words, buttons, near.length === around.length ? top.length : 0);
}
