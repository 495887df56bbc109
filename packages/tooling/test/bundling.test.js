// The steps that make a script smaller either leave what it does alone, or fail the build.
import { build } from 'esbuild';
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { arrange, bodyOf, enclose } from '../src/bundling/arrange.ts';
import { toArrows } from '../src/bundling/arrows.ts';
import { extractTemplates, minifyAssets, minifyTemplates } from '../src/bundling/minify.ts';
import { shortenNames } from '../src/bundling/short-names.ts';
import { squeeze } from '../src/bundling/squeeze.ts';
import { compileGame } from '../src/manifest-source.ts';
import { GUESSERS } from './minifiers.js';

/** Takes a kit and a game through the small script's steps. Gives the script, and what it has shown to a host. */
async function built(kit, game) {
  const folder = mkdtempSync(join(tmpdir(), 'og-bundling-'));
  const files = { 'kit/index.ts': kit, 'generated/small.ts': `declare function show(value: unknown): void;\n${game}` };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)));
    writeFileSync(join(folder, path), text);
  }
  const sources = shortenNames(
    (sources) => compileGame({ folder }, sources),
    ({ fileName }) => fileName.includes('/kit/'),
  );
  const entryPoints = [join(folder, 'generated/small.ts')];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    plugins: [minifyAssets(sources)],
  });
  const [script, shown] = [arrange(await squeeze(bodyOf(outputFiles[0].text))), []];
  runInNewContext(script, { show: (value) => shown.push(JSON.parse(JSON.stringify(value))) });
  return { script, shown };
}

function shownBy(script) {
  const shown = [];
  runInNewContext(script, { show: (...values) => shown.push(...values) });
  return shown;
}

test('a game’s summary and its own event keep their fields, in whichever file they are typed', async () => {
  const { script, shown } = await built(
    `export interface Game { summary(): object; hiddenHook(): number }
     export class Host { constructor(private send: (detail: unknown) => void) {} emit<Detail>(detail: Detail): void { this.send(detail); } }`,
    `import { type Game, Host } from '../kit/index.ts';
     interface Summary { strokes: number; par: number }
     interface Holed { hole: number; hiddenHook: number }
     const GAME: Game = { summary: (): Summary => ({ strokes: 4, par: 2 }), hiddenHook: () => 7 };
     const holed: Holed = { hole: 1, hiddenHook: GAME.hiddenHook() };
     show(GAME.summary());
     new Host(show).emit(holed);`,
  );
  assert.deepEqual(shown, [
    { strokes: 4, par: 2 },
    { hole: 1, hiddenHook: 7 },
  ]);
  assert.doesNotMatch(script, /summary|emit/);
});

for (const [way, use] of Object.entries({
  'as an unknown': 'show(make())',
  'inside a list': 'show([[make()]][0]![0])',
  'by a spread': 'show({ ...make() })',
  'as JSON': 'show(JSON.parse(JSON.stringify(make())))',
  'by its entries': 'show(Object.fromEntries(Object.entries(make())))',
  'by Object.assign': 'const copy = {}; Object.assign(copy, make()); show(copy)',
  'by a key in a string': `const key = 'strokes'; show({ [key]: make()[key] })`,
  'by a loop over its keys':
    'const copy: Record<string, number> = {}; for (const key in make()) copy[key] = 4; show(copy)',
  'as a type of the game’s':
    'interface Own { strokes: number } const own: Own = make(); const seen: unknown = own; show(seen)',
  'through a generic function':
    'function copy<T>(from: T): unknown { const to: Partial<T> = {}; for (const key in from) to[key] = from[key]; return to; } show(copy(make()))',
  'from a callback': 'const call = (give: () => object): void => show(give()); call(make)',
}))
  test(`a type of the kit’s keeps its names where a host gets it ${way}`, async () => {
    const kit = 'export interface Card { strokes: number } export const make = (): Card => ({ strokes: 4 });';
    assert.deepEqual((await built(kit, `import { make } from '../kit/index.ts';\n${use}`)).shown, [{ strokes: 4 }]);
  });

test('a private member never takes the name of another, in its class or in one that extends it', async () => {
  const { script, shown } = await built(
    `export class A { #x = 1; #unset?: number; g(): number { return this.#unset ?? this.#x; } }
     export class Twin extends A { #x = 2; h(): number { return this.#x + this.g(); } }`,
    `import { A, Twin } from '../kit/index.ts';
     class B extends A { t = 9; e = 9; s = 9; }
     show([new B().g(), new B().t, new Twin().h()]);`,
  );
  assert.deepEqual([shown, script.includes('#')], [[[1, 9, 3]], false]);
});

test('an object that a host gets keeps its private members private', async () => {
  const kit = 'export class Pacer { step = 0; #slow = 400; slow(): number { return this.#slow; } }';
  const { shown } = await built(kit, `import { Pacer } from '../kit/index.ts'; show(new Pacer());`);
  assert.deepEqual(shown, [{ step: 0 }]);
});

test('an optional member isn’t found on an object that lacks it', async () => {
  const { shown } = await built(
    `export interface Wide { common: number; extra: number } export interface Narrow { common: number; optional?: number }
     export const read = (narrow: Narrow): number => narrow.optional ?? narrow.common;`,
    `import { read, type Wide } from '../kit/index.ts';
     const wide: Wide = { common: 1, extra: 2 }; show([read(wide), wide.extra]);`,
  );
  assert.deepEqual(shown, [[1, 2]]);
});

test('a use of a member that the renaming can’t follow fails the build', async () => {
  const kit = 'export interface Card { strokes: number } export const make = (): Card => ({ strokes: 4 });';
  const game = `import { type Card, make } from '../kit/index.ts';
    type Key = 'strokes'; const some: Pick<Card, Key> = make(); show(some.strokes);`;
  await assert.rejects(built(kit, game), /Shortening the kit's names would break this[^]*generated\/small.ts/);
});

test('a function can still be a constructor, and be called before it is declared', async () => {
  const { shown } = await built(
    'export {};',
    `export {}; show(early()); function early(): number { return Math.random() < 2 ? 1 : 0; }
     function F(): void {}
     const Maker = F as unknown as new () => object;
     show(new Maker() instanceof F);`,
  );
  assert.deepEqual(shown, [1, true]);
});

test('a function becomes an arrow only where nothing could tell', () => {
  for (const [source, arrows] of [
    ['function f(a,{b}={b:2}){return a+b}async function g(){}show(f(1),typeof g())', 'fg'],
    ['var early=f();function f(){return 1}show(early)', ''],
    ['function f(){return g()}var early=f();function g(){return 1}show(early)', 'f'],
    ['class A{static a=f()}function f(){return 1}show(A.a)', ''],
    ['var o={f(){return 1}},{f:p}=o;o.f();function f(){return 2}show(f(),p())', 'f'],
    ['function F(){}show(typeof new F)', ''],
    ['function F(){}var o={F};show(typeof new o.F)', ''],
    ['function f(){return arguments.length}function g(){return(()=>typeof this)()}show(f(1),g())', ''],
    ['function f(){return typeof new.target}function*g(){yield 1}show(f(),...g())', ''],
  ]) {
    const script = toArrows(source);
    assert.deepEqual(shownBy(script), shownBy(source), source);
    assert.equal([...script.matchAll(/var (\w)=(async)?\(/g)].map(([, name]) => name).join(''), arrows, source);
  }
});

test('a template of plain values becomes a sum that gives the same text, and one of objects is left', async () => {
  const kit =
    'export interface Card { strokes: number } export const make = (): Card => ({ strokes: Date.now() * 0 + 4 });';
  const plain = await built(
    kit,
    "import { make } from '../kit/index.ts'; const { strokes } = make();\n" +
      'show([`${strokes}${make().strokes + 1}`, `"\\u00e9\\n${strokes > 1 ? `${[strokes, 2]}!` : null}`.length]);',
  );
  assert.deepEqual([plain.shown, /`|concat/.test(plain.script)], [[['45', 7]], false]);
  const odd = 'export {}; const odd: unknown = { valueOf: () => 1, toString: () => "one" }; show(`${odd}`);';
  assert.deepEqual((await built(kit, odd)).shown, ['one']);
});

test('a view that uses what the lean Lit has cut fails the build, with its place', () => {
  for (const [source, what] of [
    [`import { repeat } from 'lit/directives/repeat.js';`, /no directives/],
    [`import { LitElement } from 'lit';`, /no directives/],
    [`import { html, svg } from 'lit/html.js';`, /svg/],
    [`import { noChange } from 'lit/html.js';`, /noChange/],
    ['html`<p><!-- why --></p>`', /a comment/],
    ["html`<p class='a ${b}'></p>`", /single quotes/],
    ['html`<p class = ${b}></p>`', /a space/],
    ['html`<${tag}></${tag}>`', /tag’s name/],
    ['html`<p ${ref}></p>`', /whole attribute/],
    ['html`<textarea>${text}</textarea>`', /raw text/],
  ])
    assert.throws(
      () => minifyTemplates('view.ts', `\n${source}`),
      ({ message }) => message.startsWith('view.ts:2:') && what.test(message),
      source,
    );
  const sound = 'import type { LitElement } from "lit"; html`<p class="a ${b} \'c\'" @click=${d}>It\'s ${e}</p>`';
  assert.equal(minifyTemplates('view.ts', sound), sound);
});

test('a checkout with CRLF gives the same templates', () => {
  const source = 'html`<div\n  class="a"\n>\n  ${b}\n</div>`;\n';
  for (const text of [source, source.replaceAll('\n', '\r\n')])
    assert.equal(minifyTemplates('view.ts', text), 'html`<div class="a">${b}</div>`;\n');
});

test('a template that is packed gives Lit the same strings and values, nested ones too', () => {
  const source =
    '/** Why. */ result = html`<p title="\\u00e9 ${(0, 1)}">${[2].map((n) => html`<b>${`${n}`}</b>`)}</p>${html`<i></i>`}`';
  const store = [];
  const packed = extractTemplates('view.ts', source, (strings) => `store[${store.push(strings) - 1}]`);
  const results = [source, packed].map((code) =>
    JSON.stringify(runInNewContext(code, { store, html: (...all) => all })),
  );
  assert.deepEqual([results[1], store.length], [results[0], 3]);
});

test('the full script is ASCII, its regular expressions too', () => {
  const [script, shown] = [enclose(`show('a：b'.split(/[：]/).join())`), []];
  runInNewContext(script, { show: (value) => shown.push(value) });
  assert.deepEqual([/^[ -~]+$/.test(script), shown], [true, ['a,b']]);
});

test('a script that would end an inline <script> element fails the build', () => {
  for (const finish of [enclose, arrange]) assert.throws(() => finish(`show("</SCRIPT>")`), /inline/);
});

test('a regular expression keeps its spaces and quotes through a minifier that takes it for code', () => {
  const source = String.raw`show([(t=>/^' ?\"\\ $/.test(t))("' \"\\ "),/^(\d) ?(.*)$/s.exec("1 a")[2],"b , c"])`;
  for (const finish of [enclose, arrange])
    for (const minify of Object.values(GUESSERS)) {
      const shown = [];
      runInNewContext(minify(finish(source)), { show: (values) => shown.push(...values) });
      assert.deepEqual(shown, [true, 'a', 'b , c']);
    }
});
