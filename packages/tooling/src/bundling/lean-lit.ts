// Gives the one-file script Lit's templates without what no game's views use: directives, `svg` and `mathml` templates,
// render options, single quotes, comments, and values in raw text or in place of a whole attribute. It cuts Lit's readable build,
// and fails if a piece is no longer there. The ES module uses the host's own Lit, whole.
import { type Plugin, transform } from 'esbuild';
import { readFileSync } from 'node:fs';

const SWITCHES = ['DEV_MODE', 'ENABLE_EXTRA_SECURITY_HOOKS', 'ENABLE_SHADYDOM_NOPATCH', 'NODE_MODE'];
const NEVER_TRUE = [
  'type === SVG_RESULT',
  'type === MATHML_RESULT',
  'match[COMMENT_START] === "!--"',
  'match[COMMENT_START] !== void 0',
  'match[DYNAMIC_TAG_NAME] !== void 0',
  'match[ATTRIBUTE_NAME] === void 0',
  'rawTextElement.test(match[TAG_NAME])',
  'rawTextElement.test(node.tagName)',
  'regex === commentEndRegex || regex === comment2EndRegex',
  'regex === singleQuoteAttrEndRegex',
  'attrNameEndIndex === -2',
  'name.startsWith(marker)',
  '(i = node.data.indexOf(marker, i + 1)) !== -1',
  'templatePart.type === ELEMENT_PART',
  'value === noChange',
  'v === noChange',
  'newListener === noChange',
  'newListener.once !== oldListener.once',
  'newListener.passive !== oldListener.passive',
  'noCommit',
  'newListener === nothing && oldListener !== nothing',
];
const ALWAYS_TRUE = [
  `match[QUOTE_CHAR] === '"'`,
  'attrNameEndIndex >= 0',
  'node.hasAttributes()',
  'templatePart.type === ATTRIBUTE_PART',
  'typeof type === "number"',
  'value !== noChange',
  'part !== void 0',
  'regex === doubleQuoteAttrEndRegex',
  'isIterable(value)',
];
const UNUSED_MEMBERS = ['_\\$isConnected', 'parentNode', 'startNode', 'endNode', 'tagName', 'setConnected'];
const UNUSED_FIELDS = ['type', 'options', '_\\$parent', '_\\$disconnectableChildren', '__isConnected'];

/**
 * Lit makes its Trusted Types policy as it loads. Where a page forbids that, the whole script would die before it had
 * defined its tag; and where the page's own Lit loads later, that one would. So it waits for the first render. With no
 * policy a plain string is tried, which works unless the page requires Trusted Types.
 */
const LATE_POLICY = `let policy;
function trustFromTemplateString(_, html) {
  try { policy ??= trustedTypes.createPolicy("lit-html", { createHTML: (text) => text }); } catch { policy = 0; }
  return policy ? policy.createHTML(html) : html;
}`;

const literally = (text: string): RegExp => RegExp(`(?<![\\w,] ?)${text.replace(/[$()*+.?[\]|]/g, '\\$&')}`, 'g');

const CUTS: [RegExp, string][] = [
  [RegExp(`const (${SWITCHES.join('|')}) = .*`, 'g'), ''],
  [RegExp(`\\b(${SWITCHES.join('|')})\\b|debugLogEvent(?= &&)`, 'g'), 'false'],
  [/const (policy|trustedTypes) = [^;]*;/g, ''],
  [/^function trustFromTemplateString[^]*?^}/m, LATE_POLICY],
  ...NEVER_TRUE.map((test): [RegExp, string] => [literally(test), 'false']),
  ...ALWAYS_TRUE.map((test): [RegExp, string] => [literally(test), 'true']),
  [RegExp(`^  (get )?(${UNUSED_MEMBERS.join('|')})\\(.*\\{$[^]*?^  }`, 'gm'), ''],
  [RegExp(`this\\.(${UNUSED_FIELDS.join('|')}) = .*`, 'g'), ''],
  [/resolveDirective\(this, ([^,)]+).*?\)/g, '$1'],
  [/(?<=const textEndRegex = ).*/, '/<()(\\/?[a-z][^>\\s]*)/g;'],
  [/(?<=const tagEndRegex = ).*/, '/>| (?:([^\\s"=>/]+)(=(?:[^ "=>]|(")|))|$)/g;'],
  [/\bwrap\(/g, '('],
  [/(this\.)?options\?\.\w+ \?\? /g, ''],
  [/(, (parent|this))?(, |(?<=\())(this\.)?_?options( \?\? \{\})?\)/g, ')'],
  [/, directiveParent = this|(?<=_\$setValue\(values), part|(?<=valueIndex), noCommit/g, ''],
  [
    /^ *(polyfillSupport|this\._\$notifyConnectionChanged)\?\.\(.*|^const polyfillSupport.*|^\(global\.litHtmlVersions.*/gm,
    '',
  ],
  [/(?<=const (noChange|svg|mathml|\w+Regex) = )(?=[\w ]+[.(])/g, '/* @__PURE__ */ '],
  [/^ {2}constructor\(.*\{\s*super\(.*\s*(if \(false[^]*?^ {4}}\s*)?}/gm, ''],
  [/rawTextEndRegex \?\? /, ''],
];

async function leanSource(path: string): Promise<string> {
  // Printed afresh, it has no comments and one layout.
  const { code } = await transform(readFileSync(path, 'utf8'), { legalComments: 'none' });
  const lean = CUTS.reduce((source, [from, to]) => {
    if (source.search(from) < 0) throw Error(`This version of Lit has no ${from}: update lean-lit.ts.`);
    return source.replace(from, to);
  }, code);
  const mangleProps = /^_|^(element|parts|ctor|el|strings|values|index|type|name)$/;
  return (await transform(lean, { mangleProps, reserveProps: /litPart/, mangleQuoted: true })).code;
}

export const leanLit: Plugin = {
  name: 'lean-lit',
  setup(bundler) {
    bundler.onLoad({ filter: /lit-html[\\/]lit-html\.js$/ }, async ({ path }) => ({
      contents: await leanSource(path.replace(/lit-html\.js$/, 'development/$&')),
    }));
  },
};
