import type { Dice } from './dice';
import { isCompound, type Expression, type Program, type Statement } from './program';

const CONSTANTS = new Map<unknown, string>([
  [true, 'True'],
  [false, 'False'],
  [null, 'None'],
]);

const indented = (lines: string[]) => lines.map((line) => `    ${line}`);
const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Prints a program for PyMongo. The dice choose among spellings. */
export function printPython({ frame, database, body }: Program, dice: Dice): string {
  const isAsync = frame === 'asyncio';
  const [wait, async] = isAsync ? ['await ', 'async '] : ['', ''];
  const imports = new Set<string>();

  const all = (items: Expression[]) => items.map(expression).join(', ');
  const member = (name: string) => (dice.chance(50) ? `.${name}` : `["${name}"]`);

  function operand(node: Expression): string {
    const text = expression(node);
    return isCompound(node) || text.startsWith('await ') ? `(${text})` : text;
  }

  function expression(node: Expression): string {
    switch (node.type) {
      case 'literal':
        return CONSTANTS.get(node.value) ?? JSON.stringify(node.value);
      case 'name':
        return node.name;
      case 'document': {
        const fields = Object.entries(node.fields).map(([key, value]) => `"${key}": ${expression(value)}`);
        return `{${fields.join(', ')}}`;
      }
      case 'list':
        return `[${all(node.items)}]`;
      case 'binary':
        return `${operand(node.left)} ${node.operator} ${operand(node.right)}`;
      case 'not':
        return `not ${operand(node.operand)}`;
      case 'choice':
        return `${operand(node.yes)} if ${operand(node.test)} else ${operand(node.no)}`;
      case 'call':
        return `${wait}${node.name}(${all(node.args)})`;
      case 'database':
        return dice.chance(20) ? `client.get_database("${node.name}")` : `client${member(node.name)}`;
      case 'collection':
        return operand(node.database) + member(node.name);
      case 'operation': {
        const call = `${operand(node.collection)}.${snakeCase(node.method)}(${all(node.args)})`;
        return node.method === 'find' ? call : wait + call;
      }
      case 'drained':
        return isAsync ? `await ${operand(node.cursor)}.to_list()` : `list(${expression(node.cursor)})`;
      case 'field':
        return operand(node.document) + (dice.chance(70) ? `["${node.name}"]` : `.get("${node.name}")`);
      case 'insertedId':
        return `${operand(node.result)}.inserted_id`;
      case 'clock':
        imports.add('from datetime import datetime, timedelta, timezone');
        return 'datetime.now(timezone.utc)';
      case 'time': {
        const { clock, hours } = node;
        return hours === 0 ? clock : `${clock} ${hours < 0 ? '-' : '+'} timedelta(hours=${Math.abs(hours)})`;
      }
    }
  }

  const clause = (head: string, statements?: Statement[]) =>
    statements ? [`${head}:`, ...indented(statements.flatMap(statement))] : [];

  function statement(node: Statement): string[] {
    switch (node.type) {
      case 'declare':
        return [`${node.name} = ${expression(node.value)}`];
      case 'assign':
        return [`${node.name} ${node.operator} ${expression(node.value)}`];
      case 'evaluate':
        return [expression(node.value)];
      case 'print':
        return [`print(${expression(node.value)})`];
      case 'return':
        return [node.value ? `return ${expression(node.value)}` : 'return'];
      case 'if':
        return [...clause(`if ${expression(node.test)}`, node.yes), ...clause('else', node.no)];
      case 'try':
        return [
          ...clause('try', node.body),
          ...clause('except Exception', node.handler),
          ...clause('finally', node.finalizer),
        ];
      case 'printEach':
        return [`${async}for ${node.name} in ${expression(node.cursor)}:`, `    print(${node.name})`];
      case 'function': {
        const parameters = node.parameters.map(({ name, fallback }) =>
          fallback ? `${name}=${expression(fallback)}` : name,
        );
        const outer = [...node.outer].map(([name, keyword]) => `${keyword} ${name}`);
        return [
          `${async}def ${node.name}(${parameters.join(', ')}):`,
          ...indented([...outer, ...node.body.flatMap(statement)]),
        ];
      }
      default:
        throw new Error(`Python has no ${node.type} statement`);
    }
  }

  function framed(lines: string[]): string[] {
    if (frame === 'snippet') return lines;
    const client = isAsync ? 'AsyncMongoClient' : 'MongoClient';
    if (isAsync) imports.add('import asyncio');
    imports.add('import os').add(`from pymongo import ${client}`);
    const connected = [
      `${async}with ${client}(os.environ["MONGODB_URI"]) as client:`,
      ...indented([`db = client["${database}"]`, ...lines]),
    ];
    if (frame === 'connected') return connected;
    const start = isAsync ? ['asyncio.run(main())'] : ['if __name__ == "__main__":', '    main()'];
    return [`${async}def main():`, ...indented(connected), ...start];
  }

  const lines = framed(body.flatMap(statement));
  return `${[...imports, ...lines].join('\n')}\n`;
}
