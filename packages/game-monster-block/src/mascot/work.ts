// How reading a mascot goes: in steps, between which the page can have its turn, and to a result or a refusal.

export type Work<Result> = Generator<void, Result>;

/** How many vertices or triangles make a step. */
export const STEP = 512;
const DAMAGED = 'it is damaged. Export it again, as glTF 2.0 Binary (.glb)';

class Refusal extends Error {}

/** `why` gives the cause and the cure. */
export function refuse(why = DAMAGED): never {
  throw new Refusal(why);
}

/** A cure by glTF Transform's command line. */
export const command = (verb: string, from = 'glb'): string => `npx @gltf-transform/cli ${verb} in.${from} out.glb`;

/** Nothing in a file is trusted to be there, so any other error means that it wasn't. */
export function explain(error: unknown): string {
  return error instanceof Refusal ? error.message : DAMAGED;
}
