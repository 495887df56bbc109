// Writes a script's functions as arrows, where nothing could tell. An arrow can't be a constructor, has no `this` of its
// own, and doesn't exist before its statement has run. Names are compared as text, so a doubt leaves a function alone.
import ts from 'typescript';
import { type Edit, edited } from './edits.ts';

function nodesIn(node: ts.Node, found: ts.Node[] = []): ts.Node[] {
  found.push(node);
  ts.forEachChild(node, (child) => void nodesIn(child, found));
  return found;
}

/** Every identifier but those that can only name a property, or the function that is being declared. */
function isMention(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const { parent } = node;
  if (ts.isBindingElement(parent)) return parent.propertyName !== node;
  const isNamed =
    ts.isPropertyAccessExpression(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isClassElement(parent) ||
    ts.isFunctionDeclaration(parent);
  return !isNamed || parent.name !== node;
}

function needsOwnScope(node: ts.Node): boolean {
  const isArguments = ts.isIdentifier(node) && node.text === 'arguments';
  return isArguments || node.kind === ts.SyntaxKind.ThisKeyword || ts.isMetaProperty(node);
}

/** `body` is the statements of a bundle, none of whose names is seen from outside. */
export function toArrows(body: string): string {
  const file = ts.createSourceFile('script.js', body, ts.ScriptTarget.Latest, true);
  const functions = file.statements.filter(ts.isFunctionDeclaration);
  const mentionsIn = (node: ts.Node): ts.Identifier[] => nodesIn(node).filter(isMention);
  const isCalled = (name: ts.Node): boolean => ts.isCallExpression(name.parent) && name.parent.expression === name;
  const usedAsValues = new Set(mentionsIn(file).flatMap((name) => (isCalled(name) ? [] : name.text)));

  /** All that the statements so far could have called. */
  const reached = new Set<string>();
  function reach(node: ts.Node): void {
    for (const { text } of mentionsIn(node)) {
      if (reached.has(text)) continue;
      reached.add(text);
      functions.filter(({ name }) => name!.text === text).forEach(reach);
    }
  }

  const edits: Edit[] = [];
  for (const statement of file.statements) {
    if (!ts.isFunctionDeclaration(statement)) {
      reach(statement);
      continue;
    }
    const { name, modifiers, asteriskToken, parameters, body: block } = statement;
    const isNeeded = reached.has(name!.text) || usedAsValues.has(name!.text);
    if (isNeeded || asteriskToken || nodesIn(statement).some(needsOwnScope)) continue;
    const arrow = `${modifiers ? 'async' : ''}(${parameters.map((one) => one.getText())})=>${block!.getText()}`;
    edits.push([statement.getStart(), statement.end, `var ${name!.text}=${arrow};`]);
  }
  return edited(body, edits);
}
