// Gives internal property names their short ones. Two may share a letter unless some object can have both, so nearly
// all get one of a few common letters, which gzip does best with.
import ts from 'typescript';
import { isOurs } from './internal-names.ts';

/** About in the order of how often minified code has them. */
export const LETTERS = [...'tesirnoahlcdupfmgvbwyxkSMTCEAPRLDIBOFUNWHjzqGKVJQXYZ'];

/** The names on each kind of object that the source describes or makes. Interfaces with one base may describe one object. */
function shapes(program: ts.Program): string[][] {
  const checker = program.getTypeChecker();
  const found: string[][] = [];
  const kin = new Map<ts.Symbol | undefined, string[]>();
  const visit = (node: ts.Node): void => {
    const isShape = [
      ts.isClassLike,
      ts.isInterfaceDeclaration,
      ts.isIntersectionTypeNode,
      ts.isObjectLiteralExpression,
    ];
    if (isShape.some((is) => is(node))) {
      const statics = ts.isClassLike(node) ? node.members.map(({ name }) => name?.getText() ?? '') : [];
      found.push([
        ...checker
          .getTypeAtLocation(node)
          .getProperties()
          .map(({ name }) => name),
        ...statics,
      ]);
    }
    for (const base of (ts.isInterfaceDeclaration(node) && node.heritageClauses?.[0]?.types) || []) {
      const { symbol } = checker.getTypeAtLocation(base);
      kin.set(symbol, [...(kin.get(symbol) ?? []), ...found.at(-1)!]);
    }
    node.forEachChild(visit);
  };
  program.getSourceFiles().filter(isOurs).forEach(visit);
  return [...found, ...kin.values()];
}

/** `names` are in the order in which they get to choose. */
export function shortNames(program: ts.Program, names: string[]): Record<string, string> {
  const all = shapes(program);
  const short = new Map<string, string>();
  for (const name of names) {
    const neighbours = all.filter((shape) => shape.includes(name)).flat();
    const taken = new Set(neighbours.map((other) => short.get(other) ?? other));
    short.set(name, LETTERS.find((letter) => !taken.has(letter)) ?? name);
  }
  return Object.fromEntries(short);
}
