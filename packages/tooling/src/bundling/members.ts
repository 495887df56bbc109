// Works out, from types, which members of the kit's classes and interfaces nothing but our own code can see, and which
// of them must share a name. A name that a game declares is never among them.
import ts from 'typescript';

/** These keep what they are given without looking into it. Any other generic function, the platform's or a game's, may look. */
const CONTAINERS = /^(Readonly)?(Array|Promise|Map|Set|WeakMap|WeakSet|WeakRef)(Constructor)?$/;
/** Before an expression, it says that whatever goes through the object's keys doesn't mind what they are. */
const ANY_NAMES = '/* any names */';
const OPAQUE = ts.TypeFlags.Any | ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive;

export function isOurs({ fileName, isDeclarationFile }: ts.SourceFile): boolean {
  return !isDeclarationFile && !fileName.includes('/node_modules/');
}

/** Sets of nodes, any two of which can be joined. */
class Sets {
  readonly #leaders = new Map<ts.Node, ts.Node>();

  leaderOf(node: ts.Node): ts.Node {
    const leader = this.#leaders.get(node);
    return leader ? this.#leaders.set(node, this.leaderOf(leader)).get(node)! : node;
  }

  join(nodes: readonly ts.Node[]): void {
    for (const node of nodes) {
      const [ours, theirs] = [this.leaderOf(nodes[0]!), this.leaderOf(node)];
      if (ours !== theirs) this.#leaders.set(theirs, ours);
    }
  }
}

export class Members {
  /** Declarations that are one member, because a value of one's type is used as the other's. */
  readonly alike = new Sets();
  /** The members of each type, or of two types that one object has. */
  readonly shapes: ts.Declaration[][] = [];
  /** Each place that names a member, with a declaration of it. */
  readonly uses: [name: ts.Node, member: ts.Declaration][] = [];

  readonly #checker: ts.TypeChecker;
  readonly #isKit: (file: ts.SourceFile) => boolean;
  readonly #declarations = new Set<ts.Declaration>();
  readonly #visible = new Set<ts.Declaration>();
  readonly #exposed = new Set<ts.Type>();
  readonly #related = new Map<ts.Type, Set<ts.Type>>();

  /** All that `entry` exports is the host's to see. */
  constructor(program: ts.Program, entry: ts.SourceFile, isKit: (file: ts.SourceFile) => boolean) {
    const checker = (this.#checker = program.getTypeChecker());
    this.#isKit = isKit;
    for (const file of program.getSourceFiles().filter(isOurs)) this.#visit(file);
    for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(entry)!)) {
      const own = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (own.flags & ts.SymbolFlags.Value) this.#expose(checker.getTypeOfSymbol(own));
      if (own.flags & ts.SymbolFlags.Type) this.#expose(checker.getDeclaredTypeOfSymbol(own));
    }
  }

  /** The leaders of the members that may be renamed. */
  hidden(): Set<ts.Node> {
    const [hidden, barred] = [new Set<ts.Node>(), new Set<ts.Node>()];
    for (const node of this.#declarations) {
      const [file, leader] = [node.getSourceFile(), this.alike.leaderOf(node)];
      const isOfLiteral = ts.isObjectLiteralExpression(node.parent);
      if (this.#visible.has(node) || !isOurs(file) || !(isOfLiteral || this.#isKit(file))) barred.add(leader);
      else if (ts.isClassLike(node.parent) || ts.isInterfaceDeclaration(node.parent)) hidden.add(leader);
    }
    return new Set([...hidden].filter((leader) => !barred.has(leader)));
  }

  #declarationsOf(...members: (ts.Symbol | undefined)[]): ts.Declaration[] {
    const all = members.flatMap((member) => member?.declarations ?? []);
    for (const node of all) this.#declarations.add(node);
    return all;
  }

  #use(name: ts.Node, member: ts.Symbol | undefined): void {
    const declarations = member && member.flags & ts.SymbolFlags.ClassMember ? this.#declarationsOf(member) : [];
    this.alike.join(declarations);
    if (declarations[0]) this.uses.push([name, declarations[0]]);
  }

  #visit(node: ts.Node): void {
    const checker = this.#checker;
    const typeOf = (node: ts.Node): ts.Type => checker.getNonNullableType(checker.getTypeAtLocation(node));
    const { parent } = node;
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;

    if (ts.isPropertyAccessExpression(node)) this.#use(node.name, checker.getSymbolAtLocation(node.name));
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent) && !node.dotDotDotToken) {
      const name = node.propertyName ?? node.name;
      if (ts.isIdentifier(name)) this.#use(name, checker.getApparentType(typeOf(parent)).getProperty(name.text));
    } else if (isMember(node)) {
      this.#declarations.add(node);
      this.uses.push([node.name, node]);
      // A getter and its setter, or the overloads of a method.
      if (!ts.isShorthandPropertyAssignment(node))
        this.alike.join([node, ...this.#declarationsOf(checker.getSymbolAtLocation(node.name))]);
    } else if (ts.isLiteralTypeNode(node) && ts.isStringLiteral(node.literal)) {
      const owner = pickedFrom(node);
      if (owner) this.#use(node.literal, typeOf(owner).getProperty(node.literal.text));
    } else if (ts.isElementAccessExpression(node))
      this.#exposeKeys(typeOf(node.expression), typeOf(node.argumentExpression));
    else if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword)
      this.#exposeKeys(typeOf(node.right), typeOf(node.left));
    else if (ts.isTypeOperatorNode(node) && node.operator === ts.SyntaxKind.KeyOfKeyword)
      this.#reveal(...typeOf(node.type).getProperties());
    else if (ts.isForInStatement(node)) this.#expose(typeOf(node.expression));
    else if (ts.isSpreadAssignment(node)) this.#relate(typeOf(node.expression), typeOf(parent));
    else if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) {
      this.shapes.push([...node.members, ...this.#declarationsOf(...typeOf(node).getProperties())]);
      for (const base of node.heritageClauses?.flatMap(({ types }) => types) ?? [])
        this.#relate(typeOf(node), typeOf(base));
      // A page can reach all of an element.
      if (typeOf(node).getProperty('shadowRoot')) for (const member of node.members) this.#visible.add(member);
    } else if ((ts.isCallExpression(node) || ts.isNewExpression(node)) && this.#mayLook(node))
      for (const argument of node.arguments ?? []) this.#expose(typeOf(argument));

    if (ts.isExpression(node) && !(ts.isPropertyAccessExpression(parent) && parent.name === node)) this.#follow(node);
    node.forEachChild((child) => this.#visit(child));
  }

  /** Relates a value to what it is used as. */
  #follow(node: ts.Expression): void {
    const checker = this.#checker;
    let { parent } = node;
    if (node.getFullText().trimStart().startsWith(ANY_NAMES) && ts.isAsExpression(parent)) return;
    // A cast by way of `unknown` is one cast.
    if (ts.isAsExpression(node) && ts.isAsExpression(parent)) return;
    while (ts.isAsExpression(parent) && ts.isAsExpression(parent.parent)) parent = parent.parent;
    const isBranch = ts.isConditionalExpression(parent) ? node !== parent.condition : isChoice(parent);
    const targets = [
      ts.isAsExpression(parent) || isBranch ? checker.getTypeAtLocation(parent) : undefined,
      ts.isAsExpression(parent) || isTakenApart(parent) ? undefined : checker.getContextualType(node),
      ts.isArrayLiteralExpression(parent) && !checker.isTupleType(checker.getTypeAtLocation(parent))
        ? checker.getTypeAtLocation(parent).getNumberIndexType()
        : undefined,
    ];
    // What a pattern expects is only what it takes out.
    for (const target of targets) if (target && !target.pattern) this.#relate(checker.getTypeAtLocation(node), target);
    if (ts.isObjectLiteralExpression(node))
      this.shapes.push(this.#declarationsOf(...checker.getTypeAtLocation(node).getProperties()));
  }

  #mayLook(call: ts.CallExpression | ts.NewExpression): boolean {
    const declaration = this.#checker.getResolvedSignature(call)?.declaration;
    // The kit's own don't look, and tests hold them to that.
    if (!declaration || this.#isKit(declaration.getSourceFile())) return false;
    const owner = (declaration.parent as ts.NamedDeclaration).name?.getText() ?? '';
    return !!declaration.typeParameters && !CONTAINERS.test(owner);
  }

  #relate(one: ts.Type, other: ts.Type): void {
    const checker = this.#checker;
    const seen = this.#related.get(one) ?? this.#related.set(one, new Set()).get(one)!;
    if (one === other || seen.has(other)) return;
    seen.add(other);
    if (one.isUnion()) return one.types.forEach((part) => this.#relate(part, other));
    if (other.isUnion())
      return other.types.includes(one) ? undefined : other.types.forEach((part) => this.#relate(one, part));
    const isObject = (type: ts.Type): boolean => !!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));
    if ((one.flags | other.flags) & OPAQUE || isBareBraces(other))
      return [one, other].forEach((type) => this.#expose(type));
    if (!isObject(one) || !isObject(other)) return;

    this.#relateToTable(one, other);
    this.#relateToTable(other, one);
    const [ours, theirs] = [this.#partsOf(one), this.#partsOf(other)];
    const isList = (type: ts.Type): boolean => checker.isArrayLikeType(type);
    if (checker.isTupleType(one) !== checker.isTupleType(other) && isList(one) && isList(other))
      return this.#relate(one.getNumberIndexType()!, other.getNumberIndexType()!);
    if (!hasOurs(one) && !hasOurs(other)) ours.forEach((part, at) => theirs[at] && this.#relate(part, theirs[at]));
    for (const [call, otherCall] of zip(one.getCallSignatures(), other.getCallSignatures())) {
      for (const pair of zip(call.parameters, otherCall.parameters)) this.#relateSymbols(...pair);
      this.#relate(call.getReturnType(), otherCall.getReturnType());
    }
    if (!hasOurs(one) && !hasOurs(other)) return;
    this.shapes.push(this.#declarationsOf(...one.getProperties(), ...other.getProperties()));
    for (const member of one.getProperties()) {
      const match = other.getProperty(member.name);
      if (!match) continue;
      this.alike.join(this.#declarationsOf(member, match));
      // A mapped type's own keys have no declaration to rename.
      if (!member.declarations?.length || !match.declarations?.length) this.#reveal(member, match);
      this.#relateSymbols(member, match);
    }
  }

  /** Where any string is a key, the keys can be seen. */
  #relateToTable(type: ts.Type, table: ts.Type): void {
    const [entry, own] = [table.getStringIndexType(), type.getStringIndexType()];
    if (!entry) return;
    this.#reveal(...type.getProperties());
    for (const member of type.getProperties()) this.#relate(this.#checker.getTypeOfSymbol(member), entry);
    if (own) this.#relate(own, entry);
  }

  #relateSymbols(one: ts.Symbol, other: ts.Symbol): void {
    this.#relate(this.#checker.getTypeOfSymbol(one), this.#checker.getTypeOfSymbol(other));
  }

  #partsOf(type: ts.Type): readonly ts.Type[] {
    if (type.isUnionOrIntersection()) return type.types;
    return (type as ts.TypeReference).target ? this.#checker.getTypeArguments(type as ts.TypeReference) : [];
  }

  #reveal(...members: (ts.Symbol | undefined)[]): void {
    for (const node of this.#declarationsOf(...members)) this.#visible.add(node);
  }

  #exposeKeys(owner: ts.Type, key: ts.Type): void {
    const keys = this.#checker.getBaseConstraintOfType(key) ?? key;
    for (const part of keys.isUnion() ? keys.types : [keys]) {
      if (part.isStringLiteral()) this.#reveal(owner.getProperty(part.value));
      else if (!(part.flags & ts.TypeFlags.NumberLike)) this.#reveal(...owner.getProperties());
    }
  }

  /** Code that we can't rename can see a value of this type, and so all that it holds. */
  #expose(type: ts.Type): void {
    const checker = this.#checker;
    if (this.#exposed.has(type)) return;
    this.#exposed.add(type);
    const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
    for (const part of [...this.#partsOf(type), ...bases]) this.#expose(part);
    for (const call of type
      .getCallSignatures()
      .filter(({ declaration }) => declaration && isOurs(declaration.getSourceFile()))) {
      for (const parameter of call.parameters) this.#expose(checker.getTypeOfSymbol(parameter));
      this.#expose(call.getReturnType());
    }
    for (const member of type.getProperties()) {
      const [node] = member.declarations ?? [];
      if (!node || !isOurs(node.getSourceFile())) continue;
      // A private member stays private, or it would show among the keys.
      this.#reveal(member);
      if (member.name.startsWith('#')) continue;
      if (!ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal'))
        this.#expose(checker.getTypeOfSymbol(member));
    }
  }
}

/** The type `{}`, which holds anything. */
function isBareBraces(type: ts.Type): boolean {
  const isWritten =
    type.symbol?.flags & ts.SymbolFlags.TypeLiteral && !((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Mapped);
  return !!isWritten && !type.symbol.members?.size;
}

function hasOurs(type: ts.Type): boolean {
  return type.getProperties().some(({ declarations }) => declarations?.some((node) => isOurs(node.getSourceFile())));
}

function zip<Item>(ours: readonly Item[], theirs: readonly Item[]): [Item, Item][] {
  return ours.slice(0, theirs.length).map((item, at) => [item, theirs[at]!]);
}

function isMember(node: ts.Node): node is ts.Declaration & { name: ts.MemberName } {
  const isElement = ts.isClassElement(node) || ts.isTypeElement(node) || ts.isObjectLiteralElement(node);
  return isElement && !!node.name && ts.isMemberName(node.name);
}

/** In `const [a, b] = [x, y]`, each name simply has its value's type. */
function isTakenApart(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isNonNullExpression(node)) return isTakenApart(parent);
  return (
    ts.isArrayLiteralExpression(node) &&
    ts.isVariableDeclaration(parent) &&
    !parent.type &&
    ts.isArrayBindingPattern(parent.name)
  );
}

function isChoice(node: ts.Node): boolean {
  return ts.isBinaryExpression(node) && ['??', '||'].includes(node.operatorToken.getText());
}

/** The type whose key this literal is, in `Pick`, `Omit` or `Type['key']`. */
function pickedFrom(literal: ts.Node): ts.TypeNode | undefined {
  const keys = ts.isUnionTypeNode(literal.parent) ? literal.parent : literal;
  const { parent } = keys;
  if (ts.isIndexedAccessTypeNode(parent)) return parent.objectType;
  if (ts.isTypeReferenceNode(parent) && /^(Pick|Omit)$/.test(parent.typeName.getText()))
    return parent.typeArguments![0];
}
