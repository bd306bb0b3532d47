import type { Pattern, Reach, Statement } from './tree';

export function namesIn(pattern: Pattern): string[] {
  if (pattern.kind === 'opaque') return pattern.names?.map(({ name }) => name) ?? [];
  if (pattern.kind === 'elements') return pattern.elements.map(({ name }) => name);
  return pattern.kind === 'name'
    ? [pattern.name]
    : [...pattern.members.map(({ name }) => name.name), ...(pattern.rest ? [pattern.rest.name] : [])];
}

function collect(statement: Statement | undefined, names: Set<string>, reach: Reach): void {
  switch (statement?.kind) {
    case 'declaration':
      if (statement.reach === reach) for (const name of namesIn(statement.pattern)) names.add(name);
      return;
    case 'block':
      for (const inner of statement.statements) collect(inner, names, reach);
      return;
    case 'opaque':
      for (const inner of statement.parts ?? []) collect(inner, names, reach);
      return;
    case 'if':
      collect(statement.whenTrue, names, reach);
      return collect(statement.whenFalse, names, reach);
    case 'for':
      if (statement.reach === reach) for (const name of namesIn(statement.item)) names.add(name);
      return collect(statement.body, names, reach);
    case 'with':
      if (statement.name) names.add(statement.name.name);
      return collect(statement.body, names, reach);
    case 'while':
      for (const inner of statement.setUp ?? []) collect(inner, names, reach);
      return collect(statement.body, names, reach);
    case 'try':
      for (const { body } of [statement, ...statement.handlers]) collect(body, names, reach);
      collect(statement.otherwise, names, reach);
      return collect(statement.cleanUp, names, reach);
  }
}

/** The names that these statements declare, by default for their whole function, in branches that never run too. */
export function localsOf(statements: readonly Statement[], reach: Reach = 'function'): string[] {
  const names = new Set<string>();
  for (const statement of statements) collect(statement, names, reach);
  return [...names];
}
