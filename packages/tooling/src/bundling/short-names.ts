// Shortens the kit's hidden members in the small script, private ones too, and drops fields that are only declared.
// The renamed source is type-checked, so a use that was missed fails the build.
import ts from 'typescript';
import { type Edit, edited } from './edits.ts';
import { isOurs, Members } from './members.ts';
import { sumsIn } from './sums.ts';

/** About in the order of how often minified code has them. */
const LETTERS = [...'tesirnoahlcdupfmgvbwyxkSMTCEAPRLDIBOFUNWHjzqGKVJQXYZ_$'];
const NAMES = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];

/** Makes the program afresh, with these sources in place of the files at their paths. */
export type Compile = (sources?: Map<string, string>) => ts.Program;

/** By leader. Two share a name unless some object can have both, so nearly all get one of a few common letters. */
function chooseNames(members: Members): Map<ts.Node, string> {
  const hidden = members.hidden();
  const leaderOf = (node: ts.Node): ts.Node => members.alike.leaderOf(node);
  const nameOf = (node: ts.Node): string => (node as ts.NamedDeclaration).name?.getText().replace('#', '') ?? '';
  const neighbours = new Map([...hidden].map((leader) => [leader, new Set<ts.Node>()]));
  for (const shape of members.shapes.map((shape) => shape.map(leaderOf)))
    for (const leader of shape) if (hidden.has(leader)) shape.forEach((other) => neighbours.get(leader)!.add(other));
  const counts = new Map<ts.Node, number>();
  for (const [, member] of members.uses) counts.set(leaderOf(member), (counts.get(leaderOf(member)) ?? 0) + 1);

  const short = new Map<ts.Node, string>();
  /** What gzip has seen before is cheaper. */
  const usual = new Map<string, string>();
  for (const leader of [...hidden].sort((a, b) => counts.get(b)! - counts.get(a)!)) {
    const taken = new Set([...neighbours.get(leader)!].map((other) => short.get(other) ?? nameOf(other)));
    const name = [usual.get(nameOf(leader)), ...NAMES].find((name) => name && !taken.has(name))!;
    short.set(leader, name);
    if (!usual.has(nameOf(leader))) usual.set(nameOf(leader), name);
  }
  return short;
}

function renaming(name: ts.Node, short: string): Edit {
  const { parent } = name;
  const isShorthand = ts.isShorthandPropertyAssignment(parent) || (ts.isBindingElement(parent) && !parent.propertyName);
  const text = ts.isStringLiteral(name) ? `'${short}'` : isShorthand ? `${short}: ${name.getText()}` : short;
  return [name.getStart(), name.end, text];
}

function problemsOf(program: ts.Program): string {
  const problems = program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap((file) => program.getSemanticDiagnostics(file));
  return ts.formatDiagnostics(problems, ts.createCompilerHost({}));
}

/** Gives each source by its path. Its templates are written as sums here too, while their types are at hand. */
export function shortenNames(compile: Compile, isKit: (file: ts.SourceFile) => boolean): Map<string, string> {
  const program = compile();
  const members = new Members(program, program.getSourceFile(program.getRootFileNames()[0]!)!, isKit);
  const short = chooseNames(members);
  const files = program.getSourceFiles().filter(isOurs);
  const [renames, drops] = [0, 1].map(() => new Map(files.map((file) => [file, [] as Edit[]])));
  for (const [name, member] of members.uses) {
    const [{ parent }, to] = [name, short.get(members.alike.leaderOf(member))];
    if (!to) continue;
    renames!.get(name.getSourceFile())!.push(renaming(name, to));
    if (ts.isPropertyDeclaration(parent) && !parent.initializer)
      drops!.get(name.getSourceFile())!.push([parent.getStart(), parent.end, '']);
  }
  const sources = (...all: Map<ts.SourceFile, Edit[]>[]): Map<string, string> =>
    new Map(
      files.map((file) => [
        file.fileName,
        edited(
          file.text,
          all.flatMap((edits) => edits.get(file)!),
        ),
      ]),
    );

  const problems = problemsOf(compile(sources(renames!)));
  if (problems)
    throw Error(
      problemsOf(program) ||
        `Shortening the kit's names would break this. Write a member of the kit as kit.name, and not as a string.\n${problems}`,
    );
  return sources(renames!, drops!, new Map(files.map((file) => [file, sumsIn(file, program.getTypeChecker())])));
}
