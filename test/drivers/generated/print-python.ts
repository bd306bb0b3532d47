import type { Dice } from './dice';
import type { Expression, Program, Routine, Statement } from './program';
import { asOperand, filled } from './spelling';

const CONSTANTS = new Map<unknown, string>([
  [true, 'True'],
  [false, 'False'],
  [null, 'None'],
]);

const TRANSACTION_OPTIONS = 'read_concern=ReadConcern("snapshot"), write_concern=WriteConcern("majority")';

const indented = (lines: string[]) => lines.map((line) => `    ${line}`);
const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Prints a program for PyMongo. The dice choose among spellings. */
export function printPython({ frame, database, body }: Program, dice: Dice): string {
  const isAsync = frame === 'asyncio';
  const [wait, async] = isAsync ? ['await ', 'async '] : ['', ''];
  const imports = new Set<string>();

  const all = (items: Expression[]) => items.map(expression).join(', ');
  const member = (name: string) => (dice.chance(50) ? `.${name}` : `["${name}"]`);
  const operand = (node: Expression) => asOperand(expression(node));

  function expression(node: Expression): string {
    switch (node.type) {
      case 'idiom':
        if (node.spellings.pythonImport) imports.add(node.spellings.pythonImport);
        return filled(dice.pick(node.spellings.python), node.args.map(expression));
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
        const args = all(node.args) + (node.session ? `, session=${node.session}` : '');
        const call = `${operand(node.collection)}.${snakeCase(node.method)}(${args})`;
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

  function definition(name: string, { parameters, outer, body }: Routine): string[] {
    const heads = parameters.map(({ name, fallback, annotation }) => {
      const head = annotation ? `${name}: ${annotation}` : name;
      return fallback ? `${head}${annotation ? ' = ' : '='}${expression(fallback)}` : head;
    });
    const declarations = [...outer].map(([name, keyword]) => `${keyword} ${name}`);
    return [
      `${async}def ${name}(${heads.join(', ')}):`,
      ...indented([...declarations, ...body.flatMap(statement)]),
    ];
  }

  function driverError(): string {
    const name = dice.pick(['DuplicateKeyError', 'DuplicateKeyError', 'BulkWriteError', 'PyMongoError']);
    imports.add(`from pymongo.errors import ${name}`);
    return name;
  }

  function transaction({
    session,
    form,
    hasOptions,
    abortsIf,
    work,
  }: Extract<Statement, { type: 'transaction' }>): string[] {
    const options = hasOptions ? TRANSACTION_OPTIONS : '';
    if (hasOptions)
      imports.add('from pymongo import WriteConcern').add('from pymongo.read_concern import ReadConcern');
    if (form === 'callback') {
      const name = session.replace('session', 'work');
      return [
        ...definition(name, work),
        `${wait}${session}.with_transaction(${name}${options && `, ${options}`})`,
      ];
    }
    const start = `${wait}${session}.start_transaction(${options})`;
    if (!abortsIf) return clause(`${async}with ${start}`, work.body);
    const [commit, abort] = ['commit', 'abort'].map((verb) => `    ${wait}${session}.${verb}_transaction()`);
    return [start, ...work.body.flatMap(statement), `if ${expression(abortsIf)}:`, abort, 'else:', commit];
  }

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
          ...(node.handler
            ? clause(`except ${node.isForDuplicates ? driverError() : 'Exception'}`, node.handler)
            : []),
          ...clause('finally', node.finalizer),
        ];
      case 'printEach':
        return [`${async}for ${node.name} in ${expression(node.cursor)}:`, `    print(${node.name})`];
      case 'function':
        return definition(node.name, node);
      case 'say': {
        const parts = node.parts.map(expression);
        if (parts.length === 0 || dice.chance(50))
          return [`print(${[`"${node.label}"`, ...parts].join(', ')})`];
        return [`print(f'${[node.label, ...parts.map((part) => `{${part}}`)].join(' ')}')`];
      }
      case 'each':
        return clause(
          `${node.isCursor ? async : ''}for ${node.name} in ${expression(node.subject)}`,
          node.body,
        );
      case 'count':
        return clause(
          `for ${node.name} in range(${all([node.from, node.to])}${node.step === 1 ? '' : `, ${node.step}`})`,
          node.body,
        );
      case 'while':
        return clause(`while ${expression(node.test)}`, node.body);
      case 'break':
      case 'continue':
        return [node.type];
      case 'throw':
        return [`raise ${dice.pick(['ValueError', 'RuntimeError', 'Exception'])}("${node.message}")`];
      case 'rethrow':
        return ['raise'];
      case 'exit':
        imports.add('import sys');
        return [`sys.exit(${node.status})`];
      case 'transaction':
        return [`${async}with client.start_session() as ${node.session}:`, ...indented(transaction(node))];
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
