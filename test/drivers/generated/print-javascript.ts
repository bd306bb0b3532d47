import type { Dice } from './dice';
import { isCompound, type Expression, type Program, type Routine, type Statement } from './program';

const OPERATORS = { '==': '===', and: '&&', or: '||' };
const HOUR_MS = 3_600_000;

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

/** Prints a program for mongosh or for Node. The dice choose among spellings. */
export function printJavaScript({ frame, database, body }: Program, dice: Dice, isShell: boolean): string {
  const [wait, async] = isShell ? ['', ''] : ['await ', 'async '];
  const print = isShell ? dice.pick(['print', 'printjson']) : 'console.log';
  const isClockNumber = dice.chance(50);

  const all = (items: Expression[]) => items.map(expression).join(', ');

  function operand(node: Expression): string {
    const text = expression(node);
    return isCompound(node) || text.startsWith('await ') ? `(${text})` : text;
  }

  function operation(node: Expression): string {
    const { collection, method, args } = node as Extract<Expression, { type: 'operation' }>;
    return `${operand(collection)}.${method}(${all(args)})`;
  }

  function expression(node: Expression): string {
    switch (node.type) {
      case 'literal':
        return JSON.stringify(node.value);
      case 'name':
        return node.name;
      case 'document': {
        const fields = Object.entries(node.fields).map(([key, value]) => `${key}: ${expression(value)}`);
        return `{ ${fields.join(', ')} }`;
      }
      case 'list':
        return `[${all(node.items)}]`;
      case 'binary':
        return `${operand(node.left)} ${OPERATORS[node.operator] ?? node.operator} ${operand(node.right)}`;
      case 'not':
        return `!${operand(node.operand)}`;
      case 'choice':
        return `${operand(node.test)} ? ${operand(node.yes)} : ${operand(node.no)}`;
      case 'call':
        return `${wait}${node.name}(${all(node.args)})`;
      case 'database':
        return `${isShell ? 'db.getSiblingDB' : 'client.db'}("${node.name}")`;
      case 'collection': {
        const { name } = node;
        const inShell = [`.${name}`, `.${name}`, `["${name}"]`, `.getCollection("${name}")`];
        return operand(node.database) + (isShell ? dice.pick(inShell) : `.collection("${name}")`);
      }
      case 'operation':
        return (node.method === 'find' || node.method === 'aggregate' ? '' : wait) + operation(node);
      case 'drained':
        return `${wait}${operand(node.cursor)}.toArray()`;
      case 'field':
        return operand(node.document) + (dice.chance(75) ? `.${node.name}` : `["${node.name}"]`);
      case 'insertedId':
        return `${operand(node.result)}.insertedId`;
      case 'clock':
        return isClockNumber ? 'Date.now()' : 'new Date()';
      case 'time': {
        const { clock, hours } = node;
        if (hours === 0) return isClockNumber ? `new Date(${clock})` : clock;
        const offset = `${hours < 0 ? '-' : '+'} ${Math.abs(hours) * HOUR_MS}`;
        return `new Date(${clock}${isClockNumber ? '' : '.getTime()'} ${offset})`;
      }
    }
  }

  const parametersOf = ({ parameters }: Routine) =>
    parameters
      .map(({ name, fallback }) => (fallback ? `${name} = ${expression(fallback)}` : name))
      .join(', ');

  function sequence(statements: Statement[], isTop = false): string[] {
    const isHoisted = (node: Statement) => node.type === 'function' && node.isHoisted;
    const ordered = [...statements.filter((node) => !isHoisted(node)), ...statements.filter(isHoisted)];
    return ordered.flatMap((node) => statement(node, isTop));
  }

  const block = (statements: Statement[]) => indented(sequence(statements));
  const clause = (head: string, statements?: Statement[]) =>
    statements ? [`} ${head} {`, ...block(statements)] : [];

  function statement(node: Statement, isTop: boolean): string[] {
    switch (node.type) {
      case 'declare':
        return [`${node.keyword} ${node.name} = ${expression(node.value)};`];
      case 'assign':
        return [`${node.name} ${node.operator} ${expression(node.value)};`];
      case 'evaluate':
        return [`${expression(node.value)};`];
      case 'print':
        return [`${print}(${expression(node.value)});`];
      case 'return':
        return [node.value ? `return ${expression(node.value)};` : 'return;'];
      case 'if':
        return [`if (${expression(node.test)}) {`, ...block(node.yes), ...clause('else', node.no), '}'];
      case 'try':
        return [
          'try {',
          ...block(node.body),
          ...clause('catch (error)', node.handler),
          ...clause('finally', node.finalizer),
          '}',
        ];
      case 'printEach': {
        const { keyword, name } = node;
        const cursor = operand(node.cursor);
        return keyword === 'const' && dice.chance(40)
          ? [`${wait}${cursor}.forEach((${name}) => ${print}(${name}));`]
          : [`for ${wait}(${keyword} ${name} of ${cursor}) ${print}(${name});`];
      }
      case 'function': {
        const [name, parameters] = [node.name, parametersOf(node)];
        if (node.isHoisted || dice.chance(50))
          return [`${async}function ${name}(${parameters}) {`, ...block(node.body), '}'];
        const head = dice.chance(70) ? `(${parameters}) =>` : `function (${parameters})`;
        return [`const ${name} = ${async}${head} {`, ...block(node.body), '};'];
      }
      case 'block':
        return ['{', ...block(node.body), '}'];
      case 'use':
        return [isTop && dice.chance(60) ? `use ${node.database}` : `use("${node.database}");`];
      case 'then': {
        const { promise, callback, meanwhile } = node;
        const head = `${operation(node.operation)}.then(async (${parametersOf(callback)}) => {`;
        const rest = [...block(callback.body), '});'];
        if (meanwhile.length === 0) return [`await ${head}`, ...rest];
        return [`const ${promise} = ${head}`, ...rest, ...sequence(meanwhile), `await ${promise};`];
      }
    }
  }

  function framed(): string[] {
    if (frame === 'snippet') return sequence(body, true);
    if (isShell) return ['function main() {', ...block(body), '}', 'main();'];
    const setUp = [
      'import { MongoClient } from "mongodb";',
      'const client = new MongoClient(process.env.MONGODB_URI);',
    ];
    const work = indented([`const db = client.db("${database}");`, ...sequence(body)]);
    const closing = (lines: string[]) => ['try {', ...lines, '} finally {', '  await client.close();', '}'];
    if (frame === 'connected') return [...setUp, ...closing(work)];
    return [...setUp, 'async function main() {', ...work, '}', ...closing(['  await main();'])];
  }

  return `${framed().join('\n')}\n`;
}
