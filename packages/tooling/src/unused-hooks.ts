// Makes the kit's optional parts cost a game nothing unless it uses them. Wherever the kit reads a member of `Game` that
// this game leaves out, the one-file script gets `undefined`, and the minifier drops all that hung on it.
import ts from 'typescript';
import { isOurs } from './internal-names.ts';

function isGame(type?: ts.Type): boolean {
  return type?.symbol?.name === 'Game' && !!type.symbol.declarations?.some(ts.isInterfaceDeclaration);
}

/** Gives each source by its path. Only a read of the form `game.member` is replaced, so destructuring saves nothing. */
export function dropUnusedHooks(program: ts.Program): Map<string, string> {
  const checker = program.getTypeChecker();
  const files = program.getSourceFiles().filter(isOurs);
  const given = new Set<string>();
  const reads: ts.PropertyAccessExpression[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isObjectLiteralExpression(node) && isGame(checker.getContextualType(node)))
      for (const { name } of checker.getTypeAtLocation(node).getProperties()) given.add(name);
    if (ts.isPropertyAccessExpression(node) && isGame(checker.getTypeAtLocation(node.expression))) reads.push(node);
    node.forEachChild(visit);
  };
  files.forEach(visit);
  if (!given.size) throw Error('The game must be an object literal of the type `Game`.');

  const drop = (file: ts.SourceFile): string =>
    reads
      .filter((read) => read.getSourceFile() === file && !given.has(read.name.text))
      .reduceRight((text, read) => `${text.slice(0, read.getStart())}undefined${text.slice(read.end)}`, file.text);
  return new Map(files.map((file) => [file.fileName, drop(file)]));
}
