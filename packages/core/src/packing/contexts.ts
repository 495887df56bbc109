// Says what the next byte of a packed stream is likely to depend on. In wasm code that is the instruction under way and
// the opcodes before it, so this follows the instructions. Where it loses its place, it only predicts less well.

export const CONTEXTS = 7;

/** Which part of an instruction a byte is. */
export const enum Part {
  Opcode,
  FirstOperand,
  LaterOperand,
  /** Text and tables. */
  Data,
  Count,
}

const enum Opcode {
  LocalGet = 0x20,
  /** Loads and stores, up to `MemorySize`, have two operands. */
  Load = 0x28,
  MemorySize = 0x3f,
  Float = 0x43,
  Double = 0x44,
  Simd = 0xfd,
}
/** `block`, `loop`, `if`, `br`, `br_if`, `call` and the two prefixes. */
const ONE_OPERAND = [2, 3, 4, 12, 13, 16, 0xfc, Opcode.Simd];
/** After `Opcode.Simd`. Loads and stores come first, then two with 16 bytes, and soon those that name a lane. */
const enum Simd {
  Const = 12,
  Swizzle = 14,
  FirstLane = 21,
  LastLane = 34,
}
/** The size of a row in the tables of models. */
const ROW_BYTES = 12;

export function hash(a: number, b: number): number {
  const mixed = Math.imul(a + b + 1, 0x2f0b4c47);
  return mixed ^ (mixed >>> 15);
}

/** Gives a function to call before each byte, with all the bytes so far. It fills `contexts`, and gives the byte's part. */
export function follow(contexts: Int32Array): (bytes: number[], inCode: boolean) => Part {
  /** The last four of each, the latest lowest. */
  let lastBytes = 0;
  let lastOpcodes = 0;
  let opcode = 0;
  /** Hashes of the instruction or the word under way, and of the one before it. */
  let token = 0;
  let lastToken = 0;
  /** How many bytes of the instruction have passed, and how many numbers and plain bytes it still has. */
  let place = 0;
  let numbers = 0;
  let plain = 0;

  return (bytes, inCode) => {
    const byte = bytes[bytes.length - 1] ?? 0;
    lastBytes = (lastBytes << 8) | byte;
    token = hash(token, byte);
    if (!inCode) {
      // A word goes on for as long as its bytes may be letters.
      numbers = +(byte > 64);
    } else if (!place) {
      opcode = byte;
      plain = byte === Opcode.Float ? 4 : byte === Opcode.Double ? 8 : 0;
      numbers =
        byte >= Opcode.LocalGet && byte < Opcode.Float
          ? 1 + +(byte >= Opcode.Load && byte < Opcode.MemorySize)
          : +ONE_OPERAND.includes(byte);
    } else if (opcode === Opcode.Simd) {
      opcode = 256 + byte;
      plain = byte >= Simd.Const && byte < Simd.Swizzle ? 16 : 0;
      numbers = byte < Simd.Const ? 2 : +(byte > 127 || (byte >= Simd.FirstLane && byte <= Simd.LastLane));
    } else if (plain) plain--;
    else if (byte < 128) numbers--;
    place++;
    if (!numbers && !plain) {
      lastOpcodes = (lastOpcodes << 8) + opcode;
      lastToken = token;
      token = place = 0;
    }

    const step = place && opcode * 32 + place;
    contexts.set(
      inCode
        ? [
            step,
            hash(step * 256, byte),
            hash(step * 256, lastOpcodes & 255),
            hash(token, lastOpcodes & 0xffff),
            hash(token, lastOpcodes),
            lastBytes & 0xffff,
            hash(token, lastToken * 2),
          ]
        : [0, byte, token, lastBytes & 0xffff, lastBytes << 8, lastBytes, bytes[bytes.length - ROW_BYTES] ?? 0],
    );
    return inCode ? Math.min(place, Part.LaterOperand) : Part.Data;
  };
}
