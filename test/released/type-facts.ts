import ts from 'typescript';

const COMPILER_OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.es2023.d.ts'],
  types: [],
  strict: true,
  resolveJsonModule: true,
};

const isPublic = (symbol: ts.Symbol) =>
  !symbol.name.startsWith('__@') && !symbol.getJsDocTags().some(({ name }) => name === 'internal');
const isNullish = ({ flags }: ts.Type) => flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Null);
const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
const isOptional = (symbol: ts.Symbol) => Boolean(symbol.flags & ts.SymbolFlags.Optional);

/**
 * What a program may rely on in each entry point's types, a line for each fact. The facts are so worded that an
 * addition, such as an optional field or a member of a union, leaves every earlier line in place. The exported types
 * that `isNamed` chooses are described once, and stand under their names elsewhere.
 */
export function typeFacts(entryPoints: Record<string, string>, isNamed: (name: string) => boolean): string[] {
  const program = ts.createProgram(Object.values(entryPoints), COMPILER_OPTIONS);
  const checker = program.getTypeChecker();
  const isOurs = ({ declarations = [] }: ts.Symbol) =>
    !declarations.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));
  const resolved = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  const exports = Object.entries(entryPoints).flatMap(([entryPoint, file]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)
      .map((exported) => ({ name: `${entryPoint} ${exported.name}`, symbol: resolved(exported) }))
      .filter(({ symbol }) => isPublic(symbol)),
  );
  const types = exports
    .filter(({ symbol }) => symbol.flags & ts.SymbolFlags.Type)
    .map(({ name, symbol }) => ({ name, type: checker.getDeclaredTypeOfSymbol(symbol) }));
  const names = new Map(types.filter(({ name }) => isNamed(name)).map(({ name, type }) => [type, name]));

  function ofSignature(path: string, signature: ts.Signature, within: ts.Type[]): string[] {
    const needed = signature.parameters.filter(
      ({ valueDeclaration }) => !checker.isOptionalParameter(valueDeclaration as ts.ParameterDeclaration),
    );
    return [
      `${path} needs ${needed.length} arguments`,
      ...signature.parameters.flatMap((parameter, index) => {
        const [place, type] = [`${path}(${index})`, checker.getTypeOfSymbol(parameter)];
        const accepted = ofUse(place, checker.getNonNullableType(type), within);
        return [...accepted.filter((fact) => !fact.endsWith(' is present')), ...neededFields(place, type)];
      }),
      ...ofUse(`${path}()`, signature.getReturnType(), within),
    ];
  }

  function neededFields(path: string, given: ts.Type): string[] {
    const type = checker.getNonNullableType(given);
    if (checker.isArrayType(type)) return neededFields(`${path}[]`, argumentOf(type));
    if (!(type.flags & ts.TypeFlags.Object)) return [];
    const needed = type.getProperties().filter((field) => isPublic(field) && !isOptional(field));
    return [`${path} needs { ${needed.map(({ name }) => name).sort()} }`];
  }

  const argumentOf = (type: ts.Type) => checker.getTypeArguments(type as ts.TypeReference)[0];

  function ofUse(path: string, type: ts.Type, within: ts.Type[]): string[] {
    const parts = names.has(type) ? [type] : membersOf(type);
    return [
      ...(membersOf(type).some(isNullish) ? [] : [`${path} is present`]),
      ...parts.flatMap((part) =>
        names.has(part) ? [`${path}: ${names.get(part)}`] : ofStructure(path, part, within),
      ),
    ];
  }

  function ofStructure(path: string, type: ts.Type, outer: ts.Type[]): string[] {
    if (outer.includes(type)) return [];
    const within = [...outer, type];
    const part = (suffix: string, inner: ts.Type) => ofUse(path + suffix, inner, within);
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
      return [`${path}: ${checker.typeToString(type)}`];
    if (checker.isArrayType(type)) return part('[]', argumentOf(type));
    if (type.symbol?.name === 'Promise') return part('.then', argumentOf(type));
    return [
      ...type.getCallSignatures().flatMap((signature) => ofSignature(path, signature, within)),
      ...type.getConstructSignatures().flatMap((signature) => ofSignature(`new ${path}`, signature, within)),
      ...checker.getIndexInfosOfType(type).flatMap((index) => part('[key]', index.type)),
      ...type
        .getProperties()
        .filter((field) => isPublic(field) && isOurs(field) && field.name !== 'prototype')
        .flatMap((field) => part(`.${field.name}`, checker.getTypeOfSymbol(field))),
    ];
  }

  const facts = [
    ...types.flatMap(({ name, type }) => [
      `type ${name}`,
      ...membersOf(type).flatMap((member) => ofStructure(`type ${name}`, member, [])),
    ]),
    ...exports
      .filter(({ symbol }) => symbol.flags & ts.SymbolFlags.Value)
      .flatMap(({ name, symbol }) => ofUse(name, checker.getTypeOfSymbol(symbol), [])),
  ];
  return [...new Set(facts)].sort();
}
