// Unpacks what the build has packed: LZMA with three bits of literal context and none of position. The browser's own
// inflate would leave the script about 1,500 bytes larger.

/** Where each set of probabilities starts. The first four have one for each state. */
const enum Odds {
  IsMatch = 0,
  IsRepeat = 12,
  /** Three sets: whether a repeat is of an older distance than the last, the second last, and the third last. */
  IsOlder = 24,
  IsLong = 60,
  /** The low four bits of a long distance. */
  Align = 72,
  /** The low bits of a short one. */
  Near = 88,
  Slot = 256,
  Length = 512,
  RepeatLength = 1024,
  Literal = 1536,
}
const enum Coder {
  Range,
  Code,
}
const LITERAL_ODDS = 768;
/** States from this one on follow a match or a repeat. */
const AFTER_MATCH = 7;

export function unpack(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const odds = new Uint16Array(Odds.Literal + 8 * LITERAL_ODDS).fill(1024);
  const bytes: number[] = [];
  /** The last four distances, each less one. */
  const distances = [0, 0, 0, 0];
  /** The range, and the code within it. As plain variables, each new value would be an allocation. */
  const coder = new Uint32Array([-1, 0]);
  let [read, state] = [0, 0];

  const refill = (): void => {
    for (; coder[Coder.Range]! < 1 << 24; coder[Coder.Range]! *= 256)
      coder[Coder.Code] = coder[Coder.Code]! * 256 + text.charCodeAt(read++);
  };
  const bit = (at: number): number => {
    refill();
    const bound = (coder[Coder.Range]! >>> 11) * odds[at]!;
    if (coder[Coder.Code]! < bound) {
      coder[Coder.Range] = bound;
      odds[at]! += (2048 - odds[at]!) >> 5;
      return 0;
    }
    coder[Coder.Range]! -= bound;
    coder[Coder.Code]! -= bound;
    odds[at]! -= odds[at]! >> 5;
    return 1;
  };
  const tree = (at: number, size: number): number => {
    let node = 1;
    while (node < size) node += node + bit(at + node);
    return node - size;
  };
  const lowBitsFirst = (at: number, count: number): number => {
    let value = 0;
    for (let place = 0, node = 1; place < count; place++) value |= ((node += node + bit(at + node)) & 1) << place;
    return value;
  };
  const readLength = (at: number): number =>
    bit(at) ? (bit(at + 1) ? 18 + tree(at + 256, 256) : 10 + tree(at + 16, 8)) : 2 + tree(at + 8, 8);
  const readDistance = (length: number): number => {
    const slot = tree(Odds.Slot + Math.min(length - 2, 3) * 64, 64);
    let count = (slot >> 1) - 1;
    let high = 2 | (slot & 1);
    if (slot < 4) return slot;
    if (slot < 14) return (high << count) + lowBitsFirst(Odds.Near + (high << count) - slot, count);
    for (; count > 4; count--) {
      refill();
      coder[Coder.Range]! >>>= 1;
      high += high + +(coder[Coder.Code]! >= coder[Coder.Range]!);
      if (coder[Coder.Code]! >= coder[Coder.Range]!) coder[Coder.Code]! -= coder[Coder.Range]!;
    }
    return (high << 4) + lowBitsFirst(Odds.Align, 4);
  };
  const repeated = (): number => bytes[bytes.length - 1 - distances[0]!]!;

  while (read < 5) coder[Coder.Code] = coder[Coder.Code]! * 256 + text.charCodeAt(read++);
  for (;;) {
    if (!bit(Odds.IsMatch + state)) {
      const at = Odds.Literal + (bytes.at(-1)! >> 5) * LITERAL_ODDS;
      // After a match, the byte that would have continued it is a hint for as long as this one agrees with it.
      let [node, hint, hinted] = [1, repeated(), state < AFTER_MATCH ? 0 : 256];
      while (node < 256) {
        const expected = (hint <<= 1) & hinted;
        node += node + bit(at + hinted + expected + node);
        hinted &= node & 1 ? expected : ~expected;
      }
      bytes.push(node & 255);
      state -= state < 4 ? state : state < 10 ? 3 : 6;
      continue;
    }
    let length = 1;
    if (bit(Odds.IsRepeat + state)) {
      let age = 0;
      while (age < 3 && bit(Odds.IsOlder + age * 12 + state)) age++;
      distances.unshift(...distances.splice(age, 1));
      if (age || bit(Odds.IsLong + state)) length = readLength(Odds.RepeatLength);
      state = state < AFTER_MATCH ? (length > 1 ? 8 : 9) : 11;
    } else {
      length = readLength(Odds.Length);
      distances.pop();
      distances.unshift(readDistance(length));
      // The end is a distance of all ones.
      if (distances[0]! < 0) return new Uint8Array(bytes);
      state = state < AFTER_MATCH ? 7 : 10;
    }
    while (length--) bytes.push(repeated());
  }
}
