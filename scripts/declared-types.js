// Asks TypeScript what the manifest's analyzer cannot see. Reads the built declarations.
import { resolve } from 'node:path';
import ts from 'typescript';
import { TAGS } from './elements.js';

const ROOT = resolve('dist/types').replaceAll('\\', '/');
const entryOf = (tag) => `${ROOT}/components/${tag}/define.d.ts`;
const program = ts.createProgram(TAGS.map(entryOf), {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  types: [],
});
const checker = program.getTypeChecker();
const { InTypeAlias, NoTruncation, UseFullyQualifiedType } = ts.TypeFormatFlags;

/** A type for people to read, with any choices spelled out. */
export const readable = (type) =>
  checker.typeToString(type, undefined, NoTruncation | (type.isUnion() ? InTypeAlias : 0));

/** A type as code for a file in `dist/types`. */
export const importable = (type) =>
  checker
    .typeToString(type, undefined, NoTruncation | InTypeAlias | UseFullyQualifiedType)
    .replace(/import\("(.+?)".*?\)/g, (_, path) => `import("${path.replace(ROOT, '.')}.js")`);

/** The types of one element's properties and events. */
export function typesOf(tag) {
  const entry = program.getSourceFile(entryOf(tag));
  const typeOf = (symbol) => symbol && checker.getTypeOfSymbol(symbol);
  const named = (name) => checker.resolveName(name, entry, ts.SymbolFlags.Type, false);
  const declared = (name) => checker.getDeclaredTypeOfSymbol(named(name));
  const element = typeOf(declared('HTMLElementTagNameMap').getProperty(tag));
  const className = element.symbol.name;
  const ownEvents = checker.tryGetMemberInModuleExports(
    `${className}EventMap`,
    checker.getSymbolAtLocation(entry),
  );
  const events = ownEvents
    ? checker.getDeclaredTypeOfSymbol(ownEvents)
    : declared('HTMLElementEventMap');
  return {
    className,
    event: (name) => typeOf(events.getProperty(name)),
    read: (name) => typeOf(element.getProperty(name)),
    /** A setter often takes more than its getter gives. */
    written(name) {
      const property = element.getProperty(name);
      const setter = property.declarations.find(ts.isSetAccessor);
      return setter ? checker.getTypeAtLocation(setter.parameters[0]) : typeOf(property);
    },
  };
}
