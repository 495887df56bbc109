// The oldest browsers that the game promises to run in, and the wasm features that all three have.
export const BROWSERS = ['chrome103', 'firefox113', 'safari16.4'];

/** Each feature's name in rustc, and in wasm-opt. */
export const WASM_FEATURES = {
  'bulk-memory': 'bulk-memory',
  multivalue: 'multivalue',
  'mutable-globals': 'mutable-globals',
  'nontrapping-fptoint': 'nontrapping-float-to-int',
  'reference-types': 'reference-types',
  'sign-ext': 'sign-ext',
  simd128: 'simd',
};
