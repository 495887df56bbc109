// Turns the function declarations of a bundled script into arrows, which are shorter. An arrow isn't hoisted, so a
// function that an earlier statement could reach stays as it is.
import ts from 'typescript';

function descendants(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  node.forEachChild((child) => void descendants(child, found));
  return found;
}

function needsFunction(node: ts.Node): boolean {
  return node.kind === ts.SyntaxKind.ThisKeyword || (ts.isIdentifier(node) && node.text === 'arguments');
}

/** `script` is one call of a function that holds everything. */
export function arrows(script: string): string {
  const firstBlock = (node: ts.Node): ts.Block | undefined => (ts.isBlock(node) ? node : node.forEachChild(firstBlock));
  const { statements } = firstBlock(ts.createSourceFile('script.js', script, ts.ScriptTarget.Latest, true))!;
  const functions = statements.filter(ts.isFunctionDeclaration);
  const byName = new Map(functions.map((node) => [node.name!.text, node]));

  /** Where the first statement that could reach each function starts. */
  const reachedAt = new Map<ts.Node, number>();
  const reach = (from: ts.Node, at: number): void => {
    for (const node of descendants(from).filter(ts.isIdentifier)) {
      const named =
        (node.parent as ts.NamedDeclaration).name === node && !ts.isShorthandPropertyAssignment(node.parent);
      const target = !named && byName.get(node.text);
      if (target && !reachedAt.has(target)) reach(target, reachedAt.set(target, at).get(target)!);
    }
  };
  for (const statement of statements) if (!ts.isFunctionDeclaration(statement)) reach(statement, statement.pos);

  return functions
    .filter(
      (node) => !(reachedAt.get(node)! < node.pos) && !node.asteriskToken && !descendants(node).some(needsFunction),
    )
    .reduceRight((text, node) => {
      const { name, modifiers, parameters, body } = node;
      const list = parameters.map((parameter) => parameter.getText());
      const arrow = `var ${name!.text}=${modifiers ? 'async' : ''}(${list})=>${body!.getText()};`;
      return text.slice(0, node.getStart()) + arrow + text.slice(node.end);
    }, script);
}
