// Shrinks what a JavaScript minifier can't see into: style sheets and Lit's templates.
import { build, type Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { BROWSERS } from '../targets.ts';
import { checkLit, piecesOf } from './lit-limits.ts';

/** Drops the line breaks and indents inside html`` templates. A break between two attributes becomes a space. */
export function minifyTemplates(path: string, text: string, hasLeanLit = true): string {
  // A checkout on Windows may have other line ends.
  const source = text.replaceAll('\r\n', '\n');
  const file = ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);
  const pieces: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    if (hasLeanLit) checkLit(node);
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'html') pieces.push(...piecesOf(node));
    ts.forEachChild(node, visit);
  };
  visit(file);

  return pieces
    .sort((a, b) => b.getStart() - a.getStart())
    .reduce((text, piece) => {
      const tight = piece
        .getText()
        .replace(/>\n\s*/g, '>')
        .replace(/\n\s*(?=[<>]|\$\{)/g, '')
        .replace(/\n\s*/g, ' ');
      return text.slice(0, piece.getStart()) + tight + text.slice(piece.getEnd());
    }, source);
}

/** Turns each html`` template into a call, whose first argument is what `store` gives for the template's strings. */
export function extractTemplates(path: string, text: string, store: (strings: string[]) => string): string {
  const source = minifyTemplates(path, text);
  const rewrite = (node: ts.Node): string => {
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'html') {
      const spans = ts.isTemplateExpression(node.template) ? node.template.templateSpans : [];
      const strings = store(piecesOf(node).map(({ text }) => text));
      return `html(${[strings, ...spans.map(({ expression }) => `(${rewrite(expression)})`)]})`;
    }
    let [result, at] = ['', node.getStart()];
    node.forEachChild((child) => {
      result += source.slice(at, child.getStart()) + rewrite(child);
      at = child.end;
    });
    return result + source.slice(at, node.end);
  };
  return rewrite(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
}

export async function minifyStyles(path: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    target: BROWSERS,
  });
  return outputFiles[0]!.text.trim();
}

/** `sources` stand in for the files at their paths. */
export function minifyAssets(sources = new Map<string, string>()): Plugin {
  return {
    name: 'minify-assets',
    setup(bundler) {
      bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
        contents: await minifyStyles(path),
        loader: 'text',
      }));
      bundler.onLoad({ filter: /\.ts$|generated.(full-)?wasm\.js$/ }, ({ path }) => ({
        contents: minifyTemplates(path, sources.get(path.replaceAll('\\', '/')) ?? readFileSync(path, 'utf8')),
        loader: 'ts',
      }));
    },
  };
}
