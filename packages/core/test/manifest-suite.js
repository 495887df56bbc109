// custom-elements.json against its source and the built element. To change it, edit the comment on the game's class
// or on the kit's, and run `npm run manifest`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { compileGame, readSource } from '../../tooling/src/manifest-source.ts';
import { manifestPath, manifestText } from '../../tooling/src/manifest.ts';
import { CHOSEN, GAME, TAG } from '../../tooling/src/paths.ts';

const built = await import(pathToFileURL(`${GAME}/dist/full.js`));
const Element = built[CHOSEN.className];
const program = compileGame(CHOSEN);
const source = readSource(CHOSEN, program);
const text = readFileSync(manifestPath(CHOSEN), 'utf8');
const [module] = JSON.parse(text).modules;
const element = module.declarations.find(({ customElement }) => customElement);
/** The ES module, in which nothing is packed. */
const bundle = readFileSync(`${GAME}/dist/full.js`, 'utf8');
const kept = [...bundle.matchAll(/^\/\/ (packages\/.*\.ts)$/gm)].map(([, path]) => path);
const views = program.getSourceFiles().filter(({ fileName }) => kept.some((path) => fileName.endsWith(path)));
/** The player's own choices each have a row of buttons, whose part is the input's name. */
const choices = Element.definition[1].flatMap(({ inputs = {} }) =>
  Object.keys(inputs).filter((name) => inputs[name].isSetting),
);

/** The manifest must list each name once, and no other. */
function assertLists(entries, names) {
  assert.deepEqual(entries.map(({ name }) => name).sort(), [...new Set(names)].sort());
}

function found(text, pattern) {
  return [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]);
}

/** The strings that a view gives as a `part` property or argument, or puts into a `part` attribute. */
function partsPassed(view) {
  const checker = program.getTypeChecker();
  const isPart = (node, { parent } = node) =>
    (ts.isPropertyAssignment(parent) && parent.initializer === node && parent.name.getText() === 'part') ||
    (ts.isTemplateSpan(parent) &&
      parent.expression === node &&
      /\spart=("[^"]*)?\$\{$/.test(view.text.slice(0, node.pos))) ||
    (ts.isCallExpression(parent) &&
      checker.getResolvedSignature(parent)?.parameters[parent.arguments.indexOf(node)]?.name === 'part');
  const parts = [];
  const visit = (node) => {
    const type = isPart(node) && checker.getTypeAtLocation(node);
    if (type) parts.push(...(type.types ?? [type]).filter((one) => one.isStringLiteral()).map(({ value }) => value));
    node.forEachChild(visit);
  };
  view.forEachChild(visit);
  return parts;
}

test('the manifest is what `npm run manifest` writes', async () => {
  assert.ok(text === (await manifestText(CHOSEN, source)), 'custom-elements.json is stale: run `npm run manifest`');
});

test('it lists the exports and the tag', () => {
  assertLists(module.exports, [...Object.keys(built), element.tagName]);
  assert.equal(element.tagName, TAG);
});

test('it lists the observed attributes', () => {
  assertLists(element.attributes, Element.observedAttributes);
});

test('it lists the properties and methods, and marks those with no setter', () => {
  const members = {};
  let base = Element.prototype;
  for (; !Object.hasOwn(base, 'updateComplete'); base = Object.getPrototypeOf(base))
    Object.assign(members, Object.getOwnPropertyDescriptors(base));
  const lifecycle = (name) =>
    name in base || name === 'constructor' || ['render', 'focus', 'attributeChangedCallback'].includes(name);
  assertLists(
    element.members,
    Object.keys(members).filter((name) => !lifecycle(name)),
  );
  for (const { name, kind, readonly = false } of element.members) {
    const { get, set } = members[name];
    assert.deepEqual([name, kind, readonly], [name, get ? 'field' : 'method', !!get && !set]);
  }
});

test('it lists the events of the bundle, and of the types', () => {
  assertLists(
    element.events,
    found(bundle, /"(og-[a-z-]+)"/g).filter((name) => name !== element.tagName),
  );
  assertLists(element.events, source.details.keys());
});

test('it lists the CSS properties of the bundle, and the picture’s colours', () => {
  // The bundle makes the picture's names from a prefix, which ends in a hyphen.
  const whole = found(bundle, /--og-[a-z\d-]+/g)
    .filter((name) => !name.endsWith('-'))
    .map((name) => name.replace('-og-game', `-${TAG}`));
  const picture = Object.keys(Element.definition[0].swatches).map((name) => `--${TAG}-${name}`);
  assertLists(element.cssProperties, [...whole, ...picture]);
});

test('it lists the slots and parts of the views', () => {
  const templates = views.map((view) => view.text).join('\n');
  assertLists(element.slots, found(templates, /<slot\s[^>]*?name="([^"]+)"/g));
  const written = found(templates, /\spart="([^"]+)"/g).map((parts) => parts.replace(/\$\{.*?\}/g, ''));
  assertLists(element.cssParts, found([...written, ...views.flatMap(partsPassed), ...choices].join(' '), /\S+/g));
});

test('every name has a description', () => {
  const { members, attributes, events, slots, cssParts, cssProperties } = element;
  const entries = [module.declarations, members, attributes, events, slots, cssParts, cssProperties].flat();
  assert.deepEqual(
    entries.filter(({ description }) => !description),
    [],
  );
});
