// Finds the property names that only our own code can see, so that the one-file script can shorten them.
import ts from 'typescript';

/** What these files declare reaches the host, in events and saves. So do the type arguments of an element's base class. */
const PUBLIC_FILES = /[\\/](contract|types)\.ts$/;

export function isOurs({ fileName, isDeclarationFile }: ts.SourceFile): boolean {
  return !isDeclarationFile && !fileName.includes('/node_modules/');
}

/**
 * A name is internal if each use of it means a member of one of our classes or interfaces, an element's apart. Any
 * other use rules it out: on a platform object, on plain data, or as a word in a string. So does being a property in
 * `foreignCode`, the rest of what goes in the script. The most used come first.
 */
export function internalNames(program: ts.Program, foreignCode: string): string[] {
  const checker = program.getTypeChecker();
  const uses = new Map<string, number>();
  const internal = { add: (name: string) => uses.set(name, (uses.get(name) ?? 0) + 1) };
  const ruledOut = new Set(foreignCode.match(/(?<=\.)[\w$]+|[\w$]+(?=[:(])/g));

  const isHiddenMember = (member: ts.Declaration): boolean => {
    const owner = ts.isParameter(member) ? member.parent.parent : member.parent;
    return (
      (ts.isClassDeclaration(owner) || ts.isInterfaceDeclaration(owner)) &&
      isOurs(owner.getSourceFile()) &&
      !PUBLIC_FILES.test(owner.getSourceFile().fileName) &&
      !checker.getTypeAtLocation(owner).getProperty('shadowRoot')
    );
  };
  const note = (name: ts.Node, owner: ts.Type | undefined): void => {
    if (!ts.isIdentifier(name)) return;
    const declarations = owner?.getNonNullableType().getProperty(name.text)?.declarations;
    (declarations?.length && declarations.every(isHiddenMember) ? internal : ruledOut).add(name.text);
  };
  const ruleOutMembers = (type: ts.Type, seen = new Set<ts.Type>()): void => {
    if (seen.has(type)) return;
    seen.add(type);
    const parts = type.isUnionOrIntersection()
      ? type.types
      : (type as ts.TypeReference).target && checker.getTypeArguments(type as ts.TypeReference);
    for (const part of parts ?? []) ruleOutMembers(part, seen);
    for (const member of type.getProperties()) {
      if (!member.declarations?.some((node) => isOurs(node.getSourceFile()))) continue;
      ruledOut.add(member.name);
      ruleOutMembers(checker.getTypeOfSymbol(member), seen);
    }
  };
  const visit = (node: ts.Node): void => {
    if (ts.isHeritageClause(node.parent ?? node) && ts.isExpressionWithTypeArguments(node)) {
      for (const argument of node.typeArguments ?? []) ruleOutMembers(checker.getTypeFromTypeNode(argument));
    }
    const { parent } = node;
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
    if (ts.isStringLiteralLike(node) && /^\w+$/.test(node.text)) ruledOut.add(node.text);
    else if (ts.isPropertyAccessExpression(node)) note(node.name, checker.getTypeAtLocation(node.expression));
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent))
      note(node.propertyName ?? node.name, checker.getTypeAtLocation(parent));
    else if (ts.isClassElement(node) && ts.isClassLike(parent) && node.name)
      (isHiddenMember(node) ? internal : ruledOut).add(node.name.getText());
    else if (ts.isObjectLiteralElement(node) && ts.isObjectLiteralExpression(parent) && node.name)
      note(node.name, checker.getContextualType(parent));
    node.forEachChild(visit);
  };
  for (const file of program.getSourceFiles().filter(isOurs)) visit(file);
  return [...uses.keys()]
    .filter((name) => !ruledOut.has(name) && !name.startsWith('#'))
    .sort((a, b) => uses.get(b)! - uses.get(a)!);
}
