// Minifiers that a site's optimiser may run on a script. Each is the real program.
import { transform } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { minify } from 'terser';
import { minify as oxc } from 'vite';

const program =
  (name, ...words) =>
  (input) =>
    execFileSync(name, words, { input, encoding: 'utf8' });

/** These don't parse. They guess where each literal ends, and take the spaces and comments out of the rest. */
export const GUESSERS = {
  // WP Rocket and LiteSpeed Cache have this one.
  'Minify for PHP': program(
    'php',
    '-r',
    `require 'MatthiasMullie/Minify/autoload.php';
     echo (new MatthiasMullie\\Minify\\JS(file_get_contents('php://stdin')))->minify();`,
  ),
  // Autoptimize and W3 Total Cache have another port of JSMin, which Debian lacks.
  JSMin: program('/usr/bin/python3', '-m', 'rjsmin'),
};

export const PARSERS = {
  terser: async (script) => (await minify(script)).code,
  esbuild: async (script) => (await transform(script, { minify: true })).code,
  oxc: async (script) => (await oxc('script.js', script)).code,
};

/** Is the same for two scripts that differ only in spaces, comments and how a literal is spelled. */
export async function meaningOf(script) {
  return (await transform(script, { minifySyntax: true, legalComments: 'none' })).code;
}
