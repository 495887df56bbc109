// A logo or a mascot as the renderer takes it: a mesh whose vertices follow bones, and the images that it wears.
import type { Wasm } from '../../generated/bridge.ts';

/** Where each of a vertex's numbers is. */
export const enum Field {
  /** x, y and z, and so is the normal. */
  Position = 0,
  U = 3,
  Normal = 4,
  V = 7,
  /** Red, green and blue, 0 to 1 as a screen shows them. */
  Colour = 8,
  /** Which skin, from 1, or 0 for none. If it is negative, that skin's clear parts are cut out. */
  Skin = 11,
  /** Four of them. Each is a bone's number, plus half of its weight. */
  Bonds = 12,
  Count = 16,
}

export const enum Role {
  Logo,
  Mascot,
}

/** As `figures.rs` has it, and four for each vector of the `MOTION_ROOM` in a game's `rig.rs`. */
export const MOST_MASCOT_BONES = 1000;
export const MOST_MOTION_FLOATS = 720_000;

export interface Figure {
  vertices: Float32Array;
  /** Its triangles, and then the fewer that cast its shadow. */
  indices: Uint32Array;
  shadowIndexCount: number;
  isTwoSided: boolean;
  /** All of one size. */
  skins: (ImageBitmap | HTMLCanvasElement)[];
}

/** What a game's wasm has besides, if it is built with `bridge/brand`. A new context has no figure. */
export interface FigureWasm extends Wasm {
  /** Starts the figures' shaders compiling. */
  expectFigure(): void;
  setMesh(
    role: Role,
    vertices: Float32Array,
    indices: Uint32Array,
    indexCount: number,
    shadowIndexCount: number,
    isTwoSided: boolean,
    skinWidth: number,
    skinHeight: number,
    skinCount: number,
  ): void;
  setSkin(role: Role, number: number, image: TexImageSource): void;
  /** Its width over its height, or 0 for none. */
  showLogo(aspect: number): void;
  /** Room for the mascot's motions. */
  motions(floats: number): Float32Array;
  /** How many of those there are, or 0 for no mascot. */
  showMascot(floats: number): void;
}

/** Gives a function to call before each draw. It sends a figure once to each context, and says when it has. */
export function figureSender(role: Role): (wasm: FigureWasm, gl: unknown, figure?: Figure) => boolean {
  const sent = new WeakMap<object, Figure>();
  return (wasm, gl, figure) => {
    if (!figure || sent.get(gl as object) === figure) return false;
    sent.set(gl as object, figure);
    const { vertices, indices, shadowIndexCount: shadows, isTwoSided, skins } = figure;
    const { width = 0, height = 0 } = skins[0] ?? {};
    wasm.setMesh(role, vertices, indices, indices.length - shadows, shadows, isTwoSided, width, height, skins.length);
    skins.forEach((skin, number) => wasm.setSkin(role, number, skin));
    return true;
  };
}
