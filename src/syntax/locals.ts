import type { Pattern, Statement } from './tree';

export function namesIn(pattern: Pattern): string[] {
  if (pattern.kind === 'opaque') return [];
  return pattern.kind === 'name' ? [pattern.name] : pattern.members.map(({ name }) => name.name);
}

function collect(statement: Statement | undefined, names: Set<string>): void {
  switch (statement?.kind) {
    case 'declaration':
      if (statement.reach === 'function') for (const name of namesIn(statement.pattern)) names.add(name);
      return;
    case 'block':
      for (const inner of statement.statements) collect(inner, names);
      return;
    case 'if':
      collect(statement.whenTrue, names);
      return collect(statement.whenFalse, names);
    case 'for':
      if (statement.reach === 'function') names.add(statement.item.name);
      return collect(statement.body, names);
    case 'with':
      if (statement.name) names.add(statement.name.name);
      return collect(statement.body, names);
    case 'while':
      return collect(statement.body, names);
    case 'try':
      for (const { body } of [statement, ...statement.handlers]) collect(body, names);
      return collect(statement.cleanUp, names);
  }
}

/** The variables that these statements declare for their whole function, in branches that never run too. */
export function localsOf(statements: readonly Statement[]): string[] {
  const names = new Set<string>();
  for (const statement of statements) collect(statement, names);
  return [...names];
}
