// Opens a GLB file, and reads its numbers where they lie. Nothing is allocated on the file's word alone.
import type { Gltf, Stored } from './gltf.ts';
import { command, refuse } from './work.ts';

const MOST_BYTES = 30 * 2 ** 20;
/** "glTF". */
const MAGIC = 0x46546c67;
const WIDTHS: Partial<Record<string, number>> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };
/** From `componentType` 5120 on: each one's getter, its bytes, and the value that stands for 1. */
const COMPONENTS = [
  ['getInt8', 1, 127],
  ['getUint8', 1, 255],
  ['getInt16', 2, 32767],
  ['getUint16', 2, 65535],
  undefined,
  ['getUint32', 4, 1],
  ['getFloat32', 4, 1],
] as const;

type Read = (item: number, part: number) => number;

/** An accessor: so many items, each of so many numbers. */
export interface Numbers {
  count: number;
  width: number;
  read: Read;
}

export interface Glb {
  json: Gltf;
  numbers(accessor: number): Numbers;
  image(index: number): Uint8Array<ArrayBuffer>;
}

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES)
    refuse(
      `it is over 30 MB. Run: ${command('optimize')} --compress false --instance false --texture-size 1024 --simplify-error 0.001`,
    );
}

export function readGlb(file: ArrayBuffer): Glb {
  const bytes = new Uint8Array(file);
  const word = (at: number): number => new DataView(file).getUint32(at, true);
  const text = (from: number, to?: number): string => new TextDecoder().decode(bytes.subarray(from, to));
  if (/^\s*\{/.test(text(0, 99)) && text(0).includes('"asset"'))
    refuse(`it is a .gltf, and not a .glb. Run: ${command('copy', 'gltf')}`);
  if (bytes.length > 3 && word(0) !== MAGIC)
    refuse('it is no GLB file. Check its address, or export it as glTF 2.0 Binary (.glb)');
  if (bytes.length < 20 || word(8) > bytes.length) refuse('it is cut short. Upload or export it again');
  const end = 20 + word(12);
  const json = JSON.parse(text(20, end)) as Gltf;
  const packing = /draco|meshopt|basisu/.exec(`${json.extensionsRequired}`)?.[0];
  if (packing === 'basisu')
    refuse(`its textures are KTX2. With KTX-Software installed, run: ${command('ktxdecompress')}`);
  if (packing) refuse(`it is compressed with ${packing}. Run: ${command('copy')}`);

  const inlined = new Map<object, Uint8Array<ArrayBuffer>>();
  function fromUri(holder: { uri?: string }): Uint8Array<ArrayBuffer> {
    const uri = holder.uri!;
    if (inlined.has(holder)) return inlined.get(holder)!;
    if (!uri.startsWith('data:'))
      refuse(`it needs ${uri.slice(0, 60)}, which is kept outside it. With that in place, run: ${command('copy')}`);
    const letters = atob(uri.slice(uri.indexOf(',') + 1));
    const decoded = new Uint8Array(letters.length);
    for (let at = 0; at < letters.length; at++) decoded[at] = letters.charCodeAt(at);
    inlined.set(holder, decoded);
    return decoded;
  }

  function view(index: number): Uint8Array<ArrayBuffer> {
    const { buffer, byteOffset = 0, byteLength } = json.bufferViews[index]!;
    const holder = json.buffers[buffer]!;
    const all = holder.uri ? fromUri(holder) : bytes.subarray(end + 8);
    const part = all.subarray(byteOffset, byteOffset + byteLength);
    return part.length === byteLength ? part : refuse();
  }

  function reader(
    { bufferView, byteOffset = 0 }: Stored,
    componentType: number,
    count: number,
    width: number,
    isShare?: boolean,
  ): Read {
    const [getter, size, one] = COMPONENTS[componentType - 5120]!;
    // Any that has no view is all zeros.
    if (bufferView === undefined) return count <= bytes.length ? () => 0 : refuse();
    const stored = view(bufferView);
    const stride = Math.max(json.bufferViews[bufferView]!.byteStride ?? 0, size * width);
    const length = stride * (count - 1) + size * width;
    if (!(byteOffset >= 0 && byteOffset + length <= stored.length)) refuse();
    const data = new DataView(stored.buffer, stored.byteOffset + byteOffset, length);
    // The commonest is much quicker by name.
    if (getter === 'getFloat32') return (item, part) => data.getFloat32(item * stride + part * 4, true);
    return (item, part) => data[getter](item * stride + part * size, true) / (isShare ? one : 1);
  }

  function numbers(index: number): Numbers {
    const accessor = json.accessors[index]!;
    const { componentType, count, normalized, sparse } = accessor;
    const width = WIDTHS[accessor.type];
    if (!width || !count || count !== count >>> 0) refuse();
    const dense = reader(accessor, componentType, count, width, normalized);
    if (!sparse) return { count, width, read: dense };
    const places = reader(sparse.indices, sparse.indices.componentType, sparse.count, 1);
    const values = reader(sparse.values, componentType, sparse.count, width, normalized);
    const read: Read = (item, part) => {
      const at = lastUpTo(places, sparse.count, item);
      return places(at, 0) === item ? values(at, part) : dense(item, part);
    };
    return { count, width, read };
  }

  function image(index: number): Uint8Array<ArrayBuffer> {
    const holder = json.images[index]!;
    return holder.uri ? fromUri(holder) : view(holder.bufferView!);
  }

  return { json, numbers, image };
}

/** As four numbers, with zeros for those that it lacks. */
export function itemOf({ width, read }: Numbers, item: number): number[] {
  return [0, 1, 2, 3].map((part) => (part < width ? read(item, part) : 0));
}

/** Where a rising list has its last number that is at most `value`. If it has none, 0. */
export function lastUpTo(list: Read, count: number, value: number): number {
  let at = 0;
  for (let step = 2 ** (31 - Math.clz32(count)); step >= 1; step /= 2)
    if (at + step < count && list(at + step, 0) <= value) at += step;
  return at;
}
