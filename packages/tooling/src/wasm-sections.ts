// Finds the sections of a wasm module. Each is an id, a length in LEB128, and that many bytes.

export const enum SectionId {
  Custom = 0,
  Code = 10,
}

export interface Section {
  id: number;
  start: number;
  body: number;
  end: number;
}

const HEADER = '\0asm\x01\0\0\0';

/** There are none in bytes that aren't a module. */
export function sectionsOf(wasm: Buffer): Section[] {
  const sections: Section[] = [];
  if (wasm.toString('latin1', 0, HEADER.length) !== HEADER) return sections;
  for (let start = HEADER.length; start < wasm.length; start = sections.at(-1)!.end) {
    let [body, length] = [start + 1, 0];
    for (let shift = 0, more = true; more; shift += 7) {
      length |= (wasm[body]! & 0x7f) << shift;
      more = wasm[body++]! > 0x7f;
    }
    sections.push({ id: wasm[start]!, start, body, end: body + length });
  }
  return sections;
}
