import ts from 'typescript';

export const isOurs = (node) => !node.getSourceFile().isDeclarationFile;
const isHidden = (node) =>
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private ||
  ts.getJSDocTags(node).some((tag) => tag.tagName.text === 'internal');

/** The name of every property that a typed program can reach from the exports of `entry`. */
export function publicNames(program, entry) {
  const checker = program.getTypeChecker();
  const names = new Set();
  const types = new Set();
  const add = (type) => type && types.add(type);

  for (const name of checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(entry)),
  )) {
    const symbol = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
    add(checker.getTypeOfSymbol(symbol));
    add(checker.getDeclaredTypeOfSymbol(symbol));
  }
  // The loop also visits the types that it adds.
  for (const type of types) {
    const isGeneric = type.objectFlags & ts.ObjectFlags.Reference;
    type.types?.forEach(add);
    type.aliasTypeArguments?.forEach(add);
    if (type.isTypeParameter()) add(type.getConstraint());
    if (!(type.flags & ts.TypeFlags.Object)) continue;
    if (isGeneric) checker.getTypeArguments(type).forEach(add);
    const isForeign = type.symbol?.declarations?.some(isOurs) === false;
    if (isForeign && !(type.objectFlags & ts.ObjectFlags.Mapped)) continue;
    for (const property of type.getProperties()) {
      const { declarations } = property;
      if (declarations?.every((node) => !isOurs(node) || isHidden(node))) continue;
      names.add(property.name);
      add(checker.getTypeOfSymbol(property));
      const setter = declarations?.find(ts.isSetAccessor);
      if (setter) add(checker.getTypeAtLocation(setter.parameters[0]));
    }
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      add(signature.getReturnType());
      for (const parameter of signature.parameters) add(checker.getTypeOfSymbol(parameter));
    }
    for (const index of checker.getIndexInfosOfType(type)) add(index.type);
  }
  return names;
}
