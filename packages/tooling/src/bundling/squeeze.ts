// Minifies the small script further, with terser.
import { minify, type MinifyOptions } from 'terser';
import { toArrows } from './arrows.ts';

/** `inline_script` would put escapes in the packed data. `arrange.ts` checks that the script needs none. */
const SETTINGS: MinifyOptions = {
  ecma: 2020,
  format: { ascii_only: true, wrap_func_args: false, inline_script: false },
};
/** The commonest letters of minified code are left to local names, which are then alike in every function. */
const [FOR_TOP_LEVEL, COMMON] = ['ABCDEFGHIJKLMNOPQRSTUVWXYZgfyvbwxkjqz_', 'tesiraonlhd'];

function topLevelName(index: number): string {
  const rest = index - FOR_TOP_LEVEL.length;
  if (rest < 0) return FOR_TOP_LEVEL[index]!;
  const [first, second] = [rest % COMMON.length, Math.floor(rest / COMMON.length)];
  return COMMON[first]! + ((COMMON + FOR_TOP_LEVEL)[second] ?? second);
}

async function compress(body: string): Promise<string> {
  const { code } = await minify(body, {
    ...SETTINGS,
    toplevel: true,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true, lhs_constants: false, inline: 1 },
    mangle: { nth_identifier: { get: topLevelName } },
  });
  return (await minify(code!, { ...SETTINGS, compress: false })).code!;
}

/** `body` is the statements of a bundle, none of whose names is seen from outside. */
export async function squeeze(body: string): Promise<string> {
  // A function that is used once has been moved to that place by the time that the rest become arrows.
  return compress(toArrows(await compress(body)));
}
