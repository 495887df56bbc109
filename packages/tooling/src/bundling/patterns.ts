// A minifier that doesn't parse may take a regular expression for code. It then drops its spaces, or sees a string start.
import ts from 'typescript';

const RISKY = ' "\'`';

/** Writes the spaces and quotes in a script's regular expressions as escapes. */
export function escapePatterns(script: string): string {
  const file = ts.createSourceFile('script.js', script, ts.ScriptTarget.Latest);
  let [result, at] = ['', 0];
  const visit = (node: ts.Node): void => {
    if (ts.isRegularExpressionLiteral(node)) {
      const pattern = node.text.replace(/\\?(.)/g, (whole, letter: string) =>
        RISKY.includes(letter) ? `\\x${letter.charCodeAt(0).toString(16)}` : whole,
      );
      [result, at] = [result + script.slice(at, node.getStart(file)) + pattern, node.end];
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
  return result + script.slice(at);
}
