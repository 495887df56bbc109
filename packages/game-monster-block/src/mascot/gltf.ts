// What is read of a glTF file's JSON, as its specification has it. A real file may have anything.
import { refuse, STEP, type Work } from './work.ts';

const MOST_LETTERS = 200;

export interface Stored {
  bufferView: number;
  byteOffset?: number;
  componentType: number;
}

export interface Accessor extends Stored {
  type: string;
  count: number;
  normalized?: boolean;
  sparse?: { count: number; indices: Stored; values: Stored };
}

export interface Primitive {
  attributes: Partial<Record<string, number>>;
  indices?: number;
  material?: number;
  mode?: number;
}

export interface TextureUse {
  index: number;
  texCoord?: number;
  extensions?: {
    KHR_texture_transform?: { offset?: number[]; rotation?: number; scale?: number[]; texCoord?: number };
  };
}

export interface Material {
  pbrMetallicRoughness?: { baseColorFactor?: number[]; baseColorTexture?: TextureUse };
  extensions?: { KHR_materials_pbrSpecularGlossiness?: { diffuseFactor?: number[]; diffuseTexture?: TextureUse } };
  alphaMode?: string;
  doubleSided?: boolean;
}

export type Path = 'translation' | 'rotation' | 'scale';

export interface Node extends Partial<Record<Path | 'matrix' | 'children', number[]>> {
  name?: string;
  mesh?: number;
  skin?: number;
  extensions?: { EXT_mesh_gpu_instancing?: { attributes: Partial<Record<string, number>> } };
}

export interface Animation {
  name?: string;
  channels: { sampler: number; target: { node: number; path: Path } }[];
  samplers: { input: number; output: number; interpolation?: string }[];
}

export interface Gltf {
  extensionsRequired?: string[];
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes?: Node[];
  meshes: { primitives: Primitive[] }[];
  skins: { joints: number[]; inverseBindMatrices?: number }[];
  materials?: Material[];
  textures: { source?: number; extensions?: Partial<Record<`EXT_texture_${'webp' | 'avif'}`, { source: number }>> }[];
  images: { bufferView?: number; uri?: string }[];
  animations?: Animation[];
  accessors: Accessor[];
  bufferViews: { buffer: number; byteOffset?: number; byteLength: number; byteStride?: number }[];
  buffers: { uri?: string }[];
}

/**
 * Makes every value quick to use, whatever its type. A long text or list that stood where a number belongs would be
 * converted again for each vertex, so texts are cut short, and a list that is converted refuses the file.
 */
export function* tame(json: Gltf): Work<void> {
  const holders: object[] = [json];
  let seen = 0;
  for (const holder of holders) {
    if (Array.isArray(holder)) holder.toString = refuse;
    for (const key of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
      if (++seen % STEP === 0) yield;
      const value = (holder as Record<string, unknown>)[key];
      if (value && typeof value === 'object') holders.push(value);
      else if (typeof value === 'string' && key !== 'uri')
        (holder as Record<string, unknown>)[key] = value.slice(0, MOST_LETTERS);
    }
  }
}
