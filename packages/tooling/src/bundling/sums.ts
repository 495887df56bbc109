// Writes template literals as sums, which are shorter than esbuild's calls of `concat`. A sum asks an object for its
// `valueOf` where a template asks for its `toString`, so a template with a value that may be an object is left alone.
import ts from 'typescript';
import type { Edit } from './edits.ts';

const { StringLike, NumberLike, BooleanLike, Undefined, Null } = ts.TypeFlags;

/** The edits touch only a template's own text, so its values can be edited too. */
export function sumsIn(file: ts.SourceFile, checker: ts.TypeChecker): Edit[] {
  function isPlain(type: ts.Type): boolean {
    if (type.isUnion()) return type.types.every(isPlain);
    const isList = checker.isArrayType(type) || checker.isTupleType(type);
    return isList || !!(type.flags & (StringLike | NumberLike | BooleanLike | Undefined | Null));
  }

  const edits: Edit[] = [];
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    if (!ts.isTemplateExpression(node) || ts.isTaggedTemplateExpression(node.parent)) return;
    if (!node.templateSpans.every(({ expression }) => isPlain(checker.getTypeAtLocation(expression)))) return;
    for (const piece of [node.head, ...node.templateSpans.map(({ literal }) => literal)]) {
      const [before, after] = [ts.isTemplateHead(piece) ? '(' : ')+', ts.isTemplateTail(piece) ? ')' : '+('];
      edits.push([piece.getStart(), piece.end, before + JSON.stringify(piece.text) + after]);
    }
  };
  visit(file);
  return edits;
}
