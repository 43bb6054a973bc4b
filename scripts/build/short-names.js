// Chooses the properties that the build renames. A name is renamed everywhere or nowhere.
import ts from 'typescript';
import { isOurs, publicNames } from './public-names.js';

/** Types in these folders may describe JSON or XML, whose keys are fixed. */
const FORMATS = /(^|\/)src\/formats\/(?!elevation\/)/;
const LETTERS = [...'etnirsoahlcudpmfgywbvxkzjqETNIRSOAHLCUDPMFGYWBVXKZJQ'];
const ENDINGS = ['', ...LETTERS].flatMap((first) => LETTERS.map((last) => first + last));
// No property in the source has either shape: `_a` or `Ab`.
const LOCAL_NAMES = ENDINGS.map((ending) => `_${ending}`);
const SHARED_NAMES = ENDINGS.filter((ending) => /^[A-Z][a-z]$/.test(ending));

function* nodesOf(root) {
  const nodes = [root];
  for (const node of nodes) {
    node.forEachChild((child) => void nodes.push(child));
    yield node;
  }
}

const isMember = (node) =>
  ts.isTypeElement(node) ||
  ts.isClassElement(node) ||
  ts.isParameterPropertyDeclaration(node, node.parent);

const isPrivate = (node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private;

/** Where a node reads or writes a property: its name, and the type that should declare it. */
function useIn(node, checker) {
  if (ts.isPropertyAccessExpression(node)) {
    return [node.name.text, checker.getTypeAtLocation(node.expression)];
  }
  if (ts.isObjectBindingPattern(node.parent)) {
    return [(node.propertyName ?? node.name).text, checker.getTypeAtLocation(node.parent)];
  }
  if (ts.isObjectLiteralExpression(node.parent)) {
    return [node.name?.text, checker.getContextualType(node.parent)];
  }
  return [];
}

function hasOurMember(type, name, checker) {
  const known = type && checker.getApparentType(type.getNonNullableType());
  const found = (known?.isUnion() ? known.types : [known]).flatMap(
    (choice) => choice?.getProperty(name)?.declarations ?? [],
  );
  return found.length > 0 && found.every((node) => isOurs(node) && isMember(node));
}

/** The declarations of each name that is only ever a hidden member of our classes and interfaces. */
function findHidden(program, entry) {
  const checker = program.getTypeChecker();
  const kept = publicNames(program, entry);
  const foreign = new Set();
  const members = new Map();
  for (const file of program.getSourceFiles()) {
    for (const node of nodesOf(file)) {
      if (node === file) continue;
      const name = isMember(node) && node.name?.text;
      if (!isOurs(file)) {
        foreign.add(name);
        continue;
      }
      const isFileKey = ts.isTypeElement(node) && FORMATS.test(file.fileName);
      if (isFileKey || node.modifiers?.some(ts.isDecorator)) kept.add(name);
      if (name) members.set(name, [...(members.get(name) ?? []), node]);
      if (ts.isStringLiteralLike(node)) kept.add(node.text);
      const [used, type] = useIn(node, checker);
      if (used && !hasOurMember(type, used, checker)) kept.add(used);
    }
  }
  // The platform or a library may call any member that is not private, if it knows the name.
  return [...members].filter(
    ([name, nodes]) => !kept.has(name) && (!foreign.has(name) || nodes.every(isPrivate)),
  );
}

/** The first class of ours in the line of the class that declares a member. */
function familyOf(member, checker) {
  let type = checker.getTypeAtLocation(ts.findAncestor(member, ts.isClassLike));
  for (;;) {
    const [base] = (type.target ?? type).getBaseTypes() ?? [];
    if (!base?.symbol.declarations.some(isOurs)) return type.symbol;
    type = base;
  }
}

/** A short name for each property that no user, file, library or browser can know of. */
export function shortNames(entry) {
  const config = ts.getParsedCommandLineOfConfigFile('tsconfig.types.json', {}, { ...ts.sys });
  const program = ts.createProgram(config.fileNames, config.options);
  const checker = program.getTypeChecker();
  const taken = new Map();
  const names = {};
  for (const [name, nodes] of findHidden(program, entry)) {
    // Unrelated classes share a few names for members that no interface has, which gzip likes.
    const isLocal = !nodes.some(ts.isTypeElement);
    const owners = isLocal ? nodes.map((node) => familyOf(node, checker)) : [program];
    for (const owner of owners) taken.set(owner, taken.get(owner) ?? new Set());
    const choices = isLocal ? LOCAL_NAMES : SHARED_NAMES;
    names[name] = choices.find((short) => owners.every((owner) => !taken.get(owner).has(short)));
    for (const owner of owners) taken.get(owner).add(names[name]);
  }
  return names;
}
