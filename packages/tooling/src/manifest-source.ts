// Reads the element's public names, types and comments from its source, with the TypeScript compiler.
import { join } from 'node:path';
import ts from 'typescript';
import type { Script } from './entries.ts';
import { type GamePaths, ROOT } from './paths.ts';

export interface Described {
  name: string;
  description: string;
}

export interface Callable extends Described {
  parameters: { name: string; type: { text: string }; optional?: boolean }[];
  return: { type: { text: string } };
}

export interface Field extends Described {
  type: { text: string };
  readonly?: boolean;
}

export interface Source {
  description: string;
  fields: Field[];
  methods: Callable[];
  /** The functions that the module exports. */
  functions: Callable[];
  /** The type of each event's `detail`, apart from its `gameId`. */
  details: Map<string, string>;
  /** Those that have a comment of their own, in the game's `Details`. */
  ownEvents: Described[];
  /** The class comment's lines of the form `@tag name - description`. */
  tagged(tag: string): Described[];
}

const entryOf = ({ folder }: GamePaths, script: Script = 'small'): string => join(folder, `generated/${script}.ts`);

/** They take longer to parse than all of a game. */
const libraries: Partial<Record<string, ts.SourceFile>> = {};

/** `sources` stand in for the files at their paths. */
export function compileGame(game: GamePaths, sources?: Map<string, string>, script?: Script): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const options = { ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => sources?.get(path) ?? ts.sys.readFile(path);
  const { getSourceFile } = host;
  host.getSourceFile = (path, ...rest) =>
    path.includes('/node_modules/') ? (libraries[path] ??= getSourceFile(path, ...rest)) : getSourceFile(path, ...rest);
  return ts.createProgram([entryOf(game, script)], options, host);
}

/** The type as it is written. The compiler's own printing orders a union by what else it has read. */
function typeOf(declaration: ts.Declaration): { text: string } {
  return { text: (declaration as ts.PropertyDeclaration).type!.getText() };
}

/** Leaves out what is private or protected, and all that comes from `Component` or the DOM. */
function isOwnAndPublic({ valueDeclaration: node }: ts.Symbol, inherited: ts.Type): boolean {
  if (!node || !ts.isClassElement(node) || !node.name || ts.isPrivateIdentifier(node.name)) return false;
  const hidden = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier;
  return !hidden && !inherited.getProperty(node.name.getText());
}

export function readSource(game: GamePaths, program = compileGame(game)): Source {
  const checker = program.getTypeChecker();
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entryOf(game))!)!)
    .map((symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol));
  const find = (name: string): ts.Symbol => exported.find((symbol) => symbol.name === name)!;

  const describe = (symbol: ts.Symbol): Described => ({
    name: symbol.name,
    description: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
  });
  const field = (symbol: ts.Symbol): Field => ({
    ...describe(symbol),
    type: typeOf(symbol.valueDeclaration!),
    ...((symbol.flags & ts.SymbolFlags.Accessor) === ts.SymbolFlags.GetAccessor && { readonly: true }),
  });
  const callable = (symbol: ts.Symbol): Callable => {
    const declaration = symbol.valueDeclaration as ts.FunctionLikeDeclaration;
    const parameters = declaration.parameters.map((node) => ({
      name: node.name.getText(),
      type: typeOf(node),
      ...(checker.isOptionalParameter(node) && { optional: true }),
    }));
    return { ...describe(symbol), parameters, return: { type: typeOf(declaration) } };
  };

  const element = find(game.className);
  const type = checker.getDeclaredTypeOfSymbol(element);
  const classes = [type];
  while (classes.at(-1)!.symbol.name !== 'Component') {
    classes.push(checker.getDeclaredTypeOfSymbol(classes.at(-1)!.symbol).getBaseTypes()![0]!);
  }
  const base = classes.at(-1)!;
  const members = type
    .getProperties()
    .filter((member) => isOwnAndPublic(member, base) && !/Callback$/.test(member.name));
  const events = checker.getTypeArguments(classes[1] as ts.TypeReference)[2]!.getProperties();

  return {
    description: describe(element).description,
    fields: members.filter(({ flags }) => !(flags & ts.SymbolFlags.Method)).map(field),
    methods: members.filter(({ flags }) => flags & ts.SymbolFlags.Method).map(callable),
    functions: exported.filter(({ flags }) => flags & ts.SymbolFlags.Function).map(callable),
    details: new Map(events.map(({ name, valueDeclaration }) => [name, typeOf(valueDeclaration!).text])),
    ownEvents: events.map(describe).filter(({ description }) => description),
    tagged: (tag) =>
      classes
        .toReversed()
        .flatMap(({ symbol }) => symbol.getJsDocTags(checker))
        .filter(({ name }) => name === tag)
        .map(({ text }) => {
          const line = ts.displayPartsToString(text).replace('--og-game-', `--${game.tag}-`);
          const [, name, description] = /^(\S+) - (.+)$/s.exec(line) ?? [];
          if (!name || !description) throw Error(`Write "@${tag} ${line}" as "@${tag} name - description".`);
          return { name, description };
        }),
  };
}
