import { Refusal } from '../../src/ir/diagnostics';

const UNSHOWN = ['kind', 'start', 'end'];
const isEmpty = (value) => value === undefined || value === false || (Array.isArray(value) && !value.length);

/** A tree on one line: `kind(field: …)`, without places and empty fields. A name or a literal stands for itself. */
export function outline(node): string {
  if (Array.isArray(node)) return `[${node.map(outline).join(', ')}]`;
  if (typeof node !== 'object') return String(node);
  if (node.kind === 'name') return node.name;
  if (node.kind === 'opaque') return `opaque(${node.code})`;
  if (node.kind === 'block') return `{${node.statements.map(outline).join('; ')}}`;
  if (node.kind === 'operator') return `(${outline(node.first)} ${node.operator} ${outline(node.second)})`;
  if (node.kind === 'unary') return `(${node.operator} ${outline(node.first)})`;
  if (node.kind === 'member') return `${outline(node.first)}.${node.name}`;
  if (node.kind === 'call') return `${outline(node.first)}(${node.arguments.map(outline).join(', ')})`;
  if (['string', 'int32', 'number', 'boolean'].includes(node.kind)) return JSON.stringify(node.value);
  const fields = Object.entries(node)
    .filter(([key, value]) => !UNSHOWN.includes(key) && !isEmpty(value))
    .toSorted(([a], [b]) => a.localeCompare(b))
    .map(([key, value]) => (value === true ? key : `${key}: ${outline(value)}`));
  return fields.length ? `${node.kind ?? ''}(${fields.join(', ')})` : (node.kind ?? '()');
}

/** The tests of one visitor, each a table of source texts. */
export function testsOf(visit) {
  const read = (text) => visit(text).body.statements.map(outline).join('; ');
  const refusalOf = (text) => {
    try {
      return read(text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return `${error.code}: ${error.message}`;
    }
  };
  return {
    gives: (cases: string[][]) => test.each(cases)('%j', (text, tree) => expect(read(text)).toBe(tree)),
    refuses: (cases: string[][]) =>
      test.each(cases)('%j is refused', (text, refusal) => expect(refusalOf(text)).toContain(refusal)),
  };
}
