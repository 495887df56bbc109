// Fails the build on a view that uses what `lean-lit.ts` has cut, which would otherwise go wrong only on the screen.
import ts from 'typescript';

const KEPT = ['html', 'nothing', 'render'];
/** Stands for each value in a template's text. */
const HOLE = '\0';
const CUT: [pattern: RegExp, what: string][] = [
  [/<pre\b/, 'a <pre>, whose line breaks would be dropped'],
  [/<!--/, 'a comment'],
  [/<[^>]*=\s*'/, 'single quotes round an attribute'],
  [/<[^>]*(\s=|=\s)/, 'a space beside an attribute’s equals sign'],
  [/<\/?\0/, 'a value in place of a tag’s name'],
  [/<[^>]*\s\0/, 'a value in place of a whole attribute'],
  [/<(script|style|textarea|title)\b[^>]*>[^<]*\0/, 'a value in raw text; bind a property instead'],
];

/** The literal parts of a template, round its values. */
export function piecesOf({ template }: ts.TaggedTemplateExpression): ts.TemplateLiteralLikeNode[] {
  return ts.isTemplateExpression(template)
    ? [template.head, ...template.templateSpans.map(({ literal }) => literal)]
    : [template];
}

function cutFeature(node: ts.Node): string | undefined {
  if (ts.isImportDeclaration(node) && !node.importClause?.isTypeOnly) {
    const from = (node.moduleSpecifier as ts.StringLiteral).text;
    if (!/^(lit|lit-html|lit-element|@lit)(\/|$)/.test(from)) return;
    const bindings = node.importClause?.namedBindings;
    if (from !== 'lit/html.js' || !bindings || !ts.isNamedImports(bindings))
      return `this import. It has no directives, and only import { ${KEPT.join(', ')} } from 'lit/html.js'`;
    const names = bindings.elements
      .filter(({ isTypeOnly }) => !isTypeOnly)
      .map(({ name, propertyName }) => (propertyName ?? name).text);
    return names.find((name) => !KEPT.includes(name));
  }
  if (!ts.isTaggedTemplateExpression(node) || node.tag.getText() !== 'html') return;
  // What is in double quotes is an attribute's value, where anything goes.
  const markup = piecesOf(node)
    .map(({ text }) => text)
    .join(HOLE)
    .replace(/="[^"]*"/g, '=""');
  return CUT.find(([pattern]) => pattern.test(markup))?.[1];
}

export function checkLit(node: ts.Node): void {
  const what = cutFeature(node);
  if (!what) return;
  const file = node.getSourceFile();
  const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  throw Error(`${file.fileName}:${line}: A game’s script has a lean Lit, so a view can’t use ${what}.`);
}
