// Lit makes its Trusted Types policy as it loads. Where a page forbids that, the whole script would die before it had
// defined its tag; and where the page's own Lit loads later, that one would. This defers the policy to the first render.
import type { Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';

const EAGER = /(\w+)\?(\1\.createPolicy\("lit-html",\{createHTML:\w+=>\w+\}\)):void 0/;
/** With no policy a plain string is tried, which works unless the page requires Trusted Types. */
const LATE = '((made)=>({createHTML(html){try{made??=$2}catch{made=0}return made?made.createHTML(html):html}}))()';

export const latePolicy: Plugin = {
  name: 'late-policy',
  setup(bundler) {
    bundler.onLoad({ filter: /lit-html[\\/]lit-html\.js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (!EAGER.test(source)) throw Error('This version of Lit makes its policy another way: update late-policy.ts.');
      return { contents: source.replace(EAGER, LATE) };
    });
  },
};
