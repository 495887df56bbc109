// Sets the members of our own classes apart from other things of the same name, so that `internalNames` finds them:
// a table's `phase` can be shortened, though an event's can't. It gives the source with those members renamed.
import ts from 'typescript';
import { isHiddenMember, isOurs } from './internal-names.ts';

const MARK = '$';

/** The names by which an instance of one of our classes is seen as some other type, which must therefore stay. */
function sharedNames(program: ts.Program): Set<string> {
  const checker = program.getTypeChecker();
  const shared = new Set<string>();
  const partsOf = (type?: ts.Type): ts.Type[] => (type?.isUnion() ? type.types : type ? [type] : []);
  const visit = (node: ts.Node): void => {
    const isValue = ts.isExpression(node) && !ts.isObjectLiteralExpression(node);
    for (const seenAs of partsOf(isValue ? checker.getContextualType(node) : undefined)) {
      for (const { symbol } of partsOf(checker.getTypeAtLocation(node))) {
        if (symbol?.flags & ts.SymbolFlags.Class && symbol !== seenAs.symbol && !seenAs.pattern)
          for (const { name } of seenAs.getProperties()) shared.add(name);
      }
    }
    if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression))
      shared.add(node.argumentExpression.text);
    node.forEachChild(visit);
  };
  program.getSourceFiles().filter(isOurs).forEach(visit);
  return shared;
}

/** By path. */
export function markClassMembers(program: ts.Program): Map<string, string> {
  const checker = program.getTypeChecker();
  const shared = sharedNames(program);
  const isMarked = (symbol?: ts.Symbol): boolean | undefined =>
    !!symbol?.declarations?.length &&
    !shared.has(symbol.name) &&
    symbol.declarations.every(
      (node) =>
        (ts.isClassElement(node) || ts.isParameterPropertyDeclaration(node, node.parent)) &&
        isHiddenMember(checker, node),
    );

  const mark = (file: ts.SourceFile): string => {
    const edits: [at: number, text: string][] = [];
    const visit = (node: ts.Node): void => {
      const { parent } = node;
      if (ts.isIdentifier(node) && ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
        const member = checker.getTypeAtLocation(parent.parent).getProperty(node.text);
        if (ts.isObjectBindingPattern(parent.parent) && isMarked(member))
          edits.push([node.end, parent.propertyName ? MARK : `${MARK}: ${node.text}`]);
      } else if (ts.isIdentifier(node) && isMarked(checker.getSymbolAtLocation(node))) edits.push([node.end, MARK]);
      node.forEachChild(visit);
    };
    visit(file);
    return edits.reduceRight((text, [at, added]) => text.slice(0, at) + added + text.slice(at), file.text);
  };
  return new Map(
    program
      .getSourceFiles()
      .filter(isOurs)
      .map((file) => [file.fileName, mark(file)]),
  );
}
