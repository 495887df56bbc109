// Turns frames recorded from the game into what the twin plays: for each of its meshes, the instances that never move,
// and each frame's moving ones, ready to copy. So the twin shows the same things, and pays nothing to animate them.
import type { Recorded } from './gauge.ts';

const FLOATS = 20;
/** The game's layers in their order, after its two of shadow stand-ins. The twin makes its own x-ray of the hero. */
const LAYERS = ['decals', 'painted', 'hero', 'hero', undefined, 'round', 'round', 'boxes'] as const;
/** Rounder than this, a corner makes the whole side round. */
const FULLY_ROUND = 4;

export type Layer = NonNullable<(typeof LAYERS)[number]> | 'ground';
export type Form = 'box' | 'soft' | 'ball' | 'tube' | 'pill' | 'cone' | 'cabin' | 'pyramid' | 'gable';

/** Sixteen floats of matrix, three of colour and four of finish for each instance. A decal's matrix keeps its form. */
export interface Instances<Floats> {
  matrices: Floats;
  colours: Floats;
  finishes: Floats;
}

export interface Film<Floats = Float32Array> {
  cameras: number[][];
  meshes: { layer: Layer; form: Form; still: Instances<Floats>; moving: Instances<Floats>[] }[];
}

function formOf(layer: Layer, instance: number[]): Form {
  const [across, up, taper] = [instance[7]!, instance[11]!, instance[15]!];
  if (layer === 'decals') return 'box';
  if (taper) return taper < 0 ? 'gable' : across > FULLY_ROUND ? 'cone' : taper > 0.5 ? 'pyramid' : 'cabin';
  if (across > FULLY_ROUND) return up > FULLY_ROUND ? 'ball' : up > 0.2 ? 'pill' : 'tube';
  return across > 0.2 ? 'soft' : 'box';
}

/** `palette` has three linear floats for each swatch. */
export function makeFilm(frames: Recorded[], palette: number[][]): Film<number[]> {
  const groups = new Map<string, number[][][]>();
  frames.forEach(({ layers }, frame) => {
    LAYERS.forEach((layer, index) => {
      if (!layer) return;
      for (let at = 0; at < layers[index + 2]!.length; at += FLOATS) {
        const instance = layers[index + 2]!.slice(at, at + FLOATS);
        // What lies flat casts no shadow.
        const key = `${layer === 'boxes' && instance[13]! < 0.01 ? 'ground' : layer} ${formOf(layer, instance)}`;
        if (!groups.has(key))
          groups.set(
            key,
            frames.map(() => []),
          );
        groups.get(key)![frame]!.push(instance);
      }
    });
  });

  const meshes = [...groups].map(([key, byFrame]) => {
    const [layer, form] = key.split(' ') as [Layer, Form];
    const pack = (instances: number[][]): Instances<number[]> => ({
      matrices: instances.flatMap((all) =>
        all.slice(0, 16).map((value, at) => (layer === 'decals' || at % 4 < 3 ? value : +(at === 15))),
      ),
      // Lettering that suits its sign is numbered beyond the palette. Here it is dark.
      colours: instances.flatMap((all) =>
        (palette[all[3]!] ?? palette[1]!).map((channel) => channel + (1 - channel) * all[16]!),
      ),
      finishes: instances.flatMap((all) => all.slice(16)),
    });
    const seen = byFrame.map((instances) => new Set(instances.map(String)));
    // Decals keep their order, since each is drawn over the one before.
    const still =
      layer === 'decals' ? [] : byFrame[0]!.filter((instance) => seen.every((set) => set.has(String(instance))));
    const stillKeys = new Set(still.map(String));
    return {
      layer,
      form,
      still: pack(still),
      moving: byFrame.map((all) => pack(all.filter((one) => !stillKeys.has(String(one))))),
    };
  });
  return { cameras: frames.map(({ camera }) => camera), meshes };
}
