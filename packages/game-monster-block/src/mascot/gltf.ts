// What is read of a glTF file's JSON, as its specification has it. A real file may have anything.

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
  textures: { source?: number; extensions?: Record<string, { source?: number }> }[];
  images: { bufferView?: number; uri?: string }[];
  animations?: Animation[];
  accessors: Accessor[];
  bufferViews: { buffer: number; byteOffset?: number; byteLength: number; byteStride?: number }[];
  buffers: { uri?: string }[];
}
