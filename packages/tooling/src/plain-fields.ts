// Turns the private members of a minified script's own classes into plain ones, and drops fields that are only declared.
// An element's stay as they are, since a page can reach it.
import ts from 'typescript';
import { LETTERS } from './short-names.ts';

export function plainFields(script: string): string {
  const edits: [node: ts.Node, text: string][] = [];
  const rewrite = (owner: ts.ClassLikeDeclaration): void => {
    const nodes: ts.Node[] = [];
    const collect = (node: ts.Node): void => {
      if (ts.isPropertyDeclaration(node) && !node.initializer) return void edits.push([node, '']);
      nodes.push(node);
      node.forEachChild(collect);
    };
    owner.forEachChild(collect);
    const ofThis = nodes
      .filter(ts.isPropertyAccessExpression)
      .filter(({ expression }) => expression.getText() === 'this');
    const taken = [...new Set([...owner.members, ...ofThis].map(({ name }) => name?.getText()))];
    const free = LETTERS.filter((letter) => !taken.includes(letter));
    const privates = taken.filter((name) => name?.startsWith('#'));
    for (const node of nodes.filter(ts.isPrivateIdentifier))
      edits.push([node, (/\w/.test(script[node.getStart() - 1]!) ? ' ' : '') + free[privates.indexOf(node.text)]!]);
  };
  const visit = (node: ts.Node): void => {
    if (ts.isClassLike(node) && !node.heritageClauses) rewrite(node);
    else node.forEachChild(visit);
  };
  visit(ts.createSourceFile('script.js', script, ts.ScriptTarget.Latest, true));
  return edits
    .sort(([a], [b]) => b.getStart() - a.getStart())
    .reduce((text, [node, edit]) => text.slice(0, node.getStart()) + edit + text.slice(node.getEnd()), script);
}
