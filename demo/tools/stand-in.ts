// What a served site has in the place of a script that is still being built.

const AGAIN_MS = 2000;

/** It asks for itself again until the real script comes, so a page that is opened early starts by itself. */
export const STAND_IN = `// This script is still being built.
setTimeout(
  (src) => document.head.append(Object.assign(document.createElement('script'), { src: src + '?' + Date.now() })),
  ${AGAIN_MS},
  document.currentScript.src.split('?')[0],
);
`;
