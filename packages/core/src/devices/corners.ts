// Finds where a pointer is in the element's own box, however the page has turned, scaled or nested that. An event's own
// offsets won't do: they are from whichever ancestor the listener can see.
import { createBox } from '../page/window.ts';

export class Corners {
  /** Must be in the frame. They are empty, and stand at its top left, top right and bottom left. */
  readonly marks = ['corner', 'corner right', 'corner bottom'].map((name) => createBox(name, 'i'));

  /** From 0 to 1, rightward and downward. */
  share({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const [origin, right, bottom] = this.marks.map((mark) => mark.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const pointer = { x: clientX, y: clientY };
    const area = (a: typeof pointer, b: typeof pointer): number =>
      (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
    return [area(pointer, bottom) / area(right, bottom), area(right, pointer) / area(right, bottom)];
  }

  /** In CSS pixels. */
  place(event: MouseEvent): [x: number, y: number] {
    const [x, y] = this.share(event);
    return [x * this.marks[1]!.offsetLeft, y * this.marks[2]!.offsetTop];
  }
}
